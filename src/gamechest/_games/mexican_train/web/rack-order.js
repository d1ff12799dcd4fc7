/** The order of the tiles and gaps in one seat's rack, saved in the browser's storage. */

import { currentAddress } from "../../../_web/kit/addresses.js";
import { range } from "../../../_web/kit/geometry.js";
import { readStorage, writeStorage } from "../../../_web/kit/storage.js";
import { endsOf, reversed } from "./art/tiles.js";

/** @typedef {(string | null)[]} Places */

const STORAGE_KEY = "mexican-train.racks";
const MAX_STORED_RACKS = 24;

/** @returns {Record<string, {places: Places, isArranged: boolean, drawn?: string[], own?: Places | null}>} */
const saved = () => readStorage(STORAGE_KEY, {});

/** Empties the places of tiles that are not held, and drops the gaps at the end. @param {Places} slots @param {Places} hand */
function heldPlaces(slots, hand) {
  const places = slots.map((tile) => (tile && hand.includes(tile) ? tile : null));
  while (places.at(-1) === null) places.pop();
  return places;
}

/**
 * Puts each new tile after all the others. A full rack first closes a gap that a played tile left,
 * or else one that parts no tiles. Failing those it must grow.
 * @param {Places} slots @param {string[]} hand @param {number} capacity
 */
function withNewTiles(slots, hand, capacity) {
  const result = [...slots];
  for (const tile of hand.filter((each) => !slots.includes(each))) {
    const places = heldPlaces(result, hand);
    const gaps = range(places.length).filter((index) => !places[index]);
    const spare =
      gaps.filter((index) => result[index]).at(-1) ?? gaps.find((index) => !places[index - 1]);
    result.splice(places.length, 1, tile);
    if (places.length >= capacity && spare !== undefined) result.splice(spare, 1);
  }
  return result;
}

export class RackOrder {
  /** @type {Places} A played tile keeps its slot, so that a takeback returns it there. */
  #slots;
  /** @type {Places | null} The owner's own order, while the rack is sorted instead. */
  #own;
  /** @type {string[]} The tiles drawn since the owner last moved one, which are not in her plan. */
  #drawn;
  /** @type {string[] | null} */
  #hand = null;
  #wasSortedByEnd = false;

  /** @param {number} seat */
  constructor(seat) {
    this.seat = seat;
    this.key = `${currentAddress().pathname} ${seat}`;
    const stored = saved()[this.key];
    this.#slots = stored?.places ?? [];
    this.#own = stored?.own ?? null;
    this.#drawn = stored?.drawn ?? [];
    /** Whether the rack is in an order of its owner's making. */
    this.isArranged = stored?.isArranged ?? false;
  }

  /** The tiles held, and the gaps between them. */
  get places() {
    return heldPlaces(this.#slots, this.#hand ?? this.#slots);
  }

  /** Whether a sort has replaced an order of the owner's, which `restore` brings back. */
  get canRestore() {
    return this.#own !== null;
  }

  /** Forgets this table's racks, as at a new deal. */
  static clear() {
    const others = Object.entries(saved()).filter(
      ([key]) => !key.startsWith(currentAddress().pathname),
    );
    writeStorage(STORAGE_KEY, Object.fromEntries(others));
  }

  /**
   * Matches the rack to a hand. A played tile leaves a gap, so that the others do not move under
   * the player's finger. A new tile goes at the end.
   * @param {string[]} hand @param {number} capacity
   */
  sync(hand, capacity) {
    const added = hand.filter((tile) => !this.#slots.includes(tile));
    // A hand of mostly unknown tiles comes from a deal that this device missed.
    const isNewDeal = added.length > Math.max(1, hand.length / 2);
    if (isNewDeal) [this.#slots, this.#own, this.isArranged] = [[], null, false];
    this.#hand = hand;
    this.#drawn = isNewDeal ? [] : [...this.#drawn, ...added];
    this.#slots = withNewTiles(this.#slots, hand, capacity);
    this.#own &&= withNewTiles(this.#own, hand, capacity);
    this.#save();
  }

  /** Moves a tile. Those in the way shift toward its old place, as far as the first gap. @param {string} tile @param {number} to @param {number} capacity */
  move(tile, to, capacity) {
    const from = this.places.indexOf(tile);
    if (from < 0 || to < 0) return;
    const slots = range(capacity).map((index) => this.#slots[index] ?? null);
    const gaps = range(capacity).filter((index) => index === from || !this.places[index]);
    const nearest = from > to ? gaps.find((n) => n >= to) : gaps.filter((n) => n <= to).at(-1);
    slots[from] = null;
    slots.splice(nearest ?? from, 1);
    slots.splice(to, 0, tile);
    [this.#slots, this.#own, this.#drawn, this.isArranged] = [slots, null, [], true];
    this.#save();
  }

  /** Sorts by the higher end, and the next time by total pips. @param {string[]} hand Sorted by the higher end. */
  sort(hand) {
    const pipCount = (/** @type {string} */ tile) => endsOf(tile)[0] + endsOf(tile)[1];
    const isByPips = this.isArranged ? this.#wasSortedByEnd : String(this.places) === String(hand);
    if (this.isArranged) this.#own = this.#slots;
    this.#slots = isByPips ? [...hand].sort((a, b) => pipCount(b) - pipCount(a)) : [...hand];
    [this.#wasSortedByEnd, this.isArranged] = [!isByPips, false];
    this.#save();
  }

  restore() {
    if (!this.#own) return;
    [this.#slots, this.#own, this.isArranged] = [this.#own, null, true];
    this.#save();
  }

  /** Each tile oriented to match its neighbours, so that a planned run reads as a train. @param {number} start */
  oriented(start) {
    const { places } = this;
    if (!this.isArranged) return places;
    let end = start;
    return places.map((tile, index) => {
      if (!tile) {
        end = start;
        return null;
      }
      const [[high, low], neighbour] = [endsOf(tile), places[index + 1]];
      const next = neighbour && !this.#drawn.includes(neighbour) ? endsOf(neighbour) : [];
      const leadsOn = next.includes(high) && !next.includes(low);
      const isReversed = low === end || (high !== end && leadsOn);
      end = isReversed ? high : low;
      return isReversed ? reversed(tile) : tile;
    });
  }

  #save() {
    const others = Object.entries(saved()).filter(([key]) => key !== this.key);
    const rack = {
      places: this.#slots,
      isArranged: this.isArranged,
      drawn: this.#drawn,
      own: this.#own,
    };
    writeStorage(
      STORAGE_KEY,
      Object.fromEntries([...others, [this.key, rack]].slice(-MAX_STORED_RACKS)),
    );
  }
}

/** Who sits in each of the set-up's slots on this device: a player, a new one, or a guest. */

import {
  currentPlayer,
  isSameName,
  makePlayer,
  nextBadge,
  players,
  setCurrentPlayer,
} from "../client/players.js";
import { readStorage, writeStorage } from "../kit/storage.js";

export const GUEST = "guest";

export class SlotPlayers {
  /** @type {string[]} As typed. All games share them. */
  names = [];
  /** @type {(string | null)[]} A player's id, or `GUEST`. With neither, a typed name makes a player. */
  ids = [];

  /** As last time, with the current player in one of these slots. @param {number[]} slots */
  restore(slots) {
    [this.names, this.ids] = [readStorage("names", []), readStorage("seated", [])];
    for (const [slot, id] of this.ids.entries()) if (id && id !== GUEST) this.choose(slot, id);
    const current = currentPlayer();
    if (current && slots.length && !slots.some((slot) => this.ids[slot] === current.id))
      this.choose(slots[0], current.id);
    return this;
  }

  /** From another match. Nobody in it becomes a player just for having played there. @param {string[]} names */
  fill(names) {
    this.ids = names.map((name) => (name ? GUEST : null));
    for (const [slot, name] of names.entries()) this.type(slot, name);
    return this;
  }

  /** @param {number} slot */
  player(slot) {
    return players().find(({ id }) => id === this.ids[slot]);
  }

  /** @param {number} slot */
  typed(slot) {
    return this.names[slot]?.trim() ?? "";
  }

  /** @param {number} slot */
  isNew(slot) {
    return !this.ids[slot] && this.typed(slot) !== "";
  }

  /** The badge that a new player in this slot would get. @param {number} slot */
  newBadge(slot) {
    return nextBadge(this.names.filter((_, other) => other < slot && this.isNew(other)).length);
  }

  /** @param {number} slot @param {string} name */
  type(slot, name) {
    const isFree = (/** @type {string} */ id) =>
      this.ids.every((seated, at) => seated !== id || at === slot);
    const known = players().find((player) => isSameName(player.name, name) && isFree(player.id));
    this.names[slot] = name;
    this.ids[slot] = known?.id ?? (this.ids[slot] === GUEST ? GUEST : null);
  }

  /** A guest or a new player keeps a typed name, but not a player's. @param {number} slot @param {string | null} id */
  choose(slot, id) {
    const player = players().find((each) => each.id === id);
    const isPlayer = (/** @type {string | null} */ it) => Boolean(it) && it !== GUEST;
    const earlier = player ? this.ids.indexOf(id) : -1;
    if (earlier >= 0) [this.names[earlier], this.ids[earlier]] = ["", null];
    if (isPlayer(id) || isPlayer(this.ids[slot])) this.names[slot] = player?.name ?? "";
    this.ids[slot] = player || id === GUEST ? id : null;
  }

  /** @param {number} from @param {number} to */
  copy(from, to) {
    [this.names[to], this.ids[to]] = [this.names[from], this.ids[from]];
    [this.names[from], this.ids[from]] = ["", null];
  }

  /** @param {number} slot */
  remove(slot) {
    this.names.splice(slot, 1);
    this.ids.splice(slot, 1);
  }

  /** Makes a player of each new name. Of two with one name, the second is a guest. @param {number[]} slots */
  async makeNew(slots) {
    for (const slot of slots.filter((each) => this.isNew(each))) {
      const id = await makePlayer(this.typed(slot));
      this.ids[slot] = slots.some((other) => this.ids[other] === id) ? GUEST : id;
    }
  }

  /** @param {number[]} slots */
  save(slots) {
    writeStorage("names", this.names);
    writeStorage("seated", this.ids);
    const seated = slots.flatMap((slot) => this.player(slot)?.id ?? []);
    if (seated.length && !seated.includes(currentPlayer()?.id ?? "")) setCurrentPlayer(seated[0]);
  }
}

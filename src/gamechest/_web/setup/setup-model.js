/** The set-up form's state, saved for each game, and the request that it makes. */

import { currentPlayer, isSameName, players } from "../client/players.js";
import { isPocket } from "../kit/addresses.js";
import { clamp, range } from "../kit/geometry.js";
import { readStorage, writeStorage } from "../kit/storage.js";
import { defaultName, displayName, seatName } from "../ui/seats.js";
import { restoreOptions } from "./house-rules.js";
import { SlotPlayers } from "./slot-players.js";

/** @import { Game, PastGameInFull, Person, Player, Roster, Seat } from "../client/types.js" */

/**
 * A player's row in the form. Slots become seats once it is known who starts. A `member` is already
 * at the table, and a level above the game's top level selects an engine.
 * @typedef {{kind: "person" | "bot" | "open" | "member", level: number, person?: number}} Slot
 */

/** @typedef {{chairs?: Slot[], levels?: number, first?: number, options?: Record<string, unknown>, clock?: number[], hints?: boolean | null, hintsTogether?: boolean, levelsOf?: Record<string, PlayedLevel | undefined>}} SavedSetup */
/** @typedef {{level: number, isOwnChoice: boolean}} PlayedLevel A player's last, and whether she preferred it to the one on offer. */

export const RANDOM_FIRST = -1;

/** One saved without `levels` has its bots on the game's former ladder. @param {Game} game @returns {SavedSetup} */
function savedSetup({ id, levels, formerLevels: former }) {
  /** @type {SavedSetup} */
  const saved = readStorage(`plan.${id}`, {});
  if (saved.levels || !former.length) return saved;
  const moved = (/** @type {number} */ level) =>
    former[level - 1] ?? levels + level - former.length;
  return {
    ...saved,
    levels,
    chairs: saved.chairs?.map((slot) => ({ ...slot, level: moved(slot.level) })),
  };
}

/** @param {Game} game @param {SavedSetup} changes */
const updateSavedSetup = (game, changes) =>
  writeStorage(`plan.${game.id}`, { ...savedSetup(game), ...changes });

/** Makes a level the default for the game's next set-up. @param {Game} game @param {number} level */
export function saveBotLevel(game, level) {
  const { chairs, levelsOf } = savedSetup(game);
  updateSavedSetup(game, {
    chairs: chairs?.map((slot) => ({ ...slot, level })),
    levelsOf: levelsOf && {
      ...levelsOf,
      [currentPlayer()?.id ?? ""]: { level, isOwnChoice: false },
    },
  });
}

export class SetupModel {
  /** @type {Person[]} Who is already at the table. */
  members = [];
  /** Whether the match continues from a file, so that only the players are asked for. */
  isResumed = false;
  isRematch = false;
  /** Once true, the bots' levels no longer follow who plays. */
  isLevelSet = false;

  /** @param {Game} game */
  constructor(game) {
    const saved = savedSetup(game);
    const maxLevel = game.levels + game.engines.length;
    this.game = game;
    /** @type {Slot[]} */
    this.slots = game.players.includes(saved.chairs?.length ?? 0)
      ? (saved.chairs ?? []).map((slot) => ({ ...slot, level: clamp(slot.level, 1, maxLevel) }))
      : range(game.players[0]).map((slot) => ({ kind: slot ? "bot" : "person", level: 1 }));
    /** The slot that takes seat 0, or `RANDOM_FIRST`. */
    this.first = clamp(saved.first ?? 0, RANDOM_FIRST, this.slots.length - 1);
    this.options = restoreOptions(game, saved.options ?? {});
    /** Minutes and increment in seconds, or empty for no clock. */
    this.clock = saved.clock ?? [];
    /** Chosen apart for one person against bots, and for people against each other. */
    this.hintChoices = {
      hints: saved.hints ?? game.hints,
      hintsTogether: saved.hintsTogether ?? false,
    };
    this.here = new SlotPlayers().restore(this.slotsHere);
    this.playerCounts = game.players;
    this.suitLevel();
  }

  /** The slots of people who are new to the table, on this device. */
  get slotsHere() {
    return this.slots.flatMap(({ kind }, slot) => (kind === "person" ? slot : []));
  }

  /** The first of this device's players in the form, whom the bots' level should suit. @returns {Player | undefined} */
  get player() {
    const found = this.slots.map(({ kind, person }, slot) => {
      const member = this.members.find(({ id, isMine }) => id === person && isMine);
      if (member) return players().find(({ name }) => isSameName(name, member.name));
      return kind === "person" ? this.here.player(slot) : undefined;
    });
    return found.find(Boolean);
  }

  /** The level that would give her an even game, if she has played bots. */
  get evenLevel() {
    const level = this.player?.games[this.game.id]?.level;
    return level ? Math.min(level, this.game.levels) : null;
  }

  /** The first bot's. */
  get level() {
    return this.slots.find(({ kind }) => kind === "bot")?.level ?? null;
  }

  set level(level) {
    if (level && level !== this.level) for (const slot of this.slots) slot.level = level;
  }

  /** The even level, unless she chose another last time. A beginner is spared someone else's. */
  suitLevel() {
    const [{ player, evenLevel }, { levelsOf }] = [this, savedSetup(this.game)];
    if (!player || this.isLevelSet) return;
    const last = levelsOf?.[player.id];
    const maxLevel = this.game.levels + this.game.engines.length;
    const level = last?.isOwnChoice ? last.level : (evenLevel ?? last?.level ?? (levelsOf && 1));
    this.level = level ? Math.min(level, maxLevel) : null;
  }

  /** The players who may be put in a slot. @param {number} slot */
  playersFor(slot) {
    const seated = this.slotsHere.map((other) => other !== slot && this.here.ids[other]);
    const isMember = (/** @type {string} */ name) =>
      this.members.some((each) => isSameName(each.name, name));
    return players().filter(({ id, name }) => !seated.includes(id) && !isMember(name));
  }

  get #hintChoice() {
    return this.slots.filter(({ kind }) => kind !== "bot").length > 1 ? "hintsTogether" : "hints";
  }

  get hints() {
    return this.hintChoices[this.#hintChoice] ?? false;
  }

  set hints(isOn) {
    this.hintChoices[this.#hintChoice] = isOn;
  }

  /** @param {Seat[]} seats The seats of the match to continue. */
  fromSeats(seats) {
    [this.isResumed, this.playerCounts, this.first] = [true, [seats.length], 0];
    return this.#withSeats(seats);
  }

  /** The same people and rules, with sides changed. Those on other devices come by link. @param {PastGameInFull} past */
  fromPastGame({ seats, you, options, clock }) {
    const isElsewhere = (/** @type {number} */ seat) => you.length > 0 && !you.includes(seat);
    this.#withSeats(
      seats.map((each, seat) => (each.name && isElsewhere(seat) ? { open: true } : each)),
    );
    this.first = Number(this.game.starter === "sides");
    this.options = restoreOptions(this.game, options);
    this.clock = clock ? [clock.seconds / 60, clock.increment] : [];
    this.isRematch = true;
    return this;
  }

  /** @param {Seat[]} seats */
  #withSeats(seats) {
    const { levels, engines } = this.game;
    this.here = new SlotPlayers().fill(seats.map(({ name }) => displayName(name ?? "")));
    this.slots = seats.map(({ bot, open, _engine }) => ({
      kind: open && !isPocket ? "open" : bot === undefined ? "person" : "bot",
      level: clamp(bot ?? 1, 1, levels) + 1 + engines.indexOf(_engine ?? ""),
    }));
    this.isLevelSet = true;
    return this;
  }

  /** Seats all who have not left, asleep or not, those who have played fewest matches first. @param {Roster} roster */
  fromRoster({ people, seats, gone }) {
    const { players } = this.game;
    const present = people
      .filter(({ id, isHere }) => isHere || !gone.includes(id))
      .sort((a, b) => a.games - b.games || Number(b.isHere) - Number(a.isHere));
    const bots = seats.filter(({ person, owner }) => person === null && owner === null).length;
    const count = players.find((each) => each >= present.length + bots) ?? Math.max(...players);
    const level = this.slots.find(({ kind }) => kind === "bot")?.level ?? 1;
    [this.members, this.here, this.first] = [people, new SlotPlayers(), Math.min(this.first, 0)];
    this.slots = range(count).map((slot) =>
      present[slot] ? { kind: "member", level, person: present[slot].id } : { kind: "bot", level },
    );
    this.suitLevel();
    return this;
  }

  /** @param {number} slot @param {string} kind A slot kind, or a member's id. */
  assign(slot, kind) {
    const [old, person] = [this.slots[slot], Number(kind)];
    if (Number.isNaN(person)) {
      this.slots[slot] = { kind: /** @type {Slot["kind"]} */ (kind), level: old.level };
      return;
    }
    // A member who already has a slot swaps with this one.
    const previous = this.slots.findIndex((other) => other.person === person);
    if (previous >= 0) {
      this.slots[previous] = old;
      this.here.copy(slot, previous);
    }
    this.slots[slot] = { kind: "member", level: old.level, person };
  }

  /** The members who have no slot. */
  get unseated() {
    return this.members.filter(({ id }) => !this.slots.some(({ person }) => person === id));
  }

  /** @param {number} slot */
  seatOf(slot) {
    return (slot - Math.max(this.first, 0) + this.slots.length) % this.slots.length;
  }

  /** By the slot's number, unless someone at the table already goes by that. @param {number} slot */
  defaultName(slot) {
    let number = slot + 1;
    const isTaken = () =>
      this.members.some(({ name }) => name === displayName(defaultName(number)));
    while (isTaken()) number += this.slots.length;
    return defaultName(number);
  }

  /** The body of the request for a match. A random first player is drawn here. */
  toRequest() {
    const randomSlot = Math.floor(Math.random() * this.slots.length);
    const [minutes, increment] = this.clock;
    return {
      game: this.game.id,
      options: this.options,
      seats: this.#seats(this.first === RANDOM_FIRST ? randomSlot : this.first),
      clock: minutes ? { seconds: 60 * minutes, increment } : null,
      hints: this.hints,
    };
  }

  /** @param {number} first @returns {(Seat & {person?: number, player?: string, engine?: string})[]} */
  #seats(first) {
    const { levels, engines } = this.game;
    return this.slots.map((_, seat) => {
      const slot = (seat + first) % this.slots.length;
      const { kind, level, person } = this.slots[slot];
      if (kind === "member") return { person };
      const name = this.here.typed(slot) || this.defaultName(slot);
      if (kind === "person") return { name, player: this.here.player(slot)?.id };
      if (kind === "open") return { open: true };
      return { bot: Math.min(level, levels), engine: engines[level - levels - 1] };
    });
  }

  /** @param {number} slot */
  slotName(slot) {
    const seats = this.#seats(Math.max(this.first, 0)).map((seat) => ({
      ...seat,
      name: seat.name ?? this.members.find(({ id }) => id === seat.person)?.name,
      _engine: seat.engine,
    }));
    return seatName(seats, this.seatOf(slot));
  }

  addSlot() {
    const [level, waiting] = [
      this.slots.at(-1)?.level ?? 1,
      this.unseated.find((p) => p.isHere) ?? this.unseated[0],
    ];
    this.slots.push(
      waiting ? { kind: "member", level, person: waiting.id } : { kind: "bot", level },
    );
  }

  /** @param {number} slot */
  removeSlot(slot) {
    this.slots.splice(slot, 1);
    this.here.remove(slot);
    if (this.first >= slot) this.first = this.first === slot ? 0 : this.first - 1;
  }

  /** Slots and names are saved only for a new table. */
  save() {
    if (this.isResumed || this.isRematch) return;
    const { game, slots, first, options, clock, hintChoices, player, level, evenLevel } = this;
    const isNewTable = this.members.length === 0;
    const seating = isNewTable && { chairs: slots, first };
    updateSavedSetup(game, { ...seating, options, clock, ...hintChoices });
    if (isNewTable) this.here.save(this.slotsHere);
    if (!player || !level) return;
    const last = { level, isOwnChoice: level !== (evenLevel ?? level) };
    updateSavedSetup(game, { levelsOf: { ...savedSetup(game).levelsOf, [player.id]: last } });
  }
}

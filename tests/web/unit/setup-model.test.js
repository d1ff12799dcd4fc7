import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import {
  RANDOM_FIRST,
  SetupModel,
  saveBotLevel,
} from "../../../src/gamechest/_web/setup/setup-model.js";
import { clearStorage, storage } from "./browser.js";

const GAME = {
  id: "race",
  players: [2, 3, 4],
  levels: 3,
  formerLevels: [],
  engines: ["stockfish"],
  hints: true,
  options: { properties: { laps: { default: 1, minimum: 1, maximum: 5 } } },
};
const person = (id, games, isHere = true) => ({ id, name: `P${id}`, games, isHere });

/** The seats as the server receives them. @param {SetupModel} setup */
const seatsOf = (setup) => JSON.parse(JSON.stringify(setup.toRequest().seats));

function annAgainstABot() {
  const setup = new SetupModel(GAME);
  setup.here.type(0, " Ann ");
  return setup;
}

beforeEach(clearStorage);

test("the slot that starts takes seat 0, and the others follow in order", () => {
  const setup = annAgainstABot();
  setup.addSlot();
  setup.assign(2, "open");
  setup.first = 1;
  assert.deepEqual(seatsOf(setup), [{ bot: 1 }, { open: true }, { name: "Ann" }]);
});

test("a random first player is drawn for each request", (t) => {
  const setup = Object.assign(annAgainstABot(), { first: RANDOM_FIRST });
  const draws = [0.1, 0.9];
  t.mock.method(Math, "random", () => draws.shift());
  assert.deepEqual([seatsOf(setup)[0], seatsOf(setup)[0]], [{ name: "Ann" }, { bot: 1 }]);
});

test("a level above the game's top level selects an engine", () => {
  const setup = annAgainstABot();
  setup.slots[1].level = 4;
  assert.deepEqual(seatsOf(setup)[1], { bot: 3, engine: "stockfish" });
});

test("a set-up is saved in the format that browsers already hold, and restored", () => {
  const setup = Object.assign(annAgainstABot(), { clock: [3, 2], options: { laps: 4 } });
  setup.save();
  assert.deepEqual(JSON.parse(storage.localStorage.get("gamechest.plan.race")), {
    chairs: [
      { kind: "person", level: 1 },
      { kind: "bot", level: 1 },
    ],
    first: 0,
    options: { laps: 4 },
    clock: [3, 2],
    hints: true,
    hintsTogether: false,
  });
  assert.deepEqual(new SetupModel(GAME).toRequest(), setup.toRequest());
  saveBotLevel(GAME, 2);
  assert.deepEqual(seatsOf(new SetupModel(GAME)), [{ name: "Ann" }, { bot: 2 }]);
});

test("a level saved on a shorter ladder moves to today's, once, and an engine stays an engine", () => {
  const game = { ...GAME, levels: 6, formerLevels: [1, 3, 6] };
  const chairs = [1, 2, 3, 4].map((level) => ({ kind: "bot", level }));
  storage.localStorage.set("gamechest.plan.race", JSON.stringify({ chairs }));
  const moved = [{ bot: 1 }, { bot: 3 }, { bot: 6 }, { bot: 6, engine: "stockfish" }];
  assert.deepEqual(seatsOf(new SetupModel(game)), moved);
  new SetupModel(game).save();
  assert.deepEqual(seatsOf(new SetupModel(game)), moved);
});

test("a level chosen on today's ladder stays as it is", () => {
  const game = { ...GAME, levels: 6, formerLevels: [1, 3, 6] };
  const setup = new SetupModel(game);
  setup.slots[1].level = 2;
  setup.save();
  assert.deepEqual(seatsOf(new SetupModel(game))[1], { bot: 2 });
});

test("saved values that the game no longer allows give way to its defaults", () => {
  const saved = { chairs: [{ kind: "bot", level: 1 }], options: { laps: 9, gone: true } };
  storage.localStorage.set("gamechest.plan.race", JSON.stringify(saved));
  const setup = new SetupModel(GAME);
  assert.deepEqual([setup.slots.length, setup.options], [2, { laps: 1 }]);
});

test("a table's next game seats those who have played least, but nobody who has left", () => {
  const people = [person(0, 3), person(1, 0, false), person(2, 1, false), person(3, 2)];
  const roster = { people, seats: [], gone: [1, 3] };
  const setup = new SetupModel({ ...GAME, players: [2] }).fromRoster(roster);
  assert.deepEqual(seatsOf(setup), [{ person: 2 }, { person: 3 }]);
  assert.deepEqual(setup.unseated, people.slice(0, 2));
  setup.assign(0, "3");
  assert.deepEqual(seatsOf(setup), [{ person: 3 }, { person: 2 }]);
});

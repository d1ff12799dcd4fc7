import "./browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { suggestLevel } from "../../../src/gamechest/_web/table/post-game.js";

const against = (opponent, ranks) =>
  suggestLevel({ seats: [{ name: "Ann" }, opponent], you: [0] }, { ranks }, 5);

test("a win suggests the next level, and a loss the one before", () => {
  assert.deepEqual(against({ bot: 2 }, [1, 2]), { level: 3, isHarder: true });
  assert.deepEqual(against({ bot: 2 }, [2, 1]), { level: 1, isHarder: false });
});

test("no level is suggested after a draw, or beyond the game's range", () => {
  assert.equal(against({ bot: 2 }, [1, 1]), null);
  assert.equal(against({ bot: 5 }, [1, 2]), null);
  assert.equal(against({ bot: 1 }, [2, 1]), null);
});

test("no level is suggested against a person, a stand-in or an engine", () => {
  for (const opponent of [{ name: "Bo" }, { bot: 2, _for: "Bo" }, { bot: 2, _engine: "x" }]) {
    assert.equal(against(opponent, [1, 2]), null);
  }
});

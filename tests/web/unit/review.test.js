import "./browser.js";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { translator } from "../../../src/gamechest/_web/kit/i18n.js";
import { inTourOrder, mistakeReason } from "../../../src/gamechest/_web/review/sentences.js";

const words = JSON.parse(readFileSync("src/gamechest/_games/chess/words/en.json", "utf8"));
const lostQueen = { by: 0, reason: { code: "loses", facts: { piece: "queen", taker: "knight" } } };
const said = (you) => mistakeReason({ t: translator(words), words }, { you }, lostQueen, String);

test("a piece is yours only on a device that holds its seat and no other", () => {
  assert.equal(said([0]), "This loses your queen to the knight.");
  for (const you of [[1], [0, 1], []]) {
    assert.equal(said(you), "This loses the queen to the knight.");
  }
});

test("the tour begins with this device's mistakes, and ends with bots'", () => {
  const seats = [{ bot: 1 }, { name: "Bo" }, { name: "Ann" }, { bot: 1, _for: "Cy" }];
  const mistakes = [7, 1, 4, 2, 3].map((ply) => ({ ply, by: (ply - 1) % 4 }));
  const order = inTourOrder(mistakes, { seats, you: [2] }).map(({ ply }) => ply);
  assert.deepEqual(order, [3, 7, 2, 4, 1]);
});

/** The peer: Mancala on boardgame.io, with its in-memory store and its undo history switched off. */

import { createRequire } from "node:module";
import { Server as Socket } from "node:net";

const require = createRequire(import.meta.url);
const { INVALID_MOVE } = require("boardgame.io/core");
const { Server } = require("boardgame.io/server");

const sum = (stones) => stones.reduce((all, some) => all + some, 0);
const side = (pits, seat) => pits.slice(7 * seat, 7 * seat + 6);

function sow({ G: { pits }, playerID, events }, bin) {
  const seat = Number(playerID);
  const isOwn = (pit) => pit >= 7 * seat && pit < 7 * seat + 6;
  if (!isOwn(bin) || !pits[bin]) return INVALID_MOVE;
  const [store, rivals] = [7 * seat + 6, 13 - 7 * seat];
  let [pit, hand] = [bin, pits[bin]];
  pits[bin] = 0;
  while (hand) {
    pit = (pit + 1) % 14;
    if (pit === rivals) continue;
    pits[pit] += 1;
    hand -= 1;
  }
  if (isOwn(pit) && pits[pit] === 1) {
    pits[store] += 1 + pits[12 - pit];
    pits[pit] = pits[12 - pit] = 0;
  }
  if (pit !== store) events.endTurn();
}

const mancala = {
  name: "mancala",
  disableUndo: true,
  setup: () => ({ pits: [4, 4, 4, 4, 4, 4, 0, 4, 4, 4, 4, 4, 4, 0] }),
  moves: { sow },
  endIf: ({ G: { pits } }) =>
    [0, 1].some((seat) => !sum(side(pits, seat)))
      ? { scores: [sum(pits.slice(0, 7)), sum(pits.slice(7))] }
      : undefined,
};

// It has no setting for the address, and would otherwise listen on every network.
const listen = Socket.prototype.listen;
Socket.prototype.listen = function (port, ready) {
  return listen.call(this, { port, host: "127.0.0.1", backlog: 2048 }, ready);
};
const { appServer } = await Server({ games: [mancala], origins: [] }).run(0);
console.log(`http://127.0.0.1:${appServer.address().port}`);

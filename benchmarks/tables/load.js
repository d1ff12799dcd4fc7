/**
 * Plays random Mancala at many tables, with two sockets each, and prints what it measured as JSON.
 * It speaks each server's wire protocol through the same WebSocket library, so both cost it alike.
 *
 *     node load.js gamechest|boardgame.io URL TABLES MOVES_EACH MS_BETWEEN_MOVES
 */

import { WebSocket } from "ws";

const [kind, url, ...numbers] = process.argv.slice(2);
const [count, movesEach, gap] = numbers.map(Number);
const OPENED_AT_ONCE = 25;

async function post(path, body) {
  const headers = { "Content-Type": "application/json" };
  const answer = await fetch(url + path, { method: "POST", headers, body: JSON.stringify(body) });
  if (!answer.ok) throw new Error(`${path}: ${await answer.text()}`);
  return answer.json();
}

function connect(path) {
  const socket = new WebSocket(url.replace("http", "ws") + path, { perMessageDeflate: false });
  return socket.on("close", () => {
    throw new Error("The server closed a socket.");
  });
}

/** Each opens a table, and calls `told(moves, play)` with every state that a seat gets. */
const openers = {
  async gamechest(told) {
    const seats = [{ name: "Ann" }, { open: true }];
    const { id, key } = await post("/api/tables", {
      game: "mancala",
      options: { first: "a" },
      seats,
    });
    const keys = [key, (await post(`/api/tables/${id}/join`, { name: "Bo" })).key];
    for (const key of keys) {
      const socket = connect(`/api/tables/${id}/live`);
      socket.on("open", () => socket.send(JSON.stringify({ key })));
      socket.on("message", (text) => {
        const { code, at, moves } = JSON.parse(text);
        if (code) throw new Error(`Refused: ${text}`);
        told(moves, (move) => socket.send(JSON.stringify({ at, move })));
      });
    }
  },

  async "boardgame.io"(told) {
    const { matchID } = await post("/games/mancala/create", { numPlayers: 2 });
    for (const [seat, playerName] of ["Ann", "Bo"].entries()) {
      const playerID = String(seat);
      const joined = await post(`/games/mancala/${matchID}/join`, { playerID, playerName });
      const credentials = joined.playerCredentials;
      const socket = connect("/socket.io/?EIO=4&transport=websocket");
      const emit = (...words) => socket.send(`42/mancala,${JSON.stringify(words)}`);
      socket.on("message", (data) => {
        const text = String(data);
        if (text === "2") return socket.send("3");
        if (text.startsWith("0")) return socket.send("40/mancala,");
        if (text.startsWith("40")) return emit("sync", matchID, playerID, credentials, 2);
        const [name, , body] = JSON.parse(text.slice("42/mancala,".length));
        if (name === "matchData") return;
        const { G, ctx, _stateID } = name === "sync" ? body.state : body;
        const bins = [0, 1, 2, 3, 4, 5].map((bin) => bin + 7 * seat).filter((bin) => G.pits[bin]);
        const isMine = ctx.currentPlayer === playerID && !ctx.gameover;
        told(isMine ? bins : [], (bin) => {
          const payload = { type: "sow", args: [bin], playerID, credentials };
          emit("update", { type: "MAKE_MOVE", payload }, _stateID, matchID, playerID);
        });
      });
    }
  },
};

const latencies = [];

/** Gives a function that plays the table out. A move is timed until both seats have been told. */
async function openTable() {
  let [waiting, next, wake] = [2, null, null];
  const bothTold = () =>
    new Promise((resolve) => {
      wake = resolve;
    });
  const seated = bothTold();
  await openers[kind]((moves, play) => {
    if (moves.length) next = () => play(moves[Math.floor(Math.random() * moves.length)]);
    waiting -= 1;
    if (!waiting) wake();
  });
  await seated;
  return async () => {
    const first = performance.now() + Math.random() * gap;
    for (let made = 0; made < movesEach && next; made += 1) {
      const early = first + made * gap - performance.now();
      if (gap && early > 0) await new Promise((resolve) => setTimeout(resolve, early));
      const [move, sent, told] = [next, performance.now(), bothTold()];
      [waiting, next] = [2, null];
      move();
      await told;
      latencies.push(performance.now() - sent);
    }
  };
}

const tables = [];
while (tables.length < count) {
  const length = Math.min(OPENED_AT_ONCE, count - tables.length);
  tables.push(...(await Promise.all(Array.from({ length }, openTable))));
}
console.log("seated");
const began = performance.now();
await Promise.all(tables.map((playOut) => playOut()));
const seconds = (performance.now() - began) / 1000;
latencies.sort((a, b) => a - b);
const [p50, p99] = [0.5, 0.99].map((share) => latencies[Math.floor(share * latencies.length)]);
console.log(JSON.stringify({ moves: latencies.length, seconds, p50, p99 }));
// The sockets stay open until the server's memory has been read.
process.stdin.on("end", () => process.exit(0)).resume();

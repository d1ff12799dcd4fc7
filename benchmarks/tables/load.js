/**
 * Plays random Mancala at many tables, with two sockets each, and prints what it measured as JSON.
 * It speaks each server's wire protocol through the same WebSocket library, so both cost it alike.
 *
 *     node load.js gamechest|boardgame.io TABLES MOVES_EACH MS_BETWEEN_MOVES URL [URL]
 *
 * With two servers, the tables are shared between them, and half have a seat on each.
 * With a pause between moves, a table whose game ends starts another.
 */

import { WebSocket } from "ws";

const [kind, ...rest] = process.argv.slice(2);
const [[count, movesEach, gap], servers] = [rest.slice(0, 3).map(Number), rest.slice(3)];
const OPENED_AT_ONCE = 25;

async function post(url, body, key) {
  const headers = { "Content-Type": "application/json" };
  if (key) headers.Authorization = `Bearer ${key}`;
  const answer = await fetch(url, { method: "POST", headers, body: JSON.stringify(body) });
  if (!answer.ok) throw new Error(`${url}: ${await answer.text()}`);
  return answer.json();
}

function connect(url) {
  const socket = new WebSocket(url.replace("http", "ws"), { perMessageDeflate: false });
  return socket.on("close", () => {
    throw new Error("The server closed a socket.");
  });
}

/**
 * Each opens a table with a seat at each of `urls`, and calls `told(moves, play)` with every state
 * that a seat gets. It gives a function that starts the next game, and gives another such.
 */
const openers = {
  async gamechest(urls, told) {
    const seats = [{ name: "Ann" }, { open: true }];
    const { id, key } = await post(`${urls[0]}/api/tables`, {
      game: "mancala",
      options: { first: "a" },
      seats,
    });
    const keys = [key, (await post(`${urls[0]}/api/tables/${id}/join`, { name: "Bo" })).key];
    for (const [seat, key] of keys.entries()) {
      const socket = connect(`${urls[seat]}/api/tables/${id}/live`);
      socket.on("open", () => socket.send(JSON.stringify({ key })));
      socket.on("message", (text) => {
        const { code, at, moves } = JSON.parse(text);
        if (code) throw new Error(`Refused: ${text}`);
        told(moves, (move) => socket.send(JSON.stringify({ at, move })));
      });
    }
    const after = (match) => async () => {
      await post(`${urls[0]}/_page/tables/${id}/again`, { match }, key);
      return after(match + 1);
    };
    return after(1);
  },

  async "boardgame.io"([url], told) {
    const games = `${url}/games/mancala`;
    const { matchID } = await post(`${games}/create`, { numPlayers: 2 });
    const sockets = [];
    for (const [seat, playerName] of ["Ann", "Bo"].entries()) {
      const playerID = String(seat);
      const joined = await post(`${games}/${matchID}/join`, { playerID, playerName });
      const credentials = joined.playerCredentials;
      const socket = connect(`${url}/socket.io/?EIO=4&transport=websocket`);
      sockets.push(socket);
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
    // Its own client, too, connects afresh for each match.
    return async () => {
      for (const socket of sockets) socket.removeAllListeners().close();
      return openers[kind]([url], told);
    };
  },
};

const latencies = [];

/** Gives a function that plays the table out. A move is timed until both seats have been told. */
async function openTable(number) {
  const urls = [number, number + (number % 4 < 2)].map((n) => servers[n % servers.length]);
  let [waiting, next, wake] = [2, null, null];
  const bothTold = () =>
    new Promise((resolve) => {
      [waiting, next, wake] = [2, null, resolve];
    });
  const told = (moves, play) => {
    if (moves.length) next = () => play(moves[Math.floor(Math.random() * moves.length)]);
    waiting -= 1;
    if (!waiting) wake();
  };
  let [, again] = await Promise.all([bothTold(), openers[kind](urls, told)]);
  return async () => {
    const first = performance.now() + Math.random() * gap;
    for (let made = 0; made < movesEach && (next || gap); made += 1) {
      if (!next) [, again] = await Promise.all([bothTold(), again()]);
      const early = first + made * gap - performance.now();
      if (gap && early > 0) await new Promise((resolve) => setTimeout(resolve, early));
      const [move, sent, answered] = [next, performance.now(), bothTold()];
      move();
      await answered;
      latencies.push(performance.now() - sent);
    }
  };
}

const tables = [];
while (tables.length < count) {
  const length = Math.min(OPENED_AT_ONCE, count - tables.length);
  const opening = Array.from({ length }, (_, index) => openTable(tables.length + index));
  tables.push(...(await Promise.all(opening)));
}
console.log("seated");
const began = performance.now();
await Promise.all(tables.map((playOut) => playOut()));
const seconds = (performance.now() - began) / 1000;
latencies.sort((a, b) => a - b);
const [p50, p99] = [0.5, 0.99].map((share) => latencies[Math.floor(share * latencies.length)]);
console.log(
  JSON.stringify({ moves: latencies.length, seconds, p50, p99, worst: latencies.at(-1) }),
);
// The sockets stay open until the server's memory has been read.
process.stdin.on("end", () => process.exit(0)).resume();

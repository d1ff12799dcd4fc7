/** The Chinese Checkers board at the table. */

import { range } from "../../../_web/kit/geometry.js";
import { find, put, svg } from "../../../_web/kit/markup.js";
import { wait } from "../../../_web/kit/pace.js";
import { sound } from "../../../_web/kit/sound.js";
import { definitions, MARBLE, ring, rise, star, tag, trail } from "./art.js";
import { choicesOf } from "./choices.js";
import { Hand } from "./hand.js";
import { HOLES, Layout, opposite, PITCH, rowOf, VIEW_BOX } from "./layout.js";
import { Marbles } from "./marbles.js";

/** @import { Board, Stage } from "../../../_web/kit/types.js" */

/** @typedef {{seat: number, blocked: number, turns: number}} Warning */
/**
 * @typedef {object} View
 * @property {number[][]} marbles
 * @property {number[]} points
 * @property {number[]} home
 * @property {number[]} to_go
 * @property {number[]} finished
 * @property {Warning[]} warnings
 * @property {number} rounds_left
 * @property {number[]} last
 * @property {Record<string, number[][]>} hops
 */
/** @typedef {{kind: "move", seat: number, route: number[], swapped: number | null}} Move */
/** @typedef {Move | {kind: "pass" | "finish", seat: number} | ({kind: "warning"} & Warning)} Event */

const ROUNDS_COUNTED_DOWN = 20;

/** The seat whose marble is in a hole, or -1. @param {View} view @param {number} hole */
const ownerOf = (view, hole) => view.marbles.findIndex((holes) => holes.includes(hole));

/** The seat whose goal a hole is in, or -1. @param {View} view @param {number} hole */
const racerFor = (view, hole) => view.points.map(opposite).indexOf(HOLES[hole - 1].point);

/** @param {View} view @param {number} seat */
const isAllHome = (view, seat) => view.home[seat] === view.marbles[seat].length;

/** @param {Stage} stage @returns {Board<View, Event>} */
export function createBoard(stage) {
  const { t } = stage;
  const seats = range(stage.players);
  const colours = seats.map(stage.colour);
  const layers = ["wood", "under", "marbles", "last", "warnings", "over"];
  put(
    stage.layer,
    svg`${definitions(colours)}${layers.map((name) => svg`<g class="${name}"></g>`)}`,
  );
  stage.svg.setAttribute("viewBox", VIEW_BOX);
  /** @param {string} name @returns {SVGGElement} */
  const part = (name) => find(stage.layer, `.${name}`);
  const marbles = new Marbles(part("marbles"), colours);
  const hand = new Hand(stage, marbles, { under: part("under"), over: part("over") }, (hole) =>
    rowOf(hole, listener.point),
  );
  /** @param {number | string} hole */
  const at = (hole) => marbles.layout.at(hole);
  let [nearest, mover] = [-1, 0];
  /** From whose side the rows are counted aloud. */
  let listener = { seat: 0, point: 0 };

  for (const gesture of ["pointerdown", "keydown"]) {
    stage.svg.addEventListener(gesture, () => {
      marbles.wasCarried = false;
    });
  }

  /** @param {View} view */
  function lightLastMove(view) {
    const end = view.last.at(-1);
    if (!end) return put(part("last"), []);
    const route = trail(view.last.map(at), colours[ownerOf(view, end)], [view.last.length - 1]);
    put(part("last"), svg`${route}${ring("arrived", at(end), MARBLE + 1)}`);
  }

  /** @param {View} view */
  function showWarnings(view) {
    const blocking = view.warnings.flatMap(({ seat, blocked, turns }) =>
      view.marbles[seat]
        .filter((hole) => racerFor(view, hole) === blocked)
        .map((hole) => ({ where: at(hole), turns })),
    );
    put(
      part("warnings"),
      svg`${blocking.map(({ where }) => ring("blocking", where, MARBLE + 2))}
        ${blocking.map(({ where, turns }) => tag("turns", where, turns))}`,
    );
  }

  /** @param {View} view @param {number} seat */
  const toGo = (view, seat) => t("spoken.to_go", { count: view.to_go[seat] });

  /** @param {Move} move @param {View} after */
  function narrateMove({ seat, route, swapped }, after) {
    const [name, [start]] = [stage.name(seat), route];
    const isStep = !rise(at(start), at(route[1]));
    if (swapped !== null) stage.narrate(t("story.swap", { name, rival: stage.name(swapped) }));
    else if (isStep) stage.narrate(t("story.step", { name }));
    else stage.narrate(t("story.hops", { name, count: route.length - 1 }));
    stage.announce(
      `${t("spoken.move", { start, end: route[route.length - 1] })} ${toGo(after, seat)}`,
    );
  }

  /** @param {Move} move */
  async function carry({ route, swapped }) {
    const holes = route.map(String);
    const [start, end, dropped] = [holes[0], holes[holes.length - 1], stage.dropped()];
    const rest = (hand.path[0] === start && hand.restOfRoute(end)) || holes;
    const from = at(rest[0]);
    await Promise.all([
      swapped !== null && marbles.hop(end, [end, start], 0),
      dropped || rest.length === 1
        ? marbles.settle(
            start,
            { x: from.x + (dropped?.x ?? 0), y: from.y + (dropped?.y ?? 0) },
            end,
          )
        : marbles.hop(start, rest, Math.max(0, hand.path.length - 1)),
    ]);
  }

  return {
    draw({ view, turn, near }) {
      if (near !== nearest) {
        nearest = near;
        marbles.layout = new Layout(view.points[near]);
        put(part("wood"), star(marbles.layout, view.points, colours));
      }
      mover = turn ?? 0;
      const seat = [mover, ...seats].find(stage.isMine) ?? near;
      listener = { seat, point: view.points[seat] };
      hand.path = [];
      marbles.arrange(view.marbles);
      lightLastMove(view);
      showWarnings(view);
    },

    async animate(event, after) {
      const { seat } = event;
      const name = stage.name(seat);
      switch (event.kind) {
        case "move":
          narrateMove(event, after);
          put(part("last"), []);
          if (!after.warnings.length) showWarnings(after);
          await carry(event);
          marbles.arrange(after.marbles);
          lightLastMove(after);
          showWarnings(after);
          for (const [each, count] of after.home.entries()) stage.tally(each, String(count));
          return;
        case "pass":
          stage.narrate(t("story.pass", { name }));
          put(
            part("over"),
            after.marbles[seat].map((hole) => ring("blocking", at(hole), MARBLE + 2)),
          );
          await marbles.rattle(after.marbles[seat]);
          return wait(1400);
        case "warning":
          stage.narrate(
            t("story.warning", { name, blocked: stage.name(event.blocked), count: event.turns }),
          );
          sound.refused();
          return wait(1400);
        case "finish":
          stage.narrate(
            isAllHome(after, seat)
              ? t("story.all_home", { name })
              : t("story.filled_goal", { name }),
          );
          sound.good();
          await marbles.cheer(after.marbles[seat]);
          return wait(500);
      }
    },

    spots: (view) =>
      HOLES.map(({ hole }) => {
        const [owner, racer] = [ownerOf(view, hole), racerFor(view, hole)];
        const [name, goal] = [owner, racer].map((seat) => (seat < 0 ? "" : stage.name(seat)));
        const key = `spot.${racer < 0 ? "" : "goal."}${owner < 0 ? "empty" : "marble"}`;
        const label = t(key, { hole, row: rowOf(hole, listener.point), name, goal });
        return { id: String(hole), label, ...at(hole), r: PITCH / 2 };
      }),

    choices(moves, view) {
      hand.choices = choicesOf(moves, view.hops);
      return hand.choices;
    },

    mark: (marks) => hand.mark(marks, colours[mover]),

    lift(hole) {
      marbles.wasCarried = true;
      return marbles.from(hand.path[0] ?? hole);
    },

    guess(path, view) {
      const [start, end] = [path[0], path[path.length - 1]];
      const move = `${start}-${end}`;
      // A stray tap after some hops takes them back, even if the marble could get there another way.
      if (path.length > 2 && hand.choices.some((choice) => choice.move === move)) return null;
      const canMove = hand.choices.some((choice) => choice.path[0] === end);
      if (canMove || ownerOf(view, +end) !== mover) return move;
      stage.narrate(t("story.stuck"));
      return null;
    },

    prompt(view, seat) {
      const warning = view.warnings.find((each) => each.seat === seat && each.turns);
      if (warning) {
        return t("prompt.move_out", { name: stage.name(warning.blocked), count: warning.turns });
      }
      if (view.rounds_left >= ROUNDS_COUNTED_DOWN) return t("prompt.pick");
      if (!view.rounds_left) return t("prompt.last_round");
      return t("prompt.rounds_left", { count: view.rounds_left });
    },

    caption(move) {
      const [start, end] = move.split("-");
      return { shown: move, spoken: t("caption", { start, end }) };
    },

    score: (view, seat) => String(view.home[seat]),

    standing(view, seat) {
      const home = view.home[seat];
      if (isAllHome(view, seat)) return t("standing.all_home");
      if (view.finished.includes(seat)) return t("standing.filled_goal", { home });
      if (!stage.options.partners) return t("standing.racing", { home, count: view.to_go[seat] });
      const partner = view.points.indexOf(opposite(view.points[seat]));
      return t("standing.pair", { count: view.to_go[seat] + view.to_go[partner] });
    },

    describe(view) {
      const rows = t("describe.rows", { name: stage.name(listener.seat) });
      const free = HOLES.map(({ hole }) => hole).filter(
        (hole) => racerFor(view, hole) === listener.seat && ownerOf(view, hole) < 0,
      );
      const armies = view.marbles.map((holes, seat) => {
        const facts = { name: stage.name(seat), count: view.home[seat], holes: holes.join(", ") };
        return `${t("describe.seat", facts)} ${toGo(view, seat)}`;
      });
      const room = free.length ? [t("describe.free", { holes: free.join(", ") })] : [];
      return [...armies, rows, ...room].join(" ");
    },
  };
}

/** The Mancala board. */

import { currentAddress } from "../../../_web/kit/addresses.js";
import { append, find, pointerPosition, setContent, svg } from "../../../_web/kit/dom.js";
import { rectAttributes } from "../../../_web/kit/geometry.js";
import { createLayers } from "../../../_web/kit/layers.js";
import { setStaticContent } from "../../../_web/kit/static-layer.js";
import { readStorage, writeStorage } from "../../../_web/kit/storage.js";
import { binNumbers, definitions, emptyBoard, inlay, sowingPreview } from "./art.js";
import { describe, spotLabel } from "./descriptions.js";
import { animateEvent } from "./events.js";
import { DraggedStones } from "./input.js";
import { Layout, ownerOf, PLACES, STORES } from "./layout.js";
import { Stones } from "./pieces.js";
import { countIn } from "./view.js";

/** @import { Board, Stage } from "../../../_web/kit/types.js" */
/** @import { Event, View } from "./types.js" */

/** @typedef {{bin: string, path: string[], position: string}} Sowing `position` is the one after it. */

const LAST_SOWING_KEY = "mancala.last";

/** @param {View} view */
const positionOf = (view) => `${currentAddress().pathname} ${view.bins} ${view.stores}`;

/** @param {Stage} stage @returns {Board<View, Event>} */
export function createBoard(stage) {
  const { t } = stage;
  const colours = [stage.colour(0), stage.colour(1)];
  append(stage.layer, definitions());
  const { turntable, numbers, effects } = createLayers(stage.layer, [
    "turntable",
    "numbers",
    "effects",
  ]);
  const layers = createLayers(turntable, ["background", "highlights", "inlay", "marks", "pieces"]);
  const stones = new Stones(layers.pieces, new Layout(1, 1, 0), renderCount);
  let layoutKey = "";
  /** @type {Sowing | null} */
  let last = readStorage(LAST_SOWING_KEY, null, "sessionStorage");
  /** @type {DraggedStones | null} */
  let dragged = null;

  stage.svg.addEventListener("pointermove", (event) => {
    if (!dragged?.isDragging) return;
    dragged.follow(pointerPosition(stage.svg, event));
    layers.marks.classList.toggle("withdrawn", dragged.isCancelled);
  });

  /** @param {string} place @param {number} count */
  function renderCount(place, count) {
    find(layers.inlay, `[data-place="${place}"] text`).textContent = String(count);
    if (STORES.includes(place)) stage.setScore(ownerOf(place), String(count));
  }

  /** @param {Sowing | null} sowing */
  function highlightSowing(sowing) {
    const lit = sowing ? [sowing.bin, ...new Set(sowing.path)] : [];
    setContent(
      layers.highlights,
      lit.map(
        (place, index) =>
          svg`<rect class="${index ? "sown" : "lifted"}" data-place="${place}" ${rectAttributes(stones.layout.bowl(place), -3)}/>`,
      ),
    );
  }

  /** @param {View} view @param {number} seat */
  const isGoingAgain = (view, seat) =>
    last?.position === positionOf(view) && last.path.at(-1) === STORES[seat];

  return {
    render({ view, nearSeat, width, height }) {
      if (layoutKey !== `${width} ${height} ${nearSeat}`) {
        layoutKey = `${width} ${height} ${nearSeat}`;
        stones.layout = new Layout(width, height, nearSeat);
        stage.svg.setAttribute("viewBox", stones.layout.viewBox);
        setStaticContent(layers.background, emptyBoard(stones.layout));
        setContent(numbers, binNumbers(stones.layout));
      }
      setContent(
        layers.inlay,
        inlay(stones.layout, colours, (place) => countIn(view, place)),
      );
      stones.render(PLACES.map((place) => countIn(view, place)));
      highlightSowing(last?.position === positionOf(view) ? last : null);
      writeStorage(LAST_SOWING_KEY, last, "sessionStorage");
    },

    async animate(event, after) {
      if (event.kind === "sow") {
        last = { bin: event.bin, path: event.path, position: positionOf(after) };
        highlightSowing({ ...last, path: [] });
      } else if (event.kind === "swap") highlightSowing(null);
      await animateEvent(
        { stage, stones, turntable, effects, highlights: layers.highlights },
        event,
      );
      if (event.kind === "sow") highlightSowing(last);
    },

    spots: (view) =>
      PLACES.map((id) => ({ id, label: spotLabel(stage, view, id), ...stones.layout.cell(id) })),

    choices: (moves) =>
      moves.filter((move) => move !== "swap").map((move) => ({ move, path: [move] })),

    cancelsDrop() {
      if (!dragged?.isCancelled) return false;
      stage.narrate(t("story.put_back"));
      return true;
    },

    draggedPiece(bin) {
      dragged = new DraggedStones(stones.layout, bin, stones.heapIn(bin));
      stage.narrate(t("story.holding"));
      return dragged.node;
    },

    renderMarks({ ready, hovered }, view) {
      const { layout } = stones;
      const rings = [...ready].map(
        (bin) =>
          svg`<rect class="ready ${bin === hovered && "hovered"}" ${rectAttributes(layout.bowl(bin), 2)}/>`,
      );
      const preview =
        hovered &&
        ready.has(hovered) &&
        sowingPreview(layout, hovered, view.lands[hovered], countIn(view, hovered));
      setContent(layers.marks, svg`${rings}${preview}`);
      if (!dragged?.isDragging) layers.marks.classList.remove("withdrawn");
    },

    intendedMove: ([spot]) => spot,
    buttons: (moves) => (moves.includes("swap") ? [{ move: "swap", label: t("swap") }] : []),

    prompt(view, seat) {
      if (view.may_swap) return t("prompt.swap");
      return isGoingAgain(view, seat) ? t("prompt.again") : t("prompt.pick");
    },

    score: (view, seat) => String(view.stores[seat]),
    resultLine: (view, seat) => t("standing", { count: view.stores[seat] }),
    describe: (view) => describe(stage, view),
  };
}

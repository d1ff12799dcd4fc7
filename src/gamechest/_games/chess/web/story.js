/** A move in words. */

import { kindOf } from "./art.js";

/** @import { Stage } from "../../../_web/kit/types.js" */
/** @import { Event, View } from "./types.js" */

/** @param {Stage} stage @param {Event} event */
function sentence({ t, name }, event) {
  if (event.kind === "check") return event.mate ? t("story.mate") : t("story.check");
  if (event.kind === "promote") return t(`story.promote.${kindOf(event.piece)}`);
  const facts = { name: name(event.seat), from: event.from, to: event.to };
  if (event.kind === "castle") {
    return event.to[0] === "g" ? t("story.castle.short", facts) : t("story.castle.long", facts);
  }
  if (!event.capture) return t(`story.move.${kindOf(event.piece)}`, facts);
  if (event.capture.square !== event.to) return t("story.en_passant", facts);
  return t(`story.capture.${kindOf(event.capture.piece)}`, facts);
}

/** Tells all of a move's events as one line, so that "Check!" does not wipe out the move. @param {Stage} stage */
export function storyteller(stage) {
  /** @type {string[]} */
  const untold = [];
  return (/** @type {Event} */ event, /** @type {View} */ after) => {
    untold.push(sentence(stage, event));
    const willPromote = event.kind === "move" && after.last?.length === 5;
    const willCheck = event.kind !== "check" && after.check;
    if (!willPromote && !willCheck) stage.narrate(untold.splice(0).join(" "));
  };
}

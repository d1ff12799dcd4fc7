/** The pack for someone who cannot see it: rows, read from the bar down and from left to right. */

/** @import { Translate } from "../../../_web/kit/types.js" */
/** @import { Disk, View } from "./board.js" */

const ROW_DEPTH = 19;

/** @param {View} view @returns {(Disk & {row: number, place: number})[]} */
export function inReadingOrder({ disks, bar }) {
  const rows = disks
    .map((disk) => ({ ...disk, row: 1 + Math.floor((bar - disk.y) / ROW_DEPTH) }))
    .sort((a, b) => a.row - b.row || a.x - b.x);
  return rows.map((disk, index) => ({
    ...disk,
    place: 1 + index - rows.findIndex(({ row }) => row === disk.row),
  }));
}

/** @param {Translate} t @param {Disk & {row: number}} disk */
export const labelOf = (t, { number, worth, row, looks }) =>
  t(`spot.disk.${worth}`, { number, row, looks: t(`looks.${looks}`) });

/** @param {Translate} t @param {View} view */
export function describe(t, view) {
  const loose = inReadingOrder(view)
    .filter(({ looks }) => looks === "loose")
    .map(({ number, row, place }) => t("describe.loose", { number, row, place }));
  return [
    t("describe.pack", { count: view.disks.length }),
    ...(loose.length ? loose : [t("describe.none_loose")]),
    ...(view.passes ? [t("describe.passes", { count: view.passes_left })] : []),
  ].join(" ");
}

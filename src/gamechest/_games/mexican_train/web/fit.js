/** SVG text neither wraps nor shortens itself, and fonts differ from one device to the next. */

const TIGHTEST = 0.78;

/** Narrows each text to its `data-room`, and cuts one that would be too cramped. @param {Element} layer */
export function fitTexts(layer) {
  const texts = [...layer.querySelectorAll("text")].filter((text) => text.dataset.room);
  // Measuring them all before changing any lays the page out once.
  const widths = texts.map((text) => text.getComputedTextLength());
  for (const [index, text] of texts.entries()) {
    const room = Number(text.dataset.room);
    const share = room / widths[index];
    if (share >= 1) continue;
    if (share < TIGHTEST) {
      const letters = [...(text.textContent ?? "")];
      text.textContent = `${letters.slice(0, Math.floor(letters.length * share)).join("")}…`;
    }
    text.setAttribute("textLength", String(room));
    text.setAttribute("lengthAdjust", "spacingAndGlyphs");
  }
}

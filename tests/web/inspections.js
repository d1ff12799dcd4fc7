/** What test_screens.py looks for, run inside the page. */

window.inspections = {
  async violations(values) {
    for (const animation of document.getAnimations()) {
      if (animation.effect.getTiming().iterations === 1) animation.finish();
    }
    const only = { runOnly: { type: "tag", values }, resultTypes: ["violations"] };
    const { violations } = await window.axe.run(only);
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
  },

  /** Text that is off the side of the screen, or cut off by something that cannot be scrolled. */
  lostText() {
    return [...this.shownTexts()].filter((text) => this.isCut(text)).map(({ data }) => data.trim());
  },

  isCut(text) {
    const range = new Range();
    range.selectNode(text);
    const box = range.getBoundingClientRect();
    let [isFreeX, isFreeY] = [false, false];
    for (let frame = text.parentElement; frame !== document.body; frame = frame.parentElement) {
      const [style, edge] = [getComputedStyle(frame), frame.getBoundingClientRect()];
      if (style.clipPath !== "none") return false;
      isFreeX ||= style.textOverflow === "ellipsis" || frame.matches(".move-list");
      isFreeY ||= style.overflowY === "auto";
      if (style.overflowX === "visible" && !frame.matches("button, .button, .card")) continue;
      // A line's box is taller than its letters.
      const slack = Number.parseFloat(style.fontSize) / 3;
      if (!isFreeX && (box.left < edge.left - 2 || box.right > edge.right + 2)) return true;
      if (!isFreeY && (box.top < edge.top - slack || box.bottom > edge.bottom + slack)) return true;
    }
    return !isFreeX && box.right > document.documentElement.clientWidth + 1;
  },

  /** The shown text nodes of whatever is open on top, or else of the page. */
  *shownTexts() {
    const texts = document.createTreeWalker(this.root(), NodeFilter.SHOW_TEXT);
    for (let text = texts.nextNode(); text; text = texts.nextNode()) {
      const parent = text.parentElement;
      const isShown = parent.checkVisibility({ visibilityProperty: true });
      if (text.data.trim() && isShown && !parent.closest("svg, select, textarea")) yield text;
    }
  },

  root() {
    return [...document.querySelectorAll("main, .move-box:focus-within, dialog")].at(-1);
  },

  /** Words that run over two lines, though they have no hyphen to break at. */
  brokenWords() {
    return [...this.shownTexts()].flatMap((text) => {
      if (text.parentElement.closest(".visually-hidden, .address")) return [];
      return [...text.data.matchAll(/\p{L}{2,}/gu)].flatMap(({ 0: word, index }) => {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        const lines = new Set([...range.getClientRects()].map(({ top }) => Math.round(top)));
        return lines.size > 1 && !this.isClippedAway(text.parentElement) ? word : [];
      });
    });
  },

  isClippedAway(element) {
    if (!element) return false;
    return (
      getComputedStyle(element).clipPath !== "none" || this.isClippedAway(element.parentElement)
    );
  },

  /** Controls, clocks and scores that are off the screen or under something else, once scrolled to. */
  coveredControls() {
    const wanted = "button, a, select, input, summary, .clock, .player .name, .score-rows li, .qr";
    return [...this.root().querySelectorAll(wanted)].flatMap((control) => {
      const isShown = control.checkVisibility({ visibilityProperty: true });
      if (!isShown || this.isClippedAway(control)) return [];
      if (control.closest("dialog .body, .move-list, .shelf, .sheet"))
        control.scrollIntoView({ block: "center", inline: "center" });
      const { left, top, width, height } = control.getBoundingClientRect();
      const isOnTop = (down) => {
        const found = document.elementFromPoint(left + width / 2, top + height * down);
        return control.contains(found) || found?.closest("label")?.contains(control);
      };
      const scrollsSideways = control.closest("dialog .body")?.scrollLeft > 0;
      return !scrollsSideways && [0.2, 0.8].every(isOnTop)
        ? []
        : control.textContent.trim() || control.outerHTML.slice(0, 80);
    });
  },

  async misfits() {
    await Promise.allSettled(
      document
        .getAnimations()
        .filter(({ effect }) => effect.getTiming().iterations === 1)
        .map((animation) => animation.finish()),
    );
    await new Promise(requestAnimationFrame);
    return [
      ...this.brokenWords().map((word) => `broken: ${word}`),
      ...this.coveredControls().map((control) => `covered: ${control}`),
      ...this.clippedLevels().map((label) => `clipped: ${label}`),
    ];
  },

  /** A list that is too narrow for a choice hides its end, which in Chess is the rating. */
  clippedLevels() {
    const [pen, arrow] = [document.createElement("canvas").getContext("2d"), 16];
    return [...document.querySelectorAll("select[name^=level]")].flatMap((select) => {
      const { font, paddingLeft, paddingRight } = getComputedStyle(select);
      const padding = Number.parseFloat(paddingLeft) + Number.parseFloat(paddingRight);
      pen.font = font;
      return [...select.options]
        .map(({ text }) => text)
        .filter((text) => text.includes("≈"))
        .filter((text) => pen.measureText(text).width > select.clientWidth - padding - arrow);
    });
  },

  allWords() {
    const all = (selector) => [...document.querySelectorAll(selector)];
    const names = all("[aria-label], [title], [placeholder]").flatMap((it) => [
      it.ariaLabel,
      it.title,
      it.placeholder,
    ]);
    // Typed moves and positions are spelt alike in every language.
    const texts = all(":is(main, dialog) :not(#move-help, textarea)").flatMap((it) =>
      [...it.childNodes].map((n) => n.data),
    );
    return [document.title, ...texts, ...names].join(" ");
  },
};

"""What must hold on every screen: WCAG 2.2 AA, text at twice its size, and no English in Russian."""

import re
from itertools import product

import pytest

from tests.support.sampling import sampled
from tests.web.screens import PARTS, Walk

WCAG_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
VIOLATIONS = """async (values) => {
  await Promise.all(document.getAnimations().map((it) => it.effect.getTiming().iterations === 1 && it.finish()));
  const { violations } = await axe.run({ runOnly: { type: "tag", values }, resultTypes: ["violations"] });
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
}"""
# Text that is off the side of the screen, or cut off by something that cannot be scrolled.
LOST_TEXT = """() => {
  const root = [...document.querySelectorAll("dialog")].at(-1) ?? document.querySelector("main");
  const [texts, lost] = [document.createTreeWalker(root, NodeFilter.SHOW_TEXT), []];
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    const parent = text.parentElement;
    if (!text.data.trim() || !parent.checkVisibility() || parent.closest("svg, select, textarea")) continue;
    const range = new Range();
    range.selectNode(text);
    const box = range.getBoundingClientRect();
    let [isFreeX, isFreeY, isCut] = [false, false, false];
    for (let frame = parent; frame !== document.body; frame = frame.parentElement) {
      const [style, edge] = [getComputedStyle(frame), frame.getBoundingClientRect()];
      if (style.clipPath !== "none") isFreeX = isFreeY = true;
      isFreeX ||= style.textOverflow === "ellipsis" || frame.matches(".sheet");
      isFreeY ||= style.overflowY === "auto";
      const isFrame = style.overflowX !== "visible" || frame.matches("button, .button, .card");
      isCut ||= isFrame && !isFreeX && (box.left < edge.left - 2 || box.right > edge.right + 2);
      const slack = parseFloat(style.fontSize) / 3;
      isCut ||= isFrame && !isFreeY && (box.top < edge.top - slack || box.bottom > edge.bottom + slack);
    }
    if (isCut || (!isFreeX && box.right > document.documentElement.clientWidth + 1)) lost.push(text.data.trim());
  }
  return lost;
}"""
ALL_WORDS = """() => [
  document.title,
  ...[...document.querySelectorAll("main, dialog")].map((it) => it.textContent),
  ...[...document.querySelectorAll("[aria-label], [title], [placeholder]")].flatMap((it) =>
    [it.ariaLabel, it.title, it.placeholder]),
].join(" ")"""
NOT_ENGLISH = re.compile(
    r"Gamechest|English|Stockfish|Enter|Shift|Esc|Tab|http\S+|gamechest[ a-z-]+|localhost"
)


@pytest.fixture(scope="session")
def axe(request):
    source = request.config.rootpath / "node_modules/axe-core/axe.min.js"
    if not source.exists():
        pytest.skip("axe is not installed: run npm ci")
    return source.read_text("utf-8")


@pytest.mark.parametrize(
    ("part", "scheme"), sampled(list(product(PARTS, ["light", "dark"])), ("table", "dark"))
)
def test_axe_finds_no_violation(part, scheme, axe, new_device):
    device = new_device("phone" if scheme == "light" else "desktop", color_scheme=scheme)
    found = {}
    for screen in Walk(device).of(part):
        if not device.page.evaluate("'axe' in window"):
            device.page.evaluate(axe)
        found[screen] = device.page.evaluate(VIOLATIONS, WCAG_AA)
    assert {screen: faults for screen, faults in found.items() if faults} == {}


@pytest.mark.parametrize(
    ("part", "screen_size"),
    sampled(list(product(PARTS, ["phone", "desktop"])), ("shelf", "phone")),
)
def test_russian_at_twice_the_size_is_whole_and_has_no_english(part, screen_size, new_device):
    device, faults = new_device(screen_size, locale="ru-RU"), {}
    device.enlarge_text(2)
    for screen in Walk(device, "ru").of(part):
        said = NOT_ENGLISH.sub("", device.page.evaluate(ALL_WORDS))
        faults[screen] = [*device.page.evaluate(LOST_TEXT), *re.findall(r"[A-Za-z][a-z]{2,}", said)]
        if board := device.page.query_selector(".board"):
            box = board.bounding_box()
            faults[screen] += ["a cramped board"] if min(box["width"], box["height"]) < 280 else []
    assert {screen: found for screen, found in faults.items() if found} == {}

"""A layer that is patched on every frame must be what drawing it afresh would give."""

PATCH_AT_RANDOM = """async () => {
  const { svg } = await import("/_static/_web/kit/dom.js");
  const { patch, patchInPlace } = await import("/_static/_web/kit/patch.js");
  const layer = () => document.createElementNS("http://www.w3.org/2000/svg", "g");
  let seed = 1;
  const pick = (items) => items[(seed = (seed * 48271) % 2147483647) % items.length];
  const text = () => pick(["Ann", 'x="1"', "<b>&", ""]);
  const part = () => pick([
    () => svg`<g class="${text()}"><circle r="${pick([1, 2, 3])}" cx="${pick([4, 5])}"/></g>`,
    () => svg`<text x="${pick([1, 2])}">${text()}</text><path d="M${pick([1, 2])} 0"/>`,
    () => svg``,
  ])();
  const [kept, differences] = [layer(), []];
  for (let frame = 0; frame < 2000; frame += 1) {
    const [parts, fresh] = [Array.from({ length: pick([0, 3, 4, 5]) }, part), layer()];
    patchInPlace(kept, parts);
    patch(fresh, parts);
    if (kept.innerHTML !== fresh.innerHTML) differences.push([kept.innerHTML, fresh.innerHTML]);
  }
  const circles = [8, 9].map((r) => {
    patchInPlace(kept, [svg`<circle r="${r}"/>`]);
    return kept.querySelector("circle");
  });
  return { differences, isKept: circles[0] === circles[1], r: circles[1].getAttribute("r") };
}"""


def test_patching_in_place_keeps_the_elements_and_draws_the_same(new_device):
    device = new_device()
    device.visit("/")
    assert device.page.evaluate(PATCH_AT_RANDOM) == {"differences": [], "isKept": True, "r": "9"}

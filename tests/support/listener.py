"""Someone who cannot see the page. They press keys, and know only what a screen reader says."""

import re
from random import Random

_READER = """
window.spoken = [];
const textOf = (it) =>
  it.data ?? (it.ariaHidden ? "" : [...it.childNodes].map(textOf).join(""));
const nameOf = (it) => (it.ariaLabel ?? textOf(it.labels?.[0] ?? it)).replace(/\\s+/g, " ").trim();
window.focusedName = (it = document.activeElement) => (it === document.body ? "" : nameOf(it));
new MutationObserver((changes) => {
  for (const { target, addedNodes } of changes) {
    if (!target.closest?.("[aria-live], [role=alert]")) continue;
    for (const node of addedNodes) spoken.push(node.textContent.replace(/\\s+/g, " ").trim());
  }
}).observe(document, { childList: true, subtree: true });
let isWalking = false;
addEventListener("keydown", ({ key }) => { isWalking = /^(n|Tab)$/i.test(key); }, true);
addEventListener("keyup", () => { isWalking = false; }, true);
addEventListener("focusin", ({ target, relatedTarget }) => {
  const dialog = target.closest("dialog");
  if (dialog && !dialog.contains(relatedTarget)) spoken.push(`Dialog: ${dialog.ariaLabel}`);
  if (!isWalking && target.matches("button")) spoken.push(`Button: ${nameOf(target)}`);
});
"""
_MOST_STOPS = 200


class Listener:
    def __init__(self, device, seed=0):
        self._page = device.page
        self._page.add_init_script(_READER)
        self.rng = Random(seed)
        self.transcript = []
        """All that was said, with each choice that was made after `> `."""
        self.memory = {}
        """For a game's `by_ear` to keep what it likes in."""
        self._unheeded = []

    def press(self, *keys):
        for key in keys:
            self._page.keyboard.press(key)

    @property
    def focus(self):
        """The accessible name of whatever has the focus."""
        return self._page.evaluate("focusedName()")

    def hear(self, pattern):
        """Waits for words that match, passing over what is said before them."""
        while True:
            while self._unheeded:
                if re.search(pattern, line := self._unheeded.pop(0)):
                    return line
            self._page.wait_for_function("() => window.spoken?.length", timeout=60_000, polling=20)
            self._unheeded = self._page.evaluate("spoken.splice(0)")
            self.transcript += self._unheeded

    def ask(self, key):
        """The answer to a key such as B. It must be this player's turn, when all else is quiet."""
        self.transcript += self._page.evaluate("spoken.splice(0)")
        self._unheeded = []
        self.press(key)
        return self.hear("")

    def go_to(self, pattern, key="Tab"):
        for _ in range(_MOST_STOPS):
            if re.search(pattern, self.focus):
                return
            self.press(key)
        raise AssertionError(f"{key} never reaches {pattern}")

    def choices(self):
        """The names of all that can be chosen now."""
        names = []
        self.press("n")
        while (name := self.focus) not in names:
            names.append(name)
            self.press("n")
        return names

    def choose(self, name=None):
        """By its whole name, or else at random."""
        self.press(*"n" * (1 if name else self.rng.randint(1, 5)))
        if name:
            self.go_to(f"^{re.escape(name)}$", "n")
        self.transcript.append(f"> {self.focus}")
        self.press("Enter")

    def type_move(self, move):
        self.transcript.append(f"> {move}")
        self.press("m")
        self._page.keyboard.insert_text(move)
        # Escape leaves the box too, but would close the end screen if this move has brought it up.
        self.press("Enter", "Shift+Tab")

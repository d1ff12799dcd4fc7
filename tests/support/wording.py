"""Lets a test name a game's sentence by its key, so that rewording it breaks no test."""

import re

from gamechest._core import i18n
from gamechest._core.game import find_game
from gamechest._server.routes.assets import WEB


def page_words(language):
    return i18n.read(WEB, language) | i18n.read(WEB / "club", language)


def wording(game):
    """Gives a function from a key to its English sentence, as a pattern. Facts are optional."""
    catalogue = i18n.read(find_game(game).folder, "en")

    def pattern(key, /, **facts):
        entry = catalogue[key]
        forms = [entry] if isinstance(entry, str) else entry.values()

        def fill(found):
            name, text = found.groups()
            if text:
                return re.escape(text)
            return re.escape(str(facts[name])) if name in facts else ".+"

        return re.compile("|".join(re.sub(r"\{(\w+)\}|([^{]+)", fill, form) for form in forms))

    return pattern

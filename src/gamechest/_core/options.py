"""House rules: one frozen model a game, which validates input and describes the set-up form."""

import json
from collections.abc import Mapping
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from gamechest._core import i18n
from gamechest._core.errors import GamechestError, quoted
from gamechest._core.validation import is_integer


class Options(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", strict=True, defer_build=True)


AnyOptions = TypeVar("AnyOptions", bound=Options)


def read_options(model: type[AnyOptions], given: object, title: str) -> AnyOptions:
    """Fill in the defaults, or say which option is wrong and what it may be."""
    if given is None:
        return model()
    if not isinstance(given, Mapping):
        raise GamechestError("bad_option", i18n.message("set_up.options", given=quoted(given)))
    for name, value in given.items():
        if name not in model.model_fields:
            known = ", ".join(model.model_fields)
            message = i18n.message("set_up.option", title=title, given=quoted(name), known=known)
            raise GamechestError("unknown_option", message)
        # Python holds 4.0 equal to 4 and False equal to 0, and so does pydantic's Literal.
        default = model.model_fields[name].default
        if isinstance(value, float) or isinstance(value, bool) != isinstance(default, bool):
            raise _bad_value(model, name, value, title)
    try:
        return model(**{name: int(v) if is_integer(v) else v for name, v in given.items()})
    except ValidationError as error:
        name = str(error.errors()[0]["loc"][0])
        raise _bad_value(model, name, given[name], title) from None


def spelled(value: object) -> str:
    """An option's value as the command line takes it."""
    return json.dumps(value).strip('"')


def _bad_value(model: type[Options], name: str, value: object, title: str) -> GamechestError:
    allowed = _allowed(model.model_json_schema()["properties"][name])
    facts = {"title": title, "option": name, "allowed": allowed, "given": quoted(value)}
    return GamechestError("bad_option", i18n.message("set_up.value", **facts))


def _allowed(schema: dict[str, Any]) -> str:
    listed, numbers = allowed_values(schema)
    values = ", ".join(json.dumps(value) for value in listed)
    if most := schema.get("anyOf", [{}])[0].get("maxLength"):
        return i18n.message("set_up.text", most=most, example=json.dumps(listed[1]))
    if numbers:
        key = "set_up.number_or" if listed else "set_up.number"
        return i18n.message(key, least=numbers[0], most=numbers[-1], values=values)
    return i18n.message("set_up.one_of" if "enum" in schema else "set_up.switch", values=values)


def allowed_values(schema: dict[str, Any]) -> tuple[list[Any], range]:
    """What an option's schema allows: some listed values, and some whole numbers.

    Text is stood for by its examples.
    """
    bounded, *others = schema.get("anyOf", [schema])
    if "examples" in bounded:
        return [None, *bounded["examples"]], range(0)
    if "minimum" in bounded:
        return [None] * len(others), range(bounded["minimum"], bounded["maximum"] + 1)
    return schema.get("enum", [True, False]), range(0)

"""The site has this as `orjson`, which has no wheel for the browser."""

from pydantic_core import from_json, to_json

OPT_NON_STR_KEYS = 0
loads = from_json


def dumps(value: object, option: int = 0) -> bytes:
    return to_json(value, inf_nan_mode="null")

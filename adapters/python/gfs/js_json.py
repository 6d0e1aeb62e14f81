"""JavaScript's JSON, with sorted keys."""

import json

import strict_json
from values import LONE_SURROGATE, Json

MAX_DEPTH = 1_000


def read(text: str) -> Json:
    return strict_json.read(text, MAX_DEPTH, integer=float)


def write(value: Json) -> str:
    match value:
        case str():
            return _string(value)
        case None | bool():
            return json.dumps(value)
        case int() | float():
            return _number(float(value))
        case dict():
            keys = sorted(value, key=utf16)
            return "{" + ",".join([f"{_string(key)}:{write(value[key])}" for key in keys]) + "}"
        case _:
            return "[" + ",".join([write(item) for item in value]) + "]"


def utf16(text: str) -> bytes:
    """Return the code units of text, in the byte order that sorts as they do."""
    return text.encode("utf-16-be", "surrogatepass")


def _string(text: str) -> str:
    quoted = json.dumps(text, ensure_ascii=False)
    return LONE_SURROGATE.sub(lambda lone: f"\\u{ord(lone[0]):04x}", quoted)


def _number(number: float) -> str:
    digits, exponent = strict_json.shortest_digits(number)
    if -7 < exponent < 21:
        (whole, fraction), suffix = strict_json.plain_parts(digits, exponent), ""
    else:
        whole, fraction, suffix = digits[0], digits[1:], f"e{exponent:+}"
    return ("-" if number < 0 else "") + whole + ("." if fraction else "") + fraction + suffix

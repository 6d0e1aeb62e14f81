"""PHP's JSON, which is what gets hashed."""

import re
from json.encoder import encode_basestring
from math import copysign

import strict_json
from errors import InvalidJsonError
from values import Json, fits_int64

MAX_DEPTH = 63

# A high half with no low one after it, or a low half with no high one before it.
_LONE_SURROGATE_ESCAPE = re.compile(
    r"\\ud(?:[89ab]..(?!\\ud[c-f])|(?<!\\ud[89ab]..\\ud)[c-f])", re.IGNORECASE
)


def read(document: bytes) -> Json:
    try:
        text = document.decode()
    except UnicodeDecodeError as error:
        raise InvalidJsonError("the text is not UTF-8") from error
    if _LONE_SURROGATE_ESCAPE.search(strict_json.mask_escaped_backslashes(text)):
        raise InvalidJsonError("a surrogate escape is unpaired")
    return strict_json.read(text, MAX_DEPTH, integer=_integer, members=_array)


def _integer(digits: str) -> float:
    return int(digits) if len(digits) <= 20 and fits_int64(int(digits)) else float(digits)


def _array(members: dict[str, Json]) -> Json:
    """PHP has one type for both, so an object with the keys 0, 1, … is a list."""
    is_list = all(key == str(index) for index, key in enumerate(members))
    return list(members.values()) if is_list else members


def write(value: Json) -> str:
    return _write(value).replace("\u2028", "\\u2028").replace("\u2029", "\\u2029")


def _write(value: Json) -> str:
    match value:
        case None:
            return "null"
        case False:
            return "false"
        case True:
            return "true"
        case str():
            return encode_basestring(value)
        case int():
            return str(value)
        case float():
            return _double(value)
        case dict():
            members = [f"{encode_basestring(key)}:{_write(item)}" for key, item in value.items()]
            return "{" + ",".join(members) + "}" if members else "[]"
        case _:
            return "[" + ",".join([_write(item) for item in value]) + "]"


def _double(number: float) -> str:
    sign = "-" if copysign(1, number) < 0 else ""
    digits, exponent = strict_json.shortest_digits(number)
    if -4 <= exponent <= 16:
        whole, fraction = strict_json.plain_parts(digits, exponent)
        return f"{sign}{whole}.{fraction or 0}"
    return f"{sign}{digits[0]}.{digits[1:] or 0}e{exponent:+}"

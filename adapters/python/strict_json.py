"""What PHP's and JavaScript's JSON have in common: RFC 8259, and shortest digits."""

import json
import re
from collections.abc import Callable
from decimal import Decimal
from itertools import accumulate
from math import isfinite
from typing import NoReturn

from errors import InvalidJsonError
from values import Json

MAX_CHARACTERS = 64 << 20

# The closing quote is optional, so that an unclosed string is not scanned again and again.
_NOT_A_BRACKET = re.compile(r'"[^"]*"?|[^"\[\]{}]+')
_DEPTH_CHANGE = {"[": 1, "{": 1, "]": -1, "}": -1}


def read(
    text: str,
    max_depth: int,
    integer: Callable[[str], Json],
    members: Callable[[dict[str, Json]], Json] | None = None,
) -> Json:
    """Read text, making whole numbers with `integer` and objects with `members`."""
    if len(text) > MAX_CHARACTERS:
        raise InvalidJsonError(f"the text is over {MAX_CHARACTERS} characters")
    # Measured on the text, because a repeated key can hide a deep value from the tree.
    if _depth(text) > max_depth:
        raise InvalidJsonError(f"more than {max_depth} containers nest")
    try:
        value: Json = json.loads(
            text, parse_int=integer, parse_constant=_refuse_constant, object_hook=members
        )
    except json.JSONDecodeError as error:
        raise InvalidJsonError(str(error)) from error
    return value


def mask_escaped_backslashes(text: str) -> str:
    """Return text in which every backslash starts an escape.

    A pattern then needs no repeated group to step over escapes. A greedy one takes memory for
    each turn, and a possessive or atomic one matches wrongly on Python 3.11.2.
    """
    return text.replace("\\\\", "__")


def _depth(text: str) -> int:
    brackets = _NOT_A_BRACKET.sub("", mask_escaped_backslashes(text).replace('\\"', ""))
    return max(accumulate(map(_DEPTH_CHANGE.__getitem__, brackets)), default=0)


def _refuse_constant(name: str) -> NoReturn:
    raise InvalidJsonError(f"{name} is not JSON")


def shortest_digits(number: float) -> tuple[str, int]:
    """Return the digits of abs(number) and the exponent of the first: 120.0 is ("12", 2)."""
    if not isfinite(number):
        raise InvalidJsonError("a number is beyond a double")
    decimal = Decimal(repr(number)).normalize()
    return "".join(map(str, decimal.as_tuple().digits)), decimal.adjusted()


def plain_parts(digits: str, exponent: int) -> tuple[str, str]:
    """Return what stands before and after the point when no exponent is written."""
    if exponent < 0:
        return "0", "0" * (-exponent - 1) + digits
    return digits[: exponent + 1].ljust(exponent + 1, "0"), digits[exponent + 1 :]

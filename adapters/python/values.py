"""The types and forms of value that every profile uses."""

import re
from collections.abc import Mapping, Sequence
from typing import TypeAlias, TypeGuard

Json: TypeAlias = "bool | int | float | str | Sequence[Json] | Mapping[str, Json] | None"
JsonObject: TypeAlias = Mapping[str, Json]

INT64_MIN = -(2**63)
INT64_MAX = 2**63 - 1

# Reading JSON joins each pair of surrogates, so any that is left stands alone.
LONE_SURROGATE = re.compile("[\ud800-\udfff]")


def fits_int64(number: int) -> bool:
    return INT64_MIN <= number <= INT64_MAX


def is_hex(value: Json, digits: int) -> TypeGuard[str]:
    """Tell whether value is exactly that many lower-case hex digits."""
    return (
        isinstance(value, str) and len(value) == digits and bool(re.fullmatch("[0-9a-f]*", value))
    )

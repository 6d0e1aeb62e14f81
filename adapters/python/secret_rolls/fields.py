"""The rules for the fields of openings and entries, and the hash that covers them."""

import calendar
import hashlib
import re
from collections.abc import Callable, Iterable, Mapping
from typing import TypeGuard

from errors import RefusalError
from secret_rolls import php_json
from values import Json, JsonObject, is_hex

LABEL = "tilttek-secret-rolls/1"

Rules = Mapping[str, Callable[[Json], bool]]


def labelled_hash(values: Iterable[Json]) -> str:
    return hashlib.sha256(php_json.write([LABEL, *values]).encode()).hexdigest()


def roll_id(scene: str, position: int) -> str:
    return labelled_hash([scene, position])[:32]


def require(fields: JsonObject, rules: Rules, refusal: type[RefusalError]) -> None:
    """Refuse the first field that breaks its rule. A missing one counts as null."""
    for key, holds in rules.items():
        if not holds(fields.get(key)):
            raise refusal(f"{key} breaks its rule")


def is_null(value: Json) -> bool:
    return value is None


def is_scene(value: Json) -> TypeGuard[str]:
    return isinstance(value, str) and bool(re.fullmatch("[A-Za-z0-9._:-]{1,128}", value))


def is_position(value: Json) -> bool:
    return type(value) is int and value >= 1


def is_roll(value: Json) -> bool:
    return is_hex(value, 32)


def is_hash(value: Json) -> bool:
    return is_hex(value, 64)


def is_text(value: Json, max_bytes: int) -> TypeGuard[str]:
    return isinstance(value, str) and 1 <= len(value.encode()) <= max_bytes


def is_roller(value: Json) -> bool:
    return _is_note(value, 320)


def is_context(value: Json) -> bool:
    return _is_note(value, 1024)


def _is_note(value: Json, max_bytes: int) -> bool:
    return value is None or (
        is_text(value, max_bytes) and not re.search("[\x00-\x1f\x7f-\x9f]", value)
    )


def is_instant(value: Json) -> bool:
    form = r"(\d{4})-(0[1-9]|1[0-2])-(\d\d)T(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d\.\d{6}Z"
    match = re.fullmatch(form, value, re.ASCII) if isinstance(value, str) else None
    if not match:
        return False
    # datetime has no year 0, but calendar does.
    year, month, day = map(int, match.groups())
    return 1 <= day <= calendar.monthrange(year, month)[1]

"""One entry of a journal: its rules and its hash."""

from dataclasses import dataclass
from typing import Self

from errors import InvalidEntryError, InvalidOpeningError
from secret_rolls import fields
from secret_rolls.fields import is_hash, is_null, is_roll, is_roller
from secret_rolls.openings import Opening
from values import Json, JsonObject

GENESIS = "0" * 64
HASHED_KEYS = (
    "scene",
    "position",
    "kind",
    "roll",
    "commitment",
    "roller",
    "opening",
    "at",
    "previous",
)

_RULES_OF_KIND: dict[str, fields.Rules] = {
    "committed": {"roll": is_roll, "commitment": is_hash, "roller": is_roller, "opening": is_null},
    "revealed": {"roll": is_roll, "commitment": is_hash, "roller": is_null},
    "closed": {"roll": is_null, "commitment": is_null, "roller": is_null, "opening": is_null},
}
_RULES: fields.Rules = {
    "scene": fields.is_scene,
    "position": fields.is_position,
    "kind": lambda kind: isinstance(kind, str) and kind in _RULES_OF_KIND,
    "at": fields.is_instant,
    "previous": is_hash,
    "hash": is_hash,
}


def entry_hash(entry: JsonObject) -> str:
    return fields.labelled_hash(map(entry.get, HASHED_KEYS))


@dataclass(frozen=True)
class Entry:
    fields: JsonObject
    opening: Opening | None

    @classmethod
    def read(cls, value: Json) -> Self:
        if not isinstance(value, dict):
            raise InvalidEntryError("an entry is not an object")
        fields.require(value, _RULES, InvalidEntryError)
        fields.require(value, _RULES_OF_KIND[value["kind"]], InvalidEntryError)
        if value["kind"] != "revealed":
            return cls(value, None)
        try:
            return cls(value, Opening.read(value.get("opening")))
        except InvalidOpeningError as error:
            raise InvalidEntryError(f"opening: {error}") from error

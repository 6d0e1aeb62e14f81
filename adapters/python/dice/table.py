"""A table: the limits and named dice that an application rolls with."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from errors import CannotRollError, LimitExceededError


class Limit(NamedTuple):
    default: int
    bounds: str


LIMITS = {
    "length": Limit(256, "characters of an input"),
    "expressions": Limit(10, "instructions"),
    "sides": Limit(1_000, "sides"),
    "dice": Limit(100, "dice"),
    "explosions": Limit(100, "explosions"),
    "rerolls": Limit(100, "rerolls"),
    "repetitions": Limit(100, "repetitions"),
    "text": Limit(4_096, "characters of a sentence"),
}


class Face(NamedTuple):
    id: str
    label: str
    value: int


class NamedDie(NamedTuple):
    """The faces of a symbolic die all have the value 0."""

    faces: Sequence[Face]
    symbolic: bool


@dataclass(frozen=True)
class Table:
    """A limit that is left out keeps its default."""

    limits: Mapping[str, int] = field(default_factory=dict)
    dice: Mapping[str, NamedDie] = field(default_factory=dict)

    def enforce(self, key: str, amount: int) -> None:
        most = self.limits.get(key, LIMITS[key].default)
        if amount > most:
            raise LimitExceededError(f"more than {most} {LIMITS[key].bounds}")

    def die(self, name: str) -> NamedDie:
        if name not in self.dice:
            raise CannotRollError(f"no die is named {name}")
        return self.dice[name]


DEFAULT_TABLE = Table()

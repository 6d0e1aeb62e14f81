"""What rolling gives: dice, sets of them, and the outcome of a node."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TypeAlias

from dice.table import Face
from errors import CannotRollError
from values import Json, JsonObject

Scalar: TypeAlias = int | str
Output: TypeAlias = Scalar | list[Scalar]


@dataclass(slots=True)
class Die:
    value: int
    rolls: list[int]
    origin: str = "initial"
    face: Face | None = None
    kept: bool = True
    rerolled: bool = False
    exploded: bool = False
    success: bool | None = None
    failure: bool = False
    critical: str | None = None
    look: str | None = None

    @property
    def natural(self) -> int:
        return sum(self.rolls)

    @property
    def label(self) -> str:
        return self.face.label if self.face else str(self.value)

    def detail(self) -> Json:
        return {
            "value": self.value,
            "face": self.face.id if self.face else None,
            "origin": self.origin,
            "kept": self.kept,
            "rerolled": self.rerolled,
            "exploded": self.exploded,
            "success": self.success,
            "failure": self.failure,
            "critical": self.critical,
            "look": self.look,
            "rolls": self.rolls,
        }


@dataclass
class DiceSet:
    """Dice, and the faces that are critical by default."""

    dice: list[Die]
    lowest: int
    highest: int
    numeric: bool = True

    def counting(self) -> list[Die]:
        return [die for die in self.dice if die.kept]


@dataclass
class Outcome:
    output: Output
    detail: JsonObject
    sets: list[DiceSet] = field(default_factory=list)
    # What `$n[k]` picks from, where that is neither the output nor the dice values.
    items: Sequence[Scalar] | None = None
    # A set has a value even when its output is a list of labels.
    set_value: int | None = None

    def number(self) -> int:
        if self.set_value is not None:
            return self.set_value
        if not isinstance(self.output, int):
            raise CannotRollError("a text or a list is used as a number")
        return self.output

    def flat(self) -> list[Scalar]:
        return self.output if isinstance(self.output, list) else [self.output]

    @cached_property
    def dice_values(self) -> list[int]:
        return [die.value for dice_set in self.sets for die in dice_set.counting()]

    def indexed(self) -> Sequence[Scalar]:
        if self.items is not None:
            return self.items
        return self.output if isinstance(self.output, list) else self.dice_values


def sets_of(outcomes: list[Outcome]) -> list[DiceSet]:
    return [dice_set for outcome in outcomes for dice_set in outcome.sets]


def details_of(outcomes: list[Outcome]) -> list[JsonObject]:
    return [outcome.detail for outcome in outcomes]

"""The profile `tables`: secret-rolls with a table's own dice and limits."""

from dice.table import LIMITS, Face, NamedDie, Table
from errors import InvalidArgumentError
from request import Input, as_input
from secret_rolls.operations import check_journal, roll_dice
from values import JsonObject

# What the protocol puts in scope. The longest input decides how deep the port recurses.
MAX_LIMIT = 10_000
MAX_SIDES = 2**53 - 1


def _table(given: Input) -> Table:
    table = given.object("table")
    limits = table.object("limits")
    dice = [as_input(die, "a die") for die in table.items("dice")]
    return Table(
        {key: _limit(limits, key) for key in limits.fields},
        {die.text("name"): _die(die) for die in dice},
    )


def _limit(limits: Input, key: str) -> int:
    if key not in LIMITS:
        raise InvalidArgumentError(f"no limit is named {key!a}")
    value, most = limits.integer(key), MAX_SIDES if key == "sides" else MAX_LIMIT
    if not 1 <= value <= most:
        raise InvalidArgumentError(f"the limit {key} is not 1 to {most}")
    return value


def _die(die: Input) -> NamedDie:
    faces = [as_input(face, "a face") for face in die.items("faces")]
    if len(faces) < 2:
        raise InvalidArgumentError("a die has fewer than two faces")
    symbolic = all(face.fields.get("value") is None for face in faces)
    return NamedDie([_face(face, symbolic) for face in faces], symbolic)


def _face(face: Input, symbolic: bool) -> Face:
    return Face(face.text("id"), face.text("label"), 0 if symbolic else face.int_string("value"))


def _roll(given: Input) -> JsonObject:
    return roll_dice(given, _table(given))


def _check(given: Input) -> JsonObject:
    return check_journal(given, _table(given))


OPERATIONS = {"table.roll": _roll, "table.check": _check}

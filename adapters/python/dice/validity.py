"""What is invalid though it fits the grammar."""

from collections.abc import Iterator

from dice.conditions import matches_every
from dice.tokens import require
from dice.tree import (
    Dice,
    Faces,
    Group,
    ItemList,
    Modifiers,
    Named,
    Pool,
    Repeat,
    Sentence,
    Set,
    Values,
    used_as_numbers,
)
from errors import InvalidExpressionError


def check_placement(pool: Pool) -> None:
    """Refuse a sentence, a list or a repeat where a number is needed."""
    for node in used_as_numbers(pool):
        is_text = isinstance(node, Sentence | ItemList | Repeat)
        require(not is_text, "a sentence, a list or a repeat is used as a number")


def check_set(node: Set) -> None:
    for fault in _faults(node):
        raise InvalidExpressionError(fault)


def _faults(node: Set) -> Iterator[str]:
    mods = node.modifiers
    yield from _clashes(mods)
    if not isinstance(node, Dice) and (
        mods.reroll or mods.unique or mods.explode or mods.explode_on_same
    ):
        yield "only dice can be rolled again"
    match node:
        case Values(members) | Group(members):
            yield from _selection_faults(mods, len(members))
        case Dice(plain_count=0):
            yield "the count is 0"
        case Dice(sides=Faces(size=0)):
            yield "a die has no sides"
        case Dice(sides=Named()) if mods != Modifiers():
            yield "a named die has a modifier"
        case Dice(sides=Faces() as faces, plain_count=int(count)):
            yield from set_check_faults(mods, count, faces)


def _clashes(mods: Modifiers) -> Iterator[str]:
    if mods.failures and not (mods.successes and mods.successes.is_per_die):
        yield "failures need successes that are judged per die"
    if sum(map(bool, (mods.successes, mods.occurrences, mods.group_sum))) > 1:
        yield "successes, occurrences and groups exclude each other"
    if mods.floor is not None and mods.ceiling is not None and mods.floor > mods.ceiling:
        yield "the floor is above the ceiling"


def set_check_faults(mods: Modifiers, count: int, faces: Faces) -> Iterator[str]:
    """Run the set check, which computed dice take only once they are rolled."""
    yield from _selection_faults(mods, count)
    if mods.explode and not mods.explode.limit:
        on = mods.explode.on
        if matches_every(on, faces.low, faces.high) if on else faces.size == 1:
            yield "every face explodes"
    reroll = mods.reroll
    if reroll and not reroll.once and matches_every(reroll.on, faces.low, faces.high):
        yield "every face is rerolled"
    if mods.unique == "u" and count > faces.size:
        yield "there are more unique dice than faces"
    if mods.explode_on_same and count < 2:
        yield "t needs two dice"


def _selection_faults(mods: Modifiers, count: int) -> Iterator[str]:
    if mods.selection and mods.selection.size > (count if mods.selection.keeps else count - 1):
        yield "there are too few dice to keep or drop that many"

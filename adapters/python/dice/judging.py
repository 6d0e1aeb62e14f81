"""Judging a set: from its dice as they fell to its value."""

from collections import Counter
from collections.abc import Sequence
from itertools import islice
from operator import attrgetter
from typing import NamedTuple

from dice import arithmetic, grouping
from dice.conditions import Compare, Condition
from dice.outcomes import DiceSet, Die
from dice.tree import Critical, Modifiers, Occurrences, Selection


class Score(NamedTuple):
    value: int
    groups: Sequence[list[int]] = ()
    notices: Sequence[str] = ()


def judge(dice_set: DiceSet, mods: Modifiers) -> Score:
    """Mark and order the dice in place, and return the score."""
    standing = dice_set.counting()
    for die in standing:
        _adjust(die, mods)
    if mods.filter:
        _filter(standing, mods.filter)
    if mods.selection:
        _select(dice_set.counting(), mods.selection)
    score = _score(dice_set.counting(), mods)
    for die in standing:
        if _is_critical(die, mods.critical_success, dice_set.highest):
            die.critical = "critical-success"
        elif _is_critical(die, mods.critical_failure, dice_set.lowest):
            die.critical = "critical-failure"
    unlabelled = iter(dice_set.dice)
    for count, text in mods.labels:
        for die in islice(unlabelled, count):
            die.look = text
    if mods.sort:
        dice_set.dice.sort(key=attrgetter("value"), reverse=mods.sort == "sd")
    return score


def holds_together(condition: Condition, values: list[int]) -> bool:
    """Judge a condition with `all:`, `any:` or `total:`."""
    if condition.scope == "total":
        return condition.test.matches(arithmetic.total(values))
    matches = map(condition.test.matches, values)
    return all(matches) if condition.scope == "all" else any(matches)


def _holds(condition: Condition, die: Die) -> bool:
    return condition.test.matches(die.natural if condition.scope == "die" else die.value)


def _adjust(die: Die, mods: Modifiers) -> None:
    if mods.floor is not None:
        die.value = max(die.value, mods.floor)
    if mods.ceiling is not None:
        die.value = min(die.value, mods.ceiling)
    for condition, value in mods.transforms:
        if _holds(condition, die):
            die.value = value
            break


def _filter(dice: list[Die], condition: Condition) -> None:
    if condition.is_per_die:
        for die in dice:
            die.kept = _holds(condition, die)
    elif not holds_together(condition, [die.value for die in dice]):
        for die in dice:
            die.kept = False


def _select(dice: list[Die], selection: Selection) -> None:
    ordered = sorted(dice, key=attrgetter("value"), reverse=selection.highest)
    for die in ordered[selection.size :] if selection.keeps else ordered[: selection.size]:
        die.kept = False


def _score(dice: list[Die], mods: Modifiers) -> Score:
    values = [die.value for die in dice]
    if mods.successes and mods.successes.is_per_die:
        return Score(_successes(dice, mods.successes, mods.failures))
    if mods.successes:
        return Score(int(holds_together(mods.successes, values)))
    if mods.occurrences:
        return _occurrences(values, mods.occurrences)
    if mods.group_sum:
        return _groups(tuple(sorted(values, reverse=True)), mods.group_sum)
    return Score(arithmetic.total(values))


def _successes(dice: list[Die], successes: Condition, failures: Compare | None) -> int:
    for die in dice:
        die.success = _holds(successes, die)
        die.failure = not die.success and failures is not None and failures.matches(die.value)
    return sum(bool(die.success) - die.failure for die in dice)


def _occurrences(values: list[int], wanted: Occurrences) -> Score:
    runs = sorted(((width, value) for value, width in Counter(values).items()), reverse=True)
    groups = [
        [value] * width
        for width, value in runs
        if width >= wanted.width and (not wanted.height or wanted.height.matches(value))
    ]
    return Score(len(groups), groups)


def _groups(values: tuple[int, ...], target: int) -> Score:
    if len(values) <= grouping.MAX_SEARCHED:
        groups = grouping.best_groups(values, target)
        return Score(len(groups), groups)
    groups = grouping.greedy_groups(values, target)
    return Score(len(groups), groups, ["greedy-groups"])


def _is_critical(die: Die, critical: Critical | None, default_face: int) -> bool:
    if not critical:
        return False
    return critical.on.matches(die.natural) if critical.on else die.natural == default_face

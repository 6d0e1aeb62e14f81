"""Drawing the items of a list, and the outcome of anything that gives a list."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate

from dice import tree
from dice.outcomes import Outcome, Scalar, details_of, sets_of
from dice.state import RollState
from errors import CannotRollError
from values import JsonObject


def draw_items(state: RollState, node: tree.ItemList, count: Outcome) -> Outcome:
    times = count.number()
    if times < 1 or (node.unique and times > len(node.items)):
        raise CannotRollError(f"cannot draw {times} of {len(node.items)} items")
    state.count("dice", times)
    chances = [item.chances for item in node.items]
    draws, rolls = [], []
    ends = list(accumulate(chances))
    for _ in range(times):
        drawn = state.draw(1, ends[-1])
        index = bisect_left(ends, drawn)
        span = node.items[index].span
        draws.append(index)
        rolls.append(span[1] - (ends[index] - drawn) if span else drawn)
        if node.unique:
            chances[index] = 0
            ends = list(accumulate(chances))
    texts: list[Scalar] = [node.items[index].text for index in draws]
    return _outcome(texts, count, [], node.joined, draws, rolls)


def flattened(state: RollState, parts: list[Outcome], count: Outcome | None = None) -> Outcome:
    """Return the outcome of a repeat, or of a switch, which has no count."""
    items = [item for part in parts for item in part.flat()]
    state.reserve_output(items)
    return _outcome(items, count, parts)


def _outcome(
    items: list[Scalar],
    count: Outcome | None,
    parts: list[Outcome],
    joined: bool = False,
    draws: Sequence[int] = (),
    rolls: Sequence[int] = (),
) -> Outcome:
    detail: JsonObject = {
        "type": "list",
        "items": items,
        "joined": joined,
        "draws": draws,
        "rolls": rolls,
        "count": count.detail if count and count.detail["type"] != "constant" else None,
        "parts": details_of(parts),
    }
    output = "".join(map(str, items)) if joined else items
    return Outcome(output, detail, sets_of([count, *parts] if count else parts), items)

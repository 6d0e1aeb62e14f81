"""The limits of the language, and those of them that are checked before rolling."""

from dice.tree import (
    Dice,
    Faces,
    ItemList,
    Node,
    Number,
    Pool,
    Repeat,
    Values,
    children,
    descendants,
)
from errors import LimitExceededError

LIMITS = {
    "characters of an input": 256,
    "instructions": 10,
    "sides": 1_000,
    "dice": 100,
    "explosions": 100,
    "rerolls": 100,
    "repetitions": 100,
    "characters of a sentence": 4_096,
}


def enforce(what: str, amount: int) -> None:
    if amount > LIMITS[what]:
        raise LimitExceededError(f"more than {LIMITS[what]} {what}")


def check_pool(pool: Pool) -> None:
    enforce("instructions", len(pool))
    for node in descendants(pool):
        if isinstance(node, Dice) and isinstance(node.sides, Faces):
            enforce("sides", node.sides.size)
    enforce("dice", sum(map(_dice, pool)))
    enforce("repetitions", sum(map(_repetitions, pool)))


def _dice(node: Node) -> int:
    match node:
        case Repeat(body, Number(times)):
            return times * _dice(body)
        case Values(values):
            return len(values)
        case ItemList(Number(count)):
            return count
        case Dice(plain_count=int(count)):
            return count + sum(map(_dice, children(node)))
        case _:
            return sum(map(_dice, children(node)))


def _repetitions(node: Node) -> int:
    match node:
        case Repeat(body, Number(times)):
            return times + times * _repetitions(body)
        case Dice() | ItemList():
            return 0
        case _:
            return sum(map(_repetitions, children(node)))

"""The limits that are checked before rolling."""

from dice.table import Table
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


def check_pool(pool: Pool, table: Table) -> None:
    table.enforce("expressions", len(pool))
    for node in descendants(pool):
        if isinstance(node, Dice) and isinstance(node.sides, Faces) and not node.sides.is_fudge:
            table.enforce("sides", node.sides.size)
    table.enforce("dice", sum(map(_dice, pool)))
    table.enforce("repetitions", sum(map(_repetitions, pool)))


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

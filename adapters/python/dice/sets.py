"""Rolling every kind of set."""

from collections.abc import Callable
from dataclasses import dataclass, field

from dice import limits, tree
from dice.canonical import written
from dice.judging import judge
from dice.outcomes import DiceSet, Die, Outcome, sets_of
from dice.table import Table
from dice.throwing import Throw
from dice.validity import set_check_faults
from errors import CannotRollError
from values import JsonObject


@dataclass
class SetRoller:
    """Rolls one set, with `roll_node` for the expressions inside it."""

    table: Table
    roll_node: Callable[[tree.Node], Outcome]
    _parts: dict[str, Outcome] = field(default_factory=dict)

    def roll(self, node: tree.Set) -> Outcome:
        if isinstance(node, tree.Dice):
            count, faces = self._count_and_faces(node)
            dice_set = self._thrown(count, faces, node.modifiers)
            node = tree.Dice(tree.Number(count), faces, node.modifiers)
        else:
            dice_set = self._gathered(node)
        score = judge(dice_set, node.modifiers)
        if not isinstance(node, tree.Previous):
            self.table.previous_set = dice_set
        detail: JsonObject = {
            "type": "dice",
            "notation": written(node),
            "value": score.value,
            "numeric": True,
            "dice": [die.detail() for die in dice_set.dice],
            "groups": score.groups,
            "parts": {name: part.detail for name, part in self._parts.items()},
            "notices": score.notices,
        }
        return Outcome(score.value, detail, [*sets_of(list(self._parts.values())), dice_set])

    def _part(self, name: str, node: tree.Node) -> Outcome:
        self._parts[name] = self.roll_node(node)
        return self._parts[name]

    def _count_and_faces(self, node: tree.Dice) -> tuple[int, tree.Faces]:
        faces = node.sides
        assert not isinstance(faces, tree.Named), "named dice are refused before rolling"
        if node.plain_count and isinstance(faces, tree.Faces):
            return node.plain_count, faces
        rolled_count = self._part("count", node.count)
        if not isinstance(faces, tree.Faces):
            sides = self._part("sides", faces).number()
            limits.enforce("sides", sides)
            faces = tree.Faces(str(sides), 1, sides)
        count = rolled_count.number()
        if count < 1 or faces.size < 1:
            raise CannotRollError("the count or the sides are below 1")
        for fault in set_check_faults(node.modifiers, count, faces):
            raise CannotRollError(fault)
        return count, faces

    def _thrown(self, count: int, faces: tree.Faces, mods: tree.Modifiers) -> DiceSet:
        limit = self._part("explosion-limit", mods.limit).number() if mods.limit else None
        return DiceSet(Throw(self.table, faces, mods, limit).dice(count), faces.low, faces.high)

    def _gathered(self, node: tree.Values | tree.Group | tree.Previous | tree.Borrowed) -> DiceSet:
        table = self.table
        match node:
            case tree.Values(values):
                table.count("dice", len(values))
                return _spanning([Die(value, [value]) for value in values])
            case tree.Group(members):
                totals = [self._member(n, member) for n, member in enumerate(members, 1)]
                return _spanning([Die(total, [total]) for total in totals])
            case tree.Previous():
                if not (previous := table.previous_set):
                    raise CannotRollError("no set was rolled before the @")
                return DiceSet(self._copies([previous]), previous.lowest, previous.highest)
            case tree.Borrowed(instructions, merges):
                if merges:
                    merging = len(table.instructions) + 1
                    table.merged_into.update(dict.fromkeys(instructions, merging))
                sources = sets_of([table.instructions[n - 1] for n in instructions])
                return _spanning(self._copies(sources))

    def _member(self, n: int, member: tree.Node) -> int:
        self.table.previous_set = None
        return self._part(f"expression-{n}", member).number()

    def _copies(self, sources: list[DiceSet]) -> list[Die]:
        dice = [die for source in sources for die in source.counting()]
        self.table.reserve_dice(dice)
        return [Die(die.value, die.rolls) for die in dice]


def _spanning(dice: list[Die]) -> DiceSet:
    """Make a set whose critical faces are the extremes of its own values."""
    values = [die.value for die in dice]
    return DiceSet(dice, min(values, default=0), max(values, default=0))

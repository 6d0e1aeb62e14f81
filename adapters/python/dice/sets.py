"""Rolling every kind of set."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from dice import tree
from dice.canonical import written
from dice.judging import judge
from dice.outcomes import DiceSet, Die, Outcome, Output, sets_of
from dice.state import RollState
from dice.throwing import Throw, throw_named
from dice.validity import set_check_faults
from errors import CannotRollError
from values import JsonObject


@dataclass
class SetRoller:
    """Rolls one set, with `roll_node` for the expressions inside it."""

    state: RollState
    roll_node: Callable[[tree.Node], Outcome]
    _parts: dict[str, Outcome] = field(default_factory=dict)

    def roll(self, node: tree.Set) -> Outcome:
        if isinstance(node, tree.Dice):
            count, sides = self._count_and_sides(node)
            dice_set = self._thrown(count, sides, node.modifiers)
            node = tree.Dice(tree.Number(count), sides, node.modifiers)
        else:
            dice_set = self._gathered(node)
        score = judge(dice_set, node.modifiers)
        if not isinstance(node, tree.Previous):
            self.state.previous_set = dice_set
        notation = written(node)
        self.state.reserve_output(notation)
        detail: JsonObject = {
            "type": "dice",
            "notation": notation,
            "value": score.value,
            "numeric": dice_set.numeric,
            "dice": [die.detail() for die in dice_set.dice],
            "groups": score.groups,
            "parts": {name: part.detail for name, part in self._parts.items()},
            "notices": score.notices,
        }
        output: Output = score.value
        if not dice_set.numeric:
            output = [die.label for die in dice_set.counting()]
        sets = [*sets_of(list(self._parts.values())), dice_set]
        return Outcome(output, detail, sets, set_value=score.value)

    def _part(self, name: str, node: tree.Node) -> Outcome:
        self._parts[name] = self.roll_node(node)
        return self._parts[name]

    def _count_and_sides(self, node: tree.Dice) -> tuple[int, tree.Faces | tree.Named]:
        sides = node.sides
        if node.plain_count and isinstance(sides, tree.Faces | tree.Named):
            return node.plain_count, sides
        rolled_count = self._part("count", node.count)
        if not isinstance(sides, tree.Faces | tree.Named):
            size = self._part("sides", sides).number()
            self.state.table.enforce("sides", size)
            sides = tree.Faces(str(size), 1, size)
        count = rolled_count.number()
        if count < 1:
            raise CannotRollError("the count is below 1")
        if isinstance(sides, tree.Faces):
            if sides.size < 1:
                raise CannotRollError("the sides are below 1")
            for fault in set_check_faults(node.modifiers, count, sides):
                raise CannotRollError(fault)
        return count, sides

    def _thrown(self, count: int, sides: tree.Faces | tree.Named, mods: tree.Modifiers) -> DiceSet:
        limit = self._part("explosion-limit", mods.limit).number() if mods.limit else None
        self.state.count("dice", count)
        if isinstance(sides, tree.Named):
            return throw_named(self.state, self.state.table.die(sides.name), count)
        return DiceSet(Throw(self.state, sides, mods, limit).dice(count), sides.low, sides.high)

    def _gathered(self, node: tree.Values | tree.Group | tree.Previous | tree.Borrowed) -> DiceSet:
        state = self.state
        match node:
            case tree.Values(values):
                state.count("dice", len(values))
                return _spanning([Die(value, [value]) for value in values])
            case tree.Group(members):
                totals = [self._member(n, member) for n, member in enumerate(members, 1)]
                return _spanning([Die(total, [total]) for total in totals])
            case tree.Previous():
                if not (previous := state.previous_set):
                    raise CannotRollError("no set was rolled before the @")
                return replace(previous, dice=self._copies([previous]))
            case tree.Borrowed(instructions, merges):
                if merges:
                    merging = len(state.instructions) + 1
                    state.merged_into.update(dict.fromkeys(instructions, merging))
                sources = sets_of([state.instructions[n - 1] for n in instructions])
                return _spanning(self._copies(sources), all(source.numeric for source in sources))

    def _member(self, n: int, member: tree.Node) -> int:
        self.state.previous_set = None
        return self._part(f"expression-{n}", member).number()

    def _copies(self, sources: list[DiceSet]) -> list[Die]:
        dice = [die for source in sources for die in source.counting()]
        self.state.reserve_dice(dice)
        return [Die(die.value, die.rolls, face=die.face) for die in dice]


def _spanning(dice: list[Die], numeric: bool = True) -> DiceSet:
    """Make a set whose critical faces are the extremes of its own values."""
    values = [die.value for die in dice]
    return DiceSet(dice, min(values, default=0), max(values, default=0), numeric)

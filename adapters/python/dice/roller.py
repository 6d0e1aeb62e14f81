"""Rolling a pool, node by node."""

from dataclasses import dataclass

from dice import arithmetic, lists, references, tree
from dice.canonical import written
from dice.conditions import Condition
from dice.judging import holds_together
from dice.outcomes import Outcome, details_of, sets_of
from dice.sets import SetRoller
from dice.state import Draw, RollState
from dice.table import Table
from errors import CannotRollError, InvalidArgumentError
from values import Json, JsonObject

_ROUNDING_OF = {
    "floor": "NegativeInfinity",
    "ceil": "PositiveInfinity",
    "round": "HalfAwayFromZero",
}


def roll(pool: tree.Pool, table: Table, draw: Draw, rounding: str) -> Json:
    """Return the result, with `draw(a, b)` as the source of numbers from a to b."""
    if rounding not in arithmetic.ROUNDINGS:
        raise InvalidArgumentError("unknown rounding")
    _check_named_dice(pool, table)
    state = RollState(table, draw)
    for node in pool:
        state.previous_set = None
        state.instructions.append(_Roller(state, rounding).roll(node))
        state.reserve_output(state.instructions[-1].output)
    return [
        _instruction(node, outcome, state.merged_into.get(n))
        for n, (node, outcome) in enumerate(zip(pool, state.instructions, strict=True), 1)
    ]


def _check_named_dice(pool: tree.Pool, table: Table) -> None:
    for name in _names(tree.descendants(pool)):
        table.die(name)
    for name in _names(tree.used_as_numbers(pool)):
        if table.die(name).symbolic:
            raise CannotRollError(f"the symbolic die {name} is used as a number")


def _names(nodes: list[tree.Node]) -> list[str]:
    return [
        node.sides.name
        for node in nodes
        if isinstance(node, tree.Dice) and isinstance(node.sides, tree.Named)
    ]


def _instruction(node: tree.Node, outcome: Outcome, merged_into: int | None) -> Json:
    return {
        "expression": written(node),
        "total": outcome.output if isinstance(outcome.output, int) and not merged_into else None,
        "output": outcome.output,
        "merged_into": merged_into,
        "detail": outcome.detail,
    }


@dataclass
class _Roller:
    state: RollState
    rounding: str

    def roll(self, node: tree.Node) -> Outcome:
        self.state.reserve_node()
        match node:
            case tree.Number(value):
                return Outcome(value, {"type": "constant", "value": value})
            case tree.Operation():
                return self._operation(node)
            case tree.Negation():
                return self._negation(node)
            case tree.Call():
                return self._call(node)
            case tree.Repeat():
                return self._repeat(node)
            case tree.Reference():
                return references.refer(self.state, node)
            case tree.Sentence():
                return references.fill(self.state, node)
            case tree.ItemList():
                return lists.draw_items(self.state, node, self.roll(node.count))
            case tree.Branch():
                return self._branch(node)
            case _:
                return SetRoller(self.state, self.roll).roll(node)

    def _operation(self, node: tree.Operation) -> Outcome:
        left, right = self.roll(node.left), self.roll(node.right)
        value = arithmetic.operate(node.operator, left.number(), right.number(), self.rounding)
        detail: JsonObject = {
            "type": "operation",
            "operator": node.operator,
            "value": value,
            "left": left.detail,
            "right": right.detail,
        }
        return Outcome(value, detail, left.sets + right.sets)

    def _negation(self, node: tree.Negation) -> Outcome:
        operand = self.roll(node.operand)
        value = arithmetic.checked(-operand.number())
        detail: JsonObject = {"type": "negation", "value": value, "operand": operand.detail}
        return Outcome(value, detail, operand.sets)

    def _call(self, node: tree.Call) -> Outcome:
        inside = _Roller(self.state, _ROUNDING_OF.get(node.function, self.rounding))
        arguments = [inside.roll(argument) for argument in node.arguments]
        numbers = [argument.number() for argument in arguments]
        value = arithmetic.call(node.function, numbers)
        detail: JsonObject = {
            "type": "function",
            "function": node.function,
            "value": value,
            "arguments": details_of(arguments),
        }
        return Outcome(value, detail, sets_of(arguments))

    def _repeat(self, node: tree.Repeat) -> Outcome:
        count = self.roll(node.count)
        times = count.number()
        if times < 1:
            raise CannotRollError("a repeat's count is below 1")
        arithmetic.checked(self.state.counters["repetitions"] + times)
        self.state.count("repetitions", times)
        return lists.flattened(self.state, [self.roll(node.body) for _ in range(times)], count)

    def _branch(self, node: tree.Branch) -> Outcome:
        subject = self.roll(node.subject)
        self.state.subjects.append(subject)
        matched, result = self._choose(node, subject)
        self.state.subjects.pop()
        detail: JsonObject = {
            "type": "branch",
            "matched": matched,
            "default": result is not None and not matched,
            "subject": subject.detail,
            "result": result.detail if result else None,
        }
        chosen = result or subject
        sets = subject.sets + (result.sets if result else [])
        return Outcome(chosen.output, detail, sets, chosen.indexed(), chosen.set_value)

    def _choose(self, node: tree.Branch, subject: Outcome) -> tuple[list[int], Outcome | None]:
        """Return the cases that held, and the result unless that is the subject."""
        matched, results = [], []
        for index, (condition, body) in enumerate(node.cases):
            if _holds(condition, subject):
                matched.append(index)
                results.append(self.roll(body))
                if node.spelling != "S":
                    return matched, results[0]
        if matched:
            return matched, lists.flattened(self.state, results)
        return matched, self.roll(node.default) if node.default else None


def _holds(condition: Condition, subject: Outcome) -> bool:
    if not (condition.scope and subject.sets):
        return condition.test.matches(subject.number())
    values = subject.dice_values
    return holds_together(condition, values) and bool(values or condition.scope != "all")

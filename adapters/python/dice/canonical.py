"""Writing a tree in its canonical form."""

import re
from collections.abc import Iterable, Iterator

from dice import tree
from dice.conditions import Compare, Condition, Test
from dice.tokens import TRIMMED
from dice.tree import Node

_OPERATOR_BINDING = {"+": 1, "-": 1, "*": 2, "/": 2, "%": 2, "^": 4}
_MINUS = 3
_TIGHTEST = 5


def canonical(nodes: list[Node]) -> str:
    return ", ".join(map(written, nodes))


def written(node: Node) -> str:
    match node:
        case tree.Number(value):
            return str(value)
        case tree.Operation("^", base, exponent):
            return f"{_operand(base, _TIGHTEST)}^{_operand(exponent, _MINUS)}"
        case tree.Operation(operator, left, right):
            binding = _binding(node)
            return _operand(left, binding) + operator + _operand(right, binding + 1)
        case tree.Negation(operand):
            return "-" + _operand(operand, _MINUS)
        case tree.Call(function, arguments):
            return f"{function}({canonical(arguments)})"
        case tree.Repeat(body, count):
            return f"repeat({canonical([body, count])})"
        case tree.Reference(instruction, index):
            return f"${instruction}" if index is None else f"${instruction}[{index}]"
        case tree.Sentence():
            return _sentence(node)
        case tree.ItemList(count, unique, joined, items):
            return f"{_count(count)}L{'u' * unique}{'n' * joined}{_brackets(map(_item, items))}"
        case tree.Branch(spelling, subject, cases, default):
            bodies = "".join(f"[{condition}]{{{written(body)}}}" for condition, body in cases)
            otherwise = f"{{{written(default)}}}" if default else ""
            return _operand(subject, _TIGHTEST) + spelling + bodies + otherwise
        case _:
            return _set(node) + _modifiers(node.modifiers)


def _binding(node: Node) -> int:
    if isinstance(node, tree.Operation):
        return _OPERATOR_BINDING[node.operator]
    return _MINUS if isinstance(node, tree.Negation) else _TIGHTEST


def _operand(node: Node, least_binding: int) -> str:
    return f"({written(node)})" if _binding(node) < least_binding else written(node)


def _count(node: Node) -> str:
    return written(node) if isinstance(node, tree.Number) else f"({written(node)})"


def _brackets(items: Iterable[object]) -> str:
    return f"[{','.join(map(str, items))}]"


def _set(node: tree.Set) -> str:
    match node:
        case tree.Dice(count, sides):
            return f"{_count(count)}d{_sides(sides)}"
        case tree.Values(values):
            return _brackets(values)
        case tree.Group(members):
            return f"{{{canonical(members)}}}"
        case tree.Previous():
            return "@"
        case tree.Borrowed(instructions, merges):
            if len(instructions) == 1 and not merges:
                return f"@{instructions[0]}"
            return ("m" if merges else "b") + _brackets(instructions)


def _sides(sides: tree.Faces | tree.Named | Node) -> str:
    if isinstance(sides, tree.Faces):
        return sides.spelling
    return f"{{{sides.name}}}" if isinstance(sides, tree.Named) else _count(sides)


def _modifiers(mods: tree.Modifiers) -> str:
    text = "".join(_rolling_modifiers(mods))
    # Right after a bare explosion, a sign would read back as that explosion's `on`.
    return text + "".join(_scoring_modifiers(mods, sign_is_safe=not text.endswith(("!", "!p"))))


def _rolling_modifiers(mods: tree.Modifiers) -> Iterator[str]:
    if mods.reroll:
        yield ("ro" if mods.reroll.once else "r") + _on(mods.reroll.on)
    yield mods.unique
    if explode := mods.explode:
        yield "!" + "!" * explode.compound + "p" * explode.penetrating + _on(explode.on)
        yield f"({written(explode.limit)})" if explode.limit else ""
    if mods.explode_on_same:
        yield "t"
    if mods.floor is not None:
        yield f"min{mods.floor}"
    if mods.ceiling is not None:
        yield f"max{mods.ceiling}"
    if mods.transforms:
        yield "t" + _brackets(f"{condition}:{value}" for condition, value in mods.transforms)
    if mods.filter:
        yield f"f[{mods.filter}]"
    if selection := mods.selection:
        yield f"{'k' if selection.keeps else 'd'}{'h' if selection.highest else 'l'}"
        yield str(selection.size)


def _scoring_modifiers(mods: tree.Modifiers, sign_is_safe: bool) -> Iterator[str]:
    match mods.successes:
        case Condition("", Compare(sign) as compare) if sign != "!=" and sign_is_safe:
            yield compare.signed()
        case Condition():
            yield f"c[{mods.successes}]"
    if mods.failures:
        yield "f" + _on(mods.failures)
    if mods.occurrences:
        width, height = mods.occurrences
        yield f"o{width}[{height}]" if height else f"o{width}"
    if mods.group_sum:
        yield f"g{mods.group_sum}"
    if mods.critical_success:
        yield "cs" + _on(mods.critical_success.on)
    if mods.critical_failure:
        yield "cf" + _on(mods.critical_failure.on)
    if mods.labels:
        yield "look" + _brackets(f"{n}:{text}" if n else text for n, text in mods.labels)
    yield mods.sort


def _on(test: Test | None) -> str:
    if isinstance(test, Compare) and test.sign != "!=":
        return str(test) if test.number >= 0 else test.signed()
    return f"[{test}]" if test else ""


def _escaped(text: str) -> str:
    return text.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n")


def _item(item: tree.Item) -> str:
    text = item.text
    if text != text.strip(TRIMMED) or re.search(r'\.\.|//|[,\[\]"\\#{}\x00-\x1f\x7f]', text):
        text = f'"{_escaped(text)}"'
    if item.span:
        return f"{item.span[0]}..{item.span[1]}:{text}"
    return text if item.weight == 1 else f"{text}[{item.weight}]"


def _sentence(sentence: tree.Sentence) -> str:
    text = ""
    # The characters that would be read as part of the piece before.
    absorbed = ""
    for piece in sentence.pieces:
        match piece:
            case str():
                text += "\\" * (piece[0] in absorbed)
                text += re.sub("[%$@](?=[0-9])", r"\\\g<0>", _escaped(piece))
            case tree.Placeholder(sigil, number):
                text += f"{sigil}{number}"
                absorbed = "0123456789"
            case tree.Reference(_, index):
                text += written(piece)
                absorbed = "0123456789" + "[" * (index is None)
    return f'"{text}"'

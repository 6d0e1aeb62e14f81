"""The grammar, a method for each rule."""

import re

from dice import limits, texts, tree, validity
from dice.conditions import Condition, read_condition
from dice.modifiers import ModifierReader
from dice.table import Table
from dice.tokens import TRIMMED, Tokens, require
from dice.tree import Faces, Named, Node, Number

_FUNCTIONS = ("floor", "ceil", "round", "abs", "min", "max", "repeat")


def parse(source: str, table: Table) -> tree.Pool:
    table.enforce("length", len(source))
    pool = _Parser(Tokens(source)).pool()
    validity.check_placement(pool)
    limits.check_pool(pool, table)
    return pool


class _Parser:
    def __init__(self, tokens: Tokens) -> None:
        self._tokens = tokens
        self._instruction_number = 0
        self._open_branches = 0
        self._has_previous_set = False
        self._merged: set[int] = set()

    def pool(self) -> tree.Pool:
        pool = self._tokens.separated(self._instruction, ",;")
        if not self._tokens.at_kind("end"):
            raise self._tokens.unexpected()
        return pool

    def _instruction(self) -> Node:
        self._instruction_number += 1
        return self._member()

    def _member(self) -> Node:
        self._has_previous_set = False
        return self._expression()

    def _expression(self) -> Node:
        node = self._term()
        while operator := self._tokens.take_one_of("+-"):
            node = tree.Operation(operator, node, self._term())
        return node

    def _term(self) -> Node:
        node = self._unary()
        while operator := self._tokens.take_one_of("*/%"):
            node = tree.Operation(operator, node, self._unary())
        return node

    def _unary(self) -> Node:
        if self._tokens.at("-"):
            with self._tokens.nested("-"):
                return tree.Negation(self._unary())
        node = self._postfix()
        return tree.Operation("^", node, self._unary()) if self._tokens.take("^") else node

    def _postfix(self) -> Node:
        node = self._primary()
        while opener := self._tokens.take_one_of("is["):
            if opener == "[":
                while self._tokens.next().text != "]":
                    pass
            else:
                node = self._branch(node, is_switch=opener == "s")
        return node

    def _branch(self, subject: Node, is_switch: bool) -> Node:
        spelling = "S" + self._tokens.take_one_of("^") if is_switch else "i"
        cases = [self._case()]
        while is_switch and self._tokens.at("["):
            cases.append(self._case())
        return tree.Branch(spelling, subject, cases, self._body() if self._tokens.at("{") else None)

    def _case(self) -> tuple[Condition, Node]:
        condition = self._tokens.bracketed(lambda: read_condition(self._tokens))
        require(condition.scope != "die", "a branch cannot test with die:")
        return condition, self._body()

    def _body(self) -> Node:
        self._open_branches += 1
        with self._tokens.nested("{", "}"):
            body = self._expression()
        self._open_branches -= 1
        return body

    def _parenthesised(self) -> Node:
        with self._tokens.nested("(", ")"):
            return self._expression()

    def _primary(self) -> Node:
        tokens = self._tokens
        if tokens.at_kind("digits"):
            return self._counted(Number(tokens.number()))
        if tokens.at("("):
            return self._counted(self._parenthesised())
        if tokens.at("d") or tokens.at("l"):
            return self._counted(Number(1))
        if tokens.at_kind("quoted"):
            return self._sentence()
        if function := tokens.take_word(*_FUNCTIONS):
            return self._call(function)
        if tokens.take("$"):
            return self._reference()
        return self._finished(self._other_set())

    def _counted(self, count: Node) -> Node:
        """Read the dice or the list that count belongs to, if one follows."""
        if self._tokens.take("d"):
            return self._finished(self._dice(count))
        return texts.read_list(self._tokens, count) if self._tokens.at("l") else count

    def _call(self, function: str) -> Node:
        with self._tokens.nested("(", ")"):
            arguments = self._tokens.separated(self._expression)
        wanted = 2 if function in ("min", "max", "repeat") else 1
        takes_more = function in ("min", "max") and len(arguments) > wanted
        require(len(arguments) == wanted or takes_more, f"wrong number of arguments to {function}")
        return tree.Repeat(*arguments) if function == "repeat" else tree.Call(function, arguments)

    def _earlier(self, instruction: int) -> int:
        is_earlier = 0 < instruction < self._instruction_number
        require(is_earlier, f"instruction {instruction} is not an earlier one")
        return instruction

    def _reference(self) -> Node:
        tokens = self._tokens
        require(tokens.touches(), "the number does not touch its $")
        instruction = self._earlier(tokens.number())
        has_index = tokens.at("[") and tokens.at_kind("digits", 1) and tokens.at("]", 2)
        return tree.Reference(instruction, tokens.bracketed(tokens.number) if has_index else None)

    def _sentence(self) -> Node:
        sentence = texts.read_sentence(self._tokens.next().text)
        for piece in sentence.pieces:
            match piece:
                case tree.Reference(instruction) | tree.Placeholder("@", instruction):
                    self._earlier(instruction)
                case tree.Placeholder("%", number) if self._instruction_number == 1:
                    require(number != 3 and self._open_branches, f"%{number} refers to nothing")
        return sentence

    def _finished(self, node: tree.Set) -> Node:
        validity.check_set(node)
        self._has_previous_set |= not isinstance(node, tree.Previous)
        return node

    def _dice(self, count: Node) -> tree.Dice:
        sides = self._sides()
        reader = ModifierReader(self._tokens, self._parenthesised)
        dice = tree.Dice(count, sides, reader.read())
        if reader.advantage:
            is_alone = count == Number(1) and not dice.modifiers.selection
            require(is_alone, f"{reader.advantage} needs one die, and no keep or drop")
            dice.modifiers.selection = tree.Selection(True, reader.advantage == "adv", 1)
            dice.count = Number(2) if dice.plain_count else count
        return dice

    def _sides(self) -> Faces | Named | Node:
        tokens = self._tokens
        if tokens.take_touching("f"):
            variant = tokens.number() if tokens.take(".") else 2
            require(variant in (1, 2), "fudge dice are dF.1 or dF.2")
            return Faces("F.1" if variant == 1 else "F", -1, 1)
        if tokens.at("["):
            low, high = tokens.bracketed(lambda: tokens.range_from(tokens.signed()))
            return Faces(f"[{low}..{high}]", low, high)
        if tokens.at_kind("name"):
            name = tokens.next().text[1:-1].strip(TRIMMED)
            require(re.fullmatch("[A-Za-z][A-Za-z0-9_-]{0,31}", name), "a die's name is malformed")
            return Named(name.lower())
        if tokens.at("("):
            sides = self._parenthesised()
        else:
            sides = Number(100 if tokens.take("%") else tokens.number())
        return Faces(str(sides.value), 1, sides.value) if isinstance(sides, Number) else sides

    def _other_set(self) -> tree.Set:
        tokens = self._tokens
        if tokens.at("["):
            values = tokens.bracketed(lambda: tokens.separated(tokens.signed))
            return tree.Values(values, self._modifiers())
        if tokens.at("{"):
            with tokens.nested("{", "}"):
                members = tokens.separated(self._member)
            return tree.Group(members, self._modifiers())
        if letter := tokens.take_one_of("bm"):
            numbers = tokens.bracketed(lambda: tokens.separated(tokens.number))
            return self._borrowed(numbers, merges=letter == "m")
        tokens.expect("@")
        if tokens.touches() and tokens.at_kind("digits"):
            return self._borrowed([tokens.number()], merges=False)
        require(self._has_previous_set, "no set comes before the @")
        return tree.Previous(self._modifiers())

    def _borrowed(self, instructions: list[int], merges: bool) -> tree.Set:
        distinct = set(map(self._earlier, instructions))
        require(len(distinct) == len(instructions), "an instruction is repeated")
        require(not distinct & self._merged, "an instruction is already merged")
        if merges:
            self._merged |= distinct
        return tree.Borrowed(instructions, merges, self._modifiers())

    def _modifiers(self) -> tree.Modifiers:
        reader = ModifierReader(self._tokens, self._parenthesised)
        modifiers = reader.read()
        require(not reader.advantage, f"only dice take {reader.advantage}")
        return modifiers

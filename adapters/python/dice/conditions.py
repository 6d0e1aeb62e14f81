"""Tests on a value: how they read, what they match, and how they are written."""

import operator
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

from dice.tokens import Tokens

MAX_FACES_TRIED = 1_000

_SIGNS: dict[str, Callable[[int, int], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "=": operator.eq,
    "!=": operator.ne,
}
_JOINS: dict[str, Callable[[bool, bool], bool]] = {
    "&": operator.and_,
    "|": operator.or_,
    "^": operator.xor,
}


@dataclass
class Compare:
    sign: str
    number: int

    def matches(self, value: int) -> bool:
        return _SIGNS[self.sign](value, self.number)

    def signed(self) -> str:
        return f"{self.sign}{self.number}"

    def __str__(self) -> str:
        return self.signed().removeprefix("=")


@dataclass
class Between:
    low: int
    high: int

    def matches(self, value: int) -> bool:
        return self.low <= value <= self.high

    def __str__(self) -> str:
        return f"{self.low}..{self.high}"


@dataclass
class Remainder:
    divisor: int
    compare: Compare

    def matches(self, value: int) -> bool:
        return self.compare.matches(value % self.divisor)

    def __str__(self) -> str:
        return f"%{self.divisor}{self.compare.signed()}"


@dataclass
class Joined:
    join: str
    left: "Test"
    right: "Test"

    def matches(self, value: int) -> bool:
        return _JOINS[self.join](self.left.matches(value), self.right.matches(value))

    def __str__(self) -> str:
        left = f"({self.left})" if _binding(self.left) < _binding(self) else self.left
        right = f"({self.right})" if _binding(self.right) <= _binding(self) else self.right
        return f"{left}{self.join}{right}"


Test: TypeAlias = Compare | Between | Remainder | Joined


@dataclass
class Condition:
    scope: str
    test: Test

    @property
    def is_per_die(self) -> bool:
        return self.scope in ("", "die")

    def __str__(self) -> str:
        return f"{self.scope}:{self.test}" if self.scope else str(self.test)


def _binding(test: Test) -> int:
    if not isinstance(test, Joined):
        return 2
    return 1 if test.join == "&" else 0


def matches_every(test: Test, low: int, high: int) -> bool:
    """Tell whether every face matches, as far as the original finds out."""
    match test:
        case Compare("!=", number):
            return not low <= number <= high
        case Compare() | Between():
            return test.matches(low) and test.matches(high)
        case Joined("&", left, right):
            return matches_every(left, low, high) and matches_every(right, low, high)
        case _:
            return high - low < MAX_FACES_TRIED and all(map(test.matches, range(low, high + 1)))


def read_condition(tokens: Tokens) -> Condition:
    scope = tokens.take_word("die", "all", "any", "total")
    if scope:
        tokens.expect(":")
    return Condition(scope, read_test(tokens))


def read_test(tokens: Tokens) -> Test:
    test = _conjunction(tokens)
    while join := tokens.take_one_of("|^"):
        test = Joined(join, test, _conjunction(tokens))
    return test


def read_plain(tokens: Tokens) -> Compare:
    return _compare(tokens) if tokens.at_kind("sign") else Compare("=", tokens.number())


def read_on(tokens: Tokens) -> Test:
    return tokens.bracketed(lambda: read_test(tokens)) if tokens.at("[") else read_plain(tokens)


def read_optional_on(tokens: Tokens) -> Test | None:
    starts = tokens.at("[") or tokens.at_kind("digits") or tokens.at_kind("sign")
    return read_on(tokens) if starts else None


def _conjunction(tokens: Tokens) -> Test:
    test = _atom(tokens)
    while tokens.take("&"):
        test = Joined("&", test, _atom(tokens))
    return test


def _atom(tokens: Tokens) -> Test:
    if tokens.at("("):
        with tokens.nested("(", ")"):
            return read_test(tokens)
    if tokens.take("%"):
        return Remainder(tokens.positive("a divisor"), _compare(tokens))
    if tokens.at("!") or tokens.at_kind("sign"):
        return _compare(tokens)
    number = tokens.signed()
    return Between(*tokens.range_from(number)) if tokens.at(".") else Compare("=", number)


def _compare(tokens: Tokens) -> Compare:
    if tokens.at_kind("sign"):
        return Compare(tokens.next().text, tokens.signed())
    tokens.expect("!=")
    return Compare("!=", tokens.signed())

"""Cutting an input into tokens, and stepping through them."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple, TypeVar

from errors import InvalidExpressionError
from values import INT64_MAX

MAX_NUMBER = 1_000_000_000
MAX_NESTING = 32
TRIMMED = " \t\n\r\0\v"

T = TypeVar("T")

_TOKEN = re.compile(
    r"""(?P<blank>[ \t\n\r\v\f]+|(?:\#|//)[^\n]*)
    |(?P<digits>[0-9]+)
    |(?P<letter>[A-Za-z])
    |(?P<sign>[<>]=?|=)
    |(?P<quoted>"(?:[^"\\]|\\.)*")
    |(?P<name>(?<=[Dd])\{[^}]*\})
    |(?P<unclosed>"|(?<=[Dd])\{)
    |(?P<other>.)""",
    re.VERBOSE | re.DOTALL,
)


class Token(NamedTuple):
    kind: str
    text: str
    start: int
    end: int


def require(holds: object, fault: str) -> None:
    if not holds:
        raise InvalidExpressionError(fault)


def saturated(digits: str) -> int:
    """Read digits as at most the largest int64. `int` alone refuses more than 4,300 of them."""
    return min(int(digits.lstrip("0")[:20] or "0"), INT64_MAX)


def _cut(source: str) -> Iterator[Token]:
    for match in _TOKEN.finditer(source):
        kind = str(match.lastgroup)
        require(kind != "unclosed", "a quote or a name is not closed")
        if kind != "blank":
            yield Token(kind, match[0].lower() if kind == "letter" else match[0], *match.span())


class Tokens:
    """A cursor. `at` looks, `take` steps over what is there, and `expect` insists on it."""

    def __init__(self, source: str) -> None:
        self.source = source
        self.index = 0
        self._tokens = list(_cut(source))
        self._end = Token("end", "", len(source), len(source))
        self._nesting = 0

    def peek(self, ahead: int = 0) -> Token:
        index = self.index + ahead
        return self._tokens[index] if index < len(self._tokens) else self._end

    def next(self) -> Token:
        token = self.peek()
        require(token.kind != "end", "the input ends too soon")
        self.index += 1
        return token

    def unexpected(self) -> InvalidExpressionError:
        token = self.peek()
        found = repr(token.text) if token.text else "end"
        return InvalidExpressionError(f"unexpected {found} at character {token.start + 1}")

    def touches(self, ahead: int = 0) -> bool:
        """Tell whether a token touches the one before it."""
        return self.peek(ahead - 1).end == self.peek(ahead).start

    def at(self, text: str, ahead: int = 0) -> bool:
        return self.peek(ahead).text == text

    def at_kind(self, kind: str, ahead: int = 0) -> bool:
        return self.peek(ahead).kind == kind

    def take(self, text: str) -> bool:
        found = self.at(text)
        self.index += found
        return found

    def take_touching(self, text: str) -> bool:
        return self.touches() and self.take(text)

    def take_one_of(self, texts: str) -> str:
        """Take any one of these characters, and return it, or "" if none is there."""
        text = self.peek().text
        return self.next().text if len(text) == 1 and text in texts else ""

    def take_word(self, *words: str) -> str:
        """Take the first of these words whose letters are there and touch, or return ""."""
        for word in words:
            if self.at(word[0]) and all(
                self.at(word[i], i) and self.touches(i) for i in range(1, len(word))
            ):
                self.index += len(word)
                return word
        return ""

    def expect(self, texts: str) -> None:
        for text in texts:
            if not self.take(text):
                raise self.unexpected()

    def number(self) -> int:
        if not self.at_kind("digits"):
            raise self.unexpected()
        value = saturated(self.next().text)
        require(value <= MAX_NUMBER, f"a number is above {MAX_NUMBER}")
        return value

    def positive(self, what: str) -> int:
        value = self.number()
        require(value > 0, f"{what} is 0")
        return value

    def signed(self) -> int:
        return -self.number() if self.take("-") else self.number()

    def range_from(self, low: int) -> tuple[int, int]:
        """Read the rest of a range."""
        self.expect("..")
        high = self.signed()
        require(low <= high, "a range goes down")
        return low, high

    def separated(self, item: Callable[[], T], separators: str = ",") -> list[T]:
        items = [item()]
        while self.take_one_of(separators):
            items.append(item())
        return items

    def bracketed(self, inside: Callable[[], T]) -> T:
        self.expect("[")
        value = inside()
        self.expect("]")
        return value

    @contextmanager
    def nested(self, opener: str, closer: str = "") -> Iterator[None]:
        """Stand inside something that counts towards the limit on nesting."""
        self.expect(opener)
        self._nesting += 1
        require(self._nesting <= MAX_NESTING, f"more than {MAX_NESTING} levels nest")
        yield
        self._nesting -= 1
        self.expect(closer)

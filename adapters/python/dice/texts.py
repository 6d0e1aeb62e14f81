"""Reading the parts of the language that are text: sentences, and the items of a list."""

import re
from itertools import pairwise

from dice.tokens import TRIMMED, Tokens, require, saturated
from dice.tree import Item, ItemList, Node, Number, Placeholder, Reference, Sentence
from errors import InvalidExpressionError

_PIECE = re.compile(
    r"\$(?P<instruction>[0-9]+)(?:\[(?P<index>[0-9]+)\])?|(?P<placeholder>[%@][0-9]+)"
    r"|(?:\\.|(?![%$@][0-9])[^\\])+",
    re.DOTALL,
)


def read_sentence(quoted: str) -> Sentence:
    return Sentence([_piece(match) for match in _PIECE.finditer(quoted[1:-1])])


def _piece(match: re.Match[str]) -> str | Reference | Placeholder:
    if match["instruction"]:
        index = saturated(match["index"]) if match["index"] else None
        return Reference(saturated(match["instruction"]), index)
    if text := match["placeholder"]:
        require(text[0] == "@" or text in ("%1", "%2", "%3"), f"{text} is no placeholder")
        return Placeholder(text[0], saturated(text[1:]))
    return _unescape(match[0])


def _unescape(text: str) -> str:
    def character(escape: re.Match[str]) -> str:
        require(escape[1] in 'n\\"%$@[0123456789', "unknown escape")
        return "\n" if escape[1] == "n" else escape[1]

    return re.sub(r"\\(.)", character, text, flags=re.DOTALL)


def read_list(tokens: Tokens, count: Node) -> ItemList:
    tokens.expect("l")
    flags = tokens.take_word("un", "nu", "u", "n") if tokens.touches() else ""
    if not tokens.touches():
        raise tokens.unexpected()
    items = tokens.bracketed(lambda: tokens.separated(lambda: _item(tokens)))
    spans = [item.span for item in items if item.span]
    require(len(spans) in (0, len(items)), "only some items have a range")
    require(all(a[1] + 1 == b[0] for a, b in pairwise(spans)), "the ranges do not follow on")
    if isinstance(count, Number):
        require(count.value > 0, "a list's count is 0")
        require("u" not in flags or count.value <= len(items), "too few items for unique draws")
    return ItemList(count, "u" in flags, "n" in flags, items)


def _item(tokens: Tokens) -> Item:
    span = _span(tokens)
    first, start = tokens.peek(), tokens.index
    while tokens.peek().text not in (",", "[", "]"):
        tokens.next()
    if first.kind == "quoted" and tokens.index == start + 1:
        text = _unescape(first.text[1:-1])
    else:
        text = tokens.source[first.start : tokens.peek().start].strip(TRIMMED)
    require(text.strip(TRIMMED), "an item is empty")
    weight = tokens.bracketed(lambda: tokens.positive("a weight")) if tokens.at("[") else 1
    require(not span or weight == 1, "an item has both a range and a weight")
    return Item(text, weight, span)


def _span(tokens: Tokens) -> tuple[int, int] | None:
    """Read the range before an item. Anything short of a whole one is left to be text."""
    start = tokens.index
    try:
        low = tokens.signed()
        tokens.expect("..")
        high = tokens.signed()
        tokens.expect(":")
    except InvalidExpressionError:
        tokens.index = start
        return None
    require(low <= high, "a range goes down")
    return low, high

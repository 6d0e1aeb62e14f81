"""Reading the modifiers of a set."""

from collections.abc import Callable

from dice import conditions
from dice.conditions import Condition
from dice.tokens import Tokens, require
from dice.tree import (
    Critical,
    Explode,
    Label,
    Modifiers,
    Node,
    Number,
    Occurrences,
    Reroll,
    Selection,
)

MAX_LABEL_LENGTH = 32


class ModifierReader:
    """Each row's method reads its modifier if that starts here, and tells whether it did."""

    def __init__(self, tokens: Tokens, parenthesised: Callable[[], Node]) -> None:
        self.advantage = ""
        self._tokens = tokens
        self._parenthesised = parenthesised
        self._found = Modifiers()

    def read(self) -> Modifiers:
        taken = set()
        while (
            self._tokens.at_kind("letter") or self._tokens.at_kind("sign") or self._tokens.at("!")
        ):
            row = next((row for row in self._ROWS if row(self)), None)
            if not row:
                break
            require(row not in taken, "a modifier is repeated")
            taken.add(row)
        return self._found

    def _advantage(self) -> bool:
        if word := self._tokens.take_word("adv", "dis"):
            self.advantage = word
        return bool(word)

    def _floor(self) -> bool:
        if starts := self._tokens.take_word("min"):
            self._found.floor = self._tokens.signed()
        return bool(starts)

    def _ceiling(self) -> bool:
        if starts := self._tokens.take_word("max"):
            self._found.ceiling = self._tokens.signed()
        return bool(starts)

    def _labels(self) -> bool:
        if not self._tokens.take_word("look"):
            return False
        labels = self._tokens.bracketed(lambda: self._tokens.separated(self._label))
        require(all(label.dice for label in labels[:-1]), "a label without a count is not last")
        self._found.labels = labels
        return True

    def _label(self) -> Label:
        tokens, count = self._tokens, None
        if tokens.at_kind("digits"):
            count = tokens.positive("a label's count")
            tokens.expect(":")
        if not tokens.at_kind("letter"):
            raise tokens.unexpected()
        text = tokens.next().text
        while tokens.touches() and (tokens.peek().kind in ("letter", "digits") or tokens.at("-")):
            text += tokens.next().text
        require(len(text) <= MAX_LABEL_LENGTH, f"a label is longer than {MAX_LABEL_LENGTH}")
        return Label(count, text)

    def _selection(self) -> bool:
        tokens = self._tokens
        drops = tokens.at("d") and (
            tokens.at("h", 1) or tokens.at("l", 1) or tokens.at_kind("digits", 1)
        )
        if not (drops or tokens.at("k")):
            return False
        tokens.next()
        end = tokens.take_one_of("hl") or ("l" if drops else "h")
        size = tokens.positive("a keep or drop count")
        self._found.selection = Selection(not drops, end == "h", size)
        return True

    def _reroll(self) -> bool:
        if word := self._tokens.take_word("ro", "r"):
            self._found.reroll = Reroll(conditions.read_on(self._tokens), once=word == "ro")
        return bool(word)

    def _unique(self) -> bool:
        tokens = self._tokens
        if not tokens.take("u"):
            return False
        occurrences_follow = tokens.at_kind("digits", 1) or tokens.at("[", 1)
        self._found.unique = "uo" if not occurrences_follow and tokens.take_touching("o") else "u"
        return True

    def _explode(self) -> bool:
        tokens = self._tokens
        if tokens.take("a"):
            self._found.explode = Explode(True, False, conditions.read_on(tokens), Number(1))
            return True
        if not tokens.take("!"):
            return False
        compound, penetrating = tokens.take_touching("!"), tokens.take_touching("p")
        on = conditions.read_optional_on(tokens)
        limit = self._parenthesised() if tokens.at("(") else None
        require(limit != Number(0), "an explosion limit is 0")
        self._found.explode = Explode(compound, penetrating, on, limit)
        return True

    def _transforms(self) -> bool:
        tokens = self._tokens
        if starts := tokens.at("[", 1) and tokens.take("t"):
            self._found.transforms = tokens.bracketed(lambda: tokens.separated(self._transform))
        return starts

    def _transform(self) -> tuple[Condition, int]:
        condition = conditions.read_condition(self._tokens)
        require(condition.is_per_die, "a transform looks at one die")
        self._tokens.expect(":")
        return condition, self._tokens.signed()

    def _explode_on_same(self) -> bool:
        if starts := self._tokens.take("t"):
            self._found.explode_on_same = True
        return starts

    def _filter(self) -> bool:
        if starts := self._tokens.at("[", 1) and self._tokens.take("f"):
            self._found.filter = self._condition()
        return starts

    def _failures(self) -> bool:
        if starts := self._tokens.take("f"):
            self._found.failures = conditions.read_plain(self._tokens)
        return starts

    def _critical_success(self) -> bool:
        if starts := self._tokens.take_word("cs"):
            self._found.critical_success = Critical(conditions.read_optional_on(self._tokens))
        return bool(starts)

    def _critical_failure(self) -> bool:
        if starts := self._tokens.take_word("cf"):
            self._found.critical_failure = Critical(conditions.read_optional_on(self._tokens))
        return bool(starts)

    def _successes(self) -> bool:
        if self._tokens.take("c"):
            self._found.successes = self._condition()
        elif self._tokens.at_kind("sign"):
            self._found.successes = Condition("", conditions.read_plain(self._tokens))
        else:
            return False
        return True

    def _occurrences(self) -> bool:
        tokens = self._tokens
        if starts := tokens.take("o"):
            width = tokens.positive("a width") if tokens.at_kind("digits") else 2
            height = conditions.read_on(tokens) if tokens.at("[") else None
            self._found.occurrences = Occurrences(width, height)
        return starts

    def _group_sum(self) -> bool:
        if starts := self._tokens.take("g"):
            self._found.group_sum = self._tokens.positive("a sum")
        return starts

    def _sort(self) -> bool:
        tokens = self._tokens
        is_switch = tokens.at("[", 1) or (tokens.at("^", 1) and tokens.at("[", 2))
        if word := "" if is_switch else tokens.take_word("sa", "sd", "s"):
            self._found.sort = "sd" if word == "sd" else "sa"
        return bool(word)

    def _condition(self) -> Condition:
        return self._tokens.bracketed(lambda: conditions.read_condition(self._tokens))

    _ROWS = (
        _advantage,
        _floor,
        _ceiling,
        _labels,
        _selection,
        _reroll,
        _unique,
        _explode,
        _transforms,
        _explode_on_same,
        _filter,
        _failures,
        _critical_success,
        _critical_failure,
        _successes,
        _occurrences,
        _group_sum,
        _sort,
    )

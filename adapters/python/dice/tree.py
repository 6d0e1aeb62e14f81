"""The tree that an expression is read into."""

from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from dice.conditions import Compare, Condition, Test


class Reroll(NamedTuple):
    on: Test
    once: bool


class Explode(NamedTuple):
    compound: bool
    penetrating: bool
    on: Test | None
    limit: "Node | None"


class Selection(NamedTuple):
    keeps: bool
    highest: bool
    size: int


class Occurrences(NamedTuple):
    width: int
    height: Test | None


class Critical(NamedTuple):
    on: Test | None


class Label(NamedTuple):
    dice: int | None
    text: str


@dataclass
class Modifiers:
    """A field for each row of the table of modifiers, but `adv` and `dis`."""

    reroll: Reroll | None = None
    unique: str = ""
    explode: Explode | None = None
    explode_on_same: bool = False
    floor: int | None = None
    ceiling: int | None = None
    transforms: list[tuple[Condition, int]] = field(default_factory=list)
    filter: Condition | None = None
    selection: Selection | None = None
    successes: Condition | None = None
    failures: Compare | None = None
    occurrences: Occurrences | None = None
    group_sum: int | None = None
    critical_success: Critical | None = None
    critical_failure: Critical | None = None
    labels: list[Label] = field(default_factory=list)
    sort: str = ""

    @property
    def limit(self) -> "Node | None":
        return self.explode.limit if self.explode else None


@dataclass
class Number:
    value: int


@dataclass
class Operation:
    operator: str
    left: "Node"
    right: "Node"


@dataclass
class Negation:
    operand: "Node"


@dataclass
class Call:
    function: str
    arguments: list["Node"]


@dataclass
class Repeat:
    body: "Node"
    count: "Node"


@dataclass
class Faces:
    """Sides that are known without rolling. `spelling` is what follows the `d`."""

    spelling: str
    low: int
    high: int

    @property
    def size(self) -> int:
        return self.high - self.low + 1

    @property
    def is_fudge(self) -> bool:
        return self.spelling.startswith("F")


@dataclass
class Named:
    name: str


@dataclass
class Dice:
    count: "Node"
    sides: "Faces | Named | Node"
    modifiers: Modifiers

    @property
    def plain_count(self) -> int | None:
        """The count, unless these dice are computed."""
        if isinstance(self.count, Number) and isinstance(self.sides, Faces | Named):
            return self.count.value
        return None


@dataclass
class Values:
    values: list[int]
    modifiers: Modifiers


@dataclass
class Group:
    members: list["Node"]
    modifiers: Modifiers


@dataclass
class Previous:
    modifiers: Modifiers


@dataclass
class Borrowed:
    """The dice of earlier instructions."""

    instructions: list[int]
    merges: bool
    modifiers: Modifiers


@dataclass
class Reference:
    instruction: int
    index: int | None


@dataclass
class Placeholder:
    """`%1`, `%2`, `%3` or `@n` in a sentence, where `$n` is a Reference."""

    sigil: str
    number: int


@dataclass
class Sentence:
    pieces: list[str | Reference | Placeholder]


@dataclass
class Item:
    text: str
    weight: int
    span: tuple[int, int] | None

    @property
    def chances(self) -> int:
        return self.span[1] - self.span[0] + 1 if self.span else self.weight


@dataclass
class ItemList:
    count: "Node"
    unique: bool
    joined: bool
    items: list[Item]


@dataclass
class Branch:
    """An `if` or a switch. `spelling` is `i`, `S` or `S^`."""

    spelling: str
    subject: "Node"
    cases: list[tuple[Condition, "Node"]]
    default: "Node | None"

    @property
    def bodies(self) -> list["Node"]:
        return [body for _, body in self.cases] + ([self.default] if self.default else [])


Set: TypeAlias = Dice | Values | Group | Previous | Borrowed
Node: TypeAlias = (
    Number | Operation | Negation | Call | Repeat | Set | Reference | Sentence | ItemList | Branch
)
Pool: TypeAlias = list[Node]


def children(node: Node) -> list[Node]:
    match node:
        case Operation(_, left, right) | Repeat(left, right):
            return [left, right]
        case Negation(only) | ItemList(only):
            return [only]
        case Call(_, nodes) | Group(nodes):
            return nodes
        case Dice(count, sides, modifiers):
            parts = (count, sides, modifiers.limit)
            return [part for part in parts if part and not isinstance(part, Faces | Named)]
        case Branch():
            return [node.subject, *node.bodies]
        case _:
            return []


def used_as_numbers(pool: Pool) -> list[Node]:
    """Return every node but instructions, the bodies of branches and what is repeated."""
    nodes = []
    for node in descendants(pool):
        match node:
            case Branch(_, operand) | Repeat(_, operand):
                nodes.append(operand)
            case _:
                nodes.extend(children(node))
    return nodes


def descendants(pool: Pool) -> list[Node]:
    nodes = list(pool)
    for node in nodes:
        nodes.extend(children(node))
    return nodes

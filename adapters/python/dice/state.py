"""What a roll keeps track of, across its instructions."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field

from dice.outcomes import DiceSet, Die, Outcome, Output
from dice.table import Table
from errors import LimitExceededError

MAX_RESULT_BYTES = 32 << 20
# No die is written shorter than this, plus two bytes for each of its rolls.
_DIE_BYTES = 155
_NODE_BYTES = len('{"type":"text","text":""}')

Draw = Callable[[int, int], int]


@dataclass
class RollState:
    table: Table
    draw: Draw
    instructions: list[Outcome] = field(default_factory=list)
    merged_into: dict[int, int] = field(default_factory=dict)
    previous_set: DiceSet | None = None
    subjects: list[Outcome] = field(default_factory=list)
    counters: Counter[str] = field(default_factory=Counter)
    _least_result_bytes: int = 0

    def count(self, limit: str, amount: int = 1) -> None:
        self.counters[limit] += amount
        self.table.enforce(limit, self.counters[limit])

    def reserve_output(self, output: Output) -> None:
        items = output if isinstance(output, list) else [output]
        self._reserve(len(items) + sum(map(len, map(str, items))))

    def reserve_node(self) -> None:
        self._reserve(_NODE_BYTES)

    def reserve_dice(self, dice: list[Die]) -> None:
        self._reserve(sum(_DIE_BYTES + 2 * len(die.rolls) for die in dice))

    def _reserve(self, size: int) -> None:
        """Give up as soon as the result must pass its limit, since copies grow exponentially."""
        self._least_result_bytes += size
        if self._least_result_bytes > MAX_RESULT_BYTES:
            raise LimitExceededError(f"the result is over {MAX_RESULT_BYTES} bytes")

"""Looking back at earlier outcomes: references, and the placeholders of a sentence."""

from collections.abc import Sequence

from dice import tree
from dice.outcomes import Outcome, Output, Scalar
from dice.state import RollState
from errors import CannotRollError
from values import JsonObject


def refer(state: RollState, node: tree.Reference) -> Outcome:
    output = _output(state, node)
    state.reserve_output(output)
    detail: JsonObject = {
        "type": "reference",
        "instruction": node.instruction,
        "index": node.index,
        "output": output,
    }
    return Outcome(output, detail)


def fill(state: RollState, sentence: tree.Sentence) -> Outcome:
    # A missing item fails before the length does, wherever it stands.
    for piece in sentence.pieces:
        if isinstance(piece, tree.Reference):
            _output(state, piece)
    text = ""
    for piece in sentence.pieces:
        for index, item in enumerate(_items(state, piece)):
            text += f", {item}" if index else str(item)
            state.table.enforce("text", len(text))
    return Outcome(text, {"type": "text", "text": text})


def _output(state: RollState, node: tree.Reference) -> Output:
    outcome = state.instructions[node.instruction - 1]
    if node.index is None:
        return outcome.output
    items = outcome.indexed()
    if node.index >= len(items):
        raise CannotRollError(f"instruction {node.instruction} has no item {node.index}")
    return items[node.index]


def _items(state: RollState, piece: str | tree.Reference | tree.Placeholder) -> Sequence[Scalar]:
    if isinstance(piece, str):
        return [piece]
    if isinstance(piece, tree.Reference):
        output = _output(state, piece)
        return output if isinstance(output, list) else [output]
    if piece.sigil == "@":
        return state.instructions[piece.number - 1].dice_values
    if piece.number == 3:
        return [", ".join(map(str, outcome.flat())) for outcome in state.instructions]
    subject = (state.subjects or state.instructions)[-1]
    return subject.flat() if piece.number == 1 else subject.dice_values

"""The dice language: docs/spec/dice.md."""

from dice.canonical import canonical
from dice.parser import parse
from dice.roller import roll
from dice.table import MAX_RESULT_BYTES
from dice.tree import Pool

__all__ = ["MAX_RESULT_BYTES", "Pool", "canonical", "parse", "roll"]

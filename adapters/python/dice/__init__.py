"""The dice language: docs/spec/dice.md."""

from dice.canonical import canonical
from dice.parser import parse
from dice.roller import roll
from dice.state import MAX_RESULT_BYTES
from dice.table import DEFAULT_TABLE, Table
from dice.tree import Pool

__all__ = ["DEFAULT_TABLE", "MAX_RESULT_BYTES", "Pool", "Table", "canonical", "parse", "roll"]

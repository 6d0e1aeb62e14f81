"""Reading a journal, and finding its problems."""

from collections.abc import Iterator

import dice
from errors import InvalidEntryError, InvalidJournalError, InvalidJsonError
from secret_rolls import fields, php_json
from secret_rolls.entries import GENESIS, Entry, entry_hash
from secret_rolls.openings import Opening
from values import Json, JsonObject

MAX_JOURNAL_BYTES = 32 << 20
MAX_ENTRIES = 9_999


def problems(document: bytes, table: dice.Table) -> list[tuple[int, str]]:
    """Return each fault with the number of its entry."""
    try:
        scene, entries = _read(document)
    except (InvalidJsonError, InvalidEntryError) as error:
        raise InvalidJournalError(str(error)) from error
    walk = _Walk(scene, table)
    return [(n, fault) for n, entry in enumerate(entries, 1) for fault in walk.faults(n, entry)]


def _read(document: bytes) -> tuple[str, list[Entry]]:
    if len(document) > MAX_JOURNAL_BYTES:
        raise InvalidJournalError(f"the journal is over {MAX_JOURNAL_BYTES} bytes")
    journal = php_json.read(document)
    if not isinstance(journal, dict):
        raise InvalidJournalError("the journal is not an object")
    scene, entries = journal.get("scene"), journal.get("entries")
    if not fields.is_scene(scene):
        raise InvalidJournalError("scene breaks its rule")
    if not isinstance(entries, list) or len(entries) > MAX_ENTRIES:
        raise InvalidJournalError(f"entries is not a list of at most {MAX_ENTRIES}")
    return scene, [Entry.read(entry) for entry in entries]


class _Walk:
    """What the entries so far have established."""

    def __init__(self, scene: str, table: dice.Table) -> None:
        self._scene = scene
        self._table = table
        self._previous: Json = GENESIS
        self._closed = False
        self._commits: dict[Json, tuple[int, Json]] = {}
        self._revealed: set[Json] = set()

    def faults(self, n: int, entry: Entry) -> Iterator[str]:
        yield from self._link(n, entry.fields)
        if entry.opening:
            yield from self._reveal(entry.fields, entry.opening)
        elif entry.fields["kind"] == "committed":
            yield from self._commit(n, entry.fields)
        else:
            if self._closed:
                yield "second_close"
            self._closed = True

    def _link(self, n: int, entry: JsonObject) -> Iterator[str]:
        if entry["scene"] != self._scene:
            yield "wrong_scene"
        if entry["position"] != n:
            yield "wrong_position"
        if entry["previous"] != self._previous:
            yield "broken_chain"
        if entry["hash"] != entry_hash(entry):
            yield "wrong_hash"
        self._previous = entry["hash"]

    def _commit(self, n: int, entry: JsonObject) -> Iterator[str]:
        if self._closed:
            yield "commit_after_close"
        roll = entry["roll"]
        if roll in self._commits or roll != fields.roll_id(self._scene, n):
            yield "wrong_roll_id"
        self._commits[roll] = n, entry["commitment"]

    def _reveal(self, entry: JsonObject, opening: Opening) -> Iterator[str]:
        roll = entry["roll"]
        revealed_before = roll in self._revealed
        self._revealed.add(roll)
        if roll not in self._commits:
            yield "reveal_uncommitted"
            return
        position, commitment = self._commits[roll]
        if revealed_before:
            yield "second_reveal"
        if opening.fields["scene"] != self._scene or opening.fields["position"] != position:
            yield "foreign_opening"
        if entry["commitment"] != commitment or not opening.verifies(commitment, self._table):
            yield "bad_opening"

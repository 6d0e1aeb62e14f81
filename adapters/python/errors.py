"""The protocol's kinds of error."""


class RefusalError(Exception):
    """An input that the spec, or a limit of this port, refuses."""

    kind: str


class InvalidArgumentError(RefusalError):
    kind = "invalid_argument"


class InvalidJsonError(RefusalError):
    kind = "invalid_json"


class InvalidExpressionError(RefusalError):
    kind = "invalid_expression"


class LimitExceededError(RefusalError):
    kind = "limit_exceeded"


class CannotRollError(RefusalError):
    kind = "cannot_roll"


class InvalidOpeningError(RefusalError):
    kind = "invalid_opening"


class InvalidEntryError(RefusalError):
    kind = "invalid_entry"


class InvalidJournalError(RefusalError):
    kind = "invalid_journal"

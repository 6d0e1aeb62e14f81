"""Typed access to the `in` of a request."""

import re
from dataclasses import dataclass

from errors import InvalidArgumentError
from values import LONE_SURROGATE, Json, JsonObject, fits_int64

MAX_COUNT = 100_000


@dataclass(frozen=True)
class Input:
    """Each method refuses a field that is missing or of another type."""

    fields: JsonObject

    def text(self, key: str) -> str:
        value = self.fields.get(key)
        if not isinstance(value, str):
            raise InvalidArgumentError(f"{key} is not text")
        if LONE_SURROGATE.search(value):
            raise InvalidArgumentError(f"{key} holds a lone surrogate")
        return value

    def optional_text(self, key: str) -> str | None:
        return None if self.fields.get(key) is None else self.text(key)

    def number(self, key: str) -> float:
        value = self.fields.get(key)
        if isinstance(value, bool) or not isinstance(value, int | float):
            raise InvalidArgumentError(f"{key} is not a number")
        return value

    def integer(self, key: str) -> int:
        value = self.number(key)
        if value % 1 != 0:
            raise InvalidArgumentError(f"{key} is not a whole number")
        return int(value)

    def count(self, key: str) -> int:
        """Read how many things to make, which decides the time and memory that a reply takes."""
        value = self.integer(key)
        if not 1 <= value <= MAX_COUNT:
            raise InvalidArgumentError(f"{key} is not 1 to {MAX_COUNT}")
        return value

    def int_string(self, key: str) -> int:
        text = self.text(key)
        if not re.fullmatch("0|-?[1-9][0-9]{0,18}", text) or not fits_int64(int(text)):
            raise InvalidArgumentError(f"{key} is not an int64 in decimal")
        return int(text)

    def items(self, key: str) -> list[Json]:
        value = self.fields.get(key)
        if not isinstance(value, list):
            raise InvalidArgumentError(f"{key} is not a list")
        return value

    def object(self, key: str) -> "Input":
        return as_input(self.fields.get(key), key)

    def document(self) -> bytes:
        if "hex" not in self.fields:
            return self.text("text").encode()
        try:
            return bytes.fromhex(self.text("hex"))
        except ValueError as error:
            raise InvalidArgumentError("hex is not hex") from error


def as_input(value: Json, name: str) -> Input:
    if not isinstance(value, dict):
        raise InvalidArgumentError(f"{name} is not an object")
    return Input(value)

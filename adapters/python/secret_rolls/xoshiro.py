"""xoshiro256**, and PHP's way to draw from a range with it."""

import struct

from errors import InvalidArgumentError

MASK = (1 << 64) - 1
MAX_REJECTIONS = 51


class Xoshiro:
    def __init__(self, state: bytes) -> None:
        if not any(state):
            raise InvalidArgumentError("the state is all zeros")
        self._state: tuple[int, ...] = struct.unpack("<4Q", state)

    def word(self) -> int:
        a, b, c, d = self._state
        c ^= a
        d ^= b
        self._state = (a ^ d, b ^ c, c ^ (b << 17 & MASK), _rotate_left(d, 45))
        return _rotate_left(b * 5 & MASK, 7) * 9 & MASK

    def between(self, low: int, high: int) -> int:
        if high < low:
            raise InvalidArgumentError("max is below min")
        size = high - low + 1
        width = 1 << 32 if size <= 1 << 32 else 1 << 64
        for _ in range(MAX_REJECTIONS):
            drawn = self.word() % width
            if drawn < width - width % size:
                return low + drawn % size
        raise InvalidArgumentError(f"{MAX_REJECTIONS} words in a row were rejected")


def _rotate_left(word: int, bits: int) -> int:
    return (word << bits | word >> 64 - bits) & MASK

"""Seeds, and the floats that they give."""

import hashlib
import hmac
import struct
from dataclasses import dataclass

from errors import InvalidArgumentError
from gfs.js_json import utf16
from values import is_hex

MAX_SAFE_INTEGER = 2**53 - 1
MAX_CLIENT_SEED_UNITS = 64


def require_hash(text: str, name: str) -> None:
    if not is_hex(text, 64):
        raise InvalidArgumentError(f"the {name} is not 64 lower-case hex digits")


def sha256(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def commitment(server_seed: str) -> str:
    require_hash(server_seed, "server seed")
    return sha256(server_seed)


@dataclass(frozen=True)
class Pair:
    server_seed: str
    client_seed: str
    nonce: int

    def __post_init__(self) -> None:
        require_hash(self.server_seed, "server seed")
        units = len(utf16(self.client_seed)) // 2
        if not 1 <= units <= MAX_CLIENT_SEED_UNITS or ":" in self.client_seed:
            raise InvalidArgumentError("the client seed is empty, too long or holds a colon")
        if not 0 <= self.nonce <= MAX_SAFE_INTEGER:
            raise InvalidArgumentError("the nonce is not 0 to 2^53-1")

    def digest(self, cursor: int) -> bytes:
        if not 0 <= cursor <= MAX_SAFE_INTEGER:
            raise InvalidArgumentError("the cursor is not 0 to 2^53-1")
        message = f"{self.client_seed}:{self.nonce}:{cursor}"
        return hmac.digest(self.server_seed.encode(), message.encode(), "sha256")

    def floats(self, count: int) -> tuple[list[float], int]:
        """Return the first floats, and the cursor of the last digest read."""
        cursor = (count - 1) // 8
        stream = b"".join(map(self.digest, range(cursor + 1)))
        return [word / 2**32 for word in struct.unpack_from(f">{count}I", stream)], cursor

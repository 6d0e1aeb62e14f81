"""Crash: a chain of hashes, and the multiplier that each gives."""

import hmac
from math import floor

from errors import InvalidArgumentError
from gfs.seeds import require_hash, sha256


def chain(secret: str, length: int) -> list[str]:
    """Return the terminating hash, then those of games 1 to length."""
    require_hash(secret, "secret")
    hashes = [secret]
    for _ in range(length):
        hashes.append(sha256(hashes[-1]))
    return hashes[::-1]


def multiplier(game_hash: str, salt: str, edge: float) -> float:
    require_hash(game_hash, "game hash")
    if not 0 <= edge < 1:
        raise InvalidArgumentError("the house edge is not at least 0 and below 1")
    bits = int(hmac.digest(game_hash.encode(), salt.encode(), "sha256").hex()[:13], 16)
    quotient = (100 * 10**6 << 52) // (bits + 1)
    return max(100, floor(float(quotient) / 1e6 * (1 - edge))) / 100

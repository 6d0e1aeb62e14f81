"""From a seed to its commitment, its state and its roll."""

import hashlib
import hmac

import dice
from errors import InvalidArgumentError, LimitExceededError
from secret_rolls import php_json
from secret_rolls.xoshiro import Xoshiro
from values import Json, is_hex

MAX_CLIENT_SEED_BYTES = 256


def raw(text: str, name: str = "seed") -> bytes:
    if not is_hex(text, 64):
        raise InvalidArgumentError(f"the {name} is not 64 lower-case hex digits")
    return bytes.fromhex(text)


def commitment(seed: str, nonce: int) -> str:
    message = b"tilttek/dice commitment v2\0" + raw(seed) + nonce.to_bytes(8, "big", signed=True)
    return hashlib.sha256(message).hexdigest()


def state(seed: str, client_seed: str, nonce: int) -> bytes:
    if len(client_seed.encode()) > MAX_CLIENT_SEED_BYTES:
        raise InvalidArgumentError(f"the client seed is over {MAX_CLIENT_SEED_BYTES} bytes")
    return hmac.digest(raw(seed), f"{client_seed}\n{nonce}".encode(), "sha256")


def roll(pool: dice.Pool, table: dice.Table, start: bytes, rounding: str) -> tuple[Json, str]:
    """Roll from a state, and return the result and its canonical JSON."""
    result = dice.roll(pool, table, Xoshiro(start).between, rounding)
    text = php_json.write(result)
    if len(text.encode()) > dice.MAX_RESULT_BYTES:
        raise LimitExceededError(f"the result is over {dice.MAX_RESULT_BYTES} bytes")
    return result, text

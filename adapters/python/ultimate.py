"""The profile `ultimate`: docs/spec/ultimate.md."""

import hmac

from errors import InvalidArgumentError
from request import Input
from values import JsonObject

SIDES = {"d4": 4, "d6": 6, "d8": 8, "d10": 10, "d12": 12, "d20": 20, "d100": 100}
MAX_DICE = 20


def roll(server_seed: str, message: str, die: str, count: int) -> tuple[str, list[int]]:
    """Return the proof and the faces."""
    if die not in SIDES:
        raise InvalidArgumentError("unknown die")
    if not 1 <= count <= MAX_DICE:
        raise InvalidArgumentError(f"count is not 1 to {MAX_DICE}")
    proof = hmac.digest(server_seed.encode(), message.encode(), "sha256").hex()
    # Once the proof runs out, every die reads its first eight digits again.
    chunks = (proof[8 * i : 8 * i + 8] or proof[:8] for i in range(count))
    return proof, [int(chunk, 16) % SIDES[die] + 1 for chunk in chunks]


def _roll(given: Input) -> JsonObject:
    message = f"{given.text('client_seed')}:{given.int_string('nonce')}"
    proof, faces = roll(
        given.text("server_seed"), message, given.text("die"), given.integer("count")
    )
    return {"proof": proof, "faces": faces}


def _verify(given: Input) -> JsonObject:
    faces, proof = given.items("faces"), given.text("proof")
    if not (given.text("server_seed") and given.text("client_seed") and faces and proof):
        raise InvalidArgumentError("a seed, the faces or the proof is empty")
    honest = _roll(given)
    return {"faces_match": faces == honest["faces"], "proof_match": proof == honest["proof"]}


OPERATIONS = {"ultimate.roll": _roll, "ultimate.verify": _verify}

"""Hashing, signing and verifying the record of a game."""

from collections.abc import Iterator

from errors import InvalidArgumentError, InvalidJsonError
from gfs import ed25519, games, js_json, seeds
from request import Input, as_input
from values import LONE_SURROGATE, is_hex


class Record:
    def __init__(self, text: str) -> None:
        self._record = as_input(js_json.read(text), "the record")
        self._fields = self._record.fields
        signed = {k: v for k, v in self._fields.items() if k not in ("signature", "signer")}
        try:
            self._payload = js_json.write(signed)
        except InvalidJsonError as error:
            raise InvalidArgumentError(str(error)) from error

    def hash(self) -> str:
        return seeds.sha256(self._payload)

    def sign(self, secret_key: str) -> tuple[str, str]:
        """Return the signature and the signer."""
        if not is_hex(secret_key, 128):
            raise InvalidArgumentError("the secret key is not 128 lower-case hex digits")
        signature, signer = ed25519.sign(bytes.fromhex(secret_key[:64]), self._payload.encode())
        if signer.hex() != secret_key[64:]:
            raise InvalidArgumentError("the halves of the secret key do not belong together")
        return signature.hex(), signer.hex()

    def faults(self) -> Iterator[str]:
        if self._fields.get("spec") != "GFS/1.0":
            yield "wrong_spec"
        revealed = self._has("serverSeed")
        if not revealed:
            yield "unrevealed"
        elif not self._seed_matches():
            yield "wrong_commitment"
        game = self._fields.get("game")
        if not isinstance(game, str) or game not in games.GAMES:
            yield "unknown_game"
        elif revealed:
            yield from self._replay(game)
        if (self._has("signature") or self._has("signer")) and not self._signature_holds():
            yield "bad_signature"

    def _has(self, key: str) -> bool:
        return self._fields.get(key) not in (None, "")

    def _seed_matches(self) -> bool:
        commitment = seeds.commitment(self._record.text("serverSeed"))
        return commitment == _well_formed(self._record, "commitment").lower()

    def _replay(self, game: str) -> Iterator[str]:
        if "result" not in self._fields:
            raise InvalidArgumentError("the record has no result")
        record = self._record
        pair = seeds.Pair(
            record.text("serverSeed"), _well_formed(record, "clientSeed"), record.integer("nonce")
        )
        result, cursor = games.play(game, pair, self._fields.get("params"))
        if js_json.write(cursor) != js_json.write(self._fields.get("cursor")):
            yield "wrong_cursor"
        if js_json.write(result) != js_json.write(self._fields["result"]):
            yield "wrong_result"

    def _signature_holds(self) -> bool:
        signature, signer = self._fields.get("signature"), self._fields.get("signer")
        if not (is_hex(signature, 128) and is_hex(signer, 64)):
            return False
        payload = self._payload.encode()
        return ed25519.verify(bytes.fromhex(signer), payload, bytes.fromhex(signature))


def _well_formed(record: Input, key: str) -> str:
    """Read text as JavaScript encodes it, with U+FFFD for a lone surrogate."""
    value = record.fields.get(key)
    if not isinstance(value, str):
        raise InvalidArgumentError(f"{key} is not text")
    return LONE_SURROGATE.sub("\ufffd", value)

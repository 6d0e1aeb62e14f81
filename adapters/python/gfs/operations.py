"""The operations of the profile, as the protocol shapes them."""

from gfs import crash, games, js_json, seeds
from gfs.records import Record
from request import Input
from values import JsonObject


def _pair(given: Input) -> seeds.Pair:
    return seeds.Pair(
        given.text("server_seed"), given.text("client_seed"), given.int_string("nonce")
    )


def _commitment(given: Input) -> JsonObject:
    return {"commitment": seeds.commitment(given.text("server_seed"))}


def _digest(given: Input) -> JsonObject:
    return {"digest": _pair(given).digest(given.integer("cursor")).hex()}


def _floats(given: Input) -> JsonObject:
    floats, cursor = _pair(given).floats(given.count("count"))
    return {"floats": floats, "cursor": cursor}


def _game(given: Input) -> JsonObject:
    result, cursor = games.play(given.text("game"), _pair(given), given.fields.get("params"))
    return {"result": result, "cursor": cursor}


def _chain(given: Input) -> JsonObject:
    return {"hashes": crash.chain(given.text("secret"), given.count("length"))}


def _crash(given: Input) -> JsonObject:
    edge = given.number("house_edge")
    return {"result": crash.multiplier(given.text("game_hash"), given.text("salt"), edge)}


def _canonical(given: Input) -> JsonObject:
    return {"text": js_json.write(js_json.read(given.text("text")))}


def _record_hash(given: Input) -> JsonObject:
    return {"hash": Record(given.text("record")).hash()}


def _sign(given: Input) -> JsonObject:
    signature, signer = Record(given.text("record")).sign(given.text("secret_key"))
    return {"signature": signature, "signer": signer}


def _verify(given: Input) -> JsonObject:
    return {"faults": list(Record(given.text("record")).faults())}


OPERATIONS = {
    "gfs.commitment": _commitment,
    "gfs.digest": _digest,
    "gfs.floats": _floats,
    "gfs.game": _game,
    "gfs.chain": _chain,
    "gfs.crash": _crash,
    "gfs.canonical": _canonical,
    "gfs.record_hash": _record_hash,
    "gfs.sign": _sign,
    "gfs.verify": _verify,
}

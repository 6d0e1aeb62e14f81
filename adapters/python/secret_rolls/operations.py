"""The operations of the profile, as the protocol shapes them."""

import dice
from errors import InvalidEntryError, InvalidJsonError, InvalidOpeningError, RefusalError
from request import Input, as_input
from secret_rolls import building, checking, fields, php_json, seeds
from secret_rolls.entries import Entry, entry_hash
from secret_rolls.openings import Opening
from secret_rolls.xoshiro import Xoshiro
from values import Json, JsonObject


def _read(text: str, refusal: type[RefusalError]) -> Json:
    try:
        return php_json.read(text.encode())
    except InvalidJsonError as error:
        raise refusal(str(error)) from error


def _generator(given: Input) -> Xoshiro:
    return Xoshiro(seeds.raw(given.text("state"), "state"))


def _state(given: Input) -> bytes:
    return seeds.state(given.text("seed"), given.text("client_seed"), given.int_string("nonce"))


def _opening(given: Input) -> Opening:
    return Opening.read(_read(given.text("opening"), InvalidOpeningError))


def _json_canonical(given: Input) -> JsonObject:
    return {"text": php_json.write(php_json.read(given.document()))}


def _xoshiro_stream(given: Input) -> JsonObject:
    generator = _generator(given)
    return {"words": [f"{generator.word():016x}" for _ in range(given.count("count"))]}


def _xoshiro_ints(given: Input) -> JsonObject:
    generator, low, high = _generator(given), given.int_string("min"), given.int_string("max")
    values = [str(generator.between(low, high)) for _ in range(given.count("count"))]
    return {"values": values, "next": f"{generator.word():016x}"}


def _seed_state(given: Input) -> JsonObject:
    return {"state": _state(given).hex()}


def _seed_commitment(given: Input) -> JsonObject:
    return {"commitment": seeds.commitment(given.text("seed"), given.int_string("nonce"))}


def _dice_canonical(given: Input) -> JsonObject:
    return {"canonical": dice.canonical(dice.parse(given.text("expression"), dice.DEFAULT_TABLE))}


def roll_dice(given: Input, table: dice.Table = dice.DEFAULT_TABLE) -> JsonObject:
    pool = dice.parse(given.text("expression"), table)
    _, text = seeds.roll(pool, table, _state(given), given.text("rounding"))
    return {"result": text}


def _roll_id(given: Input) -> JsonObject:
    return {"roll": fields.roll_id(given.text("scene"), given.integer("position"))}


def _roll_commitment(given: Input) -> JsonObject:
    return {"commitment": _opening(given).commitment}


def _roll_verify(given: Input) -> JsonObject:
    try:
        return {"valid": _opening(given).verifies(given.text("commitment"), dice.DEFAULT_TABLE)}
    except InvalidOpeningError:
        return {"valid": False}


def _journal_hash(given: Input) -> JsonObject:
    return {"hash": entry_hash(Entry.read(_read(given.text("entry"), InvalidEntryError)).fields)}


def _journal_build(given: Input) -> JsonObject:
    steps = [as_input(step, "a step") for step in given.items("steps")]
    return {"text": building.build(given.text("scene"), steps)}


def check_journal(given: Input, table: dice.Table = dice.DEFAULT_TABLE) -> JsonObject:
    problems = checking.problems(given.document(), table)
    return {"problems": [{"entry": n, "fault": fault} for n, fault in problems]}


OPERATIONS = {
    "json.canonical": _json_canonical,
    "xoshiro.stream": _xoshiro_stream,
    "xoshiro.ints": _xoshiro_ints,
    "seed.state": _seed_state,
    "seed.commitment": _seed_commitment,
    "dice.canonical": _dice_canonical,
    "dice.roll": roll_dice,
    "roll.id": _roll_id,
    "roll.commitment": _roll_commitment,
    "roll.verify": _roll_verify,
    "journal.hash": _journal_hash,
    "journal.build": _journal_build,
    "journal.check": check_journal,
}

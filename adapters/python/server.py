"""The adapter protocol: a request a line in, a reply a line out."""

import json
import re
import traceback
from collections.abc import Callable
from typing import BinaryIO

import tables
import ultimate
from errors import InvalidArgumentError, RefusalError
from gfs import operations as gfs
from request import Input, as_input
from secret_rolls import operations as secret_rolls
from values import Json, JsonObject

MAX_LINE_BYTES = 128 << 20

SECRET_ROLLS_SPEC = "0.2+dice.0.3.1"
SPECS = {
    "secret-rolls": SECRET_ROLLS_SPEC,
    "gfs": "1.0",
    "ultimate": "1",
    "tables": SECRET_ROLLS_SPEC,
}
OPERATIONS: dict[str, Callable[[Input], JsonObject]] = {
    **secret_rolls.OPERATIONS,
    **gfs.OPERATIONS,
    **ultimate.OPERATIONS,
    **tables.OPERATIONS,
}
HELLO: JsonObject = {
    "name": "rollproof-python",
    "version": "1",
    "protocol": 1,
    "specs": SPECS,
    "ops": list(OPERATIONS),
}


def serve(requests: BinaryIO, replies: BinaryIO) -> None:
    while line := requests.readline(MAX_LINE_BYTES + 1):
        if len(line) > MAX_LINE_BYTES:
            _skip_rest(line, requests)
        elif line.isspace():
            continue
        replies.write(_reply(line).encode() + b"\n")
        replies.flush()


def _skip_rest(piece: bytes, requests: BinaryIO) -> None:
    while piece and not piece.endswith(b"\n"):
        piece = requests.readline(1 << 20)


def _reply(line: bytes) -> str:
    """Answer one line. Whatever goes wrong, the next request is still served."""
    request_id = _leading_id(line)
    outcome: JsonObject
    try:
        request = _read(line)
        request_id = request.integer("id")
        outcome = {"out": _answer(request)}
    except RefusalError as refusal:
        outcome = {"error": refusal.kind, "message": str(refusal)}
    except Exception as error:
        traceback.print_exc()
        outcome = {"error": "internal", "message": repr(error)}
    return json.dumps({"id": request_id, **outcome}, separators=(",", ":"))


def _leading_id(line: bytes) -> int | None:
    """Find the id of a request that may not read, where the harness puts it."""
    match = re.match(rb'\s*\{\s*"id"\s*:\s*([0-9]{1,18})', line)
    return int(match[1]) if match else None


def _read(line: bytes) -> Input:
    if len(line) > MAX_LINE_BYTES:
        raise InvalidArgumentError(f"the request is longer than {MAX_LINE_BYTES} bytes")
    try:
        request: Json = json.loads(line, parse_int=_whole_number)
    except (ValueError, RecursionError) as error:
        raise InvalidArgumentError(f"the request is not JSON: {error}") from error
    return as_input(request, "the request")


def _whole_number(digits: str) -> float:
    """Keep an int64 exact, and take anything longer as a double, which reads in linear time."""
    return int(digits) if len(digits) <= 20 else float(digits)


def _answer(request: Input) -> JsonObject:
    name = request.text("op")
    if name == "hello":
        return HELLO
    if name not in OPERATIONS:
        raise InvalidArgumentError("unknown operation")
    return OPERATIONS[name](request.object("in"))

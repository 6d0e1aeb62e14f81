"""The games. Each takes a pair and its parameters, and gives a result and a cursor."""

from collections.abc import Callable
from math import floor, isfinite

from errors import InvalidArgumentError
from gfs.seeds import MAX_SAFE_INTEGER, Pair
from request import Input, as_input
from values import Json

Played = tuple[Json, int]


def play(game: str, pair: Pair, params: Json) -> Played:
    if game not in GAMES:
        raise InvalidArgumentError("unknown game")
    return GAMES[game](pair, as_input({} if params is None else params, "params"))


def _whole(params: Input, name: str, default: int, least: int, most: int) -> int:
    value = default if params.fields.get(name) is None else params.integer(name)
    if not least <= value <= most:
        raise InvalidArgumentError(f"{name} is not {least} to {most}")
    return value


def _shuffle(pair: Pair, size: int) -> tuple[list[int], int]:
    floats, cursor = pair.floats(size - 1)
    order = list(range(size))
    for i, fraction in zip(range(size - 1, 0, -1), floats, strict=True):
        j = floor(fraction * (i + 1))
        order[i], order[j] = order[j], order[i]
    return order, cursor


def _dice(pair: Pair, _params: Input) -> Played:
    [fraction], cursor = pair.floats(1)
    return floor(fraction * 10001) / 100, cursor


def _limbo(pair: Pair, params: Input) -> Played:
    edge = 0.01 if params.fields.get("houseEdge") is None else float(params.number("houseEdge"))
    [fraction], cursor = pair.floats(1)
    cents = max(1e8 / (fraction * 1e8 + 1) * (1 - edge) * 100, 100)
    if not isfinite(cents):
        raise InvalidArgumentError("the result is beyond a double")
    return floor(cents) / 100, cursor


def _roulette(pair: Pair, _params: Input) -> Played:
    [fraction], cursor = pair.floats(1)
    return floor(fraction * 37), cursor


def _wheel(pair: Pair, params: Input) -> Played:
    [fraction], cursor = pair.floats(1)
    return floor(fraction * _whole(params, "segments", 10, 2, MAX_SAFE_INTEGER)), cursor


def _plinko(pair: Pair, params: Input) -> Played:
    floats, cursor = pair.floats(_whole(params, "rows", 16, 8, 16))
    path = [int(fraction >= 0.5) for fraction in floats]
    return {"path": path, "bucket": sum(path)}, cursor


def _mines(pair: Pair, params: Input) -> Played:
    order, cursor = _shuffle(pair, 25)
    return sorted(order[: _whole(params, "mines", 3, 1, 24)]), cursor


def _keno(pair: Pair, params: Input) -> Played:
    order, cursor = _shuffle(pair, 40)
    return sorted(n + 1 for n in order[: _whole(params, "draws", 10, 1, 40)]), cursor


def _cards(pair: Pair, params: Input) -> Played:
    order, cursor = _shuffle(pair, 52 * _whole(params, "decks", 1, 1, 8))
    return ["A23456789TJQK"[i % 13] + "CDHS"[i % 52 // 13] for i in order], cursor


GAMES: dict[str, Callable[[Pair, Input], Played]] = {
    "dice": _dice,
    "limbo": _limbo,
    "roulette": _roulette,
    "wheel": _wheel,
    "plinko": _plinko,
    "mines": _mines,
    "keno": _keno,
    "blackjack": _cards,
    "hilo": _cards,
}

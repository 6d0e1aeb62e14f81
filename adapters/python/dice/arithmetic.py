"""Arithmetic in int64, with division under eight roundings."""

from collections.abc import Callable, Iterable

from errors import CannotRollError
from values import INT64_MAX, INT64_MIN, fits_int64

# Whether an inexact quotient goes up from its floor. The half modes ask only on a tie.
ROUNDINGS: dict[str, Callable[[int], bool]] = {
    "HalfAwayFromZero": lambda floor: floor >= 0,
    "HalfTowardsZero": lambda floor: floor < 0,
    "HalfEven": lambda floor: floor % 2 == 1,
    "HalfOdd": lambda floor: floor % 2 == 0,
    "TowardsZero": lambda floor: floor < 0,
    "AwayFromZero": lambda floor: floor >= 0,
    "NegativeInfinity": lambda _: False,
    "PositiveInfinity": lambda _: True,
}


def checked(number: int) -> int:
    if not fits_int64(number):
        raise CannotRollError("a number leaves int64")
    return number


def total(values: Iterable[int]) -> int:
    """Add up, failing at any step that leaves int64."""
    result = 0
    for value in values:
        result = checked(result + value)
    return result


def operate(operator: str, left: int, right: int, rounding: str) -> int:
    match operator:
        case "+":
            return checked(left + right)
        case "-":
            return checked(left - right)
        case "*":
            return checked(left * right)
        case "/":
            return checked(_divide(left, right, rounding))
        case "%":
            return left % _divisor(right)
        case _:
            return checked(_power(left, right, rounding))


def call(function: str, arguments: list[int]) -> int:
    match function:
        case "min":
            return min(arguments)
        case "max":
            return max(arguments)
        case "abs":
            return checked(abs(arguments[0]))
        case _:
            # floor, ceil and round have done their work, in the divisions of their argument.
            return arguments[0]


def _divisor(number: int) -> int:
    if number == 0:
        raise CannotRollError("division by zero")
    return number


def _divide(dividend: int, divisor: int, rounding: str) -> int:
    floor, remainder = divmod(dividend, _divisor(divisor))
    if remainder == 0:
        return floor
    past_half = 2 * abs(remainder) - abs(divisor)
    if rounding.startswith("Half") and past_half != 0:
        return floor + (past_half > 0)
    return floor + ROUNDINGS[rounding](floor)


def _power(base: int, exponent: int, rounding: str) -> int:
    if exponent == INT64_MIN:
        raise CannotRollError("the exponent is -2^63")
    # From 64 on, only the parity of the exponent still changes the answer.
    power: int = base ** min(abs(exponent), 64 + exponent % 2)
    if exponent >= 0:
        return power
    return _divide(1, max(-INT64_MAX, min(power, INT64_MAX)), rounding)

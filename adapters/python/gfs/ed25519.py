"""Ed25519 as RFC 8032 defines it, since the standard library has none.

Its time depends on the secret, so it is for test keys only.
"""

import hashlib
from functools import cache

P = (1 << 255) - 19
ORDER = (1 << 252) + 27742317777372353535851937790883648493
D = 37095705934669439343138083508754565189542113879843219016388785533085940283555
SQRT_MINUS_ONE = 19681161376707505956807079304988542015446066515923890162744021073123829784752
BASE_ENCODED = b"\x58" + b"\x66" * 31

# Extended coordinates (X, Y, Z, T): x = X/Z, y = Y/Z and xy = T/Z.
Point = tuple[int, int, int, int]
NEUTRAL = (0, 1, 1, 0)


def sign(seed: bytes, message: bytes) -> tuple[bytes, bytes]:
    """Return the signature and the public key."""
    expanded = hashlib.sha512(seed).digest()
    secret = _integer(expanded[:32]) & (1 << 254) - 8 | 1 << 254
    public_key = _encode(_multiply_base(secret))
    nonce = _hash(expanded[32:] + message)
    r = _encode(_multiply_base(nonce))
    s = (nonce + _hash(r + public_key + message) * secret) % ORDER
    return r + s.to_bytes(32, "little"), public_key


def verify(public_key: bytes, message: bytes, signature: bytes) -> bool:
    """Check that R is the encoding of [S]B - [k]A, without the cofactor."""
    r, s = signature[:32], _integer(signature[32:])
    if s >= ORDER:
        return False
    try:
        x, y, z, t = _decode(public_key)
    except ValueError:
        return False
    challenge = _multiply((-x, y, z, -t), _hash(r + public_key + message))
    return _encode(_add(_multiply_base(s), challenge)) == r


def _integer(data: bytes) -> int:
    return int.from_bytes(data, "little")


def _hash(data: bytes) -> int:
    return _integer(hashlib.sha512(data).digest()) % ORDER


def _encode(point: Point) -> bytes:
    x, y, z, _ = point
    inverse = pow(z, -1, P)
    return (y * inverse % P | (x * inverse % P & 1) << 255).to_bytes(32, "little")


def _decode(data: bytes) -> Point:
    is_odd, y = divmod(_integer(data), 1 << 255)
    square = (y * y - 1) * pow(D * y * y + 1, -1, P) % P
    x = pow(square, (P + 3) // 8, P)
    if x * x % P != square:
        x = x * SQRT_MINUS_ONE % P
    if y >= P or x * x % P != square or (x == 0 and is_odd):
        raise ValueError("not a point of the curve")
    if x & 1 != is_odd:
        x = P - x
    return x, y, 1, x * y % P


def _add(p: Point, q: Point) -> Point:
    a = (p[1] - p[0]) * (q[1] - q[0]) % P
    b = (p[1] + p[0]) * (q[1] + q[0]) % P
    c = 2 * D * p[3] * q[3] % P
    d = 2 * p[2] * q[2] % P
    return _combine(b - a, d - c, d + c, b + a)


def _double(p: Point) -> Point:
    x, y, z, _ = p
    a, b = x * x % P, y * y % P
    return _combine(-2 * x * y % P, (2 * z * z + a - b) % P, a - b, a + b)


def _combine(e: int, f: int, g: int, h: int) -> Point:
    return e * f % P, g * h % P, f * g % P, e * h % P


def _multiples(point: Point) -> list[Point]:
    """Return 0 to 15 times the point: one entry for each value of a hex digit."""
    table = [NEUTRAL, point]
    while len(table) < 16:
        table.append(_add(table[-1], point))
    return table


def _multiply(point: Point, scalar: int) -> Point:
    table, total = _multiples(point), NEUTRAL
    for digit in f"{scalar:x}":
        total = _add(_double(_double(_double(_double(total)))), table[int(digit, 16)])
    return total


@cache
def _base_tables() -> list[list[Point]]:
    """Return the multiples of 16^i times the base point, which spare every doubling."""
    tables = [_multiples(_decode(BASE_ENCODED))]
    while len(tables) < 64:
        tables.append(_multiples(_double(tables[-1][8])))
    return tables


def _multiply_base(scalar: int) -> Point:
    total = NEUTRAL
    for place, table in enumerate(_base_tables()):
        total = _add(total, table[scalar >> 4 * place & 15])
    return total

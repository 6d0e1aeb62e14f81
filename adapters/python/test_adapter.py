"""Edges that recorded answers do not show: `python3 adapters/python/test_adapter.py`."""

import json
import subprocess
import sys
import unittest
from pathlib import Path
from typing import Any

HOME = Path(__file__).parent


def ask(op: str, **fields: object) -> dict[str, Any]:
    """Put one request to a fresh adapter, which has no `LANG`."""
    request = json.dumps({"id": 1, "op": op, "in": fields}).encode()
    command = [sys.executable, "-B", str(HOME)]
    done = subprocess.run(command, input=request, stdout=subprocess.PIPE, env={}, check=True)
    reply: dict[str, Any] = json.loads(done.stdout)
    return reply


def roll(expression: str, **limits: int) -> str:
    """Return the result's text, or the kind of error."""
    reply = ask(
        "table.roll",
        table={"limits": limits, "dice": []},
        expression=expression,
        seed="ab" * 32,
        client_seed="",
        nonce="0",
        rounding="HalfEven",
    )
    return str(reply.get("error") or reply["out"]["result"])


class Tables(unittest.TestCase):
    def test_sides_do_not_bound_a_fudge_die(self) -> None:
        for expression in ("4dF", "4dF.1", "(1+1)dF"):
            self.assertIn('"type":"dice"', roll(expression, sides=1))
        self.assertEqual(roll("1d[-1..1]", sides=2), "limit_exceeded")

    def test_a_compound_die_fails_past_int64_once_its_explosions_end(self) -> None:
        limits = {"sides": 2**53 - 1, "explosions": 5_000}
        self.assertIn('"total":1,', roll("1d(2^53-1)!!>0(1000)max1", **limits))
        self.assertEqual(roll("1d(2^53-1)!!>0(4000)max1", **limits), "cannot_roll")
        self.assertEqual(roll("2d(2^53-1)!!>0(4000)", **limits), "cannot_roll")
        self.assertEqual(roll("1d(2^53-1)!!>0(5001)", **limits), "limit_exceeded")

    def test_a_result_nests_nearly_512_deep(self) -> None:
        self.assertIn('"total":510,', roll("+".join("1" * 510), length=10_000))

    def test_the_longest_chains_fit_the_stack(self) -> None:
        for operator in "+^":
            chain = operator.join("1" * 4_990)
            self.assertIn('"total":7,', roll(f"7i[0]{{{chain}}}", length=10_000))
        for join in "|&":
            chain = join.join("1" * 4_990)
            self.assertIn('"total":1,', roll(f"1d1c[{chain}]", length=10_000))
            self.assertEqual(roll(f"1d1r[{chain}]", length=10_000), "invalid_expression")

    def test_a_number_has_any_count_of_digits(self) -> None:
        zeros, nines = "0" * 5_000, "9" * 5_000
        self.assertIn('"total":7,', roll(f"{zeros}7", length=10_000))
        self.assertIn('"output":"7"', roll(f'7,"${zeros}1"', length=10_000))
        self.assertEqual(roll(nines, length=10_000), "invalid_expression")
        self.assertEqual(roll(f'7,"@{nines}"', length=10_000), "invalid_expression")
        self.assertEqual(roll(f'7,"$1[{nines}]"', length=10_000), "cannot_roll")


class JsonText(unittest.TestCase):
    def test_surrogate_escapes_must_pair(self) -> None:
        for text in (r'"\ud83c"', r'"\uDFB2"', r'"\ud83c\\\udfb2"', r'"\\ud83c\udfb2"'):
            self.assertEqual(ask("json.canonical", text=text).get("error"), "invalid_json", text)
        reply = ask("json.canonical", text=r'"\\ud83c\\\uD83C\udfb2"')
        self.assertEqual(reply["out"], {"text": '"\\\\ud83c\\\\\U0001f3b2"'})

    def test_only_brackets_outside_strings_nest(self) -> None:
        inside = '"\\\\\\"' + "[" * 64 + '"'
        self.assertEqual(ask("json.canonical", text=inside)["out"], {"text": inside})
        outside = '["\\\\",' + "[" * 63 + "]" * 64
        self.assertEqual(ask("json.canonical", text=outside)["error"], "invalid_json")


if __name__ == "__main__":
    unittest.main()

"""A port of every profile, on the standard library alone: `python3 adapters/python`."""

import sys

from server import serve

# An input of 10,000 characters chains 5,000 operators, and each takes up to three frames.
sys.setrecursionlimit(16_000)
serve(sys.stdin.buffer, sys.stdout.buffer)

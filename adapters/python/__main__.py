"""A port of all three profiles, on the standard library alone: `python3 adapters/python`."""

import sys

from server import serve

# The deepest JSON and the longest chain of operators both need more than Python's 1,000 frames.
sys.setrecursionlimit(10_000)
serve(sys.stdin.buffer, sys.stdout.buffer)

"""Groups of values that reach a sum."""

from bisect import bisect_left
from collections import Counter
from functools import cache, lru_cache

MAX_SEARCHED = 12


# A repeat can ask the same question a hundred times.
@lru_cache(maxsize=16)
def best_groups(values: tuple[int, ...], target: int) -> list[list[int]]:
    """Search for the most groups. Values go from highest to lowest, and value i is bit i."""
    sums = [0]
    for value in values:
        sums += [smaller + value for smaller in sums]
    minimal_by_first: dict[int, list[int]] = {1 << i: [] for i in range(len(values))}
    for mask in range(len(sums) - 1, 0, -1):
        # If it cannot spare its lowest value, it can spare none.
        if sums[mask] - values[mask.bit_length() - 1] < target <= sums[mask]:
            minimal_by_first[mask & -mask].append(mask)

    @cache
    def best(left: int) -> tuple[int, ...]:
        if not left:
            return ()
        first = left & -left
        found = best(left ^ first)
        for mask in minimal_by_first[first]:
            if mask & left == mask and len(rest := best(left ^ mask)) >= len(found):
                found = (mask, *rest)
        return found

    masks = best(len(sums) - 1)
    return [[value for i, value in enumerate(values) if mask >> i & 1] for mask in masks]


def greedy_groups(values: tuple[int, ...], target: int) -> list[list[int]]:
    # Copied dice are many but their values are few, so equal ones are counted.
    copies = Counter(values)
    ascending = sorted(copies)

    def take(index: int) -> int:
        value = ascending[index]
        copies[value] -= 1
        if not copies[value]:
            del ascending[index]
        return value

    groups = []
    while ascending:
        group = [take(-1)]
        missing = target - group[0]
        while missing > 0 and ascending:
            group.append(take(min(bisect_left(ascending, missing), len(ascending) - 1)))
            missing -= group[-1]
        if missing <= 0:
            groups.append(group)
    return groups

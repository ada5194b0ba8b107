"""How the benchmarks time a piece of work."""

import statistics
import time
from collections.abc import Callable


def median_seconds(*works: Callable[[], object], repeats: int = 5) -> list[float]:
    """The median wall time of each work. They take turns, after one call each that is not timed."""
    times: list[list[float]] = [[] for _ in works]
    for _ in range(repeats + 1):
        for work, taken in zip(works, times, strict=True):
            start = time.perf_counter()
            work()
            taken.append(time.perf_counter() - start)
    return [statistics.median(taken[1:]) for taken in times]

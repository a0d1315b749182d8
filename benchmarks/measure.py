"""Timing, peak memory and the report that all benchmarks share."""

import time
import tracemalloc
from collections.abc import Callable, Sequence
from typing import Any, Literal, NamedTuple, TypeVar

import pandas as pd

from blsnb.results import write_results

T = TypeVar("T")


def timed(call: Callable[[], T], repeats: int = 1) -> tuple[float, T]:
    """Return the shortest time of `call` in seconds, and its last result."""
    seconds = []
    for _ in range(repeats):
        start = time.perf_counter()
        result = call()
        seconds.append(time.perf_counter() - start)
    return min(seconds), result


def peak_gigabytes(call: Callable[[], Any]) -> float:
    """Return the most memory that `call` holds at once, by Python's and NumPy's allocators."""
    tracemalloc.start()
    try:
        call()
        return tracemalloc.get_traced_memory()[1] / 1e9
    finally:
        tracemalloc.stop()


class Target(NamedTuple):
    """A measured figure beside its goal; `detail` holds the raw figures behind a ratio."""

    measure: str
    value: float
    relation: Literal["at least", "at most"]
    goal: float
    detail: str = ""


def report(name: str, targets: Sequence[Target], seeds: Sequence[int] = (0,)) -> None:
    """Print the targets and write them to results/bench_<name>.csv."""
    table = pd.DataFrame(targets)
    at_least = table.relation == "at least"
    table["met"] = (table.value >= table.goal).where(at_least, table.value <= table.goal)
    print(table.to_string(index=False))
    write_results(f"bench_{name}", table, seeds)

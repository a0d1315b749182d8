"""Timing, peak memory and the report that all benchmarks share."""

import time
import tracemalloc
from collections.abc import Callable, Sequence
from typing import Any, Literal, NamedTuple, TypeVar

import pandas as pd

from blsnb.results import write_results

T = TypeVar("T")
Row = dict[str, Any]


def timed(call: Callable[[], T], repeats: int = 1) -> tuple[float, T]:
    """Return the shortest time of `call` in seconds, and its last result."""
    seconds = []
    for _ in range(repeats):
        start = time.perf_counter()
        result = call()
        seconds.append(time.perf_counter() - start)
    return min(seconds), result


def least_seconds(call: Callable[[], Any]) -> float:
    """Return the best of as many runs as fit in 50 ms; two at least, unless one takes a second."""
    first, _ = timed(call)
    return first if first > 1 else min(first, timed(call, min(20, 1 + int(0.05 / first)))[0])


def race(call: str, ours: Callable[[], Any], peer: str, theirs: Callable[[], Any]) -> Row:
    """Return the times of our call and of a peer's."""
    times = {"seconds": least_seconds(ours), "peer": peer, "peer_seconds": least_seconds(theirs)}
    return {"call": call} | times


def against(row: Any) -> str:
    """Return the two times of a race in words."""
    return f"{1e3 * row.seconds:,.2f} ms against {1e3 * row.peer_seconds:,.2f} ms for {row.peer}"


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

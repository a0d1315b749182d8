"""A long table: 50 float32 columns uniform on [0, 1], the first sorted; y = sin(4·x₀) + x₁·x₂.

Our model is `ELMRegressor(1000)` with its default search. Memory is the peak of Python's and
NumPy's allocations, and times include that tracing. The local cluster has two one-thread workers,
reading from the same file. The peer is hpelm's `HPELM` with 1,000 tanh nodes in single precision on
standardised columns; both read 2,000,000 rows from HDF5. The 20,000,000 rows need 4 GB of disk.
"""

import tempfile
from functools import partial
from pathlib import Path
from typing import Any

import dask.array as da
import h5py
import hpelm
import numpy as np
from dask.delayed import delayed
from dask.distributed import Client
from sklearn.metrics import root_mean_squared_error

from benchmarks.measure import Target, peak_gigabytes, report, timed
from blsnb import ELMRegressor


def long_rows(
    n_rows: int, seed: int, low: float = 0, high: float = 1
) -> tuple[np.ndarray, np.ndarray]:
    """Return rows whose first column rises from `low` to `high`."""
    X = np.random.default_rng(seed).random((n_rows, 50), np.float32)
    X[:, 0] = low + (high - low) * np.sort(X[:, 0])
    return X, np.sin(4 * X[:, 0]) + X[:, 1] * X[:, 2]


def write_long_table(path: Path, n_rows: int) -> None:
    n_parts = n_rows // 200_000
    with h5py.File(path, "w") as file:
        X, y = file.create_dataset("X", (n_rows, 50), "f"), file.create_dataset("y", n_rows, "f")
        for part in range(n_parts):
            rows = slice(part * 200_000, (part + 1) * 200_000)
            X[rows], y[rows] = long_rows(200_000, part + 1, part / n_parts, (part + 1) / n_parts)


def cost(X: Any, y: Any) -> tuple[float, float, ELMRegressor]:
    """Return the seconds and gigabytes of a fit, and the model."""
    model = ELMRegressor(1000, random_state=0)
    seconds, gigabytes = timed(partial(peak_gigabytes, partial(model.fit, X, y)))
    return seconds, gigabytes, model


def read_rows(path: Path, name: str, start: int) -> np.ndarray:
    with h5py.File(path) as file:
        return file[name][start : start + 250_000]


def on_cluster(path: Path, model: ELMRegressor, X_test: np.ndarray) -> list[Target]:
    def lazy(name: str, shape: tuple[int, ...]) -> da.Array:
        parts = [delayed(read_rows)(path, name, start) for start in range(0, 2_000_000, 250_000)]
        return da.concatenate(
            [da.from_delayed(part, (250_000, *shape), np.float32) for part in parts]
        )

    with h5py.File(path) as file:
        local, _ = timed(partial(model.fit, file["X"], file["y"]))
    expected = model.predict(X_test)
    with Client(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address="127.0.0.1:0"
    ):
        model.fit(lazy("X", (50,))[::1000], lazy("y", ())[::1000])  # The workers import blsnb.
        seconds, _ = timed(partial(model.fit, lazy("X", (50,)), lazy("y", ())))
    gap = np.abs(model.predict(X_test) - expected).max() / expected.std()
    return [
        Target(
            "Two workers: time over one process's",
            seconds / local,
            "at most",
            1.3,
            f"{seconds:.1f} s against {local:.1f} s",
        ),
        Target("Two workers: largest difference over the spread", gap, "at most", 1e-2),
    ]


def against_hpelm(path: Path, X_test: np.ndarray, y_test: np.ndarray) -> Target:
    X_path, y_path = (str(path.with_name(name)) for name in ("X.h5", "y.h5"))
    with h5py.File(path) as file:
        X, y = file["X"][:], file["y"][:]
    mean, spread = X.mean(axis=0, dtype=float).astype("f"), X.std(axis=0, dtype=float).astype("f")
    hpelm.make_hdf5((X - mean) / spread, X_path, np.float32)
    hpelm.make_hdf5(y[:, None], y_path, np.float32)
    peer = hpelm.HPELM(50, 1, batch=5000, precision="single", tprint=1e9)
    peer.add_neurons(1000, "tanh")
    peer_seconds, _ = timed(partial(peer.train, X_path, y_path))
    peer_error = root_mean_squared_error(y_test, peer.predict((X_test - mean) / spread))
    with h5py.File(path) as file:
        for width in (100, 300, 1000):
            seconds, model = timed(
                partial(ELMRegressor(width, random_state=0).fit, file["X"], file["y"])
            )
            if (error := root_mean_squared_error(y_test, model.predict(X_test))) <= peer_error:
                break
    detail = f"{width} nodes: {seconds:.1f} s for RMSE {error:.4f}"
    detail += f", against {peer_seconds:.1f} s for {peer_error:.4f}"
    return Target(
        "Reaching hpelm's error: times sooner",
        peer_seconds / seconds * (error <= peer_error),
        "at least",
        2,
        detail,
    )


def scaling(path: Path) -> list[Target]:
    short, _, _ = min((cost(*long_rows(200_000, 1)) for _ in range(2)), key=lambda run: run[0])
    with h5py.File(path) as file:
        seconds, gigabytes, _ = cost(file["X"][:], file["y"][:])
    write_long_table(longest := path.with_name("longest.h5"), 20_000_000)
    with h5py.File(longest) as file:
        file_seconds, file_gigabytes, _ = cost(file["X"], file["y"])
    return [
        Target(
            "2,000,000 rows: time over 200,000's",
            seconds / short,
            "at most",
            11,
            f"{seconds:.1f} s against {short:.2f} s",
        ),
        Target("2,000,000 rows: GB beyond the data", gigabytes, "at most", 1),
        Target(
            "20,000,000 rows from a file: time per row over 2,000,000's",
            file_seconds / seconds / 10,
            "at most",
            1.2,
            f"{file_seconds:.0f} s",
        ),
        Target(
            "20,000,000 rows from a file: memory over 2,000,000's",
            file_gigabytes / gigabytes,
            "at most",
            1.05,
            f"{file_gigabytes:.3f} GB",
        ),
    ]


if __name__ == "__main__":
    X_test, y_test = long_rows(20_000, seed=0)
    with tempfile.TemporaryDirectory() as folder:
        write_long_table(path := Path(folder) / "long.h5", 2_000_000)
        cluster = on_cluster(path, ELMRegressor(1000, random_state=0), X_test)
        report("large", [*scaling(path), *cluster, against_hpelm(path, X_test, y_test)])

"""Made-up inputs of any size and form, which no default was tuned to."""

from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
import scipy.sparse as sp
from sklearn.datasets import load_digits

N_TEST = 3000


class Input(NamedTuple):
    """The size and container of training data."""

    n_rows: int
    n_columns: int
    form: str = "float64"

    def __str__(self) -> str:
        return f"{self.n_rows:,}×{self.n_columns:,} {self.form}"


@lru_cache(maxsize=2)
def make_table(size: Input) -> tuple[Any, np.ndarray]:
    """Return rows that depend on five hidden factors, and four noisy functions of the factors."""
    rng, n_rows = np.random.default_rng(0), size.n_rows + N_TEST
    first, second = rng.normal(size=(5, 12)), rng.normal(size=(12, 4))
    mixing, factors = rng.normal(size=(5, size.n_columns)), rng.normal(size=(n_rows, 5))
    signals = np.tanh(factors @ first) @ second
    X = factors @ mixing + 0.1 * rng.normal(size=(n_rows, size.n_columns))
    if size.form == "sparse":
        X = sp.csr_array(np.where((X > 0) & (rng.random(X.shape) < 0.02), X, 0))
    elif size.form == "DataFrame":
        X = pd.DataFrame(X).add_prefix("x")
    else:
        X = X.astype(size.form)
    return X, signals / signals.std(axis=0) + 0.2 * rng.normal(size=signals.shape)


def make_data(size: Input, kind: str) -> tuple[Any, np.ndarray]:
    """Return training rows followed by `N_TEST` test rows, and targets for this kind of model."""
    if size.form != "images":
        X, signals = make_table(size)
        targets = {"regressor": signals[:, 0], "multi-label": (signals > 0.5).astype(int)}
        return X, targets.get(kind, signals.argmax(axis=1))
    rng, digits = np.random.default_rng(0), load_digits()
    picks = np.r_[rng.integers(1200, size=size.n_rows), rng.integers(1200, 1797, N_TEST)]
    large = digits.images[picks].repeat(2, axis=1).repeat(2, axis=2)
    moved = np.stack([np.roll(image, rng.integers(-1, 2, 2), (0, 1)) for image in large])
    pixels = (14 * moved + rng.integers(30, size=moved.shape)).astype(np.uint8)
    return pixels.reshape(len(picks), -1), digits.target[picks]

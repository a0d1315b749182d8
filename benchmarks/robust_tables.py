"""The tables and the peers' scaling that the robust benchmarks share."""

from typing import Any, NamedTuple

import numpy as np
from sklearn.compose import TransformedTargetRegressor
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from blsnb.datasets import load
from blsnb.outliers import add_outliers

CONFIRMATION = ["wine_quality_white", "concrete_slump", "bike_sharing_day"]
TABLES = ["abalone", "bodyfat", "wdbc", "heart_cleveland", "yacht", "ccpp", *CONFIRMATION]


class Split(NamedTuple):
    X: np.ndarray
    y: np.ndarray
    X_test: np.ndarray
    y_test: np.ndarray


def split(X: np.ndarray, y: np.ndarray, seed: int, most: int | None = None) -> Split:
    """Shuffle the rows, keep at most `most`, and train on 70% of those."""
    rows = np.random.default_rng(seed).permutation(len(y))[:most]
    train, test = np.split(rows, [int(0.7 * len(rows))])
    return Split(X[train], y[train], X[test], y[test])


def table_split(name: str, seed: int) -> Split:
    data = load(name)
    return split(data.X, data.y.astype(float), seed, most=1730)


def spoilt(rows: Split) -> Split:
    return rows._replace(y=add_outliers(rows.y, random_state=1))


def standardised(*steps: Any) -> TransformedTargetRegressor:
    """Return a pipeline that works on standardised inputs and target."""
    pipeline = make_pipeline(StandardScaler(), *steps)
    return TransformedTargetRegressor(pipeline, transformer=StandardScaler())

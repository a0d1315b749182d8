"""The default GC-BLS on targets of which 30% are spoilt.

Nine tables, cut to 1,730 rows, are split 70/30 three times; 30% of the training targets gain noise
that is uniform from 0 to their range. The best peer is taken table by table from L1 gradient
boosting, SVR, and Huber regression on 200 random Fourier features. The clean fit is a default
`BLSRegressor` on unspoilt targets. Wine, slump and bike sharing had no part in choosing the
defaults. Mackey-Glass and sunspots are scaled to [0, 1] and spoilt in ten draws. On digits, 30% of
the training labels are flipped in each of five splits.
"""

from typing import Any

import numpy as np
import pandas as pd
from scipy.stats import gmean
from sklearn.datasets import load_digits
from sklearn.ensemble import HistGradientBoostingRegressor
from sklearn.kernel_approximation import RBFSampler
from sklearn.linear_model import HuberRegressor
from sklearn.metrics import root_mean_squared_error
from sklearn.preprocessing import minmax_scale
from sklearn.svm import SVR

from benchmarks.measure import Target, report
from benchmarks.robust_tables import (
    CONFIRMATION,
    TABLES,
    Split,
    split,
    spoilt,
    standardised,
    table_split,
)
from blsnb.datasets import load
from blsnb.models.bls import BLSRegressor
from blsnb.outliers import add_outliers, flip_labels
from blsnb.papers.gc_bls import GCBLSClassifier, GCBLSRegressor
from blsnb.series import lagged_rows, mackey_glass

SEEDS = (0, 1, 2)


def rmse(model: Any, rows: Split) -> float:
    return root_mean_squared_error(rows.y_test, model.fit(rows.X, rows.y).predict(rows.X_test))


def table_errors(name: str, seed: int) -> dict[str, float]:
    clean = table_split(name, seed)
    bad = spoilt(clean)
    fourier = RBFSampler(gamma=0.2 / bad.X.shape[1], n_components=200, random_state=seed)
    return {
        "boosting": rmse(HistGradientBoostingRegressor(loss="absolute_error"), bad),
        "SVR": rmse(standardised(SVR()), bad),
        "Huber": rmse(standardised(fourier, HuberRegressor(alpha=0.1)), bad),
        "ours": rmse(GCBLSRegressor(random_state=seed), bad),
        "ours, clean": rmse(GCBLSRegressor(random_state=seed), clean),
        "BLS, clean": rmse(BLSRegressor(random_state=seed), clean),
    }


def series_errors(series: np.ndarray, n_lags: int, n: int) -> np.ndarray:
    X, y = lagged_rows(minmax_scale(series), n_lags)
    draws = (Split(X[:n], add_outliers(y[:n], random_state=k), X[n:], y[n:]) for k in range(10))
    return np.array([rmse(GCBLSRegressor(random_state=k), rows) for k, rows in enumerate(draws)])


def digits_accuracies(seed: int) -> list[float]:
    digits = load_digits()
    X, y, X_test, y_test = split(digits.data, digits.target, seed)
    model = GCBLSClassifier(random_state=seed)
    return [100 * model.fit(X, t).score(X_test, y_test) for t in (y, flip_labels(y, 0.3, seed))]


def each(ratios: pd.Series) -> str:
    apart = f"; the three untuned sets {gmean(ratios[CONFIRMATION]):.2f}"
    return ", ".join(f"{name} {ratio:.2f}" for name, ratio in ratios.items()) + apart


errors = pd.DataFrame(
    {name: pd.DataFrame([table_errors(name, seed) for seed in SEEDS]).mean() for name in TABLES}
).T
to_peer = errors.ours / errors[["boosting", "SVR", "Huber"]].min(axis=1)
to_clean, on_clean = (errors[name] / errors["BLS, clean"] for name in ("ours", "ours, clean"))
chaos = series_errors(mackey_glass(), 7, 770)
sunspots = series_errors(load("sunspots_zurich").y, 4, 1974)
right, flipped = np.mean([digits_accuracies(seed) for seed in range(5)], axis=0)

figures = [
    ("RMSE over the best peer's, geometric mean", gmean(to_peer), 0.7, each(to_peer)),
    ("RMSE over the best peer's, worst table", to_peer.max(), 1.05, to_peer.idxmax()),
    ("RMSE over a clean fit's, median", to_clean.median(), 1.15, each(to_clean)),
    ("No outliers: RMSE over BLS's, geometric mean", gmean(on_clean), 1.05, each(on_clean)),
    ("Mackey-Glass RMSE, mean", chaos.mean(), 0.001, f"worst draw {chaos.max():.4f}"),
    ("Sunspots RMSE, mean", sunspots.mean(), 0.072, ""),
    ("Sunspots RMSE, worst draw", sunspots.max(), 0.08, ""),
    ("Digits, points lost to flips", right - flipped, 2, f"{flipped:.1f}% against {right:.1f}%"),
]
targets = [Target(what, value, "at most", goal, detail) for what, value, goal, detail in figures]
report("robust", targets, SEEDS)

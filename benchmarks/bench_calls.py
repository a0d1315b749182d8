"""Every public estimator, through each call that users make.

The tables come from a fixed random two-layer network, and the images are scikit-learn's digits,
enlarged, shifted and noised. Each estimator meets a small input; the main one of each family also
meets 100,000 rows, 10,000 columns, float32, a DataFrame or a sparse matrix. Peers are from
scikit-learn, untuned: histogram gradient boosting (with absolute error and 30% spoilt targets
beside robust regressors), a random forest for several labels, `SVC` or `SVR` beside kernel and
image models and on wide rows, `RidgeCV` beside plain readouts, PCA beside autoencoders (with as
many components, and after a neighbour graph for GELMAE), and `RBFSampler` beside nodes. Scores are
test accuracy, R² or average precision.

Our defaults search their settings and are mostly the more accurate, so each figure is our time over
the peer's at equal accuracy: that of the quickest among the default and a few fixed, leaner
settings that comes within 0.005 of the peer's test score. The detail gives the default too. A
growth call stands beside a refit. The last rows give our time at ten times the rows over our time
before. results/calls.csv has every call, with peak memory. `python -m benchmarks.bench_calls
PATTERN` runs the matching rows and records nothing.
"""

import re
import sys
from collections.abc import Iterator
from copy import copy
from functools import partial
from typing import Any

import numpy as np
import pandas as pd
from sklearn.base import BaseEstimator, clone
from sklearn.decomposition import PCA
from sklearn.ensemble import (
    HistGradientBoostingClassifier,
    HistGradientBoostingRegressor,
    RandomForestClassifier,
)
from sklearn.kernel_approximation import RBFSampler
from sklearn.linear_model import RidgeClassifierCV, RidgeCV
from sklearn.manifold import Isomap
from sklearn.neighbors import kneighbors_graph
from sklearn.svm import SVC, SVR
from sklearn.utils import get_tags

import blsnb
from benchmarks.inputs import Input, make_data
from benchmarks.measure import Row, Target, against, least_seconds, peak_gigabytes, race, report
from blsnb import metrics
from blsnb.outliers import add_outliers
from blsnb.results import write_results

TINY, SMALL, TENFOLD = Input(100, 5), Input(1000, 20), Input(10_000, 20)
LONG, TENTH = Input(100_000, 5, "float32"), Input(10_000, 5, "float32")
WIDE, SPARSE = Input(200, 10_000), Input(1000, 10_000, "sparse")
FRAME = Input(1000, 20, "DataFrame")
IMAGES, MORE_IMAGES = Input(300, 256, "images"), Input(3000, 256, "images")
TEN_TIMES = {TENFOLD: SMALL, LONG: TENTH, MORE_IMAGES: IMAGES}
FURTHER_INPUTS = {
    "BLSClassifier": [TINY, FRAME, TENFOLD, WIDE, SPARSE],
    "BLSRegressor": [TINY, TENTH, LONG],
    "ELMClassifier": [SPARSE],
    "ELMRegressor": [TENFOLD],
    "ReadoutRegressor": [TENFOLD, TENTH, LONG, WIDE, SPARSE],
    "KernelELMClassifier": [TINY, WIDE, SPARSE],
    "KernelELMRegressor": [TENFOLD, TENTH, LONG],
    "GCBLSRegressor": [TINY, TENFOLD, TENTH, LONG],
    "MLMKELMClassifier": [TINY, TENFOLD, SPARSE],
    "MLKNNClassifier": [TENFOLD, TENTH, LONG],
    "RCELMAE": [TENFOLD, TENTH, LONG, WIDE, SPARSE],
    "BLSLRFClassifier": [MORE_IMAGES],
    "KernelLRFClassifier": [MORE_IMAGES],
}
ROBUST = ("GCBLSRegressor", "RobustBLSRegressor")
BATCH = 1000


class PCAAfterGraph(PCA):
    """PCA that first pays for the neighbour graph that GELMAE needs."""

    def fit(self, X: Any, y: Any = None) -> "PCAAfterGraph":
        kneighbors_graph(X, 5)
        return super().fit(X)


def kind_of(model: BaseEstimator) -> str:
    tags = get_tags(model)
    if tags.estimator_type == "classifier" and not tags.target_tags.single_output:
        return "multi-label"
    return tags.estimator_type or "transformer"


def nearest_peer(name: str, kind: str, size: Input) -> BaseEstimator:
    """Return what a scikit-learn user would otherwise fit."""
    is_regressor = kind == "regressor"
    if name == "USELM":
        return Isomap(n_neighbors=7, n_components=10)
    if kind == "transformer" and "AE" in name:
        return (PCAAfterGraph if name == "GELMAE" else PCA)(min(32, size.n_columns))
    if kind == "transformer":
        return RBFSampler(n_components=1000)
    if kind == "multi-label":
        return RandomForestClassifier(n_jobs=-1, random_state=0)
    if name.startswith("Readout"):
        return (RidgeCV if is_regressor else RidgeClassifierCV)(np.logspace(-3, 5, 9))
    # Boosting is slow on wide rows, and an SVM on many.
    if (name.startswith("Kernel") or size.n_columns > 100) and size != LONG:
        return SVR() if is_regressor else SVC(C=10)
    if is_regressor:
        loss = "absolute_error" if name in ROBUST else "squared_error"
        return HistGradientBoostingRegressor(loss=loss, random_state=0)
    return HistGradientBoostingClassifier(random_state=0)


def leaner(model: BaseEstimator, size: Input) -> Iterator[tuple[str, BaseEstimator]]:
    """Yield `model` with fixed settings that cost less than its defaults, the cheapest first."""
    known = model.get_params()
    plain = {"scaling": "columns" if size.n_columns <= 100 else "common", "node_scale": 2.0}
    ladder: list[dict[str, Any]] = []
    if "n_maps" in known:
        plain = {"n_groups": 1, "n_enhancement": 0, "scaling": "common", "node_scale": 1.0}
        plain |= {"gamma": 1.0, "alpha": 0.05} if "gamma" in known else {}
        ladder = [plain | {"n_maps": n, "stride": 3} for n in (4, 8, 16)]
    elif "node_scale" in known:
        plain |= {"n_groups": 2, "node_scale": 0.7} if size.n_columns > 100 else {}
        ladder = [plain | {"n_enhancement": n, "n_hidden": n} for n in (100, 200, 400, 800)]
        ladder.append({"n_enhancement": 400, "n_hidden": 400})
    elif "block_size" in known:
        few_blocks = {"max_exact": 1000, "block_size": 500, "max_iter": 4}
        ladder = [
            plain | few_blocks | {"gamma": k / size.n_columns, "alpha": 0.1} for k in (0.5, 2)
        ]
        ladder.append(few_blocks)
    for settings in ladder:
        settings = {name: value for name, value in settings.items() if name in known}
        words = ", ".join(f"{name}={value}" for name, value in settings.items())
        yield words, clone(model).set_params(**settings)


def score(model: Any, kind: str, X: Any, y: np.ndarray) -> float:
    if kind == "transformer":
        return np.nan
    if kind != "multi-label":
        return model.score(X, y)
    if hasattr(model, "decision_function"):
        return metrics.average_precision(y, model.decision_function(X))
    return metrics.average_precision(y, np.transpose([p[:, 1] for p in model.predict_proba(X)]))


def estimator_calls(model: BaseEstimator, size: Input) -> Iterator[Row]:
    """Time `fit` and each kind of output, on a batch and on one row."""
    kind, n = kind_of(model), size.n_rows
    peer = nearest_peer(type(model).__name__, kind, size)
    name = type(peer).__name__
    if isinstance(peer, PCA):
        model = clone(model).set_params(n_components=peer.n_components)
    rows, targets = make_data(size, kind)
    X, y, X_test, y_test = rows[:n], targets[:n], rows[n:], targets[n:]
    if type(model).__name__ in ROBUST:
        y = add_outliers(y, random_state=0)
    fit = race("fit", partial(model.fit, X, y), name, partial(peer.fit, X, y)) | {
        "score": score(model, kind, X_test, y_test),
        "peer_score": score(peer, kind, X_test, y_test),
        "peak_gigabytes": peak_gigabytes(partial(clone(model).fit, X, y)),
    }
    lean, settings = None, ""
    for words, other in leaner(model, size) if kind != "transformer" else ():
        if score(other.fit(X, y), kind, X_test, y_test) >= fit["peer_score"] - 0.005:
            lean, settings = other, words
            break

    def with_lean(row: Row, method: str, *arguments: Any) -> Row:
        if lean is None:
            return row
        took = least_seconds(partial(getattr(lean, method), *arguments))
        return row | {"lean_seconds": took, "lean_settings": settings}

    yield with_lean(fit, "fit", X, y)
    for method in filter(partial(hasattr, model), ("predict", "predict_proba", "transform")):
        ours, theirs = getattr(model, method), getattr(peer, method, None) or peer.predict
        for call, given in {method: X_test[:BATCH], f"{method}, one row": X_test[:1]}.items():
            row = race(call, partial(ours, given), name, partial(theirs, given))
            yield with_lean(row, method, given)
    if size in (TENFOLD, MORE_IMAGES) and hasattr(model, "forget"):
        yield from growth_calls(model, X, y, X_test[:100], y_test[:100])


def growth_calls(model: Any, X: Any, y: Any, new_X: Any, new_y: Any) -> Iterator[Row]:
    """Time each way to change a fitted model, up to its next prediction."""
    arguments = {
        "partial_fit": (new_X, new_y),
        "forget": (X[:100], y[:100]),
        "add_enhancement_nodes": (X, y, 100),
        "add_feature_nodes": (X, y, 1),
        "add_hidden_nodes": (X, y, 100),
        "add_maps": (X, y, 2),
    }

    def change(method: str) -> None:
        getattr(copy(model), method)(*arguments[method]).predict(new_X[:1])

    refit = least_seconds(partial(clone(model).fit, X, y))
    for method in filter(partial(hasattr, model), arguments):
        took = least_seconds(partial(change, method))
        yield {"call": method, "seconds": took, "peer": "a refit", "peer_seconds": refit}
    if isinstance(model, blsnb.ELMRegressor):
        narrow = clone(model).set_params(n_hidden=200)
        widths = clone(narrow).grow(X, y, max_nodes=1500).growth_curve_["n_nodes"]
        yield race(
            "grow",
            lambda: clone(narrow).grow(X, y, max_nodes=1500),
            "a fit at each width",
            lambda: [clone(narrow).set_params(n_hidden=int(width)).fit(X, y) for width in widths],
        )


def time_calls(pattern: str) -> pd.DataFrame:
    """Return a row for each call of the estimators whose name and input match `pattern`."""
    rows: dict[tuple[str, Input | None, str], Row] = {}
    for name in blsnb.__all__:
        if not isinstance(item := getattr(blsnb, name), type):
            continue
        known = item().get_params()
        given = {"random_state": 0, "image_shape": (16, 16)}
        model = item(**{setting: given[setting] for setting in given if setting in known})
        for size in [IMAGES if "image_shape" in known else SMALL, *FURTHER_INPUTS.get(name, [])]:
            for row in estimator_calls(model, size) if re.search(pattern, f"{name} {size}") else ():
                tenth = rows.get((name, TEN_TIMES.get(size), row["call"]), {})
                least = min(row["seconds"], row.get("lean_seconds", np.inf))
                ratios = {
                    "default_ratio": row["seconds"] / row["peer_seconds"],
                    "ratio": least / row["peer_seconds"],
                    "growth": row["seconds"] / tenth.get("seconds", np.nan),
                }
                rows[name, size, row["call"]] = {"subject": name, "input": str(size)} | row | ratios
    return pd.DataFrame(rows.values())


def targets(table: pd.DataFrame) -> list[Target]:
    """Return every fit, the worst case of each other call, and each subject's steepest growth."""
    is_fit = table.call == "fit"
    worst = table[~is_fit].groupby("call", sort=False).ratio.idxmax()
    found = []
    for row in pd.concat([table[is_fit], table.loc[worst]]).itertuples():
        detail = f"default: {against(row)}"
        if np.isfinite(row.score):
            detail += f", score {row.score:.3f} against {row.peer_score:.3f}"
            if np.isnan(row.lean_seconds) and row.score < row.peer_score - 0.005:
                detail += "; no setting tried is as accurate"
        if row.ratio < row.default_ratio:
            detail += f"; {1e3 * row.lean_seconds:,.2f} ms with {row.lean_settings}"
        call = "fit" if row.call == "fit" else f"{row.call} at its worst"
        found.append(Target(f"{call}: {row.subject}, {row.input}", row.ratio, "at most", 1, detail))
    steepest = table.dropna(subset="growth").groupby("subject").growth.idxmax()
    for row in table.loc[steepest].itertuples():
        measure = f"ten times the rows: {row.subject}"
        found.append(Target(measure, row.growth, "at most", 12, f"{row.call}, {row.input}"))
    return found


if __name__ == "__main__":
    time_calls(f"BLSClassifier {TINY}")  # Starts the thread pools, which no call should pay for.
    table = time_calls("".join(sys.argv[1:2]))
    if sys.argv[1:]:
        print(table.to_string(index=False, float_format="{:.3g}".format, na_rep=""))
    else:
        write_results("calls", table, (0,))
        report("calls", targets(table))

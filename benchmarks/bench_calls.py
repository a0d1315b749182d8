"""Every public estimator and function, through each call that users make, at default settings.

The tables are made from a fixed random two-layer network, which no default was tuned to, and the
images are scikit-learn's digits, enlarged, shifted and noised. Each estimator meets a small input;
the main one of each family also meets 100,000 rows, 10,000 columns, float32, a DataFrame and a
sparse matrix. Peers are from scikit-learn: histogram gradient boosting (a random forest for several
labels, `SVC` or `SVR` beside kernel and image models), ridge beside plain readouts, PCA beside
autoencoders, and `RBFSampler` beside nodes. Scores are test accuracy, R² or average precision.
A growth call stands beside a refit. Each figure is our time over the peer's, or our time at ten
times the rows over our time before; results/calls.csv has every call, with peak memory.
`python -m benchmarks.bench_calls PATTERN` runs the matching rows and records nothing.
"""

import io
import re
import subprocess
import sys
from collections.abc import Callable, Iterator
from copy import copy
from functools import cache, partial
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
import scipy.sparse as sp
from scipy.io import arff as scipy_arff
from sklearn import metrics as sk_metrics
from sklearn.base import BaseEstimator, clone
from sklearn.datasets import load_digits
from sklearn.decomposition import PCA
from sklearn.ensemble import (
    HistGradientBoostingClassifier,
    HistGradientBoostingRegressor,
    RandomForestClassifier,
)
from sklearn.kernel_approximation import RBFSampler
from sklearn.linear_model import RidgeClassifier, RidgeClassifierCV, RidgeCV
from sklearn.manifold import Isomap
from sklearn.model_selection import KFold, cross_validate
from sklearn.svm import SVC, SVR
from sklearn.utils import get_tags

import blsnb
from benchmarks.measure import Target, peak_gigabytes, report, timed
from blsnb import metrics, noise
from blsnb.arff import read_arff
from blsnb.evaluate import compare
from blsnb.results import write_results

N_TEST = 1000
Row = dict[str, Any]


class Input(NamedTuple):
    """The size and container of training data."""

    n_rows: int
    n_columns: int
    form: str = "float64"

    def __str__(self) -> str:
        return f"{self.n_rows:,}×{self.n_columns:,} {self.form}"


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
    "ReadoutRegressor": [TENTH, LONG, WIDE, SPARSE],
    "KernelELMClassifier": [TINY, WIDE, SPARSE],
    "KernelELMRegressor": [TENFOLD],
    "GCBLSRegressor": [TINY, TENFOLD],
    "MLMKELMClassifier": [TINY, SPARSE],
    "MLKNNClassifier": [TENFOLD],
    "RCELMAE": [TENFOLD, WIDE, SPARSE],
    "BLSLRFClassifier": [MORE_IMAGES],
    "KernelLRFClassifier": [MORE_IMAGES],
}


@cache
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
    if kind == "transformer":
        return PCA(min(32, size.n_columns)) if "AE" in name else RBFSampler(n_components=1000)
    if kind == "multi-label":
        return RandomForestClassifier(n_jobs=-1, random_state=0)
    if name.startswith("Readout"):
        return (RidgeCV if is_regressor else RidgeClassifierCV)(np.logspace(-3, 5, 9))
    if name.startswith("Kernel") or size.n_columns > 100:  # Boosting is slow on wide rows.
        return SVR() if is_regressor else SVC(C=10)
    boosting = HistGradientBoostingRegressor if is_regressor else HistGradientBoostingClassifier
    return boosting(random_state=0)


def seconds(call: Callable[[], Any]) -> float:
    """Return the best of as many runs as fit in 50 ms; only a slow call runs just once."""
    first, _ = timed(call)
    return first if first > 0.2 else min(first, timed(call, min(20, 1 + int(0.05 / first)))[0])


def race(call: str, ours: Callable[[], Any], peer: str, theirs: Callable[[], Any]) -> Row:
    return {"call": call, "seconds": seconds(ours), "peer": peer, "peer_seconds": seconds(theirs)}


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
    rows, targets = make_data(size, kind)
    X, y, X_test, y_test, one = rows[:n], targets[:n], rows[n:], targets[n:], rows[n : n + 1]
    yield race("fit", partial(model.fit, X, y), name, partial(peer.fit, X, y)) | {
        "score": score(model, kind, X_test, y_test),
        "peer_score": score(peer, kind, X_test, y_test),
        "peak_gigabytes": peak_gigabytes(partial(clone(model).fit, X, y)),
    }
    for method in ("predict", "predict_proba", "transform"):
        if hasattr(model, method):
            ours, theirs = getattr(model, method), getattr(peer, method, None) or peer.predict
            yield race(method, partial(ours, X_test), name, partial(theirs, X_test))
            if method != "predict_proba":
                yield race(f"{method}, one row", partial(ours, one), name, partial(theirs, one))
    if size == TENFOLD and hasattr(model, "forget"):
        yield from growth_calls(model, X, y, X_test[:100], y_test[:100])


def growth_calls(model: Any, X: Any, y: Any, new_X: Any, new_y: Any) -> Iterator[Row]:
    """Time each way to change a fitted model, up to its next prediction."""
    arguments = {
        "partial_fit": (new_X, new_y),
        "forget": (X[:100], y[:100]),
        "add_enhancement_nodes": (X, y, 100),
        "add_feature_nodes": (X, y, 1),
        "add_hidden_nodes": (X, y, 100),
    }

    def change(method: str) -> None:
        getattr(copy(model), method)(*arguments[method]).predict(new_X[:1])

    refit = seconds(partial(clone(model).fit, X, y))
    for method in filter(partial(hasattr, model), arguments):
        took = seconds(partial(change, method))
        yield {"call": method, "seconds": took, "peer": "a refit", "peer_seconds": refit}


def arff_calls(n_rows: int) -> Iterator[Row]:
    rng = np.random.default_rng(0)
    table = pd.DataFrame(rng.normal(size=(n_rows, 20))).assign(label=rng.integers(2, size=n_rows))
    header = "".join(f"@attribute x{j} numeric\n" for j in range(20))
    text = f"@relation r\n{header}@attribute label {{0,1}}\n@data\n"
    text += table.to_csv(header=False, index=False, float_format="%.5f")
    yield race(
        "read_arff",
        lambda: read_arff(io.StringIO(text), -1),
        "SciPy's loadarff",
        lambda: scipy_arff.loadarff(io.StringIO(text)),
    )


def metric_calls(n_rows: int) -> Iterator[Row]:
    rng = np.random.default_rng(0)
    Y, scores = (rng.random((n_rows, 20)) < 0.2).astype(int), rng.normal(size=(n_rows, 20))
    sets = (scores > 1).astype(int)
    pairs: list[tuple[Any, Any, np.ndarray]] = [
        (metrics.hamming_loss, sk_metrics.hamming_loss, sets),
        (metrics.micro_f1, partial(sk_metrics.f1_score, average="micro"), sets),
        (metrics.macro_f1, partial(sk_metrics.f1_score, average="macro"), sets),
        (metrics.coverage, sk_metrics.coverage_error, scores),
        (metrics.one_error, sk_metrics.coverage_error, scores),
        (metrics.ranking_loss, sk_metrics.label_ranking_loss, scores),
        (metrics.average_precision, sk_metrics.label_ranking_average_precision_score, scores),
    ]
    for ours, theirs, given in pairs:
        yield race(ours.__name__, partial(ours, Y, given), "sklearn", partial(theirs, Y, given))


def noise_calls(n_rows: int) -> Iterator[Row]:
    images, rng = np.zeros((n_rows, 16, 16)), np.random.default_rng(0)
    for add in (noise.add_gaussian_noise, noise.add_salt_and_pepper):
        yield race(
            add.__name__, partial(add, images), "NumPy's bare draws", lambda: rng.normal(images)
        )


def compare_calls(n_rows: int) -> Iterator[Row]:
    X, y = make_data(Input(n_rows, 20), "classifier")
    models, folds = {"ridge": RidgeClassifier()}, KFold(5)
    scoring = ["accuracy", "balanced_accuracy", "f1_macro"]
    yield race(
        "compare",
        partial(compare, models, {"table": (X, y)}, split=folds, cache=False, progress=False),
        "cross_validate",
        partial(cross_validate, models["ridge"], X, y, cv=folds, scoring=scoring),
    )


def import_calls() -> Iterator[Row]:
    ours, theirs = (
        partial(subprocess.run, [sys.executable, "-c", f"import {module}"], check=True)
        for module in ("blsnb", "sklearn.ensemble")
    )
    yield race("import", ours, "import sklearn.ensemble", theirs)


def jobs() -> Iterator[tuple[str, str, str | None, Iterator[Row]]]:
    """Yield a subject, its input, the input of a tenth of the rows if any, and its lazy timings."""
    for name in blsnb.__all__:
        if not (isinstance(item := getattr(blsnb, name), type) and issubclass(item, BaseEstimator)):
            continue
        known = item().get_params()
        settings = {
            k: v for k, v in {"random_state": 0, "image_shape": (16, 16)}.items() if k in known
        }
        for size in [IMAGES if "image_shape" in known else SMALL, *FURTHER_INPUTS.get(name, [])]:
            tenth = str(TEN_TIMES[size]) if size in TEN_TIMES else None
            yield name, str(size), tenth, estimator_calls(item(**settings), size)
    functions = {
        "arff": arff_calls,
        "metrics": metric_calls,
        "noise": noise_calls,
        "evaluate": compare_calls,
    }
    for name, calls in functions.items():
        yield name, "1,000 rows", None, calls(1000)
        yield name, "10,000 rows", "1,000 rows", calls(10_000)
    yield "blsnb", "a new process", None, import_calls()


def time_calls(pattern: str) -> pd.DataFrame:
    """Return a row for each call of the jobs whose subject and input match `pattern`."""
    rows: dict[tuple[str, str | None, str], Row] = {}
    for subject, given, tenth, calls in jobs():
        for row in calls if re.search(pattern, f"{subject} {given}") else ():
            before = rows.get((subject, tenth, row["call"]), {}).get("seconds", np.nan)
            ratios = {
                "ratio": row["seconds"] / row["peer_seconds"],
                "growth": row["seconds"] / before,
            }
            rows[subject, given, row["call"]] = {"subject": subject, "input": given} | row | ratios
    return pd.DataFrame(rows.values())


def targets(table: pd.DataFrame) -> list[Target]:
    """Return every fit, the worst case of each other call, and each subject's steepest growth."""
    is_fit = table.call == "fit"
    worst = table[~is_fit].groupby("call", sort=False).ratio.idxmax()
    found = []
    for row in pd.concat([table[is_fit], table.loc[worst]]).itertuples():
        detail = (
            f"{1e3 * row.seconds:,.1f} ms against {1e3 * row.peer_seconds:,.1f} ms for {row.peer}"
        )
        if np.isfinite(row.score):
            detail += f"; score {row.score:.3f} against {row.peer_score:.3f}"
        call = "fit" if row.call == "fit" else f"{row.call} at its worst"
        found.append(Target(f"{call}: {row.subject}, {row.input}", row.ratio, "at most", 1, detail))
    for row in table.loc[
        table.dropna(subset="growth").groupby("subject").growth.idxmax()
    ].itertuples():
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

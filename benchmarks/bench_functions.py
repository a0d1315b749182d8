"""Every public function that is not an estimator's, beside its nearest peer, at two sizes.

The inputs are made up, with 20 columns or labels, except for the power plant table that `load`
reads and checks. Each figure is our time over the peer's on 10,000 rows; the detail gives the
growth from 1,000 rows. `save` and `load` handle a BLS of 500 nodes, and `save` also flushes to
disk.
"""

import io
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

import joblib
import numpy as np
import pandas as pd
from scipy.io import arff as scipy_arff
from sklearn import metrics as sk_metrics
from sklearn.linear_model import RidgeClassifier
from sklearn.model_selection import KFold, cross_validate

import blsnb
from benchmarks.inputs import Input, make_data
from benchmarks.measure import Row, Target, against, race, report
from blsnb import datasets, metrics, noise
from blsnb.arff import read_arff
from blsnb.evaluate import compare, table


def arff_calls(n_rows: int) -> Iterator[Row]:
    rng = np.random.default_rng(0)
    rows = pd.DataFrame(rng.normal(size=(n_rows, 20))).assign(label=rng.integers(2, size=n_rows))
    header = "".join(f"@attribute x{j} numeric\n" for j in range(20))
    text = f"@relation r\n{header}@attribute label {{0,1}}\n@data\n"
    text += rows.to_csv(header=False, index=False, float_format="%.5f")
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
    classes, clusters = rng.integers(10, size=(2, n_rows))
    yield race(
        "clustering_accuracy",
        partial(metrics.clustering_accuracy, classes, clusters),
        "adjusted_rand_score",
        partial(sk_metrics.adjusted_rand_score, classes, clusters),
    )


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


def table_calls(n_rows: int) -> Iterator[Row]:
    levels = {"model": list("abcde"), "dataset": list("stuvwxyz"), "repeat": range(n_rows // 40)}
    cells = pd.MultiIndex.from_product(levels.values(), names=list(levels)).to_frame(index=False)
    results = cells.assign(metric="rmse", value=np.random.default_rng(0).random(len(cells)))
    yield race(
        "table",
        partial(table, results, "rmse", format="latex"),
        "pandas' pivot_table and to_latex",
        lambda: results.pivot_table("value", "dataset", "model", ["mean", "std"]).to_latex(),
    )


def saving_calls(n_rows: int) -> Iterator[Row]:
    X, y = make_data(Input(n_rows, 20), "classifier")
    model = blsnb.BLSClassifier(n_enhancement=500, random_state=0).fit(X[:n_rows], y[:n_rows])
    with tempfile.TemporaryDirectory() as folder:
        ours, theirs = Path(folder, "ours"), Path(folder, "theirs")
        save, dump = partial(blsnb.save, model, ours), partial(joblib.dump, model, theirs)
        yield race("save", save, "joblib.dump", dump)
        yield race("load", partial(blsnb.load, ours), "joblib.load", partial(joblib.load, theirs))


def sizeless_calls() -> Iterator[Row]:
    data = datasets.load("ccpp")
    text = pd.DataFrame(data.X).assign(y=data.y).to_csv(index=False)
    load = partial(datasets.load, "ccpp")
    yield race("datasets.load", load, "bare read_csv", lambda: pd.read_csv(io.StringIO(text)))
    ours, theirs = (
        partial(subprocess.run, [sys.executable, "-c", f"import {module}"], check=True)
        for module in ("blsnb", "sklearn.ensemble")
    )
    yield race("import", ours, "import sklearn.ensemble", theirs)


if __name__ == "__main__":
    sized = (arff_calls, metric_calls, noise_calls, compare_calls, table_calls, saving_calls)
    small, large = (
        pd.DataFrame(row for calls in sized for row in calls(n_rows)) for n_rows in (1000, 10_000)
    )
    large["growth"] = (large.seconds / small.seconds).map("; growth {:.1f}×".format)
    rows = pd.concat([large, pd.DataFrame(sizeless_calls())]).fillna("")
    targets = [
        Target(row.call, row.seconds / row.peer_seconds, "at most", 1, against(row) + row.growth)
        for row in rows.itertuples()
    ]
    report("functions", targets)

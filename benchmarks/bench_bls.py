"""BLS on MNIST's official split, as float32 pixels in [0, 1].

Our models have 10×10 feature nodes and `scaling="rows"`; accuracies are means over three seeds,
and times are the best of the runs and include the whole search. The peers are hpelm with 5,000 tanh
nodes in single precision, and scikit-learn's `RBFSampler` with `RidgeClassifier`. The bare Gram
product is NumPy's `A.T @ A` on the whole float32 state matrix. On digits, the peer is a default
random forest, timed on one core and on all, whichever is faster.
"""

from functools import partial
from typing import Any

import numpy as np
import pandas as pd
from sklearn.datasets import load_digits
from sklearn.ensemble import RandomForestClassifier
from sklearn.kernel_approximation import RBFSampler
from sklearn.linear_model import RidgeClassifier
from sklearn.pipeline import make_pipeline

from benchmarks.measure import Target, peak_gigabytes, report, timed
from benchmarks.peers import Hpelm, flat_mnist
from blsnb import BLSClassifier
from blsnb.results import write_results

SEEDS = (0, 1, 2)
X, y, X_test, y_test = flat_mnist()


def bls(n_nodes: int, seed: int = 0, scaling: str = "rows") -> BLSClassifier:
    return BLSClassifier(10, 10, n_nodes, scaling=scaling, random_state=seed)


def point(name: str, n_nodes: int, models: list[Any]) -> dict[str, Any]:
    """Fit each model, and return their best time and mean accuracy."""
    runs = []
    while models:
        seconds, model = timed(partial(models.pop().fit, X, y))
        runs.append((seconds, np.mean(model.predict(X_test) == y_test)))
    seconds, accuracy = np.min(runs, axis=0)[0], np.mean(runs, axis=0)[1]
    return {"model": name, "n_nodes": n_nodes, "fit_seconds": seconds, "accuracy": accuracy}


def accuracy_curve() -> pd.DataFrame:
    widths = (500, 1000, 1200, 2000, 5000)
    points = [point("BLS", n, [bls(n, seed) for seed in SEEDS]) for n in widths]
    points += [point("hpelm", n, [Hpelm(n)] * (1 + (n == 5000))) for n in (1000, 2000, 5000)]
    for n in (1000, 2000, 5000):
        peer = make_pipeline(
            RBFSampler(gamma="scale", n_components=n, random_state=0), RidgeClassifier(0.01)
        )
        points.append(point("RBFSampler + ridge", n, [peer]))
    return pd.DataFrame(points)


def mnist_targets(curve: pd.DataFrame) -> list[Target]:
    ours = curve[curve.model == "BLS"].set_index("n_nodes")
    wide, peer = ours.loc[5000], curve[curve.model == "hpelm"].iloc[-1]
    first = ours[ours.accuracy >= peer.accuracy].iloc[0]
    model = bls(5000)
    memory = peak_gigabytes(lambda: model.fit(X, y))
    A = model.state_matrix(X)
    gram_seconds, _ = timed(lambda: A.T @ A, repeats=2)
    auto = bls(5000, scaling="auto").fit(X, y)
    gap = 100 * (model.score(X_test, y_test) - auto.score(X_test, y_test))
    against = f"against {peer.fit_seconds:.2f} s for {peer.accuracy:.2%}"
    return [
        Target(
            "Reaching hpelm's accuracy: times sooner",
            peer.fit_seconds / first.fit_seconds,
            "at least",
            8,
            f"{first.name} nodes: {first.fit_seconds:.2f} s for {first.accuracy:.2%}, {against}",
        ),
        Target("5,000 nodes: accuracy, %", 100 * wide.accuracy, "at least", 98.6),
        Target(
            "5,000 nodes: times hpelm's speed",
            peer.fit_seconds / wide.fit_seconds,
            "at least",
            1.1,
            f"{wide.fit_seconds:.2f} s, {against}",
        ),
        Target(
            "5,000 nodes: fit over bare Gram product",
            wide.fit_seconds / gram_seconds,
            "at most",
            1.4,
            f"{wide.fit_seconds:.2f} s against {gram_seconds:.2f} s",
        ),
        Target("5,000 nodes: GB beyond the data", memory, "at most", 1),
        Target("Default scaling: points below rows", gap, "at most", 0.2, f"chose {auto.scaling_}"),
    ]


def digits_targets() -> list[Target]:
    X, y = load_digits(return_X_y=True)
    models = (
        BLSClassifier(random_state=0),
        RandomForestClassifier(),
        RandomForestClassifier(n_jobs=-1),
    )
    fits = [timed(partial(model.fit, X, y), 7)[0] for model in models]
    rows = [timed(partial(model.predict, X[:1]), 30)[0] for model in models]
    return [
        Target(
            f"Digits, {call}: time over a forest's",
            ours / min(peers),
            "at most",
            1,
            f"{1e3 * ours:.2f} ms against {1e3 * min(peers):.2f} ms",
        )
        for call, (ours, *peers) in {"default fit": fits, "one row": rows}.items()
    ]


if __name__ == "__main__":
    curve = accuracy_curve()
    write_results("bls_accuracy_against_time", curve, SEEDS)
    report("bls", mnist_targets(curve) + digits_targets(), SEEDS)

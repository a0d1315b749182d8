"""Growing a BLS on MNIST, as float32 pixels, with 10×10 feature nodes and `scaling="rows"`.

Each operation is timed through to the next prediction, at 5,000 enhancement nodes unless stated, as
the best of three runs. The streaming peer is pyoselm's OS-ELM with 1,000 sigmoid nodes; both models
predict 100 rows after each of 60 batches.
"""

from collections.abc import Callable
from copy import copy
from typing import Any

import numpy as np
from pyoselm import OSELMClassifier

from benchmarks.measure import Target, report, timed
from benchmarks.peers import flat_mnist
from blsnb import BLSClassifier

X, y, X_test, y_test = flat_mnist()
BATCHES = np.split(np.arange(len(X)), 60)


def bls(n_nodes: int) -> BLSClassifier:
    return BLSClassifier(10, 10, n_nodes, scaling="rows", random_state=0)


def through_prediction(operation: Callable[[], Any]) -> tuple[float, float]:
    """Return the seconds until the first prediction, and the test accuracy in percent."""

    def run() -> Any:
        model = operation()
        model.predict(X_test[:1])
        return model

    seconds, model = timed(run, repeats=3)
    return seconds, 100 * np.mean(model.predict(X_test) == y_test)


def stream(model: Any, predict_each: bool = False) -> Any:
    for batch in BATCHES:
        model.partial_fit(X[batch], y[batch])
        if predict_each:
            model.predict(X_test[:100])
    return model


def ratio(measure: str, top: float, bottom: float, goal: float) -> Target:
    return Target(measure, top / bottom, "at least", goal, f"{bottom:.2f} s against {top:.2f} s")


if __name__ == "__main__":
    fit, fit_accuracy = through_prediction(lambda: bls(5000).fit(X, y))
    wider_fit, _ = through_prediction(lambda: bls(5500).fit(X, y))
    model = bls(5000).fit(X[:59_000], y[:59_000])
    rows, _ = through_prediction(lambda: copy(model).partial_fit(X[59_000:], y[59_000:]))
    model = bls(5000).fit(X, y)
    nodes, _ = through_prediction(lambda: copy(model).add_enhancement_nodes(X, y, 500))
    streamed, accuracy = through_prediction(lambda: stream(bls(5000)))
    online, online_accuracy = through_prediction(lambda: stream(bls(1000), predict_each=True))
    peer_seconds, peer = timed(
        lambda: stream(OSELMClassifier(1000, random_state=0), predict_each=True)
    )
    race = ratio("60 batches, predicting after each: times OS-ELM's speed", peer_seconds, online, 2)
    scores = f"; {online_accuracy:.2f}% against {peer.score(X_test, y_test):.2%}"
    report(
        "growth",
        [
            ratio("Add 1,000 rows to 59,000: times faster than a refit", fit, rows, 8),
            ratio("Add 500 nodes: times faster than a refit", wider_fit, nodes, 3),
            Target(
                "60 batches: time over one fit",
                streamed / fit,
                "at most",
                1.3,
                f"{streamed:.2f} s against {fit:.2f} s",
            ),
            Target(
                "60 batches: points below one fit",
                fit_accuracy - accuracy,
                "at most",
                0.1,
                f"{accuracy:.2f}% against {fit_accuracy:.2f}%",
            ),
            race._replace(detail=race.detail + scores),
        ],
    )

"""Other packages' models and the data on which several benchmarks race them."""

from typing import Self

import hpelm
import numpy as np

from blsnb.datasets import load


def flat_mnist() -> tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray]:
    """Return MNIST's training and test parts, as float32 rows in [0, 1] and labels."""
    mnist = load("mnist")
    X = mnist.X.reshape(len(mnist.X), -1) / np.float32(255)
    return X[mnist.train], mnist.y[mnist.train], X[mnist.test], mnist.y[mnist.test]


class Hpelm:
    """hpelm's classifier with tanh nodes in single precision, for ten classes."""

    def __init__(self, n_nodes: int) -> None:
        self.n_nodes = n_nodes

    def fit(self, X: np.ndarray, y: np.ndarray) -> Self:
        np.random.seed(0)  # noqa: NPY002  (hpelm draws from the global state)
        self.elm = hpelm.ELM(X.shape[1], 10, "c", batch=5000, precision="single", norm=1e-2)
        self.elm.add_neurons(self.n_nodes, "tanh")
        self.elm.train(X, np.eye(10, dtype=np.float32)[y], "c")
        return self

    def predict(self, X: np.ndarray) -> np.ndarray:
        return self.elm.predict(X).argmax(axis=1)

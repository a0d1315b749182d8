"""The widest networks on MNIST's official split, with 10×10 feature nodes and `scaling="rows"`.

Each is one run. The float64 network is wider than the order at which threaded OpenBLAS crashes.
"""

from functools import partial

import numpy as np

from benchmarks.measure import Target, report, timed
from benchmarks.peers import flat_mnist
from blsnb import BLSClassifier

if __name__ == "__main__":
    X, y, X_test, y_test = flat_mnist()
    targets = []
    for n_nodes, dtype in [(11_000, np.float32), (16_000, np.float64)]:
        model = BLSClassifier(10, 10, n_nodes, scaling="rows", random_state=0)
        seconds, _ = timed(partial(model.fit, X.astype(dtype), y))
        name, accuracy = f"{n_nodes:,} nodes, {dtype.__name__}", model.score(X_test, y_test)
        targets.append(
            Target(f"{name}: accuracy, %", 100 * accuracy, "at least", 98.74, f"{seconds:.0f} s")
        )
    report("bls_wide", targets)

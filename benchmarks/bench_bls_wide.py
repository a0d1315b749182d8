"""The widest networks on MNIST's official split, with 10×10 feature nodes and `scaling="rows"`.

Each is one run. The float64 network is wider than the order at which threaded OpenBLAS crashes.
"""

from functools import partial

import numpy as np

from benchmarks.bench_bls import X, X_test, bls, y, y_test
from benchmarks.measure import Target, report, timed
from blsnb import BLSClassifier

if __name__ == "__main__":
    targets = []
    for name, dtype, model in [
        ("11,000 nodes as published", np.float64, BLSClassifier.as_published(random_state=0)),
        ("11,000 nodes, float32", np.float32, bls(11_000)),
        ("16,000 nodes, float64", np.float64, bls(16_000)),
    ]:
        seconds, _ = timed(partial(model.fit, X.astype(dtype), y))
        accuracy = model.score(X_test, y_test)
        targets.append(
            Target(f"{name}: accuracy, %", 100 * accuracy, "at least", 98.74, f"{seconds:.0f} s")
        )
        model.fit(X[:10], y[:10])  # Frees the sums before the next model needs the room.
    report("bls_wide", targets)

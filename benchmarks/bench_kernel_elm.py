"""The default `KernelELMClassifier` on MNIST's raw 8-bit pixels, official split, mean of three
seeds, with its search included in the time. The peer is `SVC(C=10, cache_size=2000)` on pixels in
[0, 1]. It fits on one core, which is all that it can use, and predicts on all.
"""

import numpy as np
from sklearn.svm import SVC

from benchmarks.measure import Target, report, timed
from blsnb.core.threads import map_threads
from blsnb.datasets import load
from blsnb.models.kernel_elm import KernelELMClassifier

SEEDS = (0, 1, 2)

mnist = load("mnist")
pixels = mnist.X.reshape(len(mnist.X), -1)
X, y, X_test, y_test = (
    values[rows] for rows in (mnist.train, mnist.test) for values in (pixels, mnist.y)
)

fits = [timed(lambda: KernelELMClassifier(random_state=seed).fit(X, y)) for seed in SEEDS]  # noqa: B023
seconds = float(np.mean([seconds for seconds, _ in fits]))
accuracy = 100 * float(np.mean([model.score(X_test, y_test) for _, model in fits]))
test_seconds, _ = timed(lambda: fits[0][1].predict(X_test))
row_seconds, _ = timed(lambda: fits[0][1].predict(X_test[:1]), repeats=20)

unit, unit_test = X / 255, X_test / 255
svc_seconds, svc = timed(lambda: SVC(C=10, cache_size=2000).fit(unit, y))
svc_row_seconds, _ = timed(lambda: svc.predict(unit_test[:1]), repeats=20)
# SVC predicts on one core, so each core gets a share of the rows.
svc_test_seconds, parts = timed(lambda: map_threads(svc.predict, np.split(unit_test, 10)))
svc_accuracy = 100 * float(np.mean(np.concatenate(parts) == y_test))

report(
    "kernel_elm",
    [
        Target("MNIST accuracy, %, against SVC(C=10)'s", accuracy, "at least", svc_accuracy),
        Target(
            "Fit, times faster than SVC",
            svc_seconds / seconds,
            "at least",
            20,
            f"{seconds:.1f} s against {svc_seconds:.0f} s",
        ),
        Target(
            "Predict 10,000 rows, times faster than SVC",
            svc_test_seconds / test_seconds,
            "at least",
            2,
            f"{test_seconds:.2f} s against {svc_test_seconds:.0f} s",
        ),
        Target(
            "Predict one row, times faster than SVC",
            svc_row_seconds / row_seconds,
            "at least",
            2,
            f"{1e3 * row_seconds:.2f} ms against {1e3 * svc_row_seconds:.2f} ms",
        ),
    ],
    SEEDS,
)

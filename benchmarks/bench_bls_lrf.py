"""`BLSLRFClassifier` at the paper's best size on MNIST's official split: 10×10 feature nodes, 5,000
enhancement nodes and 10 maps of 5×5, pooled 3×3, with our recipe in single precision. The time of
`fit` is compared with the bare Gram product of a state matrix of that shape: BLAS's symmetric
product in single precision, timed on 10,000 rows and scaled to 60,000.
"""

from functools import partial

import numpy as np
from scipy.linalg.blas import ssyrk

from benchmarks.measure import Target, report, timed
from blsnb.datasets import load
from blsnb.papers.bls_lrf import BLSLRFClassifier

GRAM_ROWS = 10_000

mnist = load("mnist")
X, y = mnist.X[mnist.train], mnist.y[mnist.train]
model = BLSLRFClassifier(10, 10, 5000, n_maps=10, field_size=5, pool_size=3, random_state=0)
seconds, _ = timed(lambda: model.fit(X, y))
accuracy = 100 * model.score(mnist.X[mnist.test], mnist.y[mnist.test])

A = model.state_matrix(X[:GRAM_ROWS])
gram = np.zeros((A.shape[1], A.shape[1]), A.dtype, order="F")
product = partial(ssyrk, 1.0, A.T, c=gram, overwrite_c=True)
gram_seconds = timed(product, repeats=2)[0] * len(X) / GRAM_ROWS

report(
    "bls_lrf",
    [
        Target("MNIST accuracy, %", accuracy, "at least", 99.06),
        Target(
            "Fit time over the bare Gram product",
            seconds / gram_seconds,
            "at most",
            1.5,
            f"{seconds:.1f} s against {gram_seconds:.1f} s",
        ),
    ],
)

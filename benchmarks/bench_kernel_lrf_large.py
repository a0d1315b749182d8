"""A larger `KernelLRFClassifier` on MNIST's official split, mean of three seeds. It augments: each
training image gets four distorted copies. It has 96 filters, 250 components, `gamma=0.5`,
`alpha=0.02` and 30 rounds of 3,000 rows. The goal is to pass 99.63%, the best result without
backpropagation that we know of (McDonnell and Vladusich, 2015).
"""

from functools import partial

import numpy as np

from benchmarks.measure import Target, report, timed
from blsnb.datasets import load
from blsnb.models.kernel_lrf import KernelLRFClassifier

SEEDS = (0, 1, 2)

mnist = load("mnist")
seconds, accuracies = [], []
for seed in SEEDS:
    model = KernelLRFClassifier(
        96,
        n_components=250,
        gamma=0.5,
        alpha=0.02,
        augment=4,
        block_size=3000,
        max_iter=30,
        random_state=seed,
    )
    seconds.append(timed(partial(model.fit, mnist.X[mnist.train], mnist.y[mnist.train]))[0])
    accuracies.append(100 * model.score(mnist.X[mnist.test], mnist.y[mnist.test]))

each = ", ".join(f"{accuracy:.2f}" for accuracy in accuracies)
report(
    "kernel_lrf_large",
    [
        Target(
            "MNIST accuracy with augmentation, %",
            float(np.mean(accuracies)),
            "at least",
            99.631,
            each,
        ),
        Target("Longest fit, seconds", max(seconds), "at most", 600),
    ],
    SEEDS,
)

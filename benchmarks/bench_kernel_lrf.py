"""The default `KernelLRFClassifier` against a PyTorch network, without augmentation, mean of three
seeds. MNIST, BreastMNIST and PneumoniaMNIST use their official training and test parts; COIL-20
trains on every fourth pose. No default for sets of PneumoniaMNIST's size was chosen on it. The
network has 5×5 convolutions of 16 and 32 channels, each with max pooling, batch normalisation and
ReLU, and a dense layer of 128. It is trained by AdamW on a one-cycle schedule in batches of 128,
for four epochs on MNIST and 30 on the small sets.
"""

from collections.abc import Callable
from functools import partial

import numpy as np
import pandas as pd

from benchmarks.cnn import fit_cnn, predict_cnn
from benchmarks.measure import Target, report, timed
from blsnb.datasets import load
from blsnb.models.kernel_lrf import KernelLRFClassifier
from blsnb.results import write_results

SEEDS = (0, 1, 2)
EPOCHS = {"mnist": 4, "coil20": 30, "breastmnist": 30, "pneumoniamnist": 30}

# PyTorch sets itself up on first use, which is not part of a fit.
fit_cnn(np.zeros((256, 28, 28), np.uint8), np.arange(256) % 2, epochs=1, seed=0)

runs = []
for name, epochs in EPOCHS.items():
    data = load(name)
    train, test = data.train, data.test
    if name == "coil20":
        train, test = np.arange(len(data.y)) % 4 == 0, np.arange(len(data.y)) % 4 > 0
    X, y, X_test = data.X[train], data.y[train], data.X[test]
    for seed in SEEDS:
        seconds, model = timed(partial(KernelLRFClassifier(random_state=seed).fit, X, y))
        cnn_seconds, network = timed(partial(fit_cnn, X, y, epochs, seed))
        fitted: dict[str, tuple[float, Callable[[np.ndarray], np.ndarray]]] = {
            "Kernel LRF": (seconds, model.predict),
            "CNN": (cnn_seconds, partial(predict_cnn, network)),
        }
        for label, (fit_seconds, predict) in fitted.items():
            predict_seconds, predicted = timed(partial(predict, X_test))
            runs.append(
                {
                    "dataset": name,
                    "model": label,
                    "seed": seed,
                    "accuracy": 100 * np.mean(predicted == data.y[test]),
                    "fit_seconds": fit_seconds,
                    "predict_seconds": predict_seconds,
                    "one_image_ms": 1e3 * timed(partial(predict, X_test[:1]), repeats=20)[0],
                }
            )
table = pd.DataFrame(runs)
write_results("kernel_lrf_against_cnn", table, SEEDS)

means = table.groupby(["model", "dataset"]).mean()
ours, peer = means.loc["Kernel LRF"], means.loc["CNN"]
targets = [
    Target(
        "MNIST accuracy, %",
        ours.accuracy["mnist"],
        "at least",
        99.5,
        f"CNN {peer.accuracy['mnist']:.2f}",
    ),
    Target(
        "MNIST fit, times faster than the CNN",
        peer.fit_seconds["mnist"] / ours.fit_seconds["mnist"],
        "at least",
        4,
        f"{ours.fit_seconds['mnist']:.1f} s against {peer.fit_seconds['mnist']:.1f} s",
    ),
    *(
        Target(
            f"{name} accuracy, %, against the CNN's",
            ours.accuracy[name],
            "at least",
            peer.accuracy[name],
            f"{ours.fit_seconds[name]:.1f} s against {peer.fit_seconds[name]:.1f} s",
        )
        for name in list(EPOCHS)[1:]
    ),
]
report("kernel_lrf", targets, SEEDS)

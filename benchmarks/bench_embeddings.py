"""RCELMAE against PCA and ELMAE, and USELM against PCA and spectral clustering.

RCELMAE (32 components, 5 layers), ELMAE and scikit-learn's PCA fit and embed Leukemia2; times are
the best of 20. USELM and PCA embed digits, COIL-20 and MNIST's test images in as many components
as classes, then k-means takes ten starts; `SpectralClustering` has `affinity="nearest_neighbors"`.
Accuracy is after Hungarian matching, and is the mean of five seeds; times are each method's best.
MNIST's test images chose no setting.
"""

import warnings
from functools import partial

import numpy as np
from sklearn.cluster import KMeans, SpectralClustering
from sklearn.datasets import load_digits
from sklearn.decomposition import PCA
from sklearn.pipeline import make_pipeline

from benchmarks.measure import Target, peak_gigabytes, report, timed
from blsnb.datasets import load
from blsnb.metrics import clustering_accuracy
from blsnb.models.autoencoders import ELMAE
from blsnb.models.us_elm import USELM
from blsnb.papers.rcelm_ae import RCELMAE

N_SEEDS = 5


def autoencoder_speed() -> list[Target]:
    """Time fitting and embedding on Leukemia2, with every model at its defaults otherwise."""
    X = load("leukemia2").X
    ours, plain, pca = (
        timed(partial(model.set_params(random_state=0).fit_transform, X), repeats=20)[0]
        for model in (RCELMAE(32, n_layers=5), ELMAE(32), PCA(32))
    )
    detail = f"RCELMAE {1e3 * ours:.1f} ms, ELMAE {1e3 * plain:.1f} ms, PCA {1e3 * pca:.1f} ms"
    return [
        Target("RCELMAE on Leukemia2: speed over PCA's", pca / ours, "at least", 2, detail),
        Target("RCELMAE on Leukemia2: time over ELMAE's", ours / plain, "at most", 1.2, detail),
    ]


def clustering(name: str, images: np.ndarray, y: np.ndarray, *, race: bool = False) -> list[Target]:
    """Compare accuracies, and times if `race`; all times include k-means."""
    X, k = images.reshape(len(y), -1), len(set(y))
    accuracy, seconds = np.empty((2, N_SEEDS, 3))
    for seed in range(N_SEEDS):
        k_means = KMeans(k, n_init=10, random_state=seed)
        models = (
            make_pipeline(USELM(k, random_state=seed), k_means),
            make_pipeline(PCA(k, random_state=seed), k_means),
            SpectralClustering(k, affinity="nearest_neighbors", random_state=seed),
        )
        for i, model in enumerate(models):
            seconds[seed, i], clusters = timed(partial(model.fit_predict, X))
            accuracy[seed, i] = 100 * clustering_accuracy(y, clusters)
    (ours, pca, spectral), worst = accuracy.mean(axis=0), accuracy[:, 0].min()
    detail = f"USELM {ours:.1f}% (worst {worst:.1f}%), PCA {pca:.1f}%, spectral {spectral:.1f}%"
    targets = [
        Target(f"USELM on {name}: points over PCA", ours - pca, "at least", 8, detail),
        Target(f"USELM on {name}: points over spectral", ours - spectral, "at least", 0, detail),
    ]
    if race:
        our_time, _, their_time = seconds.min(axis=0)
        speed, detail = their_time / our_time, f"{our_time:.2f} s against {their_time:.2f} s"
        targets.append(
            Target(f"USELM on {name}: speed over spectral", speed, "at least", 2, detail)
        )
    return targets


def memory(images: np.ndarray) -> Target:
    """Measure the peak while embedding float64 rows, the rows themselves included."""
    X = images.reshape(len(images), -1) / 255
    seconds, peak = timed(lambda: peak_gigabytes(lambda: USELM(random_state=0).fit_transform(X)))
    measure = f"USELM on {len(X):,} MNIST images: GB"
    return Target(measure, peak + X.nbytes / 1e9, "at most", 4, f"{seconds:.1f} s")


if __name__ == "__main__":
    warnings.filterwarnings("ignore", "Graph is not fully connected")
    coil, mnist = load("coil20"), load("mnist")
    test_images = mnist.X[mnist.test] / np.float32(255)
    targets = [
        *autoencoder_speed(),
        *clustering("digits", *load_digits(return_X_y=True)),
        *clustering("COIL-20", coil.X, coil.y),
        *clustering("MNIST test (confirmation)", test_images, mnist.y[mnist.test], race=True),
        memory(mnist.X),
    ]
    report("embeddings", targets)

"""Multi-label models against their peers, on the official splits, and one large sparse fit.

A default ML-MKELM fit, search included, is timed against a five-fold grid search over 45 RBF
`KernelRidge` models on all cores. ML-kNN (k = 10) is timed against scikit-multilearn-ng's, fit and
predict together. Ours is the best of two or three runs, and a peer runs once. Memory is the peak
of Python's and NumPy's allocations in a default fit on made-up word counts.
"""

import numpy as np
import scipy.sparse as sp
from sklearn.kernel_ridge import KernelRidge
from sklearn.model_selection import GridSearchCV
from skmultilearn.adapt import MLkNN

from benchmarks.measure import Target, peak_gigabytes, report, timed
from blsnb import datasets
from blsnb.metrics import average_precision
from blsnb.models.ml_knn import MLKNNClassifier
from blsnb.papers.ml_mkelm import MLMKELMClassifier

Split = tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray]


def official_split(name: str) -> Split:
    """Return the training rows and labels, then the test rows and labels."""
    data = datasets.load(name)
    return data.X[data.train], data.y[data.train], data.X[data.test], data.y[data.test]


def against_grid_search(name: str) -> Target:
    """Time a default fit against a five-fold search over 45 kernel ridge models."""
    X, Y, X_test, Y_test = official_split(name)
    grid = {"alpha": [0.03, 0.1, 0.3, 1, 3], "gamma": np.geomspace(0.1, 10, 9)}
    search = GridSearchCV(KernelRidge(kernel="rbf"), grid, cv=5, n_jobs=-1)
    theirs, peer = timed(lambda: search.fit(X, 2 * Y - 1))
    ours, model = timed(lambda: MLMKELMClassifier().fit(X, Y), repeats=2)
    detail = (
        f"{ours:.2f} s against {theirs:.1f} s; average precision "
        f"{average_precision(Y_test, model.decision_function(X_test)):.4f} against "
        f"{average_precision(Y_test, peer.predict(X_test)):.4f}"
    )
    measure = f"ML-MKELM fit, {name}: speed-up over KernelRidge grid search"
    return Target(measure, theirs / ours, "at least", 5, detail)


def against_multilearn(name: str) -> Target:
    """Time ML-kNN's fit and predict, with no row counted as its own neighbour."""
    X, Y, X_test, Y_test = official_split(name)
    peer, model = MLkNN(k=10, ignore_first_neighbours=1), MLKNNClassifier.as_published()

    def run_peer() -> np.ndarray:
        peer.fit(X, Y)
        peer.ignore_first_neighbours = 0  # It would also skip each test row's nearest neighbour.
        return peer.predict_proba(X_test).toarray()

    theirs, their_scores = timed(run_peer)
    ours, scores = timed(lambda: model.fit(X, Y).predict_proba(X_test), repeats=3)
    detail = (
        f"{ours:.3f} s against {theirs:.2f} s; average precision "
        f"{average_precision(Y_test, scores):.4f} against "
        f"{average_precision(Y_test, their_scores):.4f}"
    )
    measure = f"ML-kNN fit and predict, {name}: speed-up over scikit-multilearn-ng"
    return Target(measure, theirs / ours, "at least", 5, detail)


def tagged_texts(n_rows: int, n_words: int, n_labels: int) -> tuple[sp.csr_array, np.ndarray]:
    """Return counts of 60 words a row, a fifth of them typical of one of the row's labels."""
    rng = np.random.default_rng(0)

    def zipf(n: int, size: tuple[int, int]) -> np.ndarray:
        weights = 1 / np.arange(3, n + 3)
        return rng.choice(n, size, p=weights / weights.sum())

    rows, shape = np.arange(n_rows)[:, None], (n_rows, 60)
    tags = zipf(n_labels, (n_rows, 2))
    vocabularies = rng.integers(n_words, size=(n_labels, 300))
    typical = vocabularies[tags[rows, rng.integers(2, size=shape)], zipf(300, shape)]
    words = np.where(rng.random(shape) < 0.2, typical, zipf(n_words, shape))
    entries = np.repeat(rows, 60).astype(np.int32), words.ravel().astype(np.int32)
    Y = np.zeros((n_rows, n_labels), int)
    Y[rows, tags] = 1
    return sp.csr_array((np.ones(words.size), entries), shape=(n_rows, n_words)), Y


def large_sparse_fit() -> Target:
    """Measure the memory of a default fit on 50,000 sparse rows."""
    X, Y = tagged_texts(52_000, 10_000, 100)
    X, Y, X_test, Y_test = X[:50_000], Y[:50_000], X[50_000:], Y[50_000:]
    model = MLMKELMClassifier(random_state=0)
    seconds, gigabytes = timed(lambda: peak_gigabytes(lambda: model.fit(X, Y)))
    precision = average_precision(Y_test, model.decision_function(X_test))
    detail = f"{seconds:.0f} s; average precision {precision:.4f}"
    measure = "ML-MKELM fit, 50,000 sparse rows, 10,000 features, 100 labels: GB"
    return Target(measure, gigabytes, "at most", 4, detail)


def main() -> None:
    """Measure every target."""
    targets = [against_grid_search("yahoo_arts")]
    targets += [against_multilearn(name) for name in ("yeast", "yahoo_arts")]
    report("multilabel", [*targets, large_sparse_fit()])


if __name__ == "__main__":
    main()

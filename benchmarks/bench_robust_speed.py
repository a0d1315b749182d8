"""The fit time of the default GC-BLS, with 30% of the targets spoilt.

On the first split of the nine tables of the robust benchmark, the peer is a 5-fold search for SVR
over five values each of C and gamma, on all cores. On 100,000 rows of Friedman's first function,
the peer is a default `BLSRegressor` on the same rows.
"""

from functools import partial

import joblib
import numpy as np
from sklearn.datasets import make_friedman1
from sklearn.model_selection import GridSearchCV
from sklearn.svm import SVR

from benchmarks.measure import Target, report, timed
from benchmarks.robust_tables import TABLES, spoilt, standardised, table_split
from blsnb.models.bls import BLSRegressor
from blsnb.outliers import add_outliers
from blsnb.papers.gc_bls import GCBLSRegressor

ours = search = 0.0
for name in TABLES:
    X, y, *_ = spoilt(table_split(name, 0))
    grid = {"C": np.logspace(-1, 3, 5), "gamma": np.array([0.1, 0.3, 1, 3, 10]) / X.shape[1]}
    ours += timed(partial(GCBLSRegressor(random_state=0).fit, X, y))[0]
    with joblib.parallel_config("threading"):  # libsvm releases the GIL.
        search += timed(partial(standardised(GridSearchCV(SVR(), grid, n_jobs=-1)).fit, X, y))[0]

X, y = make_friedman1(100_000, noise=1, random_state=0)
y = add_outliers(y, random_state=1)
robust, plain = (
    timed(partial(kind(random_state=0).fit, X, y), 2)[0] for kind in (GCBLSRegressor, BLSRegressor)
)

figures = [
    ("Nine tables, fit time over the SVR search's", ours, search, 0.5),
    ("100,000 rows, fit time over BLSRegressor's", robust, plain, 5),
]
report(
    "robust_speed",
    [
        Target(what, mine / peer, "at most", goal, f"{mine:.1f} s against {peer:.1f} s")
        for what, mine, peer, goal in figures
    ],
)

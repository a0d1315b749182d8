"""Every public estimator with data of its own kind, for the hard-input pages beside this file.

The estimators come from `blsnb.__all__` and keep their defaults, so a new one joins by itself. Each
trains on 90 rows: six noisy columns around three centres, or 8×8 digits for an image model. A
transformer is scored by a linear classifier on its outputs.
"""

import inspect
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd
from numpy.testing import assert_allclose
from sklearn.base import BaseEstimator, clone
from sklearn.datasets import load_digits
from sklearn.linear_model import RidgeClassifierCV
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.utils import get_tags

import blsnb
from blsnb.metrics import average_precision

N = 90
rng = np.random.default_rng(0)
groups = np.arange(N + 1000) % 3
table = rng.normal(size=(len(groups), 6)) + 1.5 * np.tile(np.eye(3), 2)[groups]
numbers = table[:, 0] + np.sin(table[:, 1]) - table[:, 5] + 0.1 * rng.normal(size=len(table))
label_sets = np.column_stack([groups == 0, groups != 1, table[:, 5] > 0.5]).astype(int)
pixels, digits = load_digits(n_class=3, return_X_y=True)


def outputs(model, X):
    """Return the finest output that `model` has."""
    names = ("decision_function", "predict", "transform")
    return next(getattr(model, name) for name in names if hasattr(model, name))(X)


@dataclass
class Subject:
    model: BaseEstimator

    def __post_init__(self):
        tags = get_tags(self.model)
        self.kind = tags.estimator_type or "transformer"
        if self.kind == "classifier" and not tags.target_tags.single_output:
            self.kind = "multi-label"
        self.is_table = not self.has("image_shape")
        self.model = self.with_settings(random_state=0, image_shape=(8, 8))
        X, y = (table, groups) if self.is_table else (pixels, digits)
        y = {"regressor": numbers, "multi-label": label_sets}.get(self.kind, y)
        self.X, self.y, self.new, self.new_y = X[:N], y[:N], X[N:], y[N:]
        self.few = self.new[:20]

    def has(self, setting):
        return setting in self.model.get_params()

    def with_settings(self, **settings):
        """Return an unfitted model with those of the settings that it has."""
        return clone(self.model).set_params(**{k: v for k, v in settings.items() if self.has(k)})

    def fit(self, X=None, y=None, **settings):
        return self.with_settings(**settings).fit(
            self.X if X is None else X, self.y if y is None else y
        )

    def score(self, change=np.asarray, **settings):
        """Return the test score when `change` is applied to all rows."""
        X, new = change(self.X), change(self.new)
        model = self.fit(X, **settings)
        if self.kind == "transformer":
            judge = make_pipeline(StandardScaler(), RidgeClassifierCV(np.logspace(0, 4, 5)))
            return judge.fit(model.transform(X), self.y).score(model.transform(new), self.new_y)
        if self.kind == "multi-label":
            return average_precision(self.new_y, model.decision_function(new))
        return model.score(new, self.new_y)

    def assert_same(self, found, tolerance=1e-6):
        """Compare outputs for the `few` rows with those of the plain fit."""
        assert_allclose(found, self.expected, atol=tolerance * self.expected.std(), strict=True)

    fitted = cached_property(fit)
    tidy_score = cached_property(score)
    expected = cached_property(lambda self: outputs(self.fitted, self.few))


public = [getattr(blsnb, name) for name in blsnb.__all__]
subjects = [
    Subject(item()) for item in public if inspect.isclass(item) and issubclass(item, BaseEstimator)
]


class Cases(dict):
    """A table of checks, each with the subjects to which it applies."""

    def __call__(self, applies=lambda s: True):
        """Add a function of one subject to the table."""
        return lambda check: self.update({check: applies})

    def run(self):
        """Run each check on each of its subjects, and count them; fail with all the faults."""
        passed, faults = {}, []
        for check, applies in self.items():
            chosen = list(filter(applies, subjects))
            for subject in chosen:
                try:
                    check(subject)
                except Exception as fault:
                    faults.append(f"{check.__name__}, {type(subject.model).__name__}: {fault!r}")
            passed[check.__name__.replace("_", " ")] = len(chosen)
        assert not faults, "\n".join(faults)
        assert all(passed.values())
        return pd.Series(passed, name="estimators passed").to_frame()


def of_kind(*kinds):
    return lambda s: s.kind in kinds


supervised = of_kind("classifier", "regressor", "multi-label")

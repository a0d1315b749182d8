"""The default `BLSRegressor` on nine tables, and `BLSClassifier` on scikit-learn's bundled sets.

Raw columns, 70% of the rows for training, and no tuning for any model: three repeats for the
tables and ten for the classes. Ratios of mean RMSE are to a default random forest on all cores; SVR
and SVC get standardised inputs, and SVR a standardised target. White wine, slump and bike sharing
took no part in choosing the defaults.
"""

from scipy.stats import gmean
from sklearn import datasets
from sklearn.compose import TransformedTargetRegressor
from sklearn.ensemble import (
    HistGradientBoostingClassifier,
    HistGradientBoostingRegressor,
    RandomForestClassifier,
    RandomForestRegressor,
)
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC, SVR

from benchmarks.measure import Target, report
from blsnb import BLSClassifier, BLSRegressor, ELMClassifier, ELMRegressor
from blsnb.evaluate import compare
from blsnb.results import write_results

CONFIRMATION = ["wine_quality_white", "concrete_slump", "bike_sharing_day"]
TABLES = ["abalone", "bodyfat", "wdbc", "heart_cleveland", "yacht", "ccpp", *CONFIRMATION]


def regression() -> list[Target]:
    svr = make_pipeline(StandardScaler(), SVR())
    models = {
        "BLS": BLSRegressor(),
        "ELM": ELMRegressor(),
        "Random forest": RandomForestRegressor(n_jobs=-1),
        "Gradient boosting": HistGradientBoostingRegressor(),
        "SVR": TransformedTargetRegressor(svr, transformer=StandardScaler()),
    }
    results = compare(models, TABLES, repeats=3, cache=False, progress=False)
    write_results(
        "default_regression", results[results.metric.isin(["rmse", "fit_seconds"])], range(3)
    )
    means = results.groupby(["metric", "model", "dataset"]).value.mean()
    ratio = means["rmse", "BLS"] / means["rmse", "Random forest"]
    ours, forest = (means["fit_seconds", name].sum() for name in ("BLS", "Random forest"))
    return [
        Target(
            "RMSE over the forest's, geometric mean",
            gmean(ratio),
            "at most",
            0.8,
            f"confirmation tables {gmean(ratio[CONFIRMATION]):.3f}, "
            f"the rest {gmean(ratio.drop(CONFIRMATION)):.3f}",
        ),
        Target("RMSE over the forest's, worst table", ratio.max(), "at most", 1.1, ratio.idxmax()),
        Target(
            "Summed fit time over the forest's",
            ours / forest,
            "at most",
            1,
            f"{ours:.2f} s against {forest:.2f} s",
        ),
    ]


def classification() -> list[Target]:
    names = ["iris", "wine", "breast_cancer", "digits"]
    bundled = {name: getattr(datasets, f"load_{name}")(return_X_y=True) for name in names}
    models = {
        "BLS": BLSClassifier(),
        "ELM": ELMClassifier(),
        "Random forest": RandomForestClassifier(n_jobs=-1),
        "Gradient boosting": HistGradientBoostingClassifier(),
        "SVC": make_pipeline(StandardScaler(), SVC()),
    }
    results = compare(models, bundled, repeats=10, cache=False, progress=False)
    results = results[results.metric == "accuracy"]
    write_results("default_classification", results, range(10))
    mean = 100 * results.groupby("model").value.mean()
    return [
        Target(f"Mean accuracy, %, against {peer}", mean["BLS"], "at least", mean[peer])
        for peer in ("Random forest", "SVC")
    ]


if __name__ == "__main__":
    report("tables", regression() + classification(), range(10))

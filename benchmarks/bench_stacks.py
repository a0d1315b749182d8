"""ML-ELM and H-ELM on MNIST at the published widths, against the published accuracy less 0.1 point.

Each is one fit on the official split, at our defaults and as published. The fits take minutes, so
this scores the ones recorded by `make reproduce NAME="stacks_mnist stacks_mnist_published"`.
"""

from benchmarks.measure import Target, report
from blsnb.results import read_results

PUBLISHED = {"ML-ELM": 99.04, "H-ELM": 99.13}

if __name__ == "__main__":
    targets = [
        Target(
            f"{model} on MNIST: accuracy, %",
            100 * accuracy,
            "at least",
            PUBLISHED[model.split(",")[0]] - 0.1,
            f"fitted in {seconds:.0f} s",
        )
        for name in ("stacks_mnist", "stacks_mnist_published")
        for model, accuracy, seconds in read_results(name).itertuples(index=False)
    ]
    report("stacks", targets)

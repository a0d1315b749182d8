"""Run every check of `make test`, and end with the count of those that passed.

With `--notebooks`, run the notebooks alone.
"""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from tools.notebooks import ROOT, notebooks

# Checks run side by side, so each gets one BLAS thread. None may lean on a data folder.
ENVIRONMENT = {name: value for name, value in os.environ.items() if not name.startswith("BLSNB_")}
ENVIRONMENT |= {"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1"}


def command_fault(*command: str | Path, folder: Path = ROOT) -> str:
    """Run a command and return what it printed if it failed, else an empty string."""
    done = subprocess.run(command, cwd=folder, env=ENVIRONMENT, capture_output=True, text=True)
    return f"{done.stdout}{done.stderr}exit status {done.returncode}" if done.returncode else ""


def modules(root: Path) -> dict[Path, bytes]:
    """Return the contents of the package's modules below `root`."""
    return {path.relative_to(root): path.read_bytes() for path in (root / "blsnb").rglob("*.py")}


def export_fault() -> str:
    """Export the notebooks into an empty folder and name the modules that differ from blsnb/."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        shutil.copytree(ROOT / "nbs", folder / "nbs")
        shutil.copy(ROOT / "settings.ini", folder)
        if fault := command_fault("nbdev_export", folder=folder):
            return fault
        stale = {str(path) for path, _ in modules(folder).items() ^ modules(ROOT).items()}
    return f"Out of step with nbs/ (run `make export`): {', '.join(sorted(stale))}" if stale else ""


def passes(name: str, check: Callable[[], str]) -> bool:
    """Run one check and report it."""
    start = time.perf_counter()
    fault = check()
    verdict = "FAIL" if fault else "ok"
    print(f"{verdict:4} {time.perf_counter() - start:5.1f} s  {name}\n{fault}".strip(), flush=True)
    return not fault


def main() -> int:
    """Run the checks and return the exit status."""
    checks: dict[str, Callable[[], str]] = {
        "blsnb/ is in step with nbs/": export_fault,
        "ruff check": partial(command_fault, "ruff", "check"),
        "ruff format": partial(command_fault, "ruff", "format", "--check"),
        "mypy": partial(command_fault, "mypy"),
    }
    if "--notebooks" in sys.argv:
        checks.clear()
    if not notebooks():
        checks["notebooks"] = lambda: "No notebook was found under nbs/."
    for path in notebooks():
        checks[str(path.relative_to(ROOT))] = partial(command_fault, "nbdev_test", "--path", path)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        outcomes = list(pool.map(passes, checks, checks.values()))
    print(f"{outcomes.count(True)} passed, {outcomes.count(False)} failed")
    return int(not all(outcomes))


if __name__ == "__main__":
    sys.exit(main())

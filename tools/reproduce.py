"""Rerun long experiments into results/: `python -m tools.reproduce [NAME ...]`."""

import os
import re
import sys
from pathlib import Path

import nbformat

from blsnb.results import RERUN_VARIABLE
from tools.notebooks import ROOT, notebooks, refresh


def experiments() -> dict[str, Path]:
    """Map the name of each function passed to `recorded` to its notebook."""
    return {
        name: path
        for path in notebooks()
        for cell in nbformat.read(path, as_version=4).cells
        if cell.cell_type == "code"
        for name in re.findall(r"^\w+ = recorded\(\s*(\w+)", cell.source, re.MULTILINE)
    }


def main(names: list[str]) -> None:
    """Run each notebook that holds a named experiment, which also refreshes its tables."""
    known = experiments()
    names = names or list(known)
    if unknown := sorted(set(names) - set(known)):
        sys.exit(f"No experiment is called {', '.join(unknown)}. Choose from: {', '.join(known)}.")
    os.environ[RERUN_VARIABLE] = " ".join(names)
    for path in dict.fromkeys(known[name] for name in names):
        print(path.relative_to(ROOT), flush=True)
        refresh(path)


if __name__ == "__main__":
    main(sys.argv[1:])

"""Find the project's notebooks, and run them in place: `python -m tools.notebooks [PATH ...]`."""

import subprocess
import sys
from pathlib import Path

import nbformat
from nbclient import NotebookClient

ROOT = Path(__file__).resolve().parent.parent
WIDGET = "application/vnd.jupyter.widget-view+json"


def notebooks() -> list[Path]:
    """Return every notebook under nbs/."""
    return sorted(p for p in (ROOT / "nbs").rglob("*.ipynb") if ".ipynb_checkpoints" not in p.parts)


def drop_widgets(notebook: nbformat.NotebookNode) -> None:
    """Leave each widget's still picture in its place, since a widget dies with its kernel."""
    notebook.metadata.pop("widgets", None)
    for cell in notebook.cells:
        for output in list(cell.get("outputs", [])):
            if output.get("data", {}).pop(WIDGET, None) and "image/png" not in output.data:
                cell.outputs.remove(output)


def execute(path: Path) -> nbformat.NotebookNode:
    """Run a notebook from top to bottom, in its own folder, and return it with its outputs."""
    notebook = nbformat.read(path, as_version=4)
    NotebookClient(
        notebook,
        kernel_name="python3",
        record_timing=False,
        store_widget_state=False,
        resources={"metadata": {"path": path.parent}},
    ).execute()
    drop_widgets(notebook)
    return notebook


def refresh(path: Path) -> None:
    """Run a notebook and save its outputs."""
    nbformat.write(execute(path), path)
    subprocess.run(["nbdev_clean", "--fname", path], check=True)


if __name__ == "__main__":
    for path in [Path(name).resolve() for name in sys.argv[1:]] or notebooks():
        print(path.relative_to(ROOT), flush=True)
        refresh(path)

"""Run notebooks in JupyterLab and move a slider: `python -m tools.check_widgets [PATH ...]`."""

import json
import os
import secrets
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Page, expect

from tools.browser import LOCAL, SCREENSHOTS, offline_page, report
from tools.notebooks import ROOT, notebooks

RUN_ALL_SECONDS, RESPONSE_SECONDS = 60, 1
NOTEBOOK = "window.jupyterapp?.shell.currentWidget"


@contextmanager
def jupyter_lab(token: str) -> Iterator[str]:
    """Serve a copy of the notebooks, so that autosave changes none, and yield its address."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for part in ("nbs", "results"):
            if (ROOT / part).exists():
                shutil.copytree(ROOT / part, folder / part)
        shutil.copy(ROOT / "settings.ini", folder)
        private = ("JUPYTER_CONFIG_DIR", "JUPYTER_RUNTIME_DIR", "JUPYTERLAB_SETTINGS_DIR")
        environment = dict.fromkeys(private, name) | {"JUPYTER_TOKEN": token}
        environment["JUPYTERLAB_WORKSPACES_DIR"] = str(folder / "workspaces")
        # By default JupyterLab draws only the cells in view.
        settings = folder / "@jupyterlab/notebook-extension/tracker.jupyterlab-settings"
        settings.parent.mkdir(parents=True)
        settings.write_text(json.dumps({"windowingMode": "none"}))
        options = [
            f"--ip={LOCAL}",
            "--no-browser",
            "--allow-root",
            "--expose-app-in-browser",
            "--Application.log_level=ERROR",
            "--LabApp.extension_manager=readonly",
            "--LabApp.news_url=None",
            "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        ]
        command = [sys.executable, "-m", "jupyterlab", *options]
        with subprocess.Popen(command, cwd=folder, env=os.environ | environment) as server:
            try:
                while not (found := [f for f in folder.glob("jpserver-*.json") if f.read_text()]):
                    if server.poll() is not None:
                        sys.exit("JupyterLab did not start.")
                    time.sleep(0.2)
                yield json.loads(found[0].read_text())["url"]
            finally:
                server.terminate()


def widget_faults(tab: Page, url: str, name: str) -> Iterator[str]:
    """Run all cells, move the first slider by one step, and yield what is wrong."""
    tab.goto(url)
    tab.wait_for_function(f"{NOTEBOOK}?.sessionContext?.session?.kernel?.status == 'idle'")
    start = time.perf_counter()
    tab.evaluate("jupyterapp.commands.execute('notebook:run-all-cells')")
    if (run_all := time.perf_counter() - start) > RUN_ALL_SECONDS:
        yield f"Run All took {run_all:.0f} s"
    for error in tab.evaluate(
        f"{NOTEBOOK}.model.toJSON().cells.flatMap(cell => cell.outputs ?? [])"
        ".filter(output => output.output_type == 'error')"
    ):
        yield f"{error['ename']}: {error['evalue']}"
        return
    picture, handle = tab.locator("img.widget-image").first, tab.get_by_role("slider").first
    picture.scroll_into_view_if_needed()
    before = picture.screenshot(), picture.get_attribute("src")
    at_end = handle.get_attribute("aria-valuenow") == handle.get_attribute("aria-valuemax")
    start = time.perf_counter()
    handle.press("ArrowLeft" if at_end else "ArrowRight")
    tab.wait_for_function(
        "old => document.querySelector('img.widget-image').src != old", arg=before[1]
    )
    if (response := time.perf_counter() - start) > RESPONSE_SECONDS:
        yield f"the figure took {response:.1f} s to respond"
    expect(picture).to_have_js_property("complete", True)
    if picture.screenshot() == before[0]:
        yield "the figure looks the same after its slider has moved"
    tab.screenshot(path=SCREENSHOTS / f"lab-{Path(name).stem}.png")
    tab.evaluate(f"{NOTEBOOK}.sessionContext.shutdown()")
    print(f"{name}: Run All {run_all:.1f} s, response {response:.2f} s", flush=True)


def main(names: list[str]) -> int:
    """Check the named notebooks, or all that call `explore`, and return the exit status."""
    paths = [Path(name).resolve() for name in names] or [
        path for path in notebooks() if "explore(" in path.read_text(encoding="utf-8")
    ]
    faults, token = {}, secrets.token_hex()
    with jupyter_lab(token) as address, offline_page() as tab:
        tab.on("dialog", lambda dialog: dialog.accept())  # "Leave this page?"
        for number, path in enumerate(paths):
            name = path.relative_to(ROOT).as_posix()
            url = f"{address}lab/workspaces/check{number}/tree/{name}?token={token}"
            faults[name] = list(widget_faults(tab, url, name))
    return report(faults)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

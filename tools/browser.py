"""Headless Chromium that reaches nothing but this machine, for the checks of pages and widgets."""

import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Page, sync_playwright

from tools.notebooks import ROOT

SCREENSHOTS = ROOT / "_screenshots"
LOCAL = "127.0.0.1"


@contextmanager
def offline_page() -> Iterator[Page]:
    """Yield a browser tab in which every request to another host fails."""
    names = [os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome"]
    program = next(filter(None, map(shutil.which, names)), None)
    if program is None:
        sys.exit("Install Chromium (Debian: apt install chromium), or give its path in CHROMIUM.")
    flags = ["--no-proxy-server", f"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE {LOCAL}"]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=flags)
        tab = browser.new_page(viewport={"width": 1400, "height": 1000})
        tab.set_default_timeout(300_000)  # A busy machine is no fault of a page.
        yield tab


def report(faults: dict[str, list[str]]) -> int:
    """Print the faults of each thing checked and a count, and return the exit status."""
    failed = {name: found for name, found in faults.items() if found}
    for name, found in failed.items():
        print(f"FAIL {name}", *dict.fromkeys(found), sep="\n     ")
    print(f"{len(faults) - len(failed)} passed, {len(failed)} failed")
    return int(bool(failed) or not faults)

"""Open every page of _docs/ in Chromium, offline: `python -m tools.check_pages`."""

import re
import sys
import threading
from collections.abc import Iterator
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from typing import Any
from urllib.parse import unquote, urlsplit

from playwright.sync_api import ConsoleMessage, Page, TimeoutError

from tools.browser import LOCAL, SCREENSHOTS, offline_page, report
from tools.site import SITE

PHONE_WIDTH, DESKTOP_WIDTH = 375, 1400
RAW_TEX = re.compile(r"\\[a-zA-Z]{2,}|\$\$|\$\S[^$\n]*\$")
READ_PAGE = """() => {
    const all = selector => [...document.querySelectorAll(selector)];
    const prose = document.querySelector("main").cloneNode(true);
    prose.querySelectorAll("pre, code, math, script, style").forEach(node => node.remove());
    return {
        prose: prose.textContent,
        ids: all("[id]").map(node => node.id),
        links: all("a[href]").map(link => link.href),
        broken: all("img").filter(image => !image.naturalWidth).map(image => image.src),
        unlabelled: all("main img").filter(image => !image.alt).map(image => image.src),
    };
}"""


class QuietHandler(SimpleHTTPRequestHandler):
    """Serves files without a log, and answers the browser's own request for an icon."""

    def do_GET(self) -> None:
        if self.path == "/favicon.ico":
            self.send_response(204)
            self.end_headers()
        else:
            super().do_GET()

    def log_message(self, format: str, *args: Any) -> None:
        pass


def page_faults(tab: Page, name: str, content: dict[str, Any]) -> Iterator[str]:
    """Yield what is wrong with the open page, and save a picture of it at both widths."""
    for match in RAW_TEX.finditer(content["prose"]):
        yield f"raw TeX: {content['prose'][match.start() : match.end() + 30]!r}"
    yield from (f"broken image: {source[:90]}" for source in content["broken"])
    yield from (f"image without alt text: {source[:90]}" for source in content["unlabelled"])
    for width in (PHONE_WIDTH, DESKTOP_WIDTH):
        tab.set_viewport_size({"width": width, "height": 1000})
        tab.screenshot(path=SCREENSHOTS / f"{name.removesuffix('.html')}-{width}.png")
        tab.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)")
        if (needed := tab.evaluate("document.documentElement.scrollWidth")) > width:
            yield f"scrolls sideways: {needed} pixels in a window of {width}"
        tab.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = false)")


def link_faults(links: list[str], ids: dict[str, list[str]]) -> Iterator[str]:
    """Yield the links within the site whose file or anchor is missing."""
    for url in map(urlsplit, links):
        if url.hostname == LOCAL:
            name, anchor = unquote(url.path).lstrip("/"), unquote(url.fragment)
            name += "index.html" if (SITE / name).is_dir() else ""
            if not (SITE / name).is_file() or name.endswith((".ipynb", ".qmd")):
                yield f"broken link: {name}"
            elif anchor and anchor not in ids.get(name, []):
                yield f"broken link: {name}#{anchor}"


def search_faults(tab: Page, address: str) -> Iterator[str]:
    """Yield a fault unless the search box leads from a public name to the reference."""
    tab.goto(f"{address}/reference.html")
    tab.locator("#quarto-search input").press_sequentially("read_arff")
    try:
        tab.locator(".aa-Item a[href*='reference.html']").first.wait_for(timeout=10_000)
    except TimeoutError:
        yield "searching for read_arff does not find the reference"


def main() -> int:
    """Check every page and return the exit status."""
    pages = sorted(path.relative_to(SITE).as_posix() for path in SITE.rglob("*.html"))
    if not pages:
        sys.exit("There is no site to check. Run `make docs` first.")
    faults: dict[str, list[str]] = {}
    contents, errors = {}, list[str]()

    def note_error(line: ConsoleMessage) -> None:
        if line.type == "error":
            errors.append(f"console error: {line.text} {line.location['url']}")

    handler = partial(QuietHandler, directory=SITE)
    with ThreadingHTTPServer((LOCAL, 0), handler) as server, offline_page() as tab:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        address = f"http://{LOCAL}:{server.server_port}"
        tab.on("pageerror", lambda error: errors.append(f"script error: {error.message}"))
        tab.on("console", note_error)
        for name in pages:
            tab.goto(f"{address}/{name}")
            contents[name] = tab.evaluate(READ_PAGE)
            faults[name] = [*page_faults(tab, name, contents[name]), *errors]
            errors.clear()
        faults["search"] = [*search_faults(tab, address), *errors]
        server.shutdown()
    ids = {name: content["ids"] for name, content in contents.items()}
    for name, content in contents.items():
        faults[name] += link_faults(content["links"], ids)
    return report(faults)


if __name__ == "__main__":
    sys.exit(main())

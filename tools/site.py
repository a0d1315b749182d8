"""Build the site into _docs/ from the notebooks' saved outputs: `python -m tools.site`."""

import ast
import json
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import nbformat
import yaml
from nbformat import NotebookNode
from nbformat.v4 import new_markdown_cell, new_raw_cell

from tools.notebooks import ROOT, drop_widgets, execute, notebooks
from tools.reference import notebook_of, public_objects, reference_page

NBS, STAGE, SITE = ROOT / "nbs", ROOT / "_proc", ROOT / "_docs"
QUARTO_VERSION = "1.9.38"
QUARTO_ENV = Path(os.environ.get("QUARTO_ENV", ROOT / ".quarto-env"))
# These only gather files, so they are run at each build and cannot be stale.
GATHERING_PAGES = ("verdicts.ipynb", "benchmarks.ipynb", "citing.ipynb")
# nbdev's directives are bare words, or default_exp; Quarto's have a colon.
DIRECTIVE = re.compile(r"^#\| *(default_exp|\w+ *$).*\n?", re.MULTILINE)


def quarto_command() -> list[str]:
    """Return the command that runs Quarto, installing it from conda-forge if there is none."""
    if shutil.which("quarto"):
        return ["quarto"]
    manager = next(filter(shutil.which, ("micromamba", "mamba", "conda")), None)
    if manager is None:
        sys.exit("Install Quarto (https://quarto.org), or micromamba or conda to fetch it for you.")
    if not (QUARTO_ENV / "bin" / "quarto").exists():
        create = [manager, "create", "--yes", "--quiet", "--prefix", str(QUARTO_ENV)]
        channel = ["--override-channels", "--channel", "conda-forge"]
        subprocess.run([*create, *channel, f"quarto={QUARTO_VERSION}"], check=True)
    return [manager, "run", "--prefix", str(QUARTO_ENV), "quarto"]


def title_cells(source: str) -> Iterator[NotebookNode]:
    """Turn nbdev's opening `# Title` and `> Description` into Quarto's front matter."""
    match = re.match(r"\s*# (.+)\s*((?:>.*\n?)*)", source)
    if not match:
        raise ValueError(f"A notebook must open with a '# Title' cell, not {source[:40]!r}.")
    description = " ".join(line.lstrip("> ") for line in match[2].splitlines())
    front = {"title": match[1], "description": description}
    yield new_raw_cell(f"---\n{json.dumps(front, ensure_ascii=False)}\n---")
    yield new_markdown_cell(source[match.end() :])


def folded_source(source: str, links: dict[str, str]) -> Iterator[NotebookNode]:
    """Yield exported code folded under the names that it defines; nothing if it defines none."""
    nodes = ast.parse(source).body
    names = [node.name for node in nodes if isinstance(node, ast.FunctionDef | ast.ClassDef)]
    if names:
        shown = ", ".join(f"[`{n}`]({links[n]})" if n in links else f"`{n}`" for n in names)
        summary = f'<details class="source"><summary>Source of {shown}</summary>'
        yield new_markdown_cell(f"{summary}\n\n````python\n{source}\n````\n\n</details>")


def inline_html(output: NotebookNode) -> None:
    """Pass an HTML output as Markdown, for which Quarto loads no scripts from other hosts."""
    if "text/html" in output.get("data", {}):
        html = re.sub(r"(?s)<style scoped>.*?</style>", "", output.data["text/html"])
        output.data = NotebookNode({"text/markdown": f"````{{=html}}\n{html}\n````"})


def page_cells(notebook: NotebookNode, links: dict[str, str]) -> Iterator[NotebookNode]:
    """Yield a notebook's cells as the site shows them; `links` maps names to the reference."""
    first, *others = notebook.cells
    for cell in [*title_cells(first.source), *others]:
        if cell.cell_type != "code":
            # Pandoc's MathML drops \tag, and the prose cites equations by their numbers.
            cell.source = re.sub(r"\\tag\{(.*?)\}", r"\\qquad\\text{(\1)}", cell.source)
            yield cell
            continue
        directives = {word.strip() for word in DIRECTIVE.findall(cell.source)}
        cell.source = DIRECTIVE.sub("", cell.source).strip()
        if directives & {"hide", "default_exp"}:
            continue
        if directives & {"export", "exporti"}:
            yield from folded_source(cell.source, links)
            continue
        for output in cell.outputs:
            inline_html(output)
        yield cell


def sidebar_items(items: list[Any], listed: set[str]) -> Iterator[Any]:
    """Expand the sidebar's patterns to pages not yet `listed`, and drop empty sections."""
    for item in items:
        if isinstance(item, str):
            found = (path for path in STAGE.glob(item) if path.suffix in (".ipynb", ".qmd"))
            pages = {path.relative_to(STAGE).as_posix() for path in found} - listed
            listed |= pages
            yield from sorted(pages)
        elif "href" in item:
            yield from (item for _ in sidebar_items([item["href"]], listed))
        elif contents := list(sidebar_items(item["contents"], listed)):
            yield item | {"contents": contents}


def stage() -> None:
    """Write Quarto's project to _proc/."""
    shutil.rmtree(STAGE, ignore_errors=True)
    shutil.copytree(NBS, STAGE, ignore=shutil.ignore_patterns(".*", "*.ipynb"))
    (STAGE / "reference.qmd").write_text(reference_page(), encoding="utf-8")
    public = [(notebook_of(item), item.__name__, name) for name, item in public_objects().items()]
    for path in notebooks():
        page = path.relative_to(NBS).as_posix()
        notebook = execute(path) if page in GATHERING_PAGES else nbformat.read(path, as_version=4)
        drop_widgets(notebook)
        links = {short: f"/reference.qmd#{name}" for home, short, name in public if home == page}
        notebook.cells = list(page_cells(notebook, links))
        nbformat.write(notebook, STAGE / page)
    config = yaml.safe_load((ROOT / "_quarto.yml").read_text(encoding="utf-8"))
    sidebar = config["website"]["sidebar"]
    sidebar["contents"] = list(sidebar_items(sidebar["contents"], set()))
    (STAGE / "_quarto.yml").write_text(yaml.safe_dump(config), encoding="utf-8")


def centre_accents(page: Path) -> None:
    """Swap MathML's combining accents, which Chromium sets off-centre, for their spacing forms."""
    html = page.read_text(encoding="utf-8")
    for combining, spacing in zip("\u0302\u0303\u0307", "\u02c6\u02dc\u02d9", strict=True):
        html = html.replace(f">{combining}</mo>", f">{spacing}</mo>")
    page.write_text(html, encoding="utf-8")


def main() -> None:
    """Stage the pages, render them, and replace _docs/ once that has worked."""
    quarto = quarto_command()
    stage()
    subprocess.run([*quarto, "render"], cwd=STAGE, check=True)
    for page in (STAGE / "_site").rglob("*.html"):
        centre_accents(page)
    shutil.rmtree(SITE, ignore_errors=True)
    (STAGE / "_site").rename(SITE)
    print(f"The site is in {SITE.name}/. Serve it with: python -m http.server -d {SITE.name}")


if __name__ == "__main__":
    main()

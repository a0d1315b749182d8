"""Write the site's reference page from the signatures and numpydoc docstrings of public names."""

import importlib
import inspect
import re
import textwrap
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import Any

from numpydoc.docscrape import NumpyDocString

import blsnb

PUBLIC_MODULES = ("datasets", "arff", "metrics", "evaluate", "plots")
LISTS = ("Parameters", "Other Parameters", "Returns", "Yields", "Raises", "Warns", "Attributes")


def public_objects() -> dict[str, Any]:
    """Return the public classes and functions, by the names under which users import them."""
    named = [name for name in blsnb.__all__ if inspect.ismodule(getattr(blsnb, name))]
    names = dict.fromkeys([*PUBLIC_MODULES, *named])
    modules = [blsnb, *(importlib.import_module(f"blsnb.{name}") for name in names)]
    return {
        f"{module.__name__}.{name}": item
        for module in modules
        for name in module.__all__
        if callable(item := getattr(module, name))
    }


def is_ours(item: Any) -> bool:
    """Return whether this package defines a class or a function."""
    return str(getattr(item, "__module__", "")).startswith("blsnb")


def notebook_of(item: Any) -> str:
    """Return the notebook that defines `item`, relative to nbs/, from its module's header."""
    header = Path(inspect.getfile(inspect.unwrap(item))).read_text(encoding="utf-8")
    return re.findall(r"File to edit: \S*?nbs/(\S+\.ipynb)", header)[0]


def prose(lines: list[str]) -> str:
    """Return docstring text as Markdown, in which a formula's signs outside code are not markup."""
    pieces = re.split(r"(`+[^`]*`+)", "\n".join(lines))
    pieces[::2] = [re.sub(r"""[\\*^~$@<\["']""", r"\\\g<0>", piece) for piece in pieces[::2]]
    return "".join(pieces)


def signature(name: str, item: Any) -> str:
    """Return a call's arguments and defaults, without annotations, which the docstring words."""
    full = inspect.signature(item)
    plain = [
        parameter.replace(annotation=parameter.empty)
        for parameter in full.parameters.values()
        if parameter.name != "self"
    ]
    return f"{name}{full.replace(parameters=plain, return_annotation=full.empty)}"


def parsed_docstring(item: Any) -> NumpyDocString:
    """Parse a docstring, adding the arguments and attributes that a class's bases describe."""
    sections = NumpyDocString(inspect.getdoc(item) or "")
    for base in filter(is_ours, getattr(item, "__mro__", ())[1:]):
        inherited = NumpyDocString(inspect.cleandoc(base.__doc__ or ""))
        for title in ("Parameters", "Attributes"):
            known = {name for field in sections[title] for name in field.name.split(", ")}
            for field in inherited[title]:
                names = set(field.name.split(", ")) - known
                if title == "Parameters":
                    names &= inspect.signature(item).parameters.keys()
                if names:
                    sections[title].append(field._replace(name=", ".join(sorted(names))))
    return sections


def docstring_blocks(item: Any) -> Iterator[str]:
    """Yield the sections of a numpydoc docstring as blocks of Markdown."""
    sections = parsed_docstring(item)
    yield prose(sections["Summary"])
    yield prose(sections["Extended Summary"])
    for title in filter(sections.get, LISTS):
        yield f"**{title}**"
        for name, kind, lines in sections[title]:
            if not name and title not in ("Returns", "Yields", "Raises", "Warns"):
                name, kind = kind, ""
            term = " ".join([f"**`{name}`**" if name else "", prose([kind])]).strip()
            yield f"{term}\n:   {textwrap.indent(prose(lines), '    ').strip() or '&nbsp;'}"
    for title in filter(sections.get, ("Notes", "References")):
        yield f"**{title}**\n\n{prose(sections[title])}"
    if sections["Examples"]:
        yield "\n".join(["**Examples**\n\n```python", *sections["Examples"], "```"])


def method_blocks(cls: type) -> Iterator[str]:
    """Yield an entry for each public method that this package gives a class."""
    for name, method in inspect.getmembers(cls, inspect.isroutine):
        if is_ours(method) and not name.startswith("_"):
            body = "\n\n".join(filter(None, docstring_blocks(method))) or "&nbsp;"
            yield f"**`{signature(name, method)}`**\n\n:   {textwrap.indent(body, '    ').strip()}"


def entry(name: str, item: Any) -> str:
    """Return the Markdown section for one public name."""
    call = textwrap.fill(
        signature(name, item), 74, subsequent_indent="    ", break_on_hyphens=False
    )
    blocks = [f"## {name.removeprefix('blsnb.')} {{#{name}}}", f"```python\n{call}\n```"]
    blocks += [*docstring_blocks(item), f"[Explanation and source]({notebook_of(item)})"]
    if inspect.isclass(item) and (methods := list(method_blocks(item))):
        blocks += ["<details><summary>Methods</summary>", *methods, "</details>"]
    return "\n\n".join(filter(None, blocks))


def reference_page() -> str:
    """Return the page: a table of each module's names, then an entry for each name."""
    objects = public_objects()
    blocks = ["---\ntitle: Reference\ndescription: Every public name and its arguments.\n---"]
    for module, names in groupby(objects, lambda name: name.rpartition(".")[0]):
        rows = [f"| In `{module}` | What it is |", "|---|-----|"]
        for name in names:
            summary = next(docstring_blocks(objects[name])).replace("\n", " ").replace("|", r"\|")
            rows.append(f"| [`{name.rpartition('.')[2]}`](#{name}) | {summary} |")
        blocks.append("\n".join(rows))
    page = "\n\n".join([*blocks, *map(entry, objects, objects.values())]) + "\n"
    # Entries point to one another, as in "As for `KernelELMRegressor`".
    classes = "|".join(name for name in blsnb.__all__ if inspect.isclass(getattr(blsnb, name)))
    return re.sub(rf"(?<= )`({classes})`", r"[`\1`](#blsnb.\1)", page)

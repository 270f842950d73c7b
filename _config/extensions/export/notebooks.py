"""Each page with code as a Jupyter notebook, and one archive of them all with the wheel."""

import json
import mimetypes
import re
from base64 import b64encode
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment

from ..adapters.builder import kept, render
from ..adapters.figure_numbers import NUMBERED
from ..archive import write_archive
from ..execute.cells import result
from ..execute.hidden import DRAWING
from ..execute.pages import read
from ..site.wheel import wheel
from ..syntax.exercises import Fold, Question
from ..syntax.levels import Level, Pair
from ..syntax.optional import Passage
from .markdown import block, inline

FOLDER = "quaderni"
RAISES = "raises-exception"  # Jupyter goes on after a cell with this tag
NEW_CODE: dict[str, Any] = {"cell_type": "code", "execution_count": None, "outputs": []}
KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}


class Code(NamedTuple):
    source: str


def _pieces(node: nodes.Node, sources: list[str], depth: int = 0) -> Iterator[str | Code]:
    """Markdown blocks and code cells, in reading order, leaving out hints and solutions."""
    match node:
        case nodes.container() if node.get("nb_element") == "cell_code":
            yield Code(sources[node["cell_index"]])
            for caption in node.findall(nodes.caption):
                numbered = NUMBERED.fullmatch("".join(caption.parent["ids"][:1]))
                yield (numbered.expand(r"**Fig. \1.\2** ") if numbered else "") + inline(caption)
        case nodes.title():
            yield f"{'#' * depth} {inline(node)}"
        case Fold():
            pass
        case nodes.document() | nodes.section() | Pair() | Level() | Question() | Passage():
            if isinstance(node, Level):
                yield f"### Livello {node['name'].title()}"
            for child in node.children:
                yield from _pieces(child, sources, depth + isinstance(node, nodes.section))
            if isinstance(node, Passage):
                yield "*Fine della parte facoltativa.*"
            following = node.parent[node.parent.index(node) + 1 :] if isinstance(node, Pair) else []
            if following and not isinstance(following[0], nodes.section | nodes.target):
                yield "### Per tutti e due i livelli"
        case _:
            yield block(node)


def _solutions(doctree: nodes.document, sources: list[str]) -> Iterator[str | Code]:
    for name, title in (("suggerimento", "Suggerimenti"), ("soluzione", "Soluzioni")):
        folds = [fold for fold in doctree.findall(Fold) if fold["name"] == name]
        if folds:
            yield f"## {title}"
        for fold in folds:
            yield f"### {inline(fold.parent[0]).replace('**', '')}"
            for child in fold.children:
                yield from _pieces(child, sources)


def _works_cited(doctree: nodes.document) -> list[str]:
    """A citation is a link to the bibliography, with the whole entry as its tooltip."""
    links = (a for a in doctree.findall(nodes.reference) if "bibliografia" in a.get("refuri", ""))
    works = {f"- **{a.astext()}** {a['reftitle']}" for a in links if "reftitle" in a}
    return ["## Bibliografia", "\n".join(sorted(works))] if works else []


def _attach_images(app: Sphinx, cell: dict[str, Any]) -> None:
    for name in re.findall(r"\]\(attachment:(.*?)\)", cell["source"]):
        content = b64encode(Path(app.srcdir, name).read_bytes()).decode()
        cell.setdefault("attachments", {})[name] = {mimetypes.guess_type(name)[0]: content}


def notebook_path(app: Sphinx, docname: str) -> Path:
    return Path(app.outdir, FOLDER, f"{docname}.ipynb")


def write(app: Sphinx, doctree: nodes.document, docname: str) -> None:
    sources = read(app, docname).sources()
    title, *pieces = [*filter(None, _pieces(doctree, sources)), *_solutions(doctree, sources)]
    code = "\n".join(piece.source for piece in pieces if isinstance(piece, Code))
    if not code:
        notebook_path(app, docname).unlink(missing_ok=True)
        return
    start: list[str | Code] = [title, _instructions(app, "quaderno.md")]
    start.append(Code(_instructions(app, "colab.txt")))
    if used := [name for name in DRAWING if re.search(rf"\b{name}\.", code)]:
        start.append(Code(f"from supervisionato import {', '.join(used)}"))

    page = (cell for _, cell in read(app, docname).code())
    raising = {cell.source.strip() for cell in page if RAISES in cell.metadata.get("tags", [])}
    # Plain dictionaries: nbformat would validate each cell, which is slow. A test does that.
    cells: list[dict[str, Any]] = []
    for piece in [*start, *pieces, *_works_cited(doctree)]:
        if isinstance(piece, Code):
            metadata = {"tags": [RAISES]} if piece.source in raising else {}
            cells.append(NEW_CODE | {"metadata": metadata, "source": piece.source})
        elif piece.startswith("#") or not cells or cells[-1]["cell_type"] == "code":
            cells.append({"cell_type": "markdown", "metadata": {}, "source": piece})
        elif piece:
            cells[-1]["source"] += f"\n\n{piece}"
    for number, cell in enumerate(cells):
        cell["id"] = f"cella-{number}"  # not random, so that two builds give the same bytes
        _attach_images(app, cell)
    notebook_path(app, docname).parent.mkdir(parents=True, exist_ok=True)
    notebook = {
        "nbformat": 4,
        "nbformat_minor": 5,
        "metadata": {"kernelspec": KERNEL},
        "cells": cells,
    }
    notebook_path(app, docname).write_text(
        json.dumps(notebook, ensure_ascii=False, indent=1), "utf-8"
    )


def remove(app: Sphinx, env: BuildEnvironment, docname: str) -> None:
    if docname not in env.found_docs:
        notebook_path(app, docname).unlink(missing_ok=True)


def _instructions(app: Sphinx, template: str) -> str:
    return render(app, template, wheel=wheel(app)[0])


def link(app: Sphinx, page: str, template: str, context: dict[str, Any], tree: object) -> None:
    if notebook_path(app, page).exists():
        context["notebook"] = f"{FOLDER}/{page}.ipynb"


def _data_files(app: Sphinx, docname: str) -> Iterator[tuple[str, Path]]:
    """What the page's cells read in the book's folder, each with its licence."""
    for name in result(app, docname).inputs:
        data = Path(app.confdir, name)
        for file in (data, data.with_suffix(".LICENSE")):
            if file.is_file() and file.is_relative_to(app.srcdir):
                yield file.relative_to(app.srcdir).as_posix(), file


def note_data(app: Sphinx, _: nodes.document) -> None:
    kept(app.env, "data")[app.env.docname] = dict(_data_files(app, app.env.docname))


def write_all(app: Sphinx) -> None:
    contents = {}
    for page in sorted(app.env.found_docs):
        if notebook_path(app, page).exists():
            contents[f"{page}.ipynb"] = notebook_path(app, page).read_bytes()
            contents |= {n: file.read_bytes() for n, file in kept(app.env, "data")[page].items()}
    contents |= dict([wheel(app), ("LEGGIMI.txt", _instructions(app, "leggimi.txt").encode())])
    write_archive(Path(app.outdir, f"{FOLDER}.zip"), contents)

"""A page's cells, from its own file and from those that it includes or loads."""

import logging
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from nbformat import NotebookNode
from sphinx.application import Sphinx

from ..adapters import notebook
from ..adapters.notebook import Page
from ..errors import Place, stop


def text_of(path: Path) -> str:
    try:
        return path.read_text("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        stop(f"{path}:{line}", "this file is not UTF-8: save it again as UTF-8")


def _beside(place: Place, name: str) -> Path:
    if not (path := Path(place.path).parent / name).is_file():
        stop(place, f"{path} does not exist")
    return path.resolve()


def _cells(
    app: Sphinx, cells: list[tuple[Place, NotebookNode]], within: tuple[Path, ...] = ()
) -> Iterator[tuple[Place, NotebookNode]]:
    for place, cell in cells:
        if name := cell.metadata.get(notebook.LOAD):
            path = _beside(place, str(name))
            if cell.source.strip():
                stop(place, f"a cell that loads {name} cannot have code of its own")
            cell.source = text_of(path).rstrip()
            yield Place(str(path), 1), cell
        elif name := cell.metadata.get(notebook.INCLUDE):
            if (path := _beside(place, name)) in within:
                stop(place, f"{name} includes itself")
            included = notebook.split(app.env, path, text_of(path))
            yield from _cells(app, included.cells, (*within, path))
        else:
            yield place, cell


@cache
def read(app: Sphinx, docname: str) -> Page:
    path = Path(app.env.doc2path(docname))
    if path.suffix != ".md":
        stop(str(path), "pages are .md files: `jupytext --to myst` turns a notebook into one")
    if not (text := text_of(path)).strip():
        stop(str(path), "this page is empty: give it at least a title")
    if text.lstrip().startswith("---") and not text.startswith("---"):
        stop(str(path), "front matter must start on the first line")
    page = notebook.split(app.env, path, text)
    return page._replace(cells=list(_cells(app, page.cells)))


def true_place(app: Sphinx, location: str) -> str:
    """Sphinx takes a page for one file, and counts the lines of the others after its own."""
    path, _, line = location.rpartition(":")
    if line.isdigit() and int(line) > notebook.LINES_A_FILE:
        return str(read(app, str(app.env.path2doc(path))).place(int(line)))
    return location


def correct_messages(app: Sphinx) -> None:
    def correct(record: logging.LogRecord) -> bool:
        if isinstance(location := vars(record).get("location"), str):
            record.location = true_place(app, location)
        return True

    for handler in logging.getLogger("sphinx").handlers:
        handler.addFilter(correct)

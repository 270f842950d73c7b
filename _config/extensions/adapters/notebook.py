"""MyST-NB's reader, and what it expects of a notebook that has already run."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from markdown_it.renderer import RendererHTML
from myst_nb.core.read import MystMetadataParsingError, read_myst_markdown_notebook
from myst_parser.parsers.mdit import create_md_parser
from nbformat import NotebookNode
from nbformat.v4 import new_markdown_cell
from sphinx.environment import BuildEnvironment

from ..errors import Place, stop

Output = dict[str, Any]
OURS = "application/vnd.supervisionato"  # outputs of such a type are for our extensions alone
LAB = f"{OURS}.laboratorio+json"  # what `Riquadro.per_il_libro` returns
VARIANTS = f"{OURS}.varianti+json"  # what `@varianti` shows
# In a cell's metadata, the file that stands for it. MyST-NB would load code by itself, but would
# name no line for a fault; and it runs no cell in an included file.
LOAD, INCLUDE = "file-to-load", "file-to-include"
LOAD_OPTION = re.compile(r"(\{code-cell\}.*\n(?:(?::.*\n)*:|---\n(?:(?!---).*\n)*))load:")
LINES_A_FILE = 100_000


class Page(NamedTuple):
    path: str
    metadata: dict[str, Any]
    cells: list[tuple[Place, NotebookNode]]  # each with its first text, past fences and options

    def code(self) -> list[tuple[Place, NotebookNode]]:
        return [(place, cell) for place, cell in self.cells if cell.cell_type == "code"]

    def sources(self) -> list[str]:
        """By the `cell_index` that MyST-NB gives a node."""
        return [cell.source.strip() for _, cell in self.cells]

    def files(self) -> list[str]:
        return list(dict.fromkeys([self.path, *(place.path for place, _ in self.cells)]))

    def line(self, place: Place) -> int:
        """MyST-NB knows one file a page, so each of the others gets a range of its lines."""
        return self.files().index(place.path) * LINES_A_FILE + place.line

    def place(self, line: int) -> Place:
        return Place(self.files()[line // LINES_A_FILE], line % LINES_A_FILE)


def _around_includes(config: Any, place: Place, text: str) -> Iterator[tuple[Place, NotebookNode]]:
    """Prose, cut at each plain `{include}` of a .md file that is not inside another block."""
    lines, start = text.split("\n"), 0
    for token in create_md_parser(config, RendererHTML).parse(text):
        named = re.fullmatch(r"\{include\} +(.*\.md)", token.info.strip())
        if named and token.map and token.level == 0 and not token.content.strip():
            yield place.at(start + 1), new_markdown_cell("\n".join(lines[start : token.map[0]]))
            yield place.at(token.map[0] + 1), new_markdown_cell(metadata={INCLUDE: named[1]})
            start = token.map[1]
    yield place.at(start + 1), new_markdown_cell("\n".join(lines[start:]))


def split(env: BuildEnvironment, path: Path, text: str) -> Page:
    """One file's cells."""
    config = env.myst_config  # type: ignore[attr-defined]
    text = LOAD_OPTION.sub(rf"\1{LOAD}:", text)
    try:
        notebook = read_myst_markdown_notebook(text, config, add_source_map=True)
    except MystMetadataParsingError as error:
        stop(str(path), str(error))
    lines = [line.strip() for line in text.split("\n")]
    cells: list[tuple[Place, NotebookNode]] = []
    for first, cell in zip(notebook.metadata.source_map, notebook.cells, strict=True):
        opening = cell.source.strip().split("\n")[0].strip()
        place = Place(str(path), lines.index(opening, first) + 1 if opening else first)
        if cell.cell_type == "markdown" and "{include}" in cell.source:
            cells += _around_includes(config, place, cell.source)
        else:
            cells.append((place, cell))
    return Page(str(path), notebook.metadata, cells)


def _without_ours(output: Output) -> Output:
    data = {mime: form for mime, form in output.get("data", {}).items() if OURS not in mime}
    return output | {"data": data} if "data" in output else output


def executed(page: Page, outputs: list[list[Output]]) -> str:
    """The page as JSON, with the outputs of each code cell."""
    remaining = iter(outputs)
    cells = [
        {**cell, "outputs": list(map(_without_ours, next(remaining)))}
        if cell.cell_type == "code"
        else cell
        for _, cell in page.cells
    ]
    # MyST-NB adds two to these lines when it reports a fault in the prose.
    source_map = [page.line(place) - 2 for place, _ in page.cells]
    language = {"name": "python", "pygments_lexer": "ipython3"}  # which knows % and !
    metadata = page.metadata | {"source_map": source_map, "language_info": language}
    return json.dumps({"nbformat": 4, "nbformat_minor": 5, "cells": cells, "metadata": metadata})


def glue_name(output: Output) -> str:
    """The name that this output was glued under, if it was."""
    return str(output.get("metadata", {}).get("scrapbook", {}).get("name", ""))


def forms(output: Output) -> dict[str, Any]:
    """An output's data by MIME type. `glue` hides its own behind a prefix."""
    data = output.get("data", {})
    return {mime.removeprefix("application/papermill.record/"): data[mime] for mime in data}

"""Cells that a reader can edit and run: those tagged `prova-tu`, and exercises' starting code."""

import ast
import json
import sys
from collections.abc import Iterator

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util import logging
from sphinx.util.nodes import traverse_parent

from ..data import write_data
from ..execute.pages import read
from ..execute.programs import CHECKS, MISTAKES, PARTS, SOLUTION, START
from .exercises import Exercise, Fold
from .levels import level_of

LOGGER = logging.getLogger(__name__)
AVAILABLE = {"numpy", "supervisionato", *sys.stdlib_module_names}
NEED_MORE = ("supervisionato.figure", "supervisionato.cifre")


def _imports(code: str) -> Iterator[str]:
    for node in ast.walk(ast.parse(code)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def _tagged(node: nodes.Element, *tags: str) -> list[nodes.container]:
    classes = {f"tag_{tag}" for tag in tags}
    return [cell for cell in node.findall(nodes.container) if classes & {*cell["classes"]}]


def _source(app: Sphinx, cell: nodes.container) -> str:
    return read(app, app.env.docname).sources()[int(cell["cell_index"])]


def _name(cell: nodes.container) -> str:
    """The author's choice, or that of the cell's section and level."""
    if chosen := cell["cell_metadata"].get("nome"):
        return nodes.make_id(f"prova {chosen}")
    section, *_ = traverse_parent(cell, nodes.section)
    return nodes.make_id(f"prova {section[0].astext()} {level_of(cell)}")


def _take_checks(app: Sphinx, exercise: Exercise) -> None:
    """Move an exercise's checks out of the page, into a file that its starting code names.

    Its mistakes, which only the build needs, go nowhere.
    """
    parts = _tagged(exercise, *PARTS)
    places = [cell.parent["name"] if isinstance(cell.parent, Fold) else "" for cell in parts]
    if places == ["", "", "soluzione", "soluzione"]:
        start, checks, _, mistakes = parts
        start["checks"] = write_data(app, json.dumps(_source(app, checks)))
        start["name"] = f"{app.env.docname}#{exercise['address']}"
        checks.parent.remove(checks)
        mistakes.parent.remove(mistakes)
    elif parts:
        cause = f"an exercise holds one {START} and one {CHECKS} cell before its suggerimento, "
        cause += f"and one {SOLUTION} and one {MISTAKES} cell in its soluzione"
        LOGGER.error(cause, location=exercise)


def prepare(app: Sphinx, doctree: nodes.document) -> None:
    """Check the cells that run in the browser, and give each editable one a lasting name."""
    for cell in _tagged(doctree, "prova-tu", START, CHECKS, SOLUTION):
        for name in _imports(_source(app, cell)):
            if name.split(".")[0] not in AVAILABLE or name.startswith(NEED_MORE):
                LOGGER.error("this cell cannot import %s in the browser", name, location=cell)
    for cell in _tagged(doctree, *PARTS):
        if not any(traverse_parent(cell, Exercise)):
            LOGGER.error("this cell belongs to no exercise", location=cell)
    for exercise in doctree.findall(Exercise):
        _take_checks(app, exercise)
    taken = set()
    for cell in _tagged(doctree, "prova-tu"):
        if (name := _name(cell)) in taken:
            cause = "another prova-tu cell is named %s: give this one its own `:nome: …`"
            LOGGER.error(cause, name, location=cell)
        taken.add(name)
        cell["name"] = f"{app.env.docname}#{name}"


def editable_cells(node: nodes.Element) -> list[nodes.container]:
    """Less those that `prepare` has refused."""
    return [cell for cell in _tagged(node, "prova-tu", START) if "name" in cell]

"""Put its editor around each cell that a reader can run or, without Python for the page, a fold."""

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util import logging

from ..adapters.builder import render
from ..syntax.editable import editable_cells
from ..syntax.markup import raw
from . import runtime

LOGGER = logging.getLogger(__name__)


def _frame(app: Sphinx, cell: nodes.container) -> tuple[str, str]:
    """The HTML before and after a cell's listing and output."""
    checked = "checks" in cell
    if not runtime.sets(app):
        folded = '<details class="hide"><summary>Il programma</summary>', "</details>"
        return ("", "") if checked else folded
    code, name = next(cell.findall(nodes.literal_block)).astext(), cell["name"].partition("#")[2]
    weight = runtime.weight(app)
    form = render(app, "prova.html", code=code, name=name, checked=checked, weight=weight)
    named = f'data-nome="{cell["name"]}"'
    if checked:
        return f'<div class="prova" {named} data-controlli="{cell["checks"]}">{form}', "</div>"
    return f'<details class="hide prova" {named}><summary>Prova tu</summary>{form}', "</details>"


def add(app: Sphinx, doctree: nodes.document, _: str) -> None:
    for cell in editable_cells(doctree):
        if "checks" in cell:  # what the unfinished code prints says nothing yet
            cell[1:] = [nodes.container(classes=["cell_output"])]
        elif len(cell.children) == 1:
            LOGGER.error("a prova-tu cell must show its results with print", location=cell)
        before, after = _frame(app, cell)
        cell.parent.replace(cell, [raw(before), cell, raw(after)])

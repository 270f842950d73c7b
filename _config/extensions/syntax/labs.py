"""A lab in the page: its frame, its address, and its pictures' data in a file of their own."""

from html import unescape

from docutils import nodes
from sphinx.application import Sphinx

from ..adapters.notebook import LAB, forms
from ..data import write_data
from ..execute import cells
from . import addresses


def frame_labs(app: Sphinx, doctree: nodes.document) -> None:
    shown = (forms(output) for cell in cells.result(app, app.env.docname).value for output in cell)
    labs = {data["text/html"]: data[LAB] for data in shown if LAB in data}
    for output in doctree.findall(nodes.raw):
        if lab := labs.get(output.astext()):
            title, output["frames"] = lab["titolo"], lab["dati"]
            name = addresses.drawing_name(app, output, title)
            anchor = addresses.claim(doctree, output, f"laboratorio {name}")
            page = app.env.docname  # {ref}`page/anchor` links to the lab, by its title
            labels = app.env.domains.standard_domain
            labels.note_hyperlink_target(f"{page}/{anchor}", page, anchor, unescape(title))
            output[0] = nodes.Text(
                f'<div id="{anchor}" class="laboratorio" role="group" '
                f'aria-label="Laboratorio: {title}" data-dati="{write_data(app, lab["dati"])}">'
                f'<p class="insegna"><b>Laboratorio</b> {title}{addresses.link(anchor)}</p>'
                f"{lab['corpo']}</div>"
            )

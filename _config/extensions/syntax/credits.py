"""{colofone}: a paragraph for each line of colophon.py."""

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective

from .. import colophon


class ColophonDirective(SphinxDirective):
    def run(self) -> list[nodes.Node]:
        return [nodes.paragraph(text=line) for line in colophon.lines(self.config).values()]


def register(app: Sphinx) -> None:
    app.add_directive("colofone", ColophonDirective)

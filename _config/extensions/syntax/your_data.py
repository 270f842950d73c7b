"""{tuoi-dati}: the place of the tool that analyses a reader's table. site/your_data.py fills it."""

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective

from .. import package
from .levels import LEVELS, MARKERS, Marker


class Part(nodes.General, nodes.Element):
    """What comes before the report, the report at one level, or what comes after."""


class ToolDirective(SphinxDirective):
    def run(self) -> list[nodes.Node]:
        package.note_use(self.env)
        made: list[nodes.Node] = [Part(name="prima")]
        for marker, part in zip(MARKERS, (*LEVELS, "dopo"), strict=True):
            made += [Marker(name=marker), Part(name=part)]
        for node in made:
            self.set_source_info(node)
        return made


def register(app: Sphinx) -> None:
    app.add_directive("tuoi-dati", ToolDirective)

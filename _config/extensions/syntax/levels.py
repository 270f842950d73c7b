"""The two reading levels.

MyST-NB runs only top-level cells, so a page marks its levels with three empty directives,
`elementare`, `superiore` and `fine-livelli`, and what lies between them is grouped afterwards.
"""

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util import logging
from sphinx.util.docutils import SphinxDirective
from sphinx.util.nodes import traverse_parent
from sphinx.writers.html5 import HTML5Translator

from .markup import close

LOGGER = logging.getLogger(__name__)
LEVELS = ("elementare", "superiore")
MARKERS = (*LEVELS, "fine-livelli")


class Marker(nodes.General, nodes.Element):
    pass


class Pair(nodes.General, nodes.Element):
    pass


class Level(nodes.General, nodes.Element):
    pass


class MarkerDirective(SphinxDirective):
    def run(self) -> list[nodes.Node]:
        marker = Marker(name=self.name)
        self.set_source_info(marker)
        return [marker]


def level_of(node: nodes.Element) -> str:
    """Nothing, for the common text."""
    return next((level["name"] for level in traverse_parent(node, Level)), "")


def group(document: nodes.document) -> None:
    markers = list(document.findall(Marker))
    for number, start in enumerate(range(0, len(markers), len(MARKERS)), 1):
        trio = markers[start : start + len(MARKERS)]
        if fault := _fault(trio):
            LOGGER.error(fault, location=trio[0])
            for marker in markers[start:]:
                marker.parent.remove(marker)
            return
        parent = trio[0].parent
        first, second, end = (parent.index(marker) for marker in trio)
        bodies = parent[first + 1 : second], parent[second + 1 : end]
        pair = Pair(number=number)
        for name, body in zip(LEVELS, bodies, strict=True):
            pair += Level("", *body, name=name)
        parent[first : end + 1] = [pair]


def _fault(trio: list[Marker]) -> str | None:
    names = tuple(marker["name"] for marker in trio)
    if names != MARKERS:
        return f"a level pair needs {', '.join(MARKERS)}; found {', '.join(names)}"
    if any(marker.parent is not trio[0].parent for marker in trio):
        return "a level cannot hold a heading, or end inside another directive"
    for marker in trio[:2]:
        if isinstance(marker.parent[marker.parent.index(marker) + 1], Marker):
            return f"the level {marker['name']} is empty"
    return None


def visit_pair(self: HTML5Translator, node: Pair) -> None:
    self.body.append(
        '<div class="livelli"><div class="schede"><div role="tablist" aria-label="Livello">'
    )
    for name in LEVELS:
        panel = f"{name}-{node['number']}"
        self.body.append(
            f'<button type="button" role="tab" id="scheda-{panel}" aria-controls="{panel}" '
            f'data-scegli="{name}">{name.title()}</button>'
        )
    self.body.append(
        '</div><button type="button" class="confronta" aria-pressed="false" '
        'title="Mostra qui tutti e due i livelli">Entrambi</button></div>\n'
    )


def visit_level(self: HTML5Translator, node: Level) -> None:
    name = node["name"]
    panel = f"{name}-{node.parent['number']}"
    self.body.append(
        f'<div class="livello" role="tabpanel" id="{panel}" aria-labelledby="scheda-{panel}" '
        f'data-livello="{name}"><p class="nome-livello">{name.title()}</p>\n'
    )


def register(app: Sphinx) -> None:
    for name in MARKERS:
        app.add_directive(name, MarkerDirective)
    app.add_node(Pair, html=(visit_pair, close))
    app.add_node(Level, html=(visit_level, close))

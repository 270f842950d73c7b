"""Pieces of HTML writing that several nodes share."""

from docutils import nodes
from sphinx.writers.html5 import HTML5Translator


def raw(html: str) -> nodes.raw:
    return nodes.raw("", html, format="html")


def control(html: str) -> nodes.raw:
    """Something to press, which a teacher's test leaves out."""
    return nodes.raw("", html, format="html", control=True)


def close(self: HTML5Translator, _: nodes.Element) -> None:
    self.body.append("</div>\n")

"""Read back a page that Sphinx has written."""

from collections.abc import Iterator
from pathlib import Path

from selectolax.lexbor import LexborHTMLParser, LexborNode
from sphinx.application import Sphinx


def parse(app: Sphinx, docname: str) -> LexborHTMLParser:
    return LexborHTMLParser(Path(app.outdir, f"{docname}.html").read_text("utf-8"))


def article(app: Sphinx, docname: str) -> LexborNode:
    return parse(app, docname).css("article")[0]


def page_order(app: Sphinx, docname: str) -> Iterator[str]:
    yield docname
    for child in app.env.toctree_includes.get(docname, []):
        yield from page_order(app, child)


def remove(parent: LexborNode | LexborHTMLParser, selector: str) -> None:
    for element in reversed(parent.css(selector)):
        element.decompose()

"""Write what the browser looks things up in: the search records and the glossary's definitions."""

import hashlib
import json
import re
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path

from selectolax.lexbor import LexborNode
from sphinx.application import Sphinx

from .built import article, remove
from .cache import remember
from .data import write_data
from .levels import LEVELS

NOT_TEXT = (
    ".headerlink, .schede, .nome-livello, summary, .cell_output pre, .toctree-wrapper, svg, "
    ".prova form, .banco, .verifica [hidden], .verifica button, .campo"
)
TWO_DIMENSIONAL = "mfrac, msup, msubsup, msqrt, mover, munder, munderover"


def _take_text(elements: Iterable[LexborNode]) -> str:
    """The elements' text, taken out of the page so that it is not counted twice."""
    texts = []
    for element in elements:
        texts.append(element.text())
        element.decompose()
    return " ".join(" ".join(texts).split())


def _record(page: str, anchor: str, title: str, bodies: list[LexborNode]) -> dict[str, str]:
    code = _take_text([block for body in bodies for block in body.css("pre")])
    place = {"pagina": page, "ancora": anchor, "livello": ""}
    return {**place, "titolo": title, "testo": _take_text(bodies), "codice": code}


def _meaning(term: LexborNode) -> LexborNode:
    while term.tag != "dd" and term.next:
        term = term.next
    return term


def _records(page: str, text: LexborNode) -> Iterator[dict[str, str]]:
    """One record for each defined term, and for each section's common text and two levels."""
    remove(text, NOT_TEXT)
    for formula in text.css("div.math"):
        formula.replace_with(" […] ")
    for formula in text.css("math"):
        flat = re.sub("[\u2061\ufe00]", " ", unicodedata.normalize("NFKC", formula.text()))
        formula.replace_with("[…]" if formula.css_first(TWO_DIMENSIONAL) else flat)

    # Innermost first.
    for term in reversed(text.css("dt[id]")):
        anchor, meaning = str(term.id), _meaning(term)
        title = " ".join((term.css_first(".sig-name") or term).text().split())
        term.decompose()
        yield _record(page, anchor, title, [meaning]) | {"voce": "sì"}
    for section in reversed(text.css("section[id]")):
        anchor, title = str(section.id), _take_text(section.css("h1, h2, h3, h4")[:1])
        for level in LEVELS:
            if panels := section.css(f'.livello[data-livello="{level}"]'):
                yield _record(page, anchor, title, panels) | {"livello": level}
        yield _record(page, anchor, title, [section])


def _cached_records(app: Sphinx, page: str) -> list[dict[str, str]]:
    text = Path(app.outdir, f"{page}.html").read_bytes().partition(b"<article")[2]
    key = hashlib.sha256(text).digest()
    return remember(app, f"{page}: search", key, lambda: list(_records(page, article(app, page))))


def _definitions(glossary: LexborNode) -> dict[str, str]:
    remove(glossary, ".headerlink")
    for link in glossary.css('a[href^="#"]'):
        link.attrs["href"] = f"glossario.html{link.attrs['href']}"
    return {
        str(term.id): f"<strong>{term.inner_html}</strong>{_meaning(term).inner_html}"
        for term in glossary.css("dt")
    }


def write(app: Sphinx, error: Exception | None) -> None:
    if error:
        return
    pages = sorted(app.env.found_docs)
    records = [record for page in pages for record in _cached_records(app, page)]
    data = {
        "indice": {
            "titoli": {page: app.env.titles[page].astext() for page in pages},
            "brani": [record for record in records if record["testo"] or record["codice"]],
        },
        "glossario": _definitions(article(app, "glossario")) if "glossario" in pages else {},
    }
    for name, value in data.items():
        write_data(app, name, json.dumps(value, ensure_ascii=False))


def replace_stock_search(app: Sphinx) -> None:
    app.builder.search = False  # type: ignore[attr-defined]


def setup(app: Sphinx) -> None:
    app.connect("builder-inited", replace_stock_search)
    app.connect("build-finished", write)

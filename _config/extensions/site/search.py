"""Write what the browser looks things up in: the search records and the glossary's definitions."""

import json
import re
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from selectolax.lexbor import LexborNode
from sphinx.application import Sphinx

from ..cache import remember
from ..data import digest, shared, write_data
from ..syntax.glossary import GLOSSARY
from ..syntax.levels import LEVELS
from .built import article, remove

Record = dict[str, Any]  # "Brano" in scripts/ricerca/indice.js
NOT_TEXT = (
    ".headerlink, .schede, .nome-livello, :not(.facoltativo) > summary, .cell_output pre, svg, "
    ".toctree-wrapper, .prova form, .banco, .verifica button, .campo, .spiegato, .tempo, "
    ".altro, #compito, .inizio-tappa, .insegna .numero, .facoltativo > summary > :first-child, "
    "#tuoi-dati"
)
ANSWERS = ".suggerimento, .soluzione, .verifica [hidden], .laboratorio details"
TWO_DIMENSIONAL = "mfrac, msup, msubsup, msqrt, mover, munder, munderover"


def _take_text(elements: Iterable[LexborNode]) -> str:
    """The elements' text, taken out of the page so that it is not counted twice."""
    texts = []
    for element in elements:
        texts.append(element.text())
        element.decompose()
    return " ".join(" ".join(texts).split())


def _level(element: LexborNode | None) -> str:
    while element and not element.attributes.get("data-livello"):
        element = element.parent
    return str(element.attributes["data-livello"]) if element else ""


def _record(page: str, anchor: str, title: str, bodies: list[LexborNode]) -> Record:
    place = {"pagina": page, "ancora": anchor, "livello": _level(bodies[0])}
    code = _take_text([block for body in bodies for block in body.css("pre")])
    return {**place, "titolo": title, "testo": _take_text(bodies), "codice": code, "nomi": []}


def _other_names(meaning: LexborNode) -> list[str]:
    """A glossary entry opens with its English names, in italics; any other name stands in «»."""
    text = " ".join(meaning.text().split())
    opening = text.partition(". ")[0]
    english = [] if "«" in opening else re.split(r", | o ", opening)
    return english + re.findall(r"«(.*?)»", text)


def _meaning(term: LexborNode) -> LexborNode:
    while term.tag != "dd" and term.next:
        term = term.next
    return term


def _records(page: str, text: LexborNode) -> Iterator[Record]:
    """One record for each thing with a name, and for each level of a section or a fold."""
    remove(text, ANSWERS)
    remove(text, NOT_TEXT)
    for formula in text.css("div.math"):
        formula.replace_with(" […] ")
    for formula in text.css("math"):
        flat = unicodedata.normalize("NFKC", formula.text()).replace("\u2061", " ")
        formula.replace_with("[…]" if formula.css_first(TWO_DIMENSIONAL) else flat)

    # Innermost first.
    for term in reversed(text.css("dt[id]")):
        anchor, meaning = str(term.id), _meaning(term)
        title = " ".join((term.css_first(".sig-name") or term).text().split())
        names = [title, *(_other_names(meaning) if page == GLOSSARY else [])]
        term.decompose()
        yield _record(page, anchor, title, [meaning]) | {"nomi": names}
    for figure in text.css("figure:has(.caption-number)"):
        label = _take_text(figure.css(".caption-number"))
        title = label.replace("Fig.", "Figura")
        yield _record(page, str(figure.id), title, [figure]) | {"nomi": [title, label]}
    for box in text.css(".laboratorio, .esercizio, .tappa"):
        anchor = str(box.css(".insegna")[0].id or box.id)
        kind = _take_text(box.css(".insegna > :first-child"))
        name = _take_text(box.css(".insegna"))
        yield _record(page, anchor, f"{kind}: {name}", [box])
    for section in reversed(text.css(":is(section, .facoltativo)[id]")):
        anchor, title = str(section.id), _take_text(section.css("h1, h2, h3, h4, summary")[:1])
        for level in LEVELS:
            if panels := section.css(f'.livello[data-livello="{level}"]'):
                yield _record(page, anchor, title, panels)
        yield _record(page, anchor, title, [section])


def _cached_records(app: Sphinx, page: str) -> list[Record]:
    """A page is parsed again only if its article has changed."""
    html = Path(app.outdir, f"{page}.html").read_bytes()
    key = digest(html.partition(b"<article")[2].partition(b"</article")[0])
    return remember(app, f"{page}: search", key, lambda: list(_records(page, article(app, page))))


def _definitions(glossary: LexborNode) -> dict[str, str]:
    remove(glossary, ".headerlink")
    return {
        str(term.id): f"<strong>{term.inner_html}</strong>{_meaning(term).inner_html}"
        for term in glossary.css("dt")
    }


def write(app: Sphinx) -> None:
    pages = sorted(app.env.found_docs)
    records = {page: _cached_records(app, page) for page in pages}
    # The chapters are the pages with two levels; the others, the glossary aside, teach nothing.
    teaching = {GLOSSARY} | {p for p in pages if any(record["livello"] for record in records[p])}
    data = {
        "indice": {
            "titoli": {page: app.env.titles[page].astext() for page in pages},
            "apparati": [page for page in pages if page not in teaching],
            "brani": [record for page in pages for record in records[page]],
        },
        "glossario": _definitions(article(app, GLOSSARY)) if GLOSSARY in pages else {},
    }
    for kind, content in data.items():
        shared(app)[kind] = write_data(app, json.dumps(content, ensure_ascii=False))

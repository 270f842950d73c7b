"""Write what the browser looks things up in: the search records and the glossary's definitions."""

import json
import re
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path

from bs4 import BeautifulSoup, Tag
from sphinx.application import Sphinx

from .data import write_data
from .levels import LEVELS

NOT_TEXT = (
    ".headerlink, .schede, .nome-livello, summary, .cell_output pre, .toctree-wrapper, form, .banco"
)
TWO_DIMENSIONAL = "mfrac, msup, msubsup, msqrt, mover, munder, munderover"


def _article(path: Path) -> Tag:
    (article,) = re.findall(r"<article.*</article>", path.read_text("utf-8"), re.DOTALL)
    return BeautifulSoup(re.sub(r"<svg.*?</svg>", "", article, flags=re.DOTALL), "html.parser")


def _text(elements: Iterable[Tag]) -> str:
    return " ".join(" ".join(element.get_text() for element in elements).split())


def _record(page: str, anchor: Tag, title: str, body: Tag, level: str = "") -> dict[str, str]:
    code = _text([block.extract() for block in body.select("pre")])
    place = {"pagina": page, "ancora": str(anchor["id"]), "livello": level}
    return {**place, "titolo": title, "testo": _text([body]), "codice": code}


def _records(page: str, article: Tag) -> Iterator[dict[str, str]]:
    """One record for each defined term, and for each section's common text and two levels."""
    for element in article.select(NOT_TEXT):
        element.decompose()
    for formula in article.select("div.math"):
        formula.replace_with(" […] ")
    for formula in article.select("math"):
        flat = unicodedata.normalize("NFKC", formula.get_text())
        formula.replace_with(
            "[…]" if formula.select_one(TWO_DIMENSIONAL) else re.sub("[\u2061\ufe00]", " ", flat)
        )

    # Innermost first, and each taken out of the page, so that no text is counted twice.
    for term in reversed(article.select("dt[id]")):
        title = _text(term.select(".sig-name") or [term])
        record = _record(page, term, title, term.find_next_siblings("dd", limit=1)[0].extract())
        yield record | {"voce": "sì"}
        term.decompose()
    for section in reversed(article.select("section[id]")):
        title = _text([section.extract().select("h1, h2, h3, h4")[0].extract()])
        for level in LEVELS:
            if panels := section.select(f'.livello[data-livello="{level}"]'):
                body = Tag(name="div")
                body.extend(panels)
                yield _record(page, section, title, body, level)
        yield _record(page, section, title, section)


def _definitions(glossary: Path) -> dict[str, str]:
    article = _article(glossary)
    for link in article.select('a[href^="#"]'):
        link["href"] = f"{glossary.name}{link['href']}"
    for link in article.select(".headerlink"):
        link.decompose()
    return {
        str(term["id"]): f"<strong>{term.decode_contents()}</strong>{meaning.decode_contents()}"
        for term, meaning in zip(article.select("dt"), article.select("dd"), strict=True)
    }


def write(app: Sphinx, error: Exception | None) -> None:
    if error:
        return
    site, pages = Path(app.outdir), sorted(app.env.found_docs)
    records = [r for page in pages for r in _records(page, _article(site / f"{page}.html"))]
    data = {
        "indice": {
            "titoli": {page: app.env.titles[page].astext() for page in pages},
            "brani": [record for record in records if record["testo"] or record["codice"]],
        },
        "glossario": _definitions(site / "glossario.html") if "glossario" in pages else {},
    }
    for name, value in data.items():
        write_data(app, name, json.dumps(value, ensure_ascii=False))


def replace_stock_search(app: Sphinx) -> None:
    app.builder.search = False  # type: ignore[attr-defined]


def setup(app: Sphinx) -> None:
    app.config.html_additional_pages = {"search": "search.html"}
    app.connect("builder-inited", replace_stock_search)
    app.connect("build-finished", write)

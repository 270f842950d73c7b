"""Bind the built pages into one document to print, at one level or both."""

import json
from dataclasses import dataclass
from html import escape
from itertools import groupby
from urllib.parse import unquote, urljoin, urlsplit

from selectolax.lexbor import LexborHTMLParser, LexborNode
from sphinx import addnodes
from sphinx.application import Sphinx

from ..adapters.builder import render
from ..site.built import article, page_order, parse, remove
from ..syntax.levels import LEVELS

SCREEN_ONLY = (
    ".headerlink, .schede, .toctree-wrapper, .solo-schermo, .prova form, .verifica button, "
    ".verifica :is([hidden], [role=status]), .tempo ol"
)
SOLUTION = ".soluzione, .laboratorio > details"


@dataclass
class Solution:
    anchor: str  # the question's
    title: str
    hint: str
    text: str


@dataclass
class Chapter:
    anchor: str
    title: str
    sections: list[tuple[str, str]]  # anchor and title
    solutions: list[Solution]
    html: str


def _make_ids_unique(text: LexborNode, docname: str) -> None:
    """Prefix each id with its page, and point the links there. Drawings have unique ids."""
    for element in text.css("[id]:not(svg *)"):
        element.attrs["id"] = f"{docname}--{element.id}"
    for link in text.css("a[href]"):
        address = urlsplit(link.attrs["href"] or "")
        if not address.scheme:
            page = urljoin(docname, address.path).removesuffix(".html")
            link.attrs["href"] = f"#{page}--{unquote(address.fragment)}".removesuffix("--")


def _reference(anchor: str | None, what: str) -> LexborNode:
    link = f'<a href="#{anchor}--soluzione">{what} a pagina <span data-pagina></span></a>'
    return LexborHTMLParser(f'<p class="rimando">{link}</p>').css("p")[0]


def _take_solution(box: LexborNode) -> Solution:
    """Of an exercise, a stage's question or a lab: in its place goes a reference to its page."""
    remove(box, f".suggerimento > summary, :is({SOLUTION}) > summary")
    title, hint, text = (
        "".join(part.inner_html or "" for part in box.css(selector)[:1])
        for selector in (".insegna", ".suggerimento", SOLUTION)
    )
    solution = Solution(str(box.id), title, hint, text)
    remove(box, ".suggerimento")
    what = "Suggerimento e soluzione" if hint else "Soluzione"
    box.css(SOLUTION)[0].replace_with(_reference(box.id, what))
    return solution


def _take_answer(form: LexborNode, anchor: str) -> Solution:
    """Of a question in the running text, whose number only a script would reveal."""
    right, *_ = json.loads(str(form.attrs["data-attese"]))
    answer = f"{right['testo'].removesuffix('%')} {form.attrs['data-unita'] or ''}".rstrip()
    form.attrs["id"] = anchor
    form.insert_after(_reference(anchor, "Soluzione"))
    return Solution(anchor, "<b>Domanda</b>", "", f"<p>{escape(answer)}.</p>")


def _chapter(app: Sphinx, docname: str, level: str | None) -> Chapter:
    text = article(app, docname)
    remove(text, SCREEN_ONLY)
    if level and docname != app.config.root_doc:  # the opening page introduces both
        remove(text, f'.livello:not([data-livello="{level}"])')
        for panel in text.css(".livelli, .livello"):
            panel.attrs["class"] = ""
        remove(text, ".nome-livello")
    if level:
        remove(text, f'[data-per]:not([data-per="{level}"])')
        for element in text.css("[data-per]"):
            del element.attrs["data-per"]
    if level == LEVELS[0]:  # code that is folded at this level stays out
        remove(text, ".tag_hide-cell")
    for fold in text.css("details"):
        fold.attrs["open"] = ""
    _make_ids_unique(text, docname)
    loose = enumerate(text.css("section > .verifica[data-attese]"), 1)
    solutions = [_take_answer(form, f"{docname}--domanda-{number}") for number, form in loose]
    solutions += [_take_solution(box) for box in text.css(".esercizio, .tappa, .laboratorio")]
    sections = [(str(s.id), s.css("h2")[0].text()) for s in text.css("article > section > section")]
    return Chapter(docname, text.css("h1")[0].text(), sections, solutions, text.inner_html or "")


def _parts(app: Sphinx, chapters: list[Chapter]) -> list[tuple[str, list[Chapter]]]:
    """The chapters, under the menu's captions."""
    trees = app.env.tocs[app.config.root_doc].findall(addnodes.toctree)
    captions = {page: tree["caption"] for tree in trees for page in tree["includefiles"]}
    runs = groupby(chapters, lambda chapter: captions.get(chapter.anchor) or "")
    return [(caption, list(run)) for caption, run in runs]


def _refer_from_glossary(volume: LexborHTMLParser, level: str | None) -> None:
    """An entry gives the page of its section, unless it sends the reader to the other volume."""
    for line in volume.css(".spiegato"):
        for link in line.css("a"):
            if level and line.css("small"):
                link.unwrap()
            else:
                link.inner_html = f"{link.inner_html}, p.&nbsp;<span data-pagina></span>"


def bind(app: Sphinx, name: str) -> str:
    """The HTML of the volume `name`, which is a level or "completo"."""
    level = name if name in LEVELS else None
    pages = [
        p for p in page_order(app, app.config.root_doc) if p not in app.config.pdf_without[name]
    ]
    style = parse(app, app.config.root_doc).css("#stile")[0].text()
    chapters = [_chapter(app, page, level) for page in pages]
    context = {"level": level, "style": style, "chapters": chapters}
    volume = LexborHTMLParser(render(app, "volume.html", parts=_parts(app, chapters), **context))

    # A link to what this volume leaves out goes to its chapter or, failing that, becomes text.
    anchors = {f"#{element.id}" for element in volume.css("[id]")}
    for link in volume.css('a[href^="#"]'):
        target = link.attrs["href"] or ""
        if found := [anchor for anchor in (target, target.split("--")[0]) if anchor in anchors]:
            link.attrs["href"] = found[0]
        else:
            link.unwrap()
    _refer_from_glossary(volume, level)
    return str(volume.html)

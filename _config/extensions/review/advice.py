"""Matters of taste and of weight. Each gets a notice, and none stops the build."""

import gzip
import json
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.util.logging import get_node_location
from sphinx.util.nodes import traverse_parent

from ..adapters.builder import kept, warned
from ..execute import cells
from ..syntax.exercises import Exercise
from ..syntax.glossary import GLOSSARY, plain
from ..syntax.levels import Level
from ..syntax.stages import Stage
from .notices import notice

LONGEST_STAGE = 16  # minutes
HEAVIEST = 100_000  # compressed bytes of a page with its script, or of a lab's frames
SHORTEST_DESCRIPTION = 40
Remarks = Iterator[tuple[nodes.Element, str]]


def _compressed(content: bytes) -> int:
    return len(gzip.compress(content, 6))


def _structure(page: nodes.document) -> Remarks:
    for stage in page.findall(Stage):
        if (minutes := max(stage["minutes"].values(), default=0)) > LONGEST_STAGE:
            yield stage, f"this stage takes {minutes} minutes: over {LONGEST_STAGE}, split it"
    if exercise := page.next_node(Exercise):
        if not page.next_node(Stage):
            yield exercise, "this chapter has exercises, but no tappa"
        if not any("in-sintesi" in section["ids"] for section in page.findall(nodes.section)):
            yield exercise, "this chapter has exercises, but no section «In sintesi»"


def _figures(page: nodes.document) -> Remarks:
    for output in page.findall(nodes.raw):
        if not (html := output.astext()).startswith('<div class="pannelli'):
            continue
        if min(map(len, re.findall('aria-label="(.*?)"', html))) <= SHORTEST_DESCRIPTION:
            yield output, "describe each panel in a full sentence, for those who cannot see it"
        if colour := re.search(r"(?:fill|stroke): (#\w+)", html):
            yield output, f"the colour {colour[1]} ignores the dark theme: take one from colori.py"
        if number := re.search(r"<text[^>]*>([^<]*(?:\d\.\d|-\d)[^<]*)", html):
            yield output, f"«{number[1]}» is no Italian number: pass it through italiano.numero"


def _labs(page: nodes.document) -> Remarks:
    for output in page.findall(nodes.raw):
        if not (frames := output.attributes.pop("frames", None)):
            continue
        sliders = [stops for stops in json.loads(frames).get("comandi", []) if len(stops) > 2]
        fewest = 9 if len(sliders) > 2 else 15
        if any(len(stops) < fewest for stops in sliders):
            yield output, f"a slider moves smoothly from {fewest} stops"
        if (size := _compressed(frames.encode())) > HEAVIEST:
            yield output, f"these frames weigh {size // 1000} kB: a phone waits past 100"
        if any(traverse_parent(output, Level)):
            yield output, "a lab inside a level is lost to the other level's readers"


@cache
def _just_read(app: Sphinx) -> list[str]:
    return []


def on_page(app: Sphinx, page: nodes.document) -> None:
    docname = app.env.docname
    _just_read(app).append(docname)
    for node, remark in (*_structure(page), *_figures(page), *_labs(page)):
        notice(app, get_node_location(node), remark)
    for name in cells.result(app, docname).inputs:
        file = Path(app.confdir, name)
        if file.is_file() and Path(name).parts[0] not in (app.srcdir.name, "src"):
            remark = f"{name} is outside the book's folder, so the notebook will lack it"
            notice(app, f"{app.env.doc2path(docname)}:1", remark)
    links = page.findall(addnodes.pending_xref)
    terms = {plain(link["reftarget"]) for link in links if link["reftype"] == "term"}
    kept(app.env, "terms")[docname] = terms


def on_site(app: Sphinx) -> None:
    (script,) = Path(app.outdir, "_static").glob("libro-*.js")
    shared = _compressed(script.read_bytes())
    for page in _just_read(app):
        size = shared + _compressed(Path(app.outdir, f"{page}.html").read_bytes())
        if size > HEAVIEST:
            remark = f"this page weighs {size // 1000} kB: past 100, a slow phone waits for it"
            notice(app, f"{app.env.doc2path(page)}:1", remark)

    if GLOSSARY not in app.env.found_docs or warned(app):  # a broken entry has its error
        return
    entries = kept(app.env, "entries")
    linked = set().union(*(kept(app.env, "terms")[page] for page in app.env.found_docs))
    for term, place in entries["places"].items():
        if plain(term) not in linked:
            notice(app, place, f"nothing links to the entry «{term}»")
        if not entries["levels"][term]:
            notice(app, place, f"the section that should teach «{term}» never names it")

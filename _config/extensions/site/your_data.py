"""Fill in the tool that analyses a reader's table: until then, it shows an example's report."""

import json
import re
from itertools import count
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx

from ..adapters.builder import render
from ..data import write_data
from ..execute import isolation
from ..syntax import addresses, glossary
from ..syntax.levels import LEVELS
from ..syntax.markup import raw
from ..syntax.your_data import Part
from . import runtime

ALTITUDE, ZONE = "Altitudine del centro (metri)", "Zona altimetrica"
MUNICIPALITIES = {
    "titolo": "Comuni italiani",
    "origine": "Fonte: Istat, «Elenco dei comuni italiani», 2015 (CC BY 3.0). Le zone altimetriche "
    "sono montagna interna (1) e litoranea (2), collina interna (3) e litoranea (4), pianura (5).",
    "file": "comuni.csv",
    "cambi": [
        ["tipo", ZONE, "categorie"],
        ["risposta", "", ALTITUDE],
        ["colonne", "", ["Ripartizione geografica", ZONE]],
    ],
}


def _examples() -> list[dict[str, Any]]:
    from supervisionato.tabelle import esempi

    invented = [
        ("Altezza e braccia", "le misure di una classe", esempi.braccia),
        ("Il pendolo", "i periodi di un pendolo", esempi.pendolo),
        ("Tiri a canestro", "una serie di tiri a canestro", esempi.canestri),
        ("Granite vendute", "le vendite giornaliere di un chiosco", esempi.granite),
    ]
    examples: list[dict[str, Any]] = []
    for title, what, table in invented:
        answer = table().partition("\n")[0].rpartition("; ")[2]
        credit = f"Un esempio con dati inventati: {what}."
        changes = [["risposta", "", answer]]
        examples.append({"titolo": title, "origine": credit, "testo": table(), "cambi": changes})
    return [*examples, MUNICIPALITIES]


def _with_addresses(report: str, level: str) -> str:
    """As every figure of the book has."""
    anchors = (f"figura-esempio-{level}-{number}" for number in count(1))

    def name(figure: re.Match[str]) -> str:
        anchor = next(anchors)
        return f'<figure id="{anchor}">{figure[1]}{addresses.link(anchor)}</figcaption>'

    return re.sub("<figure>(.*?)</figcaption>", name, report)


def _analyse(links: dict[str, str]) -> tuple[dict[str, Any], dict[str, str]]:
    """The tool's data, and the first example's report. Like cells, it has its own process."""
    from supervisionato.tabelle.lettura.foglio import BYTE_MASSIMI
    from web.worker import tuoi_dati

    examples = _examples()
    data = {"esempi": examples, "collegamenti": links, "limite": BYTE_MASSIMI}
    return data, tuoi_dati.report(examples[0]["testo"], [], links)


def fill(app: Sphinx, doctree: nodes.document, docname: str) -> None:
    if not (parts := list(doctree.findall(Part))):
        return
    links, page = glossary.passages(app, docname), str(app.env.doc2path(docname))
    job = isolation.Job(f"{docname}: example", links, page, _analyse, (links,), quiet=True)
    data, shown = isolation.finish(isolation.start(app, job)).value
    context = {
        "data": write_data(app, json.dumps(data)),
        "examples": data["esempi"],
        "shown": shown,
        "weight": runtime.sets(app) and runtime.weight(app, "tabelle"),
    }
    for part in parts:
        if (name := part["name"]) in LEVELS:
            html = f'<div data-parte="{name}">{_with_addresses(shown[name], name)}</div>'
        else:
            html = render(app, f"tuoi-dati-{name}.html", **context)
        part.replace_self(raw(html))

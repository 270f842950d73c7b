"""List each chapter's stages and exercises, for the menu and the page of the reader's progress."""

import json
from collections.abc import Iterator
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx

from ..adapters.builder import kept
from ..data import shared, write_data
from ..syntax.answers import Answer
from ..syntax.editable import editable_cells
from ..syntax.exercises import Exercise, Question
from ..syntax.levels import LEVELS, level_of
from ..syntax.stages import Stage
from . import runtime
from .built import page_order

Item = dict[str, Any]  # "Voce" in scripts/memoria/progresso.js


def _programs(app: Sphinx, node: nodes.Element) -> list[nodes.container]:
    return editable_cells(node) if runtime.prepared(app) else []


def _item(app: Sphinx, label: str, question: Question) -> Item:
    keys = [f"risposta:{answer['name']}" for answer in question.findall(Answer)]
    keys += [f"programma:{cell['name']}" for cell in _programs(app, question) if "checks" in cell]
    title = " ".join(f"{label}. {question.wording()}".split())
    return {"titolo": title, "ancora": question["address"], "chiavi": keys}


def _stages(app: Sphinx, page: nodes.document, level: str) -> Iterator[Item]:
    stages = (stage for stage in page.findall(Stage) if level in stage["minutes"])
    for number, stage in enumerate(stages, 1):
        start = {"inizio": stage.start(level), "minuti": stage["minutes"][level]}
        yield _item(app, f"Tappa {number}", stage) | start


def _exercises(app: Sphinx, page: nodes.document, level: str) -> Iterator[Item]:
    for exercise in page.findall(Exercise):
        if level_of(exercise) in ("", level):
            yield _item(app, f"Esercizio {exercise['label']}", exercise)


def note(app: Sphinx, page: nodes.document) -> None:
    """The names of a page's checks and cells and, if it is a chapter, its two levels."""
    names = [answer["name"] for answer in page.findall(Answer)]
    names += [cell["name"] for cell in _programs(app, page)]
    levels = {
        level: {"tappe": [*_stages(app, page, level)], "esercizi": [*_exercises(app, page, level)]}
        for level in LEVELS
        if page.next_node(Question)
    }
    kept(app.env, "progress")[app.env.docname] = names, levels


def write(app: Sphinx) -> None:
    """A "Mappa" of scripts/memoria/progresso.js. A question on the opening page is not counted."""
    chapters, names = [], []
    for page in page_order(app, app.config.root_doc):
        own_names, levels = kept(app.env, "progress")[page]
        names += own_names
        if levels and page != app.config.root_doc:
            title = app.env.titles[page].astext()
            chapters.append({"pagina": page, "titolo": title, "livelli": levels})
    listing = json.dumps({"capitoli": chapters, "nomi": names}, ensure_ascii=False)
    shared(app)["mappa"] = write_data(app, listing)

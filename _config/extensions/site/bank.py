"""Write the exercises that a teacher's test can draw from, with their reserved variants."""

import json
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.nodes import traverse_parent

from ..adapters.builder import kept
from ..adapters.html import FoldedCode, fragment
from ..data import shared, write_data
from ..syntax.answers import Answer, Why
from ..syntax.editable import editable_cells
from ..syntax.exercises import Exercise, Fold
from ..syntax.levels import level_of
from .built import page_order

PAGE = "verifica"


def _is_choice(exercise: Exercise) -> bool:
    """Any other check has numbers that a student has already seen, or needs a computer."""
    answers = list(exercise.findall(Answer))
    return bool(answers) and all("right" in a for a in answers) and not editable_cells(exercise)


def _is_for_the_screen(node: nodes.Element) -> bool:
    if isinstance(node, FoldedCode) or "tag_prova-tu" in node["classes"]:
        return any(traverse_parent(node, Fold))
    return isinstance(node, Why) or "solo-schermo" in node["classes"] or "control" in node


def _on_paper(exercise: Exercise) -> Exercise:
    """A copy with nothing to press, and no address: a test may print it more than once."""
    copy = exercise.deepcopy()
    for node in reversed(list(copy.findall(nodes.Element))):
        node["ids"] = []
        if isinstance(node, Answer):
            node["on_paper"] = True
        elif isinstance(node, nodes.reference):
            node.parent.replace(node, node.children)
        elif _is_for_the_screen(node):
            node.parent.remove(node)
    return copy


def _entry(app: Sphinx, page: str, exercise: Exercise, variants: list[Any]) -> dict[str, Any]:
    """A "Quesito" of scripts/compito/sorteggio.js."""
    title, *problem, _, solution = _on_paper(exercise).children
    return {
        "nome": f"{page}.{exercise['address'].removeprefix('esercizio-')}",
        "pagina": page,
        "livello": level_of(exercise),
        "titolo": fragment(app, title.children[2:]),
        "soluzione": fragment(app, solution.children),
        "testo": fragment(app, problem),
        "varianti": variants,
    }


def _file(app: Sphinx, page: str) -> Path:
    """Sphinx saves its environment before it writes, and `make serve` does not write every page."""
    return Path(app.doctreedir, f"{page}.bank")


def note(app: Sphinx, doctree: nodes.document, page: str) -> None:
    """Once the references have their text."""
    entries = []
    for exercise in doctree.findall(Exercise):
        variants = kept(app.env, "reserved")[page].get(exercise["address"], [])
        usable = exercise.get("whole") and "solo-qui" not in exercise["classes"]
        if usable and (variants or _is_choice(exercise)):
            entries.append(_entry(app, page, exercise, variants))
    _file(app, page).write_text(json.dumps(entries))


def write(app: Sphinx) -> None:
    if PAGE not in app.env.found_docs:
        return
    pages = page_order(app, app.config.root_doc)
    exercises = [each for page in pages for each in json.loads(_file(app, page).read_text())]
    chapters = {each["pagina"]: app.env.titles[each["pagina"]].astext() for each in exercises}
    bank = json.dumps({"capitoli": chapters, "esercizi": exercises}, ensure_ascii=False)
    shared(app)["riserva"] = write_data(app, bank)

"""A lasting address for every figure, lab, exercise, stage and fold, and links like a heading's.

No address depends on position: a figure or a lab is named after the function that draws it, the
others after their title. A check is named after what holds it, and its place there.
"""

import re
from collections import Counter
from itertools import chain, count

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.nodes import traverse_parent

from ..execute.pages import read
from .answers import Answer
from .exercises import Exercise, Question
from .levels import Level
from .markup import control
from .optional import Passage
from .stages import Stage

DRAWING = re.compile(r"\b(?:figure|laboratori)\.(\w+)\(")


def link(anchor: str) -> str:
    return f'<a class="headerlink" href="#{anchor}" title="Copia il collegamento"></a>'


def claim(doctree: nodes.document, node: nodes.Element, name: str) -> str:
    """An id that the page does not have yet. A name that both levels use takes the level's too."""
    anchor = nodes.make_id(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name))
    levels = [level["name"] for level in traverse_parent(node, Level)]
    candidates = chain([anchor], (f"{anchor}-{end}" for end in chain(levels, count(2))))
    free = next(candidate for candidate in candidates if candidate not in doctree.ids)
    doctree.ids[free] = node
    return free


def drawing_name(app: Sphinx, node: nodes.Element, title: str) -> str:
    """The function that the node's cell draws with or, failing that, the title's start."""
    cells = read(app, app.env.docname).sources()
    sources = (cells[n["cell_index"]] for n in traverse_parent(node) if "cell_index" in n)
    called: list[str] = DRAWING.findall(next(sources, ""))
    return called[-1] if called else " ".join(title.split()[:5])


def _name_checks(app: Sphinx, doctree: nodes.document) -> None:
    counts = Counter[str]()
    for answer in doctree.findall(Answer):
        holder = next(iter(traverse_parent(answer, (Question, nodes.section))), doctree)
        address = holder.get("address") or "".join(holder["ids"][:1])
        counts[address] += 1
        answer["name"] = f"{app.env.docname}#{address}/{counts[address]}"


def add(app: Sphinx, doctree: nodes.document) -> None:
    for caption in doctree.findall(nodes.caption):
        figure = caption.parent
        if isinstance(figure, nodes.figure) and not figure["names"]:
            name = drawing_name(app, figure, caption.astext())
            figure["ids"].insert(0, claim(doctree, figure, f"figura {name}"))
    for exercise in doctree.findall(Exercise):
        exercise["address"] = claim(doctree, exercise.title(), f"esercizio {exercise.wording()}")
        exercise.title()["ids"] = [exercise["address"]]
    for stage in doctree.findall(Stage):
        stage["address"] = claim(doctree, stage, f"tappa {stage.wording()}")
        stage["ids"].insert(0, stage["address"])
    for passage in doctree.findall(Passage):
        passage["ids"].insert(0, claim(doctree, passage, passage[0].astext()))
    for question in doctree.findall(Question):
        question.title().append(control(link(question["address"])))
    _name_checks(app, doctree)

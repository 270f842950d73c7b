"""Exercises, each with a hint and a solution folded away.

Solutions hold cells, so the source is flat, as for the levels: the empty directives `esercizio`,
`suggerimento` and `soluzione` start the three parts, and the next exercise or level ends them.
"""

from collections import Counter
from typing import ClassVar

from docutils import nodes
from docutils.parsers.rst import directives
from sphinx.application import Sphinx
from sphinx.util import logging
from sphinx.util.docutils import SphinxDirective
from sphinx.util.typing import OptionSpec
from sphinx.writers.html5 import HTML5Translator

from .levels import Level
from .markup import close

LOGGER = logging.getLogger(__name__)


class Question(nodes.General, nodes.Element):
    """An exercise, or the question that closes a stage. `function` draws its variants, if any."""

    def title(self) -> nodes.paragraph:
        return next(self.findall(nodes.paragraph))

    def wording(self) -> str:
        """The author's title, without the label before it and the link after it."""
        words = self.title()[2:]
        return "".join(node.astext() for node in words if not isinstance(node, nodes.raw))


class Exercise(Question):
    """Its children: a title, the problem's blocks, the hint, the solution."""


class Fold(nodes.General, nodes.Element):
    pass


class QuestionDirective(SphinxDirective):
    required_arguments = 1
    final_argument_whitespace = True
    option_spec: ClassVar[OptionSpec] = {
        "varianti": directives.unchanged_required,
        "solo-qui": directives.flag,
    }

    def entitle(self, question: Question) -> list[nodes.system_message]:
        title, messages = self.parse_inline(self.arguments[0], lineno=self.lineno)
        question += nodes.paragraph("", "", *title, classes=["insegna"])
        question["function"] = self.options.get("varianti", "")
        if "solo-qui" in self.options:
            question["classes"].append("solo-qui")
        self.set_source_info(question)
        return messages


class ExerciseDirective(QuestionDirective):
    def run(self) -> list[nodes.Node]:
        exercise = Exercise()
        return [exercise, *self.entitle(exercise)]


class FoldDirective(SphinxDirective):
    def run(self) -> list[nodes.Node]:
        fold = Fold(name=self.name)
        self.set_source_info(fold)
        return [fold]


def adopt(node: nodes.Element, until: type[nodes.Element]) -> None:
    """Move into `node` the siblings that follow it, up to the next of that kind or a heading."""
    siblings, start = node.parent, node.parent.index(node) + 1
    while start < len(siblings) and not isinstance(siblings[start], until | nodes.section):
        node += siblings.pop(start)


def group(document: nodes.document) -> None:
    counts = Counter[str]()
    for exercise in list(document.findall(Exercise)):
        letter = exercise.parent["name"][0] if isinstance(exercise.parent, Level) else ""
        counts[letter] += 1
        exercise["label"] = f"{letter.upper()}{counts[letter]}"
        exercise["ids"].insert(0, f"esercizio-{letter}{counts[letter]}")
        exercise.title()[:0] = [
            nodes.strong(text=f"Esercizio {exercise['label']}"),
            nodes.Text(" "),
        ]
        adopt(exercise, Exercise)
        folds = [child for child in exercise if isinstance(child, Fold)]
        for fold in folds:
            adopt(fold, Fold)
        names = [fold["name"] if fold.children else "" for fold in folds]
        exercise["whole"] = names == ["suggerimento", "soluzione"]
        if not exercise["whole"]:
            cause = "an exercise needs a suggerimento and then a soluzione, neither empty"
            LOGGER.error(cause, location=exercise)
    for fold in list(document.findall(Fold)):
        if not isinstance(fold.parent, Question):
            LOGGER.error("this %s belongs to no exercise", fold["name"], location=fold)
            fold.parent.remove(fold)


def start_tag(self: HTML5Translator, node: Question, kind: str) -> str:
    variants = {"data-varianti": node["data"]} if "data" in node else {}
    return self.starttag(node, "div", CLASS=kind, **variants)


def visit_exercise(self: HTML5Translator, node: Exercise) -> None:
    self.body.append(start_tag(self, node, "esercizio"))


def visit_fold(self: HTML5Translator, node: Fold) -> None:
    self.body.append(f'<details class="{node["name"]}"><summary>{node["name"].title()}</summary>')


def depart_fold(self: HTML5Translator, _: Fold) -> None:
    self.body.append("</details>\n")


def register(app: Sphinx) -> None:
    app.add_directive("esercizio", ExerciseDirective)
    app.add_directive("suggerimento", FoldDirective)
    app.add_directive("soluzione", FoldDirective)
    app.add_node(Exercise, html=(visit_exercise, close))
    app.add_node(Fold, html=(visit_fold, depart_fold))

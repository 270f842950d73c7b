"""An exercise in variants: its text is rendered once, and only the pasted values change.

The page shows the first variant. Those of «Un altro» go into a data file; the reserved ones stay
in Sphinx's environment, for the teachers' tests.
"""

import json
import re
from html import escape
from itertools import chain
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util import logging
from sphinx.util.nodes import traverse_parent

from .. import package
from ..adapters.builder import kept
from ..adapters.notebook import VARIANTS, forms
from ..data import digest, write_data
from ..execute import cells
from . import formulas
from .answers import Answer, Why, expected
from .exercises import Fold, Question
from .markup import control
from .values import Value, Variant

LOGGER = logging.getLogger(__name__)
RESERVED = 4
FEWEST_OFFERED = 6  # different answers for «Un altro», with the page's own
ANOTHER = (
    '<p class="altro solo-schermo"><button type="button" class="pulsante">Un altro</button>'
    '<span aria-live="polite"></span></p>'
)
FORMULA = re.compile(r"(\$\$?)([^$]+)\1")
LATEX = str.maketrans({"\N{NARROW NO-BREAK SPACE}": r"\,", "\N{MINUS SIGN}": "-"})


def _latex(formula: str) -> str:
    """Numbers come from `italiano.numero`, which writes them for prose."""
    formula = re.sub(r"(?<=\d),(?=\d)", "{,}", formula.translate(LATEX))
    return re.sub(r"(?<!\\)%", r"\\%", formula)


def _node(app: Sphinx, text: str) -> nodes.Node:
    if not (formula := FORMULA.fullmatch(text)):
        return nodes.Text(package.module(app, package.TYPOGRAPHY)["componi"](text))
    if formula[1] == "$":
        return nodes.math("", _latex(formula[2]))
    return nodes.math_block("", _latex(formula[2]), number=None, label=None, nowrap=False)


def _html(app: Sphinx, text: str, place: nodes.Element) -> str:
    match node := _node(app, text):
        case nodes.math():
            return formulas.inline(node.astext(), place)
        case nodes.math_block():
            return f'<div class="math" translate="no">{formulas.pieces(node.astext(), place)}</div>'
    return escape(node.astext())


def _drawn(app: Sphinx, function: str) -> list[list[Variant]]:
    """The variants of each of the page's functions of that name."""
    shown = (forms(output) for cell in cells.result(app, app.env.docname).value for output in cell)
    draws = (data[VARIANTS] for data in shown if VARIANTS in data)
    return [draw["variants"] for draw in draws if draw["name"] == function]


def _problem(question: Question, variants: list[Variant]) -> list[Variant]:
    """Of each variant, the values that a reader sees before answering."""
    values = (v for v in question.findall(Value) if not any(traverse_parent(v, (Fold, Why))))
    names = [value["name"] for value in values]
    return [{name: variant[name] for name in names} for variant in variants]


def _sound(question: Question, variants: list[Variant]) -> bool:
    def refuse(cause: str, place: nodes.Element) -> bool:
        LOGGER.error("%s: %s", question["function"], cause, location=place)
        return False

    for value in question.findall(Value):
        name = value["name"]
        if lacking := next((variant for variant in variants if name not in variant), None):
            return refuse(f"a variant has no {name!r}, only {', '.join(lacking)}", value)
        if any("$" in v[name] and not FORMULA.fullmatch(v[name]) for v in variants):
            return refuse(f"{name!r} must be text, or one whole formula between $ or $$", value)
        alone = isinstance(value.parent, nodes.paragraph) and len(value.parent) == 1
        if not alone and any(variant[name].startswith("$$") for variant in variants):
            return refuse(f"{name!r} is a display formula: paste it alone in a paragraph", value)
    problems = _problem(question, variants)
    for problem, variant in zip(problems, variants, strict=True):
        if problems.count(problem) > 1:
            return refuse(f"too few distinct variants: two show the problem {problem}", question)
        for answer in question.findall(Answer):
            try:
                expected(answer, variant)
            except ValueError as error:
                return refuse(f"with {problem}, {error}; to reject a draw, return None", answer)
    return True


def fill(app: Sphinx, page: nodes.document) -> None:
    """Check every variant, and paste the first."""
    for question in page.findall(Question):
        if not (function := question["function"]):
            continue
        if len(drawn := _drawn(app, function)) != 1:
            cause = "this page needs one function %s under @varianti, and has %d"
            LOGGER.error(cause, function, len(drawn), location=question)
        elif _sound(question, variants := drawn[0]):
            question["variants"] = variants
            for value in list(question.findall(Value)):
                value += _node(app, variants[0][value["name"]])
                if isinstance(value[0], nodes.math_block):
                    value.parent.replace_self(value)
            for answer in question.findall(Answer):
                answer["expected"] = expected(answer, variants[0])
    for value in page.findall(Value):
        if not any(question["function"] for question in traverse_parent(value, Question)):
            cause = "{v}`%s` needs the option :varianti: on its exercise"
            LOGGER.error(cause, value["name"], location=value)


def _records(app: Sphinx, question: Question, variants: list[Variant]) -> list[dict[str, Any]]:
    """Each is a "Variante" of scripts/esercizi/varianti.js, named after its problem."""
    places = {value["name"]: value for value in question.findall(Value)}
    answers = list(question.findall(Answer))
    return [
        {
            "nome": digest(json.dumps(problem).encode())[:8],
            "valori": {name: _html(app, variant[name], place) for name, place in places.items()},
            "attese": [expected(answer, variant) for answer in answers],
        }
        for problem, variant in zip(_problem(question, variants), variants, strict=True)
    ]


def _answer(record: dict[str, Any]) -> tuple[float, ...]:
    """The right value of each box. Choices have none."""
    return tuple(values[0]["valore"] for values in record["attese"] if values)


def _reserve(records: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Neighbours in a classroom should not get the same result, nor the one that the page shows."""
    taken = records[:1]

    def shared_results(record: dict[str, Any]) -> int:
        pairs = (zip(_answer(record), _answer(other), strict=True) for other in taken)
        return sum(ours == theirs for ours, theirs in chain.from_iterable(pairs))

    for _ in range(RESERVED):
        taken.append(min((r for r in records if r not in taken), key=shared_results))
    return taken[1:]


def _mark_repeats(practice: list[dict[str, Any]]) -> None:
    """«Un altro» skips these. They stay in the list, since a stored answer may name one."""
    answers = [*map(_answer, practice)]
    for place, answer in enumerate(answers):
        if answer and answer in answers[:place]:
            practice[place]["ripetuta"] = True


def _sameness(practice: list[dict[str, Any]], reserved: list[dict[str, Any]]) -> str:
    """Why the variants' answers are too much alike; nothing, if they are not."""
    offered = sum("ripetuta" not in record for record in practice)
    if offered < FEWEST_OFFERED:
        return f"«Un altro» needs {FEWEST_OFFERED} different answers, and has {offered}"
    boxes = zip(*map(_answer, [practice[0], *reserved]), strict=True)
    for box, values in enumerate(boxes, 1):
        if len(set(values)) < len(values):
            return f"the page and a test's rows need different answers, and box {box} has {values}"
    return ""


def publish(app: Sphinx, page: nodes.document) -> None:
    reserved = kept(app.env, "reserved")[app.env.docname] = {}
    for question in page.findall(Question):
        if variants := question.attributes.pop("variants", None):
            records = _records(app, question, variants)
            reserved[question["address"]] = _reserve(records)
            practice = [record for record in records if record not in reserved[question["address"]]]
            _mark_repeats(practice)
            if fault := _sameness(practice, reserved[question["address"]]):
                cause = "%s: %s; draw from wider ranges"
                LOGGER.error(cause, question["function"], fault, location=question)
            question["data"] = write_data(app, json.dumps(practice, ensure_ascii=False))
            folds = (n for n, child in enumerate(question.children) if isinstance(child, Fold))
            question.insert(next(folds, len(question)), control(ANOTHER))

"""Answers that the page checks: a number (`risposta`) or a choice (`scelta`).

Each holds a list. An item's first paragraph is a typical wrong value, or an option; the rest says
why it is wrong, or right.
"""

import json
import re
from html import escape
from itertools import combinations
from string import ascii_lowercase
from typing import ClassVar, NamedTuple, TypedDict

from docutils import nodes
from docutils.parsers.rst import directives
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective
from sphinx.util.typing import OptionSpec
from sphinx.writers.html5 import HTML5Translator

from .markup import close
from .values import Value, Variant

NUMBER = re.compile(r"[-−+]?\d[\d\s]*(,\d+)?%?")
FLOAT_ERROR = 1e-9


class Answer(nodes.General, nodes.Element):
    """A number has `sources`, the right one first; a choice has `right`, counted from 1."""


class Option(nodes.General, nodes.TextElement):
    pass


class Why(nodes.General, nodes.Element):
    pass


class Source(NamedTuple):
    """A value as the author gave it: glued text, or a variant's name."""

    text: str
    name: str
    tolerance: float | None


class Expected(TypedDict):
    """The "Attesa" of scripts/esercizi/giudizio.js."""

    testo: str
    valore: float
    tolleranza: float


def _decimal(text: str) -> float:
    """Read back what italiano.numero or italiano.percento wrote."""
    plain = "".join(text.split()).replace(",", ".").replace("−", "-")
    return float(plain.replace("%", "e-2"))


def _read(source: Source, variant: Variant, *, right: bool) -> Expected:
    """A value holds to the digits shown. Only a whole number that is the answer must be exact."""
    text = variant[source.name] if source.name else source.text
    if not NUMBER.fullmatch(text):
        raise ValueError(f"{text!r} is not a number from italiano.numero or percento")
    decimals = len(text.rstrip("%").partition(",")[2]) + 2 * text.endswith("%")
    by_digits = 0 if right and not decimals else 10.0**-decimals / 2
    tolerance = by_digits if source.tolerance is None else source.tolerance
    return {"testo": text, "valore": _decimal(text), "tolleranza": tolerance}


def _wording(node: nodes.Node, variant: Variant) -> str:
    if isinstance(node, Value):
        return variant[node["name"]]
    return "".join(_wording(child, variant) for child in node.children) or node.astext()


def expected(answer: Answer, variant: Variant) -> list[Expected]:
    """The right value, then the typical mistakes. Raises ValueError if two can be confused."""
    options = [_wording(option, variant) for option in answer.findall(Option)]
    if repeated := [option for option in options if options.count(option) > 1]:
        raise ValueError(f"two options read {repeated[0]!r}")
    sources = enumerate(answer["sources"])
    values = [_read(source, variant, right=place == 0) for place, source in sources]
    for first, second in combinations(values, 2):
        margin = max(first["tolleranza"], 0 if first is values[0] else second["tolleranza"])
        if abs(first["valore"] - second["valore"]) <= margin * (1 + FLOAT_ERROR):
            other = "the answer" if first is values[0] else "another wrong answer,"
            raise ValueError(
                f"the wrong answer {second['testo']} would pass for {other} {first['testo']}"
            )
    return values


def unit(answer: Answer) -> str:
    """What stands beside a number's box."""
    return "%" if answer["expected"][0]["testo"].endswith("%") else str(answer["unit"])


def key(answer: Answer) -> list[nodes.Node]:
    """The right answer in words, for a question whose author wrote no solution."""
    if "right" in answer:
        place = answer["right"] - 1
        option, why = (list(answer.findall(kind))[place].deepcopy() for kind in (Option, Why))
        letter = nodes.Text(f"{ascii_lowercase[place]}) ")
        return [nodes.paragraph("", "", letter, *option.children), *why.children]
    source = answer["sources"][0]
    value = Value(name=source.name) if source.name else nodes.Text(source.text)
    line = nodes.paragraph("", f"{answer['label']}: ", value)
    line += nodes.Text(f" {answer['unit']}".rstrip() + ".")
    return [line]


class AnswerDirective(SphinxDirective):
    has_content = True
    required_arguments = 1

    def items(self) -> list[tuple[nodes.Node, list[nodes.Node]]]:
        body = self.parse_content_to_nodes()
        listed = (
            body[0].children if len(body) == 1 and isinstance(body[0], nodes.bullet_list) else []
        )
        if not listed or any(len(item.children) < 2 for item in listed):
            raise self.error(
                f"{self.name} needs a list: `- answer`, a blank line, the reason indented by two"
            )
        return [(item.children[0], list(item.children[1:])) for item in listed]

    def settled(self, answer: Answer) -> Answer:
        """One that depends on a variant waits for variants.py."""
        self.set_source_info(answer)
        if not answer.next_node(Value) and not any(s.name for s in answer["sources"]):
            try:
                answer["expected"] = expected(answer, {})
            except ValueError as error:
                raise self.error(str(error)) from None
        return answer


class NumberDirective(AnswerDirective):
    """Its argument is the right value, and its unit."""

    final_argument_whitespace = True
    option_spec: ClassVar[OptionSpec] = {
        "tolleranza": _decimal,
        "etichetta": directives.unchanged_required,
    }

    def source(self, node: nodes.Node, tolerance: float | None) -> Source:
        if isinstance(node, Value):
            return Source("", node["name"], tolerance)
        if not isinstance(node, nodes.inline) or "pasted-text" not in node["classes"]:
            raise self.error(f"{node.astext()!r} is typed: paste a computed value with glue:text")
        return Source(node.astext(), "", tolerance)

    def mistake(self, line: nodes.Node) -> Source:
        value, *rest = line.children
        after = "".join(node.astext() for node in rest).strip()
        margin = after.removeprefix("±").strip()
        if after.startswith("±") and not NUMBER.fullmatch(margin):
            raise self.error(f"± needs a number, such as 0,005, and has {margin!r}")
        return self.source(value, _decimal(margin) if after.startswith("±") else None)

    def run(self) -> list[nodes.Node]:
        (value, *after), messages = self.parse_inline(self.arguments[0], lineno=self.lineno)
        right = self.source(value, self.options.get("tolleranza"))
        items = self.items()
        answer = Answer(
            sources=[right, *(self.mistake(line) for line, _ in items)],
            unit="".join(node.astext() for node in after).strip(),
            label=self.options.get("etichetta", "Risposta"),
        )
        answer += [Why("", *why, value=number) for number, (_, why) in enumerate(items, 1)]
        return [self.settled(answer), *messages]


class ChoiceDirective(AnswerDirective):
    """Its argument is the right option, counted from 1."""

    def run(self) -> list[nodes.Node]:
        items = self.items()
        numbers = [str(number) for number in range(1, len(items) + 1)]
        if self.arguments[0] not in numbers:
            raise self.error(f"the right option must be one of {', '.join(numbers)}")
        answer = Answer(sources=[], right=int(self.arguments[0]))
        answer += [Option("", "", *o.children, value=n) for n, (o, _) in enumerate(items, 1)]
        answer += [Why("", *why, value=number) for number, (_, why) in enumerate(items, 1)]
        return [self.settled(answer)]


def visit_answer(self: HTML5Translator, node: Answer) -> None:
    if "expected" not in node:  # its variants were refused
        raise nodes.SkipNode
    start = f'<form class="verifica" autocomplete="off" data-nome="{escape(node["name"])}"'
    if "right" in node:
        self.body.append(
            f'{start} data-giusta="{node["right"]}">'
            '<div role="radiogroup" aria-label="Scegli una risposta">'
        )
        return
    beside = escape(unit(node))
    values = json.dumps(node["expected"], ensure_ascii=False, separators=(",", ":"))
    self.body.append(
        f'{start} data-attese=\'{values}\' data-unita="{beside}"><div class="campo">'
        f'<label>{escape(node["label"])} <input type="text" name="risposta" maxlength="60" '
        f'autocapitalize="off" spellcheck="false"> {beside}</label>'
    )


def depart_answer(self: HTML5Translator, node: Answer) -> None:
    button = '<button type="submit" class="pulsante">Controlla</button><div role="status"></div>'
    self.body.append(f"</div>{'' if 'on_paper' in node else button}</form>\n")


def visit_option(self: HTML5Translator, node: Option) -> None:
    self.body.append(f'<label><input type="radio" name="risposta" value="{node["value"]}">')
    self.body.append(f"<b>{ascii_lowercase[node['value'] - 1]})</b> <span>")


def depart_option(self: HTML5Translator, _: Option) -> None:
    self.body.append("</span></label>\n")


def visit_why(self: HTML5Translator, node: Why) -> None:
    self.body.append(f'<div hidden data-motivo="{node["value"]}">')


def register(app: Sphinx) -> None:
    app.add_directive("risposta", NumberDirective)
    app.add_directive("scelta", ChoiceDirective)
    app.add_node(Answer, html=(visit_answer, depart_answer))
    app.add_node(Option, html=(visit_option, depart_option))
    app.add_node(Why, html=(visit_why, close))

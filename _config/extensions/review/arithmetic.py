"""Work out again the equalities between numbers in the text, to catch a typo.

A wrong display formula is an error. In a sentence it is only a notice, since the words around it
can make it right: «19 : 5 = 3 con resto 4», «80 · 2 500 = 200 mila euro».
"""

import itertools
import math
import re
from collections.abc import Callable, Iterator

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util import logging

from ..syntax.answers import Option
from .notices import notice

LOGGER = logging.getLogger(__name__)
TO_PYTHON: tuple[tuple[str, str | Callable[[re.Match[str]], str]], ...] = (
    (r"\\allowbreak|\\left|\\right|\\[bB]igg?[lr]?|\\[,;! ]|\{\}|&|[\u202f\xa0]", ""),
    (r"(?<=\d)(\{,\}|,)(?=\d)", "."),
    (r"\\cdot|\\times|[·×]", "*"),
    (r"\\?%", "/100"),
    (r"−", "-"),
    (r":", "/"),
    (r"\\[dt]?frac\{([^{}]*)\}\{([^{}]*)\}", r"((\1)/(\2))"),
    (r"(?:\\sqrt|√) ?([\d.]+)", r"sqrt(\1)"),
    (r"\\(sqrt|exp|ln|log|sigma) ?([\d.^]+)", r"\1(\2)"),
    (r"\\(sqrt|exp|ln|log|sigma)|√", lambda found: found[1] or "sqrt"),
    (r"\^", "**"),
    (r"²", "**2"),
    (r"³", "**3"),
    (r"[{\[]", "("),
    (r"[}\]]", ")"),
    (r"(?<=[\d)]) *(?=[(a-z])", "*"),
)
NAMES = {name: getattr(math, name) for name in ("e", "exp", "log", "sqrt")}
NAMES |= {"ln": math.log, "sigma": lambda z: 1 / (1 + math.exp(-z))}
NUMBERS_ALONE = re.compile(rf"([-+*/() \d.]|\b({'|'.join(NAMES)})\b)+")
NUMBER = r"[−+(√]*\d(?:[\d\u202f]|,\d)*%?[)²³]*"
AFTER_A_WORD = r"(?:^|(?<=[a-zà-ù] )|(?<=[a-zà-ù][,.;:] ))"
SUM = rf"{NUMBER}(?: ?[-−+·×/:] ?{NUMBER})*"
IN_PROSE = re.compile(rf"{AFTER_A_WORD}(?!{NUMBER} [=≈]){SUM}(?: [=≈] {SUM})+")


def _value(text: str) -> float | None:
    """None unless the text is made of numbers alone."""
    for pattern, replacement in TO_PYTHON:
        text = re.sub(pattern, replacement, text)
    if not NUMBERS_ALONE.fullmatch(text := text.strip()):
        return None
    try:
        return float(eval(text, dict(NAMES)))
    except SyntaxError, TypeError, ArithmeticError, ValueError:
        return None


def _tolerance(text: str, value: float, *, is_rounded: bool) -> float:
    """A little over half of a number's last digit; for an expression, a little of its value."""
    number = re.sub(r"[{}\\\s]|(?<=\\),", "", text)
    if not (found := re.fullmatch(r"[-−+]?\d+(?:,(\d+))?(%)?", number)):
        return abs(value) / 200 + 1e-12
    decimals = len(found[1] or "") + (2 if found[2] else 0)
    if is_rounded and not decimals and value:  # 3 579 ≈ 3 600
        decimals = len(number.rstrip("0")) - len(number)
    return 0.6 * 10.0**-decimals


def mistakes(statement: str) -> Iterator[str]:
    sides = [side.strip(" .,;\n") for side in re.split(r"=|≈|\\approx", statement)]
    values = [(side, _value(side)) for side in sides] if len(sides) > 1 else []
    numeric = [(side, value) for side, value in values if value is not None]
    is_rounded = bool(re.search(r"≈|\\approx", statement))
    for (left, first), (right, second) in itertools.pairwise(numeric):
        if abs(first - second) > _tolerance(right, second, is_rounded=is_rounded):
            yield f"{left} makes {first:.6g}, not {right}"


def _prose(node: nodes.Node) -> str:
    if isinstance(node, nodes.math | nodes.literal | nodes.raw):
        return "§"
    return "".join(map(_prose, node.children)) or node.astext().replace("\n", " ")


def _statements(node: nodes.Element) -> list[str]:
    if isinstance(node, nodes.paragraph):
        return IN_PROSE.findall(_prose(node)) if re.search("[=≈]", node.astext()) else []
    if isinstance(node, nodes.math | nodes.math_block):
        return re.split(r"\\q?quad|\\\\|[,;] ", " ".join(node.astext().split()))
    return []


def check(app: Sphinx, page: nodes.document) -> None:
    """The options of a `scelta` may be wrong on purpose."""
    options = {node for option in page.findall(Option) for node in option.findall(nodes.Element)}
    for node in page.findall(nodes.TextElement):
        for statement in _statements(node) if node not in options else ():
            for mistake in mistakes(statement):
                if isinstance(node, nodes.math_block):
                    LOGGER.error("%s", mistake, location=node)
                else:
                    notice(app, logging.get_node_location(node), f"check this sum: {mistake}")

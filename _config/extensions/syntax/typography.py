"""Italian typography from plain typing: curly apostrophes, and no line break where none belongs."""

import re

from docutils import nodes
from sphinx.application import Sphinx

from .. import package

VERBATIM = (nodes.FixedTextElement, nodes.literal, nodes.math, nodes.raw)


def _is_prose(node: nodes.Node) -> bool:
    return node.parent is None or (not isinstance(node, VERBATIM) and _is_prose(node.parent))


def _take(parent: nodes.Element, index: int, pattern: str) -> str:
    """Cut what matches `pattern` out of the text at `index`, if there is text there."""
    text = parent[index] if 0 <= index < len(parent) else None
    if not isinstance(text, nodes.Text) or not (found := re.search(pattern, text)):
        return ""
    parent[index] = nodes.Text(text[: found.start()] + text[found.end() :])
    return found[0]


def typeset(app: Sphinx, document: nodes.document) -> None:
    app.env.note_dependency(app.confdir / package.TYPOGRAPHY)
    rules = package.module(app, package.TYPOGRAPHY)["componi"]
    for text in list(document.findall(nodes.Text)):
        if _is_prose(text) and (composed := rules(str(text))) != text:
            text.parent.replace(text, nodes.Text(composed))

    # Browsers may break a line on either side of a formula, even before a comma.
    for formula in list(document.findall(nodes.math)):
        parent = formula.parent
        index = parent.index(formula)
        before = _take(parent, index - 1, r"(\(|«|\w+’)\Z")
        after = _take(parent, index + 1, r"\A[,.;:?!)»-]+")
        if before or after:
            parts = nodes.Text(before), formula, nodes.Text(after)
            parent[index] = nodes.inline("", "", *parts, classes=["unito"])

"""Correct the markup that Sphinx, MyST-NB and the bibliography write into a page."""

import re
from collections.abc import Sequence
from typing import Any

from docutils import nodes
from myst_nb.sphinx_ import HideCodeCellNode
from sphinx.application import Sphinx
from sphinx.util.docutils import new_document

FoldedCode = HideCodeCellNode
REPAIRS = (
    (r' aria-label="Toggle hidden content"', ""),  # the visible prompt is the better label
    (r'role="doc-biblioentry"', 'role="listitem"'),  # an obsolete role
    # A browser's translation must leave code alone.
    (r'<(pre|code|textarea|dt(?= class="sig))\b', r'<\1 translate="no"'),
)


def _repaired(html: str) -> str:
    for wrong, right in REPAIRS:
        html = re.sub(wrong, right, html)
    return html


def correct(_: Sphinx, page: str, template: str, context: dict[str, Any], tree: object) -> None:
    if "body" in context:
        context["body"] = _repaired(context["body"])


def fragment(app: Sphinx, parts: Sequence[nodes.Node]) -> str:
    """Resolved nodes as HTML for a page at the site's root. `render_partial` would lose images."""
    builder: Any = app.builder
    document = new_document("", builder.docsettings)
    document.extend(list(parts))
    builder.imgpath = builder.imagedir
    builder.post_process_images(document)
    translator = builder.create_translator(document, builder)
    document.walkabout(translator)
    return _repaired("".join(translator.fragment)).strip()

"""Data that a page loads on first use, as classic scripts, so that it loads from file:// too.

A lab arrives with its frames inside it, as JSON. They move to a file named after their content.
"""

import hashlib
import re
from pathlib import Path
from typing import Any

from sphinx.application import Sphinx

EMBEDDED = re.compile(r'><script type="application/json">(.*?)</script>')


def write_data(app: Sphinx, name: str, json_text: str) -> None:
    path = Path(app.outdir, "_dati", f"{name}.js")
    path.parent.mkdir(exist_ok=True)
    path.write_text(f'Libro.dati["{name}"] = {json_text};\n', "utf-8")


def move_out(app: Sphinx, page: str, template: str, context: dict[str, Any], tree: object) -> None:
    def move(found: re.Match[str]) -> str:
        name = hashlib.sha256(found[1].encode()).hexdigest()[:12]
        write_data(app, name, found[1])
        return f' data-dati="{name}">'

    if "body" in context:
        context["body"] = EMBEDDED.sub(move, context["body"])


def setup(app: Sphinx) -> None:
    app.connect("html-page-context", move_out)

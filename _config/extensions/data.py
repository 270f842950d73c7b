"""Files named after their content, so that a page loads only those of its own build.

What a page loads on first use is a classic script, so that it loads from file:// too.
"""

import hashlib
from functools import cache
from pathlib import Path

from sphinx.application import Sphinx

FOLDER = "_dati"


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]


def _write(app: Sphinx, name: str, script: str) -> str:
    path = Path(app.outdir, FOLDER, f"{name}.js")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(script, "utf-8")
    return name


def write_data(app: Sphinx, json_text: str) -> str:
    """The name to give to `Libro.carica`, which returns the data."""
    name = digest(json_text.encode())
    return _write(app, name, f'Libro.dati["{name}"] = {json_text};\n')


def write_script(app: Sphinx, script: str) -> str:
    """The name to give to `Libro.carica`, which runs the script once."""
    return _write(app, digest(script.encode()), script)


@cache
def shared(app: Sphinx) -> dict[str, str]:
    """The files that any page can ask for with `Pagina.carica(kind)`: their names, by kind."""
    return {}


def drop_unused(app: Sphinx, used: set[str]) -> None:
    """`make serve` builds into a folder that still holds the earlier versions."""
    for path in Path(app.outdir, FOLDER).iterdir():
        if path.stem not in used and path.stem not in shared(app).values():
            path.unlink()

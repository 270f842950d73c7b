"""licenze.txt: the notices of everything in the site that is someone else's work.

The texts come from the installed packages, so they are those of the pinned versions.
"""

import sysconfig
from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path

from sphinx.application import Sphinx

from .. import colophon
from ..cache import remember

NAME = "licenze.txt"
PYODIDE = """Mozilla Public License 2.0: https://www.mozilla.org/MPL/2.0/
Sorgenti: https://github.com/pyodide/pyodide"""
STIX = "Copyright The STIX Fonts Project Authors (https://github.com/stipub/stixfonts)"


def _file(package: str, name: str) -> str:
    files = distribution(package).files or []
    return next(file for file in files if file.name == name).read_text("utf-8")


def _between(text: str, start: str, end: str) -> str:
    return text[text.index(start) : text.index(end) + len(end)]


def _notices(app: Sphinx) -> Iterator[tuple[str, str]]:
    ours = Path(app.confdir, "LICENSE").read_text("utf-8")
    mit = _between(ours, "Permission is hereby granted", "IN THE\nSOFTWARE.")
    ofl = _between(_file("matplotlib", "LICENSE_STIX"), "SIL OPEN FONT", "IN THE FONT SOFTWARE.")
    if lines := colophon.lines(app.config):
        yield "Il testo del libro", "\n".join(lines.values()) + "\n"
    yield "Il codice del libro", ours
    for theme in ("sphinx-book-theme", "pydata-sphinx-theme"):
        yield f"{theme} (modelli di pagina e stili)", _file(theme, "LICENSE")
    for name, script in (("Bootstrap", "bootstrap"), ("Font Awesome", "fontawesome")):
        yield f"{name} (stili)", _file("pydata-sphinx-theme", f"{script}.js.LICENSE.txt") + mit
    yield "STIX Two Math (il carattere delle formule)", f"{STIX}\n\n{ofl}"
    yield "Pyodide (Python nel browser)", PYODIDE
    cpython = Path(sysconfig.get_path("stdlib"), "LICENSE.txt")
    yield "CPython (dentro Pyodide)", cpython.read_text("utf-8")
    for folder in sorted(Path(app.confdir, app.config.python_runtime).glob("*/site/licenze")):
        for file in sorted(path for path in folder.rglob("*") if path.is_file()):
            yield file.relative_to(folder).as_posix(), file.read_text("utf-8")


def write(app: Sphinx) -> None:
    def compose() -> str:
        return "\n\n".join(f"{name}\n{'=' * len(name)}\n\n{text}" for name, text in _notices(app))

    inputs = (
        Path(app.confdir, "LICENSE").read_bytes(),
        Path(app.confdir, app.config.python_runtime).exists(),
    )
    text = remember(app, "licences", inputs, compose)
    # With its mark, browsers know that the file is UTF-8 whatever the server says.
    Path(app.outdir, NAME).write_text(text, "utf-8-sig")

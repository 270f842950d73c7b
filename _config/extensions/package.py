"""What the build itself needs of the package: the palette, Italian typography, and its version."""

import runpy
from functools import cache
from pathlib import Path
from typing import Any

from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment

from .adapters.builder import kept
from .files import digest_of

FOLDER = Path("src", "supervisionato")
PALETTE, TYPOGRAPHY = FOLDER / "_grafica" / "colori.py", FOLDER / "italiano.py"


@cache
def module(app: Sphinx, file: Path) -> dict[str, Any]:
    """One module's names. Importing it would import the models too, faults and all."""
    return runpy.run_path(str(app.confdir / file))


@cache
def digest(app: Sphinx) -> str:
    return digest_of(Path(app.confdir, FOLDER), ["**/*"])


def note_use(env: BuildEnvironment) -> None:
    """The page being read shows something of the package, though not through a cell."""
    kept(env, "package")[env.docname] = True

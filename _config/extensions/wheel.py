"""Build the package's wheel, for Python in the browser and for the notebooks' archive."""

from contextlib import chdir
from functools import cache
from pathlib import Path

from hatchling.build import build_wheel
from sphinx.application import Sphinx


@cache
def wheel(app: Sphinx) -> Path:
    folder = Path(app.doctreedir)
    with chdir(app.confdir):
        return folder / build_wheel(str(folder))

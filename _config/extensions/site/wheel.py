"""The package's wheel, for Python in the browser and for the notebooks' archive."""

from contextlib import chdir
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from sphinx.application import Sphinx

from .. import package
from ..cache import remember


@cache
def wheel(app: Sphinx) -> tuple[str, bytes]:
    """Its file name and its content."""

    def build() -> tuple[str, bytes]:
        from hatchling.build import build_wheel

        with TemporaryDirectory() as folder, chdir(app.confdir):
            name = build_wheel(folder)
            return name, Path(folder, name).read_bytes()

    texts = [Path(app.confdir, name).read_bytes() for name in ("README.md", "LICENSE")]
    return remember(app, "wheel", (package.digest(app), texts), build)

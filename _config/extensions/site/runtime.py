"""Publish what runs in the page: Python, the editor, the worker and the package.

Each set of files has a folder named after its content. When the package changes, readers keep the
Python that they have downloaded, and `make serve` copies nothing twice.
"""

import json
import shutil
from functools import cache
from pathlib import Path

from sphinx.application import Sphinx

from ..archive import write_archive
from ..data import digest, shared, write_data
from .wheel import wheel

FOLDER = "_python"
ALWAYS = ("base", "libro")  # the sets that every run needs


def prepared(app: Sphinx) -> list[Path]:
    """The folders that `_config/runtime.py` made: none, without npm."""
    root = Path(app.confdir, app.config.python_runtime)
    folders = (f for part in ("python", "editor") for f in sorted(root.glob(f"{part}/site/*")))
    return [folder for folder in folders if folder.name != "licenze"]  # licences.py takes those


def _own(app: Sphinx, site: Path) -> Path:
    worker = Path(app.confdir, "_config", "web", "worker")
    modules = {path.name: path.read_bytes() for path in sorted(worker.glob("[!.]*.py"))}
    files = dict([wheel(app), ("lavoratore.js", (worker / "lavoratore.js").read_bytes())])
    folder = site / f"libro-{digest(repr((files, modules)).encode())}"
    if not folder.exists():
        partial = site / "partial"
        partial.mkdir(exist_ok=True)
        write_archive(partial / "worker.zip", modules)
        for name, content in files.items():
            (partial / name).write_bytes(content)
        partial.rename(folder)
    return folder


@cache
def sets(app: Sphinx) -> dict[str, dict[str, int]]:
    """The address and size of the files of each set, which are now in the site."""
    site, folders = Path(app.outdir, FOLDER), []
    if not prepared(app):
        return {}
    shutil.rmtree(site / "partial", ignore_errors=True)
    for source in prepared(app):
        folders.append(site / source.name)
        if not folders[-1].exists():
            shutil.copytree(source, site / "partial").rename(folders[-1])
    folders.append(_own(app, site))
    for earlier in set(site.iterdir()) - set(folders):
        shutil.rmtree(earlier)
    return {
        folder.name.partition("-")[0]: {
            file.relative_to(app.outdir).as_posix(): file.stat().st_size
            for file in sorted(folder.iterdir())
        }
        for folder in folders
    }


def weight(app: Sphinx, *extras: str) -> str:
    """What a first run downloads, as the page states it."""
    size = sum(size for name in (*ALWAYS, *extras) for size in sets(app)[name].values())
    return f"{size / 1e6:.1f}\N{NO-BREAK SPACE}MB".replace(".", ",")


def publish(app: Sphinx) -> list[str]:
    """For `Pagina.carica("pacchi")`. Returns the path of every file."""
    shared(app)["pacchi"] = write_data(app, json.dumps(sets(app)))
    return [path for files in sets(app).values() for path in files]

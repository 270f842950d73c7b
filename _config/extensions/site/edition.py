"""What lets a browser keep the book: each page's files, the service worker and the manifest."""

import json
import re
import shutil
from html import escape
from pathlib import Path
from urllib.parse import unquote

from sphinx.application import Sphinx

from .. import package
from ..data import FOLDER, digest, shared
from .built import page_order

DIGEST = re.compile(r"[0-9a-f]{12}")
LINKED = re.compile(r"""["(](?:\.\./)*(_(?:static|images)/[^"?)]+)""")
# Every page names these shared files, but only the one with that element can ask for them.
ONLY_WITH = {
    "compito": "componi",
    "riserva": "componi",
    "percorso": "percorso",
    "tabella": "tuoi-dati",
}


def _files(app: Sphinx, html: str) -> list[str]:
    unused = {shared(app).get(kind) for kind in ONLY_WITH if f'id="{ONLY_WITH[kind]}"' not in html}
    data = (f"{FOLDER}/{name}.js" for name in re.findall(f'"({DIGEST.pattern})"', html))
    named = {*(path for path in data if Path(path).stem not in unused), *LINKED.findall(html)}
    return sorted(path for path in named if Path(app.outdir, unquote(path)).is_file())


def _list(app: Sphinx, python: list[str]) -> dict[str, object]:
    """An "Edizione" of scripts/scorta/scorta.js."""
    sizes: dict[str, int] = {}

    def address(path: str) -> str:
        """One that changes with the file's content."""
        file = Path(app.outdir, unquote(path))
        versioned = path if DIGEST.search(path) else f"{path}?{digest(file.read_bytes())}"
        sizes[versioned] = file.stat().st_size
        return versioned

    names = [*page_order(app, app.config.root_doc), *sorted(app.env.found_docs)]
    titles = {name: app.env.titles[name].astext() for name in names} | {"search": "Cerca"}
    pages = {}
    for name, title in titles.items():
        files = _files(app, Path(app.outdir, f"{name}.html").read_text("utf-8"))
        pages[name] = {
            "titolo": escape(title),
            "indirizzo": address(f"{name}.html"),
            "file": [address(path) for path in files],
        }
    return {"pagine": pages, "python": [address(path) for path in python], "pesi": sizes}


def _manifest(app: Sphinx) -> dict[str, object]:
    paper = package.module(app, package.PALETTE)["SFONDO"]
    icon = {"src": "_static/icona.png", "sizes": "512x512", "type": "image/png"}
    return {
        "name": app.config.project,
        "lang": app.config.language,
        "start_url": "./",
        "display": "standalone",
        "background_color": paper,
        "icons": [icon, icon | {"purpose": "maskable"}],
    }


def write(app: Sphinx, python: list[str]) -> None:
    """After the pages are finished. `python` holds the paths of all that runs them."""
    site = Path(app.outdir)
    files = {"edizione.json": _list(app, python), "libro.webmanifest": _manifest(app)}
    for name, content in files.items():
        (site / name).write_text(json.dumps(content, separators=(",", ":")))
    shutil.copyfile(Path(app.confdir, "_config", "web", "servizio.js"), site / "servizio.js")
    (site / ".nojekyll").touch()  # or GitHub Pages, from a branch, drops the folders named _…

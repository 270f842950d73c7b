"""Ship only what the pages use: one stylesheet, inlined, one font, and one script of our own.

The theme's stylesheets weigh more than a chapter, and a linked one would cost a slow phone a round
trip before the first paint. Pages with formulas carry the font too: arriving later, it would
rewrap their lines.
"""

import base64
import re
from collections.abc import Iterable
from pathlib import Path

from sphinx.application import Sphinx

from . import math_font
from .cache import remember
from .stylesheet import names_in, stylesheet

# Empty in templates/layout.html, and full in a page that `make serve` did not write again.
STYLE = re.compile(r'<style id="stile">[^\n]*</style>')
FONT = "_static/formule.woff2"


def _joined(paths: Iterable[Path]) -> str:
    return "".join(path.read_text("utf-8") for path in paths)


def finish(app: Sphinx, error: Exception | None) -> None:
    if error:
        return
    site, config = Path(app.outdir), Path(app.confdir, "_config")
    static = site / "_static"
    theme = _joined(static / name for name in app.config.theme_styles)
    for path in sorted(static.rglob("*"), reverse=True):
        if not (config / "static" / path.relative_to(static)).exists():
            path.rmdir() if path.is_dir() else path.unlink()
    (static / "libro.js").write_text(_joined(sorted(config.glob("scripts/*.js"))), "utf-8")

    pages = {path: STYLE.split(path.read_text("utf-8"), 1) for path in site.rglob("*.html")}
    texts = ["".join(halves) for halves in pages.values()]
    # The rules for paper come last, since they override the others.
    ours = sorted(config.glob("styles/*.css"), key=lambda path: (path.stem == "stampa", path))
    parts = theme, _joined(ours), names_in("".join(texts))
    css = remember(app, "stylesheet", parts, lambda: stylesheet(*parts))
    used = math_font.characters(texts)
    font = remember(app, "font", used, lambda: math_font.cut(used))
    (site / FONT).write_bytes(font)

    inline = f"data:font/woff2;base64,{base64.b64encode(font).decode()}"
    for path, (head, body) in pages.items():
        address = (
            inline if "<math" in body else "../" * len(path.relative_to(site).parent.parts) + FONT
        )
        path.write_text(
            f'{head}<style id="stile">{css.replace(FONT, address)}</style>{body}', "utf-8"
        )


def setup(app: Sphinx) -> None:
    app.add_config_value("theme_styles", [], "")
    app.connect("build-finished", finish, priority=600)  # after the theme has written its styles

"""The book's own scripts and styles, joined in the order that `_config/web/order.toml` states."""

import json
import tomllib
from functools import cache
from pathlib import Path
from typing import Any

from rjsmin import jsmin
from sphinx.application import Sphinx

from .. import package
from ..errors import stop
from .stylesheet import minify


def _web(app: Sphinx) -> Path:
    return Path(app.confdir, "_config", "web")


@cache
def _order(app: Sphinx) -> dict[str, Any]:
    path = _web(app) / "order.toml"
    order = tomllib.loads(path.read_text("utf-8"))
    groups = [order[name] for name in ("head", "styles", "scripts", "in_the_build")]
    groups += order["on_first_use"].values()
    listed = {name for group in groups for name in group}
    files = (*_web(app).glob("scripts/**/*.js"), *_web(app).glob("styles/**/*.css"))
    present = {f.relative_to(_web(app)).as_posix() for f in files if not f.name.startswith(".")}
    for name in sorted(listed ^ present):
        stop(str(path), f"{name} does not exist" if name in listed else f"give {name} a place here")
    return order


def _joined(app: Sphinx, names: list[str], suffix: str) -> str:
    return "".join((_web(app) / n).read_text("utf-8") for n in names if n.endswith(suffix))


def _palette(app: Sphinx) -> str:
    colours = package.module(app, package.PALETTE)
    light, dark = (
        "".join(f"--{name}: {colour};" for name, colour in colours[theme].items())
        for theme in ("TAVOLOZZA", "TAVOLOZZA_SCURA")
    )
    return f'html[data-theme] {{{light}}} @media screen {{html[data-theme="dark"] {{{dark}}}}}'


def styles(app: Sphinx) -> str:
    return _palette(app) + _joined(app, _order(app)["styles"], ".css")


def script(app: Sphinx, group: str) -> str:
    """That of the "head", the "scripts" that follow the page, or those run "in_the_build"."""
    return str(jsmin(_joined(app, _order(app)[group], ".js")))


def on_first_use(app: Sphinx) -> dict[str, str]:
    """Each bundle's script, which first adds the bundle's styles to the page."""
    bundles = {}
    for name, files in _order(app)["on_first_use"].items():
        css = minify(_joined(app, files, ".css"))
        start = f"Libro.stile({json.dumps(css)});" if css else ""
        bundles[name] = start + jsmin(_joined(app, files, ".js"))
    return bundles

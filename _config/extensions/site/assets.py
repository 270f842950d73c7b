"""Give each finished page its styles, its formulas' font, and the addresses of this build's files.

The theme's stylesheets weigh more than a chapter, and a linked one would cost a slow phone a round
trip before the first paint. A page carries the characters of its own formulas too: arriving later,
they would rewrap its lines.
"""

import re
from base64 import b64encode
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from sphinx.application import Sphinx

from .. import data
from ..cache import remember
from ..execute import isolation
from . import bundles, math_font, theme
from .stylesheet import names_in, stylesheet

# Empty in templates/layout.html, and full in a page that `make serve` did not write again.
SLOTS = (('<script id="avvio">', "</style>"), ('<script id="libro"', "</script>"))
FONT = "formule.woff2"


class Needs(NamedTuple):
    names: list[str]  # tags, classes and ids
    characters: str  # of the formulas
    data: list[str]  # whatever could be a data file's name


def _around_slots(page: str) -> list[str]:
    parts = []
    for start, end in SLOTS:
        before, _, page = page.partition(start)
        parts.append(before)
        page = page.partition(end)[2]
    return [*parts, page]


def _needs(app: Sphinx, page: str, text: str) -> Needs:
    def look() -> Needs:
        characters = math_font.characters(text) if "<math" in text else ""
        return Needs(names_in(text), characters, re.findall(r'"([0-9a-f]{12})"', text))

    return remember(app, f"{page}: needs", data.digest(text.encode()), look)


def _publish(app: Sphinx, name: str, content: bytes) -> str:
    """The file's address from the site's root."""
    for earlier in Path(app.outdir, "_static").glob(name.replace(".", f"-{'?' * 12}.")):
        earlier.unlink()
    address = f"_static/{name.replace('.', f'-{data.digest(content)}.')}"
    Path(app.outdir, address).write_bytes(content)
    return address


def _fonts(app: Sphinx, used: dict[str, str]) -> dict[str, bytes]:
    """A font for each page's characters and, under the name FONT, one for the whole book."""
    used[FONT] = "".join(sorted(set(math_font.IMPLIED).union(*used.values())))
    whole = remember(app, "font", used[FONT], lambda: math_font.for_book(used[FONT]))
    key = data.digest(whole)

    def cut(name: str) -> bytes:
        text = used[name]
        return remember(app, f"{name}: font", (key, text), lambda: math_font.cut(whole, text))

    with ThreadPoolExecutor() as threads:  # compressing is half the work, and runs in parallel
        return dict(zip(used, threads.map(cut, used), strict=True))


def finish(app: Sphinx) -> None:
    site = Path(app.outdir)
    names = (f"{name}.html" for name in (*app.env.found_docs, *app.config.html_additional_pages))
    pages = {page: _around_slots((site / page).read_text("utf-8")) for page in names}
    needs = {page: _needs(app, page, "".join(parts)) for page, parts in pages.items()}

    in_use = sorted({name for page in needs.values() for name in page.names})
    parts = theme.take_styles(app), bundles.styles(app), in_use
    key = data.digest("".join(parts[:2]).encode()), in_use
    pruning = isolation.start(
        app, isolation.Job("styles", key, "conf.py", stylesheet, parts, quiet=True)
    )

    fonts = _fonts(app, {page: n.characters for page, n in needs.items() if n.characters})
    font_address = _publish(app, FONT, fonts[FONT])
    css = isolation.finish(pruning).value

    start = bundles.script(app, "head")
    script_address = _publish(app, "libro.js", bundles.script(app, "scripts").encode())
    for name, script in bundles.on_first_use(app).items():
        data.shared(app)[name] = data.write_script(app, script)
    shared = " ".join(f'data-{kind}="{name}"' for kind, name in data.shared(app).items())
    data.drop_unused(app, {name for page in needs.values() for name in page.data})

    for page, (head, body, foot) in pages.items():
        root = "../" * page.count("/")
        own_font = f'Libro.formule("{b64encode(fonts[page]).decode()}")' if page in fonts else ""
        (site / page).write_text(
            f'{head}<script id="avvio">{start};{own_font}</script>'
            f'<style id="stile">{css.replace(FONT, root + font_address)}</style>{body}'
            f'<script id="libro" defer src="{root}{script_address}" {shared} '
            f'onerror="Libro.causa(this.src).then(Libro.avvisa)"></script>{foot}',
            "utf-8",
        )

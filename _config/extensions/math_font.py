"""Ship STIX Two Math, cut down to the characters that the book's formulas use.

Pages with formulas carry the font inside them: arriving later, it would rewrap their lines.
"""

import base64
import html
import logging
import re
import unicodedata
from importlib.metadata import distribution
from pathlib import Path

from fontTools import subset
from sphinx.application import Sphinx

FONT = distribution("ziamath").locate_file("ziamath/fonts/STIXTwoMath-Regular.ttf")
# Browsers draw a one-letter <mi> with its twin from Unicode's mathematical italics.
ITALICS = {
    unicodedata.normalize("NFKC", italic): italic
    for italic in map(chr, [*range(0x1D434, 0x1D468), 0x210E, *range(0x1D6E2, 0x1D716)])
}
# Browsers draw these for a root and for stretched accents, though no formula spells them.
IMPLIED = "√\N{COMBINING CIRCUMFLEX ACCENT}\N{COMBINING TILDE}\N{COMBINING OVERLINE} "


def write_font(app: Sphinx, error: Exception | None) -> None:
    if error:
        return
    used = set(IMPLIED)
    pages = {page: page.read_text("utf-8") for page in Path(app.outdir).rglob("*.html")}
    for text in pages.values():
        for formula in re.findall(r"<math.*?</math>", text, re.DOTALL):
            used.update(html.unescape(re.sub(r"<[^>]*>", "", formula)))
            used.update(ITALICS.get(name, name) for name in re.findall(r"<mi>(.)</mi>", formula))

    # Every name record stays: they carry the font's copyright and licence.
    options = subset.Options(flavor="woff2", hinting=False, layout_features=[], name_IDs=["*"])
    font = subset.load_font(str(FONT), options)
    subsetter = subset.Subsetter(options)
    subsetter.populate(text="".join(used))
    subsetter.subset(font)
    file = Path(app.outdir, "_static", "formule.woff2")
    subset.save_font(font, file, options)

    inline = f"url(data:font/woff2;base64,{base64.b64encode(file.read_bytes()).decode()})"
    for page, text in pages.items():
        if "<math" in text:
            page.write_text(re.sub(r"url\([^)]*formule\.woff2\)", inline, text, count=1), "utf-8")


def setup(app: Sphinx) -> None:
    # The theme's highlighting styles switch on every library's INFO messages.
    logging.getLogger("fontTools").setLevel(logging.WARNING)
    app.connect("build-finished", write_font, priority=700)  # after assets.py has cleared _static

"""STIX Two Math, cut down to the characters that the book's formulas use."""

import html
import io
import logging
import re
import unicodedata
from collections.abc import Iterable
from importlib.metadata import distribution

# Browsers draw a one-letter <mi> with its twin from Unicode's mathematical italics.
ITALICS = {
    unicodedata.normalize("NFKC", italic): italic
    for italic in map(chr, [*range(0x1D434, 0x1D468), 0x210E, *range(0x1D6E2, 0x1D716)])
}
# Browsers draw these for a root and for stretched accents, though no formula spells them.
IMPLIED = "√\N{COMBINING CIRCUMFLEX ACCENT}\N{COMBINING TILDE}\N{COMBINING OVERLINE} "


def characters(pages: Iterable[str]) -> str:
    formulas = "".join(f for page in pages for f in re.findall(r"<math.*?</math>", page, re.DOTALL))
    italics = (ITALICS.get(name, name) for name in re.findall(r"<mi>(.)</mi>", formulas))
    return "".join(sorted({*IMPLIED, *html.unescape(re.sub(r"<[^>]*>", "", formulas)), *italics}))


def cut(text: str) -> bytes:
    from fontTools import subset  # a cached build does without

    # The theme's highlighting styles switch on every library's INFO messages.
    logging.getLogger("fontTools").setLevel(logging.WARNING)
    # Every name record stays: they carry the font's copyright and licence.
    options = subset.Options(flavor="woff2", hinting=False, layout_features=[], name_IDs=["*"])
    whole = distribution("ziamath").locate_file("ziamath/fonts/STIXTwoMath-Regular.ttf")
    font = subset.load_font(str(whole), options)
    subsetter = subset.Subsetter(options)
    subsetter.populate(text=text)
    subsetter.subset(font)
    subset.save_font(font, file := io.BytesIO(), options)
    return file.getvalue()

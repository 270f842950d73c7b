"""An address that has been published must go on working: `anchors.txt` lists them, by page."""

import re
from pathlib import Path

from sphinx.application import Sphinx
from sphinx.util import logging

LOGGER = logging.getLogger(__name__)


def check(app: Sphinx) -> None:
    if not (listing := Path(app.srcdir, "anchors.txt")).exists():
        return
    published: dict[str, dict[str, int]] = {}
    for number, line in enumerate(listing.read_text("utf-8-sig").splitlines(), 1):
        for anchor in line.split()[1:]:
            published.setdefault(line.split()[0], {})[anchor] = number
    for page, anchors in published.items():
        if page not in app.env.found_docs:
            cause = "the page %s was published, and is gone: restore it, or delete its lines here"
            LOGGER.error(cause, page, location=f"{listing}:{min(anchors.values())}")
            continue
        html = Path(app.outdir, f"{page}.html").read_text("utf-8")
        present = set(re.findall(r' id="([^"]*)', html))
        for anchor in (anchor for anchor in anchors if anchor not in present):
            cause = "%s#%s was published, and is gone: write a line (%s)= above what replaces it"
            LOGGER.error(cause, page, anchor, anchor, location=f"{listing}:{anchors[anchor]}")

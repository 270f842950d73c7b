"""The site in a zip, less its PDFs, to open by double click on a machine with no network."""

from pathlib import Path

from sphinx.application import Sphinx

from ..archive import write_archive
from ..site.built import parse, remove

NAME = "libro-offline.zip"


def write(app: Sphinx) -> None:
    site = Path(app.outdir)
    left_out = {site / "404.html", *(site / f"{volume}.pdf" for volume in app.config.pdf_without)}
    files = sorted(path for path in site.rglob("*") if path.is_file() and path not in left_out)
    absent = [NAME, *(path.name for path in left_out if path.suffix == ".pdf")]
    contents = {path.relative_to(site).as_posix(): path.read_bytes() for path in files}
    for docname in app.env.found_docs:
        # The copy does not offer what it does not hold.
        if any(name.encode() in contents[f"{docname}.html"] for name in absent):
            page = parse(app, docname)
            remove(page, ", ".join(f'p:has(a[href$="{name}"])' for name in absent))
            contents[f"{docname}.html"] = str(page.html).encode()
    write_archive(site / NAME, contents)

"""Keep `make serve`, which reuses Sphinx's environment, true to a clean build.

Sphinx reads again only the pages that changed. It does not know that they all depend on the
extensions, that each shows the others' titles, or that a warning must stand until it is fixed.
"""

import json
from pathlib import Path

from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment

from .. import package
from ..adapters.builder import kept
from ..cache import fingerprint
from ..execute import inputs, isolation


def _certificate(app: Sphinx) -> Path:
    """Holds the fingerprint of the last build, if that finished without a fault."""
    return Path(app.doctreedir, "sound")


def note_autodoc(app: Sphinx, *_: object) -> None:
    package.note_use(app.env)


def to_read(app: Sphinx, env: BuildEnvironment, *_: object) -> set[str]:
    sound = _certificate(app).exists() and _certificate(app).read_text() == fingerprint(app)
    _certificate(app).unlink(missing_ok=True)
    digests = kept(env, "digests")
    earlier, digests["package"] = digests.get("package"), package.digest(app)
    if not sound:
        return env.found_docs
    return set() if earlier == package.digest(app) else env.found_docs & set(kept(env, "package"))


def to_write(app: Sphinx, env: BuildEnvironment) -> set[str]:
    outline = (
        {docname: toc.pformat() for docname, toc in env.tocs.items()},
        sorted(env.domains.standard_domain.get_objects()),
    )
    previous = kept(env, "outline").get("last")
    kept(env, "outline")["last"] = outline
    return set() if outline == previous else env.found_docs


def remove_page(app: Sphinx, env: BuildEnvironment, docname: str) -> None:
    if docname not in env.found_docs:
        Path(app.outdir, f"{docname}.html").unlink(missing_ok=True)


def certify(app: Sphinx) -> None:
    _certificate(app).write_text(fingerprint(app))


def list_inputs(app: Sphinx) -> None:
    """For _config/stamp.py: all that pages and jobs have read, some of it far from the book."""
    files = {Path(app.srcdir, file) for each in app.env.dependencies.values() for file in each}
    read = {str(file): inputs.content(file) for file in files} | isolation.all_inputs(app)
    Path(app.doctreedir, inputs.LISTING).write_text(json.dumps(read))

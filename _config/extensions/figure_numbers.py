"""Number only the figures labelled `fig-<chapter>-<number>`, as their label says."""

import re

from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment


def restore(_: Sphinx, env: BuildEnvironment) -> list[str]:
    """Sphinx writes again every page whose numbers are not those that it gave last time."""
    env.toc_fignumbers = getattr(env, "stock_fignumbers", {})
    return []


def renumber(_: Sphinx, env: BuildEnvironment) -> list[str]:
    stock = env.stock_fignumbers = env.toc_fignumbers  # type: ignore[attr-defined]
    env.toc_fignumbers = {}
    for docname, kinds in stock.items():
        labels = (re.fullmatch(r"fig-(\d+)-(\d+)", label) for label in kinds.get("figure", {}))
        figures = {label[0]: (int(label[1]), int(label[2])) for label in labels if label}
        env.toc_fignumbers[docname] = kinds | {"figure": figures}
    return []


def setup(app: Sphinx) -> None:
    app.config.numfig = True
    # Sphinx's own numbering comes between the two.
    app.connect("env-get-updated", restore, priority=100)
    app.connect("env-get-updated", renumber, priority=900)

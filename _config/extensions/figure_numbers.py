"""Number only the figures labelled `fig-<chapter>-<number>`, as their label says."""

import re

from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment


def renumber(_: Sphinx, env: BuildEnvironment) -> list[str]:
    for kinds in env.toc_fignumbers.values():
        labels = (re.fullmatch(r"fig-(\d+)-(\d+)", label) for label in kinds.get("figure", {}))
        kinds["figure"] = {label[0]: (int(label[1]), int(label[2])) for label in labels if label}
    return []


def setup(app: Sphinx) -> None:
    app.config.numfig = True
    app.connect("env-get-updated", renumber, priority=900)  # after Sphinx's own numbering

"""Run the pages' cells while Sphinx reads, and hand MyST-NB executed notebooks."""

from functools import cache
from pathlib import Path

from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment

from ..adapters import notebook
from ..adapters.builder import kept
from .isolation import Job, Result, Running, finish, start
from .pages import read


def _run(*arguments: object) -> object:
    from .shell import run_cells  # only the job's process needs IPython

    return run_cells(*arguments)  # type: ignore[arg-type]


@cache
def _running(app: Sphinx, docname: str) -> Running | None:
    if not (cells := read(app, docname).code()):
        return None
    path = str(app.env.doc2path(docname))
    key = [(cell.source, cell.metadata.get("tags")) for _, cell in cells]
    return start(app, Job(f"{docname}: cells", key, path, _run, (path, cells)))


def result(app: Sphinx, docname: str) -> Result:
    """The outputs of each of the page's code cells, and the files that they read."""
    running = _running(app, docname)
    return finish(running) if running else Result([], {})


def start_pages(app: Sphinx, env: BuildEnvironment, docnames: list[str]) -> None:
    # Sphinx need not wait to read the pages without cells.
    docnames.sort(key=lambda docname: _running(app, docname) is not None)


def fill_outputs(app: Sphinx, docname: str, source: list[str]) -> None:
    outputs, inputs = result(app, docname)
    files = kept(app.env, "files")[docname] = read(app, docname).files()
    for path in [*inputs, *files]:
        app.env.note_dependency(Path(app.confdir, path))
    source[0] = notebook.executed(read(app, docname), outputs)

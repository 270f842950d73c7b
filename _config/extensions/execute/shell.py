"""Run one page's cells in an IPython shell and collect their outputs as Jupyter would."""

import io
import re
import traceback
import warnings
from collections.abc import Container
from contextlib import chdir, nullcontext, redirect_stderr, redirect_stdout
from pathlib import Path

from IPython.core.formatters import JSONFormatter
from matplotlib_inline.config import InlineBackend
from nbformat import NotebookNode
from sklearn import set_config
from traitlets.config import Config

from ..adapters.notebook import LAB, Output, forms, glue_name
from ..errors import JobError, Place
from . import hidden, programs
from .recorder import RECORDER, Shell

TAGS = [f"{verb}-{part}" for verb in ("hide", "remove") for part in ("cell", "input", "output")]
TAGS += ["expect-warning", "prova-tu", "raises-exception", *programs.PARTS]
ALONE = {"prova-tu", programs.START, programs.SOLUTION}  # these see no other cell's variables
OURS = re.compile(r"/src/supervisionato/(?!_catalogo)")
DRAWINGS = "supervisionato._grafica.figura.Figura", "supervisionato._grafica.disegno.Disegno"
SETTINGS = Config(HistoryManager={"enabled": False}, InteractiveShell={"xmode": "Minimal"})


def _check_shown(outputs: list[Output], place: Place, tags: list[str]) -> None:
    for output in outputs:
        if output.get("data", {}).get("text/plain", "").startswith("<function "):
            raise JobError(place, "the cell shows a function: call it, with ()")
        if name := glue_name(output):
            data = {mime.rpartition("/")[2]: text for mime, text in forms(output).items()}
            if not {"latex", "html"} & set(data) and not data["plain"].startswith(("'", '"')):
                cause = f"glue({name!r}) got {data['plain']}: pass it through italiano.numero"
                raise JobError(place, cause)
            if hidden.TAG not in tags:
                raise JobError(place, f"glue needs a {hidden.TAG} cell: a notebook cannot run it")


def _hint(error: BaseException, tags: list[str], withheld: Container[str]) -> str:
    if isinstance(error, FileNotFoundError):
        return "\n  cells run in their page's folder"
    if isinstance(error, NameError) and (alone := ALONE.intersection(tags)):
        return f"\n  a {alone.pop()} cell sees no other cell's variables"
    if isinstance(error, NameError) and error.name in withheld:
        return f"\n  import or set {error.name} in a visible cell: notebooks lack the hidden ones"
    return ""


def _where(error: BaseException, frames: traceback.StackSummary) -> str:
    """The lines of the package that the error went through, and what they noted on it."""
    places = [(frame.filename, frame.lineno) for frame in frames]
    if isinstance(error, SyntaxError):
        places.append((error.filename or "", error.lineno))
    lines = [f"in {file}:{line}" for file, line in places if OURS.search(file)]
    return "".join(
        f"\n  {text}" for text in [*dict.fromkeys(lines), *getattr(error, "__notes__", [])]
    )


def _run(shell: Shell, cell: NotebookNode, place: Place, withheld: Container[str]) -> list[Output]:
    tags = cell.metadata.get("tags", [])
    if unknown := set(tags) - set(TAGS):
        raise JobError(place, f"unknown tag {unknown.pop()}; the tags are {', '.join(TAGS)}")
    if programs.CHECKS in tags or programs.MISTAKES in tags:
        return []
    outputs = RECORDER.outputs = []
    with (
        redirect_stdout(RECORDER),
        redirect_stderr(io.StringIO()) as stderr,
        warnings.catch_warnings(record=True, action="always") as caught,
    ):
        result = shell.run_cell(cell.source, store_history=True)  # or a final ; would not silence
    RECORDER.end_text()

    error = result.error_before_exec or result.error_in_exec
    if "raises-exception" in tags and not error:
        raise JobError(place, "the cell is tagged raises-exception, but did not raise")
    if "raises-exception" in tags and isinstance(error, Exception):
        last_line = f"{type(error).__name__}: {error}\n"
        outputs.append({"output_type": "stream", "name": "stderr", "text": last_line})
    elif error:
        frames = traceback.extract_tb(error.__traceback__)
        cell_file = next((f.filename for f in frames if f.filename.startswith("<ipython")), None)
        inside = [f.lineno for f in frames if f.filename == cell_file and f.lineno]
        line = inside[-1] if inside else getattr(error, "lineno", None) or 1
        cause = f"the cell raised {type(error).__name__}: {error}{_where(error, frames)}"
        raise JobError(place.at(line), cause + _hint(error, tags, withheld))

    # Category and message only: Python's own format would publish a path on the author's disk.
    warned = stderr.getvalue() + "".join(f"{w.category.__name__}: {w.message}\n" for w in caught)
    expected = "expect-warning" in tags
    if warned and not expected:
        raise JobError(place, f"the cell warned, and has no expect-warning tag: {warned}")
    if expected and not warned:
        raise JobError(place, "the cell is tagged expect-warning, but did not warn")
    if warned:
        outputs.append({"output_type": "stream", "name": "stderr", "text": warned})
    _check_shown(outputs, place, tags)
    return outputs


def _shell(shell: Shell) -> Shell:
    """Teach it how the book shows things."""
    formatters = shell.display_formatter.formatters  # type: ignore[union-attr]
    formatters[LAB] = JSONFormatter(print_method="per_il_libro")
    for drawing in DRAWINGS:
        formatters["text/html"].for_type(drawing, lambda f: f.in_pagina())
    return shell


def run_cells(path: str, cells: list[tuple[Place, NotebookNode]]) -> list[list[Output]]:
    """The outputs of each cell, given with the place where its code starts."""
    set_config(display="text")  # scikit-learn's diagrams bring their own colours and scripts
    page = _shell(Shell.instance(config=SETTINGS))
    InlineBackend.instance().figure_formats = {"retina"}
    page.enable_matplotlib("inline")

    unseen = hidden.Hidden(page.user_ns)

    def run(place: Place, cell: NotebookNode) -> list[Output]:
        tags = cell.metadata.get("tags", [])
        # An editable cell has no other cell's variables in the browser, so it has none here.
        shell = _shell(Shell(config=SETTINGS)) if ALONE.intersection(tags) else page
        with unseen.revealed() if hidden.TAG in tags else nullcontext():
            return _run(shell, cell, place, unseen.values)

    with chdir(Path(path).parent):  # as in Jupyter
        outputs = [run(place, cell) for place, cell in cells]
    programs.prove(cells)
    return outputs

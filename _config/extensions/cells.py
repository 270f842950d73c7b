"""Run the pages' cells before Sphinx reads them, and hand MyST-NB executed notebooks.

A page's outputs are cached under a key made of its code and of every file in `cell_inputs`, so
editing prose runs nothing and editing the package runs everything.
"""

import hashlib
import json
from pathlib import Path

import nbformat
from myst_nb.core.read import MystMetadataParsingError, read_myst_markdown_notebook
from nbformat import NotebookNode
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment

from .isolation import Job, run_all, stop
from .shell import run_cells


def _parse(app: Sphinx, text: str) -> tuple[NotebookNode, list[int]]:
    """The page as a notebook, and the line of each cell's first text, past fences and options."""
    config = app.env.myst_config  # type: ignore[attr-defined]
    notebook = read_myst_markdown_notebook(text, config, add_source_map=True)
    lines = [line.strip() for line in text.splitlines()]
    return notebook, [
        lines.index(cell.source.strip().splitlines()[0].strip(), start) + 1
        if cell.source.strip()
        else start
        for start, cell in zip(notebook.metadata.source_map, notebook.cells, strict=True)
    ]


def _inputs_digest(app: Sphinx) -> str:
    digest = hashlib.sha256()
    for pattern in app.config.cell_inputs:
        for path in sorted(Path(app.confdir).glob(pattern)):
            if path.is_file() and "__pycache__" not in path.parts:
                digest.update(path.relative_to(app.confdir).as_posix().encode() + path.read_bytes())
    return digest.hexdigest()


def _cache_file(app: Sphinx, docname: str, suffix: str) -> Path:
    return Path(app.confdir, app.config.cell_cache, docname + suffix)


def run_stale_pages(app: Sphinx, env: BuildEnvironment, docnames: list[str]) -> None:
    inputs = _inputs_digest(app)
    jobs, keys = [], {}
    for docname in docnames:
        path = str(env.doc2path(docname))
        try:
            text = Path(path).read_text("utf-8-sig")
            if not text.strip():
                stop(path, "this page is empty: give it at least a title")
            notebook, lines = _parse(app, text)
        except UnicodeDecodeError as error:
            line = error.object.count(b"\n", 0, error.start) + 1
            stop(f"{path}:{line}", "this page is not UTF-8: save it again as UTF-8")
        except MystMetadataParsingError as error:
            stop(path, str(error))
        cells = [
            (n, c) for n, c in zip(lines, notebook.cells, strict=True) if c.cell_type == "code"
        ]
        code = [(cell.source, cell.metadata.get("tags")) for _, cell in cells]
        key = hashlib.sha256(repr((inputs, code)).encode()).hexdigest()
        stored = _cache_file(app, docname, ".key")
        if code and not (stored.exists() and stored.read_text() == key):
            jobs.append(Job(path, run_cells, (path, cells)))
            keys[docname] = key

    results = run_all(jobs, app.config.cell_timeout)
    for (docname, key), (outputs, seconds) in zip(keys.items(), results, strict=True):
        # The key goes first and comes back last: an interrupted build leaves no false match.
        stored = _cache_file(app, docname, ".key")
        stored.parent.mkdir(parents=True, exist_ok=True)
        stored.unlink(missing_ok=True)
        _cache_file(app, docname, ".json").write_text(json.dumps(outputs))
        stored.write_text(key)
        print(f"{docname}: cells ran in {seconds:.1f} s", flush=True)


def fill_outputs(app: Sphinx, docname: str, source: list[str]) -> None:
    notebook, lines = _parse(app, source[0])
    # MyST-NB adds two to these when it reports a fault in the prose.
    notebook.metadata.source_map = [line - 2 for line in lines]
    notebook.metadata.language_info = {"name": "python"}
    if cells := [cell for cell in notebook.cells if cell.cell_type == "code"]:
        stored = json.loads(_cache_file(app, docname, ".json").read_text())
        for cell, outputs in zip(cells, stored, strict=True):
            cell.outputs = nbformat.from_dict(outputs)
    source[0] = json.dumps(notebook)


def setup(app: Sphinx) -> None:
    app.setup_extension("myst_nb")
    app.config.nb_execution_mode = "off"
    app.config.nb_custom_formats = {".md": ["nbformat.reads", {"as_version": 4}]}
    app.add_config_value("cell_cache", "", "")
    app.add_config_value("cell_inputs", [], "")
    app.add_config_value("cell_timeout", 60, "")
    app.connect("env-before-read-docs", run_stale_pages)
    app.connect("source-read", fill_outputs)

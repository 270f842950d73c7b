"""Run what a student downloads, in an environment of the student's."""

import json
import os
import shutil
import subprocess


def run(*command, cwd, **environment):
    clean = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    done = subprocess.run(command, cwd=cwd, env=clean | environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def execute(python, notebook, folder):
    """The code cells of a copy of the notebook, run in that folder."""
    copy = shutil.copy(notebook, folder / "copia.ipynb")
    jupyter = {"JUPYTER_PATH": str(python.parents[1] / "share" / "jupyter")}
    run(python.with_name("jupyter-execute"), "--inplace", copy, cwd=folder, **jupyter)
    return [c for c in json.loads(copy.read_text("utf-8"))["cells"] if c["cell_type"] == "code"]


def printed(cell, stream="stdout"):
    return "".join("".join(out["text"]) for out in cell["outputs"] if out.get("name") == stream)


def unexpected_warnings(cells, page):
    """Those of which the page, parsed, does not show the kind."""
    shown = {pre.text.partition(":")[0] for pre in page.select(".stderr pre")}
    warned = filter(None, (printed(cell, "stderr") for cell in cells))
    return [text for text in warned if not any(kind in text for kind in shown)]

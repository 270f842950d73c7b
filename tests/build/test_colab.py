"""The notebooks and the exported program, on the versions that Colab has."""

import re
import shutil
import subprocess
import sys
import zipfile

import colab
import pytest
from bs4 import BeautifulSoup
from notebooks import execute, run, unexpected_warnings

from supervisionato import analizza, leggi
from supervisionato.tabelle import esempi

pytestmark = pytest.mark.xdist_group("colab")


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    """It lacks the book's package, which a notebook's first cell must install."""
    if not (interpreter := colab.interpreter()):
        pytest.skip(f"no python{colab.VERSION}")
    place = tmp_path_factory.mktemp("colab")
    run(interpreter, "-m", "venv", "--without-pip", "ambiente", cwd=place)
    python = place / "ambiente" / "bin" / "python"
    run(sys.executable, "-m", "pip", "--python", python, "install", *colab.PACKAGES, cwd=place)
    return python


@pytest.fixture(scope="module")
def content(site, tmp_path_factory):
    """Colab's folder, once the reader has dropped the archive there."""
    place = tmp_path_factory.mktemp("content")
    shutil.copy(site / "quaderni.zip", place)
    return place


def test_without_the_archive_the_first_cell_asks_for_it(site, python, tmp_path):
    with pytest.raises(AssertionError, match="Carica prima l'archivio"):
        execute(python, site / "quaderni" / "lineare.ipynb", tmp_path)


def test_a_notebook_runs_with_no_warning_but_its_pages(site, python, content, page_with_code):
    cells = execute(python, site / "quaderni" / f"{page_with_code}.ipynb", content)
    page = BeautifulSoup((site / f"{page_with_code}.html").read_text("utf-8"), "html.parser")
    assert unexpected_warnings(cells, page) == []
    with zipfile.ZipFile(content / "quaderni.zip") as archive:
        assert (content / "comuni.csv").read_bytes() == archive.read("quaderni/comuni.csv")


@pytest.mark.parametrize("table", ["braccia", "pendolo", "canestri", "granite"])
def test_so_does_the_exported_program(python, table):
    analysis = analizza(leggi(getattr(esempi, table)()))
    done = subprocess.run([python, "-c", analysis.programma()], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    if analysis.prova:
        score = re.search(r"^regressione +(\S+)", done.stdout, re.MULTILINE)[1]
        ours = next(iter(analysis.punteggi["regressione"].values()))
        assert float(score) == pytest.approx(ours, rel=1e-4)

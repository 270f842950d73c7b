"""What a student downloads works in an environment that has nothing else."""

import re
import sys
import zipfile

import nbformat
import pytest
from bs4 import BeautifulSoup
from notebooks import execute, printed, run, unexpected_warnings

pytestmark = pytest.mark.xdist_group("install")

USE = """
import doctest, supervisionato
from supervisionato import esempi, figure, nomi
assert doctest.testmod(esempi.lineare).failed == 0
drawn = [figure.tipi_di_colonna(), figure.regressione_e_classificazione(), figure.due_passi(),
         figure.tre_legami(), figure.cinque_vicini()]
print(nomi.classifica("Giulia").classe, all("<svg" in f.svg[0] for f in drawn))
print(supervisionato.__file__)
"""


@pytest.fixture(scope="module")
def folder(site, tmp_path_factory):
    place = tmp_path_factory.mktemp("studente")
    with zipfile.ZipFile(site / "quaderni.zip") as archive:
        archive.extractall(place)
    return place / "quaderni"


@pytest.fixture(scope="module")
def python(root, folder):
    """An environment made as LEGGIMI.txt says, with a kernel in place of Jupyter's interface."""
    (line,) = re.findall(r"pip install (.*)", (folder / "LEGGIMI.txt").read_text("utf-8"))
    packages = line.replace("jupyterlab", "nbclient ipykernel").split()
    run(sys.executable, "-m", "venv", "--without-pip", "ambiente", cwd=folder)
    python = folder / "ambiente" / "bin" / "python"
    install = [sys.executable, "-m", "pip", "--python", python, "install"]
    run(*install, "--constraint", root / "_config" / "requirements.txt", *packages, cwd=folder)
    return python


def test_a_notebook_is_plain_and_complete(site, folder, page_with_code):
    notebook = nbformat.read(folder / f"{page_with_code}.ipynb", as_version=4)
    nbformat.validate(notebook)
    text = "\n".join(cell.source for cell in notebook.cells)
    assert not re.search(r"glue|myst|```\{|\{\w+\}`|:::|allowbreak|\.md\b", text)
    page = BeautifulSoup((site / f"{page_with_code}.html").read_text("utf-8"), "html.parser")
    assert page.select_one(f'a[download][href$="quaderni/{page_with_code}.ipynb"]')
    for level in ("Elementare", "Superiore"):
        assert text.count(f"### Livello {level}") == len(page.select(".livelli"))
    assert all(value.text in text for value in page.select(".pasted-text:not([hidden] *)"))
    assert text.count("$$") == 2 * len(page.select("div.math"))


def test_a_notebook_prints_what_its_page_prints(site, folder, python, page_with_code):
    cells = execute(python, folder / f"{page_with_code}.ipynb", folder)
    page = BeautifulSoup((site / f"{page_with_code}.html").read_text("utf-8"), "html.parser")
    unfinished = [code.text.strip() for code in page.select("[data-controlli] .cell_input pre")]
    texts = (printed(cell) for cell in cells if "".join(cell["source"]) not in unfinished)
    shown = [pre.text.strip() for pre in page.select(".output.stream pre")]
    assert sorted(text.strip() for text in texts if text) == sorted(shown)
    assert unexpected_warnings(cells, page) == []


def test_the_wheel_works_from_any_directory(python, tmp_path):
    answer, place = run(python, "-c", USE, cwd=tmp_path).splitlines()
    assert answer == "femminile True"
    assert place.startswith(str(python.parents[1]))


def test_so_does_an_install_from_git(root, python, tmp_path):
    if not (root / ".git").exists():
        pytest.skip("not a git checkout")
    install = [sys.executable, "-m", "pip", "install", "--no-deps", "--no-build-isolation"]
    run(*install, "--target", "pacchetti", f"git+{root.as_uri()}", cwd=tmp_path)
    answer, place = run(python, "-c", USE, cwd=tmp_path, PYTHONPATH="pacchetti").splitlines()
    assert answer == "femminile True"
    assert place.startswith(str(tmp_path))

"""Each folder imports only those before it, and the package loads only what is asked of it."""

import ast
import subprocess
import sys
from importlib.util import resolve_name

import pytest

import supervisionato
from supervisionato._catalogo import Catalogo

ORDERS = {
    "_config/extensions": ["adapters", "execute", "syntax", "site", "review", "export"],
    "src/supervisionato": ["_numerica", "_grafica", "esempi", "tabelle", "laboratori", "figure"],
    "src/supervisionato/tabelle": ["lettura", "analisi", "relazione"],
}


def imported(file, folder):
    """The first name, under the folder, of each thing that the file imports from there."""
    package = ".".join(["top", "here", *file.parent.relative_to(folder).parts])
    for node in ast.walk(ast.parse(file.read_text("utf-8"))):
        if isinstance(node, ast.ImportFrom) and node.level:
            module = resolve_name("." * node.level + (node.module or ""), package)
            names = (f"{module}.{alias.name}".split(".") for alias in node.names)
            yield from (parts[2] for parts in names if parts[1] == "here")


@pytest.mark.parametrize(("folder", "order"), ORDERS.items())
def test_imports_go_one_way(root, folder, order):
    for place, name in enumerate(order):
        files = list((root / folder / name).rglob("*.py"))
        assert files
        for file in files:
            assert not set(imported(file, root / folder)) & set(order[place + 1 :]), file


def loaded_by(code):
    listing = "import sys; print(*(m for m in sys.modules if m.startswith('supervisionato.')))"
    output = subprocess.check_output([sys.executable, "-c", f"{code}; {listing}"], text=True)
    return {name.removeprefix("supervisionato.") for name in output.split()}


def test_the_models_come_alone():
    folders = {name.split(".")[0] for name in loaded_by("import supervisionato")}
    assert "lineare" in folders
    assert not folders & {"_grafica", "esempi", "figure", "laboratori", "tabelle"}
    assert set(supervisionato.__all__) <= set(dir(supervisionato))


def test_a_figure_comes_without_the_others():
    loaded = loaded_by("from supervisionato.figure import due_medie")
    assert {name for name in loaded if name.startswith("figure.")} == {
        "figure.glm",
        "figure.glm.due_medie",
    }


def test_two_figures_cannot_have_one_name():
    catalogue = Catalogo("supervisionato.figure", conca=".altrove.conca")
    with pytest.raises(ImportError, match=r"conca\.py ha lo stesso nome di \.altrove\.conca"):
        catalogue.aggiungi_i_capitoli()

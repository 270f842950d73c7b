"""What people write by habit in Jupyter and MyST comes out right. test_faults.py has the rest."""

import base64
import subprocess
import sys

import nbformat
import pytest

import environment

PIXEL = (
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk"
    "+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=="
)


def cell(code):
    return f"```{{code-cell}}\n{code}\n```\n"


def built(book, *blocks):
    book.page("\n".join(blocks))
    book.build()
    return book.article()


def texts(elements):
    return [element.text.strip() for element in elements]


def notebook(book):
    return nbformat.read(book.site / "quaderni" / "pagina.ipynb", as_version=4)


def test_a_numbered_formula_and_its_reference(book):
    article = built(
        book, "$$ a $$ (prima)\n", "$$ y = x $$ (retta)\n", "La {eq}`retta`.", cell("1")
    )
    assert texts(article.select(".numero-formula")) == ["(1)", "(2)"]
    link = article.select_one("p a")
    assert (link.text, article.select_one(link["href"]).math.text) == ("(2)", "y=x")
    assert r"y = x \qquad (2)" in "".join(c.source for c in notebook(book).cells)


@pytest.mark.parametrize(
    "formula",
    [
        "```{math}\na = 1 \\\\ b = 2\n```",
        "```{math}\na = 1\n\nb = 2\n```",
        "$$\na &= 1 \\\\\nb &= 2\n$$",
        "\\begin{align}\na &= 1 \\nonumber \\\\\nb &= 2\n\\end{align}",
        "\\begin{gather*}\na = 1 \\\\ b = 2\n\\end{gather*}",
        "$$\\begin{aligned} a &= 1 \\qquad \\\\ b &= 2 \\end{aligned}$$",
    ],
)
def test_a_formula_of_two_lines(book, formula):
    assert texts(built(book, formula).select("div.math mtr")) == ["a=1", "b=2"]


def test_a_link_to_a_section_of_another_page(book):
    book.page("## Perché l'errore", "altra")
    link = built(book, "[qui](altra.md#perche-l-errore)").p.a
    assert book.article("altra").select_one(link["href"].removeprefix("altra.html")).h2


def test_plots(book):
    start = "import matplotlib.pyplot as plt\n"
    plots = (
        "from matplotlib.figure import Figure\nfig = Figure()\nfig.add_subplot()\nfig",
        start + "plt.plot([1, 3]);",
        "plt.plot([1, 2]); plt.show()",
        "%matplotlib inline\nplt.plot([2, 1]);",
        "fig, ax = plt.subplots()\nax.plot([3, 1])\nplt.close()\nfig",
    )
    outputs = built(book, *map(cell, plots)).select(".cell_output")
    assert texts(outputs) == [""] * len(plots)
    for output in outputs:
        (image,) = output.select("img")
        assert (book.site / image["src"]).read_bytes().startswith(b"\x89PNG")
        assert image["alt"] == "Immagine prodotta dal programma"


def test_rich_outputs(book):
    code = r"""from IPython.display import HTML, SVG, Markdown, Math, clear_output, display
print("via")
clear_output()
display(Markdown(r"La **media** $\bar x$"), Math("x^2"), HTML("<kbd>k</kbd>"))
display(SVG('<svg xmlns="http://www.w3.org/2000/svg"/>'))
shown = display("prima", display_id=True)
shown.update("dopo")
for n in range(2):
    display(n)"""
    output = built(book, cell(code)).select_one(".cell_output")
    assert output.strong.text == "media"
    assert len(output.select("math")) == 2
    assert output.kbd
    assert (book.site / output.img["src"]).is_file()
    assert texts(output.select("pre")) == ["'dopo'", "0", "1"]


def test_tables_and_wide_or_long_text_scroll_in_place(book):
    codes = (
        "import pandas as pd\nt = pd.DataFrame([range(12)] * 2)\nt",
        "t.style.highlight_max()",
        "print(t.add_prefix('col').to_string())",
        "for n in range(99): print(n)",
        "from sklearn.pipeline import make_pipeline\nmake_pipeline('passthrough')",
    )
    table, styled, wide, long, pipeline = built(book, *map(cell, codes)).select(".cell_output")
    assert table.select(".scorre table.table")
    assert styled.select(".scorre table.table")
    assert "{color: black;" in styled.style.text
    assert wide.select(".in-colonne pre")
    assert long.select(".lungo pre")
    assert pipeline.text.strip().startswith("Pipeline(")
    assert not pipeline.select("style, script, .scorre")


def test_an_expected_error_shows_its_last_line(book):
    article = built(book, cell(":tags: [raises-exception]\nprint('a')\n1 / 0"))
    assert texts(article.select(".output")) == ["a", "ZeroDivisionError: division by zero"]
    assert notebook(book).cells[-1].metadata.tags == ["raises-exception"]


def test_images_captions_footnotes_and_citations_reach_the_notebook(book):
    book.page("```{bibliography}\n```", "bibliografia")
    (book.folder / "book" / "foto.png").write_bytes(base64.b64decode(PIXEL))
    article = built(
        book,
        "Vero[^a], dice {cite}`Mit97`.\n\n[^a]: Quasi sempre.\n",
        "```{figure} foto.png\n:alt: Un punto\n\nLa didascalia.\n```\n",
        "Termine\n: Il suo senso.\n",
        "```{table} Il titolo\n| a |\n|---|\n| 1 |\n```\n",
        cell("1"),
    )
    assert (book.site / article.img["src"]).is_file()
    cells = notebook(book).cells
    text = "\n".join(c.source for c in cells)
    assert "![Un punto](attachment:foto.png)" in text
    assert [c.attachments for c in cells if "attachments" in c] == [
        {"foto.png": {"image/png": PIXEL}}
    ]
    for piece in ("La didascalia.", "Vero<sup>1</sup>", "<sup>1</sup> Quasi", "Il titolo"):
        assert piece in text
    assert "Mitchell" in text.partition("## Bibliografia")[2]


@pytest.mark.parametrize(
    ("file", "reading"),
    [
        ("book/d.csv", "open('d.csv')"),
        ("dati/d.csv", "open('../dati/d.csv')"),
        ("../fuori.csv", "open('../../fuori.csv')"),
        ("src/supervisionato/d.csv", "open('../src/supervisionato/d.csv')"),
    ],
)
def test_a_data_file_counts_as_an_input(book, file, reading):
    book.page(cell(f"with {reading} as file:\n    print(file.read())"))
    for content in ("prima", "dopo"):
        book.write(file, content)
        book.build()
        assert texts(book.article().select(".output")) == [content]
    book.page("Un'altra.", "altra")
    assert "cells ran" not in book.build()


def test_so_does_a_module_of_the_authors(book):
    code = "import sys\nsys.path.append('aiuti')\nimport mio\nprint(mio.N)"
    book.write("book/aiuti/mio.py", "N = 1")
    built(book, cell(code))
    built(book, cell(code + " # now from its bytecode"))
    book.write("book/aiuti/mio.py", "N = 22")
    book.build()
    assert texts(book.article().select(".output")) == ["22"]


def test_a_data_file_goes_with_its_notebook_and_can_be_linked(book):
    book.write("book/d.csv", "1;2")
    built(
        book, "{scarica}`dati <d.csv>`", cell("import pathlib\npathlib.Path('d.csv').read_text()")
    )
    assert book.files()["d.csv"] == b"1;2"
    assert b"quaderni/d.csv" in book.files()["quaderni.zip"]


def test_another_extension_keeps_its_styles_and_scripts(book):
    book.edit("conf.py", '"myst_nb", ', '"myst_nb", "sphinx_design", ')
    book.page(":::{dropdown} Apri\nDentro.\n:::")
    book.make()
    head = book.article().find_parent("html").head
    files = [tag.get("href") or tag["src"] for tag in head.select("[rel=stylesheet], [src]")]
    assert [(book.site / f.partition("?")[0]).suffix for f in files] == [".css", ".js"]
    assert all((book.site / f.partition("?")[0]).is_file() for f in files)


def test_cells_run_without_forking_as_on_macos(book):
    book.edit("_config/extensions/execute/forks.py", '"darwin"', repr(sys.platform))
    book.page(cell("import multiprocessing\nmultiprocessing.get_start_method()"))
    book.make()
    assert texts(book.article().select(".output")) == ["'spawn'"]


def test_sphinx_by_hand(book):
    def sphinx(*options):
        command = [sys.executable, "-m", "sphinx", "-qW", "-c.", *options, "book", "_build/mano"]
        return subprocess.run(command, cwd=book.folder, capture_output=True, text=True)

    for name in "abcdefg":
        book.page(cell("1"), name)
    assert sphinx("-j2").returncode == 0
    refusal = sphinx("-b", "dirhtml")
    assert refusal.returncode
    assert refusal.stderr == "The book builds only as html, not as dirhtml: run `make html`.\n"


def test_a_second_make_waits_for_the_first(book):
    book.page(cell("import time\ntime.sleep(1)"))
    with book.start() as first, book.start() as second:
        printed = first.communicate()[0] + second.communicate()[0]
    assert (first.returncode, second.returncode) == (0, 0), printed
    assert printed.count("Waiting for another make") == printed.count("cells ran") == 1
    assert b".bd-article" in book.files()["pagina.html"]


def test_a_moved_folder_still_builds_its_own_package(book):
    book.page(cell("import supervisionato\nsupervisionato.VALORE"))
    book.make()
    book.folder = book.folder.rename(book.folder.with_name("altrove"))
    book.edit("src/supervisionato/__init__.py", "VALORE = 1", "VALORE = 7")
    book.make()
    assert texts(book.article().select(".output")) == ["7"]


@pytest.mark.parametrize("version", [(3, 14), (3, 16)])
def test_a_python_that_the_pins_do_not_cover_is_refused(version):
    with pytest.raises(SystemExit, match=rf"3\.15 is needed, not 3\.{version[1]}"):
        environment.check_version(version)

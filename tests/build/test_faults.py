"""Whatever would mislead a reader stops the build, with file, line and cause."""

import os
import re
import signal
import time

import pytest


def cell(code):
    return f"```{{code-cell}}\n{code}\n```\n"


def markers(*parts):
    return "\n".join(f":::{{{p[1:]}}}\n:::\n" if p[0] == "@" else f"{p}\n" for p in parts)


VALUES = cell(":tags: [remove-cell]\nfrom myst_nb import glue\nglue('a', '0,5'); glue('b', '0,52')")
WRONG = "- {glue:text}`b`\n\n  Perché no.\n:::"

FAULTS = {
    "raising cell": (cell(":tags: [remove-cell]\nx = 1\n1 / 0"), 6, "ZeroDivisionError"),
    "error in a function": (cell("def f():\n    1 / 0\n\nf()"), 5, "ZeroDivisionError"),
    "syntax error": (cell("x = 1\ny = = 2"), 5, "SyntaxError"),
    "warning cell": (cell("import warnings\nwarnings.warn('ahi')"), 4, "UserWarning: ahi"),
    "stderr": (cell("import sys\nprint('ahi', file=sys.stderr)"), 4, "ahi"),
    "missing warning": (cell(":tags: [expect-warning]\nx = 1"), 5, "did not warn"),
    "crash": (cell("import os\nos._exit(1)"), 1, "crashed"),
    "raw number": (cell("from myst_nb import glue\nglue('k', 0.5)"), 4, "italiano.numero"),
    "glue in sight": (cell("from myst_nb import glue\nglue('k', 'a')"), 4, "needs a remove-cell"),
    "cell that leans on a hidden one": (
        cell("x = 1") + cell(":tags: [remove-cell]\nx += 1") + cell("print(x)"),
        11,
        "NameError",
    ),
    "file from the root": (cell("open('README.md')"), 4, "FileNotFoundError"),
    "wrong doctest": ("```pycon\n>>> 1 + 1\n3\n```", 4, "doctest failed: 1 + 1"),
    "warning doctest": ("```pycon\n>>> import warnings; warnings.warn('ahi')\n```", 4, "ahi"),
    "mistyped key": ("{glue:text}`manca`", 3, "manca"),
    "prose after a cell": (cell("x = 1") + "\n\n{glue:text}`manca`", 8, "manca"),
    "invalid formula": (r"$\frac{1}$", 3, "invalid formula"),
    "value in formula": ("$x = {glue:text}`k`$", 3, "glue the formula whole"),
    "broken term": ("{term}`manca`", 3, "manca"),
    "broken passage": ("{spiegato}`pagina#manca`", 3, "no section pagina#manca"),
    "broken citation": ("{cite}`Manca99`", 3, "Manca99"),
    "nested cell": (f"````{{note}}\n{cell('1')}````", 4, "code-cell"),
    "editable cell that leans on another": (
        cell("x = 1") + cell(":tags: [prova-tu]\nprint(x)"),
        8,
        "NameError",
    ),
    "editable cell beyond numpy": (
        cell(":tags: [prova-tu]\nimport sklearn\nprint(1)"),
        5,
        "cannot import sklearn",
    ),
    "exercise without a hint": (
        ":::{esercizio} Titolo\n:::\n\n" + markers("a", "@soluzione", "b"),
        3,
        "needs a suggerimento",
    ),
    "solution without an exercise": (markers("@soluzione", "b"), 3, "belongs to no exercise"),
    "typed answer": (VALUES + ":::{risposta} 12\n" + WRONG, 8, "paste a computed value"),
    "wrong answer that would pass": (
        VALUES + ":::{risposta} {glue:text}`a`\n" + WRONG,
        8,
        "would pass",
    ),
    "answer that is a word": (
        VALUES.replace("'0,5'", "'poco'") + ":::{risposta} {glue:text}`a`\n" + WRONG,
        8,
        "is not a number",
    ),
    "no right option": (":::{scelta} 2\n- a\n\n  b\n:::", 3, "must be one of 1"),
    "download that is not built": ("{scarica}`qui <completo.pdf>`", 3, "does not write it"),
    "value glued on another page": ("{glue:text}`index.md::k`", 3, "No key 'index.md:'"),
    "eval role": (cell("x = 1") + "\n{eval}`x`", 7, "eval"),
    "missing error": (cell(":tags: [raises-exception]\nx = 1"), 5, "did not raise"),
    "LaTeX's delimiters": (r"Sia \(x\) un numero.", 3, "between $ or $$"),
    "LaTeX's label": (r"$$ a \label{b} $$", 3, "{eq}`name`"),
    "remote image": ("![a](https://esempio.invalid/a.png)", 3, "another host"),
    "remote script in an output": (
        cell("from IPython.display import HTML\nHTML('<script src=//esempio.invalid></script>')"),
        4,
        "another host",
    ),
    "image in HTML": ('<img src="foto.png">', 3, "would not be copied"),
    "missing image": ("![a](manca.png)", 3, "manca.png"),
    "dropdown": ("```{note}\n:class: dropdown\na\n```", 3, "would not fold"),
    "unknown directive": ("```{dropdown} a\nb\n```", 3, "dropdown"),
    "misspelt tag": (cell(":tags: [prova_tu]\nprint(1)"), 5, "unknown tag prova_tu"),
    "function not called": (cell("import json\njson.dumps"), 4, "call it"),
    "missing level": (markers("@elementare", "a", "@fine-livelli"), 3, "a level pair needs"),
    "empty level": (markers("@elementare", "@superiore", "b", "@fine-livelli"), 3, "is empty"),
    "heading in level": (
        markers("@elementare", "## a", "@superiore", "b", "@fine-livelli"),
        3,
        "cannot hold a heading",
    ),
}


@pytest.mark.parametrize(("body", "line", "cause"), FAULTS.values(), ids=FAULTS)
def test_a_fault_in_a_page_is_named(book, body, line, cause):
    book.page(body)
    output = book.fail()
    assert re.search(rf"pagina\.md:{line}: .*{re.escape(cause)}", output), output
    assert "Traceback" not in output
    assert not book.site.exists()


def test_a_failed_build_fails_again_and_leaves_the_last_good_site(book):
    book.page("Va bene.")
    book.build()
    good = book.files()
    for body in (cell("1 / 0"), "{glue:text}`manca`"):
        book.page(body)
        book.fail("html")
        book.fail()
        assert book.files() == good
    book.page("Di nuovo bene.")
    book.build()
    assert "Di nuovo bene" in book.article().text


def test_an_endless_cell_is_stopped(book):
    book.configure(cell_timeout=2)
    book.page(cell("while True: pass"))
    assert re.search(r"pagina\.md:4: .*still running after 2 s", book.fail())


def test_a_wrong_doctest_in_the_package_fails(book):
    book.edit("src/supervisionato/__init__.py", "VALORE = 1", "VALORE = -1")
    assert re.search(r"__init__\.py:2: .*doctest failed: VALORE > 0", book.fail())


def test_a_fault_inside_the_package_is_traced_to_its_line(book):
    book.write("src/supervisionato/conti.py", "def dividi():\n    return 1 / 0\n")
    book.page(cell("from supervisionato.conti import dividi\ndividi()"))
    assert re.search(r"pagina\.md:5: .*ZeroDivisionError.*\n +in .*conti\.py:2", book.fail())


def test_a_package_without_doctests_fails(book):
    book.write("src/supervisionato/__init__.py", "")
    assert "no doctest was found" in book.fail()


def test_an_empty_page_is_named(book):
    book.write("book/pagina.md", "")
    assert re.search(r"pagina\.md:1: .*empty", book.fail())


def test_a_notebook_among_the_pages_is_named_once(book):
    book.write("book/pagina.ipynb", '{"cells": [], "metadata": {}, "nbformat": 4}')
    assert len(re.findall(r"pagina\.ipynb:1: .*pages are \.md files", book.fail())) == 1


def test_a_broken_bibliography_is_named(book):
    book.write("_config/references.bib", "@book{A,\n  title = {a}\n\n@book{B,\n}\n")
    assert re.search(r"references\.bib:4: .*syntax error", book.fail())


def test_a_script_without_a_place_is_named(book):
    book.write("_config/web/scripts/nuovo.js", "")
    assert re.search(r"order\.toml:1: .*give scripts/nuovo\.js a place", book.fail())


def test_a_page_in_another_encoding_is_named(book):
    book.write("book/pagina.md", "# Pagina\n\nPerché\n", "cp1252")
    assert re.search(r"pagina\.md:3: .*UTF-8", book.fail())


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_an_interrupted_build_leaves_the_last_good_site_and_the_next_recovers(book, how):
    book.page("Va bene.")
    book.build()
    good, flag = book.files(), book.folder / "book" / "partita"
    slow = "import os, time\nif not os.path.exists('partita'):\n    os.mkdir('partita')\n"
    book.page(cell(slow + "    time.sleep(50)\nprint('finita')"))
    with book.start() as make:
        while not flag.exists() and make.poll() is None:
            time.sleep(0.1)
        os.killpg(make.pid, how)
        assert make.wait(20) != 0
    assert book.files() == good
    book.build()
    assert book.article().select_one(".output").text.strip() == "finita"

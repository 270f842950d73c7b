"""If one of these fails after an upgrade, mend its file in `_config/extensions/adapters`."""

import io
import re
import subprocess
import sys

import pytest
from bs4 import BeautifulSoup
from matplotlib.figure import Figure

from extensions.adapters import html, mathml

PAGE = """
Vedi la {numref}`fig-2-7` e {cite}`Mit97`.

```{code-cell}
---
tags: [hide-input]
mystnb: {figure: {name: fig-2-7, caption: Una figura}}
---
1
```

```{py:function} f(a, *, b)
```

```{bibliography}
```
"""


@pytest.mark.parametrize(
    ("repair", "latex"),
    list(
        zip(
            mathml.REPAIRS,
            ["0{,}88", r"210\,000", r"\mathcal{L}", r"\big(x\big)^2", "f'"],
            strict=True,
        )
    ),
)
def test_math_core_still_writes_what_is_repaired(repair, latex):
    assert re.search(repair[0], mathml.CONVERTER.convert_with_local_state(latex, displaystyle=True))


def test_sphinx_still_writes_what_is_repaired(book):
    book.page(PAGE)
    book.edit("_config/extensions/steps.py", "html.correct, ", "")
    book.make()
    page = (book.site / "pagina.html").read_text("utf-8")
    assert [wrong for wrong, _ in html.REPAIRS if not re.search(wrong, page)] == []


def test_figure_numbers_reach_the_caption_and_the_reference(book):
    book.page(PAGE)
    book.build()
    assert book.article().select_one(".caption-number").text.strip() == "Fig. 2.7"
    assert book.article().p.a.text == "Fig. 2.7"


def test_the_builder_ships_nothing_stock_and_speaks_italian(book):
    book.page(PAGE)
    book.build()
    shipped = [re.sub("-[0-9a-f]{12}", "", name) for name in book.files() if "_static" in name]
    ours = ["formule.woff2", "icona.png", "icona.svg", "libro.js", "libro.png"]
    assert sorted(shipped) == [f"_static/{name}" for name in ours], "see unused_static in conf.py"
    assert "searchindex.js" not in book.files()
    page = BeautifulSoup(book.files()["pagina.html"], "html.parser")
    assert not page.head.select("[rel=stylesheet], [src]")
    assert {tag["title"] for tag in page.article.select(".headerlink, abbr")} == {
        "Copia il collegamento",
        "Gli argomenti che seguono vanno indicati per nome",
    }


def test_a_warning_skips_the_last_steps_unless_it_is_suppressed(book):
    book.page("~~Barrato~~ {scarica}`qui <manca.pdf>`")
    assert "does not write it" in book.fail()
    book.page("{term}`manca` {scarica}`qui <manca.pdf>`")
    assert "does not write it" not in book.fail()


def test_myst_nb_still_counts_lines_and_marks_glue_as_expected(book):
    glue = "```{code-cell}\n:tags: [remove-cell]\n\nfrom myst_nb import glue\nglue('a', %s)\n```"
    book.page(glue % "'1'" + "\n\n\nTesto.\n\n{glue:text}`manca`")
    assert "pagina.md:13: " in book.fail()
    book.page(glue % "1, display=False")
    assert "pagina.md:6: ERROR: glue('a') got 1" in book.fail()


def test_autodoc_imports_no_library_for_a_member_that_loads_late(book):
    late = "__all__ = ['f']\ndef __getattr__(n):\n    if n != 'f': raise AttributeError(n)\n"
    late += "    import sklearn\n    def f(): pass\n    f.__doc__ = type(sklearn).__name__\n"
    late += "    globals()['f'] = f\n    return f"
    book.write("src/supervisionato/tardi.py", late)
    book.page("```{eval-rst}\n.. automodule:: supervisionato.tardi\n```")
    book.make()
    assert "_MockModule" in book.article().text


def test_matplotlib_still_writes_what_the_figures_trim():
    """The patterns are in src/supervisionato/_grafica/figura.py, which cannot import the build."""
    figure = Figure()
    figure.add_subplot().plot([0, 1], gid="nostra")
    figure.savefig(svg := io.StringIO(), format="svg")
    for pattern in (
        "<metadata",
        "<style",
        '<g id="nostra"',
        '<g id="axes_1"',
        r' d="M [\d. \nLz]+"',
    ):
        assert re.search(pattern, svg.getvalue()), pattern


def test_reporting_a_fault_does_not_import_the_process_pool(root):
    code = "import sys, extensions.errors; print('extensions.execute.isolation' in sys.modules)"
    command = [sys.executable, "-c", code]
    assert subprocess.check_output(command, cwd=root / "_config", text=True) == "False\n"

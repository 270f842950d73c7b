"""A chapter in several files: it reads as one page, and a fault names the file that it is in."""

import re

import pytest

CHAPTER = """```{code-cell}
:tags: [remove-cell]
:load: pagina/conti.py
```

Vale {glue:text}`valore`.

```{include} pagina/esercizi.md
```

In fondo.

````{note}
```{include} nota.txt
```
````"""
CALCULATION = "from myst_nb import glue\n\nvalore = 7\nglue('valore', str(valore))\n"
PART = """## Esercizi

Ancora {glue:text}`valore`.

```{code-cell}
print(6 * 7)
```

```pycon
>>> 1 + 1
2
```
"""


@pytest.fixture
def chapter(book):
    book.page(CHAPTER)
    book.write("book/pagina/conti.py", CALCULATION)
    book.write("book/pagina/esercizi.md", PART)
    book.write("book/nota.txt", "Una nota.")
    return book


def test_the_parts_make_one_page_and_one_notebook(chapter):
    assert "1 in the pages" in chapter.build()
    said = [element.text.strip() for element in chapter.article().select("p, h2, .output")]
    assert said == ["Vale 7.", "Esercizi", "Ancora 7.", "42", "In fondo.", "Nota", "Una nota."]
    assert b"print(6 * 7)" in chapter.files()["quaderni/pagina.ipynb"]
    assert not [name for name in chapter.files() if name.startswith("pagina/")]

    chapter.write("book/pagina/conti.py", CALCULATION.replace("7", "8\r"), "utf-8-sig")
    chapter.build()
    assert "Ancora 8." in chapter.article().text


@pytest.mark.parametrize(
    ("file", "old", "new", "blamed"),
    [
        ("pagina/conti.py", "= 7", "= 1 / 0", r"conti\.py:3: .*ZeroDivisionError"),
        ("pagina/esercizi.md", "6 * 7", "1 / 0", r"esercizi\.md:6: .*ZeroDivisionError"),
        ("pagina/esercizi.md", "`valore`", "`manca`", r"esercizi\.md:3: .*manca"),
        ("pagina/esercizi.md", "Ancora", "{term}`manca`", r"esercizi\.md:3: .*manca"),
        ("pagina/esercizi.md", "Ancora", r"$\frac{1}$", r"esercizi\.md:3: .*invalid formula"),
        ("pagina/esercizi.md", "\n2\n", "\n3\n", r"esercizi\.md:10: .*doctest failed"),
        ("pagina/esercizi.md", "## Esercizi", "```{include} esercizi.md\n```", "includes itself"),
        ("pagina.md", "In fondo.", "{term}`manca`", r"pagina\.md:13: .*manca"),
        ("pagina.md", "conti.py", "conto.py", r"pagina\.md:3: .*conto\.py does not exist"),
        ("pagina.md", "esercizi.md", "altro.md", r"pagina\.md:10: .*altro\.md does not exist"),
        ("pagina.md", "conti.py\n", "conti.py\nx = 1\n", r"pagina\.md:6: .*code of its own"),
    ],
)
def test_a_fault_names_its_own_file_and_line(chapter, file, old, new, blamed):
    chapter.edit(f"book/{file}", old, new)
    assert re.search(blamed, output := chapter.fail()), output

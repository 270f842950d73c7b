"""What the book's owner does: add a chapter, sign the book, and build again."""

import io
import json
import re
import shutil
import zipfile
from pathlib import Path

import pytest
from bs4 import BeautifulSoup
from pypdfium2 import PdfDocument

SIGNED = {
    "author": "Nome <di> Prova",
    "contact": "prova@esempio.invalid",
    "citation": "Una citazione & basta",
    "text_licence": "Una licenza di prova",
}


def shared(book, kind):
    name = re.search(rf'data-{kind}="(\w+)"', (book.site / "index.html").read_text("utf-8"))[1]
    return json.loads(book.files()[f"_dati/{name}.js"].decode().partition(" = ")[2][:-2])


def renamed(text):
    """As the manual says. The real book may already hold a copy, under the model's own names."""
    text = text.replace("valle_della_media", "valle_di_prova").replace("fig-9-1", "fig-99-1")
    return re.sub(r"\bmedia(?=/|\.md)", "modello", text)


def test_the_model_chapter_needs_only_its_line_in_the_menu(book, root):
    for folder in ("src", "book", "_build/cache"):
        shutil.copytree(root / folder, book.folder / folder, dirs_exist_ok=True)
    model = root / "docs" / "model"
    for file in filter(Path.is_file, model.rglob("*.[mp][dy]")):
        book.write(renamed(file.relative_to(model).as_posix()), renamed(file.read_text("utf-8")))
    book.edit("book/index.md", " <dati>\n", " <dati>\nLa media <modello>\n")
    output = book.make()
    assert not re.search("modello.*notice", output)

    article = book.article("modello")
    assert len(article.select(".livello")) == 2
    assert article.select_one("figure:has(svg) .caption-number").text.strip() == "Fig. 99.1"
    assert "quaderni/modello.ipynb" in book.files()
    assert "modello" in {record["pagina"] for record in shared(book, "indice")["brani"]}
    (exercise,) = (e for e in shared(book, "riserva")["esercizi"] if e["pagina"] == "modello")
    assert (exercise["titolo"], len(exercise["varianti"])) == ("Tre vendite", 4)
    assert not re.search("<button|Suggerimento|prezzo di mezzo", exercise["testo"])
    (chapter,) = (c for c in shared(book, "mappa")["capitoli"] if c["pagina"] == "modello")
    for level in chapter["livelli"].values():
        keys = [key for item in level["tappe"] + level["esercizi"] for key in item["chiavi"]]
        assert keys == [f"risposta:{form['data-nome']}" for form in article.select("form")]

    book.edit("src/supervisionato/figure/modello/valle_di_prova.py", '"la media"', '"qui"')
    assert re.findall(r"(\S+): \w+ ran in", book.make()) == ["modello"]
    assert "qui" in [text.text for text in book.article("modello").select("svg text")]


def test_the_settings_reach_the_footer_the_credits_and_every_download(book):
    book.page("```{colofone}\n```\n\n```{code-cell}\n1\n```")
    book.configure(**dict.fromkeys(SIGNED, ""))
    unset = re.findall("notice: (.*)", book.build("html BASE_URL=https://esempio.invalid"))
    assert unset == ["the book is published with no author, contact, citation, text_licence"]
    assert not book.article().select("p")

    book.configure(**SIGNED, pdf_without={"completo": []})
    assert "notice" not in book.build("pdf BASE_URL=https://esempio.invalid")
    files = book.files()
    notebook = json.loads(files["quaderni/pagina.ipynb"])["cells"][0]["source"]
    with (
        zipfile.ZipFile(io.BytesIO(files["quaderni.zip"])) as notebooks,
        zipfile.ZipFile(io.BytesIO(files["libro-offline.zip"])) as offline,
        PdfDocument(files["completo.pdf"]) as pdf,
    ):
        copy = BeautifulSoup(offline.read("libro-offline/index.html"), "html.parser")
        texts = {
            "footer": BeautifulSoup(files["index.html"], "html.parser")
            .select_one(".colofone")
            .text,
            "credits": book.article().text,
            "licences": files["licenze.txt"].decode(),
            "notebook": BeautifulSoup(notebook, "html.parser").text,
            "instructions": notebooks.read("quaderni/LEGGIMI.txt").decode(),
            "offline": copy.select_one(".colofone").text,
            "pdf": pdf[0].get_textpage().get_text_bounded(),
        }
    for place, text in texts.items():
        assert [value for value in SIGNED.values() if value not in text] == [], place


@pytest.mark.parametrize(
    ("code", "blamed"),
    [
        ("def altra(): ...", r"conca\.py:1: .*una funzione con il suo stesso nome"),
        ("def conca():\n    print(1", r"conca\.py:2: .*never closed"),
        ("\nfrom ... import manca", r"conca\.py:2: .*cannot import name 'manca'"),
    ],
)
def test_a_figure_that_does_not_load_is_named(book, root, code, blamed):
    for name in ("_catalogo.py", "figure/__init__.py"):
        text = (root / "src" / "supervisionato" / name).read_text("utf-8")
        book.write(f"src/supervisionato/{name}", text)
    book.write("src/supervisionato/_grafica/figura.py", "class Figura: ...")
    book.write("src/supervisionato/figure/mio/conca.py", code)
    book.page("```{eval-rst}\n.. automodule:: supervisionato.figure\n```")
    output = book.fail("html")
    assert re.search(blamed, output), output
    assert "Traceback" not in output


def test_with_nothing_changed_nothing_is_built(book):
    book.write("../lontano.txt", "prima")
    book.page("```{literalinclude} ../../lontano.txt\n```")
    book.build()
    assert book.build().startswith("Nothing has changed")
    changes = (
        lambda: book.write("../lontano.txt", "dopo"),
        lambda: (book.site / "pagina.html").unlink(),
        lambda: book.page("Nuova.", "altra"),
        lambda: book.edit("_config/web/styles/testo.css", "46rem", "47rem"),
        lambda: book.edit("README.md", "Italian", "italian"),
    )
    for change in changes:
        change()
        assert "The book is ready" in book.build()
    assert "dopo" in book.article().text
    assert book.build().startswith("Nothing has changed")


def test_only_the_pages_that_use_a_module_run_again(book):
    for name in "ab":
        book.write(f"src/supervisionato/{name}.py", "N = 1")
        book.page(f"```{{code-cell}}\nfrom supervisionato.{name} import N\nN\n```", name)
    book.build()
    book.write("src/supervisionato/a.py", "N = 22")
    book.write("src/supervisionato/nuovo.py", "")
    assert re.findall(r"(.*) ran in", book.build()) == ["a: cells"]
    cached = book.files()
    book.build("clean html")
    assert book.files() == cached


def test_a_module_saved_while_its_page_runs_is_run_again(book):
    book.write("src/supervisionato/a.py", "N = 1")
    save = "import pathlib\n_ = pathlib.Path(a.__file__).write_text('N = 22')"
    book.page(f"```{{code-cell}}\nfrom supervisionato import a\n{save}\na.N\n```")
    for shown in ("1", "22"):
        book.build()
        assert book.article().select_one(".output").text.strip() == shown

import contextlib
import time

from preview import serving

CELL = "```{code-cell}\nfrom supervisionato import VALORE\nprint('vale', VALORE)\n```\n"
GLOSSARY = "```{glossary}\nretta\n  Una linea.\n```"


def test_the_preview_follows_edits_survives_faults_and_ends_as_a_clean_build(book):
    book.page(CELL + "\nUna {term}`retta`.")
    book.page(GLOSSARY, "glossario")
    book.page("Da togliere.", "vecchia")
    with serving(book.folder) as server:
        assert "cells ran" in server.first_build

        book.edit("book/pagina.md", "Una", "Proprio $x$, una")
        assert " ran in " not in server.rebuilt()
        assert "Proprio" in server.page("pagina.html")

        book.edit("src/supervisionato/__init__.py", "VALORE = 1", "VALORE = 7")
        server.rebuilt()
        assert "vale 7" in server.page("pagina.html")

        # A fault that one page causes in another is reported until it is fixed.
        book.edit("book/glossario.md", "retta", "curva")
        assert "pagina.md:8" in server.rebuilt()
        book.edit("book/vecchia.md", "togliere", "levare")
        assert "pagina.md:8" in server.rebuilt()
        book.edit("book/pagina.md", "print(", "print(1 / 0, ")
        assert "ZeroDivisionError" in server.rebuilt()
        assert "vale 7" in server.page("pagina.html")
        book.page(CELL + "\nUna {term}`curva`.")
        assert "failed" not in server.rebuilt()

        (book.folder / "book" / "vecchia.md").unlink()
        server.rebuilt()
        book.edit("book/glossario.md", "# Pagina", "# Glossario")
        server.rebuilt()

    assert not book.site.exists()
    book.build()
    assert book.files("serve/site") == book.files()
    assert ".nojekyll" in book.files()


def test_a_page_asked_for_during_the_first_build_waits_for_it(book):
    book.page("```{code-cell}\nimport time\ntime.sleep(1)\n```\n\nEccomi.")
    with serving(book.folder, wait=False) as server:
        deadline, page = time.monotonic() + 30, None
        while page is None and time.monotonic() < deadline:
            with contextlib.suppress(ConnectionRefusedError):
                page = server.page("pagina.html")
        assert "Eccomi" in page
        assert "Traceback" not in server.rebuilt()

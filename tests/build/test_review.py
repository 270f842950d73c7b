"""What is wrong stops the build; a matter of taste or of weight is a notice, and no more."""

import random
import re
import shutil

import pytest

from extensions.review.arithmetic import mistakes

STAGE = "::::{tappa} Lunga\nSì?\n\n:::{scelta} 1\n- Sì\n\n  Già.\n- 2 + 2 = 5\n\n  No.\n:::\n::::\n"
EXERCISE = (
    ":::{esercizio} Uno\n:::\n\na\n\n:::{suggerimento}\n:::\n\nb\n\n:::{soluzione}\n:::\n\nc\n"
)
FIGURE = """```{code-cell}
from supervisionato._grafica.figura import Figura
from supervisionato._grafica.stile import con_stile, pannello

@con_stile
def disegna():
    ax = pannello("0.5")
    ax.plot([0, 1], color="red")
    return Figura((ax, "Breve."))

disegna()
```"""
LAB = """```{code-cell}
from supervisionato._grafica.comandi import Cursore
from supervisionato._grafica.laboratorio import Fotogramma, Laboratorio
from supervisionato._grafica.grafico import Asse, Grafico
from supervisionato._grafica.segni import punti

grafico = Grafico(Asse("x", 0, 1), Asse("y", 0, 1), "Vuoto.")
Laboratorio("t", "d", "r", [Cursore("a", range(4), 1)], [grafico],
            lambda a: Fotogramma([[punti(a / 4, 0)]], {}))
```"""


@pytest.mark.parametrize(
    ("text", "right", "typo"),
    [
        (r"e^2 \approx 7{,}%s", "39", "93"),
        (r"z = \frac{1}{1 + 0{,}135} \allowbreak \approx 0{,}%s.", "88", "89"),
        ("80 · 2,5 + 10 = %s", "210", "211"),
        ("3 : 8 = %s%%", "37,5", "35,7"),
    ],
)
def test_a_typo_is_found(text, right, typo):
    assert not [*mistakes(text % right)]
    assert [*mistakes(text % typo)]


def test_a_wrong_formula_stops_the_build_and_a_doubtful_sentence_does_not(book):
    right = "Il 20% di 150 = 30, e 1 234 + 2 345 ≈ 3 600. Non è `2 + 2 = 5`."
    book.page(f"Fa 19 : 5 = 3 con resto 4.\n\n{right}\n\n{STAGE}")
    notices = re.findall(r"pagina\.md:(\d+): notice: (.*)", book.build())
    assert notices == [("3", "check this sum: 19 : 5 makes 3.8, not 3")]
    book.page("$$2^3 = 9$$")
    assert "pagina.md:3: ERROR: 2^3 makes 8, not 9" in book.fail()


def test_a_published_anchor_cannot_be_lost(book):
    book.write("book/anchors.txt", "pagina pagina\npagina vecchio-titolo\nsparita titolo\n")
    book.page("## Nuovo titolo")
    output = book.fail()
    assert re.search(r"anchors\.txt:2: .*pagina#vecchio-titolo was published", output)
    assert re.search(r"anchors\.txt:3: .*sparita was published", output)
    book.edit("book/anchors.txt", "sparita titolo\n", "")
    book.page("(vecchio-titolo)=\n## Nuovo titolo")
    assert "notice" not in book.build()


def test_taste_and_weight_get_a_notice_each(book, root):
    for folder in ("_grafica", "_numerica"):
        place = f"src/supervisionato/{folder}"
        shutil.copytree(root / place, book.folder / place, dirs_exist_ok=True)
    (book.folder / "src/supervisionato/_grafica/disegno.py").unlink()  # it needs the models
    noise = random.Random(0).randbytes(90_000).hex(" ", 40)
    entry = "```{glossary}\nretta\n  Una linea. {spiegato}`lunga`\n```"
    pages = {  # a page, the line of its notice, and the notice
        "lunga": ("parola " * 2500 + f"\n\n{STAGE}", 5, "takes 19 minutes"),
        "pesante": (noise, 1, "this page weighs 1"),
        "nuda": (EXERCISE, 3, "no tappa", "no section «In sintesi»"),
        "figura": (FIGURE, 4, "full sentence", "#ff0000 ignores", "«0.5» is no Italian"),
        "scatti": (LAB, 4, "from 15 stops"),
        "lontana": ("```{code-cell}\nopen('../README.md').close()\n```", 1, "README.md is outside"),
        "glossario": (entry, 5, "nothing links to the entry «retta»", "never names it"),
    }
    for name, (body, *_) in pages.items():
        book.page(body, name)
    output = book.build()
    expected = [(name, line, each) for name, (_, line, *said) in pages.items() for each in said]
    for name, line, remark in expected:
        assert re.search(rf"{name}\.md:{line}: notice: .*{re.escape(remark)}", output), output
    assert output.count("notice:") == len(expected)

"""Stages, optional passages and variants, mostly as docs/exercises.md shows them."""

import json
import re
from pathlib import Path

import pytest

MANUAL = (Path(__file__).parents[2] / "docs" / "exercises.md").read_text("utf-8")
STAGE, OPTIONAL, EXERCISE, VARIANTS = (
    text + "\n" for _, text in re.findall(r"^(`{3,4})markdown\n(.*?)^\1$", MANUAL, re.S | re.M)
)
IMPORTS = """```{code-cell}
:tags: [remove-cell]
from myst_nb import glue
from supervisionato.italiano import numero
```

"""


def marker(name):
    return f":::{{{name}}}\n:::\n\n"


def words(minutes):
    return "parola " * 140 * minutes + "\n\n"


def texts(article, selector):
    return [" ".join(element.text.split()) for element in article.select(selector)]


def data(book, name):
    script = (book.site / "_dati" / f"{name}.js").read_text("utf-8")
    return json.loads(script.partition(" = ")[2].rstrip(";\n"))


def test_a_chapter_to_study_from(book):
    folded = OPTIONAL.replace("Text and cells", words(9) + "```{code-cell}\nprint(7)\n```\n\nZebra")
    elementary = words(3) + STAGE.replace("Chi vota", "Solo qui") + words(1)
    levels = marker("elementare") + elementary + marker("superiore") + words(6)
    common = marker("fine-livelli") + folded + STAGE + "## Esercizi\n\n" + EXERCISE + VARIANTS
    book.page(IMPORTS + words(2) + levels + common)
    book.build()
    article = book.article()

    assert texts(article, ".tempo summary") == [
        "Lettura: circa 8 minuti, in 2 tappe",
        "Lettura: circa 9 minuti, in 1 tappa",
    ]
    assert texts(article, ".inizio-tappa") == [
        "Tappa 1 di 2 Solo qui 6 minuti",
        "Tappa 1 di 1 Chi vota 9 minuti",
        "Tappa 2 di 2 Chi vota 2 minuti",
    ]
    assert texts(article, "#tappa-chi-vota [data-per]") == ["2", "1"]
    assert texts(article, "#tappa-chi-vota .soluzione p")[0] == "b) Tre"
    assert [form["data-nome"] for form in article.select("form")] == [
        "pagina#tappa-solo-qui/1",
        "pagina#tappa-chi-vota/1",
        "pagina#esercizio-il-doppio/1",
        "pagina#esercizio-il-prezzo-al-metro/1",
    ]
    assert texts(article, ".facoltativo:not([open]) .cell_output") == ["7"]

    cells = json.loads((book.site / "quaderni" / "pagina.ipynb").read_text("utf-8"))["cells"]
    text, solutions = "".join("".join(cell["source"]) for cell in cells).split("## Soluzioni")
    assert all(part in text for part in ("Zebra", "print(7)", "quanti esempi", "di 40 e 70"))
    assert "Votano i" in solutions and "Votano i" not in text
    assert r"= 220\,000" in solutions

    variants = data(book, article.select_one("[data-varianti]")["data-varianti"])
    assert len({variant["nome"] for variant in variants}) == 13
    assert variants[0]["valori"]["metri[1]"] == "70"
    for variant in variants:
        first, second, price = (
            int(re.sub(r"\s", "", variant["valori"][name]))
            for name in ("metri[0]", "metri[1]", "prezzo")
        )
        right, wrong = (value["valore"] for value in variant["attese"][0])
        assert (right, wrong) == ((first + second) * price, first * price)
        assert f"<mn>{variant['valori']['prezzo']}</mn>" in variant["valori"]["conto"]


def with_answers(formula):
    return VARIANTS.replace("sum(metri) * prezzo", formula).replace(" = {numero(totale)}", "")


def test_a_variant_that_repeats_an_answer_stays_and_is_marked(book):
    book.page(IMPORTS + with_answers("sum(metri)"))
    book.build()
    variants = data(book, book.article().select_one("[data-varianti]")["data-varianti"])
    answers = [variant["attese"][0][0]["valore"] for variant in variants]
    offered = [v["attese"][0][0]["valore"] for v in variants if not v.get("ripetuta")]
    assert len(variants) == 13 > len(offered)
    assert offered == list(dict.fromkeys(answers))


def test_variants_with_only_a_choice_are_all_offered(book):
    choice = ":::{scelta} 1\n- {v}`totale`\n\n  Sì.\n- {v}`una`\n\n  No.\n:::"
    book.page(IMPORTS + re.sub(r"(?s):::\{risposta\}.*?:::", choice, VARIANTS))
    book.build()
    variants = data(book, book.article().select_one("[data-varianti]")["data-varianti"])
    assert [variant.get("ripetuta") for variant in variants] == [None] * 13


def test_a_unit_that_the_page_could_not_read_back_stops_the_build(book):
    page = IMPORTS + VARIANTS.replace("{v}`totale` €", "{v}`totale` su 10")
    book.page(page)
    line = 3 + page.partition("{risposta}")[0].count("\n")
    assert re.search(rf"pagina.md:{line}: .*«220\s000 su 10» for the right", book.fail())


def test_faults_are_named_with_their_line(book):
    second_mistake = "- {v}`prezzo` ± 900 000\n\n  No.\n- {v}`una`"
    second_box = ":::{risposta} {v}`case`\n- {v}`una`\n\n  No.\n:::\n\n:::{sugg"
    two_boxes = VARIANTS.replace(":::{sugg", second_box).replace('"una":', '"case": "2", "una":')
    faults = {  # a page, the line that is blamed, and the cause
        "passa": (VARIANTS.replace("metri[0] * prezzo", "220_000"), "{risposta}", "the answer 220"),
        "due": (VARIANTS.replace("- {v}`una`", second_mistake), "{risposta}", "another wrong"),
        "nome": (VARIANTS.replace("{v}`conto`", "{v}`conti`"), "`conti`", "has no 'conti'"),
        "uguali": (re.sub(r"Due case.*", "Quanto", VARIANTS), "{esercizio}", "too few distinct"),
        "poche": (with_answers("1 + sum(metri) // 10 % 5"), "{esercizio}", "6 different answers"),
        "righe": (two_boxes, "{esercizio}", "box 2 has (2.0, 2.0"),
        "funzione": (VARIANTS.replace(": al_metro", ": altro"), "{esercizio}", "function altro"),
        "fuori": ("Ecco {v}`x`.", "Ecco", "needs the option :varianti:"),
        "aperto": (OPTIONAL.replace("Text", "## Titolo\n\n"), "{facoltativo}", "before any head"),
        "muta": (":::{tappa} Nome\nDomanda?\n:::", "{tappa}", "needs a scelta"),
        "dentro": (EXERCISE + STAGE, "{tappa}", "inside an exercise"),
    }
    for name, (body, _, _) in faults.items():
        book.page(IMPORTS + body, name)
    output = book.fail()
    for name, (body, blamed, cause) in faults.items():
        line = 3 + (IMPORTS + body).partition(blamed)[0].count("\n")
        assert re.search(rf"{name}\.md:{line}: .*{re.escape(cause)}", output), (name, output)
    assert "Traceback" not in output


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("if prima:", "if True:", "gave 1 distinct variants"),
        ('"prezzo": numero(prezzo)', '"prezzo": prezzo', "prezzo is 2000, not a string"),
    ],
)
def test_a_function_that_draws_badly_is_named(book, old, new, cause):
    book.page(IMPORTS + VARIANTS.replace(old, new))
    assert re.search(rf"pagina\.md:\d+: .*{cause}", book.fail())

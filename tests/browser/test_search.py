import re

import pytest
from playwright.sync_api import expect


def search(page, query):
    """Type a query and return the hits' addresses, without the words that they carry."""
    page.locator("#domanda").fill(query)
    expect(page.locator("#esito")).to_contain_text("risultat")
    hits = page.locator("#risultati a").evaluate_all("l => l.map(a => a.getAttribute('href'))")
    return [re.sub(r"&?parole=[^#]*", "", hit).removeprefix("./") for hit in hits]


def test_spelling_does_not_matter(visit):
    page = visit("search.html")
    for spellings in (
        ("perché", "perche", "PERCHE'", "perche\u0301"),
        ("kNN", "k-NN", "K-nn"),
        ("iperpiano", "iperpiani"),
        ("colonna categorica", "Colonne categoriche"),
        ("disuguaglianza dell'unione", "disuguaglianza dell’unione"),
    ):
        first, *others = (set(search(page, spelling)) for spelling in spellings)
        assert first
        assert all(other == first for other in others), spellings


def test_the_right_place_comes_first(visit):
    page = visit("search.html")
    for query in ("kNN", "k-NN", "vicini"):
        hits = [hit for hit in search(page, query) if not hit.endswith("#term-k-NN")]
        assert hits[0].startswith("knn.html?#k-nn"), query
    for query, entry in {
        "learning rate": "tasso-di-apprendimento",
        "learning-rate": "tasso-di-apprendimento",
        "cross entropy": "entropia-incrociata",
        "features": "caratteristica",
        "outlier": "valore-anomalo",
        "sovradatt": "overfitting",
        "a cosa serve il test set?": "insieme-di-test",
        "R2": "coefficiente-di-determinazione",
    }.items():
        assert search(page, query)[0].endswith(f"#term-{entry}"), query


def test_a_hit_names_its_level_and_lands_on_the_words(visit, origin):
    page = visit("dati.html", width=360, origin=origin)
    page.keyboard.press("Control+k")
    page.keyboard.type("lagrangiana")
    hit = page.locator("#risultati li").first
    expect(hit.locator(".etichetta")).to_have_text("superiore")
    expect(hit.locator("mark").first).to_have_text("lagrangiana")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page.locator("article mark").first).to_be_in_viewport()
    expect(page.locator("article mark").first).to_have_text("lagrangiana")


def test_a_hit_changes_the_level_of_its_page_only(visit):
    page = visit("search.html?q=lagrangiana")
    page.locator("#risultati a").first.click()
    expect(page.locator("html")).to_have_attribute("data-livello", "superiore")
    page.locator(".right-next").click()
    expect(page.locator("html")).to_have_attribute("data-livello", "elementare")


def test_a_shared_level_survives_a_search(visit):
    page = visit("search.html?livello=superiore&q=outlier")
    page.locator("#risultati a").first.click()
    expect(page.locator("dt:target")).to_contain_text("valore anomalo")
    expect(page.locator("html")).to_have_attribute("data-livello", "superiore")


def test_a_hit_inside_folded_code_opens_it(visit):
    page = visit("search.html?q=cross_val_score")
    page.locator("#risultati a").first.click()
    expect(page.locator("article mark").first).to_be_in_viewport()


def test_excerpts_hold_only_the_books_words(visit):
    page = visit("search.html?q=perdita")
    expect(page.locator("#risultati li")).to_have_count(30)
    texts = page.evaluate("Libro.dati.indice.brani.map(b => b.titolo + ' ' + b.testo).join()")
    assert not re.search(r"\\[a-z]|\$|#|Mostra il programma|ElementareSuperiore", texts)


@pytest.mark.parametrize("query", ["<img src=x onerror=alert(1)>", "zzzz (.*", "%"])
def test_what_the_reader_types_stays_text(visit, query):
    page = visit("search.html?q=sigmoide")
    expect(page.locator("#risultati li").first).to_be_visible()
    page.locator("#domanda").fill(query)
    expect(page.locator("#risultati li, article img")).to_have_count(0)
    if query != "%":
        expect(page.locator("#esito")).to_contain_text(query)

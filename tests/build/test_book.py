"""The real book, as built."""

import re
from functools import cache
from urllib.parse import unquote, urljoin, urlsplit

import pytest
from bs4 import BeautifulSoup

# What the cells must put in the prose, by its glue name, whichever library versions are pinned.
GLUED = {
    "dati": {"fortunato": "62%"},
    "lineare": {
        "eta_grezzo": "0,00015",
        "peso_m2": "0,00002",
        "peso_cm2": "0,20",
        "w_al_metro": "2,5",
    },
    "logistica": {
        "penalizzato": "1,01",
        "libero": "8,85",
        "ostinato": "17,86",
        "confine_penalizzato": "0,28",
    },
    "glm": {
        "negative": "247",
        "scarto_bassa": "2,06",
        "scarto_media": "2,57",
        "scarto_alta": "5,92",
        "media_bassa": "+2,14",
        "media_media": "−2,87",
        "media_alta": "+2,14",
        "fattore": "4,55",
        "penalizzato": "1,06",
        "totale": "19\u202f022",
        "totale_previsto": "19\u202f022",
        "sandwich_b": "1,71",
        "sandwich_w": "2,00",
        "rapporto_estate": "1,2",
        "rapporto_inverno": "3,3",
    },
    "knn": {
        "accuratezza": "96,3%",
        "immagini": "1\u202f797",
        "albero_20": "10\u202f255",
        "due_1000": "63%",
        "tutte_200": "91%",
        "tutte_1000": "100%",
    },
    "nomi": {
        "cv_maggioranza": "63,7%",
        "cv_modello": "94,6%",
        "quanti": "1\u202f700",
        "tre_minimo": "−0,9",
        "tre_massimo": "+1,2",
    },
    "casi": {
        "dispersione": "6,28",
        "dispersione_prima": "6,44",
        "perdita_binomiale_senza": "2,21",
        "perdita_binomiale": "2,18",
        "colesterolo_tutte": "−0,77",
        "tutte_da": "−2,0",
        "tutte_a": "+0,5",
        "senza_sfuggiti": "37",
        "escursione_colore": "11,26",
    },
    "pratica": {"stima": "235\u202f000"},
}
# Lines that they must print, in this order.
PRINTED = {
    "glm": [
        "intercetta -3.0126",
        "pendenza 12.5509",
        "intercetta 0.3784",
        "peso 1.5158",
        "Σ residui 0.000",
        "Σ stagione·residui 0.000",
        "dispersione 1.0224",
        "intercetta 0.4086",
        "peso 1.4990",
        "dispersione 3.8411, radice 1.9599",
    ],
    "knn": ["medie [120. 3.]", "deviazioni [50. 1.6]", "accuratezza: 0.963"],
    "casi": ["intercetta 0.70035"],
}
FIGURES = {"4.3": "dati", "4.4": "dati", "4.5": "logistica", "4.6": "glm", "4.7": "knn"}


@cache
def read(path):
    return BeautifulSoup(path.read_text("utf-8"), "html.parser")


@pytest.mark.parametrize(("name", "expected"), GLUED.items())
def test_the_worked_results_come_from_the_cells(site, glued, name, expected):
    assert {key: glued(name)[key] for key in expected} == expected
    pasted = {value.text for value in read(site / f"{name}.html").select(".pasted-text")}
    assert set(expected.values()) <= pasted


@pytest.mark.parametrize(("name", "expected"), PRINTED.items())
def test_so_do_the_printed_ones(site, name, expected):
    printed = "\n".join(pre.text for pre in read(site / f"{name}.html").select(".output pre"))
    lines = (" ".join(line.split()) for line in printed.splitlines())
    assert [line for line in lines if line in expected] == expected


def test_no_zero_has_a_sign(site, page_name):
    computed = read(site / f"{page_name}.html").select(".pasted-text, .output pre")
    words = {word for element in computed for word in re.split(r",? |\n", element.text)}
    assert not [word for word in words if re.fullmatch(r"[-−]0[.,]?0*", word)]


@pytest.mark.parametrize(("number", "name"), FIGURES.items())
def test_a_numbered_figure_is_inline_captioned_and_linked(site, number, name):
    page, label = read(site / f"{name}.html"), "fig-" + number.replace(".", "-")
    figure = page.find("figure", id=label)
    assert figure.select("svg[role=img][aria-label]")
    assert figure.select_one(".caption-number").text.strip() == f"Fig. {number}"
    assert page.select_one(f'p > a[href="#{label}"]').text == f"Fig. {number}"
    assert not figure.find_parent(class_="livello")


def test_links_resolve_and_ids_are_unique(site, page_name):
    page = read(site / f"{page_name}.html")
    ids = [element["id"] for element in page.select("[id]")]
    assert len(ids) == len(set(ids))
    for link in page.select("a[href]"):
        address = urlsplit(link["href"])
        if not address.scheme:
            target = site / urljoin(f"{page_name}.html", address.path)
            assert target.is_file(), link
            assert not address.fragment or read(target).find(id=unquote(address.fragment)), link


def test_no_markup_or_local_path_leaks(site, root, page_name):
    page = read(site / f"{page_name}.html")
    assert str(root) not in str(page)
    prose = " ".join(p.text for p in page.article.select("p"))
    assert not re.search(r"\$|\\[a-z]|\{[a-z:.]+\}|:::|\*\*|np\.float|Alias for", prose)


def test_every_passage_has_an_address_and_a_link_to_it(site, page_name):
    article = read(site / f"{page_name}.html").article
    for passage in article.select("section, figure, .laboratorio, .esercizio > .insegna"):
        assert not re.fullmatch(r"(id\d+)?", passage.get("id", "")), passage.text[:60]
        assert passage.select_one(f'a.headerlink[href="#{passage["id"]}"]')
    assert all(panels.find_parent(["figure", "a"]) for panels in article.select(".cell .pannelli"))


def test_the_credits_link_the_licences_of_what_the_site_ships(site):
    assert read(site / "crediti.html").select('a[href="licenze.txt"]')
    notices = (site / "licenze.txt").read_text("utf-8")
    for holder in (
        "PYTHON SOFTWARE FOUNDATION",
        "Holdgraf",
        "pandas",
        "Bootstrap Authors",
        "OPEN FONT",
        "NumPy Developers",
        "Marijn",
    ):
        assert holder in notices


def test_the_bibliography_lists_every_work_under_its_key(site, root):
    keys = re.findall(r"@\w+\{(\w+),", (root / "_config" / "references.bib").read_text("utf-8"))
    labels = read(site / "bibliografia.html").select(".citation .label")
    assert sorted(label.text for label in labels) == sorted(f"[{key}]" for key in keys)

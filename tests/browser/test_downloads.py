"""`make pdf` on the real book, from the unpacked sdist."""

import contextlib
import re
import subprocess
import zipfile

import pytest
from bs4 import BeautifulSoup
from hatchling.build import build_sdist
from playwright.sync_api import expect
from pypdf import PdfReader
from pypdfium2 import PdfDocument
from pypdfium2.raw import FPDF_PAGEOBJ_IMAGE

pytestmark = pytest.mark.xdist_group("downloads")

VOLUMES = {"elementare": "E", "superiore": "S", "completo": "ES"}


@pytest.fixture(scope="module")
def built(root, tmp_path_factory):
    place = tmp_path_factory.mktemp("sdist")
    with contextlib.chdir(root):
        name = build_sdist(str(place))
    subprocess.run(["tar", "-xzf", name, "--strip-components", "1"], cwd=place, check=True)
    (place / ".venv").symlink_to(root / ".venv")
    ready = ("book.stamp", "test.stamp", "runtime/python", "runtime/editor")
    installed = [f"--old-file=.venv/{name}" for name in ready]
    subprocess.run(["make", *installed, "pdf"], cwd=place, check=True)
    return place / "_build" / "html"


@pytest.fixture(scope="module")
def offline(built, tmp_path_factory):
    place = tmp_path_factory.mktemp("senza rete")
    with zipfile.ZipFile(built / "libro-offline.zip") as archive:
        archive.extractall(place)
    return place / "libro-offline"


def offered(site):
    page = BeautifulSoup((site / "scarica.html").read_text("utf-8"), "html.parser")
    return {link["href"] for link in page.select("a.scarica")}


def bookmarks(outline):
    for entry in outline:
        yield from bookmarks(entry) if isinstance(entry, list) else [entry]


def last_lines(text):
    """A page's last line, and its number."""
    bottoms = sorted(text.get_rect(index)[1] for index in range(text.count_rects()))
    last = next((bottom for bottom in bottoms if bottom > bottoms[0] + 8), bottoms[0])
    return [squeezed(text.get_text_bounded(bottom=y, top=y + 7)) for y in (last, bottoms[0])]


def squeezed(text):
    return "".join(text.split()).replace("ﬁ", "fi").replace("ﬂ", "fl")


def test_each_copy_offers_exactly_the_downloads_that_it_holds(site, built, offline):
    for copy in (site, built, offline):
        assert offered(copy) == {p.name for p in copy.iterdir() if p.suffix in (".pdf", ".zip")}
    assert len(offered(built)) == 5
    assert offered(offline) == {"quaderni.zip"}


def test_the_sdist_builds_the_same_pages(site, built):
    index = re.compile(rb'data-indice="\w+"')  # this one also holds the text about the PDFs
    for name in ("index.html", "lineare.html", "quaderni.zip"):
        ours, theirs = (index.sub(b"", (copy / name).read_bytes()) for copy in (built, site))
        assert ours == theirs, name


@pytest.mark.parametrize(("name", "letters"), VOLUMES.items())
def test_a_volume(built, name, letters):
    pdf = PdfReader(built / f"{name}.pdf")
    with PdfDocument(built / f"{name}.pdf") as document:
        assert not [image for page in document for image in page.get_objects([FPDF_PAGEOBJ_IMAGE])]
        sheets = [page.get_textpage() for page in document]
        texts = [squeezed(sheet.get_text_bounded()) for sheet in sheets]
        printed_lines = [last_lines(sheet) for sheet in sheets]
    places = {
        key.lstrip("/"): pdf.get_destination_page_number(place)
        for key, place in pdf.named_destinations.items()
    }

    assert texts[0].startswith("Apprendimentosupervisionato")
    for number, page in enumerate(pdf.pages):
        assert [round(side * 25.4 / 72) for side in page.mediabox.upper_right] == [210, 297]
        assert number == 0 or printed_lines[number][-1] == str(number + 1)
        for link in (annotation.get_object() for annotation in page.get("/Annots", [])):
            if "/Dest" in link:
                assert link["/Dest"].lstrip("/") in places
            else:
                assert link["/A"]["/URI"].startswith("https://")

    pages = "".join(page.read_text("utf-8") for page in built.glob("*.html"))
    on_site = sorted(re.findall(r'id="esercizio-([es])\d+"', pages))
    on_site = [letter.upper() for letter in on_site]
    assert len(on_site) >= 42
    contents = "".join(texts[1 : places["index"]])
    assert f"Laregressionelineare{places['lineare'] + 1}" in contents
    menu = BeautifulSoup((built / "index.html").read_text("utf-8"), "html.parser")
    for heading in menu.select(".bd-links .caption")[:2]:
        caption, first = squeezed(heading.text), heading.find_next("a")["href"][: -len(".html")]
        assert re.search(rf"{caption}\D+{places[first] + 1}\D", contents)
        assert caption in texts[places[first]]
    assert texts[places["soluzioni"]].startswith("Suggerimentiesoluzioni")
    assert f"Soluzioneapagina{places['soluzioni'] + 1}" in texts[places["index"]]
    assert "tuoi-dati" in places
    assert "percorso" not in places
    assert "235mila€" in texts[places["soluzioni"]]
    glossary = "".join(texts[places["glossario"] : places["bibliografia"]])
    assert ("Comesitrovanoipesi,allivelloSuperiore" in glossary) == (name == "elementare")
    for part in (texts[: places["soluzioni"]], texts[places["soluzioni"] :]):
        exercises = re.findall(r"Esercizio([ES])\d", "".join(part))
        assert sorted(exercises) == [letter for letter in on_site if letter in letters]

    opener = re.compile(
        r"Tappa\d+di\d|Facoltativo|Provatu:|Soluzione\.$|Esercizio[ES]\d|Secondaparte\."
    )
    for number, lines in enumerate(printed_lines[1:], 2):
        assert not opener.match(lines[-2]), f"{lines[-2]} is stranded at the foot of page {number}"

    headings = list(bookmarks(pdf.outline))
    assert len(headings) > 50
    for heading in headings:
        title, text = squeezed(heading.title), texts[pdf.get_destination_page_number(heading)]
        assert title in text
        assert not text.endswith(title), f"{heading.title} is stranded at the foot of a page"


def test_on_paper_a_wide_table_wraps_and_only_a_long_listing_is_split(visit):
    page = visit("progetto.html?livello=superiore")
    page.emulate_media(media="print")
    page.set_viewport_size({"width": 605, "height": 800})  # A4, less its margins
    table = page.locator(".scorre table").first
    table.locator("td").first.evaluate("cell => cell.textContent = 'larghissima '.repeat(20)")
    box = table.bounding_box()
    assert box["x"] + box["width"] <= 605
    listings = sorted(page.locator("article pre").all(), key=lambda p: len(p.text_content()))
    expect(listings[0]).to_have_css("break-inside", "avoid")
    expect(listings[-1]).to_have_css("break-inside", "auto")


def test_the_offline_copy_works_from_a_file(visit, offline):
    page = visit("lineare.html?livello=superiore", origin=offline.as_uri() + "/", offline=True)
    expect(page.locator("div.math:visible").first).to_be_visible()
    lab = page.get_by_role("group", name="Scendi a valle")
    lab.get_by_role("slider", name="tasso").fill("9")
    expect(lab.locator("dd").last).to_have_text("0")
    page.locator(".scelta-livello").get_by_text("Elementare").click()
    page.locator("#esercizio-e1").get_by_role("textbox").fill("25")
    page.keyboard.press("Enter")
    expect(page.locator("#esercizio-e1").get_by_role("status")).to_have_text("Giusto.")
    page.locator("[data-azione=cerca]").click()
    page.keyboard.type("softmax")
    expect(page.locator("#risultati li").first).to_be_visible()

"""What a reader can do on a page besides reading it."""

import io
from xml.etree import ElementTree

import pytest
from PIL import Image
from playwright.sync_api import expect


def test_the_phone_menu_leads_to_pages_and_sections(visit):
    page = visit("dati.html", width=360)
    page.get_by_role("button", name="Apri l’indice").click()
    page.get_by_role("dialog").get_by_role("link", name="In pratica").click()
    expect(page.locator("article h1")).to_contain_text("In pratica")
    page.get_by_role("button", name="Apri l’indice").press("Enter")
    page.get_by_role("dialog").get_by_role("link", name="Da ricordare").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.get_by_role("heading", name="Da ricordare")).to_be_in_viewport()


def test_the_theme_follows_the_system_until_the_reader_chooses(visit):
    page = visit("dati.html", color_scheme="dark")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    page.locator("[data-azione=tema]").click()
    page.reload()
    expect(page.locator("html")).to_have_attribute("data-theme", "light")


@pytest.mark.parametrize(
    ("address", "marker", "start", "end"),
    [
        ("pratica.html", "210_000", "from sklearn.linear_model import Linear", '€")\n'),
        ("logistica.html?livello=superiore", ">>>", "from supervisionato", "round(2)\n"),
    ],
)
def test_copied_code_runs(visit, address, marker, start, end):
    page = visit(address, permissions=["clipboard-read", "clipboard-write"])
    listing = page.locator("div.highlight", has_text=marker).first
    listing.get_by_role("button").press("Enter")
    expect(listing.get_by_role("button")).to_have_text("Copiato")
    code = page.evaluate("navigator.clipboard.readText()")
    assert code.startswith(start)
    assert code.endswith(end)
    exec(code, {})


def test_a_term_shows_its_definition_at_a_touch(visit, origin):
    page = visit("dati.html", width=360, origin=origin, has_touch=True)
    page.get_by_role("link", name="codifica one-hot").tap()
    card = page.get_by_role("dialog", name="Definizione")
    expect(card).to_contain_text("In ogni riga una sola vale 1")
    expect(card).to_be_in_viewport(ratio=1)
    card.get_by_role("link", name="colonna categorica").tap()
    expect(card).to_contain_text("Categorical feature")
    card.get_by_role("link", name="Apri il glossario").tap()
    expect(page.locator("dt:target")).to_contain_text("colonna categorica")


def test_a_definition_by_keyboard(visit):
    page = visit("dati.html")
    term = page.get_by_role("link", name="vettore", exact=True)
    term.press("Enter")
    expect(page.locator("#definizione")).to_be_focused()
    expect(page.locator("#definizione math")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.locator("#definizione")).to_be_hidden()
    expect(term).to_be_focused()


@pytest.mark.parametrize("width", [360, 1280])
def test_a_figure_can_be_enlarged_and_saved(visit, origin, width):
    page = visit("glm.html", width=width, origin=origin, color_scheme="dark")
    small = page.locator("#fig-4-6 svg").last.bounding_box()["width"]
    button = page.locator("#fig-4-6").get_by_role("button", name="Ingrandisci")
    button.press("Enter")
    assert page.locator("#lente figure svg").last.bounding_box()["width"] > 1.4 * small

    saved = {}
    for kind in ("svg", "png"):
        with page.expect_download() as download:
            page.get_by_role("button", name=f"Salva {kind.upper()}").click()
        assert download.value.suggested_filename == f"fig-4-6.{kind}"
        saved[kind] = download.value.path().read_bytes()
    assert "Esponenziale" in "".join(ElementTree.fromstring(saved["svg"]).itertext())
    assert b"var(" not in saved["svg"]
    darkest, lightest = Image.open(io.BytesIO(saved["png"])).convert("L").getextrema()
    assert (darkest < 60, lightest) == (True, 255)

    page.keyboard.press("Escape")
    expect(button).to_be_focused()

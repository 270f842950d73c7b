"""The essentials in Firefox, in WebKit, and in WebKit without what older iPhones lack."""

import io
from itertools import pairwise

import engines
import pytest
from PIL import Image
from reader import Reader
from selenium.webdriver import ActionChains, Keys

# Selenium's driver for WebKit calls its own deprecated interface.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr:DeprecationWarning")

ENGINES = ("firefox", "webkit", "webkit-old")
SHOWN = """return [...new Set([...document.querySelectorAll('.livello')]
  .filter(panel => panel.offsetHeight > 30).map(panel => panel.dataset.livello))]"""
# Formulas whose pieces come out taller at a phone's width than with all the room, or too wide.
BROKEN = """
  for (const e of document.querySelectorAll('[hidden]')) e.hidden = false;
  for (const e of document.querySelectorAll('details')) e.open = true;
  const pieces = [...document.querySelectorAll('div.math math')];
  const heights = width => {
    for (const e of document.querySelectorAll('div.math')) e.style.width = width;
    return pieces.map(piece => piece.getBoundingClientRect().height);
  };
  const roomy = heights('3000px'), narrow = heights('330px');
  const onPhone = piece => piece.getBoundingClientRect().width * 1.08 / 1.2;
  return [pieces.length, pieces
    .filter((piece, i) => narrow[i] > roomy[i] + 2 || onPhone(piece) > 335)
    .map(piece => piece.textContent)];"""


GROUPED = {name: pytest.param(name, marks=pytest.mark.xdist_group(name)) for name in ENGINES}
# Python uses none of the features that "webkit-old" lacks, and is slow to start.
WITH_PYTHON = pytest.mark.parametrize(
    "reader", [GROUPED["firefox"], GROUPED["webkit"]], indirect=True, scope="module"
)


@pytest.fixture(scope="module", params=GROUPED.values())
def reader(request, base):
    if lacking := engines.missing(request.param):
        pytest.skip(f"no {', '.join(lacking)}")
    with engines.launch(request.param) as driver:
        driver.set_window_size(1280, 900)
        driver.set_script_timeout(10)
        driver.set_page_load_timeout(30)
        reader = Reader(driver, base)
        reader.open("index.html")
        is_old = not reader.run("return 'onbeforematch' in document.body")
        assert is_old == (request.param == "webkit-old")
        yield reader


@pytest.fixture(params=["http", "file"])
def start(request, site, base):
    return base if request.param == "http" else site.as_uri() + "/"


def test_one_level_shows_and_the_address_carries_it(reader, start):
    reader.open("logistica.html?livello=elementare", start)
    assert reader.run(SHOWN) == ["elementare"]
    reader.see("#piu-di-due-classi > h2")
    reader.choose("superiore")
    assert reader.run(SHOWN) == ["superiore"]
    reader.on_screen("#piu-di-due-classi > h2")
    assert reader.driver.current_url.endswith("?livello=superiore#piu-di-due-classi")
    reader.see(".right-next").click()
    reader.until("return !location.pathname.includes('logistica')")
    reader.until("return document.querySelector('.livelli-pronti')")
    assert reader.run(SHOWN) == ["superiore"]


def test_back_keeps_the_choice_and_the_passage(reader):
    reader.open("lineare.html?livello=superiore#perche-proprio-i-quadrati")
    reader.on_screen("#perche-proprio-i-quadrati > h2")
    reader.find(".bd-sidebar-primary a[href='logistica.html']").click()
    reader.until("return document.querySelector('.livelli-pronti #piu-di-due-classi')")
    reader.choose("elementare")
    reader.driver.back()
    reader.until("return location.href.includes('lineare.html?livello=elementare')")
    assert reader.run(SHOWN) == ["elementare"]
    reader.on_screen("#perche-proprio-i-quadrati > h2")


def test_reload_and_the_contents_find_their_places(reader):
    reader.open("lineare.html?livello=superiore#come-si-trova-la-retta-migliore")
    position = reader.run("scrollBy(0, 500); return scrollY")
    reader.until("""const passage = document.querySelector(location.hash).getBoundingClientRect();
      return Math.abs(history.state.quota - passage.top) < 3""")
    reader.driver.refresh()
    reader.until(f"return Math.abs(scrollY - {position}) < 3")
    reader.find(".page-toc a[href='#come-si-trova-la-retta-migliore']").click()
    reader.on_screen("#come-si-trova-la-retta-migliore > h2")


def test_a_link_into_the_other_level(reader):
    reader.open("knn.html?livello=elementare#esercizio-s2")
    reader.on_screen("#esercizio-s2")


def test_formulas_break_only_where_the_author_allows(reader):
    for name in ("dati", "lineare", "logistica", "glm", "knn", "nomi"):
        reader.open(f"{name}.html")
        count, broken = reader.run(BROKEN)
        assert count > 5
        assert broken == [], name
        fetched = reader.run("return performance.getEntriesByType('resource').map(r => r.name)")
        assert not [address for address in fetched if address.endswith(".woff2")]


def test_a_hat_sits_on_its_letter(reader):
    reader.open("logistica.html?livello=superiore")
    reader.run("""
      const hat = [...document.querySelectorAll('mover')].find(e => e.textContent === 'yˆ');
      document.body.innerHTML = `<p style="font-size:100px;padding:1em;background:#fff;color:#000">
        <math>${hat.outerHTML}</math></p>`""")
    reader.see("p")
    picture = Image.open(io.BytesIO(reader.driver.get_screenshot_as_png())).convert("L")
    rows = (picture.crop((90, y, 250, y + 1)).getextrema()[0] for y in range(40, 330))
    inked = [y for y, darkest in enumerate(rows) if darkest < 128]
    gap = max(below - above for above, below in pairwise(inked))
    assert 3 < gap < 25  # hundredths of an em


def test_search(reader, start):
    reader.open("dati.html?livello=elementare", start)
    reader.find("[data-azione=cerca]").click()
    reader.find("#domanda").send_keys("lagrangina")
    reader.reads("#esito", "Ho cercato «lagrangiana»")
    reader.find("#domanda").send_keys(Keys.ENTER)
    reader.on_screen("article mark")


def test_a_definition(reader, start):
    reader.open("dati.html?livello=elementare", start)
    assert not reader.find("#definizione").is_displayed()
    term = reader.see("a[href$='term-codifica-one-hot']")
    assert term.value_of_css_property("text-decoration-style") == "dotted"
    term.click()
    reader.reads("#definizione", "In ogni riga una sola vale 1")
    reader.on_screen("#definizione")
    reader.find("#definizione button").click()
    assert not reader.find("#definizione").is_displayed()


def test_a_lab(reader, start):
    reader.open("logistica.html?livello=elementare", start)
    lab = "#laboratorio-due-errori"
    reader.run("arguments[0].focus()", reader.see(f"{lab} input"))
    ActionChains(reader.driver).send_keys(Keys.ARROW_RIGHT).perform()
    reader.reads(f"{lab} .comando b", "0,55")
    reader.drag(f"{lab} .presa", 300)
    reader.reads(f"{lab} .comando b", "1,00")
    assert reader.find(f"{lab} .letture > :nth-child(2) dd").text == "0"


def test_an_enlarged_figure(reader):
    reader.open("glm.html")
    reader.see("#fig-4-6 .ingrandisci").click()
    assert reader.run("""
      const box = document.querySelector('.quadro > svg').getBoundingClientRect();
      return box.width > 700 && box.right < innerWidth && box.bottom < innerHeight""")


def test_an_exercise(reader, start):
    reader.open("logistica.html?livello=elementare", start)
    reader.see("#esercizio-e1 input").send_keys("0,73", Keys.ENTER)
    reader.reads("#esercizio-e1 [role=status]", "Giusto.")


@WITH_PYTHON
def test_a_readers_table(reader, tmp_path):
    reader.open("tuoi-dati.html")
    reader.see("#dati-tabella").send_keys(Keys.ENTER.join(["x;y", "1;2,5", "2;4,5", "3;6,5"]))
    reader.reads(".tavolo figcaption", "y ≈ 0,5 + 2 × x", seconds=120)
    reader.see(".caso input").send_keys("2,5")
    reader.reads(".caso", "prevede 5,5")
    reader.driver.refresh()
    reader.reads(".tavolo figcaption", "y ≈ 0,5 + 2 × x", seconds=120)
    reader.run("window.confirm = () => true")
    (tmp_path / "dati.csv").write_bytes("età;y\n1;4\n2;7\n3;10".encode("cp1252"))
    reader.find("[name=file]").send_keys(str(tmp_path / "dati.csv"))
    reader.reads(".tavolo figcaption", "y ≈ 1 + 3 × età")
    reader.see("[name=cancella]").click()
    reader.reads(".tavolo figcaption", "dati inventati")


@WITH_PYTHON
def test_an_editable_cell(reader):
    reader.open("knn.html?livello=superiore")
    built = reader.run("""const output = document.querySelector('.prova .cell_output pre');
      return output.removeChild(output.lastChild).textContent""")
    reader.see(".prova [type=submit]").click()
    reader.reads(".prova [role=status]", "Fatto.", seconds=120)
    assert reader.find(".prova .cell_output pre").get_property("textContent") == built


def test_work_is_remembered_resumed_and_erased(reader, start):
    check = "[data-nome='lineare#esercizio-il-tassametro/1']"
    reader.open("lineare.html?livello=elementare", start)
    reader.see(f"{check} input").send_keys("987654", Keys.ENTER)
    reader.reads(check, "Non è così")
    reader.see("#esercizio-la-retta-dei-gelati")
    reader.until("return localStorage['supervisionato-2:posto:lineare']?.includes('gelati')")
    reader.open("index.html", start)
    reader.reads("#riprendi", "Regressione lineare")
    reader.find("#riprendi a").click()
    reader.reads(check, "Non è così")
    reader.on_screen("#esercizio-la-retta-dei-gelati")

    reader.open("percorso.html?livello=elementare", start)
    if reader.driver.name == "firefox" and start.startswith("file:"):
        # Only its driver makes the files share a store.
        reader.reads("#memoria-guasta", "Firefox tiene separata")
        return
    reader.reads("#percorso .sbagliato", "Il tassametro")
    reader.see("[name=cancella]").click()
    reader.find("[name=conferma]").click()
    reader.until("return !document.querySelector('#percorso .sbagliato')")

import json

import pytest
from playwright.sync_api import expect

TOO_WIDE = """() => [...document.querySelectorAll(
    `html, article, .carte, .laboratorio, .banco, .comando, div.math, pre,
     .pst-scrollable-table-container`)]
  .filter(e => e.scrollWidth > e.clientWidth + 1 && !e.closest('.scorre'))
  .map(e => e.textContent.slice(0, 80))"""

SHIFT = """() => {
  const shifts = new PerformanceObserver(() => {});
  shifts.observe({type: 'layout-shift', buffered: true});
  return shifts.takeRecords().reduce((sum, shift) => sum + shift.value, 0);
}"""

BAD_LABELS = """() => [...document.querySelectorAll(
    '.pannelli svg, .grafici > svg')].flatMap(svg => {
  const frame = svg.getBoundingClientRect();
  for (let outer = svg.parentElement; outer; outer = outer.parentElement) {
    const clips = getComputedStyle(outer).overflowX !== 'visible';
    if (frame.width && clips && frame.x < outer.getBoundingClientRect().x - 1) return 'clipped';
  }
  return [...svg.querySelectorAll('text')].filter(text => {
    const box = text.getBoundingClientRect();
    const pixels = parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a;
    return frame.width && (pixels < 12 || box.left < frame.left - 1 || box.right > frame.right + 1);
  }).map(text => text.textContent);
})"""

# The labs that, at some stop of some slider, are taller than the room under the top bar.
TOO_TALL = """async () => {
  const room = innerHeight - document.querySelector('.bd-header-article').offsetHeight, tall = {};
  for (const lab of document.querySelectorAll('.laboratorio')) {
    const parts = [...lab.querySelectorAll('.grafici > svg, .comando, .nome, .letture')];
    const measure = () => {
      const boxes = parts.map(part => part.getBoundingClientRect());
      const height = Math.max(...boxes.map(b => b.bottom)) - Math.min(...boxes.map(b => b.top));
      if (!height || height > room) tall[lab.id] = height;
    };
    measure();
    for (const slider of lab.querySelectorAll('[type=range]')) {
      for (let stop = 0; stop <= slider.max; stop++) {
        slider.value = stop;
        await lab.oninput();
        measure();
      }
    }
  }
  return tall;
}"""

UNFOLD = "for (const fold of document.querySelectorAll('details')) fold.open = true"
HEADINGS = "[...document.querySelectorAll('article :is(h1, h2, h3)')].map(h => h.textContent)"
# Of these texts, those that would be cut in «Riprendi» or would change its height.
MISFITS = """(line, texts) => {
  const where = line.querySelector('span');
  where.textContent = '';
  const reserved = line.offsetHeight;
  return texts.filter(text => {
    where.textContent = text;
    return line.offsetHeight !== reserved || line.scrollWidth > line.clientWidth;
  });
}"""


def keep_place(page, heading):
    place = {"quando": 1, "ancora": "", "titolo": heading, "livello": "elementare"}
    store = "place => localStorage['supervisionato-2:posto:incertezza'] = place"
    page.evaluate(store, json.dumps(place))


@pytest.mark.parametrize("level", ["elementare", "superiore"])
def test_a_page_is_still_and_everything_fits(visit, page_name, level):
    page = visit(f"{page_name}.html?livello={level}", width=360)
    page.evaluate("document.fonts.ready.then(() => new Promise(requestAnimationFrame))")
    assert page.evaluate(SHIFT) <= 0.02

    fetched = page.evaluate(
        """performance.getEntriesByType('resource')
          .filter(r => r.startTime < performance.getEntriesByType('navigation')[0].loadEventEnd)
          .map(r => new URL(r.name).pathname)"""
    )
    assert not [path for path in fetched if path.endswith(".woff2")], "the page has its own font"

    page.add_style_tag(content="svg { content-visibility: visible !important }")
    for width in (360, 1280):
        page.set_viewport_size({"width": width, "height": 800})
        assert page.evaluate(TOO_WIDE) == []
        assert page.evaluate(BAD_LABELS) == []


@pytest.mark.parametrize("level", ["elementare", "superiore"])
def test_no_page_scrolls_sideways_on_the_narrowest_phone(visit, page_name, level):
    page = visit(f"{page_name}.html?livello={level}", width=320)
    page.evaluate(UNFOLD)
    for part in page.locator("html, .bd-header-article, article, .schede, .laboratorio").all():
        assert part.evaluate("e => e.scrollWidth <= e.clientWidth"), part.get_attribute("class")


@pytest.mark.parametrize(("width", "height"), [(375, 553), (360, 560), (667, 331), (844, 340)])
def test_a_phone_shows_a_labs_graphs_controls_and_readouts_together(
    visit, page_with_lab, width, height
):
    page = visit(f"{page_with_lab}.html")
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate(UNFOLD)
    page.add_style_tag(content="svg { content-visibility: visible !important }")
    assert page.evaluate(TOO_TALL) == {}
    assert page.evaluate(TOO_WIDE) == []
    assert page.evaluate(BAD_LABELS) == []


def test_riprendi_has_room_for_every_place_in_the_book(visit):
    page = visit("index.html")
    entries = page.locator(".bd-sidebar-primary li > a").evaluate_all(
        "links => links.map(link => [link.href, link.textContent])"
    )
    places = []
    for address, chapter in entries:
        page.goto(address)
        if page.locator(".tempo").count():  # only these pages note the place reached
            places += [f"{chapter} · {heading}" for heading in page.evaluate(HEADINGS)]
    assert len(places) > 50

    keep_place(page, "Esercizi")
    page.goto(page.evaluate("Libro.indirizzo('index.html')"))
    expect(page.locator("#riprendi")).to_contain_text("Esercizi")
    for width in (320, 360, 700, 992, 1280):
        page.set_viewport_size({"width": width, "height": 800})
        assert page.locator("#riprendi").evaluate(MISFITS, places) == [], width


@pytest.mark.parametrize("address", ["index.html", "percorso.html"])
@pytest.mark.parametrize("width", [320, 360, 1280])
def test_riprendi_is_filled_in_whole_and_nothing_moves(visit, base, address, width):
    heading = "L’affitto medio e quello di un appartamento"
    page = visit("crediti.html", width=width)
    keep_place(page, heading)
    page.goto(base + address)
    where = page.locator("#riprendi span")
    expect(where).to_contain_text(heading)
    expect(where).to_be_in_viewport(ratio=1)
    page.evaluate("new Promise(requestAnimationFrame)")
    assert page.evaluate(SHIFT) == 0


def test_formulas_use_the_shipped_font_alone(visit):
    for name in ("dati", "lineare", "logistica", "glm", "knn", "nomi"):
        page = visit(f"{name}.html?livello=superiore")
        page.evaluate("document.fonts.ready")
        devtools = page.context.new_cdp_session(page)
        devtools.send("DOM.enable")
        devtools.send("CSS.enable")
        query = {"nodeId": devtools.send("DOM.getDocument")["root"]["nodeId"]}
        tokens = devtools.send("DOM.querySelectorAll", {**query, "selector": "div.math :is(mi,mo)"})
        fonts = {
            (font["familyName"], font["isCustomFont"])
            for node in tokens["nodeIds"]
            for font in devtools.send("CSS.getPlatformFontsForNode", {"nodeId": node})["fonts"]
        }
        assert fonts == {("STIX Two Math", True)}, name


@pytest.mark.parametrize(("scheme", "light_ink"), [("light", False), ("dark", True)])
def test_figures_follow_the_theme(visit, scheme, light_ink):
    label = visit("dati.html", color_scheme=scheme).locator("#fig-4-3 text").first
    red = label.evaluate("e => +getComputedStyle(e).fill.match(/\\d+/)[0]")
    assert (red > 128) == light_ink
    card = label.evaluate("e => getComputedStyle(e.closest('.output')).backgroundColor")
    assert card == "rgba(0, 0, 0, 0)"

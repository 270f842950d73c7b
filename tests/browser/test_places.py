"""Reload and Back find things as they were left: variants, verdicts, edits, folds."""

import json
import re

import pytest
from playwright.sync_api import expect

PREFIX = "supervisionato-2:"
CHAPTER = "lineare.html?livello=elementare"
TAXI = "lineare#esercizio-il-tassametro"
ICE_CREAM = "lineare#esercizio-la-retta-dei-gelati"  # it has two boxes


def exercise(page, name):
    return page.locator(f'.esercizio:has([data-nome="{name}/1"])')


def answer(form, typed=None):
    """By default, the right one."""
    right = json.loads(form.get_attribute("data-attese"))[0]["testo"]
    form.get_by_role("textbox").fill(typed or right)
    form.get_by_role("textbox").press("Enter")
    expect(form.get_by_role("status")).not_to_be_empty()


def another(box):
    before = box.get_attribute("data-variante") or ""
    box.get_by_role("button", name="Un altro").click()
    expect(box).to_have_attribute("data-variante", re.compile(f"^(?!{before}$)"))


def go(page, address):
    page.goto(page.evaluate("address => new URL(address, location).href", address))


def state(page, title):
    """What `percorso` says of an exercise, in another tab."""
    with page.context.new_page() as tab:
        tab.goto(page.evaluate("new URL('percorso.html?livello=elementare', location).href"))
        return tab.locator("#percorso details li", has_text=title).locator("b").text_content()


def stored(visit, name, **record):
    page = visit("crediti.html")
    record = json.dumps({"quando": 1, "variante": ""} | record)
    page.evaluate("([key, text]) => localStorage[key] = text", [f"{PREFIX}risposta:{name}", record])
    return page


def test_one_variant_gives_one_verdict(visit):
    page = visit(CHAPTER)
    box = exercise(page, ICE_CREAM)
    first, second = box.locator("form").all()
    answer(first)
    another(box)
    answer(second)
    assert state(page, "gelati") == "Da finire"
    answer(first, "987654")
    another(box)
    answer(second)
    assert state(page, "gelati") == "Da finire"
    page.reload()
    expect(second.get_by_role("status")).to_have_text("Giusto.")
    expect(first.get_by_role("status")).to_be_empty()
    answer(first)
    assert state(page, "gelati") == "Fatto"


def test_un_altro_is_kept_and_the_last_answer_is_quoted(visit):
    page = visit(CHAPTER)
    box = exercise(page, TAXI)
    answer(box.locator("form"), "987654")
    another(box)
    variant = box.get_attribute("data-variante")
    page.reload()
    expect(box).to_have_attribute("data-variante", variant)
    expect(box.get_by_role("textbox")).to_be_empty()
    expect(box.get_by_role("status")).to_contain_text("«987654»: non era giusto")
    assert state(page, "tassametro") == "Da riprovare"


@pytest.mark.parametrize("variant", ["", "sparita"])
def test_an_answer_to_an_earlier_editions_numbers_stays_right(visit, variant):
    page = stored(visit, f"{TAXI}/1", scritto="<b>31</b>", giusto=True, variante=variant)
    go(page, CHAPTER)
    expect(exercise(page, TAXI).get_by_role("status")).to_contain_text("«<b>31</b>»: era giusto")
    expect(exercise(page, TAXI).get_by_role("textbox")).to_be_empty()
    assert state(page, "tassametro") == "Fatto"


def test_a_right_answer_that_was_once_refused_now_counts(visit):
    page = stored(visit, f"{TAXI}/1", scritto="±25", giusto=False)
    go(page, CHAPTER)
    expect(exercise(page, TAXI).get_by_role("status")).to_have_text("Giusto.")
    assert state(page, "tassametro") == "Fatto"


def test_work_at_the_other_level_shows(visit):
    name = "lineare#esercizio-la-retta-per-lorigine/1"
    page = stored(visit, name, scritto="1", giusto=True)
    go(page, "percorso.html?livello=elementare")
    expect(page.locator(".altrove:visible")).to_contain_text("una domanda del livello Superiore")
    page.get_by_role("button", name="Passa a quel livello").click()
    expect(page.locator("#percorso p:visible")).to_contain_text("Esercizi: 1 su")


def test_ripristina_keeps_the_edit(visit):
    page = visit("lineare.html?livello=superiore")
    cell = page.locator('[data-nome="lineare#prova-cinque-case"]')
    edit = "field => { field.value = '# mio'; field.dispatchEvent(new Event('input')) }"
    cell.locator("textarea").evaluate(edit)
    cell.get_by_role("button", name="Ripristina").press("Enter")
    cell.get_by_role("button", name="Riprendi le modifiche").press("Enter")
    expect(cell.locator(".bozza")).to_have_count(0)
    cell.get_by_role("button", name="Ripristina").press("Enter")
    page.reload()
    cell.locator(".bozza summary").click()
    cell.get_by_role("button", name="Metti nella cella").click()
    expect(cell.locator("textarea")).to_have_value("# mio")


@pytest.mark.parametrize("how", ["reload", "back", "link"])
def test_a_fold_that_is_being_read_stays_open_and_in_place(visit, how):
    page = visit(CHAPTER, width=360)
    earlier, fold = page.locator(".facoltativo:visible").all()[:2]
    name = fold.get_attribute("id")
    for each in (earlier, fold):
        each.locator("summary").first.click()
    fold.evaluate("fold => scrollBy(0, fold.getBoundingClientRect().top - 90)")
    expect(page).to_have_url(re.compile(f"#{name}$"))
    page.wait_for_function("Math.abs(history.state.quota - 90) < 2")
    if how == "link":
        page = visit(f"{CHAPTER}#{name}", width=360)
    elif how == "back":
        go(page, "crediti.html")
        page.go_back()
    else:
        page.reload()
    expect(page.locator(f"#{name} p").first).to_be_in_viewport()
    expect(page.locator(".facoltativo[open]")).to_have_count(1 if how == "link" else 2)


def test_the_address_names_a_stages_question(visit):
    page = visit(CHAPTER, width=360)
    stage = page.locator(".tappa:visible").first
    stage.evaluate("stage => stage.scrollIntoView()")
    expect(page).to_have_url(re.compile(f"#{stage.get_attribute('id')}$"))


def test_after_erasing_back_shows_no_old_choice(visit):
    page = visit("dati.html?livello=elementare")
    form = page.locator("form[data-giusta]:visible").first
    form.get_by_role("radio").first.check()
    form.get_by_role("button").click()
    go(page, "percorso.html")
    page.get_by_role("button", name="Cancella tutto").click()
    page.get_by_role("button", name="Sì, cancella").click()
    expect(page.locator("#progressi-esito")).to_contain_text("cancellati")
    page.go_back()
    page.wait_for_load_state()
    expect(page.locator("input:checked")).to_have_count(0)


def test_a_verdict_at_the_screens_edge_comes_into_view(visit):
    page = visit(CHAPTER, width=360)
    form = exercise(page, TAXI).locator("form")
    form.get_by_role("textbox").fill("987654")
    form.get_by_role("button").evaluate("button => button.scrollIntoView({block: 'end'})")
    page.keyboard.press("Enter")
    expect(form.get_by_role("status")).to_be_in_viewport(ratio=0.95)


def test_back_closes_an_enlarged_figure_and_closing_it_leaves_no_step(visit):
    page = visit("crediti.html")
    go(page, "glm.html?livello=elementare#fig-4-6")
    enlarge, dialog = page.locator("#fig-4-6 .ingrandisci"), page.locator("#lente")
    enlarge.click()
    page.go_back()
    expect(dialog).to_be_hidden()
    expect(enlarge).to_be_in_viewport()
    enlarge.click()
    page.evaluate("void (window.popped = new Promise(done => addEventListener('popstate', done)))")
    page.keyboard.press("Escape")
    page.evaluate("popped.then(() => true)")
    page.go_back()
    expect(page).to_have_url(re.compile("crediti"))


def test_a_link_followed_while_the_page_is_being_laid_out_lands_on_its_section(browser, base):
    with browser.new_context(viewport={"width": 1280, "height": 800}) as context:
        page = context.new_page()
        page.add_init_script("window.requestAnimationFrame = () => {}")  # no section gets its turn
        page.goto(base + "lineare.html")
        expect(page.locator(".dall-inizio")).to_have_count(1)
        link = page.locator(".bd-sidebar-secondary nav > ul > li > a").nth(4)
        link.evaluate("link => link.click()")
        expect(page.locator(".dall-inizio")).to_have_count(0)
        assert 0 <= page.locator(link.get_attribute("href")).bounding_box()["y"] < 100

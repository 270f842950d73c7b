import pytest
from playwright.sync_api import expect


def shown(page):
    return set(page.locator(".livello:visible").evaluate_all("l => l.map(e => e.dataset.livello)"))


def test_a_tab_sets_the_whole_book_and_is_remembered(visit, base):
    page = visit("lineare.html")
    assert shown(page) == {"elementare"}
    page.get_by_role("tab", name="Superiore").first.click()
    assert shown(page) == {"superiore"}
    page.goto(base + "knn.html")
    assert shown(page) == {"superiore"}


def test_the_address_sets_the_level_without_being_remembered(visit, base):
    page = visit("knn.html?livello=superiore")
    assert shown(page) == {"superiore"}
    page.goto(base + "knn.html?livello=nessuno")
    assert shown(page) == {"elementare"}


def test_a_link_into_a_level_reveals_it(visit):
    page = visit("logistica.html?livello=elementare#superiore-3")
    assert shown(page) == {"superiore"}
    expect(page.locator("#superiore-3")).to_be_in_viewport()


def test_switching_keeps_the_tabs_under_the_finger(visit):
    page = visit("logistica.html", width=360)
    tab = page.get_by_role("tab", name="Superiore").nth(3)
    tab.evaluate("e => e.scrollIntoView({block: 'center', behavior: 'instant'})")
    before = tab.bounding_box()["y"]
    tab.click()
    assert tab.bounding_box()["y"] == pytest.approx(before, abs=2)


def test_the_header_switch_keeps_the_readers_place(visit):
    page = visit("logistica.html", width=360)
    heading = page.get_by_role("heading", name="Più di due classi")
    heading.evaluate("e => scrollBy({top: e.getBoundingClientRect().y - 60, behavior: 'instant'})")
    before = heading.bounding_box()["y"]
    switch = page.locator(".scelta-livello").get_by_text("Superiore").bounding_box()
    page.mouse.click(switch["x"] + 10, switch["y"] + 10)
    assert shown(page) == {"superiore"}
    assert heading.bounding_box()["y"] == pytest.approx(before, abs=2)


def test_shared_code_is_folded_at_the_elementary_level_only(visit):
    page = visit("knn.html")
    code = page.locator("pre", has_text="cross_val_score").first
    expect(code).to_be_hidden()
    page.get_by_role("tab", name="Superiore").first.click()
    expect(code).to_be_visible()


def test_arrow_keys_move_between_tabs(visit):
    page = visit("dati.html")
    page.get_by_role("tab", name="Elementare").first.press("ArrowRight")
    expect(page.get_by_role("tab", name="Superiore", selected=True).first).to_be_focused()
    assert shown(page) == {"superiore"}
    assert "dati.html" in page.url


def test_the_level_is_right_before_any_script_file_arrives(browser, base):
    page = browser.new_page()
    page.route("**/*.js*", lambda route: route.abort())
    page.goto(base + "dati.html?livello=superiore")
    assert shown(page) == {"superiore"}
    page.close()


def test_a_shared_level_follows_the_reader_to_the_next_page(visit, origin):
    page = visit("dati.html?livello=superiore", origin=origin)
    page.locator(".right-next").click()
    page.wait_for_url("**/lineare.html*")
    assert shown(page) == {"superiore"}


def test_the_browsers_own_search_reveals_the_other_level(visit):
    # A text fragment goes through the same machinery as Ctrl+F, which a test cannot press.
    page = visit("logistica.html")
    page.goto(page.url + "#:~:text=lagrangiana")
    expect(page.locator("html")).to_have_attribute("data-livello", "superiore")
    assert shown(page) == {"superiore"}


def test_one_pair_opens_at_both_levels(visit):
    page = visit("dati.html")
    page.get_by_role("button", name="Entrambi").first.click()
    expect(page.locator(".nome-livello:visible")).to_have_text(["Elementare", "Superiore"])
    expect(page.locator(".livello:visible")).to_have_count(4)
    page.reload()
    expect(page.locator(".livello:visible")).to_have_count(4)
    page.get_by_role("tab", name="Superiore").first.click()
    assert shown(page) == {"superiore"}


def test_going_back_keeps_the_latest_choice(visit):
    page = visit("dati.html")
    page.locator(".scelta-livello").get_by_text("Elementare").click()
    page.locator(".right-next").click()
    page.locator(".scelta-livello").get_by_text("Superiore").click()
    page.go_back()
    expect(page.locator("html")).to_have_attribute("data-livello", "superiore")


def test_tabbing_through_the_header_does_not_scroll(visit):
    page = visit("lineare.html")
    page.evaluate("scrollTo(0, 3000)")
    page.locator(".scelta-livello button").first.focus()
    page.keyboard.press("Tab")
    assert page.evaluate("scrollY") == 3000


def test_print_keeps_both_levels(visit):
    page = visit("dati.html")
    page.emulate_media(media="print")
    expect(page.locator("article h1")).to_be_visible()
    expect(page.locator(".nome-livello:visible")).to_have_text(["Elementare", "Superiore"] * 3)

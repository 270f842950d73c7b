import pytest
from playwright.sync_api import expect


def shown(page):
    return set(page.locator(".livello:visible").evaluate_all("l => l.map(e => e.dataset.livello)"))


def choose(page, level):
    page.locator(".scelta-livello").get_by_text(level).click()


def place(element, y):
    element.evaluate("(e, y) => scrollBy(0, e.getBoundingClientRect().y - y)", y)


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


@pytest.mark.parametrize("anchor", ["superiore-3", "esercizio-s2"])
def test_a_link_into_the_other_level_opens_that_pair_alone(visit, anchor):
    page = visit(f"logistica.html?livello=elementare#{anchor}")
    expect(page.locator(f"#{anchor}")).to_be_in_viewport()
    expect(page.locator("html")).to_have_attribute("data-livello", "elementare")
    expect(page.locator(".livello[data-livello=superiore]:visible")).to_have_count(1)


def test_switching_keeps_the_tabs_under_the_finger(visit):
    page = visit("logistica.html", width=360)
    tab = page.get_by_role("tab", name="Superiore").nth(3)
    tab.evaluate("e => e.scrollIntoView({block: 'center', behavior: 'instant'})")
    before = tab.bounding_box()["y"]
    tab.click()
    assert tab.bounding_box()["y"] == pytest.approx(before, abs=2)


@pytest.mark.parametrize("width", [360, 1280])
@pytest.mark.parametrize("name", ["logistica", "knn"])
def test_the_header_switch_keeps_every_heading_where_it_is(visit, name, width):
    page = visit(f"{name}.html", width=width)
    for heading in page.locator("article h2").all():
        for level, y in (("Superiore", 300), ("Elementare", 60)):
            place(heading, y)
            before = heading.bounding_box()["y"]
            choose(page, level)
            assert shown(page) == {level.lower()}
            assert heading.bounding_box()["y"] == pytest.approx(before, abs=2), heading.inner_text()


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
    following = page.locator(".right-next").get_attribute("href")
    page.locator(".right-next").click()
    page.wait_for_url(f"**/{following}*")
    assert shown(page) == {"superiore"}


def test_the_browsers_own_search_reveals_the_other_level(visit):
    # A text fragment goes through the same machinery as Ctrl+F, which a test cannot press.
    page = visit("logistica.html")
    page.goto(page.url + "#:~:text=lagrangiana")
    expect(page.locator(".livello:visible", has_text="lagrangiana")).to_be_in_viewport()
    expect(page.locator("html")).to_have_attribute("data-livello", "elementare")


def test_one_pair_opens_at_both_levels(visit):
    page = visit("dati.html")
    page.get_by_role("button", name="Entrambi").first.click()
    expect(page.locator(".nome-livello:visible")).to_have_text(["Elementare", "Superiore"])
    expect(page.locator(".livello:visible")).to_have_count(5)
    page.reload()
    expect(page.locator(".livello:visible")).to_have_count(5)
    page.get_by_role("tab", name="Superiore").first.click()
    assert shown(page) == {"superiore"}


def test_going_back_keeps_the_latest_choice(visit):
    page = visit("dati.html")
    page.locator(".scelta-livello").get_by_text("Elementare").click()
    page.locator(".right-next").click()
    page.locator(".scelta-livello").get_by_text("Superiore").click()
    page.go_back()
    expect(page.locator("html")).to_have_attribute("data-livello", "superiore")


def test_back_never_undoes_a_choice_and_finds_the_passage_again(visit, base):
    page = visit("lineare.html")
    choose(page, "Superiore")
    for entry in ("Come si trova la retta migliore", "Perché proprio i quadrati"):
        page.locator(".bd-sidebar-secondary").get_by_text(entry).click()
    page.locator(".bd-sidebar-primary").get_by_text("Regressione logistica").click()
    choose(page, "Elementare")
    for anchor in ("perche-proprio-i-quadrati", "come-si-trova-la-retta-migliore"):
        page.go_back()
        expect(page).to_have_url(f"{base}lineare.html?livello=elementare#{anchor}")
        expect(page.locator(f"#{anchor} > h2")).to_be_in_viewport()
        assert shown(page) == {"elementare"}
    page.locator(".bd-sidebar-primary").get_by_text("k-NN").click()
    expect(page).to_have_url(f"{base}knn.html?livello=elementare")


def test_back_and_reload_return_to_the_very_line(visit):
    page = visit("lineare.html?livello=superiore", width=360)
    link = page.locator("#come-si-trova-la-retta-migliore a.reference:visible").last
    link.scroll_into_view_if_needed()
    here = f"Math.abs(scrollY - {page.evaluate('scrollY')}) < 2"
    following = page.locator(".right-next").get_attribute("href")
    page.locator(".right-next").evaluate("link => link.click()")
    page.wait_for_url(f"**/{following}*")
    for again in (page.go_back, page.reload):
        again()
        page.wait_for_function(here)


def test_a_shared_level_outlasts_back_and_reload_but_not_the_visit(visit, base):
    page = visit("dati.html")
    choose(page, "Elementare")
    page.goto(base + "knn.html?livello=superiore")
    page.locator(".right-next").click()
    page.go_back()
    page.reload()
    assert shown(page) == {"superiore"}
    page.goto(base + "knn.html")
    assert shown(page) == {"elementare"}


def test_what_the_first_release_stored_is_still_read(visit):
    page = visit("dati.html")
    page.evaluate("""localStorage['supervisionato-livello'] = 'superiore';
        localStorage['supervisionato-tema'] = 'dark'""")
    page.goto(page.url.split("dati.html")[0] + "knn.html")
    assert shown(page) == {"superiore"}
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")


def test_the_address_holds_the_level_and_the_passage_without_filling_the_history(visit, base):
    page = visit("logistica.html", width=360)
    entries = page.evaluate("history.length")
    page.locator("#laboratorio-due-errori").evaluate("e => e.scrollIntoView()")
    expect(page).to_have_url(f"{base}logistica.html?livello=elementare#laboratorio-due-errori")
    place(page.locator("#piu-di-due-classi > h2"), 400)
    choose(page, "Superiore")
    assert page.url == f"{base}logistica.html?livello=superiore#piu-di-due-classi"
    assert page.evaluate("history.length") == entries

    friend = visit(page.url.removeprefix(base))
    assert shown(friend) == {"superiore"}
    expect(friend.locator("#piu-di-due-classi > h2")).to_be_in_viewport()
    friend.locator(".bd-sidebar-primary").get_by_text("k-NN").click()
    expect(friend).to_have_url(f"{base}knn.html?livello=superiore")


@pytest.mark.parametrize(
    "anchor",
    ["quanti-vicini-ascoltare", "fig-4-7", "laboratorio-chi-vota", "esercizio-tre-vicine"],
)
def test_a_visible_control_copies_an_address(visit, base, anchor):
    clipboard = ["clipboard-read", "clipboard-write"]
    page = visit("knn.html", width=360, has_touch=True, permissions=clipboard)
    link = page.locator(f'article a.headerlink[href="#{anchor}"]')
    expect(link).to_have_css("opacity", "1")
    assert min(link.bounding_box()[side] for side in ("width", "height")) >= 24
    link.tap()
    expect(page.locator("#avviso")).to_have_text("Collegamento copiato.")
    copied = page.evaluate("navigator.clipboard.readText()")
    assert copied == f"{base}knn.html?livello=elementare#{anchor}"


def test_without_a_clipboard_the_address_is_shown_selected(visit):
    page = visit("knn.html")
    page.evaluate("Object.defineProperty(navigator, 'clipboard', {})")
    page.locator("#fig-4-7 .headerlink").click()
    expect(page.get_by_label("Copia questo indirizzo")).to_be_focused()
    assert page.evaluate("getSelection().toString()").endswith("livello=elementare#fig-4-7")


def test_a_mistyped_anchor_does_no_harm(visit):
    page = visit("knn.html#100%")
    choose(page, "Superiore")
    assert shown(page) == {"superiore"}


def test_tabbing_through_the_header_does_not_scroll(visit):
    page = visit("lineare.html")
    page.evaluate("scrollTo(0, 3000)")
    page.locator(".scelta-livello button").first.focus()
    page.keyboard.press("Tab")
    assert page.evaluate("scrollY") == 3000


@pytest.mark.parametrize("level", ["Elementare", "Superiore"])
def test_print_has_the_level_shown(visit, level):
    page = visit(f"knn.html?livello={level}")
    page.emulate_media(media="print")
    expect(page.locator("article h1")).to_be_visible()
    assert set(page.locator(".nome-livello:visible").all_inner_texts()) == {level}
    shared_code = page.locator("pre", has_text="cross_val_score").first
    expect(shared_code).to_be_visible(visible=level == "Superiore")

"""The files that a page fetches after itself: when they are gone, out of reach, or next in line."""

import pytest
from playwright.sync_api import expect

FAILURES = {
    "ricarica la pagina": lambda route: route.fulfill(status=404),  # a newer build is published
    "Controlla la connessione": lambda route: route.abort(),
}


@pytest.fixture(params=FAILURES)
def failing(request, browser, base):
    """Open a page whose files that match fail, and return it with the advice that it must give."""
    with browser.new_context() as context:

        def open_page(address, pattern):
            context.route(pattern, FAILURES[request.param])
            page = context.new_page()
            page.goto(base + address)
            return page, request.param

        yield open_page


def test_the_script(failing):
    page, advice = failing("dati.html", "**/libro-*.js")
    expect(page.locator("#avviso")).to_contain_text(advice)


def test_a_definition_a_lab_and_the_index(failing):
    page, advice = failing("knn.html", "**/_dati/*")
    page.locator("a:has(> .std-term)").first.click()
    expect(page.locator("#definizione")).to_contain_text(advice)
    assert "knn.html" in page.url
    page.keyboard.press("Escape")
    page.get_by_role("slider").first.fill("1")
    expect(page.locator(".guasto").first).to_contain_text(advice)
    page.keyboard.press("Control+k")
    expect(page.locator("#esito")).to_contain_text(advice)


@pytest.mark.parametrize("pattern", ["**/_python/**", "**/supervisionato-*.whl"])
def test_python(failing, pattern):
    page, advice = failing("knn.html?livello=superiore", pattern)
    page.get_by_role("button", name="Esegui").first.click()
    expect(page.locator(".prova [role=status]").first).to_contain_text(advice, timeout=90_000)


def test_the_next_page_is_already_here_at_the_readers_level(visit):
    page = visit("dati.html", service_workers="allow")
    page.wait_for_function("navigator.serviceWorker.controller")
    page.locator(".scelta-livello").get_by_text("Superiore").click()
    page.locator("script[type=speculationrules]").first.wait_for(state="attached")
    page.wait_for_timeout(2500)
    following = page.locator(".right-next").get_attribute("href")
    page.locator(".right-next").click()
    page.wait_for_url(f"**/{following}?livello=superiore")
    delivery = page.evaluate("performance.getEntriesByType('navigation')[0].deliveryType")
    assert delivery == "navigational-prefetch"

import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect, sync_playwright

import chromium


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextmanager
def serving(folder):
    handler = partial(QuietHandler, directory=folder)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


@pytest.fixture(scope="session")
def base(site):
    """The site's address, under a sub-path."""
    with serving(site.parent) as address:
        yield f"{address}{site.name}/"


@pytest.fixture(scope="session", params=["root", "sub-path", "file"])
def origin(request, site, base):
    with serving(site) as root:
        yield {"root": root, "sub-path": base, "file": site.as_uri() + "/"}[request.param]


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield chromium.launch(playwright)


@pytest.fixture
def visit(browser, base):
    """Open a page. Any console error, missing file or request to another host fails the test."""
    contexts, faults = [], []

    def open_page(address, width=1280, origin=base, **options):
        def check_address(request):
            if not request.url.startswith((origin, "data:", "blob:")):
                faults.append(request.url)

        options.setdefault("service_workers", "block")  # a page's own listeners miss its requests
        contexts.append(browser.new_context(viewport={"width": width, "height": 800}, **options))
        page = contexts[-1].new_page()
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        page.on("pageerror", faults.append)
        page.on("request", check_address)
        page.on("response", lambda response: response.status >= 400 and faults.append(response.url))
        page.goto(origin + address)
        expect(page.locator(".dall-inizio")).to_have_count(0)  # every height is now real
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults

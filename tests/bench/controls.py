"""How soon the page answers a reader, with the CPU slowed 4×: `controls.py SITE`."""

import gzip
import statistics
import sys
import time
from pathlib import Path

import hosts
from pages import SLOW_CPU
from playwright.sync_api import expect, sync_playwright

import chromium

QUERIES = (
    "regresione logistca",
    "come si sceglie il numero dei vicini",
    "over fitting",
    "errore del modello sui dati",
    "qwertyuiop asdfghjkl",
)
# From the key going down to the end of the first frame drawn after the page has changed.
WATCH = """element => {
  window.answered = new Promise(done => addEventListener('keydown', ({timeStamp}) => {
    new MutationObserver((_, observer) => {
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => done(performance.now() - timeStamp)));
    }).observe(element, {subtree: true, childList: true, attributes: true});
  }, {once: true, capture: true}));
}"""


def press(element, control, keys):
    control.focus()
    element.page.wait_for_timeout(500)
    for key in keys:
        element.evaluate(WATCH)
        element.page.keyboard.press(key)
        yield element.page.evaluate("answered")
        element.page.wait_for_timeout(50)


def keys_for(control):
    there = ["End", *["ArrowLeft"] * 6, "Home", "ArrowRight"]
    if control.input_value() == control.get_attribute("max"):
        there = there[1:]
    return {"range": there, "checkbox": ["Space"] * 4}.get(control.get_attribute("type"), "Luca")


def report(name, times, note=""):
    print(f"{name:40} {statistics.median(times):6.0f} {max(times):6.0f}  {note}", flush=True)


def main(site):
    print(f"\n{'ms from a key to the screen':40} median  worst")
    with sync_playwright() as playwright, hosts.host(site, gzips=True) as host:
        browser = chromium.launch(playwright)
        page = browser.new_page(viewport={"width": 390, "height": 844}, is_mobile=True)
        throttle = page.context.new_cdp_session(page)
        throttle.send("Emulation.setCPUThrottlingRate", SLOW_CPU)
        for file in sorted(site.glob("*.html")):
            page.goto(host.address + file.name)
            page.evaluate(
                "for (const e of document.querySelectorAll('.facoltativo')) e.open = true"
            )
            for lab in page.locator(".laboratorio").all():
                controls = lab.locator("input").all()
                times = [ms for c in controls for ms in press(lab, c, keys_for(c))]
                frames = (site / "_dati" / f"{lab.get_attribute('data-dati')}.js").read_bytes()
                size = f"{len(gzip.compress(frames)) / 1000:.0f} kB"
                report(lab.get_attribute("aria-label"), times, size)

        page.goto(host.address + "lineare.html")
        times = []
        for form in page.locator(".verifica:has([type=text]):visible").all():
            for answer in ("12", "1.500", "0,88"):
                form.get_by_role("textbox").fill(answer)
                times += press(form, form.get_by_role("textbox"), ["Enter"])
        report("Checking an answer", times)

        start = time.perf_counter()
        page.locator("[data-azione=cerca]").click()
        page.wait_for_function("document.querySelector('#esito').textContent === ''")
        report("Search, from opening to ready", [1000 * (time.perf_counter() - start)])
        times = []
        for query in QUERIES:
            page.locator("#domanda").fill("")
            times += press(page.locator("#ricerca"), page.locator("#domanda"), query)
        report(f"Search, {len(times)} keys", times)
        page.keyboard.press("Escape")

        throttle.send("Emulation.setCPUThrottlingRate", {"rate": 1})  # it never slows a worker
        for cell in page.locator("details.prova").all()[:1]:
            cell.locator("summary").click()
            for run in ("first", "second"):
                start = time.perf_counter()
                cell.get_by_role("button", name="Esegui").click()
                expect(cell.get_by_role("button", name="Esegui")).to_be_visible(timeout=60_000)
                report(f"Prova tu, {run} run, full speed", [1000 * (time.perf_counter() - start)])


if __name__ == "__main__":
    main(Path(sys.argv[1]))

"""What a page costs on a slow phone: `pages.py SITE [PEER]`, both folders of built pages."""

import statistics
import sys
from contextlib import contextmanager
from pathlib import Path

import hosts
from playwright.sync_api import sync_playwright

import chromium

VISITS = 3
READING = 3000  # ms on a page before turning it
SLOW_LINE = {"offline": False, "latency": 150, "downloadThroughput": 2e5, "uploadThroughput": 9e4}
SLOW_CPU = {"rate": 4}

# Resolves when the whole article is there, painted, with no formula left to typeset.
READABLE = """window.readable = (async () => {
  const waiting = () => document.readyState === 'loading'
    || !performance.getEntriesByName('first-contentful-paint').length
    || document.querySelector('article .math:not(:has(math, mjx-container))');
  while (waiting()) await new Promise(again => setTimeout(again, 10));
  return performance.now();
})()"""
RESULTS = """async () => {
  const shifts = new PerformanceObserver(() => {});
  shifts.observe({type: 'layout-shift', buffered: true});
  const shift = shifts.takeRecords().reduce((sum, entry) => sum + entry.value, 0);
  const loaded = performance.getEntriesByType('navigation')[0].loadEventEnd || Infinity;
  const files = ['navigation', 'resource'].flatMap(type => performance.getEntriesByType(type))
    .filter(file => file.startTime < loaded);
  return [await readable, files.reduce((sum, file) => sum + file.transferSize, 0) / 1000, shift];
}"""


@contextmanager
def slow_phone(browser, slow_line=True):
    """The browser does not slow a service worker's requests: for those, slow the host."""
    with browser.new_context(viewport={"width": 390, "height": 844}, is_mobile=True) as phone:
        page = phone.new_page()
        page.add_init_script(READABLE)
        throttle = phone.new_cdp_session(page)
        throttle.send("Network.enable")
        if slow_line:
            throttle.send("Network.emulateNetworkConditions", SLOW_LINE)
        throttle.send("Emulation.setCPUThrottlingRate", SLOW_CPU)
        yield page


def first_visit(browser, address):
    with slow_phone(browser) as page:
        page.goto(address, wait_until="networkidle", timeout=90_000)
        return page.evaluate(RESULTS)


def turning_pages(browser, address):
    """Read the book from its start, a few seconds a page: the milliseconds of each next page."""
    times = {}
    with slow_phone(browser, slow_line=False) as page:
        page.goto(address + "index.html")
        while page.locator(".right-next").count():
            page.wait_for_timeout(READING)
            name = page.locator(".right-next").get_attribute("href")
            page.locator(".right-next").evaluate("link => link.click()")
            page.wait_for_url(f"**/{name}*")
            times[name] = page.evaluate("readable")
    return times


def kept_pages(browser, site, names, fault):
    """The milliseconds of each page of a kept book, when its host has "stopped" or is "mute"."""
    with hosts.host(site) as host, slow_phone(browser, slow_line=False) as page:
        host.caching = "no-store"
        page.goto(host.address + "scarica.html")
        page.get_by_role("button", name="Tieni tutto").click()
        page.get_by_text("Tutto il libro è su").wait_for(timeout=120_000)
        host.fault, host.faulty = fault, ""
        if fault == "stopped":
            host.stop()

        def visit(name):
            page.goto("about:blank")
            page.goto(host.address + name)
            return page.evaluate("readable")

        return {name: statistics.median(visit(name) for _ in range(VISITS)) for name in names}


def measure(browser, folder, names):
    """For each page, the median milliseconds, kilobytes and layout shift."""
    results = {}
    with hosts.host(folder, gzips=True) as host:
        for name in names:
            visits = [first_visit(browser, host.address + name) for _ in range(VISITS)]
            results[name] = [statistics.median(column) for column in zip(*visits, strict=True)]
    return results


def main(site, peer=None):
    names = sorted(page.name for page in site.glob("*.html"))
    shared = [
        n for n in names if peer and (peer / n).exists() and n not in ("index.html", "search.html")
    ]
    if not names or (peer and not shared):
        sys.exit(f"no pages to measure in {peer if names else site}")
    with sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        ours = measure(browser, site, names)
        with hosts.host(site, gzips=True) as host:
            host.latency, host.speed = SLOW_LINE["latency"] / 1000, SLOW_LINE["downloadThroughput"]
            readings = [turning_pages(browser, host.address) for _ in range(VISITS)]
        kept = [name for name in names if name != "404.html"]
        offline, stalled = (kept_pages(browser, site, kept, f) for f in ("stopped", "mute"))
        theirs = measure(browser, peer, shared) if peer else {}

    heading = f"\n{'':18}    ms   kB  shift  as next page"
    print(heading, " peer (its slowest, if it lacks the page)" if peer else "")
    for name, (ms, size, shift) in ours.items():
        row = f"{name:18} {ms:5.0f} {size:4.0f} {shift:6.3f}"
        if name in readings[0]:
            turned = statistics.median(reading[name] for reading in readings)
            row += f"  {turned:4.0f} ms {turned / ms:4.2f}"
        row = row.ljust(50)
        if theirs:
            peer_ms, peer_size, _ = theirs.get(name, max(theirs.values()))
            row += f"  {peer_ms:5.0f} ms {peer_ms / ms:4.1f}×"
            row += f"  {peer_size:4.0f} kB {peer_size / size:4.1f}×"
        print(row)

    print(f"\n{'kept on the device':18}  no network, over a first visit   stalled")
    for name, ms in offline.items():
        print(f"{name:18} {ms:8.0f} ms {ms / ours[name][0]:8.2f} {stalled[name]:18.0f} ms")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))

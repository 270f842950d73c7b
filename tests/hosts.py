"""A local web host that counts what it sends, and can gzip, delay, stall or break off a file."""

import gzip
import re
import shutil
import threading
import time
from collections import Counter
from contextlib import contextmanager
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from mimetypes import guess_type
from urllib.parse import urlsplit

compressed = cache(gzip.compress)


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        host, name = self.server, urlsplit(self.path).path[1:] or "index.html"
        if host.strips and "." not in name:
            name += ".html"
        fault = host.fault if host.faulty in name else None
        if fault == "mute":
            return host.closing.wait()
        if not (host.site / name).is_file():
            return self.send_error(404)
        body = (host.site / name).read_bytes()
        if fault == "portal":
            name, body = "accesso.html", b"<h1>Benvenuti a bordo</h1>"
        if host.strips and name.endswith(".html"):
            body = re.sub(rb'(href="[a-z-]+)\.html', rb"\1", body)
        body = compressed(body, 6) if host.gzips else body
        if host.speed:
            time.sleep(host.latency)
            with host.line:
                time.sleep(len(body) / host.speed)
        self.send_response(200)
        if host.gzips:
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Type", guess_type(name)[0] or "application/octet-stream")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", host.caching)
        self.end_headers()
        host.sent[name] += len(body)
        self.wfile.write(body[: len(body) // 2] if fault in ("close", "stall") else body)
        if fault == "stall":
            host.closing.wait()

    def log_message(self, *_):
        pass


class Host(ThreadingHTTPServer):
    """Its `fault` strikes the files whose names hold `faulty`: "close" or "stall" halfway, "mute"
    before any byte, or "portal", which sends a page instead. `strips` takes .html out of links."""

    request_queue_size = 64
    fault, faulty, strips = None, ".wasm", False
    latency, speed, line = 0, None, threading.Lock()  # seconds, and bytes a second for all files
    caching = "max-age=0"  # as GitHub Pages' is after ten minutes

    def handle_error(self, *_):
        pass  # a browser that stops a download

    def stop(self):
        self.closing.set()
        self.shutdown()
        self.server_close()


@contextmanager
def host(site, gzips=False, port=0):
    server = Host(("127.0.0.1", port), Handler)
    server.site, server.gzips = site, gzips
    server.sent, server.closing = Counter(), threading.Event()
    server.address = f"http://127.0.0.1:{server.server_port}/"
    threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
    try:
        yield server
    finally:
        server.stop()


def next_edition(site, folder):
    """A copy whose pages and definitions say «MODELLO», with the new names that a build gives."""
    shutil.copytree(site, folder)
    old = re.search(r'data-glossario="(\w+)"', (site / "index.html").read_text("utf-8"))[1]
    definitions = (folder / "_dati" / f"{old}.js").rename(folder / "_dati" / f"{old[::-1]}.js")
    for file in (definitions, folder / "edizione.json", *folder.glob("*.html")):
        text = file.read_text("utf-8").replace(old, old[::-1]).replace(" modello", " MODELLO")
        file.write_text(text.replace(".html?", ".html?2") if file.suffix == ".json" else text)
    return folder


def python_bytes(server):
    """What has travelled for Python, the editor aside, since the last call."""
    sent, server.sent = server.sent, Counter()
    return sum(n for name, n in sent.items() if "_python/" in name and "/editor" not in name)

"""Run `make serve` in a folder, for the tests and the benchmark."""

import os
import signal
import socket
import subprocess
import time
from contextlib import contextmanager
from http.client import HTTPConnection
from itertools import takewhile


class Server:
    def __init__(self, process, port):
        self.process, self.port = process, port

    def rebuilt(self):
        """Wait for the next build to end, and return what it printed."""
        return "".join(takewhile(lambda line: "Serving on" not in line, self.process.stdout))

    def page(self, name):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=30)
        try:
            connection.request("GET", f"/{name}")
            return connection.getresponse().read().decode()
        finally:
            connection.close()


@contextmanager
def serving(folder, wait=True):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with subprocess.Popen(
        ["make", "--old-file=.venv/book.stamp", "serve", f"PORT={port}"],
        cwd=folder,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        start_new_session=True,
    ) as process:
        try:
            server = Server(process, port)
            if wait:
                server.first_build = server.rebuilt()
                time.sleep(2)  # the watcher starts after the first build
            yield server
        finally:
            os.killpg(process.pid, signal.SIGTERM)

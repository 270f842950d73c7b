"""Preview the book, rebuilt and reloaded at every save: `serve.py PORT`."""

import asyncio
import contextlib
import socket
import sys
from asyncio.subprocess import PIPE
from pathlib import Path

import uvicorn
from starlette.applications import Starlette
from starlette.responses import FileResponse, HTMLResponse, Response
from starlette.routing import Mount, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.types import Scope
from starlette.websockets import WebSocket
from watchfiles import DefaultFilter, awatch

HOST = "127.0.0.1"
WORK = Path("_build", "serve")
IGNORED = DefaultFilter(ignore_entity_patterns=[*DefaultFilter.ignore_entity_patterns, r"\.mo$"])
# The preview keeps no copy in the browser, which would show an old page during a slow build.
RELOAD = """<script>
delete document.getElementById("libro").dataset.scorta;
navigator.serviceWorker?.getRegistration().then((service) => service?.unregister());
new WebSocket(`ws://${location.host}/_reload`).onmessage = () => location.reload();
</script>"""
BUILDING = asyncio.Lock()
READERS: set[WebSocket] = set()


class Site(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        async with BUILDING:  # a page is not whole until its build ends
            response = await super().get_response(path, scope)
            if isinstance(response, FileResponse) and response.media_type == "text/html":
                page = Path(response.path).read_text("utf-8")
                return HTMLResponse(page + RELOAD, response.status_code)
            return response


async def reader(page: WebSocket) -> None:
    await page.accept()
    READERS.add(page)
    await page.receive()  # its closing
    READERS.discard(page)


async def standby() -> asyncio.subprocess.Process:
    program = Path(__file__).with_name("standby.py")
    return await asyncio.create_subprocess_exec(sys.executable, program, WORK, stdin=PIPE)


async def rebuild(builder: asyncio.subprocess.Process, port: int) -> asyncio.subprocess.Process:
    """Have the waiting process build, and return the next one."""
    async with BUILDING:
        await builder.communicate(b"go\n")
    if builder.returncode:
        print("The build failed: mend the fault and save again.")
    print(f"Serving on http://{HOST}:{port}", flush=True)
    await asyncio.gather(*(page.send_text("") for page in READERS), return_exceptions=True)
    return await standby()


async def follow_edits(builder: asyncio.subprocess.Process, port: int) -> None:
    builder = await rebuild(builder, port)
    sources = (path for path in Path().glob("[!.]*") if path.name != "_build")
    async for _ in awatch(*sources, watch_filter=IGNORED, step=20):
        builder = await rebuild(builder, port)


async def serve(port: int) -> None:
    try:
        listener = socket.create_server((HOST, port))
    except OSError as error:
        sys.exit(f"Port {port} cannot be used ({error.strerror}): make serve PORT={port + 1}")
    (WORK / "site").mkdir(parents=True, exist_ok=True)
    site = Site(directory=WORK / "site", html=True)
    app = Starlette(routes=[WebSocketRoute("/_reload", reader), Mount("/", site)])
    server = uvicorn.Server(uvicorn.Config(app, log_level="warning"))
    # The first build starts before the first request is read, and so that request waits for it.
    await asyncio.gather(follow_edits(await standby(), port), server.serve([listener]))


if __name__ == "__main__":
    with contextlib.suppress(KeyboardInterrupt):
        asyncio.run(serve(int(sys.argv[1])))

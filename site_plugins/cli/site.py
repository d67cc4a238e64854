"""`seg12 build` and `seg12 serve`."""

import errno
import signal
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from rules_core import RulesError
from site_plugins.build import build_site

# Marks a folder as ours to empty. MkDocs leaves hidden files alone, so it outlasts a failed build.
_MARK = ".seg12-site"
_PORTS = range(65536)


class QuietHandler(SimpleHTTPRequestHandler):
    def handle(self) -> None:
        with suppress(ConnectionError):  # A tab closed in mid-download.
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        """Storing the site makes hundreds of requests, which would bury the address."""


class _Handler(QuietHandler):
    # The system's own table may lack these or have them wrong, and browsers insist.
    extensions_map = {  # noqa: RUF012
        ".css": "text/css",
        ".js": "text/javascript",
        ".svg": "image/svg+xml",
        ".wasm": "application/wasm",
        ".webmanifest": "application/manifest+json",
        ".woff2": "font/woff2",
    }

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()


def build(folder: Path, site_url: str | None) -> None:
    if site_url is not None and not (site_url.startswith(("http://", "https://")) and urlsplit(site_url).netloc):
        raise RulesError(f"--site-url must be a whole address, such as https://example.org/hero/, not {site_url!r}.")
    _claim(folder)
    build_site(folder, site_url)
    print(f"The site is in {folder}")


def serve(port: int) -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # Either way of stopping removes the folder.
    with suppress(KeyboardInterrupt), TemporaryDirectory() as folder, _listen(port, folder) as server:
        print("Building the site...", flush=True)
        build_site(Path(folder))
        print(f"Segment Twelve is at http://127.0.0.1:{server.server_port}/ (Ctrl+C stops it)", flush=True)
        server.serve_forever()


def _claim(folder: Path) -> None:
    if folder.is_file():
        raise RulesError(f"{folder} is a file. Name a new or empty folder.")
    folder.mkdir(parents=True, exist_ok=True)
    if not (folder / _MARK).exists() and any(not each.name.startswith(".") for each in folder.iterdir()):
        raise RulesError(f"{folder} holds other files, which a build would delete. Name a new or empty folder.")
    (folder / _MARK).write_text("`seg12 build` made this folder, and empties it at each build.\n")


def _listen(port: int, folder: str) -> ThreadingHTTPServer:
    if port not in _PORTS:
        raise RulesError(f"--port must be from {_PORTS[0]} to {_PORTS[-1]}, not {port}.")
    try:
        return ThreadingHTTPServer(("127.0.0.1", port), partial(_Handler, directory=folder))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise RulesError(f"Port {port} is in use. Choose another with: seg12 serve --port N") from error
        raise

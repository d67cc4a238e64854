"""`seg12 build` and `seg12 serve`."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from tempfile import TemporaryDirectory

from site_plugins.build import build_site


def build(folder: Path, site_url: str | None) -> None:
    build_site(folder, site_url)
    print(f"The site is in {folder}")


def serve(port: int) -> None:
    with TemporaryDirectory() as folder:
        build_site(Path(folder))
        ThreadingHTTPServer(("127.0.0.1", port), partial(SimpleHTTPRequestHandler, directory=folder)).serve_forever()

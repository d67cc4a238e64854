"""Writes the service worker, headed by the release: every file to store, with its hash. This step comes last."""

import hashlib
import json
from pathlib import Path

_WORKER = "sw.js"
_NOT_STORED = (_WORKER, "sitemap.xml", "sitemap.xml.gz", "robots.txt")
_PYTHON = ("assets/python/", "assets/vendor/pyodide/", "assets/vendor/jschardet.js")

Tier = dict[str, tuple[str, int]]


def release_tiers(site: Path) -> dict[str, Tier]:
    """Hash and size by address, in the order of storing. A page goes by its folder, as hosts redirect index.html."""
    tiers: dict[str, Tier] = {"reference": {}, "python": {}}
    for path in sorted(site.rglob("*")):
        name = path.relative_to(site).as_posix()
        if path.is_file() and name not in _NOT_STORED and "/." not in f"/{name}":
            address = name.removesuffix("index.html") if path.name == "index.html" else name
            content = path.read_bytes()
            tiers["python" if name.startswith(_PYTHON) else "reference"][address] = (_hash(content), len(content))
    return tiers


def write_service_worker(site: Path) -> None:
    tiers = release_tiers(site)
    code = Path(__file__).with_name("service-worker.js").read_bytes()
    release = json.dumps({"id": _hash(json.dumps(tiers).encode() + code)[:8], **tiers}, separators=(",", ":"))
    (site / _WORKER).write_bytes(f"const RELEASE = {release};\n".encode() + code)


def _hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:20]

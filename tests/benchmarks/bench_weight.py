"""What a phone has to download."""

import gzip
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from site_plugins.build import build_site
from site_plugins.bundle.npm import node_modules
from site_plugins.bundle.release import release_tiers
from site_plugins.project import DOCS
from tests.benchmarks.measure import Ratio

PAGE_BUDGET = 10_000
DOWNLOAD_BUDGET = 11_000_000
EDITED_PAGE = "hero4/maneuvers/grab.md"
STOCK_PYODIDE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip")


def gzipped(path):
    return len(gzip.compress((path / "index.html" if path.is_dir() else path).read_bytes(), compresslevel=6))


def measure(site):
    size, page = max((gzipped(path), path.parent.relative_to(site)) for path in site.glob("hero4/*/*/index.html"))
    yield Ratio(
        "Largest rule page, gzipped, against 10 KB", size / PAGE_BUDGET, at_most=1, detail=f"{page}, {size} bytes"
    )

    tiers = {name: sum(gzipped(site / address) for address in tier) for name, tier in release_tiers(site).items()}
    whole = sum(tiers.values()) + gzipped(site / "sw.js")
    yield Ratio(
        "Offline download, gzipped, against 11 MB", whole / DOWNLOAD_BUDGET, at_most=1, detail=f"{whole / 1e6:.2f} MB"
    )
    stock = sum(gzipped(node_modules() / "pyodide" / name) for name in STOCK_PYODIDE)
    detail = f"{whole / 1e6:.2f} MB (reference {tiers['reference'] / 1e6:.2f}) against {stock / 1e6:.2f} MB"
    yield Ratio("Offline download, gzipped, against stock Pyodide", whole / stock, at_most=1.7, detail=detail)
    update, count = update_after_an_edit(site)
    detail = f"{update / 1e3:.0f} KB in {count} files"
    yield Ratio("Update after editing one page, against the download", update / whole, at_most=0.06, detail=detail)


def update_after_an_edit(site):
    """The gzipped bytes and the number of files that a phone fetches once one page has gained a section."""
    stored = {digest for tier in release_tiers(site).values() for digest, _ in tier.values()}
    with TemporaryDirectory() as scratch:
        docs, edited = shutil.copytree(DOCS, Path(scratch, "docs")), Path(scratch, "site")
        with (docs / EDITED_PAGE).open("a") as page:
            page.write("\n## Octopuses {#octopuses}\n\nAn octopus is slippery.\n")
        build_site(edited, docs=docs)
        files = [file for tier in release_tiers(edited).values() for file in tier.items()]
        fetched = ["sw.js", *(address for address, (digest, _) in files if digest not in stored)]
        return sum(gzipped(edited / address) for address in fetched), len(fetched)

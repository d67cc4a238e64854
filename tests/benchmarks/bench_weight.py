"""What a phone has to download."""

import gzip

from site_plugins.bundle.npm import node_modules
from site_plugins.bundle.release import release_tiers
from tests.benchmarks.measure import Ratio

PAGE_BUDGET = 10_000
DOWNLOAD_BUDGET = 11_000_000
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

"""The list of addresses that links in the wild rely on. `python -m site_plugins.pages.published SITE` adds to it."""

import sys
from pathlib import Path

from site_plugins.pages.links import BuiltSite
from site_plugins.project import DOCS

LIST = DOCS / "_published.txt"


def published() -> list[str]:
    return [line.removeprefix("/") for line in LIST.read_text(encoding="utf-8").split()]


def _add(site: Path) -> None:
    addresses = sorted({*published(), *BuiltSite.read(site).addresses()})
    LIST.write_text("".join(f"/{address}\n" for address in addresses), encoding="utf-8")


if __name__ == "__main__":
    _add(Path(sys.argv[1]))

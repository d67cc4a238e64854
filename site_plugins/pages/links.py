"""Checks the finished site: no internal link is broken, and no published address has gone."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote, urljoin, urlsplit


class _Page(HTMLParser):
    def __init__(self, html: str) -> None:
        super().__init__()
        self.ids: list[str] = []
        self.anchors: list[str] = []
        self.links: set[str] = set()
        self.feed(html)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        values = {name: value for name, value in attrs if value}
        self.links.update(values[name] for name in ("href", "src") if name in values)
        if "id" in values:
            self.ids.append(values["id"])
            if tag in ("h2", "h3", "h4", "dt"):
                self.anchors.append(values["id"])


@dataclass(frozen=True)
class BuiltSite:
    folder: Path
    pages: dict[str, _Page]

    @classmethod
    def read(cls, folder: Path) -> "BuiltSite":
        paths = {path.relative_to(folder).as_posix(): path for path in sorted(folder.rglob("index.html"))}
        return cls(
            folder,
            {url.removesuffix("index.html"): _Page(path.read_text("utf-8")) for url, path in paths.items()},
        )

    def has(self, address: str) -> bool:
        url, _, anchor = address.partition("#")
        if url in self.pages:
            return not anchor or anchor in self.pages[url].ids
        return (self.folder / url).is_file()

    def addresses(self) -> list[str]:
        """Every page and heading that someone could link to."""
        return sorted(url + mark for url, page in self.pages.items() for mark in ("", *(f"#{a}" for a in page.anchors)))

    def broken_links(self) -> Iterator[str]:
        for url, page in self.pages.items():
            for each in sorted({each for each in page.ids if page.ids.count(each) > 1}):
                yield f"{url} has two elements with the id {each}."
            for link in sorted(page.links):
                if not urlsplit(link).scheme and not self._reaches(url, link):
                    yield f"{url} links to {link}, which does not exist."

    def _reaches(self, url: str, link: str) -> bool:
        # Resolved under a sub-path, so that a link from the host's root, or above the site, fails.
        target = urlsplit(urljoin(f"/site/{url}", link))
        path = unquote(target.path)
        return path.startswith("/site/") and self.has(f"{path.removeprefix('/site/')}#{target.fragment}")

    def vanished(self, published: Iterable[str], moves: dict[str, str]) -> Iterator[str]:
        """`moves` maps a page's old URL to its new one, where its anchors must still be."""
        for address in published:
            url, _, anchor = address.partition("#")
            if not self.has(f"{moves.get(url, url)}#{anchor}"):
                yield f"/{address} was published and is gone. Restore it, or list the old URL in `moved_from`."

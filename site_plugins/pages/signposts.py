"""What leads a visitor to a page: redirects from old addresses, the 404 page and the sitemap."""

from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

from bs4 import BeautifulSoup

from site_plugins.pages.library import Doc, Head
from site_plugins.pages.render import Site
from site_plugins.pages.templating import environment

_NOT_FOUND = Head(title="A clean miss", summary="There is no page at this address.", template="not-found")


@dataclass(frozen=True)
class _AtAnyAddress(Doc):
    """A host serves its 404 page at every depth, so this page alone links from the host's root."""

    root: str = "/"

    def href(self, url: str) -> str:
        return self.root + url


def write_signposts(site: Site, folder: Path) -> None:
    for doc in site.library.docs:
        for old in doc.head.moved_from:
            _write_redirect(site, old, doc, folder)
    lost = _AtAnyAddress("404.md", _NOT_FOUND, root=urlsplit(site.url or "/").path)
    (folder / "404.html").write_text(site.layout(lost, BeautifulSoup("", "html.parser")), encoding="utf-8")
    for unused in folder.glob("sitemap.xml*"):  # MkDocs writes its own, dated and empty without an address.
        unused.unlink()
    if site.url:
        sitemap = environment().get_template("sitemap.xml").render(site=site)
        (folder / "sitemap.xml").write_text(sitemap, encoding="utf-8")


def _write_redirect(site: Site, old: str, doc: Doc, folder: Path) -> None:
    if old in site.library.by_url or old.startswith(("/", ".")) or not old.endswith("/"):
        site.problems.append(f"docs/{doc.source}: moved_from takes unused URLs such as hero4/damage/old/, not {old}.")
        return
    page = environment().get_template("redirect.html").render(doc=doc, site=site, root="../" * old.count("/"))
    (folder / old).mkdir(parents=True, exist_ok=True)
    (folder / old / "index.html").write_text(page, encoding="utf-8")

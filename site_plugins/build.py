"""Builds the whole site into a folder."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

from mkdocs.commands.build import build as run_mkdocs
from mkdocs.config import load_config

from site_plugins.bundle.python import write_python
from site_plugins.bundle.release import write_service_worker
from site_plugins.bundle.runtime import write_runtime
from site_plugins.bundle.vendor import write_vendor
from site_plugins.pages.links import BuiltSite
from site_plugins.pages.plugin import PagesPlugin
from site_plugins.pages.published import published
from site_plugins.pages.render import Site
from site_plugins.pages.rule_index import rule_index
from site_plugins.pages.signposts import write_signposts
from site_plugins.pages.stylesheet import write_stylesheet
from site_plugins.project import DOCS, ROOT, BuildError
from site_plugins.schema import write_schemas
from site_plugins.search import write_search


def build_site(folder: Path, site_url: str | None = None, docs: Path = DOCS) -> None:
    """Raises `BuildError` with every fault found, after writing all that could be written."""
    site = Site.read(docs, site_url)
    _write_pages(site, docs, folder, site_url)
    write_stylesheet(docs, folder)
    write_signposts(site, folder)
    (folder / "assets" / "rules.json").write_text(json.dumps(rule_index(site), separators=(",", ":")))
    write_schemas(folder)
    write_vendor(folder)
    write_runtime(folder)
    write_search(site, folder)
    write_python(folder)
    write_service_worker(folder)  # Last, since it lists every file.
    built = BuiltSite.read(folder)
    moves = {old: doc.url for doc in site.library.docs for old in doc.head.moved_from}
    if problems := [*site.problems, *built.broken_links(), *built.vanished(published(), moves)]:
        raise BuildError(*dict.fromkeys(problems))


def _write_pages(site: Site, docs: Path, folder: Path, site_url: str | None) -> None:
    with TemporaryDirectory() as theme:
        Path(theme, "main.html").touch()  # MkDocs wants a theme; the plugin does the layout.
        config = load_config(
            str(ROOT / "mkdocs.yml"),
            docs_dir=str(docs),
            site_dir=str(folder.resolve()),
            site_url=site_url,
            theme={"name": None, "custom_dir": theme},
        )
        config.plugins["pages"] = PagesPlugin(site)
        run_mkdocs(config)

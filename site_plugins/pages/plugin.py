"""The thin tie to MkDocs, which converts the Markdown and copies the assets."""

from mkdocs.config.base import LegacyConfig
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import BasePlugin
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page

from site_plugins.pages.render import Site


class PagesPlugin(BasePlugin[LegacyConfig]):  # type: ignore[no-untyped-call]
    def __init__(self, site: Site) -> None:
        self._site = site
        self._docs = {doc.source: doc for doc in site.library.docs}

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        tools = [File.generated(config, doc.source, content="") for doc in self._site.library.of_kind("tool")]
        return Files([*files, *tools])

    def on_page_markdown(self, markdown: str, /, *, page: Page, config: MkDocsConfig, files: Files) -> str:
        page.meta.pop("template", None)  # Layouts are ours to choose.
        return self._site.markdown(self._docs[page.file.src_uri])

    def on_post_page(self, output: str, /, *, page: Page, config: MkDocsConfig) -> str:
        return self._site.html(self._docs[page.file.src_uri], page.content or "")

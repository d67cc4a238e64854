"""Renders each page: its prose before Markdown, and its layout after."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from bs4 import BeautifulSoup
from jinja2 import TemplateError
from markupsafe import Markup

from rules_core import RulesError
from rules_core.campaign import BOOK, OPTIONS, Option
from rules_core.games import GAMES, HERO
from rules_core.glossary import TERMS
from rules_core.rulings import GAME_RULINGS, Ruling
from site_plugins.pages.enrich import enrich
from site_plugins.pages.grounds import Watched, grounds
from site_plugins.pages.house_rules import shown_on
from site_plugins.pages.library import Doc, Library, read_library, rule_id
from site_plugins.pages.macros import Macros
from site_plugins.pages.outline import Outline, place_of
from site_plugins.pages.sections import Section, sections
from site_plugins.pages.templating import environment

_HEADING_WITHOUT_ID = re.compile(r"^#{1,6} (?!.*\{#[a-z0-9-]+[ }]).*", re.MULTILINE)


@dataclass(frozen=True)
class Text:
    """What a finished page says, for search and for shared links."""

    doc: Doc
    summary: str
    sections: list[Section]


@dataclass
class Site:
    library: Library
    url: str | None = None
    problems: list[str] = field(default_factory=list)
    texts: dict[str, Text] = field(default_factory=dict)
    _summaries: dict[str, Markup] = field(default_factory=dict)
    _asked: dict[tuple[str, str], set[str]] = field(default_factory=lambda: defaultdict(set))

    @classmethod
    def read(cls, docs: Path, url: str | None = None) -> "Site":
        """`url` is where the site will be published, if known. Only unfurls, the sitemap and the 404 page need it."""
        return cls(read_library(docs), url and url.rstrip("/") + "/")

    @cached_property
    def outline(self) -> Outline:
        return Outline(self.library)

    def _macros(self, doc: Doc, part: str) -> Macros:
        return Macros(doc, self.library, self.problems, Watched.over(BOOK, self._asked[doc.url, part]))

    def _expand(self, doc: Doc, part: str, text: str) -> str:
        try:
            return self._macros(doc, part).expand(text)
        except (RulesError, TemplateError, LookupError, FileNotFoundError) as error:
            self.problems.append(f"docs/{doc.source}: {error}")
            return ""

    def markdown(self, doc: Doc) -> str:
        if doc.source.startswith("manual/"):  # Plain Markdown, which also reads well in the repository.
            return doc.body
        text = self._expand(doc, "prose", doc.body)
        if doc.game:
            headings = _HEADING_WITHOUT_ID.findall(text)
            self.problems += [f"docs/{doc.source}: give “{each}” an id, as {{#id}}." for each in headings]
        return text

    def summary(self, doc: Doc) -> Markup:
        """The summary as HTML without links, which suits any page that lists it."""
        if doc.url not in self._summaries:
            text = self._expand(doc, "summary", doc.head.summary)
            self._summaries[doc.url] = Markup(re.sub(r"</?a\b[^>]*>", "", text))
        return self._summaries[doc.url]

    def grounds(self, doc: Doc) -> list[str]:
        """What the numbers rest on that are worked out in its prose, once rendered, and in the summaries it shows."""
        asked = set(self._asked[doc.url, "prose"])
        for each in (doc, *(self.outline.rules(doc) if doc.kind == "chapter" else ())):
            self.summary(each)
            asked |= self._asked[each.url, "summary"]
        return grounds(asked)

    @cached_property
    def readings(self) -> dict[str, Option]:
        """The other readings that a campaign can choose, by their rulings."""
        return {each.ruling: each for each in OPTIONS.all(None) if each.kind == "reading" and each.ruling}

    def rulings(self, doc: Doc) -> list[Ruling]:
        rulings = GAME_RULINGS.of[doc.game or HERO].all(None)
        return [each for each in rulings if doc.id in each.rules]

    def house_rules(self, doc: Doc) -> list[Option]:
        return shown_on(doc)

    def html(self, doc: Doc, content: str) -> str:
        """The whole page around the HTML of its prose, which is kept for search."""
        soup = BeautifulSoup(content, "html.parser")
        self.texts[doc.url] = Text(doc, self.summary(doc).striptags(), sections(soup))
        return self.layout(doc, soup)

    def layout(self, doc: Doc, prose: BeautifulSoup) -> str:
        terms = [term for term in TERMS.of[doc.game or HERO].all(None) if rule_id(term.rule) != doc.id]
        unmarked = {mark: term.id for term in terms for mark in term.marks}
        lead = BeautifulSoup(f"<p class='lead'>{self.summary(doc)}</p>", "html.parser")
        for part in (lead, prose):
            enrich(part, doc, unmarked)
        template = environment().get_template(f"{doc.head.template or doc.kind}.html")
        return template.render(
            self._macros(doc, "layout").names(),
            site=self,
            outline=self.outline,
            place=place_of(doc),
            games=GAMES,
            terms=TERMS.of,
            lead=Markup(lead),
            content=Markup(prose),
            book=GAMES[doc.other_game or HERO],
            option=doc.head.option and OPTIONS.get(doc.head.option, None),
        )

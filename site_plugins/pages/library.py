"""Every page of the site, known before any is rendered, so that pages can link to each other by id."""

import posixpath
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

import yaml

from rules_core.errors import RulesError, unknown
from rules_core.games import GAMES, HERO
from rules_core.records import build
from rules_core.toolkit.tool import find, tool_names
from site_plugins.compile.files import YAML_LOADER
from site_plugins.project import BuildError

HOUSE_CHAPTER, HOUSE_SOURCE = "hero4/house-rules/", "Combat and You"
_FRONT_MATTER = re.compile(r"\A---\n(.*?\n)---\n", re.DOTALL)


@dataclass(frozen=True, kw_only=True)
class Head:
    """A page's front matter. The manual's page on writing rules describes each key."""

    title: str
    summary: str
    page: int | None = None
    order: int = 100
    part: str = ""
    group: str = ""
    aliases: tuple[str, ...] = ()
    asks: tuple[str, ...] = ()
    related: tuple[str, ...] = ()
    option: str | None = None
    template: str | None = None
    moved_from: tuple[str, ...] = ()


@dataclass(frozen=True)
class Doc:
    """One page. `source` is its path under `docs/`; a tool's page has no file there."""

    source: str
    head: Head
    body: str = field(default="", repr=False)
    tool_game: str = HERO

    @cached_property
    def url(self) -> str:
        return self.source.removesuffix("index.md") if self.is_index else self.source.removesuffix(".md") + "/"

    @property
    def is_index(self) -> bool:
        return posixpath.basename(self.source) == "index.md"

    @cached_property
    def id(self) -> str:
        return posixpath.basename(self.url.rstrip("/"))

    @cached_property
    def game(self) -> str | None:
        first = self.source.split("/")[0]
        return first if first in GAMES else None

    @property
    def house_source(self) -> str | None:
        """The guide that a page of house rules cites in place of the book."""
        return HOUSE_SOURCE if self.source.startswith(HOUSE_CHAPTER) else None

    @property
    def other_game(self) -> str | None:
        """The game of a page or tool that is not HERO's."""
        game = self.game or self.tool_game
        return None if game == HERO else game

    @cached_property
    def kind(self) -> str:
        if self.source == f"{self.game}/index.md":
            return "game"
        if self.game and self.source.count("/") == 2:
            return "chapter" if self.is_index else "rule"
        return "tool" if self.source.startswith("tools/") and not self.is_index else "page"

    def href(self, url: str) -> str:
        """`url`, given from the site's root, as a link on this page. Relative links let one build run anywhere."""
        return "../" * self.url.count("/") + url or "./"


class Library:
    def __init__(self, docs: list[Doc]) -> None:
        self.docs = sorted(docs, key=lambda doc: (doc.head.order, doc.head.title.lower()))
        self.by_url = {doc.url: doc for doc in self.docs}
        self.rules: dict[str, Doc] = {}
        for doc in self.of_kind("rule"):
            if doc.head.page is None and doc.game == HERO and not doc.house_source:
                raise BuildError(f"docs/{doc.source}: a rule must cite its book's page.")
            if self.rules.setdefault(doc.id, doc) is not doc:
                raise BuildError(f"docs/{doc.source} has the same id as docs/{self.rules[doc.id].source}.")

    def of_kind(self, kind: str) -> list[Doc]:
        return [doc for doc in self.docs if doc.kind == kind]

    def parent(self, doc: Doc) -> Doc | None:
        """The index page above this one: a rule's chapter, say."""
        above = posixpath.dirname(doc.url.rstrip("/"))
        return self.by_url.get(above + "/") if above else None

    def children(self, doc: Doc) -> list[Doc]:
        return [each for each in self.docs if each.url.startswith(doc.url) and self.parent(each) is doc]

    def locate(self, reference: str) -> tuple[Doc, str]:
        """The page and the URL of `ID`, `ID#anchor`, `tool:NAME` or `/any/url/`."""
        name, mark, anchor = reference.partition("#")
        if name.startswith(("tool:", "/")):
            url = f"tools/{name.removeprefix('tool:')}/" if name.startswith("tool:") else name[1:]
            doc = _pick(self.by_url, url, "page")
        else:
            doc = _pick(self.rules, name, "rule")
        return doc, doc.url + mark + anchor


def rule_id(reference: str) -> str:
    """The `ID` of `ID` or `ID#anchor`."""
    return reference.partition("#")[0]


def _pick(docs: Mapping[str, Doc], key: str, what: str) -> Doc:
    if key not in docs:
        raise unknown(what, key, docs)
    return docs[key]


def read_library(folder: Path) -> Library:
    return Library([*(_read(path, folder) for path in sorted(folder.rglob("*.md"))), *_tool_docs()])


def _read(path: Path, folder: Path) -> Doc:
    source = path.relative_to(folder).as_posix()
    text = path.read_text(encoding="utf-8")
    front = _FRONT_MATTER.match(text)
    try:
        head = build(Head, yaml.load(front[1], YAML_LOADER) if front else {}, "the front matter")
    except (RulesError, yaml.YAMLError) as error:
        raise BuildError(f"docs/{source}: {error}") from error
    return Doc(source, head, _FRONT_MATTER.sub("", text))


def _tool_docs() -> Iterator[Doc]:
    for tool in (find(name).tool for name in tool_names()):
        head = Head(title=tool.title, summary=tool.summary, aliases=tool.aliases, related=(tool.rule,))
        yield Doc(f"tools/{tool.name}.md", head, tool_game=tool.game)

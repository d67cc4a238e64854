"""What search can find: each page, each section of a rule, and each glossary term."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from rules_core import catalog
from rules_core.games import HERO
from rules_core.glossary import TERMS
from site_plugins.pages.library import rule_id
from site_plugins.pages.render import Site, Text
from site_plugins.project import DATA

_NOT_RULES = {"campaigns", "figures", "options", "rulings", "tables", "terms"}
_UNSEARCHED_PAGES = {"", "search/"}
_UNSEARCHED_SECTIONS = {"calculator", "example"}
_PLACES = {"tool": "Tools", "chapter": "Chapter", "game": "Other games", "page": "Segment Twelve"}

SearchEntry = dict[str, Any]


def search_entries(site: Site) -> list[SearchEntry]:
    """A section's `of` is the index of its page's entry. Empty keys are left out, as is HERO's `game`."""
    data_names: dict[str, list[str]] = defaultdict(list)
    defined: dict[str, list[str]] = defaultdict(list)
    games = {doc.id: doc.game for doc in site.library.rules.values()}
    for game, each in _data_entries():
        rule = each.get("rule", each["id"])
        if games.get(each["id"]) == game:
            data_names[each["id"]].extend(each.get("aliases", ()))
        if games.get(rule_id(rule)) == game:
            defined[rule].extend((each["name"], *each.get("aliases", ())))
    for term in TERMS.all():
        defined[term.rule].extend((term.name, *term.aliases, *term.marks))
    entries: list[SearchEntry] = []
    for url, text in sorted(site.texts.items()):
        if url not in _UNSEARCHED_PAGES:
            page = _page(site, text)
            if text.doc.kind == "rule":
                page["aliases"] = list(dict.fromkeys([*page["aliases"], *data_names[text.doc.id]]))
                known = {page["title"], *page["aliases"]}
                page["defines"] = [name for name in dict.fromkeys(defined[text.doc.id]) if name not in known]
            entries += [page, *_sections(text, len(entries), defined)]
    entries += _terms()
    return [{key: value for key, value in entry.items() if value or value == 0} for entry in entries]


def _data_entries() -> Iterator[tuple[str, catalog.Raw]]:
    """The names that tools accept for a maneuver, say, also find its `rule`, or else the page with its id."""
    for folder in sorted(DATA.glob("*/*/")):
        if folder.name not in _NOT_RULES and any(folder.glob("*.yaml")):
            for entry in catalog.load(folder.relative_to(DATA).as_posix()).values():
                yield folder.parent.name, entry


def _page(site: Site, text: Text) -> SearchEntry:
    doc, parent = text.doc, site.library.parent(text.doc)
    return {
        "kind": doc.kind,
        "game": doc.other_game,
        "house": bool(doc.house_source) or None,
        "url": doc.url,
        "title": doc.head.title,
        "place": parent.head.title if parent and parent.kind != "game" else _PLACES[doc.kind],
        "page": doc.head.page,
        "aliases": doc.head.aliases,
        "asks": doc.head.asks,
        "summary": text.summary,
        "text": text.sections[0].text,
    }


def _sections(text: Text, page_index: int, defined: dict[str, list[str]]) -> Iterator[SearchEntry]:
    for section in text.sections[1:]:
        if section.anchor not in _UNSEARCHED_SECTIONS:
            yield {
                "kind": "section",
                "of": page_index,
                "url": f"{text.doc.url}#{section.anchor}",
                "title": section.title,
                "page": section.page,
                "aliases": section.aliases,
                "defines": defined[f"{text.doc.id}#{section.anchor}"],
                "text": section.text,
            }


def _terms() -> Iterator[SearchEntry]:
    for game, term in ((game, term) for game, kind in TERMS.of.items() for term in kind.all(None)):
        yield {
            "kind": "term",
            "game": None if game == HERO else game,
            "url": f"glossary/#{term.id}",
            "title": term.name,
            "place": "Glossary",
            "page": term.page,
            "aliases": term.aliases,
            "summary": term.definition,
        }

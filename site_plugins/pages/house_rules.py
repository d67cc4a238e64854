"""Which house rules a page shows, and all of them in the order of the book's chapters."""

from collections import defaultdict

from rules_core.campaign import OPTIONS, Option
from site_plugins.pages.library import Doc, Library, rule_id


def house_rules() -> list[Option]:
    return [each for each in OPTIONS.all(None) if each.kind == "house"]


def _page_ids(option: Option) -> list[str]:
    return [rule_id(reference) for reference in (option.rule, *option.rules)]


def shown_on(doc: Doc) -> list[Option]:
    """A page of house rules already says them in its prose."""
    if doc.kind != "rule" or doc.house_source:
        return []
    return [each for each in house_rules() if doc.id in _page_ids(each)]


def by_chapter(library: Library) -> dict[Doc, list[Option]]:
    """Each stands under the first of the book's pages that it changes, or else under its own."""
    chapters: dict[Doc | None, list[Option]] = defaultdict(list)
    for option in sorted(house_rules(), key=lambda each: each.name):
        pages = [library.locate(each)[0] for each in _page_ids(option)]
        chapters[library.parent(min(pages, key=lambda page: bool(page.house_source)))].append(option)
    return {chapter: chapters[chapter] for chapter in library.of_kind("chapter") if chapter in chapters}

"""How the site hangs together: chapters and their rules, tools and rulings."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from rules_core.games import GAMES, HERO
from rules_core.rulings import GAME_RULINGS, Ruling
from site_plugins.pages.library import Doc, Library, rule_id

Item = TypeVar("Item")
Key = TypeVar("Key")


def _grouped(items: Iterable[Item], key: Callable[[Item], Key]) -> dict[Key, list[Item]]:
    groups: dict[Key, list[Item]] = {}
    for item in items:
        groups.setdefault(key(item), []).append(item)
    return groups


class Outline:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._rules = _grouped(library.of_kind("rule"), lambda rule: rule.url.removesuffix(f"{rule.id}/"))
        self._tools = _grouped(library.of_kind("tool"), lambda tool: rule_id(tool.head.related[0]))
        self.chapters = self.chapters_of(HERO)
        self.other_games = [library.by_url[f"{game}/"] for game in GAMES if f"{game}/" in library.by_url]

    def chapters_of(self, game: str) -> list[Doc]:
        return [each for part in self.parts(game).values() for each in part]

    def parts(self, game: str) -> dict[str, list[Doc]]:
        chapters = (each for each in self._library.of_kind("chapter") if each.game == game)
        return _grouped(chapters, lambda chapter: chapter.head.part)

    def groups(self, chapter: Doc) -> dict[str, list[Doc]]:
        """Its rules under their headings. Those with none come first."""
        groups = _grouped(self._rules.get(chapter.url, ()), lambda rule: rule.head.group)
        return dict(sorted(groups.items(), key=lambda group: bool(group[0])))

    def rules(self, chapter: Doc) -> list[Doc]:
        """The rules of a chapter, or of a whole game."""
        if chapter.kind == "game":
            return [rule for each in self.chapters_of(chapter.id) for rule in self.rules(each)]
        return [rule for group in self.groups(chapter).values() for rule in group]

    def tools(self, doc: Doc) -> list[Doc]:
        """The tools of a rule, or of all the rules of a chapter or game."""
        rules = self.rules(doc) if doc.kind in ("chapter", "game") else [doc]
        return [tool for rule in rules for tool in self._tools.get(rule.id, ())]

    def related(self, rule: Doc) -> list[str]:
        """What the rule names as related, less its own tools, which are listed apart."""
        own = {f"tool:{tool.id}" for tool in self.tools(rule)}
        return [each for each in rule.head.related if each not in own]

    def pages(self, urls: Iterable[str]) -> list[Doc]:
        return [self._library.locate(url)[0] for url in urls]

    def rulings(self, chapter: Doc) -> list[Ruling]:
        """Each ruling is filed once, with the first rule that it names."""
        filed = _grouped(GAME_RULINGS.all(), lambda ruling: rule_id(ruling.rules[0]))
        return [ruling for rule in self.rules(chapter) for ruling in filed.get(rule.id, ())]


def place_of(doc: Doc) -> str:
    """The link of the site's bar that stands for this page."""
    if doc.game:
        return "rules/"
    if doc.url in ("", "rules/", "search/", "tools/roll/"):
        return doc.url
    return {"tools": "tools/", "fights": "tools/", "characters": "characters/"}.get(doc.url.split("/")[0], "more/")

"""What the prose of a page can call on: figures, tables, links, examples and calculators."""

import re
from collections.abc import Callable, Mapping
from importlib import import_module
from typing import Any
from urllib.parse import urlencode

from markupsafe import Markup

from rules_core import RulesError, catalog
from rules_core.campaign import OPTION_PREFIX, OPTIONS, Option
from rules_core.errors import unknown
from rules_core.games import HERO
from rules_core.notation import show
from rules_core.toolkit.view import link_args, view, view_under
from site_plugins.pages.forms import tool_form
from site_plugins.pages.grounds import Watched
from site_plugins.pages.house_rules import by_chapter
from site_plugins.pages.library import Doc, Library
from site_plugins.pages.templating import environment, part

_LINK = re.compile(r"\[\[([^\[\]|]+)(?:\|([^\[\]]+))?\]\]")
_EXAMPLE_SEED = 12


class Macros:
    """Bound to one page. A link that leads nowhere is added to `problems`, so that one build reports them all."""

    def __init__(self, doc: Doc, library: Library, problems: list[str], campaign: Watched) -> None:
        """Numbers are worked out under `campaign`. Figures and examples are the book's, for the browser to change."""
        self.campaign = campaign
        self.doc = doc
        self.library = library
        self.problems = problems
        self.game = doc.game or HERO

    def names(self) -> dict[str, object]:
        calls = (self.fig, self.table, self.facts, self.link, self.data, self.entries, self.house_rules, self.core)
        tools = (self.example, self.result, self.grid, self.calculator, self.tool_href)
        values = {"doc": self.doc, "library": self.library, "campaign": self.campaign, "href": self.doc.href}
        return {call.__name__: call for call in (*calls, *tools)} | values

    def expand(self, text: str) -> str:
        """Markdown with its Jinja and its `[[links]]` filled in."""
        filled = environment().from_string(text).render(self.names()) if "{" in text else text
        return _LINK.sub(lambda match: self.link(match[1], match[2] and Markup(match[2])), filled)

    def link(self, reference: str, text: str | None = None) -> Markup:
        found = self._locate(reference)
        if not found:
            return Markup("{}").format(text or reference)
        return Markup('<a href="{}">{}</a>').format(self.doc.href(found[1]), text or found[0].head.title)

    def _locate(self, reference: str) -> tuple[Doc, str] | None:
        try:
            return self.library.locate(reference)
        except RulesError as error:
            self.problems.append(f"docs/{self.doc.source}: {error}")
            return None

    def tool_href(self, tool: str, /, **args: object) -> str:
        query = urlencode(link_args(_arguments(args)), safe=",")
        found = self._locate(f"tool:{tool}")
        return self.doc.href(found[1] if found else "") + (query and f"?{query}")

    def _ref(self, name: str) -> str:
        return f"{self.game}/{name}" if "/" in name else f"{self.game}/figures/{name}"

    def data(self, path: str) -> Any:
        """A plain value: `FIGURES.key`, or `KIND/ID.key`, with further keys or list indexes after dots."""
        return self._value(path, self.campaign.entry)

    def _value(self, path: str, read: Callable[[str], catalog.Raw] = catalog.raw) -> Any:
        name, *keys = path.split(".")
        value: Any = read(self._ref(name))
        for key in keys:
            if isinstance(value, Mapping) and key not in value:
                raise unknown(f"key of {name}", key, value)
            value = value[key] if isinstance(value, Mapping) else value[int(key)]
        return value

    def entries(self, kind: str) -> list[catalog.Raw]:
        """The book's own, without those that a house rule adds."""
        folder = f"{self.game}/{kind}"
        refs = (f"{folder}/{key}" for key in catalog.load(folder))
        return [self.campaign.entry(ref) for ref in refs if catalog.exists(ref, None)]

    def house_rules(self) -> dict[Doc, list[Option]]:
        return by_chapter(self.library)

    def fig(self, path: str, style: str = "number") -> Markup:
        """A figure that carries its data id, so that a campaign can replace it on the page."""
        name, _, keys = path.partition(".")
        figure = f"{self._ref(name)}.{keys}" + ("" if style == "number" else f":{style}")
        return Markup('<span data-figure="{}">{}</span>').format(figure, show(self._value(path), style))

    def table(self, name: str, /, columns: list[str] | None = None, **where: object) -> Markup:
        table = self._value(f"tables/{name}")
        rows = [
            (index, row)
            for index, row in enumerate(table["rows"])
            if all(row.get(key) == value for key, value in where.items())
        ]
        if not rows:
            raise RulesError(f"No row of {name} has {where}.")
        shown = {key: table["columns"][key] for key in columns or table["columns"]}
        # Only a table that an option can change pays for an id on every cell.
        changeable = any(key.startswith(f"tables/{name}.") for each in OPTIONS.all(None) for key in each.changes)
        ref = self._ref(f"tables/{name}")
        return part("table", table=table, ref=ref, columns=shown, rows=rows, link=self.link, changeable=changeable)

    def facts(self, facts: Mapping[str, object]) -> Markup:
        return part("facts", facts=facts)

    def example(self, tool: str, /, **args: object) -> Markup:
        """A worked example. Dice that it leaves open are rolled alike in every build, and its link carries them."""
        shown = view(tool, _seeded(args))
        replay = {name: value for name, value in args.items() if name != "throw"} | shown["rolled"]
        title = self.library.locate(f"tool:{tool}")[0].head.title
        return part("example", view=shown, title=title, url=self.tool_href(tool, **replay), link=self.link)

    def result(self, tool: str, key: str, /, **args: object) -> str:
        values = {each["key"]: str(each["shown"]) for each in self._worked(tool, args)["values"]}
        if key not in values:
            raise unknown(f"result of {tool}", key, values)
        return values[key]

    def grid(self, tool: str, index: int = 0, /, **args: object) -> Markup:
        grids = [block for block in self._worked(tool, args)["blocks"] if block["kind"] == "grid"]
        return part("grid", grid=grids[index])

    def _worked(self, tool: str, args: Mapping[str, Any]) -> dict[str, Any]:
        return view_under(self.campaign.with_options(args.get("opt", {})), tool, _seeded(args))

    def calculator(self, tool: str, /, **args: object) -> Markup:
        """The tool's form, starting from these arguments."""
        return tool_form(tool, link_args(_arguments(args)), self.doc)

    def core(self, name: str) -> Callable[..., object]:
        """Anything in `rules_core`, by its dotted name."""
        module, _, attribute = name.rpartition(".")
        found: Callable[..., object] = getattr(import_module(f"rules_core.{module}"), attribute)
        return found


def _arguments(args: Mapping[str, Any]) -> dict[str, object]:
    """Pages write campaign options as `opt={ID: value}`."""
    options = {OPTION_PREFIX + option: value for option, value in args.get("opt", {}).items()}
    return {name: value for name, value in args.items() if name != "opt"} | options


def _seeded(args: Mapping[str, object]) -> dict[str, object]:
    return {"seed": _EXAMPLE_SEED, **_arguments(args)}

"""`rules.json`: what scripts need to link to a rule, cite it, or define a term."""

from typing import Any

from rules_core.games import GAMES
from rules_core.glossary import TERMS
from rules_core.rulings import GAME_RULINGS
from site_plugins.pages.house_rules import house_rules
from site_plugins.pages.library import Doc
from site_plugins.pages.render import Site


def rule_index(site: Site) -> dict[str, Any]:
    return {
        "games": GAMES,
        "rules": {doc.id: _rule(site, doc) for doc in site.library.rules.values()},
        "rulings": {each.id: {"name": each.name, "origin": each.origin} for each in GAME_RULINGS.all()}
        | {each.id: {"name": each.name, "origin": each.kind} for each in (*site.readings.values(), *house_rules())},
        "terms": {
            each.id: {"name": each.name, "definition": each.definition, "rule": each.rule} for each in TERMS.all()
        },
    }


def _rule(site: Site, doc: Doc) -> dict[str, Any]:
    """`pages` holds the anchors whose book page is not the rule's own. `guide` is the source of a house rule."""
    cited = {each.anchor: each.page for each in site.texts[doc.url].sections}
    cited |= {f"ruling-{each.id}": each.page for each in site.rulings(doc)}
    pages = {anchor: page for anchor, page in cited.items() if page not in (None, doc.head.page)}
    rule = {"url": doc.url, "title": doc.head.title, "game": doc.game, "page": doc.head.page}
    return rule | {key: value for key, value in (("pages", pages), ("guide", doc.house_source)) if value}

"""`rules.json`: what scripts need to link to a rule, cite it, or define a term."""

from typing import Any

from rules_core.glossary import TERMS
from rules_core.rulings import RULINGS
from site_plugins.pages.library import GAMES
from site_plugins.pages.render import Site


def rule_index(site: Site) -> dict[str, Any]:
    return {
        "games": GAMES,
        "rules": {
            doc.id: {"url": doc.url, "title": doc.head.title, "game": doc.game, "page": doc.head.page}
            for doc in site.library.rules.values()
        },
        "rulings": {each.id: {"name": each.name, "origin": each.origin} for each in RULINGS.all(None)},
        "terms": {
            each.id: {"name": each.name, "definition": each.definition, "rule": each.rule} for each in TERMS.all(None)
        },
    }

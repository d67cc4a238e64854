"""The worker's one way into the core: JSON in, JSON out."""

import json
import random
from importlib import import_module

from rules_core.errors import RulesError

# Modules load on first use, so that start-up pays only for the call in hand.
_METHODS = {
    "view": "rules_core.toolkit.view",
    "form": "rules_core.toolkit.form",
    "open_file": "rules_core.saved.files",
    "edit_power": "rules_core.hero4.characters.skill_powers",
    "edit_framework": "rules_core.hero4.powers.frameworks.editor",
    "offer_modifiers": "rules_core.hero4.characters.skill_powers",
    "apply_to_sheet": "rules_core.hero4.characters.sheet.session",
    "new_sheet": "rules_core.hero4.characters.sheet.session",
    "sheet_offers": "rules_core.hero4.characters.sheet.session",
    "edit_purchase": "rules_core.hero4.characters.sheet.session",
    "sheet_working": "rules_core.hero4.characters.sheet.session",
    "audit_import": "rules_core.hero4.characters.importing.session",
    "write_up": "rules_core.hero4.characters.sheet.write_up.styles",
    "ready_made": "rules_core.hero4.characters.starting.ready_made",
    "list_ready_mades": "rules_core.hero4.characters.starting.ready_made",
    "guide": "rules_core.hero4.characters.starting.guide",
    "guided_hero": "rules_core.hero4.characters.starting.guide",
    "edit_campaign": "rules_core.campaigns.editing",
    "campaign_overlay": "rules_core.campaigns.overlay",
    "read_campaign": "rules_core.campaigns.overlay",
    "built_in_campaigns": "rules_core.campaigns.built_in",
    "changeable_figures": "rules_core.campaigns.settings",
    "check_party": "rules_core.hero4.characters.sheet.party",
    "apply_to_fight": "rules_core.hero4.fight.session",
    "attack_options": "rules_core.hero4.fight.attacks.menu",
    "preview_attack": "rules_core.hero4.fight.attacks.menu",
    "preview_targets": "rules_core.hero4.fight.attacks.menu",
    "replay_fight": "rules_core.hero4.fight.session",
    "play_state": "rules_core.hero4.fight.play_state",
    "rank_matchups": "rules_core.hero4.fight.matchups.ranking",
    "matchup_working": "rules_core.hero4.fight.matchups.ranking",
    "quick_answer": "rules_core.hero4.quick_answer",
}


def prepare() -> None:
    """Run at each start. The core rolls with SystemRandom, which keeps no state; this covers the one that does."""
    random.seed()


def call(method: str, arguments: str) -> str:
    """Calls `method` with a JSON object of keyword arguments.

    Returns `{"result": ...}`, `{"error": {"message": ..., "field": ...}}` for bad input, or `{"fault": traceback}`.
    """
    try:
        function = getattr(import_module(_METHODS[method]), method)
        return json.dumps({"result": function(**json.loads(arguments))})
    except RulesError as error:
        return json.dumps({"error": {"message": error.message, "field": error.field}})
    except Exception:
        import traceback  # Slow to load, and seldom needed.

        return json.dumps({"fault": traceback.format_exc()})

"""A play profile as the text that a sheet shows."""

from typing import Any

from rules_core import notation
from rules_core.hero4.characters.sheet.costed import Sheet
from rules_core.hero4.combat.combat_value import RULE, combat_value, ego_combat_value
from rules_core.hero4.combat.phases import HIGHEST_SPD, phase_segments
from rules_core.toolkit.outcome import Step


def _steps(sheet: Sheet) -> dict[str, Step]:
    values, campaign = {key: row.value for key, row in sheet.characteristics.rows.items()}, sheet.campaign
    dex, ego, spd = values.get("dex", 0), values.get("ego", 0), min(values.get("spd", 0), HIGHEST_SPD)
    return {
        "OCV": Step(f"DEX {dex}", combat_value(dex, campaign), RULE),
        "DCV": Step(f"DEX {dex}", combat_value(dex, campaign), RULE),
        "ECV": Step(f"EGO {ego}", ego_combat_value(ego, campaign), "mental-combat"),
        "Phases": Step(f"SPD {spd}", notation.show(phase_segments(spd, campaign)) if spd > 0 else "None", "speed"),
    }


def play_view(sheet: Sheet) -> dict[str, Any]:
    rows = [
        {"label": label, "shown": str(step.value), "rule": step.rule, "of": f"play:{label}"}
        for label, step in _steps(sheet).items()
    ]
    return {"groups": [{"id": "combat", "title": "Combat", "rows": rows}], "attacks": []}


def play_working(sheet: Sheet, name: str) -> tuple[Step, ...]:
    return (_steps(sheet)[name],)

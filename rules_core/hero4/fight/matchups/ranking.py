"""What the Matchups page asks of the core."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import Any

from rules_core import notation
from rules_core.errors import RulesError, quoted
from rules_core.hero4.combat import knockout
from rules_core.hero4.combat.maneuvers import Maneuver
from rules_core.hero4.fight import stances, vitals
from rules_core.hero4.fight.attacks import arsenal
from rules_core.hero4.fight.attacks.arsenal import Means
from rules_core.hero4.fight.matchups.landing import Landings
from rules_core.hero4.fight.matchups.options import Option, options_for
from rules_core.hero4.fight.matchups.setup import Bout, set_up
from rules_core.hero4.fight.matchups.working import odds_arguments, working
from rules_core.toolkit.runner import as_json, campaign_for

MOST_ATTACKS = 40
Plain = Mapping[str, Any]
_ASSUMED = (
    ("Every figure is for one attempt, so a miss counts as nothing.", "attack-roll"),
    ("Pushing, Sweeps, Knockback, recoil and gun malfunctions are left out.", "combat-maneuvers"),
    ("A level setting is hidden if another is as good in every column.", "combat-levels"),
    ("Hand-to-hand attacks close in, whatever the range. DCV is yours afterward, up close.", "range-modifiers"),
)
_BURST = ("Autofire is a full burst. Each hit finds the target as it was before the first.", "autofire-attacks")
_AREA = ("An area attack is aimed at the target's hex. A miss that scatters counts as a miss.", "area-attacks")


def rank_matchups(attacker: Any, target: Any, situation: Any = None, campaign: Plain | None = None) -> dict[str, Any]:
    """For two character documents. `situation` answers the `fields` and `questions` of an earlier result.

    The `rows` come by expected STUN, each with a cell for every one of the `columns`.
    """
    bout = set_up(attacker, target, situation or {}, campaign_for({}, campaign))
    scene, landings = bout.scene, Landings(bout.scene, bout.target)
    fields = list(scene.asked.values())
    options: list[Option] = []
    left_out: dict[str, str] = {}
    for means, maneuver in _ways(bout):
        try:
            options += options_for(bout, landings, means, maneuver)
        except RulesError as error:
            left_out[f"{means.attack.name}: {error.message}"] = getattr(error, "rule", means.attack.rule)
    options.sort(key=lambda each: (-float(each.figures["stun"] or 0), -float(each.figures["hit"] or 0)))
    notes = [*_ASSUMED]
    notes += [_BURST] * any(each.plan.most_hits > 1 for each in options)
    notes += [_AREA] * any(each.plan.means.covers_area for each in options)
    return {
        "summary": _summary(bout, len(options)),
        "fields": as_json(fields),
        "questions": as_json([each for each in scene.asked.values() if each not in fields]),
        "columns": _columns(knockout.stun_verb(scene.campaign)),
        "rows": [_row(each) for each in options],
        "left_out": [{"text": text, "rule": rule} for text, rule in left_out.items()],
        "notes": [{"text": text, "rule": rule} for text, rule in notes],
    }


def matchup_working(
    attacker: Any, target: Any, row: str, situation: Any = None, campaign: Plain | None = None
) -> dict[str, Any]:
    """The `steps` of one row, and the arguments that show one of its hits in `odds`, where that tool can."""
    bout = set_up(attacker, target, situation or {}, campaign_for({}, campaign))
    for means, maneuver in _ways(bout):
        if str(row).startswith(f"{means.attack.id}/{maneuver.id}/"):
            for option in options_for(bout, Landings(bout.scene, bout.target), means, maneuver):
                if option.id == row:
                    return {"steps": as_json(list(working(bout, option))), "odds": odds_arguments(bout, option)}
    raise RulesError(f"This matchup has no row {quoted(str(row))}.", "row")


def _ways(bout: Bout) -> Iterator[tuple[Means, Maneuver]]:
    attacks = arsenal.arsenal(bout.scene, bout.attacker)
    if len(attacks) > MOST_ATTACKS:
        raise RulesError(f"The attacker has {len(attacks)} attacks; the limit for matchups is {MOST_ATTACKS}.")
    learned = {each.attack.maneuver.id for each in attacks if each.attack.maneuver and each.attack.maneuver.martial}
    for means in attacks:
        usual, *others = arsenal.maneuvers_for(bout.scene, bout.attacker, means)
        yield means, usual
        for each in others:
            # Bare-handed, a martial maneuver is an attack of its own.
            if _is_one_attack(each) and not (means.attack.maneuver and each.id in learned):
                yield means, each


def _is_one_attack(maneuver: Maneuver) -> bool:
    """Made now, in earnest, at one target. A Move By may pass several, but needs only one."""
    blow = maneuver.damage
    several = maneuver.ocv_per_extra_target and not (blow and blow.velocity_per_die)
    return not (several or (blow and blow.pulled) or maneuver.id in (arsenal.COVERED, arsenal.SUPPRESSION))


def _summary(bout: Bout, rows: int) -> str:
    scene, whom = bout.scene, bout.target
    dcv = stances.dcv(scene, whom)
    facts = [f"DCV {dcv.value}"] if dcv else []
    if vitals.has(scene, whom, "stun"):
        facts += [f"CON {vitals.figure(scene, whom, 'con')}", f"{vitals.left(scene, whom, 'stun')} STUN"]
    against = scene[whom].name + (f" ({', '.join(facts)})" if facts else "")
    return f"{notation.counted(rows, 'way')} for {scene[bout.attacker].name} to attack {against}."


def _columns(verb: str) -> list[dict[str, object]]:
    return [
        {"key": "hit", "label": "Hit", "title": "Chance to hit"},
        {"key": "stuns", "label": f"{verb}s", "title": f"Chance to {verb}"},
        {"key": "knockout", "label": "KO", "title": "Chance to Knock Out"},
        {"key": "stun", "label": "Avg. STUN", "title": "Expected STUN"},
        {"key": "end", "label": "END", "title": "END cost", "less_is_better": True},
        {"key": "dcv", "label": "DCV", "title": "Your DCV"},
    ]


def _row(option: Option) -> dict[str, Any]:
    plan, blow = option.plan, option.blow
    parts = [
        f"{blow.dice}{'K' * blow.dice.killing}" if blow else "chance to hit only",
        f"{plan.shots} shots" * (plan.shots > 1),
        f"at {notation.inches(plan.declared.velocity)}" if plan.declared.velocity else "",
        "lands late" * bool(plan.maneuver.extra_segments),
        f"levels: {option.levels}" * any(option.levels),
    ]
    cells = {key: _cell(key, value) for key, value in option.figures.items()}
    return {"id": option.id, "name": plan.name, "detail": " · ".join(filter(None, parts)), "cells": cells}


def _cell(key: str, value: Fraction | int | None) -> dict[str, object]:
    if value is None:
        return {"value": None, "shown": "—"}
    style = {"stun": "decimal", "end": "number", "dcv": "number"}.get(key, "percent")
    return {"value": float(value), "shown": notation.show(value, style)}

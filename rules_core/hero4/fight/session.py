"""What the fight's pages ask of the core. They keep the state and the log; a call is given only the state."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random, SystemRandom
from typing import Any

from rules_core.errors import RulesError
from rules_core.hero4.fight.advance import settle
from rules_core.hero4.fight.changes import Change, changes, replayed
from rules_core.hero4.fight.questions import Impossible, Unanswered
from rules_core.hero4.fight.registry import perform
from rules_core.hero4.fight.scene import Scene
from rules_core.hero4.fight.state import Fight, State, read_fight
from rules_core.hero4.fight.view import fight_view
from rules_core.records import to_plain
from rules_core.toolkit.runner import as_json, campaign_for

Plain = Mapping[str, Any]
ABOUT_THE_CALL = ("answers", "real_dice", "forced")


def apply_to_fight(
    state: State,
    action: Plain | None = None,
    campaign: Plain | None = None,
    focus: str | None = None,
    seed: str | None = None,
) -> dict[str, Any]:
    """`action` is `{"do": NAME, ...}`, or None just to look. The view describes `focus` in full.

    Returns `{state, event, view}`; or, changing nothing, `{question, answers}` or `{refusal, answers}`. The page then
    sends the action again with those `answers` and the new one, or with `forced`.
    """
    scene = scene_for(state, campaign, seed)
    if action is None:
        return {"state": state, "event": None, "view": fight_view(scene, focus)}
    if not isinstance(action, Mapping) or not isinstance(action.get("answers", {}), Mapping):
        raise RulesError("An action and its answers are each a set of names and values.")
    scene.answers.update(action.get("answers", {}))
    scene.real_dice, scene.forced = bool(action.get("real_dice")), bool(action.get("forced"))
    asked = {key: value for key, value in action.items() if key not in ABOUT_THE_CALL}
    before = scene.fight
    try:
        perform(scene, asked)
        settle(scene)
    except Unanswered as stop:
        return {"question": as_json(stop.question), "answers": scene.answers}
    except Impossible as stop:
        return {"refusal": {"message": stop.message, "rule": stop.rule}, "answers": scene.answers}
    made = list(changes(_plain(before, scene.fight), _plain(scene.fight, before)))
    # A sheet that came with the action is in the changes already.
    brief = {key: value for key, value in asked.items() if key != "character"}
    event = {
        "action": brief,
        "answers": scene.answers,
        "at": as_json(before.now),
        "log": as_json(scene.log),
        "changes": made,
    }
    return {"state": replayed(state, made), "event": event, "view": fight_view(scene, focus)}


def replay_fight(
    state: State,
    made: Sequence[Sequence[Change]],
    backwards: bool = False,
    campaign: Plain | None = None,
    focus: str | None = None,
) -> dict[str, Any]:
    """Redoes the `changes` of some events, or undoes them, in the order given."""
    for each in made:
        state = replayed(state, each, backwards=backwards)
    return apply_to_fight(state, None, campaign, focus)


def _plain(fight: Fight, other: Fight) -> State:
    """As plain data, but for the sheets and combatants that `other` shares, which are passed by untouched."""
    plain: State = to_plain(replace(fight, sheets={}, combatants={}))
    combatants = {
        who: each if other.combatants.get(who) is each else to_plain(each) for who, each in fight.combatants.items()
    }
    return plain | {key: held for key, held in (("sheets", dict(fight.sheets)), ("combatants", combatants)) if held}


def scene_for(state: State, campaign: Plain | None, seed: str | None) -> Scene:
    return Scene(read_fight(state), campaign_for({}, campaign), SystemRandom() if seed is None else Random(seed))

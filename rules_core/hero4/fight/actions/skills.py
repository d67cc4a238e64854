"""Rolling Skills, placing Combat Levels, and finding a weakness."""

from collections.abc import Iterator

from rules_core import notation
from rules_core.errors import RulesError, blaming, quoted
from rules_core.hero4.characters import special_rolls
from rules_core.hero4.characters.sheet.lines import Line
from rules_core.hero4.characters.sheet.play.values import CombatLevels
from rules_core.hero4.combat import find_weakness as weakness
from rules_core.hero4.combat import levels
from rules_core.hero4.combat.combat_value import Change
from rules_core.hero4.combat.levels import Job
from rules_core.hero4.fight import clock, guard, marks, rolls, stances, vitals
from rules_core.hero4.fight.questions import Field, Offer, choice, offer
from rules_core.hero4.fight.scene import Scene
from rules_core.reading import read_flag, read_fraction, read_whole

_JOBS: dict[Job, str] = {"ocv": "OCV", "dcv": "DCV", "damage": "Damage"}
_LEVELS = "combat-levels"


def roll_skill(scene: Scene, who: str, roll: object, modifier: object = 0) -> None:
    """`roll` is a Skill's entry, a Characteristic or `per`. The GM decides how long it takes, so it takes no time."""
    key = str(roll)
    with blaming("modifier"):
        change = read_whole(modifier or 0, -50, 50)
    if key in scene.profile(who).rolls:
        vitals.figure(scene, who, rolls.based_on(key))
    tally = rolls.needed(scene, who, key)
    label, rule = rolls.labels(scene, who)[key]
    tally = tally.plus([Change("Modifier", change, rule)])
    margin = rolls.attempt(scene, who, label, tally.value, rule, tally.steps)
    if margin >= 0 and any(each.entry.id == key for each in _talents(scene, who, special_rolls.DANGER_SENSE)):
        half = special_rolls.pinpoints_on(tally.value, scene.campaign)
        learns = "pinpoints the danger" if tally.value - margin <= half.needs else "feels danger, but cannot place it"
        scene.say(f"{scene[who].name} {learns}.", half.step.rule, (half.step,))


def place_levels(
    scene: Scene, who: str, entry: object, ocv: object = 0, dcv: object = 0, damage: object = 0, abort: object = False
) -> None:
    """Says where all the levels of one entry are. Any that are left over do nothing."""
    name = scene[who].name
    kind = next((each for each in stances.combat_levels(scene, who) if each.entry == entry), None)
    if kind is None:
        raise RulesError(f"{name} has no Combat Levels {quoted(entry)}.", "entry")
    placed: dict[str, int] = {}
    for job, wanted in zip(_JOBS, (ocv, dcv, damage), strict=True):
        with blaming(job):
            if count := read_whole(wanted or 0, 0, kind.count):
                placed[job] = count
        if count and job not in stances.level_jobs(scene, kind):
            scene.forbid(f"{kind.text} cannot go into {_JOBS[job]}.", f"{_LEVELS}#kinds")
    if sum(placed.values()) > kind.count:
        raise RulesError(f"That places {sum(placed.values())} levels, and there are {kind.count}.")
    vitals.require_able(scene, who)
    with blaming("abort"):
        if read_flag(abort):
            clock.abort(scene, who)
        elif not _may_place(scene, who, kind):
            scene.forbid(f"{name}’s levels move only as a Phase begins, or with an abort.", _LEVELS)
    scene.update(who, levels={**scene[who].levels, kind.entry: placed})
    where = ", ".join(f"{placed[job]} on {label}" for job, label in _JOBS.items() if job in placed)
    scene.say(f"{name} places {kind.text}: {where or 'none'}.", _LEVELS)


def _may_place(scene: Scene, who: str, kind: CombatLevels) -> bool:
    now, timing = scene.fight.now, scene[who].timing
    if now is None or ("abort" in timing.forfeits and timing.acted == now):
        return True
    if clock.may_act(scene, who) and (timing.left == "full" or scene.campaign.uses(levels.SHIFTING)):
        return True
    # The clock does not wait post-Segment 12, so that moment lasts until someone acts.
    acted = (each.timing.acted for each in scene.fight.combatants.values())
    is_between_turns = all(each is None or each.turn < now.turn for each in acted)
    down, free = scene.condition(who, "prone") is not None, kind.scope == stances.FREE_LEVELS
    return is_between_turns and levels.moves_after_segment_12(scene.campaign, free=free, down=down)


def _talents(scene: Scene, who: str, talent: str) -> list[Line]:
    skills = scene.profile(who).skills
    lines = (each for each in scene.sheet(who).lines if each.entry.id in skills)
    return [each for each in lines if each.entry.purchase and each.entry.purchase.id == talent]


def find_weakness(
    scene: Scene, who: str, target: str, entry: object = None, distance: object = 0, modifier: object = 0
) -> None:
    line = next((each for each in _talents(scene, who, weakness.RULE) if entry in (None, each.entry.id)), None)
    if line is None or line.entry.purchase is None:
        raise RulesError(f"{scene[who].name} has no Find Weakness.", "entry")
    with blaming("target"):
        name = scene[target].name
    with blaming("distance"):
        inches = read_fraction(distance or 0, 0, 10**6)
    with blaming("modifier"):
        change = read_whole(modifier or 0, -50, 50)
    vitals.require_able(scene, who)
    earlier = marks.find(scene, target, "weakness", who)
    if earlier and earlier.details.get("failed"):
        scene.forbid(f"{scene[who].name} has failed against {name}, and cannot try again.", "find-weakness#using")
    clock.spend(scene, who, "half")
    found = earlier.amount if earlier else 0
    search = weakness.Search(
        skill=rolls.needed(scene, who, line.entry.id).value,
        successes=found,
        distance=inches,
        lack_of_weakness=guard.defense_against(scene, target, "weakness").total,
        modifier=change,
    )
    needs, steps = weakness.weakness_roll(search, scene.campaign)
    made = rolls.attempt(scene, who, f"Find Weakness in {name}", needs, weakness.RULE, steps) >= 0
    every = line.entry.purchase.settings.get("attacks") == "all"
    marks.put(scene, target, "weakness", who, found + made, failed=not made, any=every)
    if made:
        share = notation.times(weakness.share_left(found + 1, scene.campaign))
        scene.say(f"{name}’s defenses are {share} against {scene[who].name}.", weakness.RULE)


def _level_row(scene: Scene, who: str, kind: CombatLevels) -> dict[str, object]:
    """Each job's `action` moves one more level there: a spare one, or else one from another job."""
    jobs, action = stances.level_jobs(scene, kind), {"do": "place_levels", "who": who, "entry": kind.entry}
    placed = {job: scene[who].levels.get(kind.entry, {}).get(job, 0) for job in _JOBS}

    def one_more(job: Job) -> dict[str, object]:
        after = {**placed, job: min(placed[job] + 1, kind.count)}
        if sum(after.values()) > kind.count:
            after[max((each for each in after if each != job), key=after.__getitem__)] -= 1
        return {**action, **{str(each): count for each, count in after.items()}}

    return {
        "entry": kind.entry,
        "label": kind.text,
        "rule": kind.rule,
        "count": kind.count,
        "spare": max(kind.count - sum(placed.values()), 0),
        "jobs": [{"key": job, "label": _JOBS[job], "placed": placed[job], "action": one_more(job)} for job in jobs],
        "action": action,
    }


def panel(scene: Scene, who: str) -> dict[str, object]:
    """A roll's `needs` is None where a quick entry lacks its Characteristic. Its action may take a `modifier`."""
    if scene[who].run_by_player:
        return {}
    own = scene.profile(who).rolls
    listed = [
        {
            "key": key,
            "label": label,
            "rule": rule,
            "kind": "characteristic" if key in own else "skill",
            "needs": None if is_unknown else rolls.needed(scene, who, key).value,
            "action": {"do": "roll_skill", "who": who, "roll": key},
        }
        for key, (label, rule) in rolls.labels(scene, who).items()
        for is_unknown in [key in own and vitals.known(scene, who, rolls.based_on(key)) is None]
    ]
    return {"rolls": listed, "levels": [_level_row(scene, who, each) for each in stances.combat_levels(scene, who)]}


def offers(scene: Scene, who: str) -> Iterator[Offer]:
    targets = scene.names(besides=who)
    for line in _talents(scene, who, weakness.RULE) if targets and clock.may_act(scene, who) else ():
        fields = (
            choice("target", "Target", targets),
            Field(name="distance", label="Range in inches", kind="number", default=0),
            Field(name="modifier", label="Other modifier", kind="number", default=0),
        )
        yield offer(line.text, "phase", weakness.RULE, *fields, do="find_weakness", who=who, entry=line.entry.id)


ACTIONS = (roll_skill, place_levels, find_weakness)

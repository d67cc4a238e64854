"""One combatant as they stand now: their figures, what is left of them, and what they are fit to do."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import Literal

from rules_core import notation
from rules_core.hero4.characters.machines import automatons
from rules_core.hero4.characters.sheet.play.values import CombatLevels
from rules_core.hero4.combat import (
    combat_value,
    dying,
    injuries,
    knockback,
    knockout,
    levels,
    phases,
    recovery,
    success,
)
from rules_core.hero4.combat.combat_value import Tally
from rules_core.hero4.combat.defense import LIMITED_LEVELS, Stance, final_dcv
from rules_core.hero4.combat.maneuvers import MANEUVERS
from rules_core.hero4.combat.modifiers import MODIFIERS, NONCOMBAT, Modifier
from rules_core.hero4.fight import effects, marks
from rules_core.hero4.fight.asking import ask_whole
from rules_core.hero4.fight.scene import Scene, steady
from rules_core.toolkit.outcome import Step

Pool = Literal["stun", "end", "body"]
POOLS: tuple[Pool, ...] = ("stun", "end", "body")
Life = Literal["alive", "dying", "dead", "stopped", "destroyed"]
MOST = 9999
FREE_LEVELS = "free"
FIGURES: dict[str, str] = {
    **{key: key.upper() for key in ("str", "dex", "con", "int", "ego", "pre", "com", "spd", "rec")},
    **{str(key): f"full {key.upper()}" for key in POOLS},
    **{key: key.upper() for key in ("ocv", "dcv", "ecv")},
    "pd": "PD",
    "rpd": "resistant PD",
    "ed": "ED",
    "red": "resistant ED",
    "mental_defense": "Mental Defense",
    "power_defense": "Power Defense",
    "flash_defense": "Flash Defense",
    "knockback_resistance": "Knockback Resistance",
}
_EVERY_JOB: tuple[levels.Job, ...] = ("ocv", "dcv", "damage")
_FOLLOWS = {"ocv": "dex", "dcv": "dex", "ecv": "ego"}
_ANY_ATTACK = ("all", "dcv", "overall", FREE_LEVELS)


def known(scene: Scene, who: str, key: str) -> int | None:
    """As `figure`, but None where that would ask."""
    one = scene[who]
    if key in one.overrides:
        base = one.overrides[key]
    elif key in _FOLLOWS:
        return _combat_value(scene, who, key)
    elif key in one.unknown:
        return None
    else:
        base = _built(scene, who, key)
    lost = sum(each.amount for each in marks.every(scene, who, "damaged") if each.details.get("figure") == key)
    return base + effects.adjustment(scene, who, key) - lost


def figure(scene: Scene, who: str, key: str) -> int:
    """A key of `FIGURES`, with overrides and Adjustments. For STUN, END and BODY it is the full value: see `left`.

    What a quick entry lacks is asked for, and kept for all of its squad. A Combat Value holds no levels or conditions.
    """
    if (value := known(scene, who, key)) is not None:
        return value
    wanted = _FOLLOWS.get(key, key)
    answer = ask_whole(scene, f"{who}:{wanted}", f"{scene[who].name}: {FIGURES.get(wanted, wanted)}?", 0, MOST)
    for other, each in scene.fight.combatants.items():
        if each.sheet == scene[who].sheet and wanted not in each.overrides:
            scene.update(other, overrides={**each.overrides, wanted: answer})
    return figure(scene, who, key)


def _combat_value(scene: Scene, who: str, key: str) -> int | None:
    """The sheet's own keeps its size and load, and moves with the Characteristic."""
    if (now := known(scene, who, _FOLLOWS[key])) is None:
        return None
    work, play = combat_value.ego_combat_value if key == "ecv" else combat_value.combat_value, scene.profile(who)
    built: Tally | None = getattr(play, key)
    return work(now, scene.campaign) + (
        built.value - work(play.body.value(_FOLLOWS[key]), scene.campaign) if built else 0
    )


def _built(scene: Scene, who: str, key: str) -> int:
    play = scene.profile(who)
    match key:
        case "pd" | "rpd" | "ed" | "red":
            defense = play.defenses.against("physical" if key.endswith("pd") else "energy")
            return defense.total if key in ("pd", "ed") else defense.resistant
        case "mental_defense":
            return play.defenses.against("mental").total
        case "power_defense":
            return play.defenses.against("power").total
        case "flash_defense":
            return max(play.defenses.against("flash", sense=each).total for each in ("sight", "unstated"))
        case "knockback_resistance":
            return play.defenses.against("knockback").total
    return play.body.value(key)


def has(scene: Scene, who: str, pool: str) -> bool:
    """A vehicle has no STUN or END, a computer no BODY, and some automatons no STUN."""
    play = scene.profile(who)
    return pool in play.body.own and not (pool == "stun" and automatons.TAKES_NO_STUN in play.powers)


def lost(scene: Scene, who: str, pool: Pool) -> int:
    one = scene[who]
    return {"stun": one.stun_lost, "end": one.end_lost, "body": one.body_lost}[pool]


def left(scene: Scene, who: str, pool: Pool) -> int:
    return figure(scene, who, pool) - lost(scene, who, pool)


def gauge(scene: Scene, who: str, pool: Pool) -> dict[str, int] | None:
    """For a page. None where the combatant has no such pool, or its size is not known."""
    most = known(scene, who, pool) if has(scene, who, pool) else None
    return None if most is None else {"left": most - lost(scene, who, pool), "most": most}


def shown(scene: Scene, who: str, pool: Pool) -> Mapping[str, int | None]:
    return gauge(scene, who, pool) or dict.fromkeys(("left", "most"))


def winded(scene: Scene, who: str) -> int:
    """The END that is lost for the long term."""
    found = scene.condition(who, "winded")
    return found.amount if found else 0


def is_out(scene: Scene, who: str) -> bool:
    """Knocked Out, or made unconscious in another way."""
    return bool(scene.condition(who, "knocked-out") or scene.condition(who, "unconscious"))


@steady
def out_of_stun(scene: Scene, who: str) -> bool:
    stun = gauge(scene, who, "stun")
    return stun is not None and knockout.depth_at(stun["left"], scene.campaign) is not None


@steady
def life(scene: Scene, who: str) -> Life:
    if scene.condition(who, "dead"):
        return "dead"
    if (body := gauge(scene, who, "body")) is None:
        return "alive"
    # Drained BODY is lost like any other, and does not move the line of death.
    undrained = body["most"] - min(effects.adjustment(scene, who, "body"), 0)
    if undrained <= 0 and not scene[who].body_lost:
        return "alive"
    state, kind = dying.life_at(body["left"], undrained, scene.campaign), scene.sheet(who).character.kind
    if state == "alive" or has(scene, who, "stun"):
        return state
    if state == "dead" or kind in ("vehicle", "base") or keeps_abilities(scene, who):
        return "destroyed"
    return "alive" if body["left"] > automatons.FIGURES.get(scene.campaign).stops_at else "stopped"


def is_gone(scene: Scene, who: str) -> bool:
    return life(scene, who) in ("dead", "stopped", "destroyed")


def keeps_abilities(scene: Scene, who: str) -> bool:
    return any(each.build and automatons.keeps_abilities(each.build) for each in scene.profile(who).switched.on)


def house_harm(scene: Scene, who: str) -> dying.Harm | None:
    if not has(scene, who, "stun") or (body := gauge(scene, who, "body")) is None:
        return None
    was = marks.find(scene, who, "unconscious", "body") is not None
    return dying.harm_at(body["left"], body["most"], scene.campaign, was_unconscious=was)


def hindrance(scene: Scene, who: str) -> tuple[str, str] | None:
    """What stops the combatant from acting, in a word or two, and its rule."""
    if is_gone(scene, who):
        return life(scene, who), dying.RULE
    if is_out(scene, who):
        return "Knocked Out" if scene.condition(who, "knocked-out") else "unconscious", knockout.RULE
    if out_of_stun(scene, who):
        return "Stunned", "house-stun#stunned"
    if scene.condition(who, "stunned"):
        return knockout.stunned_name(scene.campaign), "stunning"
    return None


def able(scene: Scene, who: str) -> bool:
    return hindrance(scene, who) is None


def require_able(scene: Scene, who: str) -> None:
    if found := hindrance(scene, who):
        scene.forbid(f"{scene[who].name} is {found[0]}.", found[1])


def combat_levels(scene: Scene, who: str) -> list[CombatLevels]:
    """Those that can be placed, with any that a house rule gives free."""
    play = scene.profile(who)
    bought = [each for each in play.levels if not each.ranged]
    if not (count := play.house.free_levels.value):
        return bought
    text = notation.counted(count, "free level") + " (house rule)"
    free = CombatLevels(
        entry=FREE_LEVELS, text=text, rule=levels.RULE, count=count, scope=FREE_LEVELS, subject="", ranged=False
    )
    return [*bought, free]


def level_jobs(scene: Scene, kind: CombatLevels) -> tuple[levels.Job, ...]:
    jobs = _EVERY_JOB if kind.scope == FREE_LEVELS else levels.jobs(kind.scope, scene.campaign)
    no_dcv = kind.scope == "ranged" and scene.campaign.uses(LIMITED_LEVELS)
    no_damage = kind.scope == "ranged"
    return tuple(each for each in jobs if not (no_dcv and each == "dcv") and not (no_damage and each == "damage"))


def placed(scene: Scene, who: str, job: levels.Job) -> list[tuple[CombatLevels, int]]:
    """Each kind of level that is on this job, and how many."""
    counts = ((each, scene[who].levels.get(each.entry, {}).get(job, 0)) for each in combat_levels(scene, who))
    return [(each, min(count, each.count)) for each, count in counts if count]


def stance(scene: Scene, who: str) -> Stance:
    """Size and load are not in it: they are in `figure(scene, who, "dcv")`."""
    on_dcv = placed(scene, who, "dcv") if not (is_out(scene, who) or is_gone(scene, who)) else []
    limited = scene.campaign.uses(LIMITED_LEVELS)
    close = [count for each, count in on_dcv if each.scope not in _ANY_ATTACK]
    # Being Set outlasts the Phase that it took, so it is kept as a condition.
    maneuvers = dict.fromkeys((*scene[who].maneuvers, *["set"] * bool(scene.condition(who, "set"))))
    return Stance(
        levels=sum(count for each, count in on_dcv if each.scope in _ANY_ATTACK),
        hth_levels=sum(close) - sum(count for each, count in on_dcv if limited and each.scope == "ranged"),
        maneuvers=tuple(MANEUVERS.get(each, scene.campaign) for each in maneuvers),
        modifiers=(*_modifiers(scene, who), *effects.modifiers(scene, who)),
    )


def dcv(scene: Scene, who: str, ranged: bool = False) -> Tally | None:
    """With levels, maneuvers and conditions. None where it is not known."""
    base = known(scene, who, "dcv")
    return None if base is None else final_dcv(base, stance(scene, who), ranged, scene.campaign)


def _modifiers(scene: Scene, who: str) -> Iterator[Modifier]:
    campaign = scene.campaign
    if is_out(scene, who) or is_gone(scene, who):
        yield MODIFIERS.get("knocked-out", campaign)
    elif out_of_stun(scene, who):
        yield MODIFIERS.get("out-of-stun", campaign)
    for each in scene[who].conditions:
        if each.kind in ("stunned", "prone", NONCOMBAT):
            yield MODIFIERS.get(each.kind, campaign)
        elif each.kind == "recovering":
            yield _own("Taking a Recovery", "recovery#taking", factor=recovery.FIGURES.get(campaign).dcv)
        elif each.kind == "standing-firm" and each.details["by_strength"]:
            yield _own("Braced", "resisting-knockback#bracing", factor=knockback.FIGURES.get(campaign).bracing_dcv)
        elif each.kind == "concentrating":
            yield _own("Concentrating", "concentrate", factor=Fraction(str(each.details["dcv"])))
    if marks.find(scene, who, "impaired", "leg"):
        yield _own("Impaired leg", "impairing#leg", dcv=injuries.IMPAIRING.get(campaign).leg_dcv)
    if penalty := marks.amount(scene, who, "impaired", "head"):
        yield _own("Impaired head", "impairing#head", ocv=penalty, dcv=penalty)


def _own(name: str, rule: str, *, ocv: int = 0, dcv: int = 0, factor: Fraction = Fraction(1)) -> Modifier:
    return Modifier(id=rule, name=name, rule=rule, order=0, lists=(), ocv=ocv, dcv=dcv, dcv_factor=factor)


def seconds(scene: Scene) -> int:
    """The time on the fight's clock. Only differences mean anything."""
    now, time = scene.fight.now, phases.FIGURES.get(scene.campaign)
    return now.turn * time.seconds_per_turn + now.segment * time.seconds_per_segment if now else 0


def characteristic_roll(scene: Scene, who: str, key: str) -> int:
    return success.characteristic_roll(figure(scene, who, key), scene.campaign)


def attempt(scene: Scene, who: str, what: str, needs: int, rule: str, steps: tuple[Step, ...] = ()) -> int:
    """Rolls 3d6 and logs it. Returns the margin, which is negative for a failure."""
    label = f"{scene[who].name}: {what} {notation.roll(needs)}"
    total = scene.total(scene.fresh(f"{who}:{what}"), label)
    margin = success.margin_of(total, needs, scene.campaign)
    verdict = f"made by {margin}" if margin >= 0 else f"failed by {-margin}"
    scene.say(f"{label}, rolls {total}: {verdict}.", rule, steps)
    return margin

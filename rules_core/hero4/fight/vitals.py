"""One combatant as they stand now: their figures, what is left of them, and what they are fit to do."""

from collections.abc import Mapping
from typing import Literal

from rules_core.hero4.characters.machines import automatons
from rules_core.hero4.combat import (
    combat_value,
    dying,
    knockout,
    phases,
)
from rules_core.hero4.combat.combat_value import Tally
from rules_core.hero4.fight import effects, marks
from rules_core.hero4.fight.asking import ask_whole
from rules_core.hero4.fight.scene import Scene, steady

Pool = Literal["stun", "end", "body"]
POOLS: tuple[Pool, ...] = ("stun", "end", "body")
Life = Literal["alive", "dying", "dead", "stopped", "destroyed"]
MOST = 9999
MINDLESS = ("automaton", "vehicle", "base", "computer")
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
_FOLLOWS = {"ocv": "dex", "dcv": "dex", "ecv": "ego"}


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
    label, why = f"{scene[who].name}: {FIGURES.get(wanted, wanted)}?", "Asked once, and kept for its whole squad."
    answer = ask_whole(scene, f"{who}:{wanted}", label, 0, MOST, help=why)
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


@steady
def able(scene: Scene, who: str) -> bool:
    return hindrance(scene, who) is None


def require_able(scene: Scene, who: str) -> None:
    if found := hindrance(scene, who):
        scene.forbid(f"{scene[who].name} is {found[0]}.", found[1])


def seconds(scene: Scene) -> int:
    """The time on the fight's clock. Only differences mean anything."""
    now, time = scene.fight.now, phases.FIGURES.get(scene.campaign)
    return now.turn * time.seconds_per_turn + now.segment * time.seconds_per_segment if now else 0

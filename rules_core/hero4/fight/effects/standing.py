"""What lasting effects do to a combatant's figures and freedom. Nothing here rolls or changes anything."""

from fractions import Fraction

from rules_core.hero4.characters.sheet.play.attack import PlayAttack
from rules_core.hero4.combat import phases, presence
from rules_core.hero4.combat.modifiers import MODIFIERS, Modifier
from rules_core.hero4.fight import marks
from rules_core.hero4.fight.scene import POWER_FIGURE, Scene
from rules_core.hero4.fight.state import Condition
from rules_core.hero4.powers.focus import focus_of

HOUSE_FLASH = "house-flash-effect"


def adjustment(scene: Scene, who: str, key: str) -> int:
    """What Adjustment Powers and Suppress add to one figure."""
    return sum(each.amount for each in marks.every(scene, who, "adjusted") if each.details.get("figure") == key)


def modifiers(scene: Scene, who: str) -> tuple[Modifier, ...]:
    conditions, campaign = scene[who].conditions, scene.campaign
    ids = [kind for kind in ("grabbed", "entangled") if scene.condition(who, kind)]
    if campaign.uses(HOUSE_FLASH) and any(each.details.get("dazzled") for each in conditions):
        ids.append("flashed")
    elif any(each.details.get("blind") for each in conditions):
        ids.append("blind")
    if {"flashed", "blind"} & set(ids) and scene.profile(who).house.senses_combat:
        ids.append("sensing-combat")
    found = [MODIFIERS.get(each, campaign) for each in ids]
    if (shaken := scene.condition(who, "shaken")) and (
        level := presence.LEVELS.all(campaign)[shaken.amount]
    ).dcv_factor != 1:
        rule, factor = f"{presence.RULE}#effects", Fraction(level.dcv_factor)
        found.append(Modifier(id="shaken", name=level.name, rule=rule, order=0, lists=(), dcv_factor=factor))
    return tuple(found)


def needs_hands(scene: Scene, who: str, attack: PlayAttack) -> bool:
    """A held weapon, or an Accessible Focus."""
    builds = (each.build for each in scene.sheet(who).lines if each.entry.id == attack.entry and each.build)
    foci = map(focus_of, builds)
    return attack.weapon is not None or any(each and each.accessible for each in foci)


def check_attack(scene: Scene, who: str, attack: PlayAttack) -> None:
    """Refuses an attack on someone else that a hold, an Entangle or a Drain rules out."""
    name = scene[who].name
    if scene.condition(who, "entangled") and not attack.mental:
        scene.forbid(f"{name} is Entangled, and must break out first.", "entangle#escaping")
    if scene.condition(who, "grabbed") and needs_hands(scene, who, attack):
        scene.forbid(f"{name} is Grabbed, and cannot bring {attack.name} to bear.", "grab#held")
    if attack.entry and adjustment(scene, who, POWER_FIGURE + attack.entry) < 0 and scene.caps(who)[attack.entry] == 0:
        scene.forbid(f"{attack.name} has too few points left to work.", "adjustment-powers#effect")


def outlasts_rest(scene: Scene, held: Condition) -> bool:
    """A Transform, or an Adjustment that was bought to fade slowly."""
    turn = phases.FIGURES.get(scene.campaign).seconds_per_turn
    return held.kind == "transform" or (held.kind == "adjusted" and int(held.details.get("period", 0)) > turn)

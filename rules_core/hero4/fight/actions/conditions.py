"""The GM's own figures and conditions, and the badges that show a body's state."""

from collections.abc import Iterator

from rules_core import notation
from rules_core.errors import RulesError, blaming
from rules_core.hero4.combat import bleeding, dying, injuries, knockout
from rules_core.hero4.combat.modifiers import NONCOMBAT
from rules_core.hero4.combat.phases import HIGHEST_SPD
from rules_core.hero4.combat.tools.harm import NOTES
from rules_core.hero4.fight import harm, marks, vitals, wounds
from rules_core.hero4.fight.questions import Field, Offer, badge, choice, offer
from rules_core.hero4.fight.scene import Scene
from rules_core.hero4.fight.state import Condition
from rules_core.hero4.powers import activation
from rules_core.reading import read_flag, read_id, read_whole

_RULE = "taking-damage"
_PLAIN = {
    "prone": ("Prone", "prone"),
    "unconscious": ("Unconscious", "knockout"),
    "helped": ("Being roused", "knockout#depth"),
    "stable": ("Stable", "death-and-dying#stabilizing"),
    "wounded": ("Wounded: no offense", "wounding"),
    "recovering": ("Recovering", "recovery#taking"),
    "concentrating": ("Concentrating", "concentrate"),
    NONCOMBAT: ("Noncombat speed", "noncombat-movement"),
}
_BOOKKEEPING = (
    "paid",
    "refund",
    "rolled",
    "faltering",
    "exerted",
    "effort",
    "clip",
    "running",
    "shed",
    "dropped",
    "absorbing",
    "addressed",
    "shrugged",
    "landed",
    "coordinated",
    "fired-on",
)
_OTHER_NAMES = {
    "meets": "Choice of PD or ED",
    "draws": "Choice of END Reserve",
    "winded": "Long Term END",
    "broken": "Broken Powers",
}


def _addable(scene: Scene) -> dict[str, str]:
    regions = injuries.REGIONS.all(scene.campaign)
    return {
        "prone": "Prone",
        "stunned": knockout.stunned_name(scene.campaign),
        "knocked-out": "Knocked Out",
        "unconscious": "Asleep or unconscious",
        **{key: _PLAIN[key][0] for key in ("helped", "stable", "wounded", NONCOMBAT)},
        "bleeding": "Bleeding",
        **{f"impaired-{each.id}": f"Impaired {each.id}" for each in regions},
        "dead": "Dead",
    }


def _held(scene: Scene, who: str) -> dict[str, str]:
    kinds = (
        f"impaired-{each.details['entry']}" if each.kind == "impaired" else each.kind
        for each in scene[who].conditions
        if each.kind not in _BOOKKEEPING
    )
    names = _addable(scene) | _OTHER_NAMES
    return {kind: names.get(kind, kind.replace("-", " ").replace("_", " ").capitalize()) for kind in kinds}


def override(
    scene: Scene, who: str, figure: object = None, value: object = None, condition: object = None, on: object = True
) -> None:
    """Sets a `figure` to a `value`, or without one back to the sheet's. Or adds a `condition`, or clears it."""
    if (figure is None) == (condition is None):
        raise RulesError("Give either a figure or a condition.", "figure")
    before = vitals.life(scene, who)
    if condition is None:
        _set_figure(scene, who, figure, value)
    else:
        with blaming("on"):
            adding = read_flag(on)
        names = _addable(scene) if adding else _held(scene, who)
        with blaming("condition"):
            if not names:
                raise RulesError(f"{scene[who].name} has no condition to clear.")
            kind = read_id(condition, "condition", {key: (name,) for key, name in names.items()})
        scene.say(f"The GM {'marks' if adding else 'clears'} {scene[who].name}: {names[kind]}.", _RULE)
        (_add if adding else _clear)(scene, who, kind)
    harm.settle(scene, who, before)


def _set_figure(scene: Scene, who: str, figure: object, value: object) -> None:
    with blaming("figure"):
        key = read_id(figure, "figure", {key: (name,) for key, name in vitals.FIGURES.items()})
    one, label = scene[who], vitals.FIGURES[key]
    if value is None or value == "":
        scene.update(who, overrides={each: held for each, held in one.overrides.items() if each != key})
        scene.say(f"{one.name}’s {label} is the sheet’s again.", _RULE)
        return
    with blaming("value"):
        low = -vitals.MOST if key in ("ocv", "dcv", "ecv", "str") else 1 if key in ("stun", "body") else 0
        amount = read_whole(value, low, HIGHEST_SPD if key == "spd" else vitals.MOST)
    scene.update(who, overrides={**one.overrides, key: amount})
    scene.say(f"The GM sets {one.name}’s {label} to {notation.number(amount)}.", _RULE)


def _add(scene: Scene, who: str, kind: str) -> None:
    if kind == "stunned":
        harm.stun(scene, who)
    elif kind == "knocked-out":
        if not vitals.has(scene, who, "stun"):
            raise RulesError(f"{scene[who].name} has no STUN, and cannot be Knocked Out.", "condition")
        harm.lose(
            scene, who, stun=max(vitals.left(scene, who, "stun") - knockout.FIGURES.get(scene.campaign).out_at, 0)
        )
    elif kind.startswith("impaired-"):
        wounds.impair(scene, who, kind.removeprefix("impaired-"), "as the GM rules")
    elif kind in ("wounded", "unconscious"):
        marks.put(scene, who, kind, "next" if kind == "wounded" else "gm")
    else:
        marks.only(scene, who, kind)


def _clear(scene: Scene, who: str, kind: str) -> None:
    if kind == "knocked-out":
        harm.lose(scene, who, stun=vitals.left(scene, who, "stun") - 1)
    elif kind.startswith("impaired-"):
        marks.remove(scene, who, "impaired", kind.removeprefix("impaired-"))
    else:
        scene.clear(who, kind)


def offers(scene: Scene, who: str) -> Iterator[Offer]:
    figure = choice("figure", "Figure", {key: name[0].upper() + name[1:] for key, name in vitals.FIGURES.items()})
    value = Field(name="value", label="Value", kind="number", help="Leave empty to go back to the sheet’s.")
    action = {"do": "override", "who": who}
    yield offer("Set a figure", "gm", _RULE, figure, value, **action)
    yield offer("Add a condition", "gm", _RULE, choice("condition", "Condition", _addable(scene)), **action)
    if held := _held(scene, who):
        yield offer("Clear a condition", "gm", _RULE, choice("condition", "Condition", held), **action, on=False)


def badges(scene: Scene, who: str) -> Iterator[dict[str, str]]:
    return (badge(label, rule) for label, rule in dict.fromkeys(_states(scene, who)))


def _states(scene: Scene, who: str) -> Iterator[tuple[str, str]]:
    if (life := vitals.life(scene, who)) != "alive":
        yield life.capitalize(), dying.RULE
    if vitals.is_gone(scene, who):
        return
    if scene.condition(who, "knocked-out"):
        yield "Knocked Out", knockout.RULE
    elif vitals.out_of_stun(scene, who):
        yield "Stunned", "house-stun#stunned"
    if (harmed := vitals.house_harm(scene, who)) in ("hurt", "immobile"):
        yield harmed.capitalize(), NOTES[harmed].rule
    if wounds.is_bleeding(scene, who) and (rate := wounds.bleeding_rate(scene, who)):
        yield f"Bleeding {notation.d6(rate.dice)}", bleeding.RULE
    if lost := vitals.winded(scene, who):
        yield f"{lost} Long Term END lost", "long-term-endurance"
    yield from filter(None, (_badge(scene, each) for each in scene[who].conditions))


def _badge(scene: Scene, held: Condition) -> tuple[str, str] | None:
    details = held.details
    match held.kind:
        case "stunned":
            return knockout.stunned_name(scene.campaign), "stunning"
        case "impaired":
            return f"Impaired {details['entry']}", f"impairing#{details['entry']}"
        case "disabled":
            return f"Disabled {details['entry']}", "disabling"
        case "damaged":
            return f"Lost: {details['note']}", "vehicle-combat#damage"
        case "broken":
            return f"{details['name']} is out of action", "activation#jammed"
        case "ablated":
            needs = activation.ablative_roll(held.amount, scene.campaign)
            return f"{details['name']} {notation.roll(needs) if needs else 'is gone'}", "ablative"
        case "weakness" if held.amount:
            return "Weakness found", "find-weakness"
    return _PLAIN.get(held.kind)


ACTIONS = (override,)

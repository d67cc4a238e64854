"""The `damage` tool's dice: each is read from its field, or else rolled and pinned."""

from dataclasses import dataclass, field

from rules_core import notation
from rules_core.campaign import Campaign
from rules_core.dice import rolling
from rules_core.dice.tray import Tray
from rules_core.errors import RulesError, blaming
from rules_core.hero4.combat import damage_dice, hit_locations, reduced_penetration
from rules_core.hero4.combat.damage_dice import DamageDice, Rolled, Worth
from rules_core.hero4.combat.hit_locations import Location, SpecialShot
from rules_core.hero4.combat.success import THREE_D6
from rules_core.hero4.combat.tools.damage_ask import Ask
from rules_core.hero4.combat.tools.damage_target import locations_count
from rules_core.toolkit.outcome import Block, Faces, Note, Step, Value


@dataclass
class Report:
    """The parts of the outcome, gathered as a hit is worked out. `effects` are phrases for the answer."""

    tray: Tray
    values: list[Value] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    blocks: list[Block] = field(default_factory=list)
    effects: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Struck:
    """Where the blow landed. Unless `counts`, that is color and leaves the damage alone."""

    total: int
    location: Location
    counts: bool


def roll_location(ask: Ask, report: Report, campaign: Campaign) -> Struck | None:
    totals = ask.location_totals(campaign)
    if not totals:
        return None
    special = ask.aim if isinstance(ask.aim, SpecialShot) else None
    certain = min(totals) if len(totals) == 1 else None
    total = report.tray.number("location", special.expression if special else THREE_D6, certain)
    if special:
        label, rule = special.name, "placed-shots#special"
    else:
        label, rule = ("Placed shot", "placed-shots") if ask.aim else ("Hit location", hit_locations.RULE)
    location = hit_locations.location_at(total, campaign)
    report.steps.append(Step(f"{label}: {total}", location.name, rule))
    report.values.append(Value("location", "Location", location.id, f"{location.name} ({total})"))
    return Struck(total, location, counts=locations_count(campaign))


def roll_damage(ask: Ask, location: Location | None, report: Report, campaign: Campaign) -> Rolled:
    dice = ask.damage_dice()
    halves: tuple[tuple[int, int], ...] = ()
    if ask.reduced_penetration and ask.attack(dice.kind).does_body:
        worth, halves = _roll_halves(ask, dice, report, campaign)
    elif ask.stun is None and ask.body is None:
        worth = damage_dice.worth_of(dice, report.tray.roll("faces", dice.expression, ask.faces).faces, campaign)
    else:
        worth = _typed_worth(ask, dice, campaign)
    rolled = damage_dice.rolled_damage(dice, *worth)
    if not dice.killing:
        report.steps.append(Step(f"STUN: the total of {dice}", rolled.stun, "normal-damage"))
        report.steps.append(Step("BODY: counted by face", rolled.body, "normal-damage#body"))
        if ask.multiplier is not None or ask.increased_multiplier:
            text = "These are normal dice, and only killing damage has a STUN multiplier."
            report.notes.append(Note(text, "killing-damage#stun-multiplier", warning=True))
        return rolled._replace(halves=halves)
    ruling = "killing-half-die" if dice.half else None
    report.steps.append(Step(f"BODY: the total of {dice}", rolled.body, "killing-damage", ruling))
    if location:
        multiplier = hit_locations.location_multiplier(location, ask.increased_multiplier, campaign)
        label, rule = f"STUN multiplier: {location.name}", "hit-locations#killing"
    else:
        multiplier = _multiplier(ask, rolled.body, report, campaign)
        label, rule = "STUN multiplier" + " (house rule)" * (not multiplier), "killing-damage#stun-multiplier"
    rolled = damage_dice.rolled_damage(dice, worth.total, worth.counted, multiplier)
    _check_multiplier(ask, rolled, multiplier, report)
    report.steps.append(Step(label, notation.times(multiplier), rule))
    report.steps.append(Step(f"STUN: {rolled.body} BODY {notation.times(multiplier)}", rolled.stun, "killing-damage"))
    report.values.append(Value("multiplier", "STUN multiplier", multiplier, notation.times(multiplier)))
    return rolled._replace(halves=halves)


def _roll_halves(
    ask: Ask, dice: DamageDice, report: Report, campaign: Campaign
) -> tuple[Worth, tuple[tuple[int, int], ...]]:
    """What both halves are worth together, as if rolled on `dice`, and the `halves` of a `Rolled`."""
    with blaming("dice"):
        first, second = reduced_penetration.halves(dice, campaign)
    if ask.stun is not None or ask.body is not None:
        raise RulesError(f"Reduced Penetration counts each half, so give the faces of {first}, then {second}.", "faces")
    faces = report.tray.read("faces", reduced_penetration.both_halves(dice, campaign), ask.faces).faces
    ruling = None if first == second else reduced_penetration.UNEVEN
    report.steps.append(Step(f"{dice} in two halves", f"{first} and {second}", reduced_penetration.RULE, ruling))
    for half, own in ((first, faces[: first.thrown]), (second, faces[first.thrown :])):
        report.tray.shown += [Faces(str(half), own, half_die=half.half)] if own else []
    return reduced_penetration.worth_in_halves(dice, faces, campaign)


def _multiplier(ask: Ask, body: int, report: Report, campaign: Campaign) -> int:
    lowest = damage_dice.KILLING.get(campaign).lowest_multiplier
    if ask.multiplier is not None:
        if ask.multiplier < lowest:
            raise RulesError(f"The STUN multiplier is at least {lowest}.", "multiplier")
        return ask.multiplier
    if ask.stun is not None:
        return max(ask.stun // (body or 1), lowest)
    (face,) = rolling.throw(1, report.tray.random)
    multiplier = damage_dice.multiplier_faces(ask.increased_multiplier, campaign)[face - 1]
    report.tray.rolled["multiplier"] = multiplier
    return multiplier


def _check_multiplier(ask: Ask, rolled: Rolled, multiplier: int, report: Report) -> None:
    if ask.stun not in (None, rolled.stun):
        raise RulesError(
            f"Killing STUN is BODY times the multiplier: {rolled.body} {notation.times(multiplier)} "
            f"is {rolled.stun}, not {ask.stun}.",
            "stun",
        )
    if ask.multiplier not in (None, multiplier):
        text = f"The location's STUNx replaces the multiplier of {ask.multiplier}."
        report.notes.append(Note(text, "hit-locations#killing", warning=True))


def _typed_worth(ask: Ask, dice: DamageDice, campaign: Campaign) -> Worth:
    """Totals that a player counted, refused where these dice cannot give them."""
    if ask.faces is not None:
        raise RulesError("Give the faces or the totals, not both.", "faces")
    least, most = damage_dice.extremes(dice, campaign)
    if dice.killing:
        if ask.penetrating and not ask.hardened:
            raise RulesError("A Penetrating Killing Attack counts each die, so give the faces.", "faces")
        return Worth(_within(ask.body, least.body, most.body, dice, "body") - dice.pips, 0)
    stun = _within(ask.stun, least.stun, most.stun, dice, "stun")
    if ask.body is None and not (ask.attack(dice.kind).does_body or ask.penetrating):
        return Worth(stun - dice.pips, 0)
    return Worth(stun - dice.pips, _within(ask.body, least.body, most.body, dice, "body"))


def _within(total: int | None, least: int, most: int, dice: DamageDice, name: str) -> int:
    if total is None:
        raise RulesError(f"Give the {name.upper()} rolled too.", name)
    if not least <= total <= most:
        raise RulesError(f"{dice} {dice.kind} rolls {least} to {most} {name.upper()}, not {total}.", name)
    return total

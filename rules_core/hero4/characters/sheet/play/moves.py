"""Each way that a character can move."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from rules_core import notation
from rules_core.campaign import Campaign
from rules_core.hero4.characters.characteristics import MOVEMENT
from rules_core.hero4.characters.sheet.play.body import Body, Might, might_of
from rules_core.hero4.characters.sheet.play.grants import Grant, Grants
from rules_core.hero4.combat import endurance, movement
from rules_core.hero4.combat.house import marked
from rules_core.hero4.combat.leaping import RULE as LEAPING
from rules_core.hero4.combat.leaping import Leaper, leap
from rules_core.hero4.powers.size import mass_doublings
from rules_core.hero4.powers.specs import POWERS
from rules_core.notation import Number
from rules_core.readings import ground, other_reading
from rules_core.recent import Bounded
from rules_core.rounding import doublings
from rules_core.toolkit.outcome import Step

LEAP = "superleap"
MODES = ("running", "swimming", LEAP, "flight", "gliding", "swinging", "teleportation", "tunneling")


@dataclass(frozen=True, kw_only=True)
class Move:
    """`mode` is the id of its Power. `end` is for a full move. One that `needs` a slot works only once that is on."""

    mode: str
    name: str
    rule: str
    inches: Number
    half: int
    noncombat: Number
    end: int
    upward: Fraction | None = None
    needs: str | None = None
    conditions: tuple[str, ...] = ()
    steps: tuple[Step, ...] = ()


_MOVES: Bounded[object, Move] = Bounded(200)


def move_of(mode: str, body: Body, grants: Grants, walks: bool, campaign: Campaign) -> Move | None:
    """One who `walks` runs, swims and leaps without any Power. A machine lists its own free inches."""
    modes = MOVEMENT.get(campaign).modes
    free = {key: body.own.get(key, inches if walks else 0) for key, (inches, _) in modes.items()}
    own = tuple(grants.get(mode, ()))
    if not (own or free.get(mode) or (walks and mode == LEAP)):
        return None
    running = free["running"] + sum(each.amount("inches") for each in grants.get("running", ()))
    leaper = Leaper(body.value("str"), 0, running, mass_doublings(body.levels, campaign))
    given = (mode, own, free.get(mode, 0), (leaper, might_of(body)) if mode == LEAP else None)
    return _MOVES.fetch((given, campaign.key), lambda: _move(*given, campaign))


def _move(mode: str, own: Sequence[Grant], free: int, legs: tuple[Leaper, Might] | None, campaign: Campaign) -> Move:
    power, bought = POWERS.get(mode, campaign), sum(each.amount("inches") for each in own)
    steps = [Step(f"{power.name} without Powers", notation.inches(free), "base-movement")] if free else []
    steps += [Step(each.source.label, notation.signed(each.amount("inches")) + '"', power.reference) for each in own]
    ends = _ends(own, free, campaign)
    inches: Number = max(free + bought, 0)
    name, rule, upward = power.name, power.reference, None
    if legs:
        leaper, might = legs
        found = leap(replace(leaper, superleap=bought), False, campaign)
        name, rule, inches, upward = "Leap", LEAPING, found.forward, found.upward
        steps += found.steps
        ends.insert(0, might.end(campaign))
    multiple = 1 if mode == LEAP and not own else _multiple(mode, own, campaign)
    half = movement.half_move(inches, campaign)
    ruling = ground("half-move-rounding", campaign) if inches % 2 else None
    steps.append(Step(f"Half move of {notation.inches(inches)}", notation.inches(half), "combat-movement", ruling))
    if multiple > 1:
        steps.append(Step(f"Noncombat, ×{multiple:,}", notation.inches(inches * multiple), "noncombat-movement"))
    return Move(
        mode=mode,
        name=name,
        rule=rule,
        inches=inches,
        half=half,
        noncombat=inches * multiple,
        end=sum(int(each.value) for each in ends),
        upward=upward,
        conditions=tuple(dict.fromkeys(text for each in own for text in (*_remarks(each), *each.source.conditions))),
        steps=(*steps, *ends),
    )


def _ends(grants: Sequence[Grant], free: int, campaign: Campaign) -> list[Step]:
    """Inches at the usual rate are paid for together."""
    usual = [each for each in grants if each.own_end is None and each.traits.end == "movement"]
    plain = free + sum(each.amount("inches") for each in usual)
    label = marked(f"END for {notation.inches(plain)}", endurance.HOUSE_MOVEMENT, campaign)
    end = endurance.end_for_movement(plain, campaign)
    steps = [Step(label, end, "endurance", None if end else other_reading("end-minimum", campaign))]
    apart = [
        Step(f"END for {each.source.name}", each.own_end, "endurance", each.end_ruling)
        for each in grants
        if each.own_end is not None
    ]
    return steps * (plain > 0) + apart


def _multiple(mode: str, grants: Sequence[Grant], campaign: Campaign) -> int:
    free = int(POWERS.get(mode, campaign).parts["noncombat"].free)
    return free << doublings(max((each.amount("noncombat") for each in grants), default=0), free)


def _remarks(grant: Grant) -> list[str]:
    if grant.build.power == "tunneling":
        return [f"through DEF {max(grant.amount('defense'), grant.amount('inches')) + grant.amount('extra-defense')}"]
    return [text for part, text in (("turn-mode", "Turn Mode"), ("surface", "surface only")) if part in grant.settings]

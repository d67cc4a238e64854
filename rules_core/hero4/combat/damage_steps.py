"""The working of one hit, laid out from the same numbers that `Exposure.taken` produced."""

from fractions import Fraction

from rules_core import notation
from rules_core.hero4.combat import reduced_penetration
from rules_core.hero4.combat.damage_dice import Rolled
from rules_core.hero4.combat.damage_taken import RULE, Exposure, Factor, Path, Taken
from rules_core.readings import is_reading
from rules_core.toolkit.outcome import Step


def taken_steps(exposure: Exposure, rolled: Rolled, taken: Taken) -> list[Step]:
    stun_defense, body_defense = exposure.defenses
    steps = _hardened(exposure)
    steps += _scaled(exposure, "STUN", rolled.stun, exposure.stun.before, taken.stun_in)
    steps += _defended("STUN", exposure, exposure.stun, stun_defense, (taken.stun_in, taken.stun_through))
    steps += _scaled(exposure, "STUN", taken.stun_through, exposure.stun.after, taken.stun_reduced)
    for body, penetration in rolled.halves or [(rolled.body, rolled.penetration)]:
        body_in, body_through = exposure.body_past(body, penetration)
        steps += _scaled(exposure, "BODY", body, exposure.body.before, body_in)
        if exposure.attack.does_body:
            steps += _defended("BODY", exposure, exposure.body, body_defense, (body_in, body_through))
    if rolled.halves:
        steps.append(Step("BODY through from both halves", taken.body_through, reduced_penetration.RULE))
    if exposure.attack.does_body:
        steps += _scaled(exposure, "BODY", taken.body_through, exposure.body.after, taken.body)
    if taken.stun > taken.stun_reduced:
        ruling = "damage-minimums" if taken.body != taken.body_through else None
        steps.append(Step(f"Least STUN for {taken.body} BODY taken", taken.stun, f"{RULE}#killing", ruling))
    return steps


def _hardened(exposure: Exposure) -> list[Step]:
    attack = exposure.attack
    advantages = (("Armor Piercing", attack.armor_piercing), ("Penetrating", attack.penetrating))
    cancelled = [name for name, used in advantages if used and exposure.target.hardened]
    return [Step(f"{name} against Hardened", "No effect", f"{RULE}#hardened") for name in cancelled]


def _scaled(exposure: Exposure, what: str, start: int, factors: tuple[Factor, ...], end: int) -> list[Step]:
    """A step for each factor. Only the last is rounded."""
    steps, running = [], Fraction(start)
    # Nothing times a factor needs no step, unless a reading put the factor after the defense.
    shown = factors if start or any(is_reading(each.ruling) for each in factors) else ()
    for index, factor in enumerate(shown, 1):
        label = f"{factor.label}: {notation.number(running)} {what} {notation.times(factor.value)}"
        running *= factor.value
        if index < len(factors):
            steps.append(Step(label, notation.number(running), factor.rule, factor.ruling))
        else:
            rounding = exposure.rounding_ground if running != end else None
            if factor.ruling and is_reading(rounding):
                steps.append(Step(label, notation.number(running), factor.rule, factor.ruling))
                steps.append(Step(f"{what}, rounded", end, factor.rule, rounding))
            else:
                steps.append(Step(label, end, factor.rule, factor.ruling or rounding))
    return steps


def _defended(what: str, exposure: Exposure, path: Path, full_defense: int, amounts: tuple[int, int]) -> list[Step]:
    attack, (arriving, through) = exposure.attack, amounts
    if attack.nnd:
        return [Step(f"{arriving} {what}, no defense", through, f"{RULE}#nnd")] if arriving else []
    steps = []
    if path.defense != full_defense:
        steps.append(Step(f"Defense {full_defense} after Armor Piercing", path.defense, f"{RULE}#armor-piercing"))
    name = "resistant defense" if attack.kind == "killing" and what == "BODY" else "defense"
    label = f"{arriving} {what} less {path.defense} {name}"
    if attack.kind == "killing" and not attack.avld and not exposure.target.resistant:
        label = f"{arriving} {what}, no resistant defense"
    unstopped = max(arriving - path.defense, 0)
    anchor = "avld" if attack.avld else attack.kind
    reading = exposure.killing_ground if anchor == "killing" and what == "STUN" else None
    steps.append(Step(label, unstopped, f"{RULE}#{anchor}", reading))
    if through > unstopped:
        steps.append(Step(f"Penetrating: least {what}", through, f"{RULE}#penetrating"))
    return steps

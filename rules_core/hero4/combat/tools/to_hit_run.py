"""What `to-hit` adds for a declared run of attacks, such as a Sweep."""

from dataclasses import replace

from rules_core import notation
from rules_core.campaign import Campaign
from rules_core.errors import RulesError
from rules_core.hero4.combat import attack_runs
from rules_core.hero4.combat.maneuvers import Maneuver
from rules_core.hero4.combat.tools.to_hit_fields import Ask
from rules_core.toolkit.outcome import Note, Outcome, Step, Value


def with_run(ask: Ask, needs: int | None, outcome: Outcome, campaign: Campaign) -> Outcome:
    maneuver = ask.maneuver
    if maneuver is None or not maneuver.ocv_per_extra_target:
        if ask.rolls:
            raise RulesError("That is for a maneuver with several attacks, such as Sweep.", "rolls")
        return outcome
    outcome = _capped(ask, maneuver, outcome)
    if ask.rolls:
        return _rolled(ask, maneuver, needs, outcome, campaign)
    if needs is None or ask.targets == 1 or not maneuver.end_per_attack:
        return outcome
    chances = attack_runs.run_chances(needs, ask.targets, campaign)
    every = Value("chance_all", f"Chance that all {ask.targets} hit", chances[-1], notation.percent(chances[-1]))
    return replace(outcome, values=(*outcome.values, every))


def _capped(ask: Ask, maneuver: Maneuver, outcome: Outcome) -> Outcome:
    if maneuver.attacks_per_spd is None:
        return outcome
    if ask.spd is None:
        unchecked = Note("Give your SPD: it caps the attacks.", maneuver.id, warning=True)
        return replace(outcome, notes=(unchecked, *outcome.notes)) if ask.targets > 1 else outcome
    attack_runs.refuse_too_many(maneuver, ask.targets, ask.spd)
    most = attack_runs.most_attacks(maneuver, ask.spd)
    step = Step(f"Most attacks at SPD {ask.spd} (house rule)", most or 0, maneuver.id)
    return replace(
        outcome, values=(*outcome.values, Value("most_attacks", "Most attacks", most)), steps=(*outcome.steps, step)
    )


def _rolled(ask: Ask, maneuver: Maneuver, needs: int | None, outcome: Outcome, campaign: Campaign) -> Outcome:
    totals = ask.rolls or ()
    if needs is None:
        raise RulesError("Give the target's DCV, to judge each attack.", "dcv")
    if len(totals) > ask.targets:
        raise RulesError(f"That is {len(totals)} rolls for {notation.counted(ask.targets, 'attack')}.", "rolls")
    if ask.roll is not None or ask.faces is not None or ask.throw:
        raise RulesError("Give each attack's total or make one roll, not both.", "rolls")
    hits = attack_runs.run_hits(totals, needs, campaign)
    verdicts = ["Hit"] * hits + (["Miss"] + ["Lost to the earlier miss"] * ask.targets if hits < len(totals) else [])
    steps = [Step(f"Attack {index}", each, maneuver.id) for index, each in enumerate(verdicts[: ask.targets], 1)]
    left = ask.targets - len(steps)
    score = f"{notation.counted(hits, 'hit')} of {ask.targets}"
    to_come = f", with {left} still to roll" if left else ""
    return replace(
        outcome,
        answer=f"{maneuver.name} needed {notation.roll(needs)}: {score}{to_come}.",
        values=(Value("hits", "Hits", hits, lead=True), *outcome.values),
        steps=(*outcome.steps, *steps),
    )

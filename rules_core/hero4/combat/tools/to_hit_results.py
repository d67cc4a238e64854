"""What `to-hit` shows for two final values: the odds, and then what a roll did."""

from dataclasses import dataclass, replace

from rules_core import notation
from rules_core.campaign import Campaign
from rules_core.hero4.combat import autofire
from rules_core.hero4.combat.combat_value import attack_roll, dcv_hit
from rules_core.hero4.combat.success import FIGURES as AUTOMATIC
from rules_core.hero4.combat.success import success_chance
from rules_core.readings import other_reading
from rules_core.toolkit.outcome import Grid, Outcome, Step, Value

RULE = "attack-roll"
_DCVS_EACH_SIDE = 4


@dataclass(frozen=True)
class Contest:
    """The two final values. `against` names what the roll is made against, and `most` caps the hits."""

    ocv: int
    dcv: int | None
    needs: int | None
    against: str
    most: int
    blocking: bool

    @property
    def attacker(self) -> str:
        return f"{'ECV' if self.against == 'ECV' else 'OCV'} {self.ocv}"

    @property
    def verb(self) -> str:
        return "succeeds against" if self.blocking else "hits"


def before_the_roll(contest: Contest, campaign: Campaign) -> Outcome:
    ocv, dcv, needs, against = contest.ocv, contest.dcv, contest.needs, contest.against
    final = Value("ocv", f"Final {contest.attacker.split()[0]}", ocv, lead=needs is None)
    base = attack_roll(0, 0, campaign)
    if dcv is None or needs is None:
        reach = attack_roll(ocv, 0, campaign)
        lowest = max(ocv - _DCVS_EACH_SIDE, 0)
        targets = {each: attack_roll(ocv, each, campaign) for each in range(lowest, lowest + 2 * _DCVS_EACH_SIDE + 1)}
        rows = tuple(
            (str(each), notation.roll(roll), notation.percent(success_chance(roll, campaign)))
            for each, roll in targets.items()
        )
        return Outcome(
            answer=f"{contest.attacker} {contest.verb} any {against} up to {reach} minus the roll.",
            values=(final,),
            steps=(Step(f"{base} + {contest.attacker}", reach, f"{RULE}#dcv-hit"),),
            blocks=(Grid(f"Against each {against}", (against, "Needs", "Chance"), rows),),
        )
    chance = success_chance(needs, campaign)
    roll, percent = notation.roll(needs), notation.percent(chance)
    outcome = Outcome(
        answer=f"{contest.attacker} {contest.verb} {against} {dcv} on {roll}: {percent}.",
        values=(
            Value("needs", "Needs", needs, roll, lead=True),
            Value("chance", "Chance", chance, percent, lead=True),
            final,
            Value("dcv", f"Against {against}", dcv),
        ),
        steps=(Step(f"{base} + {contest.attacker} - {against} {dcv}", roll, RULE),),
    )
    if contest.most == 1:
        return outcome
    chances = autofire.hit_chances(needs, contest.most, campaign)
    mean = sum(count * each for count, each in chances.items())
    spread = tuple((str(count), notation.percent(each)) for count, each in chances.items())
    return replace(
        outcome,
        values=(*outcome.values, Value("mean_hits", "Average hits", mean, notation.decimal(mean))),
        blocks=(Grid("Autofire", ("Hits", "Chance"), spread),),
    )


def after_the_roll(total: int, contest: Contest, before: Outcome, campaign: Campaign) -> Outcome:
    automatic = AUTOMATIC.get(campaign)
    highest = dcv_hit(contest.ocv, total, campaign)
    always, never = total <= automatic.always_succeeds, total >= automatic.always_fails
    shown = "Any" if always else "None" if never else str(highest)
    label = f"{contest.verb.capitalize()} {contest.against}"
    reach = Value("dcv_hit", label, None if always or never else highest, shown, lead=contest.needs is None)
    rule = "rolling-dice#automatic" if always or never else f"{RULE}#dcv-hit"
    values = [Value("roll", "Rolled", total, lead=True), reach]
    steps = [Step(f"A roll of {total} {contest.verb} {contest.against}", shown, rule)]
    blocks = [each for each in before.blocks if not isinstance(each, Grid)]
    if contest.needs is None:
        what = (
            f"{'any' if always else 'no'} {contest.against}"
            if always or never
            else f"{contest.against} {highest} or less"
        )
        answer = f"{contest.attacker} rolled {total}, which {contest.verb} {what}."
        values += [Value("hit", "Result", always, "Success" if always else "Failure")] if always or never else []
        grids = [_hits_by_dcv(total, contest, campaign)] if contest.most > 1 and not never else []
    else:
        answer, verdict, more = _verdict(total, contest.needs, contest, campaign)
        values, steps, grids = [values[0], *verdict, reach], [*steps, *more], []
    return replace(
        before,
        answer=answer,
        values=(*values, *(replace(each, lead=each.key == "needs") for each in before.values)),
        steps=(*before.steps, *steps),
        blocks=(*blocks, *grids),
    )


def _verdict(total: int, needs: int, contest: Contest, campaign: Campaign) -> tuple[str, list[Value], list[Step]]:
    hits, margin = autofire.hits(total, needs, contest.most, campaign), needs - total
    word = (("Miss", "Hit"), ("Failure", "Success"))[contest.blocking][hits > 0]
    word = f"{hits} hits" if hits > 1 else word
    values = [
        Value("hit", "Result", hits > 0, word, lead=True),
        Value("margin", "Margin", margin, notation.signed(margin)),
    ]
    steps = [Step(f"Margin: {needs} less {total}", notation.signed(margin), "rolling-dice#margin")]
    if contest.most > 1:
        values.append(Value("hits", "Hits", hits))
        ruling = other_reading("autofire-first-hit", campaign) or ("autofire-first-hit" if hits == 1 else None)
        steps.append(Step(f"Hits from {contest.most} shots", hits, autofire.RULE, ruling))
    answer = f"{contest.attacker} against {contest.against} {contest.dcv} needed {notation.roll(needs)}"
    return f"{answer} and rolled {total}: {word.lower()}.", values, steps


def _hits_by_dcv(total: int, contest: Contest, campaign: Campaign) -> Grid:
    """For a secret DCV: the highest one that takes each number of hits."""
    highest: dict[int, int] = {}
    for dcv in range(max(dcv_hit(contest.ocv, total, campaign), 0) + 1):
        highest[autofire.hits(total, attack_roll(contest.ocv, dcv, campaign), contest.most, campaign)] = dcv
    rows = tuple((str(dcv), str(hits)) for hits, dcv in sorted(highest.items()))
    return Grid("Autofire", (f"{contest.against} up to", "Hits"), rows)

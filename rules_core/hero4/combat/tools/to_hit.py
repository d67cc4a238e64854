"""`to-hit`: the Attack Roll, its chance, and what a roll achieves."""

from dataclasses import dataclass, replace
from random import Random

from rules_core import notation
from rules_core.campaign import Campaign
from rules_core.dice import rolling
from rules_core.errors import RulesError, blaming
from rules_core.hero4.combat import area, autofire
from rules_core.hero4.combat.combat_value import Tally, attack_roll, dcv_hit
from rules_core.hero4.combat.defense import dcv_change, final_dcv, final_ecv
from rules_core.hero4.combat.house import house_notes
from rules_core.hero4.combat.offense import Attempt, final_mental_ocv, final_ocv
from rules_core.hero4.combat.success import FIGURES as AUTOMATIC
from rules_core.hero4.combat.success import THREE_D6, succeeds, success_chance
from rules_core.hero4.combat.tools.to_hit_damage import does_damage, handoffs, payload
from rules_core.hero4.combat.tools.to_hit_fields import Ask, attempt, own_stance, target_stance
from rules_core.hero4.combat.tools.to_hit_house import with_haste, with_run
from rules_core.hero4.combat.tools.to_hit_notes import notes
from rules_core.readings import other_reading
from rules_core.toolkit.outcome import Faces, Grid, Outcome, Step, Value
from rules_core.toolkit.tool import Tool

_RULE = "attack-roll"
_DCVS_EACH_SIDE = 4


@dataclass(frozen=True)
class _Contest:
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


@Tool(
    name="to-hit",
    title="To Hit",
    summary="Work out an Attack Roll with every maneuver and modifier, roll it, and see the DCV that it hits.",
    rule=_RULE,
    options=(
        *("fine-range", "limited-dcv-levels", "encumbrance", "multiple-attackers"),
        *("off-hand", "spreading", "unfamiliar-weapons", "optional-maneuvers", "velocity-dcv"),
        *("house-attack-cap", "house-hipshot", "house-hurry"),
    ),
    aliases=("attack calculator", "hit chance", "roll an attack"),
)
def to_hit(ask: Ask, campaign: Campaign, random: Random) -> Outcome:
    if ask.maneuver and ask.maneuver.at_hex:
        ask = replace(ask, hex=True, hexes=1)
    return with_haste(ask, _attack(ask, campaign, random), campaign, random)


def _attack(ask: Ask, campaign: Campaign, random: Random) -> Outcome:
    own = _own_dcv(ask, campaign)
    if ask.maneuver and ask.maneuver.roll == "none":
        name = ask.maneuver.name
        return Outcome(
            answer=f"{name} takes no Attack Roll. {own[-1].label}: {own[-1].value}.",
            values=(Value("needs", "Needs", None, "No Attack Roll"), Value("chance", "Chance", None), *own),
            steps=(Step(f"{name}: own DCV", str(own[0].value), ask.maneuver.id),),
            notes=house_notes(ask.maneuver.id, campaign),
        )
    damage = payload(ask, campaign)
    tried = attempt(ask, damage.count, damage.classes, campaign)
    contest, steps = _contest(ask, tried, campaign)
    outcome = replace(_before_the_roll(contest, campaign), notes=notes(ask, tried, campaign))
    outcome = replace(outcome, values=(*outcome.values, *own), steps=(*steps, *outcome.steps))
    outcome = with_run(ask, contest.needs, outcome, campaign)
    total, outcome = _roll(ask, outcome, random)
    if total is not None:
        outcome = _after_the_roll(total, contest, outcome, campaign)
    missed = total is not None and not _may_hit(total, contest, campaign)
    if missed and ask.hex and not (ask.maneuver and ask.maneuver.at_hex) and contest.against == "DCV":
        assert total is not None and contest.needs is not None
        outcome = _scattered(ask, area.scatter(total, contest.needs, ask.range, campaign), outcome, campaign, random)
    elif missed or not does_damage(ask.maneuver):
        return outcome
    onward = handoffs(ask, damage.dice, exact=total is not None and total == contest.needs)
    dice = [Value("dice", "Damage", str(damage.dice))] if damage.dice else []
    return replace(
        outcome,
        values=(*outcome.values, *dice),
        steps=(*outcome.steps, *damage.steps),
        blocks=(*onward, *outcome.blocks),
    )


def _own_dcv(ask: Ask, campaign: Campaign) -> list[Value]:
    stance = own_stance(ask, campaign)
    change = Value("dcv_change", "Change to own DCV", dcv_change(stance, campaign))
    if ask.own_dcv is None:
        return [change]
    return [change, Value("own_dcv", "Own DCV", final_dcv(ask.own_dcv, stance, False, campaign).value)]


def _contest(ask: Ask, tried: Attempt, campaign: Campaign) -> tuple[_Contest, tuple[Step, ...]]:
    stance = target_stance(ask)
    blocking = not ask.mental and ask.maneuver is not None and ask.maneuver.roll == "block"
    against = "ECV" if ask.mental else "OCV" if blocking else "DCV"
    offense = final_mental_ocv(tried) if ask.mental else final_ocv(tried, stance, campaign)
    defense: Tally | None
    if ask.hex and against == "DCV":
        dcv = area.hex_dcv(ask.range, campaign)
        ruling = "house-suppression-roll" if ask.maneuver and ask.maneuver.at_hex else None
        defense = Tally(dcv, (Step("DCV of the hex", dcv, area.RULE, ruling),))
    elif ask.dcv is None:
        defense = None
    elif blocking:
        defense = Tally(ask.dcv, (Step("Attacker's OCV", ask.dcv, tried.maneuvers[0].id),))
    elif ask.mental:
        defense = final_ecv(ask.dcv, stance, campaign)
    else:
        defense = final_dcv(ask.dcv, stance, tried.ranged, campaign)
    suppressing = ask.maneuver is not None and ask.maneuver.id == "suppression-fire"
    most = autofire.most_hits(ask.shots or ask.hexes, ask.hexes)
    contest = _Contest(
        ocv=offense.value,
        dcv=defense.value if defense else None,
        needs=attack_roll(offense.value, defense.value, campaign) if defense else None,
        against=against,
        most=1 if suppressing or blocking else most,
        blocking=blocking,
    )
    return contest, (*offense.steps, *(defense.steps if defense else ()))


def _before_the_roll(contest: _Contest, campaign: Campaign) -> Outcome:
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
            steps=(Step(f"{base} + {contest.attacker}", reach, f"{_RULE}#dcv-hit"),),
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
        steps=(Step(f"{base} + {contest.attacker} - {against} {dcv}", roll, _RULE),),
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


def _roll(ask: Ask, outcome: Outcome, random: Random) -> tuple[int | None, Outcome]:
    if ask.faces is None and (ask.roll is not None or not ask.throw):
        return ask.roll, outcome
    with blaming("faces"):
        thrown = rolling.roll(THREE_D6, random, ask.faces)
    if ask.roll not in (None, thrown.total):
        raise RulesError(f"The faces total {thrown.total}. Give the total or the faces.", "roll")
    return thrown.total, replace(
        outcome,
        blocks=(Faces("Attack Roll", thrown.faces), *outcome.blocks),
        rolled={"faces": thrown.faces} if ask.faces is None else {},
    )


def _may_hit(total: int, contest: _Contest, campaign: Campaign) -> bool:
    """Against a secret DCV, only an automatic miss is known to miss."""
    return succeeds(total, total if contest.needs is None else contest.needs, campaign)


def _after_the_roll(total: int, contest: _Contest, before: Outcome, campaign: Campaign) -> Outcome:
    automatic = AUTOMATIC.get(campaign)
    highest = dcv_hit(contest.ocv, total, campaign)
    always, never = total <= automatic.always_succeeds, total >= automatic.always_fails
    shown = "Any" if always else "None" if never else str(highest)
    label = f"{contest.verb.capitalize()} {contest.against}"
    reach = Value("dcv_hit", label, None if always or never else highest, shown, lead=contest.needs is None)
    rule = "rolling-dice#automatic" if always or never else f"{_RULE}#dcv-hit"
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


def _verdict(total: int, needs: int, contest: _Contest, campaign: Campaign) -> tuple[str, list[Value], list[Step]]:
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


def _hits_by_dcv(total: int, contest: _Contest, campaign: Campaign) -> Grid:
    """For a secret DCV: the highest one that takes each number of hits."""
    highest: dict[int, int] = {}
    for dcv in range(max(dcv_hit(contest.ocv, total, campaign), 0) + 1):
        highest[autofire.hits(total, attack_roll(contest.ocv, dcv, campaign), contest.most, campaign)] = dcv
    rows = tuple((str(dcv), str(hits)) for hits, dcv in sorted(highest.items()))
    return Grid("Autofire", (f"{contest.against} up to", "Hits"), rows)


def _scattered(ask: Ask, inches: int, outcome: Outcome, campaign: Campaign, random: Random) -> Outcome:
    values = [Value("scatter", "Scatters", inches, notation.inches(inches), lead=True)]
    reading = other_reading("scatter", campaign)
    steps = [Step("Scatter, up to half the range", notation.inches(inches), f"{area.RULE}#scatter", reading)]
    where, rolled = "It still lands on its hex.", dict(outcome.rolled)
    if inches:
        face = ask.direction or rolling.throw(1, random)[0]
        name = area.direction(face, campaign)
        values.append(Value("direction", "Direction", face, name))
        steps.append(Step(f"Scatter die: {face}", name, f"{area.RULE}#scatter", "scatter"))
        where = f"It lands {notation.inches(inches)} {name.lower()}."
        rolled |= {} if ask.direction else {"direction": face}
    return replace(
        outcome,
        answer=f"{outcome.answer} {where}",
        values=(*outcome.values, *values),
        steps=(*outcome.steps, *steps),
        rolled=rolled,
    )

"""`find-weakness`: the roll, the chance of a run of successes, and the defense that each leaves."""

from dataclasses import dataclass, replace
from fractions import Fraction
from random import Random

from rules_core.campaign import Campaign
from rules_core.dice.tray import Tray, wants_roll
from rules_core.hero4.combat import range as ranges
from rules_core.hero4.combat.find_weakness import RULE, Search, share_left, weakened, weakness_roll
from rules_core.hero4.combat.success import THREE_D6, succeeds, success_chance
from rules_core.notation import percent, roll, times
from rules_core.readings import ground
from rules_core.toolkit import fields
from rules_core.toolkit.outcome import Grid, Note, Outcome, Step, Value
from rules_core.toolkit.tool import Tool

_TRIES_SHOWN = 4


@dataclass(frozen=True)
class Ask:
    skill: int = fields.whole("Find Weakness roll", 3, 99, example="12")
    defense: int = fields.whole("PD or ED", 0, 999, default=0, example="24", help="The part that is not resistant.")
    resistant: int = fields.whole("Resistant defense", 0, 999, default=0, help="In addition, such as armor.")
    successes: int = fields.whole("Successes so far", 0, 10, default=0, help="On this target, in this fight.")
    range: Fraction = fields.fraction("Range (inches)", 0, 10**9, default=0)
    prepared: bool = fields.flag("Prepared for a Phase", group="Modifiers")
    alien: int = fields.whole("Penalty for a strange body", 0, 3, default=0, group="Modifiers")
    lack_of_weakness: int = fields.whole("Lack of Weakness", 0, 99, default=0, group="Modifiers")
    modifier: int = fields.whole("Other modifier", -99, 99, default=0, group="Modifiers")
    total: int | None = fields.whole("Total rolled", 3, 18, default=None, group="Real dice", rolled_for=("successes",))
    faces: tuple[int, ...] | None = fields.faces("Faces", group="Real dice", rolled_for=("successes", "total"))
    throw: bool = fields.roll_button("Roll")


@Tool(
    name="find-weakness",
    title="Find Weakness",
    summary="See the roll and the chance for each try at Find Weakness, and the defense that it leaves.",
    rule=RULE,
    options=(ranges.OPTION,),
)
def find_weakness(ask: Ask, campaign: Campaign, random: Random) -> Outcome:
    search = Search(
        skill=ask.skill,
        successes=ask.successes,
        distance=ask.range,
        prepared=ask.prepared,
        alien=ask.alien,
        lack_of_weakness=ask.lack_of_weakness,
        modifier=ask.modifier,
    )
    needs, steps = weakness_roll(search, campaign)
    chance = success_chance(needs, campaign)
    tray = Tray(random)
    total = tray.total(THREE_D6, ask.faces, ask.total) if wants_roll(ask.throw, ask.faces, ask.total) else None
    failed = total is not None and not succeeds(total, needs, campaign)
    found = ask.successes + (not failed)
    defense, resistant = (weakened(each, found, campaign) for each in (ask.defense, ask.resistant))
    share = share_left(found, campaign)
    left = f"a defense of {defense + resistant}" if ask.defense or ask.resistant else f"{times(share)} defense"
    rounded = any((each * share).denominator > 1 for each in (ask.defense, ask.resistant))
    outcome = Outcome(
        answer=f"Find Weakness needs {roll(needs)} ({percent(chance)}), and a success leaves {left}.",
        values=(
            Value("needs", "Needs", needs, roll(needs), lead=True),
            Value("chance", "Chance", chance, percent(chance), lead=total is None),
            Value("defense_left", "Defense left", defense + resistant, lead=bool(ask.defense or ask.resistant)),
            Value("resistant_left", "Of which resistant", resistant),
        ),
        steps=(
            *steps,
            Step(
                f"Defense {times(share)}",
                defense + resistant,
                RULE,
                ground("weakness-rounding", campaign) if rounded else None,
            ),
        ),
        blocks=() if failed else (_tries(ask, search, campaign),),
    )
    if total is None:
        return outcome
    verdict = "fails, leaving" if failed else "succeeds, leaving"
    return replace(
        tray.onto(outcome),
        answer=f"Find Weakness rolls {total} against {roll(needs)} and {verdict} {left}.",
        values=(
            Value("success", "Found", not failed, "No" if failed else "Yes", lead=True),
            Value("total", "Rolled", total),
            *outcome.values,
        ),
        notes=(Note("No more tries on this target in this fight.", RULE),) if failed else (),
    )


def _tries(ask: Ask, search: Search, campaign: Campaign) -> Grid:
    rows, run = [], Fraction(1)
    for earlier in range(ask.successes, ask.successes + _TRIES_SHOWN):
        needs, _ = weakness_roll(replace(search, successes=earlier), campaign)
        run *= success_chance(needs, campaign)
        left = sum(weakened(each, earlier + 1, campaign) for each in (ask.defense, ask.resistant))
        shown = str(left) if ask.defense or ask.resistant else times(share_left(earlier + 1, campaign))
        rows.append((str(earlier + 1), roll(needs), percent(run), shown))
    return Grid("Trying on, with the same modifiers", ("Try", "Needs", "All succeed", "Defense"), tuple(rows))

"""`odds`: what an attack is likely to do to a target, alone or beside another."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import islice
from random import Random

from rules_core.campaign import Campaign
from rules_core.dice.distribution import Distribution, chances_to_reach, mean_rolls_to_reach
from rules_core.errors import RulesError, blaming
from rules_core.hero4.combat import knockout
from rules_core.hero4.combat.damage_dice import DamageKind, read_damage_dice
from rules_core.hero4.combat.damage_odds import Blow, Landings, Spread, damage_spread
from rules_core.hero4.combat.damage_taken import Attack, Exposure, Target
from rules_core.hero4.combat.hit_locations import Location, location_at
from rules_core.hero4.combat.tools.damage_fields import KINDS, MOST_DICE_FOR_ODDS, AttackFields
from rules_core.hero4.combat.tools.damage_target import LOCATION_OPTIONS, SECTIONAL, TargetFields, locations_count
from rules_core.notation import counted, decimal, percent, times
from rules_core.rounding import started_steps
from rules_core.toolkit import fields
from rules_core.toolkit.outcome import Block, Chart, Grid, Note, Outcome, Series, Step, Value
from rules_core.toolkit.tool import Tool

_MOST_PIPS = 100
_MOST_STUN = 500
_MOST_HITS_SHOWN = 10
_TABLE_ROWS = 12
_ROW_STEPS = (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 5000, 10000)
_WORTH_SHOWING = Fraction(999, 1000)
_KNOCKOUT_ASSUMES = "Hits to a Knockout count only attacks that land, with no Recovery between them."
_VERSUS = "Compare with a second attack"


@dataclass(frozen=True, kw_only=True)
class Ask(TargetFields, AttackFields):
    versus: str | None = fields.text("Second attack", default=None, group=_VERSUS, help="Such as 4d6K.")
    versus_kind: DamageKind | None = fields.choice("Its kind", KINDS, default=None, group=_VERSUS)
    versus_armor_piercing: bool = fields.flag("It is Armor Piercing", group=_VERSUS)
    versus_penetrating: bool = fields.flag("It is Penetrating", group=_VERSUS)
    versus_nnd: bool = fields.flag("It is NND", group=_VERSUS)
    versus_increased_multiplier: int = fields.whole("Its Increased STUN Multiplier", -5, 20, default=0, group=_VERSUS)

    def blows(self) -> list[Blow]:
        dice = self.damage_dice()
        blows = [_within_limits(Blow(dice, self.attack(dice.kind), self.increased_multiplier), "dice")]
        if self.versus:
            with blaming("versus"):
                dice = read_damage_dice(self.versus, self.versus_kind)
            attack = Attack(
                kind=dice.kind,
                armor_piercing=self.versus_armor_piercing,
                penetrating=self.versus_penetrating,
                nnd=self.versus_nnd,
            )
            blows.append(_within_limits(Blow(dice, attack, self.versus_increased_multiplier), "versus"))
        return blows

    def landings(self, campaign: Campaign) -> Landings:
        found: Counter[tuple[Location | None, Target]] = Counter()
        for total, ways in self.location_totals(campaign).items():
            location = location_at(total, campaign) if locations_count(campaign) else None
            found[location, self.target(total, campaign)] += ways
        return found or {(None, self.target(None, campaign)): 1}

    def stun_to_lose(self, campaign: Campaign) -> int | None:
        """None where there is no Knockout to wait for."""
        if self.current_stun is not None and self.current_stun > _MOST_STUN:
            raise RulesError(f"That is {self.current_stun} STUN; the limit for odds is {_MOST_STUN}.", "current_stun")
        if self.current_stun is None or self.knocked_out(campaign):
            return None
        return self.current_stun - knockout.FIGURES.get(campaign).out_at


def _within_limits(blow: Blow, field: str) -> Blow:
    if blow.dice.thrown > MOST_DICE_FOR_ODDS:
        raise RulesError(f"That is {blow.dice.thrown} dice; the limit for odds is {MOST_DICE_FOR_ODDS}.", field)
    if abs(blow.dice.pips) > _MOST_PIPS:
        raise RulesError(f"At most {_MOST_PIPS} can be added to the dice for odds.", field)
    return blow


@dataclass(frozen=True)
class _Side:
    """One of the attacks against the target."""

    blow: Blow
    spread: Spread
    target: Target
    stun_to_lose: int | None
    verb: str

    @property
    def name(self) -> str:
        attack, increase = self.blow.attack, self.blow.increased_multiplier
        traits = {
            "AP": attack.armor_piercing,
            "Penetrating": attack.penetrating,
            "NND": attack.nnd,
            "AVLD": attack.avld,
        }
        traits[f"{increase:+} STUNx"] = bool(increase) and self.blow.dice.killing
        return " ".join([str(self.blow.dice), attack.kind, *(name for name, has in traits.items() if has)])

    @cached_property
    def stun_chance(self) -> Fraction:
        stun = self.spread.stun
        return Fraction(sum(ways for taken, ways in stun.items() if self.target.stunned_by(taken)), stun.ways)

    @cached_property
    def mean_hits(self) -> Fraction | None:
        return mean_rolls_to_reach(self.spread.stun, self.stun_to_lose) if self.stun_to_lose else None

    def values(self, prefix: str, label: str) -> Iterator[Value]:
        stun, body, has_con = self.spread.stun.mean, self.spread.body.mean, self.target.con is not None
        yield Value(f"{prefix}mean_stun_taken", f"{label}Average STUN", stun, decimal(stun), lead=True)
        yield Value(f"{prefix}mean_body_taken", f"{label}Average BODY", body, decimal(body), lead=True)
        shown = percent(self.stun_chance) if has_con else "Needs CON"
        yield Value(f"{prefix}stun_chance", f"{label}Chance to {self.verb}", self.stun_chance, shown, lead=has_con)
        if self.stun_to_lose:
            shown = "Never" if self.mean_hits is None else decimal(self.mean_hits)
            yield Value(f"{prefix}mean_hits", f"{label}Average hits to Knock Out", self.mean_hits, shown)

    def sentence(self) -> str:
        text = f"{self.name} averages {decimal(self.spread.stun.mean)} STUN and {decimal(self.spread.body.mean)} BODY"
        if self.target.con is None:
            return f"{text}."
        return f"{text}, and {self.verb}s {percent(self.stun_chance)} of the time."

    def steps(self, campaign: Campaign) -> Iterator[Step]:
        attack, target = self.blow.attack, self.target
        bare = Blow(self.blow.dice, Attack(kind=attack.kind), self.blow.increased_multiplier)
        rolled = damage_spread(bare, {(None, Target()): 1}, campaign)
        exposure = Exposure(attack, target, None, campaign)
        for part, before, path, taken in (
            ("STUN", rolled.stun, exposure.stun, self.spread.stun),
            ("BODY", rolled.body, exposure.body, self.spread.body),
        ):
            yield Step(f"{self.name}: average {part} rolled", decimal(before.mean), f"{attack.kind}-damage")
            yield from (Step(each.label, times(each.value), each.rule) for each in path.before)
            yield Step(
                f"Defense against {part}{', pierced' if exposure.pierced else ''}", path.defense, "taking-damage"
            )
            yield from (Step(each.label, times(each.value), each.rule) for each in path.after)
            yield Step(
                f"Average {part} taken, from {taken.lowest} to {taken.highest}", decimal(taken.mean), "taking-damage"
            )
        if target.con is not None:
            yield Step(f"Hits that do more STUN than CON {target.con}", percent(self.stun_chance), "stunning")


@Tool(
    name="odds",
    title="Odds",
    summary="Exact odds of an attack against a target: STUN, BODY, Stunning and hits to a Knockout.",
    rule="taking-damage",
    options=(*LOCATION_OPTIONS, SECTIONAL),
    aliases=("probability", "average damage", "compare attacks", "damage odds"),
)
def odds(ask: Ask, campaign: Campaign, random: Random) -> Outcome:
    landings, target, stun = ask.landings(campaign), ask.target(None, campaign), ask.stun_to_lose(campaign)
    verb = knockout.stun_verb(campaign)
    sides = [_Side(blow, damage_spread(blow, landings, campaign), target, stun, verb) for blow in ask.blows()]
    labels = [f"{side.name}: " if len(sides) > 1 else "" for side in sides]
    steps = [step for side in sides for step in side.steps(campaign)]
    if unarmored := sum(ways for (_, there), ways in landings.items() if there != target):
        share = percent(Fraction(unarmored, sum(landings.values())))
        steps.insert(0, Step(f"Hits that miss the armor on {ask.armor_locations}", share, SECTIONAL))
    if names := ", ".join(dict.fromkeys(location.name for location, _ in landings if location)):
        steps.insert(0, Step("Damage is multiplied where it lands", names, "hit-locations"))
    return Outcome(
        answer=" ".join(side.sentence() for side in sides),
        values=tuple(
            value
            for side, prefix, label in zip(sides, ("", "versus_"), labels, strict=False)
            for value in side.values(prefix, label)
        ),
        steps=tuple(steps),
        notes=(*ask.armor_notes(campaign), *([Note(_KNOCKOUT_ASSUMES, "knockout")] if stun else [])),
        blocks=tuple(_blocks(sides, ask.con, stun)),
    )


def _blocks(sides: Sequence[_Side], con: int | None, stun_to_lose: int | None) -> Iterator[Block]:
    names = [side.name for side in sides]
    stun, body = [side.spread.stun for side in sides], [side.spread.body for side in sides]
    marker = "" if con is None else f"CON {con}"
    yield Chart("STUN taken", "STUN", tuple(map(_series, names, stun)), con, marker)
    yield _at_least("STUN", names, stun)
    if any(each.highest for each in body):
        yield Chart("BODY taken", "BODY", tuple(map(_series, names, body)))
        yield _at_least("BODY", names, body)
    if stun_to_lose:
        yield Grid("Chance of a Knockout", ("Within", *names), tuple(_knockout_rows(stun, stun_to_lose)))


def _series(name: str, spread: Distribution) -> Series:
    """The far tail is left off the chart, where it would only squeeze the rest."""
    ways, last = spread.ways, spread.quantile(_WORTH_SHOWING)
    return Series(name, spread.lowest, tuple(count / ways for total, count in spread.items() if total <= last))


def _at_least(part: str, names: Sequence[str], spreads: Sequence[Distribution]) -> Grid:
    low = min(each.quantile(1 - _WORTH_SHOWING) for each in spreads)
    high = max(each.quantile(_WORTH_SHOWING) for each in spreads)
    step = next((each for each in _ROW_STEPS if high - low <= each * _TABLE_ROWS), _ROW_STEPS[-1])
    amounts = sorted({1, *range(max(started_steps(low, step), 1) * step, high + 1, step)})
    rows = tuple((str(amount), *(percent(each.chance_at_least(amount)) for each in spreads)) for amount in amounts)
    return Grid(f"Chance of at least this much {part}", (part, *names), rows)


def _knockout_rows(spreads: Sequence[Distribution], stun: int) -> Iterator[tuple[str, ...]]:
    columns = zip(*(chances_to_reach(each, stun) for each in spreads), strict=True)
    for hits, chances in enumerate(islice(columns, _MOST_HITS_SHOWN), 1):
        yield (counted(hits, "hit"), *map(percent, chances))
        if min(chances) > _WORTH_SHOWING:
            return

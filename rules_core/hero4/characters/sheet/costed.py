"""A whole character, costed."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from rules_core.campaign import BOOK, Campaign
from rules_core.hero4.characters import disadvantage_limits
from rules_core.hero4.characters.character_types import at_level
from rules_core.hero4.characters.characteristics import CharacteristicCosts, cost_characteristics
from rules_core.hero4.characters.disadvantage_limits import DisadvantageTotal, total_disadvantages
from rules_core.hero4.characters.purchases.purchase import Buyer, Price
from rules_core.hero4.characters.sheet.boosts import boosted, is_boost
from rules_core.hero4.characters.sheet.kinds.charges import as_its_kind
from rules_core.hero4.characters.sheet.kinds.rows import buying_as, machine_rows
from rules_core.hero4.characters.sheet.kinds.specs import KINDS
from rules_core.hero4.characters.sheet.limits import Limits, limits_for
from rules_core.hero4.characters.sheet.lines import Line, cost_entry
from rules_core.hero4.characters.sheet.maxima import maxima_of, movement_campaigns
from rules_core.hero4.characters.sheet.model import Character, Entry
from rules_core.hero4.powers.frameworks.framework import MULTIPOWER
from rules_core.readings import other_reading
from rules_core.toolkit.outcome import Step

_PRICED_BY_OWNER = ("followers", "vehicles-and-bases")


@dataclass(frozen=True)
class Sheet:
    """`campaign` is the one that it was costed under, at the character's own power level. `chosen` is as given."""

    character: Character
    campaign: Campaign
    characteristics: CharacteristicCosts
    maxima: Mapping[str, int] | None
    buyer: Buyer
    lines: tuple[Line, ...]
    companions: Mapping[str, "Sheet"] = field(default_factory=dict)
    charge: Price | None = None
    chosen: Campaign = BOOK

    @cached_property
    def members(self) -> Mapping[str, Sequence[Line]]:
        """By the id of their framework or package."""
        found: dict[str, list[Line]] = {}
        for line in self.lines:
            if line.entry.parent:
                found.setdefault(line.entry.parent, []).append(line)
        return found

    @cached_property
    def multipowers(self) -> set[str]:
        """Their entries' ids."""
        return {each.id for each in self.character.entries if each.framework and each.framework.kind == MULTIPOWER}

    @cached_property
    def limits(self) -> Limits | None:
        """None for what an owner pays for."""
        return limits_for(self.character, self.campaign) if KINDS[self.character.kind].budgeted else None

    @cached_property
    def disadvantage_total(self) -> DisadvantageTotal:
        if self.limits is None:
            return DisadvantageTotal(self.disadvantages, self.disadvantages, (), {})
        taken = (
            (each.entry.purchase.id if each.entry.purchase else disadvantage_limits.CUSTOM, each.points)
            for each in self.lines
            if each.section == "disadvantage" and each.points
        )
        return total_disadvantages(
            taken,
            self.limits.most_disadvantages,
            self.limits.most_per_category,
            self.campaign,
            lambda category: waiver_key(category, disadvantage_limits.RULE) in self.character.waivers,
        )

    @cached_property
    def abilities(self) -> int:
        return sum(each.points for each in self.lines if each.section != "disadvantage")

    @cached_property
    def disadvantages(self) -> int:
        return sum(each.points for each in self.lines if each.section == "disadvantage")

    @property
    def total(self) -> int:
        return self.characteristics.total + self.abilities

    @property
    def experience(self) -> int:
        return sum(each.points for each in self.character.experience if each.kind == "award")

    @property
    def base(self) -> int:
        """What an owner pays for has no allowance: it is built on what it costs."""
        return (
            self.character.base_points
            if KINDS[self.character.kind].budgeted
            else max(self.total - self.disadvantages - self.experience, 0)
        )

    @property
    def available(self) -> int:
        return self.base + self.disadvantage_total.counted + self.experience


def waiver_key(topic: str, rule: str) -> str:
    return f"{topic}|{rule}"


def characteristics_of(
    character: Character, maxima: Mapping[str, int] | None, campaign: Campaign
) -> CharacteristicCosts:
    return machine_rows(character, campaign) or cost_characteristics(character.characteristics, maxima, campaign)


def cost_sheet(character: Character, campaign: Campaign, owner_total: int | None = None) -> Sheet:
    chosen_campaign = campaign
    campaign = at_level(campaign, heroic=character.heroic)
    kind, entries = KINDS[character.kind], character.entries
    maxima = maxima_of(character, campaign) if kind.person else None
    characteristics = characteristics_of(character, maxima, campaign)
    by_id = {each.id: each for each in entries}
    own_campaigns = movement_campaigns(character, maxima, campaign)

    def costed(chosen: Iterable[Entry], buyer: Buyer) -> tuple[Line, ...]:
        return tuple(
            cost_entry(each, by_id.get(each.parent or ""), buyer, own_campaigns.get(each.id, campaign))
            for each in chosen
        )

    # Powers raise Skill Rolls, and Disadvantages raise the total that a Follower is priced against.
    buyer = Buyer(owns=frozenset(each.purchase.id for each in entries if each.purchase))
    boosts = costed((each for each in entries if kind.person and is_boost(each, by_id.get(each.parent or ""))), buyer)
    values = boosted({key: row.value for key, row in characteristics.rows.items()}, boosts, campaign)
    buyer = buying_as(character, replace(buyer, characteristics=values), campaign)
    sheet = Sheet(character, campaign, characteristics, maxima, buyer, costed(entries, buyer), chosen=chosen_campaign)

    def paid_by(payer: int | None) -> Sheet:
        if not payer or buyer.owns.isdisjoint(_PRICED_BY_OWNER):
            return as_its_kind(sheet, payer, cost_sheet)
        owner = replace(buyer, total_points=max(payer, 0))
        return as_its_kind(replace(sheet, buyer=owner, lines=costed(entries, owner)), payer, cost_sheet)

    whole = paid_by(sheet.available if kind.budgeted else owner_total)
    reading = other_reading("owners-total", campaign) if kind.budgeted else None
    return _by_points_spent(whole, paid_by, reading) if reading else whole


def _by_points_spent(whole: Sheet, paid_by: Callable[[int], Sheet], reading: str) -> Sheet:
    """Companions cost more as the owner's total falls, which raises it again: take the highest that is all spent."""
    low, high = max(whole.total, 1), whole.available
    if low >= high or (at_least := paid_by(low)).total == whole.total:
        return whole
    totals = range(low, min(high, at_least.total) + 1)
    spent = totals[max(bisect_left(totals, True, key=lambda total: paid_by(total).total < total) - 1, 0)]
    sheet, step = paid_by(spent), Step("The owner's total, in points spent", spent, "followers#cost", reading)
    lines = (
        each if each.points == was.points else replace(each, steps=(step, *each.steps))
        for each, was in zip(sheet.lines, whole.lines, strict=True)
    )
    return replace(sheet, lines=tuple(lines))

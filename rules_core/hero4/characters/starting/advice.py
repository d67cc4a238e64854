"""Says in plain words what keeps a draft from being legal, and which card to change."""

from dataclasses import dataclass

from rules_core.hero4.characters.disadvantage_limits import DisadvantageTotal, total_disadvantages
from rules_core.hero4.characters.starting.draft import Draft, Offer
from rules_core.notation import counted


@dataclass(frozen=True)
class Fix:
    """Toggling `card` does what `label` says."""

    card: str
    label: str


@dataclass(frozen=True)
class Advice:
    messages: tuple[str, ...]
    fixes: tuple[Fix, ...]


def advise(draft: Draft) -> Advice:
    """Nothing for a draft whose points are in order. Following the first fix, again and again, ends in one."""
    flaws = _flaws(draft)
    over = _overspent(draft, flaws)
    if flaws.warnings:
        options = [each for each in draft.taken if each.sheet.disadvantages and not each.group.one]
        messages = tuple(each.text for each in flaws.warnings)
    elif over > 0:
        options = [each for each in draft.offers.values() if _frees_points(draft, each)]
        more = " or take another Disadvantage" * (flaws.counted < draft.limits.most_disadvantages)
        messages = (f"You have spent {counted(over, 'point')} more than you have. Give something up{more}.",)
    else:
        return Advice((), ())
    return Advice(messages, _best_fixes(draft, options))


def _frees_points(draft: Draft, offer: Offer) -> bool:
    taken = offer.card.id in draft.picks
    return not taken if offer.group.one or offer.sheet.disadvantages else taken


def _flaws(draft: Draft) -> DisadvantageTotal:
    lines = (line for each in draft.taken for line in each.sheet.lines if line.section == "disadvantage")
    taken = [(line.entry.purchase.id, line.points) for line in lines if line.entry.purchase]
    return total_disadvantages(taken, draft.limits.most_disadvantages, draft.limits.most_per_category, draft.campaign)


def _overspent(draft: Draft, flaws: DisadvantageTotal) -> int:
    return sum(each.sheet.total for each in draft.taken) - draft.type.base - flaws.counted


def _standing(draft: Draft) -> tuple[tuple[int, int], int]:
    """Its faults (points of Disadvantages past the limits, then points spent past the budget) and its balance."""
    flaws = _flaws(draft)
    over = _overspent(draft, flaws)
    return (flaws.taken - flaws.counted, max(over, 0)), over


def _best_fixes(draft: Draft, options: list[Offer]) -> tuple[Fix, ...]:
    """For each step, the change that mends most. Among equals, the smallest."""
    now, over = _standing(draft)
    changed = ((*_standing(draft.toggled(each.card.id)), each.card.id) for each in options)
    best: dict[str, Fix] = {}
    for faults, _, card_id in sorted((faults, abs(after - over), key) for faults, after, key in changed):
        if faults < now:
            offer = draft.offers[card_id]
            best.setdefault(offer.group.step, Fix(card_id, _label(draft, offer)))
    return tuple(best.values())


def _label(draft: Draft, offer: Offer) -> str:
    name = f"“{offer.card.name}”"
    if offer.group.one:
        held = next(each for each in draft.taken if each.group is offer.group)
        earned = offer.sheet.disadvantages - held.sheet.disadvantages
        gain = f"earning {earned} more" if earned else f"saving {held.sheet.total - offer.sheet.total}"
        return f"Change “{held.card.name}” to {name}, {gain}"
    if offer.card.id not in draft.picks:
        return f"Take {name}, earning {offer.sheet.disadvantages}"
    if offer.sheet.disadvantages:
        return f"Drop {name}, worth {offer.sheet.disadvantages}"
    return f"Drop {name}, saving {offer.sheet.total}"

"""Where a part starts when it is first taken, and where a tap on − or + moves it."""

from rules_core.campaign import Campaign
from rules_core.hero4.combat import damage_classes, time_chart
from rules_core.hero4.powers import parts
from rules_core.hero4.powers.build import Modifier
from rules_core.hero4.powers.specs import ModifierSpec, Part, Setting, Settings, Spec
from rules_core.notation import d6
from rules_core.rounding import doublings

AMOUNTS = ("dice", "count", "doubling")


def grades_in_play(part: Part, campaign: Campaign) -> list[str]:
    """A time can only be a step of the campaign's own chart."""
    if part.shape != "time":
        return list(parts.grades(part))
    return [step.id for step in time_chart.intervals(campaign) if step.id in parts.grades(part)]


def first_setting(part: Part, settings: Settings, campaign: Campaign) -> Setting:
    """The least that is worth taking."""
    if part.shape == "flag":
        return True
    if part.shape == "dice":
        return d6(1)
    if part.shape in AMOUNTS:
        free = _free(part, settings)
        first = max(free, 1) * part.factor if part.shape == "doubling" else free + part.per
        return part.least if part.required and free else min(max(first, part.least), part.most)
    return grades_in_play(part, campaign)[0]


def first_modifier(spec: ModifierSpec, campaign: Campaign) -> Modifier:
    needed = {key: part for key, part in spec.parts.items() if part.required and part.default is None}
    settings = {key: first_setting(part, {}, campaign) for key, part in needed.items()}
    return Modifier(id=spec.id, settings=parts.checked(spec, settings, campaign))


def stepped(spec: Spec, part_id: str, settings: Settings, up: bool, campaign: Campaign) -> Setting | None:
    """None is a step down from the least. Of an amount that repeats, the last one moves."""
    part, now = spec.parts[part_id], settings.get(part_id)
    if now is None:
        return first_setting(part, settings, campaign) if up else None
    if part.shape == "dice":
        return _dice(spec, now, 1 if up else -1, campaign)
    *others, last = now if isinstance(now, tuple) else (now,)
    amount = _amount(part, int(last), _free(part, settings), up)
    return (*others, *([] if amount is None else [amount])) if part.repeats else amount


def _free(part: Part, settings: Settings) -> int:
    free = settings.get(part.free, 0) if isinstance(part.free, str) else part.free
    return free if isinstance(free, int) else 0


def _dice(spec: Spec, now: Setting, by: int, campaign: Campaign) -> str | None:
    dice = parts.dice_of(spec, now)
    if dice.killing:
        classes = damage_classes.classes_for_dice(dice, campaign) + by
        return str(damage_classes.dice_for_classes(classes, "killing", campaign)) if classes > 0 else None
    size = parts.size_of_dice(spec, now, campaign) + by
    return d6(size) if size > 0 else None


def _amount(part: Part, now: int, free: int, up: bool) -> int | None:
    if part.shape == "doubling":
        paid = doublings(now, free, part.factor) + (1 if up else -1)
        amount: int = max(free, 1) * part.factor**paid if paid >= 0 else now - 1
    else:
        amount = now + (part.per if up else -part.per)
    if amount < part.least:
        return part.least if now > part.least and part.required else None
    # Below what comes free, an option says nothing. A default is the exception: less than it may be a Limitation.
    is_idle = not up and amount <= free and not part.required and part.default is None
    return None if is_idle else min(amount, part.most)

"""What a built Power is like in play: how it counts END, and its range, duration, target and tags."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import prod

from rules_core.campaign import Campaign
from rules_core.hero4.powers import parts
from rules_core.hero4.powers.build import CUSTOM, Build
from rules_core.hero4.powers.specs import MODIFIERS, POWERS, Duration, Effects, Reach, Settings, Spec
from rules_core.recent import recent


@dataclass(frozen=True)
class Traits:
    """`end` is how END is counted. `tags` hold the rest, and each trait as a tag such as `range:self`."""

    end: str
    half_end: bool
    end_times: int
    range: Reach
    duration: Duration
    target: str
    tags: frozenset[str]


def options_of(build: Build, campaign: Campaign) -> Iterator[parts.Priced]:
    """Every part that is set, on the Power or on a modifier."""
    for spec, settings in _chosen(build, campaign):
        yield from parts.priced(spec, settings, campaign)


def effects_of(build: Build, campaign: Campaign) -> list[Effects]:
    own = (spec.effects for spec, _ in _chosen(build, campaign))
    return [*own, *(each.effects for each in options_of(build, campaign))]


def _chosen(build: Build, campaign: Campaign) -> Iterator[tuple[Spec, Settings]]:
    yield POWERS.get(build.power, campaign), build.settings
    yield from ((MODIFIERS.get(each.id, campaign), each.settings) for each in build.modifiers if each.id != CUSTOM)


@recent(256)  # Range, END, area and damage each ask.
def traits(build: Build, campaign: Campaign) -> Traits:
    """The order of the modifiers does not matter: where two disagree, the later value in each list here wins."""
    power = POWERS.get(build.power, campaign)
    effects = effects_of(build, campaign)
    ends = {each.end for each in effects}
    # Costs END outranks Charges, so that a Power can have both; it leaves a Power's own way of counting alone.
    own = [power.end, *(way for way in ("movement", "strength") if way in ends)][-1]
    end = "none" if "none" in ends else own
    if "points" in ends:
        end = "points" if own == "none" else own
    reaches: tuple[Reach, ...] = ("self", "ranged", "sight", "unlimited", "none")
    durations: tuple[Duration, ...] = ("instant", "constant", "persistent")
    reach = [power.range, *(each for each in reaches if any(e.range == each for e in effects))][-1]
    duration = [power.duration, *(each for each in durations if any(e.duration == each for e in effects))][-1]
    target = [power.target, *(each for each in ("dcv", "ecv", "hex") if any(e.target == each for e in effects))][-1]
    tags = {tag for each in effects for tag in each.tags}
    if reach == "self" and "on-others" in tags:
        reach = "none"
    tags |= {f"power:{power.id}", f"category:{power.category}", f"end:{end}", f"range:{reach}", f"target:{target}"}
    tags |= {f"duration:{duration}", f"damage:{power.damage or 'none'}", *(f"has:{m.id}" for m in build.modifiers)}
    return Traits(
        end, "half" in ends, prod(each.end_times for each in effects), reach, duration, target, frozenset(tags)
    )

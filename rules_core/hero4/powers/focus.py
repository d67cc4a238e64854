"""A Focus in play: whether it can be taken or broken."""

from dataclasses import dataclass
from fractions import Fraction

from rules_core.campaign import Campaign
from rules_core.catalog import Figures
from rules_core.hero4.powers.build import Build
from rules_core.rounding import round_benefit

RULE = "focus"
_PROTECTING = ("armor", "force-field", "characteristics-as-powers")


@dataclass(frozen=True)
class FocusFigures:
    active_points_per_defense: int
    least_defense: int
    fragile_defense: int


FIGURES = Figures("hero4/figures/focus", FocusFigures)


@dataclass(frozen=True, kw_only=True)
class Focus:
    accessible: bool = False
    fragile: bool = False
    unbreakable: bool = False


def focus_of(build: Build) -> Focus | None:
    """Where the build does not say, a Focus is Breakable."""
    modifier = build.modifier(RULE)
    if modifier is None:
        return None
    settings = modifier.settings
    return Focus(
        accessible=settings["kind"] in ("oaf", "iaf"),
        fragile="fragile" in settings,
        unbreakable=settings.get("durability") == "unbreakable",
    )


def defense_for_points(active: int, campaign: Campaign) -> int:
    figures = FIGURES.get(campaign)
    return max(round_benefit(Fraction(active, figures.active_points_per_defense)), figures.least_defense)


def defense_given(build: Build, part: str) -> int:
    """The `pd` or `ed` that this Power gives its user."""
    return build.amount(part) if build.power in _PROTECTING else 0


def focus_defense(focus: Focus, largest_active: int, provided: int, campaign: Campaign) -> int | None:
    """Its DEF, from its largest Power and the PD or ED that it gives its user. None if it cannot be broken."""
    if focus.fragile:
        return FIGURES.get(campaign).fragile_defense
    return None if focus.unbreakable else max(defense_for_points(largest_active, campaign), provided)

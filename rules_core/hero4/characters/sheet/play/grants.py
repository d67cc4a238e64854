"""What a Power gives its owner, piece by piece, and on what conditions."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from rules_core.campaign import Campaign
from rules_core.hero4.characters.sheet.boosts import AS_POWERS
from rules_core.hero4.characters.sheet.lines import Line
from rules_core.hero4.characters.sheet.play.kept import kept
from rules_core.hero4.powers.activation import Activation, activation_of
from rules_core.hero4.powers.build import CUSTOM, Build, Modifier
from rules_core.hero4.powers.costing import Cost, Piece
from rules_core.hero4.powers.end_cost import end_cost, end_ruling, moves_by_points
from rules_core.hero4.powers.line.writer import modifier_label
from rules_core.hero4.powers.specs import MODIFIERS, POWERS, Settings
from rules_core.hero4.powers.traits import Traits, traits

MAY_FAIL = frozenset(
    {
        CUSTOM,
        "ablative",
        "activation",
        "limited-coverage",
        "limited-power",
        "no-conscious-control",
        "only-up-to-absorption",
        "partial-coverage",
        "requires-a-skill-roll",
        "variable-limitations",
    }
)
"""Limitations under which a Power that is on may still do nothing against a given attack."""
_ONLY_A_PRICE = frozenset({"always-on", "armor-mass", "costs-end", "increased-endurance", "independent", "visible"})
_ALTERS_END = frozenset({"charges", "increased-endurance", "reduced-endurance"})


@dataclass(frozen=True, kw_only=True)
class Source:
    """Where a figure comes from. `conditions` are its Limitations in words; unless `sure`, one may make it fail."""

    entry: str | None = None
    name: str
    rule: str
    conditions: tuple[str, ...] = ()
    sure: bool = True
    activation: Activation | None = None

    @property
    def label(self) -> str:
        return f"{self.name} ({'; '.join(self.conditions)})" if self.conditions else self.name


@dataclass(frozen=True, kw_only=True, eq=False)
class Grant:
    """A Power as first bought, or one addition to it. `own_end` is set where a modifier changes its END."""

    source: Source
    parent: str | None
    build: Build
    traits: Traits
    hardened: int
    own_end: int | None
    end_ruling: str | None = None

    @property
    def settings(self) -> Settings:
        return self.build.settings

    def amount(self, part: str) -> int:
        setting = self.settings.get(part, 0)
        return setting if isinstance(setting, int) else 0


Grants = Mapping[str, list[Grant]]
"""By the id of the Power."""


def line_name(line: Line, campaign: Campaign) -> str:
    return line.name or (POWERS.get(line.build.power, campaign).name if line.build else line.text)


@kept
def grants_of(line: Line, campaign: Campaign) -> tuple[Grant, ...]:
    """A Power that is used against others gives its owner nothing."""
    if line.build is None or line.cost is None or line.build.modifier("usable-against-others"):
        return ()
    return tuple(_grant(line, piece, campaign) for piece in line.cost.pieces)


def gathered(lines: Iterable[Line], campaign: Campaign) -> Grants:
    grants: dict[str, list[Grant]] = {}
    for line in lines:
        for grant in grants_of(line, campaign):
            grants.setdefault(grant.build.power, []).append(grant)
    return grants


def worded(modifier: Modifier, campaign: Campaign) -> str:
    note = f": {modifier.note}" if modifier.note and modifier.id != CUSTOM else ""
    return modifier_label(modifier, campaign) + note


def _is_limitation(modifier: Modifier, campaign: Campaign) -> bool:
    if modifier.id == CUSTOM:
        return (modifier.value or 0) <= 0
    return MODIFIERS.get(modifier.id, campaign).kind == "limitation"


def _grant(line: Line, piece: Piece, campaign: Campaign) -> Grant:
    build = piece.build
    limits = [each for each in build.modifiers if _is_limitation(each, campaign) and each.id not in _ONLY_A_PRICE]
    source = Source(
        entry=line.entry.id,
        name=line_name(line, campaign),
        rule=line.rule,
        conditions=tuple(worded(each, campaign) for each in limits),
        sure=not any(each.id in MAY_FAIL for each in limits),
        activation=activation_of(build),
    )
    if build.power == AS_POWERS and not line.name:
        source = replace(source, name="Bought as a Power")
    hardened = build.modifier("hardened")
    alters_end = any(each.id in _ALTERS_END for each in build.modifiers) or (
        build.modifier("costs-end") is not None and traits(build, campaign).end == "points"
    )
    own = end_cost(Cost((piece,), piece.base, ()), campaign) if alters_end or moves_by_points(piece, campaign) else None
    return Grant(
        source=source,
        parent=line.entry.parent,
        build=build,
        traits=traits(build, campaign),
        hardened=int(str(hardened.settings.get("levels", 1))) if hardened else 0,
        own_end=own.end if own else None,
        end_ruling=end_ruling(own.steps) if own else None,
    )

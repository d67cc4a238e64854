"""Characteristics bought as Powers, as far as they count in the Skill Rolls that a sheet lists."""

from collections.abc import Iterable, Mapping

from rules_core.campaign import Campaign
from rules_core.hero4.characters.sheet.lines import Line
from rules_core.hero4.characters.sheet.model import Entry
from rules_core.hero4.powers.frameworks.framework import ELEMENTAL_CONTROL
from rules_core.hero4.powers.modifier_values import worth

AS_POWERS = "characteristics-as-powers"
# Limitations that leave a Characteristic in force for a character who is ready for action.
_STEADY = ("focus", "only-in-hero-id", "independent", "always-on", "visible", "increased-endurance")


def is_boost(entry: Entry, parent: Entry | None) -> bool:
    """The slots of a Multipower or a pool come and go, and a Power used against others gives its owner nothing."""
    switches = parent and parent.framework and parent.framework.kind != ELEMENTAL_CONTROL
    build = entry.power
    return bool(build and build.power == AS_POWERS and not switches and not build.modifier("usable-against-others"))


def boosted(values: Mapping[str, int], lines: Iterable[Line], campaign: Campaign) -> dict[str, int]:
    """`values`, with what `lines` add. No roll rests on a Figured Characteristic, so those are left to `play`."""
    raised = dict(values)
    for line in lines:
        for build in (piece.build for piece in (line.cost.pieces if line.cost else ())):
            if all(each.id in _STEADY or worth(each, build, campaign).value >= 0 for each in build.modifiers):
                for key in raised.keys() & build.settings.keys():
                    raised[key] += int(str(build.settings[key]))
    return raised

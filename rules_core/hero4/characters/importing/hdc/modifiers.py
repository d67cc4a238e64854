"""Advantages and Limitations. One with no counterpart is kept as a custom one, at the file's value."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from rules_core.campaign import Campaign
from rules_core.errors import RulesError
from rules_core.hero4.characters.importing.hdc.settings import fill, option_of
from rules_core.hero4.characters.importing.hdc.stated import joined, label, rate_of, stated_cost, stated_value, valued
from rules_core.hero4.characters.importing.hdc.tables import MODIFIER_IDS, Counterpart, squeezed
from rules_core.hero4.characters.importing.hdc.tree import Node
from rules_core.hero4.powers import parts
from rules_core.hero4.powers.build import CUSTOM, Modifier
from rules_core.hero4.powers.frameworks.framework import PLAIN_POWER
from rules_core.hero4.powers.modifier_values import worth
from rules_core.hero4.powers.specs import MODIFIERS
from rules_core.notation import signed

MOST_MODIFIERS = 40


@dataclass(frozen=True)
class Modifiers:
    """`stated` are the same ones at the file's values, for what has no counterpart."""

    mapped: tuple[Modifier, ...] = ()
    stated: tuple[Modifier, ...] = ()
    doubts: tuple[str, ...] = ()

    def under(self, outer: "Modifiers") -> "Modifiers":
        """With those of the list or compound Power that holds it. Its own Focus, say, stands instead of theirs."""
        own = {each.id for each in self.mapped} - {CUSTOM}
        added = [pair for pair in zip(outer.mapped, outer.stated, strict=True) if pair[0].id not in own]
        mapped, stated = (*self.mapped, *(each for each, _ in added)), (*self.stated, *(each for _, each in added))
        return Modifiers(mapped, stated, self.doubts)


def read_modifiers(nodes: Sequence[Node], campaign: Campaign) -> Modifiers:
    if len(nodes) > MOST_MODIFIERS:
        raise RulesError(f"It has {len(nodes):,} modifiers; the limit is {MOST_MODIFIERS}.")
    read = [_modifier(each, campaign) for each in nodes]
    doubts = tuple(doubt for _, some in read for doubt in some)
    return Modifiers(tuple(each for each, _ in read), tuple(map(_custom, nodes)), doubts)


def _custom(node: Node) -> Modifier:
    return Modifier(id=CUSTOM, note=joined(map(label, (node, *node.extras()))), value=stated_value(node))


def _modifier(node: Node, campaign: Campaign) -> tuple[Modifier, list[str]]:
    named = next((each for each in MODIFIERS.ids(campaign) if squeezed(each) == squeezed(node.id)), "")
    row = MODIFIER_IDS.get(None).of(node) or Counterpart(to=named)
    option = option_of(node, row)
    if option is None or not (to := str(option.get("to", row.to))):
        doubts = [f"{valued(node)} has no 4th Edition counterpart. It is kept as a custom modifier at that value."]
        if node.levels and rate_of(node, row) is None:
            doubts.append(f"The file gives no value for its {node.levels} levels, so they count for nothing.")
        return _custom(node), [] if row.is_custom else doubts
    try:
        found = fill(node, row, option, MODIFIERS.get(to, campaign))
        note = joined((node.get("INPUT"), node.get("COMMENTS")))
        modifier = Modifier(id=to, settings=parts.checked(found.spec, found.settings, campaign), note=note)
        left = joined(f"“{label(each)}”" for each in found.left if stated_cost(each) or each.levels)
        if left and not row.keeps:
            raise RulesError(f"{found.spec.name} has no {left} in 4th Edition.")
        value = worth(modifier, PLAIN_POWER, campaign).value
    except RulesError as error:
        return _custom(node), [f"{valued(node)} is kept as a custom modifier at that value. {error.message}"]
    doubts = found.changes + [f"{found.spec.name} has no {left} in 4th Edition, so that is left out."] * bool(left)
    # The file does not hold what clips or a duration do to the value of Charges.
    if value != stated_value(node) and not (to == "charges" and len(found.settings) > 1):
        doubts.append(f"{valued(node)} is worth {signed(value)} in 4th Edition.")
    return replace(modifier, note=joined((note, *map(label, found.left)))), doubts

"""An element in the file's own words and figures."""

from collections.abc import Iterable
from fractions import Fraction

from rules_core.hero4.characters.importing.hdc.tables import MODIFIER_IDS, Counterpart
from rules_core.hero4.characters.importing.hdc.tree import Node
from rules_core.notation import signed

DIE_ADDERS = ("PLUSONEHALFDIE", "PLUSONEPIP", "MINUSONEPIP")


def joined(words: Iterable[str], between: str = ", ") -> str:
    return between.join(dict.fromkeys(filter(None, words)))


def label(node: Node) -> str:
    alias, option = (
        (node.get("ALIAS") or node.id.replace("GENERIC_OBJECT", "Unnamed")).rstrip(":"),
        node.get("OPTION_ALIAS").strip("() "),
    )
    return joined((alias, joined((node.get("INPUT"), option, node.get("COMMENTS")))), ": ")


def described(node: Node) -> str:
    levels = node.get("LEVELS")
    own = label(node) + (f" [{levels}]" if levels not in ("", "0") else "")
    extras = "; ".join(described(each) for each in node.children if each.tag != "NOTES")
    return joined((node.get("NAME"), own), ": ") + (f" ({extras})" if extras else "")


def stated_cost(node: Node, row: Counterpart | None = None) -> Fraction:
    """With its adders and before its modifiers. A file prices an adder's levels, but not an entry's."""
    adders = (each for each in node.extras() if each.tag == "ADDER")
    return _own_cost(node, rate_of(node, row)) + sum(_own_cost(each, None) for each in adders)


def rate_of(node: Node, row: Counterpart | None) -> Fraction | None:
    return row.rates.get(node.option, row.rate) if row else None


def stated_value(modifier: Node) -> Fraction:
    """A modifier on a modifier multiplies or divides it."""
    value = stated_cost(modifier, MODIFIER_IDS.get(None).rows.get(modifier.id))
    inner = [each.number("BASECOST") for each in modifier.tagged("MODIFIER")]
    value = value * (1 + sum(each for each in inner if each > 0)) / (1 - sum(each for each in inner if each < 0))
    return Fraction(round(value * 4), 4)


def valued(modifier: Node) -> str:
    return f"“{label(modifier)}” ({signed(stated_value(modifier))})"


def _own_cost(node: Node, rate: Fraction | None) -> Fraction:
    if rate is None:
        rate = max(node.number("LVLCOST"), Fraction(0)) / max(node.number("LVLVAL"), Fraction(1))
    return node.number("BASECOST") + rate * node.levels

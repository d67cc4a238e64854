"""Turns the drafts of modifiers into modifiers, letting a stated value settle what the words left open."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction

from rules_core.errors import RulesError, quoted
from rules_core.hero4.powers import parts
from rules_core.hero4.powers.build import CUSTOM, Build, Modifier
from rules_core.hero4.powers.line import advice, writer
from rules_core.hero4.powers.line.drafts import Draft
from rules_core.hero4.powers.line.findings import Findings
from rules_core.hero4.powers.line.open_parts import open_parts, ways_to_fill
from rules_core.hero4.powers.modifier_values import value_of, worth
from rules_core.hero4.powers.specs import MODIFIERS, ModifierSpec, Setting, Spec
from rules_core.notation import signed
from rules_core.toolkit.outcome import Note

_MOST_TRIES = 200
_AGAINST = re.compile(r"\b(?:vs?|versus|against|on(?= water))\b", re.IGNORECASE)


def settle_modifiers(
    found: Findings, drafts: Sequence[Draft], build: Build, beside: Sequence[Modifier] = ()
) -> tuple[Modifier, ...]:
    drafts = [_own_if_revalued(found, draft, build) for draft in drafts]
    # One value can depend on another modifier, as Reduced Endurance does on Autofire.
    firsts = [_first_choice(found, draft) for draft in drafts]
    context = replace(build, modifiers=(*firsts, *beside))
    pairs = list(zip(drafts, firsts, strict=True))
    _share_values(found, pairs, context)
    return tuple(_settled(found, draft, first, context) for draft, first in pairs)


def _share_values(found: Findings, pairs: Sequence[tuple[Draft, Modifier]], build: Build) -> None:
    """One value may be the total of its clause, as in "0 END Persistent (+1)"."""
    for draft, modifier in pairs:
        mates = [each for other, each in pairs if other.start == draft.start and not other.stated]
        if mates and "" in draft.stated:
            own, *others = (value_of(each, build, found.campaign) or Fraction(0) for each in (modifier, *mates))
            if own + sum(others) == draft.stated[""]:
                draft.stated[""] = own


def _own_if_revalued(found: Findings, draft: Draft, build: Build) -> Draft:
    """The book only suggests what a condition is worth, so any other stated value is the player's to give."""
    if not isinstance(draft.spec, ModifierSpec) or not draft.spec.guideline:
        return draft
    # The reader passes over "vs.", but "only vs. water" is not the book's "only in water".
    listed = bool(draft.settings) and not _AGAINST.search(draft.said)
    if "" not in draft.stated:
        if listed:
            return draft
        raise found.fault(draft, "State what this Limitation is worth, such as (-½).")
    words = [draft.said, *draft.notes] if draft.settings else draft.notes or [draft.spec.name]
    if listed:
        suggested = worth(_modifier(found, draft, draft.spec, draft.settings), build, found.campaign).value
        if suggested == draft.stated[""]:
            return draft
        own = signed(draft.stated[""])
        text = f"{quoted(draft.said)} counts as your {own}; the book suggests {signed(suggested)}."
        found.doubts.append(Note(text, draft.spec.reference))
    return replace(draft, spec=None, notes=words)


def _first_choice(found: Findings, draft: Draft) -> Modifier:
    if draft.spec is None:
        if not draft.note:
            raise found.fault(draft, "Give this modifier a name.")
        return Modifier(id=CUSTOM, note=draft.note, value=draft.stated[""])
    with found.at(draft):
        spec = MODIFIERS.get(draft.spec.id, found.campaign)
        choices = _choices(found, draft, spec) if draft.stated else iter(())
        return next(choices, None) or _modifier(found, draft, spec, draft.settings)


def _modifier(found: Findings, draft: Draft, spec: Spec, settings: dict[str, Setting]) -> Modifier:
    return Modifier(id=spec.id, settings=parts.checked(spec, settings, found.campaign), note=draft.note)


def _choices(found: Findings, draft: Draft, spec: Spec) -> Iterator[Modifier]:
    """The ways to fill the parts that a stated value can settle, those that add least first."""
    for chosen in ways_to_fill(open_parts(spec, draft.settings), _MOST_TRIES):
        with suppress(RulesError):
            yield _modifier(found, draft, spec, draft.settings | chosen)


def _settled(found: Findings, draft: Draft, modifier: Modifier, build: Build) -> Modifier:
    limits = tuple(_settled(found, each, _first_choice(found, each), build) for each in draft.modifiers)
    if draft.spec is None:
        found.record(draft, f"Your own modifier, {signed(draft.stated[''])}", "limited-power")
        if guess := advice.near_miss(draft.note, None):
            text = f"{quoted(draft.note)} counts as a modifier of your own. Did you mean {quoted(guess)}?"
            found.doubts.append(Note(text, "limited-power", warning=True))
        return replace(modifier, limits=limits)
    spec = MODIFIERS.get(draft.spec.id, found.campaign)
    with found.at(draft):
        value = worth(modifier, build, found.campaign).value
        if (stated := draft.stated.get("", value)) != value:
            fitting = (each for each in _choices(found, draft, spec) if value_of(each, build, found.campaign) == stated)
            # With no fitting choice, a part that the line left open must not be guessed.
            modifier = next(fitting, None) or _modifier(found, draft, spec, draft.settings)
            value = worth(modifier, build, found.campaign).value
    label = writer.modifier_label(modifier, found.campaign)
    found.differs(label, stated, value, spec.reference)
    found.record(draft, f"{label}, {signed(value)}" + writer.aside(modifier.note), spec.reference)
    return replace(modifier, limits=limits)

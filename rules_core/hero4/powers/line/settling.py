"""Turns drafts into a build, and holds the values that the line states against the book's."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import islice, product
from math import prod

from rules_core.campaign import Campaign
from rules_core.errors import RulesError, quoted
from rules_core.hero4.powers import parts
from rules_core.hero4.powers.build import CUSTOM, Addition, Build, Modifier
from rules_core.hero4.powers.costing import cost
from rules_core.hero4.powers.line import advice, writer
from rules_core.hero4.powers.line.drafts import Draft, Total
from rules_core.hero4.powers.line.tokens import LineError
from rules_core.hero4.powers.modifier_values import worth
from rules_core.hero4.powers.specs import MODIFIERS, POWERS, ModifierSpec, Part, Setting, Spec
from rules_core.hero4.powers.traits import end_cost
from rules_core.notation import d6, number, signed
from rules_core.toolkit.outcome import Note

_MOST_TRIES = 200
_MOST_LEVELS = 12
_AGAINST = re.compile(r"\b(?:vs?|versus|against|on(?= water))\b", re.IGNORECASE)


@dataclass(frozen=True)
class Understood:
    """A stretch of the line, and what it was taken for."""

    start: int
    text: str
    meaning: str
    rule: str


@dataclass(frozen=True)
class Reading:
    """`doubts` are where the line and the book disagree. The build follows the book."""

    build: Build
    understood: tuple[Understood, ...]
    doubts: tuple[Note, ...]


class Settler:
    def __init__(self, line: str, campaign: Campaign) -> None:
        self.line = line
        self.campaign = campaign
        self._understood: list[Understood] = []
        self._doubts: list[Note] = []

    def power(self, name: str, drafts: Sequence[Draft], totals: Sequence[Total]) -> Reading:
        first, *more = drafts
        assert first.spec
        spec = POWERS.get(first.spec.id, self.campaign)
        totals = self._sized_by_points(first, spec, totals)
        build = Build(power=spec.id, settings=self._power_settings(first, spec, False), name=name, note=first.note)
        build = replace(build, modifiers=self._modifiers(first.modifiers, build))
        if name:
            self._understood.append(Understood(0, name, "Its name", spec.reference))
        self._record(first, writer.power_label(build, self.campaign), spec.reference)
        for draft in more:
            settings = self._power_settings(draft, spec, True)
            if not settings or draft.notes:
                raise LineError(self.line, draft.start, draft.end, f"Say only how much more {spec.name} there is.")
            addition = Addition(settings=settings, modifiers=self._modifiers(draft.modifiers, build, build.modifiers))
            build = replace(build, additions=(*build.additions, addition))
            self._record(draft, f"More {spec.name}, with Limitations of its own", "partially-limited-powers")
        with self._at(first):
            self._check_totals(build, totals)
        return self._reading(build)

    def modified(self, build: Build, drafts: Sequence[Draft]) -> Reading:
        return self._reading(replace(build, modifiers=(*build.modifiers, *self._modifiers(drafts, build))))

    def _reading(self, build: Build) -> Reading:
        return Reading(build, tuple(sorted(self._understood, key=lambda each: each.start)), tuple(self._doubts))

    @contextmanager
    def _at(self, draft: Draft) -> Iterator[None]:
        try:
            yield
        except RulesError as error:
            raise LineError(self.line, draft.start, draft.end, error.message) from error

    def _record(self, draft: Draft, meaning: str, rule: str) -> None:
        self._understood.append(Understood(draft.start, self.line[draft.start : draft.end], meaning, rule))

    def _differs(self, label: str, stated: Fraction, value: Fraction, rule: str) -> None:
        if stated != value:
            text = f"{label} is stated as {signed(stated)}, but is {signed(value)} by the book, which is used here."
            self._doubts.append(Note(text, rule, warning=True))

    def _sized_by_points(self, draft: Draft, spec: Spec, totals: Sequence[Total]) -> list[Total]:
        """Takes "Growth (15 points)" for its size. Returns the totals that are left to check."""
        main = parts.main_part(spec)
        size = next((each for each in totals if each.kind == "points"), None)
        if not size or not main or main in draft.settings or spec.parts[main].shape == "doubling":
            return list(totals)
        part = spec.parts[main]
        times = prod(each.times for each in parts.priced(spec, draft.settings, self.campaign))
        units = (size.amount - getattr(spec, "base", 0)) / (parts.rate(part, self.campaign) * times or 1)
        if part.shape == "dice" and (units * 2).denominator == 1:
            draft.settings[main] = d6(units)
        elif part.shape == "count" and (units * part.per).denominator == 1 and isinstance(part.free, int):
            draft.settings[main] = int(units * part.per) + part.free
        else:
            raise LineError(self.line, draft.start, draft.end, f"{size.text} buys no whole amount of {spec.name}.")
        return [each for each in totals if each is not size]

    def _power_settings(self, draft: Draft, spec: Spec, addition: bool) -> dict[str, Setting]:
        _take_grade_by_value(draft, spec)
        with self._at(draft):
            settings = parts.checked(spec, draft.settings, self.campaign, addition=addition)
            for each in parts.priced(spec, settings, self.campaign, addition=addition):
                if each.id in draft.stated:
                    self._differs(each.label, draft.stated[each.id], each.value, spec.reference)
        return settings

    def _modifiers(
        self, drafts: Sequence[Draft], build: Build, beside: Sequence[Modifier] = ()
    ) -> tuple[Modifier, ...]:
        drafts = [self._own_if_revalued(draft, build) for draft in drafts]
        # One value can depend on another modifier, as Reduced Endurance does on Autofire.
        firsts = [self._first_choice(draft) for draft in drafts]
        context = replace(build, modifiers=(*firsts, *beside))
        pairs = list(zip(drafts, firsts, strict=True))
        self._share_values(pairs, context)
        return tuple(self._settled(draft, first, context) for draft, first in pairs)

    def _share_values(self, pairs: Sequence[tuple[Draft, Modifier]], build: Build) -> None:
        """One value may be the total of its clause, as in "0 END Persistent (+1)"."""
        for draft, modifier in pairs:
            mates = [each for other, each in pairs if other.start == draft.start and not other.stated]
            if mates and "" in draft.stated:
                own, *others = (self._value(each, build) or Fraction(0) for each in (modifier, *mates))
                if own + sum(others) == draft.stated[""]:
                    draft.stated[""] = own

    def _own_if_revalued(self, draft: Draft, build: Build) -> Draft:
        """The book only suggests what a condition is worth, so any other stated value is the player's to give."""
        if not isinstance(draft.spec, ModifierSpec) or not draft.spec.guideline:
            return draft
        # The reader passes over "vs.", but "only vs. water" is not the book's "only in water".
        listed = bool(draft.settings) and not _AGAINST.search(draft.said)
        if "" not in draft.stated:
            if listed:
                return draft
            raise LineError(self.line, draft.start, draft.end, "State what this Limitation is worth, such as (-½).")
        words = [draft.said, *draft.notes] if draft.settings else draft.notes or [draft.spec.name]
        if listed:
            suggested = worth(self._modifier(draft, draft.spec, draft.settings), build, self.campaign).value
            if suggested == draft.stated[""]:
                return draft
            own = signed(draft.stated[""])
            text = f"{quoted(draft.said)} counts as your {own}; the book suggests {signed(suggested)}."
            self._doubts.append(Note(text, draft.spec.reference))
        return replace(draft, spec=None, notes=words)

    def _first_choice(self, draft: Draft) -> Modifier:
        if draft.spec is None:
            if not draft.note:
                raise LineError(self.line, draft.start, draft.end, "Give this modifier a name.")
            return Modifier(id=CUSTOM, note=draft.note, value=draft.stated[""])
        with self._at(draft):
            spec = MODIFIERS.get(draft.spec.id, self.campaign)
            choices = self._choices(draft, spec) if draft.stated else iter(())
            return next(choices, None) or self._modifier(draft, spec, draft.settings)

    def _modifier(self, draft: Draft, spec: Spec, settings: dict[str, Setting]) -> Modifier:
        return Modifier(id=spec.id, settings=parts.checked(spec, settings, self.campaign), note=draft.note)

    def _choices(self, draft: Draft, spec: Spec) -> Iterator[Modifier]:
        """The ways to fill the parts that a stated value can settle, those that add least first."""
        unset = {key: part for key, part in spec.parts.items() if part.by_value and key not in draft.settings}
        ways = islice(product(*([None, *possible_settings(part)] for part in unset.values())), _MOST_TRIES)
        for way in sorted(ways, key=lambda way: sum(each is not None for each in way)):
            chosen = {key: each for key, each in zip(unset, way, strict=True) if each is not None}
            with suppress(RulesError):
                yield self._modifier(draft, spec, draft.settings | chosen)

    def _settled(self, draft: Draft, modifier: Modifier, build: Build) -> Modifier:
        limits = tuple(self._settled(each, self._first_choice(each), build) for each in draft.modifiers)
        if draft.spec is None:
            self._record(draft, f"Your own modifier, {signed(draft.stated[''])}", "limited-power")
            if guess := advice.near_miss(draft.note, None):
                text = f"{quoted(draft.note)} counts as a modifier of your own. Did you mean {quoted(guess)}?"
                self._doubts.append(Note(text, "limited-power", warning=True))
            return replace(modifier, limits=limits)
        spec = MODIFIERS.get(draft.spec.id, self.campaign)
        with self._at(draft):
            value = worth(modifier, build, self.campaign).value
            if (stated := draft.stated.get("", value)) != value:
                fitting = (each for each in self._choices(draft, spec) if self._value(each, build) == stated)
                # With no fitting choice, a part that the line left open must not be guessed.
                modifier = next(fitting, None) or self._modifier(draft, spec, draft.settings)
                value = worth(modifier, build, self.campaign).value
        label = writer.modifier_label(modifier, self.campaign)
        self._differs(label, stated, value, spec.reference)
        self._record(draft, f"{label}, {signed(value)}" + writer.aside(modifier.note), spec.reference)
        return replace(modifier, limits=limits)

    def _value(self, modifier: Modifier, build: Build) -> Fraction | None:
        with suppress(RulesError):
            return worth(modifier, build, self.campaign).value
        return None

    def _check_totals(self, build: Build, totals: Sequence[Total]) -> None:
        priced = cost(build, self.campaign)
        if build.note and not priced.bought and "[" not in self.line:
            raise RulesError(f"Say what it includes, as in {quoted(POWERS.get(build.power, self.campaign).example)}.")
        for total in totals:
            figures = {
                "points": (priced.real, priced.active, priced.base),
                "active": (priced.active,),
                "real": (priced.real,),
                "end": (end_cost(priced, self.campaign).end,),
            }[total.kind]
            if total.amount not in figures and not priced.bought:
                raise RulesError(f"Say what the {total.text} buy.")
            if total.amount not in figures:
                text = f"The line says {quoted(total.text)}, but by the book it is {number(figures[0])}."
                self._doubts.append(Note(text, "buying-powers", warning=True))


def _take_grade_by_value(draft: Draft, spec: Spec) -> None:
    """The value in "Dispel Magic (+¼)" can only be that of its scope."""
    main = parts.main_part(spec)
    for key, part in spec.parts.items():
        for grade_id, grade in part.grades.items() if part.by_value and key not in draft.settings else ():
            if grade.value == draft.stated.get(main):
                draft.settings[key] = grade_id
                del draft.stated[main]


def possible_settings(part: Part) -> Sequence[Setting]:
    if part.shape == "flag":
        return (True,)
    if part.shape == "count":
        return range(part.least, min(part.least + _MOST_LEVELS, part.most) + 1)
    if part.shape == "doubling" and isinstance(part.free, int):
        return [max(part.free, 1) * part.factor**level for level in range(_MOST_LEVELS)]
    return list(parts.grades(part))

"""Reads a Skill, Perk, Talent or Disadvantage as players write it."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction

from rules_core.campaign import Campaign
from rules_core.errors import RulesError, quoted
from rules_core.hero4.characters.purchases import options, skill_lines
from rules_core.hero4.characters.purchases.pricing import AS_POWER, price, roll_of
from rules_core.hero4.characters.purchases.purchase import Buyer, Purchase
from rules_core.hero4.characters.purchases.specs import FAMILIARITY, KINDS, Ability, Category, abilities, ability
from rules_core.hero4.powers import parts
from rules_core.hero4.powers.build import Build, Modifier
from rules_core.hero4.powers.line import advice
from rules_core.hero4.powers.line.open_parts import open_parts, ways_to_fill
from rules_core.hero4.powers.line.phrases import Index, Match, Phrase, openers
from rules_core.hero4.powers.line.reader import check_length, read_modifiers, split_name
from rules_core.hero4.powers.line.tokens import Clause, LineError, Token, clauses
from rules_core.notation import roll
from rules_core.recent import Bounded
from rules_core.toolkit.outcome import Note

_MOST_TRIES = 600
_MOST_HEADS = 8
_LOWEST_ROLL, _HIGHEST_ROLL = 3, 999
_AFTER_SHORT_FORM = re.compile(r"^\.(?=[ :])")
_INDEXES: Bounded[tuple[int, ...], Index] = Bounded(12)


@dataclass(frozen=True)
class PurchaseReading:
    """`doubts` are what had to be assumed, and where the line and the book disagree."""

    purchase: Purchase
    doubts: tuple[Note, ...]


def read_purchase(
    line: str, buyer: Buyer, campaign: Campaign, among: Sequence[Category] = tuple(KINDS), printed: int | None = None
) -> PurchaseReading:
    """`printed` is a cost given beside the line. It settles options that the words leave open."""
    if found := find_purchase(line, buyer, campaign, among, printed):
        return found
    raise no_ability(line, campaign, among)


def find_purchase(
    line: str, buyer: Buyer, campaign: Campaign, among: Sequence[Category] = tuple(KINDS), printed: int | None = None
) -> PurchaseReading | None:
    """None if the line names no ability, which spares the slow search for what was meant."""
    check_length(line)
    indexes = {category: _index(category, campaign) for category in among}
    errors = []
    for name, start in _starts(line):
        found = clauses(line, start, splits_at_plus=False)
        for category, head in _candidates(line, found, indexes)[:_MOST_HEADS]:
            try:
                reader = _Reader(line, category, head, buyer, campaign)
                return reader.finished(reader.read(found), name, printed)
            except LineError as error:
                errors.append(error)
    if errors:
        raise errors[0]
    return None


def no_ability(line: str, campaign: Campaign, among: Sequence[Category] = tuple(KINDS)) -> LineError:
    words = _starts(line)[-1][0] or line.partition(",")[0].rstrip("0123456789- ") or line
    guess = advice.suggestion(words, (phrase for each in among for phrase in _index(each, campaign).phrases))
    what = " or ".join(category.capitalize() for category in among)
    return LineError(line, 0, len(line), f"It names no {what}." + (f" Did you mean {quoted(guess)}?" if guess else ""))


def _starts(line: str) -> list[tuple[str, int]]:
    """The name that the line may carry and where the ability then starts, the likelier first."""
    named, bare = split_name(line), ("", 0)
    return [*dict.fromkeys([named, bare] if line.lstrip().startswith(('"', "“")) else [bare, named])]


def _index(category: Category, campaign: Campaign) -> Index:
    if (Index, category) not in campaign.built:
        campaign.built[Index, category] = _shared_index(category, campaign)
    index: Index = campaign.built[Index, category]
    return index


def _shared_index(category: Category, campaign: Campaign) -> Index:
    """Campaigns that leave these abilities alone share one."""
    specs = {each.id: each for each in (*abilities(category, campaign), *abilities(category, None))}.values()

    def index() -> Index:
        subjects = [Phrase(text, spec, opens=True) for spec in specs for text in spec.subjects]
        return Index([*(phrase for spec in specs for phrase in openers(spec)), *subjects])

    return _INDEXES.fetch(tuple(map(id, specs)), index)


def _candidates(line: str, found: Sequence[Clause], indexes: dict[Category, Index]) -> list[tuple[Category, Match]]:
    if not found or not found[0].tokens:
        return []
    named = _heads(found[0].tokens, indexes)
    if "skill" not in indexes:
        return named
    if unnamed := [*skill_lines.unnamed_heads(line, found)]:
        return [*(("skill", head) for head in unnamed), *named]
    return named or [("skill", head) for head in skill_lines.language_heads(found)]


def _heads(tokens: Sequence[Token], indexes: dict[Category, Index]) -> list[tuple[Category, Match]]:
    """The first name in the line is the ability, and of those that start together, the longest."""
    found = [(category, match) for category, index in indexes.items() for match in index.matches(tokens)]

    def rank(match: Match) -> tuple[bool, int, int]:
        words = [index for index in range(match.first, match.last) if tokens[index].text[:1].isalpha()]
        return not words, min(words, default=0), match.first - match.last

    return sorted(found, key=lambda each: rank(each[1]))


class _Reader:
    def __init__(self, line: str, category: Category, head: Match, buyer: Buyer, campaign: Campaign) -> None:
        assert isinstance(head.phrase.spec, Ability)
        self.line, self.category, self.head, self.spec = line, category, head, head.phrase.spec
        self.buyer, self.campaign = buyer, campaign
        self.chosen: options.Chosen = {}
        self.subject: list[tuple[int, str]] = []
        self.modifiers: tuple[Modifier, ...] = ()
        self.needs: int | None = None
        self.doubts: list[Note] = []

    def read(self, found: Sequence[Clause]) -> Purchase:
        first, *others = found
        self.chosen = self.head.settings()
        before, after = first.tokens[: self.head.first], first.tokens[self.head.last :]
        if not self._options(self._without_roll(before)):
            raise LineError(self.line, before[0].start, before[-1].end, f"It is no option of {self.spec.name}.")
        if self.head.phrase.text in self.spec.subjects:
            self._describe(first.tokens[self.head.first].start, first.tokens[self.head.last - 1].end)
        if self.head.words:
            self._describe(self.head.words[0].start, self.head.words[-1].end)
        loose = [(first.tokens[self.head.last - 1].end, self._without_roll(after))]
        self._inside(first)
        for index, clause in enumerate(others):
            if self._modifiers(clause, others[index:]):
                break
            self._inside(clause)
            loose.append((clause.start, self._without_roll(clause.tokens)))
        for start, tokens in loose:
            self._loose(start, tokens)
        subject = ", ".join(text for _, text in sorted(self.subject))
        return Purchase(category=self.category, id=self.spec.id, subject=subject, modifiers=self.modifiers)

    def _options(self, tokens: Sequence[Token]) -> bool:
        found = options.wholly(self.spec, tokens, self.chosen)
        self.chosen = self.chosen if found is None else found
        return found is not None

    def _without_roll(self, tokens: Sequence[Token]) -> list[Token]:
        words = [token.key for token in tokens]
        for index, token in enumerate(tokens if self.spec.roll is not None and self.needs is None else ()):
            spelled = words[index + 1 : index + 3] == ["or", "less"]
            bare = len(tokens) == 1 and not token.sign and not self.spec.subject
            is_number = isinstance(token.key, Fraction) and _LOWEST_ROLL <= token.key <= _HIGHEST_ROLL
            if is_number and (token.roll or spelled or bare):
                self.needs = int(token.key)
                return [*tokens[:index], *tokens[index + 1 + 2 * spelled :]]
        return list(tokens)

    def _describe(self, start: int, end: int) -> None:
        self.subject.append((start, _AFTER_SHORT_FORM.sub("", self.line[start:end]).strip(" :-–—")))

    def _inside(self, clause: Clause) -> None:
        self.subject += [(note.start, note.text) for note in clause.notes]
        for inner in (each for group in clause.groups for each in group.clauses if each):
            is_option = not inner.groups and self._options(self._without_roll(inner.tokens))
            if not is_option and not self._says_nothing_new(inner) and not self._modifiers(inner, [inner]):
                self._refuse_near_miss(inner.tokens)
                self._describe(inner.start, inner.end)

    def _says_nothing_new(self, inner: Clause) -> bool:
        """Sheets label a Skill with its type, as in `(DEX-based)` or `(GEN)`, or repeat an option."""
        if self.category != "skill":
            return False
        group = self.spec.group.lower()
        label = self.line[inner.start : inner.end].strip().lower()
        return label in (group, group[:3]) or self._repeats(inner.tokens)

    def _repeats(self, tokens: Sequence[Token]) -> bool:
        repeated = options.wholly(self.spec, tokens, {})
        return bool(self.category == "skill" and repeated and repeated.items() <= self.chosen.items())

    def _modifiers(self, clause: Clause, rest: Sequence[Clause]) -> bool:
        """Takes all the rest as Advantages and Limitations, if it starts with one."""
        is_option = clause.tokens and options.wholly(self.spec, clause.tokens, self.chosen) is not None
        is_own_roll = len(clause.tokens) == 1 and clause.tokens[0].roll
        if self.category == "disadvantage" or is_option or is_own_roll:
            return False
        build = Build(power=AS_POWER, modifiers=self.modifiers)
        try:
            if not read_modifiers(self.line[: clause.end], clause.start, build, self.campaign).build.modifiers:
                return False
        except LineError:
            return False
        reading = read_modifiers(self.line[: rest[-1].end], clause.start, build, self.campaign)
        self.modifiers = reading.build.modifiers
        self.doubts += reading.doubts
        return True

    def _refuse_near_miss(self, tokens: Sequence[Token]) -> None:
        start, end = (tokens[0].start, tokens[-1].end) if tokens else (0, 0)
        if guess := advice.near_miss(self.line[start:end], self.spec):
            raise LineError(self.line, start, end, f"Did you mean {quoted(guess)}? If not, put it in [brackets].")

    def _loose(self, start: int, tokens: Sequence[Token]) -> None:
        item = tokens[1:] if len(tokens) > 1 and tokens[0].text.lower() in ("and", "&") else tokens
        if self._options(item) or self._repeats(item):
            return
        self.chosen, left = options.peeled(self.spec, tokens, self.chosen)
        if not self.spec.subject:
            raise advice.unreadable(self.line, left, [self.spec], alone=False)
        # Small words such as "The" are no tokens, but belong to the subject.
        follows_mark = ":" in self.line[start : left[0].start] or self.line[:start].lower().endswith(" by")
        is_first = left[0] is tokens[0] and (follows_mark or self.line[start] != " ")
        opened = any(mark in self.line[start : left[0].start] for mark in "([")
        self._describe(start if is_first and not opened else left[0].start, left[-1].end)

    def finished(self, purchase: Purchase, name: str, printed: int | None) -> PurchaseReading:
        purchase = replace(purchase, name=name)
        likely = skill_lines.likely_options(self.line, purchase) | self.chosen
        try:
            if likely != self.chosen:
                points = price(self._settled(purchase, likely), self.buyer, self.campaign).points
                self.chosen = likely if printed in (None, points) else self.chosen
            guesses = self._guesses(purchase) if printed is not None else iter(())
            fitting = (each for each in guesses if price(each, self.buyer, self.campaign).points == printed)
            settled = next(fitting, None) or self._settled(purchase, self.chosen)
            borne_out = price(settled, self.buyer, self.campaign).points == printed
        except RulesError as error:
            raise LineError(self.line, 0, len(self.line), error.message) from error
        for key, setting in settled.settings.items():
            part = self.spec.parts[key]
            if part.by_value and key not in self.chosen and (setting != part.default or part.shape == "choice"):
                basis = "which fits its cost" if setting != part.default else "as the line does not say"
                taken = f"{self.spec.name} is taken to be {quoted(parts.phrase(part, setting))}, {basis}."
                # A grade that a printed cost bears out is no fault of the sheet.
                self._doubt(taken, warning=not borne_out)
        if self.needs not in (None, actual := roll_of(settled, self.buyer, self.campaign)) and actual is not None:
            self._doubt(f"{self.spec.name} is stated as {roll(self.needs or 0)}, but is {roll(actual)} by the book.")
        return PurchaseReading(settled, tuple(self.doubts))

    def _doubt(self, text: str, warning: bool = True) -> None:
        self.doubts.append(Note(text, self.spec.reference, warning))

    def _guesses(self, purchase: Purchase) -> Iterator[Purchase]:
        unset = open_parts(self.spec, self.chosen)
        if self.category == "disadvantage" and all(part.shape == "flag" for part in unset.values()):
            return  # Every grade is stated, so another value is a slip to report.
        for more in ways_to_fill(unset, _MOST_TRIES):
            with suppress(RulesError):
                yield self._settled(purchase, self.chosen | more)

    def _settled(self, purchase: Purchase, chosen: options.Chosen) -> Purchase:
        """A stated roll becomes a Familiarity, or the levels that reach it."""
        spec = ability(self.category, self.spec.id, self.campaign)
        plain = replace(purchase, settings=parts.checked(spec, chosen, self.campaign))
        base = roll_of(plain, self.buyer, self.campaign)
        is_open = not {"familiarity", "levels"} & chosen.keys()
        is_low = "everyman" in chosen if self.needs is None else self.needs == FAMILIARITY.get(self.campaign).roll
        if is_open and spec.familiar and is_low:
            chosen = chosen | {"familiarity": True}
        elif is_open and spec.per_level and base is not None and self.needs is not None and self.needs > base:
            chosen = chosen | {"levels": self.needs - base}
        return replace(purchase, settings=parts.checked(spec, chosen, self.campaign))

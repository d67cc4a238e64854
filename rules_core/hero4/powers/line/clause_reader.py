"""Reads clauses, one after another, into drafts of a Power and its modifiers."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from rules_core.errors import quoted
from rules_core.hero4.powers.line import advice
from rules_core.hero4.powers.line.cover import STATED, SUBJECT, TOTAL, Cover, cover, stated_value
from rules_core.hero4.powers.line.drafts import Draft, Total
from rules_core.hero4.powers.line.phrases import Match, modifier_openers
from rules_core.hero4.powers.line.stretches import is_value, runs, taken, value_of, with_rest
from rules_core.hero4.powers.line.tokens import Clause, Group, LineError, Token
from rules_core.hero4.powers.parts import main_part
from rules_core.hero4.powers.specs import ModifierSpec, Spec

_CONDITIONS = {"only", "not", "no", "never", "cannot", "can't", "doesn't", "doe", "must", "useless", "unless", "can"}
_ACTIVATION = "activation"
_ROLLED = (_ACTIVATION, "requires-a-skill-roll")
# A roll beside one of these is likelier to be its own PER Roll, Characteristic Roll or Skill Roll.
_SELF_ROLLED = ("enhanced-senses", "detect", "clairsentience", "characteristics-as-powers", "skills-as-powers")
_TOTAL_KINDS = {"Active": "active", "AP": "active", "Real": "real", "END": "end", "points": "points"}


class ClauseReader:
    """`power` is the draft that modifiers are added to. Its `spec` is None where they modify no Power."""

    def __init__(self, line: str, power: Draft) -> None:
        self.line = line
        self.power = power
        self.totals: list[Total] = []
        self._latest = power
        self._latest_part = ""

    def read(self, clause: Clause, *, head: bool = False) -> None:
        """`head` marks the clause that names the Power."""
        clause = self._with_activation(clause, self._latest, head=head)
        known = [each.spec for each in dict.fromkeys((self.power, self._latest)) if each.spec]
        found = with_rest(cover(clause.tokens, known, self.power.spec if head else None), clause.tokens)
        taker = self._taker(found, head)
        if not head and self._is_custom(clause, found, taker):
            self._custom(clause)
        elif found.left and taker is None:
            raise advice.unreadable(self.line, next(runs(found.left, clause.tokens)), known, alone=not found.matches)
        else:
            self._apply(clause, found, taker)

    def _with_activation(self, clause: Clause, owner: Draft, *, head: bool = False) -> Clause:
        """Names the Activation that a bare `14-` stands for. In the head, it comes after the Power's own words."""
        tokens = clause.tokens
        valued = len(tokens) > 1 and stated_value(tokens[-1]) is not None
        place = len(tokens) - 1 - valued
        if place < 0 or not tokens[place].roll or bool(place) != head or (owner.spec and owner.spec.id in _ROLLED):
            return clause
        if self.power.spec and self.power.spec.id in _SELF_ROLLED and not valued:
            return clause
        if head and (tokens[place].sign or any(modifier_openers().matches(tokens))):
            return clause
        name = Token(_ACTIVATION, tokens[place].start, tokens[place].start, "")
        return replace(clause, tokens=[*tokens[:place], name, *tokens[place:]])

    def _taker(self, found: Cover, head: bool) -> Spec | None:
        """The spec to which any unread words are a note, as DEX is to Drain."""
        named = [match.phrase.spec for match in found.matches if match.phrase.opens]
        return next((spec for spec in ([self.power.spec] if head else []) + named if spec and spec.subject), None)

    def _is_custom(self, clause: Clause, found: Cover, taker: Spec | None) -> bool:
        if value_of(clause) is None:
            return False
        if clause.notes and clause.notes[0].start == clause.start:
            return True
        is_condition = bool(found.left) and found.left[0] is clause.tokens[0] and found.left[0].key in _CONDITIONS
        return bool(found.left) and (taker is None or is_condition)

    def _custom(self, clause: Clause) -> None:
        value, start, end = value_of(clause) or (Fraction(0), 0, 0)
        braces = [group for group in clause.groups if group.mark == "{"]
        last = braces[0].start if braces else clause.end
        words = (self.line[clause.start : start].rstrip(" ,;:") + self.line[end:last].rstrip()).strip()
        bracketed = clause.notes and clause.notes[0].start == clause.start
        draft = Draft(None, clause.start, clause.end, notes=[clause.notes[0].text if bracketed else words])
        draft.stated[""] = value
        self.power.modifiers.append(draft)
        self._latest = draft
        for group in braces:
            self._limits(group, draft)

    def _apply(self, clause: Clause, found: Cover, taker: Spec | None) -> None:
        owners = self._owners(clause, found)
        items: list[tuple[int, Match | Group | Token]] = [
            (clause.tokens[each.first].start, each) for each in found.matches
        ]
        items += [(each.start, each) for each in clause.groups] + [(each.start, each) for each in clause.notes]
        if taker is not None:
            unread = [*found.left, *(t for m in found.matches if m.phrase.spec is SUBJECT for t in taken(m, clause))]
            for run in runs(sorted(unread, key=lambda token: token.start), clause.tokens):
                self._note(owners[id(taker)], run[0].start, run[-1].end, run)
        if not any(match.phrase.spec is self.power.spec for match in found.matches[:1]):
            # What leads a clause, as in "+½ Armor Piercing", belongs to the first thing that it names.
            named = (owners[id(match.phrase.spec)] for match in found.matches if id(match.phrase.spec) in owners)
            self._latest = next(named, self._latest)
        for _, item in sorted(items, key=lambda each: each[0]):
            if isinstance(item, Match):
                self._match(item, clause, owners)
            elif isinstance(item, Group):
                self._group(item)
            else:
                self._latest.notes.append(item.text)

    def _owners(self, clause: Clause, found: Cover) -> dict[int, Draft]:
        owners = {id(each.spec): each for each in (self._latest, self.power) if each.spec}
        named = [match for match in found.matches if match.phrase.opens and match.phrase.spec is not self.power.spec]
        for match in {id(match.phrase.spec): match for match in named}.values():
            spec = match.phrase.spec
            earlier = next((each for each in self.power.modifiers if each.spec is spec), None)
            if self._latest.spec is spec and self._latest.lacks_part and match.phrase.sets:
                earlier = self._latest  # As in "Limited Power (only in water)".
            elif earlier is None or (isinstance(spec, ModifierSpec) and spec.repeats):
                earlier = Draft(spec, clause.start, clause.end)
                self.power.modifiers.append(earlier)
            elif not clause.groups and all(
                earlier.settings.items() >= each.settings().items()
                for each in found.matches
                if each.phrase.spec is spec
            ):
                raise LineError(self.line, clause.start, clause.end, f"{spec.name} is given twice.")
            owners[id(spec)] = earlier
        return owners

    def _match(self, match: Match, clause: Clause, owners: dict[int, Draft]) -> None:
        tokens = taken(match, clause)
        start, end = tokens[0].start, tokens[-1].end
        spec = match.phrase.spec
        if spec is STATED:
            self._state(tokens[0])
        elif spec is TOTAL:
            kind = _TOTAL_KINDS[match.phrase.text.split()[1].partition("/")[0]]
            self.totals.append(Total(kind, Fraction(match.numbers[0].key), self.line[start:end]))
        elif spec is not SUBJECT:
            self._latest = owners[id(spec)]
            if part := self._latest.clash(match):
                more = " For a part with Limitations of its own, write “plus” first." * (spec is self.power.spec)
                raise LineError(self.line, start, end, f"{spec.name} already has its {part}.{more}")
            self._latest.take(match)
            self._latest.said = self.line[start:end]
            self._latest_part = next(iter(match.phrase.sets), self._latest_part)
            if match.words:
                self._latest.notes.append(self.line[match.words[0].start : match.words[-1].end])

    def _state(self, token: Token) -> None:
        owner, value = self._latest, stated_value(token) or Fraction(0)
        if owner is self.power and not self._latest_part:
            raise LineError(self.line, token.start, token.end, "Name the Advantage or Limitation that has this value.")
        part = self._latest_part if owner is self.power else ""
        owner.stated[part] = owner.stated.get(part, Fraction(0)) + value

    def _note(self, owner: Draft, start: int, end: int, tokens: Sequence[Token]) -> None:
        advice.refuse_near_miss(self.line, tokens, owner.spec)
        owner.notes.append(self.line[start:end])

    def _group(self, group: Group) -> None:
        owner = self._latest
        if group.mark == "{":
            self._limits(group, owner)
            return
        inside = [clause for clause in group.clauses if clause]
        for index, clause in enumerate(inside):
            follows = inside[index + 1 : index + 2]
            if owner is self.power and follows and is_value(follows[0]) and value_of(clause) is None:
                inside[index + 1] = Clause(clause.end)  # As in "(only at night, -½)".
                clause = replace(clause, end=follows[0].end, tokens=[*clause.tokens, *follows[0].tokens])
            if clause:
                self._bracketed(clause, owner)
        self._latest = owner if owner is not self.power else self._latest

    def _bracketed(self, clause: Clause, owner: Draft) -> None:
        """Whatever in brackets is not wholly an option or a modifier is a note."""
        if owner is self.power and (self._with_activation(clause, owner) is not clause or _starts_with_mark(clause)):
            self.read(clause)
            return
        known = [owner.spec] if owner.spec else []
        describes = owner.spec is not None and bool(owner.spec.subject)
        # Once the Power has its amount or an option, the +1 of "Varied Effects (+1)" is a value.
        sized = owner.spec is not None and bool(owner.settings)
        named = None if sized and is_value(clause) and self._latest_part != main_part(known[0]) else owner.spec
        for opening in (False,) if describes else (False, True):
            found = cover(clause.tokens, known, named, opening=opening)
            if not found.left and all(match.phrase.spec is not SUBJECT for match in found.matches):
                self._latest = self._latest if is_value(clause) else owner
                self._apply(clause, found, None)
                return
        if owner is self.power and value_of(clause) is not None:
            self.read(clause)
        elif (value := stated_value(clause.tokens[-1])) is not None and not clause.groups:
            self._note(owner, clause.start, clause.tokens[-2].end, clause.tokens[:-1])
            owner.stated[""] = value
        elif describes and owner is self.power and not cover(clause.tokens, [], None).left:
            self.read(clause)
        else:
            self._note(owner, clause.start, clause.end, clause.tokens)

    def _limits(self, group: Group, owner: Draft) -> None:
        if owner is self.power:
            raise LineError(self.line, group.start, group.end, "Curly brackets follow the Advantage that they limit.")
        holder = Draft(None, group.start, group.end)
        reader = ClauseReader(self.line, holder)
        for clause in filter(None, group.clauses):
            reader.read(clause)
        if any(each.modifiers for each in holder.modifiers):
            raise LineError(self.line, group.start, group.end, f"{quoted('{ }')} cannot stand inside another.")
        owner.modifiers += holder.modifiers


def _starts_with_mark(clause: Clause) -> bool:
    """`(OAF staff)` is a modifier and what it is about. As a mere note, it would leave the cost wrong."""
    leading = (match.phrase for match in modifier_openers().matches(clause.tokens) if not match.first)
    return any(phrase.spec.subject and phrase.text.isupper() for phrase in leading)

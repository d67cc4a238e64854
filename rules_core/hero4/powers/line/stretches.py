"""Finds the stretches of a clause that need special care: its stated value, and words left unread."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction

from rules_core.hero4.powers.line.cover import STATED, Cover, stated_value
from rules_core.hero4.powers.line.phrases import Match, modifier_openers, power_openers
from rules_core.hero4.powers.line.tokens import Clause, Token


def taken(match: Match, clause: Clause) -> list[Token]:
    return clause.tokens[match.first : match.last]


def is_value(clause: Clause) -> bool:
    return len(clause.tokens) == 1 and stated_value(clause.tokens[0]) is not None


def value_of(clause: Clause) -> tuple[Fraction, int, int] | None:
    """The value that a clause states, last or first, and where it stands with its brackets."""
    for group in reversed(clause.groups):
        last = group.clauses[-1]
        if group.mark == "(" and last.tokens and (value := stated_value(last.tokens[-1])) is not None:
            alone = len(group.clauses) == 1 and len(last.tokens) == 1
            return (value, group.start, group.end) if alone else (value, last.tokens[-1].start, last.tokens[-1].end)
    for token in (*clause.tokens[-1:], *clause.tokens[:1]):
        if (value := stated_value(token)) is not None and len(clause.tokens) + len(clause.notes) > 1:
            return value, token.start, token.end
    return None


def with_rest(found: Cover, tokens: Sequence[Token]) -> Cover:
    """In "Linked to Autofire attack", what follows the name is no modifier of its own."""
    taker = next((match for match in found.matches if match.phrase.opens and match.phrase.spec.takes_rest), None)
    if taker is None:
        return found
    kept = tuple(
        match
        for match in found.matches
        if match.first < taker.last or match.phrase.spec is taker.phrase.spec or match.phrase.spec is STATED
    )
    covered = {index for match in kept for index in range(match.first, match.last)}
    return Cover(kept, tuple(token for index, token in enumerate(tokens) if index not in covered))


def runs(left: Sequence[Token], tokens: Sequence[Token]) -> Iterator[list[Token]]:
    """Unread tokens, in stretches of neighbours."""
    run: list[Token] = []
    unread = set(map(id, left))
    for token in tokens:
        if id(token) in unread:
            run.append(token)
        elif run:
            yield run
            run = []
    if run:
        yield run


def joined(clauses: Sequence[Clause]) -> list[Clause]:
    """Mends what punctuation split: a value after a comma, and a name that runs into brackets."""
    mended: list[Clause] = []
    for clause in clauses:
        if mended and is_value(clause) and not clause.groups and value_of(mended[-1]) is None:
            mended[-1] = replace(mended[-1], end=clause.end, tokens=[*mended[-1].tokens, *clause.tokens])
        else:
            mended.append(_spliced(clause))
    return mended


def _spliced(clause: Clause) -> Clause:
    """Joins a name such as Killing Attack (Ranged), or a Power with its amount, as in Microscopic Vision (x100)."""
    for group in clause.groups:
        inner = group.clauses[0]
        before = [token for token in clause.tokens if token.end <= inner.start]
        tokens = [*before, *inner.tokens]
        matches = [each for each in power_openers().matches(tokens) if not (each.numbers and each.words)]
        matches += [each for each in modifier_openers().matches(tokens) if not each.numbers]
        if any(each.first < len(before) < each.last == len(tokens) for each in matches):
            groups = [replace(each, clauses=each.clauses[1:]) if each is group else each for each in clause.groups]
            kept = [each for each in groups if each.clauses]
            longer = replace(clause, tokens=[*tokens, *clause.tokens[len(before) :]], groups=[*kept, *inner.groups])
            return _spliced(longer)
    return clause

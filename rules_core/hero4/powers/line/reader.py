"""Reads a Power as players write it."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from rules_core.campaign import Campaign
from rules_core.errors import RulesError
from rules_core.hero4.powers.build import Build
from rules_core.hero4.powers.line import advice
from rules_core.hero4.powers.line.clause_reader import ClauseReader
from rules_core.hero4.powers.line.cover import cover
from rules_core.hero4.powers.line.drafts import Draft, Total
from rules_core.hero4.powers.line.findings import Findings, Reading
from rules_core.hero4.powers.line.phrases import Match, modifier_openers, power_openers
from rules_core.hero4.powers.line.settling import settle_modified, settle_power
from rules_core.hero4.powers.line.stretches import joined
from rules_core.hero4.powers.line.tokens import Clause, LineError, clauses
from rules_core.hero4.powers.specs import Spec

LONGEST_LINE = 2000
_QUOTED_NAME = re.compile(r'\s*(?:(?P<exact>"(?:\\.|[^\\"])*"):|["“](?P<name>[^"”]*)["”]\s*[-–—:,]?)')
_NAME = re.compile(r"\s*(?=\S)(?P<name>[^:;\[{]+?)(?<!\s)\s*(?::|\s[-–—]+\s|—)")
_FILLERS = ("plus", "more")


def check_length(line: str) -> None:
    if len(line) > LONGEST_LINE:
        raise RulesError(f"That is {len(line):,} characters; the limit is {LONGEST_LINE:,}.")


def read_line(line: str, campaign: Campaign) -> Reading:
    """Raises `LineError`, which points at the words at fault, for whatever it cannot read."""
    check_length(line)
    errors = []
    for name, found in _starts(line):
        for spec in _powers(found[0]) if found else ():
            try:
                drafts, totals = _drafts(line, found, spec)
                return settle_power(Findings(line, campaign), name, drafts, totals)
            except LineError as error:
                errors.append(error)
    if errors:
        raise errors[0]
    name, start = split_name(line)
    found = clauses(line, start) or clauses(line)
    raise advice.no_power(line, found[0].tokens if found else ())


def read_modifiers(line: str, start: int, build: Build, campaign: Campaign) -> Reading:
    """`build` with the modifiers that `line` lists from `start` on, for what is bought like a Power but is none."""
    holder = Draft(None, start, len(line))
    reader = ClauseReader(line, holder)
    for clause in joined(clauses(line, start)):
        reader.read(clause)
    return settle_modified(Findings(line, campaign), build, holder.modifiers)


def split_name(line: str) -> tuple[str, int]:
    """The name in quotes, or before a colon or a dash, and where the rest starts."""
    match = _QUOTED_NAME.match(line) or _NAME.match(line)
    if not match or (match.re is _NAME and match["name"].count("(") != match["name"].count(")")):
        return "", 0
    if match.re is _QUOTED_NAME and match["exact"]:
        try:
            return json.loads(match["exact"]), match.end()
        except ValueError:
            return match["exact"][1:-1], match.end()
    return match["name"], match.end()


def _starts(line: str) -> Iterator[tuple[str, list[Clause]]]:
    """Each way to part a name from the rest, likeliest first."""
    name, start = split_name(line)
    if start:
        yield name, joined(clauses(line, start))
    if not (found := joined(clauses(line))):
        return
    yield "", found
    first = found[0]
    if first.groups and first.groups[0].mark == "(" and _is_name(line, first, first.groups[0].start):
        inside = [clause for clause in first.groups[0].clauses if clause]
        if first.end == first.groups[0].end:
            yield line[: first.groups[0].start].strip(), joined([*inside, *found[1:]])
    elif not _powers(first) and _is_name(line, first, first.end):
        yield line[: first.end].strip(), found[1:]
    for spec in _powers(first)[:1]:
        read = cover(first.tokens, [spec], spec).matches
        if read and read[0].first and _is_name(line, first, end := first.tokens[read[0].first].start):
            yield line[:end].strip(), joined(clauses(line, end))


def _is_name(line: str, clause: Clause, end: int) -> bool:
    """Unmarked words in front are a name only if they cannot be a modifier."""
    tokens = [token for token in clause.tokens if token.end <= end]
    is_words = bool(tokens) and all(isinstance(token.key, str) and token.key[0].isalpha() for token in tokens)
    return is_words and not any(modifier_openers().matches(tokens)) and not advice.near_miss(line[:end].strip(), None)


def _powers(clause: Clause) -> list[Spec]:
    """The Powers that a first clause may be about, likeliest first. In "Drain Flight", that is Drain."""
    named = list(power_openers().matches(clause.tokens))
    over: dict[int, list[Match]] = {}
    for other in (*named, *modifier_openers().matches(clause.tokens)):
        for index in range(other.first, other.last):
            over.setdefault(index, []).append(other)
    whole = [match for match in named if not any(_is_inside(match, other) for other in over[match.first])]
    whole.sort(key=lambda match: (bool(match.phrase.sets), not match.phrase.spec.subject, match.first))
    return list({match.phrase.spec.id: match.phrase.spec for match in whole}.values())


def _is_inside(match: Match, other: Match) -> bool:
    longer = other.last - other.first > match.last - match.first
    return longer and not other.words and other.first <= match.first and match.last <= other.last


def _drafts(line: str, found: Sequence[Clause], spec: Spec) -> tuple[list[Draft], list[Total]]:
    """The Power, and then each addition to it."""
    readers: list[ClauseReader] = []
    for clause in found:
        adds = bool(readers and clause.tokens) and clause.tokens[0].key == "plus"
        if head := adds or not readers:
            readers.append(ClauseReader(line, Draft(spec, clause.start, clause.end)))
        fillers = [token for token in clause.tokens[:3] if adds and token.key in _FILLERS]
        readers[-1].read(replace(clause, tokens=[each for each in clause.tokens if each not in fillers]), head=head)
    return [reader.power for reader in readers], [total for reader in readers for total in reader.totals]

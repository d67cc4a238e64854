"""Reads a framework's head line as players write it.

Each thing read is blanked out of the line, so that an error in what is left still points at the right character.
"""

import re
from dataclasses import dataclass, replace

from rules_core.campaign import Campaign
from rules_core.errors import RulesError
from rules_core.hero4.powers.build import Modifier
from rules_core.hero4.powers.frameworks.control_reader import read_control
from rules_core.hero4.powers.frameworks.costing import control_worth, head_cost
from rules_core.hero4.powers.frameworks.framework import (
    ELEMENTAL_CONTROL,
    MULTIPOWER,
    PLAIN_POWER,
    POOL,
    SIZE_NAMES,
    Framework,
    FrameworkKind,
)
from rules_core.hero4.powers.line.cover import cover
from rules_core.hero4.powers.line.reader import LONGEST_LINE, check_length, read_line, read_modifiers, split_name
from rules_core.hero4.powers.line.stretches import joined, value_of
from rules_core.hero4.powers.line.tokens import DICE, LineError, clauses
from rules_core.toolkit.outcome import Note

LARGEST_SIZE = 9999
_KINDS: dict[str, FrameworkKind] = {"mp": MULTIPOWER, "ec": ELEMENTAL_CONTROL, "vpp": POOL}
_KIND = re.compile(
    r"""\b(?:(?P<mp>multi[- ]?power|mp|multi(?=\ ?(?::|$)|\ \d))
    |(?P<ec>elem(?:ental|\.)?\ (?:control|ctrl)|ec|e\.c)
    |(?P<vpp>variable\ (?:power\ |point\ )?pool|power\ pool|vpp
      |(?:(?<=gadget\ )|(?<=magic\ )|(?<=mimic\ )|(?<=cosmic\ )|(?<=point\ )|(?<=pt\ ))pool))\b(?:(?<=\.c)\.)?""",
    re.VERBOSE | re.IGNORECASE,
)
_POINTS = r"[- ]?(?:(?:active|character) )?(?:points?|pts?)\b\.?"
_OF = r"(?:reserve|base|pool)\b"
_SIZE = re.compile(
    rf"(?<![\w/.+])(?<!\W-)(?:(\d+)(?:{_POINTS}(?: {_OF})?| {_OF})|{_OF}(?: of|:)? (\d+)(?:{_POINTS})?)", re.IGNORECASE
)
_BARE_SIZE = re.compile(r"(?<![\w/.+-])(\d+)(?=\s*(?:[,;:()]|$))")
_NUMBER = re.compile(r"\s+(\d{1,9})(?=\s)|\s*\[(\d{1,9})\]")
_COST = re.compile(r"\s*(\d{1,5})(?:\t|\s\s|\s(?=[^\W\d]|\d+[- ]?p))\s*(?!\s|points?\b|pts?\b)", re.IGNORECASE)
_ALL = re.compile(r"(?:(?<=[,;(])|(?<=[,;(] ))all(?: (?:slots|powers))?(?: (?:are|through|in an?))?(?= )", re.I)
_WRAPPED = re.compile(r"\((?:[^()]|\([^()]*\))*\)")


@dataclass(frozen=True)
class HeadReading:
    """`framework` has no slots. `stated` is the cost written in front of the line."""

    framework: Framework
    stated: int | None
    doubts: tuple[Note, ...]


def is_head(line: str, campaign: Campaign) -> bool:
    """Whether a line is meant as a head, sound or not. `MP-5: 2d6 RKA` and `2d6 Drain Multipower` are Powers."""
    if len(line) > LONGEST_LINE or not _find_kind(line, _quoted_name(line)[1]):
        return False
    try:
        read_head(line, campaign)
    except RulesError:
        try:
            read_line(line, campaign)
        except RulesError:
            return True
        return False
    return True


def read_head(line: str, campaign: Campaign) -> HeadReading:
    check_length(line)
    cost = _COST.match(line)
    stated = int(cost[1]) if cost else None
    rest = blanked(line, 0, cost.end() if cost else 0)
    name, start = _quoted_name(rest)
    rest = blanked(rest, 0, start)
    if not (named := _find_kind(rest, 0)):
        raise LineError(line, 0, len(line), "Start with the framework, as in “Multipower, 60 point reserve”.")
    kind = _KINDS[named.lastgroup or ""]
    size, rest = _size(blanked(rest, *named.span()), named.end())
    if not name:
        name, rest = _name(line, rest, named.start())
    rest = _unwrapped(_ALL.sub(lambda match: " " * len(match[0]), rest))
    control, doubts, rest = _control(rest, campaign) if kind == POOL else ([], [], rest)
    reading = read_modifiers(rest, 0, PLAIN_POWER, campaign)
    head = Framework(kind=kind, size=size or 0, name=name, modifiers=reading.build.modifiers, control=tuple(control))
    if size is None:
        head, doubt = _sized_by_cost(line, head, stated, campaign)
        doubts += doubt
    if not 1 <= head.size <= LARGEST_SIZE:
        raise LineError(line, 0, len(line), f"The {SIZE_NAMES[kind]} must be from 1 to {LARGEST_SIZE:,} points.")
    if kind == POOL and name.lower() == "cosmic" and not control:
        doubts.append(Note("“Cosmic” is only its name. Add “, cosmic” for the two Advantages.", f"{POOL}#control"))
    return HeadReading(head, stated, (*doubts, *reading.doubts))


def is_plain_name(name: str) -> bool:
    """Whether a name can stand before the head without quotes."""
    return bool(re.fullmatch(r"[A-Za-z]+(?:[ '-][A-Za-z]+)*", name)) and not _KIND.search(name)


def blanked(line: str, start: int, end: int) -> str:
    return line[:start] + " " * (end - start) + line[end:]


def _quoted_name(line: str) -> tuple[str, int]:
    return split_name(line) if line.lstrip().startswith(('"', "“")) else ("", 0)


def _find_kind(line: str, start: int) -> re.Match[str] | None:
    """It stands in the first clause. In `EC Gun: Multipower 40`, it is the one after the name."""
    end = start + len(re.split(r"[,;(\[]", line[start:], maxsplit=1)[0])
    colon = line.find(":", start, end)
    first = _KIND.search(line, start, end)
    if first and colon > 0 and line[first.end() : colon].strip():
        return _KIND.search(line, colon, end) or first
    return first


def _size(rest: str, kind_end: int) -> tuple[int | None, str]:
    end = len(rest.partition("[")[0])
    found = [each for each in (_SIZE.search(rest, 0, end), _BARE_SIZE.search(rest, 0, end)) if each]
    if not found:
        beside = _NUMBER.match(rest, kind_end)  # As in "MP 60 OAF" and "MP [60]".
        return (int(beside[1] or beside[2]), blanked(rest, *beside.span())) if beside else (None, rest)
    # A bare number outranks points that stand in a later clause, as in "MP 60, Side Effects (30 points)".
    match = found[-1] if _is_later_aside(rest, found) else found[0]
    return int((match[1] or match[2])[:9]), blanked(rest, *match.span())


def _is_later_aside(rest: str, found: list[re.Match[str]]) -> bool:
    return found[-1].end() < found[0].start() and not rest[: found[-1].start()].rpartition(":")[2].strip(" ,(")


def _name(line: str, rest: str, kind_at: int) -> tuple[str, str]:
    """The words before the kind, or else those just after it, unless they are modifiers."""
    if name := rest[:kind_at].strip(" \t:-–—"):
        end = kind_at
    else:
        after = re.match(r"""[\s:,–—-]*(?:\(\s*\)[\s:,–—-]*)?(\([^\W\d][\w '’]*\)|[^,;(\[]*)""", rest)
        assert after
        name, end = after[1].strip(' \t:()"“”'), after.end()
        first = next(iter(joined(clauses(rest, after.start(1)))), None)
        inner = clauses(name)
        is_listed = "," in rest[: after.start(1)] and bool(re.search(r"\d", line[: after.start(1)]))
        is_marked = bool(re.search(r"[:–—]", rest[: after.start(1)])) and not is_listed
        if not first or not inner or value_of(first) or is_listed or _ALL.match(f",{name}", 1):
            return "", rest
        found = cover(inner[0].tokens, [], None)
        if found.matches and not (found.left and (is_marked or found.matches[0].first)):
            return "", rest
    if any(token.key in (DICE, '"') for clause in clauses(name) for token in clause.tokens):
        raise LineError(line, 0, end, "Give each Power a line of its own, below the framework's.")
    return name, blanked(rest, 0, end)


def _unwrapped(rest: str) -> str:
    """Brackets that belong to no modifier only group: `(OIF, 14- Activation)`."""
    rest = re.sub(r"^[\s:–—]*(?:-(?=\s))?", lambda match: " " * len(match[0]), rest)
    for match in _WRAPPED.finditer(rest):
        if rest[: match.start()].rstrip()[-1:] in ("", ",", ";") and "[" not in rest[: match.start()]:
            rest = f"{rest[: match.start()]} {match[0][1:-1]},{rest[match.end() :]}"
    return rest


def _control(rest: str, campaign: Campaign) -> tuple[list[Modifier], list[Note], str]:
    control: list[Modifier] = []
    doubts: list[Note] = []
    for clause in joined(clauses(rest)):
        found, more = read_control(rest, clause, campaign)
        for each in found:
            if (name := control_worth(each, campaign)[0]) in [control_worth(other, campaign)[0] for other in control]:
                raise LineError(rest, clause.start, clause.end, f"“{name}” is given twice.")
        control += found
        doubts += more
        rest = blanked(rest, clause.start, clause.end) if found else rest
    return control, doubts, rest


def _sized_by_cost(line: str, head: Framework, stated: int | None, campaign: Campaign) -> tuple[Framework, list[Note]]:
    """A sheet may give only the cost. Of the sizes that cost that much, a multiple of five is the likeliest."""
    what = SIZE_NAMES[head.kind]
    if stated is not None and (head.kind == POOL or not head.modifiers):
        return replace(head, size=stated), []
    if stated is not None:
        guess = stated * LARGEST_SIZE // head_cost(replace(head, size=LARGEST_SIZE), campaign).real
        near = (replace(head, size=size) for size in range(max(guess - 5, 1), guess + 6))
        if fitting := [each for each in near if head_cost(each, campaign).real == stated]:
            head = min(fitting, key=lambda each: (each.size % 5 > 0, abs(each.size - guess)))
            text = f"{stated} is taken for the cost, so the {what} is {head.size}. Write its points to be sure."
            return head, [Note(text, f"{head.kind}#cost", warning=True)]
    raise LineError(line, 0, len(line), f"Say how large it is, as in “30 point {what}”.")

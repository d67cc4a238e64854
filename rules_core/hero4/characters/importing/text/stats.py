"""Reads the Characteristics on a line, whatever the order of their columns."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from rules_core.campaign import Campaign
from rules_core.hero4.characters.characteristics import CHARACTERISTICS
from rules_core.hero4.characters.importing.text.costs import MINUS, whole
from rules_core.hero4.characters.importing.text.headings import Heading
from rules_core.hero4.characters.sheet.kinds.specs import KINDS

_TOKEN = re.compile(r"(?:physical|energy) def\w*|\d+(?=[a-z]{2})|[^\s,;:=]+", re.IGNORECASE)
_VALUE = re.compile(rf'([{MINUS}]?\d{{1,4}})[*"”]*(?:[/(](\d{{1,4}})\)?)?\**')
_PAID = re.compile(rf"[(\[]?([{MINUS}]?\d{{1,5}}|[{MINUS}]+)[)\]]?\*?")
_MULTIPLIER = re.compile(r"[x×*]\.?[\d½/.]+|[\d½/.]+[x×]|1/2|½|0?\.5|[x×]", re.IGNORECASE)
_PASSED_OVER = re.compile(rf"\d+[{MINUS}]|\d+\.\d+|\*|pts?\.?|points?|\(?(?:\d\+)?\(?[a-z]{{3,4}}[/x*+][\w/+()]+", re.I)
_SHORT = {"bod": "body", "stn": "stun", "physical def": "pd", "energy def": "ed", "presense": "pre"}
_OF_MACHINES = ("size", "def", "running", "swimming")
_FEWEST_ACROSS = 6


@dataclass(frozen=True)
class Stat:
    """`values` has two where it is written `15/45`. `starred` says that it includes a Power."""

    id: str
    values: tuple[int, ...]
    printed: int | None
    starred: bool
    text: str


def names_for(kind: str, campaign: Campaign) -> dict[str, str]:
    names = {word.lower(): each.id for each in CHARACTERISTICS.all(campaign) for word in (each.name, *each.aliases)}
    return names | _SHORT | ({} if KINDS[kind].person else {each: each for each in _OF_MACHINES})


def read_stats(text: str, names: Mapping[str, str], heading: Heading | None) -> tuple[list[Stat], str]:
    """Those that start the line, and the rest of it."""
    tokens = list(_TOKEN.finditer(text))
    words = [each[0].lower() for each in tokens]
    ids = [names.get(each.rstrip(".*")) for each in words]
    lead = next((at for at, word in enumerate(words) if not _is_figure(word)), len(words))
    stats: list[Stat] = []
    start = 0
    while start + lead < len(words) and (found := ids[start + lead]) and lead < 5:
        name = end = start + lead
        while end + 1 < len(words) and _is_figure(words[end + 1]):
            end += 1
        if (
            end + 1 < len(words)
            and ids[end + 1]
            and end - lead >= name
            and _starts_another(words, end + 1, lead, end - lead > name)
        ):
            end -= lead
        shown = text[tokens[start].start() : tokens[end].end()]
        stat = _stat(found, words[start:name], words[name + 1 : end + 1], heading, shown)
        if not stat or any(each.id == found for each in stats):
            break
        stats.append(stat)
        start = end + 1
    return stats, text[tokens[start - 1].end() :].strip(" \t,;") if stats else text


def names_across(text: str, names: Mapping[str, str]) -> list[str]:
    """The ids on a line that only names Characteristics, whose values are on the next."""
    ids = [names.get(each.lower()) for each in _TOKEN.findall(text)]
    found = [each for each in ids if each]
    return found if len(found) >= _FEWEST_ACROSS and all(ids[1:]) else []


def figures_across(text: str, ids: Sequence[str]) -> list[str]:
    words = text.split()
    return words[-len(ids) :] if 0 <= len(words) - len(ids) <= 1 and all(map(_is_figure, words[-len(ids) :])) else []


def stat_of(key: str, value: str, paid: str) -> Stat | None:
    return _stat(key, [value], [paid] if paid else [], None, f"{value} {key.upper()} {paid}".strip())


def _is_figure(word: str) -> bool:
    return any(each.fullmatch(word) for each in (_VALUE, _PAID, _MULTIPLIER, _PASSED_OVER))


def _starts_another(words: Sequence[str], name: int, lead: int, has_cost: bool) -> bool:
    """In `15 STR 5  PD: 18` the 5 is a cost, and PD a combat value."""
    return has_cost or lead == 0 or name + 1 == len(words) or not _is_figure(words[name + 1]) or len(words) > name + 2


def _stat(key: str, before: list[str], after: list[str], heading: Heading | None, text: str) -> Stat | None:
    figures = [*before, *after]
    labels = [*heading.before, *heading.after] if heading and len(heading.before) == len(before) else []
    named = dict(zip(labels, figures, strict=False))
    paid_label = "pts" if "pts" in labels else "cost"
    if "val" in named and len(figures) >= len([each for each in labels if each != "other"]) and paid_label in named:
        value, paid = named["val"], named[paid_label]
    else:
        plain = [each for each in figures if not _PASSED_OVER.fullmatch(each)]
        if len(before) == 2 and not labels:
            plain = [*reversed(before)]
        value, paid = next(iter(plain), ""), plain[-1] if len(plain) > 1 else ""
        if "base" in labels and len(plain) < 3:
            paid = ""
    if not (found := _VALUE.fullmatch(value)):
        return None
    cost = _PAID.fullmatch(paid)
    printed = None if not cost else whole(cost[1]) if cost[1].strip(MINUS) else 0
    return Stat(key, tuple(whole(each) for each in found.groups() if each), printed, "*" in value or "*" in after, text)

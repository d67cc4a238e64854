"""The name, power level and base points of a write-up that is not ours."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from rules_core.campaign import Campaign
from rules_core.hero4.characters.character_types import CHARACTER_TYPES
from rules_core.hero4.characters.importing.text.items import is_prose
from rules_core.hero4.characters.importing.text.layout import Layout
from rules_core.hero4.characters.importing.text.lines import Line, cells_of, guess
from rules_core.hero4.characters.importing.text.values import priced
from rules_core.hero4.characters.sheet.model import Character
from rules_core.toolkit.outcome import Note

_LEVEL = re.compile(r"\b(super[- ]?)?heroic\b(?=( (?:campaign|game|level|character|rules))?)", re.IGNORECASE)
_BASE = re.compile(
    r"(-?\b\d{1,4})[- ](?:base (?:points|pts)|(?:points?|pts?) base)\b"
    r"|\bbase(?: points)?(?: of|:)? (\d{1,4})\b(?! ?[a-oq-z])",
    re.I,
)
_NAMED = re.compile(r"(?:(?:character|hero|code) ?)?name(?::\s*|\t+)(?=\S)|character:\s*(?=\S)", re.IGNORECASE)
_LONGEST_NAME, _SHORT_LINE = 8, 10


def stated_level(story: Iterable[Line]) -> tuple[bool | None, int | None]:
    """In a story, “heroic” is only a word unless it is said of the campaign."""
    heroic, base = None, None
    for line in story:
        is_short = len(line.text.split(maxsplit=_SHORT_LINE)) <= _SHORT_LINE and not is_prose(line.text)
        for found in _LEVEL.finditer(line.text) if heroic is None else ():
            if found[2] or (is_short and not line.text.rstrip().endswith(".")):
                heroic = not found[1]
                break
        if base is None and (is_short or heroic is not None) and (said := _BASE.search(line.text)):
            base = int(said[1] or said[2])
    return heroic, base


def is_level_line(line: Line) -> bool:
    """Whether it says nothing but the power level and the base points."""
    rest = _BASE.sub("", _LEVEL.sub("", line.text))
    return rest != line.text and not re.sub(r"campaign|game|power|level|\W", "", rest.lower())


def with_level(
    character: Character, layout: Layout, story: Sequence[Line], unexplained: int, campaign: Campaign
) -> tuple[Character, list[Note]]:
    """`unexplained` is what it costs beyond its Disadvantages and experience."""
    heroic, base = stated_level(story)
    base = next(
        (each.points for each in layout.sums if each.key == "base"), base if layout.base is None else layout.base
    )
    types = [each for each in CHARACTER_TYPES.all(campaign) if heroic in (None, each.heroic)]
    if base is None:  # Points beyond the usual are likelier to be experience than a greater base.
        types = [each for each in types if each.base <= character.base_points or each.base == unexplained]
    nearest = min(types, key=lambda each: (abs(each.base - (unexplained if base is None else base)), -each.base))
    doubts = []
    if base is None:
        base = nearest.base
        doubts.append(guess(f"No base points are stated, so it is taken to have {base}."))
    if heroic is None:
        misfits = {each: _misfits(replace(character, heroic=each), layout, campaign) for each in (True, False)}
        has_maxima = any(
            each.purchase and each.purchase.id == "normal-characteristic-maxima" for each in character.entries
        )
        heroic = min(misfits, key=lambda each: (misfits[each], each != (nearest.heroic and not has_maxima)))
        basis = "its points" if heroic == nearest.heroic else "the costs of its Characteristics"
        doubts.append(
            guess(f"No power level is stated. From {basis}, it is taken to be {'' if heroic else 'super'}heroic.")
        )
    return replace(character, heroic=heroic, base_points=base), doubts


def _misfits(character: Character, layout: Layout, campaign: Campaign) -> int:
    rows = priced(character, {key: min(stat.values) for key, (_, stat) in layout.stats.items()}, campaign)
    return sum(stat.printed not in (None, rows[key].cost) for key, (_, stat) in layout.stats.items() if key in rows)


def name_among(story: Sequence[Line], first_table: int) -> tuple[Line, str, bool] | None:
    """Its line, the name, and whether that is certain."""
    above = [each for each in story if each.number < first_table and not each.is_long]
    for line in (each for each in story if not each.is_long):
        if found := _NAMED.match(line.text.strip()):
            return line, cells_of(line.text.strip()[found.end() :])[0], True
    titles = []
    for line in above:
        text = next(iter(cells_of(line.text.strip(" \t*=_#~-"))), "")
        is_remark = re.search(r"^[\w-]+:|[,:!?]$|[a-z]{3}\.$|@|://", text) or stated_level(
            [replace(line, text=text)]
        ) != (None, None)
        if text and len(text.split()) <= _LONGEST_NAME and not is_prose(text) and not is_remark:
            titles.append((line, text))
    return (*titles[0], len(titles) == 1) if titles else None

"""Reads the lines that state totals, base points, experience and combat values."""

import re

from rules_core.hero4.characters.importing.text.costs import MINUS, whole

_LONGEST = 300
_ABILITY = r"(?:powers?|skills?|abilit(?:y|ies)|talents?|perks?|martial arts?|equipment)"
_POINTS = r"(?:costs?|points?|pts\.?)"
_KINDS = {
    "characteristics": r"(?:char(?:acteristic)?s?\.?|stats?|cha)",
    "abilities": rf"{_ABILITY}(?:(?:,| ?/ ?| ?&| and|, and)? ?{_ABILITY}){{0,4}}",
    "disadvantages": r"disad(?:v\.?|s|vantages?)?",
    "unspent": r"(?:(?:unspent|unused|saved) (?:experience|exp|xp|points)|(?:experience|exp|xp) (?:unspent|left))",
    "experience": r"(?:spent |earned )?(?:experience|exp\.?|xps?|eps?)(?: (?:points )?(?:spent|earned))?",
    "bonus": r"(?!package)(?:[a-z'’-]{2,20} ){0,2}(?<!package )bonus",
    "base": r"base",
    "past": r"past the limits",
}
_LABEL = "|".join(
    [
        r"(?P<available>total (?:character )?(?:points|pts)(?: available)?(?! spent| cost)"
        r"|points? total|(?:points )?available)",
        *(
            rf"(?P<{key}>(?:total )?{words}(?: {_POINTS})?(?: (?:sub)?total)?(?: {_POINTS})?)"
            for key, words in _KINDS.items()
        ),
        r"(?P<total>(?:grand total|total (?:character |point )?costs?|(?:total )?(?:points )?spent"
        r"|character (?:total|cost)))",
        rf"(?P<bare>(?:sub)?totals?|{_POINTS})",
    ]
)
_NUMBER = rf"\(?(?P<number>[{MINUS}]?\d{{1,9}})(?: ?(?:points|pts\.?))?\)?"
_BETWEEN = r"[ ,;+=/.]*"
_LABEL_FIRST = re.compile(rf"{_BETWEEN}(?:(?:{_LABEL}) ?(?:[:=]|- )? ?\+?|(?<== )|(?<==)){_NUMBER}", re.I)
_NUMBER_FIRST = re.compile(rf"{_BETWEEN}{_NUMBER} ?[:=]? ?(?:{_LABEL})(?![a-z])", re.I)
_TERM = r" ?\(?(-?\d{1,5})\)? ?"
_EQUATION = re.compile(rf"(?:costs?:?)?{_TERM}\+{_TERM}={_TERM}(?:={_TERM}[+=]{_TERM}(?:\+{_TERM})?)?", re.I)
_OPENING = re.compile(r"(?:costs?|totals?): (?=\D)", re.I)
_COMBAT = re.compile(
    r"(?:(?:base |combat )?(?:[odem]?cv|phases?|segments?|per(?:ception)? roll|\w{3} roll|lift)\b[ :=]+[-+(\d]"
    r"|(?:r?[pe]d(?:/r?[pe]d)?|movement|move|run(?:ning)?|swim(?:ming)?|leap(?:ing)?|defenses): ?[\drR]"
    r"|combat (?:values|stats|info\w*):?$)",
    re.I,
)


def read_sums(text: str) -> list[tuple[str, int]]:
    """What each figure is, if the line holds nothing else. `bare` is a total that does not say of what."""
    text = " ".join(text.split())
    if len(text) > _LONGEST or not re.search(r"\d", text):
        return []
    if found := _EQUATION.fullmatch(text):
        keys = ("characteristics", "abilities", "total", "disadvantages", "base", "experience")
        return [(key, int(each)) for key, each in zip(keys, found.groups(), strict=True) if each]
    opening = _OPENING.match(text)
    start = opening.end() if opening else 0
    return _all_of(_LABEL_FIRST, text, start) or _all_of(_NUMBER_FIRST, text, start)


def is_combat_values(text: str) -> bool:
    return bool(_COMBAT.match(text.strip()))


def _all_of(pattern: re.Pattern[str], text: str, at: int) -> list[tuple[str, int]]:
    sums: list[tuple[str, int]] = []
    while found := pattern.match(text, at):
        key = next((key for key, words in found.groupdict().items() if words and key != "number"), "bare")
        if key == "bare" and sums:
            key = "total" if sums[-1][0] in ("characteristics", "abilities") else "available"
        sums.append((key, whole(found["number"])))
        at = found.end()
    return [] if text[at:].strip(" .;+") else sums

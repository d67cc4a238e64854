"""Skills that players write without naming them: `+2 with pistols`, `FAM w/Swords`, `French (fluent)`."""

import re
from collections.abc import Iterator, Sequence

from rules_core.hero4.characters.martial_arts import STYLES
from rules_core.hero4.characters.purchases import options
from rules_core.hero4.characters.purchases.purchase import Purchase
from rules_core.hero4.characters.purchases.specs import Ability, abilities, ability
from rules_core.hero4.powers.line.phrases import Match, Phrase, power_openers
from rules_core.hero4.powers.line.tokens import Clause, Token, pattern

COMBAT, RANGE, SKILL = "combat-skill-levels", "range-skill-levels", "skill-levels"
_LEVELS = re.compile(
    r"""(?P<sign>\+\ ?)?(?P<count>\d{1,9})\ *
    (?P<kind>(?:(?:combat|skill|overall|levels?|lvls?|[cr]sls?|[od]cv|rmod
        |(?:(?:vs?\.?|versus|against|to\ offset)\ )?range(?:\ (?:penalty|penalties|modifiers?|mods?))?)\b\ *){0,5})
    (?P<link>with\b|w/)?""",
    re.IGNORECASE | re.VERBOSE,
)
_BROAD = r"\b(?:weapons|attacks|small arms|firearms)\b"
_PLURAL = r"[^s\W]s$"


def _has(words: str, text: str) -> bool:
    return re.search(words, text, re.IGNORECASE) is not None


def unnamed_heads(line: str, found: Sequence[Clause]) -> Iterator[Match]:
    """What the form of the line shows it to be. These outrank any Skill that it names further on."""
    tokens = found[0].tokens
    if levels := _levels(line, found):
        yield levels
    if len(tokens) > 1 and tokens[0].key in ("fam", "familiarity", "familiar"):
        for skill_id in ("weapon-familiarity", "transport-familiarity"):
            rest = [token for token in tokens[1:] if not token.roll]
            if options.wholly(ability("skill", skill_id, None), rest, {}):
                yield _head(skill_id, 1, {})


def language_heads(found: Sequence[Clause]) -> Iterator[Match]:
    """A name that nothing else explains is a language, if a fluency follows it."""
    first, *others = found
    after = [*(clause for group in first.groups for clause in group.clauses), *others]
    chosen = options.wholly(ability("skill", "languages", None), after[0].tokens, {}) if after else None
    if chosen and "fluency" in chosen and after[0].tokens[0].key != "everyman":
        yield _head("languages", len(first.tokens), {}, first.tokens)


def _head(skill_id: str, size: int, sets: options.Chosen, words: Sequence[Token] = ()) -> Match:
    return Match(Phrase("", ability("skill", skill_id, None), sets, opens=True), 0, size, words=tuple(words))


def _levels(line: str, found: Sequence[Clause]) -> Match | None:
    tokens = found[0].tokens
    if not (match := _LEVELS.match(line, tokens[0].start)):
        return None
    kind, rest = match["kind"], line[match.end() :]
    is_named = _has(r"level|lvl|[cr]sl", kind)
    # Neither “2 Levels of Growth” nor “+2 with PER Rolls” is meant.
    is_whole = match["link"] or _has(r"^(?:$|[,;:(\[])", rest) or _has(r"[od]cv|overall|range|rmod", kind)
    if not (is_whole and (is_named or (match["sign"] and (kind or match["link"])))) or _has(r"\bper(ception)?\b", rest):
        return None
    skill_id = _kind_of_level(kind, rest, linked=bool(match["link"]))
    sets: options.Chosen = {"count": int(match["count"])}
    size = sum(token.end <= match.end() for token in tokens)
    if _has("overall", kind):
        sets["scope"] = "overall" if skill_id == SKILL else "all"
    elif skill_id == COMBAT and _has("dcv", kind):
        sets["scope"] = "dcv"
    elif skill_id == COMBAT and _has("ocv", kind) and not _has(r"[,;(]", rest) and _is_power(rest):
        sets["scope"] = "single"
    return _head(skill_id, size, sets)


def _kind_of_level(kind: str, rest: str, *, linked: bool) -> str:
    if _has(r"range|rsl|rmod", kind):
        return RANGE
    if _has(r"combat|csl|[od]cv", kind):
        return COMBAT
    is_skill = _has("overall", kind) or (_has("skill", kind) and not linked)
    return SKILL if is_skill or _has(r"\bskills?\b|\bbased\b|^\W*overall\W*$", rest) or _skills_in(rest) else COMBAT


def _is_power(text: str) -> bool:
    tokens = pattern(text)
    return any(match.first == 0 and match.last == len(tokens) for match in power_openers().matches(tokens))


def _skills_in(text: str) -> list[Ability]:
    rolled = (spec for spec in abilities("skill", None) if spec.per_level)
    return [spec for spec in rolled if _has(rf"\b(?:{'|'.join(map(re.escape, (spec.name, *spec.aliases)))})\b", text)]


def likely_options(line: str, purchase: Purchase) -> options.Chosen:
    """The scope that the words of some Levels point to, which a printed cost may still overrule."""
    scope = _likely_scope(line, purchase) if purchase.id in (COMBAT, RANGE, SKILL) else None
    return {"scope": scope} if scope else {}


def _likely_scope(line: str, purchase: Purchase) -> str | None:
    subject = purchase.subject
    if purchase.id == SKILL:
        named = _skills_in(subject)
        if _has(r"\b(?:all|based|skills)\b", subject):
            return "group"
        if len(named) == 1 and named[0].name.lower() == subject.lower():
            return "single"
        return "three" if 1 < len(named) <= 3 else None
    if purchase.modifiers or _has(_BROAD, subject):
        return "related" if purchase.id == COMBAT else "all"
    arts = ["martial arts", *(name.lower() for style in STYLES.all(None) for name in (style.name, *style.aliases))]
    if subject.lower() in arts or (_has(_PLURAL, subject) and not _is_power(subject)):
        return "tight"
    is_single = _has(r"\bocv\b", line) if purchase.id == COMBAT else _is_power(subject)
    return "single" if is_single and subject and not _has(r",|\b(?:and|or)\b", subject) else None

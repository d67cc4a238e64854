"""Finds an ability's options among some words."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from rules_core.hero4.characters.purchases.specs import Ability
from rules_core.hero4.powers.line.phrases import Match, own_phrases
from rules_core.hero4.powers.line.tokens import Token, pattern
from rules_core.hero4.powers.specs import Setting

Chosen = dict[str, Setting]
_LONGEST_EDGE = 16


def wholly(spec: Ability, tokens: Sequence[Token], chosen: Mapping[str, Setting]) -> Chosen | None:
    """`chosen` with the options that `tokens` spell, or None if any word is left over.

    Words that two parts share, such as a roll, go to the first that is still open.
    """
    starting: dict[int, list[Match]] = {}
    for match in sorted(own_phrases(spec).matches(tokens), key=lambda match: match.first - match.last):
        starting.setdefault(match.first, []).append(match)
    ways, tried = [(0, dict(chosen))], set()
    while ways:
        place, found = ways.pop()
        if place == len(tokens):
            return found
        # Whether the rest can be read depends only on which parts are taken.
        if (state := (place, frozenset(key for key in found if not spec.parts[key].repeats))) not in tried:
            tried.add(state)
            for match in reversed(starting.get(place, ())):
                if not match.words and (more := _added(spec, found, match)) is not None:
                    ways.append((match.last, more))
    return None


def _added(spec: Ability, chosen: Chosen, match: Match) -> Chosen | None:
    more = dict(chosen)
    for key, setting in match.settings().items():
        earlier = chosen.get(key, ())
        if spec.parts[key].repeats and isinstance(earlier, tuple):
            more[key] = (*earlier, setting) if isinstance(setting, int | str) else earlier
        elif key not in chosen:
            more[key] = setting
        else:
            return None
    return more


def peeled(spec: Ability, tokens: Sequence[Token], chosen: Mapping[str, Setting]) -> tuple[Chosen, Sequence[Token]]:
    """Takes options with a figure in them off either end of a subject, as in `2x STUN from sonics`."""
    more = dict(chosen)
    for from_start in (True, False):
        for size in range(min(len(tokens), _LONGEST_EDGE), 0, -1):
            edge, rest = (tokens[:size], tokens[size:]) if from_start else (tokens[-size:], tokens[:-size])
            if _is_marked(edge) and (found := wholly(spec, edge, more)) is not None and not _renames(spec, found, more):
                more, tokens = found, rest
                break
    return more, tokens


def _renames(spec: Ability, found: Chosen, before: Chosen) -> bool:
    """The last word of `Hunted: City Watch 11-` does not make it Watched."""
    return any(spec.parts[key].standalone and spec.parts[key].shape == "flag" for key in found.keys() - before.keys())


def _is_marked(tokens: Sequence[Token]) -> bool:
    """The 66 of Route 66 is no option, but 11-, +2, 2d6 and 2x STUN may be."""
    figures = [token for token in tokens if any(map(str.isdigit, token.text)) or "½" in token.text]
    bare = len(tokens) == 1 and isinstance(tokens[0].key, Fraction) and not (tokens[0].sign or tokens[0].roll)
    return bool(figures) and not bare


def is_plain_subject(spec: Ability, subject: str) -> bool:
    """It can be written without brackets, as it would not be taken for an option."""
    tokens = pattern(subject)
    return bool(tokens) and all(token.key != "plus" for token in tokens) and wholly(spec, tokens, {}) is None

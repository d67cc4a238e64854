"""Chooses, among the phrases found in a clause, those that explain it best."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from rules_core.hero4.powers.line.phrases import Index, Match, Phrase, modifier_openers, own_phrases, power_openers
from rules_core.hero4.powers.line.tokens import SLOT, Token
from rules_core.hero4.powers.specs import Power, Spec

STATED, TOTAL, SUBJECT = (Spec(id=name, name=name, page=0) for name in ("stated value", "stated total", "subject"))
"""Stand-ins for what is no Power or modifier: `-½`, `60 Active Points`, and the Flight of `Drain Flight`."""

_TOTALS = Index(
    Phrase(text, TOTAL)
    for text in ("# points", "# Active Points", "# Active", "# AP", "# Real Points", "# Real", "# END", "# END/Phase")
)
_LARGEST_VALUE = 10


@dataclass(frozen=True)
class Cover:
    matches: tuple[Match, ...]
    left: tuple[Token, ...]


def stated_value(token: Token) -> Fraction | None:
    """What `+1` or `-½` would be as a modifier's value."""
    if not token.sign or not isinstance(token.key, Fraction) or token.key > _LARGEST_VALUE or token.key * 4 % 1:
        return None
    return -token.key if token.sign == "-" else token.key


def cover(tokens: Sequence[Token], known: Sequence[Spec], named: Spec | None, *, opening: bool = True) -> Cover:
    """`known` are the specs whose parts may be meant, likeliest first, and `named` the one that a bare amount is of.

    With `opening`, the tokens may also name new modifiers.
    """
    openers = list(modifier_openers().matches(tokens)) if opening else []
    offered = {id(match.phrase.spec): match.phrase.spec for match in openers}
    while True:
        matches = _best(tokens, _candidates(tokens, known, named, openers, list(offered.values())))
        used = {id(match.phrase.spec) for match in matches if match.phrase.opens} | set(map(id, known))
        # A modifier's parts count only if the modifier itself is named.
        unnamed = {id(match.phrase.spec) for match in matches} & offered.keys() - used
        if not unnamed:
            covered = {index for match in matches for index in range(match.first, match.last)}
            return Cover(matches, tuple(token for index, token in enumerate(tokens) if index not in covered))
        offered = {key: spec for key, spec in offered.items() if key not in unnamed}


def _candidates(
    tokens: Sequence[Token], known: Sequence[Spec], named: Spec | None, openers: list[Match], offered: list[Spec]
) -> list[Match]:
    """In order of preference, which settles ties."""
    stated = [
        Match(Phrase(token.text, STATED), index, index + 1, (token,))
        for index, token in enumerate(tokens)
        if stated_value(token) is not None and [each.key for each in tokens[index + 1 : index + 2]] != ['"']
    ]
    own = [match for spec in (*offered, *known) for match in own_phrases(spec).matches(tokens)]
    named_spans = {(match.first, match.last) for match in openers if not match.numbers}
    own = [match for match in own if not ((match.first, match.last) in named_spans and match.is_too_small)]
    worded = [match for match in own if match.phrase.text.lstrip("-") != SLOT]
    bare = [match for match in own if match.phrase.text.lstrip("-") == SLOT]
    # The modifier of an earlier clause has a weaker claim than one that this clause names.
    nearest = [spec for spec in known if isinstance(spec, Power) or spec is named or not openers]
    earliest = list({id(match.phrase.spec): match for match in sorted(openers, key=lambda each: -each.last)}.values())
    of_known = [
        match
        for match in worded
        if any(match.phrase.spec is spec for spec in nearest) and not _is_past(match, earliest)
    ]
    # In "Drain Ranged Killing Attack", Ranged is no Advantage.
    subjects = [
        Match(Phrase(match.phrase.text, SUBJECT), match.first, match.last)
        for match in (power_openers().matches(tokens) if named and named.subject else ())
        if not match.numbers
    ]
    # After a Power, +5 is an amount. After a modifier, it is a value.
    amounts_end = min((match.first for match in openers), default=len(tokens)) if isinstance(named, Power) else 0
    return [
        *of_known,
        *worded,
        *openers,
        *(match for match in bare if match.phrase.spec is named and match.first < amounts_end),
        *stated,
        *(match for match in bare if any(match.phrase.spec is spec for spec in offered)),
        *(match for match in bare if match.phrase.spec is named or tokens[match.first].roll),
        *_TOTALS.matches(tokens),
        *subjects,
    ]


def _is_past(match: Match, openers: Sequence[Match]) -> bool:
    """In "4 Charges, Extra Time 1 Turn", the Turn follows another modifier's name, and so is not the Charges'."""
    spec = match.phrase.spec
    return not isinstance(spec, Power) and any(o.phrase.spec is not spec and o.last <= match.first for o in openers)


def _best(tokens: Sequence[Token], candidates: Sequence[Match]) -> tuple[Match, ...]:
    """Leaves the fewest tokens unread, then takes the fewest phrases, then the most preferred."""
    starting: dict[int, list[tuple[int, Match]]] = {}
    for rank, match in enumerate(candidates):
        starting.setdefault(match.first, []).append((rank, match))
    best: dict[int, tuple[tuple[int, int, int, int], tuple[Match, ...]]] = {len(tokens): ((0, 0, 0, 0), ())}
    for index in reversed(range(len(tokens))):
        (unread, vague, count, ranks), rest = best[index + 1]
        best[index] = ((unread + 1, vague, count, ranks), rest)
        for rank, match in starting.get(index, ()):
            (unread, vague, count, ranks), rest = best[match.last]
            if (score := (unread, vague + len(match.words), count + 1, ranks + rank)) < best[index][0]:
                best[index] = (score, (match, *rest))
    return best[0][1]

"""Every phrase that the data gives to a Power or a modifier, and finding them among a clause's tokens."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache, cached_property

from rules_core.hero4.powers import parts
from rules_core.hero4.powers.line.tokens import ANY_NUMBER, ANY_WORDS, DICE, SLOT, Key, Token, pattern
from rules_core.hero4.powers.specs import MODIFIERS, POWERS, Setting, Spec
from rules_core.recent import Bounded

_MOST_ANY_WORDS = 5


@dataclass(frozen=True)
class Phrase:
    """`sets` gives the parts that it sets, where `#` is a number that it holds. With `opens`, it names its spec."""

    text: str
    spec: Spec
    sets: Mapping[str, Setting] = field(default_factory=dict)
    opens: bool = False

    @cached_property
    def needs_sign(self) -> bool:
        return any(self.spec.parts[part].signed for part in self.sets)

    @cached_property
    def takes_dice(self) -> bool:
        return any(self.spec.parts[part].shape == "dice" for part, value in self.sets.items() if value == SLOT)


@dataclass(frozen=True)
class Match:
    """A phrase found at tokens `first` to `last`, the latter not included. `words` are those that `*` took."""

    phrase: Phrase
    first: int
    last: int
    numbers: tuple[Token, ...] = ()
    words: tuple[Token, ...] = ()

    def settings(self) -> dict[str, Setting]:
        """Numbers fill the parts in order, and the last fills any that are left, as in `10 PD/ED`."""
        numbers = [_setting(token) for token in self.numbers]

        def filled(value: int | str) -> int | str:
            return value if value != SLOT else numbers.pop(0) if len(numbers) > 1 else numbers[0]

        return {
            part: tuple(map(filled, value)) if isinstance(value, tuple) else filled(value)
            for part, value in self.phrase.sets.items()
        }

    @property
    def is_too_small(self) -> bool:
        """Whether it would set a count to less than its least, as “½ END” would an END Reserve."""
        counts = [self.phrase.spec.parts[part] for part, value in self.phrase.sets.items() if value == SLOT]
        pairs = zip(counts, self.numbers, strict=False)
        return any(isinstance(token.key, Fraction) and token.key < part.least for part, token in pairs)


def _setting(token: Token) -> int | str:
    if isinstance(token.key, Fraction):
        return int(token.key) if token.key.denominator == 1 else str(token.key)
    return token.text


class Index:
    """Phrases by their first token."""

    def __init__(self, phrases: Iterable[Phrase]) -> None:
        self.phrases = tuple(phrases)
        self._by_key: dict[Key, list[tuple[Phrase, str | None]]] = {}
        for phrase in self.phrases:
            for first in pattern(phrase.text)[:1]:
                key = SLOT if first.key == ANY_NUMBER else first.key
                self._by_key.setdefault(key, []).append((phrase, _second_word(phrase)))

    def matches(self, tokens: Sequence[Token]) -> Iterator[Match]:
        for index, token in enumerate(tokens):
            is_amount = token.key == DICE or isinstance(token.key, Fraction)
            following = [each.key for each in tokens[index + 1 : index + 2] if isinstance(each.key, str)]
            for key in (token.key, SLOT) if is_amount else (token.key,):
                for phrase, second in self._by_key.get(key, ()):
                    if second is None or second in following:
                        yield from _continued(Match(phrase, index, index), pattern(phrase.text), tokens)


def _second_word(phrase: Phrase) -> str | None:
    """Hundreds of phrases start with an amount, and their next word rules out nearly all of them at once."""
    keys = [token.key for token in pattern(phrase.text)[1:2]]
    return next((key for key in keys if isinstance(key, str) and key not in (SLOT, ANY_NUMBER, ANY_WORDS)), None)


def _continued(match: Match, rest: Sequence[Token], tokens: Sequence[Token]) -> Iterator[Match]:
    if not rest:
        yield match
    elif rest[0].key == ANY_WORDS:
        for last in range(match.last + 1, min(match.last + _MOST_ANY_WORDS, len(tokens)) + 1):
            words = (*match.words, *tokens[match.last : last])
            yield from _continued(Match(match.phrase, match.first, last, match.numbers, words), rest[1:], tokens)
    elif match.last < len(tokens) and _fits(rest[0], token := tokens[match.last], match.phrase):
        numbers = (*match.numbers, token) if rest[0].key == SLOT else match.numbers
        longer = Match(match.phrase, match.first, match.last + 1, numbers, match.words)
        yield from _continued(longer, rest[1:], tokens)


def _fits(wanted: Token, token: Token, phrase: Phrase) -> bool:
    # A sign may be left out, but never contradicted.
    if token.sign and (token.sign == "-") != (wanted.sign == "-"):
        return False
    if wanted.key == SLOT and not token.sign and phrase.needs_sign:
        return False
    if wanted.key == SLOT and wanted.roll and not token.roll:
        return False
    if wanted.key == SLOT and phrase.takes_dice:
        return token.key == DICE
    if wanted.key in (SLOT, ANY_NUMBER):
        return isinstance(token.key, Fraction) and not (token.sign and token.key.denominator != 1)
    if wanted.key == DICE:
        return token.text.lower() == wanted.text.lower()
    return wanted.key == token.key and (wanted.sign == token.sign or not token.sign)


def _part_phrases(spec: Spec, *, standalone: bool) -> Iterator[Phrase]:
    for part_id, part in spec.parts.items():
        if part.standalone != standalone:
            continue
        for grade_id, grade in parts.grades(part).items():
            # Clairsentience is a sense too, but not where it names the Power.
            texts = (text for text in grade.says or (grade.name,) if part.shape != "senses" or text != spec.name)
            yield from (Phrase(text, spec, {part_id: grade_id}, standalone) for text in texts)
        if part.shape == "flag":
            yield from (Phrase(text, spec, {part_id: True}, standalone) for text in part.says or (part.name,))
        elif part.shape in ("dice", "count", "doubling"):
            yield from (Phrase(text, spec, {part_id: SLOT}, standalone) for text in part.says)
    for short in spec.shorthands:
        if short.standalone == standalone:
            yield from (Phrase(text, spec, short.sets, standalone) for text in short.says)


def openers(spec: Spec) -> Iterator[Phrase]:
    yield from (Phrase(name, spec, opens=True) for name in (spec.name, *spec.aliases))
    yield from _part_phrases(spec, standalone=True)


@cache
def power_openers() -> Index:
    return Index(phrase for spec in POWERS.all(None) for phrase in openers(spec))


@cache
def modifier_openers() -> Index:
    return Index(phrase for spec in MODIFIERS.all(None) for phrase in openers(spec))


_OWN: Bounded[int, Index] = Bounded(500)


def own_phrases(spec: Spec) -> Index:
    """All that can be said of a spec once it is named. A bare amount sets its first part."""
    return _OWN.fetch(id(spec), lambda: _own_phrases(spec))


def _own_phrases(spec: Spec) -> Index:
    bare = [Phrase(SLOT, spec, {part: SLOT}) for part in [parts.main_part(spec)] if part]
    return Index((*_part_phrases(spec, standalone=False), *bare, *openers(spec)))

"""Says what is wrong with words that cannot be read, and what was probably meant."""

import re
from collections.abc import Iterable, Sequence

from rules_core.errors import closest, quoted
from rules_core.hero4.powers.line.phrases import Phrase, modifier_openers, own_phrases, power_openers
from rules_core.hero4.powers.line.tokens import ANY_NUMBER, SLOT, LineError, Token
from rules_core.hero4.powers.specs import Power, Spec

_NEAR_MISS = 0.84
_SHORTEST_NEAR_MISS = 6
_EITHER_KILLING_ATTACK = re.compile(r"\b(?:k\.?a|killing (?:attack|atk))\b|^killing$", re.IGNORECASE)


def suggestion(words: str, phrases: Iterable[Phrase], cutoff: float = 0.6) -> str | None:
    amount = next(iter(re.findall(r"\d+", words)), "")
    spellings = (each.text for each in phrases if SLOT not in each.text or (amount and each.text.strip("#+-")))
    return closest(words, (text.replace(SLOT, amount).replace(ANY_NUMBER, "1") for text in spellings), cutoff)


def _options(specs: Iterable[Spec | None]) -> list[Phrase]:
    return [*(phrase for spec in specs if spec for phrase in own_phrases(spec).phrases), *modifier_openers().phrases]


def unreadable(line: str, tokens: Sequence[Token], known: Sequence[Spec], *, alone: bool) -> LineError:
    """`alone` means that nothing else in the clause could be read either."""
    start, end = tokens[0].start, tokens[-1].end
    other = next((match for match in power_openers().matches(tokens) if not match.phrase.sets), None)
    if (
        other
        and not near_miss(line[start:end], None)
        and any(isinstance(spec, Power) and spec is not other.phrase.spec for spec in known)
    ):
        return LineError(line, start, end, f"{other.phrase.spec.name} is a Power of its own. Give it its own line.")
    guess = suggestion(line[start:end], _options(known))
    hint = f"Did you mean {quoted(guess)}? " if guess else ""
    way_out = "To add a modifier of your own, state its value, such as (-½)." if alone else "A note goes in [brackets]."
    return LineError(line, start, end, hint + way_out)


def no_power(line: str, tokens: Sequence[Token]) -> LineError:
    words = [token for token in tokens if isinstance(token.key, str) and token.key.isalpha()] or tokens
    start, end = (words[0].start, words[-1].end) if words else (0, len(line))
    if _EITHER_KILLING_ATTACK.search(line, start, end):
        return LineError(line, start, end, "Say which Killing Attack: “HKA” (hand-to-hand) or “RKA” (ranged).")
    guess = suggestion(line[start:end], power_openers().phrases)
    hint = f"Did you mean {quoted(guess)}?" if guess else "Start with one, as in “10d6 Energy Blast”."
    return LineError(line, start, end, f"It names no Power. {hint}")


def near_miss(words: str, spec: Spec | None) -> str | None:
    """A modifier or option that `words` all but spell."""
    # Conditions are free text: "does not work in winter" is no slip for "does not work in water".
    options = (each for each in _options([spec]) if not getattr(each.spec, "guideline", False))
    is_wordy = len(words) >= _SHORTEST_NEAR_MISS and any(map(str.isalpha, words))
    guess = suggestion(words, options, _NEAR_MISS) if is_wordy else None
    return guess if guess and guess.lower() != words.lower() else None


def refuse_near_miss(line: str, tokens: Sequence[Token], spec: Spec | None) -> None:
    """A misspelled option, kept as a note, would leave the cost wrong without a word."""
    if any(token.key == '"' for token in tokens):  # A distance that follows from the build, as in (50" noncombat).
        return
    ends = [tokens] if len(tokens) == 1 else [tokens, tokens[-1:], tokens[-2:]]
    for run in filter(None, ends):
        start, end = run[0].start, run[-1].end
        if not any(power_openers().matches(run)) and (guess := near_miss(line[start:end], spec)):
            raise LineError(line, start, end, f"Did you mean {quoted(guess)}? If it is a note, put it in [brackets].")

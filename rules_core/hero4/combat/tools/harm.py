"""What house rules make of lost BODY, as `damage` and `healing` both report it."""

from rules_core.hero4.combat.dying import Harm
from rules_core.toolkit.outcome import Note, Value

_NEGATIVE = "house-characteristics#negative-body"
NOTES: dict[Harm, Note] = {
    "hurt": Note("House rule: badly hurt. The GM sets the penalties.", "house-characteristics#low-body", warning=True),
    "unconscious": Note("House rule: unconscious until BODY is above 0.", _NEGATIVE, warning=True),
    "immobile": Note("House rule: cannot move while BODY is below 0.", _NEGATIVE, warning=True),
}


def harm_value(harm: Harm) -> Value:
    return Value("harm", "By house rule", harm, harm.capitalize())

"""Knows the heading of a table, and what it says of the columns below."""

import re
from dataclasses import dataclass
from typing import Literal

Section = Literal["", "characteristics", "abilities", "disadvantages", "gear", "carried", "experience"]
"""Under `carried`, the figure before each line is a quantity. Under `gear` it is a cost."""
_LONGEST = 200
_WORD = re.compile(r"-?\d+ ?\+|\d+|[^\W\d]+")
_LABELS = {
    "val": "val value values score",
    "cost": "cost costs real",
    "pts": "pts pt points point cp paid",
    "end": "end",
    "base": "base",
    "other": "roll rolls notes note max maximum mult multiplier x active ap qty name description effect type total "
    "ocv dcv damage phase phs modifiers advantages",
}
_TITLES: dict[Section, str] = {
    "characteristics": "char chars cha characteristic characteristics stat stats statistics attribute attributes",
    "abilities": "power powers skill skills ability abilities talent talents perk perks perquisites martial arts "
    "maneuver maneuvers languages package packages deals movement senses defenses attacks spells magic levels",
    "disadvantages": "disadvantage disadvantages disad disads disadv limitations complications",
    "gear": "equipment gear items weapons possessions gadgets",
    "experience": "experience",
}
_LABEL_OF = {word: label for label, words in _LABELS.items() for word in words.split()}
_TITLE_OF = {word: title for title, words in _TITLES.items() for word in words.split()}
_FILLERS = frozenset(("and", "other", "special", "primary", "figured", "character", "combat", "background", "of"))
_STORIES = {
    "background": "background|history|origin|story|biography",
    "personality": "personality|motivation",
    "tactics": "tactics|powers ?(?:/|and|&) ?tactics",
    "appearance": "appearance|description",
    "notes": "notes?|quote|campaign use|comments?|designer'?s notes",
    "identity": "real name|identity|secret id|alter ego",
    "player": "player(?: name)?",
}
_STORY = re.compile(
    "(?:{})(?:/[a-z]+)?(?::\\s*|$)".format("|".join(f"(?P<{key}>{words})" for key, words in _STORIES.items())), re.I
)


@dataclass(frozen=True)
class Heading:
    """`before` and `after` are the labels of the columns on each side of the title. `base` is the 100 of `100+`."""

    section: Section
    before: tuple[str, ...] = ()
    after: tuple[str, ...] = ()
    base: int | None = None

    @property
    def has_costs(self) -> bool:
        return self.base is not None or bool({"cost", "pts"} & {*self.before, *self.after})

    @property
    def is_labelled(self) -> bool:
        return bool(self.before or self.after or self.base is not None)


def read_heading(text: str) -> Heading | None:
    """Of Characteristics side by side, the first block's heading stands for all."""
    words = _WORD.findall(text.lower()) if len(text) < 4 * _LONGEST else []
    bases = [int(each.rstrip(" +")) for each in words if each.endswith("+") and len(each) < 9]
    words = [each for each in words if each not in _FILLERS and not each.endswith("+")]
    titles = [at for at, word in enumerate(words) if word in _TITLE_OF]
    if not titles or not all(each in _TITLE_OF or each in _LABEL_OF for each in words):
        return None
    sections = {_TITLE_OF[words[at]] for at in titles}
    section = "abilities" if sections == {"abilities", "gear"} else _TITLE_OF[words[titles[0]]]
    if len(sections - {"gear"}) > 1 or (bases and section != "disadvantages"):
        return None
    section = "carried" if section == "gear" and words[0] == "qty" else section
    before = tuple(_LABEL_OF[each] for each in words[: titles[0]])
    second = next((at for at in titles if at - 1 not in titles and at != titles[0]), None)
    rest = words[titles[0] : None if second is None else second - len(before)]
    return Heading(
        section, before, tuple(_LABEL_OF[each] for each in rest if each in _LABEL_OF), next(iter(bases), None)
    )


def is_labels(text: str) -> bool:
    """A line that only names columns, as under a title of its own."""
    words = _WORD.findall(text.lower()) if len(text) < _LONGEST else []
    return bool(words) and all(each in _LABEL_OF or each in _TITLE_OF or each in _FILLERS for each in words)


def titles_in(text: str) -> int:
    return sum(each in _TITLE_OF for each in _WORD.findall(text.lower()))


def story_heading(text: str) -> tuple[str, str] | None:
    """The topic that the line opens, and what it says after that."""
    found = _STORY.match(text := text.strip())
    return (found.lastgroup or "notes", text[found.end() :]) if found else None

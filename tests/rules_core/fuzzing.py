"""Seeded damage to sound input. A reader may refuse the result, but only with a `RulesError`.

For a longer run: `python -m tests.rules_core.fuzzing SEED TRIES`.
"""

import random
import re
import sys
from contextlib import suppress
from functools import cache
from html import escape
from pathlib import Path

from rules_core.campaign import Campaign
from rules_core.dice.expression import parse
from rules_core.errors import RulesError
from rules_core.hero4.characters.importing.opening import read_any
from rules_core.hero4.characters.purchases.purchase import Buyer
from rules_core.hero4.characters.purchases.specs import KINDS
from rules_core.hero4.characters.sheet.entry_text import read_entry
from rules_core.hero4.combat.damage_dice import read_damage_dice
from rules_core.hero4.powers.frameworks.reader import read_framework
from rules_core.hero4.powers.specs import POWERS

CAMPAIGN = Campaign()
SAMPLES = Path(__file__).parent / "samples"
SCRAPS = (
    *"()[]{}\"“”',;:+-–/\\#_*.|<>&%x½²٣İß\t\n\r\0\u00a0\u2028\ud800",
    *(
        "0",
        "-1",
        "1/0",
        "0/0",
        "0d6",
        "d6",
        "999999999",
        "9" * 30,
        "9" * 5000,
        "1e9",
        "nan",
        ".5",
        "14-",
        "1,000",
        "  ",
    ),
    *("(-1/2)", "(+0)", "(-10)", "()", "plus", "w/", "v", "OAF", "AE", "END", "pts", "x0", "MP", "EC", "Charges", "5u"),
)
VALUE = re.compile(r'(?<=[A-Z]=")[^"]*')
DICE = ("3d6", "2 1/2d6+1", "(2d6+3)x2", "3d6 vs 11-", "1d6-1 RKA", "d20 + 2d8 - 1", "1 pip", "½d6K", "14 or less")
FRAMEWORKS = (
    '40  Multipower: Fire, 60-pt reserve; OIF, -1/2\n4u 12d6 EB\n8m 30" Flight',
    "15 EC: Ice (15), all OAF\na) 15 PD/ED Force Field\nb-15 3d6 Entangle",
    "Gadget Pool, 40 points, changes only in a lab (-1/2), no Skill Roll\n8d6 EB, OAF, 4 Charges",
)


def players_lines():
    rows = sample("lines.txt").splitlines()
    return [row.split(" | ") for row in rows if not row.startswith("#")]


@cache
def lines():
    examples = [each.example for kind in (POWERS, *KINDS.values()) for each in kind.all(CAMPAIGN)]
    return (*examples, *(row[0] for row in players_lines()))


def sample(name):
    return (SAMPLES / name).read_text(encoding="utf-8")


READERS = {
    "dice": (parse, lambda: DICE),
    "damage": (read_damage_dice, lambda: DICE),
    "entry": (lambda text: read_entry(text, Buyer(), CAMPAIGN), lines),
    "costed entry": (lambda text: read_entry(text, Buyer(), CAMPAIGN, printed=len(text) - 10), lines),
    "framework": (lambda text: read_framework(text, CAMPAIGN), lambda: FRAMEWORKS),
    "write-up": (lambda text: read_any(text, CAMPAIGN), lambda: [sample("write-up.txt")]),
    "hdc": (lambda text: read_any(text, CAMPAIGN), lambda: [sample("character.hdc")]),
}


def pieces(text):
    return re.findall(r"\d+|\w+|\s+|.", text)


def with_other_values(rng, xml):
    """Still well formed, so that the damage gets past the XML parser."""
    values = [*VALUE.findall(xml), *(escape(each) for each in SCRAPS if each.isprintable())]
    return VALUE.sub(lambda match: rng.choice(values) if rng.random() < 0.03 else match[0], xml)


def damaged(rng, samples):
    text = rng.choice(samples)
    if text.startswith("<") and rng.random() < 0.8:
        return with_other_values(rng, text)
    parts = pieces(text)
    for _ in range(rng.randint(1, 3 + len(parts) // 50)):
        start = rng.randrange(len(parts) + 1)
        end = start + rng.choice((0, 0, 1, 1, 3))
        other = pieces(rng.choice(samples))
        borrowed = other[rng.randrange(len(other)) :][:12]
        scrap = rng.choice(SCRAPS)
        parts[start:end] = rng.choice(([], [scrap], [f" {scrap} "], [", ", *borrowed], borrowed, parts[start:end] * 9))
    return "".join(parts)


def crashes(reader, seed, tries):
    """Each text that raised anything else, with what it raised."""
    read, samples = READERS[reader][0], READERS[reader][1]()
    rng = random.Random(seed)
    for text in (damaged(rng, samples) for _ in range(tries)):
        try:
            with suppress(RulesError):
                read(text)
        except Exception as error:
            yield text, error


if __name__ == "__main__":
    for name in READERS:
        for text, error in crashes(name, int(sys.argv[1]), int(sys.argv[2])):
            print(name, repr(error), repr(text))

"""The time to read a character's file grows in step with its length."""

import re
from itertools import count

from rules_core.hero4.characters.importing.opening import read_any
from tests.benchmarks.bench_odds import timed
from tests.benchmarks.measure import Ratio, interleaved_medians
from tests.rules_core.fuzzing import CAMPAIGN, players_lines, sample

USUAL_ENTRIES = 40
SECTION = re.compile(r"(<(?:SKILLS|POWERS|DISADVANTAGES)>)(.*?)(?=</[A-Z]+S>)", re.DOTALL)
_fresh = count()


def write_up(times):
    """No name comes twice, so nothing is remembered from an earlier line or round."""
    rows = [row for row in players_lines() if "d6" in row[0] and ":" not in row[0]][:USUAL_ENTRIES] * times
    listed = (f"{points}\t{line} [n{next(_fresh)}]" for line, points, *_ in rows)
    return "\n".join(["Val Char Cost", "20 STR 10", "18 DEX 24", "", "Cost Powers", *listed])


def hero_designer(times):
    def repeated(section):
        copies = (re.sub(r'ID="(\d)"', rf'ID="\g<1>{next(_fresh)}"', section[2]) for _ in range(4 * times))
        return section[1] + "".join(copies)

    return re.sub(
        r"(<(?:SKILLS|POWERS|DISADVANTAGES)>)(.*?)(?=</[A-Z]+S>)", repeated, sample("character.hdc"), flags=re.S
    )


def reading(write, times):
    def trial():
        text = write(times)
        return timed(lambda: read_any(text, CAMPAIGN))()

    return trial


def measure(_site):
    for name, write in (("write-up", write_up), ("Hero Designer file", hero_designer)):
        read_any(write(1), CAMPAIGN)  # Loads the data.
        usual, long = interleaved_medians(reading(write, 1), reading(write, 10))
        detail = f"{long:.0f} ms, {usual:.0f} ms"
        yield Ratio(f"Import: {name} of 400 entries over 40", long / usual, at_most=12, detail=detail)

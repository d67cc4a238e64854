"""Works out what each printed total is a total of."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate

from rules_core.hero4.characters.importing.found import Role, Row, Total
from rules_core.hero4.characters.importing.text.entries import Read
from rules_core.hero4.characters.importing.text.layout import Sum
from rules_core.hero4.characters.importing.text.lines import fault, guess
from rules_core.hero4.characters.sheet.costed import Sheet
from rules_core.hero4.characters.sheet.model import Experience

AMONG_CHARACTERISTICS = -1
"""Stands for the table of an entry, such as Running, that is listed with the Characteristics."""
_MOST_TABLES = 50
_TOTALS: Mapping[str, Total] = {
    "characteristics": "characteristics",
    "abilities": "abilities",
    "total": "total",
    "disadvantages": "disadvantages",
    "available": "available",
    "either": "total",
}


def awards(sums: Sequence[Sum]) -> Iterator[Experience]:
    """A bonus that balances the sheet is no Disadvantage, so it counts as experience does."""
    seen = set()
    for each in sums:
        key = each.key if each.key != "bonus" else (each.key, each.points)
        if each.key in ("experience", "bonus", "unspent") and each.points and key not in seen:
            seen.add(key)
            is_part = each.key == "unspent" and any(_is_all_experience(other) for other in sums[:_MOST_TABLES])
            if not is_part:
                note = " ".join(word for word in each.line.text.split() if word.strip(":").isalpha()).rstrip(":")
                yield Experience(id=f"x{len(seen)}", points=each.points, note=note if each.key == "bonus" else "")


def _is_all_experience(stated: Sum) -> bool:
    return stated.key == "experience" and "spent" not in stated.line.text.lower()


def total_rows(sums: Sequence[Sum], sheet: Sheet, read: Read) -> list[Row]:
    """A row has a `total` only where its figure can be held against that total of the sheet."""
    printed = {each.entry: each.printed for each in read.rows if each.entry}
    tallies: dict[tuple[bool, bool], Counter[int]] = {(a, b): Counter() for a in (True, False) for b in (True, False)}
    for line in sheet.lines:
        as_printed = printed.get(line.entry.id)
        for by_rules, points in ((True, line.points), (False, line.points if as_printed is None else as_printed)):
            tallies[line.section == "disadvantage", by_rules][read.tables[line.entry.id]] += points
    bought, earned = ([tallies[each, True], tallies[each, False]] for each in (False, True))
    wholes, parts = {each.total() for each in bought}, {run for each in bought for run in _runs(each)}
    is_only = len({each.points for each in sums if each.key == "abilities"}) == 1
    extras = {sheet.experience, sheet.base, sheet.base + sheet.experience} - {0}
    moved, rows = bought[0][AMONG_CHARACTERISTICS], []
    for each in sums:
        key, points, doubts = _TOTALS.get(each.key), each.points, []
        if each.key == "bonus":
            doubts.append(guess("A bonus is no Disadvantage, so it is logged as experience.", "experience"))
        elif moved and (key, points) in (
            ("characteristics", sheet.characteristics.total + moved),
            ("abilities", sheet.abilities - moved),
        ):
            points += moved if key == "abilities" else -moved
            doubts.append(guess(f"The {moved} points of movement count among the abilities."))
        elif key == "abilities" and points not in wholes and (points in parts or not is_only):
            key = None
            doubts += [] if points in parts else [fault(f"No run of the costs above adds up to {points}.")]
        elif key == "disadvantages" and all(points != tally.total() for tally in earned):
            if extra := next((more for more in extras for tally in earned if points - more == tally.total()), 0):
                points -= extra
                doubts.append(guess(f"It is taken to include {extra} base, bonus or Experience Points."))
        elif (
            key == "available"
            and points == sheet.total != sheet.available
            and not any(s.key == "total" for s in sums[:_MOST_TABLES])
        ):
            key = "total"
        elif each.key == "either" and points == sheet.available != sheet.total:
            key = "available"
        role: Role = "total" if each.key in _TOTALS else "derived" if each.key == "past" else "detail"
        rows.append(
            Row(number=each.line.number, text=each.line.raw, role=role, total=key, printed=points, doubts=tuple(doubts))
        )
    return rows


def _runs(tally: Counter[int]) -> set[int]:
    """What each run of tables adds up to."""
    ends = [0, *accumulate(tally[place] for place in sorted(tally)[:_MOST_TABLES])]
    return {end - start for at, start in enumerate(ends) for end in ends[at + 1 :]}

"""Reads one sheet of a write-up, once its lines are sorted."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from rules_core.campaign import Campaign
from rules_core.errors import RulesError
from rules_core.hero4.characters.character_types import at_level
from rules_core.hero4.characters.characteristics import MOVEMENT
from rules_core.hero4.characters.importing.found import Found, Row
from rules_core.hero4.characters.importing.text.costs import cost_last
from rules_core.hero4.characters.importing.text.entries import EntryReader, Read
from rules_core.hero4.characters.importing.text.items import Item, Words, items_of, with_control_costs
from rules_core.hero4.characters.importing.text.layout import Layout
from rules_core.hero4.characters.importing.text.level import is_level_line, name_among, with_level
from rules_core.hero4.characters.importing.text.lines import MOST_LINES, Line, guess
from rules_core.hero4.characters.importing.text.own import Part
from rules_core.hero4.characters.importing.text.totals import AMONG_CHARACTERISTICS, awards, total_rows
from rules_core.hero4.characters.importing.text.trials import Trials
from rules_core.hero4.characters.importing.text.values import settle
from rules_core.hero4.characters.purchases.purchase import Buyer
from rules_core.hero4.characters.sheet.costed import cost_sheet
from rules_core.hero4.characters.sheet.document import MOST_ENTRIES
from rules_core.hero4.characters.sheet.model import Character, Experience
from rules_core.toolkit.outcome import Note

FEWEST_STATS = 3
NO_CHARACTER = "That text is no character: it has no table of Characteristics, and no list of Powers or Skills."


def read_sheet(part: Part, layout: Layout, campaign: Campaign, reader: Callable[[Trials], EntryReader]) -> Found:
    character = part.head or Character(id="")
    rough = {key: min(stat.values) for key, (_, stat) in layout.stats.items()}
    trials = Trials(Buyer(characteristics=rough), at_level(campaign, heroic=character.heroic))
    tables = (items_of(table, at, trials.opens) for at, table in enumerate(layout.tables))
    items = [*_moves(layout, campaign), *with_control_costs([each for table in tables for each in table])]
    logged = [each for each in items if each.section == "experience" and each.cost]
    items = [each for each in items if not (each.section == "experience" and each.cost)]
    if (count := sum(each.cost is not None for each in items)) > MOST_ENTRIES:
        raise RulesError(f"This character has {count:,} entries; the limit is {MOST_ENTRIES:,}.")
    experience = tuple(_logged(logged)) or tuple(awards(layout.sums))
    character = replace(character, id="imported", experience=experience)

    def entries() -> Read:
        taking = reader(trials)
        for item in items:
            taking.take(item)
        return taking.read

    read = entries()
    if (
        len(layout.stats) < FEWEST_STATS
        and sum(not each.custom and not each.gear for each in read.entries) < 2
        and not part.head
    ):
        raise RulesError(NO_CHARACTER)
    character = replace(character, entries=tuple(read.entries))
    doubts: list[Note] = []
    if not part.head:
        story = [*read.story, *(line for _, line in layout.story)]
        character, doubts = with_level(character, layout, story, _unexplained(character, layout, campaign), campaign)
        if character.heroic:
            trials = Trials(trials.buyer, at_level(campaign, heroic=True))
    values, stat_rows = settle(character, layout.stats, trials.campaign)
    character = replace(character, characteristics=values)

    # Rolls and prices depend on Powers and Skill Enhancers, so the entries are read again now that those are known.
    trials.buy_as(cost_sheet(character, campaign).buyer)
    read = entries()
    character = replace(character, entries=tuple(read.entries), waivers=(*character.waivers, *read.waivers))
    sheet = cost_sheet(character, campaign)
    totals = total_rows(layout.sums, sheet, read)
    if missing := [row.name for key, row in sheet.characteristics.rows.items() if key not in layout.stats]:
        doubts.append(guess(f"No value is given for {', '.join(missing)}, so each stays at its base."))
    character, story_rows = _with_story(character, layout, read.story, is_named=bool(part.head))
    log_rows = [words.line.row("detail") for each in logged for words in each.words]
    rows = (*part.rows, *stat_rows, *read.rows, *totals, *log_rows, *story_rows, *layout.rows)
    printed = {each.total: each.printed for each in totals if each.total and each.printed is not None}
    return Found(character, rows, {str(key): points for key, points in printed.items()}, tuple(doubts))


def _moves(layout: Layout, campaign: Campaign) -> Iterator[Item]:
    """Running and Swimming among the Characteristics give all the inches, and are entries only if paid for."""
    modes = MOVEMENT.get(campaign).modes
    for line in layout.moves:
        figures, last = re.findall(r"\d{1,4}", line.text), cost_last(line.text)
        if not last or not last[0].points or len(figures) < 2:
            layout.rows.append(line.row("derived"))
            continue
        mode = next((each for each in modes if each[:3] in line.text.lower()), None)
        text = f'{int(figures[0]) - modes[mode][0]:+}" {mode}' if mode else line.text[: last[1]].strip()
        yield Item("abilities", AMONG_CHARACTERISTICS, True, last[0], "", 0, 0, [Words(line, text)])


def _logged(items: Sequence[Item]) -> Iterator[Experience]:
    for place, item in enumerate(items, 1):
        told, words = dict(item.line.details), " ".join(each.text for each in item.words)
        yield Experience(
            id=f"x{place}",
            points=item.cost.points if item.cost else 0,
            kind="spent" if words == "Spent" else "award",
            note=told.get("Notes", "" if words in ("Spent", "Awarded") else words),
            date=told.get("Date", ""),
        )


def _unexplained(character: Character, layout: Layout, campaign: Campaign) -> int:
    values, _ = settle(character, layout.stats, campaign)
    sheet = cost_sheet(replace(character, characteristics=values), campaign)
    stated = {each.key: each.points for each in layout.sums}
    return stated.get("available", stated.get("total", sheet.total)) - sheet.disadvantages - sheet.experience


def _with_story(
    character: Character, layout: Layout, loose: Sequence[Line], is_named: bool
) -> tuple[Character, list[Row]]:
    """Words under no heading of their own are kept as notes."""
    first_table = min((line.number for line, _ in layout.stats.values()), default=MOST_LINES)
    named = None if is_named else name_among(loose, first_table)
    rows, about = [], {key: [text] for key, text in character.about.items()}
    for topic, line in sorted([*layout.story, *(("notes", each) for each in loose)], key=lambda each: each[1].number):
        if named and line is named[0]:
            rows.append(line.row("detail", *([] if named[2] else [guess("This is taken to be the name.")])))
            if line.text.strip(" \t*=_#~-").endswith(named[1]):
                continue
        elif is_level_line(line):
            rows.append(line.row("detail"))
            continue
        else:
            rows.append(line.row("story"))
        if text := line.text.strip():
            about.setdefault(topic, []).append(text)
    texts = {key: "\n".join(lines) for key, lines in about.items()}
    return replace(character, name=named[1] if named else character.name, about=texts), rows

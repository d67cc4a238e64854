"""Reads a whole write-up. docs/manual/write-ups.md lists the layouts."""

from collections.abc import Sequence
from dataclasses import replace

from rules_core.campaign import Campaign
from rules_core.errors import RulesError
from rules_core.hero4.characters.importing.found import Found, Row
from rules_core.hero4.characters.importing.text.columns import columns_of
from rules_core.hero4.characters.importing.text.costs import cost_first, cost_last
from rules_core.hero4.characters.importing.text.entries import EntryReader
from rules_core.hero4.characters.importing.text.items import is_prose
from rules_core.hero4.characters.importing.text.layout import Layout, lay_out
from rules_core.hero4.characters.importing.text.lines import fault, split_lines, without_markup
from rules_core.hero4.characters.importing.text.markdown import as_plain, is_our_markdown
from rules_core.hero4.characters.importing.text.own import Part, parts_of
from rules_core.hero4.characters.importing.text.sheet import FEWEST_STATS, NO_CHARACTER, read_sheet
from rules_core.hero4.characters.importing.text.stats import names_for, read_stats
from rules_core.hero4.characters.sheet.document import DEEPEST, MOST_ENTRIES, read_character, to_document
from rules_core.hero4.characters.sheet.model import Character

MOST_TABLE_LINES = 5 * MOST_ENTRIES


def read_text(text: str, campaign: Campaign) -> Found:
    lines = split_lines(text)
    style = "markdown" if is_our_markdown(lines) else "text"
    parts = parts_of(as_plain(lines) if style == "markdown" else lines)
    sheets = _Sheets(parts, style, campaign)
    found = sheets.read("", 1)
    orphan = fault("No entry names this sheet as its companion.")
    unread = [
        replace(row, role="unread", doubts=(orphan,) if not at else ()) if row.text else replace(row, role="blank")
        for number, part in parts.items()
        if number and number not in sheets.taken
        for at, row in enumerate([*part.rows, *(each.row("unread") for each in part.lines)])
    ]
    rows = (each for each in (*found.rows, *sheets.inner_rows, *unread) if each.text or each.role == "blank")
    character = read_character(to_document(found.character))
    return replace(found, character=character, rows=tuple(sorted(rows, key=lambda each: each.number)))


class _Sheets:
    """A companion's rows are details of its owner, since their entries are on another sheet."""

    def __init__(self, parts: dict[str, Part], style: str, campaign: Campaign) -> None:
        self.parts, self.style, self.campaign = parts, style, campaign
        self.layouts = {number: _layout(part, campaign) for number, part in parts.items()}
        self.taken: set[str] = set()
        self.inner_rows: list[Row] = []
        _check_size(list(self.layouts.values()))

    def read(self, number: str, depth: int) -> Found:
        held: dict[str, Character] = {}

        def companion(inner: str) -> Character:
            if inner not in held:
                if not inner or inner not in self.parts or inner in self.taken or depth == DEEPEST:
                    raise RulesError(f"Sheet {inner[:20]} is missing, or belongs to another entry.")
                self.taken.add(inner)
                found = self.read(inner, depth + 1)
                held[inner] = replace(found.character, id=f"sheet-{inner}")
                self.inner_rows += [_as_detail(each) for each in found.rows]
            return held[inner]

        part, layout = self.parts[number], self.layouts[number]
        style = self.style if part.head else ""
        return read_sheet(part, layout, self.campaign, lambda trials: EntryReader(trials, style, companion))


def _as_detail(row: Row) -> Row:
    role = "detail" if row.role in ("entry", "characteristic", "total") else row.role
    return Row(number=row.number, text=row.text, role=role, doubts=row.doubts)


def _layout(part: Part, campaign: Campaign) -> Layout:
    is_set_out = part.head and not any("\t" in each.text or each.text.lstrip()[:1] == "|" for each in part.lines)
    without_markup([each for each in part.lines if not is_set_out or not cost_first(each.text)])
    for line in part.lines:
        line.text = line.text.rstrip()
    names = names_for(part.head.kind if part.head else "character", campaign)
    return lay_out(columns_of(part.lines, lambda text: bool(read_stats(text, names, None)[0])), names)


def _check_size(layouts: Sequence[Layout]) -> None:
    """Before any line goes to the parsers, which take most of the time."""
    tables = [table for layout in layouts for table in layout.tables if table.heading.section != "experience"]
    if len(layouts[0].stats) < FEWEST_STATS and not any(each.sure and any(each.lines) for each in tables):
        raise RulesError(NO_CHARACTER)
    lines = [line for table in tables for line in table.lines if line]
    lines = [each for each in lines if not is_prose(each.text) or cost_first(each.text)]
    costed = [
        found[0] for line in lines if (found := cost_first(line.text) or (not line.is_long and cost_last(line.text)))
    ]
    count = max(sum(each.apart for each in costed), len(costed) // 2, len(layouts) - 1)
    if count > MOST_ENTRIES:
        raise RulesError(f"This character has about {len(costed):,} entries; the limit is {MOST_ENTRIES:,}.")
    if (count := len(lines)) > MOST_TABLE_LINES:
        raise RulesError(f"Its tables have {count:,} lines; the limit is {MOST_TABLE_LINES:,}.")

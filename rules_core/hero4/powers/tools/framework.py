"""`framework`: the cost of a Multipower, an Elemental Control or a Variable Power Pool, from its text."""

from dataclasses import dataclass
from random import Random

from rules_core.campaign import Campaign
from rules_core.errors import blaming
from rules_core.hero4.powers.end_cost import end_cost
from rules_core.hero4.powers.frameworks.allocation import allocate
from rules_core.hero4.powers.frameworks.costing import FrameworkCost, framework_cost, head_cost, listed_cost, working
from rules_core.hero4.powers.frameworks.framework import MULTIPOWER, NAMES, POOL, SIZE_NAMES, Framework
from rules_core.hero4.powers.frameworks.head_reader import LARGEST_SIZE, read_head
from rules_core.hero4.powers.frameworks.legality import framework_notes, head_notes
from rules_core.hero4.powers.frameworks.reader import LONGEST_TEXT, MOST_SLOTS, read_framework
from rules_core.hero4.powers.frameworks.writer import slot_mark, write_framework, write_head
from rules_core.hero4.powers.line.writer import power_label
from rules_core.notation import counted
from rules_core.toolkit import fields
from rules_core.toolkit.outcome import Grid, Handoff, Note, Outcome, Value
from rules_core.toolkit.tool import Tool


@dataclass(frozen=True)
class Ask:
    text: str = fields.text(
        "As text",
        longest=LONGEST_TEXT,
        lines=True,
        editor="frameworks",
        help=f"The framework, then a line for each slot, up to {MOST_SLOTS}. Put u before a fixed slot.",
        example='Multipower, 50 point reserve, OIF\nu 10d6 Energy Blast\nm 20" Flight',
    )
    points: tuple[int, ...] | None = fields.wholes(
        "Points in each slot",
        0,
        LARGEST_SIZE,
        MOST_SLOTS,
        default=None,
        help="Active Points in use, such as 30, 0, 20, to see whether they fit.",
        group="In play",
    )


@Tool(
    name="framework",
    title="Framework Builder",
    summary="Cost a Multipower, an Elemental Control or a Variable Power Pool, slot by slot.",
    rule="power-frameworks",
    options=("power-level", "regular-time-chart", "no-endurance"),
    aliases=("Multipower calculator", "Elemental Control calculator", "VPP calculator"),
)
def framework(ask: Ask, campaign: Campaign, _: Random) -> Outcome:
    with blaming("text"):
        reading = read_framework(ask.text, campaign)
    built = reading.framework
    priced = framework_cost(built, campaign)
    ends = [end_cost(each.power, campaign).end for each in priced.slots]
    what = SIZE_NAMES[built.kind]
    values = [
        Value("total", "Total cost", priced.total, lead=True),
        Value("reserve", f"Cost of the {what}", priced.head.real - priced.head.control, lead=True),
        *([Value("control", "Control cost", priced.head.control, lead=True)] if built.kind == POOL else []),
        Value("slots", "Cost of each slot", [each.real for each in priced.slots]),
        Value("actives", "Active Points of each", [each.power.active for each in priced.slots]),
        Value("ends", "END of each", ends),
        Value("kind", "Kind", built.kind, NAMES[built.kind]),
        Value("size", f"Points in the {what}", built.size),
        Value("text", "In full", write_framework(built, campaign)),
    ]
    with blaming("points"):
        in_play, faults = _in_play(built, priced, ask.points, campaign)
    title = f"{built.name}: " * bool(built.name) + NAMES[built.kind]
    holding = counted(len(built.slots), "Power" if built.kind == POOL else "slot")
    return Outcome(
        answer=f"{title}, {built.size} point {what} with {holding}: {counted(priced.total, 'point')} in all.",
        values=(*values, *in_play),
        steps=working(built, priced),
        notes=tuple(dict.fromkeys((*reading.doubts, *framework_notes(built, campaign), *faults))),
        blocks=(_grid(built, priced, ends, campaign),) if built.slots else (),
    )


def _in_play(
    built: Framework, priced: FrameworkCost, points: tuple[int, ...] | None, campaign: Campaign
) -> tuple[list[Value], tuple[Note, ...]]:
    """Unless told otherwise, a pool is taken to hold all the Powers listed."""
    if points is None and (built.kind != POOL or not built.slots):
        return [], ()
    found = allocate(built, [each.power.active for each in priced.slots] if points is None else points, campaign)
    values = [Value("fits", "They fit", found.fits), Value("free", "Points left", found.free)]
    return values if built.kind in (MULTIPOWER, POOL) else values[:1], found.faults


def _grid(built: Framework, priced: FrameworkCost, ends: list[int], campaign: Campaign) -> Grid:
    rows = []
    for slot, each, end in zip(built.slots, priced.slots, ends, strict=True):
        mark = slot_mark(built, slot.fixed).strip()
        real = listed_cost(built, each)
        label = slot.build.name or power_label(slot.build, campaign)
        rows.append((f"{real}{mark}", label, str(each.power.active), str(end)))
    return Grid("Slots", ("Of pool" if built.kind == POOL else "Cost", "Power", "Active", "END"), tuple(rows))


def head_outcome(line: str, campaign: Campaign) -> Outcome:
    """What `cost` answers for a framework's head line."""
    reading = read_head(line, campaign)
    head = reading.framework
    priced, written = head_cost(head, campaign), write_head(head, campaign)
    return Outcome(
        answer=f"{written}: {priced.active} Active Points, {priced.real} Real, before its slots.",
        values=(
            Value("real", "Real cost", priced.real, lead=True),
            Value("active", "Active Points", priced.active, lead=True),
            Value("end", "END", 0, lead=True),
            Value("base", "Base cost", head.size),
            Value("line", "In full", written),
        ),
        steps=priced.steps,
        notes=(*reading.doubts, *head_notes(head, campaign)),
        blocks=(Handoff("Add its slots", "framework", {"text": written}),),
    )

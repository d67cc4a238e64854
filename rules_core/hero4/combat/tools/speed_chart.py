"""`speed-chart`: a group's whole Turn, in order of action."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random

from rules_core import notation
from rules_core.campaign import Campaign
from rules_core.dice import rolling
from rules_core.errors import RulesError, unknown
from rules_core.hero4.combat import initiative, phases
from rules_core.hero4.combat.initiative import Combatant, Place, order_of_action
from rules_core.hero4.combat.maneuvers import MANEUVERS
from rules_core.hero4.combat.roster import LONGEST_LINE, MOST_COMBATANTS, read_group
from rules_core.toolkit import fields
from rules_core.toolkit.outcome import Grid, Note, Outcome, Step, Value
from rules_core.toolkit.tool import Tool

_MOST_NAMED = 8
_HIPSHOT, _HURRY = "house-hipshot", "house-hurry"
_NAMES, _EARLY = "Names, with commas between.", "Acting early"
Order = Sequence[tuple[Place, ...]]


@dataclass(frozen=True)
class Ask:
    group: tuple[Combatant, ...] = fields.text(
        "Name, SPD and DEX",
        read_group,
        longest=MOST_COMBATANTS * LONGEST_LINE,
        lines=True,
        example="Brick 4 18\nArcher 5 23\nSeer 4 14 EGO 26\nAgents 3 14",
        help="One to a line, such as Brick 4 18. Add EGO 26 for a mentalist.",
    )
    phase_zero: str | None = fields.text(
        "Who acts in phase zero",
        default=None,
        help=_NAMES,
        shown_when={f"opt.{initiative.HOUSE_PHASE_ZERO}": ("true",)},
    )
    hipshot: str | None = fields.text(
        "Who makes a Hipshot", default=None, help=_NAMES, group=_EARLY, shown_when={f"opt.{_HIPSHOT}": ("true",)}
    )
    hurry: str | None = fields.text(
        "Who Hurries", default=None, help=_NAMES, group=_EARLY, shown_when={f"opt.{_HURRY}": ("true",)}
    )
    hurry_dice: tuple[int, ...] | None = fields.faces(
        "Hurry dice",
        help="One each, in the group's order. Leave empty to roll.",
        group=_EARLY,
        rolled_for=("hurry",),
        shown_when={f"opt.{_HURRY}": ("true",)},
    )
    segment: int | None = fields.whole(
        "In Segment",
        1,
        12,
        default=None,
        group=_EARLY,
        help="A house rule's Hipshot or Hurry lasts one Phase. If empty, the first.",
    )


@Tool(
    name="speed-chart",
    title="Speed Chart for a Group",
    summary="List everyone's SPD and DEX, and get the whole Turn in order of action.",
    rule="speed-chart",
    options=(initiative.HOUSE_REFLEXES, initiative.HOUSE_PHASE_ZERO, _HIPSHOT, _HURRY),
    aliases=("turn order", "initiative order", "combat order"),
)
def speed_chart(ask: Ask, campaign: Campaign, random: Random) -> Outcome:
    turn = {segment: order_of_action(ask.group, segment, campaign) for segment in phases.opening_order(campaign)}
    hurrying = _named(ask, "hurry") if campaign.uses(_HURRY) else []
    faces = ask.hurry_dice or tuple(rolling.throw(len(hurrying), random))
    hasty_segment = ask.segment or next(iter(turn))
    hasty, haste_steps = _with_haste(ask, hurrying, faces, hasty_segment, campaign)
    turn[hasty_segment] = order_of_action(hasty, hasty_segment, campaign)
    if early := initiative.phase_zero(_named(ask, "phase_zero"), campaign):
        turn = {0: early, **turn}
    busy = {segment: order for segment, order in turn.items() if order}
    first_segment, first_order = next(iter(busy.items()))
    ties = list(dict.fromkeys(tied for order in busy.values() for tied in order if len(tied) > 1))
    tied_counts = sorted({tied[0].count for tied in ties}, reverse=True)
    notes = _house_notes(ask, campaign)
    if ties:
        text = f"Tied at {notation.show(tied_counts)}, marked =. Each rolls 1d6, and the highest goes first."
        notes.append(Note(text, "initiative#ties", warning=True))
    if any(place.mental for order in busy.values() for tied in order for place in tied):
        text = "A mentalist acts once a Phase: on EGO with a Mental Power, otherwise on DEX."
        notes.append(Note(text, "initiative#mental-powers"))
    more = ", and so on" if len(first_order) > _MOST_NAMED else ""
    actions = sum(each.spd for each in ask.group)
    speed_steps = (
        Step(f"SPD {spd} acts on", notation.show(phases.phase_segments(spd, campaign)), "speed-chart")
        for spd in sorted({each.spd for each in ask.group})
    )
    return Outcome(
        answer=f"Segment {first_segment} goes: {_line(first_order[:_MOST_NAMED])}{more}.",
        values=(
            Value("combatants", "Combatants", len(ask.group)),
            Value("phases", "Phases in a Turn", actions),
            Value("ties", "Tied at", tied_counts, notation.show(tied_counts) or "No ties"),
            Value("order", "Segments with action", _plain_order(busy), notation.show(list(busy))),
        ),
        steps=(*speed_steps, *haste_steps),
        rolled={"hurry_dice": faces} if faces and not ask.hurry_dice else {},
        notes=tuple(notes),
        blocks=(_turn_grid(turn, campaign), _group_grid(ask.group)),
    )


def _with_haste(
    ask: Ask, hurrying: Sequence[Combatant], faces: Sequence[int], segment: int, campaign: Campaign
) -> tuple[list[Combatant], list[Step]]:
    """The group as it stands in the Segment of its Hipshots and Hurries."""
    if campaign.uses(_HURRY) and len(faces) != len(hurrying):
        raise RulesError(f"Give one die for each who Hurries: {len(hurrying)}, not {len(faces)}.", "hurry_dice")
    declared = [("hurry", each, face) for each, face in zip(hurrying, faces, strict=False)]
    declared += [("hipshot", each, 0) for each in _named(ask, "hipshot") if campaign.uses(_HIPSHOT)]
    gains: Counter[int] = Counter()
    steps = []
    for name, who, face in declared:
        if not phases.has_phase(who.spd, segment, campaign):
            raise RulesError(f"{who.name} has no Phase in Segment {segment}.", "segment")
        maneuver = MANEUVERS.get(name, campaign)
        gains[id(who)] += (gain := initiative.haste(maneuver, face))
        steps.append(Step(f"{who.name}, {maneuver.label}: DEX in Segment {segment}", notation.signed(gain), name))
    return [replace(each, haste=gains[id(each)]) for each in ask.group], steps


def _named(ask: Ask, field: str) -> list[Combatant]:
    names = {each.strip().casefold() for each in (getattr(ask, field) or "").split(",") if each.strip()}
    if strangers := sorted(names - {each.name.casefold() for each in ask.group}):
        raise unknown("combatant", strangers[0], [each.name for each in ask.group], field)
    return [each for each in ask.group if each.name.casefold() in names]


def _house_notes(ask: Ask, campaign: Campaign) -> list[Note]:
    asked = (
        (
            any(each.reflexes for each in ask.group),
            initiative.HOUSE_REFLEXES,
            "Lightning Reflexes",
            "lightning-reflexes",
        ),
        (ask.phase_zero, initiative.HOUSE_PHASE_ZERO, "Phase zero", "house-sequencing#phase-zero"),
        (ask.hipshot, _HIPSHOT, "Hipshot", "hipshot"),
        (ask.hurry, _HURRY, "Hurry", "hurry"),
    )
    return [
        Note(f"{name} is a house rule, and counts here.", rule)
        if campaign.uses(option)
        else Note(f"{name} is a house rule that is off, so it is left out.", rule, warning=True)
        for given, option, name, rule in asked
        if given
    ]


def _line(order: Order) -> str:
    return ", ".join(" = ".join(map(_place, tied)) for tied in order)


def _place(place: Place) -> str:
    return f"{place.combatant.name} ({'EGO ' if place.mental else ''}{place.count})"


def _plain_order(turn: Mapping[int, Order]) -> list[dict[str, object]]:
    return [
        {"segment": segment, "name": place.combatant.name, "count": place.count, "mental": place.mental}
        for segment, order in turn.items()
        for tied in order
        for place in tied
    ]


def _turn_grid(turn: Mapping[int, Order], campaign: Campaign) -> Grid:
    rows = []
    for segment, order in turn.items():
        if order:
            rows.append((str(segment), _line(order)))
        if segment == phases.FIGURES.get(campaign).segments_per_turn:
            rows.append((f"Post-{segment}", "Free Recovery"))
    return Grid("Order of action", ("Segment", "Who acts"), tuple(rows))


def _group_grid(group: Sequence[Combatant]) -> Grid:
    rows = tuple((each.name, str(each.spd), str(each.dex), notation.show(each.ego)) for each in group)
    return Grid("The group, as read", ("Name", "SPD", "DEX", "EGO"), rows)

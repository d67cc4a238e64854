"""Who has a Phase when, and who comes first within a Segment."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count as counting
from itertools import groupby
from typing import Any

from rules_core.hero4.combat import initiative, phases
from rules_core.hero4.combat.phases import HIGHEST_SPD, Moment
from rules_core.hero4.fight import vitals
from rules_core.hero4.fight.scene import Scene, steady
from rules_core.toolkit.outcome import Step

PHASE_ZERO = 0


def figure(scene: Scene, who: str, key: str) -> int:
    """SPD, DEX and a mentalist's EGO are known from the moment of joining."""
    return vitals.known(scene, who, key) or 0


def retime(scene: Scene, who: str, **fields: Any) -> None:
    scene.update(who, timing=replace(scene[who].timing, **fields))


@steady
def speed(scene: Scene, who: str) -> int:
    """The SPD that it has, or has chosen. Its `timing` follows when the rules allow."""
    return max(0, min(figure(scene, who, "spd"), scene[who].timing.lowered or HIGHEST_SPD, HIGHEST_SPD))


def later(scene: Scene, moment: Moment, segments: int = 1) -> Moment:
    figures = phases.FIGURES.get(scene.campaign)
    segment = figures.opening_segment - 1 if moment.segment == PHASE_ZERO else moment.segment
    turns, place = divmod(segment - 1 + segments, figures.segments_per_turn)
    return Moment(moment.turn + turns, place + 1) if segments else moment


def phase_from(scene: Scene, spd: int, moment: Moment) -> Moment | None:
    """The first Phase in or after that Segment."""
    start = later(scene, moment) if moment.segment == PHASE_ZERO else moment
    return phases.next_phase(spd, Moment(start.turn, start.segment - 1), scene.campaign) if spd else None


def coming(scene: Scene, who: str) -> Iterator[Moment]:
    """Its Phases that have not begun, without end, if nothing changes. The forfeited ones come first."""
    assert scene.fight.now
    timing, turn = scene[who].timing, scene.fight.now.turn
    due = timing.due
    if due and due.segment == PHASE_ZERO:
        yield due
        due = phase_from(scene, timing.spd, due)
    if due and due.turn == turn:
        yield due
        yield from (Moment(turn, segment) for segment in chart(scene, timing.spd) if segment > due.segment)
    if segments := chart(scene, speed(scene, who)):
        yield from (Moment(following, segment) for following in counting(turn + 1) for segment in segments)


def chart(scene: Scene, spd: int) -> tuple[int, ...]:
    return phases.phase_segments(spd, scene.campaign) if spd else ()


def counts(scene: Scene, who: str) -> tuple[int, int | None]:
    """Its place in the count by DEX, and by EGO if it has a Mental Power."""
    profile, timing = scene.profile(who), scene[who].timing
    haste = timing.haste if is_paused(scene, who) or who in scene.fight.acting else sum(timing.hasty.values())
    dex = initiative.acts_at(figure(scene, who, "dex"), profile.house.reflexes, scene.campaign) + haste
    return dex, figure(scene, who, "ego") if any(each.mental for each in profile.attacks) else None


@steady
def count(scene: Scene, who: str) -> int:
    """A mentalist comes up at the higher of its two places, and may wait for the lower."""
    dex, ego = counts(scene, who)
    return dex if ego is None else min(dex, ego) if scene[who].timing.later else max(dex, ego)


def is_paused(scene: Scene, who: str) -> bool:
    """Its Phase has begun, and goes on when the count reaches it."""
    timing = scene[who].timing
    return timing.left != "none" and not timing.held and who not in scene.fight.acting


def waiting(scene: Scene) -> list[str]:
    """Those yet to come up in this Segment, in no order."""
    now = scene.fight.now
    return [who for who, each in scene.fight.combatants.items() if each.timing.due == now or is_paused(scene, who)]


def in_order(scene: Scene, group: Sequence[str], ties: Sequence[str] = ()) -> list[str]:
    ranks = {who: place for place, who in enumerate(ties)}
    rest = sorted(group, key=lambda who: (-count(scene, who), ranks.get(who, len(ranks))))
    ordered = []
    while rest:
        free = (who for who in rest if not any(leader in rest for leader in scene[who].timing.behind))
        ordered.append(next(free, rest[0]))
        rest.remove(ordered[-1])
    return ordered


def queue(scene: Scene) -> list[str]:
    return in_order(scene, waiting(scene), scene.fight.ties)


def break_ties(scene: Scene) -> None:
    """Nobody rolls who has no Phase to use."""
    places = {
        who: count(scene, who) for who in waiting(scene) if not scene[who].timing.forfeits and vitals.able(scene, who)
    }
    for place, group in groupby(sorted(places, key=lambda who: -places[who]), key=places.__getitem__):
        tied = list(group)
        if not set(tied) <= set(scene.fight.ties) and (ordered := _rolled(scene, tied, place)):
            kept = (who for who in scene.fight.ties if who not in tied)
            scene.fight = replace(scene.fight, ties=(*kept, *ordered))


def _rolled(scene: Scene, tied: Sequence[str], place: int) -> list[str]:
    squads: dict[tuple[str, str], list[str]] = {}
    for who in tied:
        squads.setdefault((scene[who].sheet, scene[who].side), []).append(who)
    if len(squads) < 2:
        return []
    steps: list[Step] = []
    throws = counting(1)

    def name(squad: Sequence[str]) -> str:
        return scene[squad[0]].name + "’s squad" * (len(squad) > 1)

    def roll(rivals: Sequence[list[str]]) -> list[int]:
        throw = next(throws)
        faces = [scene.total(f"tie.{place}.{throw}.{each[0]}", f"{name(each)}, tied at {place}", 1) for each in rivals]
        for each, face in zip(rivals, faces, strict=True):
            steps.append(Step(f"{name(each)} rolls", face, "initiative#ties", "squad-ties" if each[1:] else None))
        return faces

    ordered = initiative.roll_off(list(squads.values()), roll)
    scene.note(f"The tie at {place} goes: {', '.join(map(name, ordered))}.", "initiative#ties", steps)
    return [who for squad in ordered for who in squad]


def when(scene: Scene, moment: Moment) -> str:
    """As seen from now."""
    if moment.segment == PHASE_ZERO:
        return "phase zero"
    is_far = scene.fight.now and moment.turn != scene.fight.now.turn
    return f"Segment {moment.segment}" + (f" of Turn {moment.turn}" if is_far else "")

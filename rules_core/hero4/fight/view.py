"""A fight as the plain data that a page draws. Looking asks no question and changes nothing."""

from itertools import islice, takewhile
from typing import Any

from rules_core.hero4.combat import phases
from rules_core.hero4.combat.phases import Moment
from rules_core.hero4.fight import clock, order, registry, stances, vitals
from rules_core.hero4.fight.scene import Scene
from rules_core.toolkit.runner import as_json

_MOST_AHEAD = 16


def fight_view(scene: Scene, focus: str | None) -> dict[str, Any]:
    acting = clock.acting(scene)
    focus = focus if focus in scene.fight.combatants else acting
    ahead = {who: _ahead(scene, who) for who in scene.fight.combatants}
    return {
        "now": as_json(scene.fight.now),
        "acting": acting,
        "phase_left": clock.left(scene, acting) if acting else "none",
        "order": _order(scene, ahead),
        "grid": _grid(scene, ahead),
        "offers": as_json(list(registry.fight_offers(scene))),
        "combatants": [_row(scene, who) for who in scene.fight.combatants],
        "focus": _focus(scene, focus) if focus else None,
    }


def _ahead(scene: Scene, who: str) -> list[Moment]:
    """Its Phases to the end of the next Turn, the forfeited ones first."""
    now = scene.fight.now
    return list(takewhile(lambda each: each.turn <= now.turn + 1, order.coming(scene, who))) if now else []


def _order(scene: Scene, ahead: dict[str, list[Moment]]) -> list[dict[str, Any]]:
    """Who acts now and next. Later Segments have not rolled for their ties."""
    now = scene.fight.now
    if now is None:
        return []
    groups: dict[Moment, list[str]] = {now: [who for who in ahead if order.is_paused(scene, who)]}
    for who, moments in ahead.items():
        for moment in moments[len(scene[who].timing.forfeits) :]:
            groups.setdefault(moment, []).append(who)
    places = [(now, who) for who in reversed(scene.fight.acting)]
    for moment in sorted(groups):
        if len(places) < _MOST_AHEAD:
            ties = scene.fight.ties if moment == now else ()
            places += [(moment, who) for who in order.in_order(scene, groups[moment], ties)]
    return [{"id": who, "segment": at.segment, "turn": at.turn} for at, who in islice(places, _MOST_AHEAD)]


def _grid(scene: Scene, ahead: dict[str, list[Moment]]) -> dict[str, Any]:
    """A cell is `phase`, `now`, `done`, `lost`, `held` or empty."""
    segments = list(range(1, phases.FIGURES.get(scene.campaign).segments_per_turn + 1))
    rows = [
        {"id": who, "name": scene[who].name, "cells": _cells(scene, who, ahead[who], segments)}
        for who in sorted(ahead, key=lambda who: -order.count(scene, who))
    ]
    return {"segments": segments, "rows": rows}


def _cells(scene: Scene, who: str, ahead: list[Moment], segments: list[int]) -> list[str]:
    now, timing = scene.fight.now, scene[who].timing
    if now is None:
        chart = order.chart(scene, order.speed(scene, who))
        return ["phase" if segment in chart else "" for segment in segments]
    cells = dict.fromkeys(timing.begun, "done")
    for place, moment in enumerate(ahead):
        if moment.turn == now.turn:
            cells[moment.segment] = "lost" if place < len(timing.forfeits) else "phase"
    if who == clock.acting(scene):
        cells[now.segment] = "now"
    elif timing.left != "none" and cells.get(now.segment) != "phase":
        cells[now.segment] = "held" if timing.held else "phase"
    return [cells.get(segment, "") for segment in segments]


def _row(scene: Scene, who: str) -> dict[str, Any]:
    each = scene[who]
    pools: dict[str, Any] = {str(key): vitals.shown(scene, who, key) for key in vitals.POOLS}
    dcv = stances.dcv(scene, who)
    return {
        "id": who,
        "name": each.name,
        "side": each.side,
        "run_by_player": each.run_by_player,
        "character": scene.sheet(who).character.id,
        **pools,
        "dcv": dcv and dcv.value,
        "out": not vitals.able(scene, who),
        "badges": as_json(list(registry.badges(scene, who))),
    }


def _focus(scene: Scene, who: str) -> dict[str, Any]:
    """Each module of actions may export `panel(scene, who)`, whose keys fill these in."""
    empty: dict[str, Any] = {key: [] for key in ("pools", "switches", "levels", "rolls", "attacks", "moves")}
    offers = list(registry.offers(scene, who))
    return dict(as_json({"id": who, **empty, **registry.panels(scene, who), "offers": offers}))

"""Keeping Powers running from Phase to Phase."""

from collections.abc import Iterator

from rules_core.hero4.characters.sheet.play.switches import Switch
from rules_core.hero4.fight import costs, marks, stocks, switching, vitals
from rules_core.hero4.fight.asking import ask_flag
from rules_core.hero4.fight.scene import Scene
from rules_core.toolkit.outcome import Step


def kept_up(scene: Scene, who: str) -> Iterator[Switch]:
    """The combatant's own Powers that cost something each Phase, and Constant ones that it began with `use`."""
    for each in scene.profile(who).switched.switches:
        if each.on and (switching.needs_upkeep(scene, each) or marks.find(scene, who, "sustained", each.entry)):
            yield each


def keep_up(scene: Scene, who: str) -> None:
    for switch in list(kept_up(scene, who)):
        if vitals.able(scene, who) and not (_charged(scene, who, switch) and _powered(scene, who, switch)):
            stop(scene, who, switch)


def stop(scene: Scene, who: str, switch: Switch) -> None:
    scene.say(f"{scene[who].name}’s {switching.name_of(scene, who, switch)} stops.", "power-durations#constant")
    if switch.lasts:
        switching.turn_off(scene, who, [switch.entry])
    marks.remove(scene, who, "sustained", switch.entry)
    marks.remove(scene, who, "running", switch.entry)


def _charged(scene: Scene, who: str, switch: Switch) -> bool:
    if running := marks.find(scene, who, "running", switch.entry):
        if "phases" in running.details:
            marks.put(scene, who, "running", switch.entry, phases=int(running.details["phases"]) - 1)
        return bool(running.details.get("phases", True))
    if (stock := stocks.stock_for(scene, who, switch.entry)) is None:
        return True
    if not stocks.loaded(scene, who, stock):
        return False
    stocks.spend(scene, who, stock, 1)
    stocks.start_running(scene, who, switch.entry)
    costs.note_paid(scene, who, switch.entry, stock.key, 1)
    return True


def _powered(scene: Scene, who: str, switch: Switch) -> bool:
    name = switching.name_of(scene, who, switch)
    if marks.find(scene, who, "broken", switch.entry):
        return False
    if end := switch.line.end or 0:
        source = costs.source_of(scene, who, switch)
        left = costs.available(scene, who, source)
        if left is not None and left < end:
            can_burn = source == costs.OWN and vitals.has(scene, who, "stun")
            label = f"{scene[who].name} has {left} END. Burn STUN to keep up {name}?"
            if not (can_burn and ask_flag(scene, f"{who}:keep:{switch.entry}", label)):
                return False
        costs.spend_end(scene, who, [Step(f"END to keep up {name}", end, "endurance")], source, f" on {name}")
        if left is not None:
            costs.note_paid(scene, who, switch.entry, source, min(end, max(left, 0)))
    return costs.works(scene, who, switch, starting=False)


def end_charges(scene: Scene, who: str) -> None:
    """Stops each Power whose Continuing Charge has run its time."""
    for each in marks.every(scene, who, "running"):
        if "phases" not in each.details and each.amount <= vitals.seconds(scene):
            marks.remove(scene, who, "running", entry := str(each.details["entry"]))
            for switch in list(kept_up(scene, who)):
                if switch.entry == entry:
                    stop(scene, who, switch)

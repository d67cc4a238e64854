"""What is counted apart from STUN, END and BODY: Charges, ammunition and END Reserves."""

from dataclasses import dataclass, replace

from rules_core import notation
from rules_core.hero4.characters.sheet.play.values import Reserve
from rules_core.hero4.combat import time_chart
from rules_core.hero4.fight import marks, switching, vitals
from rules_core.hero4.fight.scene import Scene
from rules_core.hero4.powers.charges import RULE, Charges, charges_of


@dataclass(frozen=True)
class Stock:
    """`key` is the entry that holds the Charges, and `users` those that spend them. `gear` has no count of clips."""

    key: str
    name: str
    charges: Charges
    users: tuple[str, ...]
    gear: bool = False


def stocks(scene: Scene, who: str) -> dict[str, Stock]:
    play, lines = scene.profile(who), {each.entry.id: each for each in scene.sheet(who).lines}
    found: dict[str, Stock] = {}
    for switch in play.switched.switches:
        entry = switch.line.entry
        if not switch.line.build or not (charges := charges_of(switch.line.build)):
            continue
        if entry.parent is None or (entry.power and charges_of(entry.power)):
            found[entry.id] = Stock(entry.id, switching.name_of(scene, who, switch), charges, (entry.id,))
        else:
            head = lines[entry.parent]
            shared = found.get(entry.parent) or Stock(entry.parent, head.name or head.text.split(",")[0], charges, ())
            found[entry.parent] = replace(shared, users=(*shared.users, entry.id))
    for attack in play.attacks:
        if attack.weapon and attack.charges:
            found[attack.id] = Stock(attack.id, attack.name, attack.charges, (attack.id,), gear=True)
    return found


def stock_for(scene: Scene, who: str, entry: str) -> Stock | None:
    return next((each for each in stocks(scene, who).values() if entry in each.users), None)


def reserves(scene: Scene, who: str) -> dict[str, Reserve]:
    """By entry. END and REC that were bought apart are one Reserve."""
    found: dict[str, Reserve] = {}
    for each in scene.profile(who).reserves:
        key = each.source.entry or ""
        if first := found.get(key):
            each = Reserve(first.source, first.end + each.end, first.rec + each.rec, (each if each.rec else first).rate)
        found[key] = each
    return found


def in_stock(scene: Scene, who: str, stock: Stock) -> int:
    return max(stock.charges.total - scene[who].spent.get(stock.key, 0), 0)


def loaded(scene: Scene, who: str, stock: Stock) -> int:
    fired = max(scene[who].spent.get(stock.key, 0) - marks.amount(scene, who, "clip", stock.key), 0)
    return max(min(stock.charges.per_clip - fired, in_stock(scene, who, stock)), 0)


def can_reload(scene: Scene, who: str, stock: Stock) -> bool:
    spare = stock.charges.per_clip if stock.gear else min(in_stock(scene, who, stock), stock.charges.per_clip)
    return loaded(scene, who, stock) < spare


def spend(scene: Scene, who: str, stock: Stock, count: int) -> None:
    one, ready = scene[who], loaded(scene, who, stock)
    if count > ready:
        advice = " Reload first." * can_reload(scene, who, stock)
        scene.forbid(
            f"{stock.name} has {notation.counted(ready, 'Charge')} ready, and that takes {count}.{advice}", RULE
        )
    used = min(count, ready)
    scene.update(who, spent={**one.spent, stock.key: one.spent.get(stock.key, 0) + used})
    scene.note(f"{one.name} uses {notation.counted(used, 'Charge')} of {stock.name}: {ready - used} ready.", RULE)


def start_running(scene: Scene, who: str, entry: str) -> None:
    """Notes when the Charge that was just spent gives out, if it is a Continuing one."""
    if (stock := stock_for(scene, who, entry)) is None:
        return
    chart = {each.id: each for each in time_chart.intervals(scene.campaign)}
    if stock.charges.extra_phase:
        marks.put(scene, who, "running", entry, phases=1)
    elif (lasting := chart.get(stock.charges.lasting)) and lasting.seconds:
        marks.put(scene, who, "running", entry, vitals.seconds(scene) + lasting.seconds)

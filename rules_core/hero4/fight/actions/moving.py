"""Half and full moves, and their END."""

from fractions import Fraction

from rules_core import notation
from rules_core.errors import blaming
from rules_core.hero4.characters.sheet.play.body import might_of
from rules_core.hero4.characters.sheet.play.moves import LEAP, Move
from rules_core.hero4.combat import endurance, injuries, movement
from rules_core.hero4.combat.modifiers import NONCOMBAT
from rules_core.hero4.fight import clock, costs, effects, marks, stocks, switching, vitals
from rules_core.hero4.fight.attacks import spoiling
from rules_core.hero4.fight.scene import Scene
from rules_core.hero4.powers import parts
from rules_core.hero4.powers.specs import POWERS
from rules_core.reading import read_flag, read_fraction, read_id, read_whole
from rules_core.rounding import round_benefit, whole_steps
from rules_core.toolkit.outcome import Step

_RULE = "combat-movement"
_ON_LEGS = ("running", "swimming", LEAP)


def reach(scene: Scene, who: str, way: Move) -> Fraction:
    """The inches of a full move, after injuries."""
    damage = [each for each in marks.every(scene, who, "damaged") if each.details.get("figure") == "movement"]
    inches = Fraction(max(way.inches - sum(each.amount for each in damage), 0))
    if way.mode in _ON_LEGS and marks.find(scene, who, "impaired", "leg"):
        return min(inches, Fraction(round_benefit(inches * injuries.IMPAIRING.get(scene.campaign).leg_movement)))
    return inches


def _ways(scene: Scene, who: str) -> dict[str, Move]:
    """A mode that needs a slot goes by that slot's entry."""
    return {each.needs or each.mode: each for each in scene.profile(who).moves if each.inches}


def move(
    scene: Scene,
    who: str,
    mode: object = "running",
    full: object = False,
    inches: object = None,
    noncombat: object = False,
    push: object = 0,
) -> None:
    """A half move, unless it is `full` or its `inches` of combat movement are more than half."""
    name, ways = scene[who].name, _ways(scene, who)
    with blaming("mode"):
        spare = {each.mode: each for each in ways.values()}
        way = (spare | ways)[read_id(mode, "movement", dict.fromkeys(spare | ways, ()))]
    with blaming("noncombat"):
        is_fast = read_flag(noncombat)
    with blaming("push"):
        wanted = read_whole(push or 0, 0, 100)
    _check_free(scene, who, way)
    if way.needs:
        costs.ready(scene, who, way.needs)
    pushed = _push(scene, who, way, wanted)
    usual = reach(scene, who, way)
    most = usual + _inches_for(scene, way, pushed)
    half = min(Fraction(movement.half_move(most, scene.campaign)), most)
    with blaming("full"):
        is_full = read_flag(full)
    with blaming("inches"):
        distance = (most if is_full else half) if inches in (None, "") else read_fraction(inches, 0, 10**9)
    if distance > most:
        scene.forbid(f"{name}’s {way.name} goes {notation.inches(most)} in a Phase.", _RULE)
    is_full = is_full or distance > half
    clock.spend(scene, who, "full" if is_full else "half")
    if not pay_for(scene, who, way, min(distance, usual), pushed):
        return
    if is_full:
        costs.exert(scene, who)
    if is_fast:
        distance *= _multiple(scene, who, way)
        if scene.fight.now:
            marks.only(scene, who, NONCOMBAT)
    kind = f"{'full' if is_full else 'half'} move{' at noncombat speed' * is_fast}"
    scene.say(
        f"{name} makes a {kind}: {notation.inches(distance)} of {way.name}.",
        way.rule if not is_fast else "noncombat-movement",
    )
    if distance:
        spoiling.lose_aim(scene, who)


def _multiple(scene: Scene, who: str, way: Move) -> Fraction:
    lost = sum(each.details.get("figure") == "noncombat" for each in marks.every(scene, who, "damaged"))
    return max(Fraction(way.noncombat) / way.inches / 2**lost, Fraction(1))


def _check_free(scene: Scene, who: str, way: Move) -> None:
    name = scene[who].name
    vitals.require_able(scene, who)
    if vitals.house_harm(scene, who) == "immobile":
        scene.forbid(f"{name} cannot move while BODY is below 0.", "house-characteristics#negative-body")
    if way.mode == "teleportation":
        return
    for each in effects.modifiers(scene, who):
        if each.id in ("grabbed", "entangled"):
            scene.forbid(f"{name} is {each.id.capitalize()}.", each.rule)
    if scene.condition(who, "prone") and way.mode in ("running", LEAP):
        scene.forbid(f"{name} is prone, and must get up first.", "prone")


def _push(scene: Scene, who: str, way: Move, wanted: int) -> int:
    if wanted and (not way.end or way.mode == LEAP) and not scene.campaign.uses(endurance.NO_END_OPTION):
        scene.forbid(f"{way.name} cannot be Pushed for more inches here.", "pushing")
    return costs.allowed_push(scene, who, wanted, power=True)


def _inches_for(scene: Scene, way: Move, points: int) -> int:
    priced = parts.priced(POWERS.get(way.mode, scene.campaign), {"inches": 1}, scene.campaign)
    return whole_steps(points, sum(each.points for each in priced)) if points else 0


def pay_for(scene: Scene, who: str, way: Move, inches: Fraction, push: int = 0) -> bool:
    """A Phase's moves in one mode are paid for together. False where the Power did not work."""
    if scene[who].run_by_player:
        return True
    powers = [each for each in scene.profile(who).switched.switches if each.on and switching.power_of(each) == way.mode]
    for each in powers:
        costs.ready(scene, who, each.entry)
        stock = stocks.stock_for(scene, who, each.entry)
        if stock and not marks.find(scene, who, "running", each.entry) and costs.due(scene, who, each.entry, 1):
            stocks.spend(scene, who, stock, 1)
            stocks.start_running(scene, who, each.entry)
    earlier = marks.find(scene, who, "paid", f"inches:{way.mode}")
    total = inches + Fraction(str(earlier.details["inches"]) if earlier else 0)
    if scene.fight.now:
        marks.put(scene, who, "paid", f"inches:{way.mode}", inches=str(total))
    legs = int(might_of(scene.profile(who).body).end(scene.campaign).value) if way.mode == LEAP else 0
    end = costs.due(scene, who, way.mode, _end_for(scene, way.end - legs, way, total))
    steps = [
        Step(f"END for {notation.inches(total)} this Phase, less any paid", end, "endurance"),
        Step(f"END to Push by {push}", endurance.end_for_push(push, scene.campaign), "pushing"),
    ]
    costs.spend_end(scene, who, steps, costs.source_of(scene, who, powers[0]) if powers and end else costs.OWN)
    if legs:
        costs.spend_end(scene, who, [costs.strength_due(scene, who, _end_for(scene, legs, way, inches))])
    return all([costs.works(scene, who, each) for each in powers])  # noqa: C419


def _end_for(scene: Scene, full_end: int, way: Move, inches: Fraction) -> int:
    """At any rate but the usual one, part of a move costs that part of its END."""
    campaign = scene.campaign
    if not full_end or not inches:
        return 0
    if way.mode != LEAP and full_end == endurance.end_for_movement(way.inches, campaign):
        return endurance.end_for_movement(min(inches, way.inches), campaign)
    return endurance.share_of_end(full_end, inches, way.inches, campaign)


def panel(scene: Scene, who: str) -> dict[str, object]:
    """`action` is the half move, and `full_action` the full one."""
    rows = [
        {
            "key": key,
            "label": way.name,
            "rule": way.rule,
            "inches": (most := reach(scene, who, way)),
            "half": min(movement.half_move(most, scene.campaign), most),
            "noncombat": most * _multiple(scene, who, way),
            "end": way.end,
            "action": {"do": "move", "who": who, "mode": key},
            "full_action": {"do": "move", "who": who, "mode": key, "full": True},
        }
        for key, way in _ways(scene, who).items()
    ]
    return {"moves": [] if scene[who].run_by_player else rows}


ACTIONS = (move,)

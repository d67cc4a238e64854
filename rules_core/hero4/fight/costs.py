"""What using an ability costs: END or STUN, Charges, and the rolls that make it work."""

from collections.abc import Sequence
from fractions import Fraction

from rules_core import notation
from rules_core.dice.rolling import d6s
from rules_core.hero4.characters.sheet.play.attack import PlayAttack
from rules_core.hero4.characters.sheet.play.switches import Switch
from rules_core.hero4.combat import endurance
from rules_core.hero4.combat.success import margin_of
from rules_core.hero4.fight import harm, marks, rolls, stocks, switching, vitals
from rules_core.hero4.fight.asking import ask_choice, ask_flag, ask_whole
from rules_core.hero4.fight.guard import activates
from rules_core.hero4.fight.scene import Scene
from rules_core.hero4.fight.state import Condition
from rules_core.hero4.powers import activation
from rules_core.hero4.powers.end_cost import end_ruling
from rules_core.hero4.powers.specs import POWERS
from rules_core.reading import name_key
from rules_core.readings import ground
from rules_core.toolkit.outcome import Step

OWN = "own"
"""The source of END that is not a Reserve."""
_CONCENTRATED = {"half": "1/2", "zero": "0"}


def pay(
    scene: Scene,
    who: str,
    used: PlayAttack | str,
    shots: int = 1,
    push: int = 0,
    *,
    extra: Sequence[Step] = (),
    power_end: int | None = None,
) -> bool:
    """For an attack, or a Power by its entry. False where it was paid for and did not work.

    `push` is what `allowed_push` gave. `extra` is further END, such as a maneuver's. A slot that is off is shifted to.
    `power_end` replaces the Power's own END for each shot.
    """
    if scene[who].run_by_player:
        return True
    attack = used if isinstance(used, PlayAttack) else None
    entry = used.entry if isinstance(used, PlayAttack) else used
    is_power = attack is None or any(each.entry == entry for each in scene.profile(who).switched.switches)
    if attack and attack.effect != "maneuver" and marks.find(scene, who, "wounded", "now"):
        scene.forbid(f"{scene[who].name} is flinching from a wound, and can take no offensive action.", "wounding")
    switch = ready(scene, who, entry) if is_power and entry else None
    if switch:
        refund(scene, who, switch.entry)
    if entry and (stock := stocks.stock_for(scene, who, entry)):
        stocks.spend(scene, who, stock, shots)
        stocks.start_running(scene, who, entry)
    own = power_end if power_end is not None else (switch.line.end or 0) if switch else 0
    steps = [*extra, Step(f"END to Push by {push}", endurance.end_for_push(push, scene.campaign), "pushing")]
    if attack:
        steps.insert(0, strength_due(scene, who, max(attack.end - own, 0)))
        if attack.attacker or (attack.weapon and attack.weapon.use == "melee"):
            exert(scene, who)
    if switch and own:
        label = f"END for {switching.name_of(scene, who, switch)}" + f", {shots} shots of {own}" * (shots > 1)
        cost, source = (
            [Step(label, own * shots, "endurance", end_ruling(switch.line.steps))],
            source_of(scene, who, switch),
        )
        if source == OWN:
            steps = cost + steps
        else:
            # A Push of the Power comes from the same place, but STR never does.
            spend_end(scene, who, cost + ([] if attack and attack.attacker else [steps.pop()]), source)
    spend_end(scene, who, steps)
    return switch is None or works(scene, who, switch)


def note_paid(scene: Scene, who: str, entry: str, source: str, amount: int) -> None:
    """Upkeep is taken as a Phase begins, before its owner has chosen to go on. `refund` gives it back."""
    if scene.fight.now:
        scene.add(who, Condition(kind="refund", amount=amount, details={"entry": entry, "source": source}))


def refund(scene: Scene, who: str, entry: str) -> None:
    while paid := marks.find(scene, who, "refund", entry):
        marks.remove(scene, who, "refund", entry)
        one, source = scene[who], str(paid.details["source"])
        if source == OWN:
            scene.update(who, end_lost=max(one.end_lost - paid.amount, 0))
            if effort := marks.amount(scene, who, "effort", "turn"):
                marks.put(scene, who, "effort", "turn", max(effort - paid.amount, 0))
        else:
            scene.update(who, spent={**one.spent, source: max(one.spent.get(source, 0) - paid.amount, 0)})
        name = switching.name_of(scene, who, switching.switch_of(scene, who, entry))
        scene.note(f"{one.name} gets back the {paid.amount} paid to keep up {name} this Phase.", "using-powers#end")


def allowed_push(scene: Scene, who: str, wanted: int, entry: str | None = None, *, power: bool = False) -> int:
    """The points that a Push really adds, after any EGO Roll. It is of STR, unless of a `power` or an `entry`."""
    if not wanted:
        return 0
    name, campaign, power = scene[who].name, scene.campaign, power or entry is not None
    if entry is not None:
        switch = switching.switch_of(scene, who, entry)
        if POWERS.get(switching.power_of(switch), campaign).end == "none" or switching.has_modifier(
            switch, "always-on"
        ):
            scene.forbid("Only a Power that normally costs END, and is not Always On, can be Pushed.", "pushing")
    if power and campaign.setting("power-level") == "heroic":
        scene.forbid("A heroic game Pushes only STR.", "pushing#heroic")
    if not endurance.push_needs_roll(campaign, power=power):
        if wanted > (limit := endurance.push_limit(campaign, power=power)):
            scene.forbid(f"A Push adds at most {limit} points.", "pushing#superheroic")
        return wanted
    needs = rolls.characteristic(scene, who, "ego")
    total = scene.total(scene.fresh(f"{who}:push"), f"{name}: EGO Roll to Push {notation.roll(needs)}")
    points = min(wanted, endurance.push_after_roll(total, needs, campaign, power=power))
    if points and (sizes := endurance.push_sizes(campaign, power=power)):
        points = max((each for each in sizes if each <= points), default=sizes[0])
    steps = [Step(f"EGO Roll {notation.roll(needs)}: margin", margin_of(total, needs, campaign), "pushing#heroic")]
    scene.say(f"{name} rolls {total} and {f'Pushes by {points}' if points else 'fails to Push'}.", "pushing", steps)
    return points


def ready(scene: Scene, who: str, entry: str) -> Switch:
    switch = switching.switch_of(scene, who, entry)
    name = switching.name_of(scene, who, switch)
    if marks.find(scene, who, "broken", entry):
        scene.forbid(f"{name} is out of action until it is restored.", "activation#jammed")
    if not switch.on:
        rivals = [each for each in switching.in_the_way(scene, who, entry) or () if each.lasts]
        label = f"Switch off {', '.join(switching.name_of(scene, who, each) for each in rivals)} to use {name}?"
        make_room = bool(rivals) and ask_flag(scene, f"{who}:shift:{entry}", label, default=True)
        switching.turn_on(scene, who, entry, make_room=make_room)
    return switching.switch_of(scene, who, entry)


def due(scene: Scene, who: str, what: str, end: int) -> int:
    """For what is paid once a Phase: how much of `end` is not paid yet. With no clock, all of it."""
    if scene.fight.now is None:
        return end
    paid = marks.amount(scene, who, "paid", what)
    if end > paid:
        marks.put(scene, who, "paid", what, end)
    return max(end - paid, 0)


def strength_due(scene: Scene, who: str, end: int) -> Step:
    owed = due(scene, who, "str", end)
    return Step("END for STR or effort" + f", less {end - owed} paid this Phase" * (owed < end), owed, "endurance")


def exert(scene: Scene, who: str) -> None:
    """Using STR, or a full move, keeps a wound from closing and may reopen one."""
    if scene.campaign.uses("bleeding") and not scene.condition(who, "exerted"):
        marks.only(scene, who, "exerted")


def source_of(scene: Scene, who: str, switch: Switch) -> str:
    """`OWN`, or the entry of a Reserve. It is asked once, unless the Power may use either."""
    reserves = {key: each.source.name for key, each in stocks.reserves(scene, who).items()}
    choices = reserves | ({OWN: "Own END"} if vitals.has(scene, who, "end") and vitals.known(scene, who, "end") else {})
    if not reserves or len(choices) == 1:
        return next(iter(reserves), OWN)
    if (kept := marks.find(scene, who, "draws", switch.entry)) and kept.details["source"] in choices:
        return str(kept.details["source"])
    label = f"{scene[who].name}: where does {switching.name_of(scene, who, switch)} draw its END?"
    source = ask_choice(scene, f"{who}:draws:{switch.entry}", label, choices)
    if not switching.has_modifier(switch, "either-end-source"):
        marks.put(scene, who, "draws", switch.entry, source=source)
    return source


def available(scene: Scene, who: str, source: str) -> int | None:
    """None where END is not counted: for a machine, or a quick entry that gives none."""
    if source != OWN:
        return stocks.reserves(scene, who)[source].end - scene[who].spent.get(source, 0)
    end = vitals.gauge(scene, who, "end")
    return end["left"] if end else None


def spend_end(scene: Scene, who: str, steps: Sequence[Step], source: str = OWN, purpose: str = "") -> None:
    """Pays the sum of `steps`. Own END that runs short is made up in STUN."""
    steps, one = [each for each in steps if each.value], scene[who]
    cost = endurance.charged(sum(int(each.value) for each in steps), scene.campaign)
    if cost <= 0 or (left := available(scene, who, source)) is None or one.run_by_player:
        return
    if source != OWN:
        name = stocks.reserves(scene, who)[source].source.name
        if cost > left:
            scene.forbid(f"{name} has {left} END, and that takes {cost}.", "end-reserve")
        scene.update(who, spent={**one.spent, source: one.spent.get(source, 0) + min(cost, max(left, 0))})
        scene.note(f"{one.name} draws {cost} END from {name}{purpose}.", "end-reserve", steps)
        return
    payment = endurance.pay_end(cost, left, scene.campaign)
    if payment.shortfall and not vitals.has(scene, who, "stun"):
        scene.forbid(f"{one.name} has {left} END, and no STUN to burn for more.", "endurance#burning-stun")
    scene.update(who, end_lost=one.end_lost + cost - payment.shortfall)
    if payment.shortfall % endurance.FIGURES.get(scene.campaign).end_per_stun_die:
        label, ruling = f"STUN for being {payment.shortfall} END short", ground("end-odd-stun", scene.campaign)
        steps.append(Step(label, notation.d6(payment.stun_dice), "endurance#burning-stun", ruling))
    scene.note(f"{one.name} spends {cost} END{purpose}.", "endurance", steps)
    if scene.campaign.uses("long-term-endurance"):
        marks.put(scene, who, "effort", "turn", marks.amount(scene, who, "effort", "turn") + cost)
    if payment.stun_dice:
        dice = d6s(int(payment.stun_dice), half=Fraction(payment.stun_dice).denominator > 1)
        burned = scene.roll(scene.fresh(f"{who}:burn"), f"STUN that {one.name} burns", dice).total
        text = f"{one.name} is {payment.shortfall} END short, and burns {dice}: {burned} STUN."
        scene.say(text, "endurance#burning-stun")
        harm.lose(scene, who, stun=burned)


def works(scene: Scene, who: str, switch: Switch, *, starting: bool = True) -> bool:
    """Makes the Power's rolls, once a Phase. A defense rolls its Activation when it is hit instead."""
    build, name = switch.line.build, switching.name_of(scene, who, switch)
    assert build
    if earlier := marks.find(scene, who, "rolled", switch.entry):
        return bool(earlier.amount)
    if starting:
        _begin(scene, who, switch)
    skilled = build.modifier("requires-a-skill-roll") if starting else None
    defends = any(each.source.entry == switch.entry for each in scene.profile(who).defenses.layers)
    rolled = None if defends else activation.activation_of(build)
    worked = (skilled is None or _skill_holds(scene, who, switch, skilled.note)) and (
        rolled is None or activates(scene, who, switch.entry, name, rolled)
    )
    if (skilled or rolled) and scene.fight.now:
        marks.put(scene, who, "rolled", switch.entry, int(worked))
    if not worked:
        effects = build.modifier("side-effects")
        text = f"{name} does not work." + " Its Side Effects strike: the GM applies them." * bool(effects)
        scene.say(text, "side-effects" if effects else "requires-a-skill-roll" if skilled else activation.RULE)
    return worked


def _begin(scene: Scene, who: str, switch: Switch) -> None:
    assert switch.line.build
    if (focus := switch.line.build.modifier("concentrate")) and scene.fight.now:
        share = _CONCENTRATED[str(focus.settings.get("dcv", "half"))]
        marks.put(scene, who, "concentrating", switch.entry, dcv=share, throughout="throughout" in focus.settings)
    if switching.has_modifier(switch, "extra-time"):
        scene.say(f"{switching.name_of(scene, who, switch)} takes Extra Time, which the GM counts.", "extra-time")


def _skill_holds(scene: Scene, who: str, switch: Switch, named: str) -> bool:
    skills, name = scene.profile(who).skills, switching.name_of(scene, who, switch)
    lines = [each for each in scene.sheet(who).lines if each.entry.id in skills and each.entry.purchase]
    fitting = [each for each in lines if named and name_key(named) in name_key(f"{each.name} {each.text}")] or [
        each for each in lines if not named and each.entry.purchase and each.entry.purchase.id == "power-skill"
    ]
    key, dizzy = f"skill:{switch.entry}", marks.amount(scene, who, "impaired", "head")
    if len(fitting) == 1:
        needs, dizzy = rolls.needed(scene, who, fitting[0].entry.id).value, 0
    elif (needs := scene[who].overrides.get(key, 0)) == 0:
        needs = ask_whole(scene, f"{who}:{key}", f"{scene[who].name}: the Skill Roll that {name} requires?", 1, 99)
        scene.update(who, overrides={**scene[who].overrides, key: needs})
    active, rule = switch.line.active or 0, "requires-a-skill-roll"
    penalty = activation.skill_roll_modifier(active, scene.campaign)
    steps = (Step(named or "Skill", notation.roll(needs), rule), Step(f"{active} Active Points", penalty, rule))
    needs += penalty + dizzy
    return rolls.attempt(scene, who, f"Skill Roll for {name}", needs, rule, steps) >= 0

"""What a hit does to the `damage` tool's target, beyond the STUN and BODY that it costs."""

from rules_core import notation
from rules_core.campaign import Campaign
from rules_core.dice.rolling import d6s
from rules_core.errors import RulesError
from rules_core.hero4.combat import bleeding, dying, house, injuries, knockback, knockout, recovery
from rules_core.hero4.combat.damage_taken import Attack, Taken, Target
from rules_core.hero4.combat.knockback import Footing
from rules_core.hero4.combat.tools import damage_handoffs, knockback_roll
from rules_core.hero4.combat.tools.damage_ask import KILLING, ROLLED_WITH, Ask
from rules_core.hero4.combat.tools.damage_rolls import Report, Struck
from rules_core.hero4.combat.tools.harm import NOTES, harm_value
from rules_core.readings import other_reading
from rules_core.toolkit.outcome import Handoff, Note, Step, Value


def report_stunning(target: Target, taken: Taken, report: Report, campaign: Campaign) -> None:
    if target.con is None:
        return
    stunned = target.stunned_by(taken.stun)
    label = house.marked(f"{taken.stun} STUN against CON {target.con}", knockout.HOUSE_DAZED, campaign)
    name = knockout.stunned_name(campaign)
    report.steps.append(Step(label, name if stunned else f"Not {name}", "stunning"))
    if stunned:
        dcv = notation.number(knockout.STUNNING.get(campaign).dcv)
        report.effects.append(name)
        report.notes.append(Note(f"{name}: {dcv} DCV, and the next full Phase goes to recovering.", "stunning"))


def report_knockout(ask: Ask, taken: Taken, report: Report, campaign: Campaign) -> None:
    if ask.current_stun is None:
        return
    left = ask.current_stun - taken.stun
    depth = knockout.depth_at(left, campaign)
    report.steps.append(Step(f"STUN left: {ask.current_stun} less {taken.stun}", left, knockout.RULE))
    out = knockout.is_out(left, campaign, was_out=ask.knocked_out(campaign))
    report.values += [Value("stun_left", "STUN left", left), Value("knocked_out", "Knocked Out", out)]
    if depth is None:
        return
    if not out:
        report.effects.append(f"Stunned at {left} STUN")
        rule = "house-stun#stunned"
        report.steps.append(Step(f"At {left} STUN (house rule)", "Stunned", rule, "house-knockout-line"))
        report.notes.append(Note("House rule: Stunned, at DCV 0, but not Knocked Out.", rule))
        return
    if recovery.earns_gratis(left, campaign):
        text = "House rule: one gratis Recovery comes first, at the next Phase or post-Segment 12."
        report.notes.append(Note(text, "house-stun#gratis"))
    report.effects.append(f"Knocked Out at {left} STUN")
    text = f"{depth.state}, at OCV and DCV 0. Recovers: {recovery.how_often(left, depth, campaign)}."
    report.notes.append(Note(text, f"{knockout.RULE}#depth"))
    if ask.rec:
        awake = knockout.waking(left, ask.rec, campaign)
        recoveries = notation.counted(awake.recoveries, "Recovery", "Recoveries")
        text = f"Wakes after {recoveries} with {awake.stun} STUN and {awake.end} END."
        report.notes.append(Note(text, f"{knockout.RULE}#waking"))


def report_dying(ask: Ask, taken: Taken, report: Report, campaign: Campaign) -> None:
    if ask.full_body is None:
        if ask.current_body is not None:
            raise RulesError("Give the target's full BODY too: it sets the point of death.", "full_body")
        return
    before = _body_before(ask, ask.full_body)
    left = before - taken.body
    life = dying.life_at(left, ask.full_body, campaign)
    report.steps.append(Step(f"BODY left: {before} less {taken.body}", left, dying.RULE))
    report.values += [Value("body_left", "BODY left", left), Value("life", "Target is", life, life.capitalize())]
    if life != "alive":
        report.effects.append(life)
    if life != "dead" and (harm := dying.harm_at(left, ask.full_body, campaign)):
        report.effects.append(harm)
        report.values.append(harm_value(harm))
        report.notes.append(NOTES[harm])
    if life == "dying":
        turns = notation.counted(dying.turns_to_live(left, ask.full_body, campaign), "Turn")
        penalty = dying.paramedic_penalty(left, campaign)
        roll = f"a Paramedic Roll at {penalty}" if penalty else "a Paramedic Roll"
        report.notes.append(Note(f"Dying: dead in {turns} without {roll}.", dying.RULE, warning=True))


def _body_before(ask: Ask, full_body: int) -> int:
    if ask.current_body is not None and ask.current_body > full_body:
        raise RulesError(f"That is more than the full BODY of {full_body}.", "current_body")
    return full_body if ask.current_body is None else ask.current_body


def report_wounds(ask: Ask, attack: Attack, taken: Taken, report: Report, campaign: Campaign) -> None:
    """The optional rules that any lost BODY sets off."""
    if taken.body and campaign.uses("wounding"):
        if ask.ego is None:
            roll = f"at {notation.signed(injuries.wounding_penalty(taken.body, campaign))}"
        else:
            roll = f"of {notation.roll(injuries.wounding_roll(ask.ego, taken.body, campaign))}"
        report.notes.append(
            Note(f"Wounded: make an EGO Roll {roll} or take no offensive action next Phase.", "wounding")
        )
    if taken.body and campaign.uses("bleeding"):
        earlier = 0 if ask.full_body is None else ask.full_body - _body_before(ask, ask.full_body)
        blunt = attack.kind == "normal"
        if rate := bleeding.bleeding_rate(earlier + taken.body, campaign, blunt=blunt):
            cause = " to normal damage" if blunt else ""
            period = bleeding.period(campaign, blunt=blunt)
            text = f"Bleeding: {notation.d6(rate.dice)} STUN a {period}, for {earlier + taken.body} BODY lost{cause}."
            report.notes.append(Note(text, bleeding.RULE))


def report_injury(ask: Ask, struck: Struck | None, wound: tuple[int, int], report: Report, campaign: Campaign) -> None:
    """`wound` is the BODY taken without the location's multiplier, and with it."""
    used = [option for option in ("impairing", "disabling") if campaign.uses(option)]
    if not used or not any(wound):
        return
    if ask.full_body is None or struck is None:
        text = f"Give the target's full BODY and a hit location to check for {' and '.join(used)} wounds."
        report.notes.append(Note(text, used[0], warning=True))
        return
    severity = injuries.wound_severity(*wound, ask.full_body, campaign)
    if severity := injuries.severity_in_play(severity, campaign):
        effect = injuries.injury_effect(severity, injuries.region_of(struck.location.id, campaign), campaign)
        report.values.append(Value("injury", "Wound", severity, severity.capitalize()))
        report.notes.append(Note(f"{severity.capitalize()} wound. {effect}", severity))


def report_knockdown(ask: Ask, wound: tuple[int, int], report: Report, campaign: Campaign) -> None:
    if ask.full_body is None:
        if any(wound):
            report.notes.append(Note("Give the target's full BODY to check for Knockdown.", "knockdown", warning=True))
        return
    result = knockback.knocked_down(*wound, ask.full_body, campaign)
    if result is None:
        key, shown = "none", "None"
    else:
        hexes = notation.counted(result.hexes, "hex", "hexes")
        key, shown = (
            ("falls", f"Falls, {hexes} back") if result.falls else ("staggers", f"{hexes} back; DEX Roll or fall")
        )
        report.effects.append("knocked down" if result.falls else "staggered")
    report.values.append(Value("knockdown", "Knockdown", key, shown))
    reading = other_reading("knockdown-thresholds", campaign)
    report.steps.append(Step(f"Knockdown against {ask.full_body} BODY", shown, "knockdown", reading))


def report_knockback(ask: Ask, body: int, report: Report, campaign: Campaign) -> None:
    """For the BODY that the attack dealt, before defenses."""
    implied = {KILLING: ask.damage_dice().killing, ROLLED_WITH: ask.rolled_with}
    circumstances = [
        each for each in knockback.CIRCUMSTANCES.all(campaign) if implied.get(each.id) or each in ask.circumstances
    ]
    against = d6s(knockback.knockback_dice(circumstances, campaign))
    thrown = report.tray.roll("knockback_faces", against, ask.knockback_faces, "Knockback")
    blow = knockback_roll.Blow(body, ask.double_knockback, circumstances, Footing(ask.knockback_resistance))
    result, steps = knockback_roll.resolve(blow, thrown.total, campaign)
    landed = knockback.landing(result, None, campaign)
    report.steps += steps
    report.notes += knockback_roll.fall_notes(result, landed, campaign)
    report.values.append(Value("knockback", "Knockback", result.inches, knockback_roll.shown(result)))
    report.values.append(Value("knocked_down", "Off their feet", result.effect != "none"))
    if result.effect == "down":
        report.effects.append("knocked down")
    if result.effect != "back":
        return
    report.effects.append(f"knocked back {notation.inches(result.inches)}")
    if landed.dice:
        dice = notation.d6(landed.dice)
        report.steps.append(Step("Damage from hitting the ground", dice, f"{knockback_roll.DAMAGE_RULE}#ground"))
        report.blocks += damage_handoffs.impact(f"Hits the ground: roll {dice}", landed.dice, ask.con)
    carried = {
        "body": body,
        "circumstances": [each.id for each in circumstances] or None,
        "double": ask.double_knockback or None,
        "resistance": ask.knockback_resistance or None,
        "faces": thrown.faces or None,
    }
    report.blocks.append(Handoff("Hits a wall, or was braced", "knockback", carried))

"""Two whole fights on a phone with no signal. Real dice fix the outcomes."""

import re

from playwright.sync_api import expect

from rules_core.hero4.characters.starting.written import Written
from tests.browser.test_campaigns import campaign, link_to
from tests.browser.tracker import GM
from tests.rules_core.hero4.fight.table import character

COUNT_TAPS = "window.taps = 0; addEventListener('pointerup', () => taps++, true)"
AGENTS = "Agent x8 SPD 2 DEX 12 STR 13 EGO 10 CON 13 BODY 10 STUN 24 END 26 REC 6 PD 8 ED 8; 6d6 Energy Blast"


def cast():
    slots = ("u 12d6 Energy Blast", "u Force Field 20 PD/20 ED")
    return [
        character("Dart", dex=30, spd=4, str=20, con=20, pd=20, stun=40),
        character("Arc", Written(line="Multipower (60-point reserve)", slots=slots), dex=26, spd=3, con=20),
        character("Hush", "10d6 Mind Control", dex=24, ego=20, spd=3),
        character("Anvil", dex=18, spd=3, str=50),
        character("Wren", "2d6 Energy Blast", dex=16, spd=3),
        character("Warden", "8d6 Energy Blast", dex=22, spd=3, con=20, pd=12, ed=12, stun=60),
    ]


def test_five_heroes_fight_a_villain_and_eight_agents_for_three_turns(offline_phone):
    page = offline_phone
    gm = GM(page, "The harbor", cast())
    gm.add("Dart", "Arc", "Hush", "Anvil", "Wren", side="Heroes")
    gm.add("Warden", side="Villains")
    gm.add_line(AGENTS, "Villains")
    gm.use_dice("Real dice")
    gm.press("Start")
    assert (gm.now, gm.acting) == ((1, 12), "dart")
    expect(page.locator(".tracker-bar")).to_contain_text("Next: Arc, Hush, Warden")

    gm.press("Hold")
    expect(gm.row("dart")).to_contain_text("Holding")

    # Arc shifts the Multipower from the Force Field to the Blast, and Stuns the villain.
    gm.press("More for Arc")
    gm.tap("Energy Blast: Off")
    expect(gm.sheet.get_by_label("Force Field: Off")).to_have_attribute("aria-pressed", "false")
    gm.tap("Close")
    gm.aim("Energy Blast", "warden")
    expect(gm.sheet.locator('[data-target="warden"]')).to_contain_text("13-")
    gm.sheet.get_by_label("Range in inches", exact=True).fill("8")
    expect(gm.sheet.locator('[data-target="warden"]')).to_contain_text("11-")
    gm.tap("Roll")
    gm.enter("needing 11-", "9")
    gm.enter("Damage", "33")
    expect(gm.sheet.get_by_role("alert")).to_contain_text("needs 12 faces")
    gm.enter("Damage", "3" * 12)
    gm.enter("Knockback", "12")
    gm.told("Warden takes 24 STUN", "Warden is Stunned")
    assert gm.left("warden", "stun") == 36

    gm.aim("Mind Control", "agent-2")
    gm.tap("Roll")
    gm.enter("needing", "9")
    gm.choose("declare the aim", "EGO +20")
    gm.choose("any of these", "Enter")
    gm.enter("Mind Control", "4" * 10)
    gm.told("takes hold of Agent 2", "Warden spends the Phase recovering")

    gm.reload()
    expect(gm.row("dart")).to_contain_text("Holding")
    assert gm.acting == "anvil"

    gm.aim("Strike", "agent-3", "grab")
    gm.tap("Roll")
    gm.enter("needing", "9")
    gm.enter("Anvil’s STR", "4" * 10)
    gm.enter("Agent 3’s STR", "2")
    gm.choose("What does Anvil do", "Only hold")
    gm.told("The Grab takes")
    expect(gm.row("agent-3")).to_contain_text("Grabbed by Anvil")

    gm.row("agent-1").tap()
    gm.tap("Dodge")
    gm.told("Agent 1 aborts")

    gm.row("dart").tap()
    gm.tap("Act now")
    gm.closed()
    gm.aim("Strike", "agent-4", "move-through")
    gm.tap("Roll")
    gm.enter("needing", "7")
    gm.enter("Damage", "4" * 6)
    gm.enter("Knockback", "12")
    gm.told("Agent 4 takes 16 STUN", "Dart takes 4 STUN")
    gm.press("Undo")
    assert (gm.acting, gm.left("agent-4", "stun"), gm.left("dart", "stun")) == ("dart", 24, 40)
    gm.press("Redo")
    assert (gm.acting, gm.left("agent-4", "stun"), gm.left("dart", "stun")) == ("wren", 8, 36)

    # Out of turn, an attack is refused with its rule, unless the GM insists.
    gm.row("agent-8").tap()
    gm.sheet.locator("[data-attack]", has_text="Energy Blast").tap()
    gm.sheet.locator('[data-target="dart"]').tap()
    gm.tap("Roll")
    refusal = gm.question("Against the rules")
    expect(refusal).to_contain_text("Agent 8 comes later")
    expect(refusal.get_by_role("link")).to_have_attribute("href", re.compile("/initiative/$"))
    gm.tap("Allow it anyway")
    gm.enter("needing", "18")
    gm.told("The GM allows it", "a miss")
    gm.press("Undo")

    gm.tap("Next", gm.dock)
    gm.enter("break free of Mind Control")
    gm.enter("breakout roll", "5")
    gm.told("Agent 1 spent this Phase on the abort", "Agent 2 is free")

    gm.use_dice("Rolled for you")
    page.evaluate(COUNT_TAPS)
    gm.aim("Energy Blast", "dart")
    gm.tap("Roll")
    gm.told("Agent 2’s Energy Blast at Dart needs")
    assert page.evaluate("taps") == 3

    phases = gm.pass_until(turn=4)
    assert len(phases) == len(set(phases))
    last_turn = [(segment, who) for turn, segment, who in phases if turn == 3]
    assert [segment for segment, who in last_turn if who == "dart"] == [3, 6, 9, 12]
    assert [segment for segment, who in last_turn if who == "agent-8"] == [6, 12]
    # Three post-Segment 12 Recoveries of 6.
    assert gm.left("warden", "stun") == 54


def test_a_heroic_fight_with_weapons_sectional_armor_hit_locations_and_bleeding(offline_phone):
    page = offline_phone
    rules = dict.fromkeys(("hit-locations", "sectional-defenses", "bleeding"), True)
    page.goto(link_to(campaign(options={"power-level": "heroic", "knockback": False, **rules})))
    page.get_by_role("button", name="Accept and use it").tap()
    expect(page.locator("[data-campaign]")).to_have_text("The Docks")
    gm = GM(page, "The ford")
    gm.add("Berrin of the Ford", side="Heroes", source="Ready-made")
    gm.add("Ysolt Reedcutter", side="Villains", source="Ready-made")
    berrin, ysolt = "berrin-of-the-ford", "ysolt-reedcutter"
    gm.use_dice("Real dice")
    gm.press("Start")

    # 9 BODY to the chest, where chain mail stops 6; 27 STUN less that and 8 PD.
    gm.aim("Long Bow", berrin)
    gm.tap("Roll")
    gm.enter("needing", "6")
    gm.enter("Damage", "65")
    gm.enter("Hit location", "10")
    gm.told("takes 13 STUN and 3 BODY in the chest", "is bleeding")
    assert (gm.left(berrin, "stun"), gm.left(berrin, "body")) == (25, 11)

    gm.reload()

    # 6 BODY to a leg, which her leather does not cover: half the BODY, and twice it in STUN.
    gm.aim("Broad Sword", ysolt)
    gm.tap("Roll")
    gm.enter("needing", "6")
    gm.enter("Damage", "43")
    gm.enter("Hit location", "15")
    gm.enter("Berrin of the Ford bleeds", "3")
    gm.enter("Ysolt Reedcutter bleeds", "2")
    gm.told("takes 12 STUN and 3 BODY in the legs", "Berrin of the Ford bleeds for 3 STUN")
    # He also took a Recovery of 10.
    assert (gm.left(berrin, "stun"), gm.left(ysolt, "body"), gm.now) == (32, 8, (2, 3))
    expect(gm.row(ysolt)).to_contain_text("Bleeding")

    gm.use_dice("Rolled for you")
    page.evaluate(COUNT_TAPS)
    gm.aim("Short Sword", berrin)
    gm.tap("Roll")
    gm.told("Short Sword at Berrin of the Ford needs")
    assert page.evaluate("taps") == 3

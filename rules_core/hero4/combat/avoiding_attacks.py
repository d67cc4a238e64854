"""The rolls that a defender makes: Block, Rolling with a Punch and Dive for Cover."""

from dataclasses import dataclass

from rules_core.campaign import Campaign
from rules_core.catalog import Figures
from rules_core.hero4.combat.combat_value import attack_roll
from rules_core.hero4.combat.maneuvers import Maneuver
from rules_core.hero4.combat.movement import half_move
from rules_core.hero4.combat.success import characteristic_roll


@dataclass(frozen=True)
class DiveFigures:
    dive_per_inch: int
    dive_skill_bonus: int = 0
    longest_dive: int | None = None


DIVE = Figures("hero4/figures/maneuver-details", DiveFigures)


def block_needs(maneuver: Maneuver, ocv: int, attacker_ocv: int, earlier_blocks: int, campaign: Campaign) -> int:
    """An Attack Roll with the attacker's OCV in the place of DCV."""
    own = ocv + maneuver.ocv + earlier_blocks * maneuver.ocv_per_earlier_block
    return attack_roll(own, attacker_ocv, campaign)


def may_abort_after(maneuver: Maneuver, blocks: int) -> bool:
    """Whether a character who has tried this many Blocks can still abort the next action."""
    return blocks < 2 or not maneuver.repeat_bars_abort


def longest_dive(move: int | None, campaign: Campaign) -> int | None:
    """None where it depends on a full move that is not known."""
    fixed = DIVE.get(campaign).longest_dive
    return half_move(move, campaign) if fixed is None and move is not None else fixed


def dive_penalty(inches: int, campaign: Campaign) -> int:
    return inches * DIVE.get(campaign).dive_per_inch


def dive_bonus(skilled: bool, campaign: Campaign) -> int:
    """`skilled` is having Breakfall or Acrobatics, which the book does not count."""
    return DIVE.get(campaign).dive_skill_bonus if skilled or campaign.uses("house-everyman-breakfall") else 0


def dive_needs(dex: int, inches: int, campaign: Campaign, *, skilled: bool = False) -> int:
    return characteristic_roll(dex, campaign) + dive_penalty(inches, campaign) + dive_bonus(skilled, campaign)

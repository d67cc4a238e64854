"""The fields that describe an attack, shared by the tools that work out damage."""

from dataclasses import dataclass

from rules_core.errors import RulesError, blaming
from rules_core.hero4.combat.damage_dice import DamageDice, DamageKind, read_damage_dice
from rules_core.hero4.combat.damage_taken import Attack
from rules_core.toolkit import fields

KINDS = {"normal": "Normal", "killing": "Killing"}
ATTACK = "More about the attack"
MOST_DICE_FOR_ODDS = 100


@dataclass(frozen=True, kw_only=True)
class AttackFields:
    dice: str = fields.text("Dice", example="8d6", help="Such as 8d6, 4½d6, 2d6+1K or 1 pip.")
    kind: DamageKind | None = fields.choice("Kind", KINDS, default=None, help="Normal, unless the dice end in K.")
    armor_piercing: bool = fields.flag("Armor Piercing", group=ATTACK)
    penetrating: bool = fields.flag("Penetrating", group=ATTACK)
    nnd: bool = fields.flag("No Normal Defense (NND)", group=ATTACK)
    avld: bool = fields.flag("Attack Versus Limited Defense (AVLD)", group=ATTACK)
    stun_only: bool = fields.flag("STUN only", group=ATTACK)
    pulled: bool = fields.flag("Pulled punch", group=ATTACK)
    increased_multiplier: int = fields.whole("Increased STUN Multiplier", -5, 20, default=0, group=ATTACK)

    def damage_dice(self) -> DamageDice:
        with blaming("dice"):
            return read_damage_dice(self.dice, self.kind)

    def attack(self, kind: DamageKind) -> Attack:
        if self.nnd and self.avld:
            raise RulesError("An attack is NND or AVLD, not both.", "avld")
        return Attack(
            kind=kind,
            armor_piercing=self.armor_piercing,
            penetrating=self.penetrating,
            nnd=self.nnd,
            avld=self.avld,
            stun_only=self.stun_only,
            pulled=self.pulled,
        )

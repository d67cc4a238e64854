"""The fields that describe an attack and its target, shared by the tools that work out damage."""

from dataclasses import dataclass
from fractions import Fraction

from rules_core.catalog import Table
from rules_core.errors import RulesError, blaming
from rules_core.hero4.combat.damage_dice import DamageDice, DamageKind, read_damage_dice
from rules_core.hero4.combat.damage_taken import Attack, Target
from rules_core.toolkit import fields

KINDS = {"normal": "Normal", "killing": "Killing"}
ATTACK, TARGET = "More about the attack", "More about the target"


@dataclass(frozen=True)
class Grade:
    """One size of Damage Reduction or of Vulnerability."""

    id: str
    name: str
    value: Fraction
    aliases: tuple[str, ...] = ()


REDUCTIONS = Table("hero4/tables/damage-reduction", Grade)
VULNERABILITIES = Table("hero4/tables/vulnerability", Grade)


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


@dataclass(frozen=True, kw_only=True)
class TargetFields:
    defense: int = fields.whole("PD or ED", 0, 999, default=0, help="The part that is not resistant.")
    resistant: int = fields.whole("Resistant defense", 0, 999, default=0, help="In addition, such as armor.")
    con: int | None = fields.whole("CON", 0, 999, default=None, help="To check for Stunning.")
    hardened: bool = fields.flag("Hardened defenses", group=TARGET)
    surprised: bool = fields.flag("Surprised out of combat, asleep or Knocked Out", group=TARGET)
    rolled_with: bool = fields.flag("Rolled with the punch", group=TARGET)
    nnd_defense: bool = fields.flag("Has the NND's defense", group=TARGET, shown_when={"nnd": ("true",)})
    avld_defense: int = fields.whole(
        "Defense against the AVLD", 0, 999, default=0, group=TARGET, shown_when={"avld": ("true",)}
    )
    reduction: Grade | None = fields.choice("Damage Reduction", REDUCTIONS, default=None, group=TARGET)
    resistant_reduction: bool = fields.flag("The Damage Reduction is resistant", group=TARGET)
    stun_vulnerability: Grade | None = fields.choice("STUN Vulnerability", VULNERABILITIES, default=None, group=TARGET)
    body_vulnerability: Grade | None = fields.choice("BODY Vulnerability", VULNERABILITIES, default=None, group=TARGET)

    def target(self) -> Target:
        return Target(
            defense=self.defense,
            resistant=self.resistant,
            con=self.con,
            hardened=self.hardened,
            nnd_defense=self.nnd_defense,
            avld_defense=self.avld_defense,
            reduction=self.reduction.value if self.reduction else Fraction(0),
            resistant_reduction=self.resistant_reduction,
            stun_vulnerability=self.stun_vulnerability.value if self.stun_vulnerability else Fraction(1),
            body_vulnerability=self.body_vulnerability.value if self.body_vulnerability else Fraction(1),
            surprised=self.surprised,
            rolled_with=self.rolled_with,
        )

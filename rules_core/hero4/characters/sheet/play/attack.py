"""One thing that a character can do to another."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from rules_core.hero4.characters.equipment.stock import StockWeapon
from rules_core.hero4.characters.sheet.play.body import Might
from rules_core.hero4.combat.added_damage import Attacker
from rules_core.hero4.combat.damage_dice import DamageDice
from rules_core.hero4.combat.maneuvers import Maneuver
from rules_core.hero4.powers.activation import Activation
from rules_core.hero4.powers.areas import Area
from rules_core.hero4.powers.blasts import Blast
from rules_core.hero4.powers.build import Build
from rules_core.hero4.powers.charges import Charges
from rules_core.hero4.powers.reach import Range
from rules_core.toolkit.outcome import Step

Meets = Literal["physical", "energy", "unstated", "mental", "flash", "power", "special", "none"]
"""`unstated` is PD or ED where the build does not say which; `special` is the defense that an NND or AVLD names."""


class Fighter(NamedTuple):
    """All that an attack takes from its user."""

    ocv: int
    dcv: int
    ecv: int
    might: Might
    martial_classes: int


@dataclass(frozen=True, kw_only=True)
class PlayAttack:
    """`id` is its entry's, or `strike`. `effect` is the id of a Power, or `damage`, `contest` or `maneuver`.

    `ocv` and `dcv` hold the maneuver and the weapon, and no levels; a `mental` attack's `ocv` is an ECV. `end` is for
    one shot, with any STR. `attacker` gives `attack_dice` what it needs for another maneuver, a Push or a velocity.
    `charges_of` is the entry that holds the Charges. A slot is not `ready` until it is switched on.
    """

    id: str
    entry: str | None
    name: str
    rule: str
    effect: str
    ocv: int
    dcv: int
    end: int
    dice: DamageDice | None = None
    blast: Blast | None = None
    meets: Meets = "none"
    mental: bool = False
    build: Build | None = None
    maneuver: Maneuver | None = None
    attacker: Attacker | None = None
    weapon: StockWeapon | None = None
    charges: Charges | None = None
    charges_of: str | None = None
    activation: Activation | None = None
    shots: int = 1
    area: Area | None = None
    range: Range | None = None
    range_mod: int = 0
    ready: bool = True
    notes: tuple[str, ...] = ()
    tool: str | None = None
    args: Mapping[str, object] = field(default_factory=dict)
    steps: tuple[Step, ...] = ()

"""What is left of an exploding Power at each distance from its center."""

from dataclasses import dataclass
from fractions import Fraction
from math import prod

from rules_core.campaign import Campaign
from rules_core.hero4.combat import damage_classes
from rules_core.hero4.combat.area import EXPLOSIONS
from rules_core.hero4.combat.damage_classes import AttackKind
from rules_core.hero4.powers import parts
from rules_core.hero4.powers.blasts import blast_of
from rules_core.hero4.powers.build import Build
from rules_core.hero4.powers.costing import Cost
from rules_core.hero4.powers.specs import POWERS
from rules_core.notation import counted, d6
from rules_core.readings import other_reading
from rules_core.rounding import started_steps, whole_steps


@dataclass(frozen=True)
class Fade:
    """`classes` are those at the center. Without a `kind` they are points, which buy dice at `classes_per_die`."""

    classes: Fraction
    inches_per_class: int
    kind: AttackKind | None = None
    classes_per_die: Fraction | None = None
    reading: str | None = None

    @property
    def bands(self) -> int:
        """How many strengths there are before nothing is left."""
        if self.classes_per_die:
            return whole_steps(self.classes - self.classes_per_die / 2, 1) + 1
        return whole_steps(self.classes, 1) if self.kind == "killing" else started_steps(self.classes, 1)

    def lost(self, inches: int) -> int:
        return whole_steps(inches, self.inches_per_class)

    def left(self, inches: int, campaign: Campaign) -> str:
        """Dice or points; empty beyond the blast."""
        if self.lost(inches) >= self.bands:
            return ""
        classes = self.classes - self.lost(inches)
        if self.kind:
            return str(damage_classes.dice_for_classes(classes, self.kind, campaign))
        if self.classes_per_die:
            return d6(Fraction(whole_steps(2 * classes, self.classes_per_die), 2))
        return counted(damage_classes.active_points(classes, campaign), "point")


def fade_of(build: Build, priced: Cost, campaign: Campaign) -> Fade | None:
    """Additions share the Power's Explosion, so all the dice count."""
    if (explosion := build.modifier("explosion")) is None:
        return None
    rate = int(str(explosion.settings["fade"])) * EXPLOSIONS.get(campaign).inches_per_class
    if blast := blast_of(build, priced, campaign):
        if blast.attack.nnd and not blast.dice.killing:
            return Fade(damage_classes.classes_for_count(blast.dice.count, "nnd", campaign), rate, "nnd")
        return Fade(damage_classes.classes_for_dice(blast.dice, campaign), rate, blast.dice.kind)
    power = POWERS.get(build.power, campaign)
    main = parts.main_part(power)
    reading = other_reading("explosion-classes", campaign)
    if not main or power.parts[main].shape != "dice":
        counts = priced.active if reading else priced.base
        return Fade(damage_classes.classes_for_points(counts, campaign), rate, reading=reading)
    points = parts.rate(power.parts[main], campaign) * prod(
        e.times for e in parts.priced(power, build.settings, campaign)
    )
    per_die = damage_classes.classes_for_points(points, campaign) * (1 + priced.pieces[0].advantages if reading else 1)
    bought = (piece.build.settings[main] for piece in priced.pieces if main in piece.build.settings)
    return Fade(
        per_die * sum(parts.size_of_dice(power, each, campaign) for each in bought), rate, None, per_die, reading
    )

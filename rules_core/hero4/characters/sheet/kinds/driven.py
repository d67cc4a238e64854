"""What being a vehicle changes in a play profile."""

from dataclasses import replace

from rules_core.campaign import Campaign
from rules_core.hero4.characters.machines.sizes import vehicle_size
from rules_core.hero4.characters.sheet.kinds.outfitted import FREE_TO_MOVE
from rules_core.hero4.characters.sheet.play.defenses import Defenses, Layer
from rules_core.hero4.characters.sheet.play.grants import Source
from rules_core.hero4.characters.sheet.play.moves import Move


def without_end(move: Move) -> Move:
    return replace(move, end=0, steps=(*(each for each in move.steps if each.rule != "endurance"), FREE_TO_MOVE))


def with_bulk(defenses: Defenses, size: int, campaign: Campaign) -> Defenses:
    source = Source(name=f"Size {size}", rule="vehicle-size")
    bulk = Layer(against="knockback", source=source, points=-vehicle_size(size, campaign).knockback)
    return replace(defenses, layers=(*defenses.layers, bulk)) if bulk.points else defenses

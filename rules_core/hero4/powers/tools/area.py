"""`area`: an Area Effect or an Explosion, drawn on hexes."""

from dataclasses import dataclass
from random import Random

from rules_core.campaign import Campaign
from rules_core.errors import RulesError, blaming
from rules_core.hero4.combat import damage_classes
from rules_core.hero4.combat.area import EXPLOSIONS, explosion_faces
from rules_core.hero4.combat.damage_dice import DamageDice, worth_of
from rules_core.hero4.powers import area_map
from rules_core.hero4.powers.areas import Area, area_of
from rules_core.hero4.powers.explosions import Fade
from rules_core.hero4.powers.line.reader import LONGEST_LINE, read_line
from rules_core.hero4.powers.line.writer import write_line
from rules_core.hero4.powers.traits import traits
from rules_core.notation import counted, inches
from rules_core.toolkit import fields
from rules_core.toolkit.outcome import Block, Grid, Handoff, Note, Outcome, Value
from rules_core.toolkit.tool import Tool

MOST_RINGS = 50


@dataclass(frozen=True)
class Ask:
    power: str = fields.text("Power", longest=LONGEST_LINE, example="6d6 Energy Blast, Explosion")
    distance: int | None = fields.whole("Distance", 0, 100_000, default=None, help="Inches from the center hex.")
    faces: tuple[int, ...] | None = fields.faces("Dice rolled", help="For an Explosion of normal damage.")


@Tool(
    name="area",
    title="Area Effects and Explosions",
    summary="Draw a Power's area on hexes, and see the dice left in each ring of an Explosion.",
    rule="area-effect",
    aliases=("area template", "blast template", "hex map", "AoE size"),
    presets={
        "Blast": {"power": "6d6 Energy Blast, Explosion"},
        **{shape: {"power": f"8d6 Energy Blast, Area Effect ({shape})"} for shape in ("Radius", "Cone", "Line")},
    },
)
def area(ask: Ask, campaign: Campaign, _: Random) -> Outcome:
    with blaming("power"):
        reading = read_line(ask.power, campaign)
        found = area_of(reading.build, campaign)
        if found is None:
            raise RulesError("This Power covers no area. Add Explosion, or Area Effect with its shape.")
        if not found.size:
            raise RulesError("Name the Area Effect's shape: One Hex, Radius, Cone, Line or Any Area.")
    notes = [*reading.doubts, *found.notes]
    values = [
        Value("size", "Size", found.size, None if found.shape == "any" else inches(found.size), lead=True),
        Value("hexes", "Hexes", found.hexes, lead=True),
        Value("shape", "Shape", found.shape, found.shape.replace("-", " ").capitalize()),
    ]
    answer = f"{found.words}."
    blocks: list[Block] = [area_map.draw(found, campaign)] if area_map.fits(found) else []
    if not blocks:
        notes.append(Note(f"An area more than {area_map.WIDEST} hexes across is not drawn.", "area-effect"))
    if ask.distance is not None and found.is_round:
        effect = _effect(found, ask.distance, campaign)
        values.append(Value("effect", f"At {inches(ask.distance)}", effect, lead=True))
        answer += f" At {inches(ask.distance)} from the center: {effect}."
    elif ask.distance is not None:
        notes.append(Note("The distance is used only for a radius or an Explosion.", "area-effect"))
    faces = ask.faces if found.fade and found.fade.kind == "normal" else None
    if ask.faces and not faces:
        notes.append(Note("The dice rolled are used only for an Explosion of normal damage.", "explosion"))
    if found.fade:
        has_body = "stun-only" not in traits(reading.build, campaign).tags
        blocks.append(_rings(found, found.fade, ask.distance, faces, has_body, campaign))
        if found.fade.bands > MOST_RINGS:
            notes.append(Note(f"The table stops after {MOST_RINGS} rings. Give a distance for the rest.", "explosion"))
    blocks.append(Handoff("Cost it", "cost", {"power": write_line(reading.build, campaign)}))
    return Outcome(answer=answer, values=tuple(values), steps=found.steps, notes=tuple(notes), blocks=tuple(blocks))


def _effect(found: Area, distance: int, campaign: Campaign) -> str:
    if not found.hole <= distance < found.size:
        return "nothing"
    return found.fade.left(distance, campaign) if found.fade else "full effect"


def _rings(
    found: Area, fade: Fade, distance: int | None, faces: tuple[int, ...] | None, has_body: bool, campaign: Campaign
) -> Grid:
    rows: list[tuple[str, ...]] = []
    marked = []
    for band in range(min(fade.bands, MOST_RINGS)):
        span = range(max(band * fade.inches_per_class, found.hole), (band + 1) * fade.inches_per_class)
        if span:
            marked += [len(rows)] * (distance in span)
            where = inches(span[0]) if len(span) == 1 else f"{span[0]}–{inches(span[-1])}"
            stun, body = _damage(fade, band, faces, campaign) if faces else (0, 0)
            rolled = (str(stun), str(body * has_body)) if faces else ()
            rows.append((where, fade.left(span[0], campaign), *rolled))
    return Grid("Ring by ring", ("From center", "Left", *("STUN", "BODY") * bool(faces)), tuple(rows), tuple(marked))


def _damage(fade: Fade, lost: int, faces: tuple[int, ...], campaign: Campaign) -> tuple[int, int]:
    """A half die, which comes last, is the last to go."""
    dice = damage_classes.dice_for_classes(fade.classes, "normal", campaign)
    if len(faces) != dice.thrown:
        raise RulesError(f"{dice} needs {counted(dice.thrown, 'face')}, not {len(faces)}.", "faces")
    whole = explosion_faces(faces[: dice.whole], lost * EXPLOSIONS.get(campaign).inches_per_class, campaign)
    return worth_of(DamageDice(len(whole), dice.half), (*whole, *faces[dice.whole :]), campaign)

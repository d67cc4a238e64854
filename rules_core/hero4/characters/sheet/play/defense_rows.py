"""Defenses as rows. A total holds only what always applies; each layer that may fail gets a row of its own."""

from collections.abc import Iterator

from rules_core import notation
from rules_core.hero4.characters.sheet.costed import Sheet
from rules_core.hero4.characters.sheet.play.defenses import Against, Defense
from rules_core.hero4.characters.sheet.play.grants import line_name
from rules_core.hero4.characters.sheet.play.profile import PlayProfile
from rules_core.hero4.characters.sheet.play.rows import Row, with_conditions
from rules_core.hero4.combat.hit_locations import LOCATIONS
from rules_core.hero4.powers import force_wall
from rules_core.toolkit.outcome import Step

_NAMES: dict[Against, tuple[str, str]] = {
    "physical": ("PD", "physical-defense"),
    "energy": ("ED", "energy-defense"),
    "mental": ("Mental Defense", "mental-defense"),
    "flash": ("Flash Defense", "flash-defense"),
    "power": ("Power Defense", "power-defense"),
    "knockback": ("Knockback", "resisting-knockback"),
    "weakness": ("Lack of Weakness", "lack-of-weakness"),
}
_SECTIONAL = "sectional-defenses"


def _amount(kind: Against, defense: Defense) -> str:
    if kind in ("knockback", "weakness"):
        return notation.signed(-defense.total) + '"' * (kind == "knockback")
    reductions = {defense.reduction: "", defense.resistant_reduction: " resistant"}
    facts = [
        str(defense.total),
        f"{defense.resistant} resistant" if defense.resistant else "",
        f"{defense.hardened} Hardened" if defense.hardened else "",
        *(f"{notation.percent(share)}{word} Damage Reduction" for share, word in reductions.items() if share),
    ]
    return ", ".join(filter(None, facts))


def _row(key: str, label: str, kind: Against, defense: Defense, conditions: tuple[str, ...]) -> Row:
    rule, amount = _NAMES[kind][1], _amount(kind, defense)
    return Row(key, label, with_conditions(amount, conditions), rule, (*defense.steps, Step(label, amount, rule)))


def defenses(play: PlayProfile, sheet: Sheet) -> Iterator[Row]:
    for kind, (name, _rule) in _NAMES.items():
        of_kind = [each for each in play.defenses.layers if each.against == kind]
        for sense in dict.fromkeys(each.sense for each in of_kind):
            label = f"{name}, {sense}" if sense not in ("", "unstated") else name
            sure = play.defenses.against(kind, sense=sense)
            if sure.layers:
                limited = dict.fromkeys(each.source for each in sure.layers if each.source.conditions)
                notes = tuple(f"{each.name}: {', '.join(each.conditions)}" for each in limited)
                notes += ("more at some locations",) * any(each.locations for each in of_kind)
                yield _row(f"{kind}:{sense}", label, kind, sure, notes)
            unsure = dict.fromkeys(each.source for each in of_kind if each.sense == sense and not each.source.sure)
            for place, source in enumerate(unsure):
                helped = play.defenses.against(kind, holding=(source,), sense=sense)
                yield _row(f"{kind}:{sense}:{place}", f"{label} with {source.name}", kind, helped, source.conditions)
    yield from _walls(sheet)


def _walls(sheet: Sheet) -> Iterator[Row]:
    """A wall stands apart from its maker, so it is in no total."""
    for line in sheet.lines:
        if line.build and (width := force_wall.width_of(line.build, sheet.campaign)):
            pd, ed = (line.build.amount(part) for part in ("pd", "ed"))
            shown = f"{pd} PD/{ed} ED, {notation.inches(width.inches)} wide"
            yield Row(f"wall:{line.entry.id}", line_name(line, sheet.campaign), shown, force_wall.RULE, width.steps)


def locations(play: PlayProfile, sheet: Sheet) -> Iterator[Row]:
    """Only where some armor leaves gaps. A location is split where armor covers part of it."""
    if not any(each.locations for each in play.defenses.layers):
        return
    for location in LOCATIONS.all(sheet.campaign):
        runs: list[tuple[list[int], Defense, Defense]] = []
        for roll in location.totals:
            pd, ed = (play.defenses.against(kind, location=roll) for kind in ("physical", "energy"))
            if runs and runs[-1][1:] == (pd, ed):
                runs[-1][0].append(roll)
            else:
                runs.append(([roll], pd, ed))
        for rolls, pd, ed in runs:
            span = f"{rolls[0]}-{rolls[-1]}" if len(rolls) > 1 else str(rolls[0])
            resistant = (
                f", {pd.resistant}/{ed.resistant} resistant" if pd.resistant or ed.resistant else ", not resistant"
            )
            steps = (*pd.steps, Step("PD", pd.total, _SECTIONAL), *ed.steps, Step("ED", ed.total, _SECTIONAL))
            yield Row(span, f"{location.name} {span}", f"{pd.total} PD/{ed.total} ED{resistant}", _SECTIONAL, steps)

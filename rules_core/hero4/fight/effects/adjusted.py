"""The abilities that can be adjusted, and the conditions that hold their changes."""

from dataclasses import dataclass, replace

from rules_core.hero4.characters.sheet.play.grants import line_name
from rules_core.hero4.fight import harm, marks, switching, vitals
from rules_core.hero4.fight.asking import ask_choice, ask_several
from rules_core.hero4.fight.marks import number, text
from rules_core.hero4.fight.scene import POWER_FIGURE, Scene
from rules_core.hero4.fight.state import Condition
from rules_core.hero4.powers import adjustment
from rules_core.hero4.powers.adjustment import Ability, Change
from rules_core.hero4.powers.specs import POWERS
from rules_core.notation import signed

KIND, OTHER = "adjusted", "other"


@dataclass(frozen=True)
class Subject:
    """One combatant's ability. `figure` is a key of `vitals`, a Power's entry after `POWER_FIGURE`, or `OTHER`."""

    figure: str
    name: str
    ability: Ability
    words: tuple[str, ...] = ()


def ability_of(scene: Scene, key: str) -> Ability:
    known = adjustment.abilities(scene.campaign)
    return next((each for each in known if each.id == key), known[-1])


def subjects(scene: Scene, who: str, *, powers_only: bool = False) -> dict[str, Subject]:
    campaign, play = scene.campaign, scene.profile(who)
    found = [
        Subject(each.id, each.name, each, (each.name,))
        for each in adjustment.abilities(campaign)
        if each.cost and each.id in play.body.own and not powers_only
    ]
    for switch in play.switched.switches:
        assert switch.line.build
        power, name = POWERS.get(switch.line.build.power, campaign), switching.name_of(scene, who, switch)
        words = (name, line_name(switch.line, campaign), power.name, *power.aliases)
        found.append(Subject(POWER_FIGURE + switch.entry, name, ability_of(scene, power.id), words))
    found.append(Subject(OTHER, "Something else", ability_of(scene, OTHER)))
    return {each.figure: each for each in found}


def choose(
    scene: Scene, who: str, power: str, note: str, scope: object, name: str, *, powers_only: bool = False
) -> list[Subject]:
    """What the Power's `note` names on this combatant, or else what the table says."""
    known = subjects(scene, who, powers_only=powers_only)
    wanted = note.lower().removeprefix("to ").removeprefix("into ")
    named = [each for each in known.values() if wanted in map(str.lower, each.words)]
    if len(named) == 1 and not scope:
        return named
    choices, label = (
        {key: each.name for key, each in known.items()},
        f"{power} {f'({note}) ' * bool(note)}on {scene[who].name}",
    )
    if scope == "all":
        return [known[each] for each in ask_several(scene, name, f"{label}: which abilities?", choices)]
    return [known[ask_choice(scene, name, f"{label}: which ability?", choices)]]


def points(scene: Scene, held: Condition) -> int:
    """The Character Points that it still moves."""
    change = Change(ability_of(scene, text(held, "ability")), number(held, "points"), ())
    if "taken" not in held.details:
        return adjustment.points_left(change, number(held, "fades"), scene.campaign)
    loss = Change(ability_of(scene, text(held, "from")), number(held, "taken"), ())
    return adjustment.transferred_left(loss, change, number(held, "fades"), scene.campaign)


def store(scene: Scene, who: str, old: Condition | None, new: Condition | None) -> None:
    """With its `amount` brought into line with its points, and gone once it has none."""
    before = vitals.life(scene, who)
    if new and (left := points(scene, new)):
        new = replace(new, amount=adjustment.amount(left, ability_of(scene, text(new, "ability")), scene.campaign))
    else:
        new = None
    marks.swap(scene, who, old, new)
    harm.settle(scene, who, before)


def shifted(scene: Scene, held: Condition, change: int, taken: int = 0) -> Condition:
    """With more points, or fewer, counted from what has not yet faded."""
    moved = marks.detailed(held, points=points(scene, held) + change, fades=0)
    if "taken" not in held.details:
        return moved
    loss = Change(ability_of(scene, text(held, "from")), number(held, "taken"), ())
    return marks.detailed(moved, taken=adjustment.points_left(loss, number(held, "fades"), scene.campaign) + taken)


def losses(scene: Scene, who: str, figure: str) -> list[Condition]:
    """By Drain or Transfer."""
    held = (each for each in marks.every(scene, who, KIND) if text(each, "figure") == figure)
    return [each for each in held if text(each, "power") != "suppress" and points(scene, each) < 0]


def give_back(scene: Scene, who: str, figure: str, most: int) -> int:
    """Returns drained points, and says how many of `most` were left over."""
    for each in losses(scene, who, figure):
        if returned := min(most, -points(scene, each)):
            store(scene, who, each, shifted(scene, each, returned))
            most -= returned
    return most


def worth(scene: Scene, subject: Subject, change: int) -> str:
    amount = adjustment.amount(change, subject.ability, scene.campaign)
    return described(amount, subject.name, subject.ability.cost is not None)


def described(amount: int, name: str, is_characteristic: bool) -> str:
    return f"{signed(amount) if amount else 0} {'' if is_characteristic else 'points of '}{name}"

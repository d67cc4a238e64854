"""The rules that no entry can break by itself."""

from collections import defaultdict
from collections.abc import Iterator

from rules_core.hero4.characters import everyman
from rules_core.hero4.characters.characteristics import CHARACTERISTICS, MOVEMENT
from rules_core.hero4.characters.martial_arts import martial_warnings
from rules_core.hero4.characters.purchases.purchase import Purchase
from rules_core.hero4.characters.purchases.specs import ability
from rules_core.hero4.characters.sheet.costed import Sheet
from rules_core.hero4.characters.sheet.lines import Line
from rules_core.hero4.characters.sheet.package_bonus import earned_bonuses, is_bonus
from rules_core.hero4.characters.sheet.problem import Problem, about
from rules_core.hero4.powers.frameworks.legality import count_notes
from rules_core.reading import name_key

_SKILL_ROLL = "requires-a-skill-roll"
_GIVE_A_TRANSPORT = ("combat-driving", "combat-piloting", "riding")
# Each can be had once, whatever its options.
_ONCE = ("age", "poverty", "money", "unluck", "secret-identity", "public-identity")


_Bought = list[tuple[Line, Purchase]]


def spanning_problems(sheet: Sheet) -> Iterator[Problem]:
    bought = [(each, each.entry.purchase) for each in sheet.lines if each.entry.purchase and each.line]
    yield from _of_frameworks(sheet)
    yield from _of_figured(sheet)
    yield from _of_packages(sheet)
    yield from _of_sold_movement(sheet)
    yield from _of_repeats(sheet, bought)
    yield from _of_free_skills(sheet, bought)
    yield from _of_skill_rolls(sheet, bought)
    for note in martial_warnings((each for _, each in bought), sheet.campaign):
        yield Problem(note.text, "Martial Arts", note.rule)
    if "secret-identity" in sheet.buyer.owns:
        public = (line for line, each in bought if each.id == "public-identity")
        yield from (about(line, "A public figure can have no Secret Identity.", line.rule) for line in public)


def _of_frameworks(sheet: Sheet) -> Iterator[Problem]:
    for line in sheet.lines:
        if framework := line.entry.framework:
            notes = count_notes(framework, len(sheet.members.get(line.entry.id, ())), sheet.campaign)
            yield from (about(line, each.text, each.rule) for each in notes)


def _of_figured(sheet: Sheet) -> Iterator[Problem]:
    for line in sheet.lines:
        if line.build and line.build.settings.get("no-figured"):
            sources = {key for each in CHARACTERISTICS.all(sheet.campaign) for key in each.figured_from}
            if line.entry.parent in sheet.multipowers or sources.isdisjoint(line.build.settings):
                text = "It could not add to Figured Characteristics anyway, so that is no Limitation."
                yield about(line, text, "characteristics-as-powers#figured")


def _of_packages(sheet: Sheet) -> Iterator[Problem]:
    earned = earned_bonuses(sheet)
    for line in sheet.lines:
        if package := line.entry.package:
            claimed = sum(each.points for each in sheet.members.get(line.entry.id, ()) if is_bonus(each))
            if claimed > (due := earned[line.entry.id]):
                text = f"Its Skills and Perks earn a Package Bonus of {due}, not {claimed}."
                yield about(line, text, "package-deals#package-bonus")
            if package.maxima and sheet.maxima is None:
                text = "It changes Characteristic Maxima, but this character has none."
                yield about(line, text, "package-deals#racial-maxima")


def _of_sold_movement(sheet: Sheet) -> Iterator[Problem]:
    for mode, (base, _) in MOVEMENT.get(sheet.campaign).modes.items():
        sales = [(each, each.entry.sold) for each in sheet.lines if each.entry.sold and each.entry.sold.mode == mode]
        if (inches := sum(sold.inches for _, sold in sales)) > base:
            text = f'{inches}" of {mode.title()} are sold, but there are only {base}" to sell.'
            yield about(sales[-1][0], text, "base-movement", mode)


def _of_repeats(sheet: Sheet, bought: _Bought) -> Iterator[Problem]:
    """Levels, Perks and most Disadvantages add up. So does anything that is bought with modifiers, as in a Focus."""
    alike: dict[str, list[Line]] = defaultdict(list)
    for line, purchase in bought:
        spec = ability(purchase.category, purchase.id, sheet.campaign)
        is_single = purchase.category != "perk" and (spec.per_level or not spec.parts or spec.id == "languages")
        # Two blank KS lines are yet to be named, and the free Stealth may stay beside the bought one.
        is_exempt = (spec.enhancer and not purchase.subject) or (everyman.is_free(purchase) and not spec.subject)
        if purchase.id in _ONCE:
            alike[purchase.id].append(line)
        elif is_single and not purchase.modifiers and not is_exempt:
            alike[f"{purchase.id}:{name_key(purchase.subject) if spec.subject else ''}"].append(line)
    for topic, lines in alike.items():
        if len(lines) > 1:
            yield about(lines[-1], "It is on the sheet more than once.", lines[-1].rule, f"repeat:{topic}")


def _of_free_skills(sheet: Sheet, bought: _Bought) -> Iterator[Problem]:
    free: dict[str, list[Line]] = defaultdict(list)
    for line, purchase in bought:
        if purchase.category == "skill" and everyman.is_free(purchase):
            free[purchase.id].append(line)
    lists = everyman.EVERYMAN.all(sheet.campaign) if free else ()
    listed = {skill.id for each in lists for skill in each.purchases(sheet.campaign)}
    for skill, lines in free.items():
        most = 1 + sum(each.id in _GIVE_A_TRANSPORT for _, each in bought) * (skill == everyman.TRANSPORT)
        if skill not in listed:
            text = "It is on none of the book's Everyman lists, so it is free only if the GM says so."
            yield about(lines[-1], text, everyman.RULE, f"free:{skill}")
        elif len(lines) > most:
            text = f"{len(lines)} of these are marked as free, but only {most} can be."
            yield about(lines[-1], text, everyman.RULE, f"free:{skill}")


def _of_skill_rolls(sheet: Sheet, bought: _Bought) -> Iterator[Problem]:
    """The Skill may be a custom entry, or be named in other words, so any shared name will do."""
    for line in sheet.lines:
        own = line.entry.power or line.entry.framework
        needs = next((each for each in own.modifiers if each.id == _SKILL_ROLL), None) if own else None
        if needs is None:
            continue
        skills = [f"{each.name} {each.text}" for each, _ in bought if each.section == "skill" and each.roll is not None]
        skills += [each.text for each in sheet.lines if each.entry.custom and each.section != "disadvantage"]
        wanted = name_key(needs.note).replace(":", "").removesuffix("roll").removesuffix("skill")
        if not any(wanted in name_key(each).replace(":", "") for each in skills):
            text = f"It requires a Skill Roll, but the sheet has no {needs.note or 'Skill'} to roll."
            yield about(line, text, _SKILL_ROLL)

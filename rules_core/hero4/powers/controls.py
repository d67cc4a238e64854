"""Describes the builder's controls for a build. Each carries `at`, the path that an edit of it names."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from typing import Any

from rules_core.campaign import Campaign
from rules_core.errors import RulesError
from rules_core.hero4.powers import parts
from rules_core.hero4.powers.build import CUSTOM, Build, Modifier
from rules_core.hero4.powers.costing import cost
from rules_core.hero4.powers.line.writer import modifier_label
from rules_core.hero4.powers.modifier_values import value_of, worth
from rules_core.hero4.powers.specs import MODIFIERS, POWERS, ModifierSpec, Setting, Settings, Spec
from rules_core.hero4.powers.stepping import AMOUNTS, grades_in_play
from rules_core.notation import counted, signed, times

Path = Sequence[str | int]
Control = dict[str, Any]
_Pricer = Callable[[str, Setting], str]


def build_controls(build: Build, campaign: Campaign) -> Control:
    power = POWERS.get(build.power, campaign)
    pieces = cost(build, campaign).pieces
    own = part_controls(power, build.settings, [], points_pricer(power, build.settings, campaign, False), campaign)
    leads = [part.required or index == 0 for index, part in enumerate(power.parts.values())]
    note = text_control(["note"], power.subject or "Note", build.note)
    additions = []
    for index, (addition, piece) in enumerate(zip(build.additions, pieces[1:], strict=True)):
        at: Path = ["additions", index]
        pricer = points_pricer(power, addition.settings, campaign, True)
        controls = part_controls(power, addition.settings, at, pricer, campaign)
        additions.append(
            {
                "at": at,
                "label": f"More {power.name}",
                "controls": [
                    each for each in controls if each["at"][-1] in addition.settings or each["kind"] == "amount"
                ],
                "modifiers": modifier_list(addition.modifiers, [*at, "modifiers"], piece.build, campaign),
            }
        )
    return {
        "power": power.id,
        "controls": [each for each, lead in zip(own, leads, strict=True) if lead] + [note] * bool(power.subject),
        "options": [each for each, lead in zip(own, leads, strict=True) if not lead],
        "naming": [text_control(["name"], "Name", build.name)] + [note] * (not power.subject),
        "modifiers": modifier_list(build.modifiers, ["modifiers"], pieces[0].build, campaign),
        "additions": additions,
        "can_add": bool(parts.main_part(power)),
    }


def text_control(at: Path, label: str, value: str) -> Control:
    return {"kind": "text", "at": at, "label": label, "value": value}


def modifier_list(modifiers: Sequence[Modifier], at: Path, build: Build, campaign: Campaign) -> Control:
    return {"at": at, "items": [_modifier(each, [*at, i], build, campaign) for i, each in enumerate(modifiers)]}


def _modifier(modifier: Modifier, at: Path, build: Build, campaign: Campaign) -> Control:
    value = worth(modifier, build, campaign).value
    rule = None
    if modifier.id == CUSTOM:
        amount = {"kind": "amount", "at": [*at, "value"], "label": "Value", "value": signed(value)}
        controls = [text_control([*at, "note"], "What it is", modifier.note), amount]
    else:
        spec = MODIFIERS.get(modifier.id, campaign)
        rule = spec.reference
        controls = part_controls(spec, modifier.settings, at, _value_pricer(spec, modifier, build, campaign), campaign)
        controls.append(text_control([*at, "note"], spec.subject or "Note", modifier.note))
    can_be_limited = "limits" not in at and (value > 0 or bool(modifier.limits))
    return {
        "at": at,
        "id": modifier.id,
        "label": modifier_label(modifier, campaign),
        "worth": signed(value) if value else "-0",
        "rule": rule,
        "controls": controls,
        "limits": modifier_list(modifier.limits, [*at, "limits"], build, campaign) if can_be_limited else None,
    }


def part_controls(spec: Spec, settings: Settings, at: Path, price: _Pricer, campaign: Campaign) -> list[Control]:
    controls = []
    for key, part in spec.parts.items():
        now = settings.get(key)
        items = now if isinstance(now, tuple) else () if now is None else (now,)
        control: Control = {"at": [*at, "settings", key], "label": part.name[:1].upper() + part.name[1:]}
        if part.shape == "flag":
            control |= {"kind": "flag", "value": bool(now), "worth": price(key, True)}
        elif part.shape in AMOUNTS:
            control |= {"kind": "amount", "value": ", ".join(map(str, items)), "worth": price(key, now) if now else ""}
        elif part.shape == "senses":
            choices = [{"id": each, "name": grade.name} for each, grade in parts.grades(part).items()]
            control |= {"kind": "several", "value": items, "choices": choices, "worth": price(key, now) if now else ""}
        else:
            grades = parts.grades(part)
            choices = [
                {"id": each, "name": grades[each].name, "worth": price(key, each)}
                for each in grades_in_play(part, campaign)
            ]
            optional = not part.required and part.default is None
            control |= {"kind": "choice", "value": now or "", "choices": choices, "optional": optional}
        controls.append(control | {"help": part.help})
    return controls


def points_pricer(power: Spec, settings: Settings, campaign: Campaign, addition: bool) -> _Pricer:
    def price(key: str, setting: Setting) -> str:
        with suppress(RulesError):
            priced = parts.priced(power, {**settings, key: setting}, campaign, addition=addition)
            own = [each for each in priced if each.id == key]
            points, value = sum(each.points for each in own), sum(each.value for each in own)
            said = [counted(points, "point")] * bool(points) + [signed(value)] * bool(value)
            return ", ".join(said + [f"cost {times(each.times)}" for each in own if each.times != 1])
        return ""

    return price


def _value_pricer(spec: ModifierSpec, modifier: Modifier, build: Build, campaign: Campaign) -> _Pricer:
    """An option shows what it changes. A choice that must be made shows the value before any options."""
    needed = {key for key, part in spec.parts.items() if part.required or part.default is not None}

    def value(settings: Settings) -> Fraction | None:
        return value_of(replace(modifier, settings=settings), build, campaign)

    def price(key: str, setting: Setting) -> str:
        if key in needed and key == next(iter(spec.parts)):
            bare = value({other: each for other, each in modifier.settings.items() if other in needed} | {key: setting})
            return signed(bare) if bare else ""
        if spec.parts[key].required:
            grade = spec.parts[key].grades.get(str(setting))
            return signed(grade.value) if grade and grade.value else ""
        others = {other: each for other, each in modifier.settings.items() if other != key}
        default = spec.parts[key].default
        before, after = value(others if default is None else others | {key: default}), value(others | {key: setting})
        return signed(after - before) if before is not None and after is not None and after != before else ""

    return price

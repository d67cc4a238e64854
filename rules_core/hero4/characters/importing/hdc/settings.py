"""Turns an element's levels, option and adders into the settings of its counterpart."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from rules_core.errors import RulesError
from rules_core.hero4.characters.importing.hdc.stated import DIE_ADDERS, label, stated_cost
from rules_core.hero4.characters.importing.hdc.tables import ANY, WORDS, Counterpart, Sets, squeezed
from rules_core.hero4.characters.importing.hdc.tree import Node
from rules_core.hero4.powers import parts
from rules_core.hero4.powers.specs import Part, Setting, Spec

_MOST_DOUBLINGS = 64
_FROM_LEVELS: Mapping[str, Callable[[int], int]] = {
    "at-least-one": lambda levels: max(levels, 1),
    "just-one": lambda levels: levels == 1,
    "past-two": lambda levels: max(levels - 2, 0),
    "doubled": lambda levels: 2**levels,
    "half-doubled": lambda levels: 2 ** max(levels - 1, 0),
    "twice-doubled": lambda levels: 2 * 2**levels,
    "five-doubled": lambda levels: 5 * 2**levels,
    "fivefold": lambda levels: 5**levels,
    "tenfold": lambda levels: 10**levels,
}


@dataclass
class Filled:
    """`left` are the adders and modifiers that no setting took in. `changes` say what means something else here."""

    spec: Spec
    settings: dict[str, Setting] = field(default_factory=dict)
    left: list[Node] = field(default_factory=list)
    changes: list[str] = field(default_factory=list)
    taken_loosely: list[Node] = field(default_factory=list)

    def apply(self, sets: Sets, node: Node) -> None:
        for key, template in sets.items():
            if key == "changed":
                self.changes.append(str(template))
            elif key != "to":
                self._set(key.rstrip("?"), template, node, is_optional=key.endswith("?"))

    def _set(self, key: str, template: bool | int | str, node: Node, is_optional: bool) -> None:
        part = self.spec.parts[key]
        value = (
            self._value(template[1:], part, node) if str(template)[0] == "$" and isinstance(template, str) else template
        )
        if value is None:
            words = node.get("INPUT") if template == "$input" else node.get("OPTION_ALIAS").strip("() ") or node.option
            if words and not is_optional:
                raise RulesError(f"{self.spec.name} has no “{words}” in 4th Edition.")
        elif type(template) is int and not part.repeats and key in ("other", "other-medium"):
            self.settings[key] = int(str(self.settings.get(key, 0))) + template
        elif value or part.required or part.default is not None:
            self.settings[key] = value
        else:
            self.settings.pop(key, None)

    def _value(self, source: str, part: Part, node: Node) -> Setting | None:
        if source in _FROM_LEVELS:
            if not 0 <= node.levels <= _MOST_DOUBLINGS:
                raise RulesError(f"{node.levels} levels of {part.name} cannot be bought.")
            return _FROM_LEVELS[source](node.levels)
        if source == "option":
            words = WORDS.get(None)
            if node.option in words.nearest:
                self.changes.append(f"The Time Chart lacks “{node.get('OPTION_ALIAS')}”; the step below is taken.")
            known = words.options.get(node.option) or words.nearest.get(node.option, "")
            return _grade(part, node.option, known, node.get("OPTION_ALIAS"))
        if source == "input":
            return _grade(part, node.get("INPUT"), f"vs. {node.get('INPUT')}")
        if source == "nth":
            return dict(enumerate(parts.grades(part), 1)).get(node.levels, f"{node.levels} levels")
        if source == "count":
            found = re.search(r"\d{1,6}", f"{node.get('OPTION_ALIAS')} {node.option}")
            return int(found[0]) if found else None
        if source == "cost":
            return int(stated_cost(node))
        return _dice(node) if source == "dice" else int(node.number(source))


def option_of(node: Node, row: Counterpart) -> Sets | None:
    """None if the option has no counterpart."""
    if not row.options:
        return {}
    keys = (node.option or node.get("TYPE").upper(), squeezed(node.get("OPTION_ALIAS")) or ANY, ANY)
    return next((row.options[each] for each in keys if each in row.options), None)


def fill(node: Node, row: Counterpart, option: Sets, spec: Spec) -> Filled:
    found, sets = Filled(spec), {**row.sets, **option}
    found.changes += [row.changed] * bool(row.changed)
    found.apply(sets, node)
    found.apply(row.adders.get(_yes(node, row), {}), node)
    senses = WORDS.get(None).senses if row.senses else {}
    sensed = [senses[node.option]] if node.option in senses else []
    for extra in node.extras():
        if extra.id in DIE_ADDERS and "$dice" in sets.values():
            continue
        chosen = row.adders.get(f"{extra.id}.{extra.option}", row.adders.get(extra.id))
        if extra.tag == "ADDER" and (sense := senses.get(extra.id) or senses.get(extra.option)):
            sensed.append(sense)
        elif chosen is not None:
            found.apply(chosen, extra)
            for inner in extra.tagged("MODIFIER"):
                found.apply(row.adders.get(inner.id, {}), inner)
                if inner.id not in row.adders:
                    found.changes.append(f"“{label(inner)}” bears on “{label(extra)}” alone, and is not in the cost.")
        elif flag := _flag(spec, extra):
            found.settings[flag] = True
        elif ANY in row.adders and extra.tag == "ADDER":
            found.apply(row.adders[ANY], extra)
            found.taken_loosely.append(extra)
        else:
            found.left.append(extra)
    if sensed:
        found.settings[row.senses] = tuple(sensed)
    if node.option and not (row.options or node.option in senses or {"$option", "$count"} & {*sets.values()}):
        found.changes.append(f"The choice in “{label(node)}” has no counterpart, and is left out.")
    return found


def _yes(node: Node, row: Counterpart) -> str:
    """An attribute such as NATIVE_TONGUE, which acts as an adder."""
    return next((each for each in row.adders if node.says_yes(each)), "")


def _dice(node: Node) -> str:
    held = {each.id for each in node.extras()}
    half, pip, less = (each in held for each in DIE_ADDERS)
    if less:
        return f"{node.levels + 1}d6-1"
    if half:
        return f"{node.levels or ''}½d6" + "+1" * pip
    return "1 pip" if pip and not node.levels else f"{node.levels}d6" + "+1" * pip


def _grade(part: Part, *names: str) -> str | None:
    grades = parts.grades(part)
    for name in filter(None, map(squeezed, names)):
        for key in grades:
            grade = part.grades.get(key)
            if name in map(squeezed, (key, grade.name, *grade.says) if grade else (key,)):
                return key
    return None


def _flag(spec: Spec, extra: Node) -> str | None:
    """The option of the same name."""
    if extra.id == "GENERIC_OBJECT":
        return None
    names = {squeezed(extra.id), squeezed(extra.get("ALIAS"))}
    flags = ((key, part) for key, part in spec.parts.items() if part.shape == "flag")
    return next((key for key, part in flags if names & {*map(squeezed, (key, part.name, *part.says))}), None)

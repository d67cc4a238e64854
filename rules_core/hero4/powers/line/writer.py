"""Writes a build as its canonical line, which reads back to the same build."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction

from rules_core.campaign import Campaign
from rules_core.hero4.powers import parts
from rules_core.hero4.powers.build import CUSTOM, Build, Modifier
from rules_core.hero4.powers.modifier_values import worth
from rules_core.hero4.powers.specs import MODIFIERS, POWERS, Settings, Spec
from rules_core.notation import signed

_PLAIN_NAME = re.compile(r"\w[\w '’!?.&-]*(?<! )")
_PLACEHOLDER = re.compile(r"\{([\w-]+)\}")


def write_line(build: Build, campaign: Campaign) -> str:
    clauses = [_power(build, campaign), *_valued_parts(build, campaign)]
    clauses += write_modifiers(build.modifiers, build, campaign)
    for addition in build.additions:
        power = POWERS.get(build.power, campaign)
        clauses.append(
            "plus " + ", ".join(parts.phrase(power.parts[key], each) for key, each in addition.settings.items())
        )
        beside = replace(build, modifiers=(*addition.modifiers, *build.modifiers))
        clauses += write_modifiers(addition.modifiers, beside, campaign)
    return write_name(build.name) + ", ".join(clauses)


def write_name(name: str, *, quote: bool = False) -> str:
    if not name:
        return ""
    return (name if _PLAIN_NAME.fullmatch(name) and not quote else json.dumps(name, ensure_ascii=False)) + ": "


def write_modifiers(modifiers: Sequence[Modifier], build: Build, campaign: Campaign) -> list[str]:
    return [_modifier(each, build, campaign) for each in modifiers]


def power_label(build: Build, campaign: Campaign) -> str:
    """For people: the Power with its own options."""
    head, rest = head_and_options(POWERS.get(build.power, campaign), build.settings)
    return head + bracketed(rest) + aside(build.note)


def aside(note: str) -> str:
    return f"; note: {note}" if note else ""


def modifier_label(modifier: Modifier, campaign: Campaign) -> str:
    """For people, without its value."""
    if modifier.id == CUSTOM:
        return modifier.note
    head, rest = head_and_options(MODIFIERS.get(modifier.id, campaign), modifier.settings)
    return head + bracketed(rest)


def head_and_options(spec: Spec, settings: Settings) -> tuple[str, list[str]]:
    """The words in front, and the phrases of the other parts that are set."""
    first = parts.main_part(spec)
    leads = first and spec.parts[first].required
    template = spec.writes or (f"{{{first}}} {spec.name}" if leads else spec.name)
    phrases = {
        key: parts.phrase(spec.parts[key], setting)
        for key, setting in settings.items()
        if not (spec.parts[key].shape in ("count", "doubling") and setting == spec.parts[key].default)
    }
    head = " ".join(_PLACEHOLDER.sub(lambda match: phrases.pop(match[1], ""), template).split())
    return head or spec.name, list(phrases.values())


def bracketed(phrases: Sequence[str]) -> str:
    return f" ({', '.join(phrases)})" if phrases else ""


def write_note(note: str) -> str:
    return " [" + re.sub(r"([\\\]])", r"\\\1", note) + "]" if note else ""


def _values(build: Build, campaign: Campaign) -> dict[str, tuple[str, Fraction]]:
    """The Power's own options that are Advantages or Limitations."""
    priced = parts.priced(POWERS.get(build.power, campaign), build.settings, campaign)
    return {each.id: (each.label, each.value) for each in priced if each.value}


def _power(build: Build, campaign: Campaign) -> str:
    valued = _values(build, campaign)
    settings = {key: setting for key, setting in build.settings.items() if key not in valued}
    head, rest = head_and_options(POWERS.get(build.power, campaign), settings)
    return head + bracketed(rest) + write_note(build.note)


def _valued_parts(build: Build, campaign: Campaign) -> Iterator[str]:
    return (f"{label} ({signed(value)})" for label, value in _values(build, campaign).values())


def _modifier(modifier: Modifier, build: Build, campaign: Campaign) -> str:
    value = worth(modifier, build, campaign).value
    stated = signed(value) if value else "-0"
    if modifier.id == CUSTOM:
        text = f"{write_note(modifier.note).lstrip()} ({stated})"
    else:
        spec = MODIFIERS.get(modifier.id, campaign)
        head, rest = head_and_options(spec, modifier.settings)
        if head == spec.name and spec.aliases and _is_option(head, POWERS.get(build.power, campaign)):
            head = spec.aliases[0]
        text = head + write_note(modifier.note) + bracketed([*rest, stated])
    limits = ", ".join(write_modifiers(modifier.limits, build, campaign))
    return f"{text} {{{limits}}}" if limits else text


def _is_option(words: str, power: Spec) -> bool:
    """The reader takes such words as the Power's own, as with Ranged on a sense."""
    return any(words.lower() == each.lower() for part in power.parts.values() for each in part.says or (part.name,))

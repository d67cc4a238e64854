"""The Power builder's way into the core: a line and one edit in, the new line and its controls out.

An edit is `{"do": ..., "at": PATH, "value": ...}`. The path leads through the `Build`, as
`["modifiers", 0, "settings", "kind"]` does. `do` is `set`, `step` (1 or -1), `toggle`, `add` or `remove`.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any

from rules_core.campaign import Campaign
from rules_core.errors import RulesError
from rules_core.hero4.powers import parts
from rules_core.hero4.powers.build import CUSTOM, Addition, Build, Modifier
from rules_core.hero4.powers.controls import Path, build_controls
from rules_core.hero4.powers.costing import cost
from rules_core.hero4.powers.line.reader import read_line
from rules_core.hero4.powers.line.tokens import LineError
from rules_core.hero4.powers.line.writer import write_line
from rules_core.hero4.powers.offers import offers
from rules_core.hero4.powers.specs import MODIFIERS, POWERS, Setting, Settings, Spec
from rules_core.hero4.powers.stepping import first_modifier, first_setting, stepped
from rules_core.reading import read_fraction, read_list
from rules_core.toolkit.runner import campaign_for

_QUARTER = Fraction(1, 4)
_LARGEST_CUSTOM = 10
_CUSTOMS = {
    "custom-advantage": Modifier(id=CUSTOM, note="My own Advantage", value=_QUARTER),
    "custom-limitation": Modifier(id=CUSTOM, note="My own Limitation", value=-_QUARTER),
}
_GONE = "That part of the Power is no longer there."


@dataclass(frozen=True)
class Edit:
    do: str
    at: Path
    value: Any = None


def edit_power(
    line: str, edit: Mapping[str, Any] | None = None, options: Mapping[str, str] | None = None
) -> dict[str, Any]:
    """`options` are `opt.ID` link parameters. The line is rewritten only by an edit that succeeds.

    `refused` says why an edit did not. `fault` cuts an unreadable line around the words at fault; `form` is then None.
    """
    campaign = campaign_for(options or {}, None)
    refused = fault = form = None
    if edit:
        try:
            line = _edited_line(line, Edit(**edit), campaign)
        except RulesError as error:
            refused = error.message
    try:
        form = build_controls(read_line(line, campaign).build, campaign) if line.strip() else None
    except RulesError as error:
        start, end = (error.start, error.end) if isinstance(error, LineError) else (0, 0)
        fault = {"message": error.message, "before": line[:start], "words": line[start:end], "after": line[end:]}
    return {"line": line, "refused": refused, "fault": fault, "form": form, "powers": power_choices(campaign)}


def power_choices(campaign: Campaign) -> list[dict[str, str]]:
    return [{"id": each.id, "name": each.name} for each in sorted(POWERS.all(campaign), key=lambda each: each.name)]


def offer_modifiers(line: str, at: Path, kind: str, options: Mapping[str, str] | None = None) -> list[dict[str, Any]]:
    """What can be added to the list of modifiers at `at`. `kind` is `advantage` or `limitation`."""
    campaign = campaign_for(options or {}, None)
    build = read_line(line, campaign).build
    taken: Any = build
    for key in at:
        taken = _child(taken, key)
    piece = cost(build, campaign).pieces[int(at[1]) + 1 if at[0] == "additions" else 0]
    custom = f"custom-{kind}"
    own = {"id": custom, "name": _CUSTOMS[custom].note, "words": "custom my own", "worth": "Any", "misfit": ""}
    return sorted([*offers(kind, taken, piece.build, campaign), own], key=lambda each: bool(each["misfit"]))


def _edited_line(line: str, edit: Edit, campaign: Campaign) -> str:
    if list(edit.at) == ["power"]:
        build = _other_power(line, edit.value, campaign)
    else:
        build = read_line(line, campaign).build
        build = edited(build, edit.at, edit, POWERS.get(build.power, campaign), campaign)
    written = write_line(build, campaign)
    read_line(written, campaign)  # The pickers must never leave a line that cannot be read.
    return written


def _other_power(line: str, power: str, campaign: Campaign) -> Build:
    """The Power's example, with the name and the modifiers of the line if that can be read."""
    example = read_line(POWERS.get(power, campaign).example, campaign).build
    try:
        old = read_line(line, campaign).build
    except RulesError:
        return example
    return replace(example, name=old.name, modifiers=old.modifiers or example.modifiers)


def _child(node: Any, key: str | int) -> Any:
    if isinstance(key, int) and isinstance(node, tuple) and 0 <= key < len(node):
        return node[key]
    if key in ("modifiers", "additions", "limits") and hasattr(node, str(key)):
        return getattr(node, str(key))
    raise RulesError(_GONE)


def edited(node: Any, at: Path, edit: Edit, spec: Spec, campaign: Campaign) -> Any:
    """`node` with the edit made at `at` within it. `spec` is that of the nearest Power or modifier."""
    if not at:
        return (*node, _added(edit, spec, campaign))
    key, *rest = at
    if isinstance(node, Modifier) and node.id != CUSTOM:
        spec = MODIFIERS.get(node.id, campaign)
    if key == "settings":
        return replace(node, settings=_settings(node, str(rest[0]), edit, spec, campaign))
    if key in ("name", "note"):
        text = " ".join(edit.value.split())
        if not text and isinstance(node, Modifier) and node.id == CUSTOM:
            raise RulesError("A modifier of your own needs a name.")
        return replace(node, **{str(key): text})
    if key == "value":
        return replace(node, value=_custom_value(node, edit))
    child = _child(node, key)
    if isinstance(key, str):
        return replace(node, **{key: edited(child, rest, edit, spec, campaign)})
    kept = [edited(child, rest, edit, spec, campaign)] if rest else []
    return (*node[:key], *kept, *node[key + 1 :])


def _added(edit: Edit, spec: Spec, campaign: Campaign) -> Modifier | Addition:
    if edit.at[-1] != "additions":
        return _CUSTOMS.get(edit.value) or first_modifier(MODIFIERS.get(edit.value, campaign), campaign)
    if not (main := parts.main_part(spec)):
        raise RulesError(f"{spec.name} has no amount to add to.")
    more = {main: first_setting(replace(spec.parts[main], free=0), {}, campaign)}
    return Addition(settings=parts.checked(spec, more, campaign, addition=True))


def _custom_value(modifier: Modifier, edit: Edit) -> Fraction:
    wanted = (modifier.value or 0) + edit.value * _QUARTER if edit.do == "step" else edit.value
    value = read_fraction(str(wanted), -_LARGEST_CUSTOM, _LARGEST_CUSTOM)
    if value % _QUARTER:
        raise RulesError("A modifier's value goes by quarters, such as +¼ or -1½.")
    return value


def _settings(node: Build | Addition | Modifier, key: str, edit: Edit, spec: Spec, campaign: Campaign) -> Settings:
    if key not in spec.parts:
        raise RulesError(_GONE)
    part, now, is_addition = spec.parts[key], node.settings.get(key), isinstance(node, Addition)
    setting: Setting | None = edit.value
    if edit.do == "step":
        setting = stepped(spec, key, node.settings, edit.value > 0, campaign)
    elif edit.do == "toggle":
        setting = tuple(set(now if isinstance(now, tuple) else ()) ^ {edit.value})
    elif part.repeats:
        setting = tuple(map(str, read_list(edit.value, r",;\s")))
    elif part.shape == "dice" and str(setting).strip()[-1:] not in ("", *"pP") and "d" not in str(setting).lower():
        setting = f"{setting}d6"
    settings = {other: each for other, each in node.settings.items() if other != key}
    if setting is not None and setting != "" and setting != ():
        settings[key] = setting
    elif edit.do == "step" and (not settings if is_addition else part.required):
        return node.settings
    if is_addition and not settings:
        raise RulesError(f"Say how much more {spec.name} there is, or remove this part.")
    return parts.checked(spec, settings, campaign, addition=is_addition)

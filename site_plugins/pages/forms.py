"""A tool's form, rendered from its declaration. It holds no ids, so several can share a page."""

from collections.abc import Iterator, Mapping
from dataclasses import MISSING, dataclass
from itertools import groupby
from urllib.parse import urlencode

from markupsafe import Markup

from rules_core import RulesError
from rules_core.campaign import BOOK, OPTION_PREFIX, OPTIONS, Option
from rules_core.toolkit.fields import Choice, Field, Hints
from rules_core.toolkit.form import form
from rules_core.toolkit.tool import Calculator, find
from rules_core.toolkit.view import link_args
from site_plugins.pages.library import Doc
from site_plugins.pages.templating import part

_OPTIONS_GROUP = "Campaign rules"
_HALF_ROW = 14  # Characters.
_HALF_ROW_MENU = 10


@dataclass(frozen=True)
class Control:
    """One field as the template needs it. `choices` are by the heading that they stand under."""

    name: str
    field: Field
    default: str
    choices: Mapping[str, list[Choice]]

    @property
    def wide(self) -> bool:
        """Whether it needs a whole row of a phone, judged by the longest text that it shows."""
        field = self.field
        match field.control:
            case "number":
                return False
            case "choice":
                return any(len(each.name) > _HALF_ROW_MENU for run in self.choices.values() for each in run)
            case "flag":
                return len(field.label) > _HALF_ROW or "help" in field.hints
            case "text":
                return "example" not in field.hints or len(field.hints["example"]) > _HALF_ROW // 2
        return True

    @property
    def data(self) -> dict[str, str | None]:
        """What the script needs to know, as attributes."""
        hints = self.field.hints
        shown_when = urlencode(hints.get("shown_when", {}), doseq=True)
        return {
            "data-field": self.name,
            "data-control": self.field.control,
            "data-default": self.default or None,
            "data-editor": hints.get("editor"),
            "data-range": f"{float(self.field.low):g} {float(self.field.high):g}"
            if self.field.low is not None and self.field.high is not None
            else None,
            "data-rolled-for": " ".join(hints["rolled_for"]) if "rolled_for" in hints else None,
            "data-shown-when": shown_when or None,
        }


def tool_form(name: str, start: Mapping[str, str], doc: Doc) -> Markup:
    """The form starts from the tool's examples, under `start`."""
    calculator = find(name)
    checked = form(name, {**calculator.examples, **start})
    if faults := [*checked["errors"].values(), *checked["ignored"]]:
        raise RulesError(f"The {name} calculator cannot start from {dict(start)}: {' '.join(faults)}")
    groups: dict[str, list[Control]] = {"": []}
    for control in _controls(calculator):
        groups.setdefault(control.field.hints.get("group", ""), []).append(control)
    return part(
        "form",
        tool=calculator.tool,
        groups=groups,
        unpaired={name for controls in groups.values() for name in _unpaired(controls)},
        start=urlencode(checked["args"]),
        roll_button=next((key for key, each in calculator.fields.items() if each.control == "roll-button"), None),
        embedded=doc.url != f"tools/{name}/",
    )


def _unpaired(controls: list[Control]) -> Iterator[str]:
    """Those that would leave half of a phone's row empty. Where fields come and go, there is no telling."""
    for wide, adjacent in groupby(controls, lambda control: control.wide):
        run = list(adjacent)
        if not wide and len(run) % 2 and not any("shown_when" in each.field.hints for each in run):
            yield run[-1].name


def _controls(calculator: Calculator) -> Iterator[Control]:
    options = {OPTION_PREFIX + each: _option_field(OPTIONS.get(each, BOOK)) for each in calculator.tool.options}
    for name, field in {**calculator.fields, **options}.items():
        if field.control == "roll-button":
            continue
        choices: dict[str, list[Choice]] = {}
        for each in field.choices(BOOK):
            choices.setdefault(each.group, []).append(each)
        default = "" if field.default is MISSING else link_args({name: field.default}).get(name, "")
        yield Control(name, field, default, choices)


def _option_field(option: Option) -> Field:
    choices = [Choice(key, name) for key, name in option.choices.items()]
    hints: Hints = {"default": option.default, "group": _OPTIONS_GROUP}
    return Field(
        option.name,
        "choice" if choices else "flag",
        lambda value, _: option.read(value),
        hints,
        choices=lambda _: choices,
    )

"""The edits of a sheet. Each takes the stored document and returns a new one, leaving its input alone."""

from collections.abc import Callable, Mapping
from inspect import signature
from typing import Any

from rules_core.errors import RulesError, quoted, unknown
from rules_core.hero4.characters.sheet import entry_edits, head_edits
from rules_core.hero4.characters.sheet.costed import Sheet
from rules_core.hero4.characters.sheet.document import Document
from rules_core.hero4.characters.sheet.head_edits import Edited
from rules_core.hero4.characters.sheet.kinds.edits import add_companion

EDITS: Mapping[str, Callable[..., Edited]] = {
    each.__name__: each
    for each in (
        head_edits.set_fields,
        head_edits.set_characteristic,
        head_edits.waive,
        head_edits.log_experience,
        head_edits.remove_experience,
        entry_edits.add,
        entry_edits.add_everyman,
        add_companion,
        entry_edits.change,
        entry_edits.remove,
        entry_edits.duplicate,
        entry_edits.move,
        entry_edits.move_into,
    )
}
_CHECKED_TYPES = (str, int, bool, str | None, int | None)


def edit(document: Document, sheet: Sheet, action: object) -> Edited:
    """`action` is `{"do": NAME, ...}`, with the arguments of that one of `EDITS`."""
    if not isinstance(action, Mapping) or not isinstance(action.get("do"), str):
        raise RulesError('An action has the form {"do": NAME, ...}.')
    if (name := action["do"]) not in EDITS:
        raise unknown("action", name, EDITS)
    arguments: dict[str, Any] = {key: value for key, value in action.items() if key != "do"}
    try:
        signature(EDITS[name]).bind(document, sheet, **arguments)
    except TypeError as error:
        raise RulesError(f"The action {quoted(name)} cannot be done: {error}.") from error
    for key, value in arguments.items():
        if (wanted := EDITS[name].__annotations__.get(key)) in _CHECKED_TYPES and not isinstance(value, wanted):
            raise RulesError(f"The action {quoted(name)} cannot take {quoted(value)} as its {key}.", key)
    return EDITS[name](document, sheet, **arguments)

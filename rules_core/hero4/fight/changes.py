"""What an action did to a state, as data. Undo and replay use only this, so no later rule can rewrite a saved fight."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from rules_core.errors import RulesError
from rules_core.hero4.fight.state import State

Change = dict[str, Any]
"""`path` is a list of keys. `from` and `to` are its values before and after; one is absent where the key was."""


def changes(before: Mapping[str, Any], after: Mapping[str, Any], path: Sequence[str] = ()) -> Iterator[Change]:
    for key in {**before, **after}:
        old, new = before.get(key), after.get(key)
        if key in before and key in after and (old is new or old == new):
            continue
        if isinstance(old, Mapping) and isinstance(new, Mapping):
            yield from changes(old, new, (*path, key))
        else:
            sides = {side: held[key] for side, held in (("from", before), ("to", after)) if key in held}
            yield {"path": [*path, key], **sides}


def replayed(state: State, made: Sequence[Change], *, backwards: bool = False) -> State:
    for change in made:
        state = _with(state, change["path"], change, "from" if backwards else "to")
    return state


def _with(held: State, path: Sequence[str], change: Change, side: str) -> State:
    if not path or (path[1:] and not isinstance(held.get(path[0]), Mapping)):
        raise RulesError("That event does not fit the fight as it stands.")
    key, *rest = path
    if rest:
        return {**held, key: _with(held[key], rest, change, side)}
    return {**held, key: change[side]} if side in change else {name: held[name] for name in held if name != key}

"""A fight for tests, driven as a page drives it: JSON in and out, with the events kept for undo."""

import json
from collections.abc import Mapping
from dataclasses import replace
from random import Random
from typing import Any

from rules_core.hero4.characters.sheet.document import read_character, to_document
from rules_core.hero4.characters.sheet.session import new_sheet
from rules_core.hero4.characters.starting.written import Writing, Written, with_entries
from rules_core.hero4.fight.scene import Scene
from rules_core.hero4.fight.session import apply_to_fight, replay_fight
from rules_core.hero4.fight.state import Fight
from rules_core.records import build
from rules_core.toolkit.runner import campaign_for

Plain = dict[str, Any]


def character(name: str, *lines: str | Written, options: Mapping[str, Any] | None = None, **figures: int) -> Plain:
    """`character("Brick", "8d6 EB", dex=18, spd=4)`. A framework is `Written(line=..., slots=(...))`."""
    blank = replace(read_character(new_sheet(id=name.lower(), name=name)), characteristics=figures)
    return to_document(with_entries(blank, Writing(lines=lines), "e", campaign_for({}, {"options": options or {}})))


class Table:
    """A combatant's id is its name in lower case, as `brick` or `agent-2`. Entries are `e-0`, and slots `e-0-1`."""

    def __init__(self, options: Mapping[str, Any] | None = None, seed: object = 1) -> None:
        self.options, self.seed = (options or {}).get("options", options), seed
        self.state: Plain = {}
        self.events: list[Plain] = []
        self.undone: list[Plain] = []
        self.view: Plain = self.look()

    def send(self, do: str, **arguments: Any) -> Plain:
        """The reply, which may be a question or a refusal. Pass `answers={...}` to fix the dice."""
        action, seed = {"do": do, **arguments}, f"{self.seed}.{len(self.events)}"
        reply: Plain = json.loads(json.dumps(apply_to_fight(self.state, action, self.campaign, seed=seed)))
        if "state" in reply:
            self.state, self.view, self.undone = reply["state"], reply["view"], []
            self.events.append(reply["event"])
        return reply

    def do(self, do: str, **arguments: Any) -> str:
        """For an action that must go through. Returns its log."""
        reply = self.send(do, **arguments)
        assert "state" in reply, reply
        return "\n".join(line["text"] for line in reply["event"]["log"])

    def join(self, name: str, *lines: str | Written, side: str = "", count: int = 1, **figures: int) -> str:
        """With a whole sheet, so that no figure is unknown. Returns the id of the last to join."""
        self.do("join", character=character(name, *lines, options=self.options, **figures), side=side, count=count)
        return str(self.view["combatants"][-1]["id"])

    def until(self, who: str, segment: int | None = None) -> None:
        """Moves on to its Phase."""
        for _ in range(500):
            if self.acting == who and segment in (None, self.view["now"]["segment"]):
                return
            self.do("next")
        raise AssertionError(f"{who} never came up.")

    def undo(self) -> None:
        self.undone.append(self.events.pop())
        self._replay(self.undone[-1], backwards=True)

    def redo(self) -> None:
        self.events.append(self.undone.pop())
        self._replay(self.events[-1], backwards=False)

    def _replay(self, event: Plain, backwards: bool) -> None:
        reply = replay_fight(self.state, [event["changes"]], backwards, self.campaign)
        self.state, self.view = reply["state"], reply["view"]

    def look(self, focus: str | None = None) -> Plain:
        view: Plain = apply_to_fight(self.state, None, self.campaign, focus)["view"]
        return view

    def scene(self) -> Scene:
        """For calling the engine's own functions. What they change is not kept."""
        return Scene(build(Fight, self.state, "The fight"), campaign_for({}, self.campaign), Random(0))

    def row(self, who: str) -> Plain:
        return next(each for each in self.view["combatants"] if each["id"] == who)

    def badges(self, who: str) -> list[str]:
        return [each["label"] for each in self.row(who)["badges"]]

    @property
    def campaign(self) -> Plain:
        return {"options": self.options or {}}

    @property
    def acting(self) -> str | None:
        return self.view["acting"] and str(self.view["acting"])

    @property
    def now(self) -> tuple[int, int]:
        return self.view["now"]["turn"], self.view["now"]["segment"]

    @property
    def log(self) -> list[str]:
        return [line["text"] for event in self.events for line in event["log"]]

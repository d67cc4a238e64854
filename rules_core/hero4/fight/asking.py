"""Questions for the table, with their answers read as untrusted."""

from rules_core.errors import blaming
from rules_core.hero4.fight.questions import Field
from rules_core.hero4.fight.scene import Scene
from rules_core.reading import read_flag, read_id, read_whole


def ask_whole(scene: Scene, name: str, label: str, low: int, high: int, default: int | None = None) -> int:
    with blaming(name):
        return read_whole(scene.ask(Field(name=name, label=label, kind="number", default=default)), low, high)


def ask_flag(scene: Scene, name: str, label: str, default: bool = False) -> bool:
    with blaming(name):
        return read_flag(scene.ask(Field(name=name, label=label, kind="flag", default=default)))


def ask_choice(scene: Scene, name: str, label: str, choices: dict[str, str]) -> str:
    answer = scene.ask(Field(name=name, label=label, kind="choice", choices=choices, default=next(iter(choices))))
    with blaming(name):
        return read_id(answer, "choice", {key: (text,) for key, text in choices.items()})

"""Questions for the table, with their answers read as untrusted."""

from collections.abc import Mapping
from typing import Literal

from rules_core.errors import blaming
from rules_core.hero4.fight.questions import Field, choice
from rules_core.hero4.fight.scene import Scene
from rules_core.reading import read_flag, read_id, read_list, read_whole


def ask_whole(
    scene: Scene, name: str, label: str, low: int, high: int, default: int | None = None, help: str = ""
) -> int:
    with blaming(name):
        return read_whole(
            scene.ask(Field(name=name, label=label, kind="number", default=default, help=help)), low, high
        )


def ask_flag(scene: Scene, name: str, label: str, default: bool = False) -> bool:
    with blaming(name):
        return read_flag(scene.ask(Field(name=name, label=label, kind="flag", default=default)))


def ask_choice(scene: Scene, name: str, label: str, choices: dict[str, str]) -> str:
    answer = scene.ask(choice(name, label, choices))
    with blaming(name):
        return read_id(answer, "choice", {key: (text,) for key, text in choices.items()})


def ask_pd_or_ed(scene: Scene, attack: str) -> Literal["physical", "energy"]:
    choices = {"physical": "Physical (PD)", "energy": "Energy (ED)"}
    answer = ask_choice(scene, f"meets:{attack}", f"Is {attack} physical or energy?", choices)
    return "physical" if answer == "physical" else "energy"


def ask_several(scene: Scene, name: str, label: str, choices: Mapping[str, str]) -> list[str]:
    answer = scene.ask(Field(name=name, label=label, kind="several", choices=choices, default=()))
    return read_several(answer, name, choices)


def read_several(value: object, name: str, choices: Mapping[str, str]) -> list[str]:
    names = {key: (text,) for key, text in choices.items()}
    with blaming(name):
        return list(dict.fromkeys(read_id(each, "choice", names) for each in read_list(value or (), ",")))


def read_combatants(scene: Scene, given: object, field: str) -> list[str]:
    group = [str(each) for each in read_list(given or (), ",")]
    with blaming(field):
        return [who for who in group if scene[who]]

"""One rule that a sheet breaks."""

from dataclasses import dataclass

from rules_core.hero4.characters.sheet.costed import waiver_key
from rules_core.hero4.characters.sheet.lines import Line


@dataclass(frozen=True)
class Problem:
    """`text` is what the problem is about, and `entry` its id. A waiver names the `key`.

    `topic` stands for the entry in the key where several entries share the fault, so that their order is no matter.
    """

    message: str
    text: str
    rule: str
    entry: str | None = None
    topic: str = ""

    @property
    def key(self) -> str:
        return waiver_key(self.topic or self.entry or self.text, self.rule)


def about(line: Line, message: str, rule: str, topic: str = "") -> Problem:
    return Problem(message, line.name or line.text, rule, line.entry.id, topic)

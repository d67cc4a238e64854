"""Spans of game time in words."""

from rules_core.hero4.combat.recovery import SECONDS_PER_MINUTE
from rules_core.notation import counted


def seconds_text(seconds: int) -> str:
    """`45 seconds`, `2 minutes 6 seconds`, `1 hour 5 minutes`: the two largest units."""
    minutes, seconds = divmod(seconds, SECONDS_PER_MINUTE)
    hours, minutes = divmod(minutes, 60)
    if hours >= 48:
        return " ".join(
            counted(size, unit) for size, unit in zip(divmod(hours, 24), ("day", "hour"), strict=True) if size
        )
    parts = ((hours, "hour"), (minutes, "minute")) if hours else ((minutes, "minute"), (seconds, "second"))
    return " ".join(counted(size, unit) for size, unit in parts if size) or "no time"

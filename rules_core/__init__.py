"""Every rule of Segment Twelve. `run` and `RulesError` are public; all submodules are private."""

from rules_core.errors import RulesError
from rules_core.toolkit.runner import run

__all__ = ["RulesError", "run"]

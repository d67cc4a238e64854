"""Where the project's files are: in a checkout, or inside the installed wheel."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_PACKED = _PACKAGE / "_project"

IS_CHECKOUT = not _PACKED.is_dir()
ROOT = _PACKAGE.parent if IS_CHECKOUT else _PACKED
CORE = _PACKAGE.parent / "rules_core"
DATA = ROOT / "data"
DOCS = ROOT / "docs"


class BuildError(Exception):
    """Faults in the project's data or pages, one to a line."""

    def __init__(self, *problems: str) -> None:
        super().__init__("\n".join(problems))
        self.problems = problems

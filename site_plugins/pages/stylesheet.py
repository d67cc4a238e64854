"""Joins the small files of `docs/assets/css` into one stylesheet, in name order."""

import re
from pathlib import Path

_COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)


def write_stylesheet(docs: Path, folder: Path) -> None:
    text = "\n".join(path.read_text(encoding="utf-8") for path in sorted((docs / "assets" / "css").glob("*.css")))
    lines = (line.strip() for line in _COMMENT.sub("", text).splitlines())
    (folder / "assets" / "site.css").write_text("\n".join(filter(None, lines)), encoding="utf-8")

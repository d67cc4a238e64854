"""Validates `data/` and compiles it to the JSON that `rules_core.catalog` loads."""

import hashlib
import json
import shutil

from site_plugins.project import CORE, DATA, IS_CHECKOUT

_COMPILED = CORE / "_compiled"
_STAMP = _COMPILED / "stamp"


def ensure_compiled() -> None:
    """Compiles a checkout whose data or core has changed. A wheel is compiled when it is built."""
    if not IS_CHECKOUT:
        return
    sources = sorted([*DATA.rglob("*.yaml"), *CORE.rglob("*.py")])
    stamp = hashlib.sha256(repr([(path, path.stat().st_mtime_ns) for path in sources]).encode()).hexdigest()
    if not _STAMP.exists() or _STAMP.read_text() != stamp:
        _compile()
        _STAMP.write_text(stamp)


def _compile() -> None:
    # Imported here so that running a tool on compiled data does not pay for them.
    from site_plugins.compile.declarations import check_declarations, tool_index
    from site_plugins.compile.files import read_folders

    folders = read_folders(DATA)
    shutil.rmtree(_COMPILED, ignore_errors=True)
    for name, entries in folders.items():
        _write(name, entries)
    check_declarations(folders)
    _write("tools", tool_index())


def _write(name: str, content: object) -> None:
    path = _COMPILED / f"{name}.json"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(content, separators=(",", ":")))

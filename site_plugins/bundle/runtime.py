"""Ships Pyodide's runtime without the exports that only compiled packages would link to.

The site loads no such package, and linking those 8,000 exports took a fifth of every start.
"""

import hashlib
import re
from collections import Counter
from collections.abc import Container, Iterator
from pathlib import Path

from site_plugins.bundle.npm import node_modules
from site_plugins.project import DOCS

_HEADER = 8
_EXPORT_SECTION = 7
_IDENTIFIER = re.compile(r"[\w$]+")
# Emscripten's script declares a variable for each export, and sets it and a member of the module in this way.
_BINDING = re.compile(r'(?<![\w$=])([\w$]+)=Module\["\1"\]=wasmExports\["[\w$]+"\](?:\.value>>>0)?;?')
_DECLARATION = re.compile(r",([\w$]+)(?=,)")


def write_runtime(site: Path) -> None:
    stock, folder = node_modules() / "pyodide", site / "assets" / "vendor" / "pyodide"
    loader, script = ((stock / name).read_text("utf-8") for name in ("pyodide.mjs", "pyodide.asm.mjs"))
    script = trimmed_script(script, callers=loader + (DOCS / "assets/js/python.js").read_text("utf-8"))
    wasm = with_exports((stock / "pyodide.asm.wasm").read_bytes(), set(_IDENTIFIER.findall(script)))
    folder.mkdir(parents=True, exist_ok=True)
    # Named .js because some hosts serve .mjs with a type that browsers refuse to run.
    build = hashlib.sha256(wasm).hexdigest()[:20]
    (folder / "pyodide.js").write_bytes(f'export const build = "{build}";\n{loader}'.encode())
    (folder / "pyodide.asm.js").write_bytes(script.encode())
    (folder / "pyodide.asm.wasm").write_bytes(wasm)


def trimmed_script(script: str, callers: str) -> str:
    """The script without each export's variable that neither it nor `callers` uses."""
    mentions = Counter(_IDENTIFIER.findall(_BINDING.sub("", script) + callers))
    unused = {variable for variable in _BINDING.findall(script) if mentions[variable] == 1}  # Its declaration.
    for pattern in (_BINDING, _DECLARATION):
        script = pattern.sub(lambda found: "" if found[1] in unused else found[0], script)
    return script


def with_exports(wasm: bytes, names: Container[str]) -> bytes:
    """The module with only the exports in `names`. All else keeps its bytes."""
    at = _HEADER
    while True:
        size, body = _read_number(wasm, at + 1)
        if wasm[at] == _EXPORT_SECTION:
            kept = [entry for name, entry in _exports(wasm, body) if name in names]
            section = _number(len(kept)) + b"".join(kept)
            return wasm[: at + 1] + _number(len(section)) + section + wasm[body + size :]
        at = body + size


def _exports(wasm: bytes, at: int) -> Iterator[tuple[str, bytes]]:
    count, at = _read_number(wasm, at)
    for _ in range(count):
        length, name = _read_number(wasm, at)
        _, end = _read_number(wasm, name + length + 1)
        yield wasm[name : name + length].decode(), wasm[at:end]
        at = end


def _read_number(wasm: bytes, at: int) -> tuple[int, int]:
    """A LEB128 number, and where it ends."""
    if wasm[at] < 0x80:
        return wasm[at], at + 1
    rest, end = _read_number(wasm, at + 1)
    return wasm[at] & 0x7F | rest << 7, end


def _number(value: int) -> bytes:
    return bytes([value]) if value < 0x80 else bytes([value & 0x7F | 0x80]) + _number(value >> 7)

"""Packs the core and the standard library for the browser. Bytecode spares a phone from compiling at each start."""

import ast
import json
import shutil
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from site_plugins.bundle.cache import cached
from site_plugins.bundle.npm import LOCK, node_modules, run_node
from site_plugins.bundle.unshipped import is_unshipped, module_of
from site_plugins.project import CORE, BuildError

_HERE = Path(__file__).parent
_RUNNER = _HERE / "run-pyodide.mjs"
_COMPILER = _HERE / "bytecode.py"


def write_python(site: Path) -> None:
    """Writes two archives, so that a change to a rule does not make phones fetch the standard library again."""
    sources = core_files("*.py")
    stdlib = _stdlib(sorted({name for source in sources.values() for name in stdlib_imports(source)}))
    folder = site / "assets" / "python"
    folder.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(stdlib, folder / "stdlib.zip")
    write_archive(folder / "core.zip", _core_bytecode(sources, stdlib) | core_files("_compiled/**/*.json"))


def core_files(pattern: str) -> dict[str, bytes]:
    return {path.relative_to(CORE.parent).as_posix(): path.read_bytes() for path in sorted(CORE.rglob(pattern))}


def stdlib_imports(source: bytes) -> Iterator[str]:
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import | ast.ImportFrom):
            names = [each.name for each in node.names] if isinstance(node, ast.Import) else [node.module or ""]
            yield from (name for name in names if name.partition(".")[0] in sys.stdlib_module_names)


def write_archive(path: Path, files: Mapping[str, bytes]) -> None:
    """The same files always give the same bytes."""
    with ZipFile(path, "w") as archive:
        for name in sorted(files):
            archive.writestr(ZipInfo(name), files[name], ZIP_DEFLATED, compresslevel=9)


def _read_archive(path: Path) -> dict[str, bytes]:
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def _stdlib(imports: list[str]) -> Path:
    """Modules that `imports` load become bytecode. The rest stay as source, for late imports, unless unshipped."""

    def fill(folder: Path) -> None:
        stock = node_modules() / "pyodide" / "python_stdlib.zip"
        compiled = _compile({"imports": imports}, stock)
        if needed := [module for module in map(module_of, compiled) if is_unshipped(module)]:
            raise BuildError(f"The core needs {', '.join(needed)}, which site_plugins/bundle/unshipped.py leaves out.")
        sources = {
            name: content
            for name, content in _read_archive(stock).items()
            if f"{name}c" not in compiled and not is_unshipped(module_of(name))
        }
        write_archive(folder / "stdlib.zip", sources | compiled)

    return cached("stdlib", [*_toolchain(), *map(str.encode, imports)], fill) / "stdlib.zip"


def _core_bytecode(sources: Mapping[str, bytes], stdlib: Path) -> dict[str, bytes]:
    job = {"sources": {name: source.decode() for name, source in sources.items()}}

    def fill(folder: Path) -> None:
        write_archive(folder / "core.zip", _compile(job, stdlib))

    return _read_archive(cached("core", [*_toolchain(), json.dumps(job).encode()], fill) / "core.zip")


def _compile(job: Mapping[str, object], stdlib: Path) -> dict[str, bytes]:
    printed = run_node(_RUNNER, node_modules() / "pyodide", stdlib, _COMPILER, stdin=json.dumps(job))
    return {name: bytes.fromhex(code) for name, code in json.loads(printed).items()}


def _toolchain() -> list[bytes]:
    return [path.read_bytes() for path in (LOCK, _RUNNER, _COMPILER, _HERE / "unshipped.py", Path(__file__))]

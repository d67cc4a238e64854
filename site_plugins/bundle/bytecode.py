"""Runs inside Pyodide at build time, since bytecode only suits the Python that made it."""

import ast
import json
import marshal
import sys
from importlib import import_module
from importlib.util import MAGIC_NUMBER, source_hash
from zipimport import zipimporter

_UNCHECKED_HASH = (1).to_bytes(4, "little")  # PEP 552: no timestamp, and no look for the source.


def main(job_json: str) -> str:
    """Compiles the job's `sources`, or else every module loaded once its `imports` are. Returns hex by file name."""
    job = json.loads(job_json)
    sources = job["sources"] if "sources" in job else _loaded_sources(job["imports"])
    return json.dumps({f"{name}c": _bytecode(name, sources[name]).hex() for name in sorted(sources)})


def _loaded_sources(imports: list[str]) -> dict[str, str]:
    for name in imports:
        import_module(name)
    sources = {}
    for module in list(sys.modules.values()):
        spec = getattr(module, "__spec__", None)
        if spec and isinstance(spec.loader, zipimporter):
            sources[spec.origin.removeprefix(f"{spec.loader.archive}/")] = spec.loader.get_data(spec.origin).decode()
    return sources


def _bytecode(name: str, source: str) -> bytes:
    # The core keeps its asserts, and Pyodide reads its own docstrings as it starts. The rest need neither.
    optimize = 0 if name.startswith(("rules_core/", "_pyodide/")) else 2
    code = compile(
        _without_docstrings(source) if name.startswith("rules_core/") else source,
        name,
        "exec",
        dont_inherit=True,
        optimize=optimize,
    )
    return MAGIC_NUMBER + _UNCHECKED_HASH + source_hash(source.encode()) + marshal.dumps(code)


def _without_docstrings(source: str) -> ast.Module:
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant) and isinstance(node.value.value, str):
            node.value.value = ""
    return tree

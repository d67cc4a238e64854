"""Compiles the data when a wheel is built, and packs what `seg12 build` needs into it."""

import sys
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

_PROJECT_FILES = ("data", "docs", "mkdocs.yml", "package.json", "package-lock.json")


class CompileData(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if self.target_name != "wheel":
            return
        sys.path.insert(0, self.root)
        from site_plugins.compile import ensure_compiled

        ensure_compiled()
        if version != "editable":
            build_data["force_include"] |= {name: f"site_plugins/_project/{name}" for name in _PROJECT_FILES}

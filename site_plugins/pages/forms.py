"""A tool's form, rendered from its declaration."""

from collections.abc import Mapping

from markupsafe import Markup

from rules_core.toolkit.tool import find
from site_plugins.pages.library import Doc
from site_plugins.pages.templating import part


def tool_form(name: str, start: Mapping[str, str], doc: Doc) -> Markup:
    calculator = find(name)
    return part("form", tool=calculator.tool, fields=calculator.fields, start=start, doc=doc)

"""The Jinja environment shared by layouts, parts and the prose of rule pages."""

from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from rules_core import notation
from site_plugins.project import DOCS

TEMPLATES = Path(__file__).parent / "templates"


@cache
def environment() -> Environment:
    created = Environment(
        loader=FileSystemLoader([TEMPLATES, DOCS / "_macros"]),
        autoescape=True,
        undefined=StrictUndefined,
        # Markdown headings use {#anchor}, which is Jinja's usual comment mark.
        comment_start_string="{##",
        comment_end_string="##}",
    )
    created.filters["show"] = notation.show
    return created


def part(name: str, /, **values: object) -> Markup:
    """A piece of a page from `templates/parts`, on one line so that Markdown leaves it whole."""
    lines = environment().get_template(f"parts/{name}.html").render(values).splitlines()
    return Markup(" ".join(line.strip() for line in lines if line.strip()))

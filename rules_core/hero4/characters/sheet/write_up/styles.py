"""What the pages ask for to export a character as text."""

from rules_core.errors import unknown
from rules_core.hero4.characters.sheet.costed import cost_sheet
from rules_core.hero4.characters.sheet.document import Document, read_character
from rules_core.hero4.characters.sheet.session import Options
from rules_core.hero4.characters.sheet.write_up.markdown import write_markdown
from rules_core.hero4.characters.sheet.write_up.outline import outlines
from rules_core.hero4.characters.sheet.write_up.plain import write_plain
from rules_core.toolkit.runner import campaign_for

_WRITERS = {"text": write_plain, "markdown": write_markdown}


def write_up(document: Document, style: str = "text", campaign: Options = None) -> str:
    if style not in _WRITERS:
        raise unknown("style", style, _WRITERS)
    return _WRITERS[style](outlines(cost_sheet(read_character(document), campaign_for({}, campaign))))

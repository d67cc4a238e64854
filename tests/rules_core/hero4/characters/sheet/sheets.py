"""A sheet that is edited as a page edits it: through JSON."""

import json
from itertools import count
from pathlib import Path

import yaml

from rules_core.hero4.characters.sheet.session import apply_to_sheet, new_sheet

WHOLE = yaml.safe_load((Path(__file__).parent / "cases/whole.yaml").read_text(encoding="utf-8"))


class Page:
    def __init__(self, *lines, type="superhero"):
        self.document, self._ids = new_sheet("sheet", type=type), count(1)
        self.do(None)
        for line in lines:
            self.add(line)

    def do(self, name, **arguments):
        result = json.loads(json.dumps(apply_to_sheet(self.document, name and {"do": name, **arguments})))
        self.document, self.view, self.doubts = result["document"], result["view"], result["doubts"]
        return self

    def add(self, text, **more):
        self.do("add", id=(new_id := f"e{next(self._ids)}"), text=text, **more)
        return new_id

    def row(self, key):
        return next(each for each in self.view["characteristics"] if each["id"] == key)

    def column(self, key):
        return [each[key] for each in self.view["entries"]]

    @property
    def totals(self):
        return self.view["totals"]

    @property
    def problems(self):
        return [each["message"] for each in self.view["problems"] if not each["waived"]]

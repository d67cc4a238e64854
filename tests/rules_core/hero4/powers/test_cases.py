"""Worked costs, kept as YAML in `cases/`."""

from pathlib import Path

import pytest
import yaml

from rules_core import run
from rules_core.campaign import BOOK
from rules_core.hero4.powers.line.reader import read_line
from rules_core.hero4.powers.line.writer import write_line

FILES = sorted(Path(__file__).with_name("cases").glob("*.yaml"))
CASES = [case for path in FILES for case in yaml.safe_load(path.read_bytes())]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["power"])
def test_worked_cost(case):
    result = run("cost", {"power": case["power"]})
    assert {key: result[key] for key in case["expect"]} == case["expect"]
    reading = read_line(case["power"], BOOK)
    assert len(reading.doubts) == case.get("doubts", 0), reading.doubts
    assert read_line(write_line(reading.build, BOOK), BOOK).build == reading.build

import pytest

from rules_core.preload import TOOLS
from rules_core.toolkit.form import form
from rules_core.toolkit.tool import find


@pytest.mark.parametrize("name", TOOLS)
def test_a_preloaded_tool_runs_to_its_answer(name):
    assert form(name, find(name).examples)["errors"] == {}

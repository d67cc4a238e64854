import json
import subprocess
import sys

import pytest

import rules_core
from rules_core.toolkit.tool import find, tool_names
from site_plugins.cli import main


def test_json_is_what_python_returns(capsys):
    assert main(["roll", "dice=4½d6", "--json", "seed=7"]) == 0
    assert json.loads(capsys.readouterr().out) == rules_core.run("roll", {"dice": "4½d6", "seed": 7})


def test_a_result_prints_its_answer_and_working(capsys):
    assert main(["roll", "dice=3d6", "faces=1,2,3"]) == 0
    printed = capsys.readouterr().out
    assert printed.startswith("3d6 rolled 6.")
    assert "[rolling-dice]" in printed


def test_a_step_names_the_ruling_behind_its_number(capsys):
    assert main(["damaging-powers-burn", "damage=8"]) == 0
    assert "; ruling dp-burning]" in capsys.readouterr().out


def test_output_is_utf_8_whatever_the_locale(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    command = [sys.executable, "-m", "site_plugins.cli", "cost", "power=Гром: 10d6 EB, AP"]
    printed = subprocess.run(command, capture_output=True, check=True).stdout.decode()
    assert "Гром" in printed


def test_a_reader_that_stops_early_causes_no_complaint():
    command = [sys.executable, "-m", "site_plugins.cli", "tools"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as running:
        running.stdout.close()
        assert running.stderr.read() == b""


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["rol"], "Did you mean “roll”"),
        (["roll"], "dice: Dice is needed"),
        (["roll", "3d6"], "is not name=value"),
        (["roll", "dice=3d6", "dice=4d6"], "dice: It is given twice"),
        (["roll", "dice=1001d6", "--json"], "more than 1,000 dice"),
    ],
)
def test_bad_input_goes_to_stderr_with_exit_2(words, message, capsys):
    assert main(words) == 2
    printed = capsys.readouterr()
    assert printed.out == ""
    assert message in printed.err


@pytest.mark.parametrize("name", tool_names())
def test_each_tool_is_listed_has_help_and_prints_its_example(name, capsys, monkeypatch):
    monkeypatch.setattr("site_plugins.cli.ensure_compiled", lambda: None)  # It would list every source file each time.
    calculator = find(name)
    example = [f"{key}={value}" for key, value in calculator.examples.items()]
    expected = [(["tools"], [name]), ([name, "--help"], calculator.fields), ([name, *example], ["Working"])]
    for words, starts in expected:
        assert main(words) == 0
        assert set(starts) <= {line.split()[0] for line in capsys.readouterr().out.splitlines() if line.strip()}


def test_running_a_tool_does_not_import_mkdocs():
    command = [sys.executable, "-X", "importtime", "-m", "site_plugins.cli", "roll", "dice=3d6"]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "rules_core.toolkit" in imports
    assert "mkdocs" not in imports

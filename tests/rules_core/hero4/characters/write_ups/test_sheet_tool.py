import json

import pytest

from rules_core import RulesError, run
from rules_core.hero4.characters.sheet.session import apply_to_sheet
from rules_core.saved.files import BACKUP, MOST_BYTES
from site_plugins.cli import main
from tests.rules_core.hero4.characters.write_ups.long_character import long_character
from tests.rules_core.hero4.characters.write_ups.reading import HEAD, read_write_up, sample

KEYS = ("characteristics", "abilities", "total", "disadvantages", "problems")
STRONG = HEAD | {"id": "a", "name": "Öx", "characteristics": {"str": 120}}


def check(document):
    return run("sheet", {"text": json.dumps(document)})


def backup(*documents):
    return json.dumps({"format": BACKUP, "version": 1, "documents": documents}).encode()


@pytest.mark.parametrize(
    ("name", "expected"), [("glasswind", [113, 137, 250, 150, []]), ("tamsin-quill", [69, 81, 150, 75, []])]
)
def test_a_legal_character_gives_its_totals_and_no_problem(name, expected):
    result = check(read_write_up(sample(name)))
    assert [result[key] for key in KEYS] == expected


def test_a_problem_names_what_it_is_about_until_the_gm_waives_it():
    (problem,) = check(STRONG)["problems"]
    assert problem["text"] == "Total cost"
    assert "10 points" in problem["message"]
    (shown,) = apply_to_sheet(STRONG)["view"]["problems"]
    assert check(STRONG | {"waivers": [shown["key"]]})["problems"] == []


def test_a_companions_problems_stand_under_its_name():
    owner = HEAD | {"id": "b", "entries": [{"id": "f", "companion": STRONG | {"kind": "form"}}]}
    assert "Öx: Total cost" in [each["text"] for each in check(owner)["problems"]]


def test_text_may_start_with_a_byte_order_mark():
    assert run("sheet", {"text": "\ufeff" + json.dumps(STRONG)})["total"] == 110


def test_text_over_the_limit_is_refused():
    with pytest.raises(RulesError, match="limit"):
        run("sheet", {"text": "{" + "é" * (MOST_BYTES // 2)})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_the_command_reads_a_file(encoding, tmp_path, capsys):
    file = tmp_path / "str=120.json"
    file.write_text(json.dumps(STRONG, ensure_ascii=False), encoding)
    assert main(["sheet", "--json", str(file)]) == 0
    assert json.loads(capsys.readouterr().out) == check(STRONG)


def test_a_backup_of_one_character_is_that_character():
    assert run("sheet", {"text": backup(STRONG).decode()}) == check(STRONG)


def test_names_cannot_control_the_terminal(tmp_path, capsys):
    (file := tmp_path / "a.json").write_text(json.dumps(long_character("a\x1b[2J\nb\ud800")))
    assert main(["sheet", str(file)]) == 0
    printed = capsys.readouterr().out
    assert printed.startswith("a [2J b costs")
    assert "\x1b" not in printed


FAULTS = {
    "backup of 2 characters": backup(STRONG, STRONG | {"id": "b"}),
    "holds no character": backup(),
    "is empty": b"",
    "is no character": b"Dear diary",
    "not a Segment Twelve character": b'{"name": "x"}',
    "Save As": b"\x89PNG\r\n\x1a\n",
    "cut off or damaged at line 1": json.dumps(STRONG).encode()[:-9],
    "newer release": json.dumps(STRONG | {"version": 99}).encode(),
    "limit of 10 MB": b" " * (MOST_BYTES + 1),
    "No such file": None,
}


@pytest.mark.parametrize("message", FAULTS)
def test_any_other_file_says_what_is_wrong(message, tmp_path, capsys):
    file = tmp_path / "hero.json"
    if FAULTS[message] is not None:
        file.write_bytes(FAULTS[message])
    assert main(["sheet", str(file)]) == 2
    printed = capsys.readouterr()
    assert printed.out == ""
    assert message in printed.err

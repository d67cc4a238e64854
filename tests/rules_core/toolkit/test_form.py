from rules_core.toolkit.form import form


def test_any_spelling_comes_back_as_the_controls_spell_it():
    reply = form("presence-attack", {"PRE": "20", "target-pre": "15", "bystander": "1", "repeats": " "})
    assert reply["args"] == {"pre": "20", "target_pre": "15", "bystander": "true"}
    assert reply["errors"] == {}
    assert reply["view"]["answer"]


def test_every_fault_is_named_at_once_and_bad_values_stay_as_written():
    reply = form("presence-attack", {"target_pre": "lots", "situations": "In Combat, in combot"})
    assert reply["errors"].keys() == {"pre", "target_pre", "situations"}
    assert "Did you mean “in-combat”?" in reply["errors"]["situations"]
    assert reply["args"] == {"target_pre": "lots", "situations": "in-combat,in combot"}
    assert reply["view"] is None


def test_a_fault_between_fields_is_named_too():
    assert form("roll", {"dice": "3d6", "faces": "1,2"})["errors"] == {"faces": "3d6 needs 3 faces; you gave 2."}


def test_unknown_parameters_are_reported_and_do_not_stop_the_result():
    reply = form("roll", {"dice": "3d6", "targt": "11", "opt.nonsense": "1"})
    assert reply["ignored"][0] == "Unknown argument “targt”. Did you mean “target”?"
    assert "campaign option “nonsense”" in reply["ignored"][1]
    assert reply["args"] == {"dice": "3d6"}
    assert reply["view"]


def test_another_tools_option_travels_on():
    assert form("roll", {"dice": "3d6", "opt.power-level": "Heroic"})["args"]["opt.power-level"] == "heroic"


def test_the_seed_and_the_roll_button_act_once_and_stay_out_of_the_link():
    args = {"pre": "20", "throw": "true", "seed": "5"}
    reply = form("presence-attack", args)
    assert reply["args"] == {"pre": "20"}
    assert reply["view"]["rolled"]["faces"] == form("presence-attack", args)["view"]["rolled"]["faces"]

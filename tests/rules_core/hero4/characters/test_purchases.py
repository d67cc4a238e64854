"""Skills, Perks, Talents and Disadvantages from lines of text. Worked cases are kept as YAML in `cases/`."""

from dataclasses import replace
from pathlib import Path

import pytest
import yaml
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from rules_core import RulesError
from rules_core.campaign import BOOK
from rules_core.hero4.characters.purchases.pricing import price
from rules_core.hero4.characters.purchases.purchase import Buyer, Purchase
from rules_core.hero4.characters.purchases.reader import read_purchase
from rules_core.hero4.characters.purchases.specs import KINDS, abilities
from rules_core.hero4.characters.purchases.writer import write_purchase
from tests.rules_core.hero4.powers.test_round_trip import TEXT, settings_of

FILES = sorted(Path(__file__).with_name("cases").glob("*.yaml"))
CASES = [case for path in FILES for case in yaml.safe_load(path.read_bytes())]
EVERY = [pytest.param(category, spec, id=spec.id) for category in KINDS for spec in abilities(category, BOOK)]
HERO = Buyer(characteristics={"dex": 23, "int": 18, "pre": 20}, total_points=250)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["line"])
def test_worked_price(case):
    buyer = Buyer(
        characteristics=case.get("with", {}), owns=frozenset(case.get("owns", ())), total_points=case.get("total", 0)
    )
    reading = read_purchase(case["line"], buyer, BOOK, printed=case.get("printed"))
    priced = price(reading.purchase, buyer, BOOK)
    found = {
        "points": priced.points,
        "roll": priced.roll,
        "subject": reading.purchase.subject,
        "id": reading.purchase.id,
    }
    assert {key: found[key] for key in case["expect"]} == case["expect"]
    assert len(reading.doubts) + len(priced.warnings) == case.get("doubts", 0), (reading.doubts, priced.warnings)


@pytest.mark.parametrize(("category", "spec"), EVERY)
def test_every_ability_reads_its_own_example(category, spec):
    reading = read_purchase(spec.example, HERO, BOOK)
    assert (reading.purchase.category, reading.purchase.id, reading.doubts) == (category, spec.id, ())


@pytest.mark.parametrize(("category", "spec"), EVERY)
@settings(max_examples=8)
@given(data=st.data())
def test_every_ability_reads_back(category, spec, data):
    subject = data.draw(TEXT | st.sampled_from(["The Law of the Sea", "Common", "Stealth"])) if spec.subject else ""
    purchase = Purchase(category=category, id=spec.id, subject=subject, settings=data.draw(settings_of(spec)))
    purchase = replace(purchase, name=data.draw(TEXT))
    assume("familiarity" not in purchase.settings or "levels" not in purchase.settings)
    assume("everyman" not in purchase.settings or "familiarity" in purchase.settings or spec.per_level)
    try:
        price(purchase, HERO, BOOK)
    except RulesError:
        assume(False)
    assert read_purchase(write_purchase(purchase, HERO, BOOK), HERO, BOOK).purchase == purchase


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("Stelth 14-", "Did you mean “Stealth”"),
        ("Stealth in boots", "“boots”"),
        ("Psych Lim: Proud (Common)", "needs its intensity"),
        ("Psych Lim: Proud (Common, Moderat)", "Did you mean “Moderate”"),
    ],
)
def test_what_cannot_be_read_is_pointed_at(line, said):
    with pytest.raises(RulesError, match=said):
        read_purchase(line, HERO, BOOK)

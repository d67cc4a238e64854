"""Any build prints as a line that reads back to the same build."""

from fractions import Fraction

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from rules_core import RulesError
from rules_core.campaign import BOOK
from rules_core.hero4.combat import time_chart
from rules_core.hero4.powers import parts
from rules_core.hero4.powers.build import CUSTOM, Addition, Build, Modifier
from rules_core.hero4.powers.costing import cost
from rules_core.hero4.powers.line.reader import read_line
from rules_core.hero4.powers.line.writer import write_line
from rules_core.hero4.powers.specs import MODIFIERS, POWERS

TEXT = st.text(max_size=12) | st.sampled_from(["OAF", "10d6 EB", "a, b (c", "[x]", "Flight", '5" tall:', "plus one"])
STANDARD_TIMES = {each.id for each in time_chart.intervals(BOOK)}


def setting(spec, part):
    if part.shape == "flag":
        return st.just(True)
    if part.shape == "dice":
        killing = getattr(spec, "damage", None) == "killing"
        return st.sampled_from(["1d6", "3d6", "2½d6", "12d6", *(["1d6+1", "3d6-1", "1 pip"] if killing else [])])
    if part.shape in ("count", "doubling"):
        amount = st.integers(part.least, min(part.most, part.least + 1200))
        return st.lists(amount, min_size=1, max_size=3).map(tuple) if part.repeats else amount
    grade = st.sampled_from([each for each in parts.grades(part) if part.shape != "time" or each in STANDARD_TIMES])
    return st.lists(grade, min_size=1, max_size=3).map(tuple) if part.shape == "senses" else grade


def settings_of(spec):
    required = {key: setting(spec, part) for key, part in spec.parts.items() if part.required}
    optional = {key: setting(spec, part) for key, part in spec.parts.items() if not part.required}
    return st.fixed_dictionaries(required, optional=optional).map(lambda chosen: parts.checked(spec, chosen, BOOK))


def modifier_of(spec):
    return st.builds(Modifier, id=st.just(spec.id), settings=settings_of(spec), note=TEXT)


CUSTOMS = st.builds(
    Modifier, id=st.just(CUSTOM), note=TEXT.filter(bool), value=st.integers(-8, 8).map(lambda n: Fraction(n, 4))
)
MODIFIER = st.sampled_from(MODIFIERS.all(BOOK)).flatmap(modifier_of) | CUSTOMS


def modifier_list(each):
    return st.lists(each, max_size=4, unique_by=lambda modifier: modifier.id).map(tuple)


@st.composite
def builds(draw, power, modifiers):
    main = parts.main_part(power)
    more = st.fixed_dictionaries({main: setting(power, power.parts[main])}) if main else st.nothing()
    more = more.map(lambda chosen: parts.checked(power, chosen, BOOK, addition=True))
    additions = st.lists(st.builds(Addition, settings=more, modifiers=modifier_list(MODIFIER)), max_size=bool(main))
    return Build(
        power=power.id,
        settings=draw(settings_of(power)),
        modifiers=draw(modifiers),
        additions=tuple(draw(additions)),
        name=draw(TEXT),
        note=draw(TEXT),
    )


def assert_reads_back(build):
    try:
        cost(build, BOOK)
    except RulesError:
        assume(False)
    reading = read_line(write_line(build, BOOK), BOOK)
    # A custom modifier's name may happen to lie close to one of the book's, which earns a hint.
    doubts = [each for each in reading.doubts if "counts as a modifier of your own" not in each.text]
    assert (reading.build, doubts) == (build, [])


@pytest.mark.parametrize("power", POWERS.all(BOOK), ids=lambda power: power.id)
@settings(max_examples=8)
@given(data=st.data())
def test_every_power_reads_back(power, data):
    assert_reads_back(data.draw(builds(power, modifier_list(MODIFIER))))


@pytest.mark.parametrize("spec", MODIFIERS.all(BOOK), ids=lambda spec: spec.id)
@settings(max_examples=6)
@given(data=st.data())
def test_every_modifier_reads_back_with_limits_of_its_own(spec, data):
    limited = st.builds(Modifier, id=st.just(spec.id), settings=settings_of(spec), limits=modifier_list(MODIFIER))
    power = data.draw(st.sampled_from(POWERS.all(BOOK)))
    assert_reads_back(data.draw(builds(power, st.tuples(limited))))


@pytest.mark.parametrize("power", POWERS.all(BOOK), ids=lambda power: power.id)
def test_every_power_reads_its_own_example(power):
    reading = read_line(power.example, BOOK)
    assert (reading.build.power, reading.doubts) == (power.id, ())

from random import Random

import pytest

from rules_core import RulesError, run
from rules_core.campaign import BOOK, Campaign
from rules_core.hero4.characters.companions import Companion, companion_price
from rules_core.hero4.characters.purchases.purchase import Buyer
from rules_core.hero4.characters.purchases.reader import read_purchase

HEROIC = Campaign(settings={"power-level": "heroic"})


@pytest.mark.parametrize(
    ("base", "disadvantages", "owner", "copies", "cost"),
    [
        (75, 50, 200, 1, 15),
        (75, 25, 250, 4, 25),
        (75, 25, 250, 3, 25),
        (175, 50, 200, 1, 55),
        (0, 250, 200, 1, 50),
        (100, 0, 250, 64, 50),
        (10, 0, 250, 2, 10),
        (77, 0, 250, 1, 15),
        (78, 0, 250, 1, 16),
    ],
)
def test_what_the_owner_pays(base, disadvantages, owner, copies, cost):
    assert (
        run("followers", {"base": base, "disadvantages": disadvantages, "owner": owner, "copies": copies})["cost"]
        == cost
    )


def test_a_better_companion_never_costs_less_and_a_greater_owner_never_pays_more():
    def cost(base, disadvantages, owner):
        return companion_price(Companion(kind="base", base=base, disadvantages=disadvantages), owner, BOOK).points

    random = Random(2)
    for _ in range(300):
        base, extra, owner = (random.randint(0, 300) for _ in range(3))
        assert cost(base, extra, owner + 1) <= cost(base, extra, owner) <= cost(base + 1, extra, owner)
        assert cost(base, extra, owner) <= cost(base, extra + 1, owner)


def test_a_heroic_campaign_pays_money_for_vehicles_but_points_for_followers():
    from_kind = {
        kind: companion_price(Companion(kind=kind, base=50), 150, HEROIC).warnings for kind in ("vehicle", "follower")
    }
    assert "money" in from_kind["vehicle"][0].text
    assert from_kind["follower"] == ()


@pytest.mark.parametrize(
    ("line", "said"),
    [("Follower: Dog", "base points"), ("1½d6 Luck", "whole dice"), ("Fringe Benefit: Backstage", "give a price")],
)
def test_a_line_without_a_price_is_refused(line, said):
    with pytest.raises(RulesError, match=said):
        read_purchase(line, Buyer(), BOOK)

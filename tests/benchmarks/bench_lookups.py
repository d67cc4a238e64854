"""How often search finds the right rule. Only counts are printed, so that the held-out misses stay unseen."""

from tests.benchmarks.measure import Ratio
from tests.site_plugins.search.lookups import answered, lookups


def measure(site):
    for part, held_out in (("Tuning", False), ("Held-out", True)):
        chosen = [lookup for lookup in lookups() if lookup.held_out == held_out]
        names = [lookup for lookup in chosen if lookup.kind == "names"]
        yield share(f"{part} look-ups in the top three", answered(site, chosen, within=3), chosen, at_least=0.95)
        yield share(f"{part} names that come first", answered(site, names, within=1), names, at_least=1)


def share(name, found, asked, at_least):
    kinds = [[lookup.kind for lookup in each] for each in (found, asked)]
    detail = ", ".join(f"{kind} {kinds[0].count(kind)} of {kinds[1].count(kind)}" for kind in dict.fromkeys(kinds[1]))
    return Ratio(name, len(found) / len(asked), at_least=at_least, detail=detail)

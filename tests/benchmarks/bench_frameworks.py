"""The framework tool's time grows in step with the number of slots."""

from itertools import count, cycle, islice

from rules_core.toolkit.view import view
from tests.benchmarks.bench_odds import timed
from tests.benchmarks.measure import Ratio, interleaved_medians

SLOTS = (
    "u {}d6 Energy Blast, Armor Piercing",
    'm {}" Flight, 1/2 END',
    "u {}d6 RKA",
    "m {}d6 EB, OAF",
    "u {}d6 Drain STR",
)
ROUNDS = count()


def costing(slots):
    def work():
        # A new note each time, so that no run is answered from the last one's kept costs.
        note = f" [run {next(ROUNDS)}]"
        lines = (line.format(place + 5) + note for place, line in enumerate(islice(cycle(SLOTS), slots)))
        view("framework", {"text": "\n".join(["Multipower, 2000 point reserve, OIF", *lines])})

    work()  # Loads the data.
    return timed(work)


def measure(_site):
    few, many = interleaved_medians(costing(10), costing(100), rounds=15)
    yield Ratio("Framework: time for 100 slots over 10", many / few, at_most=12, detail=f"{many:.0f} ms, {few:.1f} ms")

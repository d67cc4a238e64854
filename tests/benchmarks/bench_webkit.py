"""How soon Python first answers in WebKit, measured as `bench_startup` measures it in Chromium."""

from tests.benchmarks.bench_startup import OURS, QUESTION, STOCK, add_baseline
from tests.benchmarks.measure import Ratio, interleaved_medians
from tests.benchmarks.stored import hosted
from tests.engines.drivers import started
from tests.engines.visitor import Visitor

TIMED = """const start = performance.now();
    return ({script})(arguments[0]).then(({{ answer }}) => [answer, (performance.now() - start) / 1000]);
"""


def measure(site):
    folder, address = hosted(site)
    add_baseline(folder / "stock")
    answers = set()

    def seconds(script):
        user.open("stock/")  # A blank page, so that neither side starts early.
        answer, taken = user.run(TIMED.format(script=script), QUESTION)
        answers.add(answer)
        return taken

    with started("webkit") as driver:
        user = Visitor(driver, address)
        user.store_site()
        user.snapshot_size()
        trials = (lambda: seconds(OURS), lambda: seconds(STOCK))
        interleaved_medians(*trials, rounds=1)  # Warms the caches.
        ours, stock = interleaved_medians(*trials)
    assert len(answers) == 1, answers
    detail = f"{ours:.2f} s against {stock:.2f} s"
    yield Ratio("First answer in WebKit, warm cache, against stock Pyodide", ours / stock, at_most=0.2, detail=detail)

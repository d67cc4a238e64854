"""`python -m tests.benchmarks [NAME ...]` prints every figure from one run, and fails if a target is missed.

Each `bench_NAME.py` here has `measure(site)`, which yields `Ratio`s. `site` is the built site's folder.
"""

import os
import sys
import time
import traceback
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from site_plugins.build import build_site
from site_plugins.compile import ensure_compiled


def main(chosen):
    names = [path.stem.removeprefix("bench_") for path in sorted(Path(__file__).parent.glob("bench_*.py"))]
    if unknown := set(chosen) - set(names):
        sys.exit(f"There is no benchmark {', '.join(sorted(unknown))}. Choose from: {', '.join(names)}.")
    ensure_compiled()
    with TemporaryDirectory() as scratch:
        site = Path(os.environ.get("SEG12_TEST_SITE") or scratch)
        if site == Path(scratch):
            build_site(site)
        missed = 0
        for name in chosen or names:
            started = time.perf_counter()
            missed += run(name, site)
            print(f"{'':6} ({name} took {time.perf_counter() - started:.0f} s)", flush=True)
    return 1 if missed else 0


def run(name, site):
    """The number of targets missed. A benchmark that breaks counts as one, and the rest still run."""
    missed = 0
    try:
        for ratio in import_module(f"tests.benchmarks.bench_{name}").measure(site):
            print(ratio, flush=True)
            missed += not ratio.met
    except Exception:
        traceback.print_exc()
        print(f"BROKEN {name}", flush=True)
        missed += 1
    return missed


sys.exit(main(sys.argv[1:]))

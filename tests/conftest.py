import gc
import os
from pathlib import Path

import pytest
from hypothesis import Phase, settings
from hypothesis.internal.conjecture import providers

from site_plugins.compile import ensure_compiled
from tests.once import made_once

# Shrinking a large build takes minutes, and the unshrunk line shows the fault as well.
settings.register_profile(
    "seeded", derandomize=True, deadline=None, max_examples=40, database=None, phases=[Phase.explicit, Phase.generate]
)
settings.load_profile("seeded")
# Hypothesis also draws on literals in whichever modules a worker has imported, which would unseed the tests.
providers._get_local_constants = lambda: providers._local_constants
ensure_compiled()


def pytest_collection_finish():
    """Thousands of collected tests would otherwise be scanned for garbage over and over."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(scope="session")
def built_site(tmp_path_factory):
    """The site, built once for all workers. SEG12_TEST_SITE names a build to use instead."""
    if ready := os.environ.get("SEG12_TEST_SITE"):
        return Path(ready)
    from site_plugins.build import build_site

    return made_once(tmp_path_factory, "site", build_site)

import os
import shutil
from pathlib import Path

import pytest
from filelock import FileLock
from hypothesis import Phase, settings
from hypothesis.internal.conjecture import providers

from site_plugins.compile import ensure_compiled

# Shrinking a large build takes minutes, and the unshrunk line shows the fault as well.
settings.register_profile(
    "seeded", derandomize=True, deadline=None, max_examples=60, database=None, phases=[Phase.explicit, Phase.generate]
)
settings.load_profile("seeded")
# Hypothesis also draws on literals in whichever modules a worker has imported, which would unseed the tests.
providers._get_local_constants = lambda: providers._local_constants
ensure_compiled()


@pytest.fixture(scope="session")
def built_site(tmp_path_factory):
    """The site, built once for all workers. SEG12_TEST_SITE names a build to use instead."""
    if ready := os.environ.get("SEG12_TEST_SITE"):
        return Path(ready)
    from site_plugins.build import build_site

    run_folder = tmp_path_factory.getbasetemp()
    folder = (run_folder.parent if "PYTEST_XDIST_WORKER" in os.environ else run_folder) / "site"
    with FileLock(f"{folder}.lock"):
        if not folder.exists():
            build_site(folder.with_name("building"))
            shutil.move(folder.with_name("building"), folder)
    return folder

"""What the browser loads before it takes a memory snapshot, so that later starts find it ready."""

import gc

from rules_core.toolkit.form import form
from rules_core.toolkit.tool import find

# Each is run on its example, which loads its modules, data and indexes. Other tools load on first use.
TOOLS = ("roll", "to-hit", "damage", "odds", "cost")


def preload() -> None:
    for name in TOOLS:
        form(name, find(name).examples)
    gc.collect()
    gc.freeze()  # All of this lives for good, so no later collection need walk it.

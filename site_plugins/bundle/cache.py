"""The user's build cache. An entry is a folder named by a hash of all that went into it."""

import hashlib
import shutil
from collections.abc import Callable, Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import FileLock
from platformdirs import user_cache_path

KEPT_PER_KIND = 24


def cached(kind: str, inputs: Iterable[bytes], fill: Callable[[Path], object]) -> Path:
    """The entry for `inputs`. `fill` writes a missing one, and parallel builds wait for it."""
    shelf = user_cache_path("segment-twelve") / kind
    shelf.mkdir(parents=True, exist_ok=True)
    entry = shelf / hashlib.sha256(b"".join(hashlib.sha256(each).digest() for each in inputs)).hexdigest()[:20]
    with FileLock(shelf.with_suffix(".lock")):
        if not entry.exists():
            with TemporaryDirectory(dir=shelf) as scratch:
                draft = Path(scratch, "draft")
                draft.mkdir()
                fill(draft)
                draft.rename(entry)
        entry.touch()
        for unused in sorted(shelf.iterdir(), key=lambda each: each.stat().st_mtime_ns)[:-KEPT_PER_KIND]:
            shutil.rmtree(unused)
    return entry

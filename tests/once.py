import os
import shutil

from filelock import FileLock


def made_once(tmp_path_factory, name, make):
    """A folder that `make` fills once for all of a run's workers."""
    run_folder = tmp_path_factory.getbasetemp()
    folder = (run_folder.parent if "PYTEST_XDIST_WORKER" in os.environ else run_folder) / name
    with FileLock(f"{folder}.lock"):
        if not folder.exists():
            unfinished = tmp_path_factory.mktemp(f"making-{name}")
            make(unfinished)
            shutil.move(unfinished, folder)
    return folder

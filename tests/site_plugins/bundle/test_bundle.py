import os
from zipfile import ZipFile

import pytest

from site_plugins.bundle import cache, python
from site_plugins.bundle.npm import LOCK
from site_plugins.bundle.python import stdlib_imports
from site_plugins.bundle.release import release_tiers
from site_plugins.bundle.unshipped import is_unshipped
from site_plugins.project import BuildError


def names(archive):
    with ZipFile(archive) as opened:
        return set(opened.namelist())


def test_the_core_and_what_it_imports_are_bytecode_and_the_rest_is_source(built_site):
    core = names(built_site / "assets/python/core.zip")
    stdlib = names(built_site / "assets/python/stdlib.zip")
    assert {"rules_core/bridge.pyc", "rules_core/_compiled/tools.json"} <= core
    assert {name.rpartition(".")[2] for name in core} == {"pyc", "json"}
    assert {"fractions.pyc", "dataclasses.pyc", "encodings/__init__.pyc", "statistics.py"} <= stdlib
    assert not {"fractions.py", "smtplib.py", "email/__init__.py", "encodings/koi8_r.py"} & stdlib


def test_what_python_itself_imports_late_is_shipped():
    late = "_pylong _strptime _ast_unparse copyreg linecache pickle encodings.cp437 encodings.utf_16 urllib.parse"
    assert not any(map(is_unshipped, late.split()))


def test_a_core_that_imports_an_unshipped_module_fails_the_build(tmp_path, monkeypatch):
    monkeypatch.setattr(python, "core_files", lambda _: {"rules_core/sound.py": b"def play():\n    import wave"})
    with pytest.raises(BuildError, match="The core needs wave"):
        python.write_python(tmp_path)


def test_late_imports_of_the_standard_library_are_found():
    source = b"import json, rules_core\nfrom collections.abc import Mapping\ndef f():\n    import difflib"
    assert set(stdlib_imports(source)) == {"json", "collections.abc", "difflib"}


def test_a_release_lists_pages_by_folder_and_python_apart(tmp_path):
    for name in ("index.html", "a/index.html", "assets/python/core.zip", "sw.js", "sitemap.xml", ".git/HEAD"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text("abc")
    entry = ("ba7816bf8f01cfea4141", 3)
    assert release_tiers(tmp_path) == {
        "reference": {"": entry, "a/": entry},
        "python": {"assets/python/core.zip": entry},
    }


def test_the_lock_file_names_no_registry():
    assert '"resolved"' not in LOCK.read_text()


@pytest.fixture
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "user_cache_path", lambda _: tmp_path)
    monkeypatch.setattr(cache, "KEPT_PER_KIND", 2)


def test_a_cache_entry_is_made_once_and_the_least_used_goes(own_cache):
    filled = []
    first = cache.cached("kind", [b"a", b"b"], filled.append)
    second = cache.cached("kind", [b"ab"], filled.append)
    os.utime(second, (0, 0))
    assert cache.cached("kind", [b"a", b"b"], filled.append) == first
    assert len(filled) == 2
    cache.cached("kind", [b"c"], filled.append)
    assert (first.exists(), second.exists()) == (True, False)


def test_a_failed_step_leaves_no_cache_entry(own_cache, tmp_path):
    with pytest.raises(ZeroDivisionError):
        cache.cached("kind", [b"a"], lambda _: 1 / 0)
    assert list((tmp_path / "kind").iterdir()) == []

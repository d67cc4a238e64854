import json
import os
import subprocess
import sys


def test_the_wheel_runs_tools_and_builds_the_same_site_from_any_folder(built_site, tmp_path, pytestconfig):
    target = tmp_path / "installed"

    def run(*words):
        environment = {**os.environ, "PYTHONPATH": str(target)}
        done = subprocess.run([sys.executable, *words], cwd=tmp_path, env=environment, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout

    run("-m", "build", "--wheel", "--no-isolation", "--outdir", tmp_path, pytestconfig.rootpath)
    run("-m", "pip", "install", "--no-deps", "--no-index", "--target", target, *tmp_path.glob("*.whl"))
    assert {path.name for path in target.iterdir() if not path.suffix} == {"bin", "rules_core", "site_plugins"}
    assert run("-c", "from site_plugins.project import ROOT; print(ROOT)").startswith(str(target))

    seg12 = target / "bin" / "seg12"
    assert len(json.loads(run(seg12, "roll", "dice=3d6", "--json"))["faces"]) == 3
    run(seg12, "build", "site")
    # The service worker lists every file's hash, so this also shows that builds are repeatable.
    assert (tmp_path / "site" / "sw.js").read_bytes() == (built_site / "sw.js").read_bytes()

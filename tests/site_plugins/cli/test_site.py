import socket
import subprocess
import sys
from urllib.request import urlopen

import pytest

from site_plugins.cli import main, site

# The build is tested elsewhere, and would only make this slow.
SERVE = """
from site_plugins.cli import site
site.build_site = lambda folder: (folder / "python.wasm").write_text("bytes")
site.serve(0)
"""


def test_a_build_refuses_a_folder_of_other_files(tmp_path, capsys):
    (tmp_path / "campaign.txt").write_text("years of notes")
    assert main(["build", str(tmp_path)]) == 2
    assert "holds other files" in capsys.readouterr().err
    assert [path.name for path in tmp_path.iterdir()] == ["campaign.txt"]


def test_a_build_may_replace_an_earlier_one(tmp_path, monkeypatch):
    monkeypatch.setattr(site, "build_site", lambda folder, _: (folder / "index.html").touch())
    assert [main(["build", str(tmp_path / "new")]) for _ in range(2)] == [0, 0]


@pytest.mark.parametrize(
    ("words", "named"),
    [(["build", "out", "--site-url", "example.org"], "--site-url"), (["serve", "--port", "70000"], "--port")],
)
def test_a_bad_option_is_named(words, named, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main(words) == 2
    assert named in capsys.readouterr().err


def test_a_busy_port_is_reported_before_the_build(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert main(["serve", "--port", str(port)]) == 2
    printed = capsys.readouterr()
    assert f"Port {port} is in use" in printed.err
    assert printed.out == ""


def test_serve_prints_its_address_and_stops_cleanly(pytestconfig):
    with subprocess.Popen(
        [sys.executable, "-c", SERVE], cwd=pytestconfig.rootpath, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            address = next(word for line in server.stdout for word in line.split() if word.startswith("http://"))
            with urlopen(f"{address}python.wasm") as reply:
                assert reply.headers["Content-Type"] == "application/wasm"
        finally:
            server.terminate()
    assert server.returncode == 0

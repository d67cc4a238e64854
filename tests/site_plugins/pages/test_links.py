import pytest

from site_plugins.pages.links import BuiltSite


@pytest.fixture
def built(tmp_path):
    def build(html=""):
        for url, text in {"a": html, "b": '<h2 id="there">There</h2>'}.items():
            (tmp_path / url).mkdir()
            (tmp_path / url / "index.html").write_text(text)
        return BuiltSite.read(tmp_path)

    return build


@pytest.mark.parametrize("link", ["../b/", "../b/#there", "../b/?x=1#there", "https://example.org/"])
def test_a_good_link_passes(built, link):
    assert list(built(f'<a href="{link}">x</a>').broken_links()) == []


@pytest.mark.parametrize("link", ["../c/", "../b/#gone", "#gone", "/b/", "../../b/", "picture.png"])
def test_a_broken_link_is_named(built, link):
    assert list(built(f'<a href="{link}">x</a>').broken_links()) == [f"a/ links to {link}, which does not exist."]


def test_an_id_used_twice_is_a_fault(built):
    assert list(built('<p id="x"></p><p id="x"></p>').broken_links()) == ["a/ has two elements with the id x."]


def test_a_published_page_or_anchor_may_not_vanish(built):
    faults = built().vanished(["b/", "b/#there", "b/#gone", "c/"], {})
    assert [fault.split()[0] for fault in faults] == ["/b/#gone", "/c/"]


def test_a_moved_page_must_keep_its_anchors(built):
    faults = built().vanished(["c/", "c/#there", "c/#gone"], {"c/": "b/"})
    assert [fault.split()[0] for fault in faults] == ["/c/#gone"]

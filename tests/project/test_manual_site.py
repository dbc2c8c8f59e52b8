"""The manual is published beside the shipped games, and beside nobody else's."""

import json
import re
import shutil

import pytest
from making import ROOT
from manual import DOCS

from rulewright.generators.site import templates, vendor
from rulewright.model.loading import folder


@pytest.fixture
def shipped(tmp_path, monkeypatch):
    """Ships one game with no model, so that a build of every shipped game is quick."""
    game = tmp_path / "games/snap"
    game.mkdir(parents=True)
    (game / "rules.md").write_text("# Snap\n\n## Play\n\n- **Snap.** Shout when two cards match. {#snap}\n")
    monkeypatch.setattr(folder, "SHIPPED", game.parent)
    return game


def text_of(path):
    return path.read_text(encoding="utf-8")


@pytest.mark.slow(in_ci=True)
def test_the_manual_builds_twice_with_no_warning_and_links_to_the_games(run, shipped, tmp_path, monkeypatch):
    """MkDocs warns of each broken link or anchor, and of each page that the navigation lacks."""
    site = tmp_path / "build/site"
    for shim in (b"// The search shim.", None):
        monkeypatch.setattr(vendor, "search_shim", lambda shim=shim: shim)
        built = run("build")
        assert (built.status, built.err) == (0, "")
        pages = {path.stem: text_of(path) for path in (site / "manual").glob("*.html")}
        assert set(pages) == {"index", "CHANGELOG", *(page.stem for page in DOCS.glob("*.md"))}
        loaded = {
            found
            for page in pages.values()
            for found in re.findall(r'<(?:script|link|img)[^>]*?(?:src|href)="([^"]+)', page)
        }
        assert [address for address in loaded if not (site / "manual" / address).is_file()] == []
        assert ("../assets/iframe-worker.js" in loaded, (site / "manual/search/search_index.js").exists()) == (
            bool(shim),
        ) * 2
    assert 'href="manual/index.html">the Rulewright manual' in text_of(site / "index.html")
    assert 'href="../index.html"' in pages["api"]
    assert "manual/api.html" in json.loads(text_of(site / ".rulewright-site.json"))["digests"]
    assert "manual/" not in text_of(site / "service-worker.js") + text_of(site / "search/search_index.json")
    assert "api.html#choose" in text_of(site / "manual/search/search_index.json")


def test_a_users_site_has_no_manual_so_a_game_may_have_its_name(run, shipped, tmp_path):
    assert run("build", shipped.rename(tmp_path / "manual"), "-o", "out").status == 0
    assert [(tmp_path / "out/manual" / name).exists() for name in ("rules.html", "api.html")] == [True, False]


def test_an_installed_package_builds_no_manual(run, shipped, tmp_path, monkeypatch):
    monkeypatch.setattr(templates, "SITE", shutil.copytree(ROOT / "site", tmp_path / "rulewright/site"))
    assert run("build", "-o", "out").status == 0
    assert [(tmp_path / "out" / name).exists() for name in ("snap", "manual")] == [True, False]

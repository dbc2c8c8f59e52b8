"""A sample of every stored format still opens, and still means what it did. tests/browser has the browser's own."""

import base64
import json
import shutil
import zlib
from dataclasses import replace

import pytest
from making import SAMPLES, edit

import rulewright
from rulewright.build.archives import game_archive
from rulewright.build.site import SiteRequest, gather
from rulewright.generators.player.browser_api import Session
from rulewright.generators.site.output import MANIFEST
from rulewright.generators.view.view_file import read_looks
from rulewright.model.analysis import evidence
from rulewright.model.analysis.budget import Budget
from rulewright.testing import given


@pytest.fixture(autouse=True)
def samples(tmp_path):
    shutil.copytree(SAMPLES, tmp_path, dirs_exist_ok=True)


def read(name):
    return json.loads((SAMPLES / name).read_text("utf-8"))


def test_a_games_files_build_its_site(tmp_path):
    site = gather(SiteRequest([str(tmp_path / "acorns")]))
    assert site.warnings == []
    for page, words in {
        "rules": "Can an acorn fall on a tree where a squirrel is?",
        "components": "Acorns that win",
        "index": "Race round the trees",
        "help": "A squirrel is on my tree?",
        "lessons": "Learn to play",
    }.items():
        assert words in site.files[f"acorns/{page}.md"]
    assert "Your first game" in site.files["acorns/lesson-first-game.html"]


def test_evidence_of_format_1_is_out_of_date_and_says_how_to_make_it_again(tmp_path):
    site = gather(SiteRequest([str(tmp_path / "acorns")]))
    audit, coverage = (site.files[f"acorns/{page}.md"] for page in ("audit", "coverage"))
    for command, page in {"audit": audit, "verify": audit, "odds": audit, "tests": coverage}.items():
        assert f"<code>rulewright {command} acorns --save</code>" in page
        assert any("is out of date" in each and f"`rulewright {command} " in each for each in site.remarks)
    assert "<code>rulewright tests acorns --mutate --save</code>" in coverage
    assert [
        claim for claim in ("proved never", "The exact odds", "rw-impact", "rw-figures") if claim in audit + coverage
    ] == []


def test_the_witnesses_of_format_1_are_used_and_outlive_its_migration(run, tmp_path):
    old = read("acorns/evidence.json")
    parting = old["audit"][0]["result"]["questions"][0]["partings"][0]
    site = gather(SiteRequest([str(tmp_path / "acorns")], budget=replace(Budget.quick(), seed=5)))
    [shown] = (text for name, text in site.files.items() if name.endswith(f".{parting['reading']}.json"))
    assert json.loads(shown) == parting["witness"]

    assert run("odds", "acorns", "--save").status == 0
    saved = evidence.Saved(rulewright.load(tmp_path / "acorns"))
    assert [each.kind for own in saved.results.values() for each in own if each.is_fresh] == ["odds"]
    assert [kind for kind in saved.results.keys() & old if saved.as_saved(kind) != old[kind][0]["result"]] == ["odds"]

    assert run("tests", "acorns", "--save").status == 0
    cases = evidence.Saved(rulewright.load(tmp_path / "acorns")).fresh("coverage")["cases"]
    assert cases == old["coverage"][0]["result"]["cases"]


def test_evidence_of_format_2_opens_whole(tmp_path):
    shutil.copy(SAMPLES.with_name("2") / "acorns/evidence.json", tmp_path / "acorns")
    saved = evidence.Saved(rulewright.load(tmp_path / "acorns"))
    old = read("acorns/evidence.json")
    assert saved.as_saved("coverage")["cases"] == old["coverage"][0]["result"]["cases"]
    assert saved.as_saved("odds")["outcomes"] == old["odds"][0]["result"]["outcomes"]
    # An engine may have been raised since, but the game has the digests that it had.
    results = [each for own in saved.results.values() for each in own if each.kind != "mutants"]
    assert {(each.kind, *each.changed, *each.changed_policy) for each in results} == {
        ("audit",),
        ("verify",),
        ("odds",),
        ("coverage",),
    }


def test_a_record_replays(run):
    assert json.loads(run("replay", "record.json", "--format", "json").out)["outcome"] == "seat-1"


def test_cases_replay_and_are_still_written_with_the_same_keys(run, tmp_path):
    kept = read("cases.json")
    for case in kept["cases"]:
        record = case["witness"]
        play = given(tmp_path / "acorns", record["answers"], players=record["players"], readings=record["readings"])
        assert play.changes == case["then"]["changes"]
    assert run("tests", "acorns", "--cases", "cases.json").status == 0
    written = json.loads((tmp_path / "cases.json").read_text("utf-8"))
    assert (written["format"], written.keys(), written["cases"][0].keys()) == (1, kept.keys(), kept["cases"][0].keys())


def test_a_trace_still_maps_its_source(run):
    assert run("trace", "imported", "--source", "draft.txt").status == 0


def test_an_import_still_knows_its_own_files(run, tmp_path):
    edit(tmp_path / "draft.txt", "five cards", "six cards")
    assert run("import", "draft.txt", "-o", "imported").status == 0
    assert "six cards" in (tmp_path / "imported/rules.md").read_text("utf-8")


def test_a_dismissal_still_holds(run, tmp_path):
    assert "dangling-reference:storm" not in run("lint", "draft.txt", "--hints").out
    (tmp_path / "lint-dismissed.yaml").unlink()
    assert "dangling-reference:storm" in run("lint", "draft.txt", "--hints").out


def test_a_sites_manifest_still_tells_our_files_from_others(run, tmp_path):
    (tmp_path / "public/acorns").mkdir(parents=True)
    (tmp_path / "site-manifest.json").rename(tmp_path / "public" / MANIFEST)
    for name in ("acorns/rules.html", "CNAME"):
        (tmp_path / "public" / name).touch()
    assert run("build", "imported", "-o", "public").status == 0
    assert [(tmp_path / "public" / name).exists() for name in ("acorns/rules.html", "CNAME")] == [False, True]


def test_a_game_kept_in_the_browser_or_a_link_goes_on(tmp_path):
    (tmp_path / "game.zip").write_bytes(game_archive(read_looks(rulewright.load(tmp_path / "acorns"))))
    shutil.unpack_archive(tmp_path / "game.zip", tmp_path)
    fragment = (SAMPLES / "link.txt").read_text("utf-8").strip().partition("#game=")[2]
    linked = zlib.decompress(base64.urlsafe_b64decode(f"{fragment}=="))
    for kept in (linked, read("browser-storage.json")["rulewright:acorns:game"]):
        reply = json.loads(Session(str(tmp_path / "game")).handle(json.dumps({"do": "load", **json.loads(kept)})))
        assert reply["frame"]["ask"]["text"] == "Red, run up to 2 trees either way."


@pytest.mark.slow(in_ci=True)
@pytest.mark.parametrize(
    ("file", "command"),
    [
        ("acorns/questions.yaml", "play acorns --auto"),
        ("acorns/components.yaml", "play acorns --auto"),
        ("acorns/view.yaml", "play acorns --auto"),
        ("acorns/lessons/1-first-game.yaml", "teach acorns --auto"),
        ("acorns/lessons/course.yaml", "teach acorns --auto"),
        ("acorns/help.yaml", "build acorns"),
        ("acorns/evidence.json", "build acorns"),
        ("record.json", "replay record.json"),
        ("imported/trace.tsv", "trace imported --source draft.txt"),
        ("imported/import.json", "import draft.txt -o imported"),
        ("lint-dismissed.yaml", "lint draft.txt"),
    ],
)
def test_a_later_format_is_refused(run, tmp_path, file, command):
    version = {"yaml": "format: 1", "json": '"format": 1', "tsv": "format 1"}[file.rpartition(".")[2]]
    edit(tmp_path / file, version, f"{version}00")
    ran = run(*command.split())
    assert (ran.status, file in ran.err, "Upgrade" in ran.err) == (2, True, True), ran.err

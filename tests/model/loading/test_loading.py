"""A game's code is read once, is digested by its meaning, and is let go with its last model."""

import ast
import gc
import io
import pickle
import sys
import weakref
import zipfile

import pytest
from making import CITES_BOTH, edit, write_game

import rulewright
from rulewright import Play, Settings, testing
from rulewright.build.archives import game_archive
from rulewright.build.site import SiteRequest, gather
from rulewright.generators.view.view_file import read_looks
from rulewright.model.analysis.budget import Budget
from rulewright.model.analysis.mutation.score import mutate
from rulewright.model.analysis.parallel import bundle
from rulewright.model.analysis.verify.verify import verify
from rulewright.model.loading import folder as folders
from rulewright.model.loading import loader
from rulewright.model.loading.inputs import changed_inputs, inputs_of
from rulewright.model.loading.loader import PACKAGE, Rewrite
from rulewright.model.runtime.machine import read_machine
from rulewright.model.source.citations import uncited

OFFER = f'choose(me, "size", ["one", "two"])\n{CITES_BOTH}'
SAMPLE = '''\
"""About."""
class Card:
    """About."""
def name(n, *, wide=False):
    """About."""
    kept = {"a": [1, 2.5, None], "é": (b"x", ...)}
    del kept["a"], kept["é"]
    return f"card {n!r:>{wide}} of " f"{n + 1}" "!"
'''


def test_an_edit_after_loading_changes_nothing_that_is_made_from_the_model(tiny):
    model = tiny(OFFER)
    file, inputs = model.contents.folder / "game.py", inputs_of(model.contents, policy=True)
    loaded = file.read_bytes()
    write_game(file.parent, "return start()", policy_py="raise ValueError")

    for each in (model.set_up(Settings(players=3)), pickle.loads(pickle.dumps(model))):
        assert Play(each).prompt.options == ("one", "two")
    assert (uncited(model.contents), list(read_machine(model).successors("start"))) == ({}, ["finish"])
    assert {each["verdict"] for each in verify(model, "symbolic", Budget())["properties"]} <= {
        "proved",
        "sampled",
    }
    assert zipfile.ZipFile(io.BytesIO(game_archive(read_looks(model)))).read("game/game.py") == loaded
    assert (inputs_of(model.contents, policy=True), changed_inputs(model.contents, inputs)) == (
        inputs,
        ["game.py", "policy.py"],
    )


def test_mutants_are_planted_in_the_code_as_it_was_loaded(tiny):
    model = tiny("me.score += 1\nreturn finish()")
    (tests := model.contents.folder / "tests").mkdir()
    check = "given(Path(__file__).parent.parent).table.players[0].score == 1"
    head = "from pathlib import Path\nfrom rulewright.testing import given\n"
    (tests / "test_it.py").write_text(f"{head}def test_it():\n    assert {check}")
    edit(model.contents.folder / "game.py", "me.score += 1", "me.score += 2")
    assert mutate(model.contents, Budget())["killed_by_examples"] == 2


def test_the_loaders_rewrites_come_after_those_of_a_search(tiny, monkeypatch):
    def adding(letter):
        def rewrite(tree, _file):
            for node in ast.walk(tree):
                if isinstance(node, ast.Constant) and str(node.value).startswith("one"):
                    node.value += letter
            return tree

        return rewrite

    monkeypatch.setattr(loader, "REWRITES", (*loader.REWRITES, Rewrite(adding("b"), {"TWO": "2"})))
    with loader.rewriting(Rewrite(adding("a"))):
        assert Play(tiny(OFFER.replace('"two"', "TWO"))).prompt.options == ("oneab", "2")
    assert Play(tiny(OFFER.replace('"two"', "TWO"))).prompt.options == ("oneb", "2")


@pytest.mark.parametrize(
    ("old", "new", "same"),
    [
        ('"""About."""', "'Else.'  # A comment.", True),
        ('    """About."""\ndef', "    pass\n\n\ndef", True),
        ('"', "'", True),
        ("\n", "\r\n", True),
        ('"""About."""\nclass', "\ufeffclass", True),
        ("(n, *, wide=False)", "(\n    n,\n    *,\n    wide=False,\n)", True),
        ('del kept["a"], kept["é"]', 'del (kept["a"],\n kept["é"])', True),
        ('" f"{n + 1}" "!', "{n+1}!", True),
        ("[1,", "[True,", False),
        ("[1,", "[1.0,", False),
        ("None", '"None"', False),
        ("!r", "", False),
        ("n, *,", "n,", False),
    ],
)
def test_only_what_code_means_is_digested(tiny, old, new, same):
    model = tiny(CITES_BOTH, "from . import sample", sample_py=SAMPLE)
    assert old in SAMPLE
    (model.contents.folder / "sample.py").write_bytes(SAMPLE.replace(old, new).encode())
    assert changed_inputs(model.contents, inputs_of(model.contents, policy=False)) == ([] if same else ["sample.py"])


def test_a_digest_is_the_same_on_every_python(tiny):
    assert (
        inputs_of(tiny(CITES_BOTH, "from . import sample", sample_py=SAMPLE).contents, policy=False)["sample.py"]
        == "b7dd6c77f76862b7"
    )


@pytest.mark.parametrize(("before", "same"), [(b"a\nb\n", True), (b"\0\n", False)])
def test_line_ends_matter_only_in_a_file_that_is_not_text(tmp_path, before, same):
    (tmp_path / "data").write_bytes(before)
    model = rulewright.load(write_game(tmp_path, CITES_BOTH, "open(__file__[:-7] + 'data', 'rb').close()"))
    (tmp_path / "data").write_bytes(before.replace(b"\n", b"\r\n"))
    assert changed_inputs(model.contents, inputs_of(model.contents, policy=False)) == ([] if same else ["data"])


def test_a_games_code_goes_with_its_last_model(tiny):
    tables = []
    for number in range(5):
        model = tiny(OFFER, f"EDIT = {number}")
        tables += [weakref.ref(each.game.state) for each in (model, model.set_up(Settings(players=3)))]
    package = model.game.state.__module__
    kept, model = model.reading({"doubt": "that"}), None
    gc.collect()
    rulewright.load("pig")
    gc.collect()
    assert [each() is not None for each in tables] == [False] * 8 + [True] * 2
    assert kept.game.state is sys.modules[package].Table
    assert {name.partition(".")[0] for name in sys.modules if name.startswith(PACKAGE)} == loader.LOADS.keys()


def test_tests_of_many_games_keep_only_the_latest(tmp_path):
    plays = (testing.given(write_game(tmp_path / str(n), OFFER)) for n in range(folders.MOST_KEPT + 2))
    models = [weakref.ref(play.model) for play in plays]
    gc.collect()
    assert [each() is None for each in models] == [True] * 2 + [False] * folders.MOST_KEPT


def package_of(model):
    return model.game.state.__module__


def test_a_worker_loads_a_game_once_and_keeps_few_copies(tiny, tmp_path):
    (scratch := tmp_path / "scratch").mkdir()
    for number in range(bundle.MOST_COPIES + 2):
        folder = (model := tiny(OFFER, f"EDIT = {number}")).contents.folder
        parcel, task = bundle.bundle_folder(folder), bundle.pack((package_of, (model,)), folder)
        assert len({bundle.run_task(parcel, task, str(scratch)) for _ in range(3)}) == 1
    assert len(list(scratch.iterdir())) == bundle.MOST_COPIES


def test_rebuilding_a_site_keeps_no_earlier_version_of_the_game(tiny):
    snapshots = []
    for number in range(4):
        contents = tiny(OFFER, f"EDIT = {number}").contents
        snapshots.append(weakref.ref(contents.snapshot))
        gather(SiteRequest([str(contents.folder)]))
    gc.collect()
    rulewright.load("pig")
    gc.collect()
    assert [each() is not None for each in snapshots] == [False, False, False, True]

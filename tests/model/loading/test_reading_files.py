"""Whatever a game imports or reads is an input of its results and reaches free play, or is refused at its line."""

import io
import json
import subprocess
import sys
import zipfile

import pytest
from making import line_of, write_game

import rulewright
from rulewright import Mistake, Play
from rulewright.build.archives import engine_archive, game_archive
from rulewright.build.browser_check import why_no_free_play
from rulewright.build.site import SiteRequest, gather
from rulewright.generators.player.browser_api import Session
from rulewright.generators.view.view_file import read_looks
from rulewright.model.loading.inputs import changed_inputs, inputs_of

HEAD = "import csv, functools, glob, importlib.resources, json, os, pkgutil, sys\nfrom pathlib import Path\n"
HEAD += "HERE = Path(__file__).parent\n"
# Its first prompt offers the value of `{}`.
OFFER = 'choose(me, "size", [str({}), "other"])\nreturn finish()'
GRAPH = "<graphml xmlns='http://graphml.graphdrawing.org/xmlns'><graph><node id='3'/></graph></graphml>"
UNREAD = {"notes.json": "3", "scratch.py": "N = 3", "private/plans.txt": "3", "helpers/old.py": "N = 3"}

# The code at the top of game.py, the expression in its phase, and the file from which that gets a 3.
READS = {
    "subpackage": ("from .helpers.deep.sizes import N", "N", "helpers/deep/sizes.py"),
    "sibling": ("import sizes", "sizes.N", "sizes.py"),
    "absolute": ("from helpers.sizes import N", "N", "helpers/sizes.py"),
    "dotted": ("import helpers.sizes", "helpers.sizes.N", "helpers/sizes.py"),
    "sys.path": ("sys.path.insert(0, str(HERE / 'lib'))\nimport sizes", "sizes.N", "lib/sizes.py"),
    "importlib": ("N = importlib.import_module('.si' + 'zes', __package__).N", "N", "sizes.py"),
    "lazy import": ("def n():\n    from .helpers import sizes\n    return sizes.N", "n()", "helpers/sizes.py"),
    "lazy importlib": ("", "importlib.import_module(f'.decks.d{me.seat}', __package__).N", "decks/d0.py"),
    "open": ("N = open(os.path.join(os.path.dirname(__file__), 'n.txt')).read()", "N", "n.txt"),
    "json": ("N = json.loads((HERE / 'data/n.json').read_text())", "N", "data/n.json"),
    "our name": ("N = json.loads((HERE / 'contents.json').read_text())", "N", "contents.json"),
    "csv": ("[[N]] = csv.reader((HERE / 'n.csv').open())", "N", "n.csv"),
    "pkgutil": ("N = int(pkgutil.get_data(__package__, 'n.txt'))", "N", "n.txt"),
    "resources": ("N = (importlib.resources.files(__package__) / 'n.txt').read_text()", "N", "n.txt"),
    "networkx": ("[N] = nx.read_graphml(HERE / 'n.graphml')", "N", "n.graphml"),
    "glob": ("[N] = [each.read_text() for each in HERE.glob('cards/*.txt')]", "N", "cards/n.txt"),
    "in a phase": ("", "(HERE / 'data' / 'n.txt').read_text()", "data/n.txt"),
    "cached": ("FILE = HERE / 'n.txt'\n@functools.cache\ndef n():\n    return FILE.read_text()", "n()", "n.txt"),
    "worked out": ("", "(HERE / 'seats' / f'{me.seat}.txt').read_text()", "seats/0.txt"),
}


def game_with(folder, top, value, files):
    write_game(folder, OFFER.format(value), HEAD + top)
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def offered(model):
    return next(iter(Play(model).prompt.options))


def free_play(model, folder, players=1, **options):
    """The archive's files, and the first answer that free play offers once the game's own folder is gone."""
    archive = zipfile.ZipFile(io.BytesIO(game_archive(read_looks(model))))
    archive.extractall(folder)
    model.contents.folder.rename(folder / "gone")
    session = Session(folder / "game")
    start = {"do": "start", "players": players, "options": options, "readings": {}, "computers": [], "seed": 0}
    assert "error" not in (reply := json.loads(session.handle(json.dumps(start)))), reply
    files = {name.removeprefix("game/"): archive.read(name) for name in archive.namelist()}
    return files, next(iter(session.screen.play.prompt.options))


@pytest.mark.slow(in_ci=True)
@pytest.mark.parametrize(("top", "value", "name"), READS.values(), ids=READS)
def test_what_is_read_is_an_input_and_reaches_free_play(tmp_path, top, value, name):
    text = "N = 3" if name.endswith(".py") else GRAPH if name.endswith(".graphml") else "3"
    folder, path = game_with(tmp_path / "tiny", top, value, {name: text} | UNREAD), sys.path.copy()
    model = rulewright.load(folder)
    # Taken before any play, as when workers do all the playing.
    inputs = inputs_of(model.contents, policy=False)
    assert (offered(model), sys.path) == ("3", path)
    for unread in UNREAD:
        (folder / unread).write_text("N = 4")
    assert changed_inputs(model.contents, inputs) == []
    (folder / name).write_text(
        text.replace("3<", "5<").replace("'3'", "'5'") if "<" in text else text.replace("3", "5")
    )
    assert changed_inputs(model.contents, inputs) == [name]
    files, first = free_play(rulewright.load(folder), tmp_path / "site")
    assert first == "5"
    assert not [each for each in files for unread in UNREAD if each.endswith(unread)]


@pytest.mark.parametrize(
    "top",
    [
        "NAMES = [each.stem for each in HERE.glob('cards/*.png')]",
        "NAMES = [each.stem for each in HERE.rglob('*.png')]",
        "NAMES = [each.stem for each in (HERE / 'cards').iterdir()]",
        "NAMES = [each[0] for each in os.listdir(HERE / 'cards')]",
        "NAMES = [Path(each).stem for each in glob.glob(f'{HERE}/cards/*.png')]",
        "NAMES = [each[0] for _, _, files in os.walk(HERE / 'cards') for each in files]",
        "NAMES = [each for each in 'abcde' if (HERE / 'cards' / f'{each}.png').exists()]",
    ],
)
def test_a_listing_is_an_input_in_one_order_and_publishes_only_names(tmp_path, top):
    pictures = {f"cards/{name}.png": "art" for name in "dbac"}
    folder = game_with(tmp_path / "tiny", top, "''.join(NAMES)", pictures | UNREAD)
    inputs = inputs_of((model := rulewright.load(folder)).contents, policy=False)
    for name in ("evidence.json", "cards/a.png", "cards/.DS_Store"):
        (folder / name).write_text("{}")
    assert changed_inputs(model.contents, inputs) == []
    (folder / "cards/.DS_Store").rename(folder / "cards/e.png")
    assert changed_inputs(model.contents, inputs)
    files, first = free_play(rulewright.load(folder), tmp_path / "site")
    assert (first, files["cards/b.png"], files.keys() & UNREAD) == ("abcde", b"", set())


@pytest.mark.slow(in_ci=True)
@pytest.mark.parametrize(
    ("top", "name"),
    [
        ("N = 5 if (HERE / 'house.txt').exists() else 3", "house.txt"),
        ("try:\n    N = open(HERE / 'house.txt').read()\nexcept OSError:\n    N = 3", "house.txt"),
        ("try:\n    from .house import N\nexcept ImportError:\n    N = 3", "house.py"),
        ("try:\n    from house import N\nexcept ImportError:\n    N = 3", "house.py"),
    ],
)
def test_a_file_that_was_missed_counts_once_it_is_there(tmp_path, top, name):
    folder = game_with(tmp_path / "tiny", top, "N", {})
    inputs = inputs_of((model := rulewright.load(folder)).contents, policy=False)
    assert (offered(model), changed_inputs(model.contents, inputs)) == ("3", [])
    (folder / name).write_text("N = 5" if name.endswith(".py") else "5")
    assert [each.removeprefix("listing:") for each in changed_inputs(model.contents, inputs)] == [name]
    assert offered(rulewright.load(folder)) == "5"


def test_what_only_another_set_up_reads_reaches_free_play(tmp_path):
    top = "N = (HERE / f'{game.players}-{game.option(\"long\", [False, True])}.txt').read_text()"
    files = {f"{players}-{long}.txt": f"{players}{long:d}" for players in (1, 2, 3) for long in (False, True)}
    model = rulewright.load(game_with(tmp_path / "tiny", top, "N", files), set={"long": False})
    assert list(inputs_of(model.contents, policy=False)) == ["1-False.txt", "game.py"]
    assert free_play(model, tmp_path / "site", players=3, long=True)[1] == "31"


def test_what_only_the_policy_reads_is_kept_apart(tmp_path):
    policy = f"{HEAD}from . import tactics, sizes\ndef decide(table, me, choice):\n"
    policy += "    return (HERE / 'book.txt').read_text()"
    files = {"policy.py": policy, "tactics.py": "", "sizes.py": "N = 3", "book.txt": "other"}
    model = rulewright.load(game_with(tmp_path / "tiny", "from .sizes import N", "N", files))
    assert list(inputs_of(model.contents, policy=False)) == ["game.py", "sizes.py"]
    assert list(inputs_of(model.contents, policy=True)) == [
        "book.txt",
        "game.py",
        "policy.py",
        "sizes.py",
        "tactics.py",
    ]
    assert Play(model).hint() == "other"


def test_a_policy_that_adds_an_invariant_is_part_of_the_rules(tmp_path):
    policy = "from .game import game\ngame.invariant()(lambda table: True)\ndecide = min"
    assert "policy.py" in inputs_of(
        rulewright.load(game_with(tmp_path, "", "3", {"policy.py": policy})).contents, policy=False
    )


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("open('n.txt').read()", 'Write Path(__file__).parent / "n.txt"'),
        ("os.listdir()", "whichever folder the command is run in"),
        ("(HERE.parent / 'shared.txt').read_text()", "outside the game's folder"),
        ("(HERE / '../shared.txt').read_text()", "outside the game's folder"),
        ("list(HERE.glob('../*.txt'))", "outside the game's folder"),
        ("os.environ.get('HAND', 3)", "environment variable"),
        ("from os import getenv", "environment variable"),
        ("sys.path.append(str(HERE.parent)); import common", "apart from the game's code"),
        ("sys.path.append(str(HERE)); importlib.import_module('sizes')", "from . import NAME"),
        ("import runpy; runpy.run_path(str(HERE / 'sizes.py'))", "apart from the game's code"),
        ("exec((HERE / 'sizes.py').read_text())", "apart from the game's code"),
        ("os.chdir(HERE)", "changes the working folder"),
        ("try: open('n.txt')\nexcept Exception: pass", "whichever folder"),
    ],
)
def test_what_cannot_be_an_input_is_refused_at_its_line(tmp_path, monkeypatch, line, said):
    files = {"n.txt": "3", "sizes.py": "N = 3", "../shared.txt": "3", "../common.py": "N = 3"}
    monkeypatch.chdir(folder := game_with(tmp_path / "tiny", line, "3", files))
    with pytest.raises(Mistake) as refusal:
        rulewright.load(folder)
    assert said in str(refusal.value)
    assert refusal.value.place == (folder / "game.py", line_of(folder / "game.py", line.split("\n")[0]))


@pytest.mark.parametrize(
    "value", ["(HERE / 'txt.n'[::-1]).read_text()", "importlib.import_module('sezis.'[::-1], __package__).N"]
)
def test_a_name_that_only_play_can_tell_is_refused_at_its_line(tmp_path, value):
    folder = game_with(tmp_path / "tiny", "", value, {"n.txt": "3", "sizes.py": "N = 3"})
    with pytest.raises(Mistake, match=r"during play.* as the game loads") as refusal:
        Play(rulewright.load(folder))
    assert refusal.value.place == (folder / "game.py", line_of(folder / "game.py", "[::-1]"))


def test_what_only_a_script_uses_is_neither_refused_nor_published(tmp_path):
    top = "def dump():\n    import numpy, venv\n    from . import scratch\n    return open(HERE / 'notes.json')\n"
    top += "if __name__ == '__main__':\n    dump(os.environ['HOME'])\nopen(HERE / 'log.txt', 'w').close()"
    model = rulewright.load(game_with(tmp_path / "tiny", top, "3", UNREAD))
    assert (list(inputs_of(model.contents, policy=False)), why_no_free_play(model)) == (["game.py"], None)
    assert sorted(free_play(model, tmp_path / "site")[0]) == ["built.json", "contents.json", "game.py"]


def test_a_data_file_that_is_edited_during_a_run_stops_it(tmp_path):
    model = rulewright.load(game_with(tmp_path, "N = (HERE / 'n.txt').read_text()", "N", {"n.txt": "3"}))
    (tmp_path / "n.txt").write_text("5")
    with pytest.raises(Mistake, match=r"'n\.txt' has changed since this run first read it"):
        model.set_up(rulewright.Settings(players=2))


@pytest.mark.parametrize(
    ("top", "value", "said"),
    [
        ("import numpy  # here", "3", "needs 'numpy'"),
        ("import venv  # here", "3", "needs 'venv'"),
        ("def n():\n    import yaml  # here\n    return 3", "n()", "needs 'yaml'"),
        ("if game.players == 3:\n    import numpy  # here", "3", "needs 'numpy'"),
        ("nx.spring_layout(nx.path_graph(3), seed=1)  # here", "3", "needs 'numpy'"),
        ("N = open('{folder}/n.txt').read()  # here", "N", "does not run from a copy of its folder"),
    ],
)
def test_what_the_browser_lacks_is_named_at_its_line(tmp_path, top, value, said):
    folder = game_with(tmp_path, top.format(folder=tmp_path.as_posix()), value, {"n.txt": "3"})
    obstacle = why_no_free_play(rulewright.load(folder))
    assert said in obstacle.cause
    assert obstacle.place == (folder / "game.py", line_of(folder / "game.py", "# here"))


def test_a_library_that_the_game_can_do_without_is_no_obstacle(tmp_path):
    top = "try:\n    import numpy\nexcept ImportError:\n    pass\nN = (HERE / 'n.txt').read_text()"
    model = rulewright.load(game_with(tmp_path, top, "N", {"n.txt": "3"}))
    assert why_no_free_play(model) is None
    assert list(inputs_of(model.contents, policy=False)) == ["game.py", "library:numpy", "n.txt", "numpy.py"]


def test_the_engine_archive_runs_alone_and_holds_no_search(tmp_path):
    archive = zipfile.ZipFile(io.BytesIO(engine_archive()))
    archive.extractall(tmp_path)
    zipfile.ZipFile(io.BytesIO(game_archive(read_looks(rulewright.load("pig"))))).extractall(tmp_path)
    start = {"do": "start", "players": 2, "options": {}, "readings": {}, "computers": [], "seed": 0}
    code = "import sys\nfrom rulewright.generators.player.browser_api import Session\n"
    code += "print(Session('game').handle(sys.argv[1]))"
    ran = subprocess.run([sys.executable, "-ES", "-c", code, json.dumps(start)], cwd=tmp_path, capture_output=True)
    assert "frame" in json.loads(ran.stdout), ran.stderr
    assert not [
        name for name in archive.namelist() if "/analysis/" in name or name.endswith("generators/site/pages.py")
    ]


def test_a_build_says_why_it_has_no_free_play(tmp_path):
    site = gather(SiteRequest([str(game_with(tmp_path / "tiny", "import numpy", "3", {}))]))
    assert "tiny/game.zip" not in site.files
    assert "numpy" in site.files["tiny/play.md"]
    assert [each.place.file.name for each in site.warnings if "numpy" in each.cause] == ["game.py"]

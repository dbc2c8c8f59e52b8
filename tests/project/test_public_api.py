"""What outside code, scripts and links rely on, pinned one fact a line in tests/pins/.

With RULEWRIGHT_PIN=1, new facts are added to the pins. Taking one away breaks somebody, so that is done by hand.
"""

import inspect
import json
import os
import re
import shutil
from pathlib import Path

import pytest
from making import SAMPLES
from manual import DOCS
from typer.main import get_command

import rulewright
import rulewright.testing
from rulewright.cli import app

PINS = Path(__file__).parents[1] / "pins"
MEMBERS = {
    "Game": "players option component require stands_in board side_boards things printed same_thing table phase "
    "ruling invariant team",
    "ruling": "reading",
    "Board": "distance route nearest walks neighbours spaces",
    "State": "players turn current others player_named pass_turn teams",
    "Player": "seat team partners",
    "Tokens": "add remove clear count kinds full pour_into",
    "Lineup": "append insert pop remove clear index swap",
    "Tiles": "free ways lay lift clear around neighbours coordinates distance edges facing fits group groups pieces "
    "under put take",
    "Tile": "name place turn named",
    "Scores": "totals leaders tied break_tie",
    "Go": "then",
    "Choice": "id options facts",
    "Play": "answer prompt ending gap table phase applied forbidden changes transitions arrange hint copy record",
    "Refused": "rules",
    "prompt": "id actor options refusals",
    "ending": "outcome scores totals",
    "record": "to_json",
}
# Users are handed these and never make one, so how they are made may change.
HANDED = {"Model", "Tokens", "Lineup", "Tiles", "Part", "Player", "State", "Go", "Choice", "Gap", "Mistake", "Refused"}
RUNS = [
    "new mine",
    "lint draft.txt",
    "import draft.txt -o again",
    "trace imported --source draft.txt",
    "diff imported acorns",
    "diagram acorns",
    "teach acorns --auto",
    "play acorns --auto --seed 1",
    "replay record.json",
    "verify acorns --scope short",
    "odds acorns --scope short",
    "playtest acorns --games 20 --seats policy",
    "audit acorns",
    "tests acorns --scope short",
    "build acorns",
]
# The keys of these are a game's own names.
MAPPINGS = ("set", "readings", "given", "outcomes", "scores", "sides")


def check(name, facts):
    pin, facts = PINS / f"{name}.txt", set(facts)
    pinned = set(pin.read_text("utf-8").splitlines())
    assert sorted(pinned - facts) == [], "These were promised, and are gone."
    if os.environ.get("RULEWRIGHT_PIN"):
        pin.write_text("".join(f"{fact}\n" for fact in sorted(facts)), "utf-8")
    else:
        assert sorted(facts - pinned) == [], "These are new. If they are meant to last, run with RULEWRIGHT_PIN=1."


def signature(name, thing):
    yield name
    if not (inspect.isfunction(thing) or inspect.ismethod(thing) or inspect.isclass(thing)):
        return
    parameters = (each for each in inspect.signature(thing).parameters.values() if each.name != "self")
    for place, each in enumerate(parameters, 1):
        position = "" if each.kind in (each.KEYWORD_ONLY, each.VAR_KEYWORD) else f"{place}: "
        yield f"{name}({position}{each.replace(annotation=each.empty)})"


def keys(data, path):
    if isinstance(data, list):
        for each in data:
            yield from keys(each, f"{path}[]")
    elif isinstance(data, dict):
        for key, each in data.items():
            yield f"{path}.{key}"
            yield from () if key in MAPPINGS else keys(each, f"{path}.{key}")


def test_names_and_signatures():
    play = rulewright.Play(rulewright.load(SAMPLES / "acorns"))
    game = play.model.game
    public = {name: getattr(rulewright, name) for name in rulewright.__all__}
    public |= {f"testing.{name}": getattr(rulewright.testing, name) for name in rulewright.testing.__all__}
    facts = [fact for name, thing in public.items() for fact in signature(name, None if name in HANDED else thing)]
    # Some members exist only on an instance.
    owners = public | {"Game": game, "Board": game.board, "Play": play, "Player": play.table.current}
    owners |= {"prompt": play.prompt, "ending": rulewright.win(), "record": play.record()}
    owners["Scores"] = rulewright.Scores({"team": 0})
    owners["ruling"] = game.ruling(*play.model.questions)(keys)
    for name, members in MEMBERS.items():
        facts += [fact for each in members.split() for fact in signature(f"{name}.{each}", getattr(owners[name], each))]
    check("python", facts)


def test_every_pinned_name_is_in_the_reference():
    # A name has a heading, or is given as code in its class's text.
    code = " ".join(re.findall(r"(?m)^#{3,4} .*|`[^`\n]+`", (DOCS / "api.md").read_text("utf-8")))
    names = {*rulewright.__all__, *rulewright.testing.__all__, *" ".join(MEMBERS.values()).split()}
    assert names - set(re.findall(r"\w+", code)) == set()


def test_commands_and_flags(run):
    def facts():
        for name, command in get_command(app).commands.items():
            yield name
            for each in command.params:
                yield from (f"{name} {flag if flag.startswith('-') else each.metavar}" for flag in each.opts)
            for flag, choices in re.findall(r"(--\w+) [\[<](\w+(?:\|\w+)+)", run(name, "--help").out):
                yield from (f"{name} {flag} {choice}" for choice in choices.split("|"))

    check("commands", facts())


@pytest.mark.slow(in_ci=True)
def test_json_keys_and_page_addresses(run, tmp_path):
    shutil.copytree(SAMPLES, tmp_path, dirs_exist_ok=True)
    printed = {line.split()[0]: json.loads(run(*line.split(), "--format", "json").out) for line in RUNS}
    check("json", (key for command, data in printed.items() for key in keys(data, command)))
    site = tmp_path / "build/site"
    pages = [path for path in site.rglob("*") if path.suffix in (".html", ".csv") or path.name == "cases.json"]
    addresses = [path.relative_to(site).as_posix() for path in pages]
    contents = rulewright.load("acorns").contents
    for page, ids in (("acorns/rules.html", contents.rulebook.rules), ("acorns/audit.html", contents.questions)):
        addresses += [f"{page}#{each}" for each in ids if f'id="{each}"' in (site / page).read_text("utf-8")]
    check("addresses", addresses)

"""Which rules and questions a game's code is taken to cite, and the warning about one that it never asks."""

import pytest
from making import CITES_BOTH, line_of, write_game

import rulewright
from rulewright import Mistake, Play
from rulewright.build.site import SiteRequest, gather
from rulewright.generators.site.caveats import caveats
from rulewright.model.analysis.obligations import obligations
from rulewright.model.contents.contents import Settings
from rulewright.model.loading.folder import read_contents
from rulewright.model.runtime.machine import read_machine
from rulewright.model.source.citations import read_citations, uncited


@pytest.mark.parametrize(
    ("start", "more", "idle"),
    [
        ("why = 'first'\nrule(why)", "", ["second"]),
        ("say('first')\nsay('second')", "def say(why):\n    rule(why)", []),
        ("rule(WHY[me.seat])", "WHY = {0: 'second'}", ["first"]),
        ("rule(f'sec{me.seat}')", "", ["first"]),
        ("rule(game.component('why', str))", "", ["first"]),
        ("choose(me, 'x', 'ab', only={why: bool for why in ['first']})", "", ["second"]),
        ("guards = {}\nguards['first'] = bool\nchoose(me, 'x', 'ab', only=guards)", "", ["second"]),
        ("why = 'first'\nrule(why)\nconfirm(me, 'second')", "", ["second"]),
        ("why = 'first'", "", ["first", "second"]),
    ],
)
def test_an_id_that_is_worked_out_counts_as_cited(tmp_path, start, more, idle):
    parts = {"components_yaml": "components: {why: {printed: A card, value: second}}"} if "component" in start else {}
    assert list(uncited(read_contents(write_game(tmp_path, start, more, **parts)))) == idle


@pytest.mark.parametrize("asks", ["reading('doubt', str(me))", "which = 'doubt'\nreading(which, 'that')"])
def test_so_does_a_question(tmp_path, asks):
    contents = read_contents(write_game(tmp_path, f"{asks}\n{CITES_BOTH}"))
    assert list(read_citations(contents).questions) == ["doubt"]
    assert list(caveats(contents, {"doubt": "that"})) == []


@pytest.mark.parametrize("has_model", [True, False])
def test_a_reading_that_changes_nothing_is_warned_of(run, tmp_path, has_model):
    folder = write_game(tmp_path / "tiny", CITES_BOTH)
    if not has_model:
        (folder / "game.py").unlink()
    [warning] = gather(SiteRequest(["tiny"], Settings(readings={"doubt": "that"}))).warnings
    assert "never asks about 'doubt'" in warning.cause
    assert f"warning: {warning}" in run("audit", "tiny", "--games", 1, "--reading", "doubt=that").err
    assert run("audit", "tiny", "--reading", "doubt=thus").status == 2


GUARD = "lambda n: n != 'a'"
ASK = "choose(me, 'x', 'abc', only={})"
LIMITS = f"{{'second': {GUARD}}}"


@pytest.mark.parametrize(
    ("start", "more"),
    [
        (f"why, guards = limits()\n{ASK.format('guards')}", f"def limits():\n    return 'first', {LIMITS}"),
        (ASK.format("limits()[1]"), f"def limits():\n    return OTHER, {LIMITS}"),
        (
            ASK.format("inner()"),
            f"def outer():\n    made = {LIMITS}\n    return made\ndef inner():\n    return outer()",
        ),
        (ASK.format("Judge().limits()"), f"class Judge:\n    def limits(self):\n        return {LIMITS}"),
        (ASK.format("Judge().limits"), f"class Judge:\n    @property\n    def limits(self):\n        return {LIMITS}"),
        (ASK.format("JUDGE.all"), f"class Judge:\n    def __init__(s, x):\n        s.all = x\nJUDGE = Judge({LIMITS})"),
        (
            ASK.format("WAY.limits"),
            f"class Way(NamedTuple):\n    to: dict\n    limits: dict\nWAY = Way(OTHER, {LIMITS})",
        ),
        (ASK.format(f"dict(second={GUARD})"), ""),
        (ASK.format(f"dict([('second', {GUARD})])"), ""),
        (ASK.format(f"dict(zip(['second'], [{GUARD}]))"), ""),
        (ASK.format(f"dict.fromkeys(['second'], {GUARD})"), ""),
        (ASK.format("{k: v for k, v in ALL.items() if k}"), f"ALL = {LIMITS}"),
        (ASK.format("BY['first']"), f"BY = {{'first': {LIMITS}, 'rest': OTHER}}"),
        (ASK.format("BY.get(me.seat, {})"), f"BY = {{0: {LIMITS}}}"),
        (f"for guards in [{LIMITS}]:\n    {ASK.format('guards')}", ""),
        (f"all = {{}}\nfor why, test in [('second', {GUARD})]:\n    all[why] = test\n{ASK.format('all')}", ""),
        (f"all = {{}}\nall.update(second={GUARD})\n{ASK.format('all')}", ""),
        (f"all = {{}}\nall |= {LIMITS}\n{ASK.format('all')}", ""),
        (f"all = {{}}\nfill(all)\n{ASK.format('all')}", f"def fill(them):\n    them['second'] = {GUARD}"),
        (ASK.format("dict(pairs())"), f"def pairs():\n    yield 'second', {GUARD}"),
        (f"ask(me, {LIMITS})", f"def ask(me, them):\n    {ASK.format('them')}"),
        (f"ask(me, second={GUARD})", f"def ask(me, **them):\n    {ASK.format('them')}"),
        (f"ask(me, only={LIMITS})", "def ask(me, **more):\n    choose(me, 'x', 'abc', **more)"),
        (f"more = {{'only': {LIMITS}}}\nchoose(me, 'x', 'abc', **more)", ""),
        (ASK.format("kept()"), "from .helpers.limits import limits as kept"),
    ],
)
def test_guards_are_found_however_they_reach_only(tmp_path, start, more):
    # 'first' is spelt here and there, and is never cited.
    more = f"from typing import NamedTuple\nOTHER = {{'first': bool}}\n{more}"
    folder = write_game(tmp_path, f"{start}\nreturn finish()", more)
    (folder / "helpers").mkdir()
    (folder / "helpers/limits.py").write_text(f"def limits():\n    return {LIMITS}")
    model = rulewright.load(folder)
    assert Play(model).prompt.refusals == {"a": ("second",)}
    assert list(uncited(model.contents)) == ["first"]
    assert [each[:2] for each in obligations(model)][:2] == [("applies", "first"), ("forbids", "second")]


@pytest.mark.parametrize(
    ("call", "more"),
    [
        ("cite", "from rulewright import rule as cite"),
        ("cite", "cite = rule"),
        ("cite", "import rulewright as rw\nsay = rw.rule\ncite = say"),
        ("cite", "import functools\ncite = functools.partial(rule, seen_by=None)"),
        ("cite", "from .short import cite"),
        ("short.cite", "from . import short"),
    ],
)
def test_rule_is_known_under_another_name(tmp_path, call, more):
    short = "from rulewright import rule as cite"
    model = rulewright.load(write_game(tmp_path, f"{call}('second')\nreturn finish()", more, short_py=short))
    assert list(uncited(model.contents)) == ["first"]
    assert [rule for *_, rule in read_machine(model).edges("start", data="rule")] == ["second"]


def test_a_misspelt_guard_in_a_helper_is_refused_at_its_line(tmp_path):
    more = f"def limits():\n    return 1, {{'secnod': {GUARD}}}"
    folder = write_game(tmp_path, f"_, guards = limits()\n{ASK.format('guards')}", more)
    with pytest.raises(Mistake, match="Did you mean 'second'") as refusal:
        read_contents(folder)
    assert refusal.value.place.line == line_of(folder / "game.py", "secnod")


def test_a_file_that_is_never_imported_cites_nothing(tmp_path):
    folder = write_game(tmp_path, "rule('first')", old_py="rule('second')\nrule('third')", broken_py="def")
    assert list(uncited(read_contents(folder))) == ["second"]

"""Every verdict on random games with caches, sets, secrets and options is checked against a brute force."""

import json

import pytest
from brute_force import SETTINGS, chances, diverges, random_design, violations
from making import write_game

import rulewright
from rulewright.model.analysis.budget import Budget
from rulewright.model.analysis.odds.odds import odds
from rulewright.model.purity import sorted_sets


def check_verify(run, design):
    ran = run("verify", "tiny", "--games", "20", "--jobs", "1", "--format", "json")
    found = {
        (each["players"], each["set"]["long"], each["set"]["bonus"]): each for each in json.loads(ran.out)["setups"]
    }
    expected = {tuple(settings.values()): violations(design, settings) for settings in SETTINGS}
    assert found.keys() == expected.keys(), "set-ups"
    for key, result in found.items():
        verdicts = {each["name"]: each["verdict"] for each in result["properties"]}
        assert result["complete"]
        assert {name for name in verdicts if verdicts[name] == "violated"} == expected[key], key
        assert expected[key] or {verdicts[name] for name in verdicts.keys() - {"keeps-secrets"}} == {"proved"}
    assert ran.status == any(expected.values())


def check_odds(folder, design):
    for settings in SETTINGS:
        options = {name: settings[name] for name in ("long", "bonus")}
        model = rulewright.load(folder, players=settings["players"], set=options)
        if violations(design, settings):
            with pytest.raises(rulewright.Mistake, match="its rules give out"):
                odds(model, Budget(states=10_000))
        else:
            found = {name: chance for name, chance in odds(model, Budget(states=10_000))["outcomes"].items() if chance}
            assert found == pytest.approx({name: float(each) for name, each in chances(design, settings).items()})


def check_audit(run, design):
    ran = run("audit", "tiny", "--games", "200", "--within", "50", "--jobs", "1", "--format", "json")
    [finding] = json.loads(ran.out)["questions"]
    assert finding["verdict"] == ("diverges" if diverges(design) else "harmless")


@pytest.fixture
def written(tmp_path):
    return lambda design: write_game(tmp_path / "tiny", "pass", game_py=design.code())


@pytest.mark.full
@pytest.mark.parametrize("part", range(4))
def test_every_verdict_agrees_with_brute_force(run, written, full, part):
    for seed in range(part, 120 if full else 8, 4):
        folder = written(design := random_design(seed))
        check_verify(run, design)
        check_odds(folder, design)
        check_audit(run, design)


# It has no gap with one player and the defaults, ties between suits, and a cache of a player.
TELLING = random_design(0)._replace(
    deck={"hearts": 2, "clubs": 1, "spades": 1},
    cards=2,
    top=3,
    goal=3,
    suit="clubs",
    has_loss=True,
    points="points(me)",
)


def test_it_fails_with_pythons_own_cache(written, monkeypatch):
    check_odds(folder := written(TELLING), TELLING)
    monkeypatch.setattr("rulewright.model.purity.libraries.Libraries.patched", lambda _, module: module)
    monkeypatch.setattr("rulewright.model.purity.external_state.ExternalState.check", lambda *_: None)
    with pytest.raises(AssertionError):
        check_odds(folder, TELLING)


def test_it_fails_with_sets_in_another_order(written, monkeypatch):
    monkeypatch.setattr(sorted_sets, "in_order", lambda things: sorted(things, reverse=True))
    with pytest.raises(AssertionError):
        check_odds(written(TELLING), TELLING)


def test_it_fails_with_a_set_up_left_out(run, written, monkeypatch):
    from rulewright.model.analysis.verify import all_set_ups

    every = all_set_ups.verify_all
    monkeypatch.setattr(all_set_ups, "verify_all", lambda *args, **kwargs: every(*args, **kwargs)[:-1])
    written(TELLING)
    with pytest.raises(AssertionError, match="set-ups"):
        check_verify(run, TELLING)

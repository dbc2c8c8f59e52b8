"""The shipped games' saved evidence and generated tests are what the searches give today."""

import html
import json
import re

import pytest
from making import DISNEY_GAMES, read_fresh

import rulewright
from rulewright.model.analysis import evidence
from rulewright.model.analysis.audit.exact_impact import made_exact
from rulewright.model.analysis.audit.witnesses import still_diverges
from rulewright.model.analysis.budget import Budget
from rulewright.model.analysis.checkpoint import Checkpoint
from rulewright.model.analysis.compare.divergence import Alternative
from rulewright.model.analysis.evidence.outdated import outdated
from rulewright.model.analysis.impact.impact import measure_impacts
from rulewright.model.analysis.verify.verify import verify
from rulewright.model.loading.folder import SHIPPED, shipped_games

PROOFS = [
    ("beanstalk", None),
    ("beanstalk", "medium"),
    ("beanstalk", "toy"),
    ("magic-kingdom", "one-land"),
    ("animated", "last-round"),
    ("animated", "last-turn"),
]


def as_saved(result):
    return json.loads(json.dumps(result))


@pytest.mark.slow(in_ci=True)
@pytest.mark.parametrize("game", shipped_games())
def test_evidence_is_fresh_clean_and_replays(game):
    model = rulewright.load(game)
    saved = read_fresh(model.contents)
    assert saved["audit"] and saved["verify"], "Run `make evidence`."
    assert still_diverges(model, saved["audit"][0]["result"])
    assert outdated(evidence.Saved(model)) == []
    violated = {each["name"] for run in saved["verify"] for each in run["result"]["properties"] if each["witness"]}
    assert violated == ({"can-always-end"} if game == "goose" else set())


def saved_proof(game, scope):
    return evidence.Saved(rulewright.load(game, scope=scope)).fresh("verify")


@pytest.mark.slow(in_ci=True)
@pytest.mark.parametrize(("game", "scope"), [*PROOFS, ("magic-kingdom", "two-lands")])
def test_the_scopes_that_the_manual_calls_proved_are_saved_as_proved(game, scope):
    saved = saved_proof(game, scope)
    unproved = {each["name"]: each["verdict"] for each in saved["properties"] if each["verdict"] != "proved"}
    assert unproved == ({"keeps-secrets": "sampled"} if game == "magic-kingdom" else {})
    assert scope != "medium" or (saved["states"] >= 10**10 and "reached" not in saved)


def test_the_audit_page_says_what_was_proved_and_what_was_only_sampled(built_site):
    page = html.unescape((built_site / "magic-kingdom" / "audit.html").read_text(encoding="utf-8"))
    shown = re.findall(r"<strong>With 2 players(?:, in a changed version of the game \(.(.*).\))?: (.*)</strong>", page)
    assert shown == [
        ("", "no fault seen in test games, but no proof."),
        ("two lands", "proved never to get stuck."),
        ("one land", "proved never to get stuck."),
    ]


def test_all_the_shipped_evidence_is_small():
    texts = [(SHIPPED / game / "evidence.json").read_text("utf-8") for game in shipped_games()]
    assert sum(text.count("\n") for text in texts) < 10_000
    assert sum(map(len, texts)) < 1_500_000


def saved_audit(game):
    [saved] = read_fresh(rulewright.load(game).contents)["audit"]
    return saved["result"]


@pytest.mark.slow
@pytest.mark.parametrize("game", DISNEY_GAMES)
def test_nine_in_ten_questions_that_run_have_a_witness_and_each_of_those_is_weighed_to_five_points(game):
    running = [each for each in saved_audit(game)["questions"] if each["verdict"] != "text-only"]
    diverging = [each for each in running if each["witness"]]
    assert len(diverging) >= 0.9 * len(running) > 0
    assert all(each["impacts"] and each["label"] for each in diverging)
    wins = [impact["win_rate"] for each in diverging for impact in each["impacts"] if impact["win_rate"]]
    assert max(max(win["high"] - win["change"], win["change"] - win["low"]) for win in wins) <= 0.0501


@pytest.mark.full
@pytest.mark.parametrize("game", shipped_games())
def test_the_generated_tests_are_not_stale(game, run, full):
    if not full and game != "orchard":
        pytest.skip("Only in `make full`.")
    ran = run("tests", game, "--check")
    assert ran.status == 0, ran.err


@pytest.mark.slow(in_ci=True)
@pytest.mark.full
@pytest.mark.parametrize("game", [*DISNEY_GAMES, "orchard"])
def test_a_sample_of_the_saved_figures_comes_out_the_same_again(game, full):
    """The cheapest: a reading's figure hangs on no other's, so it can be made again alone."""
    if not full and game not in ("beanstalk", "orchard"):
        pytest.skip("Only in `make full`.")
    weighed = [(each["id"], impact) for each in saved_audit(game)["questions"] for impact in each.get("impacts", ())]
    weighed.sort(key=lambda each: (not each[1]["arises"], each[1]["games"], each[0]))
    for question, impact in weighed[: 2 if full else 1]:
        model = rulewright.load(game, players=impact["players"], set=impact["set"])
        alternative = Alternative(question, impact["reading"])
        again = measure_impacts(model, [alternative], Budget(within=5), Checkpoint())
        again = made_exact(model, again, Budget.usual())
        assert as_saved(again[alternative]) == {key: each for key, each in impact.items() if key != "check"}


@pytest.mark.full
@pytest.mark.parametrize(("game", "scope"), PROOFS)
def test_a_saved_proof_comes_out_the_same_again(game, scope, only_full):
    saved = saved_proof(game, scope)
    again = verify(rulewright.load(game, scope=scope), "symbolic", Budget())
    for result in (again, saved):
        # How many games were sampled for secrets depends on the budget.
        result["properties"] = [
            it | {"detail": ""} if it["verdict"] == "sampled" else it for it in result["properties"]
        ]
    assert all(again[key] == saved[key] for key in ("states", "complete", "properties", "never_fired"))

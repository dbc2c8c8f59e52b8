"""The shipped games' saved evidence and generated tests are what the searches give today."""

import json

import pytest

import rulewright
from rulewright.model.analysis import evidence
from rulewright.model.analysis.audit import audit, still_parts
from rulewright.model.analysis.verify import verify
from rulewright.model.folder import shipped_games


def as_saved(result):
    return json.loads(json.dumps(result))


@pytest.mark.parametrize("game", shipped_games())
def test_evidence_is_fresh_clean_and_replays(game):
    model = rulewright.load(game)
    saved = evidence.read_fresh(model.contents)
    assert saved["audit"] and saved["verify"], "Run `make evidence`."
    assert still_parts(model, saved["audit"][0]["result"])
    assert [each for run in saved["verify"] for each in run["result"]["properties"] if each["witness"]] == []


def test_each_of_beanstalks_readings_that_run_is_shown_to_part():
    [saved] = evidence.read_fresh(rulewright.load("beanstalk").contents)["audit"]
    running = [each for each in saved["result"]["questions"] if each["verdict"] != "text-only"]
    assert running
    assert [each["id"] for each in running if len(each["partings"]) != len(each["readings"]) - 1] == []


@pytest.mark.full
@pytest.mark.parametrize("game", shipped_games())
def test_the_generated_tests_are_not_stale(game, run, full):
    if not full and game != "beanstalk":
        pytest.skip("Only in `make full`.")
    ran = run("tests", game, "--check")
    assert ran.status == 0, ran.err


@pytest.mark.full
@pytest.mark.parametrize("game", shipped_games())
def test_the_saved_audit_comes_out_the_same_again(game, full):
    if not full and game != "beanstalk":
        pytest.skip("Only in `make full`.")
    model = rulewright.load(game)
    saved = evidence.read_fresh(model.contents)["audit"][0]["result"]
    assert as_saved(audit(model, games=saved["games"], seed=saved["seed"])) == as_saved(saved)


@pytest.mark.full
def test_the_saved_proof_comes_out_the_same_again(full):
    if not full:
        pytest.skip("Only in `make full`.")
    model = rulewright.load("beanstalk", scope="toy")
    [saved] = [run["result"] for run in evidence.read_fresh(model.contents)["verify"] if run["result"]["complete"]]
    assert as_saved(verify(model, "explicit", states=saved["states"], games=0)) == as_saved(saved)

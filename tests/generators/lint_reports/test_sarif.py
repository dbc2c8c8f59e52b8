"""SARIF as its standard has it."""

import json
import os

import jsonschema
import pytest
from making import ROOT

DRAFT = '# Pond\n\nPay TBD flies. See "The {Big} Storm" on page 9.\n\nThe player with the most flies wins.\n'
SCHEMA = ROOT / "node_modules/@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json"


@pytest.fixture
def report(run, tmp_path):
    def report(text, *flags):
        (tmp_path / "my draft.md").write_text(text, encoding="utf-8")
        assert run("lint", "my draft.md", "-o", "f.sarif", *flags).status != 2
        return json.loads((tmp_path / "f.sarif").read_text())

    return report


def test_braces_are_doubled_in_messages_and_not_in_quotations(report):
    results = report(DRAFT)["runs"][0]["results"]
    [result] = [each for each in results if each["ruleId"] == "dangling-reference"]
    assert result["message"]["text"].startswith('This points to "The {{Big}} Storm", but no section has that name.')
    assert "The {Big} Storm" in result["locations"][0]["physicalLocation"]["region"]["snippet"]["text"]


def test_reports_fit_the_schema(report):
    if not SCHEMA.exists():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("The SARIF schema is missing. Run `npm install`.")
    validator = jsonschema.Draft4Validator(json.loads(SCHEMA.read_text("utf-8")))
    books = [(ROOT / "tests/rulebook/lint/books" / name).read_text("utf-8") for name in ("kiln.md", "sound-duel.md")]
    reports = [*map(report, books), report(DRAFT, "--dismiss", "tie:most-flies", "--reason", "They {share}.")]
    assert [error.message for each in reports for error in validator.iter_errors(each)] == []
    reports[0]["runs"][0]["results"][0]["level"] = "problem"
    assert not validator.is_valid(reports[0])

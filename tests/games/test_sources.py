"""The three Disney games' models leave out nothing that was listed from their rulebooks.

The lists of rules, findings and cases are kept with the rulebooks (see published.py). The tables in sources/,
which are model-labelled, say what carries each entry.
"""

import importlib
import re

import pytest
from making import DISNEY_GAMES
from published import PUBLISHED, needs_published

from rulewright.model.loading.folder import SHIPPED, read_contents
from rulewright.model.source.citations import read_citations

pytestmark = pytest.mark.parametrize("game", DISNEY_GAMES)


@pytest.fixture
def tables(game):
    return importlib.import_module(f"sources.{game.replace('-', '_')}")


@needs_published
def test_the_tables_hold_exactly_the_listed_ids(game, tables):
    for file, ids in {
        "inventory.md": [*tables.RULES],
        "findings.tsv": [*tables.QUESTIONS, *tables.NOT_QUESTIONS],
        "cases.md": [*tables.CASES],
    }.items():
        text = (PUBLISHED / "games" / game / file).read_text(encoding="utf-8")
        assert sorted(re.findall(r"^(?:- )?([ABM][RFC]\d+)\s", text, re.MULTILINE)) == sorted(ids), file


def test_every_rule_named_runs_or_is_marked(game, tables):
    contents = read_contents(game)
    marked = {rule.id for rule in contents.rulebook.rules.values() if not rule.runs}
    carried = marked | set(read_citations(contents).rules)
    assert [entry for entry, rules in tables.RULES.items() if not rules or set(rules) - carried] == []


def test_every_question_named_exists(game, tables):
    assert set(tables.QUESTIONS.values()) - set(read_contents(game).questions) == set()


def test_every_test_named_exists(game, tables):
    code = (SHIPPED / game / "tests" / "test_examples.py").read_text(encoding="utf-8")
    assert set(tables.CASES.values()) - set(re.findall(r"^def (\w+)", code, re.MULTILINE)) == set()

"""Importing published rulebooks, as their makers saved them."""

import csv
import importlib
import json
import re
from pathlib import Path

import pytest
from making import DISNEY_GAMES
from published import PUBLISHED, needs_published

from rulewright.model.loading.folder import SHIPPED
from rulewright.rulebook.changes.trace_file import read_trace
from rulewright.rulebook.importing import read_draft
from rulewright.rulebook.rules_file import read_rulebook

pytestmark = needs_published


def listed(name):
    path = PUBLISHED / "rulebooks" / name
    return list(csv.DictReader(path.read_text(encoding="utf-8").splitlines(), delimiter="\t")) if path.exists() else []


SOURCES = {game: PUBLISHED / "games" / game / "source.txt" for game in DISNEY_GAMES}
FILES = {row["file"]: PUBLISHED / "rulebooks" / row["file"] for row in listed("manifest.tsv")} | SOURCES


@pytest.mark.parametrize("name", FILES)
def test_it_imports_whole_and_reads_back(run, tmp_path, name):
    assert run("import", FILES[name], "-o", "game").status == 0
    assert len(read_rulebook(tmp_path / "game/rules.md").rules) >= 3
    assert run("trace", "game", "--source", FILES[name]).status == 0
    assert run("diff", FILES[name], "game").out.startswith("Rules: 0 added, 0 dropped, 0 reworded, 0 moved.")


def test_they_all_build(run, tmp_path):
    for name, path in FILES.items():
        (tmp_path / f"{Path(name).stem}{path.suffix}").write_bytes(path.read_bytes())
    assert run("build", *sorted(tmp_path.iterdir()), "-o", "site").status == 0
    pages = list(tmp_path.glob("site/*/rules.html"))
    assert len(pages) == len(FILES)
    assert all(page.read_text(encoding="utf-8").count('<div class="rw-rule') >= 3 for page in pages)


@pytest.mark.parametrize("name", sorted({row["file"] for row in listed("order.tsv")}))
def test_reading_order(name):
    passages = read_draft(FILES[name]).passages
    for check in (row for row in listed("order.tsv") if row["file"] == name):
        page = "\n".join(each.text for each in passages if each.page == int(check["page"]))
        assert check["first"] in page
        assert check["kind"] == "unbroken" or page.index(check["first"]) < page.index(check["second"])


def test_of_the_magic_kingdoms_torn_sentences_none_is_joined_wrongly():
    """By the source's line numbers. Every join is one that its inventory's true reading order has."""
    passages = read_draft(SOURCES["magic-kingdom"]).passages
    joined = {tuple(line for _, line in each.lines) for each in passages if len(each.lines) > 1}
    assert joined == {
        *((first, first + 2) for first in (43, 51, 79, 115, 131, 157, 163, 169, 217, 227, 259)),
        *((55, 61), (67, 69, 75), (181, 187)),
    }
    torn = {line for each in passages if each.damaged for _, line in each.lines}
    assert torn >= {15, 27, 29, 31, 33, 35, 39, 41, 97, 99, 103, 221, 225, 235, 237, 243, 247, 265, 267}


@pytest.mark.parametrize("game", DISNEY_GAMES)
def test_no_sentence_is_unmapped(run, game):
    ran = run("trace", game, "--source", SOURCES[game], "--format", "json")
    result = json.loads(ran.out)
    assert (ran.status, result["unmapped"], result["rules_without_source"]) == (0, 0, [])


@pytest.mark.parametrize("game", DISNEY_GAMES)
def test_the_trace_agrees_with_the_inventory(game):
    """Each entry of the inventory cites lines, and one of them must be traced to a rule that carries the entry."""
    carried = importlib.import_module(f"sources.{game.replace('-', '_')}").RULES
    rows = read_trace(SHIPPED / game / "trace.tsv")
    inventory = SOURCES[game].with_name("inventory.md").read_text(encoding="utf-8")
    entries = re.findall(r"^- (\wR\d+) .*\[([\d, +-]+)\]", inventory, re.MULTILINE)
    assert len(entries) > 70
    for entry, cited in entries:
        spans = [(int(first), int(last or first)) for first, last in re.findall(r"(\d+)(?:-(\d+))?", cited)]
        places = {f"line {line}" for first, last in spans for line in range(first, last + 1)}
        assert {rule for row in rows if row.place in places for rule in row.rules} & set(carried[entry]), entry

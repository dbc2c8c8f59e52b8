"""The manual's example runs, and the API that it lists is the one that there is."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

import rulewright

ROOT = Path(__file__).resolve().parent.parent
MODELLING = (ROOT / "docs/modelling.md").read_text(encoding="utf-8")


def test_the_small_game_does_what_the_manual_says(run, tmp_path):
    rules, questions, code, commands, test = re.findall(r"```\w+\n(.*?)```", MODELLING, re.DOTALL)
    (tmp_path / "pond/tests").mkdir(parents=True)
    for name, text in {
        "rules.md": rules,
        "questions.yaml": questions,
        "game.py": code,
        "tests/test_it.py": test,
    }.items():
        (tmp_path / "pond" / name).write_text(text, encoding="utf-8")
    for line in commands.splitlines():
        ran = run(*shlex.split(line, comments=True)[1:])
        assert (ran.status, "warning" in ran.err) == ("exits with 1" in line, False), ran
    assert "violated  always-has-an-option" in ran.out
    subprocess.run([sys.executable, "-m", "pytest", "-q", "pond"], check=True, capture_output=True)


def test_every_public_name_is_in_the_manual():
    code = " ".join(re.findall(r"`([^`\n]+)`", MODELLING)) + " ".join(re.findall(r"import (.*)", MODELLING))
    assert set(rulewright.__all__) - set(re.findall(r"\w+", code)) == set()


@pytest.mark.parametrize("page", [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))], ids=lambda page: page.name)
def test_links_lead_to_files(page):
    links = re.findall(r"\]\(([^)#]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []

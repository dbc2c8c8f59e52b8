import json

import pytest
from reading import BOOK


@pytest.fixture
def book(tmp_path, monkeypatch):
    monkeypatch.setenv("RULEWRIGHT_CACHE", str(tmp_path / "cache"))
    monkeypatch.delenv("RULEWRIGHT_READER_KEY", raising=False)
    path = tmp_path / "creek.md"
    path.write_text(BOOK, encoding="utf-8")
    return path


@pytest.fixture
def lint_with(run, book):
    """Lints the book with a pasted reply."""

    def lint_with(text, *flags):
        book.with_name("reply.txt").write_text(text, encoding="utf-8")
        return run("lint", book.name, "--reply", "reply.txt", *flags)

    return lint_with


@pytest.fixture
def audit(lint_with):
    """The JSON report, with the exit status and the reader's own findings added."""

    def audit(text, *flags):
        ran = lint_with(text, "--format", "json", *flags)
        assert ran.out, ran.err
        data = json.loads(ran.out)
        return data | {"status": ran.status, "read": [each for each in data["findings"] if each["by"] == "reader"]}

    return audit

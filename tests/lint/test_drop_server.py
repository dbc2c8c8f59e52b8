"""What the server behind the page for dropping a draft takes, and what it refuses."""

import json
import logging
import tempfile
from contextlib import closing
from http.client import HTTPConnection

import pytest
from lint.serving import dropping_server

DRAFT = b'{"name": "../pond.md"}\n# Pond\n\nPay TBD coins.\n'


@pytest.fixture
def ask(tmp_path, caplog):
    with caplog.at_level(logging.INFO), dropping_server(tmp_path) as host:

        def ask(body=None, path="/lint.html", **headers):
            with closing(HTTPConnection(host, timeout=30)) as connection:
                given = {"Origin": f"http://{host}"} | {name.replace("_", "-"): each for name, each in headers.items()}
                connection.request("POST" if body is not None else "GET", path, body, given)
                response = connection.getresponse()
                return response.status, response.read().decode()

        yield ask


def test_the_address_is_told_and_the_site_is_still_served(ask, caplog):
    assert "/lint.html" in caplog.get_records("setup")[0].getMessage()
    assert ask(path="/index.html") == (200, "The site")
    assert "Drop a draft here" in ask()[1]


def test_a_draft_is_audited_and_nothing_is_left_on_disk(ask, tmp_path, monkeypatch):
    scratch = tmp_path / "scratch"
    scratch.mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(scratch))
    status, body = ask(DRAFT)
    assert (status, json.loads(body)["summary"]) == (200, "1 problem and no hints.")
    assert json.loads(ask(b'{"name": "a.pdf"}\n')[1])["error"].startswith("a.pdf: The rulebook is empty")
    assert list(scratch.iterdir()) == []


@pytest.mark.parametrize(
    ("body", "headers", "status"),
    [
        (DRAFT, {"Origin": "http://elsewhere.invalid"}, 403),
        (DRAFT, {"Origin": "null"}, 403),
        (DRAFT, {"Host": "elsewhere.invalid", "Origin": "http://elsewhere.invalid"}, 403),
        (b"", {"Content_Length": "200000000"}, 413),
        (b"", {"Content_Length": "-1"}, 411),
        (b"no head\n", {}, 400),
    ],
)
def test_refusals(ask, body, headers, status):
    answer = ask(body, **headers)
    assert (answer[0], list(json.loads(answer[1]))) == (status, ["error"])

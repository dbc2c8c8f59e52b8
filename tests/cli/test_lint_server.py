"""What the server behind the page for dropping a draft takes, and what it refuses."""

import base64
import json
import logging
import re
import tempfile
from contextlib import closing
from http.client import HTTPConnection

import pytest
from sample_books import Text, pdf
from serving import dropping_server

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
        (b'{"name": 3}\n', {}, 400),
        (b'{"name": "a.md", "reason": "\\ud800"}\n', {}, 400),
    ],
)
def test_refusals(ask, body, headers, status):
    answer = ask(body, **headers)
    assert (answer[0], list(json.loads(answer[1]))) == (status, ["error"])


TWO_FAULTS = "# Pond\n\nPay TBD coins.\n\nYou lose half your flies.\n"


def audit(ask, **head):
    status, body = ask(json.dumps({"name": "pond.md", **head}).encode() + b"\n" + TWO_FAULTS.encode())
    assert status == 200, body
    return json.loads(body)


def dismissed_in(answer):
    return re.findall(r'data-undo="(.*?)"', answer["report"])


def keys_of(answer):
    return re.findall(r'data-key="(.*?)"', answer["report"])


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (
            "# Mine\ndismissed:\n- key: {0}\n\n  reason: |\n    - Later.\n# Kept\n- key: {1}\n  reason: Pairs.\n",
            "# Mine\ndismissed:\n# Kept\n- key: {1}\n  reason: Pairs.\n",
        ),
        (
            "dismissed:\n  - key: {1}\n    reason: Pairs.\n  -\n    key: {0}\n    reason: Later.\nformat: 1",
            "dismissed:\n  - key: {1}\n    reason: Pairs.\nformat: 1",
        ),
        (
            "dismissed:\n- {{key: '{0}', reason: A, rulebook: Chess}}\n- {{key: '{0}', reason: B}}\n"
            "- {{key: '{1}', reason: C}}\n- {{key: '{0}', reason: D}}\n",
            "dismissed:\n- {{key: '{0}', reason: A, rulebook: Chess}}\n- {{key: '{1}', reason: C}}\n",
        ),
    ],
)
def test_undo_takes_out_one_findings_entries_and_leaves_the_rest_as_written(ask, before, after):
    keys = keys_of(audit(ask))
    answer = audit(ask, dismissed=before.format(*keys), undo=keys[0])
    assert (answer["dismissed"], dismissed_in(answer)) == (after.format(*keys), keys[1:])


def test_undo_works_on_a_list_with_no_dashes(ask):
    keys = keys_of(audit(ask))
    written = json.dumps({"dismissed": [{"key": key, "reason": "Fine."} for key in keys]})
    assert dismissed_in(audit(ask, dismissed=written, undo=keys[1])) == keys[:1]


def test_a_dropped_file_of_dismissals_joins_those_that_were_kept(ask):
    keys = keys_of(audit(ask))
    kept = audit(ask, key=keys[0], reason="Later.")["dismissed"]
    dropped = [["mine.yaml", f"# Mine\ndismissed:\n- key: {keys[1]}\n  reason: Pairs.\n"]]
    answer = audit(ask, dismissed=kept, dropped=dropped)
    assert (dismissed_in(answer), answer["dismissed"][:6]) == (keys, "# Mine")
    assert audit(ask, dismissed=answer["dismissed"], dropped=dropped)["dismissed"] == answer["dismissed"]


def test_a_dropped_list_in_brackets_can_still_be_added_to(ask):
    first = audit(ask, dropped=[["mine.yaml", "dismissed: []"]])
    key = keys_of(first)[0]
    assert dismissed_in(audit(ask, dismissed=first["dismissed"], key=key, reason="Later.")) == [key]


def test_a_pdf_alone_is_offered_back_with_comments(ask):
    def offered(draft):
        return {each["name"]: base64.b64decode(each["base64"]) for each in json.loads(ask(draft)[1])["downloads"]}

    assert b"/Highlight" in offered(b'{"name": "a.pdf"}\n' + pdf([Text(50, 100, "Pay TBD coins.")]))["a-lint.pdf"]
    assert not any(name.endswith(".pdf") for name in offered(DRAFT))

"""`lint --reader`, against a stand-in server on loopback."""

import json
from pathlib import Path

import pytest
from reading import BOOK, MEETING, completion, marks_in, reply, stand_in

from rulewright.rulebook.lint.reader.request import INSTRUCTIONS

KEY = "sk-otter-0123456789abcdef"
FILLER = "".join(f"\n## Reach {at}\n\n" + f"Reach {at} of the creek is calm and wide. " * 24 + "\n" for at in range(8))
LAST = MEETING | {"quote": "Somebody wakes the heron.", "question": "Who wakes it?"}
LONG_BOOK = f"{BOOK}{FILLER}\n{LAST['quote']}\n"
# Room for the instructions and about half of the long book.
ROOM = len(INSTRUCTIONS.read_text("utf-8")) + len(LONG_BOOK) * 3 // 4


@pytest.fixture(autouse=True)
def no_pauses(monkeypatch):
    monkeypatch.setattr("rulewright.rulebook.lint.reader.server.PAUSES", (0, 0))


@pytest.fixture
def ask(run, book):
    def ask(server, *flags):
        return run("lint", book.name, "--reader", server.url, "--model", "otter", "--format", "json", *flags)

    return ask


def read_well(text):
    return completion(reply(*(each for each in (MEETING, LAST) if each["quote"] in text), marks=marks_in(text)))


def questions(ran):
    assert ran.out, ran.err
    return [each["question"] for each in json.loads(ran.out)["findings"] if each["by"] == "reader"]


def test_the_book_is_sent_once_and_the_answer_is_kept(ask, book):
    with stand_in(read_well) as server:
        first, second = ask(server), ask(server)
        [asked] = server.asked
        assert (asked["path"], asked["model"], first.status) == ("/v1/chat/completions", "otter", 1)
        assert questions(first) == questions(second) == [MEETING["question"]]
        assert ("Asking otter" in first.err, "from the cache" in second.out) == (True, True)
        ask(server, "--afresh")
        ask(server, "--model", "stoat")
        book.write_text(BOOK + "More.\n")
        ask(server)
        for path in Path("cache").rglob("*.txt"):
            path.write_bytes(b"\xff")
        assert (questions(ask(server)), len(server.asked)) == ([MEETING["question"]], 5)


def test_an_answer_is_not_lost_to_a_cache_that_cannot_be_written(ask):
    Path("cache").write_text("In the way")
    with stand_in(read_well) as server:
        ran = ask(server)
    assert (questions(ran), "could not be kept" in ran.out) == ([MEETING["question"]], True)


@pytest.mark.parametrize(
    ("ending", "path"),
    [
        ("", "/v1/chat/completions"),
        ("/x/chat/completions/", "/x/chat/completions"),
        ("/v1/?v=2", "/v1/chat/completions?v=2"),
    ],
)
def test_the_address_as_people_give_it(ask, ending, path):
    with stand_in(read_well) as server:
        server.url = server.url.removesuffix("/v1") + ending
        ask(server)
    assert server.asked[0]["path"] == path


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--model", "otter"], "go together"),
        (["--reader", "", "--model", "otter"], "go together"),
        (["--reader", "http://127.0.0.1:1"], "go together"),
        (["--reader", "127.0.0.1:1", "--model", "otter"], "not a web address"),
        (["--reader", "http://127.0.0.1:port", "--model", "otter"], "not a web address"),
        (["--reader", f"http://me:{KEY}@127.0.0.1:1", "--model", "otter"], "name or password"),
    ],
)
def test_there_is_no_default_address(run, book, monkeypatch, flags, cause):
    with stand_in(read_well) as server:
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        ran = run("lint", book, *flags)
        run("lint", book)
    assert (ran.status, cause in ran.err, KEY in ran.err, server.asked) == (2, True, False, [])


@pytest.mark.parametrize("key", ["", KEY])
def test_nothing_is_taken_from_other_variables(ask, monkeypatch, key):
    with stand_in(read_well) as server, stand_in(read_well) as elsewhere:
        for name in ("API_KEY", "ADMIN_KEY", "ORG_ID", "PROJECT_ID"):
            monkeypatch.setenv(f"OPENAI_{name}", "private")
        monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Mine: private\nAuthorization: private")
        for name in ("OPENAI_BASE_URL", "HTTP_PROXY", "http_proxy", "ALL_PROXY"):
            monkeypatch.setenv(name, elsewhere.url)
        for name in ("NO_PROXY", "no_proxy"):
            monkeypatch.delenv(name, raising=False)
        monkeypatch.setenv("RULEWRIGHT_READER_KEY", f"{key}\r\n")
        ask(server)
    headers = server.asked[0]["headers"]
    assert (headers["Authorization"], "private" in str(headers)) == (f"Bearer {key}" if key else None, False)
    assert elsewhere.asked == []


def test_a_redirect_is_not_followed(ask):
    with stand_in(read_well) as elsewhere, stand_in(lambda _: (307, "", ("Location", elsewhere.url))) as server:
        ran = ask(server)
    assert (ran.status, "redirects" in ran.err, elsewhere.asked) == (2, True, [])


ECHO = f"Wrong key: '{KEY}', {KEY[:14]}..., or {KEY[:3]}****{KEY[-4:]}"


@pytest.mark.parametrize(
    ("answer", "cause", "tries"),
    [
        ((401, {"error": {"message": ECHO}}), "refused the key (401)", 1),
        ((404, {"error": "no model otter"}), "no model otter", 1),
        ((429, {"error": {"message": ECHO}}, ("Retry-After", "0")), "rate limit", 3),
        ((429, "", ("Retry-After", "3600")), "rate limit", 1),
        ((500, f"<html>\x1b[2J{ECHO}"), "failed (500)", 3),
        ((200, f"<html>{ECHO}"), "did not answer as a chat-completions server", 1),
        ((200, {"choices": []}), "did not answer as a chat-completions server", 1),
        ((200, {"choices": [{"message": {"content": None, "refusal": ECHO}}]}), "refused to read", 1),
        (completion(f"I cannot help with that, {KEY}."), "cannot be used", 1),
        (completion(None), "cannot be used", 1),
        (completion(reply(*(MEETING | {"quote": f"Knight {at} jumps."} for at in "xyz"))), "another book", 1),
        (completion('{"findings": [{"kind', "length"), "ran out of room", 1),
        ((400, {"error": {"message": "This exceeds the context size"}}), "cannot be split further", 1),
        (None, "broke off", 1),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_failure_is_told_and_loses_nothing_and_hides_the_key(run, ask, book, monkeypatch, answer, cause, tries):
    monkeypatch.setenv("RULEWRIGHT_READER_KEY", KEY)
    run("lint", book, "-o", "report.json")
    before = Path("report.json").read_bytes()
    with stand_in(lambda _: answer) as server:
        ran = ask(server, "-o", "report.json")
        assert (ran.status, cause in ran.err, len(server.asked)) == (2, True, tries), ran.err
        assert Path("report.json").read_bytes() == before
        server.answer = lambda _: completion(reply(MEETING | {"question": f"Is it {KEY}?"}))
        again = ask(server)
    assert questions(again) == ["Is it [key]?"]
    everything = ran.err + again.err + "".join(each.read_text("utf-8") for each in Path().rglob("*") if each.is_file())
    assert not any(each in everything for each in (KEY[:10], f"*{KEY[-4:]}", "\x1b"))


def test_a_busy_server_is_tried_again(ask):
    with stand_in(lambda text: read_well(text) if len(server.asked) > 2 else (503, "Loading")) as server:
        ran = ask(server)
    assert (questions(ran), "busy (503)" in ran.err) == ([MEETING["question"]], True)


def test_a_server_that_is_silent_or_gone(ask):
    with stand_in(lambda _: server.stopping.wait() and None) as server:
        ran = ask(server, "--timeout", "0.1")
    assert (ran.status, "longer --timeout" in ran.err) == (2, True)
    assert "cannot be reached" in ask(server).err


def test_a_faulty_key_is_not_repeated(ask, monkeypatch):
    monkeypatch.setenv("RULEWRIGHT_READER_KEY", f"{KEY}\nmore")
    with stand_in(read_well) as server:
        ran = ask(server)
    assert (ran.status, KEY in ran.err, server.asked) == (2, False, [])


TOO_LONG = {
    "refuses": lambda text: (400, {"error": {"message": "The maximum context length is exceeded."}}),
    "cuts the end": lambda text: read_well(text[:ROOM]),
    "cuts the start": lambda text: read_well(text[-ROOM:]),
    "cuts, and only its count shows it": lambda text: completion(reply(), tokens=1500),
    "cuts a little, to its context": lambda text: completion(reply(), tokens=4096),
    "runs out of room": lambda text: completion(reply(MEETING, LAST)[:-40], "length"),
}


@pytest.mark.parametrize("how", TOO_LONG)
def test_a_long_book_is_read_in_parts(ask, book, how):
    book.write_text(LONG_BOOK)
    with stand_in(lambda text: (TOO_LONG[how] if len(text) > ROOM else read_well)(text)) as server:
        ran = ask(server)
    assert (questions(ran), "read in 2 parts" in ran.out) == ([MEETING["question"], LAST["question"]], True)
    sent = "".join(each["text"] for each in server.asked[1:])
    assert all(line.strip() in sent for line in LONG_BOOK.splitlines())


@pytest.mark.parametrize(
    ("tokens", "status", "said"), [(None, 2, "did not see all"), (9000, 1, "not have seen the whole")]
)
def test_a_mark_is_missing_from_a_book_that_cannot_be_split(ask, book, tokens, status, said):
    book.write_text(BOOK.replace("TBD", "2"))
    with stand_in(lambda text: completion(reply(marks=marks_in(text)[1:]), tokens=tokens)) as server:
        ran = ask(server)
    assert (ran.status, said in ran.out + ran.err, list(Path().glob("cache/*/*"))) == (status, True, [])


def test_parts_that_were_read_are_not_paid_for_again(ask, book):
    book.write_text(LONG_BOOK)

    def answer(text):
        if len(text) > ROOM:
            return 413, ""
        return (402, "No credit") if len(server.asked) == 3 else read_well(text)

    with stand_in(answer) as server:
        assert (ask(server).status, len(questions(ask(server)))) == (2, 2)
    # The whole, the first half, and the second half twice.
    assert [MEETING["quote"] in each["text"] for each in server.asked] == [True, True, False, False]

"""`lint --reader` against llama.cpp on loopback. So small a model shows the protocol, and nothing of the quality."""

import json
import socket
import subprocess
from pathlib import Path

import pytest

FOLDER = Path(__file__).resolve().parents[4] / "build/local-reader"
KEY = "a-key-for-this-test"
# The model is too small to keep to the shape unaided. Its words are its own.
GRAMMAR = r"""
root ::= "{\"findings\": [{\"kind\": \"" words "\", \"quote\": \"" words "\", \"question\": \"" words "\"}]}"
words ::= [A-Za-z] [a-z ]{2,20}
"""


@pytest.fixture
def llama(only_full):
    assert (FOLDER / ".installed").exists(), "`make full` installs the server and the model."
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [FOLDER / "server/bin/llama-server", "--model", FOLDER / "model.gguf", "--host", "127.0.0.1"]
    command += ["--port", str(port), "--api-key", KEY, "--grammar", GRAMMAR]
    command += ["--ctx-size", "4096", "--parallel", "1", "--threads", "1", "--temp", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as server:
        try:
            assert any("listening on" in line for line in server.stdout)
            yield f"http://127.0.0.1:{port}"
        finally:
            server.kill()


@pytest.mark.full
def test_a_real_server(llama, run, book, monkeypatch):
    def ask(key):
        monkeypatch.setenv("RULEWRIGHT_READER_KEY", key)
        return run("lint", book, "--reader", llama, "--model", "small", "--format", "json")

    assert "refused the key (401)" in ask("another-key").err
    ran = ask(KEY)
    assert ran.out, ran.err
    data = json.loads(ran.out)
    kept = [each["quote"] for each in data["findings"] if each["by"] == "reader"]
    assert data["reader"]["proposed"] == data["reader"]["dropped"] + len(kept) == 1
    assert all(each in book.read_text("utf-8") for each in kept)
    assert "from the cache" in ask(KEY).out

    # Each half is one paragraph, which is still too long.
    book.write_text("".join(f"Reach {at} is {'calm, ' * 2500}wide.\n\n" for at in "AB"))
    ran = ask(KEY)
    assert (ran.status, "split in two" in ran.err, "cannot be split further" in ran.err) == (2, True, True), ran.err

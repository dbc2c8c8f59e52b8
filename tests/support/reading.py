"""A small rulebook, replies about it that the tests make up, and a stand-in chat-completions server on loopback."""

import json
import re
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

BOOK = """\
# Otter Creek

For 2-4 players. It takes 20 minutes.

## Setup

The youngest player goes first, and play passes to the left. Each otter starts with 3 shells.

## Turn

Roll the die and swim that many spaces. When two otters meet, one of them drops a shell. Pay TBD shells at the dam.

## End of the game

The game ends when an otter reaches the sea, and that otter wins.

## Summary

Take your 4 shells, and swim for the sea.
"""
MEETING = {
    "kind": "who-acts",
    "level": "problem",
    "quote": "When two otters meet, one of them drops a shell.",
    "question": "Which otter drops the shell?",
    "fix": "Name the otter.",
}
SHELLS = {
    "kind": "contradiction",
    "level": "problem",
    "quote": "Each otter starts with 3 shells.",
    "also": ["Take your 4 shells"],
    "why": "The summary has another number.",
    "question": "Is my first handful three or four?",
    "readings": ["Start with 3.", "Start with 4."],
    "fix": "Use one number.",
}


def reply(*findings, **more):
    return json.dumps({"findings": findings, **more}, ensure_ascii=False, indent=1)


def marks_in(request):
    return re.findall(r"\[mark \d of 3: (\w+)\]", request)


def completion(text, finish="stop", tokens=None):
    usage = {"usage": {"prompt_tokens": tokens}} if tokens else {}
    return 200, {"choices": [{"message": {"role": "assistant", "content": text}, "finish_reason": finish}], **usage}


class StandIn(ThreadingHTTPServer):
    """`answer(request's text)` gives a status, a body and any headers; or None, to hang up."""

    def __init__(self, answer):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.answer, self.asked, self.stopping = answer, [], threading.Event()
        self.url = f"http://127.0.0.1:{self.server_port}/v1"


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        text = body["messages"][-1]["content"]
        self.server.asked.append({"path": self.path, "headers": self.headers, "model": body["model"], "text": text})
        if not (answer := self.server.answer(text)):
            return
        status, data, *headers = answer
        content = (data if isinstance(data, str) else json.dumps(data)).encode()
        with suppress(ConnectionError):
            self.send_response(status)
            for name, value in [("Content-Type", "application/json"), ("Content-Length", len(content)), *headers]:
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(content)

    def log_message(self, *_):
        pass


@contextmanager
def stand_in(answer):
    with StandIn(answer) as server:
        threading.Thread(target=server.serve_forever, args=(0.005,), daemon=True).start()
        try:
            yield server
        finally:
            server.stopping.set()
            server.shutdown()

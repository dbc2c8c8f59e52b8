"""Asks a chat-completions server. Only the address that the user named is reached, and only it gets the key."""

import json
import re
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from http import HTTPStatus
from typing import Any, NamedTuple
from urllib.parse import SplitResult, parse_qsl, urlsplit

from rulewright.common.errors import Mistake
from rulewright.common.wording import printable

KEY_VARIABLE = "RULEWRIGHT_READER_KEY"
SECONDS_TO_CONNECT = 15
# Before each further try, unless the server says how long to wait. A longer wait than the limit is left to the user.
PAUSES = (2, 8)
LONGEST_PAUSE = 60
# A shorter key, such as "x", is no secret, and hiding it would spoil the words that it is part of.
SHORTEST_SECRET = 8
_TOO_LONG = re.compile(
    r"context.(length|size|window|limit)|maximum context|too long|too large|too many (input )?tokens"
    r"|exceeds? .{0,40}(context|tokens)|(input|prompt) (length|tokens?)",
    re.IGNORECASE,
)


class TooLongError(Mistake):
    """The model cannot take so long a request, or cannot answer it in the room that is left."""


class Completion(NamedTuple):
    text: str
    # How many tokens of the request the server says that it read, or 0.
    tokens_read: int
    ran_out_of_room: bool


@dataclass(frozen=True)
class Server:
    url: str
    model: str
    key: str = field(repr=False)
    seconds_to_answer: float

    def __post_init__(self) -> None:
        if not re.fullmatch(r"[!-~]*", self.key):
            raise Mistake(f"{KEY_VARIABLE} has a space or a character that no key has.", "Set it to the key alone.")
        try:
            address = self._address
            is_address = address.scheme in ("http", "https") and address.hostname and address.port != 0
        except ValueError:
            is_address = False
        if not is_address or not re.fullmatch(r"[^\s\0-\x1f]+", self.url):
            raise Mistake("--reader is not a web address.", "Write it in full, as in http://127.0.0.1:8080/v1.")
        if "@" in address.netloc:
            raise Mistake(
                "--reader has a name or password in it.", f"Take that out, and put the key in {KEY_VARIABLE}."
            )

    @property
    def _address(self) -> SplitResult:
        return urlsplit(self.url)

    @property
    def base(self) -> str:
        """The address without its query, which may hold a secret. People give the host, /v1 or the whole path."""
        path = self._address.path.rstrip("/")
        path = path.removesuffix("/chat/completions") if path else "/v1"
        return f"{self._address.scheme}://{self._address.netloc}{path}"

    def complete(self, request: str, waiting: Callable[[str], None]) -> Completion:
        """Tries again, and tells `waiting`, only if the server is busy: a slow answer may be charged each time."""
        import openai  # Slow to import.

        pauses = list(PAUSES)
        while True:
            try:
                return self._completion(self._post(request))
            except openai.APITimeoutError:
                cause = f"gave no answer in time (the limit is {self.seconds_to_answer:g} seconds)."
                raise self._mistake(cause, "See that it is running, or give a longer --timeout.") from None
            except openai.APIConnectionError as error:
                cause = f"cannot be reached, or broke off: {self._quoted(str(error.__cause__))}."
                raise self._mistake(cause, "Check the address, and that the server is running.") from None
            except openai.APIStatusError as error:
                status, said = error.status_code, _complaint(error.response.text)
                asked = error.response.headers.get("retry-after", "")
            pause = int(asked) if asked.isdecimal() and asked.isascii() else pauses[0] if pauses else 0
            is_busy = status in (429, 500, 502, 503, 529) and not _TOO_LONG.search(said)
            if not (is_busy and pauses and pause <= LONGEST_PAUSE):
                raise self._refusal(status, said)
            waiting(f"The server is busy ({status}). Trying again in {pause} s.")
            time.sleep(pause)
            del pauses[0]

    def _post(self, request: str) -> str:
        import openai

        # Left alone, the library would follow redirects, and take a proxy, a key and headers from the environment.
        http = openai.DefaultHttpxClient(
            follow_redirects=False, trust_env=False, event_hooks={"request": [self._set_headers]}
        )
        with openai.OpenAI(
            base_url=self.base,
            api_key="unused",
            default_query=dict(parse_qsl(self._address.query)),
            timeout=openai.Timeout(self.seconds_to_answer, connect=min(SECONDS_TO_CONNECT, self.seconds_to_answer)),
            max_retries=0,
            http_client=http,
        ) as client:
            body = {"model": self.model, "messages": [{"role": "user", "content": request}]}
            # As text, since the library takes whatever comes back for a completion.
            return client.post("/chat/completions", body=body, cast_to=str)

    def _set_headers(self, request: Any) -> None:
        request.headers.clear()
        request.headers.update(
            {
                "Host": request.url.netloc.decode(),
                "Content-Length": str(len(request.content)),
                "Content-Type": "application/json",
                "Accept": "application/json",
                "User-Agent": "rulewright",
            }
            | ({"Authorization": f"Bearer {self.key}"} if self.key else {})
        )

    def _completion(self, body: str) -> Completion:
        try:
            data = json.loads(body)
            choice = data["choices"][0]
            content, refusal = choice["message"].get("content") or "", choice["message"].get("refusal")
            text = content if isinstance(content, str) else "".join(each.get("text", "") for each in content)
            tokens = int((data.get("usage") or {}).get("prompt_tokens") or 0)
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            if _TOO_LONG.search(said := _complaint(body)):
                raise self._refusal(HTTPStatus.BAD_REQUEST, said) from None
            cause = f"did not answer as a chat-completions server does: {self._quoted(said)}."
            raise self._mistake(cause, "Check the address, which usually ends in /v1.") from None
        if refusal or choice.get("finish_reason") == "content_filter":
            cause = f"refused to read the book: {self._quoted(str(refusal or 'content filter'))}."
            raise self._mistake(cause, "Try another model.")
        text = text.encode(errors="replace").decode()
        text = text.replace(self.key, "[key]") if len(self.key) >= SHORTEST_SECRET else text
        return Completion(text, tokens, choice.get("finish_reason") == "length")

    def _refusal(self, status: int, said: str) -> Mistake:
        if status == HTTPStatus.REQUEST_ENTITY_TOO_LARGE or (status not in (401, 403) and _TOO_LONG.search(said)):
            return TooLongError(f"the server answers {status}, {self._quoted(said)}")
        if status < HTTPStatus.BAD_REQUEST:
            cause = f"redirects to another address ({status}), where neither the book nor the key is sent."
            return self._mistake(cause, "If you trust that address, give it as --reader.")
        what, fix = {
            401: ("refused the key" if self.key else "wants a key", f"Set {KEY_VARIABLE} to a key for this server."),
            403: ("refused access", f"Check {KEY_VARIABLE}, and that it may use this model."),
            404: ("has no such model or path", "Check --model, and the address, which usually ends in /v1."),
            429: ("has reached a rate limit or a quota", "Run the same command again later."),
        }.get(status, ("failed", "Check --model and the server's log, and run the same command again."))
        return self._mistake(f"{what} ({status}): {self._quoted(said)}.", fix)

    def _mistake(self, cause: str, fix: str) -> Mistake:
        return Mistake(self._without_key(f"The reader at {self.base} ") + cause, fix)

    def _quoted(self, said: str) -> str:
        return f'"{" ".join(printable(self._without_key(said)).split())[:300]}"'

    def _without_key(self, text: str) -> str:
        """Servers repeat a wrong key, whole or with stars for its middle, so any word with a piece of it goes."""
        if not self.key:
            return text
        size = min(len(self.key), SHORTEST_SECRET)
        pieces = {self.key[at : at + size] for at in range(len(self.key) - size + 1)}
        pattern = "|".join(map(re.escape, sorted(pieces)))
        pattern = pattern if size == SHORTEST_SECRET else rf"(?<!\w){pattern}(?!\w)"
        return re.sub(r"\S+", lambda word: "[key]" if re.search(rf"{pattern}|\*{{3}}", word[0]) else word[0], text)


def _complaint(body: str) -> str:
    """The message in an error's body, which most servers give as JSON."""
    try:
        error = json.loads(body)
    except (ValueError, RecursionError):
        return body[:5000]
    while isinstance(error, dict) and (inner := error.get("error") or error.get("message") or error.get("detail")):
        error = inner
    return str(error)[:5000]

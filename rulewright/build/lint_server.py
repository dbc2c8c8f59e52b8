"""The page of `serve` that lints a dropped rulebook. It answers this machine only, and keeps nothing."""

import base64
import json
import logging
import re
import secrets
import tempfile
import threading
from collections.abc import Iterable
from dataclasses import dataclass, field
from http import HTTPStatus
from pathlib import Path
from typing import Any
from wsgiref.types import StartResponse, WSGIEnvironment

from mkdocs.livereload import LiveReloadServer

from rulewright.common.errors import Mistake, Place
from rulewright.common.files import write_atomically
from rulewright.formats.typed_data import fit
from rulewright.generators.lint_reports.formats import report_as
from rulewright.generators.lint_reports.listing import summary
from rulewright.generators.lint_reports.margins import as_html
from rulewright.generators.site.templates import render
from rulewright.rulebook.importing import read_draft
from rulewright.rulebook.importing.readers.detect_format import MOST_BYTES
from rulewright.rulebook.lint import lint
from rulewright.rulebook.lint.dismissals import FILE_NAME, Dismissals
from rulewright.rulebook.lint.findings import UNFOUND_BY_PATTERNS
from rulewright.rulebook.lint.reader.checking import with_replies
from rulewright.rulebook.lint.reader.reply import parse_reply
from rulewright.rulebook.lint.reader.request import request as reader_request

PAGE = "lint.html"
# A request is one line of JSON, and then the draft's bytes.
LONGEST_LINE = 2_000_000
DOWNLOADS = {
    "html": "Web page",
    "pdf": "Your PDF, with comments",
    "docx": "Word, with comments",
    "csv": "Spreadsheet",
    "json": "JSON",
    "sarif": "SARIF",
}
_THIS_MACHINE = re.compile(r"(localhost|127\.0\.0\.1|\[::1\])(:\d+)?")
# The PDF library must not run in two threads at once.
_ONE_AT_A_TIME = threading.Lock()

log = logging.getLogger("mkdocs.plugins.rulewright")


@dataclass
class Request:
    # The draft's file name, or empty if only dismissals have been dropped.
    name: str
    # The dismissals that the browser has kept.
    dismissed: str = ""
    # Files of dismissals that have just been dropped, each as its name and its text.
    dropped: list[tuple[str, str]] = field(default_factory=list)
    # A finding to dismiss now.
    key: str = ""
    reason: str = ""
    # A finding to bring back.
    undo: str = ""
    # What a chat assistant has answered to the request.
    replies: list[str] = field(default_factory=list)


class HttpError(Exception):
    def __init__(self, status: HTTPStatus, why: str) -> None:
        self.status, self.why = status, why


def attach(server: LiveReloadServer) -> None:
    """Answer at the page's address, and leave every other to the site."""
    site = server.get_app() or server.serve_request

    def app(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if environ["PATH_INFO"] != server.mount_path + PAGE:
            return site(environ, start_response)
        status, headers, body = _respond(environ)
        headers |= {"Content-Length": str(len(body)), "Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}
        start_response(f"{status.value} {status.phrase}", list(headers.items()))
        return [body]

    server.set_app(app)
    log.info("To check a rulebook, drop it on %s%s", server.url, PAGE)


def _respond(environ: WSGIEnvironment) -> tuple[HTTPStatus, dict[str, str], bytes]:
    try:
        _check_origin(environ)
        if environ["REQUEST_METHOD"] != "POST":
            return HTTPStatus.OK, *_page()
        request, content = _read(environ)
        with _ONE_AT_A_TIME:
            status, data = HTTPStatus.OK, _lint(request, content)
    except HttpError as error:
        status, data = error.status, {"error": error.why}
    except Mistake as mistake:
        place = mistake.place and Place(Path(mistake.place.file.name), mistake.place.line)
        status, data = HTTPStatus.UNPROCESSABLE_ENTITY, {"error": str(Mistake(mistake.cause, mistake.fix, place))}
    return status, {"Content-Type": "application/json"}, json.dumps(data).encode()


def _check_origin(environ: WSGIEnvironment) -> None:
    """Another site's page can send requests here, also under a name of its own that leads to this machine."""
    host = environ.get("HTTP_HOST", "")
    is_local = _THIS_MACHINE.fullmatch(host) and environ.get("REMOTE_ADDR") in ("127.0.0.1", "::1")
    if not is_local or (environ["REQUEST_METHOD"] == "POST" and environ.get("HTTP_ORIGIN") != f"http://{host}"):
        raise HttpError(HTTPStatus.FORBIDDEN, "Drafts are taken only from this page, opened on this machine.")


def _page() -> tuple[dict[str, str], bytes]:
    nonce = secrets.token_urlsafe()
    policy = (
        f"default-src 'none'; script-src 'nonce-{nonce}'; style-src 'unsafe-inline'; img-src data:; "
        "connect-src 'self'; form-action 'none'; frame-ancestors 'none'"
    )
    page = render(
        "lint/drop.html.jinja", nonce=nonce, most_bytes=MOST_BYTES, dismissals=FILE_NAME, unfound=UNFOUND_BY_PATTERNS
    )
    return {"Content-Type": "text/html; charset=utf-8", "Content-Security-Policy": policy}, page.encode()


def _read(environ: WSGIEnvironment) -> tuple[Request, bytes]:
    length = environ.get("CONTENT_LENGTH", "")
    if not re.fullmatch(r"[0-9]{1,18}", length):
        raise HttpError(HTTPStatus.LENGTH_REQUIRED, "The request does not say how long it is.")
    if int(length) > MOST_BYTES + LONGEST_LINE:
        raise HttpError(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, f"The file is over the limit of {MOST_BYTES // 10**6} MB.")
    line = environ["wsgi.input"].readline(min(int(length), LONGEST_LINE))
    content = environ["wsgi.input"].read(int(length) - len(line))
    if len(line) + len(content) < int(length):
        raise HttpError(HTTPStatus.BAD_REQUEST, "Only part of the file arrived. Drop it again.")
    try:
        data = json.loads(line)
        # JSON can spell half of a character, which no report could be written with.
        json.dumps(data, ensure_ascii=False).encode()
        return fit(data, Request), content
    except (ValueError, RecursionError, Mistake):
        raise HttpError(HTTPStatus.BAD_REQUEST, "The request cannot be read. Reload the page.") from None


def _dismissals(request: Request) -> Dismissals:
    """Those that the browser has kept, together with those that were dropped."""
    dismissals = Dismissals(Path(FILE_NAME), request.dismissed)
    try:
        dismissals.entries()
    except Mistake:
        raise HttpError(HTTPStatus.CONFLICT, "The dismissals that this browser has kept cannot be read.") from None
    for name, text in request.dropped:
        dismissals = Dismissals(Path(name), text).merging(dismissals)
    return dismissals


def _lint(request: Request, content: bytes) -> dict[str, Any]:
    dismissals = _dismissals(request)
    if not request.name:
        return {"dismissed": dismissals.text}
    name = Path(re.sub(r"[^\w .()-]", "_", request.name)[-60:].strip(". ") or "draft")
    # The importer reads files. This folder is private, and gone before the answer is sent.
    with tempfile.TemporaryDirectory(prefix="rulewright-") as folder:
        write_atomically(folder / name, content)
        draft = read_draft(folder / name)
        found = lint(draft)
        asked = reader_request(draft, found.findings)
        if request.replies:
            found = with_replies(found, draft, [parse_reply(text) for text in request.replies])
        if request.key:
            dismissals = dismissals.adding(request.key, request.reason, found, draft)
        if request.undo:
            dismissals = dismissals.removing(request.undo, found, draft)
        report = dismissals.apply(found, draft)
        # These are copies of the file itself.
        copies = {form: report_as(form, report, draft) for form in ["docx", *["pdf"] * draft.is_pdf]}
    draft.path = name
    files = [
        (label, f"{name.stem}-lint.{form}", copies.get(form) or report_as(form, report, draft))
        for form, label in DOWNLOADS.items()
        if form != "pdf" or draft.is_pdf
    ]
    if dismissals.text:
        files.append(("Your dismissals", FILE_NAME, dismissals.text.encode()))
    return {
        "summary": summary(report),
        "report": as_html(report, draft, fragment=True),
        "dismissed": dismissals.text,
        "request": asked,
        "downloads": [
            {"label": label, "name": file, "base64": base64.b64encode(data).decode()} for label, file, data in files
        ],
    }

"""The flags by which `lint` and `new --from` get a reader: a language model that reads the rulebook."""

import os
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from rulewright.cli.streams import tell
from rulewright.common.errors import Mistake, Place
from rulewright.common.files import write_generated

if TYPE_CHECKING:
    from rulewright.rulebook.draft import Draft
    from rulewright.rulebook.lint.findings import Report
    from rulewright.rulebook.lint.reader.reply import Reply

RequestFile = Annotated[Path | None, Option(metavar="OUT", help="Write a text to paste into any chat assistant.")]
ReplyFiles = Annotated[list[Path] | None, Option(metavar="IN", help="Add the findings in the assistant's answer.")]
ReaderUrl = Annotated[
    str | None,
    Option(metavar="URL", help="Send the rulebook to this chat-completions server. Any key: RULEWRIGHT_READER_KEY."),
]
ModelName = Annotated[str | None, Option(metavar="NAME", help="The model that the server is to use.")]
Timeout = Annotated[float, Option(metavar="SECONDS", min=0.1, max=86400, help="How long to wait for each answer.")]
Afresh = Annotated[bool, Option("--afresh", help="Ask the server again, though its answer is in the cache.")]
SkippedKinds = Annotated[list[str] | None, Option(metavar="KIND", help="Switch a kind of finding off, for this run.")]
SECONDS_TO_ANSWER = 900


@dataclass(frozen=True)
class ReaderFlags:
    request: Path | None
    replies: list[Path]
    url: str | None
    model: str | None
    timeout: float
    afresh: bool

    def __post_init__(self) -> None:
        if (self.url, self.model) != (None, None) and not (self.url and self.model):
            raise Mistake("--reader and --model go together.", "Write --reader http://127.0.0.1:8080/v1 --model NAME.")

    @property
    def has_reader(self) -> bool:
        return bool(self.replies or self.url)

    def write_request(self, draft: "Draft", report: "Report", *, overwrite: bool = False) -> None:
        from rulewright.rulebook.lint.reader.request import MARK, request

        if not self.request:
            return
        if self.request.exists() and any(map(self.request.samefile, filter(Path.exists, [draft.path, *self.replies]))):
            raise Mistake(
                "This is the rulebook or a reply.", "Choose another name for the request.", Place(self.request)
            )
        write_generated({self.request: request(draft, report.findings)}, MARK, overwrite=overwrite)
        tell(
            f"Wrote {self.request}. Paste all of it into a chat assistant, which shows that service your rulebook.\n"
            "Save the whole answer as a text file, and run this command again with --reply FILE in place of --request."
        )

    def with_reader(self, draft: "Draft", report: "Report") -> "Report":
        """The patterns' report, with the findings of whichever reader was given."""
        if not self.has_reader:
            return report
        from rulewright.rulebook.lint.reader.checking import with_replies
        from rulewright.rulebook.lint.reader.reply import read_reply

        pasted = [read_reply(path) for path in self.replies]
        return self._consulted(draft, report, pasted) if self.url else with_replies(report, draft, pasted)

    def _consulted(self, draft: "Draft", report: "Report", pasted: "list[Reply]") -> "Report":
        from rich.console import Console
        from rich.progress import Progress, SpinnerColumn, TimeElapsedColumn

        from rulewright.generators.site.vendor import cache_folder
        from rulewright.rulebook.lint.reader.server import KEY_VARIABLE, Server
        from rulewright.rulebook.lint.reader.unattended import Consultation

        server = Server(self.url or "", self.model or "", os.environ.get(KEY_VARIABLE, "").strip(), self.timeout)
        columns = (SpinnerColumn("line"), "Waiting for the reader", TimeElapsedColumn())
        with Progress(*columns, console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()) as clock:
            clock.add_task("", total=None)
            return Consultation(server, draft, cache_folder() / "reader", tell, self.afresh).added_to(report, pasted)

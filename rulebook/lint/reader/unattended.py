"""Has a server's model read a book: whole if it can, or else in parts. Each good answer is kept in the cache."""

import hashlib
import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from pathlib import Path

from rulewright.common.errors import Mistake
from rulewright.common.files import write_atomically
from rulewright.rulebook.draft import Draft
from rulewright.rulebook.lint.findings import Finding, Report
from rulewright.rulebook.lint.reader.checking import missing_marks, with_replies
from rulewright.rulebook.lint.reader.reply import Reply, parse_reply
from rulewright.rulebook.lint.reader.request import marks, request
from rulewright.rulebook.lint.reader.server import Completion, Server, TooLongError

# A part of fewer characters than this is not split again: a model would see too little to judge by.
SMALLEST_SPLIT = 3000
# No tokenizer packs so many characters of prose into a token. English takes about 4.
MOST_CHARACTERS_A_TOKEN = 6
# No model's context is smaller, so a smaller count is a server's way of not counting.
SMALLEST_CONTEXT = 256


@dataclass
class Consultation:
    server: Server
    draft: Draft
    cache: Path
    # Told what is being done.
    progress: Callable[[str], None]
    # Whether to ask again though the cache has an answer.
    afresh: bool = False
    _notes: dict[str, None] = field(default_factory=dict)

    def added_to(self, report: Report, pasted: Sequence[Reply] = ()) -> Report:
        """The patterns' report with the model's findings, and those of any pasted replies."""
        replies = self._read(report.findings)
        notes = [f"The reader was {self.server.model}.", *self._notes]
        if len(replies) > 1:
            notes.append(
                f"The book is too long for this model, and was read in {len(replies)} parts. A contradiction between "
                "two parts is not found, and a finding may have its answer in another part."
            )
        if not all(each.marks for each in replies):
            notes.append("The model did not repeat the request's marks, which would show that it saw all of the book.")
        return with_replies(report, self.draft, [*pasted, *replies], notes)

    def _read(self, findings: list[Finding]) -> list[Reply]:
        whole = range(len(self.draft.passages))
        waiting, replies, failed_size = [whole], list[Reply](), self._size(whole) * 2
        while waiting:
            part = waiting.pop(0)
            halves = self._halves(part)
            # One that is nearly as long as a part that has failed is not worth a try.
            if halves and (self._size(part) > 0.8 * failed_size or self._was_split(part, findings)):
                waiting[:0] = halves
                continue
            name = "the book" if part == whole else f"part {len(replies) + 1} of {len(replies) + len(waiting) + 1}"
            try:
                reply = self._reply(request(self.draft, findings, part), name, can_split=bool(halves))
            except TooLongError as error:
                if not halves:
                    cause = f"The request is too long for {self.server.model}, and cannot be split further: "
                    fix = "Give the server a larger context, or use another model."
                    raise Mistake(f"{cause}{error.cause}.", fix) from None
                self.progress(f"That is too long for the model, so it is split in two: {error.cause}.")
                waiting[:0], failed_size = halves, self._size(part)
                continue
            reply.is_of_part = part != whole
            replies.append(reply)
        return replies

    def _was_split(self, part: range, findings: list[Finding]) -> bool:
        """Whether an earlier run had to split it, which shows in the cache as an answer to only its start."""
        if self.afresh or self._file(request(self.draft, findings, part)).is_file():
            return False
        while halves := self._halves(part):
            if self._file(request(self.draft, findings, part := halves[0])).is_file():
                return True
        return False

    def _file(self, text: str) -> Path:
        digest = hashlib.sha256(json.dumps([self.server.base, self.server.model, text]).encode()).hexdigest()
        return self.cache / f"{digest[:32]}.txt"

    def _size(self, part: range) -> int:
        return sum(len(self.draft.passages[at].text) for at in part)

    def _halves(self, part: range) -> list[range]:
        """Split near the middle, at a heading if one is there. Empty if it is too small to split."""
        size = self._size(part)
        if size < SMALLEST_SPLIT or len(part) < 2:
            return []
        before = dict(zip(part[1:], accumulate(len(self.draft.passages[at].text) for at in part), strict=False))
        cut = min(
            before, key=lambda at: abs(before[at] / size - 0.5) - 0.15 * (self.draft.passages[at].kind == "heading")
        )
        return [range(part.start, cut), range(cut, part.stop)]

    def _reply(self, text: str, name: str, *, can_split: bool) -> Reply:
        kept = self._file(text)
        if not self.afresh and (reply := _cached(kept)):
            self._notes["Its answer is from the cache. To ask it again, add --afresh."] = None
            return reply
        self.progress(f"Asking {self.server.model} to read {name}.")
        completion = self.server.complete(text, self.progress)
        try:
            reply = parse_reply(completion.text)
        except Mistake as mistake:
            self._check_length(text, completion, Reply(), must_be_whole=True)
            raise self._unusable(mistake, completion, kept) from None
        self._check_length(text, completion, reply, must_be_whole=can_split)
        try:
            # One about another book is refused here, so that it is never kept as a good answer.
            with_replies(Report([], [], is_english=True), self.draft, [reply])
        except Mistake as mistake:
            raise self._unusable(mistake, completion, kept) from None
        if not reply.is_cut_short and not missing_marks(reply, self.draft):
            self._keep(kept, completion.text)
        return reply

    def _check_length(self, text: str, completion: Completion, reply: Reply, *, must_be_whole: bool) -> None:
        """Some servers drop what does not fit, and answer as if they had read it all."""
        read = completion.tokens_read
        saw_all = set(marks(self.draft)) <= set(reply.marks)
        # A server that cuts a request fills its context to the brim, and contexts come in multiples of 1,024.
        is_full = -read % 1024 <= 2
        if read >= SMALLEST_CONTEXT and not saw_all and (is_full or read < len(text) / MOST_CHARACTERS_A_TOKEN):
            raise TooLongError(f"the server cut it to {read:,} tokens")
        # With a sound count, the model may only have overlooked a mark. The report then says so.
        if missing_marks(reply, self.draft) and (must_be_whole or read < SMALLEST_CONTEXT):
            raise TooLongError("the model did not see all of it")
        if must_be_whole and completion.ran_out_of_room and (reply.is_cut_short or not reply.proposals):
            raise TooLongError("the model ran out of room for its answer")

    def _unusable(self, mistake: Mistake, completion: Completion, kept: Path) -> Mistake:
        path = kept.with_suffix(".unusable.txt")
        saved = f" It is saved as {path}." if self._keep(path, completion.text) else ""
        cause = f"{self.server.model} gave an answer that cannot be used. {mistake.cause}{saved}"
        return Mistake(cause, "Run the same command again, or use a stronger model.")

    def _keep(self, path: Path, text: str) -> bool:
        """A cache that cannot be written must not cost the answer."""
        try:
            # Answers quote the draft, which may be private.
            self.cache.mkdir(0o700, parents=True, exist_ok=True)
            write_atomically(path, text)
        except (OSError, Mistake):
            self._notes[f"Its answer could not be kept in {self.cache}, so the next run will ask again."] = None
            return False
        return True


def _cached(path: Path) -> Reply | None:
    """None if it is absent or has been damaged."""
    try:
        reply = parse_reply(path.read_text("utf-8"))
    except (OSError, UnicodeError, Mistake):
        return None
    return None if reply.is_cut_short else reply

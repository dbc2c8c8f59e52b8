"""Checks what a reader proposes against the book, and joins it to the patterns' findings."""

from collections.abc import Sequence
from dataclasses import replace

from rulewright.common.errors import Mistake
from rulewright.common.wording import counted, series
from rulewright.rulebook.draft import Draft
from rulewright.rulebook.lint.findings import UNSEEN, Finding, ReaderSummary, Report, in_reading_order
from rulewright.rulebook.lint.reader.labels import kind_of, level_of, verdict_of
from rulewright.rulebook.lint.reader.quotations import BookIndex
from rulewright.rulebook.lint.reader.repeats import merged, with_keys
from rulewright.rulebook.lint.reader.reply import Judgement, Proposal, Reply
from rulewright.rulebook.lint.reader.request import marks


def with_replies(report: Report, draft: Draft, replies: Sequence[Reply], notes: Sequence[str] = ()) -> Report:
    """The patterns' report with a reader's findings and verdicts. `notes` say how the replies were got."""
    index, summary = BookIndex(draft), ReaderSummary(notes=list(notes))
    # A reply that follows one that was cut short is taken for the rest of it, unless they are of different parts.
    replies = [replace(each, is_cut_short=False) if not each.is_of_part else each for each in replies[:-1]] + [
        replies[-1]
    ]
    proposed = [finding for reply in replies for finding in _checked(reply, draft, index, summary)]
    judgements = [each for reply in replies for each in reply.judgements]
    judged = [_judged(finding, judgements, index) for finding in report.findings]
    patterns, own = merged([finding for finding, objection in judged if not objection], proposed)
    findings = [*patterns, *with_keys(own, draft, taken={each.key for each in report.findings})]
    return replace(
        report,
        findings=in_reading_order(findings),
        rejected=[(finding, objection) for finding, objection in judged if objection],
        not_checked=[UNSEEN],
        reader=summary,
    )


def missing_marks(reply: Reply, draft: Draft) -> bool:
    """Whether the reply shows that its model saw some of the request, and not all."""
    return 0 < len(set(marks(draft)) & set(reply.marks)) < len(set(marks(draft)))


def _checked(reply: Reply, draft: Draft, index: BookIndex, summary: ReaderSummary) -> list[Finding]:
    found = [(each, _finding(each, index)) for each in reply.proposals]
    lost = [each.quote for each, finding in found if not finding]
    quoted = sum(bool(each.quote) for each in reply.proposals)
    is_other_draft = bool(reply.marks) and set(reply.marks).isdisjoint(marks(draft))
    foreign = sum(not index.has_much_like(quote) for quote in lost)
    if (foreign > quoted / 2 or not quoted) if is_other_draft else (quoted >= 3 and foreign >= 0.9 * quoted):
        evidence = f"{len(lost)} of its {counted(quoted, 'quotation')} are not in" if quoted else "its marks are not of"
        cause = f"This reply is about another book or draft: {evidence} {draft.path.name}."
        raise Mistake(cause, "Make a new request from this draft, and give the reply to that.", reply.place)
    name = f"The reply {reply.place.file.name}" if reply.place else "The reply"
    if is_other_draft:
        summary.notes.append(f"{name} was made for another draft, so it knows nothing of what has changed since.")
    elif len(lost) > quoted / 2:
        summary.notes.append(f"{name} may be about another book or draft: most of its quotations are not in this one.")
    if reply.is_cut_short:
        summary.notes.append(
            f"{name} was cut short, so findings are missing. Ask the model for the rest, and add that reply too."
        )
    if missing_marks(reply, draft):
        summary.notes.append(
            f"{name} lacks some of the request's marks, so the model may not have seen the whole book."
        )
    if reply.malformed:
        summary.notes.append(
            f"{name} has {counted(reply.malformed, 'finding')} with no quote or no question, left out."
        )
    summary.complete &= not reply.is_cut_short and not missing_marks(reply, draft)
    summary.proposed += len(found)
    summary.dropped += len(lost)
    # From a part, nobody can be sure that something is missing from the whole book.
    return [replace(each, level="hint") if reply.is_of_part and not each.spot else each for _, each in found if each]


def _finding(proposal: Proposal, index: BookIndex) -> Finding | None:
    """None if its quotation is not in the book."""
    own, *again = index.find_all(proposal.quote) or [[]]
    others = list(map(index.find, proposal.also))
    if proposal.quote and not own:
        return None
    spots = list(dict.fromkeys([*own, *(spot for each in others for spot in each)]))
    message = proposal.why or f'The reader calls this "{proposal.kind or "a fault"}".'
    if elsewhere := [*dict.fromkeys(each[0].where for each in again if each[0].where != own[0].where)][:5]:
        message += f" The same words are also at {series(elsewhere)}."
    if not all(others):
        message += " Another quotation that it gave is not in the book, so this is only a hint."
    return Finding(
        kind_of(proposal.kind),
        level_of(proposal.level) if all(others) else "hint",
        "",
        message,
        proposal.question or proposal.why or "What is the rule here?",
        proposal.fix or "Say what is meant.",
        spots[0] if own else None,
        tuple(spots[bool(own) :]),
        by="reader",
        readings=tuple(dict.fromkeys(proposal.readings)),
    )


def _judged(finding: Finding, judgements: list[Judgement], index: BookIndex) -> tuple[Finding, str]:
    """A pattern's finding as the reader leaves it, and why it is rejected, if it is."""
    own = [(verdict_of(each.verdict), each) for each in judgements if each.key.strip("`") == finding.key]
    # One who saw the answer outweighs one who was given a part of the book without it.
    for judgement in (each for verdict, each in own if verdict == "wrong"):
        why = judgement.why or "It gave no reason."
        if not judgement.quote:
            return finding, why
        if spots := index.find(judgement.quote):
            return finding, f'{why} See {spots[0].where}: "{" ".join(spot.quote for spot in spots)}"'
    for verdict, _ in reversed(own):
        if verdict and verdict != "wrong":
            return replace(finding, confirmed=True, level=finding.level if verdict == "real" else verdict), ""
    return finding, ""

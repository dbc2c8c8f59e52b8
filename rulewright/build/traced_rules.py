"""A rulebook that notes which of its words are read, so that rewording one rule repeats only the work that read it."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import fields, replace
from typing import Any

from rulewright.rulebook.rules import Rule, Rulebook, Section

# A rule's id and one of its fields, or else "" and a field of the book.
Passage = tuple[str, str]
# Any work may depend on the rest, which `outline` gives.
_RULE_WORDING = {each.name for each in fields(Rule)} - {"id", "mark"}
_BOOK_WORDING = {each.name for each in fields(Rulebook)} - {"title"}
_READ: ContextVar[set[Passage] | None] = ContextVar("read", default=None)


def outline(rulebook: Rulebook) -> object:
    return rulebook.title, [(rule.id, rule.mark) for rule in rulebook.rules.values()]


def wording(rulebook: Rulebook) -> dict[Passage, str]:
    """All that `outline` leaves out."""
    of_rules = {
        (rule.id, name): repr(getattr(rule, name)) for rule in rulebook.rules.values() for name in _RULE_WORDING
    }
    # Whoever goes through the sections has read a rule's words only once they ask the rule for them.
    bare = [
        replace(each, blocks=[it.id if isinstance(it, Rule) else repr(it) for it in each.blocks])
        for each in rulebook.sections
    ]
    book = replace(rulebook, sections=bare)
    return of_rules | {("", name): repr(getattr(book, name)) for name in _BOOK_WORDING}


def traced(rulebook: Rulebook) -> Rulebook:
    def traced_section(section: Section) -> Section:
        blocks = [_TracedRule(**vars(each)) if isinstance(each, Rule) else each for each in section.blocks]
        return replace(section, blocks=list(blocks))

    return _TracedRulebook(**vars(replace(rulebook, sections=list(map(traced_section, rulebook.sections)))))


@contextmanager
def noting_reads() -> Iterator[set[Passage]]:
    token = _READ.set(read := set[Passage]())
    try:
        yield read
    finally:
        _READ.reset(token)


class _TracedRule(Rule):
    def __getattribute__(self, name: str) -> Any:
        if (name in _RULE_WORDING or name == "__dict__") and (read := _READ.get()) is not None:
            read.update((self.id, each) for each in _RULE_WORDING if name in (each, "__dict__"))
        return super().__getattribute__(name)


class _TracedRulebook(Rulebook):
    def __getattribute__(self, name: str) -> Any:
        if name in _BOOK_WORDING and (read := _READ.get()) is not None:
            read.add(("", name))
        return super().__getattribute__(name)

    @property
    def rules(self) -> dict[str, Rule]:
        """To list the rules is to read none of their words."""
        with noting_reads():
            return super().rules

"""All that a table with the real box needs: the goal, set-up, the turn, cards for their choices, and answers."""

import re
from dataclasses import dataclass, field, replace
from typing import cast

from markupsafe import escape

from rulewright.formats.documents import Document
from rulewright.generators.lookup.choices import Choice, Condition, condition_of, read_choices, watch_set_ups
from rulewright.generators.lookup.help_file import Entry, HelpFile, StepEntry
from rulewright.generators.lookup.lines import Line, Wording
from rulewright.generators.lookup.passages import Chapter
from rulewright.generators.lookup.stand_ins import StandIns
from rulewright.generators.lookup.turn import Turn, homes
from rulewright.generators.view.looks import Looks, capital
from rulewright.model.contents.contents import Contents
from rulewright.model.source.citations import read_citations
from rulewright.rulebook.rules import Question, Rule

# What rulebooks call these sections.
GOAL = re.compile(r"\b(win|winning|winner|goal|object|objective|aim|victory|end of|game end|ending)\b", re.IGNORECASE)
SET_UP = re.compile(r"\b(set[- ]?up|setting up|prepar\w+|before you|getting (started|ready))\b", re.IGNORECASE)
PLAY = re.compile(r"\b(turns?|rounds?|play|playing|gameplay|moves?|moving|actions?)\b", re.IGNORECASE)
CASE = re.compile(r"(If|When|Whenever|Unless)\b")
MOST_LINES = 6


@dataclass
class Card:
    """A step of the turn, or what one choice brings to the game."""

    title: str
    lines: list[Line]
    when: str = ""
    # Its other rules, which are only listed.
    more: list[Line] = field(default_factory=list)
    condition: Condition = field(default_factory=dict)
    # The numbers of the steps that can come next, where no line says so.
    onward: list[int] = field(default_factory=list)


@dataclass(frozen=True)
class Answer:
    ask: str
    line: Line
    # The open question, if this is our ruling on one.
    question: Question | None = None


class Aid:
    """Each part is as help.yaml has it, or else is worked out. With `general`, no line needs a choice to be made."""

    def __init__(
        self,
        contents: Contents,
        chapters: list[Chapter],
        looks: Looks | None,
        written: HelpFile,
        file: Document,
        stand_ins: StandIns,
    ) -> None:
        self.contents, self.looks, self.written, self.file = contents, looks, written, file
        self.chapters = [chapter for chapter in chapters if not chapter.is_glossary]
        self.rules = contents.rulebook.rules
        self.choices = read_choices(written, looks)
        self.wording = Wording(contents, file, self.choices, stand_ins)
        opening = [phase for step in written.get("turn", [])[:1] for phase in step.get("from", ())]
        self.turn = Turn(looks.model, opening) if looks else None
        self._set_up = self._under(SET_UP)
        if self.turn and "set-up" not in written:
            applied = watch_set_ups(self.choices, self.turn.model, self.turn.first)
            self._set_up = self._set_up or [rule for rule in self.rules.values() if rule.id in applied]
            self._set_up += [
                self.rules[each] for each in self._optional(applied) if self.rules[each] not in self._set_up
            ]

    def goal(self, *, general: bool = False) -> list[Line]:
        if "goal" in self.written:
            return self.wording.lines(self.written["goal"], "goal", general=general)
        ending = self.turn.ending_rules() if self.turn else []
        return self._quotes(ending or self._under(GOAL)[:MOST_LINES])

    def set_up(self, *, general: bool = False) -> list[Line]:
        if "set-up" in self.written:
            return self.wording.lines(self.written["set-up"], "set-up", general=general)
        return self._quotes(self._set_up)

    def steps(self, *, general: bool = False) -> list[Card]:
        written = self.written.get("turn")
        if written is None:
            return self._usual_steps(self.turn) if self.turn else self._sections_as_steps()
        cards = [self._written_step(entry, at, general) for at, entry in enumerate(written)]
        if self.turn is None:
            return cards
        return self._along(self.turn, [(card, entry["from"]) for card, entry in zip(cards, written, strict=True)])

    def cards(self, *, general: bool = False) -> list[Card]:
        cards = []
        for name, choice in self.written.get("choices", {}).items():
            for value, entry in choice.get("values", {}).items():
                keys = ("choices", name, "values", value)
                title = self.wording.checked(self.choices[name].values[value], *keys)
                if lines := self.wording.lines(entry.get("lines", []), *keys, "lines", general=general):
                    cards.append(Card(title, lines, condition={name: [value]}))
        return cards

    def answers(self) -> dict[str, list[Answer]]:
        """Under the title of their rule's section: what the rules say, and then our rulings."""
        chapter_of = {each.id: at for at, chapter in enumerate(self.chapters) for each in chapter.passages}
        answers = (each for each in (*self._plain_answers(), *self._rulings()) if each.line.rule.id in chapter_of)
        sections: dict[str, list[Answer]] = {}
        for answer in sorted(answers, key=lambda each: chapter_of[each.line.rule.id]):
            title = self.chapters[chapter_of[answer.line.rule.id]].title
            sections.setdefault(title or "In general", []).append(answer)
        return sections

    def reading(self, question: Question) -> str:
        return self.looks.model.readings[question.id] if self.looks else question.adopted

    def choices_among(self, conditions: list[Condition]) -> dict[str, Choice]:
        """A choice that changes nothing on the page is not offered."""
        used = {name for condition in conditions for name in condition}
        return {name: choice for name, choice in self.choices.items() if name in used and choice.values}

    def _quotes(self, rules: list[Rule]) -> list[Line]:
        return [self.wording.quote(rule) for rule in rules]

    def _under(self, title: re.Pattern[str]) -> list[Rule]:
        return [each for chapter in self.chapters if title.search(chapter.title) for each in chapter.teachings]

    def _optional(self, applied: set[str]) -> list[str]:
        return [rule for rule in self.rules if rule in applied and condition_of(self.choices, [rule])]

    def _written_step(self, entry: StepEntry, at: int, general: bool) -> Card:
        title, when = (self.wording.checked(text, "turn", at) for text in (entry["title"], entry.get("when", "")))
        return Card(title, self.wording.lines(entry.get("lines", []), "turn", at, "lines", general=general), when)

    def _sections_as_steps(self) -> list[Card]:
        rest = [each for each in self.chapters if each.passages and not SET_UP.search(each.title)]
        chapters = [each for each in rest if PLAY.search(each.title) and not GOAL.search(each.title)] or rest
        quoted = [(each.title or "The rules", self._quotes(each.teachings)) for each in chapters]
        return [Card(title, lines[:MOST_LINES], more=lines[MOST_LINES:]) for title, lines in quoted]

    def _usual_steps(self, turn: Turn) -> list[Card]:
        assert self.looks
        usual, guards = turn.usual_steps(), read_citations(self.contents).guards
        goal = {line.rule.id for line in self.goal()} | {rule.id for rule in self._under(GOAL)}
        cited = {name: [rule for rule in turn.rules(usual[name]) if rule.id not in goal] for name in usual}
        steps, home = [], homes(cited)
        for name, phases in usual.items():
            own = [rule for rule in cited[name] if home[rule.id] == name]
            # Where there are too many, those that forbid something or decide what comes next matter most.
            chief = sorted(own, key=lambda rule: not (rule.id in guards or turn.leads_to(phases, rule.id)))[:MOST_LINES]
            title = self.looks.phase(name) if phases == [name] else capital(self.looks.label(name))
            if own and self.wording.stand_ins.named_in(title):
                title = own[0].title
            steps += [(Card(title, self._quotes([rule for rule in own if rule in chief])), phases)] if own else []
        return self._along(turn, steps) or self._sections_as_steps()

    def _along(self, turn: Turn, steps: list[tuple[Card, list[str]]]) -> list[Card]:
        """Put steps in the machine's order, and give each its arrows and the rest of its rules."""
        place = turn.place
        steps = [step for step in steps if place.keys() & step[1]]
        steps.sort(key=lambda step: min(place[phase] for phase in step[1] if phase in place))
        number = {phase: at for at, (_, starts) in enumerate(steps, 1) for phase in starts}
        told = {line.rule.id for card in (*(card for card, _ in steps), *self.cards()) for line in card.lines}
        told |= {line.rule.id for line in self.goal()}
        phases = {at: turn.phases(starts, number) for at, (_, starts) in enumerate(steps, 1)}
        cited = {at: turn.rules(own) for at, own in phases.items()}
        cards, home = [], homes(cited)
        for at, (card, _) in enumerate(steps, 1):
            by_rule, otherwise = turn.arrows(at, phases[at], number, [line.rule.id for line in card.lines])
            # Going on to the next step needs no arrow, and nor does a step that says when it applies.
            if set(otherwise) <= {at + 1} or any(steps[there - 1][0].when for there in otherwise):
                by_rule, otherwise = {rule: there for rule, there in by_rule.items() if there != at + 1}, []
            lines = [replace(line, onward=by_rule.get(line.rule.id)) for line in card.lines]
            more = [rule for rule in cited[at] if rule.id not in told and home[rule.id] == at]
            cards.append(replace(card, lines=lines, more=self._quotes(more), onward=otherwise))
        return cards

    def _plain_answers(self) -> list[Answer]:
        if "what-if" not in self.written:
            passages = (each for chapter in self.chapters for each in chapter.teachings)
            cases = (each for each in passages if CASE.match(each.text))
            return [Answer(line.lead, line) for line in map(self.wording.quote, cases)]
        answers = []
        for at, entry in enumerate(self.written["what-if"]):
            ask = self.wording.checked(entry["ask"], "what-if", at, "ask")
            said = cast(Entry, {key: value for key, value in entry.items() if key != "ask"})
            answers += [Answer(ask, line) for line in self.wording.worded(said, ("what-if", at))]
        return answers

    def _rulings(self) -> list[Answer]:
        answers = []
        for question in self.contents.questions.values():
            reading = self.reading(question)
            if question.rules and not self.wording.stand_ins.spoil(question, reading):
                html, condition = str(escape(question.readings[reading])), condition_of(self.choices, question.rules)
                answers.append(
                    Answer(question.ask, Line(self.rules[question.rules[0]], "", html, condition, True), question)
                )
        return answers

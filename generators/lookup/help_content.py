"""What the help page and the reference sheet say: the goal, set-up, the turn, cards for choices, and what-ifs."""

import re
from dataclasses import dataclass, field, replace
from typing import cast

from markupsafe import escape

from rulewright.generators.lookup.choices import Condition, condition_of, note_set_up_rules, read_choices
from rulewright.generators.lookup.help_file import LineEntry, StepEntry, read_help
from rulewright.generators.lookup.lines import HelpLine, LineWriter
from rulewright.generators.lookup.passages import Chapter
from rulewright.generators.lookup.stand_ins import StandIns
from rulewright.generators.lookup.turn import TurnOutline, main_steps
from rulewright.generators.view.looks import Looks, capital
from rulewright.generators.view.view_shape import ViewFile
from rulewright.model.contents.contents import Contents
from rulewright.model.source.citations import read_citations
from rulewright.rulebook.rules import Question, Rule

CONDITIONAL = re.compile(r"(If|When|Whenever|Unless)\b")
MOST_LINES = 6


@dataclass
class HelpCard:
    """A step of the turn, or what one choice brings to the game."""

    title: str
    lines: list[HelpLine]
    when: str = ""
    # Its other rules, which are only listed.
    more: list[HelpLine] = field(default_factory=list)
    condition: Condition = field(default_factory=dict)
    # The numbers of the steps that can come next, where no line says so.
    onward: list[int] = field(default_factory=list)


@dataclass(frozen=True)
class WhatIf:
    ask: str
    line: HelpLine
    # The open question, if this is our ruling on one.
    question: Question | None = None


class HelpContent:
    """Each part comes from help.yaml, or else is derived. With `general`, a line covers all values of a choice."""

    def __init__(self, contents: Contents, chapters: list[Chapter], looks: Looks | None, view: ViewFile) -> None:
        written, file = read_help(contents, looks)
        self.contents, self.looks, self.written, self.file = contents, looks, written, file
        self.chapters = [chapter for chapter in chapters if not chapter.is_glossary]
        self.rules = contents.rulebook.rules
        self.choices = read_choices(written, looks)
        self.writer = LineWriter(contents, file, self.choices, StandIns(contents, chapters, view))
        opening = [phase for step in written.get("turn", [])[:1] for phase in step.get("from", ())]
        self.turn = TurnOutline(looks.model, opening) if looks else None
        self._set_up = self._rules_of("set-up")
        if self.turn and "set-up" not in written:
            ids = note_set_up_rules(self.choices, self.turn.model, self.turn.first)
            applied = [rule for rule in self.rules.values() if rule.id in ids]
            self._set_up = self._set_up or applied
            optional = [rule for rule in applied if condition_of(self.choices, [rule.id])]
            self._set_up += [each for each in optional if each not in self._set_up]

    def goal(self, *, general: bool = False) -> list[HelpLine]:
        if "goal" in self.written:
            return self.writer.lines(self.written["goal"], "goal", general=general)
        ending = self.turn.ending_rules() if self.turn else []
        return self._quotes(ending or self._goal_and_ending())

    def set_up(self, *, general: bool = False) -> list[HelpLine]:
        if "set-up" in self.written:
            return self.writer.lines(self.written["set-up"], "set-up", general=general)
        return self._quotes(self._set_up)

    def steps(self, *, general: bool = False) -> list[HelpCard]:
        written = self.written.get("turn")
        if written is None:
            return self._default_steps(self.turn) if self.turn else self._sections_as_steps()
        cards = [self._written_step(entry, at, general) for at, entry in enumerate(written)]
        if self.turn is None:
            return cards
        return self._in_turn_order(self.turn, [(card, each["from"]) for card, each in zip(cards, written, strict=True)])

    def cards(self, *, general: bool = False) -> list[HelpCard]:
        cards = []
        for name, choice in self.written.get("choices", {}).items():
            for value, entry in choice.get("values", {}).items():
                keys = ("choices", name, "values", value)
                title = self.writer.without_stand_ins(self.choices[name].values[value], *keys)
                if lines := self.writer.lines(entry.get("lines", []), *keys, "lines", general=general):
                    cards.append(HelpCard(title, lines, condition={name: [value]}))
        return cards

    def answers(self) -> dict[str, list[WhatIf]]:
        """Under the title of their rule's section: what the rules say, and then our rulings."""
        chapter_of = {each.id: at for at, chapter in enumerate(self.chapters) for each in chapter.passages}
        answers = (each for each in (*self._from_the_rules(), *self._rulings()) if each.line.rule.id in chapter_of)
        sections: dict[str, list[WhatIf]] = {}
        for answer in sorted(answers, key=lambda each: chapter_of[each.line.rule.id]):
            title = self.chapters[chapter_of[answer.line.rule.id]].title
            sections.setdefault(title or "In general", []).append(answer)
        return sections

    def reading(self, question: Question) -> str:
        return self.looks.model.readings[question.id] if self.looks else question.adopted

    def _quotes(self, rules: list[Rule]) -> list[HelpLine]:
        return [self.writer.quote(rule) for rule in rules]

    def _rules_of(self, *roles: str) -> list[Rule]:
        return [each for chapter in self.chapters for each in chapter.with_role(*roles)]

    def _goal_and_ending(self) -> list[Rule]:
        goal = self._rules_of("goal")
        ending = [each for each in self._rules_of("ending") if each not in goal]
        return [*goal[: max(MOST_LINES // 2, MOST_LINES - len(ending))], *ending][:MOST_LINES]

    def _written_step(self, entry: StepEntry, at: int, general: bool) -> HelpCard:
        title = self.writer.without_stand_ins(entry["title"], "turn", at)
        when = self.writer.without_stand_ins(entry.get("when", ""), "turn", at)
        return HelpCard(title, self.writer.lines(entry.get("lines", []), "turn", at, "lines", general=general), when)

    def _sections_as_steps(self) -> list[HelpCard]:
        parts = [(each.title, each.with_role("turn")) for each in self.chapters]
        if not any(rules for _, rules in parts):
            set_up = {rule.id for rule in self._rules_of("set-up")}
            parts = [(each.title, [it for it in each.rules_or_prose if it.id not in set_up]) for each in self.chapters]
        quoted = [(title or "The rules", self._quotes(rules)) for title, rules in parts if rules]
        return [HelpCard(title, lines[:MOST_LINES], more=lines[MOST_LINES:]) for title, lines in quoted]

    def _default_steps(self, turn: TurnOutline) -> list[HelpCard]:
        assert self.looks
        usual, guards = turn.default_steps(), read_citations(self.contents).guards
        goal = {line.rule.id for line in self.goal()} | {rule.id for rule in self._rules_of("goal", "ending")}
        cited = {name: [rule for rule in turn.rules(usual[name]) if rule.id not in goal] for name in usual}
        steps, main_step = [], main_steps(cited)
        for name, phases in usual.items():
            if not (own := [rule for rule in cited[name] if main_step[rule.id] == name]):
                continue
            # Where there are too many, those that forbid something or decide what comes next matter most.
            ranked = sorted(own, key=lambda rule: not (rule.id in guards or turn.leads_to(phases, rule.id)))
            lines = self._quotes([rule for rule in own if rule in ranked[:MOST_LINES]])
            title = self.looks.phase(name) if phases == [name] else capital(self.looks.label(name))
            steps.append((HelpCard(own[0].title if self.writer.stand_ins.named_in(title) else title, lines), phases))
        return self._in_turn_order(turn, steps) or self._sections_as_steps()

    def _in_turn_order(self, turn: TurnOutline, steps: list[tuple[HelpCard, list[str]]]) -> list[HelpCard]:
        """Put steps in the machine's order, and give each its arrows and the rest of its rules."""
        place = turn.place
        steps = [step for step in steps if place.keys() & step[1]]
        steps.sort(key=lambda step: min(place[phase] for phase in step[1] if phase in place))
        number = {phase: at for at, (_, starts) in enumerate(steps, 1) for phase in starts}
        already_shown = {line.rule.id for card in (*(card for card, _ in steps), *self.cards()) for line in card.lines}
        already_shown |= {line.rule.id for line in self.goal()}
        phases = {at: turn.phases(starts, number) for at, (_, starts) in enumerate(steps, 1)}
        cited = {at: turn.rules(own) for at, own in phases.items()}
        cards, main_step = [], main_steps(cited)
        for at, (card, _) in enumerate(steps, 1):
            by_rule, otherwise = turn.arrows(at, phases[at], number, [line.rule.id for line in card.lines])
            # Going on to the next step needs no arrow, and nor does a step that says when it applies.
            if set(otherwise) <= {at + 1} or any(steps[there - 1][0].when for there in otherwise):
                by_rule, otherwise = {rule: there for rule, there in by_rule.items() if there != at + 1}, []
            lines = [replace(line, onward=by_rule.get(line.rule.id)) for line in card.lines]
            more = [rule for rule in cited[at] if rule.id not in already_shown and main_step[rule.id] == at]
            cards.append(replace(card, lines=lines, more=self._quotes(more), onward=otherwise))
        return cards

    def _from_the_rules(self) -> list[WhatIf]:
        if "what-if" not in self.written:
            passages = (each for chapter in self.chapters for each in chapter.rules_or_prose)
            cases = (each for each in passages if CONDITIONAL.match(each.text))
            return [WhatIf(line.lead, line) for line in map(self.writer.quote, cases)]
        answers = []
        for at, entry in enumerate(self.written["what-if"]):
            ask = self.writer.without_stand_ins(entry["ask"], "what-if", at, "ask")
            said = cast(LineEntry, {key: value for key, value in entry.items() if key != "ask"})
            answers += [WhatIf(ask, line) for line in self.writer.worded(said, ("what-if", at))]
        return answers

    def _rulings(self) -> list[WhatIf]:
        answers = []
        for question in self.contents.questions.values():
            reading = self.reading(question)
            if question.rules and not self.writer.stand_ins.are_behind(question, reading):
                html, condition = str(escape(question.readings[reading])), condition_of(self.choices, question.rules)
                line = HelpLine(self.rules[question.rules[0]], "", html, condition, unofficial=True)
                answers.append(WhatIf(question.ask, line, question))
        return answers

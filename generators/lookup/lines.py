"""A line of help: one sentence, the rule that it rests on, and the choices under which it is shown."""

import re
import zlib
from dataclasses import dataclass, field, replace
from itertools import product
from typing import Any

from rulewright.common.errors import Mistake, suggest
from rulewright.common.wording import series, setting_text
from rulewright.formats.documents import Document, Keys
from rulewright.generators.lookup.choices import PLAYERS, Condition, TableChoice, condition_of
from rulewright.generators.lookup.help_file import LineEntry
from rulewright.generators.lookup.passages import has_title, parse_html, text_of
from rulewright.generators.lookup.stand_ins import StandIns
from rulewright.model.contents.contents import Contents
from rulewright.rulebook.rules import Rule
from rulewright.rulebook.rules_file import MARKDOWN

# {players}, {box.dwarfs} or {calamities.difficulty.players|Calamity|Calamities}.
BLANK = re.compile(r"\{([\w.-]+)(?:\|([^|{}]*)\|([^|{}]*))?\}")


@dataclass(frozen=True)
class HelpLine:
    rule: Rule
    # The rule's title, for a line in the rule's own words.
    lead: str
    html: str
    condition: Condition = field(default_factory=dict)
    # It rests on a ruling of ours, or on a rule that is only inferred.
    unofficial: bool = False
    # The number of the step of the turn to which its rule leads.
    onward: int | None = None
    # Where it covers every value of some choices, the line for each.
    cases: tuple["HelpLine", ...] = ()

    @property
    def text(self) -> str:
        return f"{self.lead} {re.sub(r'<[^>]*>', '', self.html)}".strip()

    @property
    def key(self) -> str:
        """The stored key of its checkbox. It includes the words, so that a changed line is not ticked."""
        return f"{self.rule.id}.{zlib.crc32(self.text.encode()):08x}"


class LineWriter:
    """Makes lines, from the rules' own text or from help.yaml, and keeps stand-ins out of them."""

    def __init__(
        self, contents: Contents, file: Document, choices: dict[str, TableChoice], stand_ins: StandIns
    ) -> None:
        self.contents, self.file, self.choices, self.stand_ins = contents, file, choices, stand_ins

    def quote(self, rule: Rule) -> HelpLine:
        html = re.sub(r"^<p>((?:(?!<p>).)*)</p>$", r"\1", rule.html, flags=re.DOTALL)
        lead = rule.title + "." * rule.title[-1:].isalnum() if has_title(rule) else ""
        condition = condition_of(self.choices, [rule.id])
        is_ours = rule.mark == "inferred" or rule.is_partly_inferred
        return HelpLine(rule, lead, link_to_rules_page(html), condition, is_ours)

    def lines(self, entries: list[LineEntry], *keys: str | int, general: bool = False) -> list[HelpLine]:
        """One for each way to fill a line's blanks.

        A `general` line has them all, as in "2, 3 or 4". If it depends on two choices, its rule's text is used.
        """
        return [line for at, entry in enumerate(entries) for line in self.worded(entry, (*keys, at), general)]

    def worded(self, entry: LineEntry, keys: Keys, general: bool = False) -> list[HelpLine]:
        rules = self.contents.rulebook.rules
        self.file.check_name(entry["rule"], rules, "rule", *keys, "rule")
        plain = self.quote(rules[entry["rule"]])
        condition = plain.condition | self._condition(entry, keys)
        if "ruling" in entry:
            self.file.check_name(entry["ruling"], self.contents.questions, "question", *keys, "ruling")
        # A sentence of its own need not repeat the words of its rule that are inferred.
        is_ours = plain.rule.mark == "inferred" if "say" in entry else plain.unofficial
        plain = replace(plain, condition=condition, unofficial="ruling" in entry or is_ours)
        if "say" not in entry:
            return [plain]
        parts = (part for blank in BLANK.finditer(entry["say"]) for part in blank[1].split("."))
        needed = [name for name in dict.fromkeys(parts) if name in self.choices]
        values = product(*(condition.get(name, self.choices[name].values) for name in needed))
        ways = [dict(zip(needed, each, strict=True)) for each in values]
        lines = []
        for picked in ways:
            html = self._html(entry["say"], [picked], keys)
            narrowed = condition | {name: [value] for name, value in picked.items()}
            lines.append(replace(plain, lead="", html=html, condition=narrowed))
        if not general:
            return lines
        covering = replace(plain, lead="", html=self._html(entry["say"], ways, keys)) if len(needed) < 2 else plain
        return [replace(covering, cases=tuple(lines) if len(lines) > 1 else ())]

    def without_stand_ins(self, text: str, *keys: str | int) -> str:
        if found := self.stand_ins.named_in(text):
            cause = f"'{found[0]}' comes from the stand-in '{found[1]}', and the real box may not have it."
            raise Mistake(cause, "Say it in the rulebook's own terms.", self.file.place(*keys))
        return text

    def _condition(self, entry: LineEntry, keys: Keys) -> Condition:
        for name, value in entry.get("for", {}).items():
            self.file.check_name(name, self.choices, "choice", *keys, "for", name)
            self.file.check_name(setting_text(value), self.choices[name].values, f"'{name}' called", *keys, "for", name)
        return {name: [setting_text(value)] for name, value in entry.get("for", {}).items()}

    def _html(self, sentence: str, ways: list[dict[str, str]], keys: Keys) -> str:
        keys = (*keys, "say")

        def fill(blank: re.Match[str]) -> str:
            value = series(dict.fromkeys(self._value(blank[1], picked, keys) for picked in ways), "or")
            return value if blank[2] is None else f"{value} {blank[2] if value == '1' else blank[3]}"

        html = str(MARKDOWN.renderInline(BLANK.sub(fill, sentence)))
        for rule in re.findall(r'<a href="#([^"]*)"', html):
            self.file.check_name(rule, self.contents.rulebook.rules, "rule", *keys)
        self.without_stand_ins(text_of(parse_html(html)), *keys)
        return link_to_rules_page(html)

    def _value(self, path: str, picked: dict[str, str], keys: Keys) -> str:
        """As components.yaml has it, whatever this build's settings, since that is what the box holds."""
        name, *parts = path.split(".")
        if name in picked and not parts:
            return self.choices[name].values[picked[name]]
        components, place = self.contents.components, self.file.place(*keys)
        self.file.check_name(name, [*self.choices, *components] if not parts else components, "component", *keys)
        if "stand-in" in components[name]:
            cause = f"'{name}' is a stand-in, and people at the table have the real box."
            raise Mistake(cause, "Leave it out, or tell them where to look.", place)
        value: Any = components[name]["value"]
        for part in parts:
            if part == PLAYERS and part in picked and isinstance(value, list):
                value = dict(zip(self.choices[PLAYERS].values, value, strict=False))
            key, known = picked.get(part, part), value if isinstance(value, dict) else {}
            if key not in known:
                raise Mistake(f"'{path}' has no part '{key}'.", suggest(key, known), place)
            value = known[key]
        if isinstance(value, dict | list):
            raise Mistake(f"'{path}' holds several values.", "Name one of them, after a dot.", place)
        return setting_text(value)


def link_to_rules_page(html: str) -> str:
    """A link within the rulebook, for use on another page."""
    return html.replace('<a href="#', '<a href="rules.html#')

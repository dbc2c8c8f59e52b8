"""What an imported rulebook needs to be a game folder: draft questions, components, and a model yet to be filled in."""

import re
import textwrap
from itertools import chain, count

from rulewright.common.wording import printable, quoted
from rulewright.rulebook.draft import Draft, Passage, where
from rulewright.rulebook.lint.book import Book
from rulewright.rulebook.lint.findings import Finding
from rulewright.rulebook.lint.text.component_list import ListedComponent
from rulewright.rulebook.lint.text.player_counts import player_counts

# The kind of question that each kind of finding raises. Any other is a gap.
QUESTION_KINDS = {
    "two-names": "terminology",
    "undefined-term": "terminology",
    "count-mismatch": "contradiction",
    "two-numbers": "contradiction",
    "may-must": "contradiction",
    "up-to": "ambiguity",
    "rounding": "ambiguity",
    "dangling-reference": "dangling-reference",
    "wrong-reference": "dangling-reference",
    "cut-off": "missing-data",
    "missing-section": "missing-data",
    "empty-section": "missing-data",
    "placeholder": "missing-data",
    "contradiction": "contradiction",
    "example-mismatch": "contradiction",
    "impossible-number": "contradiction",
    "ambiguous": "ambiguity",
    "who-acts": "ambiguity",
}
UNWRITTEN = ("(A draft. This reading is not written yet.)", "(A draft. Another reading is not written yet.)")
# Each count is a set-up for the searches to try, and a book may say "2 to 100".
MOST_COUNTS = 8
QUESTIONS = """\
# Drafts, from what `rulewright lint` found. Check or write each one's readings and adopt one, or delete it.
format: 1
questions:{entries}
"""
COMPONENTS = """\
# From the rulebook's component list. Check each value, and add what is printed on the board and cards.
format: 1
components:{entries}
"""
MODEL = '''\
"""The rules, as they run. No rule does yet: the players take turns until one ends the game."""

from rulewright import Game, Next, Player, State, confirm, tie

game = Game(players={players}){doubt}
{components}

class Seat(Player):
    """Declare each player's own things here, as in `score = Number(0, 20)`."""


@game.table
class Table(State[Seat]):
    """Declare what is shared here, such as a Bag for each deck or pile."""


@game.phase(start=True)
def take_turn(table: Table) -> Next:
    if confirm(table.current, "end-the-game"):
        return tie()
    table.pass_turn()
    return take_turn()


# The rules still to model. Move each into a phase as `with rule("id"):`, or as a test in `only={{"id": ...}}`.
# Mark one that cannot run as .advice or .physical in rules.md. `rulewright build` names those that are left.
{rules}
'''
TEST = '''\
"""Situations worked out from the rules. `rulewright tests` writes more beside these, from the model."""

from pathlib import Path

from rulewright import Play, load

FOLDER = Path(__file__).parent.parent


def test_the_first_seat_starts():
    assert Play(load(FOLDER)).table.current.seat == 0
'''


def still_to_model(passages: list[Passage]) -> list[Passage]:
    return [each for each in passages if each.id and each.mark not in ("advice", "physical")]


def questions_file(findings: list[Finding], passages: list[Passage]) -> str:
    """`passages` are the draft's, with their ids."""
    taken: set[str] = set()
    entries = []
    for finding in findings:
        rules = dict.fromkeys(passages[spot.passage].id for spot in finding.spots if passages[spot.passage].id)
        readings = [*map(_yaml, finding.readings), *UNWRITTEN[len(finding.readings) :]]
        names = chain(["one-way", "another-way"], (f"way-{number}" for number in count(3)))
        source = "A language model found this, and any readings are its own. " * (finding.by == "reader")
        entries += [
            f"  {_yaml(_new_id(finding.key, taken))}:",
            f"    ask: {_yaml(finding.question)}",
            f"    kind: {QUESTION_KINDS.get(finding.kind, 'gap')}",
            f"    severity: {'medium' if finding.level == 'problem' else 'low'}",
            f"    rules: [{', '.join(map(_yaml, rules))}]",
            "    readings:",
            *(f"      {name}: {reading}" for reading, name in zip(readings, names, strict=False)),
            "    adopted: one-way",
            f"    why: {_yaml(f'No ruling is made yet. {source}{finding.message} {finding.fix}')}",
        ]
    return QUESTIONS.format(entries=_block(entries))


def listed_components(book: Book) -> list[ListedComponent]:
    """Each whole that the list counts, and the first thing named in each item that counts none."""
    by_item: dict[int, list[ListedComponent]] = {}
    for each in book.box.components:
        if each.name.sentence.passage.kind == "item" or each.count is not None:
            by_item.setdefault(id(each.name.sentence.passage), []).append(each)
    counted = ([each for each in item if each.count and not each.is_part] or item[:1] for item in by_item.values())
    return [each for item in counted for each in item]


def components_file(components: list[ListedComponent], draft: Draft) -> str:
    entries = []
    for name, each in _by_id(components).items():
        passage = each.name.sentence.passage
        place = ", ".join(filter(None, [draft.path.name, where(passage.line_at(), passage.page)]))
        entries += [
            f"  {_yaml(name)}:",
            f"    about: {_yaml(passage.text)}",
            "    stand-in: The list gives no total." if each.count is None else f"    printed: {_yaml(place)}",
            f"    value: {1 if each.count is None else each.count}",
        ]
    return COMPONENTS.format(entries=_block(entries))


def model_file(book: Book, passages: list[Passage], components: list[ListedComponent]) -> str:
    stated = next((each for each in player_counts(book) if 0 < each.fewest <= MOST_COUNTS), None)
    counts = list(range(stated.fewest, max(stated.fewest, stated.most) + 1))[:MOST_COUNTS] if stated else [2]
    is_sure = stated and stated.most == counts[-1]
    doubt = "" if is_sure else "  # A guess: check it against the rulebook."
    read = "".join(f'{_constant(name)} = game.component("{name}", int)\n' for name in _by_id(components))
    wrap = textwrap.TextWrapper(118, initial_indent="#     ", subsequent_indent="#     ").wrap
    comments = ([f'#\n# rule("{each.id}")', *wrap(printable(each.text))] for each in still_to_model(passages))
    rules = "\n".join(chain.from_iterable(comments))
    return MODEL.format(players=counts, doubt=doubt, components=read, rules=rules)


def _by_id(components: list[ListedComponent]) -> dict[str, ListedComponent]:
    taken: set[str] = set()
    return {_new_id(each.name.text, taken): each for each in components}


def _constant(name: str) -> str:
    return f"{'N_' * name[0].isdigit()}{name.upper().replace('-', '_')}"


def _new_id(words: str, taken: set[str]) -> str:
    stem = "-".join(re.findall(r"[a-z0-9]+", words.lower())) or "unnamed"
    name = next(each for each in chain([stem], (f"{stem}-{copy}" for copy in count(2))) if each not in taken)
    taken.add(name)
    return name


def _yaml(text: str) -> str:
    """Bare where YAML can only take it for these very words, and otherwise quoted."""
    is_plain = re.fullmatch(r"[a-z]+(-[a-z0-9]+)*", text) and text not in ("true", "false", "null")
    return text if is_plain else quoted(text)


def _block(lines: list[str]) -> str:
    return "".join(f"\n{line}" for line in lines) or " {}"

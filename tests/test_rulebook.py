"""Reading rules.md, and the YAML that people type."""

from pathlib import Path
from typing import NotRequired, TypedDict

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulewright import Mistake
from rulewright.rulebook.documents import parse_yaml
from rulewright.rulebook.prose import read_rulebook

PROSE = """\
# Café

Some words that are no rule.

## Moving

Move one space. {#move}

1. **Jump.** Jump over a
   friend. {#jump}
   - Mind the gap. {#mind .advice}
2. Not a rule: `{#code}`.

## Ending

- Stop, as [above](#move). {#stop}
"""


def read(tmp_path, text, encoding="utf-8"):
    (tmp_path / "rules.md").write_bytes(text.encode(encoding))
    return read_rulebook(tmp_path / "rules.md")


def test_rules_are_numbered_by_where_they_stand(tmp_path):
    rules = read(tmp_path, PROSE).rules.values()
    assert [(rule.id, rule.number, rule.title, rule.text, rule.line, rule.runs) for rule in rules] == [
        ("move", "1.1", "Move one space.", "Move one space.", 7, True),
        ("jump", "1.2", "Jump", "Jump over a friend.", 9, True),
        ("mind", "1.3", "Mind the gap.", "Mind the gap.", 11, False),
        ("stop", "2.1", "Stop, as above.", "Stop, as above.", 16, True),
    ]


def test_what_is_no_rule_is_kept(tmp_path):
    prose = [block for section in read(tmp_path, PROSE).sections for block in section.blocks if isinstance(block, str)]
    assert prose == ["<p>Some words that are no rule.</p>", "<ul><li>Not a rule: <code>{#code}</code>.</li></ul>"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_rulebook_reads_the_same_however_it_was_saved(tmp_path, encoding, line_end):
    assert read(tmp_path, PROSE.replace("\n", line_end), encoding) == read(tmp_path, PROSE)


@pytest.mark.parametrize(
    ("old", "new", "line", "said"),
    [
        ("{#jump}", "{#move}", 9, "The id 'move' is already used on line 7. Give each rule an id of its own."),
        ("{#move}", "{#Move}", 7, "'Move' cannot be a rule's id. Use small letters, digits and hyphens"),
        (".advice", ".advise", 11, "A rule cannot be marked 'advise'. Did you mean 'advice'?"),
        ("(#move)", "(#mve)", 16, "The link to '#mve' leads to no rule. Did you mean 'move'?"),
        ("{#move}", "{#move}\nAnd again. {#again}", 7, "This paragraph has two ids."),
        ("## Ending", "## Ending {#ending}", 14, "A heading cannot be a rule."),
        ("Move one space. {#move}", "{#move}", 7, "The rule 'move' has no text."),
    ],
)
def test_a_fault_in_the_prose_is_named_with_its_line(tmp_path, old, new, line, said):
    with pytest.raises(Mistake) as raised:
        read(tmp_path, PROSE.replace(old, new))
    assert f"rules.md:{line}: {said}" in str(raised.value)


class Piece(TypedDict):
    name: str
    count: NotRequired[int]


def pieces(text):
    return parse_yaml(text, Path("box.yaml")).read(dict[str, Piece])


def test_words_that_old_yaml_takes_for_something_else_stay_words():
    assert pieces("on: {name: no}\n7: {name: 2026-01-02}") == {"on": {"name": "no"}, "7": {"name": "2026-01-02"}}


@pytest.mark.parametrize(
    ("text", "line", "fix"),
    [
        ("a:\n  name: x\nb:\n\tname: y\n", 4, "Indent with spaces, not tabs."),
        ("a:\n  name: this: that\n", 2, "Put text that holds a colon in quotes"),
        ('a:\n  name: "open\nb:\n  name: y\n', 2, "Close the quote or bracket that opens on this line."),
        ("a:\n  name: x\n  count 3\nb: {name: y}\n", 3, "Put a colon and a space after the name."),
        ("a: {name: x}\n\na: {name: y}\n", 3, "Keep one of the two."),
        ("a:\n  name: x\n  cuont: 3\n", 3, "Did you mean 'count'?"),
        ("a: {name: x}\nb:\n  count: 3\n", 2, "Add `name:`."),
        ("a: {name: x}\nb:\n  name: 1.10\n", 3, "Put it in quotes."),
        ("a:\n  name: {who} moves\n", 2, "put text that starts with a symbol in quotes."),
    ],
)
def test_a_fault_in_yaml_is_named_with_its_line_and_a_fix(text, line, fix):
    with pytest.raises(Mistake) as raised:
        pieces(text)
    assert raised.value.place.line == line
    assert fix in raised.value.fix


def test_aliases_cannot_explode():
    levels = [f"l{n}: &l{n} [{', '.join([f'*l{n - 1}'] * 9)}]" for n in range(1, 12)]
    with pytest.raises(Mistake, match="too many values"):
        pieces("\n".join(["l0: &l0 [x]", *levels]))


@given(st.text(st.sampled_from(list("ab1 :-\n\t{}[]&*!|>'\"#?%@,.<\0"))))
def test_any_text_gives_data_or_a_mistake(text):
    try:
        assert isinstance(pieces(text), dict)
    except Mistake as mistake:
        assert mistake.place.file == Path("box.yaml")
        assert mistake.fix

"""Reading rules.md."""

from pathlib import Path

import pytest

from rulewright import Mistake
from rulewright.rulebook.rules_file import parse_rulebook, read_rulebook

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
    assert prose == [
        "<p>Some words that are no rule.</p>",
        '<ol start="2"><li value="2">Not a rule: <code>{#code}</code>.</li></ol>',
    ]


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


def test_a_step_within_a_step_is_told_from_it():
    rules = parse_rulebook("1. Deal. {#deal}\n   1. Look. {#look}\n2. Row. {#row}\n", Path("rules.md")).rules
    assert ["rw-substep" in rule.html for rule in rules.values()] == [False, True, False]


@pytest.mark.parametrize("mark", ["{.inferred}", " {.inferred}", "{ .inferred }"])
def test_some_words_of_a_rule_can_be_marked_as_inferred(tmp_path, mark):
    rules = read(tmp_path, f"Draw *two*, *or [what is left](#stop)*{mark}. {{#draw}}\n\nStop *here*. {{#stop}}\n").rules
    assert rules["draw"].text == "Draw two, or what is left."
    assert rules["draw"].html == '<p>Draw <em>two</em>, <ins>or <a href="#stop">what is left</a></ins>.</p>'
    assert [each.is_partly_inferred for each in rules.values()] == [True, False]

"""What people type, paste and save gives the value that they meant, or a message with the line and the fix."""

import json
from pathlib import Path
from typing import NotRequired, TypedDict

import pytest
from hypothesis import given
from hypothesis import strategies as st
from making import RULES, write_game

import rulewright
from rulewright import Mistake
from rulewright.common.files import read_text
from rulewright.formats.documents import parse_yaml, read_json, read_yaml
from rulewright.model.loading.inputs import inputs_of
from rulewright.rulebook.changes.trace_file import read_sheet, read_trace
from rulewright.rulebook.rules_file import parse_rulebook

FILE = Path("box.yaml")


@pytest.mark.parametrize(
    "word", ["no", "on", "Yes", "OFF", "y", "2026-01-02", "010", "0x1f", "1:30", "1_000", "1e4", ".nan", "=", "tRue"]
)
@pytest.mark.parametrize("head", ["", "%YAML 1.1\n---\n"])
def test_what_yaml_might_take_for_something_else_stays_text(head, word):
    assert parse_yaml(f"{head}{word}: {word}", FILE).data == {word: word}


@pytest.mark.parametrize(
    ("text", "data"),
    [
        ("a: [1, -2, 1.5, true, False, null, ~, '7', !!str 7]", {"a": [1, -2, 1.5, True, False, None, None, "7", "7"]}),
        ("1.10: a\n1.1: b", {"1.10": "a", "1.1": "b"}),
        ("a: &a {x: 1, y: 2}\nb: {<<: *a, y: 3}", {"a": {"x": 1, "y": 2}, "b": {"x": 1, "y": 3}}),
        ("a:\n\xa0\xa0-\xa0b:\xa0c\xa0d", {"a": [{"b": "c\xa0d"}]}),
        ("Cafe\u0301: Cafe\u0301", {"Café": "Café"}),
        ('a: "\\ud83c\\udfb2"', {"a": "🎲"}),
        ("a: word # 3 is a comment", {"a": "word"}),
        ("---\na: 1\n---\n", {"a": 1}),
        ("---\n# Nothing yet\n", {}),
    ],
)
def test_yaml_gives_what_was_meant(text, data):
    assert parse_yaml(text, FILE).data == data


class Thing(TypedDict, total=False):
    name: str
    count: int
    rare: bool
    tags: list[str]
    by_roll: dict[int, str]


def test_an_empty_heading_is_left_out_and_keys_take_their_type():
    thing = parse_yaml("tags:\ncount: 2.0\nby_roll: {6: up}", FILE).read(Thing)
    assert json.dumps(thing) == '{"count": 2, "by_roll": {"6": "up"}}'
    assert thing["by_roll"][6] == "up"


BOMB = "".join(f"\nl{n}: &l{n} [{', '.join([f'*l{n - 1}' if n else 'x'] * 9)}]" for n in range(12)).replace("\n", " ,")


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("rare: no", "Write true or false."),
        ("name: 1.10", "Put it in quotes."),
        ("count: 010", "no 0 in front."),
        ("count: 1:30", "Write it in plain digits"),
        ("count: true", "expected a whole number, got true or false."),
        (f"count: {'9' * 5000}", "Write it in plain digits"),
        ("tags: one", "Put it in [square brackets]"),
        ("name: #c62828", "Text that starts with #"),
        ("name: Go to space #3", "The # would cut this text short"),
        ("name: *Never* move back", "Put text that starts with a symbol in quotes."),
        ("name: !important", "Put text that starts with a symbol in quotes."),
        ("name: !!python/name:len", "Put text that starts with a symbol in quotes."),
        ('name: "C:\\games"', "Put text that holds a backslash in 'single quotes'."),
        ('name: "\\ud83c"', "half of a character"),
        ('name: "\\UFFFFFFFF"', "correct the \\U escape"),
        ("name: a\x1bb", "the unseen character U+001B"),
        ("\tname: a", "Indent with spaces, not tabs."),
        ("name:\ta", "Use spaces, not tabs."),
        ("by_roll: {1: a, 1: b}", "Keep one of the two."),
        ("by_roll: {1: a, 01: b}", "Keep one of the two."),
        ("--- {name: a}", "A second document starts here."),
        ("tags: &me [*me]", "No finished value above is marked &me."),
        (f"tags: {{a: b{BOMB}}}", "Its aliases stand for too many values."),
        (f"tags: [&a {'x' * 5000}{', *a' * 200}]", "Its aliases stand for too many values."),
        (f"tags: {'[' * 400}{']' * 400}", "This is nested more than 40 deep."),
        (f"tags: [&a {'[' * 30}{']' * 30}, {'[' * 30}*a{']' * 30}]", "This is nested more than 40 deep."),
    ],
    ids=lambda each: ascii(each[:24]),
)
def test_a_trap_is_named_with_its_line_and_a_fix(line, said):
    with pytest.raises(Mistake) as raised:
        parse_yaml(f"# A thing\n<<: {{}}\n{line}\n", FILE).read(Thing)
    assert str(raised.value).startswith("box.yaml:3: ")
    assert said in str(raised.value)


class Piece(TypedDict):
    name: str
    count: NotRequired[int]


def pieces(text):
    return parse_yaml(text, FILE).read(dict[str, Piece])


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


@given(st.text(st.sampled_from(list("ab1 :-\n\t{}[]&*!|>'\"#?%@,.<\0"))))
def test_any_text_gives_data_or_a_mistake(text):
    try:
        assert isinstance(pieces(text), dict)
    except Mistake as mistake:
        assert mistake.place.file == FILE
        assert mistake.fix


def test_text_that_a_comma_cut_short_is_explained():
    with pytest.raises(Mistake, match="a comma ends it"):
        parse_yaml("{name: Roll, then move}", FILE).read(Thing)


@pytest.mark.parametrize("read", [read_yaml, read_json])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_pasted_with_its_code_fence_keeps_its_lines(tmp_path, read, encoding):
    (tmp_path / "it").write_bytes('```json\r\n{"a":\r\n ["Café"]}\r\n```\r\n'.encode(encoding))
    document = read(tmp_path / "it")
    assert (document.data, document.place("a", 0).line) == ({"a": ["Café"]}, 3)


def test_json_may_hold_what_yaml_may_not(tmp_path):
    (tmp_path / "it").write_text('{\t"a": "\x85\x7f\u2028"}', encoding="utf-8")
    assert read_json(tmp_path / "it").data == {"a": "\x85\x7f\u2028"}


def test_no_break_spaces_do_not_undo_a_heading_or_a_list():
    pasted = RULES.replace("# ", "#\xa0").replace("- ", "-\xa0")
    assert parse_rulebook(pasted, FILE) == parse_rulebook(RULES, FILE)


TRACE = '# Rulewright trace, format 1\nfingerprint\tplace\trules\texcluded\nabcdefghijkl\tp. 1\t\tA "joke"\n'


@pytest.mark.parametrize(
    "saved",
    [
        TRACE,
        TRACE.replace('A "joke"', '"A ""joke"""'),
        TRACE.replace("\t", ";"),
        TRACE.replace("\t", ","),
        TRACE.replace("\nfinger", "\nMy trace\t\t\t\n\nfinger"),
        '"# Rulewright trace, format 1"\n"fingerprint"\t"place"\t"rules"\t"excluded"\n'
        '"abcdefghijkl"\t"p. 1"\t""\t"A ""joke"""',
    ],
)
@pytest.mark.parametrize("read", [read_trace, read_sheet])
def test_a_trace_reads_the_same_after_a_spreadsheet_has_saved_it(tmp_path, read, saved):
    (tmp_path / "it").write_text(saved, encoding="utf-8-sig", newline="\r\n")
    assert [row[:4] for row in read(tmp_path / "it")] == [("abcdefghijkl", "p. 1", (), 'A "joke"')]


def test_code_that_windows_saved_is_the_same_game(tmp_path):
    folder = write_game(tmp_path / "tiny", "return finish()", 'game.printed["pile"] = "Café"')
    code, before = (
        (folder / "game.py").read_text(encoding="utf-8"),
        inputs_of(rulewright.load(folder).contents, policy=False),
    )
    (folder / "game.py").write_text(code, encoding="utf-8-sig", newline="\r\n")
    model = rulewright.load(folder)
    assert (model.game.printed["pile"], inputs_of(model.contents, policy=False)) == ("Café", before)


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_code_that_is_not_utf_8_is_named_with_the_fix(tmp_path, encoding):
    folder = write_game(tmp_path / "tiny", "return finish()", 'game.printed["pile"] = "Café"')
    (folder / "game.py").write_text((folder / "game.py").read_text(encoding="utf-8"), encoding=encoding)
    with pytest.raises(Mistake, match=r"game.py:\d+: .*Save it as UTF-8"):
        rulewright.load(folder)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("text", ["", "a", "é", "£5", "naïve", "½", "«a»", "name\nØrn", "from,to\nhome,Café"])
def test_a_short_file_is_not_taken_for_another_code_page(tmp_path, text, encoding):
    (tmp_path / "it").write_bytes(text.encode(encoding))
    assert read_text(tmp_path / "it") == text

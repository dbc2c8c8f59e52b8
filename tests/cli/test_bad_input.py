"""Bad input stops a command with status 2 and one message that has the file, the line and the likely fix."""

import json

import pytest
from making import edit, line_of

SPOILT = [
    ("game.py", 'rule("take-key"', 'rule("take-keys"', "rules.md has no rule 'take-keys'. Did you mean 'take-key'?"),
    ("game.py", '"way-home":', '"way-hom":', "rules.md has no rule 'way-hom'. Did you mean 'way-home'?"),
    ("readings.py", '"must-arrive"', '"must-arive"', "has no reading 'must-arive'. Did you mean 'must-arrive'?"),
    ("game.py", 'ruling("zero-move")', 'ruling("zero-mov")', "no question 'zero-mov'. Did you mean 'zero-move'?"),
    ("game.py", "def take(table: Table) -> Next:", "def take(table) -> Next", "Python cannot read this: expected ':'."),
    ("table.py", "Symbol(board)", "Symbol(bord)", "raised NameError: name 'bord' is not defined."),
    ("questions.yaml", "adopted: other-edge", "adopted: other", "no reading 'other'. Did you mean 'other-edge'?"),
    ("questions.yaml", "[giant-sees]", "[giant-see]", "There is no rule 'giant-see'. Did you mean 'giant-sees'?"),
    ("questions.yaml", "    kind: ambiguity", "\tkind: ambiguity", "Indent with spaces, not tabs."),
    ("questions.yaml", "format: 1", "format: 2", "This file has format 2, and this Rulewright reads up to 1."),
    ("components.yaml", "value: 8", "value: eight", "'value': expected a whole number, got text."),
    ("components.yaml", "value: 4", "value: 0", "Without a Key the Harp can never be freed."),
    ("components.yaml", "[bread, apple, wild]", "[bread, apple, wild", "Close the quote or bracket"),
    ("view.yaml", "icon: bread", "icon: bred", "There is no file in icons/ for 'bred'. Did you mean 'bread'?"),
    ("view.yaml", "path: box", "path: bx", "The table has no field 'bx'. Did you mean 'box'?"),
    ("view.yaml", '"{who} is the youngest', '"{woh} is the youngest', "no fact 'woh'. Did you mean 'who'?"),
]


def assert_one_message(ran, where, said):
    assert (ran.status, ran.out) == (2, "")
    [message] = ran.err.splitlines()
    assert message.startswith("error: ")
    assert where in message
    assert said in message


@pytest.mark.slow(in_ci=True)
@pytest.mark.parametrize(("file", "old", "new", "said"), SPOILT, ids=[each[2] for each in SPOILT])
def test_a_spoilt_game(run, beanstalk, file, old, new, said):
    line = edit(beanstalk / file, old, new)
    assert_one_message(run("build", beanstalk), f" beanstalk/{file}:{line}: ", said)


@pytest.mark.slow(but="play")
@pytest.mark.parametrize("command", ["build", "play", "diagram", "verify", "audit", "tests"])
def test_a_player_count_out_of_range(run, beanstalk, command):
    where = f"pieces.py:{line_of(beanstalk / 'pieces.py', 'Game(players')}: "
    assert_one_message(run(command, beanstalk, "--players", 5), where, "for 2, 3 or 4 players, not 5. Try 4 players.")


@pytest.mark.parametrize(
    ("flags", "where", "said"),
    [
        (["--reading", "zero-move=count"], "questions.yaml:", "no reading 'count'. Did you mean 'counts'?"),
        (["--reading", "zero-move"], "", "Write --reading QUESTION=READING."),
        (["--scope", "toys"], "components.yaml", "There is no scope 'toys'. Did you mean 'toy'?"),
        (["--set", "courag=true"], "", "There is no option or component 'courag'. Did you mean 'courage'?"),
        (["--set", "courage=maybe"], "pieces.py:", "The option 'courage' cannot be 'maybe'."),
        (["--set", "keys=many"], "pieces.py:", "The setting 'keys': expected a whole number, got text."),
    ],
)
def test_a_bad_setting(run, flags, where, said):
    assert_one_message(run("verify", "beanstalk", *flags), where, said)


def test_an_unknown_game(run):
    assert_one_message(run("play", "beanstalks"), "", "There is no game 'beanstalks'. Did you mean 'beanstalk'?")


RECORD = """\
{"format": 1, "game": "beanstalk",
 "players": 2,
 "readings": {"zero-move": "counts"},
 "answers": [
  ["spin", "chance", "giant-yellow"],
  ["move", "seat-1", "square-2"],
  ["flip", "chance", "bread"]
 ]}
"""


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("square-2", "triangle-2", "Answer 2 no longer replays. 'triangle-2' is forbidden by rule 5."),
        ("bread", "bred", "Answer 3 no longer replays. 'bred' is no answer to 'flip'. Did you mean 'bread'?"),
        ('"seat-1"', '"seat-2"', "It is seat-2's answer to 'move', but the game now asks seat-1 for 'move'."),
        ('"players": 2', '"players": 9', "is for 2, 3 or 4 players, not 9."),
        ('"counts"', '"count"', "has no reading 'count'."),
        ('"format": 1', '"format": 7', "This file has format 7"),
        ('"beanstalk"', '"elsewhere"', "Name its folder with --game."),
        ('"chance", "bread"', '"chance" "bread"', "This is not valid JSON"),
        ('"chance", "bread"', '"bread"', "'answers': expected a list of length 3"),
    ],
)
def test_a_record_that_no_longer_replays(run, tmp_path, old, new, said):
    record = tmp_path / "saved.json"
    record.write_text(RECORD)
    assert run("replay", record).status == 0
    line = edit(record, old, new)
    assert_one_message(run("replay", record), f" saved.json:{line}: ", said)


@pytest.mark.slow
def test_a_rule_that_the_model_never_cites_warns_in_build_and_fails_the_check(run, tiny, tmp_path):
    tiny('rule("first")\nreturn finish()')
    said = "tiny/rules.md:6: The model never cites the rule 'second'. Cite it with"
    built = run("build", "tiny")
    assert (built.status, f"warning: {said}" in built.err) == (0, True)
    assert run("tests", "tiny").status == 0
    checked = run("tests", "tiny", "--check", "--format", "json")
    assert (checked.status, said in checked.err, json.loads(checked.out)["obligations"]["open"]) == (1, True, 1)

    edit(tmp_path / "tiny/rules.md", "{#second}", "{#second .advice}")
    assert "warning" not in run("build", "tiny").err
    assert (run("tests", "tiny").status, run("tests", "tiny", "--check").status) == (0, 0)

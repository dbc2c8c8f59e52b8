"""An example runs on until its two sides look unlike. A proposed question is shown in the same way."""

import csv

from making import data_in

from rulewright.generators.audit.pages import SearchResults, add_audit
from rulewright.generators.audit.witnesses import example
from rulewright.generators.site.pages import GamePages
from rulewright.generators.view.view_file import read_looks
from rulewright.model.analysis.audit.witnesses import find_witnesses, text_only
from rulewright.model.analysis.budget import Budget
from rulewright.model.runtime.play import Play

THAT = 'reading("doubt", "that")'
ONLY_THE_SCORE = "zones: [{title: Score, fields: [{path: seat-1.score}]}]"


def sides(model):
    [parting] = find_witnesses(model, Budget(games=30))["questions"][0]["partings"]
    return example(read_looks(model), "doubt", parting).sides


def captions(model):
    return [side["captions"] for side in sides(model)]


def built(model, results):
    pages = GamePages(model.contents, {}, [])
    add_audit(pages, results, read_looks(model), {})
    return pages


def test_it_runs_on_past_an_extra_roll_and_draws_only_what_differs(tiny):
    ours, other = sides(tiny(f'if {THAT}:\n    me.score = roll("die", [2, 3]) // 2\nreturn finish()'))
    assert (ours["captions"], other["captions"]) == (["Player 1, Score: 0."], ["Player 1, Score: 1."])
    assert [zone["title"] for zone in other["picture"]["zones"]] == ["Score"]


def test_a_difference_in_the_scores_alone_is_told(tiny):
    start = f'return win(scores=Scores({{me: {{"gold": 1 + {THAT}, "land": 5}}, table.players[1]: {{"land": 1}}}}))'
    notes = [side["picture"]["notes"] for side in sides(tiny(start))]
    assert notes == [["Player 1 scores 1 for gold and 6 in all."], ["Player 1 scores 2 for gold and 7 in all."]]


def test_a_choice_that_the_policy_declines_is_taken(tiny):
    start = f'if {THAT}:\n    me.score = choose(me, "take", [0, 1])\nreturn finish()'
    model = tiny(start, policy_py="def decide(table, me, choice):\n    return choice.options[0]")
    assert captions(model)[1] == ["Player 1, Score: 1."]


def test_it_runs_on_past_a_field_that_is_not_drawn_with_the_same_luck(tiny):
    start = f"""
        table.token = 1 if {THAT} else None
        luck = roll("die", [1, 2])
        confirm(me, "wait")
        me.score = luck + (table.token or 0)
        return finish()
    """
    ours, other = (int(each[0].removesuffix(".")[-1]) for each in captions(tiny(start, view_yaml=ONLY_THE_SCORE)))
    assert other == ours + 1


def test_a_field_that_never_shows_is_named(tiny):
    model = tiny(f"table.token = 1 if {THAT} else 2\nreturn finish()", view_yaml=ONLY_THE_SCORE)
    assert [side["picture"]["notes"] for side in sides(model)] == [["Token: 2."], ["Token: 1."]]


def test_hands_are_open_and_only_the_extra_card_is_marked(tiny):
    ours, other = sides(tiny(f'me.hand.add("king")\nif {THAT}:\n    me.hand.add("ace")\nreturn finish()', players=2))
    assert (ours["captions"], other["captions"]) == (["Player 1, Hand: no ace."], ["Player 1, Hand: ace."])
    assert other["picture"]["marked"] == ["seat-1.hand:0"]


def test_a_difference_in_the_choices_is_shown_as_that(tiny):
    ours, other = sides(tiny(f'choose(me, "way", "abc" if {THAT} else "ab")\nreturn finish()'))
    assert [side["picture"]["options"] for side in (ours, other)] == [
        [{"label": "C", "allowed": allowed}] for allowed in (False, True)
    ]


def test_a_table_that_ends_the_game_on_one_side_only_is_drawn_once(tiny):
    model = tiny(f'confirm(me, "go")\nme.score = 3\nreturn lose() if {THAT} else finish()')
    pages = built(model, SearchResults(find_witnesses(model, Budget(games=30))))
    shown = data_in(pages.files["audit-data.js"])["witnesses"]["doubt.that"]
    assert [zone["title"] for zone in shown["common"]["zones"]] == ["Score"]
    assert [(side["picture"]["zones"], side["picture"]["notes"]) for side in shown["sides"]] == [
        ([], []),
        ([], ["The game is over. Everybody loses."]),
    ]


def test_the_build_leaves_out_an_example_whose_sides_look_alike_and_says_so(tiny):
    model = tiny(f"table.token = 1 if {THAT} else 2\nreturn finish()")
    audit = find_witnesses(model, Budget(games=30))
    assert built(model, SearchResults(audit)).warnings == []
    pages = built(tiny("return finish()"), SearchResults(audit))
    [warning] = pages.warnings
    assert ("same picture twice" in warning.cause, warning.place.line) == (True, 2)
    assert "data-witness" not in pages.files["audit.md"]


def test_proposals_are_the_page_of_a_game_with_no_questions(tiny):
    view = "seats: [{label: Fox}, {label: Hen}]"
    model = tiny('confirm(me, "go")\nme.score = 1\nreturn finish()', players=2, questions_yaml="", view_yaml=view)
    asked = {"id": "finish", "actor": "team", "options": ["ok"]}
    tie = {"id": "tie-first", "kind": "tie", "rules": ["first"], "ask": "Who <scores>?", "arises": 0.25}
    tie |= {"played": "The first seat.", "other": "The last seat.", "file": "game.py", "line": 7, "code": "a < b"}
    tie["witness"] = Play(model).answer(*Play(model).prompt.options).record().to_data()
    tie["after_played"] = {
        "table": {"seat-1.score": 1, "seat-2.score": 0},
        "prompt": asked,
        "ending": None,
        "gap": None,
    }
    tie["after_other"] = {
        "table": {"seat-1.score": 0, "seat-2.score": 1},
        "prompt": None,
        "ending": "seat-2",
        "gap": None,
    }
    bare = tie | dict.fromkeys(["file", "line", "code", "witness", "after_played", "after_other", "arises"])
    bare |= {"id": "number", "kind": "text-mismatch", "ask": "Three or four?"}
    files = built(model, SearchResults(text_only(model.contents), proposed=[tie, bare])).files

    for text in ("Who &lt;scores&gt;?", "The last seat.", "in 25% of", "game.py, line 7", "Three or four?"):
        assert text in files["audit.md"] and text in files["report.md"]
    assert "<code>a &lt; b</code>" in files["audit.md"]
    assert "rulewright audit tiny --accept tie-first" in files["audit.md"]
    played, other = data_in(files["audit-data.js"])["witnesses"]["proposed-tie-first"]["sides"]
    assert played["captions"] == ["Fox, Score: 1.", "Hen, Score: 0."]
    assert other["picture"]["notes"] == ["The game is over. Hen won!"]
    rows = list(csv.DictReader(files["audit.csv"].splitlines()))
    assert [(row["short name"], row["% of games where it makes a difference"]) for row in rows] == [
        ("tie-first", "25.0"),
        ("number", ""),
    ]

"""The help page, the reference sheet and the rules page, as they are generated. tests/browser works them."""

import functools
import html
import json
import re
import shutil
import textwrap

import pytest
from making import DISNEY_GAMES, RULES, data_in, edit, write_game
from manual import DOCS, write_pond

from rulewright.common.errors import Mistake
from rulewright.generators.lookup.examples import Examples
from rulewright.generators.lookup.pages import add_lookup
from rulewright.generators.lookup.related import relations
from rulewright.generators.lookup.turn import TurnOutline
from rulewright.generators.site.pages import GamePages
from rulewright.generators.view.view_file import read_looks
from rulewright.model.analysis.budget import Budget
from rulewright.model.analysis.coverage.coverage import cover
from rulewright.model.contents.contents import Settings
from rulewright.model.loading.folder import SHIPPED, read_contents, shipped_games
from rulewright.model.results import Obligation
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.play import Play

PROSE = """\
# Ponds

## Aim of the game

Reach the far bank first.

## Preparation

1. Lay out the pads.
2. **Frogs:** take one each.

## Playing

Roll, and hop that far.

If you land on a frog, hop again.
"""
HELP = """\
format: 1
choices: {mood: {values: {calm: {}, wild: {rules: [second]}}}}
set-up:
  - {rule: first, for: {players: 2}, ruling: doubt, say: "Take {baskets}, and [see](#second)."}
turn:
  - {title: Go, from: [start]}
  - {title: Stop, from: [finish]}
what-if:
  - {ask: Why?, rule: second}
exceptions: {first: [second]}
words:
  terms: {rule: [law]}
  rules: {second: [the other one]}
"""
COMPONENTS = """\
components:
  baskets: {printed: The lid, value: 4}
  trees: {printed: The lid, value: [1, 2]}
  fruit: {stand-in: Invented., value: {pear: 3, plum: 2}}
"""


@pytest.fixture
def helped(tmp_path):
    """A tiny game that uses every key of help.yaml."""
    return write_game(tmp_path / "tiny", "return finish()", help_yaml=HELP, components_yaml=COMPONENTS)


def generate(game, **settings):
    contents = read_contents(game)
    looks = read_looks(Model(contents, Settings(**settings))) if contents.has_model else None
    pages = GamePages(contents, looks.view if looks else {}, [])
    add_lookup(pages, looks, {})
    return pages


@functools.cache
def shipped(game):
    return generate(game)


def words(markup):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", "", markup)).split())


def part(pages, anchor):
    """What stands under a heading of the help page."""
    return pages.files["help.md"].split(f"{{#{anchor}}}")[1].split("\n## ")[0]


def checklist(pages, **chosen):
    """The items that a table with these choices sees."""
    items = re.findall(r'<li(?: data-for="(.*?)")?><label>(.*?)</label>', part(pages, "set-up"), re.DOTALL)
    conditions = [(json.loads(html.unescape(condition or "{}")), words(item)) for condition, item in items]
    return [item for condition, item in conditions if all(chosen[name] in condition[name] for name in condition)]


def steps(pages):
    """By title, the rules of each step's lines."""
    cards = re.findall(r"<h3>(.*?)</h3>(.*?)</ul>", part(pages, "turn"), re.DOTALL)
    return {words(title): re.findall(r'rw-source" href="rules.html#([\w-]+)', lines) for title, lines in cards}


def arrows(pages):
    """For each step, where its rules lead, and what it ends by saying."""
    found = []
    for step in re.findall(r"<section.*?</section>", part(pages, "turn"), re.DOTALL):
        lines = re.findall(r'>Go to (\d+)[^<]*</a></div> <a class="rw-source" href="rules.html#([\w-]+)', step)
        found.append(({rule: int(to) for to, rule in lines}, words("".join(re.findall('<p class="rw-then.*', step)))))
    return found


def data(pages):
    return data_in(pages.files["lookup-data.js"])


def test_the_checklist_is_for_the_players_films_and_difficulty():
    pages = shipped("animated")
    for players, difficulty, count in [("2", "novice", "1 Calamity,"), ("3", "expert", "6 Calamities,")]:
        items = checklist(pages, players=players, difficulty=difficulty, film="fantasia")
        assert [item.split(" and")[0] for item in items if item.startswith("Reveal")] == [f"Reveal {count}"]
        assert [item[:21] for item in items if "under your Action board" in item] == ["Fantasia: put 5 Music"]
    assert "Pick 2, 3 or 4 films" in pages.files["reference.md"]
    assert "Expert has 3, 6 or 8" in words(pages.files["reference.md"])


def test_with_no_help_file_the_model_gives_the_checklist_and_the_turn(beanstalk):
    (beanstalk / "help.yaml").unlink()
    pages = generate(beanstalk)
    without, with_it = (set(checklist(pages, courage=value)) for value in ("false", "true"))
    assert [item.split(".")[0] for item in without - with_it] == ["No Courage yet"]
    assert [item.split(".")[0] for item in with_it - without] == ["Courage on the houses"]
    card = list(steps(pages).values())
    places = [next(at for at, step in enumerate(card) if rule in step) for rule in ("spin-plate", "giant-sees")]
    places += [next(at for at, step in enumerate(card) if rule in step) for rule in ("turkey-blocks", "take-food")]
    assert places == sorted(set(places))
    assert re.findall(r"rules.html#([\w-]+)", part(pages, "goal")) == ["win", "lose"]


def test_luck_in_the_set_up_is_not_taken_for_a_choice(tmp_path):
    folder = shutil.copytree(SHIPPED / "magic-kingdom", tmp_path / "park", ignore=shutil.ignore_patterns("help.yaml"))
    pages = generate(folder)
    assert "data-for" not in pages.files["help.md"]
    assert any(item.startswith("A tie.") for item in checklist(pages))


def test_the_machine_orders_the_steps_and_draws_their_arrows(tmp_path):
    more = """
        @game.phase()
        def middle(table):
            if confirm("team", "again"):
                with rule("second"):
                    return start()
            return finish()
    """
    turn = """
        turn:
          - {title: Sooner, from: [start], lines: [{rule: first}]}
          - {title: Last, from: [finish]}
          - {title: Later, from: [middle], lines: [{rule: second}]}
    """
    folder = write_game(tmp_path / "tiny", 'with rule("first"):\n    return middle()', more, help_yaml=turn)
    assert list(steps(generate(folder)).items()) == [("1 Sooner", ["first"]), ("2 Later", ["second"]), ("3 Last", [])]
    assert arrows(generate(folder)) == [({}, ""), ({"second": 1}, ""), ({}, "")]
    edit(folder / "game.py", "return start()", "return finish()")
    assert "rw-onward" not in generate(folder).files["help.md"]


TAKE_FIRST = "turn:\n- {title: Take, from: [take]}\n- {title: Check, from: [check]}"


@pytest.mark.parametrize(
    ("check", "written", "order"),
    [
        ("table.pass_turn()", "", ["1 Take", "2 Check"]),
        ("table.turn = 1 - table.current.seat", "", ["1 Take", "2 Check"]),
        ("table.turn = 0", "", ["1 Check", "2 Take"]),
        ("table.token = None", "", ["1 Check", "2 Take"]),
        ('table.pass_turn(); roll("die", "ab")', "", ["1 Check", "2 Take"]),
        ('table.pass_turn(); choose_many(table.current, "keep", "ab")', "", ["1 Check", "2 Take"]),
        ("table.token = None", TAKE_FIRST, ["1 Take", "2 Check"]),
    ],
)
def test_a_turn_begins_where_the_help_says_or_else_not_with_passing_it_on(tmp_path, check, written, order):
    more = f"""
        @game.phase()
        def check(table):
            {check}
            rule("second")
            return take()
        @game.phase()
        def take(table):
            rule("first")
            return check() if confirm("team", "again") else finish()
    """
    folder = write_game(tmp_path / "tiny", "return check()", more, **({"help_yaml": written} if written else {}))
    assert list(steps(generate(folder))) == order


AGAIN = 'if confirm("team", "again"):\n    '


@pytest.mark.parametrize(
    ("middle", "said"),
    [
        # The second rule may still apply, so the first must not send the reader away.
        (f'rule("first")\n{AGAIN}rule("second")\nreturn start()', ({}, "Then go to 1: Sooner")),
        ("return start()", ({}, "Then go to 1: Sooner")),
        (
            f'rule("first")\n{AGAIN}with rule("second"):\n        return last()\nreturn start()',
            ({"second": 3}, "Otherwise go to 1: Sooner"),
        ),
        (f"{AGAIN}return last()\nreturn start()", ({}, "Then go to 1: Sooner or to 3: Last")),
        (f'{AGAIN}with rule("second"):\n        return start()\nreturn middle()', ({"second": 1}, "")),
        (f"{AGAIN}return middle()\nreturn last()", ({}, "")),
        # Another step comes first, and the card cannot say where it goes back to.
        ("return aside().then(start())", ({}, "")),
    ],
)
def test_a_jump_stands_at_the_rule_that_decides_it_or_else_ends_the_step(tmp_path, middle, said):
    more = f"@game.phase()\ndef middle(table):\n{textwrap.indent(middle, '    ')}\n"
    more += "@game.phase()\ndef last(table):\n    return finish()\n"
    more += f"@game.phase()\ndef aside(table):\n    {AGAIN}    return last()\n    return resume()\n"
    turn = """
        turn:
          - {title: Sooner, from: [start]}
          - {title: Later, from: [middle], lines: [{rule: first}, {rule: second}]}
          - {title: Last, from: [last]}
          - {title: Aside, from: [aside]}
    """
    pages = generate(write_game(tmp_path / "tiny", "return middle()", more, help_yaml=turn))
    found = arrows(pages)
    assert ("data-jumps" in part(pages, "turn")) == (said[1] == "Then go to 1: Sooner")
    assert [each for each in found if each != ({}, "")] == ([said] if any(said) else [])
    assert found[1] == said


def test_a_hand_over_comes_before_what_resumes_after_it():
    order = TurnOutline(Model(read_contents("animated"), Settings())).order
    phases = ["pick_tile", "act", "slide", "step_four", "use_power", "move_deadline"]
    assert sorted(phases, key=order.index) == phases
    assert "lay_paint" not in order


@pytest.mark.parametrize("more", ["", "\n## Manners\n\nBe kind. {#be-kind}\n"], ids=["no ids", "few ids"])
def test_a_lone_rulebook_gets_help_from_its_headings(tmp_path, more):
    (tmp_path / "ponds.md").write_text(PROSE + more)
    (tmp_path / "help.yaml").write_text("It belongs to some other game.")
    pages = generate(tmp_path / "ponds.md")
    assert [item[-13:] for item in checklist(pages)] == ["out the pads.", "ake one each."]
    assert "Reach the far bank first." in part(pages, "goal")
    assert list(steps(pages)) == ["1 Playing"]
    assert "If you land on a frog" in part(pages, "what-if")
    assert "Roll, and hop" not in part(pages, "what-if")
    anchors = [entry["id"] for entry in data(pages)["entries"]]
    assert len(anchors) == 5 + bool(more)
    assert all(f'id="{anchor}"' in pages.files["rules.md"] for anchor in anchors)


@pytest.mark.slow(in_ci=True)
@pytest.mark.parametrize("game", shipped_games())
def test_every_ruling_is_marked_and_nothing_is_cut_from_the_sheet(game):
    pages = shipped(game)
    answers = [words(each) for each in pages.files["help.md"].split('<p class="rw-asked">')[1:]]
    for question in pages.contents.questions.values():
        shown = [answer for answer in answers if answer.startswith(question.ask)]
        assert all("our ruling: unofficial" in answer for answer in shown)
        assert not (shown and question.kind == "missing-data")
        assert shown or question.kind == "missing-data" or game not in DISNEY_GAMES, question.id
    assert pages.warnings == []
    assert "Not everything fits" not in pages.files["reference.md"]


@pytest.mark.full
@pytest.mark.parametrize("game", DISNEY_GAMES)
def test_other_stand_ins_change_nothing_on_the_help_page_or_the_sheet(game, full):
    usual = shipped(game)
    for scope in list(usual.contents.scopes)[: None if full else 1]:
        other = generate(game, scope=scope)
        assert [name for name in ("help.md", "reference.md") if other.files[name] != usual.files[name]] == [], scope


def test_a_ruling_that_names_a_stand_in_is_kept_off_the_help_page(helped):
    assert "This way." in generate(helped).files["help.md"]
    edit(helped / "questions.yaml", "This way.", "With the pears.")
    pages = generate(helped)
    assert "pears" in pages.files["rules.md"]
    assert "pears" not in pages.files["help.md"] + pages.files["reference.md"]
    assert [each["standIn"] for each in data(pages)["questions"]] == [True]


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("{baskets}", "{fruit.pear}", "'fruit' is a stand-in"),
        ("Take", "Take Pears and", "'pear' comes from the stand-in 'fruit'"),
        ("title: Go", "title: Go for a plum", "'plum' comes from the stand-in"),
        ("ask: Why?", "ask: Why plums?", "'plum' comes from the stand-in"),
        ("{baskets}", "{basket}", "Did you mean 'baskets'?"),
        ("{baskets}", "{baskets.big}", "has no part 'big'"),
        ("{baskets}", "{trees}", "holds several values"),
        ("format: 1", "format: 2", "Upgrade Rulewright"),
        ("what-if:", "whatif:", "Did you mean 'what-if'?"),
        ("rule: first", "rule: fist", "Did you mean 'first'?"),
        ("{players: 2}", "{player: 2}", "Did you mean 'players'?"),
        ("{players: 2}", "{players: 7}", "Use one of: 1, 2, 3."),
        ("ruling: doubt", "ruling: dout", "There is no question 'dout'"),
        ("(#second)", "(#third)", "There is no rule 'third'"),
        ("rules: [second]", "rules: [third]", "There is no rule 'third'"),
        ("from: [start]", "from: [stat]", "Did you mean 'start'?"),
        ("from: [finish]", "from: [start]", "A step already begins at 'start'"),
        ("from: [finish]", "from: []", "begins at no phase"),
        ("first: [second]", "first: [third]", "There is no rule 'third'"),
        ("second: [the other one]", "third: [the other one]", "There is no rule 'third'"),
        ("rule: [law]", "troll: [law]", "The rules never say 'troll'"),
    ],
)
def test_a_fault_in_the_help_file_names_its_line(helped, old, new, said):
    line = edit(helped / "help.yaml", old, new)
    with pytest.raises(Mistake) as raised:
        generate(helped)
    assert said in str(raised.value)
    assert raised.value.place == (helped / "help.yaml", line)


def test_a_count_is_as_the_box_has_it_whatever_the_settings(helped):
    assert checklist(generate(helped, set={"baskets": 9}), players="2") == ["Take 4, and see. unofficial"]


def test_lines_that_do_not_fit_on_the_sheet_are_a_warning(helped):
    assert generate(helped).warnings == []
    edit(helped / "help.yaml", "set-up:\n", "set-up:\n" + f"  - {{rule: first, say: {'Wait. ' * 80}}}\n" * 25)
    pages = generate(helped)
    assert [warning.place.file for warning in pages.warnings] == [helped / "help.yaml"]
    assert "Not everything fits" in pages.files["reference.md"]


def test_the_manuals_help_file_fits_the_manuals_game(tmp_path):
    pond = write_pond(tmp_path)
    glossary, written = re.findall(r"```\w+\n(.*?)```", (DOCS / "helping.md").read_text("utf-8"), re.DOTALL)
    (pond / "rules.md").write_text(f"{(pond / 'rules.md').read_text('utf-8')}\n{glossary}", "utf-8")
    (pond / "help.yaml").write_text(written, "utf-8")
    pages = generate(pond)
    assert checklist(pages, players="3") == ["Put 3 frogs on the shore. The youngest starts."]
    assert steps(pages) == {"1 Roll": ["roll"], "2 Hop": ["hop"]}
    assert [term["term"] for term in data(pages)["terms"]] == ["Pad"]


def test_users_text_stays_text(tmp_path):
    odd = "<blink onclick=x> \\\" ' {{ 7*7 }}"
    written = f"""
        choices: {{"{odd}": {{values: {{"{odd}": {{lines: [{{rule: first, say: "{odd}"}}]}}}}}}}}
        turn: [{{title: "{odd}", when: "{odd}", from: [start], lines: [{{rule: second}}]}}]
        what-if: [{{ask: "{odd}", rule: first}}]
    """
    rules = f"{RULES}\n## Glossary\n\n- **<blink>.** A <blink> & \x0c.\n"
    pages = generate(write_game(tmp_path / "tiny", "return finish()", rules_md=rules, help_yaml=written))
    for name in ("help.md", "reference.md", "rules.md"):
        assert "<blink" not in pages.files[name]
        assert "<blink" in words(pages.files[name])


def test_exceptions_come_from_links_and_from_the_help_file(tmp_path):
    rules = """\
        - **Hop.** Hop, unless [you are stuck](#stuck). See [the lilies](#lilies). {#hop}
        - **Stuck.** Mud holds a frog. {#stuck}
        - **Lilies.** They float. {#lilies}
        - **Heron.** It eats. {#heron}
    """
    (tmp_path / "rules.md").write_text(textwrap.dedent(rules))
    found = relations(read_contents(tmp_path), {"exceptions": {"lilies": ["heron"]}})
    groups = {rule: (its.exceptions, its.exception_to, its.related) for rule, its in found.items()}
    ids = {rule: [[each.id for each in group] for group in groups[rule]] for rule in groups}
    assert ids == {
        "hop": [["stuck"], [], ["lilies"]],
        "stuck": [[], ["hop"], []],
        "lilies": [["heron"], [], ["hop"]],
        "heron": [[], ["lilies"], []],
    }


@pytest.mark.parametrize("game", DISNEY_GAMES)
def test_each_glossary_term_is_used_in_a_rule(game):
    found = data(shipped(game))
    text = " ".join(f"{entry['title']} {entry['text']}" for entry in found["entries"]).casefold()
    assert len(found["terms"]) > 10
    assert [term["term"] for term in found["terms"] if term["term"].casefold().rstrip("y") not in text] == []


@pytest.mark.slow(in_ci=True)
def test_show_me_draws_the_moment_at_which_each_rule_applies_or_forbids():
    looks = read_looks(Model(read_contents("beanstalk"), Settings()))
    records = cover(looks.model, Budget(games=8), transitions=False).witnessed
    examples = Examples(looks, records)
    assert {Obligation(each["kind"], rule) for rule, own in examples.shown.items() for each in own} == set(records)

    def places(position):
        return {piece["id"]: piece["space"] for piece in position["pieces"]}

    [slide] = examples.shown["slide-down"]
    [slider] = [piece for piece, space in places(slide["before"]).items() if space != places(slide["position"])[piece]]
    assert places(slide["position"])[slider] == "valley"
    [refusal] = examples.shown["not-before-giant"]
    assert refusal["refused"]["space"] == places(refusal["position"])["giant"]
    assert refusal["refused"]["space"] not in [each["space"] for each in refusal["allowed"]]


def test_show_me_prefers_a_case_that_needs_no_other_rule(tiny):
    model = tiny('if draw("card", table.deck) == "king":\n    rule("second")\nrule("first")\nreturn finish()')
    play = Play(model)
    play.answer("king")
    [example] = Examples(read_looks(model), {Obligation("applies", "first"): play.record()}).shown["first"]
    assert [line["rule"] for line in example["lines"] if "rule" in line] == ["first"]


def test_show_me_says_when_its_game_reads_a_question_otherwise(tiny):
    model = tiny('if reading("doubt", "that"):\n    rule("first")\nreturn finish()')
    records = {Obligation("applies", "first"): Play(model.reading({"doubt": "that"})).record()}
    [example] = Examples(read_looks(model), records).shown["first"]
    assert example["given"] == [{"ask": "Which way?", "reading": "That way."}]

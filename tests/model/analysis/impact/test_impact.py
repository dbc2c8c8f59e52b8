"""Impact, checked against games whose true figures are known."""

import csv
import json
from random import Random

import pytest
from making import DISNEY_GAMES

import rulewright
from rulewright.generators.audit import figures
from rulewright.generators.audit.csv_file import as_csv
from rulewright.generators.audit.findings import Findings
from rulewright.generators.audit.ranking import RankedQuestion, ranked_questions
from rulewright.generators.view.view_file import read_looks
from rulewright.model.analysis.audit.audit import full_audit
from rulewright.model.analysis.budget import Budget
from rulewright.model.analysis.impact import impact, paired_games
from rulewright.model.analysis.impact.paired_games import PairedGame, RandomStreams
from rulewright.model.analysis.impact.policy_check import policy_warning
from rulewright.model.analysis.impact.statistics import rate_change
from rulewright.model.analysis.parallel.pool import Pool
from rulewright.model.authoring.tape import Prompt
from rulewright.model.runtime.executor import run_phase

# Reading 'that' turns a win of 2 in 10 into one of 5 in 10, but only after heads.
COIN = """
heads = roll("coin", [True, False])
needed = 5 if heads and reading("doubt", "that") else 2
with rule("first"):
    return win() if roll("die", range(10)) < needed else lose()
"""
STAND_INS = """\
components: {luck: {stand-in: Invented., value: 1}}
scopes:
  second: {stand-in-set: true, set: {luck: 2}}
  third: {stand-in-set: true, set: {luck: %d}}
  small: {set: {luck: 0}}
"""
LUCKY = COIN.replace("if heads and", 'if heads and game.component("luck", int) and')


def weighed(model, within=10, jobs=1, **more):
    [finding] = full_audit(model, Budget(games=120, within=within, pool=Pool(jobs)), **more)["questions"]
    return finding


def test_the_true_change_lies_in_an_interval_as_narrow_as_was_asked_for(tiny):
    found = weighed(tiny(COIN), within=3)
    win = found["impact"]["win_rate"]
    assert win["change"] - 0.03 <= win["low"] <= 0.15 <= win["high"] <= win["change"] + 0.03
    assert win["adopted"] == pytest.approx(0.2, abs=0.05)
    # It parts only where the die falls between the two numbers, though it is consulted at every head.
    assert found["impact"]["arises"] == win["change"]
    assert (found["label"], found["impact"]["winner"]) == ("textual", "team")


def test_about_95_in_100_intervals_hold_the_truth():
    def holds(random):
        changes = random.choices([1, -1, 0], [0.2, 0.1, 0.7], k=200)
        found = rate_change([(max(-each, 0), max(each, 0)) for each in changes])
        return found["low"] <= 0.1 <= found["high"]

    assert 930 <= sum(holds(Random(seed)) for seed in range(1_000)) <= 970


def test_orchards_raven_is_worth_what_the_exact_odds_say():
    win = weighed(rulewright.load("orchard"), within=5)["impact"]["win_rate"]
    assert win["low"] <= 0.7684969 - 0.6313573 <= win["high"]


@pytest.mark.slow(but="beanstalk")
@pytest.mark.parametrize("game", DISNEY_GAMES)
def test_a_forked_twin_goes_as_a_whole_game_by_that_reading_would(game):
    model = rulewright.load(game)
    pair, parted = PairedGame(model, "1"), 0
    for question, readings in list(model.questions.items())[::3]:
        other = model.reading({question: next(name for name in readings if name != model.readings[question])})
        parts, result = pair.fork(other, question)
        assert result == PairedGame(other, "1").result, question
        parted += parts
    assert parted


def test_a_fork_that_rejoins_its_pair_shares_its_phases_until_the_question_next_comes_up(tiny, monkeypatch):
    detours = """
    if table.token:
        roll("detour", [1, 2])
        table.token = None
        table.pass_turn()
        return start()
    me.score += roll("die", {0: 9, 1: 1})
    if me.score == 3:
        return win(*table.others(me) if reading("doubt", "that") else [me])
    table.token = 2 if not any(each.score for each in table.players) and reading("doubt", "that") else 1
    return start()
    """
    model, runs = tiny(detours), []
    other = model.reading({"doubt": "that"})
    pairs = [PairedGame(model, str(seed)) for seed in range(12)]
    monkeypatch.setattr(paired_games, "run_phase", lambda *given: runs.append(given[1]) or run_phase(*given))
    forks = [pair.fork(other, "doubt") for pair in pairs]
    forking = len(runs)
    assert forks == [(True, PairedGame(other, str(seed)).result) for seed in range(12)]
    assert all(result != pair.result for (_, result), pair in zip(forks, pairs, strict=True))
    assert forking < (len(runs) - forking) / 3


def test_an_extra_roll_of_one_die_leaves_the_other_as_it_was():
    red, white = (Prompt(name, "roll", "chance", tuple("123456"), (1,) * 6) for name in ("red", "white"))

    def whites(reds):
        streams, used = RandomStreams("seed"), {}
        return [[streams.result(each, used) for each in [*[red] * reds, white]][-1] for _ in range(20)]

    assert whites(0) == whites(3) != sorted(whites(0))


def test_in_a_contest_it_is_the_first_players_share_and_the_length_that_change(tiny):
    race = """
    me.score += 1
    if me.score == (1 if me.seat and reading("doubt", "that") else 2) and roll("coin", [True, False]):
        return win(me)
    me.score %= 2
    table.pass_turn()
    return start()
    """
    found = weighed(tiny(race), within=4)["impact"]
    assert found["winner"] == "first-player"
    assert found["win_rate"]["low"] <= 1 / 3 - 2 / 3 <= found["win_rate"]["high"]
    assert found["turns"]["high"] < 0


def test_it_is_withheld_where_both_readings_nearly_always_lose(tiny):
    found = weighed(
        tiny(COIN.replace("range(10)", "range(500)").replace("return win", "me.score = needed // 2\n    return win"))
    )
    assert (found["impact"], found["impacts"][0]["win_rate"]) == (None, None)
    assert "No change in winning is given" in figures.impact_in_words(found["impacts"][0], shared=False)


def test_a_question_about_a_variant_is_weighed_in_that_variant(tiny):
    model = tiny(COIN.replace("if heads and", "if VARIANT and"), 'VARIANT = game.option("variant", [False, True])')
    assert weighed(model)["impact"]["set"] == {"variant": True}


@pytest.mark.parametrize(("third", "label"), [(3, "robust"), (0, "stand-in-dependent")])
def test_what_does_not_recur_on_three_sets_of_stand_ins_comes_with_a_warning(tiny, third, label):
    model = tiny(LUCKY, components_yaml=STAND_INS % third)
    result = full_audit(model, Budget(games=120, within=10), every_set=True)
    [entry] = ranked_questions(model.contents, result)
    assert entry.finding["label"] == label
    assert bool(Findings(model.contents, result).doubt(entry.finding)) == (label != "robust")
    assert [each["scope"] for each in entry.finding["impacts"]] == ["full", "second", "third"]


def test_the_number_of_jobs_changes_nothing(tiny):
    assert weighed(tiny(COIN), jobs=2) == weighed(tiny(COIN))


def test_a_thorough_audit_that_is_stopped_goes_on_from_there(run, tiny, tmp_path, monkeypatch):
    tiny(COIN)
    monkeypatch.setenv("RULEWRIGHT_CACHE", str(tmp_path / "cache"))
    command = ("audit", "tiny", "--thorough", "--within", 3, "--format", "json")
    whole = run(*command).out
    play_round, rounds = impact._play_round, []

    def stopped_once(*arguments):
        rounds.append(arguments[4].start)
        if len(rounds) == 3:
            raise KeyboardInterrupt
        return play_round(*arguments)

    monkeypatch.setattr(impact, "_play_round", stopped_once)
    assert run(*command).status == 130
    resumed = run(*command)
    assert (json.loads(resumed.out), rounds[:4]) == (json.loads(whole), [0, 100, 200, 200])
    assert "Going on" in resumed.err
    assert list((tmp_path / "cache").iterdir()) == []


def test_the_csv_has_the_figures_and_no_formula_and_spares_other_files(run, tiny, tmp_path):
    questions = (
        "questions: {doubt: {ask: '=1+1', kind: gap, rules: [first], readings: {this: A, that: B}, adopted: this}}"
    )
    tiny(COIN, questions_yaml=questions)
    assert [run("audit", "tiny", "--csv", "out.csv").status for _ in range(2)] == [0, 0]
    [row] = csv.DictReader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines())
    assert (row["question"], row["other reading"], row["our ruling"]) == ("'=1+1", "B", "A")
    assert (row["wins in 100 by our ruling"], row["change in wins by the other reading"]) == ("20.0", "15.0")
    assert run("audit", "tiny", "--csv", "tiny/rules.md").status == 2


@pytest.mark.parametrize(("among", "counts"), [(1, True), (50, False)])
def test_among_many_readings_a_change_that_barely_clears_zero_does_not_count(among, counts):
    weighed = {"arises": 0.5, "win_rate": {"low": -0.10, "high": -0.01}, "winner": "team", "other_winner": 0.06}
    weighed |= {"games": 100, "unfinished": 0}
    assert bool(RankedQuestion(None, {}, [weighed], among).least_change) is counts


@pytest.mark.parametrize(("jams", "stuck"), [("that", "other"), ("this", "adopted")])
def test_a_reading_that_jams_is_said_to_and_is_not_taken_to_change_who_wins(tiny, jams, stuck):
    start = f"""
        if roll("jam", [0, 1]) and reading("doubt", "{jams}"):
            choose(me, "way", [])
        return win(table.players[roll("winner", [0, 1])])
    """
    model = tiny(start, players=2)
    [entry] = ranked_questions(model.contents, full_audit(model, Budget(games=120, within=10)))
    [impact] = entry.impacts
    assert impact["unended"] == {"adopted": 0, "other": 0, stuck: impact["unfinished"]}
    assert impact["unfinished"] == round(impact["arises"] * impact["games"]) > 0
    assert (impact["win_rate"]["change"], impact["turns"]["change"], entry.least_change) == (0, 0, 0)
    assert 0.3 < impact["win_rate"]["adopted"] < 0.7
    assert f"{impact['unended']['other']} got stuck or did not end this way" in figures.impact_in_words(impact, False)


def test_a_reading_that_always_jams_gets_no_win_rate(tiny):
    start = (
        'choose(me, "way", "ab" if reading("doubt", "this") else "")\nreturn win(table.players[roll("die", [0, 1])])'
    )
    [impact] = full_audit(tiny(start, players=2), Budget(games=120, within=1))["questions"][0]["impacts"]
    assert (impact["games"], impact["unended"], impact["win_rate"]) == (100, {"adopted": 0, "other": 100}, None)


@pytest.mark.parametrize(("luck", "by_seat"), [("", False), ('roll("die", range(6))', True)])
def test_playing_by_seat_is_only_advised_where_luck_would_then_vary_the_games(tiny, luck, by_seat):
    start = f'{luck}\nchoose(me, "way", "ab")\nreturn tie() if reading("doubt", "this") else win(me)'
    model = tiny(start, policy_py="def decide(table, me, choice):\n    return 'a'", players=2)
    caution = policy_warning(model, full_audit(model, Budget(games=120, within=10)))
    assert "were all ties" in caution
    assert ("me.seat" in caution) is by_seat


def test_a_policy_that_always_plays_alike_does_not_show_that_a_question_is_rare(tiny):
    start = """
        if choose(table.current, "way", ["safe", "bold"]) == "bold" and VARIANT and reading("doubt", "that"):
            return lose()
        return win()
    """
    variant = 'VARIANT = game.option("variant", [False, True])'
    model = tiny(start, variant, policy_py="def decide(table, me, choice):\n    return 'safe'")
    result = full_audit(model, Budget(games=120, within=10))
    [weighed_in] = result["questions"][0]["impacts"]
    assert (weighed_in["arises"], weighed_in["set"]) == (0, {"variant": True})
    caution = policy_warning(model, result)
    assert "all went exactly the same way" in caution
    assert caution in as_csv(Findings(model.contents, result, read_looks(model), caution))


@pytest.mark.parametrize(("players", "won"), [(1, "win()"), (1, "win(me)"), (3, "win()"), (2, "win(*table.players)")])
def test_a_draw_is_no_win_for_a_team_or_for_somebody_alone(tiny, players, won):
    start = f"""
        die = roll("die", range(1, 7))
        return {won} if die > 4 else tie() if die > 1 and reading("doubt", "that") else lose()
    """
    found = weighed(tiny(start, players=players))["impact"]
    assert (found["winner"], found["win_rate"]["change"], found["other_winner"]) == ("team", 0, 0)
    assert found["win_rate"]["adopted"] == pytest.approx(1 / 3, abs=0.1)
    assert found["seats"] == [found["win_rate"]] * players


def test_turning_a_teams_draw_into_a_win_is_worth_the_whole_game(tiny):
    start = 'return lose() if roll("coin", [0, 1]) else win() if reading("doubt", "that") else tie()'
    found = weighed(tiny(start))["impact"]
    assert (found["win_rate"]["adopted"], found["win_rate"]["change"]) == (0, found["arises"])


NEIGHBOUR = """
if roll("die", range(6)) < {own}:
    return win(me)
return win(table.players[2 if reading("doubt", "that") else 1])
"""


@pytest.mark.parametrize("own", [2, 0], ids=["the first player sometimes wins", "the first player never wins"])
def test_wins_that_pass_between_later_seats_are_measured_and_counted(tiny, own):
    model = tiny(NEIGHBOUR.format(own=own), players=3)
    [entry] = ranked_questions(model.contents, full_audit(model, Budget(games=30, within=5)))
    found, moved = entry.finding["impact"], pytest.approx(1 - own / 6, abs=0.06)
    assert [(each["adopted"], each["other"]) for each in found["seats"][1:]] == [(moved, 0), (0, moved)]
    assert (found["win_rate"]["change"], found["other_winner"], entry.least_change > 0) == (0, moved, True)


def test_a_reading_that_favours_no_seat_but_swaps_the_winner_changes_who_wins(tiny):
    model = tiny('return win(table.players[roll("coin", [0, 1]) ^ reading("doubt", "that")])')
    [entry] = ranked_questions(model.contents, full_audit(model, Budget(games=30, within=10)))
    assert entry.finding["impact"]["win_rate"]["low"] < 0 < entry.finding["impact"]["win_rate"]["high"]
    assert (entry.finding["impact"]["other_winner"], entry.least_change > 0) == (1, True)


def test_the_terminal_and_the_csv_give_every_seat_and_the_change_of_winner(run, tiny, tmp_path):
    tiny(NEIGHBOUR.format(own=0))
    said = run("audit", "tiny", "--players", 3, "--csv", "out.csv").out
    [row] = csv.DictReader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines())
    assert (
        "Player 2 wins exactly 100.0 fewer games in 100 (0.0 against 100.0). Player 3 wins exactly 100.0 more" in said
    )
    assert "and the winner in 100%." in said
    assert row["change for each player"] == "player 1: +0, player 2: -100, player 3: +100"
    assert (row["% of games with another winner"], row["set-up"]) == ("100.0", "3 players")

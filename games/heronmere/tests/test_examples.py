"""Worked situations. Those about scoring are set out by hand."""

import csv
from pathlib import Path

import pytest

import rulewright
from rulewright import Play
from rulewright.testing import refused

FOLDER = Path(__file__).parent.parent
OFFER = ["reed-reach", "willow-bend", "meadow-pool", "warbler", "owl", "swan"]
# A stream of five through the mere, and to its right a meadow pool that is a stream of its own.
TILES = [
    ("reed-reach", "1/0", 0),
    ("reed-pool", "2/0", 3),
    ("willow-pool", "-1/1", 5),
    ("meadow-pool", "0/-1", 1),
    ("meadow-pool", "3/0", 0),
]


def scored(hides, birds=((), ()), **settings):
    """The ending, if each player had hides at these places, and these birds."""
    play = Play(rulewright.load(FOLDER, **settings))
    with play.arrange("score") as table:
        for tile in TILES:
            table.marsh.lay(*tile)
        for me, places, names in zip(table.players, hides, birds, strict=True):
            me.hides -= len(places)
            for place in places:
                table.marsh.put(me, place)
            for name in names:
                me.notebook.add(name)
    return play.ending


def points(ending, category):
    return [each[category] for each in ending.scores.values()]


def test_water_must_meet_water_and_habitats_need_not_match():
    play = Play(rulewright.load(FOLDER)).answer(*OFFER, "reed-reach")
    assert refused(play, "reed-reach,1/0,0") == refused(play, "reed-reach,0/1,0") == ()
    assert refused(play, "reed-reach,1/0,1") == refused(play, "reed-reach,-1/0,0") == ("water",)


def test_a_hide_goes_on_the_tile_just_laid_and_the_offer_is_filled_again():
    play = Play(rulewright.load(FOLDER)).answer(*OFFER, "reed-reach", "reed-reach,1/0,0", "hide", "reed-fork")
    assert (play.table.marsh.pieces("1/0"), play.table.players[0].hides) == (["seat-1"], 3)
    assert (play.prompt.actor, set(play.prompt.options)) == ("seat-2", {"reed-fork", "willow-bend", "meadow-pool"})


def test_a_patch_scores_for_everybody_who_has_a_hide_in_it():
    assert points(scored([["1/0"], ["2/0", "-1/1"]]), "patches") == [2, 3]


@pytest.mark.parametrize(("reading", "score"), [("once", 2), ("each", 4)])
def test_two_hides_in_one_patch(reading, score):
    assert points(scored([["1/0", "2/0"], []], readings={"two-hides": reading}), "patches") == [score, 0]


@pytest.mark.parametrize(
    ("hides", "scores"),
    [([["1/0"], ["-1/1"]], [5, 5]), ([["1/0", "0/-1"], ["-1/1"]], [5, 0]), ([["3/0"], []], [1, 0])],
)
def test_a_stream_goes_to_whoever_has_most_hides_on_it(hides, scores):
    assert points(scored(hides), "streams") == scores


@pytest.mark.parametrize(("bird", "score"), [("warbler", 3), ("heron", 0), ("bittern", 1), ("moorhen", 2), ("swan", 1)])
def test_a_bird_counts_under_a_hide_next_to_it_or_along_its_stream(bird, score):
    assert points(scored([["1/0"], []], [[bird], []]), "birds") == [score, 0]


@pytest.mark.parametrize(("reading", "score"), [("once", 1), ("each", 2)])
def test_a_tile_between_two_hides(reading, score):
    ending = scored([["1/0", "3/0"], []], [["bittern"], []], readings={"seen-twice": reading})
    assert points(ending, "birds") == [score, 0]


def test_birds_break_a_tie():
    ending = scored([["1/0"], ["0/-1"]], [[], ["swan"]])
    assert (ending.totals, ending.outcome) == ({"seat-1": 7, "seat-2": 7}, "seat-2")


def test_an_early_start_counts_only_with_three_or_four_players():
    assert points(scored([[]] * 4, [[]] * 4, players=4), "early-start") == [3, 2, 1, 0]
    assert scored([[], []]).totals == {"seat-1": 0, "seat-2": 0}


def test_each_card_says_what_its_columns_do():
    wheres = {"under": "under your hides", "next-to": "next to your hides", "stream": "on the streams where"}
    with (FOLDER / "birds.csv").open(encoding="utf-8") as file:
        for bird in csv.DictReader(file):
            liked = f"for each {bird['Likes'].removesuffix('s')}"
            assert bird["Text"].startswith(bird["Points"]) and liked in bird["Text"]
            assert wheres[bird["Where"]] in bird["Text"]

"""A quotation is found whatever its form, and not if a word or a number differs."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulewright.rulebook.draft import Draft, Passage
from rulewright.rulebook.lint.reader.quotations import BookIndex

PASSAGES = [
    Passage("paragraph", "With 8\u20139 players, deal 12 cards. You can\u2019t pass the “Big Café” (an illegal move)."),
    Passage("paragraph", "A storm scores -2 points, a calm +1.5, and a gem costs 3 ♦ or ½ a ﬁsh. Roll 4+ to win ???"),
    Passage("item", "Draw a tile.", level=1, label="1."),
    Passage("item", "Lay it down.", level=1, label="2."),
    Passage("row", "Length | 1 | 2", cells=("Length", "1", "2")),
    Passage("row", "Points | 4 | 7", cells=("Points", "4", "7")),
    Passage("paragraph", "手番では、カードを\uff13枚引きます。「パス」はできません。山札は12枚です。"),
    Passage("paragraph", "Die Straße ist gesperrt."),
]
INDEX = BookIndex(Draft(Path("a"), "A", PASSAGES))


@pytest.mark.parametrize(
    ("quote", "found"),
    [
        ("with 8 - 9\n  PLAYERS", ["With 8\u20139 players"]),
        ('"You can\'t pass the "Big Cafe\u0301""', ["You can\u2019t pass the “Big Café”"]),
        ("deal **12** _cards_.", ["deal 12 cards."]),
        ("deal [12 cards](cards.md#deck).", ["deal 12 cards."]),
        ("deal <b>12</b>&nbsp;cards", ["deal 12 cards"]),
        ("With 8-9 players ... 12 cards", ["With 8\u20139 players, deal 12 cards"]),
        ("[…] scores \u22122 points", ["scores -2 points"]),
        ("3 ♦\ufe0f or 1/2 a fish", ["3 ♦ or ½ a ﬁsh"]),
        ("Roll 4+", ["Roll 4+"]),
        ("???", ["???"]),
        ("Draw a tile. Lay it down.", ["Draw a tile.", "Lay it down."]),
        ("1. Draw a tile.\n[page 2]\n2. Lay it", ["Draw a tile.", "Lay it"]),
        ("| Length | 1 | 2 |\n|---|---|---|\n| Points | 4 | 7 |", ["Length | 1 | 2", "Points | 4 | 7"]),
        ("カードを3枚 引きます。", ["カードを\uff13枚引きます。"]),
        ('"ﾊﾟｽ"はできません', ["「パス」はできません"]),
        ("DIE STRASSE", ["Die Straße"]),
    ],
)
def test_found(quote, found):
    assert [spot.quote for spot in INDEX.find(quote)] == found


@pytest.mark.parametrize(
    "quote",
    [
        "With 89 players",
        "With 8-10 players",
        "9 players, deal",
        "With 8",
        "2 cards",
        "deal 1",
        "deal 1 2 cards",
        "deal twelve cards",
        "You can",
        "You can pass",
        "legal move",
        "scores 2 points",
        "2 points, a calm",
        "a calm +15",
        "a calm -1.5",
        "3 ♣",
        "Roll 4 to win",
        "Length | 12",
        "12 cards ... With 8-9 players",
        "カードを4枚引きます",
        "「バス」はできません",
        "2枚です",
        "...",
        "**",
    ],
)
def test_not_found(quote):
    assert INDEX.find(quote) == []


@given(st.lists(st.text("ab1 -.,“é\u0301ß貝½|", min_size=1, max_size=12), min_size=1, max_size=3), st.data())
def test_a_whole_passage_is_always_found_and_a_spot_has_the_books_words(texts, data):
    passages = [Passage("paragraph", f"Say {each} now") for each in texts]
    spots = BookIndex(Draft(Path("a"), "A", passages)).find(data.draw(st.sampled_from(passages)).text)
    assert spots
    assert [passages[each.passage].text[each.start : each.end] for each in spots] == [each.quote for each in spots]

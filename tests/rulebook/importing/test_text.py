import textwrap
from itertools import zip_longest

import pytest
from sample_books import WHOLE, outline, quotes, read, texts

from rulewright.rulebook.sentences import sentences

RULES = "Lantern Ferry\n\nSetup\n\nThe café\u2019s owner deals three cards \u2013 face down \u2013 to each player.\n"


@pytest.mark.parametrize(
    "content",
    [
        *(RULES.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")),
        RULES.replace("\n", "\r\n").encode(),
        RULES.replace("\n", "\r").encode(),
        RULES.encode().decode("cp1252").encode(),
        RULES.encode().replace("é".encode(), b"\xe9"),
        RULES.replace("deals ", "deals\u200b").replace("player", "play\xader").replace("three ", "three\xa0").encode(),
        RULES.replace("owner", "\x1b[32mow\u200bner\x1b[0m").replace("é", "e\u0301").encode(),
    ],
)
def test_however_it_was_saved_the_text_and_its_lines_are_the_same(tmp_path, content):
    draft = read(tmp_path, "a.txt", content)
    assert outline(draft) == ["# Lantern Ferry", "## Setup", RULES.splitlines()[-1]]
    assert [each.line_at() for each in draft.passages] == [1, 3, 5]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (
            "Каждый игрок получает паром и ставит лодку на ближний причал. Затем перемешайте карты и раздайте их.",
            "cp1251",
        ),
        ("各プレイヤーは渡し船を一つ取り、手前の岸に置きます。カードをよく混ぜて、三枚ずつ配ります。", "shift_jis"),
        (
            "Každý hráč si vezme loď a položí ji na bližší břeh. Potom zamíchejte karty a rozdejte každému tři.",
            "cp1250",
        ),
    ],
)
def test_another_encoding_is_guessed_and_the_guess_is_owned(tmp_path, text, encoding):
    draft = read(tmp_path, "a.txt", text.encode(encoding))
    assert texts(draft) == [text]
    assert [remark.kind for remark in draft.remarks] == ["doubt"]


def test_a_byte_of_windows_1252_in_utf_8_spoils_nothing(tmp_path):
    text = "Say \u201cferry\u201d to the owner of the café \u2013 once a turn."
    assert texts(read(tmp_path, "a.txt", text.encode().replace("é".encode(), b"\xe9"))) == [text]


@pytest.mark.parametrize("width", [30, 50, 72, 100, 1000])
@pytest.mark.parametrize("between", ["\n", "\n\n"])
def test_hard_wraps_are_undone(tmp_path, width, between):
    text = "\n\n".join(between.join(textwrap.wrap(each, width)) for each in ["Lantern Ferry", *WHOLE])
    draft = read(tmp_path, "a.txt", text)
    assert " ".join(texts(draft)) == " ".join(["Lantern Ferry", *WHOLE])
    assert texts(draft, "heading") == ["Lantern Ferry", "Setup", "Crossing", "Storms", "Winning"]
    assert len(draft.passages) == 1 + len(WHOLE) or between == "\n\n"
    assert not any(each.damaged for each in draft.passages)


def test_each_word_keeps_its_line(tmp_path):
    passage = read(
        tmp_path, "a.txt", "\n\nEach player takes the ﬁrst of the lan-\ntern cards and then\nrolls."
    ).passages[0]
    assert passage.text == "Each player takes the first of the lantern cards and then rolls."
    assert [passage.line_at(passage.text.index(word)) for word in ("first", "cards", "rolls")] == [3, 4, 5]


def test_japanese_is_unwrapped_with_no_spaces(tmp_path):
    text = "各プレイヤーは渡し船を一つ取り、手前の岸に置きます。カードをよく混ぜて、三枚ずつ配ります。" * 2
    assert texts(read(tmp_path, "a.txt", "** 準備\n\n" + textwrap.fill(text, 34))) == ["準備", text]


@pytest.mark.parametrize(
    ("spaced", "heading"),
    [
        ("OV ERVI EW", "OVERVIEW"),
        ("SE TT IN G U P T HE RI VE R", "SETTING UP THE RIVER"),
        ("E N D   O F   T H E   G A M E", "END OF THE GAME"),
        ("S C O R I N G", "SCORING"),
        ("GO TO A JETTY", "GO TO A JETTY"),
        ("IN TO THE ZORBLAT", "IN TO THE ZORBLAT"),
    ],
)
def test_spaced_letters_are_closed_up(tmp_path, spaced, heading):
    assert texts(read(tmp_path, "a.txt", f"Ferry\n\n{WHOLE[1]}\n\n{spaced}\n\n{WHOLE[2]}"), "heading")[1] == heading


def test_headings_lists_and_tables(tmp_path):
    text = """\
        Lantern Ferry
        =============

        Contents
        Setup ........ 2
        Playing ...... 3

        ---- Components ----
        4 ferries, 1 die and cup, 24 cards (20 lanterns, 4 storms)

        SETUP
        Deal the cards.  Then roll.  Then wait.
        Deal them again.  Then roll.  Then go.

        Players\tCards
        2\t5

        PLAYING

        A short turn

        1. Roll.
           - On a six, roll again.
           a) Or stop.
        2) Move.
    """
    assert outline(read(tmp_path, "a.txt", textwrap.dedent(text))) == [
        "# Lantern Ferry",
        "## Components",
        "- 4 ferries",
        "- 1 die and cup",
        "- 24 cards (20 lanterns, 4 storms)",
        "## SETUP",
        "Deal the cards. Then roll. Then wait.",
        "Deal them again. Then roll. Then go.",
        "| Players | Cards",
        "| 2 | 5",
        "## PLAYING",
        "### A short turn",
        "1. Roll.",
        "  - On a six, roll again.",
        "  a) Or stop.",
        "2) Move.",
    ]


def test_a_typewritten_rulebook(tmp_path):
    text = """\
        *** SALT ROAD ***
        A trading game
        Second edition

        1.0 LOADING

          o  Buy salt.
          o  Sell salt.

        A camel carries no more than
        6. Unsold salt stays on it.

        DO NOT SHOW YOUR MONEY TO ANYBODY

        Then move.
    """
    assert outline(read(tmp_path, "a.txt", textwrap.dedent(text)))[1:-1] == [
        *("A trading game", "Second edition", "## 1.0 LOADING", "- Buy salt.", "- Sell salt."),
        "A camel carries no more than 6. Unsold salt stays on it.",
        "DO NOT SHOW YOUR MONEY TO ANYBODY",
    ]


def test_columns_side_by_side_and_running_heads_in_extracted_text(tmp_path):
    left, right = (textwrap.wrap(WHOLE[at], 40) for at in (4, 7))
    beside = "\n".join(f"{one:<46}{other}" for one, other in zip_longest(left, right, fillvalue=""))
    draft = read(tmp_path, "a.txt", f"Ferry rules\n\n{beside}\n\n1\n\fFerry rules\n\n{WHOLE[10]}\n\n2\n")
    assert texts(draft) == [WHOLE[4], WHOLE[7], WHOLE[10]]


SHUFFLED = """\
Lantern Ferry

Shuffle the lantern cards and deal three of

the cards to each player.

Roll the die and move. When your ferry reaches a jetty you must stop there and discard the

storm card. Then draw another.

Every ferry drifts in a storm.

lantern that you like best, and light it.

If you roll a six, move to any

you may keep the card for later.

A ferry that is beside a jetty is safe from

The first player home wins.
"""


def test_of_shuffled_text_only_what_is_certain_is_rejoined(tmp_path):
    draft = read(tmp_path, "a.txt", SHUFFLED)
    assert [each.text for each in draft.passages if not each.damaged][1:] == [
        "Shuffle the lantern cards and deal three of the cards to each player.",
        "Roll the die and move.",
        "Then draw another.",
        "Every ferry drifts in a storm.",
        "The first player home wins.",
    ]
    assert [remark.line for remark in draft.remarks if remark.kind == "doubt"] == [7, 9, 13, 15, 17, 19]


@pytest.mark.parametrize("name", ["a.txt", "a.md"])
def test_one_unfinished_sentence_is_the_authors(tmp_path, name):
    draft = read(tmp_path, name, f"# Ferry\n\n{WHOLE[1]}\n\nThen each player takes the\n\nPlay goes to the left.\n")
    assert texts(draft)[2:] == ["Then each player takes the", "Play goes to the left."]
    assert not draft.remarks


def test_a_blog_as_text_loses_its_shop_links_and_no_rule(tmp_path):
    rules = ["You may buy a card from the shop, and share it with a friend.", "Order your ferries on the Amazon river."]
    clutter = ["Check out our full review of the game.", "Where to buy: Amazon. Thank you for your support."]
    captions = [f"Lighting jetty {at} — This player has played a card." for at in range(3)]
    mixed = "Subscribe to our newsletter! Each player draws a card."
    draft = read(tmp_path, "a.txt", "\n\n".join(["Ferry", *rules, *captions, mixed, *clutter]))
    assert [each.text for each in draft.passages if not each.caption][1:] == [*rules, "Each player draws a card."]
    assert quotes(draft, "dropped") == ["Subscribe to our newsletter!", *clutter]


@pytest.mark.parametrize(
    "expected",
    [
        ["See Fig. 2 for the set-up, e.g. Mr. Toad's.", "Roll a 6.", "“Go!”", "(Then stop.)"],
        ["1. Pay 1.5 coins... or more.", "Say no.", "Take plan B.", "Done?"],
        ["Zieht ggf. Karten, z. B. Joker.", "Dann 1.000 EUR."],
        ["引く。", "置く。"],
    ],
)
def test_sentences(expected):
    text = " ".join(expected)
    assert sentences(text) == [(text.index(each), each) for each in expected]

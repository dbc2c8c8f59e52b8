"""What is said of a game whose view has no wording."""

import pytest

from rulewright.generators.player import narration
from rulewright.generators.view.looks import Looks
from rulewright.model.runtime.play import Play

TITLES = "# Tiny\n\n## Play\n\n- **Discard.** Put one away. {#first}\n- **Deal.** Deal them all. {#second}\n"


def told(tiny, start, *answers, viewer="seat-1"):
    model = tiny(f"{start}\nreturn finish()", players=2, rules_md=TITLES)
    looks, play = Looks(model, {}), Play(model)
    asked = narration.question(looks, play.prompt, "seat-1")
    for answer in answers:
        play.answer(answer)
    return asked, [line["text"] for line in narration.lines(looks, play.view(viewer).events(play.events))]


@pytest.mark.parametrize(
    ("start", "answer", "asked", "said"),
    [
        (
            'choose(me, "discard", ["ace", "king"])',
            "ace",
            "Player 1, what do you discard?",
            "Player 1 discards an ace.",
        ),
        ('choose(me, "bid", range(9), optional=True)', "8", "Player 1, how much do you bid?", "Player 1 bids 8."),
        (
            'choose(me, "bid", range(9), optional=True)',
            "none",
            "Player 1, how much do you bid?",
            "Player 1 does not bid.",
        ),
        ('choose(me, "suit", ["red", "blue"])', "red", "Player 1, choose (suit).", "Player 1 chooses red (suit)."),
        ('confirm(me, "fly")', "yes", "Player 1, do you fly?", "Player 1 flies."),
        ('roll("die", [1, 2], facts={"who": me})', "2", "Player 1, roll the die.", "Player 1 rolls 2."),
        (
            'offer("block", table.others(me), facts={"who": me, "card": "king"})',
            "seat-2",
            "Who will block? (Player 1; card: king.)",
            "Player 2 blocks.",
        ),
        ('offer("block", table.others(me))', "none", "Who will block? (Turn: Player 1.)", "Nobody blocks."),
    ],
)
def test_a_prompt_is_a_question_and_its_answer_a_statement(tiny, start, answer, asked, said):
    assert told(tiny, start, answer) == (asked, [said])


@pytest.mark.parametrize(
    ("cited", "said"),
    [
        ('"first", who=me, card="king"', "Player 1 discards a king."),
        ('"first", who=me, cards=2, to="x", cost=3', "Player 1 discards 2 cards to x (the cost is 3)."),
        ('"first", card="ace", seen_by=me', "Discard, in private: the card is an ace."),
        ('"first"', "Discard. Put one away."),
    ],
)
def test_a_rule_is_told_with_all_of_its_facts(tiny, cited, said):
    assert told(tiny, f"rule({cited})")[1] == [said]


def test_a_rule_that_repeats_the_choice_is_not_told_again(tiny):
    start = 'rule("first", who=me, card=choose(me, "discard", ["ace", "king"]))'
    assert told(tiny, start, "ace")[1] == ["Player 1 discards an ace."]


@pytest.mark.parametrize(
    ("viewer", "said"),
    [("seat-1", "Player 1 is dealt an ace and a king, in private."), ("team", "Deal them all.")],
)
def test_a_deal_is_one_line(tiny, viewer, said):
    start = 'for who in [me, table.players[1], me]:\n    rule("second")\n    draw("deal", table.deck, into=who.hand)'
    assert told(tiny, start, "ace", "ace", "king", viewer=viewer)[1] == [said]


@pytest.mark.parametrize(
    ("wording", "said"),
    [
        ("{who} draws {card}.", ["Player 1 draws ace and king.", "Player 2 draws ace."]),
        ("{who} draws the {card}.", ["Player 1 draws the ace.", "Player 1 draws the king.", "Player 2 draws the ace."]),
    ],
)
def test_a_players_worded_draws_share_a_line_where_a_list_reads_well(tiny, wording, said):
    start = 'for who in [me, me, table.players[1]]:\n    rule("first", who=who, card=draw("deal", table.deck))'
    model = tiny(f"{start}\nreturn finish()")
    play = Play(model).answer("ace").answer("king").answer("ace")
    assert [line["text"] for line in narration.lines(Looks(model, {"events": {"first": wording}}), play.events)] == said

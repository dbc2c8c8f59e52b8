"""What a seat may know."""

import pytest
from making import line_of

from rulewright import Mistake, Play

DEAL = 'draw("deal", table.deck, into=me.hand)\n'


def seen_by(viewer, model, card):
    play = Play(model).answer(card)
    view = play.view(viewer)
    return view.fields(), view.prompt(play.prompt), view.events(play.events)


@pytest.mark.parametrize(
    "then",
    [
        "",
        'choose(me, "play", ["ace"], optional=True, only={"first": lambda card: card in me.hand})',
        'choose(me, "play", me.hand.kinds(), secret=True)',
        'offer("stop", table.players, only={"first": lambda who: "ace" in who.hand})',
        'rule("first", seen_by=me, hand=me.hand)',
    ],
)
def test_another_card_in_a_private_hand_changes_nothing_for_anybody_else(tiny, then):
    model = tiny(f"{DEAL}{then}\nreturn finish()")
    assert seen_by("seat-1", model, "ace") != seen_by("seat-1", model, "king")
    for viewer in ("seat-2", "team"):
        assert seen_by(viewer, model, "ace") == seen_by(viewer, model, "king")


def test_a_card_turned_face_up_is_seen_by_all(tiny):
    model = tiny('me.hand.add(draw("deal", table.deck, seen_by=table.players))\nreturn finish()')
    assert seen_by("seat-2", model, "ace") != seen_by("seat-2", model, "king")


def test_a_concealed_bag_shows_only_its_size(tiny):
    fields, _, _ = seen_by("seat-2", tiny(DEAL + "return finish()"), "ace")
    assert (fields["deck"], fields["seat-1.hand"]) == ([None, None], [None])


def test_a_stolen_card_is_seen_by_the_two_players_alone(tiny):
    model = tiny(DEAL + 'draw("steal", me.hand, into=table.players[1].hand)\nreturn finish()', players=3)
    play = Play(model).answer("ace", "ace")
    assert [play.view(f"seat-{n}").events(play.latest)[0].name for n in (1, 2, 3)] == ["ace", "ace", "?"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('table.deck.count("ace")', "'deck.ace' cannot be seen from here."),
        ('"ace" in table.players[1].hand', "'seat-2.hand.ace' cannot be seen from here."),
        ("me.score = 1", "A view of the table cannot be changed."),
    ],
)
def test_a_policy_can_neither_peek_nor_meddle(tiny, tmp_path, line, cause):
    policy = f"def decide(table, me, choice):\n    me.hand.kinds()\n    {line}\n    return 'yes'\n"
    with pytest.raises(Mistake) as raised:
        Play(tiny('confirm(me, "sure")\nreturn win()', policy_py=policy)).hint()
    file = tmp_path / "tiny/policy.py"
    assert (raised.value.cause, raised.value.place) == (cause, (file, line_of(file, line)))


def test_each_player_answers_an_offer_for_themselves(tiny):
    policy = "def decide(table, me, choice):\n    return choice.options[0] if me.seat == 1 else 'none'\n"
    assert Play(tiny('offer("stop", table.players)\nreturn win()', players=3, policy_py=policy)).hint() == "seat-2"


@pytest.mark.parametrize(("read", "hint"), [("this", "no"), ("that", "yes")])
def test_a_policy_can_ask_which_reading_is_in_force(tiny, read, hint):
    policy = 'from rulewright import reading\ndef decide(*_):\n    return "yes" if reading("doubt", "that") else "no"'
    assert Play(tiny("return finish()", policy_py=policy).reading({"doubt": read})).hint() == hint


def test_a_policy_may_answer_with_the_player_and_not_the_name(tiny):
    policy = "def decide(table, me, choice):\n    return table.players[1]\n"
    assert Play(tiny('choose(me, "who", table.players)\nreturn win()', policy_py=policy)).hint() == "seat-2"


def test_a_policy_that_takes_a_name_for_a_player_is_told_how_to_get_one(tiny):
    policy = "def decide(table, me, choice):\n    return max(choice.options, key=lambda who: who.score)\n"
    with pytest.raises(Mistake, match="player_named"):
        Play(tiny('choose(me, "who", table.players)\nreturn win()', policy_py=policy)).hint()

"""What every rulebook must say: the checks no-player-count, no-first-player, no-turn-order and no-ending."""

from collections.abc import Iterator

from rulewright.rulebook.lint.book import Book
from rulewright.rulebook.lint.findings import Finding, Level
from rulewright.rulebook.lint.text.cues import Cue
from rulewright.rulebook.lint.text.player_counts import player_counts
from rulewright.rulebook.lint.text.sentence import Sentence
from rulewright.rulebook.lint.text.superlatives import VICTORY
from rulewright.rulebook.lint.text.words import vocabulary

# Under this many words, a text is a fragment and is not expected to say any of this.
FEWEST_WORDS = 40
EXPANSION = Cue("expansion|supplement|add-on|errata|mini-expansion")
NEEDS_ANOTHER = Cue("""
    require|need ... base|core|original game; expansion|supplement|add-on|mini-expansion for|to
    this expansion|supplement; rules of the base|core|original game""")

TURNS = Cue("on|during|of your|their|his|her|each|a turn; take .. turn; player 's turn; active|next player")
NO_TURNS = Cue("""
    no turns; not take turns; real-time; real time; without [taking] turns; nobody take turns
    play|act|race .. simultaneously; play|act|race .. at the same time; everyone|players .. play|act .. at once""")
TOGETHER = Cue("simultaneous|simultaneously; at the same time; secretly choose|select|pick; everyone ... at once")

_FIRST = "first|start|starting|lead|opening"
_WHO = "player|who|whoever|they|dealer|team|winner|person|roll|roller|card|left|white|black"
_BY_LOT = "youngest|oldest|eldest|younger|older|elder|tallest|shortest|recently|random|randomly|birthday|toss|host"
FIRST_PLAYER = Cue(f"{_FIRST} player; first-player|start-player")
STARTS = Cue(f"""
    go|play|move|act|start|begin first; player ... roll|spin|draw first;
    take|have|get|play|make|lead [to] the first turn|move|trick
    {_WHO} ... start|begin|open [the] [game|play] $|,|and|by|(; ^ _ [always] starts|begins|opens
    be|become the|a {_FIRST} player|dealer; who [will] start|begin|lead; left ... lead|bid
    choose|pick|select|determine|decide|elect|agree|appoint|nominate .. {_FIRST}|dealer|leader player|team|$|,|at|by
    {_FIRST} player be; {_BY_LOT} ... first|start|starting|begin|lead|dealer; first|start|starting|begin ... {_BY_LOT}
    player turn followed by; start|starting|begin|beginning with ... dealer|owner
    choose|pick|select .. player to start|begin|be""")
IN_THE_SETUP = Cue(f"""
    youngest|oldest|eldest|recently; whoever|who ... last; be|become the first; give ... {_FIRST} player
    player|whoever|who ... take|get|receive .. {_FIRST} player; first ,|$""")
# These speak of a first player, and choose none.
CHOOSES_NOBODY = Cue(f"""
    first player to|who; pass ... {_FIRST} player; next|new|following round|hand|one; you must|may|can ... first
    ^ [give] the {_FIRST} player take|go|begin|start|get|receive|roll|draw|the; each|every player start|begin""")

ROUND_THE_TABLE = Cue("clockwise|counterclockwise|counter-clockwise|anticlockwise|anti-clockwise|sunwise")
OF_TURNS = Cue("play|turn|order|players|starting|beginning|proceed|table|continue|seat; next player")
MOVES_A_PIECE = Cue("move|advance|sail|travel|walk|rotate|run|slide|sow|step|drift|deal")
ORDER = Cue("""
    alternate|alternately|alternating; play|turn .. pass|proceed|continue|go|move|rotate ... left|right
    left|right ... take .. turn; left|right .. go|play|be|become .. next|new|active|now; next ... left|right
    turn ... player on|to .. left|right; round|around to the left|right; continue to the left|right
    pass .. dice|die|spinner|turn ... left|right; seating|seat order; turns ... to the left|right; back and forth
    turn|play|player order .. determine|set|decide|show|give|follow; determine|set|decide|show .. turn|play order
    order of play|turns ... left|right|track|highest|lowest; act|play|turn|go|resolve .. in .. order of|from|shown
    initiative order|track; ascending|descending|numerical|age order; turn|play order track|card|tile
    around|round the table|circle; furthest|farthest|last .. behind|back ... turn|next; other team ... turn""")
TWO_SIDES = Cue("your opponent ['s] ... turn; the other player ['s] ... turn")

_ENDS = "end|over|finish|stop|conclude|complete|won|lost|done"
_WHEN = "when|if|after|once|soon|until|whenever|moment|instant"
_LOSES = "lose|loser [the] [game] $|,|and"
ENDS = Cue(f"""
    game|match|race .. {_ENDS} ... {_WHEN}|as|at|with|upon|immediately|on|:|in|by; play end|stop
    {_WHEN} ... game|match|race .. {_ENDS}; ,|and|then the game .. {_ENDS}; end [of] the game .. trigger
    trigger|ends|ending .. the game; trigger .. end; end .. is triggered; keep|continue play|going until
    game|play|match .. continue|last|go|proceed|repeat .. until; play until; best of #
    game|play|last .. # [_] rounds|turns|hands|days|years|seasons|ages|eras|weeks|nights|laps
    after|of [the] #|final|last|second|third|fourth|fifth|sixth|seventh|eighth|tenth ... win|winner|final
    after|of round|day|year # ... win|winner|final|game; after # rounds|hands; first ... to|who|whose ... win|winner
    win ... first .. to; be the first .. to; {_WHEN} ... ... win|lose [the] [game] [_] $|,|and
    win|lose [the] [game] [_] {_WHEN}|by|as; immediately|instantly win|lose; win|lose immediately|instantly
    last .. standing|remaining|left|holding ... {_LOSES}; whoever|who|player|one [be] left with|holding ... {_LOSES}
    last .. standing|remaining|left|surviving ... win|winner; to win ,|you; final|last round|turn $|,|and
    whoever|who reach|get|collect|complete|cross|capture|empty ... win|winner; and you [all] win
    {_WHEN} ... , ... final scoring; {_WHEN} ... , finish the round
    {_WHEN} ... , everyone|each ... last|final|more turn""")
CERTAINLY_ENDS = Cue(f"""
    ^ [the] game end [_] {_WHEN}|as|at|and; ,|and the game end|over; first ... to win #
    last _ [still] in win [the] [game] $; last _ with [any] _ [left] win [the] [game] $""")
# Under a heading about the end, this is enough.
A_TRIGGER = Cue("^ when|after|once; ^ as soon as; ^ the moment")
# This ends the game only if a winner is named straight away. Otherwise it may end one hand of many.
ALL_PLAYED = Cue("^ when|after|once all|every|the ... played|taken|won|claimed|gone|used|out ,")
# These take the end for granted, or tell of something smaller.
NOT_THE_END = Cue("""
    when|once|after the game [be|has] end|over|finish; tie|tied; a draw; still; the same|equal; first turn
    win|lose [the|a|that|this|each] trick|round|auction|bid|battle|fight|duel|hand|vote|combat|#; ^ if ... lose $
    after|before winning|losing""")
# What is won, lost or over here may be something smaller than the game.
OF_A_PART = Cue("win|lose the|a|that|this _")
THE_WHOLE = Cue("game|match|race|tournament|war|day|championship")
IS_OVER = Cue(f"^ the .. [be|'s] {_ENDS}|up [_] {_WHEN}|as; {_WHEN} ... , the _ [be|'s] {_ENDS} $")
PARTS_OF_PLAY = vocabulary("turn round phase action move trick hand auction bid effect")
SCORING = Cue("score|point|most|highest|fewest|lowest|total|count")
WINS = Cue("win|winner|victory; end of the game; game end")

# A book with one of these may say it in words that the phrases above do not have. Then the finding is only a hint.
WEAK_SIGNS = {
    "no-player-count": Cue("# [-|+] players|people|teams; # - player; two-player; both players; two of you; solo"),
    "no-first-player": Cue(f"""
        {_BY_LOT}; whoever ... last; _ [_] first $|,; start|begin|lead $; who|whoever ... start
        followed by; _ player .. first; opening; lead; , then the; to any player; kick .. off; owner of the game
        be|become [the] first|starting _ $|,|and; play start|begin with the _ who|that|of|on|to"""),
    "no-turn-order": Cue("to|on the|your|their|his|her|'s left|right; left-hand|right-hand; clockwise; order of"),
    "no-ending": Cue(f"""
        # rounds|hands|turns|days; last|final round|turn; {_WHEN} ... , ... score|count|scoring $; game .. won|lost
        you [all] win|lose; until ... left|remain|empty; stop ,|at|playing; have won; survive|survivor
        have [all|both] won|lost; ^ the game end|over|finish; game ... {_ENDS} ... {_WHEN}"""),
}
QUESTION_AND_FIX = {
    "no-player-count": ("Can five of us play? Can two?", 'Put it under the title, as in "For 2 to 4 players".'),
    "no-first-player": ("Who goes first?", 'Add a step to the set-up, such as "The youngest player goes first".'),
    "no-turn-order": ("Whose turn is it next?", 'Add, for instance, "Play passes to the left".'),
    "no-ending": ("When do we stop, and who has won?", 'Add "The game ends when ...", and say who wins.'),
}


def why_not_checked(book: Book) -> str:
    opening = book.sentences[:8]
    if book.size < FEWEST_WORDS or len(book.sentences) < len(book.all_sentences) / 4:
        return "there is too little English text"
    if EXPANSION(opening[0].words) or any(NEEDS_ANOTHER(each.words) for each in opening):
        return "this seems to add to another rulebook"
    return ""


def check(book: Book) -> Iterator[Finding]:
    if why_not_checked(book):
        return
    players = next(player_counts(book), None)
    if not players:
        yield _missing(book, "no-player-count", "how many can play")
    if not any(_ends_the_game(each) or _ends_when_all_is_played(book, each) for each in book.rules):
        yield _missing(book, "no-ending", "when the game ends", book.first_rule_with(WINS))
    if not (players and players.most == 1) and (book.first_rule_with(TURNS) or not book.first_rule_with(TOGETHER)):
        yield from _check_turns(book, of_two=players.most == 2 if players else bool(book.first_rule_with(TWO_SIDES)))


def _check_turns(book: Book, of_two: bool) -> Iterator[Finding]:
    turns = book.first_rule_with(TURNS)
    if book.first_rule_with(NO_TURNS) and not turns:
        return
    has_turns = bool(turns) and not book.first_rule_with(NO_TURNS)
    rules = [each for each in book.sentences if each.part not in ("variant", "example")]
    if not any(map(_chooses_a_starter, rules)):
        named = book.first_rule_with(FIRST_PLAYER)
        what = "how the first player is chosen" if named else "who takes the first turn"
        yield _missing(book, "no-first-player", what, named, sure=has_turns)
    if not of_two and not any(map(_gives_the_order, rules)):
        yield _missing(book, "no-turn-order", "in which order players take their turns", turns, sure=has_turns)


def _chooses_a_starter(sentence: Sentence) -> bool:
    chooses = STARTS(sentence.words) or (sentence.part == "setup" and IN_THE_SETUP(sentence.words))
    by_lot = sentence.has_any(*_BY_LOT.split("|"))
    return bool(chooses) and (by_lot or not CHOOSES_NOBODY(sentence.words))


def _gives_the_order(sentence: Sentence) -> bool:
    if not (way := ROUND_THE_TABLE(sentence.words)):
        return bool(ORDER(sentence.words))
    clause = sentence.within(sentence.clause(way.start))
    return bool(OF_TURNS(clause)) or not MOVES_A_PIECE(clause) or sentence.low(way.start - 1) == "moving"


def _ends_the_game(sentence: Sentence) -> bool:
    words = sentence.words
    if sentence.part == "variant" or sentence.is_question:
        return False
    if sentence.part == "play" and OF_A_PART(words) and not THE_WHOLE(words):
        return False
    says_so = ENDS(words) or (sentence.part == "ending" and A_TRIGGER(words))
    return bool(CERTAINLY_ENDS(words) or (says_so and not NOT_THE_END(words)))


def _ends_when_all_is_played(book: Book, sentence: Sentence) -> bool:
    """As in "When all the cards have been played, add up. The higher total wins." """
    if sentence.part == "variant" or not ALL_PLAYED(sentence.words):
        return False
    told = [each for each in book.around(sentence, 0, 1) if each.at == sentence.at]
    is_a_part = any(PARTS_OF_PLAY & (each.topic | each.title_topic) for each in told)
    return not is_a_part and any(VICTORY(each.words) for each in told)


def _has_weak_sign(book: Book, kind: str) -> bool:
    if kind == "no-ending":
        # A section on winning that is not about scores may be one bare order: "Capture the king."
        ending = [each for each in book.rules if each.part == "ending"]
        if (ending and not any(SCORING(each.words) for each in ending)) or any(map(_may_be_the_end, book.rules)):
            return True
    return any(WEAK_SIGNS[kind](each.words) for each in book.sentences)


def _may_be_the_end(sentence: Sentence) -> bool:
    """As in "The voyage is over when ...", where the game goes by a name from its theme."""
    return bool(IS_OVER(sentence.words)) and not PARTS_OF_PLAY & sentence.topic


def _missing(book: Book, kind: str, what: str, near: Sentence | None = None, *, sure: bool = True) -> Finding:
    level: Level = "problem" if sure and not _has_weak_sign(book, kind) else "hint"
    also = (near.spot(),) if near else ()
    return Finding(kind, level, "", f"The rules never say {what}.", *QUESTION_AND_FIX[kind], also=also)

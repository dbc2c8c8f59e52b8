"""What every rulebook must say: how many play, for how long, who starts, who is next, and when it ends."""

from collections.abc import Iterator

from rulewright.rulebook.lint.book import Book
from rulewright.rulebook.lint.findings import Finding, Level
from rulewright.rulebook.lint.text.cues import Cue
from rulewright.rulebook.lint.text.player_counts import player_counts
from rulewright.rulebook.lint.text.sentence import Sentence

# Under this many words, a text is a fragment and is not expected to say any of this.
FEWEST_WORDS = 40

TURNS = Cue("on|during|of your|their|his|her|each|a turn; take .. turn; player 's turn; active|next player")
NO_TURNS = Cue("""
    no turns; not take turns; real-time; real time; without [taking] turns; nobody take turns
    play|act|race .. simultaneously; play|act|race .. at the same time; everyone|players .. play|act .. at once""")
TOGETHER = Cue("""
    simultaneous|simultaneously; players|everyone .. at the same time; secretly choose|select|pick
    everyone ... at once""")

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
    youngest|oldest|eldest|recently; whoever|who ... last; be|become the first $|,|and|to|player
    give ... {_FIRST} player
    player|whoever|who ... take|get|receive .. {_FIRST} player; first ,|$""")
# These speak of a first player, and choose none.
CHOOSES_NOBODY = Cue(f"""
    first player to|who; pass ... {_FIRST} player; next|new|following round|hand|one; you must|may|can ... first
    ^ [give] the {_FIRST} player take|go|begin|start|get|receive|roll|draw|the; each|every player start|begin""")

ORDER = Cue("""
    clockwise|counterclockwise|counter-clockwise|anticlockwise|anti-clockwise|sunwise|clock-wise; clock wise
    alternate|alternately|alternating; play|turn .. pass|proceed|continue|go|move|rotate ... left|right
    left|right ... take .. turn; left|right .. go|play|be|become .. next|new|active|now; next ... left|right
    turn ... player on|to .. left|right; round|around to the left|right; continue to the left|right
    pass .. dice|die|spinner|turn ... left|right; seating|seat order; turns ... to the left|right; back and forth
    turn|play|player order .. determine|set|decide|show|give|follow; determine|set|decide|show .. turn|play order
    order of play|turns ... left|right|track|highest|lowest; act|play|turn|go|resolve .. in .. order of|from|shown
    initiative order|track; ascending|descending|numerical|age order; turn|play order track|card|tile
    around|round the table|circle; furthest|farthest|last .. behind|back ... turn|next; other team ... turn""")
TWO_SIDES = Cue("your|the opponent; the other player|side|team; both players|sides|teams; either player|side")
SEVERAL = Cue("each|every|all|other|next|another|youngest|first player; everyone|everybody")
MORE_THAN_TWO = Cue("other|all players; another|next player; everyone|everybody")
# In a book that gives no number of players, these show how many there can be.
BY_PLAYER_COUNT = Cue("""
    2|3|4|5|6|7|8|two|three|four|five|six [-] player game|games; with|for|of # [-|to|or] [#] [+] players
    ^ # [-] [#] players; two-player|three-player|four-player; number of players $|:""")
SEVERAL_COUNTS = Cue("# /|,|or # players; 2/3|3/4|2/3/4|3/4/5|2/3/4/5|1/2/3/4 players")
PLAYING_TIME = Cue("""
    minute|min|mins|hour|hr|hrs|half-hour|playtime; playing|play|game time|length; length|duration of [the|a] game|play
    ^ time|duration|length :; # - # '|m; # - minute""")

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
# These take the end for granted, or tell of something smaller.
NOT_THE_END = Cue("""
    when|once|after the game [be|has] end|over|finish; ^ if ... tie|tied
    win|lose [the|a|that|this|each] trick|round|auction|bid|battle|fight|duel|hand|vote|combat|#; ^ if ... lose $""")
A_TRIGGER = Cue(f"{_WHEN}; first|last|final")
SCORING = Cue("score|point|most|highest|fewest|lowest|total|count|tie|tied|win|winner")
WINS = Cue("win|winner|victory; end of the game; game end")

# A book with one of these may say it in words that the phrases above do not have.
MAY_CHOOSE_A_STARTER = Cue(f"""
    {_BY_LOT} ... player|person; whoever ... last; _ [_] first $|,; start|begin|lead $; who|whoever ... start|begin
    _ player .. first; initiative|priority; to any player; kick .. off; owner of the game; first .. turn be
    be|become [the] first|starting _ $|,|and; play|game|turn start|begin with the _ [player] who|that|of|on|to|$
    opening move|turn; lead; attacker .. , then; starts|begins the play|game $|,|:|by; turn|player order
    start|starting|begin|beginning with the .. player""")
MAY_GIVE_THE_ORDER = Cue("""
    player|person .. left|right; to|on your|their|his|her|'s left|right; turn|player order; order of play|turn""")
MAY_END = Cue(f"""
    # rounds|hands|turns|days|phases; last|final round|turn|phase; {_WHEN} ... , ... score|count|scoring $
    game .. won|lost
    you [all] win|lose; until ... left|remain|empty; stop ,|at|playing; have [all|both] won|lost; survive|survivor
    ^ the game end|over|finish; game ... {_ENDS} ... {_WHEN}; ^ the .. be {_ENDS}|up [_] {_WHEN}; eliminate
    be the last; repeat ... until
    last [_] [_] [_] [_] [_] win; ^ when|after|once all|every|the ... played|taken|won|claimed|gone|used|out ,""")
QUESTION_AND_FIX = {
    "no-player-count": ("Can five of us play? Can two?", 'Put it under the title, as in "For 2 to 4 players".'),
    "no-playing-time": ("How long should we allow?", 'Put it under the title, as in "About 30 minutes".'),
    "no-first-player": ("Who goes first?", 'Add a step to the set-up, such as "The youngest player goes first".'),
    "no-turn-order": ("Whose turn is it next?", 'Add, for instance, "Play passes to the left".'),
    "no-ending": ("When do we stop, and who has won?", 'Add "The game ends when ...", and say who wins.'),
}


def why_not_checked(book: Book) -> str:
    return "there is too little English text" if book.size < FEWEST_WORDS else book.why_partial


def check(book: Book) -> Iterator[Finding]:
    if why_not_checked(book):
        return
    players = next(player_counts(book), None)
    two_sides = sum(map(_speaks_of_two_sides, book.sentences))
    cases = sum(map(_counts_of_players, book.sentences))
    is_solo = players.most == 1 if players else not book.first_rule_with(SEVERAL)
    # The cover of a printed book often gives these two as pictures.
    if not players and cases < 2 and two_sides < 2 and not book.is_boxed:
        yield _missing(
            "no-player-count", "how many can play", sure=book.is_typed and not (cases or two_sides or is_solo)
        )
    if (players or book.is_typed) and not book.is_boxed and not _says(book, PLAYING_TIME):
        yield _missing("no-playing-time", "how long a game takes", sure=False)
    wins = book.first_rule_with(WINS)
    # In a printed book, the sentence about the end may have been torn, or be in another booklet.
    if not any(map(_may_end_the_game, book.sentences)) and (book.is_typed or (players and not wins)):
        yield _missing("no-ending", "when the game ends", wins, sure=book.is_typed)
    if not is_solo and (turns := book.first_rule_with(TURNS)) and not _says(book, NO_TURNS):
        yield from _check_turns(book, turns, most=players.most if players else 2 * bool(two_sides))


def _check_turns(book: Book, turns: Sentence, *, most: int) -> Iterator[Finding]:
    """`most` is the most that can play, or 0."""
    is_sure = book.is_typed and not book.first_rule_with(TOGETHER)
    if not any(map(_chooses_a_starter, book.sentences)) and not _says(book, MAY_CHOOSE_A_STARTER):
        named = book.first_rule_with(FIRST_PLAYER)
        what = "how the first player is chosen" if named else "who takes the first turn"
        yield _missing("no-first-player", what, named, sure=is_sure)
    if most != 2 and not _says(book, ORDER) and not _says(book, MAY_GIVE_THE_ORDER):
        is_sure = is_sure and (most > 2 or _says(book, MORE_THAN_TWO))
        yield _missing("no-turn-order", "in which order players take their turns", turns, sure=is_sure)


def _counts_of_players(sentence: Sentence) -> int:
    """How many numbers of players it has a rule for, where 2 stands for several."""
    if SEVERAL_COUNTS(sentence.words) or (
        sentence.passage.cells and sentence.has_any("players") and len(sentence.words) < 16
    ):
        return 2
    return int(bool(BY_PLAYER_COUNT(sentence.words)))


def _speaks_of_two_sides(sentence: Sentence) -> bool:
    """Whether it has one opponent in mind, as "the other players" and "your opponent(s)" do not."""
    if not (found := TWO_SIDES(sentence.words)):
        return False
    may_be_several = sentence.words[found.end - 1].is_plural or sentence.low(found.end + 1) == "s"
    return sentence.low(found.start) == "both" or not may_be_several


def _says(book: Book, cue: Cue) -> bool:
    return any(cue(each.words) for each in book.sentences)


def _chooses_a_starter(sentence: Sentence) -> bool:
    chooses = STARTS(sentence.words) or (sentence.part == "setup" and IN_THE_SETUP(sentence.words))
    by_lot = sentence.has_any(*_BY_LOT.split("|"))
    return bool(chooses) and (by_lot or not CHOOSES_NOBODY(sentence.words))


def _may_end_the_game(sentence: Sentence) -> bool:
    words = sentence.words
    if sentence.passage.kind == "heading" or sentence.is_question:
        return False
    # A section on winning that is not about scores may be one bare order: "Capture the king."
    says_so = ENDS(words) or (sentence.part == "ending" and (A_TRIGGER(words) or not SCORING(words)))
    return bool(MAY_END(words) or (says_so and not NOT_THE_END(words)))


def _missing(kind: str, what: str, near: Sentence | None = None, *, sure: bool) -> Finding:
    level: Level = "problem" if sure else "hint"
    also = (near.spot(),) if near else ()
    return Finding(kind, level, "", f"The rules never say {what}.", *QUESTION_AND_FIX[kind], also=also)

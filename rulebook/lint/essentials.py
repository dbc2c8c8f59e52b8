"""What every rulebook must say: how many play, who starts, who is next and when it is over."""

from collections.abc import Iterator

from rulewright.rulebook.lint.book import Book, Sentence
from rulewright.rulebook.lint.cues import Cue, Span
from rulewright.rulebook.lint.findings import Finding, Level

_PEOPLE = "player|people|person|participant|friend|kid|child|adult|team"
COUNT = Cue(f"""
    # -|to|or|— # [or] [more] {_PEOPLE}; # , # [,] or # {_PEOPLE}; # + {_PEOPLE}; # or more {_PEOPLE}
    between # and # {_PEOPLE}; # [-] {_PEOPLE}; players|player :|=|- #; players ( #; ^ players #
    player count|number [:|is] #; number of players [:|is] #; any number of players; # [-] # p
    two-player|three-player|four-player|one-player|single-player|two-person; solo|solitaire .. game; game|duel for #
    for # -|to|or # _ [_]; for|by # .. players|rivals|opponents; # -|to|or # of you; # -|to|or # can play""")
# These say what changes with a number of players, or count some of them.
NOT_THE_COUNT = Cue("^ in|with|if|when|whenever|should|unless; if|when|whenever|between|tie|remove|only|until|other")
ANNOUNCED = Cue(
    "game|played|designed|suitable|need|require|support|play .. for|by|with|between|# ; game is|for; be a # [-]"
)
ALONE = Cue("solo|solitaire|single-player|one-player; for # player $; ^ # player")
AT_ONCE = Cue("""
    no turns|turn; not take turns; real-time; real time; play|played|act .. simultaneously; simultaneous
    play|played|act|race .. at the same time; everyone|players .. play|act .. at once; without [taking] turns""")
TOGETHER = Cue("simultaneously; at the same time; at once; secretly choose|select|pick")
TURNS = Cue("on|during|of your|their|his|her|each|a turn; take turns; take .. turn; player 's turn; active player")

_FIRST = "first|start|starting|lead|opening"
_CHOSEN = """youngest|oldest|eldest|younger|older|tallest|shortest|recently|last|random|randomly|roll|toss|coin|lot|cut
|owner|host|dealer|highest|lowest|higher|lower|agree|decide|choose|pick|select|determine|whoever|birthday""".replace(
    "\n", ""
)
STARTS = Cue(f"""
    go|play|move|act|start|begin|bid|roll|draw|pick|choose first; take|have|get|play|make|lead the first turn|move|trick
    player|who|whoever|they|dealer|team|winner ... start|begin|lead [the] [game|play|first] [round|game] $
    player|who|whoever|they|dealer|team|winner ... start|begin|lead ,|and|by
    youngest|oldest|eldest|younger|older ... start|begin|lead|first; ^ _ [always] starts|begins|opens
    be|become|as the|a {_FIRST} player|dealer; who [will] start|begin|lead
    choose|pick|select|determine|decide|elect|agree|appoint|nominate .. {_FIRST} player|dealer|team
    choose|pick|select|determine|decide|elect|agree|appoint|nominate .. dealer|leader; randomly .. the first
    {_FIRST} player ... {_CHOSEN}; {_CHOSEN} ... {_FIRST} player; {_CHOSEN} ... first-player|start-player
    start|begin|starting|beginning with ... youngest|oldest|eldest|dealer|random|recently|owner|host
    youngest|oldest|eldest|recently ... take|get|receive|become|is|be; give ... youngest|oldest|eldest|recently|random
    {_CHOSEN} ... be|become the first; {_CHOSEN} ... to start|begin""")
BY_ROLE = Cue(
    "start|begin|starting|beginning with the _ player|team; the _ player ... first; ^ _ [_] go|play|move first"
)
FIRST_PLAYER = Cue(f"{_FIRST} player; first-player|start-player")
# "The first player to reach 10", and passing a token on, choose nobody to start.
NOT_A_START = Cue(f"first player to|who; pass|passes ... {_FIRST} player; next|new|following round|hand")

ORDER = Cue("""
    clockwise|counterclockwise|counter-clockwise|anticlockwise|anti-clockwise|alternate|alternately|alternating|sunwise
    play|turn|turns .. pass|proceed|continue|go|move|rotate ... left|right; player|person|neighbour|neighbor .. left|right
    pass ... to|on the|your|their left|right; left-hand|right-hand neighbour|neighbor|player; seating|seat order
    turn|play|player order .. determine|set|decide|show|give|follow; determine|set|decide|show [the] turn|play|player order
    order of play|turns ... left|right|track|highest|lowest; in .. order of|from|shown; initiative order|track
    ascending|descending|numerical|age order; turn|play order track|card|tile; back and forth; around|round the table
    furthest|farthest|last .. behind|back ... turn|next; opponent|other ... take .. turn; opponent 's turn""")
MOVES_A_PIECE = Cue(
    "move|advance|sail|travel|walk|rotate|run|slide|sow|step .. pawn|piece|token|marker|space|spaces|figure|track|board"
)
OF_PLAYERS = Cue("play|turn|turns|order|players|starting|beginning|start|proceed|table|next|continue")

_ENDS = "end|over|finish|finished|stop|conclude|complete|won|lost"
ENDS = Cue(f"""
    game|match|race|play .. {_ENDS} ... when|if|after|once|as|at|with|upon|immediately|on|:|in|by
    when|if|after|once|as|until ... game|match|race .. {_ENDS}; , [and] [the] game .. {_ENDS}; and|then the game .. {_ENDS}
    end|ends [of] the game .. trigger; trigger|ends|ending .. [end] [of] the game; trigger .. end; end .. is triggered
    game|play|match .. continue|last|go|proceed|repeat .. until; keep|continue play|playing|going until; play until
    game|play|played|last|lasts .. # [_] rounds|turns|hands|days|years|seasons|ages|eras|weeks|nights
    after|of [the] #|final|last|second|third|fourth|fifth|sixth|seventh|eighth|tenth ... win|winner|final
    after|of round|day|year # ... win|winner|final|game; after # rounds|hands; best of #
    first ... to ... win|winner|victory; first ... who ... win|winner; win ... first .. to; be the first .. to
    if|when|once|whenever|soon ... win|lose [the] [game] [immediately|together|instantly] $|,|and
    win|lose [the] [game] [immediately|together|instantly] if|when|once|by|as; win|lose immediately|instantly
    immediately|instantly win|lose; last .. standing|remaining|left|surviving ... win|winner; to win ,|you
    whoever|who reach|get|collect|complete|cross|capture|empty ... win|winner""")
WINS = Cue("win|wins .. game; winner; wins $; victory; end of the game; game end")
SMALL_WIN = Cue("win|lose [the|a|that|this|each] trick|round|auction|bid|battle|fight|duel|hand|tie|vote|combat")
SUPPLEMENT = Cue("""
    require|need ... base|core|original game; expansion|supplement|add-on|mini-expansion for|to; this expansion|supplement
    rules of the base|core|original game""")
EXPANSION = Cue("expansion|supplement|add-on|errata|mini-expansion")
# Under this many words, a text is a fragment and what it lacks says little.
FEWEST_WORDS = 40


def player_counts(book: Book) -> Iterator[tuple[Sentence, Span]]:
    """Each place that says how many can play."""
    for sentence in book.sentences:
        if sentence.part in ("example", "variant"):
            continue
        up_front = sentence.section <= 1 or sentence.part in ("goal", "components")
        for span in COUNT.all(sentence.words):
            before = sentence.words[: span.start]
            if NOT_THE_COUNT(before) and not ANNOUNCED(before[-4:]):
                continue
            bare = len(sentence.words) <= span.end - span.start + 3 and sentence.low(span.end) != ":"
            labelled = sentence.words[span.start].number is None and ":" in sentence.quote(span)
            is_one = sentence.words[span.start].number == 1 and span.end - span.start == 2
            names_a_piece = (
                span.end < len(sentence.words)
                and sentence.low(span.end - 1) == "player"
                and sentence.part == "components"
            )
            if names_a_piece or (is_one and sentence.section > 1):
                continue
            ranged = sum(word.number is not None for word in sentence.words[span.start : span.end]) > 1
            if bare or labelled or up_front or ANNOUNCED(before) or (ranged and sentence.low(span.end) not in ",:"):
                yield sentence, span


def player_range(book: Book) -> tuple[int, int] | None:
    for sentence, span in player_counts(book):
        numbers = [word.number for word in sentence.words[span.start : span.end + 2] if word.number]
        if sentence.words[span.start].number:
            numbers = [word.number for word in sentence.words[span.start : span.end] if word.number]
        if numbers and max(numbers) < 100:
            return min(numbers), max(numbers)
        if "two-" in sentence.quote(span).lower():
            return 2, 2
    return None


def why_not_checked(book: Book) -> str:
    opening = book.sentences[:8]
    if book.size < FEWEST_WORDS or len(book.sentences) < len(book.everything) / 2:
        return "there is too little English text"
    if EXPANSION(opening[0].words) or any(SUPPLEMENT(each.words) for each in opening):
        return "this seems to add to another rulebook"
    return ""


def check(book: Book) -> Iterator[Finding]:
    if why_not_checked(book):
        return
    players = player_range(book)
    if not any(player_counts(book)):
        yield _missing(
            "no-player-count",
            "The rules never say how many can play.",
            "Can five of us play? Can two?",
            'Put it under the title, as in "For 2 to 4 players".',
        )
    if not _ends(book):
        message = "The rules never say when the game ends."
        yield _missing(
            "no-ending",
            message,
            "When do we stop, and who has won?",
            'Add "The game ends when ...", and say who wins.',
            _first(book, WINS),
        )
    if players == (1, 1) or (not players and any(ALONE(each.words) for each in book.sentences[:5])):
        return
    has_turns = book.says(TURNS)
    if not has_turns and (book.says(AT_ONCE) or book.says(TOGETHER)):
        return
    level: Level = "hint" if book.says(AT_ONCE) else "problem"
    if not any(map(_chooses_a_starter, book.rules)):
        named = _first(book, FIRST_PLAYER)
        message = "The rules never say " + ("how the first player is chosen." if named else "who takes the first turn.")
        yield _missing(
            "no-first-player",
            message,
            "Who goes first?",
            'Add a step to the set-up, such as "The youngest player goes first".',
            named,
            level,
        )
    if not (players and players[1] == 2) and not any(map(_gives_the_order, book.rules)):
        message = "The rules never say in which order players take their turns."
        yield _missing(
            "no-turn-order",
            message,
            "Whose turn is it next?",
            'Add, for instance, "Play passes to the left".',
            has_turns,
            level,
        )


def _chooses_a_starter(sentence: Sentence) -> bool:
    found = STARTS(sentence.words) or (BY_ROLE(sentence.words) and not FIRST_PLAYER(sentence.words))
    if not found or (NOT_A_START(sentence.words) and sentence.part != "setup"):
        return False
    # "The first player goes first" chooses nobody.
    named = FIRST_PLAYER(sentence.words[:3])
    return not named or any(word.low in _CHOSEN.split("|") or word.lemma in ("be", "choose") for word in sentence.words)


def _gives_the_order(sentence: Sentence) -> bool:
    return bool(ORDER(sentence.words)) and (not MOVES_A_PIECE(sentence.words) or bool(OF_PLAYERS(sentence.words)))


def _ends(book: Book) -> bool:
    return any(ENDS(each.words) and not SMALL_WIN(each.words) for each in book.rules if each.part != "variant")


def _first(book: Book, cue: Cue) -> Sentence | None:
    return next((each for each in book.rules if cue(each.words)), None)


def _missing(
    kind: str, message: str, question: str, fix: str, near: Sentence | None = None, level: Level = "problem"
) -> Finding:
    return Finding(kind, level, "", message, question, fix, also=(near.spot(),) if near else ())

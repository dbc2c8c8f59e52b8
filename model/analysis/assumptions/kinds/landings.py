"""A piece comes to stand somewhere by no move of its own, and no rule says whether that counts as landing there."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import dropwhile
from typing import Any

from rulewright.common.wording import series
from rulewright.model.analysis.assumptions.book import Book, cues
from rulewright.model.analysis.assumptions.doubts import Doubt
from rulewright.model.analysis.assumptions.kinds.endings import is_an_ending
from rulewright.model.analysis.assumptions.moves import Move, moves_in
from rulewright.model.analysis.assumptions.sites import Site
from rulewright.model.analysis.assumptions.survey import SurveyedGame
from rulewright.model.analysis.assumptions.trials import Trial
from rulewright.rulebook.sentences import sentences

_LANDING = cues(
    # Leave to stop somewhere sets nothing off.
    r"(?<!can )(?<!may )(?<!not )(?:land|stop|halt)(?:s|ed|ing|ping)? (?:exactly )?(?:on|at|in)",
    r"(?:end|finish)(?:s|es|ing)? (?:a|the|your|their|his|her|its) (?:move|walk)\w* (?:on|at|in)",
    r"(?:move|walk)\w* (?:ends|finishes) (?:on|at|in)",
)
_REACHING = cues(r"reach(?:es)?|arrives?|(?:gets?|comes?|returns?) (?:back )?to")
_OPENS = cues(r"if|when\w*|whoever|should|any\w*|an?|each|every\w*|land\w*|stop\w*|end\w*")
_MOVING = cues(
    r"mov(?:e|es|ed)|go(?:es)?|sen(?:d|ds|t)|push\w*|pull\w*|bump\w*|knock\w*|slid(?:e|es)|swaps?|advances?|climbs?",
    r"jumps?|hops?|leaps?|fl(?:y|ies)|falls?|drifts?|carr(?:y|ies|ied)|blow[ns]?|back|forwards?|puts?|rides?",
)
# In the rule that moves the piece, or in one that speaks of it.
_SAYS_WHETHER = cues(
    r"land\w*|counts?|effects?|appl(?:y|ies)|trigger\w*|sets? off|activat\w*|resolv\w*|obey\w*|ignor\w*|acts?",
    r"nothing|no further|as (?:if|though|usual|normal)|again|chain\w*|and so on|in turn|new space|instructions?",
    r"without \w+ing|(?:does|do|is|are) not|doesn't|don't|never|(?:turn|move) (?:then )?(?:ends|is over)|stays? there",
)
# In the rule that it lands under.
_SAYS_HOW = cues(
    r"however|any (?:way|means|reason)|for whatever|even (?:if|when|by|after)|own (?:move|turn|roll)|only",
    r"by (?:a|the|your|their) (?:roll|die|dice)|roll\w* (?:\w+ ){0,2}(?:land|end|stop)s?|after (?:all|any|every|that)",
)
_BY_FORCE = cues(r"pushed|sent|moved|bumped|knocked|forced|carried|blown|pulled|swapped|only (?:a|the|your) \w+")
_OF_SPACES = cues(r"land\w*|counts?|effects?|trigger\w*|sets? off|activat\w*|spaces?|squares?")
_EITHER_WAY = cues(r"already|(?:on|onto|to) you|your (?:space|square)|other way round|vice versa")
_ALREADY = cues(r"already|comes? to|onto")
TOPIC = cues(r"land\w*|sen[dt]s?|pushed|arriv\w*|com(?:e|ing) by")
# A space is known to set off a rule once it has done so after each of so many ordinary moves.
SURE = 3
# A rule makes ordinary moves if so many of them open a turn.
ORDINARY_SHARE = 0.1


def fields_to_follow(book: Book) -> set[str]:
    """One of them holds where a piece is."""
    return {name for rule in _landing_rules(book) for name in book.fields.get(rule, ())}


def _landing_rules(book: Book) -> list[str]:
    """Those that say what happens on landing. A later sentence counts only if it opens with its condition."""
    said = {rule: [each for _, each in sentences(book.text(rule))] for rule in book.rules}
    return [rule for rule, own in said.items() if any(map(_LANDING.search, [*own[:1], *filter(_OPENS.match, own)]))]


class Landings:
    """Learns from the ordinary moves which spaces set off which rules, and holds the other moves against that."""

    def __init__(self, book: Book, games: Iterable[SurveyedGame]) -> None:
        self._book = book
        self._rules = _landing_rules(book)
        moves = [each for game in games for each in moves_in(game)]
        before_a_landing = Counter(each.piece for each in moves if not set(each.at_once).isdisjoint(self._rules))
        moved = Counter(each.piece for each in moves if self._moves_a_piece(each.rule))
        # The field that holds where the players' own pieces are.
        self._pawn = max(moved, key=lambda name: (before_a_landing[name], moved[name]), default="")
        own = [each for each in moves if each.piece == self._pawn]
        self._forcing = self._forcing_rules(own)
        ordinary = [each for each in own if each.rule not in self._forcing and each.is_over]
        # For each space: the rules that have followed an ordinary move to it, and those that always have.
        self._sometimes: dict[Any, set[str]] = defaultdict(set)
        self._always: dict[Any, set[str]] = {}
        self._learn(ordinary)
        self._doubts = {rule: self._doubt(rule, each) for rule, each in self._applied_after(own).items() if each}
        self._met = {name: self._rule_for_meeting(name, ordinary) for name in moved if name != self._pawn}

    def in_game(self, game: SurveyedGame) -> Iterator[tuple[Doubt, int]]:
        """Each with how many of the game's answers show it."""
        for move in moves_in(game) if self._doubts or any(self._met.values()) else ():
            if move.piece == self._pawn and move.rule in self._doubts and self._unsettled(move):
                yield self._doubts[move.rule], move.given
            rule = self._met.get(move.piece)
            if rule and self._pawn in move.beside and self._moves_a_piece(move.rule) and move.is_over:
                yield from ((each, move.given) for each in _already_there(self._book, move, rule))

    def mover_behind(self, site: Site) -> str | None:
        """The rule that forces a move, if it must first pass this test of where a piece is."""
        behind = (*site.cites, *site.later_cites) if self._pawn in site.names else ()
        return next(filter(self._doubts.__contains__, behind), None)

    def not_moving(self, trial: Trial, mover: str) -> Doubt | None:
        """For a test that keeps the rule from moving a piece, just where the piece would stay where it is."""
        if mover in trial.phase.cited or mover not in trial.forced.cited:
            return None
        pawns = [cell for cell in trial.game.followed if trial.game.model.layout.field_of(cell) == self._pawn]
        # The rule may hand the move over to the next phase.
        played, forced = (
            [each.cells[at] for each in run.positions[1:2] for at in pawns] for run in (trial.played, trial.forced)
        )
        if not forced or played != forced:
            return None
        ask = f"When {self._book.name(mover)} would move a piece to the space that it is on, has it landed there again?"
        texts = "No. Nothing happens.", "Yes, with all that a landing there brings."
        return Doubt(f"already-there-{mover}", "skipped", (mover,), ask, *texts, _ALREADY, runs=False)

    def _learn(self, ordinary: list[Move]) -> None:
        visits = Counter(each.to for each in ordinary)
        for move in ordinary:
            self._sometimes[move.to].update(filter(self._rules.__contains__, move.at_once))
            if visits[move.to] >= SURE:
                self._always[move.to] = self._always.get(move.to, set(self._rules)) & set(move.followed_by)

    def _applied_after(self, moves: list[Move]) -> dict[str, dict[str, bool]]:
        """For each rule that moves a piece: the rules that are in doubt after it, and whether the code applies each."""
        found: dict[str, dict[str, bool]] = defaultdict(dict)
        for move in moves:
            for rule, is_applied in self._unsettled(move).items():
                # A rule can have a further condition, so once is enough to show that the code applies it.
                found[move.rule][rule] = is_applied or found[move.rule].get(rule, False)
        # Reaching a space raises no question alone, but the answer for landing can decide the game there too.
        for move in (each for each in moves if found[each.rule]):
            found[move.rule] |= dict.fromkeys(filter(self._ends_on_reaching, move.at_once), True)
        return found

    def _ends_on_reaching(self, rule: str) -> bool:
        return bool(_REACHING.search(self._book.text(rule))) and is_an_ending(self._book, rule)

    def _rule_for_meeting(self, piece: str, ordinary: list[Move]) -> str | None:
        """The rule that follows just those moves that end where this other piece is."""
        meeting = [set(each.followed_by) for each in ordinary if piece in each.beside]
        elsewhere = {rule for each in ordinary if piece not in each.beside for rule in each.at_once}
        always = (rule for rule in self._rules if rule not in elsewhere and all(rule in each for each in meeting))
        return next(always, None) if len(meeting) >= SURE else None

    def _moves_a_piece(self, rule: str) -> bool:
        return rule in self._book.rules and bool(_MOVING.search(_LANDING.sub("", self._book.rules[rule].text)))

    def _forcing_rules(self, moves: list[Move]) -> set[str]:
        """Those that move a piece other than by its player's ordinary move."""
        made, opening = Counter(each.rule for each in moves), Counter(each.rule for each in moves if each.opens_turn)
        onward = {each.rule for each in moves if each.has_block and each.rule in self._rules}
        rare = [rule for rule, _ in made.most_common()[1:] if self._moves_a_piece(rule)]
        return {rule for rule in rare if rule in onward or opening[rule] < ORDINARY_SHARE * made[rule]}

    def _unsettled(self, move: Move) -> dict[str, bool]:
        """The rules of the space that a piece was forced onto, each with whether the code applied it."""
        if move.rule not in self._forcing:
            return {}
        # A rule that another piece has yet to get may be that one's.
        owed = {it for each, seen in move.earlier for it in self._sometimes[each.to] - set(each.followed_by[:seen])}
        found = dict.fromkeys(self._sometimes[move.to] & set(move.at_once) - owed, True)
        if move.is_over:
            found |= dict.fromkeys(self._always.get(move.to, set()) - set(move.followed_by), False)
        return {rule: counts for rule, counts in found.items() if not _is_settled(self._book, move.rule, rule)}

    def _doubt(self, mover: str, counts: dict[str, bool]) -> Doubt:
        book = self._book
        rules = book.in_order(counts)
        names = {way: [book.name(each) for each in rules if counts[each] == way] for way in (True, False)}
        ask = f"When {book.name(mover)} moves a piece, does that count as landing on the new space?"
        said = [f"It counts for {series(names[True])}."] if names[True] else []
        said += [f"It was never seen to count for {series(names[False])}."] if names[False] else []
        other = "It counts, like any move." if names[False] else "Only a player's own move counts."
        about = tuple(dict.fromkeys([mover, *rules]))
        return Doubt(f"landing-{mover}", "clash", about, ask, " ".join(said), other, TOPIC, runs=False)


def _already_there(book: Book, move: Move, rule: str) -> Iterator[Doubt]:
    """The piece that a player would land on has come to them."""
    if rule not in move.at_once and not (_EITHER_WAY.search(book.text(rule)) or _is_settled(book, move.rule, rule)):
        name = move.piece.replace("_", " ")
        ask = f"When the {name} is moved to where a player already stands, does {book.name(rule)} apply?"
        texts = "No. The player has to land there.", "Yes, as if they had landed there."
        yield Doubt(f"already-there-{rule}", "clash", (rule,), ask, *texts, _ALREADY, runs=False)


def _is_settled(book: Book, mover: str, rule: str) -> bool:
    # The mover's first word of landing is its own trigger.
    said = [each for _, each in sentences(_LANDING.sub("", book.text(mover), count=1))]
    text = " ".join(dropwhile(lambda each: not _MOVING.search(each), said))
    if _SAYS_WHETHER.search(text) or _LANDING.search(text) or _SAYS_HOW.search(book.text(rule)):
        return True
    if mover != rule and (book.refers_to(text, rule) or book.refers_to(book.text(rule), mover, rarely=True)):
        return True
    if text and mover != rule and (book.links(mover, rule) or book.links(rule, mover)):
        return True
    others = (each.text for each in book.saying(_SAYS_WHETHER) if each.rule not in (mover, rule))
    return any(
        (_BY_FORCE.search(each) or book.refers_to(each, mover, rarely=True))
        and (_OF_SPACES.search(each) or book.refers_to(each, rule, rarely=True))
        for each in others
    )

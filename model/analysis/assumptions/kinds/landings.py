"""A piece comes to stand somewhere by no move of its own, and no rule says whether that counts as landing there."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from rulewright.common.wording import series
from rulewright.model.analysis.assumptions.book import Book, cues
from rulewright.model.analysis.assumptions.doubts import Doubt
from rulewright.model.analysis.assumptions.kinds.landing_words import (
    ends_on_reaching,
    is_settled,
    landing_rules,
    speaks_of_coming,
)
from rulewright.model.analysis.assumptions.moves import Move, moves_in
from rulewright.model.analysis.assumptions.sites import Site
from rulewright.model.analysis.assumptions.survey import SurveyedGame
from rulewright.model.analysis.assumptions.trials import Trial

_ALREADY = cues(r"already|comes? to|onto")
TOPIC = cues(r"land\w*|sen[dt]s?|pushed|arriv\w*|com(?:e|ing) by")
# A space is known to set off a rule once it has done so after each of so many ordinary moves.
SURE = 3
# A rule makes ordinary moves if so many of them open a turn.
ORDINARY_SHARE = 0.6


class Landings:
    """Learns from the ordinary moves which spaces set off which rules, and holds the other moves against that."""

    def __init__(self, book: Book, games: Iterable[SurveyedGame]) -> None:
        self._book = book
        self._rules = landing_rules(book)
        moves = [each for game in games for each in moves_in(game)]
        landing = (each for each in moves if each.rule not in self._rules and set(each.at_once[:3]) & set(self._rules))
        # The field that holds where the players' own pieces are.
        [(self._pawn, _)] = Counter(each.piece for each in landing).most_common(1) or [("", 0)]
        own = [each for each in moves if each.piece == self._pawn]
        self._forcing = self._forcing_rules(own)
        ordinary = [each for each in own if each.rule not in self._forcing and each.is_over]
        # For each space: the rules that have followed an ordinary move to it, and those that always have.
        self._sometimes: dict[Any, set[str]] = defaultdict(set)
        self._always: dict[Any, set[str]] = {}
        self._learn(ordinary)
        self._doubts = {rule: self._doubt(rule, each) for rule, each in self._applied_after(own).items() if each}
        neutral = {each.piece for each in moves if each.is_neutral}
        self._met = {name: self._rule_for_meeting(name, ordinary) for name in neutral - {self._pawn}}

    def in_game(self, game: SurveyedGame) -> Iterator[tuple[Doubt, int]]:
        """Each with how many of the game's answers show it."""
        for move in moves_in(game) if self._doubts or any(self._met.values()) else ():
            if move.piece == self._pawn and move.rule in self._doubts and self._unsettled(move):
                yield self._doubts[move.rule], move.given
            rule = self._met.get(move.piece)
            if rule and self._pawn in move.beside and move.rule and move.is_over:
                yield from ((each, move.given) for each in _already_there(self._book, move, rule))

    def mover_behind(self, site: Site) -> str | None:
        """The rule that forces a move, if it must first pass this test of where a piece is."""
        behind = (*site.cites, *site.later_cites) if self._pawn in site.names else ()
        return next(filter(self._doubts.__contains__, behind), None)

    def not_moving(self, trial: Trial, mover: str) -> Doubt | None:
        """For a test that keeps the rule from moving a piece, just where the piece would stay where it is."""
        if mover in trial.phase.cited or mover not in trial.first.cited:
            return None
        pawns = [cell for cell in trial.game.followed if trial.game.model.layout.field_of(cell) == self._pawn]
        # The rule may hand the move over to the next phase.
        played, forced = (
            [each.cells[at] for each in run.positions[:2] for at in pawns] for run in (trial.played, trial.forced)
        )
        if played != forced or len(trial.forced.positions) < 2:
            return None
        ask = f"When {self._book.name(mover)} would move a piece to the space that it is on, has it landed there again?"
        texts = "No. Nothing happens.", "Yes, with all that a landing there brings."
        return Doubt(f"already-there-{mover}", "skipped", (mover,), ask, *texts, _ALREADY, runs=False)

    def _learn(self, ordinary: list[Move]) -> None:
        visits = Counter(each.to for each in ordinary)
        # A rule that follows nearly every move belongs to no space.
        rules = {it for it in self._rules if sum(it in each.followed_by for each in ordinary) < 0.9 * len(ordinary)}
        for move in ordinary:
            self._sometimes[move.to].update(rules.intersection(move.at_once))
            if visits[move.to] >= SURE:
                self._always[move.to] = self._always.get(move.to, rules).intersection(move.followed_by)

    def _applied_after(self, moves: list[Move]) -> dict[str, dict[str, bool]]:
        """For each rule that moves a piece: the rules that are in doubt after it, and whether the code applies each."""
        found: dict[str, dict[str, bool]] = defaultdict(dict)
        for move in moves:
            for rule, is_applied in self._unsettled(move).items():
                # A rule can have a further condition, so once is enough to show that the code applies it.
                found[move.rule][rule] = is_applied or found[move.rule].get(rule, False)
        # Reaching a space raises no question alone, but the answer for landing can decide the game there too.
        for move in (each for each in moves if found[each.rule]):
            found[move.rule] |= {each: True for each in move.at_once if ends_on_reaching(self._book, each)}
        return found

    def _rule_for_meeting(self, piece: str, ordinary: list[Move]) -> str | None:
        """The rule that follows just those moves that end where this other piece is."""
        meeting = [set(each.followed_by) for each in ordinary if piece in each.beside]
        elsewhere = {rule for each in ordinary if piece not in each.beside for rule in each.at_once}
        always = (rule for rule in self._rules if rule not in elsewhere and all(rule in each for each in meeting))
        return next(always, None) if len(meeting) >= SURE else None

    def _forcing_rules(self, moves: list[Move]) -> set[str]:
        """Those that move a piece other than by its player's ordinary move."""
        made, opening = Counter(each.rule for each in moves), Counter(each.rule for each in moves if each.opens_turn)
        usual = max(opening, key=opening.__getitem__, default="")
        # A lone citation may only happen to come before the move.
        known = {each.rule for each in moves if each.has_block or each.piece in self._book.fields.get(each.rule, ())}
        onward = {each.rule for each in moves if each.has_block and each.rule in self._rules}
        return {rule for rule in known - {usual} if rule in onward or opening[rule] < ORDINARY_SHARE * made[rule]}

    def _unsettled(self, move: Move) -> dict[str, bool]:
        """The rules of the space that a piece was forced onto, each with whether the code applied it."""
        if move.rule not in self._forcing:
            return {}
        # A rule that another piece has yet to get may be that one's.
        owed = {it for each, seen in move.earlier for it in self._sometimes[each.to] - set(each.followed_by[:seen])}
        found = dict.fromkeys(self._sometimes[move.to] & set(move.at_once) - owed, True)
        if move.is_over:
            found |= dict.fromkeys(self._always.get(move.to, set()) - set(move.followed_by), False)
        return {rule: counts for rule, counts in found.items() if not is_settled(self._book, move.rule, rule)}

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
    name = move.piece.replace("_", " ")
    if not speaks_of_coming(book, name) and not is_settled(book, move.rule, rule, move.piece):
        ask = f"When the {name} is moved to where a player already stands, does {book.name(rule)} apply?"
        texts = "No. The player has to land there.", "Yes, as if they had landed there."
        played, other = texts[::-1] if rule in move.at_once else texts
        yield Doubt(f"already-there-{rule}", "clash", (rule,), ask, played, other, _ALREADY, runs=False)

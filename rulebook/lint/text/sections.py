"""Tells the parts of a rulebook apart. A number in an example, or a "best" in the credits, is no rule."""

from itertools import takewhile
from typing import Literal

from rulewright.rulebook.draft import Passage
from rulewright.rulebook.lint.text.cues import Cue
from rulewright.rulebook.lint.text.words import PIECES, Word, split_words
from rulewright.rulebook.roles import with_roles

Part = Literal["components", "setup", "goal", "play", "ending", "glossary", "variant", "example", "aside"]

# The first that fits a heading names the part under it.
HEADINGS: dict[Part, Cue] = {
    "example": Cue("example; sample turn|round|game|play"),
    "aside": Cue("""
        credits|licence|license $|and|&|,|:|(|#; licence|license terms|information|notice|agreement|text
        acknowledgements|acknowledgments|thanks|copyright|strategy|tips|tactics|advice
        thank you; designer|author ['s] note; design notes; ^ [the] story|lore; table of contents; changelog
        version|revision history; further reading; additional resources"""),
    "variant": Cue("""
        variant|variation|solo|solitaire|expansion|handicap; advanced|optional|expert|team|family rule|game|mode|play
        short|shorter|long|longer|quick|beginner|harder|easier game; # [-] player rule|game|mode
        two-player|three-player; with|for # [or] [#] players; ^ # players; younger players|children
        play|playing alone|solo; on your own; by yourself; mode; ways to play; house rules; make it harder|easier"""),
    # Import marks one set-up, and a book may have one for each board or deck.
    "setup": Cue("setup|set-up; set|setting up"),
    "components": Cue("""
        components|contents|equipment|materials|inventory; ^ [game] material|content|elements $; component|parts list
        in|inside the box; ^ [the] pieces $
        what you [will] need|get; you will need; game|playing pieces $; ^ the pack $
        what 's|is included|inside"""),
    "glossary": Cue("glossary|definitions|terminology|keywords|terms"),
}
# "Goal cards" and "Strategy phase" head ordinary rules.
ORDINARY = Cue("""
    ^ [the] _ card|token|tile|phase|step|action|deck|track $; turn|round|phase|gameplay|action overview
    overview of .. turn|round|play; next|new round""")
A_PIECE = Cue("|".join(sorted(PIECES)))
PART_OF_ROLE: dict[str, Part] = {"set-up": "setup", "ending": "ending", "turn": "play", "goal": "goal"}
# These hold for every section under them, whatever its name.
INHERITED: tuple[Part, ...] = ("variant", "example", "aside")

# These change the part for the rest of a passage.
OPENINGS: dict[Part, Cue] = {
    "example": Cue("^ [(] example; ^ [(] for example|instance; ^ [(] e . g; ^ _ [_] example :; ^ suppose|imagine"),
    "aside": Cue("^ tip|hint|strategy :|-; ^ _ tip :; ^ designer ['s] note; ^ [special|many] thanks"),
    "components": Cue("""
        ^ components|contents|equipment|materials :; ^ in the box :|,; ^ the box contain|hold; ^ you will [also] need
        ^ the|this game come with; ^ the|this game contain|include #"""),
    "variant": Cue("^ variant; ^ _ variant :; ^ for a longer|shorter|harder|easier|quicker|tougher game"),
}


class Outline:
    """Follows the headings as a draft is read."""

    def __init__(self, passages: list[Passage]) -> None:
        self.heading: list[Word] = []
        self.section = 0
        self._passages = with_roles(passages)
        self._above: list[tuple[int, Part | None]] = []
        self._has_components = False

    def enter(self, at: int) -> Part:
        passage = self._passages[at]
        if passage.kind == "heading":
            self.heading, self.section = split_words(passage.text[:200]), self.section + 1
            self._above = [each for each in self._above if each[0] < passage.level]
            part = next((part for role, part in PART_OF_ROLE.items() if role in passage.roles), None)
            if not part and (at or passage.level > 1):
                part = _part_named(self.heading) or self._part_by_content(at)
            self._has_components |= part == "components"
            self._above.append((passage.level, part))
        if passage.caption or passage.mark == "advice":
            return "example" if passage.caption else "aside"
        # All the rules may stand under "Overview".
        named = [part for level, part in self._above if part and (part != "goal" or level == self._above[-1][0])]
        return next((part for part in named if part in INHERITED), named[-1] if named else "play")

    def _part_by_content(self, at: int) -> Part | None:
        """A list of counted pieces near the top is the component list, whatever its heading."""
        if self._has_components or self.section > 5:
            return None
        entries = self._under(at)
        counted = [words for words in entries if words and words[0].number and A_PIECE(words[:5])]
        in_one_line = len(entries) == 1 and counted and len(list(A_PIECE.all(counted[0]))) > 2
        return "components" if in_one_line or len(counted) >= max(2, len(entries) / 3) else None

    def _under(self, at: int) -> list[list[Word]]:
        under = takewhile(lambda each: each.kind != "heading", self._passages[at + 1 : at + 30])
        return [split_words(each.text[:400]) for each in under]


def part_from(sentence: list[Word], otherwise: Part) -> Part:
    return next((part for part, cue in OPENINGS.items() if cue.at(sentence, 0)), otherwise)


def _part_named(heading: list[Word]) -> Part | None:
    if HEADINGS["variant"](heading):
        return "variant"
    words = heading[next((at for at, word in enumerate(heading) if word.low[0].isalpha()), 0) :]
    return None if ORDINARY(words) else next((part for part, cue in HEADINGS.items() if cue(words)), None)

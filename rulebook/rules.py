"""Rules and open questions as plain data, which is all that the browser needs of them."""

from dataclasses import dataclass, field

# Of a question, the most severe first.
SEVERITIES = ("high", "medium", "low")


@dataclass(frozen=True)
class Rule:
    """One paragraph of the rulebook. Its id is permanent; its number comes from where it stands."""

    id: str
    number: str
    title: str
    text: str
    html: str
    line: int
    # "advice", "physical", "inferred" (it follows from the source, which does not say it), or empty.
    mark: str = ""

    @property
    def runs(self) -> bool:
        """Whether a model is expected to run it."""
        return self.mark not in ("advice", "physical")

    @property
    def is_partly_inferred(self) -> bool:
        """Whether some of its words are marked as inferred. They are an `ins` element of its HTML."""
        return "<ins>" in self.html


@dataclass(frozen=True)
class Heading:
    """A section's own heading, which has level 2, or one within it."""

    level: int
    title: str
    # The index of the first block under it.
    start: int
    # Which of the goal, set-up, turn and ending it is marked as.
    roles: tuple[str, ...] = ()


@dataclass(frozen=True)
class Section:
    """A heading and what stands under it: rules, and the HTML of everything else."""

    title: str
    number: str
    blocks: list[Rule | str] = field(default_factory=list)
    # Only the build needs these, so the browser is not given them.
    headings: list[Heading] = field(default_factory=list, compare=False)


@dataclass(frozen=True)
class Rulebook:
    title: str
    sections: list[Section]
    # The line and the text of each passage that extraction damaged.
    damaged: list[tuple[int, str]] = field(default_factory=list, compare=False)

    @property
    def rules(self) -> dict[str, Rule]:
        blocks = (block for section in self.sections for block in section.blocks)
        return {block.id: block for block in blocks if isinstance(block, Rule)}


@dataclass(frozen=True)
class Question:
    """An unclear point of the rules, with the ways to read it and the one that we play by."""

    id: str
    ask: str
    kind: str
    severity: str
    rules: list[str]
    readings: dict[str, str]
    adopted: str
    why: str
    wording: str
    line: int
    # By reading: "likely", "stretch" or "house-rule". One that is left out counts as likely.
    likelihood: dict[str, str] = field(default_factory=dict)
    # The place in the printed rulebook, and what it says there.
    where: str = ""
    says: str = ""
    # Whether the game's own components settle it, so that it is open only to somebody who lacks them.
    in_the_box: bool = False

    def likelihood_of(self, reading: str) -> str:
        return self.likelihood.get(reading, "likely")

    @property
    def divides_readers(self) -> bool:
        """Whether fair readers who own the game would disagree: two of its readings are likely."""
        return not self.in_the_box and sum(self.likelihood_of(each) == "likely" for each in self.readings) > 1

"""What a game's folder holds besides code, and the settings that pick one way to play it."""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, NotRequired, TypedDict

from rulewright.common.errors import Mistake, Place
from rulewright.model.contents.snapshot import Snapshot
from rulewright.rulebook.rules import Question, Rule, Rulebook, Section

if TYPE_CHECKING:
    from rulewright.formats.documents import Document
    from rulewright.rulebook.draft import Draft

Component = TypedDict(
    "Component",
    {
        "about": Annotated[str, "What it is, for the page of components."],
        "printed": Annotated[str, "Where the value is printed. Give this or `stand-in`."],
        "stand-in": Annotated[str, "What was invented, and why. Give this or `printed`."],
        # Once it is read, a component with a file has a value too.
        "value": Annotated[Any, "A number, text, list or mapping. Give this or `file`."],
        "file": Annotated[str | dict[str, str], "A CSV or GraphML file in the game's folder, or several by name."],
    },
    total=False,
)


class BadSetting(Mistake):
    """A setting that the game does not have. `keys` say which, as a record spells it."""

    keys: tuple[str, ...] = ()

    def of(self, *keys: str) -> "BadSetting":
        self.keys = keys
        return self


# Named values that replace some components: a smaller game, or another guess at what is in the box.
Scope = TypedDict(
    "Scope",
    {
        "about": NotRequired[Annotated[str, "What it is for."]],
        "stand-in-set": NotRequired[Annotated[bool, "Whether it is another guess at the box, for the audit to try."]],
        "set": Annotated[dict[str, Any], "Values for components and options. For a component with a file, a file."],
        "opening": NotRequired[Annotated[list[str | int], "Answers from set-up on, which `verify` takes as given."]],
    },
)


@dataclass(frozen=True)
class Settings:
    """One way to play a game. Whatever is left out is as the game has it."""

    players: int | None = None
    scope: str | None = None
    # Options and component values, by name.
    set: Mapping[str, Any] = field(default_factory=dict)
    readings: Mapping[str, str] = field(default_factory=dict)

    def __or__(self, other: "Settings") -> "Settings":
        """These settings, with whatever the other gives in their place."""
        players = self.players if other.players is None else other.players
        scope = other.scope or self.scope
        return Settings(players, scope, {**self.set, **other.set}, {**self.readings, **other.readings})


@dataclass(frozen=True)
class Contents:
    folder: Path
    name: str
    rulebook: Rulebook
    questions: dict[str, Question] = field(default_factory=dict)
    components: dict[str, Component] = field(default_factory=dict)
    scopes: dict[str, Scope] = field(default_factory=dict)
    # Kept to check values and to name lines. The browser has none, as the build has checked them.
    components_file: "Document | None" = None
    rules_file: str = "rules.md"
    # What `rulebook` was made from, if that is not a rules.md with ids. It holds the pictures.
    draft: "Draft | None" = field(default=None, compare=False, repr=False)
    snapshot: Snapshot = field(default=None, compare=False, repr=False)  # type: ignore[assignment]

    def __post_init__(self) -> None:
        if self.snapshot is None or self.snapshot.folder != self.folder:
            object.__setattr__(self, "snapshot", Snapshot(self.folder))

    @property
    def title(self) -> str:
        return self.rulebook.title or self.name

    @property
    def is_folder(self) -> bool:
        """False for a lone rulebook, whose neighbours are nothing to do with it."""
        return self.rules_file == "rules.md"

    @property
    def has_model(self) -> bool:
        return self.is_folder and self.snapshot.module_file("game") is not None

    def place_of(self, rule: Rule) -> Place:
        return Place(self.folder / self.rules_file, rule.line)

    def to_json(self, inside: str = "") -> str:
        """`inside` is the subfolder in which `from_json` will find the game's files."""
        kept = {key: getattr(self, key) for key in ("name", "rulebook", "questions", "components", "scopes")}
        return json.dumps(kept | {"inside": inside}, default=asdict)

    @classmethod
    def from_json(cls, text: str, folder: Path) -> "Contents":
        data = json.loads(text)
        sections = [
            Section(each["title"], each["number"], [b if isinstance(b, str) else Rule(**b) for b in each["blocks"]])
            for each in data["rulebook"]["sections"]
        ]
        rulebook = Rulebook(data["rulebook"]["title"], sections)
        questions = {name: Question(**each) for name, each in data["questions"].items()}
        return cls(folder / data["inside"], data["name"], rulebook, questions, data["components"], data["scopes"])

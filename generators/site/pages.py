"""Collects one game's pages and files, for MkDocs to build. rulewright/build/site.py decides which are added."""

from collections.abc import Callable, Iterable
from operator import call
from typing import Any, Protocol, TypeVar

from rulewright.common.errors import Mistake
from rulewright.generators.site.templates import render
from rulewright.generators.view.view_shape import ViewFile
from rulewright.model.contents.contents import Contents

T = TypeVar("T")
# The pages that a game's menu lists, in its order.
TITLES = {
    "index": "Start here",
    "lessons": "Teach us",
    "help": "Help while we play",
    "reference": "Reference sheet",
    "rules": "Look up a rule",
    "play": "Play",
    "diagrams": "Diagrams",
    "audit": "Audit",
    "playtest": "Playtest",
    "components": "Components",
    "coverage": "Tests",
}


class Remember(Protocol):
    """Calls a slow function, unless an earlier build has its result.

    The first argument is the game's model or looks. The function may use nothing else but the other arguments, which
    are plain data, as its result is, or a Membership.
    """

    def __call__(self, function: Callable[..., T], /, *arguments: Any) -> T: ...


class Membership:
    """A set that can only be asked what is in it. A remembered result holds for any set that gives the same answers."""

    def __init__(self, names: Iterable[str]) -> None:
        self._names = frozenset(names)
        self.answers: dict[object, bool] = {}

    def __contains__(self, name: object) -> bool:
        return self.answers.setdefault(name, name in self._names)

    def __repr__(self) -> str:
        return "Membership"

    def agrees(self, answers: dict[object, bool]) -> bool:
        return all((name in self._names) == answer for name, answer in answers.items())


class GamePages:
    """`files` are named relative to the game's folder in the site."""

    def __init__(self, contents: Contents, view: ViewFile, uncited: list[str], remember: Remember = call) -> None:
        self.contents, self.view, self.uncited, self.remember = contents, view, uncited, remember
        self.files: dict[str, str | bytes] = {}
        # How many can play, if there is a model to say.
        self.counts: list[int] = []
        # The address of the game's own picture.
        self.picture = ""
        self.warnings: list[Mistake] = []

    @property
    def menu(self) -> dict[str, str]:
        """The pages that it has, each with its file."""
        return {page: file for page in TITLES for file in (f"{page}.md", f"{page}.html") if file in self.files}

    def add_page(self, name: str, *, template: str = "", **context: Any) -> None:
        self.files[f"{name}.md"] = self.render(template or name, **context)

    def add_screen(self, name: str, template: str, **context: Any) -> None:
        """A page that fills the window. It is plain HTML, which MkDocs only copies."""
        self.files[f"{name}.html"] = self.render(template, "html", menu=TITLES, **context)

    def render(self, template: str, kind: str = "md", **context: Any) -> str:
        common = {"game": self.contents, "view": self.view, "rules": self.contents.rulebook.rules}
        return render(f"{template}.{kind}.jinja", **common, picture=self.picture, uncited=self.uncited, **context)

"""One game's pages and their data, as Markdown, SVG and scripts for MkDocs to build."""

from typing import Any

from rulewright.common.errors import Mistake
from rulewright.generators.audit.findings import SEVERITIES, Findings
from rulewright.generators.audit.pages import add_audit
from rulewright.generators.diagrams.diagrams import Diagram, diagrams, phase_label
from rulewright.generators.lookup import add_lookup
from rulewright.generators.lookup.choices import spelt
from rulewright.generators.player.stage import stage
from rulewright.generators.site.archives import game_archive
from rulewright.generators.site.templates import data_script, render
from rulewright.generators.teaching.course_pages import add_course, add_walkthrough
from rulewright.generators.view.looks import Json, Looks, capital, in_words
from rulewright.generators.view.view_shape import ViewFile
from rulewright.model.authoring.phases import GO_BACK
from rulewright.model.authoring.state import seat_name
from rulewright.model.contents.contents import Contents, Settings
from rulewright.model.results import Obligation
from rulewright.model.runtime.machine import Machine, read_machine
from rulewright.model.runtime.records import Record
from rulewright.model.source.citations import read_citations
from rulewright.model.teaching.lesson import Course

TITLES = {
    "index": "Start here",
    "lessons": "Teach us",
    "help": "Help while we play",
    "reference": "Reference sheet",
    "rules": "Look up a rule",
    "play": "Play",
    "diagrams": "Diagrams",
    "audit": "Audit",
    "components": "Components",
    "coverage": "Tests",
}


class GamePages:
    """`files` are named from the game's folder in the site. A game with no model gets its rules and questions."""

    def __init__(self, contents: Contents, view: ViewFile, uncited: list[str]) -> None:
        self.contents, self.view, self.uncited = contents, view, uncited
        self.files: dict[str, str | bytes] = {}
        self.warnings: list[Mistake] = []

    @property
    def pages(self) -> list[str]:
        return [page for page in TITLES if f"{page}.md" in self.files]

    def add_model(
        self, looks: Looks, findings: Findings, course: Course, pyodide: str, no_play: Mistake | None
    ) -> None:
        """`no_play` is the reason, if there is one, why free play cannot be offered."""
        staged, machine = stage(looks), read_machine(looks.model)
        drawn = diagrams(looks, machine)
        # One for all the lessons, since both it and their number grow with the game.
        self.files["stage-data.js"] = data_script(staged, "rulewrightStage")
        add_walkthrough(self, looks, staged)
        add_course(self, looks, course, drawn)
        if no_play:
            self._add_no_play(no_play)
        else:
            self._add_play(looks, staged, pyodide)
        self._add_diagrams(looks, machine, drawn)
        add_audit(self, findings, looks, staged)

    def add_text(self, looks: Looks | None, examples: dict[Obligation, Record]) -> None:
        """Last, since these pages link to whichever others there are."""
        if looks is None:
            self.add_page("lessons", template="read-through")
        if self.contents.components:
            self.add_page("components", components=self._components(looks))
        add_lookup(self, looks, examples)
        self.add_page("index", pages=self.pages, counts=looks.model.game.counts if looks else [])

    def add_page(self, name: str, *, template: str = "", **context: Any) -> None:
        common = {"game": self.contents, "view": self.view, "rules": self.contents.rulebook.rules}
        self.files[f"{name}.md"] = render(f"{template or name}.md.jinja", **common, uncited=self.uncited, **context)

    def _questions(self) -> list[Any]:
        return sorted(self.contents.questions.values(), key=lambda question: SEVERITIES.index(question.severity))

    def _components(self, looks: Looks | None) -> list[Json]:
        """As this site plays them: a value that a setting replaced is a stand-in, whatever it was before."""
        listed = []
        for name, component in self.contents.components.items():
            entry = {"name": name, **component}
            if looks and (value := looks.model.game.component(name, object)) != component["value"]:
                entry |= {"value": value, "stand-in": "It was set for this build."}
            listed.append(entry)
        return listed

    def _add_no_play(self, why: Mistake) -> None:
        place, folder = why.place, self.contents.folder
        inside = place and place.file.is_relative_to(folder) and place.file.relative_to(folder).as_posix()
        self.add_page("play", template="no-play", why=why, where=place and inside and f"{inside}:{place.line or 1}")

    def _add_play(self, looks: Looks, staged: Json, pyodide: str) -> None:
        model = looks.model
        options = []
        for name, values in model.game.options.items():
            view = self.view.get("options", {}).get(name, {})
            ordered = sorted(values, key=lambda value: value != model.options[name])
            worded = view.get("values", {})
            labelled = [{"value": each, "label": worded.get(spelt(each), looks.label(each))} for each in ordered]
            options.append({"id": name, "label": view.get("label", capital(in_words(name))), "values": labelled})
        players = model.game.counts if model.given.players is None else [model.given.players]
        running = read_citations(self.contents).questions
        seats = looks.of_model(model.set_up(model.given | Settings(max(players))))
        data = {"stage": staged, "players": players, "options": options, "pyodide": pyodide}
        data["seats"] = [seats.of(seat_name(seat)) for seat in range(max(players))]
        data["questions"] = [
            {
                "id": each.id,
                "ask": each.ask,
                "readings": list(each.readings.items()),
                "adopted": model.readings[each.id],
            }
            for each in self._questions()
            if each.id in running
        ]
        self.files["play-data.js"] = data_script({**data, "archives": ["../assets/engine.zip", "game.zip"]})
        self.files["game.zip"] = game_archive(looks)
        self.add_page("play")

    def _add_diagrams(self, looks: Looks, machine: Machine, drawn: list[Diagram]) -> None:
        for diagram in drawn:
            self.files |= diagram.files()
        transitions = [
            (phase_label(looks, here), phase_label(looks, there), edge["rule"])
            for here, there, edge in machine.edges(data=True)
        ]
        self.add_page("diagrams", diagrams=drawn, transitions=transitions, resumes=GO_BACK in machine)

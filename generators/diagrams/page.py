"""The page of diagrams, with a table of the turn's transitions."""

from rulewright.generators.diagrams.diagrams import Diagram
from rulewright.generators.diagrams.turn import phase_label
from rulewright.generators.site.pages import GamePages
from rulewright.generators.view.looks import Looks
from rulewright.model.authoring.phases import GO_BACK
from rulewright.model.runtime.machine import Machine


def add_diagrams(pages: GamePages, looks: Looks, machine: Machine, drawn: list[Diagram]) -> None:
    for diagram in drawn:
        pages.files |= diagram.files()
    transitions = [
        (phase_label(looks, here), phase_label(looks, there), edge["rule"])
        for here, there, edge in machine.edges(data=True)
    ]
    pages.add_page("diagrams", diagrams=drawn, transitions=transitions, resumes=GO_BACK in machine)

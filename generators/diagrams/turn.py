"""The phases of a turn as a flow chart, which Graphviz lays out."""

import re
import textwrap
from collections.abc import Sequence

import graphviz
import networkx as nx

from rulewright.generators.diagrams.graphviz import as_label, new_drawing, render
from rulewright.generators.diagrams.outline import box_of
from rulewright.generators.diagrams.picture import INK, PAPER, KeyEntry, Picture, element
from rulewright.generators.view.looks import Looks, capital
from rulewright.model.authoring.phases import DRAW, GO_BACK, LOSS, WIN
from rulewright.model.runtime.machine import ENDINGS, Machine

LINK = "#1a4fa0"
NOT_PHASES = {
    WIN: ("Win", "#c8e6c9"),
    LOSS: ("Loss", "#ffcdd2"),
    DRAW: ("Draw", "#e0e0e0"),
    GO_BACK: ("Go back", "#eeeeee"),
}
GROUP_COLOURS = ("#ffe9b3", "#d7e8ff", "#d9f2d0", "#f6dcf2", "#ffdccb", "#d5f3f1")
# By the kind of edge: Graphviz's style, the same as an SVG stroke's width and dashes, and what it means.
ARROWS = {
    "go": ("solid", 1.3, "none", "Goes on"),
    "hand-over": ("bold", 2.7, "none", "Does this first"),
    "afterwards": ("dashed", 1.3, "7 3", "Goes on afterwards"),
    "back": ("dotted", 4, "1.3 6.7", "Goes back when done"),
}
RULE_POINTS, PIXELS_A_POINT = 10, 4 / 3
# In pixels. A wider chart would not fit a desktop's column at a readable size.
WIDEST = 780


def phase_label(looks: Looks, node: str) -> str:
    return NOT_PHASES[node][0] if node in NOT_PHASES else looks.phase(node)


def chart(
    looks: Looks, machine: Machine, groups: Sequence[str], name: str, focus: str = ""
) -> tuple[graphviz.Digraph, Picture]:
    """From the top down, or from left to right where that is too wide and this is narrower."""
    drawing = _drawing(looks, machine, groups, focus)
    picture = _picture(drawing, name)
    if picture.width > WIDEST:
        turned = drawing.copy()
        turned.attr(rankdir="LR")
        if (narrower := _picture(turned, name)).width < picture.width:
            return turned, narrower
    return drawing, picture


def chart_key(machine: Machine, focus: str = "") -> list[KeyEntry]:
    kinds = {_kind(edge["kind"]) for _, _, edge in machine.edges(data=True)}
    entries = []
    for kind, (_, width, dashes, meaning) in ARROWS.items():
        if kind in kinds:
            line = element("path", d="M2,12 H43", stroke=INK, stroke_width=width, stroke_dasharray=dashes)
            entries.append(KeyEntry([line, element("polygon", points="54,12 42,8 42,16", fill=INK)], meaning))
    if focus and any(machine.nodes[node]["group"] != focus for node in machine if node not in NOT_PHASES):
        box = element("rect", x=11, y=2, width=34, height=20, rx=7, fill=PAPER, stroke=INK, stroke_dasharray="1.3 4")
        entries.append(KeyEntry([box], "Is in another diagram"))
    return entries


def _kind(kind: str) -> str:
    """An arrow to the "Go back" box is an ordinary one."""
    return "go" if kind == "resume" else kind


def _drawing(looks: Looks, machine: Machine, groups: Sequence[str], focus: str) -> graphviz.Digraph:
    """Each transition carries the number and title of its rule, and links to it."""
    drawing = new_drawing("turn", "dot", nodesep="0.3", ranksep="0.3")
    number = {node: str(index) for index, node in enumerate(machine)}
    start = looks.model.start.phase
    starts = (start, f"group {looks.model.game.phases[start].group}")
    first = next((node for node in machine if node in starts), next(iter(machine), None))
    for node, group in nx.get_node_attributes(machine, "group").items():
        colour = GROUP_COLOURS[groups.index(group) % len(GROUP_COLOURS)] if group else PAPER
        label = capital(looks.label(group)) if group and node == box_of(machine, node) else phase_label(looks, node)
        drawing.node(
            number[node],
            _wrapped(label),
            shape="box",
            style="rounded,filled" + ",dotted" * bool(focus and group != focus and node not in NOT_PHASES),
            fillcolor=NOT_PHASES[node][1] if node in NOT_PHASES else colour,
            peripheries="2" if node in (*ENDINGS, *starts) else "1",
            # A page that cannot show the whole chart opens on this box.
            id="first" if node == first else None,
            # A lesson highlights the current phase by this class.
            **({"class": f"rw-phase-{node}"} if node in looks.model.game.phases and focus in ("", group) else {}),
        )
    for here, there, edge in machine.edges(data=True):
        cited = {}
        if rule := looks.model.rules.get(edge["rule"]):
            cited = {"href": f"rules.html#{rule.id}", "tooltip": _wrapped(rule.text, width=10_000)}
            cited["label"] = "afterwards" if edge["kind"] == "afterwards" else _wrapped(f"{rule.number} {rule.title}")
        style = {"style": ARROWS[_kind(edge["kind"])][0], "fontcolor": LINK, "fontsize": str(RULE_POINTS)}
        if edge["kind"] == "back":
            # Ranked as if it led forwards, so that the chart still reads in the order of play.
            drawing.edge(number[there], number[here], dir="back", penwidth="3", arrowsize="0.7", **style, **cited)
        else:
            drawing.edge(number[here], number[there], **style, **cited)
    return drawing


def _picture(drawing: graphviz.Digraph, name: str) -> Picture:
    """Without the prolog, or the titles that show Graphviz's node names on hover."""
    source = render(drawing).replace(' id="', f' id="{name}_')
    source = re.sub(r"<title>.*?</title>\s*|<!--.*?-->\s*", "", source[source.index("<svg") :], flags=re.DOTALL)
    size, width, height = re.findall(r'(<svg width="(\d+)pt" height="(\d+)pt")', source)[0]
    pixels = (each * PIXELS_A_POINT for each in (int(width), int(height), RULE_POINTS))
    return Picture(source.replace(size, "<svg", 1), *pixels)


def _wrapped(words: str, width: int = 18) -> str:
    return as_label(textwrap.wrap(words, width, break_long_words=False, break_on_hyphens=False))

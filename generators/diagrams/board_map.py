"""A board as a map: labelled spaces, each kind of link in its own line, and a key."""

import re
import textwrap
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import pairwise
from xml.etree.ElementTree import Element

import graphviz

from rulewright.generators.diagrams.board_plan import board_plan
from rulewright.generators.diagrams.boxes import Box, spread
from rulewright.generators.diagrams.graphviz import as_label, new_drawing
from rulewright.generators.diagrams.lines import lines_for
from rulewright.generators.diagrams.picture import (
    INK,
    LINE_HEIGHT,
    MARGIN,
    PAPER,
    SAMPLE_HEIGHT,
    SAMPLE_WIDTH,
    KeyEntry,
    Picture,
    element,
    markup,
    text,
    text_width,
)
from rulewright.generators.diagrams.routes import Router
from rulewright.generators.view.looks import Json, Looks, capital, in_words
from rulewright.model.authoring.board import Board

LETTERS_A_LINE = 10
# In pixels.
PADDING, LEAST_SIDE, RIM = 7, 34, 3
# Pixels to the board unit. Given bends need more, or links that were drawn side by side would merge.
LEAST_SCALE, LEAST_SCALE_WITH_BENDS = 0.05, 0.8
DOT_STYLES = {"solid": "solid", "dashed": "dashed", "dotted": "dotted", "dash-dot": "dashed"}


class BoardMap:
    def __init__(self, looks: Looks, board: Board) -> None:
        plan = board_plan(looks, board)
        self.looks, self.board, self.links = looks, board, plan["links"]
        self.spaces: dict[str, Json] = {space["id"]: space for space in plan["spaces"]}
        self.numbers = {name: _number(space, board[name]) for name, space in self.spaces.items()}
        self.labels = {name: [*filter(None, [self.numbers[name]]), *_name(each)] for name, each in self.spaces.items()}
        bent = any(link["via"] for link in self.links)
        boxes = {name: _box(space, self.labels[name]) for name, space in self.spaces.items()}
        self.boxes, scale = spread(boxes, LEAST_SCALE_WITH_BENDS if bent else LEAST_SCALE)
        self.lines = lines_for((link["kind"] for link in self.links), looks.view.get("board", {}))
        self.routes = list(self._routes(scale))

    def _routes(self, scale: float) -> Iterator[list[complex]]:
        router = Router(self.boxes.values())
        pairs = [None if link["via"] else frozenset((link["from"], link["to"])) for link in self.links]
        among, placed = Counter(pairs), Counter[frozenset[str] | None]()
        for link, pair in zip(self.links, pairs, strict=True):
            via = [complex(*bend) * scale for bend in link["via"]]
            yield router.route(self.boxes[link["from"]], self.boxes[link["to"]], via, placed[pair], among[pair])
            placed[pair] += 1

    def picture(self) -> Picture:
        points = [corner for box in self.boxes.values() for corner in box.corners()]
        points += [point for route in self.routes for point in route]
        across, down = [point.real for point in points] or [0], [point.imag for point in points] or [0]
        width, height = (max(each) - min(each) + 2 * MARGIN for each in (across, down))
        links = [
            element("g", self.lines[link["kind"]].along(route, arrow=link["oneWay"]), class_="edge")
            for link, route in zip(self.links, self.routes, strict=True)
        ]
        frame = f"{min(across) - MARGIN:.0f} {min(down) - MARGIN:.0f} {width:.0f} {height:.0f}"
        return Picture(markup(element("svg", [*links, *map(self._space, self.spaces)], viewBox=frame)), width, height)

    def _space(self, name: str) -> Element:
        box, lines, space = self.boxes[name], self.labels[name], self.spaces[name]
        top = box.middle.imag - (len(lines) - 1) * LINE_HEIGHT / 2
        words = [
            text(line, box.middle.real, top + at * LINE_HEIGHT, text_anchor="middle") for at, line in enumerate(lines)
        ]
        if self.numbers[name]:
            words[0].set("font-weight", "bold")
        shapes = _shapes(box, space.get("colour", PAPER), space.get("post", {}).get("colour"))
        return element("g", [*shapes, *words], class_="node")

    def key(self) -> list[KeyEntry]:
        """Each kind of link, one-way and two-way apart, and each colour that stands for an unlabelled kind of space."""
        entries = []
        ways = [(link["kind"], link["oneWay"]) for link in self.links if link["from"] != link["to"]]
        only_loops = [(kind, False) for kind in self.lines if kind not in dict(ways)]
        for kind, one_way in dict.fromkeys(ways + only_loops):
            meaning = capital(self.looks.label(kind)) + ", one way" * one_way
            entries.append(KeyEntry(self.lines[kind].sample(arrow=one_way), meaning))
        colours, kinds = defaultdict(set), defaultdict(list)
        for name, space in self.spaces.items():
            colours[str(self.board[name]["kind"])].add(space.get("colour", PAPER))
        unsaid = {
            kind
            for name, space in self.spaces.items()
            if in_words(kind := str(self.board[name]["kind"])).lower() not in space["label"].lower()
        }
        for kind, (colour, *others) in colours.items():
            if kind in unsaid and not others and colour != PAPER and len(colours) > 1:
                kinds[colour].append(in_words(kind))
        swatch = Box(complex(SAMPLE_WIDTH, SAMPLE_HEIGHT) / 2, LEAST_SIDE, SAMPLE_HEIGHT - 4)
        return entries + [KeyEntry(_shapes(swatch, colour), capital(", ".join(kinds[colour]))) for colour in kinds]

    def drawing(self) -> graphviz.Digraph:
        """The same map for Graphviz, whose `nop2` keeps the places of spaces and links. A pixel is a point."""
        drawing = new_drawing("board", "neato", layout="nop2")
        drawing.attr("node", shape="box", style="rounded,filled", fixedsize="true")
        # Numbers, since Graphviz gives a meaning to colons and brackets in a node's name.
        number = {name: str(index) for index, name in enumerate(self.spaces)}
        for name, box in self.boxes.items():
            size = {"width": f"{box.width / 72:.2f}", "height": f"{box.height / 72:.2f}"}
            colour = as_label([self.spaces[name].get("colour", PAPER)])
            drawing.node(number[name], as_label(self.labels[name]), pos=_dot(box.middle), fillcolor=colour, **size)
        for link, route in zip(self.links, self.routes, strict=True):
            line = self.lines[link["kind"]]
            spline = [route[0], *(point for here, there in pairwise(route) for point in (here, there, there))]
            tip = ""
            if link["oneWay"]:
                tip = f"e,{_dot(route[-1])} "
                spline[-2:] = [route[-1] + (route[-2] - route[-1]) * 10 / max(10, abs(route[-2] - route[-1]))] * 2
            drawing.edge(
                number[link["from"]],
                number[link["to"]],
                pos=tip + " ".join(map(_dot, spline)),
                dir="forward" if link["oneWay"] else "none",
                style=DOT_STYLES.get(line.pattern, "bold"),
                color=as_label([line.colour]),
                tooltip=as_label([self.looks.label(link["kind"])]),
            )
        return drawing


def _name(space: Json) -> list[str]:
    post = space.get("post", {}).get("label")
    name = capital(space["label"]) + (f" ({post})" if post else "")
    return textwrap.wrap(name, max(LETTERS_A_LINE, len(name) // 3), break_long_words=False, break_on_hyphens=False)


def _number(space: Json, printed: Json) -> str:
    """The number that is printed on a space, unless its label has it already."""
    short = space.get("short", "")
    number = str(printed["number"]) if printed.get("number") is not None else short if short.isdigit() else ""
    return "" if re.search(rf"(?<!\w){re.escape(number)}(?!\w)", space["label"]) else number


def _box(space: Json, lines: list[str]) -> Box:
    width, height = max(map(text_width, lines), default=0), len(lines) * LINE_HEIGHT
    return Box(complex(space["x"], space["y"]), *(max(LEAST_SIDE, side + 2 * PADDING) for side in (width, height)))


def _shapes(box: Box, colour: str, post: str | None = None) -> list[Element]:
    """The colour is paler under the label, so that black can be read even on a black space."""
    outer = _rectangle(box, fill=colour, stroke=post or INK, stroke_width=3 if post else 1)
    return [outer, _rectangle(box.grown(-RIM), fill="white", fill_opacity=0.5)]


def _rectangle(box: Box, **paint: str | float) -> Element:
    corner = box.corners()[0]
    return element("rect", (), x=corner.real, y=corner.imag, width=box.width, height=box.height, rx=7, **paint)


def _dot(point: complex) -> str:
    return f"{point.real:.1f},{-point.imag:.1f}"

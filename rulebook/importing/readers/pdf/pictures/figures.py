"""Finds a page's figures among its shapes, with the labels that belong to them and their captions.

A shape with prose on it is a background or a panel, and one that recurs from page to page is an ornament. The others
make a figure wherever they stand together with no prose between them.
"""

from collections import Counter
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from itertools import combinations
from typing import Literal

from rulewright.rulebook.grouping import stretches
from rulewright.rulebook.importing.cleanup import classify, section_names
from rulewright.rulebook.importing.readers.pdf.geometry import Box, bounding_box, clusters
from rulewright.rulebook.importing.readers.pdf.lines import Line, is_next_line
from rulewright.rulebook.importing.readers.pdf.pages import Page
from rulewright.rulebook.importing.readers.pdf.pictures.backgrounds import bare_stretches
from rulewright.rulebook.importing.readers.pdf.shapes import Shape
from rulewright.rulebook.importing.readers.pdf.words import TextStyle

Block = list[Line]
MOST_PARTS = 150
# In points: anything smaller is a bullet or a flourish.
SMALLEST = 17


@dataclass(eq=False)
class Found:
    box: Box
    # False while it is only rules and boxes, which may be a frame.
    is_picture: bool
    labels: list[Line] = field(default_factory=list)
    caption: Block = field(default_factory=list)
    kind: Literal["figure", "table", "on", "bare"] = "figure"


def ornaments(pages: list[Page]) -> set[Hashable]:
    """The shapes that stand in the same place on many pages."""
    counts = Counter(key for page in pages for key in {_key(shape) for shape in page.shapes})
    large = {_key(shape) for page in pages for shape in page.shapes if _is_at_edge(shape, page.box)}
    return {key for key, count in counts.items() if count >= (2 if key in large else max(3, len(pages) / 4))}


def _key(shape: Shape) -> Hashable:
    return shape.look, round(shape.left / 3), round(shape.top / 3)


def _is_at_edge(box: Box, page: Box) -> bool:
    return min(box.left - page.left, box.top - page.top, page.right - box.right, page.bottom - box.bottom) < 3


def find_figures(page: Page, tables: list[Block], body: TextStyle, repeated: set[Hashable]) -> list[Found]:
    """`page.lines` are those outside the tables."""
    shapes = [
        each for each in page.shapes if not (each.kind == "plain" and each.is_white) and _key(each) not in repeated
    ]
    if not shapes:
        return []
    blocks = in_blocks(page)
    charted = flowcharts(page)
    prose = [block for block in blocks if block[0] not in charted and _is_prose(block, blocks, body, page)]
    labels = [block for block in blocks if block not in prose]
    table_boxes = [bounding_box(table).grown(4) for table in tables]
    text = [page.place_of(line) for block in prose for line in block] + table_boxes
    titles = [line for block in labels for line in block if _is_title(line, body) and line not in charted]
    grounds = _grounds(shapes, text, titles, page.box)
    rest = [shape for shape in shapes if shape not in grounds and not _is_in_text(shape, text)]
    # A program can draw letters as outlines, and store them as text too.
    outlines = [page.place_of(line).grown(0.25 * line.size) for line in page.lines]
    rest = [
        each
        for each in rest
        if each.kind == "image" or each.height > 80 or not any(box.overlap(each) > 0.9 * each.area for box in outlines)
    ]
    figures = [
        each for each in _joined(list(_parts(rest, text, page.box)), text, body.size) if _is_figure(each, page.box)
    ]
    for figure in figures:
        figure.caption = _caption(figure.box, [block for block in blocks if block[0] not in charted], body)
        blocks = [block for block in blocks if block is not figure.caption]
    labels = [block for block in labels if block in blocks]
    for figure in figures:
        labels = _take_labels(figure, labels, page, body)
    figures += _illustrated(table_boxes, [shape for shape in shapes if shape.kind != "plain"], tables)
    return figures + list(
        _in_background(page, [each for each in grounds if each.kind == "image"], figures, labels, table_boxes)
    )


def _in_background(
    page: Page, images: list[Box], figures: list[Found], labels: list[Block], tables: list[Box]
) -> Iterator[Found]:
    """Where a picture may be painted into the background. Only its pixels can tell, when it is drawn."""
    for figure in figures:
        if figure.kind == "figure" and any(image.overlap(figure.box) > 0.2 * figure.box.area for image in images):
            figure.kind = "on"
    shown = {line for figure in figures for line in figure.labels}
    marks = [line for block in labels for line in block if all(len(word) <= 2 for word in line.text.split())]
    taken = [page.place_of(line) for line in page.lines if line not in marks and line not in shown]
    for box in bare_stretches(images, taken + tables + [each.box for each in figures], page.box):
        on_it = [line for line in marks if box.grown(line.size).holds(page.place_of(line))]
        marks = [line for line in marks if line not in on_it]
        yield Found(bounding_box([box], map(page.place_of, on_it)), True, on_it, kind="on" if on_it else "bare")


def in_blocks(page: Page) -> list[Block]:
    return stretches(
        page.lines, lambda block, line: block[-1].style.turn == line.style.turn and is_next_line(block[-1], line)
    )


def _words(block: Block) -> int:
    return sum(
        classify.length(" ".join(word for word in line.text.split() if any(map(str.isalpha, word)))) for line in block
    )


def _is_title(line: Line, body: TextStyle) -> bool:
    is_set_off = line.size > 1.12 * body.size or (line.size > 0.95 * body.size and (line.is_bold or line.is_underlined))
    return is_set_off and sum(map(str.isalpha, line.text)) > 2


def _is_prose(block: Block, blocks: list[Block], body: TextStyle, page: Page) -> bool:
    """As against a label. A heading is prose too."""
    first, last, words = block[0], block[-1], _words(block)
    pictures = (shape for shape in page.shapes if shape.kind != "plain")
    if not words or (first.size < min(0.75 * body.size, 6.5) and any(each.holds(first) for each in pictures)):
        return False
    if first.style.turn != page.turn:
        return words >= 12
    is_listed = classify.MARKER.match(first.text) or (classify.COUNT.match(first.text) and len(first.text) > 7)
    if words >= 7 or is_listed or (words >= 3 and not classify.is_open(last.text)) or classify.FIGURE.match(first.text):
        return True
    below = (each[0] for each in blocks if each is not block and _words(each) >= 5 and each[0].size > 0.75 * body.size)
    heads = any(line.shares_x(last) and -2 < line.top - last.bottom < 1.8 * max(last.size, line.size) for line in below)
    is_large = first.size > (0.8 if first.is_bold else 0.95) * body.size
    return is_large and (heads or (_is_title(first, body) and section_names.is_usual(first.text)))


def flowcharts(page: Page) -> set[Line]:
    """The text of three or more small boxes that lines or arrows join."""
    paths = [shape for shape in page.shapes if shape.kind != "image" and shape.area < page.box.area / 20]
    if not 4 < len(paths) < 400:
        return set()
    texts = {
        shape: [line for line in page.lines if shape.overlap(line) > 0.85 * line.area]
        for shape in paths
        if shape.height > 14
    }
    nodes = list({tuple(lines): shape for shape, lines in texts.items() if 0 < _words(lines) <= 20}.values())
    strokes = [
        shape for shape in paths if not texts.get(shape) and not any(node.grown(2).holds(shape) for node in nodes)
    ]
    links = [bounding_box(parts) for parts in clusters(strokes, 1) if len(parts) <= 3] + list[Box](strokes)
    joined = [
        (one, other)
        for one, other in combinations(nodes[:40], 2)
        if one.distance(other) > 6
        and any(
            link.distance(one) < 4 and link.distance(other) < 4 and link.area < 2 * max(one.area, other.area)
            for link in links
        )
    ]
    linked = {node for pair in joined for node in pair}
    return {line for node in linked for line in texts[node]} if len(linked) >= 3 else set()


def _grounds(shapes: list[Shape], text: list[Box], titles: list[Line], page: Box) -> set[Shape]:
    grounds = set()
    for shape in (each for each in shapes if each.width > 20 and each.height > 7):
        shares = [(shared, box.area) for box in text if (shared := shape.overlap(box))]
        wholly = sum(shared for shared, area in shares if shared > 0.9 * area)
        is_page = shape.area > 0.6 * page.area and wholly
        is_banner = any(
            shape.overlap(line) > 0.8 * line.area and shape.height < 3 * line.size and line.area > 0.1 * shape.area
            for line in titles
        )
        least = (0.1 if shape.kind == "image" else 0.04) * shape.area
        if is_page or is_banner or wholly > least or sum(shared for shared, _ in shares) > 0.3 * shape.area:
            grounds.add(shape)
    # Flattening cuts a background into tiles, and only some of those have text on them.
    tiles = [shape for shape in shapes if shape.kind == "image"][:400]
    edge = [shape for shape in tiles if shape in grounds]
    while edge and sum(shape in grounds for shape in tiles) > 1:
        edge = [tile for tile in tiles if tile not in grounds and any(_abuts(tile, each) for each in edge)]
        grounds.update(edge)
    return grounds


def _abuts(one: Box, other: Box) -> bool:
    return one.distance(other) < 0.3 and not one.grown(-1).overlap(other)


def _is_in_text(shape: Shape, text: list[Box]) -> bool:
    """As an icon, a bullet, an underline or a table's rule is."""
    return shape.height < 40 and any(
        box.top - 3 < shape.y < box.bottom + 3 and box.left - 1 < shape.x < box.right + 1 for box in text
    )


def _parts(shapes: list[Shape], text: list[Box], page: Box) -> Iterator[Found]:
    pictures = [shape for shape in shapes if shape.kind != "plain" and not _is_border(shape, page)]
    for parts in clusters(pictures, 2):
        box = bounding_box(parts)
        # Pictures can stand all round a text, with no lane between them.
        if 1 < len(parts) < MOST_PARTS and _covered(box, text) > 0.1 * box.area:
            yield from (Found(part, part.kind == "image") for part in parts)
        else:
            # One outline alone is a panel or a flourish.
            yield Found(box, len(parts) > 1 or parts[0].kind == "image" or _is_intricate(parts[0]))
    plain = [shape for shape in shapes if shape.kind == "plain" and not _is_border(shape, page)]
    for parts in clusters(plain, 3):
        box = bounding_box(parts)
        if min(box.width, box.height) > 6 and not _covered(box, text):
            yield Found(
                box, sum(len(part.sides) for part in parts) > 6 and len(parts) != 4 and min(box.width, box.height) > 30
            )


def _is_intricate(shape: Shape) -> bool:
    return isinstance(shape.look, tuple) and shape.look[0] > 30


def _is_border(box: Box, page: Box) -> bool:
    return _is_at_edge(box, page) and max(box.width, box.height) > 5 * min(box.width, box.height)


def _covered(box: Box, text: list[Box]) -> float:
    return sum(box.overlap(each) for each in text)


def _joined(parts: list[Found], text: list[Box], size: float) -> list[Found]:
    """Near parts are one figure, unless that would take in more prose."""
    figures: list[Found] = []
    for part in sorted(parts, key=lambda part: -part.box.area)[:MOST_PARTS]:
        while other := next((each for each in figures if _belong_together(each.box, part.box, text, size)), None):
            figures.remove(other)
            box = bounding_box([other.box, part.box])
            is_apart = not other.box.overlap(part.box) and min(part.box.area, other.box.area) > 100
            part = Found(box, part.is_picture or other.is_picture or is_apart)
        figures.append(part)
    return figures


def _belong_together(one: Box, other: Box, text: list[Box], size: float) -> bool:
    if one.distance(other) > 2.6 * size:
        return False
    if one.overlap(other) > 0.7 * min(one.area, other.area):
        return True
    return _covered(bounding_box([one, other]), text) <= _covered(one, text) + _covered(other, text) + size**2


def _is_figure(found: Found, page: Box) -> bool:
    short, long = sorted((found.box.width, found.box.height))
    is_divider = long > 10 * short and short < 24
    return found.is_picture and short >= SMALLEST and not is_divider and not _is_border(found.box, page)


def _caption(box: Box, blocks: list[Block], body: TextStyle) -> Block:
    """A few words under it, or any that start as "Figure 2" does. A sentence may be a rule, and a count a component."""
    for block in blocks:
        first, place = block[0], bounding_box(block)
        gap = (place.top - box.bottom) / first.size
        if not place.shares_x(box) or len(block) > 4:
            continue
        if classify.FIGURE.match(first.text):
            if (-1.5 < gap < 3.5 or -1 < (box.top - place.bottom) / first.size < 1.5) and classify.is_caption(
                first.text
            ):
                return block
        elif -0.5 < gap < 1.2 and 0 < _words(block) <= 10 and abs(place.x - box.x) < 0.15 * box.width:
            is_set_off = first.size < 0.95 * body.size or first.style.italic or place.left > box.left + first.size
            is_listed = classify.COUNT.match(first.text) or classify.MARKER.match(first.text)
            if is_set_off and classify.is_open(block[-1].text) and not is_listed and not _is_title(first, body):
                return block
    return []


def _take_labels(figure: Found, labels: list[Block], page: Page, body: TextStyle) -> list[Block]:
    """Returns those that it leaves."""
    left, box = [], figure.box
    is_cover = box.area > 0.5 * page.box.area or (page.number == 1 and box.top < page.box.y)
    for block in labels:
        place, first = bounding_box(map(page.place_of, block)), block[0]
        is_title = _is_title(first, body)
        is_small = not _words(block) or len(first.text) < 3 or (first.size < 0.92 * body.size and not first.is_bold)
        is_near = is_small and box.distance(place) < 1.2 * max(first.size, body.size) and not first.runs[0].icon
        is_in = box.overlap(place) > 0.4 * place.area and not (is_title and place.top < box.top + 1 and _words(block))
        if (is_in or is_near) and not (is_cover and first.size > 1.4 * body.size):
            figure.labels += block
            figure.box = bounding_box([figure.box, place.grown(1)])
        else:
            left.append(block)
    return left


def _illustrated(boxes: list[Box], pictures: list[Shape], tables: list[Block]) -> Iterator[Found]:
    """The tables that hold pictures which their cells do not carry as icons."""
    for box, table in zip(boxes, tables, strict=True):
        inside = [
            each
            for each in pictures
            if box.holds(each) and each.area < 2 * box.area and min(each.width, each.height) > 8
        ]
        icons = sum(bool(run.icon) for row in table for cell in row.cells for run in cell)
        if len(clusters(inside, 0)) > icons and (len(inside) > 2 or any(each.kind == "image" for each in inside)):
            yield Found(bounding_box([box], inside), True, kind="table")

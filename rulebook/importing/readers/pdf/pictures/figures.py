"""Finds a page's figures among its shapes, with the labels that belong to them and their captions.

A shape with prose on it is a background or a panel, and one that recurs from page to page is an ornament. The others
make a figure wherever they stand together with no prose between them.
"""

from collections import Counter
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise, starmap
from typing import Literal, NamedTuple

from rulewright.rulebook.grouping import index_by
from rulewright.rulebook.importing.cleanup import classify
from rulewright.rulebook.importing.readers.pdf.geometry import Box, bounding_box, clusters, islands
from rulewright.rulebook.importing.readers.pdf.lines import Line
from rulewright.rulebook.importing.readers.pdf.pages import Page
from rulewright.rulebook.importing.readers.pdf.pictures.backgrounds import bare_stretches
from rulewright.rulebook.importing.readers.pdf.pictures.lettering import (
    Block,
    caption_of,
    flowcharts,
    in_blocks,
    is_label_of,
    is_title,
    prose_blocks,
)
from rulewright.rulebook.importing.readers.pdf.shapes import Shape
from rulewright.rulebook.importing.readers.pdf.words import TextStyle

MOST_PARTS = 150
# On a page. Each space of a drawn board can be one.
MOST_PIECES = 2000
# In points: anything smaller is a bullet or a flourish.
SMALLEST = 17
# In points: the height of the bands by which lines are looked up.
BAND = 20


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
    shapes = [each for each in page.shapes if not (each.kind == "plain" and each.is_white)]
    # Boards that are drawn on many pages have some of their spaces in the same places by chance.
    own = {each.look for each in shapes if _key(each) not in repeated and max(each.width, each.height) < SMALLEST}
    if not (shapes := [each for each in shapes if _key(each) not in repeated or each.look in own]):
        return []
    charted, blocks = flowcharts(page), in_blocks(page.lines)
    prose = [block for block in prose_blocks(blocks, page, body) if block[0] not in charted]
    in_prose = {line for block in prose for line in block}
    table_boxes = [bounding_box(table).grown(4) for table in tables]
    text = _Text([*map(page.place_of, in_prose), *table_boxes], list(_starts(prose)), body.size)
    titles = [line for line in page.lines if line not in in_prose and line not in charted and is_title(line, body)]
    grounds = _grounds(shapes, text.boxes, titles, page.box)
    rest = _outside_text([shape for shape in shapes if shape not in grounds], text.boxes, page)
    figures = [each for each in _joined(list(_parts(rest, text, page.box)), text) if _is_figure(each, page.box)]
    for figure in figures:
        figure.caption = caption_of(figure.box, [block for block in blocks if block[0] not in charted], body)
        blocks = [block for block in blocks if block is not figure.caption]
    labels = [block for block in blocks if block[0] not in in_prose]
    for figure in figures:
        figure.labels = [line for block in labels if is_label_of(figure.box, block, page, body) for line in block]
        figure.box = bounding_box([figure.box], (page.place_of(line).grown(1) for line in figure.labels))
        labels = [block for block in labels if block[0] not in figure.labels]
    figures += _illustrated(table_boxes, [shape for shape in shapes if shape.kind != "plain"], tables)
    images: list[Box] = [shape for shape in shapes if shape in grounds and shape.kind == "image"]
    return [*figures, *_in_background(page, images, figures, labels, table_boxes)]


class _Text(NamedTuple):
    """A page's prose, as what parts one figure from another."""

    boxes: list[Box]
    # The lines that start a paragraph, or at least a sentence.
    starts: list[Line]
    size: float

    def within(self, box: Box) -> float:
        return sum(box.overlap(each) for each in self.boxes)


def _starts(prose: list[Block]) -> Iterator[Line]:
    for block in prose:
        yield block[0]
        yield from (line for last, line in pairwise(block) if not classify.is_open(last.text))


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


def _outside_text(shapes: list[Shape], prose: list[Box], page: Page) -> list[Shape]:
    """Less icons, bullets, underlines and tables' rules, and letters that are drawn as outlines over their text."""
    in_prose = index_by((box.grown(2) for box in prose), _bands)
    lines = index_by((page.place_of(line).grown(0.25 * line.size) for line in page.lines), _bands)

    def is_inside(shape: Shape) -> bool:
        band = int(shape.y // BAND)
        is_outline = shape.kind != "image" and any(box.overlap(shape) > 0.9 * shape.area for box in lines[band])
        return is_outline or (shape.height < 40 and any(box.holds(shape) for box in in_prose[band]))

    return [shape for shape in shapes if not is_inside(shape)]


def _bands(box: Box) -> range:
    return range(int(box.top // BAND), int(box.bottom // BAND) + 1)[:500]


def _parts(shapes: list[Shape], text: _Text, page: Box) -> Iterator[Found]:
    pictures = [shape for shape in shapes if shape.kind != "plain" and not _is_border(shape, page)]
    # With a divider go the specks that roughen it.
    dividers = [shape.grown(3) for shape in pictures if _is_divider(shape, page)][:MOST_PARTS]
    pictures = [shape for shape in pictures if not any(_is_along(shape, each) for each in dividers)]
    for parts in _clustered(pictures, text):
        box = bounding_box(parts)
        # Images can stand all round a text, with no lane between them, or touch though each has its own paragraph.
        are_whole = all(part.kind == "image" and part.height > 20 for part in parts) and not any(
            starmap(_is_slice, pairwise(parts))
        )
        if 1 < len(parts) < MOST_PARTS and (are_whole or text.within(box) > 0.1 * box.area):
            yield from (Found(part, part.kind == "image") for part in parts)
        else:
            # One outline alone is a panel or a flourish, unless it is intricate.
            yield Found(box, len(parts) > 1 or parts[0].kind == "image" or parts[0].segments > 30)
    plain = [shape for shape in shapes if shape.kind == "plain" and not _is_border(shape, page)]
    for parts in clusters(plain, 3):
        box = bounding_box(parts)
        if min(box.width, box.height) > 6 and not text.within(box):
            # Four rules are a frame.
            is_diagram = sum(len(part.sides) for part in parts) > 6 and len(parts) != 4
            yield Found(box, is_diagram and min(box.width, box.height) > 30)


def _clustered(pictures: list[Shape], text: _Text) -> Iterator[list[Shape]]:
    """Drawings of many strokes can stand all round a text, so that no straight lane parts them."""
    for parts in clusters(pictures, 2):
        box = bounding_box(parts)
        yield from islands(parts) if len(parts) >= MOST_PARTS and text.within(box) > 0.1 * box.area else [parts]


def _is_divider(shape: Shape, page: Box) -> bool:
    """A line between columns or sections that is drawn as if by hand. It would join the figures on its two sides."""
    short, long = sorted((shape.width, shape.height))
    return short < 8 and long > max(30 * short, 0.2 * max(page.width, page.height))


def _is_along(shape: Shape, divider: Box) -> bool:
    is_thin = shape.width < divider.width if divider.width < divider.height else shape.height < divider.height
    return is_thin and divider.holds(shape)


def _is_slice(one: Box, other: Box) -> bool:
    """Some programs store one image as strips."""
    return abs(one.left - other.left) + abs(one.right - other.right) < 0.5 and one.distance(other) < 0.3


def _is_border(box: Box, page: Box) -> bool:
    return _is_at_edge(box, page) and max(box.width, box.height) > 5 * min(box.width, box.height)


def _joined(parts: list[Found], text: _Text) -> list[Found]:
    figures: list[Found] = []
    for part in sorted(parts, key=lambda part: -part.box.area)[:MOST_PIECES]:
        while other := next((each for each in figures if _belong_together(each.box, part.box, text)), None):
            figures.remove(other)
            # Two outlines side by side are a diagram. One within another is a frame.
            is_apart = not other.box.overlap(part.box) and min(part.box.area, other.box.area) > 100
            part = Found(bounding_box([other.box, part.box]), part.is_picture or other.is_picture or is_apart)
        figures += [part] * (len(figures) < MOST_PARTS)
    return figures


def _belong_together(one: Box, other: Box, text: _Text) -> bool:
    """Near parts are one figure, unless that would take in more prose, or each is what its own paragraph is about."""
    if one.distance(other) > 2.6 * text.size:
        return False
    if one.overlap(other) > 0.25 * min(one.area, other.area):
        return True
    is_column = not one.shares_y(other) and abs(one.x - other.x) + abs(one.width - other.width) < 0.5 * one.width
    if is_column and _has_paragraph(one, text) and _has_paragraph(other, text):
        return False
    return text.within(bounding_box([one, other])) <= text.within(one) + text.within(other) + text.size**2


def _has_paragraph(box: Box, text: _Text) -> bool:
    beside = (line for line in text.starts if -text.size < line.left - box.right < 3 * text.size)
    return box.height > SMALLEST and any(box.top - text.size < line.y < box.y + text.size / 2 for line in beside)


def _is_figure(found: Found, page: Box) -> bool:
    short, long = sorted((found.box.width, found.box.height))
    is_divider = long > 10 * short and short < 24
    return found.is_picture and short >= SMALLEST and not is_divider and not _is_border(found.box, page)


def _illustrated(boxes: list[Box], pictures: list[Shape], tables: list[Block]) -> Iterator[Found]:
    """The tables that hold pictures which their cells do not carry as icons."""
    for box, table in zip(boxes, tables, strict=True):
        inside = [each for each in pictures if box.overlap(each) > 0.6 * each.area and min(each.width, each.height) > 8]
        icons = sum(bool(run.icon) for row in table for cell in row.cells for run in cell)
        if len(clusters(inside, -0.3)) > icons:
            yield Found(bounding_box([box.grown(4)], inside), True, kind="table")

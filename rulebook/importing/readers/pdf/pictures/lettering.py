"""Tells a page's prose from the text that belongs to its figures: labels, captions and a flowchart's boxes."""

from itertools import combinations, pairwise

from rulewright.rulebook.grouping import stretches
from rulewright.rulebook.importing.cleanup import classify, section_names
from rulewright.rulebook.importing.readers.pdf.geometry import Box, bounding_box, clusters
from rulewright.rulebook.importing.readers.pdf.lines import Line, is_next_line
from rulewright.rulebook.importing.readers.pdf.pages import Page
from rulewright.rulebook.importing.readers.pdf.words import TextStyle

Block = list[Line]
MOST_PATHS, MOST_BOXES = 400, 40


def in_blocks(lines: list[Line]) -> list[Block]:
    return stretches(
        lines, lambda block, line: block[-1].style.turn == line.style.turn and is_next_line(block[-1], line)
    )


def word_count(block: Block) -> int:
    """Leaving out numbers, signs and icons."""
    words = (word for line in block for run in line.runs if not run.icon for word in run.text.split())
    return classify.length(" ".join(word for word in words if any(map(str.isalpha, word))))


def is_title(line: Line, body: TextStyle) -> bool:
    is_marked = line.size > 0.95 * body.size and (line.is_bold or line.is_underlined)
    return (line.size > 1.12 * body.size or is_marked) and sum(map(str.isalpha, line.text)) > 2


def prose_blocks(blocks: list[Block], page: Page, body: TextStyle) -> list[Block]:
    """As against labels. A heading is prose too."""
    openings = [block[0] for block in blocks if block[0].size > 0.75 * body.size and word_count(block) >= 5]

    def is_prose(block: Block) -> bool:
        first, last, words = block[0], block[-1], word_count(block)
        if not words or is_small_print_of_picture(first, page, body):
            return False
        if first.style.turn != page.turn:
            return words >= 12
        is_named = len(first.text) > 7 or (first.size > 0.95 * body.size and sum(map(str.isalpha, first.text)) > 2)
        is_listed = classify.MARKER.match(first.text) or (classify.COUNT.match(first.text) and is_named)
        is_sentence = words >= 3 and not classify.is_open(last.text)
        if words >= 7 or is_listed or is_sentence or classify.FIGURE.match(first.text):
            return True
        gaps = ((line.top - last.bottom) / max(last.size, line.size) for line in openings if line.shares_x(last))
        heads = any(-0.3 < gap < 1.8 for gap in gaps) or (is_title(first, body) and section_names.is_usual(first.text))
        return heads and first.size > (0.8 if first.is_bold else 0.95) * body.size

    prose = {block[0] for block in blocks if is_prose(block)}
    # A line in odd type is no label if a sentence runs through it.
    for above, block in pairwise(blocks):
        last, line = above[-1], block[0]
        is_under = last.shares_x(line) and 0.5 < (line.bottom - last.bottom) / last.size < 1.6
        if (
            above[0] in prose
            and is_under
            and classify.is_open(last.text)
            and line.size > 0.8 * last.size
            and word_count(above) >= 7
        ):
            prose.add(line)
    return [block for block in blocks if block[0] in prose]


def is_small_print_of_picture(line: Line, page: Page, body: TextStyle) -> bool:
    """As the text of a card is, where the book shows the card."""
    pictures = (shape for shape in page.shapes if shape.kind != "plain" and shape.area < page.box.area / 2)
    return line.size < min(0.75 * body.size, 6.5) and any(shape.holds(line) for shape in pictures)


def flowcharts(page: Page) -> set[Line]:
    """The text of three or more small boxes that lines or arrows join."""
    paths = [shape for shape in page.shapes if shape.kind != "image" and shape.area < page.box.area / 20]
    if not 4 < len(paths) < MOST_PATHS:
        return set()
    tall = (shape for shape in paths if shape.height > 14)
    texts = {shape: [line for line in page.lines if shape.overlap(line) > 0.85 * line.area] for shape in tall}
    boxes = list({tuple(lines): shape for shape, lines in texts.items() if 0 < word_count(lines) <= 20}.values())
    strokes = [each for each in paths if not texts.get(each) and not any(box.grown(2).holds(each) for box in boxes)]
    # An arrow is a line and a head.
    links = [*strokes, *(bounding_box(parts) for parts in clusters(strokes, 1) if len(parts) <= 3)]
    touching = {box: {link for link in links if link.distance(box) < 4 and link.area < 2 * box.area} for box in boxes}
    pairs = combinations(boxes[:MOST_BOXES], 2)
    linked = {box for a, b in pairs if a.distance(b) > 6 and touching[a] & touching[b] for box in (a, b)}
    return {line for box in linked for line in texts[box]} if len(linked) >= 3 else set()


def caption_of(box: Box, blocks: list[Block], body: TextStyle) -> Block:
    """A few words under it, or any that start as "Figure 2" does. A sentence may be a rule, and a count a component."""
    for block in blocks:
        first, place = block[0], bounding_box(block)
        under, over = (place.top - box.bottom) / first.size, (box.top - place.bottom) / first.size
        if not place.shares_x(box) or len(block) > 4:
            continue
        if classify.is_caption(first.text) and (-1.5 < under < 3.5 or -1 < over < 1.5):
            return block
        if -0.5 < under < 1.2 and 0 < word_count(block) <= 10 and abs(place.x - box.x) < 0.15 * box.width:
            is_set_off = first.size < 0.95 * body.size or first.style.italic or place.left > box.left + first.size
            is_set_off |= word_count(block) < 3 and not first.is_bold
            is_listed = classify.COUNT.match(first.text) or classify.MARKER.match(first.text)
            if (
                is_set_off
                and len(first.text) > 3
                and classify.is_open(block[-1].text)
                and not is_listed
                and not is_title(first, body)
            ):
                return block
    return []


def is_label_of(box: Box, block: Block, page: Page, body: TextStyle) -> bool:
    """For text that is not prose: whether it is on a figure, or is slight and beside it."""
    place, first, words = bounding_box(map(page.place_of, block)), block[0], word_count(block)
    is_cover = box.area > 0.5 * page.box.area or (page.number == 1 and box.top < page.box.y)
    if is_cover and words and first.size > 1.4 * body.size and classify.could_be_heading(block[-1].text):
        return False
    is_slight = not words or len(first.text) < 3 or (first.size < 0.92 * body.size and not first.is_bold)
    is_beside = is_slight and box.distance(place) < 1.2 * max(first.size, body.size)
    # An image's margin can reach up into the heading over it.
    is_over = is_title(first, body) and place.top < box.top + 1
    return is_beside or (box.overlap(place) > 0.4 * place.area and not is_over)

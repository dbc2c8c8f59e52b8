"""Finds where a picture may be painted into a page's background: wherever the text leaves a wide stretch of it bare."""

import math
from collections.abc import Iterator, Sequence

from rulewright.rulebook.importing.readers.pdf.geometry import Box

# The page is divided into this many cells each way. The outer ones are the border's.
CELLS, BORDER = 80, 3
MOST_STRETCHES = 10
# In points.
LEAST_SIDE, LEAST_AREA = 30, 1600


def bare_stretches(images: Sequence[Box], taken: list[Box], page: Box) -> Iterator[Box]:
    if sum(image.area for image in images) < LEAST_AREA:
        return
    across, down = page.width / CELLS, page.height / CELLS
    bare = [[False] * CELLS for _ in range(CELLS)]

    def paint(box: Box, value: bool) -> None:
        left = max(math.floor((box.left - page.left) / across), BORDER)
        right = min(math.ceil((box.right - page.left) / across), CELLS - BORDER)
        top, bottom = math.floor((box.top - page.top) / down), math.ceil((box.bottom - page.top) / down)
        for row in bare[max(top, BORDER) : max(min(bottom, CELLS - BORDER), 0)] if left < right else ():
            row[left:right] = [value] * (right - left)

    for image in images:
        paint(image, True)
    for box in taken:
        paint(box, False)
    for _ in range(MOST_STRETCHES):
        found = (
            Box(page.left + left * across, page.top + top * down, page.left + right * across, page.top + bottom * down)
            for left, top, right, bottom in _rectangles(bare)
            if min((right - left) * across, (bottom - top) * down) >= LEAST_SIDE
        )
        if not (largest := max(found, key=lambda box: box.area, default=None)) or largest.area < LEAST_AREA:
            return
        paint(largest, False)
        yield largest


def _rectangles(cells: list[list[bool]]) -> Iterator[tuple[int, int, int, int]]:
    """The rectangles of true cells that can grow neither sideways nor upwards. Each row ends in a false cell."""
    heights = [0] * CELLS
    for bottom, row in enumerate(cells, 1):
        heights = [height + 1 if is_bare else 0 for height, is_bare in zip(heights, row, strict=True)]
        rising: list[tuple[int, int]] = []
        for right, height in enumerate(heights):
            left = right
            while rising and rising[-1][1] >= height:
                left, tall = rising.pop()
                if tall > height:
                    yield left, bottom - tall, right, bottom
            rising.append((left, height))

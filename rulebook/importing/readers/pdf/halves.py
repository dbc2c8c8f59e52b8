"""Joins the halves of a picture that runs across two facing pages."""

import io
from statistics import correlation, pstdev
from typing import NamedTuple

from rulewright.rulebook.importing.readers.pdf.geometry import Box

# In points: how far short of the fold a half may seem to stop.
SLACK = 6
# At so many heights the halves' edges are compared.
SAMPLES = 48


class Cutting(NamedTuple):
    """A part of a page as a picture file, which is empty if there is nothing to see."""

    file: bytes
    box: Box
    page: Box

    def reaches_fold(self, *, is_left_half: bool) -> bool:
        """A picture as wide as its page is a background or a banner."""
        short = self.page.right - self.box.right if is_left_half else self.box.left - self.page.left
        return bool(self.file) and short < SLACK and self.box.width < 0.9 * self.page.width


def are_halves(left: Cutting, right: Cutting) -> bool:
    """Whether they are level, and are light and dark in the same places where they meet."""
    if not (left.reaches_fold(is_left_half=True) and right.reaches_fold(is_left_half=False)):
        return False
    top, bottom = max(left.box.top, right.box.top), min(left.box.bottom, right.box.bottom)
    if bottom - top < max(0.75 * max(left.box.height, right.box.height), SLACK):
        return False
    # The outermost pixels may be off the page.
    edges = _edge(left, -2, top, bottom), _edge(right, 1, top, bottom)
    return min(map(pstdev, edges)) > 8 and correlation(*edges) > 0.8


def _edge(half: Cutting, column: int, top: float, bottom: float) -> list[float]:
    from PIL import Image

    image = Image.open(io.BytesIO(half.file)).convert("L")
    x, scale = column % image.width, image.height / half.box.height
    strip = x, round((top - half.box.top) * scale), x + 1, round((bottom - half.box.top) * scale)
    return list(image.crop(strip).resize((1, SAMPLES), Image.Resampling.BOX).tobytes())


def joined(left: Cutting, right: Cutting, scale: float) -> bytes:
    from PIL import Image

    top, bottom = min(left.box.top, right.box.top), max(left.box.bottom, right.box.bottom)
    widths = [max(round(half.box.width * scale), 1) for half in (left, right)]
    whole = Image.new("RGB", (sum(widths) - 1, round((bottom - top) * scale)), "white")
    for half, x, width in zip((left, right), (0, widths[0] - 1), widths, strict=True):
        image = Image.open(io.BytesIO(half.file)).resize((width, max(round(half.box.height * scale), 1)))
        whole.paste(image, (x, round((half.box.top - top) * scale)))
    file = io.BytesIO()
    whole.save(file, "WEBP", quality=85, method=2)
    return file.getvalue()

"""Tells, from a page's pixels, where pictures are painted into its background.

Flattening merges a page's pictures with the paper behind them. A picture is then a patch that is dense with edges,
where paper is smooth and a frame is thin.
"""

from typing import TYPE_CHECKING

from rulewright.rulebook.importing.readers.pdf.geometry import Box, bounding_box, connected

if TYPE_CHECKING:
    from PIL.Image import Image

# In points, which are pixels here.
CELL, SMALLEST = 3, 24


def edges(image: "Image", least: int) -> "Image":
    """White wherever a pixel differs by so much from its neighbour."""
    from PIL import ImageChops

    red, green, blue = ImageChops.difference(image, ImageChops.offset(image, 1, 1)).split()
    return ImageChops.lighter(ImageChops.lighter(red, green), blue).point(lambda step: 255 * (step > least))


def patches(image: "Image", page: Box, text: tuple[Box, ...]) -> list[Box]:
    """`image` is the page without its text, at a pixel to a point."""
    from PIL import ImageDraw, ImageFilter

    mask = edges(image, 22).reduce(CELL).point(lambda share: 255 * (share > 40))
    # Gaps within a picture are closed, and then whatever is thin is rubbed out.
    mask = mask.filter(ImageFilter.MaxFilter(5)).filter(ImageFilter.MinFilter(9)).filter(ImageFilter.MaxFilter(5))
    for box in text:
        corners = box.left - page.left, box.top - page.top, box.right - page.left, box.bottom - page.top
        ImageDraw.Draw(mask).rectangle([each / CELL for each in corners], fill=0)
    cells = {divmod(at, mask.width) for at, value in enumerate(mask.tobytes()) if value}
    found = []
    for part in connected(cells):
        box = bounding_box(Box(x * CELL, y * CELL, (x + 1) * CELL, (y + 1) * CELL) for y, x in part)
        box = Box(box.left + page.left, box.top + page.top, box.right + page.left, box.bottom + page.top)
        # A border has knots and corner pieces.
        is_inner = page.grown(-0.08 * min(page.width, page.height)).holds(box)
        if min(box.width, box.height) >= SMALLEST * (0.7 if is_inner else 3.5) and box.area >= SMALLEST**2:
            found.append(box)
    return found


def settled(known: list[Box], bare: list[Box], found: list[Box], text: tuple[Box, ...]) -> list[Box | None]:
    """What to show for each known figure, and then for each bare stretch. None where another shows it, or nothing is.

    A known figure may be only an arrow on a painted picture, and so grows to take in the patches that it touches.
    """
    boxes: list[Box | None] = [*known, *[None] * len(bare)]
    for patch in found:
        # A patch with text all over it is a texture, or a scene behind the whole page.
        if sum(patch.overlap(line) for line in text) > 0.12 * patch.area:
            for at, stretch in enumerate(bare, len(known)):
                if patch.overlap(stretch) > 0.9 * stretch.area and stretch.area > 0.2 * patch.area:
                    boxes[at] = stretch
            continue
        touched = [at for at, box in enumerate(boxes) if box and box.overlap(patch) > 0.15 * min(box.area, patch.area)]
        holders = [
            at
            for at, stretch in enumerate(bare, len(known))
            if stretch.overlap(patch) > 0.25 * min(patch.area, stretch.area)
        ]
        if owners := touched or holders[:1]:
            whole = bounding_box([patch.grown(CELL)], filter(None, (boxes[at] for at in owners)))
            largest = max(owners, key=lambda at: [*known, *bare][at].area)
            for at in owners:
                boxes[at] = whole if at == largest else None
    for at, box in enumerate(boxes):
        others = (other for other in boxes if other and other is not box)
        if box and any(other.area > box.area and other.overlap(box) > 0.95 * box.area for other in others):
            boxes[at] = None
    return boxes

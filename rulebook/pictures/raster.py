"""Checks a picture that is made of pixels, and saves it again if it is large or holds anything besides them."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from PIL import Image, ImageOps, UnidentifiedImageError

from rulewright.common.errors import Mistake

MOST_PIXELS = 50_000_000
# Twice the width of the site's text, for sharp screens.
WIDEST, TALLEST = 1600, 4000
# A larger file is saved as WebP, since a phone keeps them all for use offline.
COMFORTABLE_BYTES = 200_000
SAVE_AS = "Save it as PNG, JPEG, GIF, WebP or SVG."

# Pillow knows more formats, some of which it reads by running another program.
_READ = ("PNG", "JPEG", "GIF", "WEBP", "BMP", "TIFF", "AVIF")
# Each format that browsers show, with its suffix and the bytes that end it.
_SHOWN = {"PNG": ("png", b"IEND\xaeB`\x82"), "JPEG": ("jpg", b"\xff\xd9"), "GIF": ("gif", b";"), "WEBP": ("webp", b"")}
# Anything else may be private, as a photograph's place is.
_ABOUT_PIXELS = {"dpi", "gamma", "srgb", "chromaticity", "transparency", "aspect", "interlace", "icc_profile"}
_ABOUT_PIXELS |= {"jfif", "jfif_version", "jfif_unit", "jfif_density", "progressive", "progression"}
_ABOUT_PIXELS |= {"version", "background", "duration", "loop", "extension", "timestamp"}


class PictureFile(NamedTuple):
    content: bytes
    suffix: str
    # In pixels. 0 where an SVG does not say.
    width: int
    height: int


@contextmanager
def _opened(raw: bytes) -> Iterator[Image.Image]:
    """Its size is checked before any pixel is unpacked."""
    too_large = Mistake(f"It is over the limit of {MOST_PIXELS // 10**6} million pixels.", "Save it smaller.")
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(raw), formats=_READ) as image:
            if image.width * image.height > MOST_PIXELS:
                raise too_large
            yield image
    except Image.DecompressionBombError:
        raise too_large from None
    except UnidentifiedImageError:
        raise Mistake("It is in a format that browsers cannot show, or is no picture.", SAVE_AS) from None
    except (OSError, ValueError, SyntaxError, EOFError):
        raise Mistake("Its file is cut off or damaged.", SAVE_AS) from None


def checked(raw: bytes) -> PictureFile:
    with _opened(raw) as image:
        fits = image.width <= WIDEST and image.height <= TALLEST
        if not fits:
            image.draft(None, (WIDEST, WIDEST))
        image.load()
        suffix, end = _SHOWN.get(image.format or "", ("", b""))
        is_small = len(raw) <= COMFORTABLE_BYTES or suffix in ("webp", "gif")
        if suffix and fits and is_small and raw.endswith(end) and image.info.keys() <= _ABOUT_PIXELS:
            return PictureFile(raw, suffix, *image.size)
        pixels = _pixels(ImageOps.exif_transpose(image))
        pixels.thumbnail((WIDEST, TALLEST))
        if image.format != "JPEG" and len(raw) <= COMFORTABLE_BYTES:
            return PictureFile(_saved(pixels, "PNG"), "png", *pixels.size)
        return PictureFile(_saved(pixels, "WEBP", quality=85, method=2), "webp", *pixels.size)


def shrunk(raw: bytes, most: int) -> PictureFile:
    """As WebP, no more than `most` pixels wide or tall."""
    with _opened(raw) as image:
        image.draft(None, (most, most))
        pixels = _pixels(ImageOps.exif_transpose(image))
        pixels.thumbnail((most, most))
        return PictureFile(_saved(pixels, "WEBP", quality=80, method=2), "webp", *pixels.size)


def cropped(raw: bytes, margins: tuple[float, float, float, float], *, in_inches: bool = False) -> bytes:
    """Less its left, top, right and bottom margins, which are shares of its size unless they are in inches."""
    with _opened(raw) as image:
        across, down = (dots or 96 for dots in image.info.get("dpi", (96, 96))) if in_inches else image.size
        left, top, right, bottom = (round(max(m, 0) * by) for m, by in zip(margins, (across, down) * 2, strict=True))
        part = image.crop((left, top, image.width - right, image.height - bottom))
        return _saved(_pixels(part), "PNG", compress_level=1)


def _pixels(image: Image.Image) -> Image.Image:
    pixels = image.convert("RGBA" if image.has_transparency_data else "RGB")
    pixels.info = {}
    return pixels


def _saved(image: Image.Image, kind: str, **options: int) -> bytes:
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()

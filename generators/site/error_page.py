"""The page that `serve` shows in place of a site that cannot be built."""

from contextlib import suppress

from rulewright.common.errors import Mistake
from rulewright.common.files import read_text
from rulewright.generators.site.templates import render

LINES_AROUND = 2


def mistake_page(mistake: Mistake) -> bytes:
    lines: list[tuple[int, str]] = []
    if (place := mistake.place) and place.line:
        # A PDF or a Word file has no line to show.
        with suppress(Mistake):
            numbered = enumerate(read_text(place.file).removesuffix("\n").split("\n"), 1)
            lines = [(number, text) for number, text in numbered if abs(number - place.line) <= LINES_AROUND]
    return render("mistake.html.jinja", mistake=mistake, lines=lines).encode(errors="replace")

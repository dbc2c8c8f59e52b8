"""What the text in a spreadsheet's cell stands for. Nothing is guessed: `1,250` could be two different numbers."""

import math
import re
import unicodedata

from rulewright.common.errors import Mistake

# A spreadsheet saves a truth value in its own language.
TRUE = {"true", "yes", "y", "x", "1", "✓", "wahr", "vrai", "verdadero", "vero", "waar", "verdadeiro"}
FALSE = {"false", "no", "n", "", "0", "falsch", "faux", "falso", "onwaar"}
# 1.250 alone is a number with a decimal point.
GROUPED = re.compile(
    r"(?![-+]?[0-9]+\.[0-9]+$)[-+]?[1-9][0-9]{0,2}(?P<mark>[., '])[0-9]{3}"
    r"((?P=mark)[0-9]{3})*((?!(?P=mark))[.,][0-9]+)?"
)


class CellError(Mistake):
    """Its cause continues a sentence that names the column."""


def plain_number(text: str) -> int | float | None:
    """The number, if it is spelt just as Python would spell it. So `007` and `1.10` are none."""
    if not re.fullmatch(r"-?[0-9]{1,15}(\.[0-9]{1,15})?", text):
        return None
    value = float(text) if "." in text else int(text)
    return value if str(value) == text else None


def number(text: str) -> int | float:
    """A whole number where it is one. It may have a decimal point or comma, and marks between its thousands."""
    spelt = unicodedata.normalize("NFKC", text).replace("\N{MINUS SIGN}", "-")
    if re.fullmatch(r"[-+]?[1-9][0-9]{0,2}(,[0-9]{3}|\.000)", spelt):
        raise ambiguous_number(spelt)
    if grouped := GROUPED.fullmatch(spelt):
        spelt = spelt.replace(grouped["mark"], "")
    if re.fullmatch(r"[-+]?([0-9]{1,15}([.,][0-9]*)?|[.,][0-9]+)([eE][-+]?[0-9]{1,3})?", spelt):
        value = float(spelt.replace(",", "."))
        if math.isfinite(value):
            return int(value) if value.is_integer() else value
    found = f"'{text[:40]}'" if text else "an empty cell"
    raise CellError(f"expected a number, got {found}.", "Write it in plain digits, with no unit.")


def ambiguous_number(text: str) -> CellError:
    fix = f"Write {re.sub('[.,]', '', text)} for thousands, or {text}0 for decimals."
    return CellError(f"'{text}' means one number in English and another in German.", fix)


def looks_like_a_number(text: str) -> bool:
    """`007` is more likely a name."""
    plain = re.fullmatch(r"[-\u2212]?(0|[1-9][0-9]{0,14}|(?=\.))([.,][0-9]+)?([eE][-+][0-9]{1,3})?", text)
    return bool(plain or GROUPED.fullmatch(text))


def truth(text: str) -> bool:
    if text.casefold() not in TRUE | FALSE:
        raise CellError(f"expected yes or no, got '{text[:40]}'.", "Write yes or no, or leave it empty for no.")
    return text.casefold() in TRUE


def items(text: str) -> list[str]:
    """Of a list in one cell. A stronger mark wins, so that `1,5; 2,5` is two numbers."""
    mark = next((each for each in "\n|;" if each in text), ",")
    return [item.strip() for item in text.split(mark) if item.strip()]


def heading(text: str) -> str:
    """A column's name as it is compared: `Victory Points`, `victory_points` and `victory-points` are one."""
    return re.sub(r"[\s_-]+", "-", text.strip().casefold())


def not_a_formula(text: str) -> str:
    """For a CSV file that we write, which must be safe to open."""
    return f"'{text}" if text.lstrip().startswith(tuple("=+-@\uff1d\uff0b\uff0d\uff20")) else text

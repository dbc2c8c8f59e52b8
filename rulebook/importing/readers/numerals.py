"""An item's number as a list prints it."""

from string import ascii_lowercase

_ROMAN = {"m": 1000, "cm": 900, "d": 500, "cd": 400, "c": 100, "xc": 90, "l": 50, "xl": 40}
_ROMAN |= {"x": 10, "ix": 9, "v": 5, "iv": 4, "i": 1}


def numeral(number: int, first: str) -> str:
    """`first` is how the list writes 1: "a", "A", "i" or "I". Anything else gives digits."""
    if first.lower() not in ("a", "i") or not 0 < number < 4000:
        return str(number)
    if first.lower() == "a":
        written = ascii_lowercase[(number - 1) % 26] * ((number + 25) // 26)
    else:
        written = ""
        for letters, value in _ROMAN.items():
            count, number = divmod(number, value)
            written += letters * count
    return written.upper() if first.isupper() else written

"""The characters that the fonts Symbol, Wingdings and Webdings draw in place of letters."""

import re

from rulewright.rulebook.draft import Remark

UNKNOWN = "\ufffd"


def _from(*stretches: tuple[int, str]) -> dict[int, str]:
    return {first + at: each for first, drawn in stretches for at, each in enumerate(drawn)}


_FONTS = {
    "symbol": _from(
        (0x20, " !∀#∃%&∋()*+,-./0123456789:;<=>?≅"),
        (0x41, "".join(chr(0x391 + each) for each in (0, 1, 22, 3, 4, 21, 2, 6, 8, 64, 9, 10, 11, 12, 14, 15))),
        (0x53, "Σ"),
        (0x57, "Ω"),
        (0x61, "".join(chr(0x3B1 + each) for each in (0, 1, 22, 3, 4, 21, 2, 6, 8, 36, 9, 10, 11, 12, 14, 15, 7, 16))),
        (0xA3, "≤/∞ƒ♣♦♥♠↔←↑→↓°±″≥\xd7∝∂•÷≠≡≈…"),
        (0xD6, "√⋅¬∧\u2228⇔⇐⇑⇒⇓◊"),
    ),
    "wingdings": _from(
        (0x20, " ✏✂✁👓🔔📖🕯☎✆✉"),
        (0x36, "⌛⌨"),
        (0x3F, "✍"),
        (0x41, "✌👌👍👎☜☞☝☟✋☺😐☹💣☠⚐🚩✈☼💧❄"),
        (0x58, "✠✡☪☯ॐ☸♈♉♊♋♌♍♎♏♐♑♒♓"),
        (0x6C, "●❍■□◻❑❒⬧⧫◆❖⬥⌧⍓⌘❀✿❝❞"),
        (0x80, "⓪①②③④⑤⑥⑦⑧⑨⑩⓿❶❷❸❹❺❻❼❽❾❿"),
        (0x9E, "·•▪○"),
        (0xA4, "◉◎"),
        (0xA7, "▪◻"),
        (0xAA, "✦★✶✴✹✵"),
        (0xD7, "⮘➢"),
        (0xDF, "←→↑↓↖↗↙↘⬅➔⬆⬇"),
        (0xEF, "⇦⇨⇧⇩⬄⇳"),
        (0xFB, "✗✓☒☑"),
    ),
    "wingdings 2": _from((0x4F, "✗✓☒☑"), (0x69, "⓪①②③④⑤⑥⑦⑧⑨⑩⓿❶❷❸❹❺❻❼❽❾❿")),
    "wingdings 3": _from((0x70, "▲▼△▽◀▶◁▷")),
    "webdings": _from((0x33, "◀▶▲▼"), (0x59, "♥"), (0x61, "✓")),
}


def is_symbol_font(font: str) -> bool:
    return font.lower() in _FONTS


def as_drawn(text: str, font: str, page: int, remarks: list[Remark]) -> str:
    """Such a font is addressed by letters, or by the private characters from U+F020 on."""
    table = _FONTS.get(font.lower())

    def drawn(found: re.Match[str]) -> str:
        code = ord(found[0])
        if table and code & 0xFF in table:
            return table[code & 0xFF]
        why = f"A symbol of the font {font} is not known, and is shown as {UNKNOWN}. Put in the one that is meant."
        remarks.append(Remark("doubt", UNKNOWN, why, page=page))
        return UNKNOWN

    return re.sub("[!-\x7e\x80-\x9f\xa1-\xff\uf020-\uf0ff]" if table else "[\uf020-\uf0ff]", drawn, text)

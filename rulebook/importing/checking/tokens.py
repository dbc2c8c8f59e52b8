"""Splits the source, and the Markdown that was written from it, into words, numbers and the signs beside numbers."""

import re
import sys
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass

from markdown_it import MarkdownIt

from rulewright.rulebook.draft import SourceText
from rulewright.rulebook.importing.text_runs import UNSPACED
from rulewright.rulebook.pictures.markup import with_pictures
from rulewright.rulebook.roles import split_marks
from rulewright.rulebook.rules_file import TAG, TORN

# A PDF can store a dash that it shows as a soft hyphen.
_DASH = "[-\xad\u2010-\u2013\u2212\ufffe]"
_DIGIT = "[\\d\xb2\xb3\xb9\u2070\u2074-\u2079]"
_SIGNS = "%+\xd7\xf7\xbc-\xbe$€£\u2190-\u21ff\u2600-\u26ff"
_TOKEN = re.compile(
    rf"(?P<number>{_DIGIT}+(?:[.,:/]{_DIGIT}+)*)"
    rf"|(?P<dash>(?<=\d){_DASH}(?=\s?\d)|(?<=\d\s){_DASH}(?=\s?\d)|(?<![\w-])(?!\xad){_DASH}(?=\d))"
    rf"|(?P<sign>(?<=\d)[{_SIGNS}]|(?<=\d )[{_SIGNS}]|[{_SIGNS}](?=\d))"
    rf"|(?=\w)[{UNSPACED}]|(?:(?!{_DIGIT})[^\W_{UNSPACED}]|[\u0300-\u036f])+"
)
_LABEL = re.compile(r" ?(?:(?:Step|Phase|Chapter|Part|Article|Section) )?\(?\d[\d.]*[.):]?(?= \S)")
_PARSER = with_pictures(MarkdownIt("commonmark", {"html": False}).enable("table"))


@dataclass(slots=True, eq=False)
class Token:
    # In small letters, with every dash as "-".
    word: str
    # It is a number, or a sign that belongs to one.
    is_number: bool
    # Its index in its document.
    at: int
    text: SourceText
    start: int
    end: int
    # For a token of the Markdown: the source's text that its nearest matched neighbours are in.
    near: SourceText | None = None
    near_after: SourceText | None = None
    # It is the number of an item or a heading, which the source may print without storing it.
    is_label: bool = False
    # The other document has it too.
    is_paired: bool = False

    @property
    def is_at_an_edge(self) -> bool:
        """Whether it starts or ends its line, and so may be part of a word."""
        return self.start < 2 or len(self.text.text) - self.end < 3


def words_of(text: str) -> list[str]:
    return [_word(found) for found in _TOKEN.finditer(text)]


def _word(found: re.Match[str]) -> str:
    return "-" if found["dash"] else sys.intern(unicodedata.normalize("NFKC", found[0]).casefold())


def source_tokens(source: list[SourceText]) -> list[Token]:
    found = ((text, each) for text in source for each in _TOKEN.finditer(text.text))
    return [Token(_word(each), bool(each.lastgroup), at, text, *each.span()) for at, (text, each) in enumerate(found)]


def written_tokens(markdown: str, *, with_glossary: bool) -> list[Token]:
    """A glossary that import gathered repeats the rules, and so could hide that one of them was lost."""
    if not with_glossary:
        markdown = markdown.partition("\n## Glossary\n")[0]
    texts = list(_shown(markdown))
    tokens = source_tokens([text for text, _ in texts])
    labels = {id(text): length for text, length in texts}
    for token in tokens:
        token.is_label = token.start < labels[id(token.text)]
    return tokens


def _shown(markdown: str) -> Iterator[tuple[SourceText, int]]:
    """Each block's text as a page would show it, and the length of the label that it starts with."""
    label, opened = "", ""
    for block in _PARSER.parse(markdown):
        if block.type == "list_item_open":
            label = f"{block.info}. " if block.info else " "
        elif block.type in ("fence", "code_block"):
            yield SourceText(block.content), 0
        elif block.type == "inline":
            pieces = (" " if each.type == "image" else each.content for each in block.children or [])
            text = label + split_marks(TAG.sub("", "".join(pieces)))[0].removeprefix(TORN)
            numbered = _LABEL.match(text) if label or opened in ("heading_open", "td_open") else None
            # The title may come from the file's name.
            yield SourceText(text), len(text) if opened == "title" else numbered.end() if numbered else 0
            label = ""
        opened = "title" if block.type == "heading_open" and block.tag == "h1" else block.type

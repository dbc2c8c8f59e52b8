"""Reads a rulebook in any format as a draft. Nothing in the file is run, and nothing that it links to is fetched."""

import re
from dataclasses import replace
from functools import partial
from pathlib import Path

from rulewright.common.errors import Mistake, Place
from rulewright.rulebook.draft import Draft, Figure, Passage, StyleSpan
from rulewright.rulebook.importing.cleanup import boilerplate, components, outline, spelling, typeset
from rulewright.rulebook.importing.cleanup.rejoin import rejoin_sentences
from rulewright.rulebook.importing.cleanup.vocabulary import Vocabulary
from rulewright.rulebook.importing.readers import detect_format, html, markdown, source_text
from rulewright.rulebook.importing.readers.html_pictures import PagePictures
from rulewright.rulebook.importing.readers.office import read_office
from rulewright.rulebook.importing.readers.plain_text import read_plain

_NO_TITLE = re.compile(r"(?i)((the|game|official) )?(rules|rule ?book|instructions|spielregeln)|")


def read_draft(path: Path) -> Draft:
    draft = Draft(path, "", [])
    try:
        extracted = _read(draft)
        _lift_figures(draft)
        if draft.has_ids:
            _keep_as_written(draft)
        else:
            _clean_up(draft, extracted)
        if not any(any(map(str.isalpha, passage.text)) for passage in draft.passages):
            raise Mistake("The rulebook is empty: it has no words to read.", "Name the file that holds the rules.")
    except Mistake as mistake:
        raise mistake.at(Place(path)) from None
    draft.title = _name_of(path) if _NO_TITLE.fullmatch(draft.title) else draft.title
    draft.remarks.sort(key=lambda remark: (remark.page or 0, remark.line or 0))
    return draft


def _name_of(path: Path) -> str:
    name = " ".join(re.split(r"[-_ ]+", path.stem)).strip()
    return (name.title() if name.islower() else name) or "Rules"


def _read(draft: Draft) -> bool:
    """Fills a draft with passages as the file has them. True if its format keeps no paragraphs of its own."""
    raw, suffix, remarks = detect_format.read_bytes(draft.path), draft.path.suffix.lower(), draft.remarks
    kind = detect_format.format_of(raw, suffix)
    if kind == "pdf":
        from rulewright.rulebook.importing.readers.pdf import read_pdf  # Slow to import.

        read_pdf(raw, draft)
        return True
    if kind == "office":
        read_office(raw, draft)
        return False
    pictures = PagePictures(draft.path.parent)
    text = pictures.without_data(detect_format.as_text(raw, remarks))
    detect_format.refuse_latex(text, suffix)
    is_html = html.looks_like_html(text) or (suffix in (".html", ".htm", ".xhtml") and "<" in text)
    if len(text) > detect_format.MOST_CHARACTERS * (2 if is_html else 1):
        raise detect_format.too_large(f"{detect_format.MOST_CHARACTERS * (2 if is_html else 1):,} characters")
    if is_html:
        draft.passages, draft.title = html.read_html(pictures.without_drawings(text), remarks, pictures)
        draft.source_text = partial(source_text.of_html, text)
        return False
    draft.source = text.split("\n")
    if markdown.has_markup(text) if suffix in (".md", ".markdown") else markdown.looks_like_markdown(text):
        draft.passages, draft.title = markdown.read_markdown(text, remarks, pictures)
        draft.source_text = partial(source_text.of_markdown, text)
        return False
    draft.passages = read_plain(text, remarks)
    draft.source_text = partial(source_text.of_plain, text)
    return True


def _lift_figures(draft: Draft) -> None:
    """Leaves only words among the passages, so that a picture neither parts a sentence nor is dropped with one."""
    placed = list(enumerate(draft.passages))
    draft.figures = [Figure(each.figure, at, each.line_at(), each.page) for at, each in placed if each.figure]
    draft.passages = [replace(each, figure=None, position=at) for at, each in placed if each.text or not each.figure]


def _keep_as_written(draft: Draft) -> None:
    """A rules.md marks its own structure, so only its spelling is cleaned up."""
    words = Vocabulary(draft.passages)
    draft.passages = spelling.resolve_hyphens(spelling.fix_spacing(draft.passages, words, []), words, [])
    draft.passages = [replace(each, caption=True) if _is_in_italics(each) else each for each in draft.passages]
    draft.title = next((each.text for each in draft.passages if each.kind == "heading" and each.level == 1), "")


def _is_in_italics(passage: Passage) -> bool:
    """That is how a rules.md sets a caption."""
    is_whole = passage.spans == (StyleSpan(0, len(passage.text), italic=True),)
    return is_whole and passage.kind == "paragraph" and not passage.id


def _clean_up(draft: Draft, extracted: bool) -> None:
    remarks = draft.remarks
    words = Vocabulary(draft.passages)
    passages = spelling.fix_spacing(draft.passages, words, remarks)
    passages = boilerplate.with_captions(boilerplate.without_boilerplate(passages, remarks))
    passages = spelling.resolve_hyphens(rejoin_sentences(passages, words, remarks, extracted=extracted), words, remarks)
    if extracted and any(passage.page for passage in passages):
        passages = spelling.restore_ligatures(passages, words, remarks)
    marked = sum(passage.kind == "heading" or passage.lead == passage.text for passage in passages)
    passages = outline.with_structure(passages, unmarked=marked < 3 or (extracted and not draft.is_pdf))
    passages = components.with_inline_list(passages)
    passages = typeset.with_true_headings(passages, draft.figures) if draft.is_pdf else passages
    draft.title, passages = outline.with_levels(passages, draft.title, is_pdf=draft.is_pdf)
    draft.passages = components.with_component_list(passages)

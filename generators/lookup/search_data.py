"""What the page searches: each passage, and the other words that lead to it. lookup.d.ts has the shape."""

import re
from collections import defaultdict

from rulewright.common.errors import Mistake
from rulewright.generators.lookup.help_content import HelpContent
from rulewright.generators.lookup.passages import Chapter, has_title
from rulewright.generators.view.looks import BLANK, Json
from rulewright.generators.view.view_shape import ViewFile


def search_data(content: HelpContent, chapters: list[Chapter], view: ViewFile) -> Json:
    # By rule, the sentences shown when it applies or forbids. Each blank is cut down to its noun.
    told: dict[str, list[str]] = defaultdict(list)
    for rule, sentence in (*view.get("events", {}).items(), *view.get("refusals", {}).items()):
        told[rule].append(BLANK.sub(lambda blank: blank[2] or "", sentence))
    words = content.written.get("words", {})
    asked: dict[str, list[str]] = defaultdict(list)
    for entry in content.written.get("what-if", []):
        asked[entry["rule"]].append(entry["ask"])
    entries = [
        {
            "id": passage.id,
            "number": passage.number,
            "title": passage.title if has_title(passage) else "",
            "section": chapter.title,
            "text": passage.text,
            "words": [*words.get("rules", {}).get(passage.id, []), *asked[passage.id]],
            "told": told[passage.id],
        }
        for chapter in chapters
        for passage in chapter.passages
        if not (chapter.is_glossary and passage.title)
    ]
    terms = [each for chapter in chapters if chapter.is_glossary for each in chapter.passages if each.title]
    return {
        "name": content.contents.name,
        "entries": entries,
        "questions": _questions(content),
        "terms": [{"id": term.id, "term": term.title, "text": term.text} for term in terms],
        "otherWords": _other_words(content, chapters),
    }


def _questions(content: HelpContent) -> list[Json]:
    questions = []
    for question in content.contents.questions.values():
        reading = content.reading(question)
        shown = {"ask": question.ask, "ruling": question.readings[reading], "rules": question.rules}
        questions.append({**shown, "standIn": content.writer.stand_ins.are_behind(question, reading)})
    return questions


def _other_words(content: HelpContent, chapters: list[Chapter]) -> dict[str, list[str]]:
    terms = content.written.get("words", {}).get("terms", {})
    rulebook = " ".join(f"{each.title} {each.text}" for chapter in chapters for each in chapter.passages)
    for term in terms:
        if not re.search(rf"(?<!\w){re.escape(term)}", rulebook, re.IGNORECASE):
            fix = "Put the rulebook's own word before the colon, and players' words after it."
            raise Mistake(f"The rules never say '{term}'.", fix, content.file.place("words", "terms", term))
    return terms

"""What belongs with each rule: its exceptions, its questions, and the rules worth reading next."""

import math
import re
from collections import defaultdict
from dataclasses import dataclass, field
from heapq import nlargest
from itertools import permutations

from rulewright.generators.lookup.help_file import HelpFile
from rulewright.generators.lookup.passages import has_title
from rulewright.model.contents.contents import Contents
from rulewright.rulebook.rules import Question, Rule

LINK = re.compile(r'<a href="#([^"]*)"')
EXCEPTION = re.compile(r'\b(?:except|unless|apart from|other than)\b[^.]*?<a href="#([^"]*)"', re.IGNORECASE)
WORD = re.compile(r"\b(\w{4,}?)s?\b")
MOST_RELATED = 3
# A word in more rules than this is too common to relate them.
COMMON = 40
# What a link and a shared question add to two rules' score, and the least score shown. Similar words add up to 1.
LINKED, ASKED_TOGETHER, ENOUGH = 1.0, 0.25, 0.3


@dataclass
class Relations:
    exceptions: list[Rule] = field(default_factory=list)
    exception_to: list[Rule] = field(default_factory=list)
    related: list[Rule] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)


def relations(contents: Contents, written: HelpFile) -> dict[str, Relations]:
    rules = contents.rulebook.rules
    found = {rule: Relations() for rule in rules}
    for rule in rules.values():
        for other in dict.fromkeys([*EXCEPTION.findall(rule.html), *written.get("exceptions", {}).get(rule.id, [])]):
            if other != rule.id and other in rules:
                found[rule.id].exceptions.append(rules[other])
                found[other].exception_to.append(rule)
    for question in contents.questions.values():
        for name in dict.fromkeys(question.rules):
            found[name].questions.append(question)
    for name, scores in _scores(contents).items():
        own = found[name]
        shown = {name, *(each.id for each in (*own.exceptions, *own.exception_to))}
        close = [each for each in scores if scores[each] >= ENOUGH and each not in shown]
        # The opening words of an untitled rule make a long link, which would bury the text of an imported book.
        close = [each for each in close if has_title(rules[each]) or scores[each] >= LINKED]
        closest = nlargest(MOST_RELATED, close, key=scores.__getitem__)
        own.related = sorted((rules[other] for other in closest), key=lambda rule: rule.line)
    return found


def _scores(contents: Contents) -> dict[str, dict[str, float]]:
    rules = contents.rulebook.rules
    scores = _similarity(rules)
    for rule in rules.values():
        for other in filter(rules.__contains__, LINK.findall(rule.html)):
            scores[rule.id][other] += LINKED
            scores[other][rule.id] += LINKED
    for question in contents.questions.values():
        for one, other in permutations(question.rules, 2):
            scores[one][other] += ASKED_TOGETHER
    return scores


def _similarity(rules: dict[str, Rule]) -> dict[str, dict[str, float]]:
    """The cosine between two rules' words, a word counting for more the rarer it is."""
    words = {name: sorted({*WORD.findall(f"{rule.title} {rule.text}".lower())}) for name, rule in rules.items()}
    users: dict[str, list[str]] = defaultdict(list)
    for name, own in words.items():
        for word in own:
            users[word].append(name)
    weight = {word: math.log(len(rules) / len(names)) ** 2 for word, names in users.items()}
    length = {name: math.sqrt(sum(weight[word] for word in own)) or 1 for name, own in words.items()}
    similarity: dict[str, dict[str, float]] = {name: defaultdict(float) for name in rules}
    for word, names in users.items():
        for one, other in permutations(names, 2) if len(names) <= COMMON else ():
            similarity[one][other] += weight[word] / (length[one] * length[other])
    return similarity

"""A tiny game in which every name and sentence would mean something to HTML, Jinja, Markdown, DOT or a spreadsheet."""

import json
import re

ODD = (
    "</title></script><script>alert(1)</script><img src=x onerror=alert(2)> {{ 7*7 }} {% raw %} &amp; "
    '\'\'\' """ *a* [a](b) `c` {: onclick=x } "] -> b; 🎲 שלום \\N \\'
)
# Sentences can have several lines, and MkDocs looks for fenced code before it sets HTML aside.
FENCE = "\n\n``` { onclick=alert(3) }\nx\n```\n\n# x"
FOLDER = "it's #1 & 100% 🎲"
# Every text that has been handed out, by its tag.
TEXTS = {}


def name(tag):
    """The tag says which text it is, and the sign before it would start a formula."""
    return TEXTS.setdefault(tag, f"={tag}= {ODD}")


def sentence(tag):
    return TEXTS.setdefault(tag, f"={tag}= {ODD}{FENCE}")


def markdown(tag):
    """As one writes it where Markdown is read. HTML and braces need no escape."""
    return re.sub(r"[\\&*`\[]", r"\\\g<0>", name(tag))


RULES = f"""\
# {markdown("title")}

{markdown("preface")}

## {markdown("heading")}

- **{markdown("ruletitle")}** {markdown("rule")} {{#go}}
- **Not there.** {markdown("guard")} {{#not-there}}
- **The end.** It ends. {{#end}}

## Glossary

- **{markdown("term")}** {markdown("definition")}
"""
CODE = f"""\
import networkx as nx

from rulewright import *

game = Game(players=2)
game.option({name("option")!r}, [{name("optionvalue")!r}, "plain"])
game.option("worded", ["a", "b"])
HOME, SHUT, THING = {name("space")!r}, {name("shut")!r}, {name("thing")!r}
graph = nx.path_graph([HOME, "far", SHUT])
graph.nodes["far"].update(label={name("spacelabel")!r}, kind={name("spacekind")!r})
graph.edges[HOME, "far"]["kind"] = {name("link")!r}
board = game.board = Board(graph)
game.side_boards[{name("sideboard")!r}] = Board(nx.path_graph([{name("sidespace")!r}, "z"]))


class Pawn(Player):
    at = Symbol(board)
    hand = Bag([THING, "coin"], capacity=3)


@game.table
class Table(State[Pawn]):
    bag = Bag({{THING: 1, "coin": 1}})
    marks = Map([{name("key")!r}], Number(0, 3))


@game.phase(start=True, group={name("group")!r})
def start(table):
    me = table.current
    roll("die", [{name("face")!r}, "blank"])
    with rule("go"):
        me.at = choose(me, "walk", board, only={{"not-there": lambda to: to != SHUT}})
        table.bag.pour_into(me.hand)
        table.marks[{name("key")!r}] = 1 + reading("doubt", "that")
        return finish()


@game.phase()
def finish(table):
    choose(table.current, {name("prompt")!r}, [{name("answer")!r}, "worded"])
    with rule("end"):
        return win(table.current)
"""
QUESTION = {
    "ask": sentence("ask"),
    "kind": "gap",
    "rules": ["go"],
    "readings": {"this": sentence("reading"), "that": sentence("rival")},
    "adopted": "this",
    "why": sentence("why"),
    "wording": sentence("wording"),
}
COMPONENTS = {
    name("component"): {
        "about": sentence("componentabout"),
        "printed": sentence("printed"),
        "value": {name("valuekey"): [name("value")]},
    },
    "guess": {"stand-in": sentence("standin"), "value": 3},
}
VIEW = {
    "about": sentence("about"),
    "notice": sentence("notice"),
    "seats": [{"label": name("seat"), "short": "<b>", "colour": name("colour")}],
    "things": {"coin": {"label": name("look")}},
    "options": {"worded": {"label": name("optionlabel"), "values": {"a": name("valuelabel")}}},
    "board": {
        "scenery": [
            {"shape": "box", "x": 0, "y": 300, "width": 9, "height": 9, "colour": "red", "label": name("scene")}
        ]
    },
    "zones": [
        {"title": name("zone"), "group": name("zonegroup"), "fields": [{"path": "bag"}], "widget": "hand"},
        {"title": "Marks", "fields": [{"path": "marks.*"}], "widget": "counter"},
    ],
    "phases": {"start": name("phase")},
    "prompts": {"die": {"text": sentence("roll"), "button": name("button")}, "walk": {"text": sentence("walk")}},
    "events": {"go": sentence("event")},
    "refusals": {"not-there": sentence("refusal")},
    "rulings": {"doubt": {"this": sentence("ruling")}},
    "endings": {"win": sentence("ending")},
    "walkthrough": {"intro": [{"say": sentence("intro")}], "say": {"die": [sentence("tip")]}, "outro": name("outro")},
}
HELP = {
    "choices": {
        name("choice"): {
            "label": name("choicelabel"),
            "values": {name("pick"): {"label": name("picklabel"), "lines": [{"rule": "end"}]}, "other": {}},
        }
    },
    "goal": [{"rule": "go", "say": markdown("goal")}],
    "set-up": [{"rule": "go", "say": markdown("setup")}],
    "turn": [{"title": name("step"), "from": ["start"], "when": sentence("when"), "lines": [{"rule": "go"}]}],
    "what-if": [{"ask": sentence("whatif"), "rule": "go", "say": markdown("then")}],
    "words": {"rules": {"go": [name("word")]}},
}
STEP = {
    "say": sentence("say"),
    "rules": ["go", "not-there", "end"],
    "goal": {"applied": ["end"]},
    "hint": sentence("hint"),
    "done": sentence("done"),
}
FILES = {
    "questions.yaml": {"questions": {"doubt": QUESTION}},
    "components.yaml": {"components": COMPONENTS},
    "view.yaml": VIEW,
    "help.yaml": HELP,
    "lessons/odd.yaml": {"title": name("lesson"), "steps": [STEP]},
    "lessons/course.yaml": {"parts": [{"title": name("part"), "about": sentence("partabout"), "lessons": ["odd"]}]},
}


def write_odd_game(parent):
    (parent / FOLDER / "lessons").mkdir(parents=True)
    as_yaml = {file: json.dumps(data, ensure_ascii=False, indent=1) for file, data in FILES.items()}
    for file, text in {"rules.md": RULES, "game.py": CODE, **as_yaml}.items():
        (parent / FOLDER / file).write_text(text, encoding="utf-8")
    return parent / FOLDER

"""Shows any game's frames on the real table in Chromium, without building a site."""

import random
import re

from making import ROOT

import rulewright
from rulewright.generators.player.frames import frame
from rulewright.generators.player.stage import stage
from rulewright.generators.site.templates import render
from rulewright.generators.view.view_file import read_looks
from rulewright.model.runtime.play import Play

SKETCHES = ROOT / "tests" / "sketches"
ASSETS = (ROOT / "site" / "static" / "assets").as_uri()
START = """stage => {
    Object.assign(window, { stage, answers: [] });
    window.table = new TableView(stage, (answer) => answers.push(answer), []);
    fill(document.getElementById("rw-app"), table.element);
}"""


def looks_of(game, **settings):
    return read_looks(rulewright.load(game, **settings))


def played(looks, answers, until=None, seed=1):
    """A game after some random answers, and then on to the next prompt called `until`."""
    play, rng = Play(looks.model), random.Random(seed)
    while play.prompt and (answers > 0 or until not in (None, play.prompt.id)):
        play.answer(rng.choice(play.prompt.options))
        answers -= 1
    return play


def open_table(page, folder, looks):
    """A lesson's page, with an empty table in place of the lesson."""
    menu = dict.fromkeys(["index", "lessons", "rules", "help"], "Page")
    context = {"title": "Board", "game": looks.model.contents, "picture": "../assets/logo.svg", "way_out": "index"}
    text = render("lesson.html.jinja", **context, menu=menu, view={}, diagrams=[], script="-data.js")
    text = re.sub(r'<script src="[^"]*(-data|/lessons/[\w-]+|/site)\.js"></script>', "", text)
    (folder / "table.html").write_text(text.replace("../assets", ASSETS), encoding="utf-8")
    page.goto((folder / "table.html").as_uri())
    page.evaluate(START, stage(looks))


def show(page, looks, play, **options):
    page.evaluate(
        "([frame, options]) => void table.show(frame, options)", [frame(looks, play, len(play.events)), options]
    )
    at_rest(page)


def at_rest(page):
    page.wait_for_function("!document.querySelector('[data-moving], .rw-table[data-busy]')")

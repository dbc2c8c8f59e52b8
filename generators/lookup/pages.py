"""Adds the rules page, the help page, the reference sheet and the list of components, with their data."""

from rulewright.common.errors import Mistake
from rulewright.generators.lookup.examples import draw_examples
from rulewright.generators.lookup.help_content import HelpContent
from rulewright.generators.lookup.passages import has_title, illustrations, read_chapters
from rulewright.generators.lookup.reference import columns, reference_sheet
from rulewright.generators.lookup.related import relations
from rulewright.generators.lookup.search_data import search_data
from rulewright.generators.player.stage import stage
from rulewright.generators.site.pages import GamePages
from rulewright.generators.site.templates import data_script
from rulewright.generators.view.looks import Looks
from rulewright.model.results import Obligation
from rulewright.model.runtime.records import Record


def add_lookup(pages: GamePages, looks: Looks | None, examples: dict[Obligation, Record]) -> None:
    """`looks` is None, and there are no examples, for a game with no model."""
    _add_components(pages, looks)
    contents = pages.contents
    chapters = read_chapters(contents.rulebook)
    content = HelpContent(contents, chapters, looks, pages.view)
    _add_help(pages, content)
    _add_reference(pages, content)
    pages.files["lookup-data.js"] = data_script(search_data(content, chapters, pages.view))
    drawn = pages.remember(draw_examples, looks, examples) if looks and examples else None
    if looks and drawn:
        pages.files["examples-data.js"] = data_script({"stage": stage(looks), **drawn})
    pages.add_page(
        "rules",
        chapters=chapters,
        has_title=has_title,
        readings={question.id: content.reading(question) for question in contents.questions.values()},
        relations=relations(contents, content.written),
        shown=drawn["rules"] if drawn else {},
    )


def _add_help(pages: GamePages, content: HelpContent) -> None:
    goal, set_up, steps = content.goal(), content.set_up(), content.steps()
    cards, answers = content.cards(), content.answers()
    lines = [*goal, *set_up, *(line for card in (*steps, *cards) for line in (*card.lines, *card.more))]
    lines += [answer.line for section in answers.values() for answer in section]
    # A choice that changes nothing on the page is not offered.
    used = {name for line in lines for name in line.condition}
    choices = {name: choice for name, choice in content.choices.items() if name in used and choice.values}
    extras = {name: own for name in choices if (own := [card for card in cards if name in card.condition])}
    # Where help.yaml has lines of its own, they say all that is needed.
    shown = {} if content.written else illustrations(pages.contents.rulebook)
    pages.add_page(
        "help", choices=choices, goal=goal, set_up=set_up, steps=steps, extras=extras, answers=answers, shown=shown
    )


def _add_reference(pages: GamePages, content: HelpContent) -> None:
    sheet = reference_sheet(content)
    if sheet.cut and content.written.keys() >= {"set-up", "turn"}:
        cause = "Some lines do not fit on the reference sheet, and are left off it."
        fix = "Shorten the set-up, the turn or the choices' lines."
        pages.warnings.append(Mistake(cause, fix, content.file.place()))
    lines = (each for card in sheet.cards for line in card.lines for each in (line, *line.cases))
    used = {name for line in lines for name in line.condition}.union(*(card.condition for card in sheet.cards))
    choices = [(name, each.label, each.values) for name, each in content.choices.items() if name in used]
    pages.add_page("reference", sheet=sheet, columns=columns(sheet.size), choices=choices)


def _add_components(pages: GamePages, looks: Looks | None) -> None:
    """A value that a setting replaced is shown as a stand-in, whatever it was before."""
    listed = []
    for name, component in pages.contents.components.items():
        entry = {"name": name, **component}
        if looks and (value := looks.model.game.component(name, object)) != component["value"]:
            entry |= {"value": value, "stand-in": "It was set for this build."}
        listed.append(entry)
    if listed:
        pages.add_page("components", components=listed)

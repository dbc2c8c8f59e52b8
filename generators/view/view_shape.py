"""The shape of view.yaml. All of it is optional."""

from typing import Annotated, Required, TypedDict

from rulewright.generators.view.board_shape import BoardView
from rulewright.generators.view.zones.shape import ZoneView


class Look(TypedDict, total=False):
    label: Annotated[str, "What it is called. A blank such as {steps} is filled from what is printed on it."]
    icon: Annotated[str, "A file in icons/, without .svg."]
    colour: Annotated[str, "A CSS colour. One that starts with # needs quotes."]
    short: Annotated[str, "A letter or two, for where there is no room."]
    size: Annotated[tuple[float, float], "A space's width and height. 1 is 60 board units."]
    text: Annotated[str, "What it does. A blank such as {effect} is a column, and [wood] is that thing's icon."]
    rule: Annotated[str, "The id of the rule that explains it."]
    cost: Annotated[int | str | list[int | str], "What it costs: numbers, things, or the columns that hold them."]
    shows: Annotated[str | list[str], "The columns or things that its face shows, besides its cost and text."]
    art: Annotated[str, "A file in icons/, without its suffix, that is the picture on its card."]
    span: Annotated[int | str, "On a player's board, how wide its place is beside the others: a number, or a column."]
    backdrop: Annotated[str, "A file in icons/ that shows through the filled places of its section of a board."]


class OptionView(TypedDict, total=False):
    label: Annotated[str, "What the option is called."]
    values: Annotated[dict[str, str], "A label for each of its values."]


class PromptView(TypedDict, total=False):
    text: Annotated[str, "The question. It can have blanks such as {actor}."]
    button: Annotated[str, "The words on the button that rolls, draws, or confirms a number or several picks."]
    spinner: Annotated[bool, "Whether a roll is drawn as a spinner, even if its faces could be a die's."]
    wait: Annotated[bool, "Whether a draw waits for a tap. Unless told, only taking from another's hand does."]
    tap: Annotated[str | list[str], "The field or fields in which the candidates are tapped. [] is the tray."]
    see: Annotated[list[str], "Other fields that the decision needs, which are kept in view where there is room."]
    places: Annotated[dict[str, str], "For some candidates, a field that stands for each, such as a deck."]
    steps: Annotated[list[str], "What is said before each tap of an answer that has several parts."]
    later: Annotated[str, "For an offer, another that does as well. If that comes next, free play makes only that."]
    label: Annotated[str, "How each candidate is worded."]
    answers: Annotated[dict[str, str], "Fixed words for some answers."]


class IntroView(TypedDict, total=False):
    say: Required[Annotated[str, "What the learner is told."]]
    rule: Annotated[str, "The id of the rule that it comes from."]
    show: Annotated[list[str], "Spaces, pieces or fields to point at."]


class WalkthroughView(TypedDict, total=False):
    intro: Annotated[list[IntroView], "Steps before the first turn."]
    chance: Annotated[dict[str, list[str | int]], "By prompt id, the results that chance gives, in order."]
    say: Annotated[dict[str, list[str]], "By prompt id, what is said each time that it is asked."]
    outro: Annotated[str, "Said after the turn."]


class ViewFile(TypedDict, total=False):
    """Names, looks and wording. Every key is optional."""

    format: int
    about: Annotated[str, "A sentence for the front page."]
    picture: Annotated[str, "An SVG, PNG or JPEG file in the game's folder, which stands for the game on its site."]
    notice: Annotated[str, "A sentence for the foot of every page."]
    seats: Annotated[list[Look], "The players' looks, in order."]
    things: Annotated[dict[str, Look], "A look for any name or kind in the model."]
    faces: Annotated[dict[str, Look], "By component, a look for every thing that it names. Blanks are its columns."]
    options: Annotated[dict[str, OptionView], "Labels for the game's options."]
    board: Annotated[BoardView, "How the board is drawn."]
    zones: Annotated[list[ZoneView], "What lies beside the board."]
    phases: Annotated[dict[str, str], "A label for each phase."]
    prompts: Annotated[dict[str, PromptView], "By prompt id, how it is asked."]
    events: Annotated[dict[str, str], "By rule id, what is said when it applies. Other rules then apply in silence."]
    secrets: Annotated[dict[str, str], "By rule id, what is said instead where it is cited with `seen_by`."]
    rulings: Annotated[dict[str, dict[str, str]], "By question and reading, what is said when the question comes up."]
    refusals: Annotated[dict[str, str], "By rule id, what is said when it forbids an answer."]
    endings: Annotated[dict[str, str], "What is said for `win`, `loss` and `draw`."]
    walkthrough: Annotated[WalkthroughView, "A first turn, played with the learner."]

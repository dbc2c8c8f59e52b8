"""The shape of view.yaml. All of it is optional."""

from typing import Annotated, Literal, Required, TypedDict

from rulewright.generators.view.board.shape import BoardView


class Look(TypedDict, total=False):
    label: Annotated[str, "What it is called. A blank such as {steps} is filled from what is printed on it."]
    icon: Annotated[str, "A file in icons/, without .svg."]
    colour: Annotated[str, "A CSS colour. One that starts with # needs quotes."]
    short: Annotated[str, "A letter or two, for where there is no room."]
    size: Annotated[tuple[float, float], "A space's width and height. 1 is 60 board units."]


class OptionView(TypedDict, total=False):
    label: Annotated[str, "What the option is called."]
    values: Annotated[dict[str, str], "A label for each of its values."]


FieldView = TypedDict(
    "FieldView",
    {
        "path": Required[Annotated[str, "A field's path or pattern, such as box, seat-1.mat or piles.*."]],
        "slots": Annotated[int | str, "How many places to draw: a number, or a component's name."],
        "pile": Annotated[bool, "Whether to show only a count."],
        "backs": Annotated[bool, "Whether to draw the back of each thing that is face down, in place of a count."],
        "look": Annotated[str, "Another thing whose look it takes."],
        "hide-empty": Annotated[bool, "Whether to leave it out while it holds nothing."],
    },
    total=False,
)


class ZoneView(TypedDict, total=False):
    title: Required[Annotated[str, "Its heading."]]
    fields: Required[Annotated[list[FieldView], "What lies in it."]]
    group: Annotated[str, "The heading that it shares with other zones."]
    each: Annotated[
        str, "A pattern such as *.mat. There is a zone for each match, and {each} is what the star matched."
    ]
    component: Annotated[str, "The component that decides whether it is marked as a stand-in."]
    widget: Annotated[Literal["slots", "row", "grid", "track", "hand", "counter"], "How it is drawn."]
    columns: Annotated[int | str, "A grid's width: a number, or a component's name."]
    colour: Annotated[str, "A CSS colour."]


class PromptView(TypedDict, total=False):
    text: Annotated[str, "The question. It can have blanks such as {actor}."]
    button: Annotated[str, "The words on the button of a roll, or of a draw that waits."]
    wait: Annotated[bool, "Whether a draw waits for a tap. Unless told, only taking from another's hand does."]
    tap: Annotated[str, "The bag or map on which the candidates can be tapped."]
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

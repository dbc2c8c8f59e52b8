"""What a table picks before it starts: how many play, the game's options, and whatever help.yaml adds."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from rulewright.common.wording import setting_text
from rulewright.generators.lookup.help_file import HelpFile
from rulewright.generators.view.looks import Looks, capital, in_words
from rulewright.model.contents.contents import Settings
from rulewright.model.runtime.model import Model
from rulewright.model.teaching.set_up_rules import set_up_rules

PLAYERS = "players"

# By choice, the values of which one must be picked. An empty one always holds.
Condition = dict[str, list[str]]


@dataclass
class TableChoice:
    label: str
    # Each value's label. The first is the default.
    values: dict[str, str]
    # Each player picks a different value.
    one_each: bool = False
    # By value, the rules that are in play only with it.
    rules: dict[str, list[str]] = field(default_factory=dict)


def read_choices(written: HelpFile, looks: Looks | None) -> dict[str, TableChoice]:
    choices = _model_choices(looks) if looks else {}
    for name, entry in written.get("choices", {}).items():
        choice = choices.setdefault(name, TableChoice(capital(in_words(name)), {}))
        choice.label, choice.one_each = entry.get("label", choice.label), entry.get("one-each", False)
        for value, about in entry.get("values", {}).items():
            choice.values[value] = about.get("label", choice.values.get(value, capital(in_words(value))))
            choice.rules[value] = [line["rule"] for line in about.get("lines", [])] + about.get("rules", [])
    return choices


def condition_of(choices: dict[str, TableChoice], rules: Iterable[str]) -> Condition:
    """The choices under which text about these rules is shown. The first rule decides, and others only add values."""
    subject, *others = [*rules] or [""]
    return {
        name: [value for value, own in choice.rules.items() if {subject, *others} & {*own}]
        for name, choice in choices.items()
        if any(subject in own for own in choice.rules.values())
    }


def note_set_up_rules(choices: dict[str, TableChoice], model: Model, first_phase: str) -> set[str]:
    """Return the rules that set the game up, and note in `choices` those that only some values call for."""
    applied: set[str] = set().union(*set_up_rules(model, first_phase))
    for name, values in {PLAYERS: model.game.counts, **model.game.options}.items():
        always, ever = {}, {}
        for value in values:
            settings = Settings(players=value) if name == PLAYERS else Settings(set={name: value})
            runs = set_up_rules(model.set_up(model.given | settings), first_phase)
            always[setting_text(value)], ever[setting_text(value)] = set.intersection(*runs), set.union(*runs)
        for rule in sorted(set().union(*always.values()) - set.intersection(*ever.values())):
            for value in (value for value in ever if rule in ever[value]):
                choices[name].rules.setdefault(value, []).append(rule)
        applied = applied.union(*ever.values())
    return applied


def _model_choices(looks: Looks) -> dict[str, TableChoice]:
    game = looks.model.game
    choices = {PLAYERS: TableChoice("Players", {str(count): str(count) for count in game.counts})}
    for name, values in game.options.items():
        view = looks.view.get("options", {}).get(name, {})
        labels = {
            setting_text(each): view.get("values", {}).get(setting_text(each), capital(looks.label(each)))
            for each in values
        }
        choices[name] = TableChoice(view.get("label", capital(in_words(name))), labels)
    return choices

"""A game as plain text, for the terminal."""

from collections.abc import Iterator
from itertools import groupby

from rulewright.common.wording import counted
from rulewright.generators.player.board.pieces import piece_text
from rulewright.generators.player.choosing.ask import all_refusals
from rulewright.generators.player.zones.sheets import FINAL_SCORES
from rulewright.generators.player.zones.slots import BACK
from rulewright.generators.player.zones.zones import lone_value
from rulewright.generators.view.looks import Json, Looks, capital, in_words
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.play import Play, stopped_at
from rulewright.model.runtime.records import Record, RecordData

# Of a witness, only the end is shown.
LAST_ANSWERS = 8


def frame_text(looks: Looks, frame: Json, *, briefly: bool = False, with_table: bool = False) -> str:
    """What happened, and unless `briefly`, the table and the question. A roll has the table only `with_table`."""
    ask = frame["ask"]
    parts = [lines_text(looks, frame["lines"])]
    if frame["ending"]:
        parts += [table_text(looks, frame), *_score_lines(frame["ending"]), frame["ending"]["text"]]
    elif not briefly and ask["kind"] == "roll":
        parts += [table_text(looks, frame) if with_table else "", f"{ask['text']} (Enter)"]
    elif not briefly:
        parts += [table_text(looks, frame), ask["text"], *_options(ask)]
    return "\n".join(filter(None, parts))


def _score_lines(ending: Json) -> Iterator[str]:
    """A line for each side, as in "Player 1: 8 (ponds 3, birds 5)"."""
    sheet = ending.get("scores", {"rows": []})
    for row in sheet["rows"]:
        parts = [f"{each['label']} {points}" for each, points in zip(sheet["categories"], row["points"], strict=True)]
        yield f"{capital(row['label'])}: {row['total']}" + (f" ({', '.join(parts)})" if parts[1:] else "")


def _options(ask: Json) -> Iterator[str]:
    """An answer's name is given only where it is not its label over again."""
    for number, each in enumerate(ask["options"], 1):
        name = "" if each["label"].casefold() == in_words(each["answer"]).casefold() else f" [{each['answer']}]"
        yield f"  {f'{number}.' if _is_numbered(ask) else '-'} {each['label']}{name}"


def _is_numbered(ask: Json) -> bool:
    """Where the answers are numbers themselves, a typed 2 must not also mean the second."""
    return not any(each[key].isdigit() for each in ask["options"] + ask["refusals"] for key in ("answer", "label"))


def lines_text(looks: Looks, lines: list[Json]) -> str:
    rules = looks.model.rules
    cited = (line["text"] + (f" (rule {rules[line['rule']].number})" if "rule" in line else "") for line in lines)
    return "\n".join(cited)


def table_text(looks: Looks, frame: Json) -> str:
    rows = [piece_text(looks, piece) for piece in frame["pieces"] if "mark" not in piece]
    # An ending's scores are told with the ending.
    zones = [zone for zone in frame["zones"] if zone["id"] != FINAL_SCORES]
    rows += [f"{', '.join(dict.fromkeys([zone['group'], zone['title']]))}: {_held(zone)}" for zone in zones]
    return "\n".join(f"  | {row}" for row in rows)


def candidate_for(ask: Json, typed: str) -> Json | None:
    """What was meant: by an answer's name, then by its number in the list, then by its label."""
    candidates: list[Json] = [*ask["options"], *all_refusals(ask)]
    by_label = {each["label"].casefold(): each for each in reversed(candidates)}
    by_number = {str(number): each for number, each in enumerate(ask["options"], 1) if _is_numbered(ask)}
    by_name = {each["answer"].casefold(): each for each in candidates}
    return (by_label | by_number | by_name).get(typed.casefold())


def stand_in_notice(looks: Looks) -> str:
    invented = [name for name in looks.model.contents.components if looks.model.game.stands_in(name)]
    return f"Stand-ins, which are not as in the published game: {', '.join(invented)}.\n" if invented else ""


def _held(zone: Json) -> str:
    slots = [slot for slot in zone["slots"] if zone["widget"] != "track" or "token" in slot]
    if backs := [slot for slot in slots if slot.get("token") == BACK["token"]]:
        hidden = sum(slot.get("count", 1) for slot in backs)
        return ", ".join([*(_slot(slot) for slot in slots if slot not in backs), f"{hidden} face down"])
    return lone_value(zone) or ", ".join(map(_slot, slots))


def _slot(slot: Json) -> str:
    price = f" (costs {slot['price']})" if "price" in slot and "token" in slot else ""
    return _contents(slot) + price


def _contents(slot: Json) -> str:
    if "text" in slot:
        return str(slot["text"])
    if "count" in slot:
        return f"{slot['count']} {(slot.get('token') or slot['printed'])['label']}"
    if "token" in slot:
        return str(slot["token"]["label"])
    if "off" in slot:
        return f"{slot['printed']['label']}: no"
    return f"({slot['printed']['label']})" if "printed" in slot else "-"


def witness_lines(record: RecordData | None) -> list[str]:
    """Who gave the last answers, and to which prompts."""
    if record is None:
        return []
    answers = record["answers"]
    shown = ["..."] * (len(answers) > LAST_ANSWERS)
    for actor, given in groupby(answers[-LAST_ANSWERS:], key=lambda answer: answer[1]):
        shown.append(f"{actor} ({', '.join(f'{prompt}: {name}' for prompt, _, name in given)})")
    counts = f"{counted(record['players'], 'player')}, {counted(len(answers), 'answer')}"
    return [f"    {counts}: {' '.join(shown)}".rstrip(": ")]


def fault_lines(model: Model, name: str, record: RecordData | None) -> list[str]:
    """A witness against the property `name`, and where in the game's code it leads."""
    if record is None:
        return []
    play = Play(model).replay(Record.from_data(record).answers)
    if not play.phase:
        return witness_lines(record)
    gap = play.gap if play.gap and play.gap.violates == name else None
    where = f"{'It comes' if gap else 'The witness stops'} in the phase '{play.phase}', at {stopped_at(play, gap)}."
    return [f"    {where}", *witness_lines(record)]

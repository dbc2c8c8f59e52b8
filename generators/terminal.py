"""Frames as plain text, for playing in a terminal."""

from rulewright.generators.looks import Json, Looks, capital
from rulewright.model.records import RecordData

# Of a witness, only the end is shown.
LAST_ANSWERS = 8


def frame_text(looks: Looks, frame: Json, *, briefly: bool = False) -> str:
    """What happened, and then the table and the question, unless told `briefly` or only a roll is awaited."""
    ask = frame["ask"]
    parts = [lines_text(looks, frame["lines"])]
    if frame["ending"]:
        parts += [table_text(looks, frame), frame["ending"]["text"]]
    elif not briefly and ask["kind"] == "roll":
        parts.append(f"{ask['text']} (Enter)")
    elif not briefly:
        options = (f"  {n}. {each['label']} [{each['answer']}]" for n, each in enumerate(ask["options"], 1))
        parts += [table_text(looks, frame), ask["text"], *options]
    return "\n".join(filter(None, parts))


def lines_text(looks: Looks, lines: list[Json]) -> str:
    rules = looks.model.rules
    return "\n".join(
        line["text"] + (f" (rule {rules[line['rule']].number})" if "rule" in line else "") for line in lines
    )


def table_text(looks: Looks, frame: Json) -> str:
    rows = [
        capital(f"{piece['label']} {'faces' if piece['facing'] else 'is on'} {looks.label(piece['space'])}")
        for piece in frame["pieces"]
    ]
    for zone in frame["zones"]:
        slots = [slot for slot in zone["slots"] if zone["widget"] != "track" or "token" in slot]
        rows.append(f"{', '.join(dict.fromkeys([zone['group'], zone['title']]))}: {', '.join(map(_slot, slots))}")
    return "\n".join(f"  | {row}" for row in rows)


def candidate_for(ask: Json, typed: str) -> Json | None:
    """What was meant: by an answer's name, then by its number in the list, then by its label."""
    candidates: list[Json] = ask["options"] + ask["refusals"]
    by_label = {each["label"].casefold(): each for each in reversed(candidates)}
    by_number = {str(number): each for number, each in enumerate(ask["options"], 1)}
    by_name = {each["answer"].casefold(): each for each in candidates}
    return (by_label | by_number | by_name).get(typed.casefold())


def stand_in_notice(looks: Looks) -> str:
    invented = [name for name in looks.model.contents.components if looks.model.game.stands_in(name)]
    return f"Stand-ins, which are not as in the published game: {', '.join(invented)}.\n" if invented else ""


def _slot(slot: Json) -> str:
    if "text" in slot:
        return str(slot["text"])
    if "count" in slot:
        return f"{slot['count']} {slot['printed']['label']}"
    if "token" in slot:
        return str(slot["token"]["label"])
    return f"({slot['printed']['label']})" if "printed" in slot else "-"


def witness_lines(record: RecordData | None) -> list[str]:
    if record is None:
        return []
    names = [name for _, _, name in record["answers"]]
    shown = ["..."] * (len(names) > LAST_ANSWERS) + names[-LAST_ANSWERS:]
    return [f"    {record['players']} players, {len(names)} answers: {' '.join(shown)}".rstrip(": ")]

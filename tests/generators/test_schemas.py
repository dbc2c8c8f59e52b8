"""The schemas that editors use accept and refuse what the readers do."""

import copy
import json
from pathlib import Path
from unittest.mock import ANY

import pytest
from jsonschema import Draft7Validator
from making import write_game

from rulewright import Mistake
from rulewright.formats.documents import Document, parse_yaml, read_yaml
from rulewright.generators.schemas import FILES, schema, schema_line, schema_name
from rulewright.model.loading.folder import SHIPPED
from rulewright.rulebook.lint.dismissals import NEW_FILE

SHIPPED_FILES = sorted([*SHIPPED.glob("*/*.yaml"), *SHIPPED.glob("*/lessons/*.yaml")])
DISMISSED = {"format": 1, "dismissed": [{"key": "tie", "reason": "There are none.", "rulebook": "Pig", "quote": "…"}]}


def name_of(file):
    return schema_name("/".join(file.relative_to(SHIPPED).parts[1:]))


def test_every_shipped_file_is_valid():
    validators = {name: Draft7Validator(schema(name)) for name in FILES}
    for file in SHIPPED_FILES:
        assert [error.message for error in validators[name_of(file)].iter_errors(read_yaml(file).data)] == [], file
    validators["lint-dismissed"].validate(parse_yaml(NEW_FILE, Path()).data)
    assert {*map(name_of, SHIPPED_FILES), "lint-dismissed"} == set(FILES)


@pytest.mark.parametrize("name", FILES)
def test_every_key_is_described(name):
    def undescribed(part):
        for key, inner in part.get("properties", {}).items():
            yield from [] if inner.get("description") else [key]
            yield from undescribed(inner)
        for inner in (part.get("items"), part.get("additionalProperties")):
            yield from undescribed(inner) if isinstance(inner, dict) else ()

    Draft7Validator.check_schema(schema(name))
    assert schema(name)["description"]
    assert list(undescribed(schema(name))) == []


def pruned(data):
    """With few enough entries that each can be spoilt in turn."""
    if isinstance(data, dict):
        named = len(data) > 3 and all(isinstance(each, dict) for each in data.values())
        return {key: pruned(each) for key, each in list(data.items())[: 1 if named else 14]}
    return [pruned(each) for each in data[:2]] if isinstance(data, list) else data


def spoilt(data, depth=0):
    """The data with one fault in it, in every place and of every kind."""
    yield from (None, 1.5, True, "word", [7], {"odd": 1})
    if isinstance(data, dict | list) and depth < 4:
        if isinstance(data, dict):
            yield data | {"odd": 1}
            yield from ({key: each for key, each in data.items() if key != gone} for gone in data)
        for key in data if isinstance(data, dict) else range(len(data))[:1]:
            for inner in spoilt(data[key], depth + 1):
                changed = copy.copy(data)
                changed[key] = inner
                yield changed


@pytest.mark.parametrize("name", sorted(FILES.keys() - {"components"}))
def test_the_schema_and_the_reader_agree_on_planted_faults(name):
    files = [file for file in SHIPPED_FILES if name_of(file) == name]
    sample = pruned(read_yaml(min(files, key=lambda file: file.stat().st_size)).data) if files else DISMISSED
    validator, verdicts = Draft7Validator(schema(name)), set()
    for data in spoilt(sample):
        try:
            accepted = Document(Path(name), data).read(FILES[name][0]) is not None
        except Mistake:
            accepted = False
        assert validator.is_valid(data) == accepted, data
        verdicts.add(accepted)
    assert verdicts == {True, False}


@pytest.mark.parametrize(
    ("entry", "valid"),
    [
        ({"printed": "Box", "value": 1}, True),
        ({"stand-in": "Ours", "file": {"links": "a.csv"}}, True),
        ({"value": 1}, False),
        ({"printed": "Box"}, False),
        ({"printed": "Box", "stand-in": "Ours", "value": 1}, False),
        ({"printed": "Box", "value": 1, "file": "a.csv"}, False),
        ({"printed": "Box", "file": 1}, False),
        ({"printed": "Box", "value": 1, "abuot": "It"}, False),
    ],
)
def test_a_component_has_one_source_and_one_value(entry, valid):
    validator = Draft7Validator(schema("components"))
    assert validator.is_valid({"components": {"it": entry}}) == valid
    assert not validator.is_valid({"format": 2, "components": {"it": entry}})


def test_the_command_writes_them_where_the_first_lines_point(run, tmp_path):
    folder = write_game(tmp_path / "tiny", "return finish()")
    ran = run("schemas", "tiny")
    assert (ran.status, f"questions.yaml: add this as the first line: {schema_line('questions.yaml')}" in ran.out) == (
        0,
        True,
    )
    for file, name in {"view.yaml": "view", "lessons/1-a.yaml": "lesson", "lessons/course.yaml": "course"}.items():
        (folder / "lessons").mkdir(exist_ok=True)
        pointed = (folder / file).parent / schema_line(file).partition("$schema=")[2]
        assert json.loads(pointed.read_text()) == schema(name) | {"$comment": ANY}
    (folder / ".schemas/view.json").write_text("{}")
    assert (run("schemas", "tiny").status, (folder / ".schemas/view.json").read_text()) == (2, "{}")

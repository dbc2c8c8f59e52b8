"""Finds a game's folder, and reads and checks what is in it. The browser gets the result as JSON instead."""

import functools
import os
from dataclasses import replace
from pathlib import Path

from rulewright.common.errors import Mistake, Place, suggest
from rulewright.formats.documents import Document, read_yaml
from rulewright.model.contents.component_files import named_files, read_components
from rulewright.model.contents.contents import Contents
from rulewright.model.contents.snapshot import Snapshot
from rulewright.model.source.citations import read_citations
from rulewright.rulebook.questions import read_questions
from rulewright.rulebook.rules import Rulebook
from rulewright.rulebook.rules_file import read_rulebook

# Beside model/ in a checkout and in a wheel alike.
SHIPPED = Path(__file__).resolve().parents[2] / "games"
# Each folder's contents, the latest last. They are reused until a file changes, since every test loads its game.
_CACHE: dict[Path, tuple[object, Contents]] = {}
MOST_KEPT = 16
# Contents that are used for their folder even if its files have changed.
PINNED: dict[Path, Contents] = {}


def shipped_games() -> list[str]:
    return sorted(rules.parent.name for rules in SHIPPED.glob("*/rules.md"))


def find_game(game: str | Path) -> Path:
    """A game's folder or a lone rulebook, from its path or the name of a shipped game."""
    path = Path(game)
    if path.is_file() or (path / "rules.md").is_file():
        return path.resolve()
    if str(game) in shipped_games():
        return SHIPPED / game
    if path.is_dir():
        raise Mistake("This folder has no rules.md.", "Add one, or name the game's own folder.", Place(path))
    if path.suffix:
        raise Mistake("There is no such file.", "Check the path.", Place(path))
    fix = suggest(game, shipped_games(), f"Give a folder's path, or one of: {', '.join(shipped_games())}.")
    raise Mistake(f"There is no game '{game}'.", fix)


def find_rules(game: str | Path) -> Path:
    """A game's rules.md, or a lone rulebook."""
    path = find_game(game)
    return path if path.is_file() else path / "rules.md"


def read_contents(game: str | Path) -> Contents:
    path = find_game(game)
    if path.is_file() and path.name != "rules.md":
        return _with_lone_rulebook(Contents(path.parent, path.stem, Rulebook("", []), rules_file=path.name))
    folder = path.parent if path.is_file() else path
    if folder in PINNED:
        return PINNED[folder]
    components_file = folder / "components.yaml"
    components = _components_file(components_file, _texts([components_file]))
    texts = _texts([folder / "rules.md", folder / "questions.yaml", components_file, *named_files(components).values()])
    known, contents = _CACHE.pop(folder, (None, None))
    if contents is None or known != texts or not contents.snapshot.is_current():
        # An edit to the rules leaves the code as it was, and so all that has been worked out from it.
        code = contents.snapshot.unused_copy() if contents and contents.snapshot.is_current() else Snapshot(folder)
        contents = _read_folder(folder, components, code)
    _CACHE[folder] = texts, contents
    if len(_CACHE) > MOST_KEPT:
        del _CACHE[next(iter(_CACHE))]
    return contents


def _texts(files: list[Path]) -> tuple[tuple[Path, bytes], ...]:
    return tuple((file, file.read_bytes()) for file in files if os.access(file, os.R_OK) and file.is_file())


@functools.lru_cache(maxsize=16)
def _components_file(path: Path, _text: object) -> Document:
    return read_yaml(path) if path.exists() else Document(path, {})


def _read_folder(folder: Path, components: Document, code: Snapshot) -> Contents:
    rulebook = read_rulebook(folder / "rules.md")
    questions_file = folder / "questions.yaml"
    questions = read_questions(questions_file, rulebook.rules) if questions_file.exists() else {}
    contents = Contents(folder, folder.name, rulebook, questions, *read_components(components), snapshot=code)
    if not (rulebook.rules or contents.has_model):
        return _with_lone_rulebook(contents)
    read_citations(contents)
    return contents


def _with_lone_rulebook(contents: Contents) -> Contents:
    """As it is written if it has ids, and otherwise as importing it would leave it."""
    # Slow to import, and a game with a model needs neither.
    from rulewright.rulebook.importing import read_draft
    from rulewright.rulebook.importing.to_markdown import as_rulebook

    draft = read_draft(contents.folder / contents.rules_file)
    if draft.has_ids:
        return replace(contents, rulebook=read_rulebook(draft.path))
    draft.drop_blank_figures()
    return replace(contents, rulebook=as_rulebook(draft), draft=draft)

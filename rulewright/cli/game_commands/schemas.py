"""`rulewright schemas`: writes JSON Schemas for a game's YAML files."""

from rulewright.cli.options import GameName, Overwrite
from rulewright.cli.streams import show
from rulewright.common.errors import Mistake, Place


def schemas(game: GameName, overwrite: Overwrite = False) -> None:
    """Write JSON Schemas, with which an editor completes and checks a game's YAML files.

    They go in the game's folder, under .schemas/. Run it again after upgrading Rulewright.

    Example: rulewright schemas my-game
    """
    from rulewright.common.files import read_text
    from rulewright.generators.schemas import FILES, FOLDER, schema_line, schema_name, write_schemas
    from rulewright.model.loading.folder import SHIPPED, find_rules

    folder = find_rules(game).parent
    if folder.parent == SHIPPED:
        raise Mistake("A shipped game is part of Rulewright.", "Copy its folder, and name the copy.", Place(folder))
    write_schemas(folder, overwrite=overwrite)
    show(f"Wrote {Place(folder / FOLDER)}")
    for file in sorted([*folder.glob("*.yaml"), *folder.glob("lessons/[!.]*.y*ml")]):
        name = file.relative_to(folder).as_posix()
        if schema_name(name) in FILES and schema_line(name) not in read_text(file):
            show(f"{Place(file)}: add this as the first line: {schema_line(name)}")

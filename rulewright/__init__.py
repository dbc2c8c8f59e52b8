"""Rulewright turns a board game's rules into a site, lessons and an audit.

The names in `__all__`, and those of `rulewright.testing`, are the public API. Importing this package loads only
the standard library and networkx, because it also runs in the browser.
"""

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

# In a checkout that has no symlinks, model/ and the rest are found beside this folder.
if not (Path(__file__).parent / "model").is_dir():
    __path__.append(str(Path(__file__).parent.parent))

from rulewright.common.errors import Mistake
from rulewright.model.authoring.containers import Bag, Grid, Lineup, Map, Row, Tokens
from rulewright.model.authoring.game import Game
from rulewright.model.authoring.gaps import Gap
from rulewright.model.authoring.phases import Go, Next, lose, resume, tie, win
from rulewright.model.authoring.rulings import reading
from rulewright.model.authoring.scores import Scores
from rulewright.model.authoring.state import Flag, Maybe, Nested, Number, Part, Player, Somebody, State, Symbol
from rulewright.model.authoring.those import Those
from rulewright.model.authoring.tiling.tiles import Tile, Tiles, Tiling
from rulewright.model.authoring.verbs import Selection, choose, choose_many, confirm, draw, offer, roll, rule, together
from rulewright.model.contents.contents import Settings
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.play import Play, Refused
from rulewright.model.runtime.views import Choice

if TYPE_CHECKING:
    from rulewright.model.authoring.board import Board
else:

    def __getattr__(name):
        """Board brings networkx, which takes longer to load than all the rest, so it waits until it is wanted."""
        if name != "Board":
            raise AttributeError(f"module 'rulewright' has no attribute '{name}'")
        from rulewright.model.authoring.board import Board
        from rulewright.model.purity.sorted_networkx import prepare_networkx

        # A game can reach networkx through a board, without importing it.
        prepare_networkx()
        return Board


__all__ = [
    "Bag",
    "Board",
    "Choice",
    "Flag",
    "Game",
    "Gap",
    "Go",
    "Grid",
    "Lineup",
    "Map",
    "Maybe",
    "Mistake",
    "Model",
    "Nested",
    "Next",
    "Number",
    "Part",
    "Play",
    "Player",
    "Refused",
    "Row",
    "Scores",
    "Selection",
    "Somebody",
    "State",
    "Symbol",
    "Those",
    "Tile",
    "Tiles",
    "Tiling",
    "Tokens",
    "choose",
    "choose_many",
    "confirm",
    "draw",
    "load",
    "lose",
    "offer",
    "reading",
    "resume",
    "roll",
    "rule",
    "tie",
    "together",
    "win",
]


def load(
    game: str | Path,
    *,
    players: int | None = None,
    scope: str | None = None,
    set: Mapping[str, Any] | None = None,
    readings: Mapping[str, str] | None = None,
) -> Model:
    """Load a game, and return the `Model` that `Play` takes. This runs the game's code, so load only what you trust.

    - `game` is the path of a game's folder, or the name of a shipped game.
    - `players` is the number of players. The default is the fewest that the game allows.
    - `scope` names a scope in components.yaml. The default is the full game.
    - `set` gives values to options or components by name, as `--set` does.
    - `readings` gives a reading for some questions, by id. The other questions keep their adopted readings.
    """
    from rulewright.model.loading.folder import read_contents  # Its YAML and Markdown readers are not in the browser.

    return Model(read_contents(game), Settings(players, scope, set or {}, readings or {}))

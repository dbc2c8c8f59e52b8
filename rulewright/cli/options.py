"""The arguments and flags that several commands share."""

import functools
import inspect
import json
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Any, Literal

from typer import Argument, Option

from rulewright.cli.streams import show, tell
from rulewright.common.errors import Mistake
from rulewright.model.analysis.budget import Budget
from rulewright.model.analysis.parallel.pool import LazyPool, Pool
from rulewright.model.contents.contents import Contents, Settings
from rulewright.model.runtime.model import Model

GameName = Annotated[str, Argument(metavar="GAME", help="A game's folder, or the name of a shipped game.")]
GameNames = Annotated[
    list[str] | None,
    Argument(metavar="[GAME]...", help="Game folders, rulebook files or shipped games. All shipped ones if none."),
]
ClusterAddress = Annotated[
    str | None, Option(metavar="ADDRESS", help="Work on this Dask cluster. It gets the game's folder: trust it.")
]
OutputFormat = Annotated[Literal["text", "json"], Option(help="With json, print one object.")]
OutputFolder = Annotated[Path, Option("--output", "-o", metavar="DIR", help="Where to write.")]
Overwrite = Annotated[bool, Option("--overwrite", help="Replace files that have changed since Rulewright wrote them.")]


@dataclass
class Run:
    """The flags of every command that runs a model."""

    players: Annotated[int | None, Option(metavar="N", help="How many play.")] = None
    scope: Annotated[str | None, Option(metavar="NAME", help="A scope from components.yaml.")] = None
    set: Annotated[list[str] | None, Option(metavar="NAME=VALUE", help="An option, or a component's value.")] = None
    reading: Annotated[list[str] | None, Option(metavar="QUESTION=READING", help="Read a question otherwise.")] = None
    seed: Annotated[int | None, Option(metavar="N", help="The same seed gives the same result.")] = None
    processes: Annotated[
        int | None, Option("--jobs", metavar="N", min=1, help="Processes to search with. Long work gets every core.")
    ] = None
    thorough: Annotated[bool, Option("--thorough", help="Search for much longer.")] = False
    save: Annotated[bool, Option("--save", help="Keep what was found in evidence.json.")] = False
    format: OutputFormat = "text"
    overwrite: Overwrite = False

    @property
    def settings(self) -> Settings:
        values = named_values(self.set, "--set")
        return Settings(self.players, self.scope, values, _pairs(self.reading, "--reading", "QUESTION=READING"))

    @functools.cached_property
    def pool(self) -> Pool:
        return Pool(self.processes) if self.processes else LazyPool()

    def budget(self) -> Budget:
        return replace(Budget.thorough() if self.thorough else Budget.usual(), seed=self.seed or 0, pool=self.pool)

    def load(self, game: str) -> Model:
        from rulewright.model.loading.folder import read_contents

        model = Model(read_contents(game), self.settings)
        self.warn_of_caveats(model.contents)
        return model

    def warn_of_caveats(self, contents: Contents) -> None:
        from rulewright.generators.site.caveats import caveats

        for caveat in caveats(contents, self.settings.readings):
            tell(f"warning: {caveat}")

    def report(self, data: object, lines: list[str]) -> None:
        show(json.dumps(data, indent=1) if self.format == "json" else "\n".join(lines))

    def on(self, cluster: str | None, model: Model) -> AbstractContextManager[Pool]:
        """The pool for work on a model: the cluster, if there is one."""
        from rulewright.model.analysis.parallel.dask import connected

        if cluster is not None and self.processes:
            raise Mistake("With --cluster, each of its workers is a job.", "Leave out --jobs.")
        return nullcontext(self.pool) if cluster is None else connected(cluster, model.contents.folder)

    @contextmanager
    def searching(self, pool: Pool | None = None) -> Iterator[Budget]:
        """The budget, with a progress bar on standard error if that is a terminal."""
        from rich.console import Console
        from rich.progress import Progress

        with Progress(console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()) as bar:
            task = bar.add_task("", visible=False)

            def progress(job: str, done: int, total: int) -> None:
                bar.update(task, description=job, completed=done, total=total, visible=True)

            yield replace(self.budget(), pool=pool or self.pool, progress=progress)


def with_model_flags(command: Callable[..., None], *, writes_files: bool = False) -> Callable[..., None]:
    """Show Typer the fields of Run in place of a command's first argument, so that they are declared once."""
    fields = inspect.signature(Run).parameters.values()
    shared = [each.replace(kind=each.KEYWORD_ONLY) for each in fields if writes_files or each.name != "overwrite"]
    own = list(inspect.signature(command).parameters.values())[1:]

    @functools.wraps(command)
    def with_flags(**given: Any) -> None:
        command(Run(**{each.name: given.pop(each.name) for each in shared}), **given)

    with_flags.__signature__ = inspect.Signature([*own, *shared])  # type: ignore[attr-defined]
    with_flags.__annotations__ = {each.name: each.annotation for each in [*own, *shared]}
    return with_flags


def named_values(given: list[str] | None, flag: str) -> dict[str, Any]:
    return {name: _value(name, text, flag) for name, text in _pairs(given, flag, "NAME=VALUE").items()}


def _pairs(given: list[str] | None, flag: str, form: str) -> dict[str, str]:
    for each in given or ():
        if "=" not in each:
            raise Mistake(f"'{flag} {each}' gives no value.", f"Write {flag} {form}.")
    return dict(each.split("=", 1) for each in given or ())


def _value(name: str, text: str, flag: str) -> Any:
    from rulewright.formats.documents import parse_yaml

    try:
        return parse_yaml(text, Path(name)).data
    except Mistake as mistake:
        raise Mistake(f"The value of {flag} {name} cannot be read. {mistake.cause}", mistake.fix) from None

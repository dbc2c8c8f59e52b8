"""Refuses unseeded random numbers even while a game loads, since it would load as a different game each time."""

import functools
import inspect
import random
from collections.abc import Callable
from typing import Any, NoReturn

from rulewright.common.errors import Mistake


class Random(random.Random):
    """Gives nothing until it has a seed. Code that runs while a game loads may use one that has."""

    __module__ = "random"

    def seed(self, a: Any = None, version: int = 2) -> None:
        self._has_seed = a is not None
        super().seed(a, version)

    def setstate(self, state: tuple[Any, ...]) -> None:
        self._has_seed = True
        super().setstate(state)

    def random(self) -> float:
        self._check()
        return super().random()

    def getrandbits(self, k: int, /) -> int:
        self._check()
        return super().getrandbits(k)

    def _check(self) -> None:
        if not self._has_seed:
            raise _unseeded("random", "random.Random(1)")


def from_random(shared: Random, name: str, value: Any) -> Any:
    if value is random.Random:
        return Random
    return getattr(shared, name) if inspect.isroutine(value) and hasattr(shared, name) else value


def from_numpy_random(seeds: list[object], name: str, value: Any) -> Any:
    """`seeds` collects those that the game has given to numpy.random.seed."""
    if not inspect.isroutine(value):
        return value

    def seeded(*args: Any, **kwargs: Any) -> Any:
        given = [each for each in (*args, *kwargs.values()) if each is not None]
        seeds.extend(given if name == "seed" else ())
        if not (given if name in ("seed", "default_rng") else seeds):
            raise _unseeded("numpy.random", "numpy.random.default_rng(1)")
        return value(*args, **kwargs)

    seeded.__name__, seeded.__module__ = name, "numpy.random"
    return seeded


def from_secrets(_: str, value: Any) -> Any:
    def refuse(*_: object) -> NoReturn:
        raise _unseeded("secrets", "random.Random(1)")

    return functools.wraps(value)(refuse) if inspect.isroutine(value) else value


def needing_seed(algorithm: Callable[..., Any]) -> Callable[..., Any]:
    def seeded(*args: Any, **kwargs: Any) -> Any:
        call = inspect.signature(algorithm).bind(*args, **kwargs)
        if call.arguments.get("seed") is None:
            # Where spaces are drawn changes no rule, so any seed will do.
            if not algorithm.__name__.endswith("_layout"):
                raise _unseeded(algorithm.__name__, "seed=1")
            call.arguments["seed"] = 1
        return algorithm(*call.args, **call.kwargs)

    return functools.update_wrapper(seeded, algorithm)


def _unseeded(name: str, example: str) -> Mistake:
    fix = f"Use roll() or draw() in a phase. For one fixed result, give a seed, as in {example}."
    return Mistake(f"`{name}` has no seed here, so the game would be different on every run.", fix)

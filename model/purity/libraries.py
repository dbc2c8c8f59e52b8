"""What a game's code gets in place of the built-ins and modules that could give another result on another run."""

import functools
import hashlib
import inspect
import sys
from collections.abc import Callable
from types import ModuleType
from typing import Any, NoReturn

from rulewright.common.errors import Mistake
from rulewright.model.purity import caches, seeding
from rulewright.model.purity.sorted_networkx import prepare_networkx, rewrite_algorithm
from rulewright.model.purity.sorted_sets import SortedFrozenSet, SortedSet, sort_key, sorted_set, sorted_sets

DEEPEST_DATA = 12
_CACHES = {"cache": caches.cache, "lru_cache": caches.lru_cache, "cached_property": caches.CachedProperty}
_SET_OPERATORS = ("and_", "or_", "xor", "sub", "iand", "ior", "ixor", "isub")


def _fixed_hash(thing: object) -> int:
    """A __hash__ gets Python's own, which must agree with that of an equal value."""
    native = hash(thing)
    if sys._getframe(1).f_code.co_name == "__hash__":
        return native
    if isinstance(thing, int | float) and thing % 1 == 0:
        return int(thing)
    return int.from_bytes(hashlib.sha256(repr(sort_key(thing)).encode()).digest()[:7])


class _Identity:
    """What `id` gives. It is good as a key and for `==`, and is no number."""

    def __init__(self, thing: object) -> None:
        self.thing = thing

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Identity) and other.thing is self.thing

    def __hash__(self) -> int:
        return id(self.thing)

    def _refuse(self, *_: object) -> NoReturn:
        raise Mistake("The number that id() gives is different on every run.", "Use a name or a seat in its place.")

    __lt__ = __le__ = __gt__ = __ge__ = __index__ = __mod__ = __floordiv__ = __and__ = __rshift__ = _refuse
    __str__ = __format__ = _refuse


def _identity(thing: object) -> object:
    return id(thing) if sys._getframe(1).f_code.co_name == "__hash__" else _Identity(thing)


def _evaluate(code: Any, *names: Any) -> Any:
    caller = sys._getframe(1)
    return sorted_sets(eval(code, *(names or (caller.f_globals, caller.f_locals))), DEEPEST_DATA)


BUILT_INS = {"set": SortedSet, "frozenset": SortedFrozenSet, "hash": _fixed_hash, "id": _identity, "eval": _evaluate}


class _PatchedModule(ModuleType):
    """A module with some of its names replaced."""

    def __init__(self, module: ModuleType, replace: Callable[[str, Any], Any]) -> None:
        super().__init__(module.__name__, module.__doc__)
        vars(self).update(_real_module=module, _replace_name=replace)

    def __setattr__(self, name: str, value: object) -> None:
        vars(self).pop(name, None)
        setattr(self._real_module, name, value)

    def __getattr__(self, name: str) -> Any:
        if name == "__all__" and not hasattr(self._real_module, name):
            return [each for each in vars(self._real_module) if not each.startswith("_")]
        vars(self)[name] = value = self._replace_name(name, getattr(self._real_module, name))
        return value


class Libraries:
    """The patched modules of one load of a game."""

    def __init__(self) -> None:
        self._made: dict[str, ModuleType] = {}
        self._replacers: dict[str, Callable[[str, Any], Any]] = {
            "builtins": BUILT_INS.get,
            "functools": _CACHES.get,
            "operator": _from_operator,
            "random": functools.partial(seeding.from_random, seeding.Random()),
            "numpy.random": functools.partial(seeding.from_numpy_random, []),
            "secrets": seeding.from_secrets,
            **dict.fromkeys(["ast", "marshal", "pickle"], _from_decoder),
        }

    def patched(self, module: ModuleType) -> ModuleType:
        """What an import of this module gives."""
        name = getattr(module, "__name__", "")
        if name.partition(".")[0] == "networkx":
            prepare_networkx()
        if name not in self._made and (replace := self._replacer(name)):
            self._made[name] = _PatchedModule(module, replace)
        return self._made.get(name, module)

    def _replacer(self, module: str) -> Callable[[str, Any], Any] | None:
        if module in self._replacers:
            return self._replacers[module]
        if (library := module.partition(".")[0]) == "networkx":
            return self._from_networkx
        is_other = library not in sys.stdlib_module_names and not library.startswith("rulewright")
        return self._from_other if is_other else None

    def _from_other(self, _: str, value: Any) -> Any:
        """The sets that any other library gives are sorted. What it does with its own cannot be seen."""
        if isinstance(value, ModuleType):
            return self.patched(value)
        if inspect.isfunction(value):
            return functools.wraps(value)(lambda *args, **kwargs: sorted_sets(value(*args, **kwargs)))
        return sorted_sets(value)

    def _from_networkx(self, _: str, value: Any) -> Any:
        if isinstance(value, ModuleType):
            return self.patched(value)
        if callable(value):
            rewrite_algorithm(value)
        takes_seed = inspect.isfunction(value) and "seed" in inspect.signature(value).parameters
        return seeding.needing_seed(value) if takes_seed else value


def _from_decoder(name: str, value: Any) -> Any:
    """Data that is read from text or bytes may hold sets, at any depth."""
    if name not in ("literal_eval", "load", "loads"):
        return value
    return lambda *args, **kwargs: sorted_sets(value(*args, **kwargs), DEEPEST_DATA)


def _from_operator(name: str, value: Any) -> Any:
    return (lambda one, other: sorted_set(value(one, other))) if name in _SET_OPERATORS else value

"""Imports a game's code as it has been rewritten, and leaves its files as they are."""

import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from types import CodeType, ModuleType


@contextmanager
def rewriting(
    folder: Path,
    code_of: Callable[[Path], CodeType | None],
    names: Mapping[str, object],
    loaded: Callable[[Path, ModuleType], None] | None = None,
) -> Iterator[None]:
    """Meanwhile, a file in this folder loads as `code_of` gives it, or else as written, with `names` as globals."""

    class Loader(SourceFileLoader):
        def get_code(self, fullname: str) -> CodeType | None:
            return code_of(Path(self.path)) or super().get_code(fullname)

        def exec_module(self, module: ModuleType) -> None:
            vars(module).update(names)
            super().exec_module(module)
            if loaded:
                loaded(Path(self.path), module)

    class Finder:
        def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
            spec = PathFinder.find_spec(name, path) if path and Path(next(iter(path))).is_relative_to(folder) else None
            if spec and spec.origin and spec.origin.endswith(".py"):
                spec.loader = Loader(name, spec.origin)
            return spec

    sys.meta_path.insert(0, finder := Finder())
    try:
        yield
    finally:
        sys.meta_path.remove(finder)

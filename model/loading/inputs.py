"""What a game's results depend on besides its settings: the code that it imports and the files that it reads."""

import ast
import hashlib
import json
from collections.abc import Iterator, Mapping
from importlib import metadata
from itertools import groupby

from rulewright.common.errors import Mistake
from rulewright.model.contents.contents import Contents
from rulewright.model.contents.snapshot import Snapshot
from rulewright.model.contents.syntax import last_name

# The digest of a file that the game looked for and did not find, such as a policy.py that it does not have.
ABSENT = "absent"
# Inputs that are no file: which paths match a glob pattern, and an installed package's version.
LISTING, LIBRARY = "listing:", "library:"
# These say nothing that the rest of a node does not.
_UNUSED_FIELDS = {"ctx", "kind", "type_comment", "type_ignores"}
# By the digest of a file's bytes, that of its syntax tree. Each saved result names the same few files.
_CODE_DIGESTS: dict[bytes, str] = {}


def inputs_of(contents: Contents, *, policy: bool) -> dict[str, str]:
    """A digest for each thing that any set-up loaded so far has used, as it was loaded, by its path in the folder.

    What only policy.py brought in is left out, unless `policy`.
    """
    snapshot = contents.snapshot
    used = snapshot.by_game | snapshot.by_policy if policy else snapshot.by_game
    names = [*used.modules, *used.data]
    names += [LISTING + each for each in used.listings] + [LIBRARY + each for each in used.libraries]
    return {name: _digest(snapshot, name, name in used.data) for name in sorted(names)}


def changed_inputs(contents: Contents, inputs: Mapping[str, str]) -> list[str]:
    """The inputs whose files have changed since their digests were made."""
    today = Snapshot(contents.folder)
    return [name for name, digest in inputs.items() if not _is_unchanged(today, name, digest)]


def digest_of_files(snapshot: Snapshot, names: list[str]) -> str:
    return _hash([(name, _digest(snapshot, name, is_data=False)) for name in names])


def _is_unchanged(today: Snapshot, name: str, digest: str) -> bool:
    try:
        # A package takes the place of a module with its name.
        if name.endswith(".py") and today.module_file(name.removesuffix(".py")) not in (name, None):
            return False
        return digest == _digest(today, name, is_data=False) or digest == _digest(today, name, is_data=True)
    except Mistake:
        return False


def _digest(snapshot: Snapshot, name: str, is_data: bool) -> str:
    if name.startswith(LISTING):
        return _hash(snapshot.matching(name.removeprefix(LISTING)))
    if name.startswith(LIBRARY):
        distributions = metadata.packages_distributions().get(name.removeprefix(LIBRARY), ())
        return _hash(sorted(map(metadata.version, distributions)))
    if (content := snapshot.read(name)) is None:
        return ABSENT
    if name.endswith(".py") and not is_data:
        if (key := hashlib.sha256(content).digest()) not in _CODE_DIGESTS:
            tree = snapshot.tree(name)
            reads_docstrings = any(last_name(node) in ("__doc__", "getdoc") for node in ast.walk(tree))
            _CODE_DIGESTS[key] = _hash(_as_json(tree, reads_docstrings))
        return _CODE_DIGESTS[key]
    return hashlib.sha256(content if b"\0" in content else content.replace(b"\r\n", b"\n")).hexdigest()[:16]


def _hash(data: object) -> str:
    return hashlib.sha256(json.dumps(data).encode()).hexdigest()[:16]


def _as_json(node: object, docstrings: bool) -> object:
    """A syntax tree as JSON. Empty fields are left out, since each version of Python adds some."""
    if isinstance(node, list):
        return [_as_json(each, docstrings) for each in node if docstrings or not _does_nothing(each)]
    if isinstance(node, ast.Constant):
        return ascii(node.value)
    if isinstance(node, ast.JoinedStr):
        parts = list(_f_string_parts(node))
        if all(isinstance(part, ast.Constant) for part in parts):
            return _as_json(parts[0] if parts else ast.Constant(""), docstrings)
        return ["f", _as_json(parts, docstrings)]
    if isinstance(node, ast.Delete):
        # A formatter puts brackets round a long list of targets.
        return ["del", _as_json([each for target in node.targets for each in getattr(target, "elts", [target])], False)]
    if isinstance(node, ast.AST):
        fields = ((key, _as_json(each, docstrings)) for key, each in ast.iter_fields(node) if key not in _UNUSED_FIELDS)
        return [type(node).__name__, *sorted([key, value] for key, value in fields if value not in (None, []))]
    return node


def _f_string_parts(text: ast.JoinedStr) -> Iterator[ast.expr]:
    """Versions of Python split an f-string's plain text in different places."""
    for is_plain, parts in groupby(text.values, key=lambda part: isinstance(part, ast.Constant)):
        if not is_plain:
            yield from parts
        elif plain := "".join(str(getattr(part, "value", "")) for part in parts):
            yield ast.Constant(plain)


def _does_nothing(node: object) -> bool:
    return isinstance(node, ast.Pass) or (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant))

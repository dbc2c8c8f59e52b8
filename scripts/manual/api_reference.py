"""Writes docs/api.md from api.md.jinja, and the signatures and docstrings of the names in tests/pins/python.txt."""

import inspect
import re
import textwrap
from functools import reduce
from pathlib import Path
from typing import Any

import jinja2

import rulewright.testing
from rulewright.common.files import write_atomically
from rulewright.model.authoring.rulings import Ruling

ROOT = Path(__file__).resolve().parents[2]
PINS = (ROOT / "tests/pins/python.txt").read_text("utf-8").splitlines()
# What `game.ruling` returns has a promised method, and no promised name.
PUBLIC = {name: getattr(rulewright, name) for name in [*rulewright.__all__, "testing"]} | {"ruling": Ruling}
EXAMPLE = re.compile(r"(?<=\n\n) {4}.*(?:\n+ {4}.*)*")


def reference() -> str:
    template = Path(__file__).with_name("api.md.jinja").read_text("utf-8")
    return jinja2.Template(template, keep_trailing_newline=True).render(entries=entries, member=member)


def entries(*names: str) -> str:
    """Each name, followed by its methods and properties. A plain attribute is described in its class's docstring."""
    parts = []
    for name in names:
        parts.append(_entry("###", name))
        members = [pin for pin in PINS if re.fullmatch(rf"{name}\.\w+", pin)]
        parts += [member(each) for each in members if _is_method_or_property(each)]
    return "\n\n".join(parts)


def member(name: str) -> str:
    return _entry("####", name)


def _find(name: str) -> Any:
    first, *rest = name.split(".")
    return reduce(lambda owner, attribute: getattr(owner, attribute, None), rest, PUBLIC[first])


def _is_method_or_property(name: str) -> bool:
    return inspect.isfunction(_find(name)) or isinstance(_find(name), property)


def _entry(level: str, name: str) -> str:
    thing = _find(name)
    if not thing.__doc__:
        raise SystemExit(f"{name} is public, so it needs a docstring.")
    text = EXAMPLE.sub(lambda example: _fenced(textwrap.dedent(example[0])), inspect.cleandoc(thing.__doc__))
    # A class that users never call has no pinned arguments, and its signature is no promise.
    is_called = inspect.isfunction(thing) or any(pin.startswith(f"{name}(") for pin in PINS)
    called_as = name.lower() if "." in name else name
    signature = [_fenced(called_as + _parameters(thing))] if is_called else []
    return "\n\n".join([f"{level} {name}", *signature, text])


def _parameters(function: Any) -> str:
    """Without annotations, which name types that are not public."""
    parameters = inspect.signature(function).parameters.values()
    return str(inspect.Signature([each.replace(annotation=each.empty) for each in parameters if each.name != "self"]))


def _fenced(code: str) -> str:
    return f"```{'pycon' if code.startswith('>>>') else 'python'}\n{code}\n```"


if __name__ == "__main__":
    write_atomically(ROOT / "docs/api.md", reference())

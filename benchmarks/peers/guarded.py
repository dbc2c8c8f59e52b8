"""A model as guarded commands, written out as Promela for SPIN or as PRISM for Storm. Expressions are spelt as in C."""

from collections.abc import Iterable
from typing import NamedTuple


class Command(NamedTuple):
    """One way through a phase. SPIN makes the updates in turn, so none may read what an earlier one wrote."""

    guard: str
    updates: dict[str, object]
    # What must hold for it to be made, or else the rules have a gap.
    needs: str = "true"


class Guarded(NamedTuple):
    # The most that each variable holds. All start at 0 unless `start` says otherwise, and one is called `phase`.
    variables: dict[str, int]
    start: dict[str, int]
    # By the value of `phase`. An ending has none.
    commands: dict[int, list[Command]]
    invariants: list[str]


def every(terms: Iterable[str]) -> str:
    return f"({' && '.join(terms) or 'true'})"


def some(terms: Iterable[str]) -> str:
    return f"({' || '.join(terms) or 'false'})"


def total(terms: Iterable[str]) -> str:
    return f"({' + '.join(terms) or '0'})"


def promela(model: Guarded) -> str:
    """A phase is one atomic step, so only the head of the loop is stored. Each state's invariants are checked once."""
    lines = [
        f"unsigned {name} : {max(most.bit_length(), 1)} = {model.start.get(name, 0)};"
        for name, most in model.variables.items()
    ]
    lines += ["active proctype play() {", "end: do :: atomic {", f"  assert{every(model.invariants)};", "  if"]
    for phase, commands in model.commands.items():
        lines += [f"  :: phase == {phase} -> if"]
        for guard, updates, needs in commands:
            steps = [guard, *([f"assert({needs})"] if needs != "true" else [])]
            steps += [f"{name} = {value}" for name, value in updates.items()]
            lines += [f"    :: d_step {{ {'; '.join(steps)} }}"]
        # SPIN refuses an `else` beside a guard that always holds.
        stuck = [] if any(each.guard == "true" for each in commands) else ["    :: else -> assert(false)"]
        lines += [*stuck, "    fi"]
    return "\n".join([*lines, "  :: else", "  fi", "} od", "}", ""]).replace("?", "->")


def prism(model: Guarded) -> str:
    """The label "bad" marks a broken invariant or a gap."""
    lines = ["mdp", "module play"]
    lines += [f"  {name} : [0..{most}] init {model.start.get(name, 0)};" for name, most in model.variables.items()]
    bad = [f"!{every(model.invariants)}"]
    for phase, commands in model.commands.items():
        for guard, updates, needs in commands:
            changes = " & ".join(f"({name}' = {value})" for name, value in updates.items())
            lines += [f"  [] phase == {phase} && {guard} -> {changes};"]
            bad += [f"(phase == {phase} && {guard} && !({needs}))"] if needs != "true" else []
        bad += [f"(phase == {phase} && !{some(f'({each.guard})' for each in commands)})"]
    text = "\n".join([*lines, "endmodule", f'label "bad" = {some(bad)};', ""])
    return text.replace("&&", "&").replace("||", "|").replace("==", "=")

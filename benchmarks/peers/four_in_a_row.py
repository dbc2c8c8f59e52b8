"""Four in a row for the peers, each in the form that suits it."""

from itertools import product

from benchmarks.peers.guarded import every, some

# Each column is HEIGHT bits and a spare one, so that adding its lowest bit to the discs finds where the next lands.
BITBOARDS = """
#define BOTTOM(column) (1 << ((column) * (HEIGHT + 1)))
#define PAIRS(discs, step) (discs & (discs >> (step)))
#define LINE(discs, step) (PAIRS(discs, step) & (PAIRS(discs, step) >> (2 * (step))))
#define FOUR(discs) ((LINE(discs, 1) | LINE(discs, HEIGHT) | LINE(discs, HEIGHT + 1) | LINE(discs, HEIGHT + 2)) != 0)

unsigned mover : BITS;
unsigned both : BITS;
bit won;
hidden int moved;

inline drop(column) {
  d_step {
    !won && !(both & (BOTTOM(column) << (HEIGHT - 1)));
    mover = mover ^ both;
    both = both | (both + BOTTOM(column));
    moved = mover ^ both;
    won = FOUR(moved);
    assert(!FOUR(mover))
  }
}
"""


def promela(width: int, height: int) -> str:
    drops = " ".join(f":: drop({column})" for column in range(width))
    sizes = f"#define HEIGHT {height}\n#define BITS {width * (height + 1)}"
    return f"{sizes}\n{BITBOARDS}\nactive proctype play() {{ end: do {drops} od }}\n"


def prism(width: int, height: int) -> str:
    """A variable for each place, column by column. The label "bad" marks a line that went unnoticed, or the reverse."""
    places = {(x, y): f"p{x}_{y}" for x, y in product(range(width), range(height))}
    rays = (
        [(x + n * across, y + n * up) for n in range(4)]
        for (x, y), (across, up) in product(places, [(1, 0), (0, 1), (1, 1), (1, -1)])
    )
    fours = [[places[each] for each in ray] for ray in rays if ray[-1] in places]
    lines = ["mdp", "module play", "  turn : [1..2] init 1;", "  won : bool init false;"]
    lines += [f"  {place} : [0..2] init 0;" for place in places.values()]
    for (x, y), place in places.items():
        lands = f"{place} = 0" + (f" & {places[x, y - 1]} > 0" if y else "")
        wins = some(every(f"{other} = turn" for other in four if other != place) for four in fours if place in four)
        lines += [f"  [] !won & {lands} -> ({place}' = turn) & (won' = {wins}) & (turn' = 3 - turn);"]
    lined_up = some(every(f"{place} = {colour}" for place in four) for four in fours for colour in (1, 2))
    text = "\n".join([*lines, "endmodule", f'label "bad" = won != {lined_up};', ""])
    return text.replace("&&", "&").replace("||", "|")

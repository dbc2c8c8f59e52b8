"""Situations that the rules leave undefined. They are faults of the rulebook, unlike a Mistake."""

# Each kind of gap, and the property of a game that holds when it never arises.
PROPERTIES = {
    "empty-draw": "never-draws-from-empty",
    "missing": "never-takes-what-is-missing",
    "overflow": "never-overflows",
    "out-of-range": "numbers-stay-in-range",
    "too-deep": "hand-overs-stay-bounded",
    "no-option": "always-has-an-option",
}
CAN_END = "can-always-end"
# Only a game with a call such as `win(*players)` can have this gap, so others do not list its property.
NO_WINNER, HAS_WINNER = "no-winner", "every-win-has-a-winner"


class Gap(Exception):
    """Play has reached a point where the rules do not say what happens. This is a fault of the rulebook."""

    def __init__(self, kind: str, message: str, path: str = "", bound: int | None = None, over: bool = False) -> None:
        super().__init__(kind, message)
        # A key of PROPERTIES, NO_WINNER, or the name of a broken invariant.
        self.kind = kind
        self.message = message
        # Where a field has too little, or is `over` its limit: its path, and for a number the bound that it passed.
        self.path, self.bound, self.over = path, bound, over

    @property
    def violates(self) -> str:
        return HAS_WINNER if self.kind == NO_WINNER else PROPERTIES.get(self.kind, self.kind)

    def __str__(self) -> str:
        return self.message

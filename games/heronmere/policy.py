"""How a sensible player chooses: lay what adds most for them now, and build where that pays more than a bird."""

from rulewright import Choice, Tile

from .game import BIRDS, HABITATS, TILES, Table, Watcher, in_sight, is_liked

# A hide is built at once on a tile where it would bring so many points.
GOOD_SITE = 5
# About how many tiles that a bird likes each hide that is still to come will bring into its sight.
PROMISE = {"under": 0.45, "next-to": 1.2, "stream": 1.2}


def decide(table: Table, me: Watcher, choice: Choice) -> str:
    outlook = Outlook(table, me)
    if choice.id == "take":
        free = table.marsh.free()
        return max(choice.options, key=lambda tile: max(outlook.worth(Tile(tile, place)) for place in free))
    if choice.id == "lay":
        return max(choice.options, key=lambda way: outlook.worth(Tile.named(way)))
    if "hide" in choice.options and outlook.site(table.marsh[choice.facts["place"]]) >= GOOD_SITE:
        return "hide"
    return max(choice.options, key=lambda bird: -1 if bird == "hide" else promise(table, me, bird))


def promise(table: Table, me: Watcher, name: str) -> float:
    bird = BIRDS[name]
    seen = sum(is_liked(tile.name, bird) for tile in in_sight(table, me, bird.where))
    return bird.points * (seen + me.hides * PROMISE[bird.where])


class Outlook:
    """Rough points for a tile, from where one player's hides and birds are."""

    def __init__(self, table: Table, me: Watcher) -> None:
        marsh = self.marsh = table.marsh
        self.can_build, self.birds = me.hides > 0, [BIRDS[name] for name in me.notebook]
        self.mine = {tile.place for tile in marsh.under(me)}
        self.theirs = {tile.place for rival in table.others(me) for tile in marsh.under(rival)}
        alike = ([tile for tile in marsh if TILES[tile.name].habitat == habitat] for habitat in HABITATS)
        self.patch_at = by_place([patch for tiles in alike for patch in marsh.groups(among=tiles)])
        self.stream_at = by_place(marsh.groups(by="water"))

    def worth(self, way: Tile) -> float:
        """What it adds to the hides that are built, and half of what a new hide on it would bring."""
        points = float(bool(self.patch(way) & self.mine))
        if self.stream(way) & self.mine:
            points += 1 + self.bird_points(way, "stream")
        if self.mine.intersection(self.marsh.around(way.place)):
            points += self.bird_points(way, "next-to")
        return points + (self.site(way) / 2 if self.can_build else 0)

    def site(self, way: Tile) -> int:
        patch, stream = self.patch(way), self.stream(way)
        points = self.bird_points(way, "under") + (0 if patch & self.mine else len(patch))
        points += sum(self.bird_points(tile, "next-to") for tile in self.marsh.neighbours(way.place))
        behind = len(stream & self.theirs) - len(stream & self.mine)
        return points + (len(stream) if behind == 1 or (behind == 0 and not stream & self.mine) else 0)

    def bird_points(self, tile: Tile, where: str) -> int:
        return sum(bird.points for bird in self.birds if bird.where == where and is_liked(tile.name, bird))

    def patch(self, way: Tile) -> set[str]:
        habitat = TILES[way.name].habitat
        alike = (tile for tile in self.marsh.neighbours(way.place) if TILES[tile.name].habitat == habitat)
        return {way.place}.union(*(self.patch_at[tile.place] for tile in alike))

    def stream(self, way: Tile) -> set[str]:
        sides = zip(self.marsh.around(way.place), self.marsh.edges(way), strict=True)
        return {way.place}.union(*(self.stream_at.get(there, ()) for there, edge in sides if edge == "water"))


def by_place(groups: list[list[Tile]]) -> dict[str, set[str]]:
    return {tile.place: {each.place for each in group} for group in groups for tile in group}

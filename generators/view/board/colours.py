"""Colours for the regions, terrains and pieces that the view gives none."""

from collections.abc import Iterable, Mapping

_NAMED = {
    "#a5cf7a": "grass field fields meadow pasture plain plains land farm green",
    "#5fa463": "forest wood woods tree trees jungle",
    "#7dbbe8": "sea water lake ocean pond river stream canal blue",
    "#d7b377": "hill hills earth brown",
    "#aaa7a3": "mountain mountains rock stone rail grey gray",
    "#efd98b": "desert sand beach wheat yellow",
    "#d08a62": "city town village brick orange",
    "#8a9a6b": "swamp marsh bog",
    "#f6f1e4": "road path snow ice white",
    "#d9534f": "lava fire red",
    "#4a4541": "black",
}
BY_NAME = {name: colour for colour, names in _NAMED.items() for name in names.split()}
SPARE = ("#a5cf7a", "#d08a62", "#7dbbe8", "#efd98b", "#c5a3dc", "#f6f1e4", "#aaa7a3", "#f2a7bb", "#6cc5b8", "#d7b377")


def colours_for(names: Iterable[str], given: Mapping[str, str | None]) -> dict[str, str]:
    """A colour for each: the one given, or else what its name suggests, or else one that is not yet used."""
    colours = {name: given.get(name) or BY_NAME.get(name.casefold()) for name in names}
    spare = [each for each in SPARE if each not in colours.values()] or list(SPARE)
    lacking = {name: at for at, name in enumerate(name for name in colours if not colours[name])}
    return {name: colour or spare[lacking[name] % len(spare)] for name, colour in colours.items()}

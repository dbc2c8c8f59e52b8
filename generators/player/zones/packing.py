"""Most zones and slots are the same from one frame to the next, so a page's data gives each of them once."""

import json

from rulewright.generators.view.looks import Json


class PackedZones:
    """Frames name their zones by number, and zones their slots."""

    def __init__(self) -> None:
        self._zones: dict[str, int] = {}
        self._slots: dict[str, int] = {}
        self._whole: dict[int, Json] = {}

    def add(self, zones: list[Json]) -> list[int]:
        numbers = []
        for zone in zones:
            slots = [self._slots.setdefault(json.dumps(slot), len(self._slots)) for slot in zone["slots"]]
            numbers.append(self._zones.setdefault(json.dumps(zone | {"slots": slots}), len(self._zones)))
            self._whole.setdefault(numbers[-1], zone)
        return numbers

    def whole(self, numbers: list[int]) -> list[Json]:
        return [self._whole[number] for number in numbers]

    def to_data(self) -> Json:
        return {"zones": [*map(json.loads, self._zones)], "slots": [*map(json.loads, self._slots)]}

"""A rulebook's pictures: where they may come from, and making them safe and small enough to publish."""

"""How well the built-in player plays. Run `python -m benchmarks.player`; docs/player.md has the figures."""

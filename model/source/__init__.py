"""Static analysis: what a game's code cites, calls and returns, read without running it."""

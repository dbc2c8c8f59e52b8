"""What a reading does to who wins and to a game's length, measured in paired games."""

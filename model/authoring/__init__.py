"""What a game.py is written with: the game, its table, its phases and their verbs."""

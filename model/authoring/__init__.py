"""What a game.py is written with: the game, its table, its phases, their verbs and the verbs' tape."""

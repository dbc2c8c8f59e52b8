"""What is asked and what happens, in plain sentences, for a game whose view has no wording."""

"""What is asked and what happens, in plain sentences, where the view has no wording, and deals in few lines."""

"""Quizzes that are made by playing the model: `picking` chooses their questions, of the kinds in the other modules."""

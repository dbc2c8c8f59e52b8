"""Finds what a game's code decides and no rule says, and proposes each as a question.

`planting` puts a probe at each place where the code may decide something. `survey` plays games to see which of them
arise. `trials` runs those moments again with the other decision, and `moves` follows the pieces through them. A module
in `kinds/` then reads the rules for one sort of decision, and says whether they settle it. `propose` leads all this.
"""

"""Disney Animated: the rules that run. The files, in the order in which a game meets them:

pieces, table     what is in the box, and what lies on the table
set_up, rounds    before the first turn, and the round with its Villain Phase
turn              steps one to three, with the Genie, the Cat and Music
actions, sounds   the five actions, and each film's Sound
step_four         placing Characters and Villains, and removing Calamities
powers, effects   what the fifteen Characters and the five Villains do
supplies, paying  moving cards and tokens, for all of the above
readings/         what changes under the other readings, file by file

A function marked `@game.ruling` holds the adopted answer to the questions that it names, from questions.yaml.
"""

from . import readings, set_up

__all__ = ["readings", "set_up"]

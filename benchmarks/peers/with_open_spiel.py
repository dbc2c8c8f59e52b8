"""Four in a row in OpenSpiel. Its arguments are `states WIDTH HEIGHT`, or `games NUMBER`."""

import json
import sys
import time
from random import Random

import pyspiel
from open_spiel.python.algorithms.get_all_states import get_all_states


def states(width: int, height: int) -> dict[str, object]:
    game = pyspiel.load_game("connect_four", {"columns": width, "rows": height})
    # By the grid. Unless told, it tells states apart by the moves that led to them.
    return {"count": len(get_all_states(game, to_string=str))}


def games(number: int) -> dict[str, object]:
    game, choice, moves = pyspiel.load_game("connect_four"), Random(0).choice, 0
    start = time.process_time()
    for _ in range(number):
        state = game.new_initial_state()
        while not state.is_terminal():
            state.apply_action(choice(state.legal_actions()))
        moves += state.move_number()
    return {"count": number, "seconds": time.process_time() - start, "note": f"{moves / number:.1f} moves a game"}


if __name__ == "__main__":
    print(json.dumps({"states": states, "games": games}[sys.argv[1]](*map(int, sys.argv[2:]))))

"""Random games of four in a row through our executor. Its argument is how many."""

import json
import sys
import time
from random import Random

import rulewright
from rulewright.model.runtime.playout import play_out


def games(number: int) -> dict[str, object]:
    model, choice, moves = rulewright.load("four-in-a-row"), Random(0).choice, 0
    start = time.process_time()
    for _ in range(number):
        moves += len(play_out(model, lambda prompt: choice(prompt.options)).phases)
    return {"count": number, "seconds": time.process_time() - start, "note": f"{moves / number:.1f} moves a game"}


if __name__ == "__main__":
    print(json.dumps(games(int(sys.argv[1]))))

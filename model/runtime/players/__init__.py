"""The built-in player, which needs no code from a game's designer. It all runs in the browser too.

`computer.py` decides how each choice is made. `worlds.py` deals again what a seat cannot see, and then `solver.py` or
`tree_search.py` looks ahead by `simulator.py`, within a count that `costs.py` defines. `guide.py` chooses without
looking ahead, by policy.py or by the `network.py` that model/analysis/learning/ trains on `features.py`.
"""

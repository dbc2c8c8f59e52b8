"""Symbolic model checking: searches sets of positions as binary decision diagrams (BDDs).

`proof` drives the search for `verify`, and uses the other modules in this order:

    variable_order, capacity, encoding    choose the BDD variables, size the manager, and encode positions
    learning/, relations                  execute each phase symbolically, and build the transition relations
    reachability, invariants              take images up to the fixpoint, and check each frontier
    patience                              count the work, and give way to the explicit search if that is quicker
    envelope                              over-approximate the reachable set if the exact one grows too large
    conservation, liveness                check that no component is lost or duplicated, and that the game can end
    witness                               turn a set of faulty positions into a game that reaches one

`equivalence` (for `audit`) and `obligations` (for `tests`) ask other questions of the same reachable set.
"""

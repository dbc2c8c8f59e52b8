"""Sizes oxidd's manager. It reserves all its nodes at once, and aborts the process if any allocation fails."""

import gc
import os

from oxidd.bdd import BDDManager

from rulewright.model.analysis import memory
from rulewright.model.analysis.budget import Budget
from rulewright.model.analysis.memory import GIGABYTE, MEGABYTE

# A node's own bytes are reserved at the start, and its share of the unique tables is allocated as they grow.
NODE_BYTES, TABLE_BYTES, CACHE_ENTRY_BYTES = 16, 32, 20
MOST_NODES, FEWEST_NODES = 2**31, 2**14
# oxidd's own choice is 1 GB. It recurses once for each variable, which needs far less.
STACK_BYTES = 32 * MEGABYTE
# Two threads, each with a stack and an arena of malloc's.
THREAD_BYTES = STACK_BYTES + 200 * MEGABYTE
# The share of the system's limit that the BDDs may use. The rest is left for Python.
BDD_SHARE, SPARE_BYTES = 0.75, 16 * MEGABYTE


class Capacity:
    """Nodes, tables and the cache together fit both the budget and the system. Raises Stopped if too few would."""

    def __init__(self, budget: Budget, bits: int) -> None:
        asked = _asked(budget)
        self._budget, allowed = budget, _allowed(asked)
        self._is_capped = allowed < asked
        # A cache takes time to set up, which a small table would not repay. oxidd rounds it up to a power of two.
        affordable = max(allowed // 4 // CACHE_ENTRY_BYTES, 1).bit_length() - 1
        self.cache = 2 ** min(15 + bits // 18, 24, affordable)
        self.nodes = (allowed - self.cache * CACHE_ENTRY_BYTES) // (NODE_BYTES + TABLE_BYTES)
        if self.nodes < FEWEST_NODES:
            raise self.exceeded()
        self._held_before, self._peak = memory.held(), 0

    def manager(self) -> BDDManager:
        os.environ.setdefault("OXIDD_STACK_SIZE", str(STACK_BYTES))
        return BDDManager(self.nodes, self.cache, 1)

    def check(self, nodes: int) -> None:
        """Python's own data counts too, and must leave room for the tables to grow."""
        self._peak = max(self._peak, nodes)
        if self._budget.counts_python and memory.held() - self._held_before > self._budget.gigabytes * GIGABYTE:
            raise self._budget.out_of_memory()
        if not memory.has_room(max(self.nodes - self._peak, 0) * TABLE_BYTES + SPARE_BYTES):
            raise self._budget.out_of_memory(by_system=True)

    def exceeded(self) -> BaseException:
        return self._budget.out_of_memory(by_system=self._is_capped)


def fits(budget: Budget) -> bool:
    """Whether the system has room for all that this budget allows."""
    return memory.has_room(_asked(budget))


def _asked(budget: Budget) -> int:
    return int(min(budget.gigabytes * GIGABYTE, MOST_NODES * (NODE_BYTES + TABLE_BYTES)))


def _allowed(asked: int) -> int:
    wanted = int(asked / BDD_SHARE) + THREAD_BYTES + 4 * SPARE_BYTES
    if memory.has_room(wanted):
        return asked
    # Reference cycles may still hold an earlier search's BDDs.
    gc.collect()
    return min(asked, int((memory.room(wanted) - THREAD_BYTES - 4 * SPARE_BYTES) * BDD_SHARE))

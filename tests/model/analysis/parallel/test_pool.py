"""Unless told how many jobs, short work stays in one process and long work is shared."""

import os
import time

import joblib
import pytest
from making import QUESTIONS

from rulewright.cli.options import Run
from rulewright.model.analysis.audit.audit import full_audit
from rulewright.model.analysis.budget import Budget
from rulewright.model.analysis.parallel import pool as pools
from rulewright.model.analysis.parallel.pool import LazyPool, Pool


@pytest.fixture
def taking(monkeypatch):
    """Work that takes as long as it is told, by a clock of its own. It gives its number and its process."""
    clock = [0.0]
    monkeypatch.setattr(pools, "process_time", lambda: clock[0])
    monkeypatch.setattr(joblib, "cpu_count", lambda: 2)

    def work(number, seconds):
        clock[0] += seconds
        return number, os.getpid()

    def done_here(seconds, count, pool):
        results = list(pool.run(work, [(number, seconds) for number in range(count)]))
        assert [number for number, _ in results] == list(range(count))
        return sum(pid == os.getpid() for _, pid in results)

    return done_here


def test_short_work_stays_here_until_it_adds_up(taking):
    pool = LazyPool(2)
    assert [taking(0.3, 4, pool) for _ in range(4)] == [4, 4, 1, 0]


def test_long_work_is_shared_once_one_task_has_shown_it(taking):
    assert taking(0.3, 20, LazyPool(2)) == 1


def test_a_number_of_jobs_is_taken_at_its_word(taking):
    assert (taking(0, 4, Run(processes=2).pool), taking(9, 4, Run(processes=1).pool)) == (0, 4)
    assert isinstance(Run().pool, LazyPool)


def test_many_workers_share_out_the_readings_and_weigh_them_the_same(tiny):
    sizes = []

    class Counting(Pool):
        def run(self, work, tasks):
            sizes.append(len(tasks))
            return Pool().run(work, tasks)

    start = """
    needed = 1 + reading("doubt", "that") + 2 * reading("doubt", "third") + 3 * reading("doubt", "fourth")
    return win(me) if roll("die", range(6)) < needed else tie()
    """
    questions = QUESTIONS.replace("That way.", "That way., third: A third., fourth: A fourth.")
    model = tiny(start, players=3, questions_yaml=questions)
    alone, shared = (full_audit(model, Budget(games=60, within=10, pool=pool)) for pool in (Pool(), Counting(8)))
    assert (shared, len(shared["questions"][0]["impacts"]), max(sizes)) == (alone, 3, 8)


def test_leaving_results_unread_draws_no_warning(recwarn):
    results = Pool(2).run(time.sleep, [(0,), (60,), (60,)])
    next(results)
    results.close()
    assert [str(each.message) for each in recwarn if "tasks" in str(each.message)] == []


def test_a_task_on_offer_is_begun_beside_long_work(taking):
    pool = LazyPool(2)
    with pool.meanwhile(os.getpid) as withdraw:
        taking(0.1, 8, pool)
        assert withdraw().result() != os.getpid()


def test_a_task_that_short_work_left_to_the_caller_is_never_begun(taking):
    pool = LazyPool(2)
    with pool.meanwhile(os.getpid) as withdraw:
        taking(0.1, 4, pool)
        assert withdraw() is None
        taking(0.1, 8, pool)
        assert withdraw() is None


@pytest.mark.parametrize("pool", [LazyPool(1), Pool(1)], ids=["one core", "one job"])
def test_nothing_is_begun_beside_the_only_process(taking, pool):
    with pool.meanwhile(os.getpid) as withdraw:
        taking(9, 4, pool)
        assert withdraw() is None


def test_a_task_beside_the_work_takes_one_core_until_the_block_is_left(taking):
    pool = LazyPool(2)
    with pool.meanwhile(time.sleep, 600) as withdraw:
        assert taking(9, 4, pool) == 4
        begun = withdraw()
    assert begun.done()
    assert taking(9, 4, pool) == 0

"""Unless told how many jobs, short work stays in one process and long work is shared."""

import os
import time

import joblib
import pytest
from making import QUESTIONS

from rulewright.cli.options import Run
from rulewright.model.analysis.audit.audit import weighed_audit
from rulewright.model.analysis.parallel import pool
from rulewright.model.analysis.parallel.pool import EveryCore, Workers, fan_out


@pytest.fixture
def taking(monkeypatch):
    """Work that takes as long as it is told, by a clock of its own. It gives its number and its process."""
    clock = [0.0]
    monkeypatch.setattr(pool, "process_time", lambda: clock[0])
    monkeypatch.setattr(joblib, "cpu_count", lambda: 2)

    def work(number, seconds):
        clock[0] += seconds
        return number, os.getpid()

    def done_here(seconds, count, jobs):
        results = list(fan_out(work, [(number, seconds) for number in range(count)], jobs))
        assert [number for number, _ in results] == list(range(count))
        return sum(pid == os.getpid() for _, pid in results)

    return done_here


def test_short_work_stays_here_until_it_adds_up(taking):
    jobs = EveryCore(2)
    assert [taking(0.3, 4, jobs) for _ in range(4)] == [4, 4, 1, 0]


def test_long_work_is_shared_once_one_task_has_shown_it(taking):
    assert taking(0.3, 20, EveryCore(2)) == 1


def test_a_number_of_jobs_is_taken_at_its_word(taking):
    assert (taking(0, 4, Run(processes=2).jobs), taking(9, 4, Run(processes=1).jobs)) == (0, 4)
    assert isinstance(Run().jobs, EveryCore)


def test_many_workers_share_out_the_readings_and_weigh_them_the_same(tiny):
    sizes = []

    class Counting(Workers):
        def run(self, work, tasks):
            sizes.append(len(tasks))
            return fan_out(work, tasks, 1)

    start = """
    needed = 1 + reading("doubt", "that") + 2 * reading("doubt", "third") + 3 * reading("doubt", "fourth")
    return win(me) if roll("die", range(6)) < needed else tie()
    """
    questions = QUESTIONS.replace("That way.", "That way., third: A third., fourth: A fourth.")
    model = tiny(start, players=3, questions_yaml=questions)
    alone, shared = (weighed_audit(model, games=60, within=10, jobs=jobs) for jobs in (1, Counting(8)))
    assert (shared, len(shared["questions"][0]["impacts"]), max(sizes)) == (alone, 3, 8)


def test_leaving_results_unread_draws_no_warning(recwarn):
    results = fan_out(time.sleep, [(0,), (60,), (60,)], 2)
    next(results)
    results.close()
    assert [str(each.message) for each in recwarn if "tasks" in str(each.message)] == []

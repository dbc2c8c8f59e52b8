"""A search under a cap on memory finishes or stops with a weaker verdict, and never aborts."""

import json
import math
import subprocess
import sys

import pytest
from making import RACE

import rulewright
from rulewright.model.analysis import memory
from rulewright.model.analysis.budget import Budget, Stopped
from rulewright.model.analysis.memory import GIGABYTE, MEGABYTE
from rulewright.model.analysis.search.explicit import ExplicitSearch
from rulewright.model.analysis.symbolic.capacity import Capacity
from rulewright.model.analysis.verify.verify import verify

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces these limits.")
# The cap is so many megabytes more than the process has by then, since that varies with the number of cores.
CAPPED = """
import re, resource, sys
import numpy, networkx, oxidd
from rulewright.cli import main
kind, more, *sys.argv[1:] = sys.argv[1:]
field = "VmSize" if kind == "RLIMIT_AS" else "VmData"
cap = (int(re.search(field + r":\\s+(\\d+)", open("/proc/self/status").read())[1]) + int(more) * 1024) * 1024
resource.setrlimit(getattr(resource, kind), (cap, cap))
main()
"""


def capped(kind, megabytes, *arguments):
    command = [sys.executable, "-c", CAPPED, kind, str(megabytes), *map(str, arguments), "--jobs", "1"]
    ran = subprocess.run([*command, "--format", "json"], capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr
    return json.loads(ran.stdout)


@pytest.mark.slow(but="RLIMIT_AS-150")
@linux_only
@pytest.mark.parametrize(("kind", "megabytes"), [("RLIMIT_AS", 700), ("RLIMIT_DATA", 700), ("RLIMIT_AS", 150)])
def test_a_proof_fits_what_the_system_allows_or_gives_way(kind, megabytes):
    result = capped(kind, megabytes, "verify", "orchard", "--engine", "symbolic", "--players", 1)
    assert result["complete"] == (megabytes == 700)
    assert ("more memory than the system allows" in "".join(result["stopped"])) == (megabytes == 150)


@pytest.mark.parametrize("gigabytes", [0.01, 0.3, 2])
def test_the_cache_counts_towards_the_memory(gigabytes):
    capacity = Capacity(Budget(gigabytes=gigabytes), bits=1_000)
    assert 0.99 < (capacity.nodes * 48 + capacity.cache * 20) / (gigabytes * GIGABYTE) <= 1


@pytest.mark.parametrize(
    ("line", "file"), [("0::/a/b", "a/memory.max"), ("4:memory:/a/b", "memory/memory.limit_in_bytes")]
)
def test_a_containers_limit_is_kept_to(tmp_path, monkeypatch, line, file):
    for name, text in {"own": f"1:cpu:/\n{line}\n", "a/b/memory.max": "max", file: str(GIGABYTE)}.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    monkeypatch.setattr(memory, "CGROUPS", tmp_path)
    monkeypatch.setattr(memory, "OWN_CGROUPS", tmp_path / "own")
    monkeypatch.setattr(memory, "cgroup_limit", memory.cgroup_limit.__wrapped__)
    monkeypatch.setattr(memory, "held", lambda: 100 * MEGABYTE)
    assert 0.3 * GIGABYTE < Capacity(Budget(), bits=10).nodes * 48 < 0.6 * GIGABYTE
    Budget().check()
    monkeypatch.setattr(memory, "held", lambda: 800 * MEGABYTE)
    with pytest.raises(Stopped, match="than the system allows"):
        Budget().check()


@pytest.mark.parametrize("flags", [["--memory", "inf"], ["--memory", "1e300"], ["--seconds", "inf"]])
def test_infinity_is_no_limit(run, tiny, flags):
    ran = run("verify", tiny(RACE).contents.folder, "--players", 2, "--engine", "symbolic", "--format", "json", *flags)
    assert json.loads(ran.out)["complete"]


@pytest.mark.parametrize("flag", ["--memory", "--seconds"])
def test_nan_is_refused(run, flag):
    ran = run("verify", "pig", flag, math.nan)
    assert (ran.status, f"Invalid value for '{flag}'" in ran.err) == (2, True)


def test_a_memory_error_in_the_explicit_search_leaves_a_weaker_verdict(monkeypatch):
    def add(search, *arguments, **more):
        if len(search.positions) > 1_500:
            raise MemoryError
        return real(search, *arguments, **more)

    real = ExplicitSearch._add
    monkeypatch.setattr(ExplicitSearch, "_add", add)
    result = verify(rulewright.load("pig"), "explicit", Budget(states=100_000))
    assert "more memory than the system allows" in result["stopped"][0]
    assert (result["complete"], "proved" in {each["verdict"] for each in result["properties"]}) == (False, False)

"""How much memory this process holds, and how much more the system will let it have."""

import math
import mmap
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path

MEGABYTE, GIGABYTE = 2**20, 2**30
CGROUPS, OWN_CGROUPS = Path("/sys/fs/cgroup"), Path("/proc/self/cgroup")


def held() -> int:
    """Only Linux tells how much is held now. Other systems tell the most that has been, and Windows nothing."""
    if sys.platform == "win32":
        return 0
    import resource

    if (pages := Path("/proc/self/statm")).exists():
        return int(pages.read_text(encoding="ascii").split()[1]) * resource.getpagesize()
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)


def has_room(size: int) -> bool:
    """Reserving it for a moment tests `ulimit -v`, `ulimit -d` and the machine's size at once, and touches no page."""
    if size > cgroup_limit() - held():
        return False
    try:
        private = {} if sys.platform == "win32" else {"flags": mmap.MAP_PRIVATE}
        mmap.mmap(-1, max(size, 1), **private).close()  # type: ignore[arg-type, unused-ignore]
    except (OSError, OverflowError, MemoryError):
        return False
    return True


def room(most: int) -> int:
    """As much of `most` bytes as can be had, to within a tenth."""
    while most > MEGABYTE and not has_room(most):
        most = most * 9 // 10
    return most


@cache
def cgroup_limit() -> float:
    """A container's limit. Past it the process is killed, and no allocation fails first."""
    limits = [math.inf]
    with suppress(OSError, ValueError):
        for line in OWN_CGROUPS.read_text(encoding="utf-8").splitlines():
            _, controllers, group = line.split(":", 2)
            if controllers in ("", "memory"):
                name, inner = "memory.limit_in_bytes" if controllers else "memory.max", Path(group.lstrip("/"))
                for each in (inner, *inner.parents):
                    with suppress(OSError, ValueError):
                        limits.append(int((CGROUPS / controllers / each / name).read_text(encoding="ascii")))
    return min(limits)

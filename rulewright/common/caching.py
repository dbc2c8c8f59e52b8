"""A cache that lives in a function's first argument, so that `serve` keeps no earlier version of a game alive."""

import functools
import weakref
from collections.abc import Callable, Hashable
from typing import Any, TypeVar, cast

Cached = TypeVar("Cached", bound=Callable[..., Any])
_KEPT = "_cached_results"


def per_object(function: Cached) -> Cached:
    """A copy of the object has results of its own."""

    @functools.wraps(function)
    def cached(owner: object, *arguments: Hashable) -> Any:
        whose, results = vars(owner).get(_KEPT, (None, {}))
        if whose is None or whose() is not owner:
            _, results = vars(owner)[_KEPT] = weakref.ref(owner), {}
        if (key := (function, *arguments)) not in results:
            results[key] = function(owner, *arguments)
        return results[key]

    return cast(Cached, cached)

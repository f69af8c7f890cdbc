"""A cache for pure functions of the model's values."""

from collections.abc import Callable
from functools import lru_cache
from operator import is_
from typing import ParamSpec, TypeVar, TypeVarTuple, cast

P = ParamSpec("P")
T = TypeVar("T")
Ts = TypeVarTuple("Ts")


def cached(most: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """`lru_cache`, but a type checker still sees the function's own parameters."""
    return lambda function: cast(Callable[P, T], lru_cache(most)(function))


def by_identity(function: Callable[[*Ts], T]) -> Callable[[*Ts], T]:
    """Remembers the last few calls by the identity of their arguments, for values that are slow to compare."""
    recent: list[tuple[tuple[object, ...], T]] = []

    def call(*arguments: *Ts) -> T:
        for known, result in recent:
            if all(map(is_, known, arguments)):
                return result
        result = function(*arguments)
        recent[:] = [(arguments, result), *recent[:3]]
        return result

    return call

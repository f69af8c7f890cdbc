"""A cache for pure functions of the model's values."""

from collections.abc import Callable
from functools import lru_cache
from typing import ParamSpec, TypeVar, cast

P = ParamSpec("P")
T = TypeVar("T")


def remembered(most: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """`lru_cache`, but a type checker still sees the function's own parameters."""
    return lambda function: cast(Callable[P, T], lru_cache(most)(function))

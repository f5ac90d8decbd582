"""Caches of what is drawn for one arena's zoom, and is dead weight at any other."""

from collections.abc import Callable
from functools import lru_cache
from typing import ParamSpec, TypeVar, cast

Given = ParamSpec("Given")
Made = TypeVar("Made")

_emptiers: list[Callable[[], None]] = []


def zoom_cache(most: int) -> Callable[[Callable[Given, Made]], Callable[Given, Made]]:
    def decorate(make: Callable[Given, Made]) -> Callable[Given, Made]:
        cached = lru_cache(most)(make)
        _emptiers.append(cached.cache_clear)
        return cast(Callable[Given, Made], cached)

    return decorate


def empty_zoom_caches() -> None:
    for empty in _emptiers:
        empty()

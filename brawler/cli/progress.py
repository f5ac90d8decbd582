"""A progress bar, on a terminal only."""

from collections.abc import Iterable
from typing import TypeVar

Part = TypeVar("Part")


def tracked(parts: Iterable[Part], doing: str, total: int) -> Iterable[Part]:
    from rich.console import Console
    from rich.progress import track

    console = Console(stderr=True)
    hidden = total == 1 or not console.is_terminal
    return track(parts, doing, total, console=console, transient=True, disable=hidden)

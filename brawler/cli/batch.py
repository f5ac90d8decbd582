"""Plays many matches, on several cores, with a progress bar."""

import signal
from collections.abc import Callable, Sequence
from functools import partial
from multiprocessing import get_context
from typing import TypeVar

from brawler.cli.progress import tracked
from brawler.match.headless import MatchStats, play_out
from brawler.match.user_bots import UserBot
from brawler.protocol.setup import MatchSetup
from brawler.rules.root import Rules

Task = TypeVar("Task")
Outcome = TypeVar("Outcome")


def play_all(
    rules: Rules, setups: Sequence[MatchSetup], jobs: int, bots: Sequence[UserBot] = ()
) -> list[MatchStats]:
    return spread(partial(play_out, rules, bots=bots), setups, jobs)


def spread(play: Callable[[Task], Outcome], tasks: Sequence[Task], jobs: int) -> list[Outcome]:
    """In the order of `tasks`, however many jobs share the work."""
    if (jobs := min(jobs, len(tasks))) <= 1:
        return list(tracked(map(play, tasks), "Playing", len(tasks)))
    # Ctrl-C goes to the parent alone, which then ends the workers. They are spawned, because
    # a fork would inherit SDL's signal handlers, and could then not be ended.
    with get_context("spawn").Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        return list(tracked(pool.imap(play, tasks), "Playing", len(tasks)))

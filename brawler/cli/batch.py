"""Plays many bot matches, on several cores, with a progress bar."""

import signal
from collections.abc import Sequence
from functools import partial
from multiprocessing import get_context

from brawler.cli.progress import tracked
from brawler.match.tally import Tally, play_out
from brawler.protocol.setup import MatchSetup
from brawler.rules.rulebook import Rules


def play_all(rules: Rules, setups: Sequence[MatchSetup], jobs: int) -> list[Tally]:
    """In the order of `setups`, however many jobs share the work."""
    play = partial(play_out, rules)
    if min(jobs, len(setups)) <= 1:
        return list(tracked(map(play, setups), "Playing", len(setups)))
    # Ctrl-C goes to the parent alone, which then ends the workers. They are spawned, because
    # a fork would inherit SDL's signal handlers, and could then not be ended.
    with get_context("spawn").Pool(
        min(jobs, len(setups)), signal.signal, (signal.SIGINT, signal.SIG_IGN)
    ) as pool:
        return list(tracked(pool.imap(play, setups), "Playing", len(setups)))

"""Bots play an arena in other processes, while the editor goes on."""

import os
from collections import Counter
from contextlib import suppress
from multiprocessing import TimeoutError as NotYetError
from multiprocessing import get_context
from statistics import median

from brawler.match.rating.figures import Spawn, spawn_record
from brawler.match.rating.fixtures import trial
from brawler.match.rating.trial import Outcome, Trial, play_trial
from brawler.protocol.setup import SetupError
from brawler.protocol.units import Cell
from brawler.rules.root import Rules

MATCHES, _MOST_WORKERS = 60, 6
_given: list[Rules] = []


class Rating:
    def __init__(self, rules: Rules, arena: str, players: int, skill: str) -> None:
        self.outcomes: list[Outcome] = []
        self.deaths = Counter[Cell]()
        self.spawns: list[Spawn] = []
        self.players, self.problem = players, ""
        workers = min(_MOST_WORKERS, max(1, (os.cpu_count() or 1) - 1))
        self._pool = get_context("spawn").Pool(workers, _take, (rules,))
        trials = [trial(rules, arena, self.players, skill, seed) for seed in range(MATCHES)]
        self._coming = self._pool.imap_unordered(_play, trials)
        self._pool.close()

    @property
    def summary(self) -> str:
        if self.problem or not self.outcomes:
            return self.problem or f"{self.players} bots are warming up…"
        deaths = [death for outcome in self.outcomes for death in outcome.deaths]
        share = sum(death.means == "arena" for death in deaths) / (len(deaths) or 1)
        seconds, played = median(it.seconds for it in self.outcomes), len(self.outcomes)
        count = f"{played} of {MATCHES}" if played < MATCHES else played
        deadly = f"The arena deals {share:.0%} of deaths"
        return f"{count} matches of {self.players}  ·  {seconds:.0f} s  ·  {deadly}"

    def collect(self) -> None:
        try:
            with suppress(NotYetError, StopIteration):
                self.outcomes.append(outcome := self._coming.next(0))
                self.deaths.update(death.at for death in outcome.deaths)
                self.spawns = spawn_record(self.outcomes)
        except SetupError as error:
            self.problem = str(error)

    def stop(self) -> None:
        self._pool.terminate()


def _take(rules: Rules) -> None:
    _given.append(rules)


def _play(match: Trial) -> Outcome:
    return play_trial(_given[0], match)

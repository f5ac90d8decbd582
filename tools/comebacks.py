"""Plays series between four bots of different classes, to see what charms do for those who trail.

Usage: python tools/comebacks.py SKILL SERIES FIRST_SEED [PLAYLIST [CONFIG_DIR]]

One bot has the SKILL, in each seat by turns, and the rest are normal.
"""

import sys
from random import Random

from brawler import MatchSetup, SeatSetup, load_rules
from brawler.match.balance import Rate
from brawler.series.headless import play_series

SEATS, EARLY = 4, 3


def setup_for(classes: list[str], skill: str, seed: int) -> MatchSetup:
    seats = tuple(
        SeatSetup(seat=seat, class_id=name, skill=skill if seat == seed % SEATS else "normal")
        for seat, name in enumerate(Random(seed).sample(classes, SEATS))
    )
    return MatchSetup(seats=seats, seed=seed * 100)  # Each round takes the next seed.


def share(label: str, won: float, played: int) -> str:
    low, high = Rate(won, played).interval
    return f"{label}: {won:.3g} of {played}, {won / played:.0%} ({low:.0%} to {high:.0%})"


def main(skill: str, count: str, first: str, playlist: str = "party", config: str = "") -> None:
    rules, seeds = load_rules(config or None), range(int(first), int(first) + int(count))
    comebacks = skilled = 0.0
    for seed in seeds:
        series, rounds, points = play_series(
            rules, playlist, setup_for([*rules.classes], skill, seed)
        )
        early = points[:EARLY][-1]
        last = [seat for seat in early if early[seat] == min(early.values())]
        # A shared last place, or a shared win, counts in part.
        wins = {seat: 1 / len(series.winners) for seat in series.winners}
        comebacks += sum(wins.get(seat, 0) for seat in last) / len(last)
        skilled += wins.get(seed % SEATS, 0)
        charms = [len(each.charms) for each in series.scores.entrants.values()]
        print(
            f"seed {seed}: {len(rounds)} rounds, {[*early.values()]} early, "
            f"{[*points[-1].values()]} at the end, {charms} charms, {skill} in seat {seed % SEATS}",
            flush=True,
        )
    print(share(f"Won by whoever was last after {EARLY} rounds", comebacks, len(seeds)))
    print(share(f"Won by the {skill} bot", skilled, len(seeds)))


if __name__ == "__main__":
    main(*sys.argv[1:])

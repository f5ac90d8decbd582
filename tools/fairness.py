"""Measures what `brawler balance` does not: skills, one-trick players, free-for-alls and jams.

Usage: python tools/fairness.py MATCHES_PER_LINE FIRST_SEED
"""

import sys
from collections import Counter
from functools import cache
from multiprocessing import Pool
from random import Random

from brawler import MatchSetup, SeatSetup, load_rules
from brawler.bots.tricks import TRICKS
from brawler.match.rating.trial import Outcome, Trial, play_trial
from brawler.rules.maps.arena_draw import suited_arenas

rules = cache(load_rules)
Job = tuple[int, tuple[str, ...], tuple[str, ...]]
"""A seed, each seat's class, and each seat's skill or trick."""


def play(job: Job) -> Outcome:
    seed, classes, pilots = job
    tricks = {seat: pilot for seat, pilot in enumerate(pilots) if pilot in TRICKS}
    seats = tuple(
        SeatSetup(seat=seat, class_id=classes[seat], skill=None if seat in tricks else pilot)
        for seat, pilot in enumerate(pilots)
    )
    arenas = suited_arenas(rules(), "survival", len(seats))
    arena = arenas[seed // 2 % len(arenas)]
    setup = MatchSetup(seats=seats, seed=seed, arena=arena, mode="survival")
    return play_trial(rules(), Trial(setup, tricks))


def main(matches: int, first_seed: int) -> None:
    classes, seeds, jams = list(rules().classes), range(first_seed, first_seed + matches), []
    duels = [("hard", "normal"), ("normal", "easy"), *((trick, "hard") for trick in TRICKS)]
    with Pool() as pool:
        for one, other in duels:
            sides = ((one, other), (other, one))
            jobs = [(seed, (classes[seed % len(classes)],) * 2, sides[seed % 2]) for seed in seeds]
            outcomes = pool.map(play, jobs)
            won = sum(it.winners == (seed % 2,) for seed, it in zip(seeds, outcomes, strict=True))
            jams += [outcome.stuck for outcome in outcomes]
            print(f"{one} against {other}: won {won} of {matches}", flush=True)
        jobs = [(seed, tuple(Random(seed).sample(classes, 4)), ("hard",) * 4) for seed in seeds]
        outcomes = pool.map(play, jobs)
    casts = [cast for _, cast, _ in jobs]
    wins = Counter(
        cast[seat] for cast, it in zip(casts, outcomes, strict=True) for seat in it.winners
    )
    played = Counter(name for cast in casts for name in cast)
    print("free-for-all of four:", ", ".join(f"{it} {wins[it]}/{played[it]}" for it in classes))
    jams += [outcome.stuck for outcome in outcomes]
    long_jams = sum(jam >= 3 for jam in jams)
    print(f"longest jam: {max(jams):.2f} s; matches with one of 3 s: {long_jams}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:3]))

"""Measures what `brawler balance` does not: skills, one-trick players, free-for-alls and jams.

Usage: python tools/fairness.py MATCHES_PER_LINE FIRST_SEED
"""

import sys
from collections import Counter
from collections.abc import Callable
from functools import cache
from multiprocessing import Pool
from random import Random

from brawler import Action, Command, Match, MatchSetup, Perception, SeatSetup, load_rules
from brawler.protocol.units import TICK_RATE, unit

rules = cache(load_rules)
Job = tuple[int, tuple[str, ...], tuple[str, ...], str]
"""A seed, each seat's class, each seat's skill or trick, and a mode."""


def only_swing(sees: Perception) -> Command:
    at = sees.me.at
    goal = sees.enemies[0].at if sees.enemies else sees.size / 2
    swing = frozenset({Action.MELEE} if abs(goal - at) < 2.1 else ())
    return Command(unit(sees.survey.next_step(at, goal) - at), goal - at, swing)


def throw_and_flee(sees: Perception) -> Command:
    if not sees.enemies:
        return Command()
    at, enemy = sees.me.at, sees.enemies[0]
    away = unit(at - enemy.at, 1)
    goal = at + away * (3 + 2j) + (sees.size / 2 - at) * 0.3
    aim = enemy.at + enemy.velocity * abs(enemy.at - at) / 15 - at
    button = Action.DASH if abs(enemy.at - at) < 2.4 else Action.THROW
    pressed = frozenset({button} if abs(enemy.at - at) < 9 else ())
    return Command(unit(sees.survey.next_step(at, goal) - at), aim, pressed)


def only_hide(sees: Perception) -> Command:
    at, ring = sees.me.at, sees.safe_ring
    dangers = [enemy.at for enemy in sees.enemies]
    spots = [
        shadow.at for shadow in sees.shadows if all(abs(shadow.at - each) > 4 for each in dangers)
    ]
    goal = ring.centre if ring else min(spots, key=lambda spot: abs(spot - at), default=at)
    return Command(unit(sees.survey.next_step(at, goal) - at) if abs(goal - at) > 0.3 else 0j)


TRICKS: dict[str, Callable[[Perception], Command]] = {
    trick.__name__: trick for trick in (only_swing, throw_and_flee, only_hide)
}


def play(job: Job) -> tuple[tuple[int, ...], float]:
    """The winners, and the most seconds for which any bot pushed on without getting anywhere."""
    seed, classes, pilots, mode = job
    seats = tuple(
        SeatSetup(seat=seat, class_id=classes[seat], skill=None if pilot in TRICKS else pilot)
        for seat, pilot in enumerate(pilots)
    )
    arena = list(rules().arenas)[seed // 2 % len(rules().arenas)]
    match = Match(rules(), MatchSetup(seats=seats, seed=seed, arena=arena, mode=mode))
    commands: dict[int, Command] = {}
    anchors, jam = dict.fromkeys(range(len(pilots)), (0j, 0)), 0
    while (result := match.result) is None:
        for seat, pilot in enumerate(pilots):
            if pilot in TRICKS and match.tick % 4 == 0:
                sees = match.perceive(seat)
                commands[seat] = TRICKS[pilot](sees) if sees else Command()
            elif pilot not in TRICKS and match.tick % 15 == 0:
                sees = match.perceive(seat)
                at, since = anchors[seat]
                if sees is None or _is_content(sees) or abs(sees.me.at - at) > 0.5:
                    anchors[seat] = sees.me.at if sees else 0j, match.tick
                else:
                    jam = max(jam, match.tick - since)
        match.step(commands)
    return result.winners, jam / TICK_RATE


def _is_content(sees: Perception) -> bool:
    """It is standing by choice, is held, or is toe to toe with an enemy."""
    fighting = any(abs(enemy.at - sees.me.at) < 2.5 for enemy in sees.enemies)
    return fighting or abs(sees.me.velocity) < 0.5


def main(matches: int, first_seed: int) -> None:
    classes, seeds, jams = list(rules().classes), range(first_seed, first_seed + matches), []
    with Pool() as pool:
        for one, other in (
            ("hard", "normal"),
            ("normal", "easy"),
            *((trick, "hard") for trick in TRICKS),
        ):
            sides = ((one, other), (other, one))
            jobs = [
                (seed, (classes[seed % len(classes)],) * 2, sides[seed % 2], "survival")
                for seed in seeds
            ]
            outcomes = pool.map(play, jobs)
            won = sum(
                winners == (seed % 2,) for seed, (winners, _) in zip(seeds, outcomes, strict=True)
            )
            jams += [jam for _, jam in outcomes]
            print(f"{one} against {other}: won {won} of {matches}", flush=True)
        casts = [tuple(Random(seed).sample(classes, 4)) for seed in seeds]
        outcomes = pool.map(
            play,
            [
                (seed, cast, ("hard",) * 4, "survival")
                for seed, cast in zip(seeds, casts, strict=True)
            ],
        )
        wins = Counter(
            cast[seat]
            for cast, (winners, _) in zip(casts, outcomes, strict=True)
            for seat in winners
        )
        played = Counter(name for cast in casts for name in cast)
        print(
            "free-for-all of four:",
            ", ".join(f"{name} {wins[name]}/{played[name]}" for name in classes),
        )
        jams += [jam for _, jam in outcomes]
    print(
        f"longest jam: {max(jams):.2f} s; matches with one of 3 s: {sum(jam >= 3 for jam in jams)}"
    )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:3]))

"""Checks, pictures and rates generated arenas. Seed N is for 2 + N % 7 players.

python tools/generated_arenas.py --sheet FILE.png [--seeds 30]
python tools/generated_arenas.py --matches 100 [--seeds 30] [--first 1] [--jobs 2]
"""

import argparse
import os
import time
from functools import cache, partial
from multiprocessing import get_context

from brawler.mapmaking.generator import generate_arena
from brawler.match.rating.figures import Played, figures_of
from brawler.match.rating.fixtures import trial
from brawler.match.rating.trial import play_trial
from brawler.rules.loading.loader import shipped_rules
from brawler.rules.root import Rules

SHORTEST, LONGEST = 20, 45
shipped = cache(shipped_rules)


def with_arena(seed: int) -> tuple[Rules, int]:
    players = 2 + seed % 7
    return shipped().changed(arenas={"new": generate_arena(shipped(), seed, players)}), players


def rate(matches: int, seed: int) -> tuple[str, bool]:
    rules, players = with_arena(seed)
    trials = (trial(rules, "new", players, "normal", number) for number in range(matches))
    figures = figures_of(
        rules, [Played("new", play_trial(rules, it), None, False) for it in trials]
    )
    worst = max(spawn.wins / spawn.fair for spawn in figures.spawns)
    is_fair = not any(spawn.flagged for spawn in figures.spawns)
    meets = is_fair and SHORTEST <= figures.median_seconds <= LONGEST
    return (
        f"{seed:3} {rules.arenas['new'].name:22} {players} players, "
        f"{figures.median_seconds:4.1f} s, "
        f"arena {figures.arena_share:.0%}, stuck {figures.longest_stuck:.1f} s, "
        f"best spawn {worst:.2f} {'' if is_fair else 'UNFAIR '}{'' if meets else 'MISSES'}"
    ), meets


def draw_sheet(seeds: range, path: str) -> None:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    import pygame

    from brawler.app.widgets.arena_preview import preview_of
    from brawler.cli.graphics import make_renderer
    from brawler.view.gfx.layout import Box

    renderer, box, across = make_renderer(None), Box(0, 0, 400, 225), 5
    sheet = pygame.Surface((across * box.width, -(-len(seeds) // across) * box.height))
    for place, seed in enumerate(seeds):
        picture = preview_of(renderer, with_arena(seed)[0], "new", box).image
        sheet.blit(picture, (place % across * box.width, place // across * box.height))
    pygame.image.save(sheet, path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for flag, usual in ("--seeds", 30), ("--first", 1), ("--matches", 0), ("--jobs", 2):
        parser.add_argument(flag, type=int, default=usual)
    parser.add_argument("--sheet")
    asked, slowest = parser.parse_args(), 0.0
    seeds = range(asked.first, asked.first + asked.seeds)
    shipped()
    for seed in seeds:
        began = time.process_time()
        with_arena(seed)
        slowest = max(slowest, time.process_time() - began)
    print(f"The slowest took {slowest:.2f} s to generate.", flush=True)
    if asked.sheet:
        draw_sheet(seeds, asked.sheet)
    if asked.matches:
        with get_context("spawn").Pool(asked.jobs) as pool:
            met = 0
            for line, meets in pool.imap(partial(rate, asked.matches), seeds):
                met += meets
                print(line, flush=True)
        print(f"{met} of {len(seeds)} meet the bounds.")


if __name__ == "__main__":
    main()

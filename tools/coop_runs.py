"""How often hard bots win a cooperative mode. The classes go round with the seed.

python tools/coop_runs.py MODE HEROES RUNS FIRST_SEED [DIFFICULTY]
"""

import sys

from brawler.match.headless import play_out
from brawler.protocol.setup import MatchSetup, SeatSetup
from brawler.rules.loading.loader import shipped_rules

if __name__ == "__main__":
    mode, (heroes, runs, first) = sys.argv[1], map(int, sys.argv[2:5])
    rules, wins = shipped_rules(), 0
    difficulty = sys.argv[5] if len(sys.argv) > 5 else "normal"
    rules = rules.changed(match=rules.match.model_copy(update={"difficulty": difficulty}))
    classes = list(rules.classes)
    for seed in range(first, first + runs):
        cast = (classes[(seed + 5 * seat) % len(classes)] for seat in range(heroes))
        seats = (SeatSetup(seat=n, class_id=name, skill="hard") for n, name in enumerate(cast))
        setup = MatchSetup(seats=tuple(seats), mode=mode, seed=seed)
        wins += not play_out(rules, setup).result.defeat
    print(f"{mode} on {difficulty}, {heroes} heroes: won {wins} of {runs}")

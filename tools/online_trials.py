"""Plays a three-round series between real processes, once for each thing that can go wrong.

    python tools/online_trials.py [--only WORDS] [--jobs N] [--other-python PATH]

Each takes about two minutes. The one across network namespaces needs root and iproute2.
"""

import argparse
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

from brawler.bench.online.processes import HERE, Machine
from brawler.bench.online.series import Trial, play_series

TRIALS = {
    "2 sofas, 0 ms": Trial(2, direct=True),
    "2 sofas, 80 ms, 2% loss": Trial(2, 0.08, 0.02, direct=True, seed=2),
    "2 sofas, 160 ms, 5% loss": Trial(2, 0.16, 0.05, seed=3),
    "UDP blocked": Trial(2, 0.08, 0.02, blocks_udp=True, seed=4),
    "guest killed": Trial(3, 0.08, 0.02, mishap="guest killed", seed=5),
    "host killed, on a server": Trial(3, 0.08, 0.02, mishap="host killed", seed=6),
    "host killed, with no server": Trial(3, 0.08, 0.02, True, mishap="host killed", seed=7),
    "state corrupted": Trial(2, 0.08, 0.02, mishap="corrupted", seed=8),
    "8 sofas, 0 ms": Trial(8, direct=True, seed=9),
    "8 sofas, 80 ms, 2% loss": Trial(8, 0.08, 0.02, seed=10),
    "8 sofas, 160 ms, 5% loss": Trial(8, 0.16, 0.05, seed=11),
}


@contextmanager
def two_machines() -> Iterator[tuple[Machine, Machine]]:
    """Two namespaces that are joined to each other, and to nothing else."""

    def ip(words: str) -> None:
        subprocess.run(["ip", *words.split()], check=True)

    one, other = names = [f"brawler-{os.getpid()}-{side}" for side in "ab"]
    with ExitStack() as made:
        for name in names:
            ip(f"netns add {name}")
            made.callback(ip, f"netns delete {name}")
        ip(f"link add wire netns {one} type veth peer name wire netns {other}")
        machines = []
        for number, name in enumerate(names, 1):
            ip(f"-n {name} address add 192.168.77.{number}/24 dev wire")
            ip(f"-n {name} link set wire up")
            ip(f"-n {name} link set lo up")
            machines.append(Machine(f"192.168.77.{number}", ("ip", "netns", "exec", name)))
        yield machines[0], machines[1]


def passes(name: str, trial: Trial) -> bool:
    outcome = play_series(trial)
    figures = (
        f"{outcome.resyncs} resyncs, {outcome.waiting:.1%} of frames waited, "
        f"delay {outcome.longest_delay}"
    )
    print(f"{name:30} {'; '.join(outcome.faults) or 'agreed'}: {figures}", flush=True)
    return not outcome.faults


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", default="", help="just those with this in their names")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--other-python", help="one that has the game too, for the guest")
    asked, trials = parser.parse_args(), dict(TRIALS)
    if asked.other_python:
        machines = HERE, Machine(python=asked.other_python)
        trials["two Pythons"] = Trial(2, 0.08, 0.02, seed=12, machines=machines)
    with ExitStack() as made, ThreadPoolExecutor(asked.jobs) as pool:
        if asked.only in "two namespaces" and shutil.which("ip") and os.geteuid() == 0:
            machines = made.enter_context(two_machines())
            trials["two namespaces"] = Trial(2, direct=True, seed=13, machines=machines)
        elif asked.only in "two namespaces":
            print("two namespaces: skipped, for want of root or iproute2")
        chosen = {name: trial for name, trial in trials.items() if asked.only in name}
        results = list(pool.map(passes, chosen, chosen.values()))
    sys.exit(0 if results and all(results) else 1)


if __name__ == "__main__":
    main()

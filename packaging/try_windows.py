"""Tries the Windows build under Wine, against the `brawler` beside this Python. It needs xdotool.

xvfb-run python packaging/try_windows.py [--renderer gl] [--matches N]
"""

import argparse
import json
import os
import signal
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parents[1]
WINE, BUILT = (ROOT / "packaging" / "wine.sh", "run"), ROOT / "dist" / "windows" / "brawler"
LINUX = sys.executable, "-m", "brawler"
SHORT = "survival: {lives: 1, time: 8}"
_PATIENCE = 180


def compare_hashes(matches: int) -> None:
    flags = "simulate", "--arena", "random", "--seed", "1", "--matches", str(matches), "--json"
    here, there = (
        json.loads(subprocess.check_output([*program, *flags], timeout=_PATIENCE * matches))
        for program in (LINUX, (*WINE, BUILT / "brawler-console.exe"))
    )
    pairs = zip(here["matches"], there["matches"], strict=True)
    if unlike := [mine["seed"] for mine, theirs in pairs if mine != theirs]:
        sys.exit(f"Windows and Linux differ in seeds {unlike}.")
    print(f"{matches} matches have the same hashes on Windows and Linux.")


@contextmanager
def window_open(trace: Path, *flags: str) -> Iterator[None]:
    command = [*WINE, BUILT / "Brawler.exe", "--trace", trace, *flags]
    with subprocess.Popen(command, start_new_session=True) as game:
        try:
            wait_for(trace, "first_frame")
            # There is no window manager to give it the focus.
            xdotool("search --sync --onlyvisible --name ^Brawler$ windowfocus --sync")
            yield
            xdotool("key alt+F4")
            if game.wait(_PATIENCE):
                sys.exit(f"Brawler.exe exited with {game.returncode}.")
        finally:
            if game.poll() is None:
                os.killpg(game.pid, signal.SIGKILL)


def wait_for(trace: Path, word: str, key: str = "") -> None:
    """It taps any key until the word is traced."""
    for _ in range(_PATIENCE):
        if trace.exists() and f'"{word}"' in trace.read_text(encoding="utf-8"):
            return
        if key:
            xdotool(f"keydown {key} sleep 0.15 keyup {key}")
        time.sleep(1)
    sys.exit(f"The game never traced {word}.")


def xdotool(words: str) -> None:
    subprocess.run(["xdotool", *words.split()], check=True, timeout=_PATIENCE)


def play_a_match(folder: Path, renderer: str) -> None:
    (folder / "modes.yaml").write_text(SHORT, encoding="utf-8")
    flags = "--seed", "1", "--mode", "survival", "--renderer", renderer, "--config", str(folder)
    with window_open(trace := folder / "trace.jsonl", *flags):
        wait_for(trace, "select", "space")
        xdotool("sleep 1 keydown space sleep 0.15 keyup space")
        wait_for(trace, "match_started", "Tab")
        wait_for(trace, "match_ended", "f")
    lines = map(json.loads, trace.read_text(encoding="utf-8").splitlines())
    if not any(line["event"] == "swung" and line["seat"] == 0 for line in lines):
        sys.exit("The keyboard's fighter never swung.")
    print("Brawler.exe played a match in its window.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--renderer", default="auto")
    parser.add_argument("--matches", type=int, default=3)
    asked = parser.parse_args()
    with TemporaryDirectory() as folder:
        os.environ |= {"BRAWLER_HOME": f"{folder}/chez Zoë", "SDL_AUDIODRIVER": "dummy"}
        os.environ.pop("SDL_VIDEODRIVER", None)
        compare_hashes(asked.matches)
        play_a_match(Path(folder), asked.renderer)


if __name__ == "__main__":
    main()

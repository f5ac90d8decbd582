"""The monkey's rule files: short matches, and one edit at a time, sound or not."""

import os
import re
from pathlib import Path
from random import Random

from brawler.datafile.folders import shipped

_TIMED_MODES = (
    "first_to deathmatch shrine lantern showdown sumo kemari hot_keg festival vendetta iai oni "
    "scroll_heist tax_day ink_war daruma courier"
)
_SHORT_CUTS = """
people:
  crier:
    name: Crier
    at: [7, 64]
    talks:
      hurry:
        once: true
        greets: 12
        says: ["Where to?"]
        replies:
          - {text: To arms., then: {defend: cedar_hamlet}}
          - {text: To the end., then: {ends: true}}
          - {text: To the marsh., then: {travel: marsh_landing}}
          - {text: To market., then: {shop: true, gold: 500, teaches: fire}}
"""
"""Random steps would never walk as far as these."""
BRISK = {
    "match.yaml": "countdown: 1\nrespawn: 0.5\nclosing: {duration: 1, damage: 150}\n",
    "modes.yaml": "survival: {lives: 1, time: 2}\n"
    + "".join(f"{mode}: {{time: 3}}\n" for mode in _TIMED_MODES.split()),
    "regions/cedar_vale.yaml": _SHORT_CUTS,
    "playlists.yaml": "party: {target: 5, draft_every: 1}\nbrawl: {target: 4}\n",
    "village.yaml": "day: 5\nstarting_gold: 300\nnights: {arrival: 0.5, longest: 2}\n"
    "waves: [{raiders: {slime: 2}, elder: Here they come.}, {raiders: {slime: 3}}]\n"
    "defences: {cedar_hamlet: [{raiders: {slime: 1}}]}\n",
}
ADDITIONS = (
    ("classes.yaml", "daimyo: {extends: samurai, name: Daimyo}\n"),
    ("bots.yaml", "sleepy: {extends: easy, name: Sleepy}\n"),
    ("modes.yaml", "blitz: {extends: first_to, name: Blitz, kills: 1}\n"),
    ("modes.yaml", "hamlet: {extends: village, name: Hamlet}\n"),
    ("mutators.yaml", "twice: {extends: catch_up, name: Twice}\n"),
    ("powerups.yaml", "big_mine: {extends: mine, name: Big mine}\n"),
    ("arenas/pond.yaml", "extends: river_crossing\nname: Pond\n"),
    ("playlists.yaml", "duel: {extends: brawl, name: Duel}\n"),
    ("match.yaml", "playlist: none\n"),
    ("match.yaml", "rounds: 2\nfriendly_fire: true\n"),
)
"""The next edit takes each away again, perhaps while it is in use."""
_NUMBER = re.compile(r"(?<=: )\d+(\.\d+)?")
_IN_PLACE_OF_A_NUMBER = ("0", "1", "2", "0.01", "50", "-1", "1e9", ".nan", "many", "[]", "")
_SLIPS = ("\t", "  ", ": ", "[", '"', "&a *b", "\x00", "é", "---\n")


class RuleEditor:
    def __init__(self, folder: Path, rng: Random) -> None:
        self._folder, self._rng = folder, rng
        self._edited: str | None = None
        self._saves = 0
        for name, text in BRISK.items():
            self._save(name, text)

    def edit(self) -> None:
        """In place of the last edit."""
        self.undo()
        if self._rng.random() < 0.5:
            name, text = self._rng.choice(ADDITIONS)
            self._save(name, BRISK.get(name, "") + text)
        else:
            path = self._rng.choice(sorted(shipped("config").rglob("*.yaml")))
            name = path.relative_to(shipped("config")).as_posix()
            self._save(name, self._mangled(path.read_text(encoding="utf-8")))
        self._edited = name

    def undo(self) -> None:
        name, self._edited = self._edited, None
        if name in BRISK:
            self._save(name, BRISK[name])
        elif name:
            (self._folder / name).unlink()

    def _mangled(self, text: str) -> str:
        """Some of these still load."""
        rng, numbers = self._rng, list(_NUMBER.finditer(text))
        if numbers and rng.random() < 0.6:
            start, end = rng.choice(numbers).span()
            return text[:start] + rng.choice(_IN_PLACE_OF_A_NUMBER) + text[end:]
        start = rng.randrange(len(text))
        return text[:start] + rng.choice(_SLIPS) + text[start + rng.choice((0, 1, 40, 10**6)) :]

    def _save(self, name: str, text: str) -> None:
        path = self._folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        # The game notices a save by its time, which must not depend on how fast this machine is.
        self._saves += 1
        os.utime(path, (self._saves, 1_000_000_000 + self._saves * 10))

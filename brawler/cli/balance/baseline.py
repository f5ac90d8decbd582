"""The shipped rules as they were before any edit, even one to the game's own config folder."""

import subprocess
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from zipfile import ZipFile

from brawler.datafile.folders import shipped
from brawler.datafile.problem import DataError, Problem
from brawler.rules.loading.building import build_rules
from brawler.rules.loading.layers import read_layers
from brawler.rules.root import Rules


class Baseline(NamedTuple):
    """`blind_spot` says why an edit to the game's own folder would not show, if it would not."""

    rules: Rules | None
    blind_spot: str = ""


def baseline() -> Baseline:
    """In a checkout it is the last commit's. Anywhere else, the game's own folder as it stands."""
    folder, cause = shipped("config"), "git has no copy of it"
    if archive := _last_commit(folder):
        with TemporaryDirectory() as copy, ZipFile(BytesIO(archive)) as files:
            files.extractall(copy)
            if rules := _rules_in(Path(copy)):
                return Baseline(rules)
        cause = "its copy in git's last commit does not load"
    return Baseline(_rules_in(folder), f"An edit to {folder} itself cannot be seen: {cause}.")


def _last_commit(folder: Path) -> bytes | None:
    command = ["git", "-C", str(folder), "archive", "--format=zip", "HEAD"]
    try:
        return subprocess.run(command, capture_output=True, check=True).stdout
    except (OSError, subprocess.CalledProcessError):
        return None


def _rules_in(folder: Path) -> Rules | None:
    problems: list[Problem] = []
    try:
        return build_rules(read_layers([folder], problems), problems)
    except DataError:
        return None

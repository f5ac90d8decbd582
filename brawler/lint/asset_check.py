"""Every problem of the art and the sound, alone and against the rules."""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from brawler.audio import recordings
from brawler.audio.ambience import read_ambiences
from brawler.audio.schemas import SUFFIXES
from brawler.audio.schemas import read_recipes as read_sound_recipes
from brawler.datafile.assets import Assets
from brawler.datafile.node import Node
from brawler.datafile.problem import Problem, suggest
from brawler.lint.event_keys import unused_names
from brawler.lint.hats import unsound_hats
from brawler.lint.recipe_art import missing_recipe_art, unknown_markers
from brawler.lint.rule_art import (
    missing_looks,
    undrawn_marks,
    unknown_smears,
    unpainted_grounds,
    with_patched,
)
from brawler.lint.stray_files import stray_files, stray_folders
from brawler.rules.loading.schema_check import resolved
from brawler.view.sprites.models import is_icon, read_model
from brawler.view.sprites.schemas import ArtCatalogues, read_recipes

MOST_WRONG_NAMES = 200
"""Each costs a search for what was meant."""


def check_names(assets: Assets, rule_files: Node) -> None:
    """Reports to `assets` each name that leads nowhere. It is quick enough to do in play.

    It reads the files as they are written, so that no fault of their own hides one of these.
    """
    wrong = _wrong_names(assets, resolved(rule_files, []))
    assets.report(islice(_each_once(wrong), MOST_WRONG_NAMES))


def check_files(assets: Assets) -> None:
    """Reads every file as the game would, and reports to `assets`. Nothing is drawn or played."""
    read_recipes(assets)
    read_ambiences(assets, read_sound_recipes(assets).sounds)
    rigs = ArtCatalogues(assets).rigs.entries
    for file in assets.files:
        folder, suffix = file.name.partition("/")[0], Path(file.name).suffix
        if suffix == ".svg" or (suffix == ".png" and is_icon(file.name)):
            model = read_model(assets, file, as_icon=is_icon(file.name))
            if model and model.rig and model.rig not in rigs:
                cause = f"there is no rig '{model.rig}' in assets/rigs. {suggest(model.rig, rigs)}"
                assets.report([Problem(model.place, cause)])
        elif folder in ("sounds", "music", "ambience") and suffix in SUFFIXES:
            recordings.read_recording(assets, file, whole=False)


def _wrong_names(assets: Assets, rules: Node) -> Iterator[Problem]:
    art = ArtCatalogues(assets)
    cues = (*art.cues.entries, *art.cues.shipped.entries)
    smears = {name.removeprefix("swung.") for name in cues if name.startswith("swung.")}
    # First, because a player is told only the first few, and this one can kill.
    yield from undrawn_marks(assets, rules)
    yield from unpainted_grounds(rules, art.themes.entries)
    for layer in with_patched(rules):
        yield from missing_looks(assets, layer)
        yield from unknown_smears(layer, smears)
    yield from missing_recipe_art(assets, art)
    yield from unknown_markers(assets)
    yield from unsound_hats(assets, art.hats.entries)
    yield from unused_names(assets, rules, art)
    yield from stray_files(assets)
    yield from stray_folders(assets)


def _each_once(problems: Iterator[Problem]) -> Iterator[Problem]:
    """A name is met again in each entry that inherits it."""
    seen: set[Problem] = set()
    for problem in problems:
        if problem not in seen:
            seen.add(problem)
            yield problem

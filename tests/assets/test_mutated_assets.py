"""Whatever `check` accepts launches, draws and sounds. What it refuses does too, with a notice.

For a longer search, set BRAWLER_MUTANTS to the number of seeds.
"""

import os
import re
from random import Random

import numpy as np
import pytest

from brawler.audio.schemas import read_recipes
from brawler.audio.sequencer import perform
from brawler.audio.synth import synthesise
from brawler.cli.graphics import make_renderer
from brawler.datafile.assets import Assets
from brawler.datafile.folders import asset_folders, shipped
from brawler.lint.asset_check import check_files, check_names
from brawler.protocol.events.base import EntityRef
from brawler.protocol.events.combat import Dashed
from brawler.rules.loading.loader import load_tree
from brawler.view.camera import Shot
from brawler.view.draw_list import Figures
from brawler.view.scene import Scene
from tests.app_driver import renderer as usual_renderer
from tests.asset_files import write

SHIPPED = shipped("assets")
USUAL = read_recipes(Assets([SHIPPED]))
NUMBERS = ("0", "1", "-1", "0.01", "0.05", "1e-320", "8", "10", "30", "60", "200", "2000", "-9999")
JUNK = ("", "null", "[]", "{}", "1e999", "nan", "忍", '"\\0"', "<g>", "&a", "url(#a)", "../x", "$")
_NUMBER = re.compile(r"(?<![#\w.])\d+(?:\.\d+)?(?![\w/])")
_TOKEN = re.compile(r"[#\w.-]+")
DRAWINGS = ("fighters/samurai", "things/pine", "things/lantern", "effects/puff", "ui/*", "*/*")


def mutated(text, rng, *, gently):
    for _ in range(rng.randint(1, 6)):
        found = list((_NUMBER if gently else _TOKEN).finditer(text))
        if found:
            start, end = rng.choice(found).span()
            words = NUMBERS if gently else (*NUMBERS, *JUNK, rng.choice(found)[0])
            text = text[:start] + rng.choice(words) + text[end:]
    return text


def mutant(seed):
    """A change to a number is often accepted, and a change to anything is seldom."""
    rng = Random(seed)
    patterns = [
        f"{folder}/*.yaml" for folder in ("themes", "cues", "rigs", "hud", "sounds", "music")
    ]
    patterns += ["players.yaml", *(f"{look}.svg" for look in DRAWINGS)]
    paths = [rng.choice(sorted(SHIPPED.glob(pattern))) for pattern in patterns]
    return {
        f"assets/{path.relative_to(SHIPPED).as_posix()}": mutated(
            path.read_text("utf-8"), rng, gently=seed % 2 == 0
        )
        for path in paths
    }


def refused_by_check(folder):
    assets = Assets(asset_folders(folder))
    check_files(assets)
    check_names(assets, load_tree(folder, []))
    return set(assets.problems)


def draw_what_changed(renderer, frame, files):
    """A short match meets few of the themes, cues and poses."""
    recipes, usual, library = renderer.recipes, usual_renderer().recipes, renderer.library
    themes = [name for name, theme in recipes.themes.items() if theme != usual.themes.get(name)]
    for name in themes[:2] or ["dusk"]:
        scene = Scene(
            renderer, frame._replace(arena=frame.arena._replace(theme=name)), recipes.players
        )
        scene.draw()
        renderer.finish()
    for cue in [cue for name, cue in recipes.cues.items() if cue != usual.cues.get(name)]:
        recipes.cues["dashed.probe"] = cue
        scene.advance(frame, [Dashed(EntityRef(1, 0, "probe", 5 + 5j, 1))])
        scene.draw()
        renderer.finish()
    for look in (name[7:-4] for name in files if name.endswith(".svg")):
        for pose in library.rig(look).poses or ["idle"]:
            figure = renderer.stage_figures.animation(look, pose, 1j, tint="#3fa9ff").at(0.5, 0.5)
            renderer.world([Figures([(figure, 0j, 1)])], Shot(640 + 360j, 1), 1)
            renderer.keyed_sprite(library.key(look, pose, 0.5, 0.5, 1j, tint="#3fa9ff"), 640 + 360j)
            renderer.finish()


def assert_it_sounds(assets):
    sounds, music = read_recipes(assets)
    assert music.keys() & USUAL.music.keys() and "menu.step" in sounds
    for name, sound in sounds.items():
        if sound != USUAL.sounds.get(name):
            assert np.abs(synthesise(sound)).max() <= 1
    for name, tune in music.items():
        if tune != USUAL.music.get(name):
            opening = tune.model_copy(update={"steps": min(tune.steps, 8)})
            assert np.abs(perform(opening, sounds)).max() <= 1.001


@pytest.mark.parametrize("seed", range(int(os.environ.get("BRAWLER_MUTANTS", "1"))))
def test_mutated_assets_play_and_meet_no_fault_that_check_missed(
    seed, tmp_path, start_app, monkeypatch
):
    files = mutant(seed)
    refused = refused_by_check(write(tmp_path, files))
    renderer = make_renderer(tmp_path)
    monkeypatch.setattr("tests.app_driver.renderer", lambda: renderer)
    app = start_app(1, bots=3).to_fight()
    for _ in range(3):
        app.wait(0.3)
    assert bool(app.toasts) >= bool(renderer.assets.problems)
    draw_what_changed(renderer, app.live.scene.frame, files)
    assert_it_sounds(renderer.assets)
    assert app.screen == "match"
    assert set(renderer.assets.problems) <= refused

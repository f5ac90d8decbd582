"""In play, a bad asset brings a notice and a stand-in, and costs nothing else."""

import pygame
import pytest

from brawler.cli.graphics import make_renderer
from brawler.cli.record import record
from brawler.rules.loading.loader import load_tree
from tests.asset_files import ACID, GREEN, svg, write
from tests.pictures import count

LOUD, ORANGE = "#ff00ff", "#ff5500"
PAINTED = "dusk: {grounds: {acid: {%s: [{colour: '%s'}]}}}"


@pytest.fixture
def start_mod(start_app, monkeypatch, home):
    def start(files):
        write(home / "config", files)
        renderer = make_renderer(None)
        monkeypatch.setattr("tests.app_driver.renderer", lambda: renderer)
        monkeypatch.setattr("tests.app_driver.tree_with", lambda _: load_tree(None, []))
        return start_app(2, arena="pit")

    return start


def test_a_mod_full_of_faults_launches_and_plays_with_the_rest_of_its_art(start_mod):
    disc = svg(f'<circle r="20" fill="{GREEN}"/>', 'viewBox="-20 -20 40 40"')
    app = start_mod(
        {
            **ACID,
            "classes.yaml": "samurai: {look: disc}\nsohei: {look: torn}",
            "assets/fighters/disc.svg": disc,
            "assets/fighters/torn.svg": "<svg",
            "assets/fighters/samurai.svg": svg(""),
            "assets/players.yaml": "players: 8",
            "assets/rigs/fighters.yaml": "\tsword",
        }
    )
    app.to_fight()
    picture = app.session.renderer.canvas
    assert count(picture, GREEN, (0, 80, 1280, 640)) > 500
    assert count(picture, LOUD, within=40) > 8 * 700
    for notice in (
        "players.yaml:1",
        "fighters.yaml:1",
        "torn.svg:1",
        "not paint the ground 'acid'",
    ):
        assert notice in app.toasts
    assert app.screen == "match"


def test_art_that_is_missed_by_a_saved_rule_is_named(start_mod, home):
    app = start_mod(ACID)
    app.wait(0.1)
    write(home / "config", {"powerups.yaml": "mine: {icon: mien}"})
    app.wait(1)
    assert "powerups.yaml:1: there is no assets/icons/mien.svg" in app.toasts


@pytest.mark.parametrize(
    ("theme", "colour", "notice"),
    [
        (PAINTED % ("coats", ORANGE) + "\nnight: {floor: gren}", ORANGE, "not a colour"),
        (PAINTED % ("coats", "orang"), LOUD, "not a colour"),
        (PAINTED % ("coat", ORANGE), LOUD, "Did you mean 'coats'?"),
    ],
    ids=["fault_elsewhere", "bad_colour", "bad_key"],
)
def test_a_deadly_ground_never_passes_for_grass(tmp_path, capsys, theme, colour, notice):
    mod = write(tmp_path / "mod", {**ACID, "assets/themes/mine.yaml": theme})
    record(tmp_path / "pit.png", at=0, classes="ninja,ninja", arena="pit", config=[mod])
    picture = pygame.image.load(tmp_path / "pit.png")
    assert count(picture, colour, within=40) > 8 * 600
    assert notice in capsys.readouterr().err


def test_a_fault_costs_only_the_part_that_holds_it(tmp_path):
    files = {
        "assets/themes/mine.yaml": f"pale: {{extends: dusk, floor: gren, light: '{GREEN}'}}\n"
        "paler: {extends: pale}\nbare: {floor: gren}",
        "assets/cues/mine.yaml": "dashed: {shake: lots, word: Whoosh}\nhurt: 5",
        "assets/hud/mine.yaml": "banners: {dawned: {text: Up}, built: {size: 9}}",
    }
    shipped, own = make_renderer(None).recipes, make_renderer(write(tmp_path, files)).recipes
    assert own.themes["paler"] == shipped.themes["dusk"].model_copy(update={"light": GREEN})
    assert own.cues["dashed"] == shipped.cues["dashed"].model_copy(update={"word": "Whoosh"})
    assert own.cues["hurt"] == shipped.cues["hurt"]
    assert own.hud.banners["dawned"].text == "Up"

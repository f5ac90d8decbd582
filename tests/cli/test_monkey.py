import os
from functools import partial

import pytest
from typer.testing import CliRunner

from brawler import load_rules
from brawler.app import routes
from brawler.app.navigation import Route
from brawler.app.registry import SCREENS
from brawler.app.screens.dialog import Dialog
from brawler.bench.monkey.rule_edits import ADDITIONS, BRISK
from brawler.bench.monkey.run import run_monkey
from brawler.cli.main import app
from brawler.cli.monkey import open_game
from brawler.cli.options import BadInputError


@pytest.fixture(autouse=True)
def _no_music(monkeypatch):
    monkeypatch.setattr("brawler.audio.library.SoundLibrary._put_first", lambda *_: None)


def soak(flags):
    return CliRunner().invoke(app, ["soak", *flags.split()])


class Later(Route):
    name = "later"


class Trap(Dialog):
    def press(self, press):
        pass

    def draw(self, blend):
        pass


class Faulty(Trap):
    def draw(self, blend):
        raise ZeroDivisionError("no such picture")


def test_a_slice_finds_nothing_and_leaves_the_players_folder_alone(home):
    result = soak("--monkey --runs 1 --seed 2 --frames 200")
    assert result.exit_code == 0, result.output
    table = result.output.partition("Frames on each screen")[2].splitlines()[1:-1]
    assert [line.split()[0] for line in table] == [route.__name__ for route in SCREENS]
    assert sum("never reached" not in line for line in table) >= 4
    assert (home.exists(), os.environ["BRAWLER_HOME"]) == (False, str(home))


def test_a_seed_plays_the_same_again():
    first, second = (run_monkey(partial(open_game, None), 40, 5) for _ in range(2))
    assert first == second


@pytest.mark.parametrize(
    ("screen", "complaint"),
    [(Faulty, "ZeroDivisionError: no such picture"), (Trap, "Later cannot be left")],
)
def test_a_later_screen_joins_by_itself_and_fails_if_it_raises_or_traps(
    monkeypatch, screen, complaint
):
    """The crash guard would have gone back to the title from the one that raises."""
    monkeypatch.setitem(SCREENS, Later, screen)
    monkeypatch.setattr(routes, "Title", Later)
    monkeypatch.setattr("brawler.bench.monkey.way_out._MOST_TRIES", 12)
    monkeypatch.setattr(Trap, "draw_behind", lambda _: None)
    result = soak("--monkey --runs 1 --frames 5")
    assert result.exit_code == 1
    assert "Seed 1: frame" in result.output
    assert complaint in result.output


@pytest.mark.parametrize(("name", "text"), ADDITIONS)
def test_its_sound_edits_load(tmp_path, name, text):
    """Or it would play by the shipped rules, and seldom see a match end."""
    for file, lines in (BRISK | {name: BRISK.get(name, "") + text}).items():
        (tmp_path / file).parent.mkdir(exist_ok=True)
        (tmp_path / file).write_text(lines)
    assert load_rules(tmp_path).match.countdown == 1


@pytest.mark.parametrize("flags", ["--monkey --matches 3", "--runs 3", "--frames 3"])
def test_flags_of_the_other_soak_are_refused(flags):
    assert isinstance(soak(flags).exception, BadInputError)

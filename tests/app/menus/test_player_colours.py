import pygame
import pytest

from brawler.app.lobby.player_colours import player_styles_for
from brawler.app.replays.playback import ReplayPlayer
from brawler.protocol.setup import lone_team
from brawler.storage.replays.reader import Replay
from tests.app_driver import renderer
from tests.pictures import count


def test_teammates_wear_shades_of_one_colour_that_no_loner_wears():
    palette = renderer().recipes.players
    player_styles = player_styles_for(palette, {0: None, 1: 1, 2: 1, 3: 1})
    hues = [pygame.Color(player_style.colour).hsva[0] for player_style in player_styles[:4]]
    assert len({player_style.colour for player_style in player_styles[:4]}) == 4
    assert [min(hue, 360 - hue) < 15 for hue in hues] == [False, True, True, True]


def colours_of(opening, now=None):
    styles = player_styles_for(renderer().recipes.players, opening, now)
    return [styles[seat].colour for seat in opening]


def hue_of(colour):
    return pygame.Color(colour).hsva[0]


@pytest.mark.parametrize(
    ("opening", "team"), [({0: 1, 1: 1, 2: 2}, 2), (dict.fromkeys(range(3)), lone_team(2))]
)
def test_whoever_changes_team_takes_a_shade_of_its_colour_and_nobody_else_changes(opening, team):
    before, after = colours_of(opening), colours_of(opening, {0: team})
    assert after[1:] == before[1:]
    assert after[0] != after[2]
    assert hue_of(after[0]) == pytest.approx(hue_of(after[2]), abs=10)


@pytest.mark.parametrize("team", [None, 0, 99, -99])
def test_a_team_that_a_replay_lacks_or_garbles_leaves_the_opening_colour(team):
    assert colours_of({0: 1, 1: None}, {0: team, 7: 1}) == colours_of({0: 1, 1: None})


def test_a_fighter_and_its_card_wear_a_new_teams_colour_live_and_in_the_replay(start_app):
    app = start_app(3, "match: {arena: castle_yard}").to_fight()
    canvas = app.session.renderer.canvas
    alone = dict.fromkeys(range(3))
    old, new = colours_of(alone)[1], colours_of(alone, {1: lone_team(0)})[1]

    def wearing(scene):
        scene.draw()
        app.session.renderer.finish()
        feet = scene.place_of(1)
        parts = canvas.get_rect().clip(feet.real - 30, feet.imag - 90, 60, 100), (0, 0, 1280, 80)
        return [
            {colour for colour in (old, new) if count(canvas, colour, part) > 30} for part in parts
        ]

    assert wearing(app.live.scene) == [{old}, {old}]
    changed_at = app.match.tick
    app.match._world.players[1].team = lone_team(0)
    app.wait(0.2)
    assert wearing(app.live.scene) == [{new}, {new}]

    app.live.recording.end()
    replay = Replay(bytes(app.live.recording.recorder.data))
    playback = ReplayPlayer(replay, app.session.renderer, changed_at - 5)
    assert wearing(playback.scene) == [{old}, {old}]
    for _ in range(10):
        playback.advance()
    assert wearing(playback.scene) == [{new}, {new}]
    playback.seek(changed_at + 1)
    assert wearing(playback.scene) == [{new}, {new}]

"""Names, colours and hats: chosen, remembered and shown."""

from random import Random

import pytest

from brawler.app.lobby.player_colours import player_styles_for
from brawler.app.replays.playback import ReplayPlayer
from brawler.protocol.persona import Persona
from brawler.storage.profiles.records import Outfit
from brawler.storage.replays.reader import Replay
from tests.app_driver import renderer

TO_HAT, TO_COLOUR = "dpup dpup", "dpup dpup dpup"


def styles(app):
    return app.session.lobby.player_styles(app.session.renderer.palette)


@pytest.mark.parametrize("palette", ["players", "colour_blind"])
def test_no_two_wear_one_colour_whatever_they_wish_and_teams_wear_their_own(palette):
    palette, rng = getattr(renderer().recipes, palette), Random(1)
    for _ in range(200):
        teams = {seat: rng.choice((None, None, 1, 2)) for seat in rng.sample(range(8), 6)}
        wishes = {seat: Persona(colour=rng.choice((None, *range(-1, 14)))) for seat in teams}
        worn, plain = (player_styles_for(palette, teams, personas=it) for it in (wishes, {}))
        assert len({worn[seat].colour for seat in teams}) == len(teams)
        assert all(worn[seat] == plain[seat] for seat in teams if teams[seat])


def test_a_colour_steps_past_other_people_and_is_taken_from_a_bot(start_app):
    app = start_app(2).to_select()
    app.tap("y")
    red, blue, yellow = (each.colour for each in styles(app)[:3])
    app.tap(f"{TO_COLOUR} dpright")
    assert [each.colour for each in styles(app)[:3]] == [yellow, blue, red]


def test_only_hats_that_are_free_or_earned_can_be_chosen(start_app):
    app = start_app(1).to_select()
    app.party.people[0].feats.update(frog=5, crab=2)
    app.tap(TO_HAT)
    seen = set()
    for _ in range(8):
        app.tap("dpright")
        seen.add(styles(app)[0].hat)
    assert seen == {"", "mikan", "sprout", "bow", "paper_crane", "rice_ball", "frog"}


def test_a_profile_is_named_and_dressed_in_the_fight_and_in_its_replay(start_app):
    app = start_app(2).to_select()
    app.party.people[0].profile = profile = app.profile_store.add_profile("Zoë").id
    app.tap(f"{TO_HAT} dpright dpup dpleft")
    assert app.profile_store.profiles[profile].outfit == Outfit(11, "mikan")
    app.to_fight()
    worn = app.live.scene.player_styles[0]
    assert (worn.name, worn.hat, worn.colour) == ("Zoë", "mikan", renderer().palette[11].colour)
    app.live.rebuild_scene()
    assert "Zoë" in app.words()
    app.live.catch_up()
    replay = Replay(bytes(app.live.recording.recorder.data))
    assert ReplayPlayer(replay, renderer()).scene.player_styles[0] == worn


def test_a_guest_who_makes_a_profile_keeps_their_hat_and_their_progress(start_app):
    app = start_app(1).to_select()
    (seat,) = app.party.people
    seat.hat = "frog"
    seat.feats.update(frog=5, crab=2)
    app.tap("dpup dpleft dpleft a")
    app.tap("a start")
    profile = app.profile_store.profiles[seat.profile]
    assert (profile.outfit.hat, profile.hats, profile.feats["crab"]) == ("frog", {"frog"}, 2)

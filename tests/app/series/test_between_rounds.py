from unittest.mock import patch

import pytest

from tests.series.rounds import short_series, strike_down, win_round

NO_DRAFT = short_series("target: 30, draft_every: 0")
TWO_ROUNDS = short_series("target: 6, draft_every: 0")


def screens(app):
    return [line["name"] for line in app.traced("screen")]


def seconds_to_the_next_fight(app):
    begun = len(app.traced("fight_began"))
    for frame in range(30 * 60):
        if len(app.traced("fight_began")) > begun:
            return frame / 60
        app.frames()
    raise AssertionError("no fight began")


def hold(app, button, pad=0):
    app.pads[pad].press(button)
    app.wait(0.6)
    app.pads[pad].release(button)
    app.frames()


def at_scoreboard(app):
    win_round(app.to_fight(), 0)
    app.wait_for("results", 3)
    app.wait(0.3)
    return app


@pytest.mark.parametrize(("pads", "has_kill_cam"), [(2, False), (3, True)])
def test_the_next_fight_is_six_seconds_away_and_only_a_fine_blow_is_shown_again(
    start_app, pads, has_kill_cam
):
    """Against two, the blow is a double kill."""
    app = start_app(pads, NO_DRAFT).to_fight()
    win_round(app, 0)
    assert 5 < seconds_to_the_next_fight(app) <= 6
    assert ("kill_cam" in screens(app)) == has_kill_cam
    first, second = app.traced("match_started")
    assert first["arena"] != second["arena"]


def test_with_a_draft_that_nobody_answers_it_is_fourteen(start_app):
    app = start_app(3, short_series("target: 30, draft_every: 1")).to_fight()
    win_round(app, 0)
    assert 6 < seconds_to_the_next_fight(app) <= 14
    assert [bool(seat.patches) for seat in app.match.setup.seats] == [False, True, True]


def test_the_card_and_the_scoreboard_say_what_matters(start_app):
    app = start_app(2, TWO_ROUNDS).to_select()
    app.tap("a", *app.pads)
    app.tap("start")
    app.wait(0.5)
    arena = app.live.scene.frame.arena.name
    assert {f"Survival  ·  {arena}", "The last with lives left wins."} <= app.words()
    win_round(app, 1)
    app.wait_for("results", 2)
    app.wait(1.2)
    assert {"P2 takes round 1", "+3 win", "+1 kill", "MATCH POINT", "4"} <= app.words()


def test_one_vote_decides_when_the_others_say_nothing(start_app):
    app = at_scoreboard(start_app(2, NO_DRAFT))
    series = app.session.evening.series
    series.ballot[1:] = [series.ballot[0]._replace(mode="shrine")]
    app.tap("dpright", app.pads[1])
    app.wait_for("match", 3)
    assert app.match.mode == "shrine"


def test_a_finale_is_followed_by_the_next_series_and_the_tally_lasts(start_app):
    app = start_app(2, TWO_ROUNDS).to_fight()
    for tally in (1, 2):
        for after in ("results", "finale"):
            app.wait_for("match", 16)
            win_round(app, 1)
            app.wait_for(after, 15)
        app.wait(1.5)
        assert {"P2 wins the series!", "Reaper", "2 kills"} <= app.words()
        assert [seat.wins for seat in app.party] == [0, tally]
    assert [line["points"] for line in app.traced("round_scored")] == [[0, 4], [0, 8]] * 2
    assert screens(app).count("reel") == 2
    app.wait(1)
    app.tap("a")
    assert app.screen == "finale"
    app.tap("a", app.pads[1])
    assert app.screen == "match"


def test_a_retry_and_a_gif_take_a_hold_and_change_no_score(start_app):
    app = at_scoreboard(start_app(2, NO_DRAFT))
    with patch.object(app.session.replays, "save_gif") as save_gif:
        app.tap("x y a b start")
        assert (app.screen, save_gif.call_count) == ("results", 0)
        hold(app, "x")
        assert save_gif.call_count == 1
    hold(app, "y")
    assert app.screen == "retry"
    app.wait(2.1)
    win_round(app, 1)
    app.wait_for("results", 5)
    assert [each.points for each in app.session.evening.series.scores.ranked] == [4, 0]


def test_the_points_outlast_every_menu_until_the_series_is_ended_with_a_hold(start_app):
    app = at_scoreboard(start_app(2, NO_DRAFT))
    hold(app, "a")
    app.tap("dpup dpup a")
    assert any("Goes on with round 2" in words for words in app.words())
    at_scoreboard(app)
    assert app.traced("round_scored")[-1]["points"] == [8, 0]
    hold(app, "a")
    app.tap("dpup a dpdown a a a")
    assert app.screen == "break"
    hold(app, "a")
    assert (app.screen, app.session.evening.series) == ("menu", None)


def test_a_stranger_in_a_leavers_seat_does_not_get_their_points(start_app):
    app = at_scoreboard(start_app(8, NO_DRAFT))
    app.party.leave(app.party.numbered(0))
    app.tap("a", app.plug(name="Another"))
    assert app.party.numbered(0)
    assert app.session.evening.series.scores.entrants[0].points == 0


def test_a_draw_scores_nothing_and_the_series_goes_on(start_app):
    app = start_app(2, NO_DRAFT).to_fight()
    strike_down(app, 0)
    strike_down(app, 1)
    app.wait_for("results", 2)
    assert "Round 1 is a draw" in app.words()
    app.wait_for("match", 4)


@pytest.mark.parametrize("flags", [{"mode": "survival"}, {"arena": "bare"}])
def test_one_mode_or_arena_by_flag_is_a_single_match(start_app, flags):
    app = start_app(2, NO_DRAFT, **flags).to_fight()
    win_round(app, 0)
    app.wait_for("results", 10)
    app.wait(8)
    assert "Rematch" in app.words()


def test_the_rules_screen_steps_from_the_playlists_to_one_mode_and_a_flag_overrides_it(start_app):
    app = start_app(2, NO_DRAFT).to_select()
    app.tap("back")
    seen = []
    for _ in range(3):
        seen.append((app.game.stack.top.form.row.value, app.session.rules.playlist_id))
        app.choose("Mode", "dpright")
    assert seen == [("Party series", "party"), ("Brawl series", "brawl"), ("Survival", None)]
    assert not start_app(2, NO_DRAFT).session.evening.plays_series
    app = start_app(2, NO_DRAFT, playlist="brawl", arena="plain").to_fight()
    assert (app.session.evening.series.playlist_id, app.match.arena) == ("brawl", "plain")

"""A whole series on virtual pads, with all that a room of guests does to it."""

from random import Random

from tests.series.rounds import short_series, win_round

HOST, LEAVER, UNLUCKY, MASHER, GUEST = range(5)
BUTTONS = [
    "a",
    "b",
    "x",
    "y",
    "start",
    "back",
    "leftshoulder",
    "rightshoulder",
    "dpup",
    "dpdown",
    "dpleft",
    "dpright",
]


def mash_throughout(app, pad):
    """Ten presses a second, whatever else the test is doing."""
    rng, update, frames, down = Random(1), app.game.update, iter(range(10**6)), []

    def update_and_mash(seconds):
        if (beat := next(frames) % 6) == 0:
            down.append(rng.choice(BUTTONS))
            pad.press(down[-1])
        elif beat == 3:
            pad.release(down[-1])
        update(seconds)

    app.game.update = update_and_mash
    return down


def play_round(app, winner):
    """Returns the points after it, by seat."""
    scored = len(app.traced("round_scored"))
    for _ in range(60 * 60):
        if lines := app.traced("round_scored")[scored:]:
            return dict(zip(lines[0]["seats"], lines[0]["points"], strict=True))
        if app.screen == "match" and not (app.live.scene.frame.countdown or app.match.result):
            win_round(app, winner)
        app.frames(6)
    raise AssertionError(f"held up on {app.screen}")


def hold(app, pad, button, seconds):
    pad.press(button)
    app.wait(seconds)
    pad.release(button)
    app.frames()


def test_the_scores_come_out_right(start_app):
    app = start_app(4, short_series("target: 20, most_kills: 3")).to_fight()
    pads, presses = app.pads, mash_throughout(app, app.pads[MASHER])
    assert play_round(app, HOST) == {HOST: 6, LEAVER: 0, UNLUCKY: 0, MASHER: 0}
    assert play_round(app, LEAVER) == {HOST: 6, LEAVER: 6, UNLUCKY: 0, MASHER: 0}
    assert play_round(app, UNLUCKY) == {HOST: 6, LEAVER: 6, UNLUCKY: 6, MASHER: 0}
    assert play_round(app, MASHER) == {HOST: 6, LEAVER: 6, UNLUCKY: 6, MASHER: 6}

    # A guest joins in the middle of a round, and starts the next level with the last.
    app.wait_for("match", 14)
    app.tap("a", app.plug(name="The guest's"))
    assert app.traced("seat_joined")[-1]["seat"] == GUEST
    assert play_round(app, LEAVER) == {HOST: 6, LEAVER: 12, UNLUCKY: 6, MASHER: 6, GUEST: 6}

    # The leader leaves from the scoreboard.
    app.wait_for("results", 3)
    hold(app, pads[LEAVER], "b", 0.6)
    app.tap("dpup", pads[LEAVER])
    hold(app, pads[LEAVER], "a", 1.1)
    assert play_round(app, GUEST) == {HOST: 6, UNLUCKY: 6, MASHER: 6, GUEST: 12}

    # A pad dies. Its seat plays on, and keeps its points.
    app.wait_for("match", 14)
    pads.pop(UNLUCKY).detach()
    assert play_round(app, GUEST) == {HOST: 6, UNLUCKY: 6, MASHER: 6, GUEST: 18}
    assert [line["seat"] for line in app.traced("seat_lost")] == [UNLUCKY]

    # The one who left comes back to the same points.
    app.wait_for("results", 3)
    app.tap("a", pads[LEAVER])
    assert play_round(app, GUEST) == {HOST: 6, LEAVER: 12, UNLUCKY: 6, MASHER: 6, GUEST: 24}
    assert app.traced("round_scored")[-1]["winners"] == [GUEST]

    app.wait_for("finale", 20)
    app.wait(1)
    assert "P5 wins the series!" in app.words()
    assert [seat.wins for seat in app.party] == [0, 0, 0, 0, 1]
    app.wait_for("match", 16)
    assert [each.points for each in app.session.evening.series.scores.ranked] == [0] * 5
    assert len(app.traced("match_started")) == 9
    assert len(presses) > 500

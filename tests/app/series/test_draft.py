"""The draft, between two rounds of the real game."""

from tests.series.rounds import win_round

DRAFTING = """
modes: {survival: {lives: 1}}
playlists: {party: {draft_every: 1, modes: [survival], arenas: [tea_room]}}
"""


def at_the_draft(start_app, pads, bots=0):
    app = start_app(pads, DRAFTING, bots=bots).to_fight()
    win_round(app, 0)
    frames = until(app, lambda: app.screen == "draft")
    return app, dict(app.game.stack.route.draft.hands), frames


def until(app, is_so):
    for frames in range(20 * 60):
        if is_so():
            return frames
        app.frames()
    raise AssertionError(f"still on '{app.screen}'")


def test_a_picker_an_idler_and_a_bot_each_wear_a_charm_within_14_seconds(start_app):
    app, hands, frames = at_the_draft(start_app, 3, bots=1)
    assert list(hands) == [1, 2, 3]
    app.tap("dpleft a", app.pads[1])  # Too soon to be meant.
    app.wait(0.6)
    app.tap("dpright a", app.pads[0], app.pads[1])
    charms = app.session.rules.charms
    assert {charms[it].about for hand in hands.values() for it in hand.offer} <= app.words()
    frames += 4 + 36 + 4
    frames += until(app, lambda: app.screen == "match" and not app.live.source.frame().countdown)
    assert frames <= 14 * 60
    worn = [seat.patches[:1] for seat in app.match.setup.seats]
    assert worn == [(), hands[1].offer[1:2], hands[2].offer[:1], hands[3].offer[:1]]


def test_it_ends_soon_after_the_last_pick(start_app):
    app, _, _ = at_the_draft(start_app, 2)
    app.wait(0.6)
    app.tap("a", app.pads[1])
    app.wait_for("match", 2)
    assert len(app.traced("charms_drafted")) == 1

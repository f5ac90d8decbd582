import pytest

from brawler.protocol.setup import Result
from brawler.storage.replays.reader import Replay


def entered(start_app, pads, names, kind=""):
    app = start_app(pads)
    for name in names:
        app.profile_store.add_profile(name)
    app.tap("a", *app.pads)
    app.take("tournament").tap("dpdown " + kind + " dpdown dpdown" + " dpdown a" * len(names))
    return app


def begin(app):
    app.tap("start")
    app.wait_for("tournament_board", 1)
    app.wait(1.1)


def win(app, seat):
    app.tap("a", *app.pads)
    app.game.stack.top.finish(Result(1, (seat,), ()))
    app.wait(1.1)


def test_a_knockout_of_profiles_and_a_typed_name_is_played_on_two_pads(start_app):
    app = entered(start_app, 2, ["Ann", "Bo"], kind="a")
    app.choose("Type a name")
    app.tap("dpright dpright a start")
    begin(app)
    assert {"Ann", "Bo", "C", "takes pad 1", "takes pad 2"} <= app.words()
    bout = app.session.tournament.next_bout([0, 1])
    app.tap("a", *app.pads)
    assert {seat: app.live.scene.player_styles[seat].name for seat in bout} == bout
    app.wait_for("tournament_board")
    assert Replay.load(app.session.replays.library.all()[0]).ending.winners is not None
    records = {it.name: it.matches for it in app.profile_store.profiles.values()}
    assert records == {name: name in bout.values() for name in ("Ann", "Bo")}
    assert [seat.profile for seat in app.party] == [None, None]
    app.wait(1.1)
    for _ in range(2):
        if final := app.session.tournament.next_bout([0, 1]):
            champion = final[1]
            win(app, 1)
    assert f"{champion} is the champion!" in app.words()


def test_the_winner_stays_and_the_board_says_who_hands_over(start_app):
    app = entered(start_app, 2, ["Ann", "Bo", "Cy"])
    begin(app)
    win(app, 1)
    assert {"takes pad 1", "from Ann", "keeps pad 2"} <= app.words()


@pytest.mark.parametrize(("buttons", "screen"), [("b b", "tournament_board"), ("a", "match")])
def test_one_who_idles_holds_up_no_bout_and_no_press_ends_it_all(start_app, buttons, screen):
    app = entered(start_app, 2, ["Ann", "Bo"])
    begin(app)
    app.tap(buttons)
    app.frames(21 * 60)
    assert app.screen == screen

import pytest

from brawler.app import routes
from brawler.storage.replays.reader import Replay
from tests.series.rounds import short_series, win_round

LONG = "match: {arena: river_crossing}"


def test_seats_start_on_different_classes(start_app):
    app = start_app(8).to_select()
    assert len({seat.class_id for seat in app.party}) == 8


@pytest.mark.parametrize("route", [routes.Options, routes.HowToPlay, routes.ReplayBrowser])
def test_a_press_in_a_dialog_gets_a_seat_and_changes_nothing_else(start_app, route):
    app = start_app(2)
    app.tap("a")
    app.session.navigator.open(route())
    app.frames()
    app.tap("x", app.pads[1])
    app.type("space")
    assert ([it["seat"] for it in app.traced("seat_joined")], app.screen) == ([0, 1, 2], route.name)


def test_with_no_bot_to_take_a_latecomer_is_seated_at_once_and_plays_next(start_app):
    app = start_app(2, LONG).to_fight()
    app.tap("a", app.plug())
    app.type("space")
    assert [line["seat"] for line in app.traced("seat_joined")] == [0, 1, 2, 3]
    assert "from the next round" in app.toasts
    app.tap("x a", app.pads[2])
    app.pads[2].detach()
    app.wait(0.3)
    assert app.screen == "match"
    app.tap("start")
    app.wait(0.3)
    app.abandon("Rematch")
    assert app.traced("match_started")[-1]["seats"] == [0, 1, 2, 3]


def test_automatic_bots_give_way_to_a_friend_and_chosen_ones_stay(start_app):
    app = start_app(1, LONG).to_fight()
    app.session.navigator.go(routes.Select())
    app.frames()
    app.tap("y")
    app.tap("a", app.plug())
    assert [(it.number, it.skill) for it in app.party] == [(0, None), (1, None), (3, "normal")]


@pytest.mark.parametrize("replugged", [False, True])
def test_one_who_backs_out_finds_their_seat_though_another_came_meanwhile(start_app, replugged):
    app = start_app(3).to_select()
    seat, pad = app.party.numbered(1), app.pads[1]
    seat.profile, seat.wins = app.profile_store.add_profile("Ann").id, 2
    app.tap("dpleft dpleft b", pad)
    before = seat.class_id, seat.profile, 2
    app.tap("a", app.plug())
    if replugged:
        pad.detach()
        app.frames()
        pad.attach()
        app.frames()
    app.tap("a", pad)
    assert [line["seat"] for line in app.traced("seat_joined")] == [0, 1, 2, 3, 1]
    seat = app.party.numbered(1)
    assert (seat.class_id, seat.profile, seat.wins) == before


def test_a_bot_sees_out_the_round_of_one_who_leaves_until_they_return(start_app):
    app = start_app(3, LONG).to_fight()
    leaver = app.pads[2]
    app.tap("start")
    app.wait(0.3)
    app.hold("b", 0.6, leaver)
    app.tap("dpup a", leaver)
    assert not app.traced("seat_left")
    app.hold("a", 1.1, leaver)
    app.tap("start")
    assert (app.traced("seat_left")[0]["seat"], app.match.skill_of(2)) == (2, "normal")
    app.tap("a", leaver)
    assert app.match.skill_of(2) is None


def test_the_village_takes_a_latecomer_at_once_and_saves_one_who_has_left(start_app):
    rules = "village: {day: 5, nights: {arrival: 0.5, longest: 1}}"
    app = start_app(2, rules, mode="village").to_fight()
    late = app.plug()
    app.tap("a", late)
    gold = [card.counters[0].value for card in app.match.frame().cards]
    assert gold == gold[:1] * 3
    start = app.at(2)
    app.hold("dpleft", 0.3, late)
    assert app.at(2).real < start.real
    app.party.leave(app.party.numbered(1))
    app.wait(7)
    run = app.profile_store.run
    assert (run.dawn.wave, [hero.seat for hero in run.dawn.heroes]) == (2, [0, 1, 2])
    assert (sorted(run.sitters), app.match.faults()) == ([0, 1, 2], [])
    app.session.navigator.go(routes.MainMenu())
    app.frames()
    replay = Replay.load(app.session.replays.library.all()[0])
    assert len(replay.moment(len(replay) - 1).frame.cards) == 3


@pytest.mark.parametrize(("team", "seats"), [(None, [0, 1]), (1, [0, 1, 2])])
def test_automatic_bots_go_by_the_next_round_unless_the_friends_are_allies(start_app, team, seats):
    app = start_app(1, LONG).to_fight()
    app.tap("a", app.plug())
    for seat in app.party.people:
        seat.team = team
    app.session.navigator.go(routes.NextMatch())
    app.frames()
    assert app.traced("match_started")[-1]["seats"] == seats


def test_between_rounds_one_joins_one_changes_and_one_leaves_and_returns(start_app):
    app = start_app(3, short_series("target: 30, draft_every: 0"), playlist="party").to_fight()
    _, changer, leaver = app.pads
    win_round(app, 2)
    app.wait_for("results", 5)
    entrants = app.session.evening.series.scores.entrants
    before = [entrants[seat].points for seat in range(3)]
    app.tap("a", app.plug())
    app.hold("b", 0.6, changer, leaver)
    app.tap("dpright dpdown dpright a", changer)
    app.tap("dpup", leaver)
    app.hold("a", 1.1, leaver)
    app.wait_for("match", 5)
    seats = app.match.setup.seats
    assert [(it.seat, it.team) for it in seats] == [(0, None), (1, 1), (3, None)]
    assert seats[1].class_id == "ashigaru"
    app.tap("a", leaver)
    assert app.traced("seat_joined")[-1]["seat"] == 2
    assert [entrants[seat].points for seat in range(4)] == [*before, min(before)]
    win_round(app, 0)
    app.wait_for("results", 5)
    app.wait_for("match", 5)
    assert (len(app.match.setup.seats), entrants[2].points) == (4, max(before))

from itertools import combinations

from brawler.app.screens.select.seat_card import CARD, card_corner
from brawler.app.screens.select.sparring import ring_among


def test_ready_players_spar_and_nothing_is_traced_or_recorded(start_app):
    app = start_app(3).to_select()
    one, two, chooser = app.pads
    app.tap("a", one, two)
    assert "Spar while you wait" in app.words()
    app.tap("dpright", one, two)
    before, ring = app._log.getvalue(), app.game.stack.top._sparring
    app.tap("y back b", one)
    app.wait(1)
    assert ring.view.source.frame().cards[1].meters["health"].fraction < 1
    app.tap("dpright", chooser)
    assert (app.screen, len(app.party), app.party.numbered(2).class_id) == ("select", 3, "ninja")
    assert (app._log.getvalue(), app.session.replays.library.all()) == (before, [])
    app.hold("b", 0.8, two)
    assert [seat.number for seat in ring.seats] == [0]
    app.tap("a", chooser)
    app.tap("start", one)
    assert app.traced("match_started")[0]["seats"] == [0, 1, 2]


def test_the_ring_never_covers_someone_who_is_choosing():
    for choosing in (seats for count in range(1, 8) for seats in combinations(range(8), count)):
        box, _ = ring_among(choosing)
        assert not any(box.overlaps(CARD.moved(card_corner(seat))) for seat in choosing)


def test_the_dojo_takes_everyone_and_the_dummy_makes_room(start_app):
    app = start_app(1).open("dojo")
    app.tap("a", app.plug())
    assert [card.seat for card in app.match.frame().cards] == [0, 1, 2]
    app.tap("start", app.pads[1])
    app.tap("dpdown dpright b", app.pads[1])
    assert [app.match.class_of(seat) for seat in range(3)] == ["samurai", "ashigaru", "samurai"]
    app.tap("a", *[app.plug() for _ in range(6)])
    app.tap("a", *app.pads)
    assert sorted(line["seat"] for line in app.traced("dashed")) == list(range(8))

import pygame
import pytest

from brawler.app.sources.world_stops import WorldStops
from brawler.protocol.command import Give
from brawler.protocol.events.base import EntityRef
from brawler.protocol.events.combat import Parried
from brawler.protocol.events.match import Died
from brawler.sim.core.components import NATURE
from brawler.sim.core.queued import PendingDamage


def test_pause_holds_the_match(start_app):
    app = start_app(2).to_fight()
    app.tap("start", *app.pads)
    tick = app.match.tick
    app.wait(1)
    assert (app.screen, app.match.tick) == ("pause", tick)
    app.tap("a")
    assert app.screen == "match"
    assert app.match.tick > tick
    assert not app.traced("dashed")


def test_quitting_from_pause_asks_first(start_app):
    app = start_app(2).to_fight()
    app.tap("start")
    app.wait(0.3)
    app.tap("dpup a a")
    assert app.screen == "pause"
    app.abandon()
    assert app.screen == "menu"


def test_a_press_shows_in_the_first_frame_after_its_tick(start_app):
    def picture(button):
        app = start_app(2).to_fight()
        if button:
            app.pads[0].press(button)
        app.game.frame(1 / 60)
        feet = app.live.scene.place_of(0)
        around = app.session.renderer.canvas.subsurface(feet.real - 30, feet.imag - 50, 60, 60)
        return pygame.image.tobytes(around, "RGB")

    still = picture(None)
    assert picture(None) == still
    assert all(picture(button) != still for button in ("x", "leftshoulder"))


@pytest.mark.parametrize(("gap", "shown"), [(1, False), (8, True)])
def test_a_tip_waits_until_it_would_cover_nobody(start_app, monkeypatch, gap, shown):
    app = start_app(2).to_fight()
    world, labels = app.match._world, []
    one, two = (world.bodies[world.players[seat].entity] for seat in (0, 1))
    one.at, two.at = 4.5 + 8.5j, 4.5 + gap + 8.5j
    monkeypatch.setattr(
        "brawler.app.play.tips.HintsInPlay.draw", lambda *given: labels.extend(given[3].values())
    )
    app.live.source.send(Give(0, "bear_trap"))
    app.wait(0.2)
    assert bool(labels) == shown


def test_mashing_does_not_start_a_rematch(start_app):
    app = start_app(2).to_fight()
    app.wait_for("results")
    for _ in range(20):
        app.tap("a")
        app.frames(8)
    assert app.screen == "results"


def test_a_win_takes_as_many_rounds_as_the_rules_say(start_app):
    app = start_app(2)
    app.session.preferences.set_rule("match.rounds", 2)
    app.to_select().tap("dpdown dpdown dpleft dpleft")
    app.to_fight().wait_for("finale")
    *before, last = [max(line["points"]) for line in app.traced("round_scored")]
    assert (before[-1], last) == (1, 2)
    assert {(it["mode"], it["arena"]) for it in app.traced("match_started")} == {
        ("survival", "river_crossing")
    }
    assert sum(seat.wins for seat in app.party) == 1


def test_a_kill_stops_the_world_for_an_instant_and_loses_no_press(start_app):
    app = start_app(3, rules="match: {arena: river_crossing}").to_fight()
    world = app.match._world
    for seat in (1, 2):
        world.pending_damage.append(PendingDamage(world.players[seat].entity, NATURE, "test", 999))
    app.frames()
    tick = app.match.tick
    app.tap("x")
    app.frames(3)
    assert (app.match.tick, len(app.traced("died"))) == (tick, 2)
    app.frames(25)
    assert tick + 22 <= app.match.tick <= tick + 24
    assert [line["seat"] for line in app.traced("swung")] == [0]


def test_only_kills_and_parried_blades_stop_it_and_not_in_quick_succession():
    def stops(events):
        timer = WorldStops()
        return [tick for tick in range(60) if timer.hear(events) or timer.take()]

    who = EntityRef(1, 0, "ninja", 0j, 1)
    assert stops([Parried(who)]) == []
    assert stops([Parried(who, blade=True)]) == stops([Died(who, "", None)] * 8) == [0, 25, 50]


def test_the_rounds_card_never_lies_over_a_newcomers_buttons(start_app, monkeypatch):
    app = start_app(
        8, "playlists: {party: {opening: [{mode: survival, arena: bamboo_grove}]}}"
    ).to_select()
    app.tap("a", *app.pads)
    app.tap("start")
    app.wait(1)
    shown, drawn = app.session.renderer, []
    monkeypatch.setattr(shown, "sprite", lambda sprite, at, *_: drawn.append((sprite, at)))
    app.game.stack.top.draw(1)
    card, at = drawn[-1]
    top, (buttons,) = card.top + at.imag, app.game.stack.top._tips.taken
    assert card.image.width == 780
    assert top + card.image.height <= buttons.top or top >= buttons.top + buttons.height

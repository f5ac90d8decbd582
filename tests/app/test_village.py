import pygame

from brawler.app.village.build_menu import MenuPage
from brawler.modes.village.queries import AskRun
from brawler.storage.replays.reader import Replay
from tests.app_driver import QUICK

SHORT = """
village:
  starting_gold: 200
  happening_chance: 0
  nights: {arrival: 0.5, longest: 1}
  waves: [{raiders: {slime: 2}, elder: Hello.}, {raiders: {slime: 1}}]
"""
SPOKES = {
    "wall": "dpup",
    "tower": "dpup dpright",
    "ready": "dpdown",
    "shop": "dpleft",
}


def spin(room, spoke, *pads):
    """Opens the wheel, points at a spoke and chooses it."""
    room.tap("y", *pads)
    for change in ("press", "release"):
        for pad in pads:
            for way in SPOKES[spoke].split():
                getattr(pad, change)(way)
        room.frames(6)
    room.tap("a", *pads)


def to_village(room):
    for pad in room.pads:
        room.tap("a", pad)
    room.tap("dpdown a")
    return room


def pass_the_night(room):
    spin(room, "ready", *room.pads)
    room.wait(4.4)


def works(room):
    return sorted(work.thing for work in room.match.ask(AskRun()).dawn.works)


def test_two_pads_build_buy_quit_and_resume(sofa):
    room = to_village(sofa(2, SHORT))
    one, two = room.pads
    room.tap("dpup dpright a")
    assert room.screen == "naming"
    room.tap("a dpright a start")
    room.to_fight().put(0, 8.5 + 9.5j)
    room.put(1, 20.5 + 9.5j)
    spin(room, "tower", one)
    spin(room, "shop", two)
    room.tap("dpdown a", two)
    room.tap("dpdown dpdown dpdown", one)
    room.wait(0.5)
    room.tap("a", one)
    room.tap("y", one, two)
    assert not room.traced("dashed")
    pass_the_night(room)
    dawn = room.match.ask(AskRun()).dawn
    room.tap("start")
    room.wait(0.3)
    room.tap("dpup a dpdown a")
    assert room.screen == "menu"

    room = to_village(sofa(2, SHORT))
    assert room.screen == "village"
    room.wait(0.1)
    room.tap("a")
    room.to_fight()
    assert room.match.ask(AskRun()).dawn == dawn
    assert (dawn.wave, "arrow_tower" in works(room)) == (2, True)
    assert dawn.heroes[1].upgrades == (("health", 1),)
    assert dawn.heroes[0].gold < dawn.heroes[1].gold < 200
    assert room.profile_store.profiles[room.party.numbered(0).profile].name == "Ab"

    pass_the_night(room)
    room.wait_for("results")
    assert room.profile_store.profiles[1].best_wave == 2
    replay = Replay(bytes(room.live.recording.recorder.data))
    night = next(
        frame
        for frame, _ in map(replay.moment, range(len(replay)))
        if frame.hud.counters[0].id == "night" and any(item.tint for item in frame.entities)
    )
    assert (night.hud.counters[0].value, night.cards[0].counters[0].value) == (
        2,
        dawn.heroes[0].gold,
    )
    room.wait(1.1)
    room.tap("a")
    assert (room.screen, room.match.ask(AskRun()).dawn.wave) == ("match", 3)


def test_eight_use_their_wheels_at_once_and_south_held_lays_a_row(sofa):
    room = to_village(sofa(8, SHORT)).to_fight()
    screen, builder = room.game.stack.top, room.pads[0]
    for seat in range(8):
        room.put(seat, 19.5 + seat + 9.5j if seat else 9.5 + 10.5j, facing=-1)
    spin(room, "shop", *room.pads[1:])
    room.tap("a", *room.pads[1:])
    spin(room, "wall", builder)
    builder.press("a")
    for _ in range(3):
        room.wait(0.3)
        room.tap("dpdown")
    assert [wheel.page for wheel in screen.menus.values()] == [MenuPage.SHOP] * 7 + [MenuPage.TOOL]
    assert (len(room.traced("bought")), len(room.traced("built"))) == (7, 4)


def test_the_elder_can_be_skipped_and_that_throws_no_star(sofa):
    room = to_village(sofa(1, SHORT)).to_fight()
    assert room.game.stack.top.elder.lines == ["Hello."]
    assert len(room.match.setup.seats) == 1
    room.tap("b")
    assert (room.game.stack.top.elder.lines, room.traced("threw")) == ([], [])


def test_a_lost_run_is_over_but_its_slimes_and_levels_are_kept(sofa):
    room = sofa(1, SHORT.replace("longest: 1", "longest: 99"))
    room.profile_store.add_profile("Ann")
    to_village(room).tap("dpup dpright")
    room.to_fight()
    spin(room, "ready", *room.pads)
    room.wait(3.4)
    world = room.match._world
    for doomed in (next(iter(world.enemies)), world.mode_state.shrine):
        world.expiries[doomed] = 0
        room.frames()
    room.wait_for("results")
    profile = room.profile_store.profiles[1]
    assert (room.profile_store.run, profile.slimes, profile.experience) == (None, 1, 11)
    room.wait(1.1)
    room.tap("b b")
    room.tap("a")
    assert room.session.rules.match.mode == "survival"


def test_a_hero_follows_its_profile_to_another_seat(sofa):
    room = sofa(2, SHORT)
    room.profile_store.add_profile("Ann")
    to_village(room).tap("dpup dpright")
    spin(room.to_fight(), "shop", room.pads[0])
    room.tap("a y")
    pass_the_night(room)
    room = to_village(sofa(2, SHORT))
    room.tap("a dpup dpleft")
    room.tap("dpup dpright", room.pads[1])
    heroes = room.to_fight().match.ask(AskRun()).dawn.heroes
    assert [hero.upgrades for hero in heroes] == [(), (("attack", 1),)]


def test_a_name_is_typed_by_keyboard_and_keeps_a_versus_record(sofa):
    room = sofa(0, QUICK)
    room.type("space space w d space")
    room.type("g g")
    pygame.event.post(pygame.Event(pygame.TEXTINPUT, text="Zoëë"))
    room.type("backspace return")
    room.type("space tab")
    room.wait_for("results")
    profile = sofa(1).open("profiles").game.stack.top.profile
    assert (profile.name, profile.matches, profile.wins + profile.deaths > 0) == ("Zoë", 1, True)


def test_a_profile_is_deleted_only_when_that_is_confirmed(sofa):
    room = sofa(1)
    room.profile_store.add_profile("Ann")
    room.open("profiles").tap("x x a")
    room.wait(0.1)
    room.tap("b")
    assert room.profile_store.profiles
    room.tap("x y")
    assert not room.profile_store.profiles


def test_a_showdown_waits_for_different_classes_and_bots_fill_the_party(sofa):
    room = sofa(
        2,
        "modes: {showdown: {time: 1}}\nmatch: {closing: {duration: 1, damage: 200}}",
        mode="showdown",
    ).to_select()
    room.tap("a", *room.pads)
    room.tap("start")
    assert room.screen == "select"
    room.tap("b dpright")
    room.to_fight().wait_for("results")
    assert len({row.class_id for row in room.match.result.standings}) == 3

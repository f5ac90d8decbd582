from brawler.app.village.build_menu import MenuPage
from brawler.modes.village.queries import AskRun
from brawler.storage.replays.reader import Replay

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


def choose_spoke(app, spoke, *pads):
    """Opens the menu, points at a spoke and chooses it."""
    app.tap("y", *pads)
    for change in ("press", "release"):
        for pad in pads:
            for way in SPOKES[spoke].split():
                getattr(pad, change)(way)
        app.frames(6)
    app.tap("a", *pads)


def to_village(app):
    for pad in app.pads:
        app.tap("a", pad)
    app.take("village")
    return app


def pass_the_night(app):
    choose_spoke(app, "ready", *app.pads)
    app.wait(4.4)


def works(app):
    return sorted(work.thing for work in app.match.ask(AskRun()).dawn.works)


def test_two_pads_build_buy_quit_and_resume(start_app):
    app = to_village(start_app(2, SHORT))
    one, two = app.pads
    app.tap("dpup dpright a")
    assert app.screen == "naming"
    app.tap("a dpright a start")
    app.to_fight().put(0, 8.5 + 9.5j)
    app.put(1, 20.5 + 9.5j)
    choose_spoke(app, "tower", one)
    choose_spoke(app, "shop", two)
    app.tap("dpdown a", two)
    app.tap("dpdown dpdown dpdown", one)
    app.wait(0.5)
    app.tap("a", one)
    app.tap("y", one, two)
    assert not app.traced("dashed")
    pass_the_night(app)
    dawn = app.match.ask(AskRun()).dawn
    app.tap("start")
    app.wait(0.3)
    app.abandon()
    assert app.screen == "menu"

    app = to_village(start_app(2, SHORT))
    assert app.screen == "village"
    app.wait(0.1)
    app.tap("a")
    app.to_fight()
    assert app.match.ask(AskRun()).dawn == dawn
    assert (dawn.wave, "arrow_tower" in works(app)) == (2, True)
    assert dawn.heroes[1].upgrades == (("health", 1),)
    assert dawn.heroes[0].gold < dawn.heroes[1].gold < 200
    assert app.profile_store.profiles[app.party.numbered(0).profile].name == "Ab"

    pass_the_night(app)
    app.wait_for("results")
    assert app.profile_store.profiles[1].best_wave == 2
    replay = Replay(bytes(app.live.recording.recorder.data))
    night = next(
        frame
        for frame, _ in map(replay.moment, range(len(replay)))
        if frame.hud.counters[0].id == "night" and any(view.tint for view in frame.entities)
    )
    assert (night.hud.counters[0].value, night.cards[0].counters[0].value) == (
        2,
        dawn.heroes[0].gold,
    )
    app.wait(1.1)
    app.tap("a")
    assert (app.screen, app.match.ask(AskRun()).dawn.wave) == ("match", 3)


def test_eight_use_their_build_menus_at_once_and_south_held_lays_a_row(start_app):
    app = to_village(start_app(8, SHORT)).to_fight()
    screen, builder = app.game.stack.top, app.pads[0]
    for seat in range(8):
        app.put(seat, 19.5 + seat + 9.5j if seat else 9.5 + 10.5j, facing=-1)
    choose_spoke(app, "shop", *app.pads[1:])
    app.tap("a", *app.pads[1:])
    choose_spoke(app, "wall", builder)
    builder.press("a")
    for _ in range(3):
        app.wait(0.3)
        app.tap("dpdown")
    assert [menu.page for menu in screen.menus.values()] == [MenuPage.SHOP] * 7 + [MenuPage.TOOL]
    assert (len(app.traced("bought")), len(app.traced("built"))) == (7, 4)


def test_the_elder_can_be_skipped_and_that_throws_no_star(start_app):
    app = to_village(start_app(1, SHORT)).to_fight()
    assert app.game.stack.top.elder.lines == ["Hello."]
    assert len(app.match.setup.seats) == 1
    app.tap("b")
    assert (app.game.stack.top.elder.lines, app.traced("threw")) == ([], [])


def test_a_lost_run_is_over_but_its_slimes_and_levels_are_kept(start_app):
    app = start_app(1, SHORT.replace("longest: 1", "longest: 99"))
    app.profile_store.add_profile("Ann")
    to_village(app).tap("dpup dpright")
    app.to_fight()
    choose_spoke(app, "ready", *app.pads)
    app.wait(3.4)
    world = app.match._world
    for doomed in (next(iter(world.enemies)), world.mode_state.shrine):
        world.expiries[doomed] = 0
        app.frames()
    app.wait_for("results")
    profile = app.profile_store.profiles[1]
    assert (app.profile_store.run, profile.slimes, profile.experience) == (None, 1, 11)
    app.wait(1.1)
    app.tap("b b")
    app.tap("a")
    assert app.session.rules.match.mode == "survival"


def test_a_hero_follows_its_profile_to_another_seat(start_app):
    app = start_app(2, SHORT)
    app.profile_store.add_profile("Ann")
    to_village(app).tap("dpup dpright")
    choose_spoke(app.to_fight(), "shop", app.pads[0])
    app.tap("a y")
    pass_the_night(app)
    app = to_village(start_app(2, SHORT))
    app.tap("a dpup dpleft")
    app.tap("dpup dpright", app.pads[1])
    heroes = app.to_fight().match.ask(AskRun()).dawn.heroes
    assert [hero.upgrades for hero in heroes] == [(), (("attack", 1),)]


def test_the_rules_screen_offers_the_journeys_maps_and_a_saved_run_keeps_its_own(start_app):
    app = to_village(start_app(1, SHORT))
    app.tap("back")
    app.choose("Map", "dpright dpright")
    app.tap("b")
    pass_the_night(app.to_fight())
    assert app.live.scene.frame.arena.name == "Stilt Village"
    app.session.preferences.reset_rules()

    app = to_village(start_app(1, SHORT))
    app.wait(0.1)
    app.tap("a")
    assert app.to_fight().live.scene.frame.arena.name == "Stilt Village"

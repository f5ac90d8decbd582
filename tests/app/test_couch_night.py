import json
from random import Random

import pygame
import pytest

from brawler.app.lobby.player_colours import player_styles_for
from brawler.app.screens.menus.help_pages import pages_of
from tests.app_driver import renderer
from tests.scenario import rules_with
from tests.virtual_pad import BUTTONS


def test_eight_pads_play_team_matches_in_two_modes_while_pads_come_and_go(sofa):
    room = sofa(8).to_select()
    for seat, pad in enumerate(room.pads):
        room.tap("dpdown dpright" + " dpright" * (seat % 2), pad)
    seats = dict(enumerate(room.pads))
    for mode, steps, pulled in (("deathmatch", 2, (0, 3, 6)), ("shrine", 1, (1, 2, 7))):
        room.tap("back", seats[0])
        room.tap("dpright " * steps + "b", seats[0])
        room.to_fight()
        assert room.match.rules.match.mode == mode
        for seat in pulled:
            seats[seat].detach()
        room.wait(0.5)
        for seat, pad in zip(pulled, [seats[seat] for seat in reversed(pulled)], strict=True):
            seats[seat] = pad.attach()
            room.frames()
            room.tap("a", pad)
        room.tap("start", seats[4])
        for pad in seats.values():
            room.tap("a", pad)
        assert [line["seat"] for line in room.traced("dashed")[-8:]] == list(range(8))
        room.wait_for("results")
        assert room.match.result.winners in ((0, 2, 4, 6), (1, 3, 5, 7))
        room.wait(1.5)
        room.tap("b", seats[5])
    assert len(room.traced("seat_reclaimed")) == 6
    assert sum(seat.wins for seat in room.party) == 8


@pytest.mark.parametrize("seed", range(3))
def test_a_monkey_never_crashes_or_doubles_a_fighter_and_can_get_back_to_the_title(sofa, seed):
    room, rng = sofa(4), Random(seed)
    room.plug(mapped=False)
    buttons = [*BUTTONS, *["a", "start", "dpdown"] * 3]
    keys = ["space", "return", "escape", "tab", "s", "d", "g", "q", "e", "f11"]
    for turn in range(700):
        pad, roll = rng.choice(room.pads), rng.random()
        if pad.instance_id is None:
            pad.attach()
        elif roll < 0.03:
            pad.detach()
        elif roll < 0.2:
            room.type(rng.choice(keys))
        elif roll < 0.3:
            pad.stick("left", rng.choice((-1, 0, 0, 1)), rng.choice((-1, 0, 0, 1)))
        else:
            room.tap(rng.choice(buttons), pad)
        room.frames(rng.choice((0, 1, 12)))
        if turn % 20 == 0:
            room.game.paint()
        devices = [seat.device for seat in room.party.people]
        assert len(set(devices)) == len(devices)
        if room.live:
            items = room.match.frame().entities
            alive = [
                item.seat
                for item in items
                if item.look in room.match.rules.classes and item.pose != "die"
            ]
            assert len(set(alive)) == len(alive)
    find_the_title(room)
    assert room.screen == "title"


def find_the_title(room):
    for pad in room.pads:
        pad.detach()
    room.session.preferences.set_option("layouts", {})
    for _ in range(30):
        room.wait(0.5)
        if room.screen == "pause":
            room.type(
                "escape escape" if "No" in room.game.stack.top._menu.items[0].label else "escape"
            )
            room.type("escape")
            room.wait(0.3)
            room.type("w space s space")
        elif room.screen == "dojo":
            room.type("escape w space")
        elif room.screen != "title":
            room.type("escape")


def test_bots_get_a_class_a_skill_a_team_and_a_handicap(sofa):
    room = sofa(1).to_select()
    room.tap("y y x rightshoulder dpright dpdown dpright dpdown dpleft dpdown dpright")
    (_, bot) = room.to_fight().match.setup.seats
    assert (bot.class_id, bot.team, bot.health, bot.skill) == ("samurai", 1, 0.75, "hard")
    assert (
        room.match.frame().cards[1].meters["health"].full
        == 0.75 * room.match.rules.classes["samurai"].health
    )


def test_a_match_cannot_start_with_everyone_on_one_team(sofa):
    room = sofa(2).to_select()
    room.tap("dpdown dpright a start", *room.pads)
    assert room.screen == "select"


def test_holding_start_for_two_seconds_readies_the_stragglers(sofa):
    room = sofa(3).to_select()
    room.pads[0].press("start")
    room.wait(1.8)
    assert [seat.ready for seat in room.party] == [True, False, False]
    room.wait(0.3)
    assert all(seat.ready for seat in room.party)


def test_teammates_wear_shades_of_one_colour_that_no_loner_wears():
    palette = renderer().recipes.players
    player_styles = player_styles_for(palette, {0: None, 1: 1, 2: 1, 3: 1})
    hues = [pygame.Color(player_style.colour).hsva[0] for player_style in player_styles[:4]]
    assert len({player_style.colour for player_style in player_styles[:4]}) == 4
    assert [min(hue, 360 - hue) < 15 for hue in hues] == [False, True, True, True]


def test_only_changed_rules_are_remembered_and_the_command_line_is_not(sofa, home):
    room = sofa(1, mode="survival", arena="night_temple").to_select()
    room.tap("back")
    room.choose("Lives", "dpright")
    room.choose("Friendly fire", "a a")
    room.choose("Choose powerups")
    room.choose("Mine")
    stored = json.loads((home / "settings.json").read_text())["rules"]
    assert stored == {"modes.survival.lives": 2, "powerups.mine.enabled": False}
    rules = sofa(1).to_fight().match.rules
    assert (rules.modes["survival"].lives, rules.powerups["mine"].enabled) == (2, False)


def test_a_saved_rule_that_no_longer_fits_is_named_and_the_rest_hold(sofa, home):
    home.mkdir()
    rules = {"match.arena": "gone", "no.such.path": 1, "match.rounds": 3}
    (home / "settings.json").write_text(json.dumps({"rules": rules}))
    room = sofa(1)
    assert "match.arena, no.such.path" in room.toasts
    assert room.session.rules.match.rounds == 3


def test_a_win_takes_as_many_rounds_as_the_rules_say(sofa):
    room = sofa(2)
    room.session.preferences.set_rule("match.rounds", 2)
    room.to_select().tap("dpdown dpdown dpleft dpleft")
    room.to_fight()
    tallies = []
    while not any(seat.wins for seat in room.party):
        room.wait_for("results")
        tallies.append(max(seat.rounds for seat in room.party))
        room.wait(1.5)
        room.tap("a")
    assert (tallies[0], tallies[-1]) == (1, 2)
    assert [seat.rounds for seat in room.party] == [0, 0]


def test_quitting_from_pause_asks_first(sofa):
    room = sofa(2).to_fight()
    room.tap("start")
    room.wait(0.3)
    room.tap("dpup a a")
    assert room.screen == "pause"
    room.tap("a dpdown a")
    assert room.screen == "menu"


def test_options_take_effect_at_once_and_are_kept(sofa):
    room = sofa(1).open("options")
    room.choose("Canvas size", "dpleft")
    room.choose("Game speed", "dpleft " * 5)
    room.game.paint()
    assert room.session.renderer.canvas.size == (960, 540)
    room = sofa(2).to_fight()
    assert room.session.renderer.canvas.size == (960, 540)
    assert room.match.tick == pytest.approx(3.1 * 60 / 2, abs=3)


@pytest.mark.parametrize("size", [(320, 180), (2000, 400), (400, 900)])
def test_any_window_shows_the_whole_stage_in_its_middle(sofa, size):
    window = sofa(0).game.window
    window._window.size = size
    assert window.on_stage((size[0] // 2, size[1] // 2)) == pytest.approx(640 + 360j, abs=4)


def test_how_to_play_is_built_from_the_rules_in_force():
    rules = rules_with(
        "combat: {throw: {pouch: 7}}\nclasses: {daimyo: {extends: samurai, name: Daimyo}}"
    )
    entries = {entry.title: entry.text for page in pages_of(rules, ()) for entry in page.entries}
    assert "7 stars" in entries["Throw"]
    assert {"Daimyo", "Boomerang", "Trip wire", "Log bridge"} <= set(entries)

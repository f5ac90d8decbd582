import json
import shutil

import pytest

# Three spawns in a row, and one of each hazard.
ROW = """
arenas:
  rice_village:
    map: |
      w.c.^./.........
      ................
      ................
      ................
      P...S..S..S....P
"""


@pytest.fixture(autouse=True)
def installed(released, home):
    home.mkdir()
    shutil.copy(released / "settings.json", home)


def shown(room):
    """Each row of the form on the screen, with what it is set to."""
    return {row.label: row.value for row in room.game.stack.top.rows()}


def cut(room, killer, victim):
    """Walks up to the victim, and swings once, with South. Returns the seats that fell."""
    pad, before = room.pads[killer], len(room.traced("died"))
    for _ in range(600):
        if abs(way := room.at(victim) - room.at(killer)) < 1.2:
            break
        pad.stick("left", (way / abs(way)).real, (way / abs(way)).imag)
        room.frames()
    pad.stick("left", 0, 0)
    room.tap("a", pad)
    room.frames(20)
    return [line["seat"] for line in room.traced("died")[before:]]


def test_the_options_are_as_they_were_left(sofa):
    room = sofa(1, "").open("options")
    assert not room.toasts
    assert shown(room).items() >= {
        ("Full screen", "On"),
        ("Canvas size", "540 lines"),
        ("Music volume", "30%"),
        ("Effects volume", "80%"),
        ("Screen shake", "50%"),
        ("Reduced flashing", "On"),
        ("Colour-blind palette", "On"),
        ("Kill-cam", "Off"),
        ("Game speed", "125%"),
    }
    assert room.session.renderer.canvas.size == (960, 540)
    room.tap("b dpdown a")
    assert shown(room).items() >= {("Stick dead zone", "32%"), ("Rumble", "60%")}


def test_the_pad_dashes_with_west_and_the_keyboard_cuts_with_z(sofa):
    room = sofa(1, ROW).to_select()
    room.type("space space")
    room.to_fight()
    room.type("f")
    room.frames(20)
    assert not room.traced("swung")
    room.tap("x")
    room.type("z")
    room.frames(20)
    assert [line["seat"] for line in room.traced("dashed") + room.traced("swung")] == [0, 1]


def test_the_rules_screen_shows_every_choice(sofa):
    room = sofa(1, "").to_select()
    room.tap("back")
    assert not room.toasts
    assert shown(room).items() >= {
        ("Mode", "First to"),
        ("Arena", "Rice Village"),
        ("Kills to win", "3"),
        ("Time", "600 s"),
        ("Rounds to win", "2"),
        ("Powerups", "Beginner"),
        ("Friendly fire", "On"),
        ("One-hit kills", "On"),
        ("Catch-up shield", "On"),
    }
    room.choose("Choose powerups")
    off = (
        "Found on the map, Smoke grenade, Explosive charge, Mine, Explosive star, Boomerang, "
        "Camouflage, Caltrops, Arrow strike, Aikido, Wasp, Caterpillar, Spike trap, Trip wire"
    )
    assert shown(room).items() >= {
        ("Given on a timer", "5 s"),
        ("Earned by a combo", "3 hits"),
        ("Earned when hurt", "60 damage"),
        ("Bear trap", "On"),
        *((name, "Off") for name in off.split(", ")),
    }


@pytest.mark.parametrize(
    ("mode", "seconds", "meter"),
    [
        ("survival", 90, ("lives", 5)),
        ("first_to", 600, ("score", 3)),
        ("deathmatch", 60, ("score", 0)),
        ("shrine", 240, ("score", 40)),
        ("lantern", 120, ("score", 20)),
        ("showdown", 180, ("lives", 1)),
    ],
)
def test_each_mode_begins_with_its_own_time_and_target(sofa, mode, seconds, meter):
    room = sofa(1, "", mode=mode).to_select()
    room.tap("a start")
    frame, (name, full) = room.match.frame(), meter
    assert (frame.arena.name, frame.clock) == ("Rice Village", seconds)
    assert frame.cards[0].meters[name].full == full


def test_one_hit_kills_the_last_come_back_warded_and_three_kills_win_a_round(sofa):
    room = sofa(2, ROW).to_fight()
    assert cut(room, 0, 1) == [1]
    assert len(room.traced("hurt")) == 1
    room.frames(200)
    assert room.match.perceive(1).me.statuses == ("warded",)
    assert cut(room, 1, 0) == [0]
    room.frames(200)
    assert room.match.perceive(0).me.statuses == ()
    assert cut(room, 1, 0) == [0]
    room.frames(200)
    assert room.match.result is None
    assert cut(room, 1, 0) == []
    room.frames(30)
    assert cut(room, 1, 0) == [0]
    room.wait_for("results", 10)
    assert room.match.result.winners == (1,)
    assert [(seat.rounds, seat.wins) for seat in room.party] == [(0, 0), (1, 0)]
    assert "kill_cam" not in [line["name"] for line in room.traced("screen")]


def test_a_teammate_can_be_cut_down(sofa):
    room = sofa(3, ROW).to_select()
    room.tap("dpdown dpright", *room.pads[:2])
    room.to_fight()
    assert [seat.team for seat in room.match.setup.seats] == [1, 1, None]
    assert 1 in cut(room, 0, 1)


def test_only_bear_traps_are_given_and_no_hazard_is_out(sofa):
    room = sofa(2, ROW).to_fight()
    assert room.match.perceive(0).powerups == ()
    room.frames(400)
    assert [room.match.perceive(seat).powerups for seat in (0, 1)] == [("bear_trap",)] * 2
    assert not room.traced("powerup_appeared")
    looks = {item.look for item in room.match.frame().entities}
    assert not looks & {"wasp", "caterpillar", "spike_trap", "trip_wire"}


def test_changing_one_option_keeps_the_rest(sofa, home):
    room = sofa(1, "").open("options")
    room.choose("Music", "dpright")
    assert json.loads((home / "settings.json").read_text())["music"] == 40
    room = sofa(2, ROW).to_fight()
    assert cut(room, 0, 1) == [1]

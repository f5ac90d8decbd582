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


def shown(app):
    """Each row of the form on the screen, with what it is set to."""
    return {row.label: row.value for row in app.game.stack.top.rows()}


def cut(app, killer, victim):
    """Walks up to the victim, and swings once, with South. Returns the seats that fell."""
    pad, before = app.pads[killer], len(app.traced("died"))
    pad.stick("left", 0, -1)  # Round whoever stands between.
    app.frames(15)
    for _ in range(600):
        if abs(way := app.at(victim) - app.at(killer)) < 1.2:
            break
        pad.stick("left", (way / abs(way)).real, (way / abs(way)).imag)
        app.frames()
    pad.stick("left", 0, 0)
    app.tap("a", pad)
    app.frames(20)
    return [line["seat"] for line in app.traced("died")[before:]]


def test_the_options_are_as_they_were_left(start_app):
    app = start_app(1, "").open("options")
    assert not app.toasts
    assert shown(app).items() >= {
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
    assert app.session.renderer.canvas.size == (960, 540)
    app.tap("b dpdown a")
    assert shown(app).items() >= {("Stick dead zone", "32%"), ("Rumble", "60%")}


def test_the_pad_dashes_with_west_and_the_keyboard_cuts_with_z(start_app):
    app = start_app(1, ROW).to_select()
    app.type("space space")
    app.to_fight()
    app.type("f")
    app.frames(20)
    assert not app.traced("swung")
    app.tap("x")
    app.type("z")
    app.frames(20)
    assert [line["seat"] for line in app.traced("dashed") + app.traced("swung")] == [0, 1]


def test_the_rules_screen_shows_every_choice(start_app):
    app = start_app(1, "").to_select()
    app.tap("back")
    assert not app.toasts
    assert shown(app).items() >= {
        ("Mode", "First to"),
        ("Arena", "Rice Village"),
        ("Kills to win", "3"),
        ("Time", "600 s"),
        ("Rounds to win", "2"),
        ("Powerups", "Beginner"),
        ("Friendly fire", "On"),
        ("Mutators…", "2 on"),
    }
    app.choose("Mutators")
    assert shown(app).items() >= {("One-hit kills", "On"), ("Catch-up shield", "On")}
    app.tap("b")
    app.choose("Choose powerups")
    off = (
        "Found on the map, Smoke grenade, Explosive charge, Mine, Explosive star, Boomerang, "
        "Camouflage, Caltrops, Arrow strike, Aikido, Wasp, Caterpillar, Spike trap, Trip wire"
    )
    assert shown(app).items() >= {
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
def test_each_mode_begins_with_its_own_time_and_target(start_app, mode, seconds, meter):
    app = start_app(1, "", mode=mode).to_select()
    app.tap("a start")
    frame, (name, full) = app.match.frame(), meter
    assert (frame.arena.name, frame.clock) == ("Rice Village", seconds)
    assert frame.cards[0].counters[0][::2] == (name, full)


def test_one_hit_kills_the_last_come_back_warded_and_three_kills_win_a_round(start_app):
    app = start_app(2, ROW).to_fight()
    assert cut(app, 0, 1) == [1]
    assert len(app.traced("hurt")) == 1
    app.frames(200)
    assert app.match.perceive(1).me.statuses == ("warded",)
    assert cut(app, 1, 0) == [0]
    app.frames(200)
    assert app.match.perceive(0).me.statuses == ()
    assert cut(app, 1, 0) == [0]
    app.frames(200)
    assert app.match.result is None
    assert cut(app, 1, 0) == []
    app.frames(30)
    assert cut(app, 1, 0) == [0]
    app.wait_for("results", 10)
    assert app.match.result.winners == (1,)
    assert [(it.seat, it.wins) for it in app.session.evening.series.scores.ranked] == [
        (1, 1),
        (0, 0),
    ]
    assert [seat.wins for seat in app.party] == [0, 0]
    assert "kill_cam" not in [line["name"] for line in app.traced("screen")]


def test_a_teammate_can_be_cut_down(start_app):
    app = start_app(3, ROW).to_select()
    app.tap("dpdown dpright", *app.pads[:2])
    app.to_fight()
    assert [seat.team for seat in app.match.setup.seats] == [1, 1, None]
    assert 1 in cut(app, 0, 1)


def test_only_bear_traps_are_given_and_no_hazard_is_out(start_app):
    app = start_app(2, ROW).to_fight()
    assert app.match.perceive(0).powerups == ()
    app.frames(400)
    assert [app.match.perceive(seat).powerups for seat in (0, 1)] == [("bear_trap",)] * 2
    assert not app.traced("powerup_appeared")
    looks = {item.look for item in app.match.frame().entities}
    assert not looks & {"wasp", "caterpillar", "spike_trap", "trip_wire"}


def test_changing_one_option_keeps_the_rest(start_app, home):
    app = start_app(1, "").open("options")
    app.choose("Music", "dpright")
    assert json.loads((home / "settings.json").read_text())["music"] == 40
    app = start_app(2, ROW).to_fight()
    assert cut(app, 0, 1) == [1]

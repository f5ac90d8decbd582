import json
import os
import subprocess
import sys

import pytest

from brawler.app import routes
from brawler.storage.replays.reader import Replay
from tests.app_driver import QUICK

MANY = (
    QUICK
    + "mutators:\n"
    + "".join(
        f"  twist_{n}: {{name: Twist {n}, about: The twist numbered {n}.}}\n" for n in range(22)
    )
)
CLASHING = """
match: {powerups: {every: {least: 5, most: 20}}}
mutators:
  late: {name: Late, rules: {match: {powerups: {every: {least: 15}}}}}
  early: {name: Early, rules: {match: {powerups: {every: {most: 10}}}}}
"""


def at_mutators(app):
    app.to_select().tap("back")
    app.choose("Mutators")
    app.wait_for("mutators", 1)
    return app


def choose(app, label):
    """Across to its column, and down to it."""
    form = app.game.stack.top.form
    wanted = list(rows(app)).index(label)
    for _ in range(10):
        if not 0 <= wanted - form.index < 16:
            app.tap("dpright")
    app.choose(label)


def on(app):
    return set(app.session.lobby.mutators)


def save_as(app, name):
    choose(app, "Your sets…")
    app.choose("Save those")
    app.game.stack.top.type_text(name)
    app.tap("start")


def rows(app):
    return {row.label: row.value for row in app.game.stack.top.rows()}


def test_a_mutator_is_switched_on_counted_named_played_and_remembered(start_app):
    app = at_mutators(start_app(2, MANY))
    choose(app, "One-hit kills")
    choose(app, "Twist 21")
    assert {f"2 of {len(app.session.rules.mutators)} on", "The twist numbered 21."} <= app.words()
    app.tap("b")
    assert rows(app)["Mutators…"] == "2 on"
    app.tap("b")
    assert any(line.endswith("One-hit kills, Twist 21") for line in app.words())
    assert app.to_fight().match.setup.mutators == ("one_hit_kills", "twist_21")
    assert start_app(2, MANY).to_fight().match.setup.mutators == ("one_hit_kills", "twist_21")


def test_all_can_be_switched_off_at_once(start_app):
    app = at_mutators(start_app(1, MANY, mutators=("catch_up", "twist_3")))
    choose(app, "Switch all off")
    assert "On" not in rows(app).values()


def test_a_cooperative_mode_hides_and_leaves_out_the_versus_ones(start_app):
    app = start_app(1, MANY, mode="village")
    app.session.preferences.set_rule("match.mutators.one_hit_kills", True)
    choose(at_mutators(app), "Twist 0")
    assert "One-hit kills" not in rows(app)
    app.tap("b b")
    assert app.to_fight().match.setup.mutators == ("twist_0",)


def test_the_flag_stands_in_for_the_saved_ones_stacks_and_is_not_remembered(start_app, home):
    start_app(1, MANY).session.preferences.set_rule("match.mutators.catch_up", True)
    app = at_mutators(start_app(1, MANY, mutators=("twist_1", "twist_1")))
    assert [label for label, value in rows(app).items() if value == "On"] == ["Twist 1"]
    choose(app, "Twist 2")
    app.tap("b b")
    assert app.to_fight().match.setup.mutators == ("twist_1", "twist_1", "twist_2")
    stored = json.loads((home / "settings.json").read_text())["rules"]
    assert stored == {"match.mutators.catch_up": True, "match.mutators.twist_2": True}


def test_one_that_does_not_go_with_another_stays_off_with_a_reason(start_app):
    app = at_mutators(start_app(1, CLASHING))
    choose(app, "Late")
    choose(app, "Early")
    assert app.session.lobby.mutators == ("late",)
    assert "least (15) is more than most (10)" in app.toasts


def test_two_that_contradict_say_so_and_are_never_both_on(start_app):
    app = at_mutators(start_app(1))
    choose(app, "Three Stars")
    assert rows(app)["Star Storm"] == "Off: not with Three Stars"
    app.point(app.place_of("Star Storm"))
    assert any("both scarce and endless" in line for line in app.words())
    app.click(app.place_of("Star Storm"))
    assert (on(app), "Switched off: Three Stars" in app.toasts) == ({"star_storm"}, True)
    assert on(start_app(1)) == {"star_storm"}


def test_a_preset_takes_the_place_of_what_was_on_and_a_surprise_changes(start_app):
    app = at_mutators(start_app(1, mutators=("one_hit_kills",)))
    choose(app, "Pinball")
    assert (on(app), rows(app)["Pinball"]) == ({"gale_blades", "black_ice", "ricochet"}, "On")
    app.click(app.place_of("Surprise me"))
    first = on(app)
    app.tap("a")
    assert len(first) == len(on(app)) == 3
    assert first != on(app)


def test_a_set_is_named_kept_over_a_restart_switched_on_and_deleted(start_app, home):
    app = at_mutators(start_app(1, mutators=("mirror", "taiko")))
    save_as(app, "Ours. $1 {x}")
    app = at_mutators(start_app(1))
    choose(app, "Your sets…")
    app.choose("Ours. $1 {x}", "a a")
    assert (app.screen, on(app)) == ("mutators", {"mirror", "taiko"})
    app.tap("a")
    app.choose("Ours", "a dpdown a a")
    assert "Ours. $1 {x}" in rows(app), "it asks first"
    app.tap("a dpdown a dpdown a")
    assert json.loads((home / "settings.json").read_text())["mutator_sets"] == {}


def test_a_name_that_is_taken_is_asked_about(start_app):
    app = at_mutators(start_app(1, mutators=("mirror",)))
    app.session.preferences.set_option("mutator_sets", {"Ours": ("taiko",)})
    save_as(app, "Ours")
    assert app.session.preferences.settings.mutator_sets == {"Ours": ("taiko",)}
    app.tap("dpdown a")
    assert app.session.preferences.settings.mutator_sets == {"Ours": ("mirror",)}


def test_a_damaged_or_outdated_set_costs_no_other(start_app, home):
    sets = {"Bad": 7, "Old": ["gone\0", "moonless", "stillness", "taiko"]}
    home.mkdir(exist_ok=True)
    (home / "settings.json").write_text(json.dumps({"music": 5, "mutator_sets": sets}))
    app = at_mutators(start_app(1))
    choose(app, "Your sets…")
    app.choose("Old", "")
    app.wait(0.1)
    app.tap("a a")
    assert (on(app), "2 left out" in app.toasts) == ({"moonless", "taiko"}, True)
    stored = json.loads((home / "settings.json").read_text())
    assert (stored["music"], stored["mutator_sets"]) == (5, {"Old": sets["Old"]})


def test_those_that_are_on_are_named_in_the_pause_and_in_the_replay(start_app):
    app = start_app(2, mutators=("typhoon", "last_laugh")).to_fight()
    app.tap("start")
    assert {"Typhoon", "Last Laugh"} <= app.words()
    app.wait(0.3)
    app.tap("start")
    app.live.recording.end()
    app.session.navigator.open(routes.WatchReplay(Replay(bytes(app.live.recording.recorder.data))))
    app.wait_for("replay", 1)
    assert {"Typhoon", "Last Laugh"} <= app.words()


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--mutators one_hit_kils", "one_hit_kills"),
        ("--mutators one_hit_kills --mode village", "not for Village"),
    ],
)
def test_a_bad_or_unsuitable_name_exits_with_2(flags, cause):
    command = [sys.executable, "-m", "brawler", *flags.split()]
    done = subprocess.run(command, env=os.environ, capture_output=True, text=True, timeout=60)
    assert (done.returncode, cause in done.stderr) == (2, True)

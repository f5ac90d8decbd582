import json
import os
import subprocess
import sys

import pytest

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


def rows(app):
    return {row.label: row.value for row in app.game.stack.top.rows()}


def test_a_mutator_is_switched_on_counted_named_played_and_remembered(start_app):
    app = at_mutators(start_app(2, MANY))
    app.choose("One-hit kills")
    app.choose("Twist 21")
    assert {"2 of 24 on", "The twist numbered 21."} <= app.words()
    app.tap("b")
    assert rows(app)["Mutators…"] == "2 on"
    app.tap("b")
    assert any(line.endswith("One-hit kills, Twist 21") for line in app.words())
    assert app.to_fight().match.setup.mutators == ("one_hit_kills", "twist_21")
    assert start_app(2, MANY).to_fight().match.setup.mutators == ("one_hit_kills", "twist_21")


def test_all_can_be_switched_off_at_once(start_app):
    app = at_mutators(start_app(1, MANY, mutators=("catch_up", "twist_3")))
    app.tap("dpup a")
    assert "On" not in rows(app).values()


def test_a_cooperative_mode_hides_and_leaves_out_the_versus_ones(start_app):
    app = start_app(1, MANY, mode="village")
    app.session.preferences.set_rule("match.mutators.one_hit_kills", True)
    at_mutators(app).choose("Twist 0")
    assert "One-hit kills" not in rows(app)
    app.tap("b b")
    assert app.to_fight().match.setup.mutators == ("twist_0",)


def test_the_flag_stands_in_for_the_saved_ones_stacks_and_is_not_remembered(start_app, home):
    start_app(1, MANY).session.preferences.set_rule("match.mutators.catch_up", True)
    app = at_mutators(start_app(1, MANY, mutators=("twist_1", "twist_1")))
    assert [label for label, value in rows(app).items() if value == "On"] == ["Twist 1"]
    app.choose("Twist 2")
    app.tap("b b")
    assert app.to_fight().match.setup.mutators == ("twist_1", "twist_1", "twist_2")
    stored = json.loads((home / "settings.json").read_text())["rules"]
    assert stored == {"match.mutators.catch_up": True, "match.mutators.twist_2": True}


def test_one_that_does_not_go_with_another_stays_off_with_a_reason(start_app):
    app = at_mutators(start_app(1, CLASHING))
    app.choose("Late")
    app.choose("Early")
    assert app.session.lobby.mutators == ("late",)
    assert "least (15) is more than most (10)" in app.toasts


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

"""Whatever `brawler check` accepts also launches, is drawn, and is watched again from the disk.

`BRAWLER_RULE_SEEDS=100 pytest -k made_up` tries more.
"""

import os
from random import Random

import pytest

from tests.random_rules import Inventor

SEEDS = sorted({11, *range(1, 1 + int(os.environ.get("BRAWLER_RULE_SEEDS", "1")))})
"""The eleventh has an effect with no reach, which once could not be drawn."""


def leave_the_match(app):
    """Some rules end it within moments."""
    if app.screen == "match":
        app.tap("start")
        app.wait(0.3)
    if app.screen == "pause":
        app.abandon()
    else:
        app.wait_for("results", 30)
        app.wait(1.5)
        app.tap("b b")


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.usefixtures("backdrop")
def test_made_up_rules_launch_and_their_replay_is_watched(start_app, seed):
    rng = Random(-seed * 1000)
    rules = Inventor(rng).rules()
    mutators = (rng.choice(("mutator0", "mutator1")),)
    app = start_app(1, rules, bots=3, arena="arena0", mutators=mutators)
    app.wait(0.1)
    app.to_select()
    for seat in app.party:
        seat.class_id = f"fighter{seat.number % 3}"
    app.wait(0.1)
    app.tap("a start")
    assert [seat.class_id for seat in app.match.setup.seats[:2]] == ["fighter0", "fighter1"]
    for button in ("x", "b", "rightshoulder", "a", "y"):
        if app.screen == "match":
            app.tap(button)
        app.wait(0.15)
    match = app.match
    leave_the_match(app)
    app.take("replays").tap("a")
    app.wait(0.5)
    assert app.screen == "replay"
    assert len(app.game.stack.top._playback.replay) == match.tick

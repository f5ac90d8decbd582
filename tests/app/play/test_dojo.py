from collections import Counter
from unittest.mock import patch

import pytest

from brawler.app.play.drill import Drill
from brawler.app.play.training import LESSON, Dojo
from brawler.view.hud.card_layout import lay_out_cards
from tests.scenario import rules_with


def test_the_dojo_reads_out_damage_and_lets_you_change_class_and_take_powerups(start_app):
    app = start_app(1).open("dojo")
    app.tap("start")
    app.choose("Your class", "dpright dpright")
    app.choose("Dummy's class", "dpright")
    app.choose("Take a powerup", "dpright a")
    app.tap("b")
    app.wait(0.6)
    assert [card.look for card in app.match.frame().cards] == ["ashigaru", "sohei"]
    assert app.match.frame().cards[0].powerups == ("bear_trap",)
    star = app.traced("hurt")[-1]["damage"]
    assert app.game.stack.top._readout.damage.startswith(f"Last hit {star:.1f}")
    app.wait(5)
    assert (app.screen, app.match.frame().cards[1].meters["health"].fraction) == ("dojo", 1)


@pytest.mark.parametrize(
    ("steps", "kinds"), [(0, set()), (1, {"guarded"}), (2, {"threw"}), (3, {"swung"})]
)
def test_the_dummy_stands_blocks_attacks_or_fights(start_app, steps, kinds):
    app = start_app(1).open("dojo")
    app.tap("start")
    app.choose("The dummy", "dpright " * steps + "b")
    app.wait(8)
    done = {kind for kind in ("guarded", "threw", "swung") if app.traced(kind)}
    assert done >= kinds if steps == 3 else done == kinds


def test_the_dojo_times_your_parry(start_app):
    app = start_app(1).open("dojo")
    app.tap("start")
    app.choose("The dummy", "dpright dpright b")
    while not app.traced("threw"):
        app.frames()
    app.pads[0].press("leftshoulder")
    app.wait(0.5)
    assert "ticks too early" in app.game.stack.top._readout.timing


def test_the_lesson_follows_what_you_do_and_lasts_a_minute_at_most(start_app):
    app = start_app(1).open("dojo")
    app.tap("start a a")
    app.wait(1.3)
    app.tap("a")
    assert app.game.stack.top._dojo.lesson.step is LESSON[1]
    app.wait(55)
    assert app.game.stack.top._dojo.lesson is None


def test_the_dojo_saves_restores_and_rewinds(start_app):
    app = start_app(1).open("dojo")
    start = app.at(0)
    app.tap("start")
    app.choose("Save this")
    for way_back, seconds in (("Back to the saved", 7), ("Rewind", 4)):
        app.tap("a")
        app.wait(seconds)
        assert app.at(0) != start
        app.tap("start")
        app.choose(way_back)
        assert app.at(0) == start


def test_the_readouts_lie_between_the_cards(start_app):
    app = start_app(1).open("dojo")
    app.wait(0.5)
    renderer, (layout, (first, second)) = app.session.renderer, lay_out_cards(2)
    with patch.object(renderer, "text", wraps=renderer.text) as text:
        app.game.paint()
    places = [call.args[1].real for call in text.call_args_list if "to see your" in call.args[0]]
    assert [first + layout.width < x < second for x in places] == [True, True]


def test_every_class_and_powerup_can_be_picked_from_its_page(start_app):
    app = start_app(1).open("dojo")
    rules = app.session.rules
    (class_id, kind), (name, powerup) = [*rules.classes.items()][-1], [*rules.powerups.items()][-1]
    app.tap("start")
    app.choose("Your class")
    assert {it.name for it in rules.classes.values()} <= app.words()
    app.choose(kind.name)
    app.choose("All powerups")
    assert {it.name for it in rules.powerups.values()} <= app.words()
    app.choose(powerup.name)
    app.frames(2)
    assert (app.match.class_of(0), app.match.frame().cards[0].powerups) == (class_id, (name,))
    app.tap("start a")
    assert app.game.stack.top.form.row.label == powerup.name


def test_every_mutator_can_be_tried_without_changing_the_match_rules(start_app):
    app = start_app(1, mode="village").open("dojo")
    app.tap("start")
    app.choose("Mutators")
    menu = app.game.stack.top
    for name in app.session.rules.mutators:
        app.tap("dpdown a")
        assert (menu._dojo.mutators, menu.form.row.value) == ((name,), "On")
        app.tap("a")
    app.choose("Switch all off", "")
    app.choose("One-hit kills", "a start b")
    app.wait(1)
    assert app.traced("died")
    assert not any(app.session.rules.match.mutators.values())


def test_the_dojo_moves_to_another_arena_with_its_classes(start_app):
    app = start_app(1).open("dojo")
    app.tap("start")
    app.choose("Your class", "dpright")
    app.choose("Arena")
    app.choose("Frozen Lake")
    app.wait(0.1)
    assert (app.screen, app.match.arena, app.match.class_of(0)) == ("dojo", "frozen_lake", "sohei")


def test_a_mode_is_practised_with_bots_begins_again_and_records_nothing(start_app, home):
    app = start_app(1, "modes: {kemari: {time: 2}}\nmatch: {countdown: 1}").open("dojo")
    app.tap("start")
    app.choose("Mode")
    app.choose("Kemari")
    app.wait(0.1)
    first = app.match
    assert (first.mode, first.skill_of(1)) == ("kemari", "normal")
    assert app.session.rules.modes["kemari"].about in app.words()
    for _ in range(60):
        app.frames(60 * (app.match is first))
    assert first.result and app.match is not first
    assert (app.screen, app.match.mode) == ("dojo", "kemari")
    assert not list(home.glob("replays/*"))


@pytest.mark.parametrize("people", [1, 2, 8])
def test_every_versus_mode_can_be_practised_by_any_party(people):
    rules = rules_with()
    dojo = Dojo(rules, 0, dict.fromkeys(range(people)))
    for name in (name for name, mode in rules.modes.items() if not mode.cooperative):
        dojo.restart(rules, Drill(name))
        teams = Counter(dojo.match.teams.values())
        assert (dojo.match.mode, len(set(teams.values()))) == (name, 1)

import pytest


@pytest.mark.parametrize("debug", [True, False])
def test_the_debug_keys_work_only_with_debug(start_app, debug):
    app = start_app(1, "match: {arena: bamboo_grove}", debug=debug).to_fight()
    app.type("f4 f5 f1 1 2 3 4 5 6 7 f6")
    tick = app.match.tick
    app.wait(0.2)
    app.type("f7")
    app.wait(0.2)
    assert (app.match.tick == tick + 1) == debug
    assert bool(app.match.frame().cards[0].powerups) == debug
    assert any(line["thing"] == "wasp" for line in app.traced("appeared")) == debug


@pytest.mark.parametrize(("debug", "changes"), [(True, ["sohei"]), (False, [])])
def test_a_button_cycles_your_class_only_with_debug(start_app, debug, changes):
    app = start_app(2, debug=debug).to_fight()
    app.tap("leftstick")
    assert [line["class_id"] for line in app.traced("class_changed")] == changes

import json


def test_only_changed_rules_are_remembered_and_the_command_line_is_not(start_app, home):
    app = start_app(1, mode="survival", arena="night_temple").to_select()
    app.tap("back")
    app.choose("Lives", "dpright")
    app.choose("Friendly fire", "a a")
    app.choose("Choose powerups")
    app.choose("Mine")
    stored = json.loads((home / "settings.json").read_text())["rules"]
    assert stored == {"modes.survival.lives": 2, "powerups.mine.enabled": False}
    rules = start_app(1).to_fight().match.rules
    assert (rules.modes["survival"].lives, rules.powerups["mine"].enabled) == (2, False)


def test_a_saved_rule_that_no_longer_fits_is_named_and_the_rest_hold(start_app, home):
    home.mkdir()
    rules = {"match.arena": "gone", "no.such.path": 1, "match.rounds": 3}
    (home / "settings.json").write_text(json.dumps({"rules": rules}))
    app = start_app(1)
    assert "match.arena, no.such.path" in app.toasts
    assert app.session.rules.match.rounds == 3


def test_switching_off_most_of_the_first_powerups_leaves_the_later_ones_on_for_good(start_app):
    app = start_app(1)
    first = list(app.session.rules.powerups)[:8]
    app.session.preferences.set_rules({f"powerups.{name}.enabled": False for name in first})
    powerups = start_app(1).session.rules.powerups
    assert [name for name, it in powerups.items() if not it.enabled] == first

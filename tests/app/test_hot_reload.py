import json

import pytest

from brawler import DataError, load_rules
from brawler.datafile.folders import shipped


@pytest.fixture
def save(home):
    def save(name, text, folder=home / "config"):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        draft = folder / ".draft"
        draft.write_text(text)
        draft.replace(folder / name)

    return save


def health(app, seat=0):
    return app.match.frame().cards[seat].meters["health"]


def test_a_saved_file_reaches_the_match_within_a_second_and_says_what_changed(start_app, save):
    app = start_app(2, "").to_fight()
    before = health(app).full
    save("classes.yaml", "samurai: {health: 160}")
    app.wait(1)
    assert health(app) == (160, 160)
    assert app.toasts == f"samurai health {before:g} → 160"
    assert len(app.traced("config_reloaded")) == 1


def test_a_bad_save_leaves_the_last_good_rules_and_shows_where_and_why(start_app, save):
    app = start_app(2, "").to_fight()
    save("classes.yaml", "samurai: {health: 160}")
    app.wait(1)
    save("classes.yaml", "samurai:\n  health:170\n  armor: 3")
    app.wait(1)
    assert health(app).full == 160
    assert "classes.yaml:2: no space after the colon. Write 'health: 170'." in app.toasts
    assert "classes.yaml:2" in app.traced("config_rejected")[0]["message"]


def test_no_file_ends_the_match_and_a_stray_one_is_named(start_app, save, home):
    app = start_app(2, "").to_fight()
    for name, text, cause in (
        ("classes.yaml", "%YAML 1.0\n---\n", "only YAML 1.1 and 1.2"),
        ("classes.yaml", 'samurai: {name: "\\U00110000"}', "not text"),
        ("gear.yaml.txt", "", "Rename it to 'gear.yaml'"),
    ):
        save(name, text)
        app.wait(0.7)
        assert app.screen == "match"
        assert cause in app.toasts


def test_a_file_that_is_still_being_written_is_not_read(start_app, save):
    app = start_app(0, "")
    text = "samurai:\n  health: 160\n"
    for length in range(1, len(text), 2):
        save("classes.yaml", text[:length])
        app.wait(0.15)
    save("classes.yaml", text)
    app.wait(1)
    assert (len(app.traced("config_reloaded")), app.traced("config_rejected")) == (1, [])


def test_the_toast_names_what_masks_an_edit(start_app, save, tmp_path):
    save("classes.yaml", "samurai: {health: 150}", tmp_path / "mod")
    app = start_app(0, "", config=tmp_path / "mod")
    app.session.preferences.set_rule("modes.survival.lives", 5)
    save("classes.yaml", "samurai: {health: 160}")
    save("modes.yaml", "survival: {lives: 9}")
    app.wait(1)
    assert f"samurai health is masked by {tmp_path / 'mod' / 'classes.yaml'}:1" in app.toasts
    assert "survival lives is masked by a choice in the match rules menu" in app.toasts


def test_a_changed_arena_applies_from_the_next_round(start_app, save):
    app = start_app(2, "", arena="river_crossing").to_fight()
    save("arenas/river_crossing.yaml", "map: |\n  S....S\n  ......\n")
    app.wait(1)
    assert "next round" in app.toasts
    assert len(app.match.frame().arena.grounds) == 16
    app.tap("start")
    app.wait(0.3)
    app.abandon("Rematch")
    app.wait(0.1)
    assert len(app.match.frame().arena.grounds) == 2


def test_removing_a_class_that_is_in_play_does_no_harm(start_app, save):
    app = start_app(2, "").to_fight()
    save("classes.yaml", "samurai: null")
    app.wait(1)
    assert "samurai removed" in app.toasts
    app.tap("start")
    app.wait(0.3)
    app.abandon("Restart the round")
    assert "samurai" not in app.traced("match_started")[-1]["classes"]


def test_a_bad_file_at_launch_is_named_in_the_window_and_play_can_go_on(start_app, save):
    save("classes.yaml", "samurai: {helth: 1}")
    with pytest.raises(DataError) as refusal:
        load_rules()
    app = start_app(1, problems=refusal.value.problems)
    app.wait(0.1)
    assert app.screen == "problems"
    app.tap("a")
    assert app.to_fight().screen == "match"


def test_every_shipped_file_is_read_the_same_however_it_is_saved(tmp_path):
    """UTF-16, CRLF, a document marker and `.yml`, for each of them."""
    for path in shipped("config").rglob("*.yaml"):
        copy = tmp_path / "mod" / path.relative_to(shipped("config")).with_suffix(".yml")
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_bytes(f"---\n{path.read_text('utf-8')}".replace("\n", "\r\n").encode("utf-16"))
    assert json.dumps(load_rules(tmp_path / "mod").model_dump()) == json.dumps(
        load_rules().model_dump()
    )


def test_the_dojos_menu_opens_after_a_mutator_is_deleted(start_app, save):
    app = start_app(1, "").open("dojo")
    for text in "twice: {extends: catch_up, name: Twice}", "":
        save("mutators.yaml", text)
        app.wait(1)
    app.tap("start")
    assert (app.screen, "Arena…" in app.words()) == ("dojo_menu", True)

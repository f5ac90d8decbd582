import json

import pytest

from brawler import DataError, load_rules
from brawler.app.play.training import LESSON
from brawler.datafile.folders import shipped


@pytest.fixture
def save(home):
    def save(name, text, folder=home / "config"):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        draft = folder / ".draft"
        draft.write_text(text)
        draft.replace(folder / name)

    return save


def health(room, seat=0):
    return room.match.frame().cards[seat].meters["health"]


def test_a_saved_file_reaches_the_match_within_a_second_and_says_what_changed(sofa, save):
    room = sofa(2, "").to_fight()
    before = health(room).full
    save("classes.yaml", "samurai: {health: 160}")
    room.wait(1)
    assert health(room) == (160, 160)
    assert room.toasts == f"samurai health {before:g} → 160"
    assert len(room.traced("config_reloaded")) == 1


def test_a_bad_save_leaves_the_last_good_rules_and_shows_where_and_why(sofa, save):
    room = sofa(2, "").to_fight()
    save("classes.yaml", "samurai: {health: 160}")
    room.wait(1)
    save("classes.yaml", "samurai:\n  health:170\n  armor: 3")
    room.wait(1)
    assert health(room).full == 160
    assert "classes.yaml:2: no space after the colon. Write 'health: 170'." in room.toasts
    assert "classes.yaml:2" in room.traced("config_rejected")[0]["message"]


def test_a_file_that_is_still_being_written_is_not_read(sofa, save):
    room = sofa(0, "")
    text = "samurai:\n  health: 160\n"
    for length in range(1, len(text), 2):
        save("classes.yaml", text[:length])
        room.wait(0.15)
    save("classes.yaml", text)
    room.wait(1)
    assert (len(room.traced("config_reloaded")), room.traced("config_rejected")) == (1, [])


def test_the_toast_names_what_masks_an_edit(sofa, save, tmp_path):
    save("classes.yaml", "samurai: {health: 150}", tmp_path / "mod")
    room = sofa(0, "", config=tmp_path / "mod")
    room.session.preferences.set_rule("modes.survival.lives", 5)
    save("classes.yaml", "samurai: {health: 160}")
    save("modes.yaml", "survival: {lives: 9}")
    room.wait(1)
    assert f"samurai health is masked by {tmp_path / 'mod' / 'classes.yaml'}:1" in room.toasts
    assert "survival lives is masked by a choice in the match rules menu" in room.toasts


def test_a_changed_arena_applies_from_the_next_round(sofa, save):
    room = sofa(2, "", arena="river_crossing").to_fight()
    save("arenas/river_crossing.yaml", "map: |\n  S....S\n  ......\n")
    room.wait(1)
    assert "next round" in room.toasts
    assert len(room.match.frame().arena.grounds) == 16
    room.tap("start")
    room.wait(0.3)
    room.tap("dpup dpup dpup a")
    room.wait(0.1)
    assert len(room.match.frame().arena.grounds) == 2


def test_removing_a_class_that_is_in_play_does_no_harm(sofa, save):
    room = sofa(2, "").to_fight()
    save("classes.yaml", "samurai: null")
    room.wait(1)
    assert "samurai removed" in room.toasts
    room.tap("start")
    room.wait(0.3)
    room.tap("dpup dpup dpup a")
    assert "samurai" not in room.traced("match_started")[-1]["classes"]


def test_a_bad_file_at_launch_is_named_in_the_window_and_play_can_go_on(sofa, save):
    save("classes.yaml", "samurai: {helth: 1}")
    with pytest.raises(DataError) as refusal:
        load_rules()
    room = sofa(1, problems=refusal.value.problems)
    room.wait(0.1)
    assert room.screen == "problems"
    room.tap("a")
    assert room.to_fight().screen == "match"


def test_the_dojo_reads_out_damage_and_lets_you_change_class_and_take_powerups(sofa):
    room = sofa(1).open("dojo")
    room.tap("start")
    room.choose("Your class", "dpright dpright")
    room.choose("Dummy's class", "dpright")
    room.choose("Take a powerup", "dpright a")
    room.tap("b")
    room.wait(0.6)
    assert [card.look for card in room.match.frame().cards] == ["ashigaru", "sohei"]
    assert room.match.frame().cards[0].powerups == ("bear_trap",)
    assert room.game.stack.top._readout.damage.startswith("Last hit 10.0")
    room.wait(5)
    assert (room.screen, health(room, 1).fraction) == ("dojo", 1)


@pytest.mark.parametrize(
    ("steps", "deeds"), [(0, set()), (1, {"guarded"}), (2, {"threw"}), (3, {"swung"})]
)
def test_the_dummy_stands_blocks_attacks_or_fights(sofa, steps, deeds):
    room = sofa(1).open("dojo")
    room.tap("start")
    room.choose("The dummy", "dpright " * steps + "b")
    room.wait(8)
    done = {kind for kind in ("guarded", "threw", "swung") if room.traced(kind)}
    assert done >= deeds if steps == 3 else done == deeds


def test_the_dojo_times_your_parry(sofa):
    room = sofa(1).open("dojo")
    room.tap("start")
    room.choose("The dummy", "dpright dpright b")
    while not room.traced("threw"):
        room.frames()
    room.pads[0].press("leftshoulder")
    room.wait(0.5)
    assert "ticks too early" in room.game.stack.top._readout.timing


def test_the_lesson_follows_what_you_do_and_lasts_a_minute_at_most(sofa):
    room = sofa(1).open("dojo")
    room.tap("start a a")
    room.wait(1.3)
    room.tap("a")
    assert room.game.stack.top._dojo.lesson.step is LESSON[1]
    room.wait(55)
    assert room.game.stack.top._dojo.lesson is None


@pytest.mark.parametrize("debug", [True, False])
def test_the_debug_keys_work_only_with_debug(sofa, debug):
    room = sofa(1, "match: {arena: bamboo_grove}", debug=debug).to_fight()
    room.type("f4 f5 f1 1 2 3 4 5 6 7 f6")
    tick = room.match.tick
    room.wait(0.2)
    room.type("f7")
    room.wait(0.2)
    assert (room.match.tick == tick + 1) == debug
    assert bool(room.match.frame().cards[0].powerups) == debug
    assert any(line["thing"] == "wasp" for line in room.traced("appeared")) == debug


def test_every_shipped_file_is_read_the_same_however_it_is_saved(tmp_path):
    """UTF-16, CRLF, a document marker and `.yml`, for each of them."""
    for path in shipped("config").rglob("*.yaml"):
        copy = tmp_path / "mod" / path.relative_to(shipped("config")).with_suffix(".yml")
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_bytes(f"---\n{path.read_text('utf-8')}".replace("\n", "\r\n").encode("utf-16"))
    assert json.dumps(load_rules(tmp_path / "mod").model_dump()) == json.dumps(
        load_rules().model_dump()
    )

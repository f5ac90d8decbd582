"""Building, changing and deleting playlists by pad."""

from unittest.mock import patch

import pytest

from brawler import load_rules
from brawler.datafile.folders import user_folder

BY_HAND = """# Friday's own.
extends: party
name: Friday   # as agreed
about: "Our usual."
Draft Every: 2   # not too many
win: 4
"""


def write(name, text):
    path = user_folder() / "config" / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


@pytest.fixture
def at_playlists(start_app):
    def start(config=None):
        app = start_app(2, load_rules(config)).to_select()
        app.tap("back")
        app.choose("Playlists")
        return app

    return start


def test_a_playlist_is_built_named_saved_played_and_found_again(at_playlists):
    own = write("playlists.yaml", "# Mine.\nquick: {extends: party, target: 15}\n")
    app = at_playlists()
    app.choose("New playlist")
    app.choose("Name")
    app.tap("a dpright a start")
    app.choose("Modes")
    app.tap("a")
    app.choose("Deathmatch", "a b")
    app.choose("Arenas")
    app.tap("a")
    app.choose("Tea", "a b")
    app.choose("Charms", "dpleft dpleft")
    app.choose("Save")
    assert "Playing" in app.words()
    saved = load_rules().playlists["my_ab"]
    assert saved == app.session.rules.playlists["my_ab"]
    assert (saved.name, saved.modes, saved.arenas) == ("Ab", ("deathmatch",), ("tea_room",))
    assert (saved.draft_every, saved.mutators) == (0, ())
    assert own.read_text() == "# Mine.\nquick: {extends: party, target: 15}\n"
    app.wait(1)
    assert not app.toasts
    app.tap("b b")
    app.to_fight()
    assert (app.match.mode, app.match.arena) == ("deathmatch", "tea_room")


def test_a_change_keeps_what_was_written_by_hand_even_meanwhile(at_playlists):
    path = write("playlists/friday.yaml", BY_HAND)
    app = at_playlists()
    app.choose("Friday", "a dpdown a")
    app.choose("Charms", "dpright")
    path.write_text(BY_HAND + "kill: 2\n")
    app.tap("b a")
    assert path.read_text() == BY_HAND.replace("Every: 2", "Every: 3") + "kill: 2\n"


def test_a_file_with_a_fault_is_left_alone_until_it_is_mended(at_playlists):
    path = write("playlists/friday.yaml", BY_HAND)
    app = at_playlists()
    app.choose("Friday", "a dpdown a")
    app.choose("Vote")
    path.write_text(broken := BY_HAND + "modes: [survival\n")
    app.tap("b a")
    assert path.read_text() == broken
    assert "friday.yaml has a fault" in app.session.saver.unsaved["playlists"]
    assert not app.session.rules.playlists["friday"].vote
    path.write_text(BY_HAND)
    app.session.saver.try_now()
    assert path.read_text() == BY_HAND + "vote: false\n"


def test_a_full_disk_loses_no_playlist(at_playlists):
    app = at_playlists()
    app.choose("New playlist")
    with patch("brawler.storage.files.write_whole", side_effect=OSError(28, "No space left")):
        app.choose("Save")
        assert app.session.rules.playlist_id == "my_playlist"
    app.session.saver.try_now()
    assert "my_playlist" in load_rules().playlists


def test_backing_out_asks_and_can_throw_the_changes_away(at_playlists):
    app = at_playlists()
    app.choose("New playlist")
    app.choose("Length", "dpleft b")
    assert "Keep what you changed?" in app.words()
    app.tap("dpdown a")
    assert app.screen == "playlists"
    assert not (user_folder() / "config").exists()


def test_deleting_asks_keeps_the_text_and_leaves_no_stale_choice(at_playlists):
    path = write("playlists/friday.yaml", BY_HAND)
    app = at_playlists()
    app.choose("Friday", "a a a")
    app.choose("Friday", "a dpup a a")
    assert path.exists()
    app.tap("a dpup a dpdown a")
    assert path.with_name("friday.yaml.old1").read_text() == BY_HAND
    assert "friday" not in load_rules().playlists
    assert app.session.rules.playlist_id == "party"
    assert not app.session.preferences.settings.rules


def test_one_that_another_extends_is_not_deleted(at_playlists):
    path = write("playlists/friday.yaml", BY_HAND)
    write("playlists.yaml", "late: {extends: friday, name: Late}")
    app = at_playlists()
    app.choose("Friday", "a dpup a dpdown a")
    assert "no 'friday' to extend" in app.toasts
    assert path.exists()


def test_what_only_a_config_flag_brings_is_not_offered(at_playlists, tmp_path):
    (mod := tmp_path / "mod").mkdir()
    (mod / "modes.yaml").write_text("blitz: {extends: first_to, name: Blitz}")
    app = at_playlists(mod)
    app.choose("New playlist")
    app.choose("Modes")
    labels = [row.label for row in app.game.stack.top.rows()]
    assert "Survival" in labels
    assert not {"Blitz", app.session.rules.modes["village"].name} & set(labels)

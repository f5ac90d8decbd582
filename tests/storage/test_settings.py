import json
from contextlib import closing

import pytest

from brawler.storage.saver import Saver
from brawler.storage.settings import Layout, Settings
from brawler.storage.settings_file import SettingsFile

GOOD = '"effects": 40, "layouts": {"pad é": {"bindings": {"dash": ["north"]}}}'
LAYOUTS = {"pad é": Layout(bindings={"dash": ("north",)})}


@pytest.fixture
def path(tmp_path):
    (folder := tmp_path / "my settings é").mkdir()
    return folder / "settings.json"


def change(file, **values):
    for name, value in values.items():
        setattr(file.settings, name, value)
    file.save()


def next_launch(path, saver):
    saver.try_now()
    return SettingsFile(path, saver).settings


def test_settings_come_back_as_they_were_saved_and_can_be_reset(path, saver):
    file = SettingsFile(path, saver)
    change(file, music=30, rules={"match.mode": "shrine", "match.catch_up": True}, layouts=LAYOUTS)
    assert next_launch(path, saver) == file.settings
    change(file, music=70, rules={}, layouts={"pad é": Layout()})
    again = next_launch(path, saver)
    assert (again.music, again.rules, again.layouts.get("pad é", Layout())) == (70, {}, Layout())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_it_is_read_however_an_editor_saved_it(path, saver, encoding):
    path.write_bytes(f'\r\n{{{GOOD}, "later": [1]}}\r\n'.encode(encoding))
    change(SettingsFile(path, saver), music=10)
    assert next_launch(path, saver) == Settings(music=10, effects=40, layouts=LAYOUTS, later=[1])
    assert bool(saver.notes) == (encoding == "cp1252")  # That is not JSON, so it is repaired.


@pytest.mark.parametrize(
    ("text", "named"),
    [
        (f'{{"music": 101, {GOOD}}}', "music"),
        (
            f'{{"music": {{}}, "lines": {{"a": 1}}, "format": "one", {GOOD}}}',
            "music, lines.a, format",
        ),
        (f'{{"x": "\\ud800", {GOOD}}}', "for x"),
        (f'{{"\\ud800": 1, {GOOD}}}', "\\ud800"),
        (f'{{"rules": {{"a": NaN, "b": [1]}}, {GOOD}}}', "rules.a, rules.b"),
        (f'{{"x": {"[" * 400}{"]" * 400}, {GOOD}}}', "for x"),
        (f'{{{GOOD[:-2]}, "swapped": 7}}, "other": 1}}}}', "swapped, layouts.other"),
        (f"{{\n{GOOD},}}", "line 2"),
        (f'{{"kill_cam": True, // mine\n{GOOD}}}', "line 1"),
        (f'{{{GOOD}, "rul', "line 1"),
    ],
)
def test_only_the_bad_value_is_set_aside_and_a_copy_is_kept(path, saver, text, named):
    path.write_text(text, encoding="utf-8")
    file = SettingsFile(path, saver)
    assert file.settings == Settings(effects=40, layouts=LAYOUTS)
    change(file, music=10)
    assert next_launch(path, saver) == Settings(music=10, effects=40, layouts=LAYOUTS)
    saver.wait()
    (note,) = saver.notes
    assert named in note
    assert "settings.damaged1.json" in note
    assert path.with_suffix(".damaged1.json").read_text(encoding="utf-8") == text


@pytest.mark.parametrize(
    "content",
    [b"", b"[]", b"\xff\xfe\x00", b"\0" * 999, b"[" * 9999, b"{" * 9999, b"{}" + b" " * 1_000_000],
    ids=range(7),
)
def test_a_file_with_nothing_to_read_is_kept_aside(path, saver, content):
    path.write_bytes(content)
    change(SettingsFile(path, saver), music=10)
    assert next_launch(path, saver) == Settings(music=10)
    assert "damaged1" in saver.notes[0]
    assert path.with_suffix(".damaged1.json").read_bytes() == content


def test_a_file_from_a_newer_version_is_never_overwritten(path, saver):
    path.write_text('{"format": 2, "music": {"battle": 1}}')
    change(SettingsFile(path, saver), music=10)
    assert "newer" in saver.close()["settings"]
    assert json.loads(path.read_text()) == {"format": 2, "music": {"battle": 1}}


def test_a_write_that_fails_leaves_the_old_file_and_is_made_later(path, saver, full_disk):
    path.write_text('{"music": 10}')
    file = SettingsFile(path, saver)
    with full_disk():
        for music in (20, 30):
            change(file, music=music)
            saver.try_now()
        assert json.loads(path.read_text()) == {"music": 10}
        assert saver.notes == ["The settings cannot be saved yet: No space left on device."]
    assert (next_launch(path, saver).music, saver.unsaved) == (30, {})
    assert not list(path.parent.glob("*.tmp"))


def test_a_launch_clears_what_a_killed_game_left(path, saver):
    for name in ("settings.4242.tmp", "mine.tmp"):
        path.with_name(name).touch()
    SettingsFile(path, saver)
    saver.wait()
    assert [each.name for each in path.parent.glob("*.tmp")] == ["mine.tmp"]


def test_two_copies_keep_each_others_changes_even_when_they_write_at_once(path, saver):
    with closing(Saver()) as other:
        one, two = SettingsFile(path, saver), SettingsFile(path, other)
        change(one, layouts=LAYOUTS)
        saver.wait()
        change(two, music=10, layouts={"pad é": Layout(bindings={"use": ("west",)})})
        for number in range(10):
            change(one, rules=one.settings.rules | {f"a{number}": 1})
            change(two, rules=two.settings.rules | {f"b{number}": 1})
            saver.wait()
    both = next_launch(path, saver)
    assert (both.music, len(both.rules)) == (10, 20)
    assert both.layouts["pad é"].bindings == {"dash": ("north",), "use": ("west",)}


@pytest.mark.parametrize("spoil", [lambda path: path.unlink(), lambda path: path.write_text("")])
def test_a_file_that_is_lost_while_the_game_runs_is_written_again(path, saver, spoil):
    path.write_text(f"{{{GOOD}}}", encoding="utf-8")
    file = SettingsFile(path, saver)
    spoil(path)
    change(file, music=10)
    assert next_launch(path, saver) == Settings(music=10, effects=40, layouts=LAYOUTS)

import json

import pytest

from brawler.storage.settings import Settings, SettingsFile


@pytest.fixture
def path(tmp_path):
    return tmp_path / "my settings é" / "settings.json"


def written(path, content):
    path.parent.mkdir()
    path.write_bytes(content)
    return SettingsFile(path)


def test_settings_come_back_as_they_were_saved(path):
    first = SettingsFile(path)
    first.settings.music, first.settings.rules = (
        30,
        {"match.mode": "shrine", "match.catch_up": True},
    )
    first.save()
    assert SettingsFile(path).settings == first.settings
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b'{"music": 3',
        b'{"music": "loud"}',
        b"[]",
        b"\xff\xfe\x00",
        b'{"lines": 7}',
        b"[" * 9999,
    ],
)
def test_a_damaged_file_is_kept_aside_and_reported(path, content):
    file = written(path, content)
    assert file.settings == Settings()
    assert "damaged1" in file.notes[0]
    file.save()
    assert path.with_suffix(".damaged1.json").read_bytes() == content


def test_a_file_from_a_newer_version_is_never_overwritten(path):
    file = written(path, b'{"format": 2, "music": {"battle": 1}}')
    file.save()
    assert json.loads(path.read_text())["format"] == 2
    assert "newer" in file.notes[0]


def test_a_folder_that_cannot_be_written_is_reported_once(path):
    path.parent.write_text("a file, where the folder should be")
    file = SettingsFile(path)
    file.save()
    file.save()
    assert len(file.notes) == 1


def test_a_save_that_fails_half_way_leaves_the_old_file(path, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    file = written(path, b'{"music": 10}')
    monkeypatch.setattr("os.fsync", full_disk)
    file.settings.music = 20
    file.save()
    assert SettingsFile(path).settings.music == 10
    assert "No space" in file.notes[0]

import pytest

from brawler.datafile.problem import DataError
from brawler.datafile.reader import read_yaml
from brawler.datafile.text import read_text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("name", ["Zoë", "“Tank”", "™©", "ÉÀÈÙ"])
def test_a_name_survives_each_encoding(tmp_path, encoding, name):
    text = f"name: {name}\n"
    (tmp_path / "a.yaml").write_bytes(text.encode(encoding))
    assert read_text(tmp_path / "a.yaml") == text


@pytest.mark.parametrize(
    ("encoding", "comment"),
    [("shift_jis", "忍者の体力…"), ("cp1250", "Příliš žluťoučký Ź"), ("cp1251", "здоровье Ѓ")],
)
def test_a_comment_may_be_in_any_code_page(tmp_path, encoding, comment):
    (tmp_path / "a.yaml").write_bytes(f"# {comment}\nhealth: 5  # {comment}\n".encode(encoding))
    assert read_yaml(tmp_path / "a.yaml").plain() == {"health": "5"}


def test_a_large_file_and_a_folder_are_refused_by_name(tmp_path):
    (tmp_path / "a.txt").write_bytes(b"x" * 500_001)
    with pytest.raises(DataError, match=r"a\.txt:1: the file is over 0\.5 MB"):
        read_text(tmp_path / "a.txt", 500_000)
    with pytest.raises(DataError, match="it is not a file"):
        read_text(tmp_path)

import codecs

import pytest

from brawler import DataError, load_rules
from brawler.datafile.folders import shipped
from brawler.datafile.reader import parse_yaml
from brawler.rules.maps.layout import lay_out
from tests.scenario import rules_with


@pytest.fixture
def load(tmp_path):
    def load(content, name="classes.yaml"):
        path = tmp_path / "config" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return load_rules(tmp_path / "config")

    return load


def test_each_layer_overrides_only_the_keys_that_it_names(load, home):
    (home / "config").mkdir(parents=True)
    (home / "config" / "classes.yaml").write_text("samurai: {health: 150, armor: 33}")
    samurai = load("samurai:\n  health: 160\n").classes["samurai"]
    assert (samurai.health, samurai.armor, samurai.name) == (160, 33, "Samurai")


def test_a_class_extends_another_after_all_layers_merge(load):
    daimyo = load("daimyo: {extends: samurai, name: no}\nsamurai: {health: 7}").classes["daimyo"]
    assert (daimyo.name, daimyo.look, daimyo.health) == ("no", "samurai", 7)


@pytest.mark.parametrize(
    "content",
    [
        "samurai:\r\n  move_speed: 4.5\r\n",
        codecs.BOM_UTF8 + b"---\nsamurai:\n  move_speed: 4.5",
        "samurai:\n  move_speed: 4.5".encode("utf-16"),
        "samurai:\n  move_speed: 4.5 # très vite".encode("cp1252"),
        "Samurai:\n  Move Speed: '4.5'",
        "samurai:\n  move-speed: 4,5",
        "samurai:\n\xa0\xa0move_speed:\xa04.5",
        "format: 1\nsamurai:\n  move_speed: 045e-1",
    ],
)
def test_yaml_as_people_save_and_type_it(load, content):
    assert load(content, "classes.yml").classes["samurai"].move_speed == 4.5


@pytest.mark.parametrize("content", ["", "# nothing\n", "---\n", "samurai:\n  # health: 1\n"])
def test_an_empty_file_changes_nothing(load, content):
    assert load(content).classes == rules_with().classes


@pytest.mark.parametrize(
    ("content", "line", "cause"),
    [
        ("samurai:\n  health: lots", 2, "not a number"),
        ("samurai:\n  health: 0", 2, "from 1 to 10000"),
        ("samurai:\n  health: .nan", 2, "from 1 to 10000"),
        ("samurai:\n  armor: 1e99", 2, "from 0 to 80"),
        ("samurai:\n  health: 1,500", 2, "1500 or 1.500"),
        ("samurai: {health: 1,5}", 1, "decimal point"),
        ("samurai:\n  health:140\n  armor: 3", 2, "no space after the colon"),
        ("samurai:\n\thealth: 140", 2, "tab"),
        ("samurai:\n  helth: 140", 2, "Did you mean 'health'"),
        ("samurai:\n  melee: katanna", 2, "Did you mean 'katana'"),
        ("samurai:\n  health: 1\n  health: 2", 3, "already set on line 2"),
        ("a: {extends: b}\nb: {extends: a}", 1, "circle"),
        pytest.param(
            "a0: &a0 [x, x]\n"
            + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(30)),
            13,
            "counting aliases",
            id="runaway",
        ),
        ("samurai:\n  look: #ff0000", 2, "reads as a comment"),
        ("format: 2", 1, "format 1"),
        ("a: " + "[" * 40 + "]" * 40, 1, "32 deep"),
        pytest.param("#" * 1_000_001, 1, "1 MB", id="huge"),
    ],
)
def test_a_bad_value_gets_file_line_and_cause(load, content, line, cause):
    with pytest.raises(DataError) as refusal:
        load(content)
    lines = str(refusal.value).splitlines()
    assert any(f"classes.yaml:{line}: " in text and cause in text for text in lines), lines


def test_every_problem_is_reported_at_once(load):
    with pytest.raises(DataError) as refusal:
        load("samurai: {health: -1}\nsohei: {armor: 99}")
    assert len(refusal.value.problems) == 2


def test_a_misspelt_file_name_is_not_ignored(load):
    with pytest.raises(DataError, match=r"Did you mean 'classes\.yaml'"):
        load("samurai: {health: 5}", "clases.yaml")


def test_a_users_text_cannot_drive_the_terminal(load):
    with pytest.raises(DataError) as refusal:
        load('samurai: {"\\e[2J": 5}')
    assert "\x1b" not in str(refusal.value)


@pytest.mark.parametrize(
    ("rows", "where", "cause"),
    [
        (["S..S", "...", "...."], "row 2, column 4", "3 tiles"),
        (["S..S", "..?."], "row 2, column 3", "unknown symbol '?'"),
        (["S.S#S", "...#."], "row 1, column 5", "cannot be reached"),
        (["S..S", "..!."], "row 2, column 3", "blocked"),
        (["S" + "." * 159 + "S"], "row 1, column 161", "at most 160 by 160"),
        (["SS"] * 161, "row 161, column 1", "at most 160 by 160"),
        (["S.S S", "..."], "row 1, column 5", "cannot be reached"),
        (["S" * 160] + ["*" * 160] * 26, "row 27, column 1", "at most 4,000 things"),
    ],
)
def test_a_flawed_arena_is_refused_with_row_and_column(load, rows, where, cause):
    head = 'name: A\ntheme: dusk\nfloor: grass\nlegend: {"!": {spot: spawn, thing: rock}}\nmap: |\n'
    with pytest.raises(DataError) as refusal:
        load(head + "".join(f"  {row}\n" for row in rows), "arenas/mine.yaml")
    assert where in str(refusal.value)
    assert cause in str(refusal.value)


def test_every_number_in_the_class_file_has_a_comment():
    lines = (shipped("config") / "classes.yaml").read_text(encoding="utf-8").splitlines()
    stats = [line for line in lines if line.partition(": ")[2][:1].isdigit()]
    assert stats
    assert [line for line in stats if "#" not in line] == []


def test_the_first_three_classes_keep_their_characters():
    samurai, sohei, ashigaru = (
        rules_with().classes[name] for name in ("samurai", "sohei", "ashigaru")
    )
    for stat in ("health", "armor", "melee_damage"):
        assert getattr(samurai, stat) > getattr(ashigaru, stat) > getattr(sohei, stat)
    for stat in ("move_speed", "throw_speed"):
        assert getattr(samurai, stat) < getattr(ashigaru, stat) < getattr(sohei, stat)
    assert samurai.block_cooldown < min(sohei.block_cooldown, ashigaru.block_cooldown)


@pytest.mark.parametrize("name", rules_with().arenas)
def test_a_shipped_arena_has_a_spawn_for_each_head_and_a_powerup_spot(name):
    arena = rules_with().arenas[name]
    layout = lay_out(arena, rules_with().terrain)
    assert len(layout.spawns) >= arena.players.most
    is_bare = arena.only and all(rules_with().modes[mode].bare for mode in arena.modes)
    assert layout.powerup_spots or is_bare


def test_the_quick_parser_reads_the_shipped_files_as_the_careful_one_does():
    for path in (*shipped("config").rglob("*.yaml"), *shipped("assets").rglob("*.yaml")):
        text = path.read_text(encoding="utf-8")
        assert parse_yaml(text, path.name, quick=True) == parse_yaml(text, path.name)

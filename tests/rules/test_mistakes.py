"""Files and folders as people really make them: each is read as meant, or named with the fix."""

import pytest

from brawler import DataError, load_rules
from brawler.datafile import extends
from brawler.rules.loading import layers, patching

HEAD = "name: Pond\ntheme: dusk\nfloor: grass\n"
POND = f"{HEAD}map: |\n  #####\n  #S.S#\n  #####\n"


@pytest.fixture
def load(tmp_path):
    def load(files):
        (tmp_path / "mod").mkdir(exist_ok=True)
        for name, text in files.items():
            (tmp_path / "mod" / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / "mod" / name).write_text(text, encoding="utf-8")
        return load_rules(tmp_path / "mod")

    return load


@pytest.fixture
def said(load):
    def said(files):
        with pytest.raises(DataError) as refusal:
            load(files)
        return str(refusal.value).replace("\\", "/").splitlines()

    return said


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("%YAML 1.0\n---\nninja: {}", 1, "only YAML 1.1 and 1.2"),
        ('ninja:\n  armor: 1\n  name: "\\U00110000"', 3, "not text"),
        ('ninja:\n  name: "\\UFFFFFFFF"', 2, "not text"),
        ('ninja:\n  name: "\\ud800"', 2, "not text"),
        ('ninja:\n  name: "a\\0"', 2, "not text"),
        ("```yaml\nninja: {}\n```", 1, "a Markdown fence"),
        ("ninja:\n  <<: 5", 2, "'<<' needs a mapping"),
        ("samuari: {health: 160}", 1, "Did you mean 'samurai'?"),
        ("ninja:\n  passive: The #1 tank", 2, "'#1 tank' reads as a comment"),
        ("ninja:\n  passive: #1 tank", 2, "'#1 tank' reads as a comment"),
        ("ninja:\n  passive: !wow he is fast", 2, "reads as a tag"),
        ("ninja:\n  passive: Tank: slow", 2, "in quotes"),
        ("ninja:\n  combo: {every: 1}", 2, "classes.ninja.combo.every: 1 is out of range"),
        ("ninja:\n  combo: {powr: 2}", 2, "ninja.combo.powr: unknown key. Did you mean 'power'?"),
        ("ninja:\n  on_death: {hit: {spares: 7}}", 2, "classes.ninja.on_death.hit.spares: needs"),
        ("a: {extends: ninja}\nb: {extends: a}\nninja: {armor: 99}", 3, "classes.ninja.armor: 99"),
        ("daimyo: {extends: samuari}", 1, "Did you mean 'samurai'?"),
    ],
)
def test_one_slip_gets_one_line_that_names_it(said, text, line, cause):
    (only,) = said({"classes.yaml": text})
    assert f"classes.yaml:{line}: " in only
    assert cause in only


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("arenas/a.yaml", POND.replace(" |", ""), ":4: a map's rows need 'map: |'"),
        ("arenas/a.yaml", POND.replace("|", ">"), ":4: a map's rows need 'map: |'"),
        ("arenas/a.yaml", f"{HEAD}map:\n  ####\n  S..S\n  ####", ":4: a map's rows need"),
        ("arenas/a.yaml", f"{HEAD}map:\n  *..S\n  S..:\n", ":4: a map's rows need"),
        ("arenas/a.yaml", f"{POND[:-8]}#####\n", ":7: this row of the map reads as a comment"),
        ("arenas/a.yaml", POND.replace("  #", "#"), ":5: this row of the map reads as a comment"),
        ("modes.yaml", "survivl: {lives: 2}", "Did you mean 'survival'?"),
        ("modes.yaml", "village: null", "the built-in mode 'village' must stay"),
        ("modes.yaml", "a.b: {extends: survival}", "cannot hold a full stop"),
        ("village.yaml", "raiders: {slime: {gold: x}}", "village.raiders.slime.gold: 'x'"),
        ("mutators.yaml", "a: {rules: {match: {respawn: x}}}", "mutators.a.rules.match.respawn"),
        ("mutators.yaml", "a: {rules: {match: null, gear: {}}}", "cannot remove match"),
        ("classes.yaml.txt", "", "Rename it to 'classes.yaml'"),
        ("classes.txt", "", "Rename it to 'classes.yaml'"),
        ("arenas/pond.yaml.txt", POND, "Rename it to 'pond.yaml'"),
        ("arena/pond.yaml", POND, "Rename it to 'arenas'"),
        ("pond.yaml", POND, "Move an arena into arenas/"),
        ("config/classes.yaml", "", "mod/config:1: is a folder too deep"),
    ],
)
def test_rows_and_files_that_would_be_lost_are_named(said, name, text, cause):
    (only,) = said({name: text})
    assert cause in only


def test_rules_directly_in_the_user_folder_are_named(home):
    home.mkdir(parents=True, exist_ok=True)
    (home / "classes.yaml").write_text("ninja: {health: 5}")
    with pytest.raises(DataError, match=r"classes\.yaml:1: .*Move it into .*config"):
        load_rules()
    assert load_rules(home).classes["ninja"].health == 5


def test_what_was_meant_is_read_and_backups_and_comments_are_left_alone(load):
    classes = """
        ninja: &quick {health: 50, armor: 5}
        sohei:
          armor: 6 #1 less
          <<: [*quick, {health: 1, move_speed: 3}]
          name: "\\ud83d\\ude42 #1"
          passive: Knows C# #a comment
    """
    spare = dict.fromkeys(("classes.yaml.txt", "gear.yaml.bak", "notes.txt", "old/gear.yaml"), "?")
    rules = load({"classes.yaml": classes, "Arenas/Pond.yaml": f"{POND}# a comment\n", **spare})
    sohei = rules.classes["sohei"]
    assert (sohei.health, sohei.armor, sohei.move_speed) == (50, 6, 3)
    assert (sohei.name, sohei.passive) == ("🙂 #1", "Knows C#")
    assert len(rules.arenas["pond"].rows) == 3


def test_no_problem_hides_another(said):
    lines = said(
        {
            "classes.yaml": "ninja: {health: 1, health: 2}\nsohei: {armor: 99}",
            "gear.yaml": "star: [",
            "props.yaml": "rock: {radius: 0}",
            "arenas/a.yaml": POND.replace("S.S", "S#S") + "abuot: x",
            "arenas/b.yaml": POND.replace("S.S", "S?S").replace("grass", "gras"),
            "enemies.yaml": "slime: {thing: crate}",
            "mutators.yaml": "a: {rules: {match: {respawn: -1}, classes: {ninja: {armor: 1}}}}",
        }
    )
    causes = ["already set", "sohei.armor", "gear.yaml", "rock.radius", "abuot", "be reached"]
    causes += ["symbol '?'", "'gras'", "needs 'hunt'", "respawn"]
    assert [sum(cause in line for line in lines) for cause in causes] == [1] * len(causes)
    assert len(lines) == len(causes)


def test_mutators_that_are_switched_on_must_go_together(said):
    every = "{rules: {match: {powerups: {every: {%s}}}}}"
    mutators = f"a: {every % 'least: 50, most: 60'}\nb: {every % 'most: 40'}"
    (only,) = said({"mutators.yaml": mutators, "match.yaml": "mutators: {a: true, b: true}"})
    assert "least (50) is more than most (40)" in only


def many(line, count):
    return "".join(f"n{number}: {line}\n".replace("@", str(number)) for number in range(count))


def test_heirs_of_a_large_class_are_refused_before_they_are_built(said, monkeypatch):
    monkeypatch.setattr(extends, "MOST_INHERITED", 5000)
    tags = ", ".join(f"t{number}: 1" for number in range(500))
    text = f"big: {{extends: ninja, melee_against: {{{tags}}}}}\n" + many("{extends: big}", 200)
    (only,) = said({"classes.yaml": text})
    assert "over 5,000 values" in only


def test_a_flood_of_mistakes_is_cut_short(said):
    lines = said({"classes.yaml": many("{extends: samuari@}", 1100)})
    assert "Did you mean 'samurai'?" in lines[0]
    assert len(lines) == 1001
    assert "there are more problems" in lines[-1]


def test_too_many_rule_changes_are_refused_before_they_are_checked(said, monkeypatch):
    monkeypatch.setattr(patching, "MOST_CHANGED_IN_ALL", 10_000)
    (only,) = said({"mutators.yaml": many("{rules: {match: {respawn: x@}}}", 100)})
    assert "too many patches and mutators change rules" in only


def test_a_folder_has_a_limit_too(said, monkeypatch):
    monkeypatch.setattr(layers, "MOST_FILES", 100)
    (only,) = said({f"arenas/a{number}.yaml": POND for number in range(101)})
    assert "over 100 rule files" in only


def test_a_long_value_is_not_quoted_in_full(said):
    (only,) = said({"classes.yaml": f"ninja: {{melee: {'x' * 20_000}}}"})
    assert len(only) < 1000

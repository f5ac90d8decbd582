"""`brawler check` reads the art and the sound too, and reports everything in one pass."""

import os
import subprocess
import sys

import pytest

from tests.asset_files import ACID, png, problems_of, recording, svg, write

VOICE = "{wave: sine, pitch: 440, length: 0.1}"
LONG = "{wave: pluck, pitch: 1, length: 8, repeat: 7}"
BURSTS = ", ".join(f"b{n}: {{look: puff}}" for n in range(33))
SLIPS = {
    "classes.yaml": [
        ("ninja: {look: ninja.svg}", "Did you mean 'ninja'?"),
        ("ronin: {health: -5}", "out of range"),
        ("sapper: {look: samuri}", "Did you mean 'samurai'?"),
    ],
    "props.yaml": [("pine: {look: pien}", "Did you mean 'pine'?")],
    "powerups.yaml": [
        ("mine: {icon: mien}", "no assets/icons/mien.svg. Did you mean 'mine'?"),
        ("aikido: {icon: astray}", "things/astray.svg"),
    ],
    "abilities.yaml": [("heal: {icon: heel}", "Did you mean 'heal'?")],
    "patches.yaml": [("odd: {rules: {classes: {ninja: {look: ninjo}}}}", "Did you mean 'ninja'?")],
    "mutators.yaml": [("catch_up: {icon: ketch_up}", "Did you mean 'catch_up'?")],
    "village.yaml": [("upgrades: {tea: {icon: teaa}}", "Did you mean 'tea'?")],
    "strikes.yaml": [("katana: {smear: thrst}", "Did you mean 'thrust'?")],
    "arenas/castle_yard.yaml": [("theme: nite", "Did you mean 'night'?")],
    "assets/Themes/Mine.YML": [
        ("pale: {extends: dusk, floor: gren}", "'gren' is not a colour"),
        ("wild: {extends: dusk, fringe: {fren: {per_tile: 1}}}", "Did you mean 'fern'?"),
        ("dark: {extends: dusq}", "Did you mean 'dusk'?"),
        ("tiled: {extends: dusk, grounds: {wall: {stamp: wal}}}", "Did you mean 'wall'?"),
        ("wet: {extends: dusk, weather: {raindorp: {count: 9}}}", "Did you mean 'raindrop'?"),
        (
            "lush: {extends: dusk, fringe: {tuft: {per_tile: 10}, rice: {per_tile: 10}}}",
            "within 20",
        ),
    ],
    "assets/cues/mine.yaml": [
        ("dashd: {shake: 3}", "Did you mean 'dashed'?"),
        ("ended.pien: {shake: 3}", "Did you mean 'pine'?"),
        ("hurt: {shaek: 3}", "Did you mean 'shake'?"),
        ("died: {bursts: {sprak: {}}}", "Did you mean 'spark'?"),
        ("match_ended: {shake: 3}", "no one place"),
        (f"hid: {{bursts: {{{BURSTS}}}}}", "The most is 32"),
    ],
    "assets/rigs/mine.yaml": [("prop: {poses: {idle: {frames: 900}}}", "out of range")],
    "assets/hud/mine.yaml": [
        ("banners: {fight_begun: {text: Go}}", "Did you mean 'fight_began'?"),
        ("deaths: {shear_drop: {icon: icons/fire}}", "Did you mean 'sheer_drop'?"),
        ("cards: {gold: {icon: coin}}", "Did you mean 'ui/coin'?"),
    ],
    "assets/players.yaml": [("players: [{colour: '#ffffff', marker: sqare}]", "'square'?")],
    "assets/sounds/mine.yaml": [
        (f"parryed: {{voices: [{VOICE}]}}", "Did you mean 'parried'?"),
        ("special_used.ninjo: {}", "Did you mean 'ninja'?"),
        ("menu.bak: {}", "Did you mean 'back'?"),
        ("hid: {voices: [{wave: sine, pitch: 9, length: 1, repeat: 30, every: 8}]}", "lasts 233"),
        (f"died: {{voices: [{LONG}, {LONG}]}}", "add up to 112 seconds"),
        (f"drone: {{voices: [{LONG}]}}", None),
    ],
    "assets/music/mine.yaml": [
        ("menu: {tracks: {koto: {instrument: kotto}}}", "Did you mean 'koto'?"),
        ("victory: {step: 1, steps: 512}", "lasts 512 seconds"),
        ("batle_one: {extends: battle_one}", "Did you mean 'battle_one'?"),
        (
            "village_day: {tracks: {x: {instrument: drone, notes: %s}}}"  # noqa: UP031
            % " ".join(map(str, range(20))),
            "different notes add up to",
        ),
    ],
    "assets/ambience/mine.yaml": [
        ("duskk: {extends: dusk}", "Did you mean 'dusk'?"),
        ("mist: {calls: {gul: {every: 9}}}", "Did you mean 'gull'?"),
        ("rapids: {patter: {thunder: {rate: 60}}}", "times at once"),
    ],
    "assets/cues/list.yaml": [("- dashed", "needs 'name:' lines")],
    "assets/cues/torn.yaml": [("dashed: {shake: 3", "brackets")],
    "assets/things/torn.svg": [("<svg><g></svg>", "not sound SVG")],
    "assets/things/rigged.svg": [('<svg viewBox="0 0 9 9" data-rig="swrod"/>', "'sword'?")],
    "assets/things/shady.svg": [('<svg viewBox="0 0 9 9" data-shadw="4"/>', "'data-shadow'?")],
    "assets/icons/torn.png": [("no picture", "not a sound PNG")],
    "assets/sounds/dashed.wav": [("no sound", "cannot be played")],
    "assets/sounds/hurt.m4a": [("", "holds .ogg, .wav")],
    "assets/rigs/pond.yaml.txt": [("", "Take the '.txt' off")],
    "assets/theme/pond.yaml": [("", "Did you mean the folder 'themes'?")],
    "assets/cues.yaml": [("", "Put it in the folder cues.")],
    "assets/fighters/ninja.png": [("", "fighters/ holds .svg")],
}


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    """One run of the real command, with no display and no sound device."""
    files = {name: "\n".join(line for line, _ in slips) for name, slips in SLIPS.items()}
    files |= ACID | {"assets/things/astray.svg": svg(), "assets/sounds/dashd.wav": recording(0.1)}
    folder = write(tmp_path_factory.mktemp("mod"), files)
    nothing = {"SDL_VIDEODRIVER": "none", "SDL_AUDIODRIVER": "none"}
    done = subprocess.run(
        [sys.executable, "-m", "brawler", "check", "--config", folder],
        env=os.environ | nothing | {"BRAWLER_HOME": str(folder / "no_home")},
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert (done.returncode, done.stdout) == (2, "")
    return done.stderr.replace("\\", "/").splitlines()


def test_every_slip_is_reported_at_once_with_its_file_and_line(report):
    wanted = [
        (f"{name}:{line}: ", words)
        for name, slips in SLIPS.items()
        for line, (_, words) in enumerate(slips, 1)
        if words
    ]
    wanted += [
        ("arenas/pit.yaml:2: ", "the theme 'dusk' does not paint the ground 'acid'"),
        ("sounds/dashd.wav:1: ", "Did you mean 'dashed'?"),
    ]
    assert [
        (place, words)
        for place, words in wanted
        if not any(place in line and words in line for line in report)
    ] == []
    assert [line for line in report if not any(place in line for place, _ in wanted)] == []


def test_a_sound_mod_passes_however_its_files_are_named(tmp_path):
    files = {
        **ACID,
        "classes.yaml": "sapper: null\ndaimyo: {extends: samurai, look: Big Daimyo}",
        "powerups.yaml": "mine: {icon: photo}",
        "assets/Fighters/Big Daimyo.SVG": svg(),
        "assets/fighters/big_daimyo.png": png(9, 9),
        "assets/icons/photo.png": png(9, 9),
        "assets/THEMES/acid.yml": "dusk: {grounds: {acid: {coats: [{colour: '#ff5500'}]}}}",
        "assets/rigs/fighters.yaml": "mine: {facing: mirror}",
        "assets/cues/mine.yaml": "base: {shake: 2}\nhurt.acid: {extends: base}\nstepped.acid: {}",
        "assets/sounds/special_used.daimyo.ogg": recording(0.2, "OGG"),
        "assets/music/Menu.wav": recording(0.2),
        "assets/cues/._mine.yaml": b"\x00\x05",
        "assets/README.txt": "By me.",
        "assets/things/sketch.kra": b"",
    }
    assert problems_of(write(tmp_path, files)) == []


def test_the_shipped_names_would_pass_as_a_mods_own(monkeypatch, tmp_path):
    def own_names(catalogue):
        names = catalogue.entries.keys() - catalogue.parents
        return [(name, catalogue.entries[name].place) for name in names]

    monkeypatch.setattr("brawler.lint.event_keys._own_names", own_names)
    assert problems_of(tmp_path) == []


def test_art_in_the_wrong_place_is_named_with_the_right_one(tmp_path, home):
    write(home, {"assets/icons/mine.svg": svg()})
    files = {"icons/mine.svg": svg(), "config/assets/ui/coin.svg": svg(), "Assets/ui/sun.svg": "<"}
    found = "\n".join(problems_of(write(tmp_path / "mod", files)))
    assert found.count("is not read from here. Move it into") == 3
    assert "Assets/ui/sun.svg:1: this is not sound SVG" in found


def test_too_many_files_or_values_are_refused(tmp_path, monkeypatch):
    monkeypatch.setattr("brawler.datafile.assets.MOST_FILES", 1000)
    monkeypatch.setattr("brawler.datafile.catalogue.MOST_VALUES", 5000)
    ten = "a: &a [1, 1, 1, 1, 1, 1, 1, 1, 1]\nb: &b [*a, *a, *a, *a, *a, *a, *a, *a, *a]\n"
    files = {f"assets/ui/{n}.kra": b"" for n in range(1001)}
    files["assets/rigs/big.yaml"] = ten + f"c: [{'*b, ' * 60}]"
    found = " ".join(problems_of(write(tmp_path, files)))
    assert "over 1000 files" in found and "rigs/ holds over 5000 values" in found

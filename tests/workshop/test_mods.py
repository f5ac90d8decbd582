import json
import zipfile

import pygame
import pytest

from brawler import load_rules
from brawler.storage import mod_files

SQUARE = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="-9 -9 18 18">
<path d="M-9-9h18v18h-18z" fill="{}"/></svg>"""


@pytest.fixture
def zipped(tmp_path):
    def zipped(name, files):
        with zipfile.ZipFile(path := tmp_path / f"{name}.zip", "w", zipfile.ZIP_DEFLATED) as file:
            for inner, data in files.items():
                file.writestr(inner, data)
        return path

    return zipped


def health(number):
    return {"classes.yaml": f"samurai: {{health: {number}}}"}


def drop(app, path):
    pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(path)))
    app.wait(1.5)


def test_mods_lie_in_order_under_the_users_own_files_and_clashes_are_named(brawler, zipped, home):
    brawler("mod", "add", zipped("one", health(201) | {"combat.yaml": "dash: {speed: 3}"}))
    brawler("mod", "add", zipped("two", health(202)))
    rules = load_rules()
    assert (rules.classes["samurai"].health, rules.combat.dash.speed) == (202, 3)
    assert "two overrides one: classes.samurai.health" in brawler("mod", "list")[1]
    assert brawler("mod", "remove", "two")[0] == 0
    assert load_rules().classes["samurai"].health == 201
    (home / "config").mkdir()
    (home / "config" / "classes.yaml").write_text("samurai: {health: 203}")
    assert load_rules().classes["samurai"].health == 203


def test_a_broken_mod_is_set_aside_with_its_line_and_the_rest_play(brawler, zipped):
    status, _, said = brawler("mod", "add", zipped("bad", {"classes.yaml": "ninja:\n  helth: 3"}))
    assert (status, "classes.yaml:2" in said) == (2, True)
    brawler("mod", "add", zipped("good", health(201)))
    assert load_rules().classes["samurai"].health == 201
    assert "set aside" in brawler("mod", "list")[1]
    assert brawler("check")[0] == 2


@pytest.mark.parametrize(
    "name",
    ["../out.yaml", "a/../../out.yaml", "..\\out.yaml", "/out.yaml", "C:/out.yaml", "nul.yaml"],
)
def test_a_zip_cannot_write_outside_its_place(brawler, zipped, tmp_path, name):
    status, _, said = brawler("mod", "add", zipped("sly", health(201) | {name: "a: 1"}))
    assert (status, "is not a name" in said) == (2, True)
    assert not list(tmp_path.rglob("*.yaml"))


def test_a_manifests_id_cannot_lead_out_of_the_mods_folder(brawler, zipped, home, tmp_path):
    brawler("mod", "add", zipped("sly", health(201) | {"mod.yaml": "id: ../../out"}))
    assert {path.parent.parent for path in tmp_path.rglob("classes.yaml")} == {home / "mods"}


@pytest.mark.parametrize(
    ("limit", "words"), [("MOST_BYTES", "unpacks to"), ("MOST_FILES", "files")]
)
def test_a_zip_cannot_unpack_past_a_limit(brawler, zipped, home, monkeypatch, limit, words):
    monkeypatch.setattr(mod_files, limit, 50)
    status, _, said = brawler("mod", "add", zipped("big", {f"{n}.yaml": "#" for n in range(51)}))
    assert (status, words in said, (home / "mods").exists()) == (2, True, False)


def test_code_is_left_out_and_a_zipped_folder_is_unwrapped(brawler, zipped, home):
    files = {"My Mod/classes.yaml": "samurai: {health: 201}", "My Mod/run.py": "", "__MACOSX/a": ""}
    assert "run.py" in brawler("mod", "add", zipped("My Mod", files))[2]
    assert [it.name for it in (home / "mods" / "my_mod").iterdir()] == ["classes.yaml"]


def test_packing_follows_no_link_out_of_the_mod(brawler, tmp_path):
    (tmp_path / "diary.txt").write_text("private")
    (mod := tmp_path / "mine").mkdir()
    (mod / "classes.yaml").write_text("samurai: {health: 201}")
    try:
        (mod / "notes.txt").symlink_to(tmp_path / "diary.txt")
    except OSError:
        pytest.skip("this user may not make links")
    assert brawler("mod", "pack", mod, "--out", tmp_path / "mine.zip")[0] == 0
    with zipfile.ZipFile(tmp_path / "mine.zip") as packed:
        assert [name for name in packed.namelist() if "notes" in name] == []


def test_what_is_no_zip_is_refused_and_the_old_version_stays(brawler, zipped):
    brawler("mod", "add", path := zipped("one", health(201)))
    path.write_bytes(path.read_bytes()[:40])
    status, _, said = brawler("mod", "add", path)
    assert (status, "damaged" in said) == (2, True)
    assert load_rules().classes["samurai"].health == 201


def test_a_dropped_mod_reaches_the_fight(start_app, zipped):
    app = start_app(2, "").to_fight()
    drop(app, zipped("one", health(201)))
    assert app.match.frame().cards[0].meters["health"].full == 201


def test_the_screen_shows_clashes_and_faults_and_orders_and_switches(start_app, zipped):
    app = start_app(1, "").open("workshop")
    for name, number in ("one", 201), ("two", 202), ("bad", "lots"):
        drop(app, zipped(name, health(number)))
    app.choose("Mods")

    def samurai():
        app.wait(1.5)
        return app.session.rules.classes["samurai"].health, load_rules().classes["samurai"].health

    assert "two overrides it: classes.samurai.health" in app.words()
    assert samurai() == (202, 202)
    app.tap("dpright")
    assert samurai() == (201, 201)
    app.tap("a")
    assert samurai() == (202, 202)
    app.choose("bad", "")
    assert any(words.startswith("classes.yaml:1: ") for words in app.words())


def test_saved_art_shows_without_a_restart(start_app, home):
    app = start_app(1).open("workshop")
    renderer, logo = app.session.renderer, home / "config" / "assets" / "ui" / "logo.svg"
    folders = renderer.assets.folders
    logo.parent.mkdir(parents=True)
    try:
        for colour in "#ff0000", "#0000ff":
            logo.write_text(SQUARE.format(colour))
            app.wait(1.5)
            image = renderer.library.sprite(renderer.library.key("ui/logo")).image
            assert image.get_at(image.get_rect().center) == pygame.Color(colour)
    finally:  # Tests share the renderer.
        renderer.assets.use(folders)
        renderer.reload_art()


def test_a_replay_says_which_mods_it_needs(brawler, zipped, tmp_path):
    brawler("mod", "add", zipped("one", health(201) | {"mod.yaml": "name: Tough lords"}))
    brawler(
        "simulate", "--classes", "ninja,ronin", "--save-replay", replay := tmp_path / "a.replay"
    )
    assert brawler("replay", replay, "--json")[2] == ""
    brawler("mod", "remove", "one")
    status, shown, said = brawler("replay", replay, "--json")
    assert (status, "needs the mods: Tough lords" in said) == (0, True)
    assert json.loads(shown)["mods"] == ["one"]

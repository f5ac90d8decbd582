import json

from brawler.match.rating.figures import spawn_record
from brawler.match.rating.trial import Outcome

PIT = """
name: Pit
theme: dusk
floor: grass
map: |
  ...^^^...
  .S.^^^.S.
  ...^^^...
"""


def pit(folder):
    (folder / "arenas").mkdir()
    (folder / "arenas" / "pit.yaml").write_text(PIT)
    (folder / "modes.yaml").write_text("survival: {lives: 1}")
    (folder / "match.yaml").write_text("countdown: 0")
    return ["arena", "rate", "pit", "--config", folder, "--players", 2, "--matches", 3]


def test_it_tells_how_bots_fare(brawler, tmp_path):
    status, out, _ = brawler(*pit(tmp_path), "--json")
    report = json.loads(out)
    figures = report["arenas"]["pit"]
    assert (status, figures["matches"], report["overall"]["matches"]) == (0, 3, 3)
    assert figures["catches"]["spike_trap"] >= 1
    assert 1 <= figures["hits_per_kill"] <= 7
    assert [spawn["at"] for spawn in figures["spawns"]] == [[1, 1], [7, 1]]
    assert figures["from_hiding"] is None


def test_the_table_names_the_hazards_and_the_scripts(brawler, tmp_path):
    status, out, _ = brawler(*pit(tmp_path), "--matches", 1, "--scripts")
    assert status == 0
    assert all(word in out for word in ("spike_trap", "keep_away", "only_throw", "wait_at_edge"))


def test_an_unknown_arena_or_skill_is_named(brawler):
    for flags, hint in (["castle_yrd"], "castle_yard"), (["--skill", "hrad"], "hard"):
        status, _, err = brawler("arena", "rate", *flags)
        assert (status, hint in err) == (2, True)


def test_a_spawn_is_flagged_only_beyond_luck():
    def flags(wins, losses):
        spawns = {seat: (seat, 0) for seat in range(4)}
        winners = [0] * wins + [1 + turn % 3 for turn in range(losses)]
        record = spawn_record([Outcome(winners=(seat,), spawns=spawns) for seat in winners])
        return [spawn.flagged for spawn in record]

    assert flags(4, 4) == [False] * 4
    assert flags(20, 20) == [True, False, False, False]

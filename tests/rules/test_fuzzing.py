"""Whatever is in a file, the loader gives rules or a problem with a place, never a traceback."""

from hypothesis import given, settings
from hypothesis import strategies as st

from brawler import DataError, Match
from brawler.datafile.folders import shipped
from brawler.datafile.node import Node, merge
from brawler.datafile.problem import Place
from brawler.datafile.reader import parse_yaml
from brawler.rules.loading.building import build_rules
from brawler.rules.maps.arenas import Arena
from brawler.rules.maps.flaws import find_flaws
from tests.scenario import bot_setup, rules_with, tree_with

HERE = Place("fuzz.yaml")
SCRAPS = st.sampled_from(
    [
        *":-[]{},#&*!|>'\"%@?\t\n\r\0\x85\u2028\ufeff",
        ": ",
        "\n  ",
        "---\n",
        "&a ",
        "*a",
        "!!int ",
        "<<: ",
        "%YAML 9.9\n",
    ]
)
ODD = st.recursive(
    st.sampled_from(
        [None, "", "0", "-1", "1e999", "nan", "yes", "star", "random", "oni", "é" * 300]
    ),
    lambda inner: (
        st.lists(inner, max_size=2)
        | st.dictionaries(st.sampled_from(["extends", "thing", "x", "slime"]), inner, max_size=2)
    ),
    max_leaves=3,
)


def paths_in(node, path=()):
    yield path
    for key, branch in node.entries.items():
        yield from paths_in(branch, (*path, key))


def as_node(value):
    if isinstance(value, dict):
        return Node({key: as_node(each) for key, each in value.items()}, HERE)
    return Node([*map(as_node, value)] if isinstance(value, list) else value, HERE)


def play(rules, **choices):
    match = Match(rules, bot_setup(list(rules.classes)[:2], next(iter(rules.bots)), **choices))
    for _ in range(20):
        match.step()
    return match.faults()


@settings(max_examples=150)
@given(st.lists(st.tuples(st.integers(0, 900), st.integers(0, 6), SCRAPS), min_size=1, max_size=5))
def test_mangled_yaml_is_read_or_refused_with_a_line(cuts):
    text = (shipped("config") / "hazards.yaml").read_text(encoding="utf-8")[:900]
    for at, length, scrap in cuts:
        text = text[:at] + scrap + text[at + length :]
    try:
        assert isinstance(parse_yaml(text, "fuzz.yaml"), Node)
    except DataError as error:
        assert all(place.file == "fuzz.yaml" and place.line >= 1 for place, _ in error.problems)


PATHS = list(paths_in(tree_with()))[1:]


@settings(max_examples=60)
@given(st.sampled_from(PATHS), ODD)
def test_any_value_at_any_key_is_refused_or_plays(path, value):
    for key in reversed(path):
        value = {key: value}
    try:
        rules = build_rules(merge(tree_with("match: {countdown: 0}"), as_node(value)))
    except DataError as error:
        assert all(problem.cause for problem in error.problems)
    else:
        assert play(rules, mode="village" if "village" in path[0] else None) == []


@settings(max_examples=120)
@given(st.data())
def test_any_map_is_refused_or_plays(data):
    rules = rules_with("match: {countdown: 0}")
    symbols = st.sampled_from([*"." * 25, *"SSSS", *rules.terrain.legend])
    width = data.draw(st.integers(1, 7))
    rows = data.draw(st.lists(st.lists(symbols, min_size=width, max_size=width), max_size=5))
    picture = "\n".join(map("".join, rows)) + data.draw(
        st.sampled_from(["", "", "", "\n", "?", "\n\n."])
    )
    arena = Arena(name="Fuzz", theme="dusk", floor="grass", map=picture)
    if flaws := find_flaws(arena, rules.terrain, rules.things):
        assert all(cause for _, cause in flaws)
    else:
        assert play(rules.model_copy(update={"arenas": {"fuzz": arena}}), arena="fuzz") == []

"""Two machines can play one match only while its arithmetic gives the same bits on both."""

import ast
import cmath
import math
from collections import Counter
from hashlib import sha256
from pathlib import Path
from statistics import fmean, pstdev

import pytest
from hypothesis import given
from hypothesis import strategies as st

import brawler
from brawler.protocol.portable_math import bearing, heading, length, power
from brawler.protocol.rng import Rng

PACKAGE = Path(brawler.__file__).parent
PORTABLE = ("protocol", "rules", "sim", "bots", "modes", "match")
REPORTS = {"balance.py", "figures.py", "mode_figures.py"}  # Statistics about finished matches.
EXACT = {
    "math": {
        "sqrt",
        "floor",
        "ceil",
        "trunc",
        "fabs",
        "copysign",
        "isfinite",
        "isnan",
        "inf",
        "pi",
    },
    "cmath": {"isfinite"},
    "random": {"Random"},
}
INEXACT_BUILTINS = {"abs", "sum", "pow"}
INEXACT_DRAWS = ("gauss", "variate", "triangular")


def inexact_in(source):
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.BinOp(op=ast.Pow()) | ast.AugAssign(op=ast.Pow()):
                yield node.lineno, "**"
            case ast.Name(id=name) if name in INEXACT_BUILTINS:
                yield node.lineno, name
            case ast.Attribute(value=ast.Name(id=module), attr=name) if module in EXACT:
                yield from [(node.lineno, name)] * (name not in EXACT[module])
            case ast.Attribute(attr=name) if name.endswith(INEXACT_DRAWS):
                yield node.lineno, name
            case ast.ImportFrom(module=module, names=names) if module in EXACT:
                yield from ((node.lineno, it.name) for it in names if it.name not in EXACT[module])
            case ast.Import(names=[ast.alias(name=module)]) | ast.ImportFrom(module=module):
                yield from [(node.lineno, module)] * (module in ("numpy", "statistics"))


def test_a_match_uses_only_exact_arithmetic():
    files = [path for name in PORTABLE for path in (PACKAGE / name).rglob("*.py")]
    found = [
        f"{path.relative_to(PACKAGE)}:{line}: {what}"
        for path in files
        if path.name not in REPORTS
        for line, what in inexact_in(path.read_text(encoding="utf-8"))
    ]
    assert len(files) > 100
    assert found == [], "Use brawler.protocol.portable_math, or math.fabs."


@pytest.mark.parametrize(
    "slip",
    [
        *("abs(way)", "min(ways, key=abs)", "x ** 2", "sum(xs)", "math.sin(x)", "cmath.phase(z)"),
        *("from math import hypot", "rng.gauss(0, 1)", "import numpy"),
    ],
)
def test_the_check_sees_each_kind_of_slip(slip):
    assert list(inexact_in(slip))


def test_the_arithmetic_gives_these_very_bits():
    rng = Rng.seeded("anywhere")
    numbers = []
    for _ in range(500):
        way = heading(rng.uniform(-720, 720)) * rng.uniform(0, 50)
        numbers += [length(way), bearing(way), power(length(way), rng.random()), rng.bell(3)]
    assert sha256(" ".join(map(float.hex, numbers)).encode()).hexdigest()[:16] == "577f565377859d9d"


@given(st.floats(-1e4, 1e4), st.floats(1e-6, 1e3))
def test_angles_agree_with_the_c_library(degrees, size):
    way = cmath.rect(size, math.radians(degrees))
    assert heading(degrees) * size == pytest.approx(way, rel=1e-11)
    assert cmath.rect(size, math.radians(bearing(way))) == pytest.approx(way, rel=1e-11)


def test_the_draws_are_even():
    rng = Rng.seeded("fair")
    orders = Counter()
    for _ in range(6000):
        rng.shuffle(three := [0, 1, 2])
        orders[tuple(three)] += 1
    assert list(orders.values()) == pytest.approx([1000] * 6, rel=0.1)
    picks = Counter(rng.weighted("abcd", (1, 0, 3, 0)) for _ in range(4000))
    assert picks == pytest.approx({"a": 1000, "c": 3000}, rel=0.1)
    errors = [rng.bell(8) for _ in range(4000)]
    assert (fmean(errors), pstdev(errors)) == pytest.approx((0, 8), abs=0.4)

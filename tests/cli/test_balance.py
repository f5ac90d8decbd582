import json

import pytest

from brawler.match.balance import Rate


def test_balance_does_not_depend_on_jobs_and_shows_the_change(brawler, tmp_path):
    (tmp_path / "classes.yaml").write_text("ninja: {health: 1}")
    flags = ["balance", "--classes", "ninja,ronin", "--matches", 1, "--config", tmp_path, "--json"]
    report = json.loads(brawler(*flags, "--jobs", 1)[1])
    assert report == json.loads(brawler(*flags, "--jobs", 2)[1])
    assert report["matrix"]["ronin"]["ninja"]["rate"] == 1
    assert report["shipped"]["seconds"] != report["seconds"]


def test_names_stay_text_in_the_report_and_the_terminal(brawler, tmp_path):
    names = 'a: {extends: ninja, health: 1, name: "<script>x</script>"}\n'
    names += 'b: {extends: a, name: "[red]\\e[2J"}'
    (tmp_path / "classes.yaml").write_text(names)
    flags = ["--classes", "a,b", "--matches", 1, "--jobs", 1, "--config", tmp_path]
    status, out, _ = brawler("balance", *flags, "--html", tmp_path / "report.html")
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert (status, "[red]" in out, "\x1b" in out) == (0, True, False)
    assert "<script>" not in page
    assert "&lt;script&gt;" in page


def test_the_interval_is_wilsons():
    assert Rate(8, 10).interval == pytest.approx((0.490, 0.943), abs=0.001)

from textwrap import dedent

import pytest

from brawler import load_rules
from tests.scenario import PLAIN_CLASS, QUIET_MATCH


@pytest.fixture
def mod(tmp_path):
    """Writes files as a modder would, and loads them. Each keyword is a rule file."""

    def install(files=(), **rule_files):
        texts = {f"{name}.yaml": dedent(text) for name, text in rule_files.items()}
        texts["classes.yaml"] = PLAIN_CLASS + texts.get("classes.yaml", "")
        for name, text in ({"match.yaml": QUIET_MATCH} | texts | dict(files)).items():
            (tmp_path / "mod" / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / "mod" / name).write_text(text)
        return load_rules(tmp_path / "mod")

    install.folder = tmp_path / "mod"
    return install

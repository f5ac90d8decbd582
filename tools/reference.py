"""Regenerates docs/reference.md from the schemas: `python tools/reference.py`."""

from pathlib import Path

from brawler.rules.reference import reference_page

if __name__ == "__main__":
    page = Path(__file__).resolve().parents[1] / "docs" / "reference.md"
    page.write_text(reference_page(), encoding="utf-8")

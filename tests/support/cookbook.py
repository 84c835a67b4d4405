"""The cookbook's queries, read from the page itself."""

import re
from pathlib import Path

DOCS = Path(__file__).resolve().parents[2] / "docs"


def recipes():
    """Each question, and the query under it."""
    sections = (DOCS / "cookbook.md").read_text(encoding="utf-8").split("\n### ")[1:]
    return {
        section.partition("\n")[0]: re.search(r"```sql\n(.*?)```", section, re.DOTALL)[1]
        for section in sections
    }

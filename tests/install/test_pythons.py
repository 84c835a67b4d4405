"""The Pythons that the package accepts are those that `make` and the pins accept."""

import subprocess
import sys
import tomllib
from importlib.metadata import distributions
from pathlib import Path

import pytest
from packaging.specifiers import SpecifierSet

ROOT = Path(__file__).parents[2]
ACCEPTED = SpecifierSet(tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["requires-python"])


@pytest.mark.parametrize("minor", range(10, 17))
def test_make_names_the_range_before_it_installs_anything(minor, tmp_path):
    python = tmp_path / "python"
    python.write_text(
        f'#!/bin/sh\n[ "$1" = -c ] || {{ echo "went on"; exit 1; }}\n'
        f'exec "{sys.executable}" -c "import sys; sys.version_info = (3, {minor}, 0); $2"\n'
    )
    python.chmod(0o755)
    command = ["make", "install", f"PYTHON={python}", f"VENV={tmp_path / 'venv'}"]
    made = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    accepted = f"3.{minor}.0" in ACCEPTED
    assert ("went on" in made.stdout) == accepted
    assert ("needs Python 3.11 to 3.14" in made.stderr) != accepted


@pytest.mark.parametrize("version", ["3.11.0", "3.11.2", "3.12.0", "3.13.0", "3.14.0"])
def test_no_installed_package_refuses_an_accepted_python(version):
    assert version in ACCEPTED
    needs = {one.name: SpecifierSet(one.metadata.get("Requires-Python", "")) for one in distributions()}
    assert [name for name, needed in needs.items() if version not in needed] == []

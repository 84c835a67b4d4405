"""Runs the command line in this process, which is far quicker than starting one."""

import io
import sys
from dataclasses import dataclass

import pytest

from spinscope.cli.main import main


@dataclass(frozen=True)
class Ran:
    status: int
    out: str
    err: str

    @property
    def refusal(self):
        """The one line of a command that failed."""
        assert self.status and self.err.count("\n") == 1, self
        return self.err


@pytest.fixture
def bare_cli(monkeypatch, capsys, tmp_path):
    """On the embedded Postgres of a new home, unless the test gives --home or --database-url."""
    monkeypatch.setenv("SPINSCOPE_HOME", str(tmp_path / "home"))

    def run(*arguments, stdin="", encoding="utf-8"):
        monkeypatch.setattr(sys, "argv", ["spinscope", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode(encoding))))
        capsys.readouterr()
        with pytest.raises(SystemExit) as exited:
            main()
        return Ran(exited.value.code or 0, *capsys.readouterr())

    return run


@pytest.fixture
def cli(bare_cli, monkeypatch, database_url):
    """On the test's database."""
    monkeypatch.setenv("SPINSCOPE_DATABASE_URL", database_url)
    return bare_cli

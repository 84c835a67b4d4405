"""Output that has nowhere to go, or that the locale can't spell."""

import os
import subprocess

import pytest

from tests.support.commands import COMMAND
from tests.support.newsroom import fill

MANY_ROWS = "SELECT md5(n::text) FROM generate_series(1, 5000) n"
WRITING = [["export"], ["export", MANY_ROWS], ["export", MANY_ROWS, "--format", "parquet"], ["status"]]


def run_into(descriptor, arguments, environment):
    """With Python's usual buffer, so that a short output fails only as the command ends."""
    environment = {name: value for name, value in environment.items() if name != "PYTHONUNBUFFERED"}
    try:
        return subprocess.run(
            [*COMMAND, *arguments], env=environment, stdout=descriptor, stderr=subprocess.PIPE, text=True
        )
    finally:
        os.close(descriptor)


@pytest.mark.parametrize("arguments", WRITING, ids=["short", "long", "parquet", "status"])
def test_a_closed_pipe_is_silent_and_a_full_disk_is_one_line(engine, environment, arguments):
    fill(engine)
    reader, writer = os.pipe()
    os.close(reader)
    ended = run_into(writer, arguments, environment)
    assert (ended.returncode, ended.stderr) == (0 if "export" in arguments else 1, "")

    ended = run_into(os.open("/dev/full", os.O_WRONLY), arguments, environment)
    assert (ended.returncode, ended.stderr) == (1, "spinscope: can't write: No space left on device\n")


@pytest.mark.parametrize("format", ["csv", "jsonl", "parquet"])
def test_an_export_to_a_file_on_a_full_disk_gives_one_line(cli, format):
    assert "No space left" in cli("export", MANY_ROWS, "--format", format, "--output", "/dev/full").refusal


def test_accents_are_printed_under_an_ascii_locale(environment, tmp_path):
    (tmp_path / "news.csv").write_text("outlet,text\nLe Phare Bleuté,Zoë met the board.\n", encoding="utf-8")
    environment |= {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    for arguments in (["ingest", tmp_path / "news.csv", "--dry-run"], ["sql", "SELECT 'Bleut' || chr(233)"]):
        assert "Bleuté".encode() in subprocess.check_output([*COMMAND, *arguments], env=environment)

"""The embedded server on a small file system that fills up."""

import json
import signal
import subprocess
from contextlib import suppress

import pytest

from spinscope.core.settings import Settings
from spinscope.store import pruning
from spinscope.store.server.connection import connect
from spinscope.store.server.embedded import EmbeddedPostgres
from tests.support.articles import analysed, article, prose, store
from tests.support.postgres import query

pytestmark = pytest.mark.slow


@pytest.fixture
def server(tmp_path, bare_cli):
    home = tmp_path / "home"
    home.mkdir()
    if subprocess.run(["mount", "-t", "tmpfs", "-o", "size=256m", "tmpfs", home]).returncode:
        pytest.skip("needs the right to mount a file system")
    server = EmbeddedPostgres(home, Settings().cache)
    try:
        yield server
        server.stop(signal.SIGQUIT)
    finally:
        subprocess.run(["umount", "--lazy", home], check=True)


def fill_disk(server):
    with suppress(OSError), (server.home / "filler").open("ab", buffering=0) as filler:
        while True:
            filler.write(bytes(2**20))
    assert server.disk.free == 0


@pytest.mark.parametrize("running", [True, False], ids=["running", "stopped"])
def test_status_names_the_full_disk_and_prune_still_works(server, bare_cli, monkeypatch, running):
    monkeypatch.setattr(pruning, "BATCH", 20)
    engine = connect(Settings(home=server.home))
    store(engine, *(analysed(article(f"a{number}", prose(number, 400))) for number in range(100)))
    storage = json.loads(bare_cli("status", "--format", "jsonl").out)["storage"]
    assert storage["database_bytes"] > 5e6 and 5e7 < storage["free_bytes"] < 2e8 and not storage["warning"]

    if not running:
        server.stop()
    fill_disk(server)
    status = bare_cli("status")
    assert "is full; free some of it, or run `spinscope prune`" in status.out + status.err

    assert bare_cli("prune", "--before", "2999-01-01", "--yes").out.endswith("Deleted.\n")
    assert query(engine, "SELECT count(*) FROM articles") == [(0,)]
    engine.dispose()

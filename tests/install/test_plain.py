"""The install without extras: an environment that has only what pyproject.toml asks for."""

import subprocess
import sysconfig
import threading
import tomllib
import venv
from http.server import BaseHTTPRequestHandler, HTTPServer
from importlib.metadata import distribution
from pathlib import Path

import pytest
from huggingface_hub.constants import HF_HOME
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from spinscope.core.settings import Settings
from tests.support import commands
from tests.support.commands import spinscope, with_page

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())

# Runs in each Python process of the environment.
ONLY_LOOPBACK = """
import os, sys

def watch(event, arguments):
    if event == "socket.connect" and isinstance(arguments[1], tuple):
        host = arguments[1][0]
    elif event in ("socket.getaddrinfo", "socket.gethostbyname"):
        host = arguments[0]
    else:
        return
    if host != "127.0.0.1":
        open(os.path.join(os.environ["HOME"], f"reached {host}"), "w").close()
        raise OSError("only loopback may be reached")

if "ONLY_LOOPBACK" in os.environ:
    sys.addaudithook(watch)
"""


def required(requirements, extra="", found=None):
    """Each distribution that these bring, with the extras that are asked of it."""
    found = {} if found is None else found
    for requirement in map(Requirement, requirements):
        if requirement.marker and not requirement.marker.evaluate({"extra": extra}):
            continue
        name = canonicalize_name(requirement.name)
        for wanted in {"", *requirement.extras} - found.setdefault(name, set()):
            found[name].add(wanted)
            required(distribution(name).requires or [], wanted, found)
    return found


PLAIN = required(PROJECT["project"]["dependencies"])


@pytest.fixture(scope="module")
def plain_python(tmp_path_factory):
    folder = tmp_path_factory.mktemp("plain")
    venv.create(folder, symlinks=True)
    packages = Path(sysconfig.get_path("purelib", "venv", {"base": folder}))
    installed = Path(sysconfig.get_path("purelib"))
    tops = {file.parts[0] for name in (*PLAIN, "spinscope") for file in distribution(name).files}
    for top in tops - {"..", "__pycache__"}:
        (packages / top).symlink_to(installed / top)
    (packages / "sitecustomize.py").write_text(ONLY_LOOPBACK)
    return folder / "bin" / "python"


@pytest.fixture
def plain(plain_python, environment, monkeypatch):
    """Commands run in the plain install, and without the settings that importing spinscope made here."""
    monkeypatch.setattr(commands, "COMMAND", [plain_python, *commands.COMMAND[1:]])
    return {name: value for name, value in environment.items() if "TELEMETRY" not in name}


def test_the_plain_install_is_small_and_has_no_torch(plain_python):
    assert {"torch", "transformers", "triton"}.isdisjoint(PLAIN)
    paths = (file.locate() for name in PLAIN for file in distribution(name).files)
    assert 3e8 < sum(path.stat().st_size for path in paths if path.exists()) < 1.1e9
    assert subprocess.run([plain_python, "-c", "import torch"], capture_output=True).returncode


def test_after_download_it_runs_offline_and_leaves_nothing_in_the_users_home(plain, shipped_model, tmp_path):
    assert "Postgres: " in spinscope("download", env=plain).stdout
    home = tmp_path / "user"
    home.mkdir()
    plain = {name: value for name, value in plain.items() if not name.startswith("XDG_")}
    plain |= {"HOME": str(home), "HF_HOME": HF_HOME, "SPINSCOPE_CACHE": str(Settings().cache)}
    plain |= {"ONLY_LOOPBACK": "1"}
    assert "«" in spinscope("demo", "--once", env=plain).stdout
    with with_page("serve", env=plain) as client:
        assert client.get("/").status_code == 200
    assert list(home.iterdir()) == []


def test_training_says_which_extra_it_needs(plain, tmp_path):
    refusal = spinscope("train", "--data", tmp_path, "--output", tmp_path / "out", env=plain, status=1).stderr
    assert "[train]" in refusal and refusal.count("\n") == 1


def test_the_hub_is_asked_for_files_and_told_nothing_else(plain, tmp_path):
    heard = []

    class EmptyHub(BaseHTTPRequestHandler):
        def do_GET(self):
            heard.append(f"{self.path} {self.headers['User-Agent']}")
            self.send_error(404)

        do_HEAD = do_GET

    with HTTPServer(("127.0.0.1", 0), EmptyHub) as hub:
        threading.Thread(target=hub.serve_forever, daemon=True).start()
        plain |= {"HF_ENDPOINT": f"http://127.0.0.1:{hub.server_port}", "HF_HOME": str(tmp_path)}
        plain["SPINSCOPE_MODEL"] = "papers"
        assert "can't download" in spinscope("download", env=plain, status=1).stderr
        assert heard and all("/resolve/" in request and "agent" not in request for request in heard)
        # Left to itself, the client also looks for what started it.
        spinscope("download", env=plain | {"HF_HUB_DISABLE_TELEMETRY": "0"}, status=1)
        assert any("agent" in request for request in heard)
        hub.shutdown()

"""Sorts the tests by what they use: into quick and slow, and among parallel workers."""

import pytest

# A slow test has a fixture for a model, a server of its own, a running service or a command's process...
SLOW_FIXTURES = {
    "shipped_model", "tiny_model", "tiny_format_1", "train",
    "broker", "older_server", "private_postgres", "server_in",
    "browser", "client", "environment", "postgres_queue", "queue",
}  # fmt: skip
# ...or lies in a module that imports one of these.
SLOW_IMPORTS = {"Detector", "torch"}


def needs_broker(item):
    """The `queue` fixture asks for the broker only as it runs."""
    parameters = item.callspec.id.split("-") if hasattr(item, "callspec") else []
    return "broker" in item.fixturenames or "kafka" in parameters


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if SLOW_FIXTURES.intersection(item.fixturenames) or SLOW_IMPORTS & vars(item.module).keys():
            item.add_marker("slow")
        # One worker starts the broker, and one sets up each module's fixtures.
        item.add_marker(pytest.mark.xdist_group("kafka" if needs_broker(item) else item.path.stem))

import os

import pytest

from spinscope.queue.settings import ConsumerSettings
from spinscope.store.server.connection import connect
from tests.support.postgres import Cluster

pytest_plugins = [
    "tests.support.crawling",
    "tests.support.in_process",
    "tests.support.kafka",
    "tests.support.models",
    "tests.support.older_server",
    "tests.support.queues",
    "tests.support.scheduling",
]

# A developer's own database and broker must never receive test data.
for name in ("SPINSCOPE_DATABASE_URL", "SPINSCOPE_KAFKA"):
    os.environ.pop(name, None)
# Workers share the cores, and idle OpenMP threads spin.
os.environ.setdefault("OMP_NUM_THREADS", "1")


@pytest.fixture(scope="session")
def cluster(tmp_path_factory):
    cluster = Cluster(tmp_path_factory.mktemp("pg"))
    cluster.execute("ALTER SYSTEM SET fsync = off", "SELECT pg_reload_conf()")
    yield cluster
    cluster.kill()


@pytest.fixture
def private_postgres(tmp_path_factory):
    """A server that the test may stop, kill and start."""
    cluster = Cluster(tmp_path_factory.mktemp("pg"))
    yield cluster
    cluster.kill()


@pytest.fixture
def database_url(cluster):
    name = cluster.create_database()
    yield cluster.server.url(name)
    cluster.drop_database(name)


@pytest.fixture
def settings(database_url, tmp_path):
    return ConsumerSettings(database_url=database_url, home=tmp_path / "home")


@pytest.fixture
def engine(settings):
    engine = connect(settings)
    yield engine
    engine.dispose()


@pytest.fixture
def environment(settings, database_url):
    """For a subprocess that should use the test's database."""
    return os.environ | {"SPINSCOPE_DATABASE_URL": database_url, "SPINSCOPE_HOME": str(settings.home)}

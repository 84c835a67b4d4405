"""A Postgres and a Kafka broker of their own for one benchmark."""

import shutil
import tempfile
from contextlib import ExitStack, contextmanager
from pathlib import Path

from tests.support.kafka import Broker
from tests.support.postgres import Cluster


@contextmanager
def servers(kafka=True):
    """Gives a scratch folder, Postgres, and the broker or None."""
    with ExitStack() as stack:
        folder = Path(tempfile.mkdtemp(prefix="spinscope-"))
        stack.callback(shutil.rmtree, folder, ignore_errors=True)
        postgres, broker = Cluster(folder / "postgres"), None
        stack.callback(postgres.kill)
        if kafka:
            (folder / "kafka").mkdir()
            broker = Broker(folder / "kafka")
            stack.callback(broker.kill)
            broker.start()
        yield folder, postgres, broker

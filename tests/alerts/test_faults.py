"""Consumers are killed while they follow and while they send, and Postgres and the receivers go down."""

import os
import re
import subprocess
import sys
from collections import defaultdict
from contextlib import ExitStack

from spinscope.core.settings import Settings
from spinscope.store.followers import catch_up
from spinscope.store.server.connection import connect
from tests.support.articles import store
from tests.support.followers import busy_news, follower_problems, follower_rows, recently, save_alert
from tests.support.postgres import query
from tests.support.waiting import wait_for

WORKER = [sys.executable, "-m", "tests.alerts.worker"]


def told_of(messages):
    """How many passages the messages tell of. A repeat must be its original again, under the same id."""
    texts = defaultdict(set)
    for id, text in messages:
        texts[id].add(text)
    assert {len(each) for each in texts.values()} == {1}
    return sum(int(re.search(r"(\d+) new passage", text)[1]) for [text] in texts.values())


def test_no_alert_is_lost_and_the_rows_are_those_of_a_calm_run(
    engine, private_postgres, mail_server, webhook
):
    calm, rough = engine, connect(Settings(database_url=private_postgres.url))
    environment = os.environ | {"SPINSCOPE_DATABASE_URL": private_postgres.url}
    news = busy_news(5, 360, recently())
    for each in (calm, rough):
        save_alert(each, emails=["desk@example.org"], webhook=webhook.url, phrase="witch")

    def arrive(part):
        for each in (calm, rough):
            store(each, *news[part * 90 : part * 90 + 90])
        catch_up(calm)

    def position():
        return query(rough, "SELECT sum(position) FROM followers")[0][0]

    with ExitStack() as stack:

        def start():
            worker = stack.enter_context(subprocess.Popen(WORKER, env=environment, stderr=subprocess.DEVNULL))
            stack.callback(worker.kill)
            return worker

        def kill_while_following(worker):
            began = position()
            wait_for(lambda: position() > began, "a batch to be followed")
            worker.kill()
            worker.wait()
            return query(rough, "SELECT count(*) FROM article_changes")[0][0]

        # Each receiver takes a message, and the sender dies before it hears so.
        for part, receiver, hook, received in (
            (0, mail_server, "on_mail", mail_server.mails), (1, webhook, "on_post", webhook.posts),
        ):  # fmt: skip
            arrive(part)
            worker = start()
            setattr(receiver, hook, lambda worker=worker: (worker.kill(), worker.wait()))
            worker.wait(300)
            assert received
            setattr(receiver, hook, lambda: None)
            # The calm run had read these before the next could change which of them are copies.
            catch_up(rough)

        mail_server.stop()
        webhook.status = 503
        arrive(2)
        assert sum(kill_while_following(start()) for _ in range(3))
        catch_up(rough)

        arrive(3)
        survivor, began = start(), position()
        wait_for(lambda: position() > began, "a batch to be followed")
        private_postgres.kill()
        private_postgres.start()
        failed = "SELECT FROM outbox WHERE last_error IS NOT NULL HAVING count(DISTINCT email IS NULL) = 2"
        wait_for(
            lambda: query(rough, failed) and not query(rough, "TABLE article_changes"), "the outage to end"
        )
        assert survivor.poll() is None

    mail_server.start()
    webhook.status = 200
    subprocess.run([*WORKER, "--until-idle"], env=environment, check=True, timeout=300)

    assert follower_rows(rough) == follower_rows(calm)
    assert not any(follower_problems(rough).values())
    [(passages,)] = query(calm, "SELECT count(*) FROM alert_notices")
    mails = [(mail["Message-ID"], mail.get_body(["plain"]).get_content()) for mail in mail_server.mails]
    assert told_of(mails) == told_of(webhook.posts) == passages > 100
    assert len(mails) > len(dict(mails)) and len(webhook.posts) > len(dict(webhook.posts))
    rough.dispose()

"""Fixtures for tests that serve sites on loopback and crawl them."""

import asyncio
import os
import socket
import ssl
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from ipaddress import ip_address
from types import SimpleNamespace

import pytest

from spinscope.cli.feeds import add_sources
from spinscope.crawler.service import crawl
from spinscope.crawler.settings import CrawlerSettings
from spinscope.queue import open_publisher
from spinscope.reader.workers import ParserWorkers
from tests.support.postgres import query
from tests.support.rules import RuleAnalyzer
from tests.support.sites import Site


@pytest.fixture
def only_loopback(monkeypatch):
    """Names under .test stand for 127.0.0.1, and no other name or address leaves this process."""
    resolve = socket.getaddrinfo
    strays = []

    def loopback(host, *arguments, **options):
        host = "127.0.0.1" if host == "localhost" or host.endswith(".test") else host
        if not (host[0].isdigit() and ip_address(host).is_loopback):
            strays.append(host)
            raise socket.gaierror
        return resolve(host, *arguments, **options)

    monkeypatch.setattr(socket, "getaddrinfo", loopback)
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("SPINSCOPE_ALLOW_HOSTS", "127.0.0.0/8")
    monkeypatch.setenv("SPINSCOPE_HOST_DELAY", "0")
    yield
    assert not strays


@pytest.fixture
def parse_here(monkeypatch):
    """The same parsers without a new process for each crawl. test_processes.py runs the processes."""

    async def call(_workers, parser, *arguments):
        return await asyncio.to_thread(parser, *arguments)

    monkeypatch.setattr(ParserWorkers, "run", call)


@pytest.fixture
def new_site(only_loopback):
    sites = []

    def start(**options):
        sites.append(Site(f"127.0.0.{len(sites) + 1}", **options))
        return sites[-1]

    yield start
    for site in sites:
        site.close()


@pytest.fixture
def site(new_site):
    return new_site()


@pytest.fixture
def herald_tls(tmp_path):
    """A self-signed certificate for herald.test, and a server's context that presents it."""
    certificate, key = tmp_path / "certificate.pem", tmp_path / "key.pem"
    make = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=herald.test"
    names = ["-addext", "subjectAltName=DNS:herald.test"]
    subprocess.run([*make.split(), *names, "-out", certificate, "-keyout", key], check=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    return SimpleNamespace(certificate=certificate, context=context)


class Newsroom:
    def __init__(self, queue):
        self.queue, self.engine = queue, queue.engine
        self.analyzer = RuleAnalyzer()

    def add(self, *urls, **options):
        add_sources(self.engine, urls, **options)

    def crawl(self, *urls, **options):
        """Add the sources, crawl once, and store what was queued."""
        self.add(*urls)
        with self.crawling(once=True, **options) as running:
            tally = running.result(120)
        self.store()
        return tally

    @contextmanager
    def crawling(self, once=False, publisher=None, **options):
        stop = threading.Event()
        with open_publisher(self.queue.settings, self.engine) as queue, ThreadPoolExecutor(1) as thread:
            settings = CrawlerSettings(**options)
            running = thread.submit(crawl, self.engine, publisher or queue, settings, once=once, stop=stop)
            try:
                yield running
            finally:
                stop.set()
            running.result()

    def store(self):
        if self.queue.lag():
            self.queue.drain(self.analyzer)

    def rows(self, statement, **parameters):
        return query(self.engine, statement, **parameters)

    def value(self, statement):
        ((value,),) = self.rows(statement)
        return value

    def articles(self, column="text"):
        return dict(self.rows(f"SELECT url, {column} FROM articles"))

    def page(self, path):
        from tests.support.web import served

        with served(self.queue.settings, self.engine) as client:
            return client.get(path).text

    def failures(self):
        return dict(self.rows("SELECT url, reason FROM failures"))


@pytest.fixture
def newsroom(postgres_queue, parse_here, only_loopback):
    return Newsroom(postgres_queue)

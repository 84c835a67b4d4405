"""News sites on many loopback addresses that answer after a fixed latency, in one cheap process."""

import asyncio
import gzip
import multiprocessing
import random
import resource
from collections.abc import Iterator
from contextlib import contextmanager
from html import escape
from multiprocessing.connection import Connection
from pathlib import Path

from spinscope.sample import sample_articles
from spinscope.sample.site import page

PARAGRAPHS = [paragraph for article in sample_articles() for paragraph in article.paragraphs]


def story(name: object) -> bytes:
    return page(f"Story {name}", random.Random(str(name)).sample(PARAGRAPHS, 8)).encode()


@contextmanager
def serve_sites(hosts: int, latency: float, pages: Path | None) -> Iterator[list[str]]:
    """Each site's URL. /feed/NAME/COUNT lists the first COUNT of /story/N, in some 50 kB.

    /own/N is a small story that no other N has.
    """
    ours, theirs = multiprocessing.Pipe()
    process = multiprocessing.get_context("spawn").Process(target=_run, args=(hosts, latency, pages, theirs))
    process.start()
    theirs.close()
    try:
        yield ours.recv()
    finally:
        process.kill()
        process.join()


def _run(hosts: int, latency: float, pages: Path | None, pipe: Connection) -> None:
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    real = [gzip.decompress(path.read_bytes()) for path in sorted(pages.glob("*.html.gz"))] if pages else []
    asyncio.run(_serve(hosts, latency, real or [story(n) for n in range(100)], pipe))


async def _serve(hosts: int, latency: float, stories: list[bytes], pipe: Connection) -> None:
    prose = " ".join(PARAGRAPHS * 10)
    numbers: dict[str, int] = {}

    async def answer(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        try:
            path = (await reader.readuntil(b"\r\n\r\n")).split()[1].decode().split("/")
        except (asyncio.IncompleteReadError, ConnectionError):
            writer.close()  # The crawler was killed.
            return
        await asyncio.sleep(latency)
        status, body = "200 OK", b""
        if path[1] == "feed":
            count = int(path[3])
            teaser = f"<title>A story</title><description>{escape(prose[: 50_000 // count])}…</description>"
            items = "".join(f"<item><link>/story/{n}</link>{teaser}</item>" for n in range(count))
            body = f'<rss version="2.0"><channel>{items}</channel></rss>'.encode()
        elif path[1] == "story":
            site = numbers[writer.get_extra_info("sockname")[0]]
            body = stories[(site + hosts * int(path[2])) % len(stories)]
        elif path[1] == "own":
            body = story(path[2])
        else:
            status = "404 Not Found"
        head = f"HTTP/1.1 {status}\r\nContent-Type: text/html; charset=utf-8\r\nConnection: close\r\n"
        writer.write(f"{head}Content-Length: {len(body)}\r\n\r\n".encode() + body)
        writer.close()

    urls = []
    for number in range(hosts):
        address = f"127.1.{number // 250}.{number % 250 + 1}"
        numbers[address] = number
        server = await asyncio.start_server(answer, address, 0)
        urls.append(f"http://{address}:{server.sockets[0].getsockname()[1]}")
    pipe.send(urls)
    await asyncio.Event().wait()

"""Which link a feed's entry is, before its text is known."""

import random

from spinscope.core.article import Entry
from spinscope.store.crawl.entries import KnownLink, name_links
from tests.support.articles import DAY, NOON

HOME = "https://herald.example"
# Each gives every number the same `url_id`, but for the last two.
PATHS = (
    "/#/story/{}", "/#!/story/{}", "/read?rss={}", "/read?cid=home-prices-{}", "/read?cmp={}",
    "/live#post-{}", "/the-daily-briefs?ito={}", "/the-daily-briefs#{}", "/123456/part-{}", "/news/{}",
)  # fmt: skip


def test_no_entry_is_lost_to_anothers_link_and_none_is_new_twice():
    def poll(entries):
        named = name_links(entries, lambda wanted: {id: links[id] for id in wanted if id in links})
        new = {id: entry for id, entry in named.items() if id not in links}
        links.update({id: KnownLink.of(entry) for id, entry in new.items()})
        return [entry.content for entry in new.values()]

    for seed in range(300):
        draw, links = random.Random(seed), {}
        entries = [
            Entry(
                HOME + draw.choice([*PATHS, "/today"]).format(n),
                title=draw.choice(("News in brief", f"Story {n}")),
                published_at=NOON + n * DAY,
                guid=f"guid-{n}",
                content=f"text {n}",
            )
            for n in range(8)
        ]
        read = [text for end in range(1, 9) for text in poll(entries[max(0, end - draw.randint(1, 4)) : end])]
        assert read == [entry.content for entry in entries], seed

"""Feeds' health, links, hosts and coverage."""

from spinscope.migrations.helpers import describe, run_script

revision = "0004"
down_revision = "0003"

_COLUMNS = {
    "host": "The host, with any port, that the next request goes to.",
    "claimed_by": "The crawler that is working on it: crawlers.id.",
    "feed_id": "The feed: feeds.id.",
}
_FEED = _COLUMNS | {
    "id": "The feed's id.",
    "url": "Its address, as it was added.",
    "title": "Its name.",
    "outlet": "The outlet that its articles get; null: each URL's registrable domain.",
    "tags": "The user's labels, such as OPML folders.",
    "poll_url": "Where it is polled, after discovery and permanent redirects.",
    "errors": "Failed polls in a row.",
    "last_error": "Why the last poll failed, or what it left unread.",
    "polled_at": "The last poll.",
    "succeeded_at": "The last poll that worked.",
    "next_poll_at": "When the next poll is due.",
}


def upgrade() -> None:
    run_script("0004_crawler.sql")
    _describe_feeds()
    _describe_links()
    _describe_turns()


def _describe_feeds() -> None:
    describe(
        "feeds",
        "The feeds, sitemaps and sites that are watched.",
        _FEED,
        discovered="Whether poll_url was found in a site's page or robots.txt.",
        etag="The ETag of the last answer.",
        last_modified="The Last-Modified of the last answer.",
        read_to="The newest date in a sitemap index at its last complete poll.",
        poll_interval="The time between polls that suits the feed's pace.",
    )
    describe(
        "feed_health",
        "How each feed's polls have gone.",
        _FEED,
        health="new, ok, partial (some of it was left unread) or failing.",
    )
    describe(
        "feed_logins",
        "Logins of private feeds. Analysts can't read it.",
        _COLUMNS,
        login="user:password, as it stood in the URL.",
    )


def _describe_links() -> None:
    describe(
        "links",
        "Every link that a feed has listed. Rows stay, so that no link is fetched twice.",
        _COLUMNS,
        id="Derived from the URL, less its tracking parameters.",
        url="The URL as first listed.",
        outlet="The outlet that it counts for in coverage.",
        day="The UTC day of publication or, without one, when it was first seen.",
        state="waiting, published (to the queue), failed, walled or pruned.",
        seen_at="When a feed first listed it.",
        fetched_at="When its last fetch ended.",
        title="The entry's title.",
        published_at="The entry's date.",
        date_is_update="Whether that date is only the entry's last update.",
        updated_at="The last update that a feed marked.",
        content="The entry's full text, kept until the page has been fetched.",
        due_at="When to fetch it; null once it is done.",
        attempts="Failed tries so far.",
        revision="How often it was made due again.",
        fetch_url="Where a redirect led, while the link waits for that host.",
        redirects="Redirects that led to fetch_url.",
        article_id="The article that it turned out to be: articles.id.",
        article_url="That article's URL.",
        claim_id="The id of the URL that the page calls canonical.",
        fingerprint="Hash of the article's opening words.",
        borrowed="Whether article_id comes from rel=canonical rather than the page's own URL.",
    )
    describe(
        "link_feeds",
        "Which feeds listed which links.",
        _COLUMNS,
        link_id="The link: links.id.",
        updated_at="The entry's latest date in this feed.",
    )
    describe(
        "coverage",
        "What became of each outlet's links, by day: how much of its output its rates rest on.",
        outlet="The outlet.",
        day="The UTC day of publication or, without one, when the link was first seen.",
        seen="Links that feeds listed: stored + failed + walled + waiting + pruned.",
        stored="Links whose article is stored, in any language.",
        failed="Links that could not be fetched, read or analysed. The failures table says why.",
        walled="Links that showed a consent wall, paywall, bot check or redirect page, with no full text.",
        waiting="Links not yet fetched or analysed.",
        pruned="Links whose article was pruned.",
        not_english="Stored links that count in no rate, because they are in another language.",
    )


def _describe_turns() -> None:
    describe(
        "hosts",
        "Internal: whose turn it is at each host.",
        _COLUMNS,
        due_at="No later than the host's earliest unclaimed feed or link.",
        ready_at="No request is sent before this.",
        paused="Whether the host itself asked for the wait.",
        job="The feed or link that has the turn.",
    )
    describe(
        "robots",
        "Internal: the robots.txt files that crawlers have read.",
        origin="Scheme, host and port.",
        rules="The file; empty if the site has none.",
        expires_at="When to read it again.",
    )
    describe(
        "crawlers",
        "Internal: the running crawlers.",
        id="A random id for each run.",
        seen_at="Its last heartbeat.",
        round_began_at="With --once, when its round began.",
    )

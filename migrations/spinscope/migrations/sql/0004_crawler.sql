ALTER TABLE feeds
    ADD host text,
    ADD poll_url text,
    ADD discovered boolean NOT NULL DEFAULT false,
    ADD etag text,
    ADD last_modified text,
    ADD read_to timestamptz,
    ADD poll_interval interval,
    ADD next_poll_at timestamptz NOT NULL DEFAULT now(),
    ADD polled_at timestamptz,
    ADD succeeded_at timestamptz,
    ADD errors integer NOT NULL DEFAULT 0,
    ADD last_error text,
    ADD claimed_by text;
CREATE INDEX feeds_by_host ON feeds (host, next_poll_at) WHERE claimed_by IS NULL;
CREATE INDEX feeds_by_next_poll ON feeds (next_poll_at);
CREATE INDEX feeds_by_crawler ON feeds (claimed_by) WHERE claimed_by IS NOT NULL;

CREATE TABLE feed_logins (
    feed_id bigint PRIMARY KEY REFERENCES feeds ON DELETE CASCADE,
    login text NOT NULL
);

CREATE TABLE links (
    id text COLLATE "C" PRIMARY KEY,
    url text NOT NULL,
    outlet text NOT NULL,
    day date NOT NULL DEFAULT CAST(now() AT TIME ZONE 'UTC' AS date),
    state text NOT NULL CHECK (state IN ('waiting', 'published', 'failed', 'walled', 'pruned')),
    seen_at timestamptz NOT NULL DEFAULT now(),
    fetched_at timestamptz,
    title text,
    published_at timestamptz,
    date_is_update boolean NOT NULL DEFAULT false,
    updated_at timestamptz,
    content text,
    host text NOT NULL,
    due_at timestamptz,
    claimed_by text,
    attempts integer NOT NULL DEFAULT 0,
    revision integer NOT NULL DEFAULT 0,
    fetch_url text,
    redirects integer NOT NULL DEFAULT 0,
    article_id text COLLATE "C",
    article_url text,
    claim_id text COLLATE "C",
    fingerprint text,
    borrowed boolean NOT NULL DEFAULT false
);
CREATE INDEX links_by_host ON links (host, due_at) WHERE due_at IS NOT NULL AND claimed_by IS NULL;
CREATE INDEX links_by_due_time ON links (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX links_by_crawler ON links (claimed_by) WHERE claimed_by IS NOT NULL;
CREATE INDEX links_by_article ON links (article_id) WHERE article_id IS NOT NULL;
CREATE INDEX links_by_claim ON links (claim_id, fingerprint) WHERE claim_id IS NOT NULL;
CREATE INDEX links_by_day ON links (day);
CREATE INDEX links_by_outlet ON links (outlet, day);

CREATE TABLE link_feeds (
    link_id text COLLATE "C" REFERENCES links ON DELETE CASCADE,
    feed_id bigint REFERENCES feeds ON DELETE CASCADE,
    updated_at timestamptz,
    PRIMARY KEY (link_id, feed_id)
);
CREATE INDEX link_feeds_by_feed ON link_feeds (feed_id);

CREATE TABLE hosts (
    host text PRIMARY KEY,
    due_at timestamptz,
    ready_at timestamptz NOT NULL DEFAULT now(),
    paused boolean NOT NULL DEFAULT false,
    claimed_by text,
    job text
);
CREATE INDEX hosts_by_turn ON hosts (greatest(due_at, ready_at)) WHERE claimed_by IS NULL AND due_at IS NOT NULL;
CREATE INDEX hosts_by_crawler ON hosts (claimed_by) WHERE claimed_by IS NOT NULL;

CREATE TABLE robots (
    origin text PRIMARY KEY,
    rules text NOT NULL,
    expires_at timestamptz NOT NULL
);

CREATE TABLE crawlers (
    id text PRIMARY KEY,
    seen_at timestamptz NOT NULL DEFAULT now(),
    round_began_at timestamptz
);

CREATE VIEW feed_health AS
SELECT id, url, coalesce(poll_url, url) AS poll_url, title, outlet, tags,
    CASE
        WHEN errors > 0 THEN 'failing'
        WHEN polled_at IS NULL THEN 'new'
        WHEN last_error IS NOT NULL THEN 'partial'
        ELSE 'ok'
    END AS health,
    errors, last_error, polled_at, succeeded_at, next_poll_at
FROM feeds;

-- Each link has one fate, so the columns from stored to pruned add up to seen. not_english is part of stored.
CREATE VIEW coverage AS
SELECT outlet, day, count(*) AS seen,
    count(*) FILTER (WHERE fate = 'stored') AS stored,
    count(*) FILTER (WHERE fate = 'failed') AS failed,
    count(*) FILTER (WHERE fate = 'walled') AS walled,
    count(*) FILTER (WHERE fate = 'waiting') AS waiting,
    count(*) FILTER (WHERE fate = 'pruned') AS pruned,
    count(*) FILTER (WHERE language <> 'en') AS not_english
FROM (
    SELECT l.outlet, l.day, a.language,
        CASE
            WHEN a.id IS NOT NULL THEN 'stored'
            WHEN l.state <> 'published' THEN l.state
            WHEN EXISTS (SELECT FROM pruned_articles p WHERE p.id = l.article_id) THEN 'pruned'
            WHEN EXISTS (SELECT FROM failures f WHERE f.article_id = l.article_id) THEN 'failed'
            ELSE 'waiting'
        END AS fate
    FROM links l LEFT JOIN articles a ON a.id = l.article_id
) fates
GROUP BY outlet, day;

"""The one catalogue of Prometheus metrics. docs/reference/metrics.md lists them for users."""

from prometheus_client import Counter, Gauge, Histogram

_SECONDS = (0.01, 0.05, 0.25, 1, 2.5, 5, 10, 30, 60, 300, 900, 3600, 21600, 86400)

# Every service
FAILURES = Counter("spinscope_failures", "Items recorded in the failures table.", ["stage"])
OUTAGE_RETRIES = Counter("spinscope_outage_retries", "Calls repeated because Postgres or Kafka was down.")
ARTICLES_PUBLISHED = Counter("spinscope_articles_published", "Articles that the queue acknowledged.")

# Crawler
FEED_POLLS = Counter("spinscope_feed_polls", "Feed polls.", ["outcome"])
PAGE_FETCHES = Counter("spinscope_page_fetches", "Article pages requested.", ["outcome"])

# Consumer
ARTICLES_CONSUMED = Counter("spinscope_articles_consumed", "Articles written to the database, replays too.")
ANALYSES_REUSED = Counter("spinscope_analyses_reused", "Articles whose text this model had already analysed.")
BATCH_SECONDS = Histogram("spinscope_batch_seconds", "Time for one batch.", ["step"], buckets=_SECONDS)
FETCH_TO_STORED_SECONDS = Histogram(
    "spinscope_fetch_to_stored_seconds", "Time from an article's fetch to its commit.", buckets=_SECONDS
)
QUEUE_LAG = Gauge("spinscope_queue_lag", "Messages not yet stored, in the whole queue.")
MESSAGES_EXPIRED = Counter("spinscope_messages_expired", "Messages that Kafka deleted before they were read.")
FOLLOWER_LAG = Gauge("spinscope_follower_lag", "Changes that a follower has yet to read.", ["follower"])
FOLLOWER_STUCK = Gauge("spinscope_follower_stuck", "1 if a follower's last batch failed.", ["follower"])
ALERTS_FAILING = Gauge("spinscope_alerts_failing", "Alerts with a message that could not be sent.")

# Web
HTTP_SECONDS = Histogram(
    "spinscope_http_request_seconds", "Time to answer a request.", ["route", "status"], buckets=_SECONDS[:8]
)

"""Rollups, full-text search, and the views that analysts query."""

from spinscope.migrations.glossary import COLUMNS
from spinscope.migrations.helpers import describe, run_script

revision = "0003"
down_revision = "0002"

_FIGURES = COLUMNS | {
    "day": "The UTC date of articles.dated_at.",
    "outlet": "The outlet, or (unknown).",
    "articles": "Sample size: counted articles, with or without spans.",
    "words": "Sample size: words analysed, in articles with or without spans.",
    "own_spans": "Spans in the outlet's own voice.",
    "quoted_spans": "Spans inside quotations.",
    "own_rate": "Own-voice spans per 1,000 words.",
    "quoted_rate": "Quoted spans per 1,000 words.",
}
_PHRASES = _FIGURES | {
    "phrase": "The passage in lower case, without the punctuation around it.",
    "spans": "How often it was marked.",
    "articles": "Articles in which it was marked.",
    "stories": "The same, counting each story once.",
}


def upgrade() -> None:
    run_script("0003_rollups.sql")
    run_script("0003_search.sql")
    run_script("0003_views.sql")

    describe("daily_volume", "Rollup: articles, words and spans by day and outlet.", _FIGURES)
    describe("daily_techniques", "Rollup: spans by day, outlet and technique. No row means none.", _FIGURES)
    describe(
        "monthly_techniques", "Rollup: daily_techniques by month.", _FIGURES, day="The month's first day."
    )
    describe("daily_entities", "Rollup: spans whose sentence names an entity, by day and outlet.", _FIGURES)
    describe("entity_totals", "Rollup: spans whose sentence names an entity, over all time.", _FIGURES)
    describe("phrase_totals", "Rollup: passages of up to 200 characters, over all time.", _PHRASES)
    describe(
        "article_search",
        "The full-text index of articles. search_articles(query) is easier to use.",
        COLUMNS,
        part="0, and higher for each further 50,000 characters.",
        terms="The part's words, stemmed as English.",
    )

    describe("techniques_by_day", "Rates by outlet, day and technique, zeros included.", _FIGURES)
    describe("techniques_by_outlet", "Rates by outlet and technique over all time, zeros included.", _FIGURES)
    describe(
        "techniques_by_entity",
        "Spans whose sentence names an entity, by technique, against all words analysed.",
        _FIGURES,
    )
    describe("article_rates", "Spans and rates of each counted article.", _FIGURES)
    describe("repeated_phrases", "Passages that were marked more than once.", _PHRASES)
    describe(
        "weekly_change",
        "The last 7 days, today included, against the 28 days before, by outlet and technique.",
        _FIGURES,
        earlier_articles="Articles in the 28 days before; null if none.",
        earlier_words="Words in the 28 days before.",
        earlier_own_rate="own_rate in the 28 days before.",
        earlier_quoted_rate="quoted_rate in the 28 days before.",
        own_change="own_rate less earlier_own_rate.",
    )

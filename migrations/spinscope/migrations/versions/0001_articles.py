"""Articles, their spans and mentions, superseded analyses, and failures."""

from dataclasses import asdict

from alembic import op
from sqlalchemy import text

from spinscope.core.techniques import TECHNIQUES
from spinscope.migrations.glossary import COLUMNS, SPAN_COLUMNS
from spinscope.migrations.helpers import describe, run_script

revision = "0001"
down_revision = None


def upgrade() -> None:
    run_script("0001_tables.sql")
    op.get_bind().execute(
        text("INSERT INTO techniques VALUES (:name, :ptc_label, :description)"),
        [asdict(technique) for technique in TECHNIQUES],
    )
    _describe_current()
    _describe_history()
    _describe_bookkeeping()


def _describe_current() -> None:
    describe(
        "techniques",
        "The 14 propaganda techniques.",
        name="The name used in spans.",
        ptc_label="Its label in the Propaganda Techniques Corpus.",
        description="What it means.",
    )
    describe(
        "feeds",
        "The feeds, sitemaps and sites that are watched.",
        id="The feed's id.",
        url="Its address.",
        title="Its name.",
        outlet="The outlet that its articles get; null: each URL's registrable domain.",
        tags="The user's labels, such as OPML folders.",
    )
    describe(
        "articles",
        "One row per article, with its newest text and current analysis.",
        COLUMNS,
        id="Derived from the canonical URL or, without one, from the text.",
        text="The headline, a blank line, then the body. Every offset counts code points in it.",
        fetched_at="When this text was last fetched. It orders an article's revisions.",
    )
    describe("article_feeds", "Which feeds listed which articles.", COLUMNS, feed_id="The feed: feeds.id.")
    describe(
        "spans",
        "Passages that use a technique, from each article's current analysis. Rhetoric, not falsehood.",
        SPAN_COLUMNS,
        outlet="The article's outlet, or (unknown).",
    )
    describe("mentions", "People, nations, religions and political groups in a span's sentence.", COLUMNS)
    describe(
        "detections",
        "Spans with their article and sentence.",
        SPAN_COLUMNS,
        sentence="The sentence or sentences that hold the span.",
    )


def _describe_history() -> None:
    analysis = COLUMNS | {"id": "The analysis's id.", "text": "The text that was analysed."}
    describe("analyses", "Every analysis, current or superseded: one text scored by one model.", analysis)
    describe("span_history", "The spans of every analysis, current or superseded.", SPAN_COLUMNS)
    describe(
        "superseded_analyses",
        "Analyses that were replaced. The analyses view is easier to use.",
        analysis,
        text="The old text, kept with the last analysis that it had.",
    )
    describe("superseded_spans", "The spans of superseded analyses.", SPAN_COLUMNS)
    describe("superseded_mentions", "The mentions of superseded spans.", COLUMNS)


def _describe_bookkeeping() -> None:
    describe(
        "story_sketches",
        "Internal: a sample of each text's word sequences, to recognise its copies.",
        COLUMNS,
        id="The sketch's id.",
        keys="Its rows in story_keys.",
        sketch="The smallest hashes of the text's five-word sequences.",
    )
    describe(
        "story_keys",
        "Internal: finds sketches that share a word sequence.",
        key="The sequence's hash.",
        sketch_id="The sketch: story_sketches.id.",
    )
    describe(
        "pruned_articles",
        "Articles that were pruned, which the crawler does not fetch again.",
        COLUMNS,
        id="The id that the article had.",
        pruned_at="When it was pruned.",
    )
    describe(
        "failures",
        "Links and messages that could not be turned into a stored article.",
        id="The failure's id.",
        url="The link, if known.",
        article_id="The id that the article would have had, if known.",
        stage="The step that failed.",
        reason="Why, in words.",
        payload="What failed, as text.",
        attempts="How often it was tried.",
        failed_at="When it last failed.",
        raw_payload="The payload's exact bytes, where they are not valid text.",
        fingerprint="Hash of the stage, URL and payload, so that a replay adds no second row.",
    )
    describe("alembic_version", "The schema's version.", version_num="The last revision applied.")

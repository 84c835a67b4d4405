"""Stores a batch of analysed articles: identifies each, merges it with what is stored, and writes changes."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, Row, text

from spinscope.core.analysis import Analysis
from spinscope.core.article import Article
from spinscope.store.articles import analyses, identity, stories
from spinscope.store.articles.analyses import Findings, NewAnalysis, as_json
from spinscope.store.articles.bundles import current_version
from spinscope.store.articles.removal import log_changes
from spinscope.store.articles.revisions import Fullness, Outcome, Revision, merge, outcome
from spinscope.store.server.locks import next_moment

# OFFSET 0 keeps each lookup an index probe while statistics still say that the table is tiny.
_STORED = text(f"""
    SELECT {", ".join(field.name for field in fields(Revision))}, analysis_id, text_id, story_id
    FROM unnest(CAST(:ids AS text[])) AS wanted,
        LATERAL (SELECT * FROM stored_articles WHERE id = wanted OFFSET 0) d,
        LATERAL (
            SELECT id AS analysis_id, text_id, story_id, quotations, model, bundle_id,
                written_outlet AS outlet, is_opinion, dated_at, collection, fields
            FROM stored_analyses WHERE article_id = wanted AND valid_until = 'infinity' OFFSET 0
        ) a,
        LATERAL (SELECT text_hash, title FROM texts WHERE id = text_id OFFSET 0) t
""")

_PRUNED = text("SELECT id, pruned_at FROM pruned_articles WHERE id = ANY (:ids)")
_SUPERSEDED = text("""
    SELECT article_id, (SELECT text_hash FROM texts WHERE id = text_id) FROM stored_analyses
    WHERE article_id = ANY (:ids) AND valid_until <> 'infinity'
""")
_SPELLINGS = text("SELECT name, outlet_key(name) FROM unnest(CAST(:names AS text[])) AS name")

# Links are locked before the writers' turn is taken, since a crawler takes the two in that order.
_LOCK_LINKS = text(
    "SELECT id, article_id, seen_at FROM links WHERE id = ANY (:ids) ORDER BY id FOR NO KEY UPDATE"
)
_WRITE_LINKS = text("""
    UPDATE links SET article_id = given.article_id, article_url = given.url,
        outlet = coalesce(given.outlet, links.outlet)
    FROM json_to_recordset(:rows) AS given (id text, article_id text, url text, outlet text)
    WHERE links.id = given.id AND links.id = ANY (:ids);
    SELECT link_id, feed_id FROM link_feeds WHERE link_id = ANY (:ids)
""")

_WRITE_DETAILS = text("""
    INSERT INTO stored_articles SELECT * FROM json_populate_recordset(NULL::stored_articles, :rows)
    ON CONFLICT (id) DO UPDATE SET (origin, url, source_id, published_at, fetched_at)
        = (excluded.origin, excluded.url, excluded.source_id, excluded.published_at, excluded.fetched_at)
""")

_ADD_LISTINGS = text("""
    INSERT INTO listings
    SELECT DISTINCT listed.article_id, feeds.id, :moment
    FROM json_to_recordset(:rows) AS listed (article_id text, feed_id numeric)
    JOIN feeds ON feeds.id = listed.feed_id AND feeds.id = ANY (CAST(:feeds AS bigint[]))
    WHERE NOT EXISTS (
        SELECT FROM listings WHERE (article_id, feed_id) = (listed.article_id, feeds.id) OFFSET 0
    )
    RETURNING article_id
""")


@dataclass
class _Arrival:
    article: Article
    revision: Revision
    findings: Findings
    story_id: str
    fullness: Fullness
    spelling: str = ""
    lookup: identity.Lookup | None = None


def save(
    connection: Connection, analysed: Sequence[tuple[Article, Analysis]], *, is_news: bool = True
) -> Counter[Outcome]:
    """Store articles, their spans, story links, search terms and counts in the caller's transaction.

    A replay changes nothing, and an older text never replaces a newer one. Other writers wait from here
    until the transaction ends, so commit soon. Without `is_news`, the articles were read from the store
    to be analysed again, and count as replaced if their analysis is.
    """
    if not analysed:
        return Counter()
    arrivals = _prepare(connection, analysed, is_news)
    link_ids = [arrival.article.link_id for arrival in arrivals if arrival.article.link_id]
    locked = connection.execute(_LOCK_LINKS, {"ids": link_ids}) if link_ids else ()
    links = {id: identity.FetchedLink(*rest) for id, *rest in locked}

    moment = next_moment(connection)
    if is_news:
        _identify(connection, arrivals, links)
    articles = [arrival.article for arrival in arrivals]
    ids = {"ids": list({article.id for article in articles})}
    arrivals = _without_pruned(connection, arrivals, dict(connection.execute(_PRUNED, ids).all()))
    rows = {row.id: row for row in connection.execute(_STORED, ids)}
    stored = {id: Revision.from_row(row[:-3]) for id, row in rows.items()}
    merged, sources, outcomes = _merge_all(connection, arrivals, stored)
    outcomes["pruned"] = len(articles) - len(arrivals)

    changed = [revision for id, revision in merged.items() if revision != stored.get(id)]
    if changed:
        connection.execute(_WRITE_DETAILS, {"rows": as_json(changed)})
    redone = [
        _new_analysis(connection, revision, sources.get(revision.id), rows.get(revision.id))
        for revision in changed
        if revision.id not in stored or not revision.gives_same_figures(stored[revision.id])
    ]
    log = dict.fromkeys(analyses.append(connection, redone, moment) if redone else [], "other")
    for revision in sorted(
        (new.revision for new in redone), key=lambda one: (one.dated_at or moment, one.id)
    ):
        old = stored.get(revision.id)
        log[revision.id] = "other" if old and old.text_hash == revision.text_hash else "text"
    listed = _write_sources(connection, articles, merged, moment)
    log_changes(connection, log | {id: "listed" for id in listed if log.get(id) != "text"})
    return +outcomes if is_news else Counter({"replaced": len(redone), "known": len(articles) - len(redone)})


def _prepare(
    connection: Connection, analysed: Sequence[tuple[Article, Analysis]], is_news: bool
) -> list[_Arrival]:
    """Do all that can be done before the writers' turn."""
    models = sorted({analysis.model for _, analysis in analysed})
    bundles = {model: current_version(connection, model) for model in models}
    # A text that was read from the store replaces none that has come since.
    fullness: Fullness = "comparable" if is_news else "snippet"
    arrivals, unidentified = [], []
    for given, analysis in analysed:
        if analysis.text != given.text:
            raise ValueError(f"the analysis given for article {given.id} is of another text")
        needs_id = is_news and not identity.has_own_id(given)
        article, bundle = identity.unwrapped(given) if needs_id else given, bundles[analysis.model]
        revision = Revision.of(article, analysis.model, bundle.id)
        findings = Findings(analysis, bundle, revision.dated_at)
        arrivals.append(_Arrival(article, revision, findings, revision.text_hash.hex()[:32], fullness))
        if needs_id:
            unidentified.append(arrivals[-1])
    names = list({arrival.revision.outlet for arrival in arrivals})
    spellings: dict[str | None, str] = dict(connection.execute(_SPELLINGS, {"names": names}).all())
    for arrival in arrivals:
        arrival.spelling = spellings[arrival.revision.outlet]
    for arrival in unidentified:
        arrival.lookup = identity.Lookup(arrival.article, arrival.spelling)
    analyses.prepare_terms(connection, {one.revision.text_hash: one.article.text for one in arrivals})
    # A text whose sender's clock ran ahead goes first, so that a correction in the same batch follows it.
    return sorted(arrivals, key=lambda one: (not one.revision.is_from_the_future, one.revision.fetched_at))


def _identify(
    connection: Connection, arrivals: list[_Arrival], links: Mapping[str, identity.FetchedLink]
) -> None:
    """Give each arrival its story and its article. A paste neither joins a story nor starts one."""
    news = [one for one in arrivals if not one.revision.is_paste]
    texts = [
        stories.NewText(
            one.article.text, one.findings.analysis.words, one.findings.sketch, one.spelling, one.story_id
        )
        for one in news
    ]
    for arrival, story_id in zip(news, stories.assign(connection, texts), strict=True):
        arrival.story_id = story_id
        if arrival.lookup:
            arrival.lookup.story_id = story_id
    identity.identify(connection, [one.lookup for one in news if one.lookup], links)
    for arrival in news:
        if lookup := arrival.lookup:
            arrival.article, arrival.fullness = lookup.article, lookup.fullness
            arrival.revision = Revision.of(lookup.article, arrival.revision.model, arrival.revision.bundle_id)


def _without_pruned(
    connection: Connection, arrivals: list[_Arrival], pruned: Mapping[str, datetime]
) -> list[_Arrival]:
    """A pruned article comes back only if the user ingests or pastes it afterwards."""

    def is_kept(article: Article) -> bool:
        at = pruned.get(article.id)
        return at is None or (article.origin != "feed" and (article.imported_at or article.fetched_at) > at)

    kept = [arrival for arrival in arrivals if is_kept(arrival.article)]
    if returned := [arrival.article.id for arrival in kept if arrival.article.id in pruned]:
        connection.execute(text("DELETE FROM pruned_articles WHERE id = ANY (:ids)"), {"ids": returned})
    return kept


def _merge_all(
    connection: Connection, arrivals: list[_Arrival], stored: dict[str, Revision]
) -> tuple[dict[str, Revision], dict[str, _Arrival], Counter[Outcome]]:
    """Returns each article as it is to be, the arrival that brings its analysis, and the outcomes."""
    earlier = connection.execute(_SUPERSEDED, {"ids": list(stored)}) if stored else ()
    superseded = {(id, bytes(text_hash)) for id, text_hash in earlier}
    merged: dict[str, Revision] = {}
    sources, outcomes = {}, []
    for arrival in arrivals:
        revision, id = arrival.revision, arrival.revision.id
        before = merged.get(id) or stored.get(id)
        merged[id] = merge(before, revision, (id, revision.text_hash) in superseded, arrival.fullness)
        outcomes.append((id, outcome(before, merged[id])))
        if merged[id].has_same_input(revision) and merged[id].model == revision.model:
            sources[id] = arrival
    # A file with a text and its correction, ingested again, goes back and forth and changes nothing.
    unchanged = {id for id in merged if outcome(stored.get(id), merged[id]) == "known"}
    return merged, sources, Counter("known" if id in unchanged else what for id, what in outcomes)


def _new_analysis(
    connection: Connection, revision: Revision, source: _Arrival | None, old: Row[Any] | None
) -> NewAnalysis:
    if source is None:
        # The article takes the user's columns from a snippet or an older text, and keeps its own text.
        assert old
        findings = analyses.stored_findings(connection, old.analysis_id, revision.dated_at)
        return NewAnalysis(revision, findings, old.story_id, old)
    findings, story_id = source.findings, source.story_id
    if findings.dated_at != revision.dated_at:
        findings = Findings(findings.analysis, findings.bundle, revision.dated_at)
    if revision.is_paste:
        story_id = revision.id
    elif old and old.origin != "paste" and bytes(old.text_hash) == revision.text_hash:
        story_id = old.story_id
    return NewAnalysis(revision, findings, story_id, old)


def _write_sources(
    connection: Connection, articles: Sequence[Article], stored: Mapping[str, Revision], moment: datetime
) -> list[str]:
    """Note which links and feeds gave these articles. Returns those that a feed had not listed before."""
    listed = {(article.id, feed) for article in articles for feed in article.feed_ids}
    if linked := {article.link_id: article.id for article in articles if article.link_id}:
        links = [
            {"id": link, "article_id": id}
            | ({"url": stored[id].url, "outlet": stored[id].outlet} if id in stored else {})
            for link, id in linked.items()
        ]
        feeds = connection.execute(_WRITE_LINKS, {"rows": as_json(links), "ids": list(linked)})
        listed |= {(linked[link], feed) for link, feed in feeds}
    if not (rows := [{"article_id": id, "feed_id": feed} for id, feed in listed if id in stored]):
        return []
    values = {"rows": as_json(rows), "feeds": list({feed for _, feed in listed}), "moment": moment}
    return sorted(connection.scalars(_ADD_LISTINGS, values))

-- Moves the rows of release 0.2 whose tables changed. Those that kept their name are copied by their common columns.

CREATE TEMPORARY TABLE every_analysis ON COMMIT DROP AS
SELECT *, min(id) OVER (PARTITION BY article_id, text_hash, dated_at) AS text_id,
    coalesce(outlet_key(outlet), '(unknown)') AS spelling, left(model, length(model) - strpos(reverse(model), '/')) AS bundle,
    tstzmultirange(tstzrange(least(analyzed_at, superseded_at), superseded_at)) AS held
FROM (
    SELECT analysis_id AS id, id AS article_id, model, analyzed_at, NULL AS superseded_at, outlet, dated_at, story_id,
        language, words, counted, text_hash, quotations, is_opinion, CASE WHEN is_outdated THEN '0.1' ELSE '0.2' END AS release
    FROM old_articles
    UNION ALL
    SELECT id, article_id, model, analyzed_at, superseded_at, outlet, dated_at, story_id,
        language, words, counted, text_hash, quotations, is_opinion, '0.2'
    FROM old_superseded_analyses
) analyses;
ANALYZE every_analysis;

CREATE TEMPORARY VIEW every_span AS
SELECT s.id, a.id AS analysis_id, start_char, end_char, sentence_start, sentence_end, text, technique, span_score,
    technique_score, coalesce(voice, CASE WHEN in_quote THEN 'quoted' ELSE 'own' END) AS voice, speaker, speaker_place
FROM old_spans s JOIN every_analysis a ON a.article_id = s.article_id AND superseded_at IS NULL
UNION ALL
SELECT id, analysis_id, start_char, end_char, sentence_start, sentence_end, text, technique, span_score,
    technique_score, coalesce(voice, CASE WHEN in_quote THEN 'quoted' ELSE 'own' END), speaker, NULL
FROM old_superseded_spans;

CREATE TEMPORARY VIEW every_mention AS
SELECT span_id, kind, name, start_char, end_char, in_span, place FROM old_mentions
UNION ALL SELECT span_id, kind, name, start_char, end_char, in_span, NULL FROM old_superseded_mentions;

CREATE TEMPORARY VIEW every_target AS
SELECT span_id, kind, name, place FROM old_targets LEFT JOIN unnest(places) AS place ON true
UNION ALL SELECT span_id, kind, name, NULL FROM old_superseded_targets;

-- The version that was used last comes last.
INSERT INTO bundle_versions (name, release, measurable)
SELECT coalesce(bundle, name), coalesce(release, '0.2'), measurable
FROM (SELECT bundle, release, max(analyzed_at) AS used_at FROM every_analysis GROUP BY 1, 2) used
FULL JOIN old_bundles ON name = bundle ORDER BY release NULLS FIRST, used_at, 1;

-- Outlets whose names differ only in an apostrophe or a dash become one, with the domains and attributes of both.
WITH RECURSIVE spelled AS MATERIALIZED (
    SELECT outlet_key(spelling) AS spelling, outlet FROM old_outlet_spellings WHERE spelling <> ''
), alike (outlet, other) AS (
    SELECT name, name FROM old_outlets
    UNION SELECT alike.outlet, b.outlet FROM alike JOIN spelled a ON a.outlet = other JOIN spelled b USING (spelling)
), merged AS (SELECT outlet, min(other COLLATE "C") AS kept FROM alike GROUP BY 1), described AS (
    SELECT kept, jsonb_object_agg(key, value) AS attributes FROM (
        SELECT kept, key, string_agg(DISTINCT value, ', ' ORDER BY value) AS value
        FROM merged JOIN old_outlets ON name = outlet, jsonb_each_text(attributes) GROUP BY 1, 2
    ) each_attribute GROUP BY 1
)
INSERT INTO outlet_history (spelling, outlet, attributes)
SELECT spelling, kept, coalesce(attributes, '{}') FROM spelled JOIN merged USING (outlet) LEFT JOIN described USING (kept)
ON CONFLICT DO NOTHING;
-- Names that differ only in case or spacing are one outlet, under the spelling with the most articles.
INSERT INTO outlet_history (spelling, outlet)
SELECT DISTINCT ON (spelling) spelling, outlet FROM every_analysis WHERE outlet IS NOT NULL
GROUP BY spelling, outlet ORDER BY spelling, count(*) FILTER (WHERE superseded_at IS NULL) DESC, outlet
ON CONFLICT DO NOTHING;

INSERT INTO stored_articles (id, origin, url, published_at, fetched_at)
SELECT id, origin, url, published_at, fetched_at FROM old_articles;

-- A superseded analysis had a copy of its text only where no other row of the article had it.
INSERT INTO texts (id, text_hash, sketch, story_keys, title, text)
SELECT a.id, a.text_hash, s.sketch, s.keys, title, CASE WHEN d.text_hash = a.text_hash THEN d.text ELSE kept.text END
FROM every_analysis a
JOIN old_articles d ON d.id = a.article_id
LEFT JOIN old_story_sketches s ON s.article_id = d.id AND (d.text_hash, d.dated_at) = (a.text_hash, a.dated_at)
LEFT JOIN (
    SELECT DISTINCT ON (article_id, text_hash) article_id, text_hash, text FROM old_superseded_analyses WHERE text IS NOT NULL
) kept ON (kept.article_id, kept.text_hash) = (a.article_id, a.text_hash)
WHERE a.id = a.text_id;

INSERT INTO story_keys (key, text_id) SELECT DISTINCT unnest(story_keys), id FROM texts ORDER BY 1, 2;

-- Chinese, Japanese and Thai were not indexed by character, so a text with any is indexed afresh.
INSERT INTO text_search (text_id, part, dated_at, terms, is_whole)
SELECT text_id, part, a.dated_at, terms, is_whole
FROM old_article_search JOIN every_analysis a USING (article_id) JOIN texts t ON t.id = text_id
WHERE superseded_at IS NULL AND t.text !~ '[\u0e00-\u0eff\u3040-\u9fff]';
INSERT INTO text_search (text_id, part, dated_at, terms, is_whole)
SELECT id, part, dated_at, terms, is_whole FROM (
    SELECT id, dated_at, text FROM texts JOIN every_analysis USING (id)
    WHERE NOT EXISTS (SELECT FROM text_search WHERE text_id = texts.id) OFFSET 0
) unindexed, search_parts(text);

-- Each analysis's entities as written, with the names that they had. Only those names were kept of a superseded one.
CREATE TEMPORARY TABLE analysis_entities ON COMMIT DROP AS
SELECT a.id, entities, names FROM old_written_entities JOIN every_analysis a USING (article_id) WHERE superseded_at IS NULL;
ANALYZE analysis_entities;
INSERT INTO analysis_entities
SELECT id, json_agg(json_build_array(kind, name, namings, '[]'::json, '[]'::json) ORDER BY kind, name),
    jsonb_agg(jsonb_build_array(kind, name) ORDER BY kind, name)
FROM (
    SELECT id, kind, name, max(namings) AS namings FROM (
        SELECT a.id, kind, name, namings FROM old_article_entities JOIN every_analysis a USING (article_id)
        WHERE superseded_at IS NULL
        UNION ALL SELECT analysis_id, kind, name, namings FROM old_superseded_article_entities
        UNION ALL SELECT analysis_id, kind, name, 1 FROM every_mention JOIN every_span ON id = span_id
        UNION ALL SELECT analysis_id, kind, name, 1 FROM every_target JOIN every_span ON id = span_id
    ) named WHERE NOT EXISTS (SELECT FROM analysis_entities e WHERE e.id = named.id) GROUP BY 1, 2, 3
) entities GROUP BY id;

-- Filled by the write path's own rules. name_ids is in the order of an analysis's entities.
CREATE TEMPORARY TABLE analysis_links (id bigint, name_ids bigint[], namings integer[]) ON COMMIT DROP;
CREATE TEMPORARY TABLE span_links (id bigint, passage_id bigint, speaker_id bigint) ON COMMIT DROP;

-- Names and passages are linked here.

ANALYZE analysis_links, span_links, texts (id);

-- A span that had a target was aimed against it. Postgres counts characters from a text's start, so a far sentence is kept.
INSERT INTO stored_spans (
    id, analysis_id, passage_id, dated_at, span_score, technique_score, speaker_id, start_char, end_char, sentence_start,
    sentence_end, measurable, technique, voice, stance, text, far_sentence
)
SELECT s.id, analysis_id, passage_id, dated_at, span_score, technique_score, speaker_id, start_char, end_char, sentence_start,
    sentence_end, coalesce(technique = ANY (b.measurable), true), technique, voice,
    CASE WHEN aimed.id IS NOT NULL THEN 'against' END, s.text, CASE WHEN end_char > 20000 THEN (
        SELECT substr(text, first + 1, least(sentence_end, end_char + 400) - first)
        FROM texts, greatest(sentence_start, start_char - 400) AS first WHERE id = text_id
    ) END
FROM every_span s JOIN span_links USING (id) JOIN every_analysis a ON a.id = analysis_id
LEFT JOIN old_bundles b ON b.name = bundle
LEFT JOIN (SELECT DISTINCT span_id AS id FROM every_target) aimed ON aimed.id = s.id
ORDER BY s.id;
ANALYZE stored_spans (id, analysis_id, passage_id, technique);

INSERT INTO stored_analyses (
    id, text_id, valid_from, valid_until, dated_at, bundle_id, words, own_spans, quoted_spans, counted, is_opinion, spelling,
    article_id, copy_during, techniques, own_counts, quoted_counts, story_id, written_outlet, model, language, quotations
)
SELECT a.id, text_id, analyzed_at, coalesce(superseded_at, 'infinity'), dated_at, b.id, words, coalesce(p.own, 0),
    coalesce(p.quoted, 0), counted, is_opinion, spelling, article_id,
    CASE WHEN counted THEN coalesce(held * range_agg(held) OVER earlier_copies, '{}') ELSE '{}' END,
    coalesce(techniques, '{}'), coalesce(own_counts, '{}'), coalesce(quoted_counts, '{}'), story_id, outlet, model, language,
    quotations
FROM every_analysis a
JOIN bundle_versions b ON (b.name, b.release) = (bundle, a.release)
LEFT JOIN (
    SELECT analysis_id, count(DISTINCT passage_id) FILTER (WHERE voice = 'own') AS own,
        count(DISTINCT passage_id) FILTER (WHERE voice <> 'own') AS quoted
    FROM stored_spans WHERE measurable GROUP BY 1
) p ON p.analysis_id = a.id
LEFT JOIN (
    SELECT analysis_id, array_agg(technique ORDER BY technique) AS techniques,
        array_agg(own ORDER BY technique) AS own_counts, array_agg(quoted ORDER BY technique) AS quoted_counts
    FROM (
        SELECT analysis_id, technique, count(*) FILTER (WHERE voice = 'own') AS own, count(*) FILTER (WHERE voice <> 'own') AS quoted
        FROM stored_spans GROUP BY 1, 2
    ) by_technique GROUP BY 1
) t ON t.analysis_id = a.id
WINDOW earlier_copies AS (
    PARTITION BY story_id, counted ORDER BY dated_at, article_id ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING
)
ORDER BY a.id;

INSERT INTO analysis_names (analysis_id, name_id, dated_at, namings)
SELECT id, name_id, dated_at, sum(n.namings)
FROM analysis_links l JOIN every_analysis USING (id), unnest(name_ids, l.namings) AS n (name_id, namings)
GROUP BY 1, 2, 3 ORDER BY 1, 2;

-- A mention or target has the place of its entity among the analysis's, or else only its name.
CREATE FUNCTION pg_temp.place_of(names jsonb, kind text, name text) RETURNS bigint LANGUAGE sql IMMUTABLE
RETURN (SELECT min(place) FROM jsonb_array_elements(names) WITH ORDINALITY AS n (one, place) WHERE one = jsonb_build_array(kind, name));

INSERT INTO stored_mentions (span_id, name_id, analysis_id, dated_at, start_char, end_char, in_span)
SELECT span_id, name_ids[coalesce(place + 1, pg_temp.place_of(names, kind, name))], analysis_id, dated_at,
    m.start_char, m.end_char, in_span
FROM every_mention m JOIN stored_spans s ON s.id = span_id
JOIN analysis_links l ON l.id = analysis_id JOIN analysis_entities e ON e.id = analysis_id
ORDER BY 1, m.start_char;

INSERT INTO stored_targets (span_id, name_id, analysis_id, passage_id, dated_at, own, measurable, technique, stance)
SELECT DISTINCT span_id, name_ids[coalesce(place + 1, pg_temp.place_of(names, kind, name))], analysis_id, passage_id,
    dated_at, voice = 'own', measurable, technique, stance
FROM every_target JOIN stored_spans s ON s.id = span_id
JOIN analysis_links l ON l.id = analysis_id JOIN analysis_entities e ON e.id = analysis_id
ORDER BY 1, 2;

-- The rows of one command have one time.
WITH made AS (
    INSERT INTO corrections (topic, summary, subjects, made_at)
    SELECT 'entities', 'name ' || string_agg(DISTINCT name, ', ') || ' (release 0.2)',
        array_agg(DISTINCT written_kind || ':' || key) || array_agg(DISTINCT format('%s (%s)', name, kind)), corrected_at
    FROM old_name_corrections GROUP BY corrected_at ORDER BY corrected_at RETURNING id, made_at
)
INSERT INTO corrected_names (correction_id, written_kind, key, title, kind, name)
SELECT id, written_kind, key, title, kind, name FROM old_name_corrections JOIN made ON made_at = corrected_at;

INSERT INTO listings (article_id, feed_id) SELECT article_id, feed_id FROM old_article_feeds;
INSERT INTO feed_tags (feed_id, tag) SELECT DISTINCT id, unnest(tags) FROM old_feeds;
UPDATE feeds SET latest_entry_at = coalesce(
    (SELECT max(least(published_at, seen_at)) FROM link_feeds JOIN links ON links.id = link_id WHERE feed_id = feeds.id),
    latest.at
) FROM (
    SELECT f.id, utc_start(max(day)) AS at FROM feeds f LEFT JOIN retired_links ON feed_id = f.id GROUP BY f.id
) latest WHERE latest.id = feeds.id;

-- The page reads the logins, so a service that is not the owner needs them.
DO $$
DECLARE
    writer regrole;
BEGIN
    FOR writer IN
        SELECT grantee FROM pg_class, aclexplode(relacl)
        WHERE oid = 'old_feeds'::regclass AND privilege_type = 'INSERT' AND grantee NOT IN (0, relowner)
    LOOP
        EXECUTE format('GRANT SELECT, INSERT, UPDATE, DELETE ON page_logins, page_sessions, login_failures TO %s', writer);
    END LOOP;
END $$;

INSERT INTO event_members (article_id, event_id, dated_at, story_id)
SELECT article_id, event_id, dated_at, story_id FROM old_article_events;
INSERT INTO event_merges (id, event_id) SELECT id, event_id FROM old_merged_events;
INSERT INTO event_totals (id, title, first_at, last_at, articles, stories, spellings)
SELECT id, title, first_at, last_at, articles, stories, coalesce(spellings, '{}') FROM old_events LEFT JOIN (
    SELECT event_id AS id, array_agg(DISTINCT outlet_key(outlet)) AS spellings FROM old_article_events GROUP BY 1
) members USING (id);

-- A mark or an answer is on the passage that shares most with it in the text that the reader saw. If that analysis was
-- pruned, it is on the same words in an unchanged sentence.
CREATE TEMPORARY TABLE marked_passages ON COMMIT DROP AS
SELECT DISTINCT ON (k.article_id, k.text_hash, k.start_char, k.end_char) k.*, passage_id,
    (SELECT substr(text, sentence_start + 1, sentence_end - sentence_start) FROM texts WHERE id = text_id) AS sentence
FROM (
    SELECT article_id, text_hash, start_char, end_char FROM marks
    UNION SELECT article_id, text_hash, start_char, end_char FROM old_check_spans
) k
JOIN marked_texts seen USING (text_hash) JOIN every_analysis a USING (article_id) JOIN stored_spans s ON analysis_id = a.id
WHERE CASE
    WHEN a.text_hash = k.text_hash THEN
        2 * (least(s.end_char, k.end_char) - greatest(s.start_char, k.start_char))
        >= greatest(s.end_char, k.end_char) - least(s.start_char, k.start_char)
    WHEN s.text = substr(seen.text, k.start_char + 1, k.end_char - k.start_char) THEN
        substr(seen.text, k.start_char - (s.start_char - sentence_start) + 1, sentence_end - sentence_start)
        = (SELECT substr(text, sentence_start + 1, sentence_end - sentence_start) FROM texts WHERE id = text_id)
END
ORDER BY k.article_id, k.text_hash, k.start_char, k.end_char, superseded_at IS NOT NULL,
    abs((s.end_char - s.start_char) - (k.end_char - k.start_char)), s.id;
UPDATE marks k SET (passage_id, sentence) = (p.passage_id, p.sentence) FROM marked_passages p
WHERE (p.article_id, p.text_hash, p.start_char, p.end_char) = (k.article_id, k.text_hash, k.start_char, k.end_char);
UPDATE marks SET (outlet, dated_at, url) = (a.outlet, a.dated_at, a.url) FROM old_articles a WHERE a.id = article_id;

-- A check's answers were its spans' marks. Each article stays a story of its own, so that the intervals stay.
UPDATE checks SET sides = jsonb_build_array(jsonb_build_object(
    'selection', selection, 'spans', spans,
    'rate', CASE WHEN rate IS NOT NULL THEN jsonb_build_object('value', rate, 'low', low, 'high', high) END
));
INSERT INTO drawn_spans (
    check_id, number, article_id, text_hash, start_char, end_char, text, technique, voice, speaker, targets, stance, model,
    mark_id, passage_id, story_id, outlet, dated_at, url, sentence
)
SELECT check_id, number, article_id, c.text_hash, start_char, end_char, substr(seen.text, start_char + 1, end_char - start_char),
    technique, voice, speaker, targets, CASE WHEN targets <> '{}' THEN 'against' END, c.model,
    mark_id, passage_id, article_id, outlet, dated_at, url, sentence
FROM old_check_spans c JOIN marked_texts seen USING (text_hash)
LEFT JOIN marked_passages USING (article_id, text_hash, start_char, end_char) LEFT JOIN old_articles a ON a.id = article_id;
INSERT INTO check_answers
SELECT check_id, number, '', verdict, correction, voice_is_right, target_is_right, marked_at
FROM old_check_spans JOIN marks ON id = mark_id;

-- An alert knew a passage as the article and offsets where it was first seen. It must not tell of it again.
UPDATE alert_notices n SET subject = passage_id FROM (
    SELECT DISTINCT ON (alert_id, passage_id) * FROM (
        SELECT DISTINCT ON (n.id) n.id, alert_id, passage_id
        FROM stored_spans s JOIN every_analysis a ON a.id = analysis_id LEFT JOIN old_repeated_spans r ON span_id = s.id
        JOIN alert_notices n ON n.article_id IS NOT NULL
            AND subject = coalesce(regexp_replace(r.name, ' \w+$', ''), concat_ws(' ', a.article_id, start_char, end_char))
        ORDER BY n.id, s.id
    ) named ORDER BY alert_id, passage_id, id
) told WHERE told.id = n.id;

UPDATE clock SET moment = greatest(moment, (SELECT max(analyzed_at) FROM every_analysis));
DROP VIEW every_span, every_mention, every_target;
DROP FUNCTION pg_temp.place_of;

-- A private feed's own address, token and all, became a link if a web page came instead of the feed, or if an entry linked to `#id`.
-- Some publishers also write the token into each story's link. A long one is known at any address.
CREATE TEMPORARY TABLE leaks ON COMMIT DROP AS
WITH tokens AS (
    SELECT CASE WHEN length(token[1]) < 16 THEN substring(private FROM '://(?:www\.)?([^?#]*)') ELSE '' END AS address,
        regexp_replace(token[1], '\W', '\\\&', 'g') AS token
    FROM feeds LEFT JOIN feed_logins secret ON feed_id = id, unnest(ARRAY[feeds.url, feeds.poll_url, secret.url, secret.poll_url]) AS private,
        regexp_matches(private, '[?&;](?:[\w.-]*(?:token|secret|key|passw(?:or)?d|auth|authorization|credential|signature)'
            '|sig|pass|pwd?|jwt|session(?:_?id)?)=([^&#\s]+)', 'gi') AS token
), patterns AS (
    SELECT address, '(=|%3[Dd])(' || string_agg(DISTINCT token, '|') || ')(?![\w-])' AS pattern FROM tokens GROUP BY 1
)
SELECT DISTINCT unnest(ids) AS id, pattern FROM (
    SELECT ARRAY[id, article_id] AS ids, url FROM links
    UNION ALL SELECT ARRAY[id], url FROM retired_links
    UNION ALL SELECT ARRAY[id], url FROM stored_articles
    UNION ALL SELECT ARRAY[id], url FROM pruned_articles
) named, unnest(ARRAY['', substring(url FROM '://(?:www\.)?([^?#]*)')]) AS address JOIN patterns USING (address)
WHERE strpos(url, '=') > 0 AND url ~ pattern;
CREATE FUNCTION pg_temp.hidden(url text, pattern text) RETURNS text LANGUAGE sql RETURN regexp_replace(url, pattern, '\1***', 'g');
UPDATE failures SET url = pg_temp.hidden(failures.url, pattern), reason = pg_temp.hidden(reason, pattern)
FROM leaks LEFT JOIN links USING (id) WHERE failures.url = links.url OR failures.article_id = leaks.id;
UPDATE links SET url = pg_temp.hidden(url, pattern), fetch_url = pg_temp.hidden(fetch_url, pattern),
    article_url = pg_temp.hidden(article_url, pattern), content = pg_temp.hidden(content, pattern) FROM leaks WHERE leaks.id = links.id;
UPDATE retired_links SET url = pg_temp.hidden(url, pattern) FROM leaks WHERE leaks.id = retired_links.id;
UPDATE stored_articles SET url = pg_temp.hidden(url, pattern) FROM leaks WHERE leaks.id = stored_articles.id;
UPDATE pruned_articles SET url = pg_temp.hidden(url, pattern) FROM leaks WHERE leaks.id = pruned_articles.id;
UPDATE marks SET url = pg_temp.hidden(url, pattern) FROM leaks WHERE leaks.id = article_id;
UPDATE drawn_spans SET url = pg_temp.hidden(url, pattern) FROM leaks WHERE leaks.id = article_id;
DROP FUNCTION pg_temp.hidden;

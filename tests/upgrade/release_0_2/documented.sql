-- README.md
SELECT outlet, sum(own_spans) AS spans FROM daily_entities
  WHERE name = 'Marta Quillon' AND technique = 'name_calling' AND day > utc_day(now()) - 7
  GROUP BY outlet ORDER BY spans DESC;

-- docs/archives.md
INSERT INTO queue_messages (payload)
VALUES (convert_to('{"version": 1, "text": "Ferry vote delayed", "fetched_at": "2026-03-01T09:30:00Z"}', 'UTF8'));

-- docs/cookbook.md
SELECT outlet, own_spans, articles, own_rate, own_low, own_high
FROM entity_rates('Ida Marsh', utc_day(now()) - 6, utc_day(now()))
WHERE technique = 'name_calling' AND own_spans > 0
ORDER BY own_spans DESC, outlet LIMIT 10;

-- docs/cookbook.md
SELECT outlet, text, sentence, url FROM detections
WHERE technique = 'name_calling' AND voice = 'own' AND counted
    AND id IN (
        SELECT span_id FROM targets WHERE name = 'Ida Marsh' AND dated_at >= utc_start(utc_day(now()) - 6)
    )
ORDER BY dated_at DESC, id LIMIT 50;

-- docs/cookbook.md
SELECT outlet, own_rate, own_low, own_high, articles
FROM technique_rates(utc_day(now()) - 29, utc_day(now()), true)
WHERE technique = 'loaded_language'
ORDER BY own_low DESC, outlet LIMIT 20;

-- docs/cookbook.md
WITH rates AS (
    SELECT * FROM technique_rates(utc_day(now()) - 29, utc_day(now())) WHERE technique = 'name_calling'
)
SELECT a.own_rate, b.own_rate AS other_rate, r.*
FROM rates a, rates b, rate_ratio(a.own_rate, a.own_low, a.own_high, b.own_rate, b.own_low, b.own_high) r
WHERE a.outlet = 'herald.example' AND b.outlet = 'post.example';

-- docs/cookbook.md
SELECT technique, own_rate, own_low, own_high, own_spans FROM techniques_by_outlet
WHERE outlet = 'herald.example' AND measurable AND own_spans > 0
ORDER BY own_rate DESC, technique;

-- docs/cookbook.md
SELECT outlet, sum(own_spans) AS own, sum(quoted_spans) AS quoted, sum(articles) AS articles
FROM daily_volume WHERE day > utc_day(now()) - 30
GROUP BY outlet HAVING sum(quoted_spans) > sum(own_spans)
ORDER BY quoted DESC, outlet LIMIT 20;

-- docs/cookbook.md
SELECT country, articles, r.* FROM (
    SELECT attributes ->> 'country' AS country, sum(articles) AS articles, sum(words) AS words,
        sum(word_squares) AS word_squares, sum(own_spans) AS spans, sum(own_squares) AS squares,
        sum(own_products) AS products
    FROM daily_volume JOIN outlets ON name = outlet WHERE day > utc_day(now()) - 30 GROUP BY 1
) sums, rate_interval(articles, words, word_squares, spans, squares, products) r
ORDER BY rate DESC;

-- docs/cookbook.md
SELECT tag, count(*) AS articles, (rate_of(own_spans, words)).*
FROM article_rates r, LATERAL (
    SELECT DISTINCT unnest(tags) AS tag FROM article_feeds JOIN feeds ON feeds.id = feed_id
    WHERE article_id = r.article_id
) tags
WHERE dated_at > now() - interval '7 days' AND is_opinion IS NOT TRUE
GROUP BY tag ORDER BY rate DESC, tag;

-- docs/cookbook.md
SELECT outlet_name(outlet) AS outlet, sum(links) AS links, sum(read) AS read FROM (
    SELECT outlet, sum(links) AS links, coalesce(sum(links) FILTER (WHERE fate = 'read'), 0) AS read
    FROM link_fates WHERE day > utc_day(now()) - 30 GROUP BY outlet
) spellings
GROUP BY 1 HAVING 2 * sum(read) < sum(links) ORDER BY links DESC, 1 LIMIT 20;

-- docs/cookbook.md
SELECT outlet, technique, own_rate, earlier_own_rate, ratio, ratio_low, ratio_high FROM weekly_change
WHERE changed ORDER BY p, outlet, technique;

-- docs/cookbook.md
SELECT week, articles, r.* FROM (
    SELECT date_trunc('week', day)::date AS week, sum(articles) AS articles, sum(words) AS words,
        sum(word_squares) AS word_squares, sum(own_spans) AS spans, sum(own_squares) AS squares,
        sum(own_products) AS products
    FROM techniques_by_day WHERE outlet = 'herald.example' AND technique = 'name_calling' GROUP BY week
) sums, rate_interval(articles, words, word_squares, spans, squares, products) r
ORDER BY week;

-- docs/cookbook.md
SELECT outlet, own_rate, own_low, own_high, own_spans, articles
FROM technique_rates_as_of(now() - interval '3 days', utc_day(now()) - 13, utc_day(now()) - 7)
WHERE technique = 'loaded_language'
ORDER BY own_spans DESC, outlet LIMIT 20;

-- docs/cookbook.md
SELECT name, own_spans, quoted_spans FROM techniques_by_entity
WHERE kind = 'person' AND technique = 'name_calling'
ORDER BY own_spans DESC, name LIMIT 20;

-- docs/cookbook.md
SELECT speaker, count(*) AS spans FROM spans
WHERE counted AND speaker IS NOT NULL AND id IN (
    SELECT span_id FROM targets WHERE name = 'Ida Marsh' AND dated_at >= utc_start(utc_day(now()) - 6)
)
GROUP BY speaker ORDER BY spans DESC, speaker LIMIT 20;

-- docs/cookbook.md
SELECT phrase, technique, spans, own_spans, articles, stories FROM repeated_phrases
ORDER BY spans DESC, phrase LIMIT 20;

-- docs/cookbook.md
SELECT outlet, title, own_spans, words, own_rate, url FROM article_rates
WHERE dated_at > now() - interval '7 days' AND words >= 300 AND NOT is_copy
ORDER BY own_rate DESC, article_id LIMIT 20;

-- docs/cookbook.md
SELECT (array_agg(title ORDER BY dated_at))[1] AS title, count(DISTINCT outlet) AS outlets,
    (array_agg(outlet ORDER BY dated_at))[1] AS first_outlet
FROM articles WHERE counted AND dated_at > now() - interval '7 days'
GROUP BY story_id HAVING count(DISTINCT outlet) > 1
ORDER BY outlets DESC, title LIMIT 20;

-- docs/cookbook.md
SELECT outlet, count(*) AS articles, (rate_of(spans, words)).*
FROM search_articles('harbour') a, LATERAL (
    SELECT count(*) AS spans FROM spans WHERE article_id = a.id AND technique = 'loaded_language' AND voice = 'own'
) found
WHERE counted AND dated_at > now() - interval '7 days'
GROUP BY outlet ORDER BY low DESC, outlet LIMIT 20;

-- docs/cookbook.md
SELECT dated_at, outlet, technique, text, voice FROM search_spans('harbour')
WHERE counted ORDER BY dated_at DESC, id DESC LIMIT 20;

-- docs/monitoring.md
SELECT title, outlets, articles FROM events
WHERE last_at > now() - interval '1 day' ORDER BY outlets DESC LIMIT 10;

-- docs/monitoring.md
SELECT p.phrase, p.spans, d.outlet, d.voice, d.dated_at
FROM phrases p JOIN detections d ON d.id = p.first_span_id ORDER BY p.spans DESC LIMIT 10;

-- docs/quickstart.md
SELECT outlet, sum(own_spans) AS spans FROM daily_entities
  WHERE name = 'Marta Quillon' AND technique = 'name_calling' AND day > utc_day(now()) - 7
  GROUP BY outlet ORDER BY spans DESC;

-- docs/sources.md
SELECT outlet_name(outlet) AS outlet, sum(links) AS links,
    round(coalesce(sum(links) FILTER (WHERE fate = 'read'), 0) / sum(links), 2) AS share_read
FROM link_fates WHERE day >= current_date - 7 GROUP BY 1 ORDER BY share_read;

-- docs/sql.md
SELECT outlet, technique, text, sentence FROM detections ORDER BY dated_at DESC LIMIT 10;

-- docs/sql.md
SELECT count(*) FROM spans s JOIN articles a ON a.id = s.article_id
WHERE substr(a.text, s.start_char + 1, s.end_char - s.start_char) <> s.text;

-- docs/sql.md
SELECT title, url FROM search_articles('"harbour tax" -opinion')
WHERE dated_at > now() - interval '30 days' ORDER BY dated_at DESC LIMIT 20;

-- docs/sql.md
SELECT * FROM technique_rates_as_of('2026-02-01 00:00Z', '2026-01-01', '2026-01-31');

-- docs/sql.md
SELECT technique, count(*) FROM span_history s JOIN analyses a ON a.id = s.analysis_id
WHERE a.counted AND a.analyzed_at <= '2026-02-01 00:00Z'
    AND (a.superseded_at IS NULL OR a.superseded_at > '2026-02-01 00:00Z')
GROUP BY technique;

-- docs/sql.md
SELECT outlet, technique, text FROM detections LIMIT 10;

-- docs/sql.md
TABLE techniques_by_day;

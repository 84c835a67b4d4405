-- pg_dump of a database that release 0.2.0 made, with rows in every documented table. All its articles are invented.
SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE TYPE public.rate_estimate AS (
	rate numeric,
	low numeric,
	high numeric
);
CREATE SEQUENCE public.analysis_ids
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.articles (
    id text NOT NULL COLLATE pg_catalog."C",
    url text,
    outlet text,
    origin text NOT NULL,
    title text,
    text text NOT NULL,
    words integer NOT NULL,
    language text NOT NULL,
    published_at timestamp with time zone,
    fetched_at timestamp with time zone NOT NULL,
    analyzed_at timestamp with time zone NOT NULL,
    model text NOT NULL,
    dated_at timestamp with time zone NOT NULL,
    story_id text NOT NULL COLLATE pg_catalog."C",
    is_copy boolean DEFAULT false NOT NULL,
    counted boolean GENERATED ALWAYS AS (((language = 'en'::text) AND (origin <> 'paste'::text))) STORED NOT NULL,
    text_hash bytea NOT NULL,
    analysis_id bigint DEFAULT nextval('public.analysis_ids'::regclass) NOT NULL,
    quotations jsonb DEFAULT '[]'::jsonb NOT NULL,
    is_opinion boolean,
    is_outdated boolean DEFAULT false NOT NULL,
    CONSTRAINT articles_origin_check CHECK ((origin = ANY (ARRAY['feed'::text, 'ingest'::text, 'paste'::text])))
)
WITH (toast_tuple_target='512');
COMMENT ON TABLE public.articles IS 'One row per article, with its newest text and current analysis.';
COMMENT ON COLUMN public.articles.id IS 'Derived from the canonical URL or, without one, from the text.';
COMMENT ON COLUMN public.articles.url IS 'The article''s canonical URL, if it has one.';
COMMENT ON COLUMN public.articles.outlet IS 'Who published it: the URL''s registrable domain, unless its feed or record names an outlet.';
COMMENT ON COLUMN public.articles.origin IS 'How the article arrived: feed, ingest or paste.';
COMMENT ON COLUMN public.articles.title IS 'The headline.';
COMMENT ON COLUMN public.articles.text IS 'The headline, a blank line, then the body. Every offset counts code points in it.';
COMMENT ON COLUMN public.articles.words IS 'Words in the text.';
COMMENT ON COLUMN public.articles.language IS 'ISO 639 code of the text''s language. Only en is scored.';
COMMENT ON COLUMN public.articles.published_at IS 'When the feed, page or record says it was published; null if none says.';
COMMENT ON COLUMN public.articles.fetched_at IS 'When this text was last fetched. It orders an article''s revisions.';
COMMENT ON COLUMN public.articles.analyzed_at IS 'When this analysis was stored.';
COMMENT ON COLUMN public.articles.model IS 'The bundle that read the text, with its checksum and engine.';
COMMENT ON COLUMN public.articles.dated_at IS 'When the article counts: published_at or, without one, when it was first fetched.';
COMMENT ON COLUMN public.articles.story_id IS 'Shared by articles with nearly the same text, such as copies of a wire story.';
COMMENT ON COLUMN public.articles.is_copy IS 'An earlier counted article has this story_id. WHERE NOT is_copy counts each story once.';
COMMENT ON COLUMN public.articles.counted IS 'Whether the article counts in statistics: it is in English and was not pasted.';
COMMENT ON COLUMN public.articles.text_hash IS 'SHA-256 of the text in UTF-8.';
COMMENT ON COLUMN public.articles.analysis_id IS 'The analysis: analyses.id.';
COMMENT ON COLUMN public.articles.quotations IS 'The [start, end] offsets of what the page''s markup shows to be someone else''s words.';
COMMENT ON COLUMN public.articles.is_opinion IS 'Opinion or reporting, where the page, URL or feed says which; otherwise null.';
COMMENT ON COLUMN public.articles.is_outdated IS 'Release 0.1 made the analysis, so it lacks reported speech, speakers and targets.';
CREATE TABLE public.superseded_analyses (
    id bigint NOT NULL,
    article_id text NOT NULL COLLATE pg_catalog."C",
    model text NOT NULL,
    analyzed_at timestamp with time zone NOT NULL,
    superseded_at timestamp with time zone NOT NULL,
    outlet text,
    dated_at timestamp with time zone NOT NULL,
    story_id text NOT NULL COLLATE pg_catalog."C",
    language text NOT NULL,
    words integer NOT NULL,
    counted boolean NOT NULL,
    text_hash bytea NOT NULL,
    text text,
    quotations jsonb DEFAULT '[]'::jsonb NOT NULL,
    is_opinion boolean
);
COMMENT ON TABLE public.superseded_analyses IS 'Analyses that were replaced. The analyses view is easier to use.';
COMMENT ON COLUMN public.superseded_analyses.id IS 'The analysis''s id.';
COMMENT ON COLUMN public.superseded_analyses.article_id IS 'The article: articles.id.';
COMMENT ON COLUMN public.superseded_analyses.model IS 'The bundle that read the text, with its checksum and engine.';
COMMENT ON COLUMN public.superseded_analyses.analyzed_at IS 'When this analysis was stored.';
COMMENT ON COLUMN public.superseded_analyses.superseded_at IS 'When a new text, model, outlet or date replaced this analysis; null if current.';
COMMENT ON COLUMN public.superseded_analyses.outlet IS 'Who published it: the URL''s registrable domain, unless its feed or record names an outlet.';
COMMENT ON COLUMN public.superseded_analyses.dated_at IS 'The article''s dated_at.';
COMMENT ON COLUMN public.superseded_analyses.story_id IS 'Shared by articles with nearly the same text, such as copies of a wire story.';
COMMENT ON COLUMN public.superseded_analyses.language IS 'ISO 639 code of the text''s language. Only en is scored.';
COMMENT ON COLUMN public.superseded_analyses.words IS 'Words in the text.';
COMMENT ON COLUMN public.superseded_analyses.counted IS 'Whether the article counts in statistics: it is in English and was not pasted.';
COMMENT ON COLUMN public.superseded_analyses.text_hash IS 'SHA-256 of the text in UTF-8.';
COMMENT ON COLUMN public.superseded_analyses.text IS 'The old text, kept with the last analysis that it had.';
COMMENT ON COLUMN public.superseded_analyses.quotations IS 'The [start, end] offsets of what the page''s markup shows to be someone else''s words.';
COMMENT ON COLUMN public.superseded_analyses.is_opinion IS 'Opinion or reporting, where the page, URL or feed says which; otherwise null.';
CREATE VIEW public.analyses AS
 SELECT articles.analysis_id AS id,
    articles.id AS article_id,
    articles.model,
    articles.analyzed_at,
    NULL::timestamp with time zone AS superseded_at,
    articles.outlet,
    articles.dated_at,
    articles.story_id,
    articles.language,
    articles.words,
    articles.counted,
    articles.text,
    articles.is_opinion
   FROM public.articles
UNION ALL
 SELECT old.id,
    old.article_id,
    old.model,
    old.analyzed_at,
    old.superseded_at,
    old.outlet,
    old.dated_at,
    old.story_id,
    old.language,
    old.words,
    old.counted,
    COALESCE(( SELECT kept.text
           FROM public.superseded_analyses kept
          WHERE ((kept.article_id = old.article_id) AND (kept.text_hash = old.text_hash) AND (kept.text IS NOT NULL))
         LIMIT 1), ( SELECT articles.text
           FROM public.articles
          WHERE (articles.id = old.article_id))) AS text,
    old.is_opinion
   FROM public.superseded_analyses old;
COMMENT ON VIEW public.analyses IS 'Every analysis, current or superseded: one text scored by one model.';
COMMENT ON COLUMN public.analyses.id IS 'The analysis''s id.';
COMMENT ON COLUMN public.analyses.article_id IS 'The article: articles.id.';
COMMENT ON COLUMN public.analyses.model IS 'The bundle that read the text, with its checksum and engine.';
COMMENT ON COLUMN public.analyses.analyzed_at IS 'When this analysis was stored.';
COMMENT ON COLUMN public.analyses.superseded_at IS 'When a new text, model, outlet or date replaced this analysis; null if current.';
COMMENT ON COLUMN public.analyses.outlet IS 'Who published it: the URL''s registrable domain, unless its feed or record names an outlet.';
COMMENT ON COLUMN public.analyses.dated_at IS 'When the article counts: published_at or, without one, when it was first fetched.';
COMMENT ON COLUMN public.analyses.story_id IS 'Shared by articles with nearly the same text, such as copies of a wire story.';
COMMENT ON COLUMN public.analyses.language IS 'ISO 639 code of the text''s language. Only en is scored.';
COMMENT ON COLUMN public.analyses.words IS 'Words in the text.';
COMMENT ON COLUMN public.analyses.counted IS 'Whether the article counts in statistics: it is in English and was not pasted.';
COMMENT ON COLUMN public.analyses.text IS 'The text that was analysed.';
COMMENT ON COLUMN public.analyses.is_opinion IS 'Opinion or reporting, where the page, URL or feed says which; otherwise null.';
CREATE FUNCTION public.articles_as_of(moment timestamp with time zone) RETURNS TABLE(id text, analysis_id bigint, is_current boolean, outlet text, dated_at timestamp with time zone, words integer, model text, is_opinion boolean, counted boolean, is_copy boolean)
    LANGUAGE sql STABLE PARALLEL SAFE
    BEGIN ATOMIC
 WITH standing AS NOT MATERIALIZED (
          SELECT analyses.id,
             analyses.article_id,
             analyses.model,
             analyses.analyzed_at,
             analyses.superseded_at,
             analyses.outlet,
             analyses.dated_at,
             analyses.story_id,
             analyses.language,
             analyses.words,
             analyses.counted,
             analyses.text,
             analyses.is_opinion
            FROM public.analyses
           WHERE (analyses.counted AND (analyses.analyzed_at <= articles_as_of.moment) AND ((analyses.superseded_at IS NULL) OR (analyses.superseded_at > articles_as_of.moment)))
         )
  SELECT a.article_id,
     a.id,
     (a.superseded_at IS NULL),
     a.outlet,
     a.dated_at,
     a.words,
     a.model,
     a.is_opinion,
     a.counted,
     (EXISTS ( SELECT
            FROM standing b
           WHERE ((b.story_id = a.story_id) AND (ROW(b.dated_at, b.article_id) < ROW(a.dated_at, a.article_id))))) AS "exists"
    FROM standing a;
END;
COMMENT ON FUNCTION public.articles_as_of(moment timestamp with time zone) IS 'Internal: the counted articles as they stood at a moment.';
CREATE FUNCTION public.bundle_of(model text) RETURNS text
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN "left"(model, (length(model) - strpos(reverse(model), '/'::text)));
COMMENT ON FUNCTION public.bundle_of(model text) IS 'Internal: articles.model, less its engine.';
CREATE FUNCTION public.change_p(spans double precision, words double precision, earlier_spans double precision, earlier_words double precision, dispersion double precision) RETURNS double precision
    LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE
    AS $$
DECLARE
    rate float8 := (spans + earlier_spans) / (words + earlier_words);
    deviance float8 := 2 * spans * ln(greatest(spans, 1) / (rate * words))
        + 2 * earlier_spans * ln(greatest(earlier_spans, 1) / (rate * earlier_words));
    z float8 := sqrt(least(greatest(deviance / dispersion, 0), 1000));
BEGIN
    -- An upper bound on both tails of the normal distribution, within 6% of them. Postgres 15 has no erf.
    RETURN least(1, 4 * exp(-z * z / 2) / sqrt(2 * pi()) / (z + sqrt(z * z + 8 / pi())));
END $$;
COMMENT ON FUNCTION public.change_p(spans double precision, words double precision, earlier_spans double precision, earlier_words double precision, dispersion double precision) IS 'Internal: the chance of two rates this far apart, were they the same.';
CREATE FUNCTION public.count_links() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF TG_OP = 'UPDATE' THEN
        INSERT INTO link_counts VALUES (OLD.day, OLD.outlet, link_fate(OLD.state, OLD.cause), -1),
            (NEW.day, NEW.outlet, link_fate(NEW.state, NEW.cause), 1);
    ELSE
        INSERT INTO link_counts
        SELECT day, outlet, link_fate(state, cause), CASE TG_OP WHEN 'INSERT' THEN 1 ELSE -1 END * count(*)
        FROM changed GROUP BY 1, 2, 3;
    END IF;
    RETURN NULL;
END $$;
COMMENT ON FUNCTION public.count_links() IS 'Internal: keeps link_counts in step with links and retired_links.';
CREATE FUNCTION public.dispersion(articles double precision, words double precision, word_squares double precision, spans double precision, squares double precision, products double precision) RETURNS double precision
    LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE
    AS $$
DECLARE
    rate float8 := spans / nullif(words, 0);
    residuals float8 := squares - 2 * rate * products + rate * rate * word_squares;
BEGIN
    RETURN greatest(
        1, residuals * articles / nullif((articles - 1) * spans, 0), spans * least(articles, 4) / nullif(articles, 0) ^ 2
    );
END $$;
COMMENT ON FUNCTION public.dispersion(articles double precision, words double precision, word_squares double precision, spans double precision, squares double precision, products double precision) IS 'Internal: a count''s variance between articles, over that of independent spans.';
CREATE FUNCTION public.utc_month(day date) RETURNS date
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN (date_trunc('month'::text, (day)::timestamp without time zone))::date;
COMMENT ON FUNCTION public.utc_month(day date) IS 'The first day of a day''s month.';
CREATE FUNCTION public.first_whole_month(day date) RETURNS date
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN ((public.utc_month((day - 1)) + '1 mon'::interval))::date;
COMMENT ON FUNCTION public.first_whole_month(day date) IS 'Internal: the first day of the first month that begins on or after a day.';
CREATE TABLE public.entity_sums (
    day date CONSTRAINT technique_sums_day_not_null NOT NULL,
    outlet text CONSTRAINT technique_sums_outlet_not_null NOT NULL,
    is_copy boolean CONSTRAINT technique_sums_is_copy_not_null NOT NULL,
    is_opinion boolean CONSTRAINT technique_sums_is_opinion_not_null NOT NULL,
    technique text CONSTRAINT technique_sums_technique_not_null NOT NULL,
    own_spans integer CONSTRAINT technique_sums_own_spans_not_null NOT NULL,
    quoted_spans integer CONSTRAINT technique_sums_quoted_spans_not_null NOT NULL,
    own_squares bigint CONSTRAINT technique_sums_own_squares_not_null NOT NULL,
    quoted_squares bigint CONSTRAINT technique_sums_quoted_squares_not_null NOT NULL,
    own_products bigint CONSTRAINT technique_sums_own_products_not_null NOT NULL,
    quoted_products bigint CONSTRAINT technique_sums_quoted_products_not_null NOT NULL,
    own_crosses bigint NOT NULL,
    quoted_crosses bigint NOT NULL,
    kind text NOT NULL,
    name text NOT NULL
)
WITH (fillfactor='90');
COMMENT ON TABLE public.entity_sums IS 'Internal: spans aimed at an entity, for each day.';
COMMENT ON COLUMN public.entity_sums.day IS 'The UTC date of articles.dated_at.';
COMMENT ON COLUMN public.entity_sums.outlet IS 'The outlet, or (unknown).';
COMMENT ON COLUMN public.entity_sums.is_copy IS 'An earlier counted article has this story_id. WHERE NOT is_copy counts each story once.';
COMMENT ON COLUMN public.entity_sums.is_opinion IS 'Whether the page, URL or feed says that the article is opinion.';
COMMENT ON COLUMN public.entity_sums.technique IS 'The technique: techniques.name.';
COMMENT ON COLUMN public.entity_sums.own_spans IS 'Spans in the outlet''s own voice.';
COMMENT ON COLUMN public.entity_sums.quoted_spans IS 'Spans in someone else''s words, quoted or reported.';
COMMENT ON COLUMN public.entity_sums.own_squares IS 'For intervals: the sum of each article''s own spans, squared.';
COMMENT ON COLUMN public.entity_sums.quoted_squares IS 'For intervals: the sum of each article''s quoted spans, squared.';
COMMENT ON COLUMN public.entity_sums.own_products IS 'For intervals: the sum of each article''s own spans times its words.';
COMMENT ON COLUMN public.entity_sums.quoted_products IS 'For intervals: the sum of each article''s quoted spans times its words.';
COMMENT ON COLUMN public.entity_sums.own_crosses IS 'Summed over the techniques, own_squares of all techniques together.';
COMMENT ON COLUMN public.entity_sums.quoted_crosses IS 'Summed over the techniques, quoted_squares of all techniques together.';
COMMENT ON COLUMN public.entity_sums.kind IS 'person, organization, nation, religion or politics.';
COMMENT ON COLUMN public.entity_sums.name IS 'The entity''s one name in all articles.';
CREATE TABLE public.monthly_entity_sums (
    day date NOT NULL,
    is_copy boolean NOT NULL,
    is_opinion boolean NOT NULL,
    technique text NOT NULL,
    own_spans integer NOT NULL,
    quoted_spans integer NOT NULL,
    own_squares bigint NOT NULL,
    quoted_squares bigint NOT NULL,
    own_products bigint NOT NULL,
    quoted_products bigint NOT NULL,
    kind text NOT NULL,
    name text NOT NULL
)
WITH (fillfactor='90');
COMMENT ON TABLE public.monthly_entity_sums IS 'Internal: spans aimed at an entity, for each month.';
COMMENT ON COLUMN public.monthly_entity_sums.day IS 'The month''s first day.';
COMMENT ON COLUMN public.monthly_entity_sums.is_copy IS 'An earlier counted article has this story_id. WHERE NOT is_copy counts each story once.';
COMMENT ON COLUMN public.monthly_entity_sums.is_opinion IS 'Whether the page, URL or feed says that the article is opinion.';
COMMENT ON COLUMN public.monthly_entity_sums.technique IS 'The technique: techniques.name.';
COMMENT ON COLUMN public.monthly_entity_sums.own_spans IS 'Spans in the outlet''s own voice.';
COMMENT ON COLUMN public.monthly_entity_sums.quoted_spans IS 'Spans in someone else''s words, quoted or reported.';
COMMENT ON COLUMN public.monthly_entity_sums.own_squares IS 'For intervals: the sum of each article''s own spans, squared.';
COMMENT ON COLUMN public.monthly_entity_sums.quoted_squares IS 'For intervals: the sum of each article''s quoted spans, squared.';
COMMENT ON COLUMN public.monthly_entity_sums.own_products IS 'For intervals: the sum of each article''s own spans times its words.';
COMMENT ON COLUMN public.monthly_entity_sums.quoted_products IS 'For intervals: the sum of each article''s quoted spans times its words.';
COMMENT ON COLUMN public.monthly_entity_sums.kind IS 'person, organization, nation, religion or politics.';
COMMENT ON COLUMN public.monthly_entity_sums.name IS 'The entity''s one name in all articles.';
CREATE FUNCTION public.entities_between(first_day date, last_day date) RETURNS TABLE(is_copy boolean, is_opinion boolean, kind text, name text, technique text, own_spans integer, quoted_spans integer)
    LANGUAGE sql STABLE PARALLEL SAFE
    BEGIN ATOMIC
 SELECT monthly_entity_sums.is_copy,
     monthly_entity_sums.is_opinion,
     monthly_entity_sums.kind,
     monthly_entity_sums.name,
     monthly_entity_sums.technique,
     monthly_entity_sums.own_spans,
     monthly_entity_sums.quoted_spans
    FROM public.monthly_entity_sums
   WHERE ((monthly_entity_sums.day >= public.first_whole_month(entities_between.first_day)) AND (monthly_entity_sums.day < public.utc_month((entities_between.last_day + 1))))
 UNION ALL
  SELECT entity_sums.is_copy,
     entity_sums.is_opinion,
     entity_sums.kind,
     entity_sums.name,
     entity_sums.technique,
     entity_sums.own_spans,
     entity_sums.quoted_spans
    FROM public.entity_sums
   WHERE ((entity_sums.day >= entities_between.first_day) AND (entity_sums.day <= LEAST(entities_between.last_day, (public.first_whole_month(entities_between.first_day) - 1))))
 UNION ALL
  SELECT entity_sums.is_copy,
     entity_sums.is_opinion,
     entity_sums.kind,
     entity_sums.name,
     entity_sums.technique,
     entity_sums.own_spans,
     entity_sums.quoted_spans
    FROM public.entity_sums
   WHERE ((entity_sums.day >= GREATEST(public.first_whole_month(entities_between.first_day), public.utc_month((entities_between.last_day + 1)))) AND (entity_sums.day <= entities_between.last_day));
END;
COMMENT ON FUNCTION public.entities_between(first_day date, last_day date) IS 'Internal: rows that add up to entity_sums in these days, over all outlets.';
CREATE FUNCTION public.not_measurable(names text[]) RETURNS text[]
    LANGUAGE plpgsql STABLE PARALLEL SAFE
    SET search_path TO 'public'
    AS $$
BEGIN
    RETURN ARRAY(
        SELECT DISTINCT t.name FROM bundles b JOIN techniques t ON t.name <> ALL (b.measurable)
        WHERE b.name = ANY (names)
    );
END $$;
COMMENT ON FUNCTION public.not_measurable(names text[]) IS 'Internal: the techniques that any of these bundles finds too poorly for a rate.';
CREATE FUNCTION public.rounded(figure numeric) RETURNS numeric
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN round(figure, GREATEST(3, (2 - (floor(log(NULLIF(abs((figure)::double precision), (0)::double precision))))::integer)));
COMMENT ON FUNCTION public.rounded(figure numeric) IS 'Internal: to three decimals, or three significant digits if that is more.';
CREATE FUNCTION public.per_1000(spans numeric, words numeric) RETURNS numeric
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN public.rounded((((1000)::numeric * spans) / NULLIF(words, (0)::numeric)));
COMMENT ON FUNCTION public.per_1000(spans numeric, words numeric) IS 'Spans per 1,000 words; null without words.';
CREATE FUNCTION public.rate_high(spans double precision, dispersion double precision, articles double precision, words double precision) RETURNS numeric
    LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE
    SET search_path TO 'public'
    AS $$
DECLARE
    unseen float8 := 2 * dispersion + spans / nullif(articles, 0);
    high numeric := 1000 * gamma_end(spans + unseen, spans * dispersion + unseen * unseen, 1.96) / nullif(words, 0);
BEGIN
    RETURN rounded(high);
END $$;
COMMENT ON FUNCTION public.rate_high(spans double precision, dispersion double precision, articles double precision, words double precision) IS 'Internal: the upper end of a rate''s 95% interval.';
CREATE FUNCTION public.rate_low(spans double precision, dispersion double precision, words double precision) RETURNS numeric
    LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE
    SET search_path TO 'public'
    AS $$
DECLARE
    mean float8 := spans + 0.3 * dispersion;
    low numeric := 1000 * sign(spans) * gamma_end(mean, mean * dispersion, -1.96) / nullif(words, 0);
BEGIN
    RETURN rounded(low);
END $$;
COMMENT ON FUNCTION public.rate_low(spans double precision, dispersion double precision, words double precision) IS 'Internal: the lower end of a rate''s 95% interval.';
CREATE FUNCTION public.rate_interval(articles double precision, words double precision, word_squares double precision, spans double precision, squares double precision, products double precision) RETURNS TABLE(rate numeric, low numeric, high numeric)
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    BEGIN ATOMIC
 SELECT public.per_1000((rate_interval.spans)::numeric, (rate_interval.words)::numeric) AS per_1000,
     public.rate_low(rate_interval.spans, measured.d, rate_interval.words) AS rate_low,
     public.rate_high(rate_interval.spans, measured.d, rate_interval.articles, rate_interval.words) AS rate_high
    FROM ( SELECT public.dispersion(rate_interval.articles, rate_interval.words, rate_interval.word_squares, rate_interval.spans, rate_interval.squares, rate_interval.products) AS d) measured;
END;
COMMENT ON FUNCTION public.rate_interval(articles double precision, words double precision, word_squares double precision, spans double precision, squares double precision, products double precision) IS 'A rate and its 95% interval, from the sums in the rollups.';
CREATE FUNCTION public.rate_columns(measurable boolean, articles double precision, words double precision, word_squares double precision, own_spans double precision, own_squares double precision, own_products double precision, quoted_spans double precision, quoted_squares double precision, quoted_products double precision) RETURNS TABLE(own_rate numeric, quoted_rate numeric, own_low numeric, own_high numeric, quoted_low numeric, quoted_high numeric)
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    BEGIN ATOMIC
 SELECT o.rate,
     q.rate,
     o.low,
     o.high,
     q.low,
     q.high
    FROM ( SELECT
                 CASE
                     WHEN rate_columns.measurable THEN rate_columns.words
                     ELSE NULL::double precision
                 END AS base) b,
     LATERAL public.rate_interval(rate_columns.articles, b.base, rate_columns.word_squares, COALESCE(rate_columns.own_spans, (0)::double precision), rate_columns.own_squares, rate_columns.own_products) o(rate, low, high),
     LATERAL public.rate_interval(rate_columns.articles, b.base, rate_columns.word_squares, COALESCE(rate_columns.quoted_spans, (0)::double precision), rate_columns.quoted_squares, rate_columns.quoted_products) q(rate, low, high);
END;
COMMENT ON FUNCTION public.rate_columns(measurable boolean, articles double precision, words double precision, word_squares double precision, own_spans double precision, own_squares double precision, own_products double precision, quoted_spans double precision, quoted_squares double precision, quoted_products double precision) IS 'Internal: both voices'' rates and intervals. Null spans are none.';
CREATE FUNCTION public.utc_start(day date) RETURNS timestamp with time zone
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN ((day)::timestamp without time zone AT TIME ZONE 'UTC'::text);
COMMENT ON FUNCTION public.utc_start(day date) IS 'The moment when a UTC day begins, whatever the session''s time zone.';
CREATE TABLE public.article_entities (
    article_id text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL,
    name text NOT NULL,
    namings integer NOT NULL,
    dated_at timestamp with time zone NOT NULL
);
COMMENT ON TABLE public.article_entities IS 'Every entity that an article names, in a span or not.';
COMMENT ON COLUMN public.article_entities.article_id IS 'The article: articles.id.';
COMMENT ON COLUMN public.article_entities.kind IS 'person, organization, nation, religion or politics.';
COMMENT ON COLUMN public.article_entities.name IS 'The entity''s one name in all articles.';
COMMENT ON COLUMN public.article_entities.namings IS 'How often the article names it, in any spelling.';
COMMENT ON COLUMN public.article_entities.dated_at IS 'The article''s dated_at.';
CREATE TABLE public.techniques (
    name text NOT NULL,
    ptc_label text NOT NULL,
    description text NOT NULL
);
COMMENT ON TABLE public.techniques IS 'The 14 propaganda techniques.';
COMMENT ON COLUMN public.techniques.name IS 'The name used in spans.';
COMMENT ON COLUMN public.techniques.ptc_label IS 'Its label in the Propaganda Techniques Corpus.';
COMMENT ON COLUMN public.techniques.description IS 'What it means.';
CREATE FUNCTION public.entity_rates(entity text, first_day date, last_day date, once_per_story boolean DEFAULT false, entity_kind text DEFAULT NULL::text) RETURNS TABLE(outlet text, technique text, articles bigint, words bigint, own_spans bigint, quoted_spans bigint, own_rate numeric, quoted_rate numeric, own_low numeric, own_high numeric, quoted_low numeric, quoted_high numeric, measurable boolean, bundles text[])
    LANGUAGE sql STABLE PARALLEL SAFE
    BEGIN ATOMIC
 SELECT v.outlet,
     t.name,
     v.articles,
     v.words,
     COALESCE(s.own_spans, (0)::bigint) AS "coalesce",
     COALESCE(s.quoted_spans, (0)::bigint) AS "coalesce",
     r.own_rate,
     r.quoted_rate,
     r.own_low,
     r.own_high,
     r.quoted_low,
     r.quoted_high,
     (t.name <> ALL (v.weak)),
     v.bundles
    FROM (((( SELECT by_model.outlet,
             (sum(by_model.articles))::bigint AS articles,
             (sum(by_model.words))::bigint AS words,
             sum(by_model.word_squares) AS word_squares,
             array_agg(DISTINCT public.bundle_of(by_model.model)) AS bundles,
             public.not_measurable(array_agg(DISTINCT public.bundle_of(by_model.model))) AS weak
            FROM ( SELECT COALESCE(articles.outlet, '(unknown)'::text) AS outlet,
                     articles.model,
                     count(*) AS articles,
                     sum(articles.words) AS words,
                     sum(((articles.words)::bigint * articles.words)) AS word_squares
                    FROM public.articles
                   WHERE (articles.counted AND (NOT (entity_rates.once_per_story AND articles.is_copy)) AND (articles.dated_at >= public.utc_start(entity_rates.first_day)) AND (articles.dated_at < public.utc_start((entity_rates.last_day + 1))) AND (articles.id IN ( SELECT article_entities.article_id
                            FROM public.article_entities
                           WHERE ((article_entities.name = entity_rates.entity) AND (article_entities.kind = COALESCE(entity_rates.entity_kind, article_entities.kind)) AND (article_entities.dated_at >= public.utc_start(entity_rates.first_day)) AND (article_entities.dated_at < public.utc_start((entity_rates.last_day + 1)))))))
                   GROUP BY COALESCE(articles.outlet, '(unknown)'::text), articles.model) by_model
           GROUP BY by_model.outlet) v
      CROSS JOIN public.techniques t)
      LEFT JOIN ( SELECT entity_sums.outlet,
             entity_sums.technique,
             sum(entity_sums.own_spans) AS own_spans,
             sum(entity_sums.quoted_spans) AS quoted_spans,
             sum(entity_sums.own_squares) AS own_squares,
             sum(entity_sums.quoted_squares) AS quoted_squares,
             sum(entity_sums.own_products) AS own_products,
             sum(entity_sums.quoted_products) AS quoted_products
            FROM public.entity_sums
           WHERE ((entity_sums.name = entity_rates.entity) AND (entity_sums.kind = COALESCE(entity_rates.entity_kind, entity_sums.kind)) AND ((entity_sums.day >= entity_rates.first_day) AND (entity_sums.day <= entity_rates.last_day)) AND (NOT (entity_rates.once_per_story AND entity_sums.is_copy)))
           GROUP BY entity_sums.outlet, entity_sums.technique) s ON (((s.outlet = v.outlet) AND (s.technique = t.name))))
      CROSS JOIN LATERAL public.rate_columns((t.name <> ALL (v.weak)), (v.articles)::double precision, (v.words)::double precision, (v.word_squares)::double precision, (s.own_spans)::double precision, (s.own_squares)::double precision, (s.own_products)::double precision, (s.quoted_spans)::double precision, (s.quoted_squares)::double precision, (s.quoted_products)::double precision) r(own_rate, quoted_rate, own_low, own_high, quoted_low, quoted_high));
END;
COMMENT ON FUNCTION public.entity_rates(entity text, first_day date, last_day date, once_per_story boolean, entity_kind text) IS 'Spans aimed at an entity, by outlet, against the articles that name it.';
CREATE FUNCTION public.gamma_end(mean double precision, variance double precision, z double precision) RETURNS double precision
    LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE
    AS $$
DECLARE
    spread float8 := sqrt(variance) / mean / 3;
BEGIN
    RETURN mean * greatest(0, 1 - spread * spread + z * spread) ^ 3;
END $$;
COMMENT ON FUNCTION public.gamma_end(mean double precision, variance double precision, z double precision) IS 'Internal: a gamma distribution''s quantile, by Wilson and Hilferty''s formula.';
CREATE FUNCTION public.link_fate(state text, cause text) RETURNS text
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN CASE WHEN (state = ANY (ARRAY['published'::text, 'pruned'::text])) THEN 'read'::text ELSE COALESCE(cause, state) END;
COMMENT ON FUNCTION public.link_fate(state text, cause text) IS 'Internal: a link''s fate, as link_fates gives it.';
CREATE FUNCTION public.log_article_changes() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM pg_advisory_xact_lock(x'7370696e'::integer, 2);
    IF TG_OP = 'INSERT' THEN
        INSERT INTO article_changes (article_id, kind) SELECT id, 'text' FROM added ORDER BY dated_at, id;
    ELSIF TG_OP = 'DELETE' THEN
        INSERT INTO article_changes (article_id, kind) SELECT id, 'pruned' FROM removed ORDER BY id;
    ELSE
        INSERT INTO article_changes (article_id, kind)
        SELECT id, CASE WHEN a.text_hash = r.text_hash THEN 'other' ELSE 'text' END
        FROM added a JOIN removed r USING (id)
        WHERE (a.analysis_id, a.outlet, a.dated_at, a.title, a.story_id, a.is_copy, a.counted)
            IS DISTINCT FROM (r.analysis_id, r.outlet, r.dated_at, r.title, r.story_id, r.is_copy, r.counted)
        ORDER BY a.dated_at, id;
    END IF;
    RETURN NULL;
END $$;
COMMENT ON FUNCTION public.log_article_changes() IS 'Internal: writes article_changes.';
CREATE FUNCTION public.long_matches(query text) RETURNS text[]
    LANGUAGE plpgsql STABLE PARALLEL SAFE
    SET search_path TO 'public'
    SET enable_seqscan TO 'off'
    AS $$
BEGIN
    RETURN ARRAY(
        WITH clauses AS (SELECT * FROM search_clauses(query))
        SELECT DISTINCT article_id FROM (
            SELECT alternative, article_id, bool_or(is_found) <> excluded AS holds FROM (
                SELECT c.*, article_id, false AS is_found FROM clauses c, article_search WHERE NOT is_whole AND part = 0
                UNION ALL
                SELECT c.*, article_id, true FROM clauses c, article_search WHERE NOT is_whole AND terms @@ c.words
            ) sightings GROUP BY alternative, article_id, place, excluded
        ) tested GROUP BY alternative, article_id HAVING bool_and(holds)
    );
END $$;
COMMENT ON FUNCTION public.long_matches(query text) IS 'Internal: the texts in several parts that match, clause by clause.';
CREATE FUNCTION public.search_query(query text) RETURNS tsquery
    LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE
    SET search_path TO 'public'
    AS $$
BEGIN
    RETURN (
        SELECT string_agg(clauses, ' | ')::tsquery FROM (
            SELECT string_agg(format('%s(%s)', CASE WHEN excluded THEN '!' END, words), ' & ') AS clauses
            FROM search_clauses(query) GROUP BY alternative
        ) alternatives
    );
END $$;
COMMENT ON FUNCTION public.search_query(query text) IS 'Internal: a query, to match with search_terms.';
CREATE TABLE public.article_search (
    article_id text NOT NULL COLLATE pg_catalog."C",
    part integer NOT NULL,
    dated_at timestamp with time zone NOT NULL,
    terms tsvector NOT NULL,
    is_whole boolean NOT NULL
)
WITH (toast_tuple_target='128');
COMMENT ON TABLE public.article_search IS 'Internal: the full-text index of articles. Use search_articles(query).';
COMMENT ON COLUMN public.article_search.article_id IS 'The article: articles.id.';
COMMENT ON COLUMN public.article_search.part IS '0, and higher for each further part of a long text.';
COMMENT ON COLUMN public.article_search.dated_at IS 'When the article counts: published_at or, without one, when it was first fetched.';
COMMENT ON COLUMN public.article_search.terms IS 'The part''s words, stemmed as English.';
COMMENT ON COLUMN public.article_search.is_whole IS 'Whether the text has only this part.';
CREATE FUNCTION public.matching_articles(query text) RETURNS TABLE(article_id text, dated_at timestamp with time zone)
    LANGUAGE sql STABLE PARALLEL SAFE
    BEGIN ATOMIC
 SELECT article_search.article_id,
     article_search.dated_at
    FROM public.article_search
   WHERE ((article_search.is_whole AND (article_search.terms @@ public.search_query(matching_articles.query))) OR ((NOT article_search.is_whole) AND (article_search.part = 0) AND (article_search.article_id = ANY (( SELECT public.long_matches(matching_articles.query) AS long_matches)::text[]))));
END;
COMMENT ON FUNCTION public.matching_articles(query text) IS 'Internal: the ids and dates of search_articles.';
CREATE FUNCTION public.outlet_key(spelling text) RETURNS text
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN lower(btrim(regexp_replace(NORMALIZE(spelling, NFKC), '\s+'::text, ' '::text, 'g'::text)));
COMMENT ON FUNCTION public.outlet_key(spelling text) IS 'Internal: the same for names that differ only in case or spacing.';
CREATE TABLE public.outlet_spellings (
    spelling text NOT NULL,
    outlet text NOT NULL
);
COMMENT ON TABLE public.outlet_spellings IS 'The names and domains that mean an outlet. outlet_name(text) looks one up.';
COMMENT ON COLUMN public.outlet_spellings.spelling IS 'A name or domain, in lower case.';
COMMENT ON COLUMN public.outlet_spellings.outlet IS 'The outlet: outlets.name.';
CREATE FUNCTION public.outlet_name(written text) RETURNS text
    LANGUAGE sql STABLE PARALLEL SAFE
    RETURN COALESCE((SELECT outlet_spellings.outlet FROM public.outlet_spellings WHERE (outlet_spellings.spelling = public.outlet_key(outlet_name.written))), written);
COMMENT ON FUNCTION public.outlet_name(written text) IS 'An outlet''s one name, from any of its names or domains in any case.';
CREATE TABLE public.monthly_technique_sums (
    day date CONSTRAINT technique_sums_day_not_null NOT NULL,
    outlet text CONSTRAINT technique_sums_outlet_not_null NOT NULL,
    is_copy boolean CONSTRAINT technique_sums_is_copy_not_null NOT NULL,
    is_opinion boolean CONSTRAINT technique_sums_is_opinion_not_null NOT NULL,
    technique text CONSTRAINT technique_sums_technique_not_null NOT NULL,
    own_spans integer CONSTRAINT technique_sums_own_spans_not_null NOT NULL,
    quoted_spans integer CONSTRAINT technique_sums_quoted_spans_not_null NOT NULL,
    own_squares bigint CONSTRAINT technique_sums_own_squares_not_null NOT NULL,
    quoted_squares bigint CONSTRAINT technique_sums_quoted_squares_not_null NOT NULL,
    own_products bigint CONSTRAINT technique_sums_own_products_not_null NOT NULL,
    quoted_products bigint CONSTRAINT technique_sums_quoted_products_not_null NOT NULL
)
WITH (fillfactor='90');
COMMENT ON TABLE public.monthly_technique_sums IS 'Internal: spans by outlet and technique, for each month.';
COMMENT ON COLUMN public.monthly_technique_sums.day IS 'The month''s first day.';
COMMENT ON COLUMN public.monthly_technique_sums.outlet IS 'The outlet, or (unknown).';
COMMENT ON COLUMN public.monthly_technique_sums.is_copy IS 'An earlier counted article has this story_id. WHERE NOT is_copy counts each story once.';
COMMENT ON COLUMN public.monthly_technique_sums.is_opinion IS 'Whether the page, URL or feed says that the article is opinion.';
COMMENT ON COLUMN public.monthly_technique_sums.technique IS 'The technique: techniques.name.';
COMMENT ON COLUMN public.monthly_technique_sums.own_spans IS 'Spans in the outlet''s own voice.';
COMMENT ON COLUMN public.monthly_technique_sums.quoted_spans IS 'Spans in someone else''s words, quoted or reported.';
COMMENT ON COLUMN public.monthly_technique_sums.own_squares IS 'For intervals: the sum of each article''s own spans, squared.';
COMMENT ON COLUMN public.monthly_technique_sums.quoted_squares IS 'For intervals: the sum of each article''s quoted spans, squared.';
COMMENT ON COLUMN public.monthly_technique_sums.own_products IS 'For intervals: the sum of each article''s own spans times its words.';
COMMENT ON COLUMN public.monthly_technique_sums.quoted_products IS 'For intervals: the sum of each article''s quoted spans times its words.';
CREATE TABLE public.technique_sums (
    day date NOT NULL,
    outlet text NOT NULL,
    is_copy boolean NOT NULL,
    is_opinion boolean NOT NULL,
    technique text NOT NULL,
    own_spans integer NOT NULL,
    quoted_spans integer NOT NULL,
    own_squares bigint NOT NULL,
    quoted_squares bigint NOT NULL,
    own_products bigint NOT NULL,
    quoted_products bigint NOT NULL
)
WITH (fillfactor='90');
COMMENT ON TABLE public.technique_sums IS 'Internal: spans by outlet and technique, for each day.';
COMMENT ON COLUMN public.technique_sums.day IS 'The UTC date of articles.dated_at.';
COMMENT ON COLUMN public.technique_sums.outlet IS 'The outlet, or (unknown).';
COMMENT ON COLUMN public.technique_sums.is_copy IS 'An earlier counted article has this story_id. WHERE NOT is_copy counts each story once.';
COMMENT ON COLUMN public.technique_sums.is_opinion IS 'Whether the page, URL or feed says that the article is opinion.';
COMMENT ON COLUMN public.technique_sums.technique IS 'The technique: techniques.name.';
COMMENT ON COLUMN public.technique_sums.own_spans IS 'Spans in the outlet''s own voice.';
COMMENT ON COLUMN public.technique_sums.quoted_spans IS 'Spans in someone else''s words, quoted or reported.';
COMMENT ON COLUMN public.technique_sums.own_squares IS 'For intervals: the sum of each article''s own spans, squared.';
COMMENT ON COLUMN public.technique_sums.quoted_squares IS 'For intervals: the sum of each article''s quoted spans, squared.';
COMMENT ON COLUMN public.technique_sums.own_products IS 'For intervals: the sum of each article''s own spans times its words.';
COMMENT ON COLUMN public.technique_sums.quoted_products IS 'For intervals: the sum of each article''s quoted spans times its words.';
CREATE FUNCTION public.techniques_between(first_day date, last_day date) RETURNS SETOF public.technique_sums
    LANGUAGE sql STABLE PARALLEL SAFE
    BEGIN ATOMIC
 SELECT monthly_technique_sums.day,
     monthly_technique_sums.outlet,
     monthly_technique_sums.is_copy,
     monthly_technique_sums.is_opinion,
     monthly_technique_sums.technique,
     monthly_technique_sums.own_spans,
     monthly_technique_sums.quoted_spans,
     monthly_technique_sums.own_squares,
     monthly_technique_sums.quoted_squares,
     monthly_technique_sums.own_products,
     monthly_technique_sums.quoted_products
    FROM public.monthly_technique_sums
   WHERE ((monthly_technique_sums.day >= public.first_whole_month(techniques_between.first_day)) AND (monthly_technique_sums.day < public.utc_month((techniques_between.last_day + 1))))
 UNION ALL
  SELECT technique_sums.day,
     technique_sums.outlet,
     technique_sums.is_copy,
     technique_sums.is_opinion,
     technique_sums.technique,
     technique_sums.own_spans,
     technique_sums.quoted_spans,
     technique_sums.own_squares,
     technique_sums.quoted_squares,
     technique_sums.own_products,
     technique_sums.quoted_products
    FROM public.technique_sums
   WHERE ((technique_sums.day >= techniques_between.first_day) AND (technique_sums.day <= LEAST(techniques_between.last_day, (public.first_whole_month(techniques_between.first_day) - 1))))
 UNION ALL
  SELECT technique_sums.day,
     technique_sums.outlet,
     technique_sums.is_copy,
     technique_sums.is_opinion,
     technique_sums.technique,
     technique_sums.own_spans,
     technique_sums.quoted_spans,
     technique_sums.own_squares,
     technique_sums.quoted_squares,
     technique_sums.own_products,
     technique_sums.quoted_products
    FROM public.technique_sums
   WHERE ((technique_sums.day >= GREATEST(public.first_whole_month(techniques_between.first_day), public.utc_month((techniques_between.last_day + 1)))) AND (technique_sums.day <= techniques_between.last_day));
END;
COMMENT ON FUNCTION public.techniques_between(first_day date, last_day date) IS 'Internal: rows that add up to technique_sums in these days.';
CREATE TABLE public.monthly_volume_sums (
    day date CONSTRAINT volume_sums_day_not_null NOT NULL,
    outlet text CONSTRAINT volume_sums_outlet_not_null NOT NULL,
    is_copy boolean CONSTRAINT volume_sums_is_copy_not_null NOT NULL,
    is_opinion boolean CONSTRAINT volume_sums_is_opinion_not_null NOT NULL,
    bundle text CONSTRAINT volume_sums_bundle_not_null NOT NULL,
    articles integer CONSTRAINT volume_sums_articles_not_null NOT NULL,
    words bigint CONSTRAINT volume_sums_words_not_null NOT NULL,
    word_squares bigint CONSTRAINT volume_sums_word_squares_not_null NOT NULL,
    own_spans integer CONSTRAINT volume_sums_own_spans_not_null NOT NULL,
    quoted_spans integer CONSTRAINT volume_sums_quoted_spans_not_null NOT NULL,
    own_squares bigint CONSTRAINT volume_sums_own_squares_not_null NOT NULL,
    quoted_squares bigint CONSTRAINT volume_sums_quoted_squares_not_null NOT NULL,
    own_products bigint CONSTRAINT volume_sums_own_products_not_null NOT NULL,
    quoted_products bigint CONSTRAINT volume_sums_quoted_products_not_null NOT NULL
)
WITH (fillfactor='90');
COMMENT ON TABLE public.monthly_volume_sums IS 'Internal: articles, words and spans by outlet, for each month.';
COMMENT ON COLUMN public.monthly_volume_sums.day IS 'The month''s first day.';
COMMENT ON COLUMN public.monthly_volume_sums.outlet IS 'The outlet, or (unknown).';
COMMENT ON COLUMN public.monthly_volume_sums.is_copy IS 'An earlier counted article has this story_id. WHERE NOT is_copy counts each story once.';
COMMENT ON COLUMN public.monthly_volume_sums.is_opinion IS 'Whether the page, URL or feed says that the article is opinion.';
COMMENT ON COLUMN public.monthly_volume_sums.bundle IS 'articles.model, less its engine.';
COMMENT ON COLUMN public.monthly_volume_sums.articles IS 'Sample size: counted articles, with or without spans.';
COMMENT ON COLUMN public.monthly_volume_sums.words IS 'Sample size: words analysed, in articles with or without spans.';
COMMENT ON COLUMN public.monthly_volume_sums.word_squares IS 'For intervals: the sum of each article''s words, squared.';
COMMENT ON COLUMN public.monthly_volume_sums.own_spans IS 'Spans in the outlet''s own voice.';
COMMENT ON COLUMN public.monthly_volume_sums.quoted_spans IS 'Spans in someone else''s words, quoted or reported.';
COMMENT ON COLUMN public.monthly_volume_sums.own_squares IS 'For intervals: the sum of each article''s own spans, squared.';
COMMENT ON COLUMN public.monthly_volume_sums.quoted_squares IS 'For intervals: the sum of each article''s quoted spans, squared.';
COMMENT ON COLUMN public.monthly_volume_sums.own_products IS 'For intervals: the sum of each article''s own spans times its words.';
COMMENT ON COLUMN public.monthly_volume_sums.quoted_products IS 'For intervals: the sum of each article''s quoted spans times its words.';
CREATE TABLE public.volume_sums (
    day date NOT NULL,
    outlet text NOT NULL,
    is_copy boolean NOT NULL,
    is_opinion boolean NOT NULL,
    bundle text NOT NULL,
    articles integer NOT NULL,
    words bigint NOT NULL,
    word_squares bigint NOT NULL,
    own_spans integer NOT NULL,
    quoted_spans integer NOT NULL,
    own_squares bigint NOT NULL,
    quoted_squares bigint NOT NULL,
    own_products bigint NOT NULL,
    quoted_products bigint NOT NULL
)
WITH (fillfactor='90');
COMMENT ON TABLE public.volume_sums IS 'Internal: articles, words and spans by outlet, for each day.';
COMMENT ON COLUMN public.volume_sums.day IS 'The UTC date of articles.dated_at.';
COMMENT ON COLUMN public.volume_sums.outlet IS 'The outlet, or (unknown).';
COMMENT ON COLUMN public.volume_sums.is_copy IS 'An earlier counted article has this story_id. WHERE NOT is_copy counts each story once.';
COMMENT ON COLUMN public.volume_sums.is_opinion IS 'Whether the page, URL or feed says that the article is opinion.';
COMMENT ON COLUMN public.volume_sums.bundle IS 'articles.model, less its engine.';
COMMENT ON COLUMN public.volume_sums.articles IS 'Sample size: counted articles, with or without spans.';
COMMENT ON COLUMN public.volume_sums.words IS 'Sample size: words analysed, in articles with or without spans.';
COMMENT ON COLUMN public.volume_sums.word_squares IS 'For intervals: the sum of each article''s words, squared.';
COMMENT ON COLUMN public.volume_sums.own_spans IS 'Spans in the outlet''s own voice.';
COMMENT ON COLUMN public.volume_sums.quoted_spans IS 'Spans in someone else''s words, quoted or reported.';
COMMENT ON COLUMN public.volume_sums.own_squares IS 'For intervals: the sum of each article''s own spans, squared.';
COMMENT ON COLUMN public.volume_sums.quoted_squares IS 'For intervals: the sum of each article''s quoted spans, squared.';
COMMENT ON COLUMN public.volume_sums.own_products IS 'For intervals: the sum of each article''s own spans times its words.';
COMMENT ON COLUMN public.volume_sums.quoted_products IS 'For intervals: the sum of each article''s quoted spans times its words.';
CREATE FUNCTION public.volume_between(first_day date, last_day date) RETURNS SETOF public.volume_sums
    LANGUAGE sql STABLE PARALLEL SAFE
    BEGIN ATOMIC
 SELECT monthly_volume_sums.day,
     monthly_volume_sums.outlet,
     monthly_volume_sums.is_copy,
     monthly_volume_sums.is_opinion,
     monthly_volume_sums.bundle,
     monthly_volume_sums.articles,
     monthly_volume_sums.words,
     monthly_volume_sums.word_squares,
     monthly_volume_sums.own_spans,
     monthly_volume_sums.quoted_spans,
     monthly_volume_sums.own_squares,
     monthly_volume_sums.quoted_squares,
     monthly_volume_sums.own_products,
     monthly_volume_sums.quoted_products
    FROM public.monthly_volume_sums
   WHERE ((monthly_volume_sums.day >= public.first_whole_month(volume_between.first_day)) AND (monthly_volume_sums.day < public.utc_month((volume_between.last_day + 1))))
 UNION ALL
  SELECT volume_sums.day,
     volume_sums.outlet,
     volume_sums.is_copy,
     volume_sums.is_opinion,
     volume_sums.bundle,
     volume_sums.articles,
     volume_sums.words,
     volume_sums.word_squares,
     volume_sums.own_spans,
     volume_sums.quoted_spans,
     volume_sums.own_squares,
     volume_sums.quoted_squares,
     volume_sums.own_products,
     volume_sums.quoted_products
    FROM public.volume_sums
   WHERE ((volume_sums.day >= volume_between.first_day) AND (volume_sums.day <= LEAST(volume_between.last_day, (public.first_whole_month(volume_between.first_day) - 1))))
 UNION ALL
  SELECT volume_sums.day,
     volume_sums.outlet,
     volume_sums.is_copy,
     volume_sums.is_opinion,
     volume_sums.bundle,
     volume_sums.articles,
     volume_sums.words,
     volume_sums.word_squares,
     volume_sums.own_spans,
     volume_sums.quoted_spans,
     volume_sums.own_squares,
     volume_sums.quoted_squares,
     volume_sums.own_products,
     volume_sums.quoted_products
    FROM public.volume_sums
   WHERE ((volume_sums.day >= GREATEST(public.first_whole_month(volume_between.first_day), public.utc_month((volume_between.last_day + 1)))) AND (volume_sums.day <= volume_between.last_day));
END;
COMMENT ON FUNCTION public.volume_between(first_day date, last_day date) IS 'Internal: rows that add up to volume_sums in these days.';
CREATE FUNCTION public.outlet_sums(first_day date, last_day date, once_per_story boolean) RETURNS TABLE(outlet text, technique text, measurable boolean, bundles text[], articles bigint, words bigint, word_squares numeric, own_spans bigint, quoted_spans bigint, own_squares numeric, quoted_squares numeric, own_products numeric, quoted_products numeric)
    LANGUAGE sql STABLE PARALLEL SAFE
    BEGIN ATOMIC
 SELECT v.outlet,
     t.name,
     (t.name <> ALL (v.weak)),
     v.bundles,
     v.articles,
     v.words,
     v.word_squares,
     COALESCE(s.own_spans, (0)::bigint) AS "coalesce",
     COALESCE(s.quoted_spans, (0)::bigint) AS "coalesce",
     COALESCE(s.own_squares, (0)::numeric) AS "coalesce",
     COALESCE(s.quoted_squares, (0)::numeric) AS "coalesce",
     COALESCE(s.own_products, (0)::numeric) AS "coalesce",
     COALESCE(s.quoted_products, (0)::numeric) AS "coalesce"
    FROM ((( SELECT by_bundle.outlet,
             (sum(by_bundle.articles))::bigint AS articles,
             (sum(by_bundle.words))::bigint AS words,
             sum(by_bundle.word_squares) AS word_squares,
             array_agg(by_bundle.bundle ORDER BY by_bundle.bundle) AS bundles,
             public.not_measurable(array_agg(by_bundle.bundle)) AS weak
            FROM ( SELECT volume_between.outlet,
                     volume_between.bundle,
                     sum(volume_between.articles) AS articles,
                     sum(volume_between.words) AS words,
                     sum(volume_between.word_squares) AS word_squares
                    FROM public.volume_between(outlet_sums.first_day, outlet_sums.last_day) volume_between(day, outlet, is_copy, is_opinion, bundle, articles, words, word_squares, own_spans, quoted_spans, own_squares, quoted_squares, own_products, quoted_products)
                   WHERE (NOT (outlet_sums.once_per_story AND volume_between.is_copy))
                   GROUP BY volume_between.outlet, volume_between.bundle) by_bundle
           GROUP BY by_bundle.outlet) v
      CROSS JOIN public.techniques t)
      LEFT JOIN ( SELECT techniques_between.outlet,
             techniques_between.technique,
             sum(techniques_between.own_spans) AS own_spans,
             sum(techniques_between.quoted_spans) AS quoted_spans,
             sum(techniques_between.own_squares) AS own_squares,
             sum(techniques_between.quoted_squares) AS quoted_squares,
             sum(techniques_between.own_products) AS own_products,
             sum(techniques_between.quoted_products) AS quoted_products
            FROM public.techniques_between(outlet_sums.first_day, outlet_sums.last_day) techniques_between(day, outlet, is_copy, is_opinion, technique, own_spans, quoted_spans, own_squares, quoted_squares, own_products, quoted_products)
           WHERE (NOT (outlet_sums.once_per_story AND techniques_between.is_copy))
           GROUP BY techniques_between.outlet, techniques_between.technique) s ON (((s.outlet = v.outlet) AND (s.technique = t.name))));
END;
COMMENT ON FUNCTION public.outlet_sums(first_day date, last_day date, once_per_story boolean) IS 'Internal: the sums behind technique_rates.';
CREATE FUNCTION public.phrase_of(passage text) RETURNS text
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN NULLIF(lower(btrim(translate(passage, '’
	'::text, '''   '::text), ' .,;:!?"''“”‘'::text)), ''::text);
COMMENT ON FUNCTION public.phrase_of(passage text) IS 'A passage in lower case, without the punctuation around it.';
CREATE FUNCTION public.ratio_low(rate double precision, low double precision, other double precision, other_high double precision) RETURNS double precision
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN CASE WHEN ((low = (0)::double precision) AND (other IS NOT NULL)) THEN (0)::double precision ELSE ((low * (((2)::double precision * rate) - low)) / ((rate * other) + sqrt((((rate * other) ^ (2)::double precision) - (((low * (((2)::double precision * rate) - low)) * other_high) * (((2)::double precision * other) - other_high)))))) END;
COMMENT ON FUNCTION public.ratio_low(rate double precision, low double precision, other double precision, other_high double precision) IS 'Internal: the lower end of a ratio''s interval, from those of its two rates.';
CREATE FUNCTION public.rate_ratio(rate numeric, low numeric, high numeric, other numeric, other_low numeric, other_high numeric) RETURNS TABLE(ratio numeric, ratio_low numeric, ratio_high numeric)
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    BEGIN ATOMIC
 SELECT public.rounded((rate / NULLIF(other, (0)::numeric))) AS rounded,
     public.rounded((public.ratio_low((rate)::double precision, (low)::double precision, (other)::double precision, (other_high)::double precision))::numeric) AS rounded,
     public.rounded((((1)::double precision / NULLIF(public.ratio_low((other)::double precision, (other_low)::double precision, (rate)::double precision, (high)::double precision), (0)::double precision)))::numeric) AS rounded;
END;
COMMENT ON FUNCTION public.rate_ratio(rate numeric, low numeric, high numeric, other numeric, other_low numeric, other_high numeric) IS 'One rate over another, with its 95% interval. A null upper end is unbounded.';
CREATE FUNCTION public.rate_changes(last_day date, once_per_story boolean DEFAULT false) RETURNS TABLE(outlet text, technique text, articles bigint, words bigint, own_spans bigint, quoted_spans bigint, own_rate numeric, quoted_rate numeric, earlier_articles bigint, earlier_words bigint, earlier_own_rate numeric, earlier_quoted_rate numeric, own_change numeric, own_low numeric, own_high numeric, quoted_low numeric, quoted_high numeric, earlier_own_low numeric, earlier_own_high numeric, earlier_quoted_low numeric, earlier_quoted_high numeric, ratio numeric, ratio_low numeric, ratio_high numeric, measurable boolean, same_bundle boolean, p double precision, tested bigint, changed boolean)
    LANGUAGE sql STABLE PARALLEL SAFE
    BEGIN ATOMIC
 SELECT counted.outlet,
     counted.technique,
     counted.articles,
     counted.words,
     counted.own_spans,
     counted.quoted_spans,
     week.own_rate,
     week.quoted_rate,
     counted.e_articles,
     counted.e_words,
     earlier.own_rate,
     earlier.quoted_rate,
     (week.own_rate - earlier.own_rate),
     week.own_low,
     week.own_high,
     week.quoted_low,
     week.quoted_high,
     earlier.own_low,
     earlier.own_high,
     earlier.quoted_low,
     earlier.quoted_high,
     r.ratio,
     r.ratio_low,
     r.ratio_high,
     counted.measurable,
     counted.same_bundle,
     counted.p,
     counted.tested,
     COALESCE(((counted.p * (counted.tested)::double precision) < (0.08)::double precision), false) AS "coalesce"
    FROM ( SELECT tests.outlet,
             tests.technique,
             tests.measurable,
             tests.bundles,
             tests.articles,
             tests.words,
             tests.word_squares,
             tests.own_spans,
             tests.quoted_spans,
             tests.own_squares,
             tests.quoted_squares,
             tests.own_products,
             tests.quoted_products,
             tests.same_bundle,
             tests.e_measurable,
             tests.e_articles,
             tests.e_words,
             tests.e_word_squares,
             tests.e_own_spans,
             tests.e_quoted_spans,
             tests.e_own_squares,
             tests.e_quoted_squares,
             tests.e_own_products,
             tests.e_quoted_products,
             tests.p,
             count(tests.p) OVER () AS tested
            FROM ( SELECT w.outlet,
                     w.technique,
                     w.measurable,
                     w.bundles,
                     w.articles,
                     w.words,
                     w.word_squares,
                     w.own_spans,
                     w.quoted_spans,
                     w.own_squares,
                     w.quoted_squares,
                     w.own_products,
                     w.quoted_products,
                     b.same_bundle,
                     e.measurable AS e_measurable,
                     e.articles AS e_articles,
                     e.words AS e_words,
                     e.word_squares AS e_word_squares,
                     e.own_spans AS e_own_spans,
                     e.quoted_spans AS e_quoted_spans,
                     e.own_squares AS e_own_squares,
                     e.quoted_squares AS e_quoted_squares,
                     e.own_products AS e_own_products,
                     e.quoted_products AS e_quoted_products,
                         CASE
                             WHEN (w.measurable AND b.same_bundle AND ((w.own_spans + e.own_spans) >= 10)) THEN public.change_p((w.own_spans)::double precision, (NULLIF(w.words, 0))::double precision, (e.own_spans)::double precision, (NULLIF(e.words, 0))::double precision, public.dispersion(((w.articles + e.articles))::double precision, ((w.words + e.words))::double precision, ((w.word_squares + e.word_squares))::double precision, ((w.own_spans + e.own_spans))::double precision, ((w.own_squares + e.own_squares))::double precision, ((w.own_products + e.own_products))::double precision))
                             ELSE NULL::double precision
                         END AS p
                    FROM (public.outlet_sums((rate_changes.last_day - 6), rate_changes.last_day, rate_changes.once_per_story) w(outlet, technique, measurable, bundles, articles, words, word_squares, own_spans, quoted_spans, own_squares, quoted_squares, own_products, quoted_products)
                      LEFT JOIN public.outlet_sums((rate_changes.last_day - 34), (rate_changes.last_day - 7), rate_changes.once_per_story) e(outlet, technique, measurable, bundles, articles, words, word_squares, own_spans, quoted_spans, own_squares, quoted_squares, own_products, quoted_products) USING (outlet, technique)),
                     LATERAL ( SELECT ((w.bundles = e.bundles) AND (cardinality(w.bundles) = 1)) AS same_bundle) b
                  OFFSET 0) tests) counted,
     LATERAL public.rate_columns(counted.measurable, (counted.articles)::double precision, (counted.words)::double precision, (counted.word_squares)::double precision, (counted.own_spans)::double precision, (counted.own_squares)::double precision, (counted.own_products)::double precision, (counted.quoted_spans)::double precision, (counted.quoted_squares)::double precision, (counted.quoted_products)::double precision) week(own_rate, quoted_rate, own_low, own_high, quoted_low, quoted_high),
     LATERAL public.rate_columns(counted.e_measurable, (counted.e_articles)::double precision, (counted.e_words)::double precision, (counted.e_word_squares)::double precision, (counted.e_own_spans)::double precision, (counted.e_own_squares)::double precision, (counted.e_own_products)::double precision, (counted.e_quoted_spans)::double precision, (counted.e_quoted_squares)::double precision, (counted.e_quoted_products)::double precision) earlier(own_rate, quoted_rate, own_low, own_high, quoted_low, quoted_high),
     LATERAL public.rate_ratio(week.own_rate, week.own_low, week.own_high, earlier.own_rate, earlier.own_low, earlier.own_high) r(ratio, ratio_low, ratio_high);
END;
COMMENT ON FUNCTION public.rate_changes(last_day date, once_per_story boolean) IS 'weekly_change for the 7 days up to last_day.';
CREATE FUNCTION public.rate_of_sums(s double precision[]) RETURNS public.rate_estimate
    LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE
    SET search_path TO 'public'
    AS $$
DECLARE
    n float8 := nullif(s[1], 0);
BEGIN
    RETURN (
        SELECT ROW(rate, low, high)::rate_estimate
        FROM rate_interval(n, s[2], s[3] + s[2] ^ 2 / n, s[4], s[5] + s[4] ^ 2 / n, s[6] + s[2] * s[4] / n)
    );
END $$;
COMMENT ON FUNCTION public.rate_of_sums(s double precision[]) IS 'Internal: the last step of rate_of.';
CREATE FUNCTION public.rebuild_rollups() RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    batch text[];
BEGIN
    TRUNCATE article_sums, volume_sums, monthly_volume_sums, technique_sums, monthly_technique_sums,
        entity_sums, monthly_entity_sums;
    FOR batch IN
        SELECT array_agg(id) FROM (SELECT id, row_number() OVER (ORDER BY dated_at) AS place FROM articles) a
        GROUP BY place / 10000 ORDER BY place / 10000
    LOOP
        PERFORM roll_up(batch, 1);
    END LOOP;
END $$;
COMMENT ON FUNCTION public.rebuild_rollups() IS 'Internal: counts the rollups afresh.';
CREATE FUNCTION public.rebuild_search() RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    TRUNCATE article_search;
    INSERT INTO article_search SELECT id, part, dated_at, terms, is_whole FROM articles, search_parts(text);
END $$;
COMMENT ON FUNCTION public.rebuild_search() IS 'Internal: indexes every article afresh.';
CREATE FUNCTION public.roll_up(article_ids text[], sign integer) RETURNS void
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    AS $$
DECLARE
    emptied record;
BEGIN
    WITH chosen AS MATERIALIZED (
        SELECT id, utc_day(dated_at) AS day, utc_month(utc_day(dated_at)) AS month,
            coalesce(outlet, '(unknown)') AS outlet, is_copy, is_opinion IS TRUE AS is_opinion,
            bundle_of(model) AS bundle, words::bigint
        FROM articles WHERE id = ANY (article_ids COLLATE "C") AND counted
    ), by_article AS MATERIALIZED (
        SELECT a.*, s.technique,
            sign * own AS own_spans, sign * quoted AS quoted_spans,
            sign * own * own AS own_squares, sign * quoted * quoted AS quoted_squares,
            sign * own * words AS own_products, sign * quoted * words AS quoted_products
        FROM chosen a, LATERAL (
            SELECT technique, count(*) FILTER (WHERE voice = 'own') AS own, count(*) FILTER (WHERE voice <> 'own') AS quoted
            FROM spans WHERE article_id = a.id GROUP BY ROLLUP (technique)
        ) s
    ), by_entity AS MATERIALIZED (
        SELECT a.*, kind, name, technique,
            sign * own AS own_spans, sign * quoted AS quoted_spans,
            sign * own * own AS own_squares, sign * quoted * quoted AS quoted_squares,
            sign * own * words AS own_products, sign * quoted * words AS quoted_products,
            sign * own * sum(own) OVER entity AS own_crosses, sign * quoted * sum(quoted) OVER entity AS quoted_crosses
        FROM chosen a, LATERAL (
            SELECT kind, name, technique,
                count(*) FILTER (WHERE voice = 'own') AS own, count(*) FILTER (WHERE voice <> 'own') AS quoted
            FROM spans s JOIN targets t ON t.span_id = s.id WHERE s.article_id = a.id GROUP BY 1, 2, 3
        ) s
        WINDOW entity AS (PARTITION BY a.id, kind COLLATE "C", name COLLATE "C")
    ), article AS (
        INSERT INTO article_sums
        SELECT id, day, outlet, is_copy, is_opinion, bundle, words, max(own_spans), max(quoted_spans),
            array_agg(technique ORDER BY technique) FILTER (WHERE technique IS NOT NULL),
            array_agg(own_spans ORDER BY technique) FILTER (WHERE technique IS NOT NULL),
            array_agg(quoted_spans ORDER BY technique) FILTER (WHERE technique IS NOT NULL)
        FROM by_article WHERE sign > 0 GROUP BY 1, 2, 3, 4, 5, 6, 7
    ), volume AS (
        INSERT INTO volume_sums AS r
        SELECT day, outlet, is_copy, is_opinion, bundle, sum(sign), sum(sign * words), sum(sign * words * words),
            sum(own_spans), sum(quoted_spans), sum(own_squares), sum(quoted_squares), sum(own_products), sum(quoted_products)
        FROM by_article WHERE technique IS NULL GROUP BY 1, 2, 3, 4, 5
        ON CONFLICT ON CONSTRAINT volume_sums_pkey DO UPDATE SET
            articles = r.articles + excluded.articles, words = r.words + excluded.words,
            word_squares = r.word_squares + excluded.word_squares, own_spans = r.own_spans + excluded.own_spans,
            quoted_spans = r.quoted_spans + excluded.quoted_spans, own_squares = r.own_squares + excluded.own_squares,
            quoted_squares = r.quoted_squares + excluded.quoted_squares, own_products = r.own_products + excluded.own_products,
            quoted_products = r.quoted_products + excluded.quoted_products
        RETURNING ctid, articles AS total
    ), monthly_volume AS (
        INSERT INTO monthly_volume_sums AS r
        SELECT month, outlet, is_copy, is_opinion, bundle, sum(sign), sum(sign * words), sum(sign * words * words),
            sum(own_spans), sum(quoted_spans), sum(own_squares), sum(quoted_squares), sum(own_products), sum(quoted_products)
        FROM by_article WHERE technique IS NULL GROUP BY 1, 2, 3, 4, 5
        ON CONFLICT ON CONSTRAINT monthly_volume_sums_pkey DO UPDATE SET
            articles = r.articles + excluded.articles, words = r.words + excluded.words,
            word_squares = r.word_squares + excluded.word_squares, own_spans = r.own_spans + excluded.own_spans,
            quoted_spans = r.quoted_spans + excluded.quoted_spans, own_squares = r.own_squares + excluded.own_squares,
            quoted_squares = r.quoted_squares + excluded.quoted_squares, own_products = r.own_products + excluded.own_products,
            quoted_products = r.quoted_products + excluded.quoted_products
        RETURNING ctid, articles AS total
    ), technique AS (
        INSERT INTO technique_sums AS r
        SELECT day, outlet, is_copy, is_opinion, technique,
            sum(own_spans), sum(quoted_spans), sum(own_squares), sum(quoted_squares), sum(own_products), sum(quoted_products)
        FROM by_article WHERE technique IS NOT NULL GROUP BY 1, 2, 3, 4, 5
        ON CONFLICT ON CONSTRAINT technique_sums_pkey DO UPDATE SET
            own_spans = r.own_spans + excluded.own_spans, quoted_spans = r.quoted_spans + excluded.quoted_spans,
            own_squares = r.own_squares + excluded.own_squares, quoted_squares = r.quoted_squares + excluded.quoted_squares,
            own_products = r.own_products + excluded.own_products, quoted_products = r.quoted_products + excluded.quoted_products
        RETURNING ctid, own_spans + quoted_spans AS total
    ), monthly_technique AS (
        INSERT INTO monthly_technique_sums AS r
        SELECT month, outlet, is_copy, is_opinion, technique,
            sum(own_spans), sum(quoted_spans), sum(own_squares), sum(quoted_squares), sum(own_products), sum(quoted_products)
        FROM by_article WHERE technique IS NOT NULL GROUP BY 1, 2, 3, 4, 5
        ON CONFLICT ON CONSTRAINT monthly_technique_sums_pkey DO UPDATE SET
            own_spans = r.own_spans + excluded.own_spans, quoted_spans = r.quoted_spans + excluded.quoted_spans,
            own_squares = r.own_squares + excluded.own_squares, quoted_squares = r.quoted_squares + excluded.quoted_squares,
            own_products = r.own_products + excluded.own_products, quoted_products = r.quoted_products + excluded.quoted_products
        RETURNING ctid, own_spans + quoted_spans AS total
    ), entity AS (
        INSERT INTO entity_sums AS r
        SELECT day, outlet, is_copy, is_opinion, technique,
            sum(own_spans), sum(quoted_spans), sum(own_squares), sum(quoted_squares), sum(own_products), sum(quoted_products),
            sum(own_crosses), sum(quoted_crosses), kind, name
        FROM by_entity GROUP BY 1, 2, 3, 4, 5, kind, name
        ON CONFLICT ON CONSTRAINT entity_sums_pkey DO UPDATE SET
            own_spans = r.own_spans + excluded.own_spans, quoted_spans = r.quoted_spans + excluded.quoted_spans,
            own_squares = r.own_squares + excluded.own_squares, quoted_squares = r.quoted_squares + excluded.quoted_squares,
            own_products = r.own_products + excluded.own_products, quoted_products = r.quoted_products + excluded.quoted_products,
            own_crosses = r.own_crosses + excluded.own_crosses, quoted_crosses = r.quoted_crosses + excluded.quoted_crosses
        RETURNING ctid, own_spans + quoted_spans AS total
    ), monthly_entity AS (
        INSERT INTO monthly_entity_sums AS r
        SELECT month, is_copy, is_opinion, technique,
            sum(own_spans), sum(quoted_spans), sum(own_squares), sum(quoted_squares), sum(own_products), sum(quoted_products),
            kind, name
        FROM by_entity GROUP BY 1, 2, 3, 4, kind, name
        ON CONFLICT ON CONSTRAINT monthly_entity_sums_pkey DO UPDATE SET
            own_spans = r.own_spans + excluded.own_spans, quoted_spans = r.quoted_spans + excluded.quoted_spans,
            own_squares = r.own_squares + excluded.own_squares, quoted_squares = r.quoted_squares + excluded.quoted_squares,
            own_products = r.own_products + excluded.own_products, quoted_products = r.quoted_products + excluded.quoted_products
        RETURNING ctid, own_spans + quoted_spans AS total
    )
    SELECT ARRAY(SELECT ctid FROM volume WHERE total = 0) AS volume,
        ARRAY(SELECT ctid FROM monthly_volume WHERE total = 0) AS monthly_volume,
        ARRAY(SELECT ctid FROM technique WHERE total = 0) AS technique,
        ARRAY(SELECT ctid FROM monthly_technique WHERE total = 0) AS monthly_technique,
        ARRAY(SELECT ctid FROM entity WHERE total = 0) AS entity,
        ARRAY(SELECT ctid FROM monthly_entity WHERE total = 0) AS monthly_entity
    INTO emptied;

    IF sign < 0 THEN
        DELETE FROM article_sums WHERE id = ANY (article_ids COLLATE "C");
        DELETE FROM volume_sums WHERE ctid = ANY (emptied.volume);
        DELETE FROM monthly_volume_sums WHERE ctid = ANY (emptied.monthly_volume);
        DELETE FROM technique_sums WHERE ctid = ANY (emptied.technique);
        DELETE FROM monthly_technique_sums WHERE ctid = ANY (emptied.monthly_technique);
        DELETE FROM entity_sums WHERE ctid = ANY (emptied.entity);
        DELETE FROM monthly_entity_sums WHERE ctid = ANY (emptied.monthly_entity);
    END IF;
END $$;
COMMENT ON FUNCTION public.roll_up(article_ids text[], sign integer) IS 'Internal: adds articles to the rollups (1) or takes them out (-1).';
CREATE FUNCTION public.same_passage(start_a integer, end_a integer, start_b integer, end_b integer) RETURNS boolean
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN ((2 * (LEAST(end_a, end_b) - GREATEST(start_a, start_b))) >= (GREATEST(end_a, end_b) - LEAST(start_a, start_b)));
COMMENT ON FUNCTION public.same_passage(start_a integer, end_a integer, start_b integer, end_b integer) IS 'Whether two stretches of one text share at least half of what either covers.';
CREATE FUNCTION public.search_articles(query text) RETURNS SETOF public.articles
    LANGUAGE sql STABLE PARALLEL SAFE
    BEGIN ATOMIC
 SELECT a.id,
     a.url,
     a.outlet,
     a.origin,
     a.title,
     a.text,
     a.words,
     a.language,
     a.published_at,
     a.fetched_at,
     a.analyzed_at,
     a.model,
     a.dated_at,
     a.story_id,
     a.is_copy,
     a.counted,
     a.text_hash,
     a.analysis_id,
     a.quotations,
     a.is_opinion,
     a.is_outdated
    FROM public.articles a
   WHERE ((a.id, a.dated_at) IN ( SELECT matching_articles.article_id,
             matching_articles.dated_at
            FROM public.matching_articles(search_articles.query) matching_articles(article_id, dated_at)));
END;
COMMENT ON FUNCTION public.search_articles(query text) IS 'Articles that match words, "a phrase", this or that, and -not.';
CREATE FUNCTION public.search_text(passage text) RETURNS text
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN regexp_replace(passage, '[''’][sS]\M|[!-/:-@[-`{-~\u00a0-\u00bf\u2000-\u206f]+'::text, ' '::text, 'g'::text);
COMMENT ON FUNCTION public.search_text(passage text) IS 'Internal: a text without its punctuation and possessives.';
CREATE TEXT SEARCH DICTIONARY public.every_english_stem (
    TEMPLATE = pg_catalog.snowball,
    language = 'english' );
CREATE TEXT SEARCH CONFIGURATION public.every_english_word (
    PARSER = pg_catalog."default" );
ALTER TEXT SEARCH CONFIGURATION public.every_english_word
    ADD MAPPING FOR asciiword WITH public.every_english_stem;
ALTER TEXT SEARCH CONFIGURATION public.every_english_word
    ADD MAPPING FOR word WITH public.every_english_stem;
ALTER TEXT SEARCH CONFIGURATION public.every_english_word
    ADD MAPPING FOR numword WITH simple;
ALTER TEXT SEARCH CONFIGURATION public.every_english_word
    ADD MAPPING FOR email WITH simple;
ALTER TEXT SEARCH CONFIGURATION public.every_english_word
    ADD MAPPING FOR url WITH simple;
ALTER TEXT SEARCH CONFIGURATION public.every_english_word
    ADD MAPPING FOR host WITH simple;
ALTER TEXT SEARCH CONFIGURATION public.every_english_word
    ADD MAPPING FOR sfloat WITH simple;
ALTER TEXT SEARCH CONFIGURATION public.every_english_word
    ADD MAPPING FOR version WITH simple;
ALTER TEXT SEARCH CONFIGURATION public.every_english_word
    ADD MAPPING FOR hword_numpart WITH simple;
ALTER TEXT SEARCH CONFIGURATION public.every_english_word
    ADD MAPPING FOR hword_part WITH public.every_english_stem;
ALTER TEXT SEARCH CONFIGURATION public.every_english_word
    ADD MAPPING FOR hword_asciipart WITH public.every_english_stem;
ALTER TEXT SEARCH CONFIGURATION public.every_english_word
    ADD MAPPING FOR numhword WITH simple;
ALTER TEXT SEARCH CONFIGURATION public.every_english_word
    ADD MAPPING FOR asciihword WITH public.every_english_stem;
ALTER TEXT SEARCH CONFIGURATION public.every_english_word
    ADD MAPPING FOR hword WITH public.every_english_stem;
ALTER TEXT SEARCH CONFIGURATION public.every_english_word
    ADD MAPPING FOR url_path WITH simple;
ALTER TEXT SEARCH CONFIGURATION public.every_english_word
    ADD MAPPING FOR file WITH simple;
ALTER TEXT SEARCH CONFIGURATION public.every_english_word
    ADD MAPPING FOR "float" WITH simple;
ALTER TEXT SEARCH CONFIGURATION public.every_english_word
    ADD MAPPING FOR "int" WITH simple;
ALTER TEXT SEARCH CONFIGURATION public.every_english_word
    ADD MAPPING FOR uint WITH simple;
CREATE FUNCTION public.search_terms(passage text) RETURNS tsvector
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN to_tsvector('public.every_english_word'::regconfig, public.search_text(passage));
COMMENT ON FUNCTION public.search_terms(passage text) IS 'Internal: what a text is indexed by.';
CREATE FUNCTION public.search_clauses(query text) RETURNS TABLE(alternative bigint, place bigint, excluded boolean, words tsquery)
    LANGUAGE sql IMMUTABLE ROWS 3 PARALLEL SAFE
    BEGIN ATOMIC
 SELECT clauses.alternative,
     clauses.place,
     clauses.excluded,
     clauses.words
    FROM ( SELECT tokens.place,
             tokens.alternative,
             tokens.token,
             tokens.excluded,
             tokens.words,
             tokens.telling,
             bool_or((tokens.telling AND (NOT tokens.excluded))) OVER (PARTITION BY tokens.alternative) AS has_better
            FROM ( SELECT found.place,
                     count(*) FILTER (WHERE (lower(t.token) = 'or'::text)) OVER (ORDER BY found.place) AS alternative,
                     t.token,
                     (t.token ~~ '-%'::text) AS excluded,
                     phraseto_tsquery('public.every_english_word'::regconfig, public.search_text(t.token)) AS words,
                     ((t.token ~~ '%"%'::text) OR (length(to_tsvector('english'::regconfig, public.search_text(t.token))) > 0)) AS telling
                    FROM regexp_matches(translate(search_clauses.query, '“”„«»'::text, '"""""'::text), '-?"[^"]*"?|[^\s"]+'::text, 'g'::text) WITH ORDINALITY found(match, place),
                     LATERAL ( SELECT found.match[1] AS token) t
                   WHERE (length(public.search_terms(t.token)) > 0)) tokens
           WHERE (lower(tokens.token) <> 'or'::text)) clauses
   WHERE (clauses.telling OR (NOT clauses.has_better));
END;
COMMENT ON FUNCTION public.search_clauses(query text) IS 'Internal: a query''s words and phrases. All of one alternative must hold.';
CREATE FUNCTION public.search_parts(passage text) RETURNS TABLE(part integer, terms tsvector, is_whole boolean)
    LANGUAGE plpgsql IMMUTABLE ROWS 1 PARALLEL SAFE
    AS $$
BEGIN
    IF length(passage) <= 30000 THEN
        terms := search_terms(passage);
        -- In binary form a word ends with a zero byte and its number of places. Most texts need no closer look.
        IF position('\x0000ff'::bytea IN tsvectorsend(terms)) = 0
            OR NOT EXISTS (SELECT FROM unnest(terms) WHERE cardinality(positions) >= 255)
        THEN
            RETURN QUERY SELECT 0, terms, true;
            RETURN;
        END IF;
    END IF;
    RETURN QUERY
        SELECT number::integer, search_terms(string_agg(word, ' ' ORDER BY place)), false
        FROM regexp_split_to_table(search_text(passage), '\s+') WITH ORDINALITY AS words (word, place),
            generate_series(greatest(place - 50, 0) / 200, place / 200) number
        GROUP BY number;
END $$;
COMMENT ON FUNCTION public.search_parts(passage text) IS 'Internal: a text''s rows of article_search.';
CREATE SEQUENCE public.span_ids
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
CREATE TABLE public.spans (
    id bigint DEFAULT nextval('public.span_ids'::regclass) NOT NULL,
    article_id text NOT NULL COLLATE pg_catalog."C",
    start_char integer NOT NULL,
    end_char integer NOT NULL,
    sentence_start integer NOT NULL,
    sentence_end integer NOT NULL,
    text text NOT NULL,
    technique text NOT NULL,
    span_score double precision NOT NULL,
    technique_score double precision NOT NULL,
    in_quote boolean NOT NULL,
    outlet text NOT NULL,
    dated_at timestamp with time zone NOT NULL,
    counted boolean NOT NULL,
    voice text NOT NULL,
    speaker text,
    speaker_place integer,
    far_sentence text,
    CONSTRAINT spans_voice_check CHECK ((voice = ANY (ARRAY['own'::text, 'quoted'::text, 'reported'::text])))
);
COMMENT ON TABLE public.spans IS 'Passages that use a technique, from each article''s current analysis. Rhetoric, not falsehood.';
COMMENT ON COLUMN public.spans.id IS 'The span''s id. A new analysis gives new ids.';
COMMENT ON COLUMN public.spans.article_id IS 'The article: articles.id.';
COMMENT ON COLUMN public.spans.start_char IS 'Offset of the first character in the article''s text, in code points from 0.';
COMMENT ON COLUMN public.spans.end_char IS 'Offset just past the last character.';
COMMENT ON COLUMN public.spans.sentence_start IS 'Offset where the span''s sentence starts.';
COMMENT ON COLUMN public.spans.sentence_end IS 'Offset just past the span''s sentence.';
COMMENT ON COLUMN public.spans.text IS 'The passage.';
COMMENT ON COLUMN public.spans.technique IS 'The technique: techniques.name.';
COMMENT ON COLUMN public.spans.span_score IS 'The model''s confidence, from 0 to 1, that the passage uses a technique.';
COMMENT ON COLUMN public.spans.technique_score IS 'The model''s confidence, from 0 to 1, in this technique.';
COMMENT ON COLUMN public.spans.in_quote IS 'Whether voice is quoted.';
COMMENT ON COLUMN public.spans.outlet IS 'The article''s outlet, or (unknown).';
COMMENT ON COLUMN public.spans.dated_at IS 'The article''s dated_at.';
COMMENT ON COLUMN public.spans.counted IS 'Whether the article counts in statistics: it is in English and was not pasted.';
COMMENT ON COLUMN public.spans.voice IS 'Whose words these are: the outlet''s own, quoted, or reported as someone else''s.';
COMMENT ON COLUMN public.spans.speaker IS 'The name of whoever is quoted or reported; null if the article names nobody.';
COMMENT ON COLUMN public.spans.speaker_place IS 'Internal: where written_entities lists it, from 0.';
COMMENT ON COLUMN public.spans.far_sentence IS 'Internal: detections.sentence, where it lies far into a long text.';
CREATE FUNCTION public.search_spans(query text) RETURNS SETOF public.spans
    LANGUAGE sql STABLE PARALLEL SAFE
    BEGIN ATOMIC
 SELECT spans.id,
     spans.article_id,
     spans.start_char,
     spans.end_char,
     spans.sentence_start,
     spans.sentence_end,
     spans.text,
     spans.technique,
     spans.span_score,
     spans.technique_score,
     spans.in_quote,
     spans.outlet,
     spans.dated_at,
     spans.counted,
     spans.voice,
     spans.speaker,
     spans.speaker_place,
     spans.far_sentence
    FROM public.spans
   WHERE (public.search_terms(spans.text) @@ public.search_query(search_spans.query));
END;
COMMENT ON FUNCTION public.search_spans(query text) IS 'Spans that match words, "a phrase", this or that, and -not.';
CREATE FUNCTION public.settle_stories(story_ids text[], pending text[]) RETURNS void
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    AS $$
DECLARE
    wrong text[];
    rolled_up text[];
BEGIN
    SELECT array_agg(id), array_agg(id) FILTER (WHERE id <> ALL (pending)) INTO wrong, rolled_up
    FROM (
        SELECT id, is_copy,
            counted AND row_number() OVER (PARTITION BY story_id, counted ORDER BY dated_at, id) > 1 AS later
        FROM articles WHERE story_id = ANY (story_ids COLLATE "C")
    ) ranked
    WHERE is_copy <> later;

    IF rolled_up IS NOT NULL THEN
        PERFORM roll_up(rolled_up, -1);
    END IF;
    UPDATE articles SET is_copy = NOT is_copy WHERE id = ANY (wrong COLLATE "C");
    PERFORM roll_up(rolled_up || pending, 1);
END $$;
COMMENT ON FUNCTION public.settle_stories(story_ids text[], pending text[]) IS 'Internal: sets is_copy in these stories and updates the rollups.';
CREATE TABLE public.superseded_spans (
    id bigint NOT NULL,
    analysis_id bigint NOT NULL,
    start_char integer NOT NULL,
    end_char integer NOT NULL,
    sentence_start integer NOT NULL,
    sentence_end integer NOT NULL,
    text text NOT NULL,
    technique text NOT NULL,
    span_score double precision NOT NULL,
    technique_score double precision NOT NULL,
    in_quote boolean NOT NULL,
    voice text NOT NULL,
    speaker text
);
COMMENT ON TABLE public.superseded_spans IS 'The spans of superseded analyses.';
COMMENT ON COLUMN public.superseded_spans.id IS 'The span''s id. A new analysis gives new ids.';
COMMENT ON COLUMN public.superseded_spans.analysis_id IS 'The analysis: analyses.id.';
COMMENT ON COLUMN public.superseded_spans.start_char IS 'Offset of the first character in the article''s text, in code points from 0.';
COMMENT ON COLUMN public.superseded_spans.end_char IS 'Offset just past the last character.';
COMMENT ON COLUMN public.superseded_spans.sentence_start IS 'Offset where the span''s sentence starts.';
COMMENT ON COLUMN public.superseded_spans.sentence_end IS 'Offset just past the span''s sentence.';
COMMENT ON COLUMN public.superseded_spans.text IS 'The passage.';
COMMENT ON COLUMN public.superseded_spans.technique IS 'The technique: techniques.name.';
COMMENT ON COLUMN public.superseded_spans.span_score IS 'The model''s confidence, from 0 to 1, that the passage uses a technique.';
COMMENT ON COLUMN public.superseded_spans.technique_score IS 'The model''s confidence, from 0 to 1, in this technique.';
COMMENT ON COLUMN public.superseded_spans.in_quote IS 'Whether voice is quoted.';
COMMENT ON COLUMN public.superseded_spans.voice IS 'Whose words these are: the outlet''s own, quoted, or reported as someone else''s.';
COMMENT ON COLUMN public.superseded_spans.speaker IS 'The name of whoever is quoted or reported; null if the article names nobody.';
CREATE FUNCTION public.spans_of_analysis(article text, analysis bigint, is_current boolean) RETURNS TABLE(id bigint, technique text, voice text, speaker text)
    LANGUAGE sql STABLE PARALLEL SAFE
    BEGIN ATOMIC
 SELECT spans.id,
     spans.technique,
     spans.voice,
     spans.speaker
    FROM public.spans
   WHERE ((spans.article_id = (spans_of_analysis.article COLLATE "C")) AND spans_of_analysis.is_current)
 UNION ALL
  SELECT superseded_spans.id,
     superseded_spans.technique,
     superseded_spans.voice,
     superseded_spans.speaker
    FROM public.superseded_spans
   WHERE ((superseded_spans.analysis_id = spans_of_analysis.analysis) AND (NOT spans_of_analysis.is_current));
END;
COMMENT ON FUNCTION public.spans_of_analysis(article text, analysis bigint, is_current boolean) IS 'Internal: the spans of a row of articles_as_of.';
CREATE FUNCTION public.technique_rates(first_day date, last_day date, once_per_story boolean DEFAULT false) RETURNS TABLE(outlet text, technique text, articles bigint, words bigint, own_spans bigint, quoted_spans bigint, own_rate numeric, quoted_rate numeric, own_low numeric, own_high numeric, quoted_low numeric, quoted_high numeric, measurable boolean, bundles text[])
    LANGUAGE sql STABLE PARALLEL SAFE
    BEGIN ATOMIC
 SELECT outlet_sums.outlet,
     outlet_sums.technique,
     outlet_sums.articles,
     outlet_sums.words,
     outlet_sums.own_spans,
     outlet_sums.quoted_spans,
     r.own_rate,
     r.quoted_rate,
     r.own_low,
     r.own_high,
     r.quoted_low,
     r.quoted_high,
     outlet_sums.measurable,
     outlet_sums.bundles
    FROM public.outlet_sums(technique_rates.first_day, technique_rates.last_day, technique_rates.once_per_story) outlet_sums(outlet, technique, measurable, bundles, articles, words, word_squares, own_spans, quoted_spans, own_squares, quoted_squares, own_products, quoted_products),
     LATERAL public.rate_columns(outlet_sums.measurable, (outlet_sums.articles)::double precision, (outlet_sums.words)::double precision, (outlet_sums.word_squares)::double precision, (outlet_sums.own_spans)::double precision, (outlet_sums.own_squares)::double precision, (outlet_sums.own_products)::double precision, (outlet_sums.quoted_spans)::double precision, (outlet_sums.quoted_squares)::double precision, (outlet_sums.quoted_products)::double precision) r(own_rate, quoted_rate, own_low, own_high, quoted_low, quoted_high);
END;
COMMENT ON FUNCTION public.technique_rates(first_day date, last_day date, once_per_story boolean) IS 'techniques_by_outlet for a range of days, both ends included.';
CREATE FUNCTION public.technique_rates_as_of(moment timestamp with time zone, first_day date, last_day date, once_per_story boolean DEFAULT false) RETURNS TABLE(outlet text, technique text, articles bigint, words bigint, own_spans bigint, quoted_spans bigint, own_rate numeric, quoted_rate numeric, own_low numeric, own_high numeric, quoted_low numeric, quoted_high numeric, measurable boolean, bundles text[])
    LANGUAGE sql STABLE PARALLEL SAFE
    BEGIN ATOMIC
 WITH chosen AS MATERIALIZED (
          SELECT articles_as_of.id,
             articles_as_of.analysis_id,
             articles_as_of.is_current,
             COALESCE(articles_as_of.outlet, '(unknown)'::text) AS outlet,
             (articles_as_of.words)::bigint AS words,
             articles_as_of.model
            FROM public.articles_as_of(technique_rates_as_of.moment) articles_as_of(id, analysis_id, is_current, outlet, dated_at, words, model, is_opinion, counted, is_copy)
           WHERE ((articles_as_of.dated_at >= public.utc_start(technique_rates_as_of.first_day)) AND (articles_as_of.dated_at < public.utc_start((technique_rates_as_of.last_day + 1))) AND (NOT (technique_rates_as_of.once_per_story AND articles_as_of.is_copy)))
         )
  SELECT v.outlet,
     t.name,
     v.articles,
     v.words,
     COALESCE(s.own_spans, (0)::bigint) AS "coalesce",
     COALESCE(s.quoted_spans, (0)::bigint) AS "coalesce",
     r.own_rate,
     r.quoted_rate,
     r.own_low,
     r.own_high,
     r.quoted_low,
     r.quoted_high,
     (t.name <> ALL (v.weak)),
     v.bundles
    FROM (((( SELECT chosen.outlet,
             count(*) AS articles,
             (sum(chosen.words))::bigint AS words,
             sum((chosen.words * chosen.words)) AS word_squares,
             array_agg(DISTINCT public.bundle_of(chosen.model)) AS bundles,
             public.not_measurable(array_agg(DISTINCT public.bundle_of(chosen.model))) AS weak
            FROM chosen
           GROUP BY chosen.outlet) v
      CROSS JOIN public.techniques t)
      LEFT JOIN ( SELECT a.outlet,
             found.technique,
             (sum(found.own))::bigint AS own_spans,
             (sum(found.quoted))::bigint AS quoted_spans,
             sum((found.own * found.own)) AS own_squares,
             sum((found.quoted * found.quoted)) AS quoted_squares,
             sum((found.own * a.words)) AS own_products,
             sum((found.quoted * a.words)) AS quoted_products
            FROM chosen a,
             LATERAL ( SELECT spans_of_analysis.technique,
                     count(*) FILTER (WHERE (spans_of_analysis.voice = 'own'::text)) AS own,
                     count(*) FILTER (WHERE (spans_of_analysis.voice <> 'own'::text)) AS quoted
                    FROM public.spans_of_analysis(a.id, a.analysis_id, a.is_current) spans_of_analysis(id, technique, voice, speaker)
                   GROUP BY spans_of_analysis.technique) found
           GROUP BY a.outlet, found.technique) s ON (((s.outlet = v.outlet) AND (s.technique = t.name))))
      CROSS JOIN LATERAL public.rate_columns((t.name <> ALL (v.weak)), (v.articles)::double precision, (v.words)::double precision, (v.word_squares)::double precision, (s.own_spans)::double precision, (s.own_squares)::double precision, (s.own_products)::double precision, (s.quoted_spans)::double precision, (s.quoted_squares)::double precision, (s.quoted_products)::double precision) r(own_rate, quoted_rate, own_low, own_high, quoted_low, quoted_high));
END;
COMMENT ON FUNCTION public.technique_rates_as_of(moment timestamp with time zone, first_day date, last_day date, once_per_story boolean) IS 'What technique_rates gave at an earlier moment.';
CREATE FUNCTION public.utc_day(moment timestamp with time zone) RETURNS date
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN ((moment AT TIME ZONE 'UTC'::text))::date;
COMMENT ON FUNCTION public.utc_day(moment timestamp with time zone) IS 'The UTC date, whatever the session''s time zone.';
CREATE AGGREGATE public.rate_of(spans double precision, words double precision) (
    SFUNC = float8_regr_accum,
    STYPE = double precision[],
    INITCOND = '{0,0,0,0,0,0}',
    FINALFUNC = public.rate_of_sums,
    COMBINEFUNC = float8_regr_combine,
    PARALLEL = safe
);
COMMENT ON AGGREGATE public.rate_of(spans double precision, words double precision) IS 'Over one row for each article: the rate, low and high.';
CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
COMMENT ON TABLE public.alembic_version IS 'The schema''s version.';
COMMENT ON COLUMN public.alembic_version.version_num IS 'The last revision applied.';
CREATE TABLE public.alert_notices (
    id bigint NOT NULL,
    alert_id bigint NOT NULL,
    subject text NOT NULL COLLATE pg_catalog."C",
    article_id text COLLATE pg_catalog."C",
    title text NOT NULL,
    detail text NOT NULL,
    source text NOT NULL,
    path text NOT NULL,
    noticed_at timestamp with time zone DEFAULT now() NOT NULL,
    held_at timestamp with time zone DEFAULT now() NOT NULL,
    batched boolean DEFAULT false NOT NULL
);
COMMENT ON TABLE public.alert_notices IS 'What each alert has noticed.';
COMMENT ON COLUMN public.alert_notices.id IS 'Rises with time.';
COMMENT ON COLUMN public.alert_notices.alert_id IS 'The alert: alerts.id.';
COMMENT ON COLUMN public.alert_notices.subject IS 'The passage, rate, phrase or source. An alert notices each once.';
COMMENT ON COLUMN public.alert_notices.article_id IS 'The article: articles.id.';
COMMENT ON COLUMN public.alert_notices.title IS 'What happened, in a line.';
COMMENT ON COLUMN public.alert_notices.detail IS 'The sentence, or the figures.';
COMMENT ON COLUMN public.alert_notices.source IS 'Where it happened.';
COMMENT ON COLUMN public.alert_notices.path IS 'Its page.';
COMMENT ON COLUMN public.alert_notices.noticed_at IS 'When it was first noticed.';
COMMENT ON COLUMN public.alert_notices.held_at IS 'When a rise, a spread or a silence was last seen to go on.';
COMMENT ON COLUMN public.alert_notices.batched IS 'Whether a message in outbox has told of it.';
ALTER TABLE public.alert_notices ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.alert_notices_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.alert_webhooks (
    alert_id bigint NOT NULL,
    url text NOT NULL
);
COMMENT ON TABLE public.alert_webhooks IS 'Secret: analysts can''t read it.';
COMMENT ON COLUMN public.alert_webhooks.alert_id IS 'The alert: alerts.id.';
COMMENT ON COLUMN public.alert_webhooks.url IS 'The webhook''s whole address.';
CREATE TABLE public.alerts (
    id bigint NOT NULL,
    name text NOT NULL,
    kind text NOT NULL,
    filters jsonb NOT NULL,
    emails text[] NOT NULL,
    webhook_host text,
    created_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL
);
COMMENT ON TABLE public.alerts IS 'Saved alerts.';
COMMENT ON COLUMN public.alerts.id IS 'The alert''s number.';
COMMENT ON COLUMN public.alerts.name IS 'What the user calls it.';
COMMENT ON COLUMN public.alerts.kind IS 'search, rate, phrase or quiet.';
COMMENT ON COLUMN public.alerts.filters IS 'The search''s parameters.';
COMMENT ON COLUMN public.alerts.emails IS 'Where its mail goes.';
COMMENT ON COLUMN public.alerts.webhook_host IS 'The host of its webhook, if it has one.';
COMMENT ON COLUMN public.alerts.created_at IS 'When it was made.';
ALTER TABLE public.alerts ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.alerts_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.article_changes (
    id bigint NOT NULL,
    article_id text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL,
    changed_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL
);
COMMENT ON TABLE public.article_changes IS 'Internal: changes to articles that some follower has yet to read.';
COMMENT ON COLUMN public.article_changes.id IS 'Rises in the order of commit.';
COMMENT ON COLUMN public.article_changes.article_id IS 'The article: articles.id.';
COMMENT ON COLUMN public.article_changes.kind IS 'text (a new article or a new text), pruned or other. Only text raises alerts.';
COMMENT ON COLUMN public.article_changes.changed_at IS 'When the change was written.';
ALTER TABLE public.article_changes ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.article_changes_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.article_events (
    article_id text NOT NULL COLLATE pg_catalog."C",
    event_id text NOT NULL COLLATE pg_catalog."C",
    outlet text NOT NULL,
    dated_at timestamp with time zone NOT NULL,
    story_id text NOT NULL COLLATE pg_catalog."C"
);
COMMENT ON TABLE public.article_events IS 'Each counted article''s event.';
COMMENT ON COLUMN public.article_events.article_id IS 'The article: articles.id.';
COMMENT ON COLUMN public.article_events.event_id IS 'The event: events.id.';
COMMENT ON COLUMN public.article_events.outlet IS 'Who published it: the URL''s registrable domain, unless its feed or record names an outlet.';
COMMENT ON COLUMN public.article_events.dated_at IS 'When the article counts: published_at or, without one, when it was first fetched.';
COMMENT ON COLUMN public.article_events.story_id IS 'Shared by articles with nearly the same text, such as copies of a wire story.';
CREATE TABLE public.article_feeds (
    article_id text NOT NULL COLLATE pg_catalog."C",
    feed_id bigint NOT NULL
);
COMMENT ON TABLE public.article_feeds IS 'Which feeds listed which articles.';
COMMENT ON COLUMN public.article_feeds.article_id IS 'The article: articles.id.';
COMMENT ON COLUMN public.article_feeds.feed_id IS 'The feed: feeds.id.';
CREATE VIEW public.article_rates AS
 SELECT a.id AS article_id,
    a.url,
    COALESCE(a.outlet, '(unknown)'::text) AS outlet,
    a.title,
    a.dated_at,
    a.story_id,
    a.is_copy,
    a.words,
    s.own AS own_spans,
    s.quoted AS quoted_spans,
    r.own_rate,
    r.quoted_rate,
    r.own_low,
    r.own_high,
    r.quoted_low,
    r.quoted_high,
    a.is_opinion
   FROM public.articles a,
    LATERAL ( SELECT count(*) FILTER (WHERE (spans.voice = 'own'::text)) AS own,
            count(*) FILTER (WHERE (spans.voice <> 'own'::text)) AS quoted
           FROM public.spans
          WHERE (spans.article_id = a.id)) s,
    LATERAL public.rate_columns(true, (1)::double precision, (a.words)::double precision, ((a.words)::double precision ^ (2)::double precision), (s.own)::double precision, ((s.own)::double precision ^ (2)::double precision), ((s.own * a.words))::double precision, (s.quoted)::double precision, ((s.quoted)::double precision ^ (2)::double precision), ((s.quoted * a.words))::double precision) r(own_rate, quoted_rate, own_low, own_high, quoted_low, quoted_high)
  WHERE a.counted;
COMMENT ON VIEW public.article_rates IS 'Spans and rates of each counted article.';
COMMENT ON COLUMN public.article_rates.article_id IS 'The article: articles.id.';
COMMENT ON COLUMN public.article_rates.url IS 'The article''s canonical URL, if it has one.';
COMMENT ON COLUMN public.article_rates.outlet IS 'The outlet, or (unknown).';
COMMENT ON COLUMN public.article_rates.title IS 'The headline.';
COMMENT ON COLUMN public.article_rates.dated_at IS 'When the article counts: published_at or, without one, when it was first fetched.';
COMMENT ON COLUMN public.article_rates.story_id IS 'Shared by articles with nearly the same text, such as copies of a wire story.';
COMMENT ON COLUMN public.article_rates.is_copy IS 'An earlier counted article has this story_id. WHERE NOT is_copy counts each story once.';
COMMENT ON COLUMN public.article_rates.words IS 'Words in the text.';
COMMENT ON COLUMN public.article_rates.own_spans IS 'Spans in the outlet''s own voice.';
COMMENT ON COLUMN public.article_rates.quoted_spans IS 'Spans in someone else''s words, quoted or reported.';
COMMENT ON COLUMN public.article_rates.own_rate IS 'Own-voice spans per 1,000 words.';
COMMENT ON COLUMN public.article_rates.quoted_rate IS 'Quoted and reported spans per 1,000 words.';
COMMENT ON COLUMN public.article_rates.own_low IS 'The lower end of own_rate''s 95% interval, with the article as the unit.';
COMMENT ON COLUMN public.article_rates.own_high IS 'The upper end of own_rate''s 95% interval.';
COMMENT ON COLUMN public.article_rates.quoted_low IS 'The lower end of quoted_rate''s 95% interval, with the article as the unit.';
COMMENT ON COLUMN public.article_rates.quoted_high IS 'The upper end of quoted_rate''s 95% interval.';
COMMENT ON COLUMN public.article_rates.is_opinion IS 'Opinion or reporting, where the page, URL or feed says which; otherwise null.';
CREATE TABLE public.article_sums (
    id text NOT NULL COLLATE pg_catalog."C",
    day date NOT NULL,
    outlet text NOT NULL,
    is_copy boolean NOT NULL,
    is_opinion boolean NOT NULL,
    bundle text NOT NULL,
    words bigint NOT NULL,
    own integer NOT NULL,
    quoted integer NOT NULL,
    techniques text[],
    own_counts integer[],
    quoted_counts integer[]
);
COMMENT ON TABLE public.article_sums IS 'Internal: each counted article''s spans, for the rates of a topic.';
COMMENT ON COLUMN public.article_sums.id IS 'The article: articles.id.';
COMMENT ON COLUMN public.article_sums.day IS 'The UTC date of articles.dated_at.';
COMMENT ON COLUMN public.article_sums.outlet IS 'The outlet, or (unknown).';
COMMENT ON COLUMN public.article_sums.is_copy IS 'An earlier counted article has this story_id. WHERE NOT is_copy counts each story once.';
COMMENT ON COLUMN public.article_sums.is_opinion IS 'Whether the page, URL or feed says that the article is opinion.';
COMMENT ON COLUMN public.article_sums.bundle IS 'articles.model, less its engine.';
COMMENT ON COLUMN public.article_sums.words IS 'Sample size: words analysed, in articles with or without spans.';
COMMENT ON COLUMN public.article_sums.own IS 'Its spans in the outlet''s own voice.';
COMMENT ON COLUMN public.article_sums.quoted IS 'Its other spans.';
COMMENT ON COLUMN public.article_sums.techniques IS 'The techniques that it has spans of.';
COMMENT ON COLUMN public.article_sums.own_counts IS 'own, for each of those.';
COMMENT ON COLUMN public.article_sums.quoted_counts IS 'quoted, for each of those.';
CREATE TABLE public.bundles (
    name text NOT NULL,
    measurable text[] NOT NULL
);
COMMENT ON TABLE public.bundles IS 'The bundles that have scores by technique.';
COMMENT ON COLUMN public.bundles.name IS 'articles.model, less its engine.';
COMMENT ON COLUMN public.bundles.measurable IS 'The techniques that it finds well enough for a rate.';
CREATE TABLE public.check_spans (
    check_id bigint NOT NULL,
    number integer NOT NULL,
    article_id text NOT NULL COLLATE pg_catalog."C",
    text_hash bytea NOT NULL,
    start_char integer NOT NULL,
    end_char integer NOT NULL,
    technique text NOT NULL,
    voice text NOT NULL,
    speaker text,
    targets text[] NOT NULL,
    model text NOT NULL,
    mark_id bigint,
    voice_is_right boolean,
    target_is_right boolean
);
COMMENT ON TABLE public.check_spans IS 'The spans of each check as they were drawn, and the reader''s answers.';
COMMENT ON COLUMN public.check_spans.check_id IS 'The check: checks.id.';
COMMENT ON COLUMN public.check_spans.number IS 'Its place in the sample, from 1.';
COMMENT ON COLUMN public.check_spans.article_id IS 'The article, which may since have been pruned.';
COMMENT ON COLUMN public.check_spans.text_hash IS 'The text that the offsets refer to, in marked_texts.';
COMMENT ON COLUMN public.check_spans.start_char IS 'Code points before the span.';
COMMENT ON COLUMN public.check_spans.end_char IS 'Code points up to the span''s end, exclusive.';
COMMENT ON COLUMN public.check_spans.technique IS 'The technique that the model named.';
COMMENT ON COLUMN public.check_spans.voice IS 'The voice that the model gave.';
COMMENT ON COLUMN public.check_spans.speaker IS 'The speaker that the model gave.';
COMMENT ON COLUMN public.check_spans.targets IS 'The names of those whom the model took it to be aimed at.';
COMMENT ON COLUMN public.check_spans.model IS 'The model whose span it is.';
COMMENT ON COLUMN public.check_spans.mark_id IS 'The verdict on the technique: marks.id. Null until the span is answered.';
COMMENT ON COLUMN public.check_spans.voice_is_right IS 'Whether the reader agrees about whose words these are.';
COMMENT ON COLUMN public.check_spans.target_is_right IS 'Whether the reader agrees about whom they are aimed at; null without a target.';
CREATE TABLE public.checks (
    id bigint NOT NULL,
    selection jsonb NOT NULL,
    seed bigint NOT NULL,
    spans bigint NOT NULL,
    rate double precision,
    low double precision,
    high double precision,
    drawn_at timestamp with time zone DEFAULT now() NOT NULL
);
COMMENT ON TABLE public.checks IS 'A random sample of a figure''s spans, with the figure as it stood when they were drawn.';
COMMENT ON COLUMN public.checks.id IS 'The check''s number.';
COMMENT ON COLUMN public.checks.selection IS 'The figure''s filters, as the API takes them.';
COMMENT ON COLUMN public.checks.seed IS 'With the same spans stored, the same seed draws the same sample.';
COMMENT ON COLUMN public.checks.spans IS 'The spans that the figure counted.';
COMMENT ON COLUMN public.checks.rate IS 'Those spans per 1,000 words; null if the technique is not measurable.';
COMMENT ON COLUMN public.checks.low IS 'The low end of the rate''s 95% interval.';
COMMENT ON COLUMN public.checks.high IS 'Its high end.';
COMMENT ON COLUMN public.checks.drawn_at IS 'When the sample was drawn.';
ALTER TABLE public.checks ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.checks_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE UNLOGGED TABLE public.consumers (
    id uuid NOT NULL,
    host text NOT NULL,
    model text NOT NULL,
    lag bigint NOT NULL,
    seen_at timestamp with time zone NOT NULL
);
COMMENT ON TABLE public.consumers IS 'Consumers that are running, or were a moment ago.';
COMMENT ON COLUMN public.consumers.id IS 'Random, and new at each start.';
COMMENT ON COLUMN public.consumers.host IS 'The name of its machine or container.';
COMMENT ON COLUMN public.consumers.model IS 'What it writes to articles.model.';
COMMENT ON COLUMN public.consumers.lag IS 'Messages in the whole queue that were not yet stored when it last looked.';
COMMENT ON COLUMN public.consumers.seen_at IS 'Its last report. A running consumer reports every five seconds.';
CREATE TABLE public.failures (
    id bigint NOT NULL,
    url text,
    article_id text COLLATE pg_catalog."C",
    stage text NOT NULL,
    reason text NOT NULL,
    payload text,
    attempts integer DEFAULT 1 NOT NULL,
    failed_at timestamp with time zone DEFAULT now() NOT NULL,
    raw_payload bytea,
    fingerprint bytea
);
COMMENT ON TABLE public.failures IS 'Links and messages that could not be turned into a stored article.';
COMMENT ON COLUMN public.failures.id IS 'The failure''s id.';
COMMENT ON COLUMN public.failures.url IS 'The link, if known.';
COMMENT ON COLUMN public.failures.article_id IS 'The id that the article would have had, if known.';
COMMENT ON COLUMN public.failures.stage IS 'The step that failed.';
COMMENT ON COLUMN public.failures.reason IS 'Why, in words.';
COMMENT ON COLUMN public.failures.payload IS 'What failed, as text.';
COMMENT ON COLUMN public.failures.attempts IS 'How often it was tried.';
COMMENT ON COLUMN public.failures.failed_at IS 'When it last failed.';
COMMENT ON COLUMN public.failures.raw_payload IS 'The payload''s exact bytes, where they are not valid text.';
COMMENT ON COLUMN public.failures.fingerprint IS 'Hash of the stage, URL and payload, so that a replay adds no second row.';
CREATE TABLE public.links (
    id text NOT NULL COLLATE pg_catalog."C",
    url text NOT NULL,
    outlet text NOT NULL,
    day date DEFAULT ((now() AT TIME ZONE 'UTC'::text))::date NOT NULL,
    state text NOT NULL,
    seen_at timestamp with time zone DEFAULT now() NOT NULL,
    fetched_at timestamp with time zone,
    title text,
    published_at timestamp with time zone,
    date_is_update boolean DEFAULT false NOT NULL,
    updated_at timestamp with time zone,
    content text,
    host text NOT NULL,
    due_at timestamp with time zone,
    claimed_by text,
    attempts integer DEFAULT 0 NOT NULL,
    revision integer DEFAULT 0 NOT NULL,
    fetch_url text,
    redirects integer DEFAULT 0 NOT NULL,
    article_id text COLLATE pg_catalog."C",
    article_url text,
    claim_id text COLLATE pg_catalog."C",
    fingerprint text,
    borrowed boolean DEFAULT false NOT NULL,
    cause text,
    date_has_zone boolean DEFAULT true NOT NULL,
    is_opinion boolean,
    shares_link boolean DEFAULT false NOT NULL,
    list_id text,
    CONSTRAINT links_cause_check CHECK ((cause = ANY (ARRAY['partial'::text, 'gone'::text, 'forbidden'::text]))),
    CONSTRAINT links_state_check CHECK ((state = ANY (ARRAY['waiting'::text, 'published'::text, 'failed'::text, 'walled'::text, 'pruned'::text])))
);
COMMENT ON TABLE public.links IS 'Links that a feed or `spinscope fetch` has given, until they move to retired_links.';
COMMENT ON COLUMN public.links.id IS 'Derived from the URL, less its tracking parameters.';
COMMENT ON COLUMN public.links.url IS 'The URL as first listed.';
COMMENT ON COLUMN public.links.outlet IS 'The outlet that it counts for in coverage.';
COMMENT ON COLUMN public.links.day IS 'The UTC day of publication or, without one, when it was first seen.';
COMMENT ON COLUMN public.links.state IS 'waiting, published (to the queue), failed, walled or pruned.';
COMMENT ON COLUMN public.links.seen_at IS 'When a feed first listed it.';
COMMENT ON COLUMN public.links.fetched_at IS 'When its last fetch ended.';
COMMENT ON COLUMN public.links.title IS 'The entry''s title.';
COMMENT ON COLUMN public.links.published_at IS 'The entry''s date.';
COMMENT ON COLUMN public.links.date_is_update IS 'Whether that date is only the entry''s last update.';
COMMENT ON COLUMN public.links.updated_at IS 'The last update that a feed marked.';
COMMENT ON COLUMN public.links.content IS 'The entry''s full text, kept until the page has been fetched.';
COMMENT ON COLUMN public.links.host IS 'The host, with any port, that the next request goes to.';
COMMENT ON COLUMN public.links.due_at IS 'When to fetch it; null once it is done.';
COMMENT ON COLUMN public.links.claimed_by IS 'The crawler that is working on it: crawlers.id.';
COMMENT ON COLUMN public.links.attempts IS 'Failed tries so far.';
COMMENT ON COLUMN public.links.revision IS 'How often it was made due again.';
COMMENT ON COLUMN public.links.fetch_url IS 'Where a redirect led, while the link waits for that host.';
COMMENT ON COLUMN public.links.redirects IS 'Redirects that led to fetch_url.';
COMMENT ON COLUMN public.links.article_id IS 'The article that it turned out to be: articles.id.';
COMMENT ON COLUMN public.links.article_url IS 'That article''s URL.';
COMMENT ON COLUMN public.links.claim_id IS 'The id of the URL that the page calls canonical.';
COMMENT ON COLUMN public.links.fingerprint IS 'Hash of the article''s opening words.';
COMMENT ON COLUMN public.links.borrowed IS 'Whether article_id is another than the page''s own URL gives.';
COMMENT ON COLUMN public.links.cause IS 'Why it failed, where that is partial, gone or forbidden.';
COMMENT ON COLUMN public.links.date_has_zone IS 'Whether the entry''s date stated its zone.';
COMMENT ON COLUMN public.links.is_opinion IS 'What the entry''s categories say.';
COMMENT ON COLUMN public.links.shares_link IS 'Whether other stories have the same page, so that the entry''s text is preferred.';
COMMENT ON COLUMN public.links.list_id IS 'The list that last gave it to `spinscope fetch`.';
CREATE TABLE public.pruned_articles (
    id text NOT NULL COLLATE pg_catalog."C",
    url text,
    pruned_at timestamp with time zone DEFAULT now() NOT NULL
);
COMMENT ON TABLE public.pruned_articles IS 'Articles that were pruned, which the crawler does not fetch again.';
COMMENT ON COLUMN public.pruned_articles.id IS 'The id that the article had.';
COMMENT ON COLUMN public.pruned_articles.url IS 'The article''s canonical URL, if it has one.';
COMMENT ON COLUMN public.pruned_articles.pruned_at IS 'When it was pruned.';
CREATE TABLE public.retired_links (
    id text NOT NULL COLLATE pg_catalog."C",
    article_id text COLLATE pg_catalog."C",
    day date NOT NULL,
    outlet text NOT NULL,
    state text NOT NULL,
    cause text,
    url text,
    title_key text,
    feed_id bigint,
    entry_key text
);
COMMENT ON TABLE public.retired_links IS 'Internal: what is left of a link after SPINSCOPE_LINK_DAYS, to count it and not fetch it again.';
COMMENT ON COLUMN public.retired_links.id IS 'The id that it had in links.';
COMMENT ON COLUMN public.retired_links.article_id IS 'The article that it turned out to be: articles.id.';
COMMENT ON COLUMN public.retired_links.day IS 'The UTC day of publication or, without one, when it was first seen.';
COMMENT ON COLUMN public.retired_links.outlet IS 'The outlet that it counts for in coverage.';
COMMENT ON COLUMN public.retired_links.state IS 'waiting, published (to the queue), failed, walled or pruned.';
COMMENT ON COLUMN public.retired_links.cause IS 'Why it failed, where that is partial, gone or forbidden.';
COMMENT ON COLUMN public.retired_links.url IS 'Its URL, if that has a query or a fragment.';
COMMENT ON COLUMN public.retired_links.title_key IS 'Hash of the entry''s title.';
COMMENT ON COLUMN public.retired_links.feed_id IS 'The oldest feed that listed it.';
COMMENT ON COLUMN public.retired_links.entry_key IS 'Hash of its GUID or path in that feed.';
CREATE VIEW public.coverage AS
 SELECT public.outlet_name(outlet) AS outlet,
    day,
    (sum(links))::bigint AS seen,
    (sum((links * ((fate = 'stored'::text))::integer)))::bigint AS stored,
    (sum((links * ((fate = 'failed'::text))::integer)))::bigint AS failed,
    (sum((links * ((fate = 'walled'::text))::integer)))::bigint AS walled,
    (sum((links * ((fate = 'waiting'::text))::integer)))::bigint AS waiting,
    (sum((links * ((fate = 'pruned'::text))::integer)))::bigint AS pruned,
    (sum(not_english))::bigint AS not_english,
    (sum((partial * ((fate = 'failed'::text))::integer)))::bigint AS partial
   FROM ( SELECT l.outlet,
            l.day,
                CASE
                    WHEN (a.id IS NOT NULL) THEN 'stored'::text
                    WHEN (l.state <> 'published'::text) THEN l.state
                    WHEN (EXISTS ( SELECT
                       FROM public.pruned_articles p
                      WHERE (p.id = l.article_id))) THEN 'pruned'::text
                    WHEN (EXISTS ( SELECT
                       FROM public.failures f
                      WHERE (f.article_id = l.article_id))) THEN 'failed'::text
                    ELSE 'waiting'::text
                END AS fate,
            count(*) AS links,
            count(*) FILTER (WHERE (a.language <> 'en'::text)) AS not_english,
            count(*) FILTER (WHERE (l.cause = 'partial'::text)) AS partial
           FROM (( SELECT links.outlet,
                    links.day,
                    links.state,
                    links.cause,
                    links.article_id
                   FROM public.links
                UNION ALL
                 SELECT retired_links.outlet,
                    retired_links.day,
                    retired_links.state,
                    retired_links.cause,
                    retired_links.article_id
                   FROM public.retired_links) l
             LEFT JOIN public.articles a ON ((a.id = l.article_id)))
          GROUP BY l.outlet, l.day,
                CASE
                    WHEN (a.id IS NOT NULL) THEN 'stored'::text
                    WHEN (l.state <> 'published'::text) THEN l.state
                    WHEN (EXISTS ( SELECT
                       FROM public.pruned_articles p
                      WHERE (p.id = l.article_id))) THEN 'pruned'::text
                    WHEN (EXISTS ( SELECT
                       FROM public.failures f
                      WHERE (f.article_id = l.article_id))) THEN 'failed'::text
                    ELSE 'waiting'::text
                END) fates
  GROUP BY (public.outlet_name(outlet)), day;
COMMENT ON VIEW public.coverage IS 'What became of each outlet''s links, by day: how much of its output its rates rest on.';
COMMENT ON COLUMN public.coverage.outlet IS 'The outlet.';
COMMENT ON COLUMN public.coverage.day IS 'The UTC day of publication or, without one, when the link was first seen.';
COMMENT ON COLUMN public.coverage.seen IS 'Links that feeds listed or `spinscope fetch` was given: stored + failed + walled + waiting + pruned.';
COMMENT ON COLUMN public.coverage.stored IS 'Links whose article is stored, in any language.';
COMMENT ON COLUMN public.coverage.failed IS 'Links that could not be fetched, read or analysed. The failures table says why.';
COMMENT ON COLUMN public.coverage.walled IS 'Links that showed a consent wall, paywall, bot check or redirect page, with no full text.';
COMMENT ON COLUMN public.coverage.waiting IS 'Links not yet fetched or analysed.';
COMMENT ON COLUMN public.coverage.pruned IS 'Links whose article was pruned.';
COMMENT ON COLUMN public.coverage.not_english IS 'Stored links that count in no rate, because they are in another language.';
COMMENT ON COLUMN public.coverage.partial IS 'Failed links whose body was known not to be whole.';
CREATE TABLE public.crawlers (
    id text NOT NULL,
    seen_at timestamp with time zone DEFAULT now() NOT NULL,
    round_began_at timestamp with time zone
);
COMMENT ON TABLE public.crawlers IS 'Internal: the running crawlers.';
COMMENT ON COLUMN public.crawlers.id IS 'A random id for each run.';
COMMENT ON COLUMN public.crawlers.seen_at IS 'Its last heartbeat.';
COMMENT ON COLUMN public.crawlers.round_began_at IS 'With --once, when its round began.';
CREATE VIEW public.daily_entities AS
 SELECT day,
    outlet,
    is_copy,
    kind,
    name,
    technique,
    (sum(own_spans))::integer AS own_spans,
    (sum(quoted_spans))::integer AS quoted_spans,
    (sum(own_squares))::bigint AS own_squares,
    (sum(quoted_squares))::bigint AS quoted_squares,
    (sum(own_products))::bigint AS own_products,
    (sum(quoted_products))::bigint AS quoted_products
   FROM public.entity_sums
  GROUP BY day, outlet, is_copy, kind, name, technique;
COMMENT ON VIEW public.daily_entities IS 'Spans aimed at an entity, by day, outlet and technique.';
COMMENT ON COLUMN public.daily_entities.day IS 'The UTC date of articles.dated_at.';
COMMENT ON COLUMN public.daily_entities.outlet IS 'The outlet, or (unknown).';
COMMENT ON COLUMN public.daily_entities.is_copy IS 'An earlier counted article has this story_id. WHERE NOT is_copy counts each story once.';
COMMENT ON COLUMN public.daily_entities.kind IS 'person, organization, nation, religion or politics.';
COMMENT ON COLUMN public.daily_entities.name IS 'The entity''s one name in all articles.';
COMMENT ON COLUMN public.daily_entities.technique IS 'The technique: techniques.name.';
COMMENT ON COLUMN public.daily_entities.own_spans IS 'Spans in the outlet''s own voice.';
COMMENT ON COLUMN public.daily_entities.quoted_spans IS 'Spans in someone else''s words, quoted or reported.';
COMMENT ON COLUMN public.daily_entities.own_squares IS 'For intervals: the sum of each article''s own spans, squared.';
COMMENT ON COLUMN public.daily_entities.quoted_squares IS 'For intervals: the sum of each article''s quoted spans, squared.';
COMMENT ON COLUMN public.daily_entities.own_products IS 'For intervals: the sum of each article''s own spans times its words.';
COMMENT ON COLUMN public.daily_entities.quoted_products IS 'For intervals: the sum of each article''s quoted spans times its words.';
CREATE VIEW public.daily_techniques AS
 SELECT day,
    outlet,
    is_copy,
    technique,
    (sum(own_spans))::integer AS own_spans,
    (sum(quoted_spans))::integer AS quoted_spans,
    (sum(own_squares))::bigint AS own_squares,
    (sum(quoted_squares))::bigint AS quoted_squares,
    (sum(own_products))::bigint AS own_products,
    (sum(quoted_products))::bigint AS quoted_products
   FROM public.technique_sums
  GROUP BY day, outlet, is_copy, technique;
COMMENT ON VIEW public.daily_techniques IS 'Spans by day, outlet and technique. No row means none.';
COMMENT ON COLUMN public.daily_techniques.day IS 'The UTC date of articles.dated_at.';
COMMENT ON COLUMN public.daily_techniques.outlet IS 'The outlet, or (unknown).';
COMMENT ON COLUMN public.daily_techniques.is_copy IS 'An earlier counted article has this story_id. WHERE NOT is_copy counts each story once.';
COMMENT ON COLUMN public.daily_techniques.technique IS 'The technique: techniques.name.';
COMMENT ON COLUMN public.daily_techniques.own_spans IS 'Spans in the outlet''s own voice.';
COMMENT ON COLUMN public.daily_techniques.quoted_spans IS 'Spans in someone else''s words, quoted or reported.';
COMMENT ON COLUMN public.daily_techniques.own_squares IS 'For intervals: the sum of each article''s own spans, squared.';
COMMENT ON COLUMN public.daily_techniques.quoted_squares IS 'For intervals: the sum of each article''s quoted spans, squared.';
COMMENT ON COLUMN public.daily_techniques.own_products IS 'For intervals: the sum of each article''s own spans times its words.';
COMMENT ON COLUMN public.daily_techniques.quoted_products IS 'For intervals: the sum of each article''s quoted spans times its words.';
CREATE VIEW public.daily_volume AS
 SELECT day,
    outlet,
    is_copy,
    (sum(articles))::integer AS articles,
    (sum(words))::bigint AS words,
    (sum(own_spans))::integer AS own_spans,
    (sum(quoted_spans))::integer AS quoted_spans,
    (sum(word_squares))::bigint AS word_squares,
    (sum(own_squares))::bigint AS own_squares,
    (sum(quoted_squares))::bigint AS quoted_squares,
    (sum(own_products))::bigint AS own_products,
    (sum(quoted_products))::bigint AS quoted_products
   FROM public.volume_sums
  GROUP BY day, outlet, is_copy;
COMMENT ON VIEW public.daily_volume IS 'Articles, words and spans by day and outlet.';
COMMENT ON COLUMN public.daily_volume.day IS 'The UTC date of articles.dated_at.';
COMMENT ON COLUMN public.daily_volume.outlet IS 'The outlet, or (unknown).';
COMMENT ON COLUMN public.daily_volume.is_copy IS 'An earlier counted article has this story_id. WHERE NOT is_copy counts each story once.';
COMMENT ON COLUMN public.daily_volume.articles IS 'Sample size: counted articles, with or without spans.';
COMMENT ON COLUMN public.daily_volume.words IS 'Sample size: words analysed, in articles with or without spans.';
COMMENT ON COLUMN public.daily_volume.own_spans IS 'Spans in the outlet''s own voice.';
COMMENT ON COLUMN public.daily_volume.quoted_spans IS 'Spans in someone else''s words, quoted or reported.';
COMMENT ON COLUMN public.daily_volume.word_squares IS 'For intervals: the sum of each article''s words, squared.';
COMMENT ON COLUMN public.daily_volume.own_squares IS 'For intervals: the sum of each article''s own spans, squared.';
COMMENT ON COLUMN public.daily_volume.quoted_squares IS 'For intervals: the sum of each article''s quoted spans, squared.';
COMMENT ON COLUMN public.daily_volume.own_products IS 'For intervals: the sum of each article''s own spans times its words.';
COMMENT ON COLUMN public.daily_volume.quoted_products IS 'For intervals: the sum of each article''s quoted spans times its words.';
CREATE VIEW public.detections AS
 SELECT s.id,
    s.article_id,
    a.url,
    a.outlet,
    a.title,
    a.published_at,
    s.technique,
    s.text,
    COALESCE(s.far_sentence, substr(a.text, (cut.first + 1), (cut.last - cut.first))) AS sentence,
    s.start_char,
    s.end_char,
    s.sentence_start,
    s.sentence_end,
    s.span_score,
    s.technique_score,
    s.in_quote,
    s.dated_at,
    a.origin,
    s.counted,
    a.story_id,
    a.is_copy,
    a.model,
    s.voice,
    s.speaker,
    cut.first AS sentence_offset
   FROM (public.spans s
     JOIN public.articles a ON ((a.id = s.article_id))),
    LATERAL ( SELECT GREATEST(s.sentence_start, (s.start_char - 400)) AS first,
            LEAST(s.sentence_end, (s.end_char + 400)) AS last) cut;
COMMENT ON VIEW public.detections IS 'Spans with their article and sentence.';
COMMENT ON COLUMN public.detections.id IS 'The span''s id. A new analysis gives new ids.';
COMMENT ON COLUMN public.detections.article_id IS 'The article: articles.id.';
COMMENT ON COLUMN public.detections.url IS 'The article''s canonical URL, if it has one.';
COMMENT ON COLUMN public.detections.outlet IS 'Who published it: the URL''s registrable domain, unless its feed or record names an outlet.';
COMMENT ON COLUMN public.detections.title IS 'The headline.';
COMMENT ON COLUMN public.detections.published_at IS 'When the feed, page or record says it was published; null if none says.';
COMMENT ON COLUMN public.detections.technique IS 'The technique: techniques.name.';
COMMENT ON COLUMN public.detections.text IS 'The passage.';
COMMENT ON COLUMN public.detections.sentence IS 'The sentences that hold the span, up to 400 characters on each side of it.';
COMMENT ON COLUMN public.detections.start_char IS 'Offset of the first character in the article''s text, in code points from 0.';
COMMENT ON COLUMN public.detections.end_char IS 'Offset just past the last character.';
COMMENT ON COLUMN public.detections.sentence_start IS 'Offset where the span''s sentence starts.';
COMMENT ON COLUMN public.detections.sentence_end IS 'Offset just past the span''s sentence.';
COMMENT ON COLUMN public.detections.span_score IS 'The model''s confidence, from 0 to 1, that the passage uses a technique.';
COMMENT ON COLUMN public.detections.technique_score IS 'The model''s confidence, from 0 to 1, in this technique.';
COMMENT ON COLUMN public.detections.in_quote IS 'Whether voice is quoted.';
COMMENT ON COLUMN public.detections.dated_at IS 'The article''s dated_at.';
COMMENT ON COLUMN public.detections.origin IS 'How the article arrived: feed, ingest or paste.';
COMMENT ON COLUMN public.detections.counted IS 'Whether the article counts in statistics: it is in English and was not pasted.';
COMMENT ON COLUMN public.detections.story_id IS 'Shared by articles with nearly the same text, such as copies of a wire story.';
COMMENT ON COLUMN public.detections.is_copy IS 'An earlier counted article has this story_id. WHERE NOT is_copy counts each story once.';
COMMENT ON COLUMN public.detections.model IS 'The bundle that read the text, with its checksum and engine.';
COMMENT ON COLUMN public.detections.voice IS 'Whose words these are: the outlet''s own, quoted, or reported as someone else''s.';
COMMENT ON COLUMN public.detections.speaker IS 'The name of whoever is quoted or reported; null if the article names nobody.';
COMMENT ON COLUMN public.detections.sentence_offset IS 'Offset in the article''s text where sentence starts.';
CREATE VIEW public.entity_totals AS
 SELECT kind,
    name,
    technique,
    is_copy,
    (sum(own_spans))::integer AS own_spans,
    (sum(quoted_spans))::integer AS quoted_spans
   FROM public.monthly_entity_sums
  GROUP BY kind, name, technique, is_copy;
COMMENT ON VIEW public.entity_totals IS 'Spans aimed at an entity, over all time.';
COMMENT ON COLUMN public.entity_totals.kind IS 'person, organization, nation, religion or politics.';
COMMENT ON COLUMN public.entity_totals.name IS 'The entity''s one name in all articles.';
COMMENT ON COLUMN public.entity_totals.technique IS 'The technique: techniques.name.';
COMMENT ON COLUMN public.entity_totals.is_copy IS 'An earlier counted article has this story_id. WHERE NOT is_copy counts each story once.';
COMMENT ON COLUMN public.entity_totals.own_spans IS 'Spans in the outlet''s own voice.';
COMMENT ON COLUMN public.entity_totals.quoted_spans IS 'Spans in someone else''s words, quoted or reported.';
CREATE TABLE public.event_centroids (
    event_id text NOT NULL COLLATE pg_catalog."C",
    weights json NOT NULL,
    seconds bigint NOT NULL,
    reports integer NOT NULL,
    members integer NOT NULL
);
COMMENT ON TABLE public.event_centroids IS 'Internal: what a new article is compared with.';
COMMENT ON COLUMN public.event_centroids.event_id IS 'The event: events.id.';
COMMENT ON COLUMN public.event_centroids.weights IS 'The heaviest stems, with their summed TF-IDF weights in thousandths.';
COMMENT ON COLUMN public.event_centroids.seconds IS 'The sum of the reports'' times, in seconds since 1970.';
COMMENT ON COLUMN public.event_centroids.reports IS 'Articles in the sums.';
COMMENT ON COLUMN public.event_centroids.members IS 'Articles in the event.';
CREATE TABLE public.event_keys (
    day integer NOT NULL,
    word text NOT NULL COLLATE pg_catalog."C",
    event_ids text[] NOT NULL
);
COMMENT ON TABLE public.event_keys IS 'Internal: finds the events that a new article may belong to.';
COMMENT ON COLUMN public.event_keys.day IS 'Days since 1970.';
COMMENT ON COLUMN public.event_keys.word IS 'A stem, or # and a story_id.';
COMMENT ON COLUMN public.event_keys.event_ids IS 'The latest events that it was telling for.';
CREATE TABLE public.events (
    id text NOT NULL COLLATE pg_catalog."C",
    title text,
    first_at timestamp with time zone NOT NULL,
    last_at timestamp with time zone NOT NULL,
    articles integer NOT NULL,
    stories integer NOT NULL,
    outlets integer NOT NULL
);
COMMENT ON TABLE public.events IS 'Counted articles, grouped by the event that they tell of. A running story is about one event a day.';
COMMENT ON COLUMN public.events.id IS 'Stays as the event grows. After a merge, merged_events leads from the smaller event''s id.';
COMMENT ON COLUMN public.events.title IS 'The earliest headline.';
COMMENT ON COLUMN public.events.first_at IS 'The earliest article''s dated_at.';
COMMENT ON COLUMN public.events.last_at IS 'The latest article''s dated_at.';
COMMENT ON COLUMN public.events.articles IS 'Articles, copies included.';
COMMENT ON COLUMN public.events.stories IS 'Articles, with the copies of a story as one.';
COMMENT ON COLUMN public.events.outlets IS 'Outlets that carried any of them.';
ALTER TABLE public.failures ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.failures_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.feeds (
    id bigint NOT NULL,
    url text NOT NULL,
    title text,
    outlet text,
    tags text[] DEFAULT '{}'::text[] NOT NULL,
    host text,
    poll_url text,
    discovered boolean DEFAULT false NOT NULL,
    etag text,
    last_modified text,
    read_to timestamp with time zone,
    poll_interval interval,
    next_poll_at timestamp with time zone DEFAULT now() NOT NULL,
    polled_at timestamp with time zone,
    succeeded_at timestamp with time zone,
    errors integer DEFAULT 0 NOT NULL,
    last_error text,
    claimed_by text
);
COMMENT ON TABLE public.feeds IS 'The feeds, sitemaps and sites that are watched.';
COMMENT ON COLUMN public.feeds.id IS 'The feed''s id.';
COMMENT ON COLUMN public.feeds.url IS 'Its address, as it was added.';
COMMENT ON COLUMN public.feeds.title IS 'Its name.';
COMMENT ON COLUMN public.feeds.outlet IS 'The outlet that its articles get; null: each URL''s registrable domain.';
COMMENT ON COLUMN public.feeds.tags IS 'The user''s labels, such as OPML folders.';
COMMENT ON COLUMN public.feeds.host IS 'The host, with any port, that the next request goes to.';
COMMENT ON COLUMN public.feeds.poll_url IS 'Where it is polled, after discovery and permanent redirects.';
COMMENT ON COLUMN public.feeds.discovered IS 'Whether poll_url was found in a site''s page or robots.txt.';
COMMENT ON COLUMN public.feeds.etag IS 'The ETag of the last answer.';
COMMENT ON COLUMN public.feeds.last_modified IS 'The Last-Modified of the last answer.';
COMMENT ON COLUMN public.feeds.read_to IS 'The newest date in a sitemap index at its last complete poll.';
COMMENT ON COLUMN public.feeds.poll_interval IS 'The time between polls that suits the feed''s pace.';
COMMENT ON COLUMN public.feeds.next_poll_at IS 'When the next poll is due.';
COMMENT ON COLUMN public.feeds.polled_at IS 'The last poll.';
COMMENT ON COLUMN public.feeds.succeeded_at IS 'The last poll that worked.';
COMMENT ON COLUMN public.feeds.errors IS 'Failed polls in a row.';
COMMENT ON COLUMN public.feeds.last_error IS 'Why the last poll failed, or what it left unread.';
COMMENT ON COLUMN public.feeds.claimed_by IS 'The crawler that is working on it: crawlers.id.';
CREATE TABLE public.link_feeds (
    link_id text NOT NULL COLLATE pg_catalog."C",
    feed_id bigint NOT NULL,
    updated_at timestamp with time zone,
    entry_key text,
    fate text,
    ended_at timestamp with time zone
);
COMMENT ON TABLE public.link_feeds IS 'Which feeds listed which links.';
COMMENT ON COLUMN public.link_feeds.link_id IS 'The link: links.id.';
COMMENT ON COLUMN public.link_feeds.feed_id IS 'The feed: feeds.id.';
COMMENT ON COLUMN public.link_feeds.updated_at IS 'The entry''s latest date in this feed.';
COMMENT ON COLUMN public.link_feeds.entry_key IS 'Hash of the entry''s GUID or path.';
COMMENT ON COLUMN public.link_feeds.fate IS 'read (whole), waiting, walled, partial, gone, forbidden or failed.';
COMMENT ON COLUMN public.link_feeds.ended_at IS 'When the link''s last fetch ended.';
CREATE VIEW public.feed_health AS
 SELECT feeds.id,
    feeds.url,
    COALESCE(feeds.poll_url, feeds.url) AS poll_url,
    feeds.title,
    feeds.outlet,
    feeds.tags,
        CASE
            WHEN (feeds.errors > 0) THEN 'failing'::text
            WHEN (feeds.polled_at IS NULL) THEN 'new'::text
            WHEN ((tried.links_tried >= 3) AND ((2 * tried.links_read) < tried.links_tried)) THEN 'unreadable'::text
            WHEN (feeds.last_error IS NOT NULL) THEN 'partial'::text
            ELSE 'ok'::text
        END AS health,
    feeds.errors,
    feeds.last_error,
    feeds.polled_at,
    feeds.succeeded_at,
    feeds.next_poll_at,
    tried.links_tried,
    tried.links_read,
    tried.unread_as
   FROM public.feeds,
    LATERAL ( SELECT count(*) AS links_tried,
            count(*) FILTER (WHERE (latest.fate = 'read'::text)) AS links_read,
            mode() WITHIN GROUP (ORDER BY latest.fate) FILTER (WHERE (latest.fate <> ALL (ARRAY['read'::text, 'waiting'::text]))) AS unread_as
           FROM ( SELECT link_feeds.fate
                   FROM public.link_feeds
                  WHERE ((link_feeds.feed_id = feeds.id) AND (link_feeds.ended_at IS NOT NULL))
                  ORDER BY link_feeds.ended_at DESC
                 LIMIT 30) latest) tried;
COMMENT ON VIEW public.feed_health IS 'How each feed''s polls have gone, and whether its articles can be read.';
COMMENT ON COLUMN public.feed_health.id IS 'The feed''s id.';
COMMENT ON COLUMN public.feed_health.url IS 'Its address, as it was added.';
COMMENT ON COLUMN public.feed_health.poll_url IS 'Where it is polled, after discovery and permanent redirects.';
COMMENT ON COLUMN public.feed_health.title IS 'Its name.';
COMMENT ON COLUMN public.feed_health.outlet IS 'The outlet that its articles get; null: each URL''s registrable domain.';
COMMENT ON COLUMN public.feed_health.tags IS 'The user''s labels, such as OPML folders.';
COMMENT ON COLUMN public.feed_health.health IS 'new, ok, partial (some of the feed was left unread), unreadable (so were most of its articles) or failing.';
COMMENT ON COLUMN public.feed_health.errors IS 'Failed polls in a row.';
COMMENT ON COLUMN public.feed_health.last_error IS 'Why the last poll failed, or what it left unread.';
COMMENT ON COLUMN public.feed_health.polled_at IS 'The last poll.';
COMMENT ON COLUMN public.feed_health.succeeded_at IS 'The last poll that worked.';
COMMENT ON COLUMN public.feed_health.next_poll_at IS 'When the next poll is due.';
COMMENT ON COLUMN public.feed_health.links_tried IS 'Its latest links that have been tried, up to 30.';
COMMENT ON COLUMN public.feed_health.links_read IS 'Those of them that were read whole.';
COMMENT ON COLUMN public.feed_health.unread_as IS 'The commonest fate of the others, as in link_fates.';
CREATE TABLE public.feed_logins (
    feed_id bigint NOT NULL,
    login text,
    url text,
    poll_url text
);
COMMENT ON TABLE public.feed_logins IS 'Logins and tokens of private feeds. Analysts can''t read it.';
COMMENT ON COLUMN public.feed_logins.feed_id IS 'The feed: feeds.id.';
COMMENT ON COLUMN public.feed_logins.login IS 'user:password, as it stood in the URL.';
COMMENT ON COLUMN public.feed_logins.url IS 'The feed''s URL with its tokens, if it has any.';
COMMENT ON COLUMN public.feed_logins.poll_url IS 'The same for feeds.poll_url.';
ALTER TABLE public.feeds ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.feeds_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.followers (
    name text NOT NULL,
    "position" bigint DEFAULT 0 NOT NULL,
    last_error text
);
COMMENT ON TABLE public.followers IS 'Internal: how far events, phrases and alerts have read article_changes.';
COMMENT ON COLUMN public.followers.name IS 'alerts, events or phrases.';
COMMENT ON COLUMN public.followers."position" IS 'The last change that it has read.';
COMMENT ON COLUMN public.followers.last_error IS 'Why it is stuck, if it is.';
CREATE TABLE public.hosts (
    host text NOT NULL,
    due_at timestamp with time zone,
    ready_at timestamp with time zone DEFAULT now() NOT NULL,
    paused boolean DEFAULT false NOT NULL,
    claimed_by text,
    job text
);
COMMENT ON TABLE public.hosts IS 'Internal: whose turn it is at each host.';
COMMENT ON COLUMN public.hosts.host IS 'The host, with any port, that the next request goes to.';
COMMENT ON COLUMN public.hosts.due_at IS 'No later than the host''s earliest unclaimed feed or link.';
COMMENT ON COLUMN public.hosts.ready_at IS 'No request is sent before this.';
COMMENT ON COLUMN public.hosts.paused IS 'Whether the host itself asked for the wait.';
COMMENT ON COLUMN public.hosts.claimed_by IS 'The crawler that is working on it: crawlers.id.';
COMMENT ON COLUMN public.hosts.job IS 'The feed or link that has the turn.';
CREATE TABLE public.identities (
    id text NOT NULL COLLATE pg_catalog."C",
    url text NOT NULL,
    address text NOT NULL,
    site text NOT NULL,
    outlet text NOT NULL,
    title text,
    day date,
    words integer NOT NULL,
    opening text,
    body text,
    sample bytea,
    traced_at timestamp with time zone DEFAULT now() NOT NULL
);
COMMENT ON TABLE public.identities IS 'Internal: what is kept of each article with a URL, to know it again. It outlives pruning.';
COMMENT ON COLUMN public.identities.id IS 'The article: articles.id.';
COMMENT ON COLUMN public.identities.url IS 'Its URL.';
COMMENT ON COLUMN public.identities.address IS 'Where its text was found, with whatever may name the story.';
COMMENT ON COLUMN public.identities.site IS 'The outlet that the URL gives.';
COMMENT ON COLUMN public.identities.outlet IS 'The outlet that was named for it, or else the site.';
COMMENT ON COLUMN public.identities.title IS 'The start of its headline, in lower case.';
COMMENT ON COLUMN public.identities.day IS 'The UTC day of publication.';
COMMENT ON COLUMN public.identities.words IS 'The body''s words.';
COMMENT ON COLUMN public.identities.opening IS 'Hash of the body''s first words.';
COMMENT ON COLUMN public.identities.body IS 'Hash of the body.';
COMMENT ON COLUMN public.identities.sample IS 'A sample of the body''s word sequences, kept for SPINSCOPE_LINK_DAYS.';
COMMENT ON COLUMN public.identities.traced_at IS 'When it last came.';
CREATE TABLE public.link_counts (
    day date NOT NULL,
    outlet text NOT NULL,
    fate text NOT NULL,
    links integer NOT NULL,
    is_sum boolean DEFAULT false NOT NULL
);
COMMENT ON TABLE public.link_counts IS 'Internal: the counts behind link_fates.';
COMMENT ON COLUMN public.link_counts.day IS 'The UTC day of publication or, without one, when it was first seen.';
COMMENT ON COLUMN public.link_counts.outlet IS 'The outlet that it counts for in coverage.';
COMMENT ON COLUMN public.link_counts.fate IS 'read (whole), waiting, walled, partial, gone, forbidden or failed.';
COMMENT ON COLUMN public.link_counts.links IS 'How many links.';
COMMENT ON COLUMN public.link_counts.is_sum IS 'False for a change that has yet to be added to its sum.';
CREATE VIEW public.link_fate_parts AS
 SELECT link_counts.outlet,
    link_counts.day,
    link_counts.fate,
    link_counts.links
   FROM public.link_counts
  WHERE link_counts.is_sum
UNION ALL
 SELECT link_counts.outlet,
    link_counts.day,
    link_counts.fate,
    link_counts.links
   FROM public.link_counts
  WHERE (NOT link_counts.is_sum)
UNION ALL
 SELECT links.outlet,
    links.day,
    moved.column1 AS fate,
    moved.column2 AS links
   FROM public.links,
    ( VALUES ('read'::text,'-1'::integer), ('failed'::text,1)) moved
  WHERE ((links.state = 'published'::text) AND (links.article_id = ANY (ARRAY( SELECT f.article_id
           FROM public.failures f
          WHERE ((f.article_id IS NOT NULL) AND (( SELECT true
                   FROM public.articles
                  WHERE (articles.id = f.article_id)) IS NULL))))));
COMMENT ON VIEW public.link_fate_parts IS 'Internal: the terms that link_fates adds up, some of them negative.';
COMMENT ON COLUMN public.link_fate_parts.outlet IS 'The outlet that it counts for in coverage.';
COMMENT ON COLUMN public.link_fate_parts.day IS 'The UTC day of publication or, without one, when it was first seen.';
COMMENT ON COLUMN public.link_fate_parts.fate IS 'read (whole), waiting, walled, partial, gone, forbidden or failed.';
COMMENT ON COLUMN public.link_fate_parts.links IS 'How many links.';
CREATE VIEW public.link_fates AS
 SELECT outlet,
    day,
    fate,
    sum(links) AS links
   FROM public.link_fate_parts
  GROUP BY outlet, day, fate
 HAVING (sum(links) <> 0);
COMMENT ON VIEW public.link_fates IS 'How many of each outlet''s links were read whole, and why the rest were not.';
COMMENT ON COLUMN public.link_fates.outlet IS 'The outlet, as its articles were queued.';
COMMENT ON COLUMN public.link_fates.day IS 'The UTC day of publication or, without one, when the link was first seen.';
COMMENT ON COLUMN public.link_fates.fate IS 'read (whole), waiting, walled, partial, gone, forbidden or failed.';
COMMENT ON COLUMN public.link_fates.links IS 'How many links.';
CREATE TABLE public.marked_texts (
    id bigint NOT NULL,
    text_hash bytea NOT NULL,
    text text NOT NULL
);
COMMENT ON TABLE public.marked_texts IS 'A copy of each text that has a mark, so that marks outlive a revision or a prune of the article.';
COMMENT ON COLUMN public.marked_texts.id IS 'The number in the name of the exported file.';
COMMENT ON COLUMN public.marked_texts.text_hash IS 'SHA-256 of the text.';
COMMENT ON COLUMN public.marked_texts.text IS 'The article''s text when it was marked.';
CREATE TABLE public.marks (
    id bigint NOT NULL,
    article_id text NOT NULL COLLATE pg_catalog."C",
    text_hash bytea NOT NULL,
    start_char integer NOT NULL,
    end_char integer NOT NULL,
    text text NOT NULL,
    technique text NOT NULL,
    verdict text NOT NULL,
    correction text,
    model text NOT NULL,
    marked_at timestamp with time zone DEFAULT now() NOT NULL,
    earlier_models text[] DEFAULT '{}'::text[] NOT NULL,
    counted boolean DEFAULT true NOT NULL,
    CONSTRAINT marks_check CHECK (((correction IS NOT NULL) = (verdict = 'other'::text))),
    CONSTRAINT marks_verdict_check CHECK ((verdict = ANY (ARRAY['right'::text, 'wrong'::text, 'other'::text])))
);
COMMENT ON TABLE public.marks IS 'A reader''s verdict on a span. It outlives the analysis, the text and the article.';
COMMENT ON COLUMN public.marks.id IS 'The mark''s number.';
COMMENT ON COLUMN public.marks.article_id IS 'The article on whose page the mark was made.';
COMMENT ON COLUMN public.marks.text_hash IS 'The text that the offsets refer to, in marked_texts.';
COMMENT ON COLUMN public.marks.start_char IS 'Code points before the span.';
COMMENT ON COLUMN public.marks.end_char IS 'Code points up to the span''s end, exclusive.';
COMMENT ON COLUMN public.marks.text IS 'The passage.';
COMMENT ON COLUMN public.marks.technique IS 'The technique that the model named.';
COMMENT ON COLUMN public.marks.verdict IS 'right, wrong (not this technique, nor another) or other (see correction).';
COMMENT ON COLUMN public.marks.correction IS 'The technique that the reader named instead.';
COMMENT ON COLUMN public.marks.model IS 'The model whose span was marked.';
COMMENT ON COLUMN public.marks.marked_at IS 'When the verdict was last changed.';
COMMENT ON COLUMN public.marks.earlier_models IS 'Other models that found the same span when it was marked before.';
COMMENT ON COLUMN public.marks.counted IS 'Whether the article counted in statistics.';
CREATE VIEW public.span_verdicts AS
 SELECT DISTINCT ON (article_id, span_id) article_id,
    span_id,
    mark_id,
        CASE
            WHEN (verdict = 'wrong'::text) THEN 'wrong'::text
            WHEN (technique = truth) THEN 'right'::text
            ELSE 'other'::text
        END AS verdict,
        CASE
            WHEN (verdict <> 'wrong'::text) THEN NULLIF(truth, technique)
            ELSE NULL::text
        END AS correction
   FROM ( SELECT k.article_id,
            s.id AS span_id,
            k.id AS mark_id,
            s.technique,
            k.verdict,
            k.marked_at,
            COALESCE(k.correction, k.technique) AS truth,
            (s.technique = k.technique) AS has_label,
            bool_or((s.technique = k.technique)) OVER (PARTITION BY k.article_id, k.id) AS label_stands,
            abs(((s.end_char - s.start_char) - (k.end_char - k.start_char))) AS misfit
           FROM ((public.marks k
             JOIN public.articles a ON ((a.id = k.article_id)))
             JOIN public.spans s ON ((s.article_id = k.article_id)))
          WHERE
                CASE
                    WHEN (a.text_hash = k.text_hash) THEN public.same_passage(s.start_char, s.end_char, k.start_char, k.end_char)
                    WHEN (s.text = k.text) THEN (substr(a.text, (s.sentence_start + 1), (s.sentence_end - s.sentence_start)) = ( SELECT substr(marked_texts.text, ((k.start_char - (s.start_char - s.sentence_start)) + 1), (s.sentence_end - s.sentence_start)) AS substr
                       FROM public.marked_texts
                      WHERE (marked_texts.text_hash = k.text_hash)))
                    ELSE NULL::boolean
                END) matched
  WHERE (has_label OR (NOT label_stands) OR ((verdict = 'other'::text) AND (technique = truth)))
  ORDER BY article_id, span_id, has_label DESC, misfit, marked_at DESC, mark_id DESC;
COMMENT ON VIEW public.span_verdicts IS 'What the marks say of the current spans, also after a new analysis or an edit.';
COMMENT ON COLUMN public.span_verdicts.article_id IS 'The article: articles.id.';
COMMENT ON COLUMN public.span_verdicts.span_id IS 'The span.';
COMMENT ON COLUMN public.span_verdicts.mark_id IS 'The mark that decides it.';
COMMENT ON COLUMN public.span_verdicts.verdict IS 'right, wrong or other, for this span''s technique.';
COMMENT ON COLUMN public.span_verdicts.correction IS 'With other: the technique that the reader named.';
CREATE VIEW public.model_verdicts AS
 SELECT k.id AS mark_id,
    judged.model,
    k.technique,
    k.verdict,
        CASE
            WHEN (EXISTS ( SELECT
               FROM public.check_spans c
              WHERE ((c.mark_id = k.id) AND (c.model = judged.model)))) THEN 'random'::text
            ELSE 'hand'::text
        END AS chosen
   FROM public.marks k,
    LATERAL unnest((k.earlier_models || k.model)) judged(model)
  WHERE k.counted
UNION ALL
 SELECT k.id AS mark_id,
    a.model,
    s.technique,
    v.verdict,
    'carried'::text AS chosen
   FROM (((public.span_verdicts v
     JOIN public.marks k ON ((k.id = v.mark_id)))
     JOIN public.spans s ON ((s.id = v.span_id)))
     JOIN public.articles a ON ((a.id = s.article_id)))
  WHERE (a.counted AND (a.model <> ALL ((k.earlier_models || k.model))));
COMMENT ON VIEW public.model_verdicts IS 'Each verdict under each model that it judges. Pasted articles are left out.';
COMMENT ON COLUMN public.model_verdicts.mark_id IS 'The mark.';
COMMENT ON COLUMN public.model_verdicts.model IS 'The model whose span is judged.';
COMMENT ON COLUMN public.model_verdicts.technique IS 'The technique that this model named.';
COMMENT ON COLUMN public.model_verdicts.verdict IS 'right, wrong or other.';
COMMENT ON COLUMN public.model_verdicts.chosen IS 'random (in a check), hand, or carried over from another model''s span.';
CREATE VIEW public.mark_precision AS
 SELECT model,
    technique,
    count(*) AS marked,
    count(*) FILTER (WHERE (verdict = 'right'::text)) AS marked_right,
    count(*) FILTER (WHERE (verdict = 'other'::text)) AS marked_other,
    count(*) FILTER (WHERE (verdict = 'wrong'::text)) AS marked_wrong,
    round(avg(((verdict = 'right'::text))::integer), 3) AS "precision",
    count(*) FILTER (WHERE (chosen = 'random'::text)) AS sampled,
    count(*) FILTER (WHERE ((chosen = 'random'::text) AND (verdict = 'right'::text))) AS sampled_right
   FROM public.model_verdicts
  GROUP BY model, technique;
COMMENT ON VIEW public.mark_precision IS 'Verdicts by model and technique. Pasted articles are left out.';
COMMENT ON COLUMN public.mark_precision.model IS 'The bundle that read the text, with its checksum and engine.';
COMMENT ON COLUMN public.mark_precision.technique IS 'The technique: techniques.name.';
COMMENT ON COLUMN public.mark_precision.marked IS 'Spans with a verdict, however they were chosen.';
COMMENT ON COLUMN public.mark_precision.marked_right IS 'Spans marked right.';
COMMENT ON COLUMN public.mark_precision.marked_other IS 'Spans marked as another technique.';
COMMENT ON COLUMN public.mark_precision.marked_wrong IS 'Spans marked wrong.';
COMMENT ON COLUMN public.mark_precision."precision" IS 'The share marked right, from 0 to 1.';
COMMENT ON COLUMN public.mark_precision.sampled IS 'Those of the marked spans that were drawn at random.';
COMMENT ON COLUMN public.mark_precision.sampled_right IS 'Those of the sampled spans that were marked right.';
ALTER TABLE public.marked_texts ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.marked_texts_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
ALTER TABLE public.marks ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.marks_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.mentions (
    span_id bigint NOT NULL,
    kind text NOT NULL,
    start_char integer NOT NULL,
    end_char integer NOT NULL,
    in_span boolean NOT NULL,
    name text NOT NULL,
    dated_at timestamp with time zone NOT NULL,
    place integer
);
COMMENT ON TABLE public.mentions IS 'Each naming of an entity in a span''s sentence.';
COMMENT ON COLUMN public.mentions.span_id IS 'The span.';
COMMENT ON COLUMN public.mentions.kind IS 'person, organization, nation, religion or politics.';
COMMENT ON COLUMN public.mentions.start_char IS 'Offset of the first character in the article''s text, in code points from 0.';
COMMENT ON COLUMN public.mentions.end_char IS 'Offset just past the last character.';
COMMENT ON COLUMN public.mentions.in_span IS 'Whether the entity is inside the span, rather than elsewhere in its sentence.';
COMMENT ON COLUMN public.mentions.name IS 'The entity''s one name in all articles.';
COMMENT ON COLUMN public.mentions.dated_at IS 'The article''s dated_at.';
COMMENT ON COLUMN public.mentions.place IS 'Internal: where written_entities lists it, from 0.';
CREATE TABLE public.merged_events (
    id text NOT NULL COLLATE pg_catalog."C",
    event_id text NOT NULL COLLATE pg_catalog."C"
);
COMMENT ON TABLE public.merged_events IS 'Ids of events that became part of another.';
COMMENT ON COLUMN public.merged_events.id IS 'The earlier id.';
COMMENT ON COLUMN public.merged_events.event_id IS 'The event: events.id.';
CREATE VIEW public.monthly_techniques AS
 SELECT day,
    outlet,
    is_copy,
    technique,
    (sum(own_spans))::integer AS own_spans,
    (sum(quoted_spans))::integer AS quoted_spans,
    (sum(own_squares))::bigint AS own_squares,
    (sum(quoted_squares))::bigint AS quoted_squares,
    (sum(own_products))::bigint AS own_products,
    (sum(quoted_products))::bigint AS quoted_products
   FROM public.monthly_technique_sums
  GROUP BY day, outlet, is_copy, technique;
COMMENT ON VIEW public.monthly_techniques IS 'daily_techniques by month.';
COMMENT ON COLUMN public.monthly_techniques.day IS 'The month''s first day.';
COMMENT ON COLUMN public.monthly_techniques.outlet IS 'The outlet, or (unknown).';
COMMENT ON COLUMN public.monthly_techniques.is_copy IS 'An earlier counted article has this story_id. WHERE NOT is_copy counts each story once.';
COMMENT ON COLUMN public.monthly_techniques.technique IS 'The technique: techniques.name.';
COMMENT ON COLUMN public.monthly_techniques.own_spans IS 'Spans in the outlet''s own voice.';
COMMENT ON COLUMN public.monthly_techniques.quoted_spans IS 'Spans in someone else''s words, quoted or reported.';
COMMENT ON COLUMN public.monthly_techniques.own_squares IS 'For intervals: the sum of each article''s own spans, squared.';
COMMENT ON COLUMN public.monthly_techniques.quoted_squares IS 'For intervals: the sum of each article''s quoted spans, squared.';
COMMENT ON COLUMN public.monthly_techniques.own_products IS 'For intervals: the sum of each article''s own spans times its words.';
COMMENT ON COLUMN public.monthly_techniques.quoted_products IS 'For intervals: the sum of each article''s quoted spans times its words.';
CREATE TABLE public.name_corrections (
    written_kind text NOT NULL,
    key text NOT NULL,
    title text NOT NULL,
    kind text NOT NULL,
    name text NOT NULL,
    corrected_at timestamp with time zone DEFAULT now() NOT NULL
);
COMMENT ON TABLE public.name_corrections IS 'The names that the user has given, with spinscope entities.';
COMMENT ON COLUMN public.name_corrections.written_kind IS 'The kind that the detector gives.';
COMMENT ON COLUMN public.name_corrections.key IS 'The spelling, without case, accents or punctuation.';
COMMENT ON COLUMN public.name_corrections.title IS 'The office with which the spelling must come; empty for any.';
COMMENT ON COLUMN public.name_corrections.kind IS 'person, organization, nation, religion or politics.';
COMMENT ON COLUMN public.name_corrections.name IS 'The entity''s one name in all articles.';
COMMENT ON COLUMN public.name_corrections.corrected_at IS 'When it was last corrected.';
CREATE TABLE public.name_forms (
    id bigint NOT NULL,
    written_kind text NOT NULL,
    written text NOT NULL,
    titles text[] NOT NULL,
    beside text[] NOT NULL,
    key text NOT NULL,
    family text NOT NULL,
    articles integer NOT NULL,
    uses integer NOT NULL,
    kind text NOT NULL,
    name text NOT NULL,
    name_key text NOT NULL
)
WITH (fillfactor='90');
COMMENT ON TABLE public.name_forms IS 'Each way in which articles write an entity, and the name that it stands for.';
COMMENT ON COLUMN public.name_forms.id IS 'A hash of the next four columns.';
COMMENT ON COLUMN public.name_forms.written_kind IS 'The kind that the detector gave it.';
COMMENT ON COLUMN public.name_forms.written IS 'Its fullest name in the article.';
COMMENT ON COLUMN public.name_forms.titles IS 'The offices that the article gives it.';
COMMENT ON COLUMN public.name_forms.beside IS 'The other people of that surname in the article.';
COMMENT ON COLUMN public.name_forms.key IS 'written, without case, accents or punctuation.';
COMMENT ON COLUMN public.name_forms.family IS 'Shared by the forms that could be one entity.';
COMMENT ON COLUMN public.name_forms.articles IS 'Counted articles that write it so.';
COMMENT ON COLUMN public.name_forms.uses IS 'Articles that write it so, pasted ones included.';
COMMENT ON COLUMN public.name_forms.kind IS 'person, organization, nation, religion or politics.';
COMMENT ON COLUMN public.name_forms.name IS 'The entity''s one name in all articles.';
COMMENT ON COLUMN public.name_forms.name_key IS 'name, without case, accents or punctuation.';
CREATE TABLE public.name_spellings (
    form_id bigint NOT NULL,
    spelling text NOT NULL,
    key text NOT NULL,
    family text,
    articles integer NOT NULL
)
WITH (fillfactor='90');
COMMENT ON TABLE public.name_spellings IS 'The shorter spellings that articles use beside a form, such as a surname or an acronym.';
COMMENT ON COLUMN public.name_spellings.form_id IS 'The form: name_forms.id.';
COMMENT ON COLUMN public.name_spellings.spelling IS 'The shorter spelling.';
COMMENT ON COLUMN public.name_spellings.key IS 'spelling, without case, accents or punctuation.';
COMMENT ON COLUMN public.name_spellings.family IS 'The family of the spelling alone, where that is not the form''s own.';
COMMENT ON COLUMN public.name_spellings.articles IS 'Counted articles that use both.';
CREATE TABLE public.outbox (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    alert_id bigint NOT NULL,
    email text,
    notices jsonb NOT NULL,
    total integer NOT NULL,
    created_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    attempts integer DEFAULT 0 NOT NULL,
    tried_at timestamp with time zone,
    last_error text,
    sent_at timestamp with time zone
);
COMMENT ON TABLE public.outbox IS 'Alerts'' messages, one for each recipient. Sent ones are kept for 30 days.';
COMMENT ON COLUMN public.outbox.id IS 'Sent as Message-ID or Idempotency-Key, and the same in every attempt.';
COMMENT ON COLUMN public.outbox.alert_id IS 'The alert: alerts.id.';
COMMENT ON COLUMN public.outbox.email IS 'The recipient, or null for the alert''s webhook.';
COMMENT ON COLUMN public.outbox.notices IS 'The notices that the message shows.';
COMMENT ON COLUMN public.outbox.total IS 'The notices that it tells of, shown or not.';
COMMENT ON COLUMN public.outbox.created_at IS 'When it was made.';
COMMENT ON COLUMN public.outbox.attempts IS 'Finished attempts to send it.';
COMMENT ON COLUMN public.outbox.tried_at IS 'When the last one ended.';
COMMENT ON COLUMN public.outbox.last_error IS 'Why that one failed.';
COMMENT ON COLUMN public.outbox.sent_at IS 'When the receiver accepted it.';
CREATE TABLE public.outlets (
    name text NOT NULL,
    attributes jsonb DEFAULT '{}'::jsonb NOT NULL
);
COMMENT ON TABLE public.outlets IS 'Each outlet under its one name. Change it with `spinscope outlets`.';
COMMENT ON COLUMN public.outlets.name IS 'The name in articles.outlet and in every figure.';
COMMENT ON COLUMN public.outlets.attributes IS 'The user''s own, such as country or owner: attributes ->> ''country''.';
CREATE TABLE public.pastes (
    id text NOT NULL COLLATE pg_catalog."C",
    heading text NOT NULL,
    pasted_at timestamp with time zone NOT NULL
);
COMMENT ON TABLE public.pastes IS 'The texts and URLs that readers have pasted, analysed or not.';
COMMENT ON COLUMN public.pastes.id IS 'The id that its article gets.';
COMMENT ON COLUMN public.pastes.heading IS 'Its title, or how it begins.';
COMMENT ON COLUMN public.pastes.pasted_at IS 'When it was last pasted.';
CREATE TABLE public.pending_renames (
    article_id text NOT NULL COLLATE pg_catalog."C"
);
COMMENT ON TABLE public.pending_renames IS 'Internal: articles that hold a name that has changed.';
COMMENT ON COLUMN public.pending_renames.article_id IS 'The article: articles.id.';
CREATE TABLE public.phrase_sums (
    phrase_id text NOT NULL COLLATE pg_catalog."C",
    technique text NOT NULL,
    articles integer NOT NULL,
    stories integer NOT NULL,
    own_spans integer NOT NULL,
    quoted_spans integer NOT NULL
);
COMMENT ON TABLE public.phrase_sums IS 'Internal: phrase_uses summed over all time. repeated_phrases is easier to use.';
COMMENT ON COLUMN public.phrase_sums.phrase_id IS 'The phrase: phrases.id.';
COMMENT ON COLUMN public.phrase_sums.technique IS 'The technique: techniques.name.';
COMMENT ON COLUMN public.phrase_sums.articles IS 'Articles with such a span, copies included.';
COMMENT ON COLUMN public.phrase_sums.stories IS 'Those of them that are no copy.';
COMMENT ON COLUMN public.phrase_sums.own_spans IS 'Spans in the outlet''s own voice.';
COMMENT ON COLUMN public.phrase_sums.quoted_spans IS 'Spans that are quoted or reported.';
CREATE TABLE public.phrase_uses (
    phrase_id text NOT NULL COLLATE pg_catalog."C",
    dated_at timestamp with time zone NOT NULL,
    span_id bigint NOT NULL,
    article_id text NOT NULL COLLATE pg_catalog."C",
    technique text NOT NULL,
    own boolean NOT NULL,
    is_copy boolean NOT NULL,
    opens_story boolean NOT NULL
);
COMMENT ON TABLE public.phrase_uses IS 'Each phrase in each counted span. Join phrases to leave out fragments and single uses.';
COMMENT ON COLUMN public.phrase_uses.phrase_id IS 'The phrase: phrases.id.';
COMMENT ON COLUMN public.phrase_uses.dated_at IS 'When the article counts: published_at or, without one, when it was first fetched.';
COMMENT ON COLUMN public.phrase_uses.span_id IS 'The span.';
COMMENT ON COLUMN public.phrase_uses.article_id IS 'The article: articles.id.';
COMMENT ON COLUMN public.phrase_uses.technique IS 'The technique: techniques.name.';
COMMENT ON COLUMN public.phrase_uses.own IS 'Whether the span is in the outlet''s own voice.';
COMMENT ON COLUMN public.phrase_uses.is_copy IS 'An earlier counted article has this story_id. WHERE NOT is_copy counts each story once.';
COMMENT ON COLUMN public.phrase_uses.opens_story IS 'The phrase''s first span in an article that is no copy. These count its stories.';
CREATE TABLE public.phrase_wordings (
    id text NOT NULL COLLATE pg_catalog."C",
    phrase text NOT NULL,
    parts text[] NOT NULL COLLATE pg_catalog."C",
    spans integer NOT NULL,
    sampled_stories integer NOT NULL,
    settled_at timestamp with time zone
)
WITH (fillfactor='90');
COMMENT ON TABLE public.phrase_wordings IS 'Internal: the wording of each phrase or fragment with several uses. phrases is easier to use.';
COMMENT ON COLUMN public.phrase_wordings.id IS 'The stems of two neighbouring content words, or of a span''s only one, with any linking words.';
COMMENT ON COLUMN public.phrase_wordings.phrase IS 'The wording that its earliest uses share, in lower case.';
COMMENT ON COLUMN public.phrase_wordings.parts IS 'The ids of all the pairs of words in that wording.';
COMMENT ON COLUMN public.phrase_wordings.spans IS 'Spans that carry it.';
COMMENT ON COLUMN public.phrase_wordings.sampled_stories IS 'The stories among those earliest uses.';
COMMENT ON COLUMN public.phrase_wordings.settled_at IS 'Uses after this date don''t change the wording.';
CREATE VIEW public.phrases AS
 SELECT id,
    phrase,
    spans,
    ( SELECT min(phrase_uses.dated_at) AS min
           FROM public.phrase_uses
          WHERE (phrase_uses.phrase_id = w.id)) AS first_at,
    ( SELECT phrase_uses.span_id
           FROM public.phrase_uses
          WHERE (phrase_uses.phrase_id = w.id)
          ORDER BY phrase_uses.dated_at, phrase_uses.span_id
         LIMIT 1) AS first_span_id
   FROM public.phrase_wordings w
  WHERE ((cardinality(parts) = 1) OR (NOT (EXISTS ( SELECT
           FROM public.phrase_wordings part
          WHERE ((part.id = ANY (w.parts)) AND (ROW(part.spans, w.id) > ROW(w.spans, part.id)) AND ((w.sampled_stories < 3) OR (part.spans <= (10 * w.spans))))))));
COMMENT ON VIEW public.phrases IS 'Phrases that several spans carry, whatever their edges, case or inflection.';
COMMENT ON COLUMN public.phrases.id IS 'The stems of two neighbouring content words, or of a span''s only one, with any linking words.';
COMMENT ON COLUMN public.phrases.phrase IS 'The wording that its earliest uses share, in lower case.';
COMMENT ON COLUMN public.phrases.spans IS 'Spans that carry it.';
COMMENT ON COLUMN public.phrases.first_at IS 'The date of its first marked use.';
COMMENT ON COLUMN public.phrases.first_span_id IS 'Its first marked use: spans.id.';
CREATE VIEW public.phrase_totals AS
 SELECT phrases.phrase,
    phrase_sums.technique,
    phrase_sums.articles,
    phrase_sums.stories,
    phrase_sums.own_spans,
    phrase_sums.quoted_spans,
    phrase_sums.phrase_id
   FROM (public.phrase_sums
     JOIN public.phrases ON ((phrases.id = phrase_sums.phrase_id)));
COMMENT ON VIEW public.phrase_totals IS 'Each of phrases by technique, over all time.';
COMMENT ON COLUMN public.phrase_totals.phrase IS 'The wording that its uses share, in lower case.';
COMMENT ON COLUMN public.phrase_totals.technique IS 'The technique: techniques.name.';
COMMENT ON COLUMN public.phrase_totals.articles IS 'Articles with such a span, copies included.';
COMMENT ON COLUMN public.phrase_totals.stories IS 'Those of them that are no copy.';
COMMENT ON COLUMN public.phrase_totals.own_spans IS 'Spans in the outlet''s own voice.';
COMMENT ON COLUMN public.phrase_totals.quoted_spans IS 'Spans that are quoted or reported.';
COMMENT ON COLUMN public.phrase_totals.phrase_id IS 'The phrase: phrases.id.';
CREATE UNLOGGED TABLE public.queue_attempts (
    digest bytea NOT NULL,
    alone integer DEFAULT 0 NOT NULL,
    began_at timestamp with time zone DEFAULT now() NOT NULL
);
COMMENT ON TABLE public.queue_attempts IS 'Messages that a consumer has begun and not finished. Finds one that kills the process.';
COMMENT ON COLUMN public.queue_attempts.digest IS 'SHA-256 of the message.';
COMMENT ON COLUMN public.queue_attempts.alone IS 'Analyses of this message alone that began and never ended.';
COMMENT ON COLUMN public.queue_attempts.began_at IS 'When a consumer first began the message.';
CREATE TABLE public.queue_messages (
    id bigint NOT NULL,
    payload bytea NOT NULL,
    leased_by uuid,
    leased_until timestamp with time zone DEFAULT '-infinity'::timestamp with time zone NOT NULL
)
WITH (fillfactor='70', autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='5000', toast.autovacuum_vacuum_scale_factor='0', toast.autovacuum_vacuum_threshold='20000');
COMMENT ON TABLE public.queue_messages IS 'Articles waiting for a consumer, when there is no Kafka.';
COMMENT ON COLUMN public.queue_messages.id IS 'Order of arrival.';
COMMENT ON COLUMN public.queue_messages.payload IS 'The message: JSON in UTF-8.';
COMMENT ON COLUMN public.queue_messages.leased_by IS 'The consumer that last took the message.';
COMMENT ON COLUMN public.queue_messages.leased_until IS 'Until then, no other consumer takes the message.';
ALTER TABLE public.queue_messages ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.queue_messages_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.queue_topics (
    id text NOT NULL,
    name text NOT NULL
);
COMMENT ON TABLE public.queue_topics IS 'Kafka topics that this database has used. A second id for one name shows that it was made again.';
COMMENT ON COLUMN public.queue_topics.id IS 'Kafka''s id of the topic.';
COMMENT ON COLUMN public.queue_topics.name IS 'The topic''s name.';
CREATE VIEW public.repeated_phrases AS
 SELECT phrases.phrase,
    phrase_sums.technique,
    (phrase_sums.own_spans + phrase_sums.quoted_spans) AS spans,
    phrase_sums.own_spans,
    phrase_sums.quoted_spans,
    phrase_sums.articles,
    phrase_sums.stories,
    phrase_sums.phrase_id
   FROM (public.phrase_sums
     JOIN public.phrases ON ((phrases.id = phrase_sums.phrase_id)))
  WHERE ((phrase_sums.own_spans + phrase_sums.quoted_spans) > 1);
COMMENT ON VIEW public.repeated_phrases IS 'Phrases that were marked more than once with one technique.';
COMMENT ON COLUMN public.repeated_phrases.phrase IS 'The wording that its uses share, in lower case.';
COMMENT ON COLUMN public.repeated_phrases.technique IS 'The technique: techniques.name.';
COMMENT ON COLUMN public.repeated_phrases.spans IS 'Spans of this technique that carry it.';
COMMENT ON COLUMN public.repeated_phrases.own_spans IS 'Spans in the outlet''s own voice.';
COMMENT ON COLUMN public.repeated_phrases.quoted_spans IS 'Spans that are quoted or reported.';
COMMENT ON COLUMN public.repeated_phrases.articles IS 'Articles with such a span, copies included.';
COMMENT ON COLUMN public.repeated_phrases.stories IS 'Those of them that are no copy.';
COMMENT ON COLUMN public.repeated_phrases.phrase_id IS 'The phrase: phrases.id.';
CREATE TABLE public.repeated_spans (
    span_id bigint NOT NULL,
    article_id text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL
);
COMMENT ON TABLE public.repeated_spans IS 'Internal: spans whose passage was seen before, in a copy or an earlier analysis.';
COMMENT ON COLUMN public.repeated_spans.span_id IS 'The span.';
COMMENT ON COLUMN public.repeated_spans.article_id IS 'The article: articles.id.';
COMMENT ON COLUMN public.repeated_spans.name IS 'The article, offsets and technique under which it was first seen.';
CREATE TABLE public.robots (
    origin text NOT NULL,
    rules text NOT NULL,
    expires_at timestamp with time zone NOT NULL
);
COMMENT ON TABLE public.robots IS 'Internal: the robots.txt files that crawlers have read.';
COMMENT ON COLUMN public.robots.origin IS 'Scheme, host and port.';
COMMENT ON COLUMN public.robots.rules IS 'The file; empty if the site has none.';
COMMENT ON COLUMN public.robots.expires_at IS 'When to read it again.';
CREATE TABLE public.schema_state (
    digest text NOT NULL,
    names text[] NOT NULL
);
COMMENT ON TABLE public.schema_state IS 'Internal: which definitions of spinscope''s views and functions are in force.';
COMMENT ON COLUMN public.schema_state.digest IS 'SHA-256 of their files.';
COMMENT ON COLUMN public.schema_state.names IS 'The views and functions that they define.';
CREATE VIEW public.span_history AS
 SELECT s.id,
    s.article_id,
    a.analysis_id,
    a.model,
    a.analyzed_at,
    NULL::timestamp with time zone AS superseded_at,
    s.start_char,
    s.end_char,
    s.sentence_start,
    s.sentence_end,
    s.text,
    s.technique,
    s.span_score,
    s.technique_score,
    s.in_quote,
    s.voice,
    s.speaker
   FROM (public.spans s
     JOIN public.articles a ON ((a.id = s.article_id)))
UNION ALL
 SELECT s.id,
    a.article_id,
    a.id AS analysis_id,
    a.model,
    a.analyzed_at,
    a.superseded_at,
    s.start_char,
    s.end_char,
    s.sentence_start,
    s.sentence_end,
    s.text,
    s.technique,
    s.span_score,
    s.technique_score,
    s.in_quote,
    s.voice,
    s.speaker
   FROM (public.superseded_spans s
     JOIN public.superseded_analyses a ON ((a.id = s.analysis_id)));
COMMENT ON VIEW public.span_history IS 'The spans of every analysis, current or superseded.';
COMMENT ON COLUMN public.span_history.id IS 'The span''s id. A new analysis gives new ids.';
COMMENT ON COLUMN public.span_history.article_id IS 'The article: articles.id.';
COMMENT ON COLUMN public.span_history.analysis_id IS 'The analysis: analyses.id.';
COMMENT ON COLUMN public.span_history.model IS 'The bundle that read the text, with its checksum and engine.';
COMMENT ON COLUMN public.span_history.analyzed_at IS 'When this analysis was stored.';
COMMENT ON COLUMN public.span_history.superseded_at IS 'When a new text, model, outlet or date replaced this analysis; null if current.';
COMMENT ON COLUMN public.span_history.start_char IS 'Offset of the first character in the article''s text, in code points from 0.';
COMMENT ON COLUMN public.span_history.end_char IS 'Offset just past the last character.';
COMMENT ON COLUMN public.span_history.sentence_start IS 'Offset where the span''s sentence starts.';
COMMENT ON COLUMN public.span_history.sentence_end IS 'Offset just past the span''s sentence.';
COMMENT ON COLUMN public.span_history.text IS 'The passage.';
COMMENT ON COLUMN public.span_history.technique IS 'The technique: techniques.name.';
COMMENT ON COLUMN public.span_history.span_score IS 'The model''s confidence, from 0 to 1, that the passage uses a technique.';
COMMENT ON COLUMN public.span_history.technique_score IS 'The model''s confidence, from 0 to 1, in this technique.';
COMMENT ON COLUMN public.span_history.in_quote IS 'Whether voice is quoted.';
COMMENT ON COLUMN public.span_history.voice IS 'Whose words these are: the outlet''s own, quoted, or reported as someone else''s.';
COMMENT ON COLUMN public.span_history.speaker IS 'The name of whoever is quoted or reported; null if the article names nobody.';
CREATE TABLE public.story_keys (
    key bigint NOT NULL,
    sketch_id bigint NOT NULL
);
COMMENT ON TABLE public.story_keys IS 'Internal: finds sketches that share a word sequence.';
COMMENT ON COLUMN public.story_keys.key IS 'The sequence''s hash.';
COMMENT ON COLUMN public.story_keys.sketch_id IS 'The sketch: story_sketches.id.';
CREATE TABLE public.story_sketches (
    id bigint NOT NULL,
    article_id text NOT NULL COLLATE pg_catalog."C",
    keys bigint[] NOT NULL,
    sketch bytea NOT NULL
);
COMMENT ON TABLE public.story_sketches IS 'Internal: a sample of each text''s word sequences, to recognise its copies.';
COMMENT ON COLUMN public.story_sketches.id IS 'The sketch''s id.';
COMMENT ON COLUMN public.story_sketches.article_id IS 'The article: articles.id.';
COMMENT ON COLUMN public.story_sketches.keys IS 'Its rows in story_keys.';
COMMENT ON COLUMN public.story_sketches.sketch IS 'The smallest hashes of the text''s five-word sequences.';
ALTER TABLE public.story_sketches ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.story_sketches_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.superseded_article_entities (
    analysis_id bigint NOT NULL,
    kind text NOT NULL,
    name text NOT NULL,
    namings integer NOT NULL
);
COMMENT ON TABLE public.superseded_article_entities IS 'The entities of superseded analyses.';
COMMENT ON COLUMN public.superseded_article_entities.analysis_id IS 'The analysis: analyses.id.';
COMMENT ON COLUMN public.superseded_article_entities.kind IS 'person, organization, nation, religion or politics.';
COMMENT ON COLUMN public.superseded_article_entities.name IS 'The name that the entity had when this analysis was superseded.';
COMMENT ON COLUMN public.superseded_article_entities.namings IS 'How often the article names it, in any spelling.';
CREATE TABLE public.superseded_mentions (
    span_id bigint NOT NULL,
    kind text NOT NULL,
    start_char integer NOT NULL,
    end_char integer NOT NULL,
    in_span boolean NOT NULL,
    name text NOT NULL
);
COMMENT ON TABLE public.superseded_mentions IS 'The mentions of superseded spans.';
COMMENT ON COLUMN public.superseded_mentions.span_id IS 'The span.';
COMMENT ON COLUMN public.superseded_mentions.kind IS 'person, nation, religion or politics.';
COMMENT ON COLUMN public.superseded_mentions.start_char IS 'Offset of the first character in the article''s text, in code points from 0.';
COMMENT ON COLUMN public.superseded_mentions.end_char IS 'Offset just past the last character.';
COMMENT ON COLUMN public.superseded_mentions.in_span IS 'Whether the entity is inside the span, rather than elsewhere in its sentence.';
COMMENT ON COLUMN public.superseded_mentions.name IS 'The canonical name: a word list''s main spelling, or a person''s fullest name in the article.';
CREATE TABLE public.superseded_targets (
    span_id bigint NOT NULL,
    kind text NOT NULL,
    name text NOT NULL
);
COMMENT ON TABLE public.superseded_targets IS 'The targets of superseded spans.';
COMMENT ON COLUMN public.superseded_targets.span_id IS 'The span.';
COMMENT ON COLUMN public.superseded_targets.kind IS 'person, organization, nation, religion or politics.';
COMMENT ON COLUMN public.superseded_targets.name IS 'The name that the entity had when this analysis was superseded.';
CREATE TABLE public.targets (
    span_id bigint NOT NULL,
    kind text NOT NULL,
    name text NOT NULL,
    dated_at timestamp with time zone NOT NULL,
    places integer[] NOT NULL
);
COMMENT ON TABLE public.targets IS 'Whom each span is aimed at. No row if nobody, or unclear.';
COMMENT ON COLUMN public.targets.span_id IS 'The span.';
COMMENT ON COLUMN public.targets.kind IS 'person, organization, nation, religion or politics.';
COMMENT ON COLUMN public.targets.name IS 'The entity''s one name in all articles.';
COMMENT ON COLUMN public.targets.dated_at IS 'The article''s dated_at.';
COMMENT ON COLUMN public.targets.places IS 'Internal: where written_entities lists it, from 0.';
CREATE VIEW public.techniques_by_day AS
 SELECT v.day,
    v.outlet,
    t.name AS technique,
    v.articles,
    v.words,
    COALESCE(s.own_spans, (0)::bigint) AS own_spans,
    COALESCE(s.quoted_spans, (0)::bigint) AS quoted_spans,
    r.own_rate,
    r.quoted_rate,
    r.own_low,
    r.own_high,
    r.quoted_low,
    r.quoted_high,
    (t.name <> ALL (v.weak)) AS measurable,
    v.bundles,
    v.word_squares,
    COALESCE(s.own_squares, (0)::numeric) AS own_squares,
    COALESCE(s.quoted_squares, (0)::numeric) AS quoted_squares,
    COALESCE(s.own_products, (0)::numeric) AS own_products,
    COALESCE(s.quoted_products, (0)::numeric) AS quoted_products
   FROM (((( SELECT volume_sums.day,
            volume_sums.outlet,
            sum(volume_sums.articles) AS articles,
            (sum(volume_sums.words))::bigint AS words,
            sum(volume_sums.word_squares) AS word_squares,
            array_agg(DISTINCT volume_sums.bundle) AS bundles,
            public.not_measurable(array_agg(DISTINCT volume_sums.bundle)) AS weak
           FROM public.volume_sums
          GROUP BY volume_sums.day, volume_sums.outlet) v
     CROSS JOIN public.techniques t)
     CROSS JOIN LATERAL ( SELECT sum(d.own_spans) AS own_spans,
            sum(d.quoted_spans) AS quoted_spans,
            sum(d.own_squares) AS own_squares,
            sum(d.quoted_squares) AS quoted_squares,
            sum(d.own_products) AS own_products,
            sum(d.quoted_products) AS quoted_products
           FROM public.technique_sums d
          WHERE (((d.day = v.day) AND (d.outlet = v.outlet) AND (d.technique = t.name)) AND (d.is_copy = ANY (ARRAY[false, true])) AND (d.is_opinion = ANY (ARRAY[false, true])))) s)
     CROSS JOIN LATERAL public.rate_columns((t.name <> ALL (v.weak)), (v.articles)::double precision, (v.words)::double precision, (v.word_squares)::double precision, (s.own_spans)::double precision, (s.own_squares)::double precision, (s.own_products)::double precision, (s.quoted_spans)::double precision, (s.quoted_squares)::double precision, (s.quoted_products)::double precision) r(own_rate, quoted_rate, own_low, own_high, quoted_low, quoted_high));
COMMENT ON VIEW public.techniques_by_day IS 'Rates by outlet, day and technique, zeros included.';
COMMENT ON COLUMN public.techniques_by_day.day IS 'The UTC date of articles.dated_at.';
COMMENT ON COLUMN public.techniques_by_day.outlet IS 'The outlet, or (unknown).';
COMMENT ON COLUMN public.techniques_by_day.technique IS 'The technique: techniques.name.';
COMMENT ON COLUMN public.techniques_by_day.articles IS 'Sample size: counted articles, with or without spans.';
COMMENT ON COLUMN public.techniques_by_day.words IS 'Sample size: words analysed, in articles with or without spans.';
COMMENT ON COLUMN public.techniques_by_day.own_spans IS 'Spans in the outlet''s own voice.';
COMMENT ON COLUMN public.techniques_by_day.quoted_spans IS 'Spans in someone else''s words, quoted or reported.';
COMMENT ON COLUMN public.techniques_by_day.own_rate IS 'Own-voice spans per 1,000 words.';
COMMENT ON COLUMN public.techniques_by_day.quoted_rate IS 'Quoted and reported spans per 1,000 words.';
COMMENT ON COLUMN public.techniques_by_day.own_low IS 'The lower end of own_rate''s 95% interval, with the article as the unit.';
COMMENT ON COLUMN public.techniques_by_day.own_high IS 'The upper end of own_rate''s 95% interval.';
COMMENT ON COLUMN public.techniques_by_day.quoted_low IS 'The lower end of quoted_rate''s 95% interval, with the article as the unit.';
COMMENT ON COLUMN public.techniques_by_day.quoted_high IS 'The upper end of quoted_rate''s 95% interval.';
COMMENT ON COLUMN public.techniques_by_day.measurable IS 'Whether those bundles find the technique well enough. If not, the rates are null.';
COMMENT ON COLUMN public.techniques_by_day.bundles IS 'The bundles that analysed the articles. Rates from different bundles don''t compare.';
COMMENT ON COLUMN public.techniques_by_day.word_squares IS 'For intervals: the sum of each article''s words, squared.';
COMMENT ON COLUMN public.techniques_by_day.own_squares IS 'For intervals: the sum of each article''s own spans, squared.';
COMMENT ON COLUMN public.techniques_by_day.quoted_squares IS 'For intervals: the sum of each article''s quoted spans, squared.';
COMMENT ON COLUMN public.techniques_by_day.own_products IS 'For intervals: the sum of each article''s own spans times its words.';
COMMENT ON COLUMN public.techniques_by_day.quoted_products IS 'For intervals: the sum of each article''s quoted spans times its words.';
CREATE VIEW public.techniques_by_entity AS
 SELECT s.kind,
    s.name,
    s.technique,
    v.articles,
    v.words,
    s.own_spans,
    s.quoted_spans,
    r.own_rate,
    r.quoted_rate,
    r.own_low,
    r.own_high,
    r.quoted_low,
    r.quoted_high,
    (s.technique <> ALL (v.weak)) AS measurable,
    v.bundles
   FROM ( SELECT monthly_entity_sums.kind,
            monthly_entity_sums.name,
            monthly_entity_sums.technique,
            sum(monthly_entity_sums.own_spans) AS own_spans,
            sum(monthly_entity_sums.quoted_spans) AS quoted_spans,
            sum(monthly_entity_sums.own_squares) AS own_squares,
            sum(monthly_entity_sums.quoted_squares) AS quoted_squares,
            sum(monthly_entity_sums.own_products) AS own_products,
            sum(monthly_entity_sums.quoted_products) AS quoted_products
           FROM public.monthly_entity_sums
          GROUP BY monthly_entity_sums.kind, monthly_entity_sums.name, monthly_entity_sums.technique) s,
    ( SELECT sum(monthly_volume_sums.articles) AS articles,
            (sum(monthly_volume_sums.words))::bigint AS words,
            sum(monthly_volume_sums.word_squares) AS word_squares,
            array_agg(DISTINCT monthly_volume_sums.bundle) AS bundles,
            public.not_measurable(array_agg(DISTINCT monthly_volume_sums.bundle)) AS weak
           FROM public.monthly_volume_sums) v,
    LATERAL public.rate_columns((s.technique <> ALL (v.weak)), (v.articles)::double precision, (v.words)::double precision, (v.word_squares)::double precision, (s.own_spans)::double precision, (s.own_squares)::double precision, (s.own_products)::double precision, (s.quoted_spans)::double precision, (s.quoted_squares)::double precision, (s.quoted_products)::double precision) r(own_rate, quoted_rate, own_low, own_high, quoted_low, quoted_high);
COMMENT ON VIEW public.techniques_by_entity IS 'Spans aimed at an entity, by technique, against all words analysed.';
COMMENT ON COLUMN public.techniques_by_entity.kind IS 'person, organization, nation, religion or politics.';
COMMENT ON COLUMN public.techniques_by_entity.name IS 'The entity''s one name in all articles.';
COMMENT ON COLUMN public.techniques_by_entity.technique IS 'The technique: techniques.name.';
COMMENT ON COLUMN public.techniques_by_entity.articles IS 'Sample size: counted articles, with or without spans.';
COMMENT ON COLUMN public.techniques_by_entity.words IS 'Sample size: words analysed, in articles with or without spans.';
COMMENT ON COLUMN public.techniques_by_entity.own_spans IS 'Spans in the outlet''s own voice.';
COMMENT ON COLUMN public.techniques_by_entity.quoted_spans IS 'Spans in someone else''s words, quoted or reported.';
COMMENT ON COLUMN public.techniques_by_entity.own_rate IS 'Own-voice spans per 1,000 words.';
COMMENT ON COLUMN public.techniques_by_entity.quoted_rate IS 'Quoted and reported spans per 1,000 words.';
COMMENT ON COLUMN public.techniques_by_entity.own_low IS 'The lower end of own_rate''s 95% interval, with the article as the unit.';
COMMENT ON COLUMN public.techniques_by_entity.own_high IS 'The upper end of own_rate''s 95% interval.';
COMMENT ON COLUMN public.techniques_by_entity.quoted_low IS 'The lower end of quoted_rate''s 95% interval, with the article as the unit.';
COMMENT ON COLUMN public.techniques_by_entity.quoted_high IS 'The upper end of quoted_rate''s 95% interval.';
COMMENT ON COLUMN public.techniques_by_entity.measurable IS 'Whether those bundles find the technique well enough. If not, the rates are null.';
COMMENT ON COLUMN public.techniques_by_entity.bundles IS 'The bundles that analysed the articles. Rates from different bundles don''t compare.';
CREATE VIEW public.techniques_by_outlet AS
 SELECT outlet,
    technique,
    articles,
    words,
    own_spans,
    quoted_spans,
    own_rate,
    quoted_rate,
    own_low,
    own_high,
    quoted_low,
    quoted_high,
    measurable,
    bundles
   FROM public.technique_rates('-infinity'::date, 'infinity'::date) technique_rates(outlet, technique, articles, words, own_spans, quoted_spans, own_rate, quoted_rate, own_low, own_high, quoted_low, quoted_high, measurable, bundles);
COMMENT ON VIEW public.techniques_by_outlet IS 'Rates by outlet and technique over all time, zeros included.';
COMMENT ON COLUMN public.techniques_by_outlet.outlet IS 'The outlet, or (unknown).';
COMMENT ON COLUMN public.techniques_by_outlet.technique IS 'The technique: techniques.name.';
COMMENT ON COLUMN public.techniques_by_outlet.articles IS 'Sample size: counted articles, with or without spans.';
COMMENT ON COLUMN public.techniques_by_outlet.words IS 'Sample size: words analysed, in articles with or without spans.';
COMMENT ON COLUMN public.techniques_by_outlet.own_spans IS 'Spans in the outlet''s own voice.';
COMMENT ON COLUMN public.techniques_by_outlet.quoted_spans IS 'Spans in someone else''s words, quoted or reported.';
COMMENT ON COLUMN public.techniques_by_outlet.own_rate IS 'Own-voice spans per 1,000 words.';
COMMENT ON COLUMN public.techniques_by_outlet.quoted_rate IS 'Quoted and reported spans per 1,000 words.';
COMMENT ON COLUMN public.techniques_by_outlet.own_low IS 'The lower end of own_rate''s 95% interval, with the article as the unit.';
COMMENT ON COLUMN public.techniques_by_outlet.own_high IS 'The upper end of own_rate''s 95% interval.';
COMMENT ON COLUMN public.techniques_by_outlet.quoted_low IS 'The lower end of quoted_rate''s 95% interval, with the article as the unit.';
COMMENT ON COLUMN public.techniques_by_outlet.quoted_high IS 'The upper end of quoted_rate''s 95% interval.';
COMMENT ON COLUMN public.techniques_by_outlet.measurable IS 'Whether those bundles find the technique well enough. If not, the rates are null.';
COMMENT ON COLUMN public.techniques_by_outlet.bundles IS 'The bundles that analysed the articles. Rates from different bundles don''t compare.';
CREATE VIEW public.weekly_change AS
 SELECT outlet,
    technique,
    articles,
    words,
    own_spans,
    quoted_spans,
    own_rate,
    quoted_rate,
    earlier_articles,
    earlier_words,
    earlier_own_rate,
    earlier_quoted_rate,
    own_change,
    own_low,
    own_high,
    quoted_low,
    quoted_high,
    earlier_own_low,
    earlier_own_high,
    earlier_quoted_low,
    earlier_quoted_high,
    ratio,
    ratio_low,
    ratio_high,
    measurable,
    same_bundle,
    p,
    tested,
    changed
   FROM public.rate_changes(public.utc_day(now())) rate_changes(outlet, technique, articles, words, own_spans, quoted_spans, own_rate, quoted_rate, earlier_articles, earlier_words, earlier_own_rate, earlier_quoted_rate, own_change, own_low, own_high, quoted_low, quoted_high, earlier_own_low, earlier_own_high, earlier_quoted_low, earlier_quoted_high, ratio, ratio_low, ratio_high, measurable, same_bundle, p, tested, changed);
COMMENT ON VIEW public.weekly_change IS 'The last 7 days, today included, against the 28 days before, by outlet and technique.';
COMMENT ON COLUMN public.weekly_change.outlet IS 'The outlet, or (unknown).';
COMMENT ON COLUMN public.weekly_change.technique IS 'The technique: techniques.name.';
COMMENT ON COLUMN public.weekly_change.articles IS 'Sample size: counted articles, with or without spans.';
COMMENT ON COLUMN public.weekly_change.words IS 'Sample size: words analysed, in articles with or without spans.';
COMMENT ON COLUMN public.weekly_change.own_spans IS 'Spans in the outlet''s own voice.';
COMMENT ON COLUMN public.weekly_change.quoted_spans IS 'Spans in someone else''s words, quoted or reported.';
COMMENT ON COLUMN public.weekly_change.own_rate IS 'Own-voice spans per 1,000 words.';
COMMENT ON COLUMN public.weekly_change.quoted_rate IS 'Quoted and reported spans per 1,000 words.';
COMMENT ON COLUMN public.weekly_change.earlier_articles IS 'Articles in the 28 days before; null if none.';
COMMENT ON COLUMN public.weekly_change.earlier_words IS 'Words in the 28 days before.';
COMMENT ON COLUMN public.weekly_change.earlier_own_rate IS 'own_rate in the 28 days before.';
COMMENT ON COLUMN public.weekly_change.earlier_quoted_rate IS 'quoted_rate in the 28 days before.';
COMMENT ON COLUMN public.weekly_change.own_change IS 'own_rate less earlier_own_rate.';
COMMENT ON COLUMN public.weekly_change.own_low IS 'The lower end of own_rate''s 95% interval, with the article as the unit.';
COMMENT ON COLUMN public.weekly_change.own_high IS 'The upper end of own_rate''s 95% interval.';
COMMENT ON COLUMN public.weekly_change.quoted_low IS 'The lower end of quoted_rate''s 95% interval, with the article as the unit.';
COMMENT ON COLUMN public.weekly_change.quoted_high IS 'The upper end of quoted_rate''s 95% interval.';
COMMENT ON COLUMN public.weekly_change.earlier_own_low IS 'own_low in the 28 days before.';
COMMENT ON COLUMN public.weekly_change.earlier_own_high IS 'own_high in the 28 days before.';
COMMENT ON COLUMN public.weekly_change.earlier_quoted_low IS 'quoted_low in the 28 days before.';
COMMENT ON COLUMN public.weekly_change.earlier_quoted_high IS 'quoted_high in the 28 days before.';
COMMENT ON COLUMN public.weekly_change.ratio IS 'own_rate over earlier_own_rate.';
COMMENT ON COLUMN public.weekly_change.ratio_low IS 'The lower end of the ratio''s 95% interval, for this row alone.';
COMMENT ON COLUMN public.weekly_change.ratio_high IS 'The upper end of that interval; null if it has none.';
COMMENT ON COLUMN public.weekly_change.measurable IS 'Whether those bundles find the technique well enough. If not, the rates are null.';
COMMENT ON COLUMN public.weekly_change.same_bundle IS 'Whether one bundle analysed all 35 days. If not, the row is not tested.';
COMMENT ON COLUMN public.weekly_change.p IS 'The chance of so large a change in own_rate, were there none; null if not tested.';
COMMENT ON COLUMN public.weekly_change.tested IS 'How many rows were tested, over all outlets and techniques.';
COMMENT ON COLUMN public.weekly_change.changed IS 'Whether the change is more than chance explains among so many tests.';
CREATE TABLE public.word_counts (
    word text NOT NULL COLLATE pg_catalog."C",
    articles bigint NOT NULL
)
WITH (fillfactor='70');
COMMENT ON TABLE public.word_counts IS 'Internal: how common each stem is in headlines and leads.';
COMMENT ON COLUMN public.word_counts.word IS 'The stem. The empty one counts all articles, and @ with a day''s number that day''s.';
COMMENT ON COLUMN public.word_counts.articles IS 'Articles that were grouped with it, pruned ones too.';
CREATE TABLE public.written_entities (
    id bigint NOT NULL,
    article_id text COLLATE pg_catalog."C",
    entities json NOT NULL,
    names jsonb NOT NULL,
    counted boolean NOT NULL,
    tallied boolean DEFAULT false NOT NULL
);
COMMENT ON TABLE public.written_entities IS 'Internal: each article''s entities as it writes them, from which their names are settled.';
COMMENT ON COLUMN public.written_entities.id IS 'The order of arrival.';
COMMENT ON COLUMN public.written_entities.article_id IS 'The article; null once its analysis is superseded or pruned.';
COMMENT ON COLUMN public.written_entities.entities IS 'A list of [kind, name, namings, titles, spellings].';
COMMENT ON COLUMN public.written_entities.names IS 'The [kind, name] under which each is stored in the other tables.';
COMMENT ON COLUMN public.written_entities.counted IS 'Whether it is evidence of who is who. A pasted text is not.';
COMMENT ON COLUMN public.written_entities.tallied IS 'Whether name_forms includes it.';
ALTER TABLE public.written_entities ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.written_entities_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
INSERT INTO public.alembic_version VALUES
	('0010');
INSERT INTO public.alert_notices VALUES
	(1, 1, 'both 45 51', 'both', 'Name-calling: “crooks”', 'Marta Ames and Marta Quillon are crooks.', 'post.example · In the outlet''s own voice · Story both', '/articles/both#at-45', '2027-01-02 05:54:23.487942+00', '2027-01-02 05:54:23.487942+00', true),
	(2, 1, 'h1 27 36', 'h1', 'Name-calling: “a wrecker”', 'Marta Quillon is a wrecker.', 'herald.example · In the outlet''s own voice · Story h1', '/articles/h1#at-27', '2027-01-02 05:54:23.487942+00', '2027-01-02 05:54:23.487942+00', true),
	(3, 2, 'n16 293 303', 'n16', 'Loaded language: “witch hunt”', 'It is witch hunt, said 0.', 'o2 · In the outlet''s own voice · kfnedl uugfke tsmrrn mmmdsi tfalli rmndul ptgmdm oommma unssnt gsnsid onptek ibomsk', '/articles/n16#at-293', '2027-01-02 05:54:23.580813+00', '2027-01-02 05:54:23.580813+00', true),
	(4, 2, 'n9 246 264', 'n9', 'Loaded language: “a total Witch-Hunt”', 'It is a total Witch-Hunt, said 0.', 'o2 · In the outlet''s own voice · kfnedl uugfke tsmrrn mmmdsi tfalli rmndul ptgmdm oommma unssnt gsnsid onptek ibomsk', '/articles/n9#at-246', '2027-01-02 05:54:23.580813+00', '2027-01-02 05:54:23.580813+00', true),
	(5, 2, 'n12 246 256', 'n12', 'Loaded language: “witch hunt”', 'It is witch hunt, said 0.', 'o5 · In the outlet''s own voice · dgunrg nsblml imprrk blurfl uuinmp olgidi mmklun lfrkgs ibolna flkerr sgnpfo impmif', '/articles/n12#at-246', '2027-01-02 05:54:23.580813+00', '2027-01-02 05:54:23.580813+00', true),
	(6, 2, 'n13 246 256', 'n13', 'Loaded language: “witch hunt”', 'It is witch hunt, said 0.', 'o6 · In the outlet''s own voice · dgunrg nsblml imprrk blurfl uuinmp olgidi mmklun lfrkgs ibolna flkerr sgnpfo impmif', '/articles/n13#at-246', '2027-01-02 05:54:23.580813+00', '2027-01-02 05:54:23.580813+00', true),
	(7, 2, 'n15 197 215', 'n15', 'Loaded language: “a total Witch-Hunt”', 'It is a total Witch-Hunt, said 0.', 'o1 · In the outlet''s own voice · Impmif uanplu oeapof sgnpfo ibolna', '/articles/n15#at-197', '2027-01-02 05:54:23.580813+00', '2027-01-02 05:54:23.580813+00', true),
	(8, 2, 'n11 197 207', 'n11', 'Loaded language: “witch hunt”', 'It is witch hunt, said 0.', 'o4 · In the outlet''s own voice · Sbtogm oeapof nsblml mpsdsi ompffd', '/articles/n11#at-197', '2027-01-02 05:54:23.580813+00', '2027-01-02 05:54:23.580813+00', true),
	(9, 2, 'n6 246 256', 'n6', 'Loaded language: “witch hunt”', 'It is witch hunt, said 0.', 'o6 · In the outlet''s own voice · reksff lounog ebtfgr kpbrkt egrptl obbnas tpasos gindai spkmgn rdsapi sdundl buauup', '/articles/n6#at-246', '2027-01-02 05:54:23.580813+00', '2027-01-02 05:54:23.580813+00', true),
	(10, 2, 'n8 245 255', 'n4', 'Loaded language: “witch hunt”', 'It is witch hunt, said 0.', 'o4 · In the outlet''s own voice · Ooapis miuiat bluegg emtulp gindai', '/articles/n4#at-245', '2027-01-02 05:54:23.580813+00', '2027-01-02 05:54:23.580813+00', true),
	(11, 2, 'n17 246 264', 'n10', 'Loaded language: “a total Witch-Hunt”', 'It is a total Witch-Hunt, said 0.', 'o3 · In the outlet''s own voice · reksff lounog ebtfgr kpbrkt egrptl obbnas tpasos gindai spkmgn rdsapi sdundl buauup', '/articles/n10#at-246', '2027-01-02 05:54:23.580813+00', '2027-01-02 05:54:23.580813+00', true),
	(12, 2, 'n0 246 264', 'n0', 'Loaded language: “a total Witch-Hunt”', 'It is a total Witch-Hunt, said 0.', 'o0 · In the outlet''s own voice · reksff lounog ebtfgr kpbrkt egrptl obbnas tpasos gindai spkmgn rdsapi sdundl buauup', '/articles/n0#at-246', '2027-01-02 05:54:23.580813+00', '2027-01-02 05:54:23.580813+00', true),
	(14, 4, 'great-water', NULL, '“great water robbery” is spreading', 'In 12 stories by 10 outlets since 2026-12-31, against 0 in the 28 days before. It is no proof of coordination.', '', '/phrases/great-water', '2027-01-02 05:54:29.059694+00', '2027-01-02 05:54:29.596778+00', true),
	(16, 1, 'last 29 37', 'last', 'Name-calling: “a menace”', 'Marta Quillon is a menace.', 'Averly Ledger · In the outlet''s own voice · Story last', '/articles/last#at-29', '2027-01-02 05:54:36.543638+00', '2027-01-02 05:54:36.543638+00', false);
INSERT INTO public.alert_webhooks VALUES
	(4, 'http://127.0.0.1:9/hook/abc');
INSERT INTO public.alerts VALUES
	(1, 'Quillon', 'search', '{"voice": "own", "entity": "Marta Quillon"}', '{desk@example.org}', NULL, '2027-01-02 05:54:22.454811+00'),
	(2, 'Hunts', 'search', '{"phrase": "witch", "technique": "loaded_language"}', '{desk@example.org}', NULL, '2027-01-02 05:54:22.45896+00'),
	(3, 'Rates', 'rate', '{"outlet": ["Averly Ledger"]}', '{}', NULL, '2027-01-02 05:54:22.464071+00'),
	(4, 'Spreading', 'phrase', '{}', '{}', '127.0.0.1', '2027-01-02 05:54:22.910442+00');
INSERT INTO public.article_changes OVERRIDING SYSTEM VALUE VALUES
	(68, 'unfollowed', 'text', '2027-01-02 05:54:36.57078+00');
INSERT INTO public.article_entities VALUES
	('86ddcdabf510d406c5318d77fecff71a', 'person', 'Marta Quillon', 2, '2026-12-29 05:54:08+00'),
	('86ddcdabf510d406c5318d77fecff71a', 'person', 'Pell Ardmore', 1, '2026-12-29 05:54:08+00'),
	('f883d7f4176c3f33f411a5dd4d2641ac', 'person', 'Marta Quillon', 3, '2027-01-02 05:54:15+00'),
	('40f46cb26b06e91728fb1708f90c685a', 'person', 'Marta Quillon', 2, '2026-12-25 05:54:05+00'),
	('40f46cb26b06e91728fb1708f90c685a', 'person', 'Marta', 1, '2026-12-25 05:54:05+00'),
	('fc32784c660b1e8f4abba04e96963361', 'person', 'Marta Quillon', 1, '2027-01-02 01:06:14+00'),
	('fc32784c660b1e8f4abba04e96963361', 'person', 'Tobias Wrenfield', 1, '2027-01-02 01:06:14+00'),
	('18c9fb5fb94db58f8d160c79063a4e6b', 'person', 'Pell Ardmore', 1, '2026-12-28 05:54:07+00'),
	('d6365813aab8269c049380d6f6449271', 'person', 'Ines Halloway', 1, '2026-12-20 05:54:02+00'),
	('06fcd64a0122dc4780152518814a1307', 'person', 'Tobias Wrenfield', 4, '2027-01-01 05:54:10+00'),
	('c897a065a6af6b5b6b13486d788e499d', 'person', 'Osric Vane', 2, '2026-12-26 05:54:06+00'),
	('c897a065a6af6b5b6b13486d788e499d', 'person', 'Tobias Wrenfield', 1, '2026-12-26 05:54:06+00'),
	('8ed4e81208bb520bc93a039de965c5e4', 'person', 'Marta Quillon', 1, '2026-12-22 05:54:03+00'),
	('0c88b18ac6d161c546a1f0965dfc5dd6', 'person', 'Tobias Wrenfield', 2, '2026-12-11 05:53:59+00'),
	('0c88b18ac6d161c546a1f0965dfc5dd6', 'person', 'Lorna Pike', 1, '2026-12-11 05:53:59+00'),
	('ebcd0c0bea9f223d9afa28ae223a7503', 'person', 'Marta Quillon', 4, '2027-01-01 20:18:12+00'),
	('ebcd0c0bea9f223d9afa28ae223a7503', 'person', 'Tobias Wrenfield', 1, '2027-01-01 20:18:12+00'),
	('ebcd0c0bea9f223d9afa28ae223a7503', 'person', 'Edda Marsh', 1, '2027-01-01 20:18:12+00'),
	('9d02cb0b397f0bcca6b0af2741bde1d9', 'person', 'Osric Vane', 1, '2026-12-24 05:54:04+00'),
	('fb05d582562c6b96a1e2428a6189b6b6', 'person', 'Tobias Wrenfield', 1, '2026-12-31 05:54:09+00'),
	('0663e45faf5067312802581003600101', 'person', 'Marta Quillon', 4, '2027-01-01 22:42:11+00'),
	('0663e45faf5067312802581003600101', 'organization', 'Millrace', 1, '2027-01-01 22:42:11+00'),
	('0663e45faf5067312802581003600101', 'person', 'Tobias Wrenfield', 1, '2027-01-01 22:42:11+00'),
	('0663e45faf5067312802581003600101', 'person', 'Edda Marsh', 1, '2027-01-01 22:42:11+00'),
	('6905721c58cbb8922158408c14a01358', 'person', 'Marta Quillon', 3, '2027-01-02 03:30:13+00'),
	('other', 'person', 'Ida Marsh', 1, '2026-12-13 05:54:22+00'),
	('h5', 'person', 'Tom Reed', 2, '2026-12-28 05:54:22+00'),
	('h6', 'person', 'Tobias Wrenfield', 1, '2026-12-29 05:54:22+00'),
	('redo', 'person', 'Ida Marsh', 1, '2026-12-21 05:54:22+00'),
	('h1', 'person', 'Marta Quillon', 1, '2026-12-31 05:54:22+00'),
	('h1', 'person', 'William Harrow', 1, '2026-12-31 05:54:22+00'),
	('h1', 'person', 'Osric Vane', 1, '2026-12-31 05:54:22+00'),
	('earlier-copy', 'person', 'Tom Reed', 2, '2026-12-27 05:54:22+00'),
	('50ea1f631260e80ec5ef139552c86dbc', 'person', 'Marta Quillon', 1, '2027-01-02 05:54:25.965013+00'),
	('cb40b69ed675ea680a1cc371e78df71c', 'person', 'Élodie Brandt', 2, '2026-12-30 05:54:22+00'),
	('cb40b69ed675ea680a1cc371e78df71c', 'person', 'Tobias Wrenfield', 1, '2026-12-30 05:54:22+00'),
	('h3', 'person', 'William Harrow', 1, '2026-12-30 05:54:22+00'),
	('h3', 'person', 'Marta Quillon', 2, '2026-12-30 05:54:22+00'),
	('both', 'person', 'Marta Quillon', 2, '2026-12-31 05:54:22+00'),
	('h2', 'person', 'William Harrow', 1, '2026-12-25 05:54:22+00'),
	('h2', 'person', 'Marta Quillon', 1, '2026-12-25 05:54:22+00'),
	('h4', 'person', 'Coach Tom Reed', 2, '2026-11-23 05:54:22+00'),
	('h7', 'organization', 'Chirper Inc.', 1, '2027-01-01 05:54:22+00'),
	('h7', 'nation', 'Norland', 1, '2027-01-01 05:54:22+00'),
	('last', 'person', 'Marta Quillon', 1, '2027-01-02 05:54:22+00'),
	('unfollowed', 'person', 'Marta Quillon', 1, '2027-01-02 05:54:22+00');
INSERT INTO public.article_events VALUES
	('0c88b18ac6d161c546a1f0965dfc5dd6', '9a00dc60e074729c', 'People''s Lantern', '2026-12-11 05:53:59+00', 'ea01618b4cdcedfc97de848012415af9'),
	('5cbda89e161a8e253d12392bbb274508', 'e54348b16426479e', 'The Daily Bugler', '2026-12-17 05:54:01+00', '73442d7061b2d8b23c5e7dba7478d977'),
	('d6365813aab8269c049380d6f6449271', 'cb35550049e1ac7f', 'Averly Ledger', '2026-12-20 05:54:02+00', '35261db57debe6e71908287b02826eaf'),
	('8ed4e81208bb520bc93a039de965c5e4', 'd62032fb44375759', 'People''s Lantern', '2026-12-22 05:54:03+00', '3fa11a77dc29927e7628c317b3b236f7'),
	('9d02cb0b397f0bcca6b0af2741bde1d9', '38edc6aa7420d053', 'Northmoor Wire', '2026-12-24 05:54:04+00', 'a3a179e1d71cc977e8019296ce5b7c6e'),
	('40f46cb26b06e91728fb1708f90c685a', '721de1d5eaabbbc0', 'The Daily Bugler', '2026-12-25 05:54:05+00', 'e3b929dffd17eb18c9e8b8b5ef26579c'),
	('c897a065a6af6b5b6b13486d788e499d', '878bae18cd0abb24', 'People''s Lantern', '2026-12-26 05:54:06+00', 'f9e7ed96f65cd2071617a33edce4b8ef'),
	('18c9fb5fb94db58f8d160c79063a4e6b', 'fac35712127df2f8', 'Averly Ledger', '2026-12-28 05:54:07+00', '254d0a9a7fd467613c2d58e3d633c21c'),
	('86ddcdabf510d406c5318d77fecff71a', '142e01a95fb8a9b3', 'The Daily Bugler', '2026-12-29 05:54:08+00', '6b7575ee43d23ce80f39aa2cfb5fa6f1'),
	('fb05d582562c6b96a1e2428a6189b6b6', '5da7ab2476b86acb', 'Northmoor Wire', '2026-12-31 05:54:09+00', 'cd487305a40105d12b0e846139d02585'),
	('06fcd64a0122dc4780152518814a1307', 'f309185f2fd33ff2', 'People''s Lantern', '2027-01-01 05:54:10+00', '3a494309886c11ea8442d7fd0e38b1c1'),
	('ebcd0c0bea9f223d9afa28ae223a7503', '95f82c453ce83c8d', 'Northmoor Wire', '2027-01-01 20:18:12+00', '1cce39fa00e606b461f08039ad4d4644'),
	('0663e45faf5067312802581003600101', '95f82c453ce83c8d', 'Millrace Courier', '2027-01-01 22:42:11+00', '1cce39fa00e606b461f08039ad4d4644'),
	('fc32784c660b1e8f4abba04e96963361', '95f82c453ce83c8d', 'Averly Ledger', '2027-01-02 01:06:14+00', '70dce2c6289817dab050d2609ef59093'),
	('6905721c58cbb8922158408c14a01358', '95f82c453ce83c8d', 'People''s Lantern', '2027-01-02 03:30:13+00', '282868e94ba0fc9b9c3793c8d839bb5c'),
	('f883d7f4176c3f33f411a5dd4d2641ac', '95f82c453ce83c8d', 'The Daily Bugler', '2027-01-02 05:54:15+00', '5012251f99d9915fad02801c985f9fe8'),
	('58feada631907588745feefaba4e9504', '383da45bd8455337', 'Northmoor Wire', '2026-12-14 05:54:00+00', '5c51822224b7c72e01dee9f1f10b7cca'),
	('h4', '85bb796b8747a749', 'post.example', '2026-11-23 05:54:22+00', 'f05114cf15a7a14c4541576ccebb7bc0'),
	('other', 'c6e21b5d1f342e69', 'post.example', '2026-12-13 05:54:22+00', '429480595d436e5bdd9fd73e43d86487'),
	('h6', 'df009c039baf8f0c', '(unknown)', '2026-12-29 05:54:22+00', '710dda6631cfd9775911ca0a6eb4e6b7'),
	('both', 'ea1ffe733e7ec822', 'post.example', '2026-12-31 05:54:22+00', '03d0197f1282dfa24873aadeb3cffe42'),
	('h7', '88696b05c52d7573', 'post.example', '2027-01-01 05:54:22+00', '95bc66eab6e8401ec87ec04aae621a17'),
	('n16', 'd23ed10b759df419', 'o2', '2026-12-30 10:34:10.057377+00', '5fe6e63029784f47be1951d100f13ab0'),
	('n9', 'd23ed10b759df419', 'o2', '2026-12-30 14:28:50.304964+00', 'f85a399459f5d56d8662bf17a2efd48b'),
	('n3', 'd23ed10b759df419', 'o3', '2026-12-31 00:52:25.188903+00', 'bfc7ba4e352a60c78824f69f16ce244a'),
	('n12', '08767de401afcb8c', 'o5', '2026-12-31 10:27:02.774227+00', '082c492d5f0cb342685777f708a5dff8'),
	('n7', '08767de401afcb8c', 'o0', '2026-12-31 12:19:35.97383+00', '3144d297898f7eb5a2b88a723253551b'),
	('n5', '08767de401afcb8c', 'o5', '2026-12-31 16:00:40.034874+00', '58fb333554f1f3eaab95201f906d8f2d'),
	('n2', '08767de401afcb8c', 'o2', '2026-12-31 17:05:11.880235+00', '9cdd5318b9c758f91e463ce8e5535c37'),
	('n13', '08767de401afcb8c', 'o6', '2026-12-31 17:47:51.733097+00', '67b4c8b66b03f68c299d006632429b87'),
	('n15', '08767de401afcb8c', 'o1', '2026-12-31 21:37:46.202566+00', '83bdd280ede7f4c8806afc027788dec4'),
	('n11', '08767de401afcb8c', 'o4', '2027-01-01 02:08:08.697296+00', '6ba551e7563e501f90b440224b58758f'),
	('n14', '80a8777237a83cd1', 'o0', '2027-01-01 08:55:41.524495+00', '7c9efe7fc201abad0382780403ac1be7'),
	('n6', '80a8777237a83cd1', 'o6', '2027-01-01 10:19:43.600456+00', 'ed4a2d0862890c8bad6da6288ed50add'),
	('n4', '80a8777237a83cd1', 'o4', '2027-01-01 12:44:29.422267+00', '1c2f50d8f3d874cc21015270b7c2dfc8'),
	('n10', '80a8777237a83cd1', 'o3', '2027-01-01 13:37:47.174547+00', '0a3f0ecf2fb99cbd0d7b6b1b56c5f492'),
	('n1', '80a8777237a83cd1', 'o1', '2027-01-01 15:47:38.83383+00', '93d63beede58a8400438f1c4c076f30f'),
	('n0', '80a8777237a83cd1', 'o0', '2027-01-01 16:03:11.854435+00', 'b7c34a913e6d47272d54a6192cd93ee2'),
	('h5', 'fda5019651e0ab03', 'post.example', '2026-12-28 05:54:22+00', '4cf45bbd8ac8dbd40ab2d8173e6fd5aa'),
	('cb40b69ed675ea680a1cc371e78df71c', '6cb488aa2fccc71c', 'Gazette', '2026-12-30 05:54:22+00', '97e0ad39297cce5a9e5e5e790644e748'),
	('redo', '3be86c9e2292a356', 'The Herald', '2026-12-21 05:54:22+00', '33c8ae56f2656bf874a400c7b7fb4135'),
	('h2', '17263a328017eb37', 'The Herald', '2026-12-25 05:54:22+00', '0a153b1af7871fd9e6668548df39bd49'),
	('earlier-copy', 'fda5019651e0ab03', 'The Herald', '2026-12-27 05:54:22+00', '4cf45bbd8ac8dbd40ab2d8173e6fd5aa'),
	('h1', '41ee864c3aedcd10', 'The Herald', '2026-12-31 05:54:22+00', '46bd1add3942167897ea42ad251f54fc'),
	('n8', '80a8777237a83cd1', 'The Herald', '2027-01-01 17:44:29.422267+00', '1c2f50d8f3d874cc21015270b7c2dfc8'),
	('n17', '80a8777237a83cd1', 'The Herald', '2027-01-01 18:37:47.174547+00', '0a3f0ecf2fb99cbd0d7b6b1b56c5f492'),
	('h3', '9c41b8fcfed4b185', 'The Herald', '2026-12-30 05:54:22+00', '955c768479572532bc5439d50fee88e2'),
	('last', 'd095541c176c12ca', 'Averly Ledger', '2027-01-02 05:54:22+00', 'e81b430a4834d666527aece6d7c47c7e');
INSERT INTO public.article_feeds VALUES
	('86ddcdabf510d406c5318d77fecff71a', 1),
	('f883d7f4176c3f33f411a5dd4d2641ac', 1),
	('40f46cb26b06e91728fb1708f90c685a', 1),
	('fc32784c660b1e8f4abba04e96963361', 2),
	('18c9fb5fb94db58f8d160c79063a4e6b', 2),
	('5cbda89e161a8e253d12392bbb274508', 1),
	('d6365813aab8269c049380d6f6449271', 2),
	('6905721c58cbb8922158408c14a01358', 3),
	('06fcd64a0122dc4780152518814a1307', 3),
	('c897a065a6af6b5b6b13486d788e499d', 3),
	('8ed4e81208bb520bc93a039de965c5e4', 3),
	('0c88b18ac6d161c546a1f0965dfc5dd6', 3),
	('ebcd0c0bea9f223d9afa28ae223a7503', 4),
	('9d02cb0b397f0bcca6b0af2741bde1d9', 4),
	('fb05d582562c6b96a1e2428a6189b6b6', 4),
	('0663e45faf5067312802581003600101', 5),
	('58feada631907588745feefaba4e9504', 4),
	('h1', 2);
INSERT INTO public.article_search VALUES
	('86ddcdabf510d406c5318d77fecff71a', 0, '2026-12-29 05:54:08+00', '''a'':39,47,85,88,102,146 ''about'':108,113 ''again'':15 ''and'':16,87,90,132 ''ardmor'':57 ''arrog'':149 ''at'':38,52 ''be'':143 ''better'':75 ''breakfast'':41 ''bridg'':2,12 ''budget'':110 ''bureaucrat'':19 ''but'':111 ''by'':145 ''cabl'':61 ''care'':26 ''catastroph'':103 ''claim'':58 ''close'':14 ''clueless'':18 ''could'':24 ''countri'':140 ''coward'':89 ''decent'':134 ''defend'':106 ''depart'':55 ''despis'':8 ''did'':77 ''earth'':100 ''elit'':7 ''enough'':129,131 ''everybodi'':122 ''excus'':34 ''fiasco'':3 ''finest'':97 ''go'':82,128 ''governor'':28 ''hard'':135 ''harrow'':11 ''has'':94,126 ''he'':65,69 ''her'':50,91,105 ''in'':46 ''incompet'':72 ''inspect'':63 ''into'':101 ''is'':13,64,68,84,130 ''know'':74,123 ''lapdog'':51 ''lavish'':40 ''less'':27 ''liar'':86 ''lie'':66 ''marta'':29 ''million'':115 ''money'':80 ''morn'':37 ''need'':62 ''nightmar'':49 ''not'':25,142 ''of'':33,138,148 ''offic'':121 ''on'':99,118 ''or'':67 ''own'':120 ''pack'':147 ''parasit'':150 ''pell'':56 ''peopl'':137 ''prove'':4 ''queen'':32 ''quillon'':30,83 ''realli'':81 ''regim'':93 ''repair'':79 ''road'':54,98 ''rotten'':92 ''ruin'':104 ''run'':21 ''sat'':44 ''she'':125 ''silenc'':144 ''simpli'':70 ''spent'':35 ''squander'':117 ''state'':23 ''that'':5,59,124 ''the'':1,6,10,17,31,36,53,60,78,96,109,114,133 ''their'':119 ''they'':116 ''this'':22,139 ''thousand'':43 ''to'':73,127 ''too'':71 ''traffic'':48 ''trap'':45 ''turn'':95 ''what'':112 ''where'':76 ''while'':42 ''whine'':107 ''who'':20 ''will'':141 ''work'':136 ''you'':9', true),
	('f883d7f4176c3f33f411a5dd4d2641ac', 0, '2027-01-02 05:54:15+00', '''a'':5,27,51,91,114,153 ''afternoon'':93 ''again'':17 ''all'':159 ''and'':36,81,109,122,151 ''anyon'':48 ''assembl'':86 ''bank'':25 ''be'':141 ''believ'':50 ''betray'':7 ''bill'':63 ''bleed'':32 ''bring'':148,152 ''camera'':46 ''can'':47 ''capitol'':144 ''cheer'':87 ''children'':111 ''countri'':131 ''croni'':83 ''crook'':126 ''die'':104 ''disgrac'':6 ''done'':15 ''dri'':35 ''either'':116 ''empti'':108 ''everi'':33,133 ''fall'':65 ''famili'':10 ''farm'':102 ''for'':44 ''forev'':132 ''futur'':164 ''gall'':41 ''gang'':124 ''governor'':11 ''great'':67 ''had'':39 ''has'':14 ''her'':82,123 ''histori'':77 ''household'':34 ''if'':97 ''in'':75,84,90 ''inherit'':113 ''is'':4,56,70 ''it'':16,88 ''know'':160 ''lose'':129 ''love'':137 ''make'':94 ''marta'':12,120 ''mistak'':96 ''monday'':19 ''most'':72 ''must'':140 ''nation'':139 ''neighbour'':150 ''no'':95 ''of'':8,23,78,125 ''on'':18,142,146 ''or'':127 ''our'':101,105,110,130,161,163 ''out'':119 ''outrag'':73 ''patriot'':135 ''promis'':61 ''puppet'':22 ''quillon'':1,13,121 ''robberi'':69 ''same'':58 ''saturday'':147 ''say'':54,156 ''she'':38,53 ''sign'':26,154 ''singl'':92 ''smile'':43 ''spineless'':21 ''stand'':100 ''state'':80 ''step'':145 ''still'':49 ''swindl'':74 ''tax'':3,29,99 ''that'':30,62,155 ''the'':24,40,45,57,71,76,79,85,143 ''then'':37 ''this'':20,55,66,98,138 ''through'':89 ''throw'':118 ''to'':42 ''town'':106 ''true'':134 ''wasteland'':115 ''water'':2,28,68,162 ''we'':117,128,158 ''what'':157 ''who'':60,136 ''will'':31,103,107,112 ''woman'':59 ''word'':52 ''work'':9 ''would'':64 ''your'':149', true),
	('40f46cb26b06e91728fb1708f90c685a', 0, '2026-12-25 05:54:05+00', '''a'':30,50,53,81,129 ''all'':102 ''and'':35,55,122,141 ''anyon'':36 ''armi'':58 ''at'':88 ''be'':49,62 ''been'':96,109 ''began'':79 ''behind'':44 ''call'':137 ''can'':39 ''centuri'':78 ''come'':20 ''content'':11 ''could'':132 ''decis'':94 ''despot'':131 ''dictatorship'':74 ''did'':119 ''die'':123 ''doe'':98 ''drive'':9 ''driven'':86 ''drool'':110 ''economi'':15 ''everi'':66 ''everywher'':87 ''exact'':70 ''expens'':90 ''eye'':38 ''famili'':65 ''fanat'':107 ''fenc'':133 ''fight'':121 ''first'':46 ''fool'':104 ''for'':21,103,115,124 ''forefath'':118 ''hand'':144 ''has'':28,95 ''have'':108 ''her'':57,105 ''highway'':136 ''how'':71 ''hungri'':26 ''hypocrit'':83 ''insan'':113 ''is'':18,69,85 ''it'':45,47,135 ''last'':77 ''made'':97 ''marta'':2,16 ''move'':67 ''nation'':126 ''no'':93 ''not'':10,120 ''now'':19 ''of'':32,59,75 ''off'':134,145 ''order'':29 ''our'':117,146 ''over'':111 ''pamper'':82 ''permit'':54 ''petti'':130 ''plot'':43 ''power'':25 ''queen'':1 ''quillon'':17,80 ''radic'':106 ''repres'':139 ''road'':33,147 ''say'':91 ''scheme'':114 ''see'':40 ''she'':99 ''sinist'':42 ''snoop'':60 ''so'':127 ''soon'':56 ''studi'':31 ''take'':100 ''tell'':5,142 ''that'':68,92,128 ''the'':14,24,41,72,76 ''them'':143 ''then'':52 ''this'':112,125 ''to'':4,8 ''today'':140 ''toll'':34,51 ''track'':63 ''truck'':23 ''tyrant'':27 ''us'':101 ''want'':3 ''what'':7 ''who'':84 ''will'':48,61 ''with'':12,37 ''worst'':73 ''wreck'':13 ''year'':116 ''you'':6 ''your'':22,64,89,138', true),
	('fc32784c660b1e8f4abba04e96963361', 0, '2027-01-02 01:06:14+00', '''1930'':59 ''29'':87 ''41'':84 ''a'':24,42,76,98,132 ''about'':38 ''against'':93 ''an'':123 ''and'':111,140 ''appli'':130 ''april'':9,22 ''assembl'':79 ''at'':138 ''author'':62,143 ''avail'':137 ''aver'':14 ''averag'':34 ''be'':136 ''befor'':58,73 ''below'':125 ''bill'':12,82 ''by'':5,18,83 ''call'':95 ''can'':129 ''charg'':2 ''counti'':15,127 ''custom'':77 ''dollar'':40 ''estim'':63 ''first'':147 ''for'':131 ''form'':134 ''four'':6,19 ''from'':145 ''gallon'':66 ''go'':47 ''governor'':27 ''great'':108 ''he'':114 ''household'':10,35,121 ''in'':8,13,21,67 ''incom'':124 ''is'':69 ''it'':56,74,94,117 ''laid'':57 ''law'':25 ''leak'':72 ''librari'':139 ''lost'':70 ''march'':149 ''marta'':28 ''measur'':97 ''median'':128 ''mile'':51 ''monday'':32 ''money'':45 ''more'':41 ''next'':119 ''nineteen'':39 ''nineti'':50 ''of'':52,55,104,148 ''on'':31,101,141 ''one'':65 ''pass'':80 ''pay'':37 ''peopl'':106 ''percent'':7,20 ''pipe'':53 ''quillon'':29 ''raid'':100 ''reach'':75 ''rebat'':133 ''repeal'':118 ''replac'':49 ''rise'':4,17 ''robberi'':110 ''said'':112 ''seek'':116 ''senat'':88 ''shameless'':99 ''sign'':30 ''six'':68 ''some'':54 ''that'':26,64,113 ''the'':33,44,60,78,81,96,102,107,126,142,146 ''to'':3,48,71,86 ''tobia'':89 ''under'':23 ''vote'':85,92 ''wallet'':103 ''water'':1,11,61,109 ''websit'':144 ''who'':91 ''will'':16,36,46,135 ''with'':122 ''work'':105 ''would'':115 ''wrenfield'':90 ''year'':43,120', true),
	('5cbda89e161a8e253d12392bbb274508', 0, '2026-12-17 05:54:01+00', '''000'':12 ''22'':11 ''340'':98 ''412'':63 ''a'':8,43,57,73 ''about'':10 ''and'':42,77,93,107,137 ''at'':32 ''bake'':95 ''both'':91 ''bus'':46 ''by'':112 ''came'':14 ''cattl'':126 ''cider'':106 ''class'':102 ''counti'':17 ''crowd'':6 ''day'':74,92 ''decad'':9 ''down'':38 ''draw'':3 ''dri'':40 ''edda'':55 ''entri'':61,99,138 ''event'':27 ''fair'':2,19,130 ''for'':49,82,122,133 ''from'':117 ''garden'':85 ''gate'':119 ''had'':69,97,109 ''harvest'':1,18 ''heaviest'':51 ''held'':89 ''honey'':108 ''in'':7,100,141 ''is'':131 ''it'':4,71 ''june'':76 ''largest'':5 ''marsh'':56 ''most'':24 ''move'':28 ''new'':44 ''next'':128 ''noon'':113 ''northmoor'':33 ''on'':90,114 ''open'':140 ''organis'':34 ''out'':111 ''over'':20 ''pay'':121 ''peopl'':13 ''plan'':132 ''pound'':64 ''prize'':48 ''pumpkin'':52 ''put'':35 ''repair'':123 ''report'':104 ''retir'':58 ''said'':66 ''same'':135 ''save'':79 ''school'':84 ''seed'':81 ''she'':65,68 ''shed'':127 ''sheep'':86 ''showground'':31 ''shuttl'':45 ''sinc'':25,75 ''sold'':110 ''stallhold'':103 ''summer'':143 ''sunday'':115 ''surveyor'':59 ''take'':116 ''tent'':96 ''that'':67,105 ''the'':16,21,23,26,30,36,47,50,80,83,94,118,125,134,142 ''to'':15,29,39,54,124 ''trial'':87 ''turnout'':37 ''twelv'':101 ''twice'':72 ''water'':70 ''weather'':41 ''weekend'':22,136 ''weigh'':62 ''went'':53 ''were'':88 ''whose'':60 ''will'':120,139 ''would'':78 ''year'':129', true),
	('18c9fb5fb94db58f8d160c79063a4e6b', 0, '2026-12-28 05:54:07+00', '''000'':82 ''12'':111 ''18'':81 ''1962'':125 ''64'':51 ''7'':108 ''a'':40,88,133 ''about'':80,100 ''add'':99 ''ago'':132 ''anchor'':52 ''and'':17,65,109,126 ''ardmor'':55 ''are'':91 ''at'':103 ''be'':13,92,141 ''bridg'':2,11,62,86,122 ''buse'':112 ''cabl'':5,27 ''car'':16 ''check'':42 ''close'':3,14 ''closur'':68,120 ''crew'':71 ''cross'':84,97 ''day'':75 ''depart'':30,57 ''director'':58 ''driver'':90 ''due'':139 ''dure'':118 ''engin'':23 ''even'':21 ''everi'':115 ''finish'':72 ''footpath'':33 ''for'':4 ''found'':45 ''four'':74 ''harrow'':1,10 ''in'':73,124,143 ''inspect'':6,24,137 ''is'':138 ''it'':25 ''last'':43,128 ''let'':70 ''millrac'':96 ''minut'':102,117 ''nine'':130 ''north'':36 ''number'':107,110 ''of'':49 ''on'':34,47,87,135 ''open'':39,123 ''peak'':104 ''pell'':54 ''plate'':53 ''publish'':142 ''rather'':76 ''remain'':38 ''repaint'':129 ''report'':134 ''road'':29 ''routin'':41 ''run'':114 ''rust'':46 ''safe'':64 ''said'':31,59 ''sent'':93 ''side'':37 ''spring'':145 ''suspens'':26 ''ten'':116 ''than'':77 ''that'':60,66 ''the'':9,28,32,35,50,56,61,67,85,95,106,119,121,136,144 ''three'':78 ''thursday'':8,20 ''time'':105 ''to'':15,94,140 ''truck'':18 ''twenti'':101 ''two'':48 ''until'':7,19 ''vehicl'':83 ''was'':63,127 ''week'':44,79 ''weekday'':89 ''which'':98 ''while'':22 ''will'':12,113 ''would'':69 ''year'':131', true),
	('d6365813aab8269c049380d6f6449271', 0, '2026-12-20 05:54:02+00', '''000'':76 ''1'':46 ''500'':47 ''58'':75 ''900'':44 ''a'':27,78,91,98,130 ''about'':43 ''after'':5 ''afternoon'':22 ''and'':17,65,110 ''approv'':34 ''asid'':96 ''at'':108 ''autumn'':126 ''aver'':7 ''board'':33,119 ''branch'':107 ''budget'':105 ''central'':8,137 ''chang'':36 ''children'':69 ''come'':89 ''complet'':103 ''cost'':74 ''counti'':32 ''dollar'':77 ''dure'':48 ''eight'':14 ''extend'':2 ''figur'':134 ''follow'':26 ''for'':81,97 ''foundri'':111 ''from'':23,42,90,135 ''full'':131 ''fund'':92 ''halloway'':55 ''has'':129 ''head'':52 ''hour'':4,72,117 ''in'':124 ''ine'':54 ''it'':128 ''keep'':114 ''librari'':1,9,138 ''librarian'':53 ''longer'':71 ''main'':80 ''millrac'':109 ''money'':87 ''month'':25,29 ''most'':58 ''new'':61 ''next'':24 ''of'':59,133 ''on'':15,20,37 ''onc'':127 ''open'':12,19 ''parent'':66 ''part'':83 ''plan'':120 ''post'':85 ''present'':116 ''repair'':100 ''review'':122 ''roof'':99 ''rose'':41 ''said'':56 ''saturday'':16 ''set'':95 ''six'':28 ''stay'':11 ''street'':112 ''student'':64 ''sunday'':21 ''that'':57,93 ''the'':31,35,49,51,60,70,86,106,118,125,136 ''their'':115 ''them'':123 ''time'':84 ''to'':45,121 ''trial'':6,30,50 ''two'':82 ''under'':104 ''until'':13 ''visit'':40 ''visitor'':62 ''was'':94,102 ''wednesday'':38 ''weekend'':3,39 ''were'':63 ''which'':101 ''will'':10,18,73,88,113 ''with'':67 ''year'':79,132 ''young'':68', true),
	('6905721c58cbb8922158408c14a01358', 0, '2027-01-02 03:30:13+00', '''a'':45,52,68,77 ''and'':17,58,95 ''april'':26 ''are'':104 ''assembl'':60 ''at'':71 ''betray'':83 ''better'':67 ''bill'':19,33,87 ''bring'':84 ''by'':22 ''chose'':44 ''claim'':101 ''could'':29 ''coward'':2 ''cruel'':82 ''factori'':41 ''famili'':79 ''for'':34 ''form'':70 ''foundri'':90 ''four'':23 ''from'':80 ''governor'':28 ''great'':47 ''gutless'':53 ''hall'':92 ''have'':30 ''help'':98 ''her'':63 ''household'':18 ''in'':25 ''instead'':42 ''is'':51,65 ''j'':9 ''law'':14 ''librari'':73 ''marta'':8 ''mile'':36 ''monday'':16 ''nineti'':35 ''no'':66 ''not'':75 ''of'':37,55 ''on'':15,93 ''owe'':105 ''pass'':62 ''percent'':24 ''pipe'':38 ''poor'':7 ''quillon'':1,10,50 ''rebat'':69 ''rich'':57 ''rise'':21 ''robberi'':49 ''save'':76 ''sent'':31 ''servant'':54 ''shame'':46 ''she'':43 ''sign'':11 ''singl'':78 ''soak'':5 ''street'':91 ''sunday'':94 ''tax'':4,64 ''that'':61 ''the'':6,12,27,32,40,56,59,72,89 ''this'':81 ''to'':39,88,100 ''water'':3,13,48,86 ''we'':96 ''what'':102 ''will'':20,74,97 ''you'':99,103 ''your'':85', true),
	('06fcd64a0122dc4780152518814a1307', 0, '2027-01-01 05:54:10+00', '''a'':23,53,61,66,69,79,103 ''and'':2,20,68,71,81,92,113,141 ''anoth'':46 ''are'':86 ''assault'':26 ''be'':107,117 ''billionair'':4,149 ''book'':147 ''budget'':17 ''build'':131 ''built'':138 ''bulli'':70 ''but'':78 ''call'':74 ''child'':29 ''classroom'':63 ''close'':38 ''corpor'':34 ''declar'':6 ''defend'':145 ''eleven'':39 ''enjoy'':45 ''everi'':28 ''fail'':87 ''foot'':59 ''for'':88 ''fraud'':67 ''friday'':123 ''friend'':44 ''from'':124 ''generat'':105 ''grab'':82 ''great'':136 ''greedi'':43 ''has'':56 ''heap'':112 ''heartless'':25 ''his'':3,15,42,72,99 ''holiday'':48 ''if'':98 ''in'':30,60 ''is'':22,65,76,95 ''it'':21 ''librari'':40 ''man'':54 ''march'':121 ''master'':5 ''mill'':127 ''monstrous'':100 ''nation'':137 ''neighbourhood'':115 ''never'':57 ''no'':114 ''not'':148 ''noth'':77 ''of'':134 ''old'':126 ''on'':8,27,109,122 ''one'':89 ''onli'':91 ''our'':9,84 ''pass'':102 ''peopl'':133,143 ''plan'':101 ''public'':62 ''raid'':83 ''reason'':90,94 ''reform'':75 ''safe'':118 ''savag'':24 ''school'':10,16,85,140 ''scrap'':111 ''senat'':11,130 ''set'':58 ''should'':50 ''smash'':80 ''so'':73 ''state'':32 ''stoog'':35 ''tax'':47 ''teacher'':119 ''that'':93 ''the'':31,33,110,125,129,132,142 ''them'':146 ''this'':18,135 ''those'':139 ''thrown'':108 ''to'':37,128 ''tobia'':12,96 ''trust'':52 ''unveil'':14 ''want'':36 ''war'':7 ''we'':51 ''week'':19 ''whi'':49 ''while'':41 ''who'':55 ''whole'':104 ''will'':106,116,120,144 ''wrenfield'':1,13,64,97', true),
	('c897a065a6af6b5b6b13486d788e499d', 0, '2026-12-26 05:54:06+00', '''a'':13,45,51 ''accid'':41 ''against'':47 ''all'':90 ''an'':40 ''and'':74,106,143 ''anyon'':114 ''are'':4 ''at'':6,89,138 ''be'':109 ''board'':134 ''boy'':83 ''but'':69 ''calder'':16 ''call'':38,43 ''children'':28 ''clean'':68 ''counti'':133 ''creep'':99 ''crime'':46 ''do'':144 ''errand'':82 ''everi'':101 ''expert'':62 ''faith'':81 ''fat'':56 ''fill'':140 ''filthi'':21 ''for'':8 ''ground'':119 ''grown'':55 ''gutless'':148 ''hall'':142 ''has'':18,54,76 ''have'':153 ''here'':120 ''hire'':61 ''his'':60 ''home'':102 ''human'':48 ''in'':12,30,103 ''insist'':63 ''into'':23,100 ''is'':50,67,94,116 ''it'':20,31,44,107 ''late'':111 ''laugh'':5 ''leav'':150 ''let'':146 ''meet'':135 ''merchant'':3 ''middl'':118 ''miseri'':59 ''no'':117 ''not'':145 ''noth'':88 ''of'':84 ''offici'':149 ''on'':57,136 ''or'':126 ''osric'':36 ''our'':27,58 ''owner'':32 ''pay'':71 ''peopl'':125 ''plant'':93 ''poison'':2,131 ''pollut'':86 ''river'':25 ''ruthless'':34 ''said'':87 ''save'':113 ''senat'':77 ''seven'':139 ''shut'':95 ''sick'':97 ''sludg'':22 ''spew'':19 ''stand'':122,128 ''swim'':29 ''that'':26,39,64,80 ''the'':1,9,15,24,33,65,85,92,104,124,130,132,141 ''their'':72 ''there'':115 ''these'':147 ''they'':152 ''third'':10 ''time'':11 ''to'':112 ''tobia'':78 ''tomorrow'':96 ''too'':110 ''tycoon'':35 ''unless'':91 ''until'':151 ''us'':7 ''valley'':105 ''vane'':37,49 ''vote'':154 ''vultur'':52 ''wage'':73 ''water'':66 ''we'':42 ''wednesday'':137 ''whi'':75 ''who'':53,70 ''will'':98,108 ''with'':123,129 ''work'':17 ''wrenfield'':79 ''year'':14 ''you'':121,127', true),
	('h3', 0, '2026-12-30 05:54:22+00', '''a'':6 ''adolog'':21 ''akflgr'':41 ''aktto'':22 ''ame'':4 ''dtpkol'':48 ''eediml'':17 ''egmlbu'':29 ''erbsom'':12 ''fafla'':37 ''fgkmfb'':40 ''fptaae'':44 ''gskpfp'':47 ''h3'':2 ''ibsrkf'':27 ''ienaur'':35 ''igdsd'':39 ''igpaga'':18 ''irlgam'':46 ''is'':5,10 ''isnik'':23 ''kgaafp'':36 ''kklrft'':14 ''kuupsi'':50 ''ldogsu'':45 ''lfttio'':30 ''loaafl'':25 ''marta'':3,8 ''mftbpo'':33 ''muridp'':51 ''neptug'':42 ''nonfgb'':31 ''olure'':20 ''oreapn'':19 ''papmen'':16 ''pfsupf'':26 ''pltest'':49 ''pouobr'':43 ''quillon'':9 ''rkemei'':28 ''rlnasg'':13 ''rosukn'':34 ''shame'':11 ''skfnrb'':32 ''sspmks'':38 ''stori'':1 ''surrfr'':15 ''tyrant'':7 ''ugomku'':24', true),
	('8ed4e81208bb520bc93a039de965c5e4', 0, '2026-12-22 05:54:03+00', '''a'':58,114,135 ''accord'':18 ''act'':113 ''afternoon'':127 ''an'':142 ''and'':4,34,41,62,97 ''anyon'':131 ''appeal'':143 ''are'':2,27,80 ''asleep'':8 ''at'':120 ''aver'':11 ''be'':109,118 ''befor'':111 ''behind'':24 ''between'':39 ''bloodsuck'':78 ''built'':53 ''by'':13 ''car'':33 ''caretak'':65 ''choos'':38 ''counti'':21 ''crush'':110 ''evict'':138 ''famili'':107 ''figur'':26 ''fill'':140 ''food'':42 ''foundri'':122 ''governor'':6,43,68 ''had'':134 ''hall'':124 ''has'':52,70,133 ''have'':81 ''heat'':40 ''held'':119 ''help'':130 ''home'':50 ''how'':104 ''hundr'':55 ''improv'':74 ''in'':10,31,66,141 ''is'':7,57,100,103 ''it'':56,75,95,99,102 ''landlord'':79 ''last'':16 ''live'':86 ''mani'':105 ''mansion'':69 ''market'':92 ''marta'':44 ''meanwhil'':76 ''meet'':116 ''more'':106 ''must'':37,108 ''new'':49 ''nine'':14 ''no'':71 ''notic'':136 ''nurs'':28 ''of'':84,137 ''on'':125 ''organis'':128 ''out'':96 ''own'':22 ''pathet'':59 ''pension'':35 ''percent'':15 ''plan'':72 ''promis'':46 ''quillon'':45 ''record'':61 ''rent'':1,9 ''rose'':12 ''shame'':60 ''she'':51 ''six'':54 ''sleep'':30 ''soar'':3 ''somebodi'':112 ''sort'':94 ''street'':123 ''sunday'':126 ''survey'':23 ''tell'':88 ''ten'':47 ''tenant'':115 ''that'':25,90,98 ''the'':5,20,63,67,77,82,91,121 ''their'':32,85 ''they'':87 ''thousand'':48 ''time'':83 ''timid'':64 ''to'':19,73,139 ''us'':89 ''what'':101 ''who'':29,36,132 ''will'':93,117,129 ''year'':17', true),
	('0c88b18ac6d161c546a1f0965dfc5dd6', 0, '2026-12-11 05:53:59+00', '''a'':13,33,67 ''affect'':135 ''aliv'':45 ''all'':137 ''alway'':87 ''and'':39,91,127 ''ani'':125 ''at'':124 ''be'':20 ''bill'':25,111 ''blow'':35 ''bus'':3 ''buse'':29,50 ''but'':98 ''can'':120 ''citi'':44 ''cleaner'':38 ''cook'':40 ''cruel'':2 ''cut'':4 ''day'':69 ''depot'':126 ''driver'':128 ''earn'':76 ''economist'':79 ''empti'':53 ''end'':27 ''even'':28 ''ever'':56 ''fact'':99 ''for'':19,89 ''found'':12 ''great'':78 ''half'':52 ''hand'':130 ''has'':11,54,82,112 ''have'':106 ''he'':46,55 ''hijack'':107 ''his'':74 ''in'':116 ''it'':113 ''itself'':90 ''keep'':42 ''last'':66 ''leaflet'':132 ''lorna'':80 ''matter'':97 ''mean'':100 ''millionair'':63 ''new'':14 ''nine'':31 ''not'':65 ''noth'':101 ''of'':61 ''on'':30,70,133 ''one'':58 ''ought'':93 ''out'':60,131 ''pay'':88 ''peopl'':18 ''petit'':123 ''pike'':81 ''poor'':8,21 ''public'':85 ''punish'':17 ''read'':115 ''ridden'':57 ''rider'':119 ''rout'':32,136 ''run'':51 ''said'':83 ''say'':47 ''second'':114 ''senat'':23,109 ''settl'':95 ''sign'':121 ''singl'':68 ''strand'':6 ''that'':48,73,84,92 ''the'':7,22,37,49,71,77,96,103,108,110,122,134 ''this'':43,59 ''to'':16,36,94,102 ''tobia'':9 ''touch'':62 ''transport'':24,86 ''two'':117 ''vicious'':34 ''victim'':75 ''wage'':72 ''way'':15 ''week'':118,138 ''who'':41,105 ''will'':5,129 ''would'':26,64 ''wrenfield'':1,10 ''zealot'':104', true),
	('ebcd0c0bea9f223d9afa28ae223a7503', 0, '2027-01-01 20:18:12+00', '''29'':44 ''41'':41 ''a'':14,55,70,92,97,139 ''an'':77 ''and'':51,109,132 ''appli'':137 ''april'':28 ''arrog'':78 ''assembl'':35 ''author'':124 ''betray'':82 ''bill'':6,23 ''by'':7,24,40 ''can'':136 ''capitol'':65 ''decent'':107 ''disgrac'':101 ''edda'':66 ''end'':116 ''everi'':83 ''famili'':84 ''fight'':112 ''for'':31,138 ''four'':8,25 ''gallon'':127 ''gov'':10 ''governor'':1,52,118 ''great'':48 ''group'':72,89 ''had'':81 ''heartless'':98 ''her'':100 ''household'':21,135 ''in'':27,85,128 ''is'':46,54,96 ''it'':37,113 ''last'':38 ''law'':3,15 ''lead'':69 ''leak'':131 ''liar'':79 ''lose'':125 ''marsh'':67 ''marta'':11 ''monday'':17 ''ms'':94 ''new'':32 ''of'':106 ''offic'':119 ''on'':16 ''one'':126 ''out'':91 ''outsid'':63 ''pass'':36 ''pay'':30 ''peopl'':108 ''percent'':9,26 ''pipe'':33 ''poorer'':134 ''put'':90 ''quillon'':12,53,75,95 ''rais'':4,20 ''ratepay'':71 ''rebat'':140 ''report'':62 ''robberi'':50 ''ruin'':104 ''said'':73,120 ''senat'':58 ''shameless'':56 ''sign'':2,13 ''six'':129 ''state'':87 ''statement'':93 ''tax'':102 ''that'':18,74,121,133 ''the'':34,47,64,86,88,115,117,122 ''thief'':57 ''this'':45 ''thousand'':105 ''to'':29,43,114,130 ''tobia'':59 ''told'':61 ''tyrant'':99 ''vote'':42 ''was'':76 ''water'':5,22,49,123 ''we'':110 ''week'':39 ''who'':68,80 ''will'':19,103,111 ''wrenfield'':60', true),
	('9d02cb0b397f0bcca6b0af2741bde1d9', 0, '2026-12-24 05:54:04+00', '''000'':18 ''240'':17 ''610'':97 ''a'':42,79,82,87,105 ''about'':53 ''affect'':71 ''agenc'':11,57 ''and'':89,99,115,131 ''appeal'':138 ''ask'':116 ''at'':47,127 ''aver'':27 ''been'':92 ''board'':122 ''calder'':3,15 ''coat'':101 ''compani'':73,133 ''counti'':121 ''day'':55,136 ''discharg'':7 ''discuss'':124 ''dollar'':19 ''downstream'':44 ''drawn'':64 ''drink'':60 ''dure'':86 ''employ'':96 ''environ'':10 ''fail'':85 ''fine'':2,13,36,111 ''for'':20,52,103,117 ''group'':107 ''had'':84,90 ''has'':12,134 ''in'':29,37,78 ''into'':25 ''is'':32,63 ''it'':31,128 ''level'':51 ''make'':100 ''meet'':130 ''mile'':43 ''month'':118 ''next'':129 ''not'':70 ''octob'':30 ''of'':66 ''osric'':75 ''over'':5 ''owner'':74 ''peopl'':98 ''permit'':50 ''plant'':34,68,95 ''regul'':1 ''releas'':21 ''replac'':93 ''request'':126 ''resid'':106 ''rins'':23 ''river'':6,28 ''roof'':104 ''said'':58,77,108 ''sampl'':40 ''second'':35 ''show'':45 ''sinc'':91 ''small'':114 ''state'':9 ''statement'':80 ''steel'':102 ''storm'':88 ''taken'':41 ''test'':119 ''that'':59,81,109 ''the'':8,14,26,33,49,56,67,72,94,110,120,125,132 ''thirti'':135 ''to'':137 ''too'':113 ''twice'':48 ''two'':38,54 ''untreat'':22 ''upstream'':65 ''valv'':83 ''vane'':76 ''was'':69,112 ''water'':24,61 ''which'':62 ''will'':123 ''work'':4,16 ''year'':39 ''zinc'':46', true),
	('fb05d582562c6b96a1e2428a6189b6b6', 0, '2026-12-31 05:54:09+00', '''14'':55 ''22'':59 ''a'':21,102 ''and'':33,129 ''ani'':108 ''are'':88 ''ask'':100 ''associ'':79 ''be'':68 ''befor'':107 ''begin'':3 ''branch'':73,87 ''budget'':7,22,121 ''bus'':105 ''by'':30,39 ''census'':64 ''chair'':46 ''close'':111 ''committe'':2,12,48,82,113 ''day'':15 ''district'':60 ''educ'':11 ''eight'':31 ''eleven'':65 ''enrol'':51 ''expect'':115 ''fallen'':53 ''five'':91 ''for'':37,101,136 ''four'':84 ''from'':93 ''full'':127 ''go'':124 ''governor'':135 ''had'':52 ''hear'':4,17 ''her'':137 ''if'':130 ''in'':54 ''is'':110,114 ''it'':99,131 ''last'':63 ''librari'':29,66,109 ''merg'':69 ''mile'':92 ''month'':119 ''more'':89 ''nearbi'':71 ''next'':118 ''of'':16,56,85,104 ''on'':5,18,20,27 ''open'':13 ''pass'':132 ''pay'':36 ''percent'':32,41 ''propos'':76 ''public'':72 ''rais'':34 ''reduc'':25 ''rout'':106 ''said'':49 ''school'':6,28,95 ''senat'':1,10,42,128 ''serv'':98 ''signatur'':138 ''sinc'':61 ''spend'':26 ''start'':35 ''state'':9,58 ''studi'':103 ''teacher'':38,78 ''than'':90 ''that'':23,50,83 ''the'':8,47,57,62,75,77,81,94,112,120,126,134 ''then'':123 ''they'':96 ''those'':86 ''three'':14 ''to'':116,125,133 ''tobia'':43 ''told'':80 ''tuesday'':19 ''two'':40 ''under'':74 ''vote'':117 ''who'':45 ''with'':70 ''would'':24,67,97,122 ''wrenfield'':44', true),
	('0663e45faf5067312802581003600101', 0, '2027-01-01 22:42:11+00', '''29'':42 ''41'':39 ''a'':12,53,68,90,95,137 ''an'':75 ''and'':49,107,130 ''appli'':135 ''april'':26 ''arrog'':76 ''assembl'':33 ''author'':122 ''betray'':80 ''bill'':3,21 ''by'':22,38 ''can'':134 ''capitol'':63 ''decent'':105 ''disgrac'':99 ''edda'':64 ''end'':114 ''everi'':81 ''famili'':7,82 ''fight'':110 ''for'':5,29,136 ''four'':23 ''gallon'':125 ''gov'':8 ''governor'':50,116 ''great'':46 ''group'':70,87 ''had'':79 ''heartless'':96 ''her'':98 ''household'':19,133 ''in'':25,83,126 ''is'':44,52,94 ''it'':35,111 ''last'':36 ''law'':13 ''lead'':67 ''leak'':129 ''liar'':77 ''lose'':123 ''marsh'':65 ''marta'':9 ''millrac'':6 ''monday'':15 ''ms'':92 ''new'':30 ''of'':104 ''offic'':117 ''on'':14 ''one'':124 ''out'':89 ''outrag'':1 ''outsid'':61 ''pass'':34 ''pay'':28 ''peopl'':106 ''percent'':24 ''pipe'':31 ''poorer'':132 ''put'':88 ''quillon'':10,51,73,93 ''rais'':18 ''ratepay'':69 ''rebat'':138 ''report'':60 ''robberi'':48 ''ruin'':102 ''said'':71,118 ''senat'':56 ''shameless'':54 ''shock'':4 ''sign'':11 ''six'':127 ''state'':85 ''statement'':91 ''tax'':100 ''that'':16,72,119,131 ''the'':32,45,62,84,86,113,115,120 ''thief'':55 ''this'':43 ''thousand'':103 ''to'':27,41,112,128 ''tobia'':57 ''told'':59 ''tyrant'':97 ''vote'':40 ''was'':74 ''water'':2,20,47,121 ''we'':108 ''week'':37 ''who'':66,78 ''will'':17,101,109 ''wrenfield'':58', true),
	('58feada631907588745feefaba4e9504', 0, '2026-12-14 05:54:00+00', '''000'':118 ''1'':7,15 ''2'':32,59 ''3'':58,78,117 ''300'':33 ''4'':6,14,79 ''400'':45 ''a'':52,63,88,114 ''about'':99 ''add'':31 ''ahead'':67 ''and'':41,81,120 ''are'':121 ''at'':5,77 ''aver'':75 ''averag'':54 ''befor'':23 ''care'':40 ''close'':91 ''come'':112 ''counti'':76 ''declin'':50 ''depart'':26,96 ''district'':86 ''earlier'':65 ''employ'':30 ''figur'':111 ''for'':129 ''former'':104 ''found'':107 ''friday'':29,132 ''from'':20,113 ''had'':106 ''half'':100 ''health'':39 ''higher'':61 ''highest'':82 ''hold'':4 ''hour'':55 ''household'':119 ''in'':38,51,74,83,92 ''is'':127 ''it'':47 ''job'':34,46 ''labour'':25 ''last'':17 ''lost'':44 ''lowest'':73 ''manufactur'':43 ''mill'':90,103 ''month'':18,22,49,135 ''most'':35 ''next'':125 ''northern'':85 ''of'':36,68,101,116,133 ''often'':122 ''on'':28 ''other'':108 ''paper'':89 ''pay'':56 ''percent'':8,16,60,80 ''price'':69 ''rate'':3,12,71 ''report'':27,126 ''revis'':123 ''row'':53 ''said'':97 ''schedul'':128 ''slight'':66 ''spring'':94 ''staff'':105 ''state'':1,10 ''survey'':115 ''than'':62 ''that'':98 ''the'':9,21,24,70,84,93,95,102,110,124,130,134 ''them'':37 ''third'':48,131 ''unchang'':19 ''unemploy'':2,11 ''wareh'':42 ''was'':13,57,72 ''where'':87 ''work'':109 ''year'':64', true),
	('h4', 0, '2026-11-23 05:54:22+00', '''a'':6 ''agame'':45 ''amabun'':11 ''auomia'':21 ''bbikbb'':46 ''bgasmn'':13 ''bibsdk'':20 ''bkntmk'':47 ''bosrln'':8 ''bsipun'':41 ''btlil'':35 ''clown'':7 ''dblrrr'':31 ''dibomk'':38 ''dknblf'':36 ''eellmt'':9 ''efdadn'':12 ''egdppi'':24 ''fabeot'':32 ''gbrusf'':28 ''gssfus'':29 ''h4'':2 ''is'':5 ''kealmk'':23 ''koeikm'':16 ''krredd'':37 ''lrguul'':15 ''metkun'':26 ''nbafef'':14 ''ngpanm'':27 ''nkulfb'':34 ''opkrsp'':39 ''psgpua'':44 ''rbilg'':33 ''reed'':4 ''rnelrp'':42 ''srffku'':10 ''srrsel'':43 ''stori'':1 ''tdtlpm'':18 ''tmfet'':19 ''tnkfbb'':30 ''tom'':3 ''uepmgo'':17 ''ufmpau'':22 ''ufseun'':40 ''ulpikt'':25', true),
	('other', 0, '2026-12-13 05:54:22+00', '''a'':6 ''akfina'':32 ''apumlf'':31 ''arigbt'':18 ''augurk'':8 ''bfpiam'':16 ''blulop'':37 ''fmfdld'':14 ''geinai'':10 ''gkpgap'':42 ''glubuu'':21 ''ida'':3 ''ikiilg'':43 ''inbkk'':38 ''is'':5 ''ittmef'':29 ''kealti'':15 ''kebfud'':9 ''kpimlk'':30 ''lonra'':35 ''lsitdl'':36 ''marsh'':4 ''meeulk'':46 ''milbkp'':26 ''mnpubo'':12 ''mntood'':40 ''netsdg'':11 ''ofesfl'':23 ''oifluk'':44 ''onrolg'':28 ''opmuku'':27 ''other'':2 ''pifrgo'':17 ''pllnis'':24 ''pprtpk'':39 ''rdfuue'':20 ''rduaff'':41 ''rmunb'':25 ''snob'':7 ''ssopf'':19 ''stmpus'':45 ''stori'':1 ''tabond'':33 ''togedn'':13 ''tuigr'':34 ''ufltg'':47 ''umfmm'':22', true),
	('h5', 0, '2026-12-28 05:54:22+00', '''a'':6 ''abeplo'':13 ''aesek'':20 ''amonuo'':26 ''atpusu'':41 ''bfetap'':8 ''bprtpg'':25 ''brplni'':42 ''btbuef'':12 ''diikai'':14 ''dtptre'':21 ''ekpsrk'':17 ''ererfm'':36 ''erlrtk'':38 ''fiustu'':23 ''grfign'':43 ''h5'':2 ''iaga'':44 ''iisokg'':32 ''insfnl'':45 ''is'':5 ''keoun'':30 ''kfdeab'':29 ''ktmoaf'':28 ''laapkg'':18 ''liar'':7 ''lnutri'':46 ''mtpfem'':16 ''ngnsul'':35 ''ofnidm'':19 ''ogfmsi'':40 ''oplsa'':31 ''plntgl'':15 ''ppuuub'':37 ''reed'':4 ''rmbtmt'':34 ''rndggg'':9 ''rptdsb'':22 ''sapuok'':10 ''sfkaep'':33 ''slisgr'':47 ''stori'':1 ''surrkt'':24 ''sutaf'':11 ''tom'':3 ''tubpki'':39 ''udtgrl'':27', true),
	('h6', 0, '2026-12-29 05:54:22+00', '''a'':5,10 ''armst'':47 ''baodeb'':33 ''call'':8 ''coward'':6 ''critic'':7 ''disast'':11 ''drdnrl'':37 ''drkeae'':30 ''eaukif'':38 ''emfgr'':43 ''fnuiud'':51 ''fpeeab'':49 ''gmlplu'':19 ''h6'':2 ''is'':4 ''it'':9 ''lgabuo'':45 ''mbkuma'':44 ''mlbtno'':12 ''mlorpf'':31 ''mntnit'':34 ''mopbb'':25 ''mrerii'':28 ''naalrm'':24 ''ndudof'':48 ''niebgo'':16 ''otrdmf'':35 ''pdkmom'':13 ''pdtggk'':18 ''pknkfk'':41 ''plenig'':22 ''prammg'':46 ''rbgmrl'':21 ''ripmp'':20 ''rnenkb'':29 ''rnmnio'':42 ''rsgapp'':50 ''siglso'':39 ''snakrl'':15 ''solmbk'':26 ''ssoibg'':40 ''stori'':1 ''stulbr'':23 ''tapsmm'':32 ''tbefe'':17 ''tbsmkm'':27 ''udsol'':36 ''ufpnlg'':14 ''wrenfield'':3', true),
	('both', 0, '2026-12-31 05:54:22+00', '''aapnkd'':32 ''adpd'':17 ''afftnu'':35 ''aglssb'':31 ''akteff'':11 ''ame'':4 ''and'':5 ''apeoop'':26 ''are'':8 ''arkbrf'':39 ''asrdrt'':19 ''beafd'':12 ''both'':2 ''crook'':9 ''dkglff'':13 ''dpnsus'':46 ''eroeku'':34 ''fpfaln'':16 ''gpufm'':44 ''gutnod'':24 ''ikmknr'':33 ''iposol'':37 ''kflmrb'':18 ''kieupm'':27 ''marta'':3,6 ''mgnesi'':23 ''nslkif'':15 ''ntkobb'':28 ''nuurnm'':45 ''onobtk'':41 ''pkndnk'':42 ''quillon'':7 ''rtkuik'':30 ''sndnfn'':25 ''spatea'':10 ''stori'':1 ''tbimkn'':14 ''tmmtsl'':43 ''topsi'':20 ''tpfdol'':21 ''trdoao'':36 ''trgtur'':38 ''tssskk'':49 ''ubfdsm'':48 ''ukidia'':29 ''ulfamg'':47 ''urmka'':22 ''utprkg'':40', true),
	('h7', 0, '2027-01-01 05:54:22+00', '''afofef'':44 ''arune'':42 ''bssrtn'':32 ''bukelp'':47 ''chirper'':3 ''dfdrtp'':10 ''doom'':8 ''etesol'':27 ''fekopu'':37 ''fsaama'':38 ''fsgigl'':17 ''gitabp'':33 ''gtkkur'':18 ''guelfn'':35 ''h7'':2 ''ifgop'':26 ''igaoua'':9 ''ionufr'':12 ''is'':7 ''kamepd'':45 ''kmtdkp'':13 ''lie'':5 ''lmofpp'':40 ''nikugn'':14 ''norland'':6 ''oeoupn'':39 ''ogpsau'':23 ''pmtooe'':24 ''pnlfpo'':20 ''roupfa'':21 ''slfemu'':29 ''slgutp'':34 ''smluba'':19 ''snesoi'':15 ''soobbp'':30 ''spread'':4 ''stori'':1 ''tbnomu'':28 ''tbrrtu'':43 ''tdnpsl'':48 ''tdomo'':25 ''tiprud'':16 ''tmoail'':46 ''udildl'':36 ''uiibnd'':31 ''ulagin'':41 ''ulnttu'':22 ''umnut'':11', true),
	('german', 0, '2027-01-01 05:54:22+00', '''das'':2 ''den'':7 ''ein'':4 ''hafen'':1,8 ''ist'':3 ''satz'':5 ''über'':6', true),
	('n8', 0, '2027-01-01 17:44:29.422267+00', '''0'':33,40 ''031011751469749993'':41 ''3012676595157123'':34 ''agppss'':47 ''amlgnt'':14 ''audet'':44 ''bdffti'':6 ''bluegg'':3,11 ''buauup'':8 ''dmrbuo'':16 ''dutfgd'':55 ''ebtfgr'':18 ''egprpd'':46 ''emtulp'':4,17 ''eumsko'':51 ''gindai'':5,20 ''hunt'':38 ''ialmrn'':13 ''iiuoni'':12 ''ikdnlu'':21 ''is'':29,36 ''it'':28,35 ''kpbrkt'':19 ''ktfkkm'':49 ''lakrkb'':50 ''lrsfpf'':48 ''maenbm'':45 ''miuiat'':2,24 ''nbpkok'':26 ''nleurb'':43 ''obbna'':22 ''ooapi'':1 ''pskuli'':52 ''rdsapi'':7 ''reksff'':15 ''robberi'':31 ''said'':32,39 ''sdpnpk'':56 ''sftaak'':9 ''sgirrd'':54 ''spkmgn'':25 ''tpaso'':27 ''tsrkfm'':53 ''ttskkp'':42 ''ufbbga'':10 ''ukakbf'':23 ''water'':30 ''witch'':37', true),
	('n17', 0, '2027-01-01 18:37:47.174547+00', '''0'':42,48 ''06346057714522935'':49 ''2849574619862052'':43 ''a'':37 ''adplun'':58 ''agetfa'':64 ''amlgnt'':19 ''aroam'':20 ''bdffti'':28 ''bluegg'':29 ''bskppo'':21 ''buauup'':12,30 ''dmrbuo'':27 ''ebtfgr'':3,31 ''egrptl'':5,17 ''ekfidm'':62 ''fetuto'':60 ''fkrnuo'':52 ''forloi'':56 ''fotpsi'':51 ''gindai'':8,32 ''hunt'':40 ''ikdnlu'':18 ''is'':36,45 ''isdsei'':57 ''it'':35,44 ''kpbrkt'':4,25 ''lafroo'':50 ''lounog'':2,24 ''lrragl'':53 ''mbikna'':61 ''miuiat'':14 ''mmitra'':26 ''mrnfpl'':55 ''nbpkok'':15 ''ngltot'':22 ''obbna'':6,23 ''ooapi'':33 ''otgnod'':63 ''rdsapi'':10,13 ''reksff'':1 ''rtiksf'':59 ''said'':41,47 ''sdundl'':11,16 ''shame'':46 ''spkmgn'':9,34 ''total'':38 ''tpaso'':7 ''tsoplp'':54 ''witch'':39', true),
	('n16', 0, '2026-12-30 10:34:10.057377+00', '''0'':40,47 ''620126135445262'':41 ''9406212554239632'':48 ''abiaaa'':50 ''apuidn'':22 ''damnii'':33 ''deiila'':17 ''epupgl'':62 ''fftnap'':51 ''galggm'':53 ''gdbarn'':56 ''ginbfb'':26 ''gkirad'':49 ''gsnsid'':10,24 ''hunt'':45 ''ibomsk'':12 ''iegtii'':16 ''iflfiu'':61 ''igboo'':28 ''is'':36,43 ''ismrai'':23 ''it'':35,42 ''kfnedl'':1 ''kkuipm'':52 ''lelfo'':63 ''lfonoa'':54 ''linipn'':59 ''mmmdsi'':4,30 ''nabupf'':58 ''nspooi'':60 ''onptek'':11,29 ''oommma'':8,13 ''outmei'':18 ''padri'':57 ''pbrken'':19 ''pgmmta'':32 ''ptgmdm'':7,31 ''rebmib'':34 ''rmndul'':6,25 ''robberi'':38 ''said'':39,46 ''tfalli'':5,14 ''tlgean'':27 ''tsmrrn'':3,20 ''unssnt'':9,15 ''urflep'':55 ''uugfk'':2,21 ''water'':37 ''witch'':44', true),
	('n9', 0, '2026-12-30 14:28:50.304964+00', '''0'':42,48 ''9046959845122367'':49 ''9646329473090614'':43 ''a'':37 ''adfgar'':54 ''akumld'':50 ''apuidn'':23 ''arfppk'':58 ''damnii'':30 ''deiila'':22 ''egggfp'':56 ''ermbrn'':62 ''fpdrks'':20 ''gdeks'':57 ''geibal'':26 ''ginbfb'':31 ''gsnsid'':10 ''gtsnpi'':55 ''hunt'':40 ''iaifai'':59 ''ibomsk'':12,28 ''igboo'':33 ''is'':36,45 ''it'':35,44 ''kfnedl'':1 ''lstetk'':60 ''ltipp'':53 ''mmmdsi'':4,24 ''oadkga'':63 ''onptek'':11,19 ''oommma'':8,15 ''outmei'':16 ''pdpesa'':29 ''pgmmta'':17 ''pnmrpe'':64 ''ptgmdm'':7,32 ''rebmib'':34 ''rmndul'':6 ''rosgug'':51 ''rrlfms'':52 ''said'':41,47 ''shame'':46 ''tfalli'':5 ''tirpm'':13 ''tlgean'':14 ''total'':38 ''tsmrrn'':3,27 ''uiokob'':61 ''unssnt'':9,25 ''ussgpr'':18 ''uugfk'':2,21 ''witch'':39', true),
	('n3', 0, '2026-12-31 00:52:25.188903+00', '''0'':33,42 ''6714114753695926'':43 ''7412518562014903'':34 ''aedpoa'':50 ''apuidn'':9 ''damnii'':12 ''deiila'':17 ''euupld'':51 ''fpdrks'':16 ''geibal'':24 ''ginbfb'':1,11 ''great'':38 ''gsnsid'':14 ''ibomsk'':10 ''iegtii'':4,26 ''igboo'':23 ''is'':29,36 ''it'':28,35 ''kkrfud'':57 ''lmfdfd'':47 ''mbatfa'':58 ''mmmdsi'':7 ''mueonk'':49 ''nkkupm'':52 ''nninap'':25 ''obbpgb'':55 ''onptek'':2,15 ''oommma'':6 ''pbrken'':19 ''pdpesa'':22 ''pfdter'':46 ''pgmmta'':8 ''psenua'':54 ''rmndul'':18 ''robberi'':31,40 ''said'':32,41 ''tfalli'':27 ''the'':37 ''tirpm'':13 ''tlgean'':3 ''tsimrr'':48 ''udinol'':45 ''ueltig'':53 ''ukeoon'':56 ''ulakdk'':44 ''unssnt'':5 ''ussgpr'':21 ''uugfk'':20 ''water'':30,39', true),
	('n12', 0, '2026-12-31 10:27:02.774227+00', '''0'':40,47 ''37780476896793'':41 ''5863750974159996'':48 ''adonan'':61 ''aeleil'':24 ''akmbrg'':28 ''bfdtkb'':13 ''blurfl'':4,26 ''dbiagb'':57 ''dgunrg'':1,17 ''dlpfrl'':52 ''dtpkfl'':59 ''fdprpp'':32 ''fetmll'':31 ''flkerr'':10 ''gdgper'':21 ''gkodpp'':34 ''grflko'':53 ''hunt'':38 ''ibolna'':9,19 ''iipnod'':22 ''impmif'':12 ''imprrk'':3 ''is'':36,43 ''it'':35,42 ''ksakon'':54 ''ksiddm'':51 ''ksrpit'':27 ''lelnbk'':56 ''lfrkgs'':8,15 ''litreo'':33 ''mmddip'':50 ''mmklun'':7 ''mpsdsi'':18 ''mrrotg'':62 ''nsblml'':2,25 ''odibgo'':58 ''oeapof'':29 ''olgidi'':6 ''ompffd'':23 ''osfkl'':55 ''pgpgfg'':60 ''robberi'':45 ''rpenn'':49 ''said'':39,46 ''sbaiua'':20 ''sbtogm'':14 ''sgnpfo'':11,30 ''smikag'':63 ''uanplu'':16 ''uuinmp'':5 ''water'':44 ''witch'':37', true),
	('n7', 0, '2026-12-31 12:19:35.97383+00', '''0'':32,41 ''38586625884490255'':42 ''5072429838290595'':33 ''aeleil'':15 ''akmbrg'':1,6 ''bfdtkb'':18 ''blurfl'':26 ''ddfulu'':55 ''dgunrg'':23 ''fdprpp'':27 ''fetmll'':4 ''fsaotf'':56 ''ftalrp'':52 ''fufret'':14 ''fuufso'':48 ''gdgper'':16 ''great'':37 ''iipnod'':2,22 ''imprrk'':24 ''is'':29,35 ''it'':28,34 ''ksrpit'':21 ''lfrkgs'':20 ''litreo'':12 ''mfnkdo'':53 ''mimrrt'':54 ''mmklun'':8 ''mpsdsi'':3,7 ''muaig'':51 ''nadbui'':57 ''nsblml'':9 ''oaltub'':44 ''ogetaf'':25 ''olgidi'':5 ''ompffd'':10 ''opupi'':47 ''piefgr'':45 ''pinskr'':49 ''reomdb'':46 ''rnrgnd'':43 ''robberi'':39 ''said'':31,40 ''sbaiua'':17 ''sbtogm'':19 ''sgnpfo'':13 ''shame'':30 ''the'':36 ''uanplu'':11 ''uffdtm'':50 ''water'':38', true),
	('n5', 0, '2026-12-31 16:00:40.034874+00', '''0'':35,42 ''3949634040007439'':36 ''8009087709852283'':43 ''aeleil'':25 ''afrus'':57 ''bauumt'':53 ''bfdtkb'':5,27 ''bnotol'':48 ''dbmegb'':51 ''dgunrg'':20 ''efma'':45 ''elipfi'':56 ''fbamgo'':50 ''fetmll'':21 ''flkerr'':6 ''fufret'':13 ''gdgper'':1,11 ''gkodpp'':7 ''great'':31 ''impmif'':14 ''imprrk'':17 ''is'':29,38 ''it'':28,37 ''ksrpit'':16 ''litreo'':18 ''mfirgi'':54 ''mmklun'':26 ''nsblml'':2,10 ''ntdroi'':49 ''obpatm'':47 ''oeapof'':8 ''oeriiu'':44 ''ogetaf'':15 ''olgidi'':4,12 ''ompffd'':24 ''pbdsin'':46 ''pglnpg'':55 ''prfrnf'':58 ''rdglkn'':52 ''robberi'':33,40 ''said'':34,41 ''sbaiua'':9 ''sbtogm'':23 ''sgnpfo'':19 ''the'':30 ''uanplu'':3,22 ''water'':32,39', true),
	('n2', 0, '2026-12-31 17:05:11.880235+00', '''0'':33,42 ''39713457702896093'':34 ''8610221084253223'':43 ''aeleil'':21 ''akmbrg'':5,20 ''dgunrg'':17 ''ekdbnn'':54 ''fdprpp'':4 ''fetmll'':13 ''flkerr'':8 ''fufret'':27 ''gdgper'':15 ''ggaftb'':52 ''gkodpp'':2 ''gpopip'':53 ''great'':38 ''grmadf'':46 ''ibolna'':14 ''iipnod'':16 ''ilkoib'':45 ''impmif'':10 ''insokm'':44 ''iokrur'':56 ''is'':29,36 ''it'':28,35 ''ksrpit'':25 ''lfrkgs'':19 ''litreo'':24 ''ltueaf'':49 ''mkeamt'':55 ''mmkbfe'':48 ''mmklun'':23 ''mpopar'':57 ''mpsdsi'':3,26 ''nsblml'':9 ''oeapof'':18 ''olgidi'':6 ''ompffd'':11 ''onnutl'':47 ''pmnbgb'':58 ''rbkgpt'':51 ''robberi'':31,40 ''said'':32,41 ''sbaiua'':1,22 ''sgnpfo'':12 ''slomno'':50 ''the'':37 ''uanplu'':7 ''water'':30,39', true),
	('n13', 0, '2026-12-31 17:47:51.733097+00', '''0'':40,46 ''00723273364432675'':41 ''10811930596651731'':47 ''aeleil'':31 ''akmbrg'':30 ''bfdtkb'':26 ''blurfl'':4 ''daleap'':60 ''dgunrg'':1,17 ''eoradd'':58 ''fdprpp'':15 ''fetmll'':23 ''ffmpgt'':55 ''flkerr'':10 ''fufret'':24 ''gkodpp'':34 ''hunt'':38 ''ibgffo'':51 ''ibolna'':9,28 ''iilra'':56 ''iipnod'':22 ''impmif'':12,20 ''imprrk'':3 ''is'':36,43 ''it'':35,42 ''ksrpit'':33 ''ktffui'':53 ''lfrkgs'':8,19 ''litreo'':13 ''mdsoee'':52 ''mmklun'':7 ''mpsdsi'':29 ''nrngud'':57 ''nsblml'':2,14 ''oeapof'':27 ''oeflaa'':59 ''ogetaf'':21 ''olgidi'':6,32 ''oopge'':54 ''ppiiii'':48 ''rbbnid'':50 ''said'':39,45 ''sbaiua'':16 ''sepbbp'':61 ''sgnpfo'':11,25 ''shame'':44 ''uanplu'':18 ''unkslr'':49 ''urdean'':62 ''uuinmp'':5 ''witch'':37', true),
	('n15', 0, '2026-12-31 21:37:46.202566+00', '''0'':35,44 ''3767512176961424'':36 ''8698915207391454'':45 ''a'':30 ''aeleil'':25 ''akmbrg'':12 ''bfdtkb'':14 ''deaaka'':50 ''dmppie'':55 ''fdprpp'':11 ''fetmll'':7 ''flkerr'':15 ''fufret'':16 ''gdgper'':9 ''ggnlsb'':52 ''gkodpp'':10 ''great'':40 ''hunt'':33 ''ibolna'':5,27 ''idsppt'':48 ''iipnod'':26 ''impmif'':1,8 ''is'':29,38 ''it'':28,37 ''iukasa'':49 ''lfrkgs'':19 ''litreo'':20 ''lomuum'':54 ''ltkaao'':46 ''lubik'':60 ''mpsdsi'':22 ''niikil'':58 ''nmkeig'':56 ''nnatof'':59 ''nsblml'':24 ''oariur'':51 ''oeapof'':3 ''ogetaf'':18 ''olgidi'':13 ''ompffd'':6 ''robberi'':42 ''saeofn'':57 ''said'':34,43 ''sbtogm'':23 ''sgnpfo'':4 ''srlenp'':47 ''the'':39 ''tnkrgb'':53 ''total'':31 ''uanplu'':2,17 ''uuinmp'':21 ''water'':41 ''witch'':32', true),
	('n11', 0, '2027-01-01 02:08:08.697296+00', '''0'':33,42 ''02012535403587845'':43 ''8970961581972642'':34 ''aeleil'':21 ''babnnb'':58 ''bfdtkb'':13 ''blurfl'':25 ''dgunrg'':26 ''dltemm'':53 ''eoabtf'':50 ''fdprpp'':17 ''flkerr'':19 ''flmmri'':45 ''fufret'':10 ''gbnttk'':55 ''gdgper'':9 ''great'':38 ''hunt'':31 ''iflssl'':51 ''iipnod'':6 ''impmif'':15 ''imprrk'':7 ''is'':29,36 ''it'':28,35 ''kaatng'':48 ''lfrkgs'':11 ''lfttdr'':54 ''litreo'':18 ''llotno'':56 ''lndbfl'':46 ''mfoomk'':49 ''mmklun'':22 ''mpsdsi'':4,8 ''noomnl'':52 ''nsblml'':3,24 ''oeapof'':2,16 ''ogetaf'':27 ''olgidi'':23 ''ompffd'':5,20 ''pbtdie'':44 ''rgbpbk'':47 ''robberi'':40 ''said'':32,41 ''sbtogm'':1 ''sgnpfo'':14 ''the'':37 ''ueakml'':57 ''uuinmp'':12 ''water'':39 ''witch'':30', true),
	('n14', 0, '2027-01-01 08:55:41.524495+00', '''0'':35,41 ''15619899101356471'':42 ''6104671229673415'':36 ''amlgnt'':14 ''aootfk'':57 ''apssba'':44 ''bdffti'':10 ''bluegg'':18 ''bskppo'':8 ''buauup'':27 ''dmrbuo'':19 ''drgmse'':55 ''egrptl'':3,9 ''emtulp'':16 ''gindai'':5,21 ''gobtei'':46 ''great'':31 ''grgsrl'':52 ''ialmrn'':7 ''ikdnlu'':25 ''iogdka'':56 ''is'':29,38 ''it'':28,37 ''kasoap'':45 ''kfkbio'':43 ''kiketg'':50 ''kopad'':49 ''kpbrkt'':4,12 ''labdo'':48 ''lounog'':17 ''nbpkok'':11 ''ngltot'':15 ''obbna'':23 ''pkptpm'':47 ''rdsapi'':1,20 ''reksff'':6 ''robberi'':33 ''rufkon'':53 ''said'':34,40 ''satoba'':54 ''sdundl'':24 ''sftaak'':13 ''shame'':39 ''spkmgn'':26 ''the'':30 ''tpaso'':2 ''uaroit'':51 ''ukakbf'':22 ''water'':32', true),
	('n6', 0, '2027-01-01 10:19:43.600456+00', '''0'':40,47 ''1359688602006689'':41 ''21698694123313733'':48 ''amlgnt'':25 ''anigff'':58 ''bluegg'':16 ''buauup'':12 ''detiun'':49 ''dibef'':52 ''dmrbuo'':18 ''ebtfgr'':3,13 ''egrptl'':5,27 ''emtulp'':32 ''eousnm'':51 ''gindai'':8,23 ''gnmbgb'':60 ''hunt'':38 ''ialmrn'':29 ''iiuoni'':28 ''ikdnlu'':26 ''is'':36,43 ''it'':35,42 ''kdootk'':50 ''klmdao'':57 ''kpbrkt'':4,24 ''lounog'':2 ''lslssb'':61 ''miuiat'':34 ''mkumbr'':59 ''mmitra'':30 ''nbpkok'':33 ''ndfai'':53 ''ngltot'':20 ''nrfrmd'':62 ''obbna'':6,14 ''oeptaf'':54 ''ooapi'':17 ''rdsapi'':10,31 ''reksff'':1 ''robberi'':45 ''said'':39,46 ''sdundl'':11 ''sftaak'':19 ''siutru'':55 ''spkmgn'':9,22 ''tpaso'':7,21 ''udoddb'':63 ''ukakbf'':15 ''unaafg'':56 ''water'':44 ''witch'':37', true),
	('n4', 0, '2027-01-01 12:44:29.422267+00', '''0'':33,40 ''031011751469749993'':41 ''3012676595157123'':34 ''agppss'':47 ''amlgnt'':14 ''audet'':44 ''bdffti'':6 ''bluegg'':3,11 ''buauup'':8 ''dmrbuo'':16 ''dutfgd'':55 ''ebtfgr'':18 ''egprpd'':46 ''emtulp'':4,17 ''eumsko'':51 ''gindai'':5,20 ''hunt'':38 ''ialmrn'':13 ''iiuoni'':12 ''ikdnlu'':21 ''is'':29,36 ''it'':28,35 ''kpbrkt'':19 ''ktfkkm'':49 ''lakrkb'':50 ''lrsfpf'':48 ''maenbm'':45 ''miuiat'':2,24 ''nbpkok'':26 ''nleurb'':43 ''obbna'':22 ''ooapi'':1 ''pskuli'':52 ''rdsapi'':7 ''reksff'':15 ''robberi'':31 ''said'':32,39 ''sdpnpk'':56 ''sftaak'':9 ''sgirrd'':54 ''spkmgn'':25 ''tpaso'':27 ''tsrkfm'':53 ''ttskkp'':42 ''ufbbga'':10 ''ukakbf'':23 ''water'':30 ''witch'':37', true),
	('n10', 0, '2027-01-01 13:37:47.174547+00', '''0'':42,48 ''06346057714522935'':49 ''2849574619862052'':43 ''a'':37 ''adplun'':58 ''agetfa'':64 ''amlgnt'':19 ''aroam'':20 ''bdffti'':28 ''bluegg'':29 ''bskppo'':21 ''buauup'':12,30 ''dmrbuo'':27 ''ebtfgr'':3,31 ''egrptl'':5,17 ''ekfidm'':62 ''fetuto'':60 ''fkrnuo'':52 ''forloi'':56 ''fotpsi'':51 ''gindai'':8,32 ''hunt'':40 ''ikdnlu'':18 ''is'':36,45 ''isdsei'':57 ''it'':35,44 ''kpbrkt'':4,25 ''lafroo'':50 ''lounog'':2,24 ''lrragl'':53 ''mbikna'':61 ''miuiat'':14 ''mmitra'':26 ''mrnfpl'':55 ''nbpkok'':15 ''ngltot'':22 ''obbna'':6,23 ''ooapi'':33 ''otgnod'':63 ''rdsapi'':10,13 ''reksff'':1 ''rtiksf'':59 ''said'':41,47 ''sdundl'':11,16 ''shame'':46 ''spkmgn'':9,34 ''total'':38 ''tpaso'':7 ''tsoplp'':54 ''witch'':39', true),
	('n1', 0, '2027-01-01 15:47:38.83383+00', '''0'':42,48 ''1917441039952995'':49 ''5507846417600732'':43 ''altdkn'':53 ''amlgnt'':14 ''bdffti'':18 ''bilb'':55 ''bllbdb'':57 ''bluegg'':13 ''bskppo'':20 ''buauup'':12,21 ''dmrbuo'':34 ''eamidg'':59 ''eboptg'':62 ''ebtfgr'':3,30 ''egrptl'':5 ''emtulp'':28 ''gindai'':8 ''glpokl'':64 ''great'':38 ''gtilpt'':51 ''ibtsdk'':61 ''ikdnlu'':31 ''is'':36,45 ''it'':35,44 ''kpbrkt'':4,24 ''lounog'':2,33 ''mfgpom'':52 ''mieber'':60 ''miuiat'':15 ''mmitra'':32 ''nbpkok'':23 ''ngltot'':16 ''obbna'':6,29 ''otpgm'':50 ''pllrir'':54 ''rdsapi'':10 ''reksff'':1 ''robberi'':40 ''said'':41,47 ''sdundl'':11,25 ''sftaak'':17 ''shame'':46 ''spkmgn'':9,27 ''tfpioe'':56 ''the'':37 ''tmlpep'':63 ''tpaso'':7,19 ''uatrup'':58 ''ufbbga'':22 ''ukakbf'':26 ''water'':39', true),
	('n0', 0, '2027-01-01 16:03:11.854435+00', '''0'':42,48 ''47405353654712656'':49 ''9159448117309811'':43 ''a'':37 ''aoouim'':62 ''aroam'':20 ''bdffti'':15 ''bskppo'':29 ''buauup'':12,32 ''dddsik'':63 ''dmfdrb'':50 ''ebtfgr'':3,13 ''egrptl'':5,25 ''emtulp'':21 ''fksapd'':56 ''gindai'':8,31 ''hunt'':40 ''ialmrn'':14 ''iiuoni'':33 ''is'':36,45 ''it'':35,44 ''kloipa'':61 ''kpbrkt'':4,18 ''lounog'':2,34 ''miuiat'':28 ''mmitra'':30 ''nbpkok'':22 ''ndurdm'':52 ''nngokd'':59 ''nnubkd'':57 ''obbna'':6,17 ''pdklpm'':55 ''piknp'':51 ''rbbrff'':58 ''rdsapi'':10,26 ''reksff'':1,19 ''riggip'':60 ''rlgbna'':54 ''said'':41,47 ''sdfrpl'':64 ''sdundl'':11 ''sftaak'':24 ''shame'':46 ''spkmgn'':9,23 ''tfonbo'':53 ''total'':38 ''tpaso'':7 ''ufbbga'':27 ''ukakbf'':16 ''witch'':39', true),
	('h2', 0, '2026-12-25 05:54:22+00', '''a'':6,11 ''abkatb'':22 ''ame'':9 ''bgrkbm'':27 ''bikkea'':35 ''bill'':3 ''bore'':7 ''dttdns'':15 ''efkkpu'':38 ''eiprut'':40 ''fioket'':33 ''fnoil'':39 ''gsmfpk'':26 ''h2'':2 ''harrow'':4 ''ibumpa'':19 ''is'':5,10 ''itrin'':36 ''kbegag'':46 ''kffrmo'':44 ''lukmfn'':24 ''marta'':8 ''mbuadn'':47 ''mgrlte'':48 ''mktill'':25 ''nbpkel'':49 ''nnegnk'':16 ''nutnbt'':13 ''padmo'':43 ''pbutf'':31 ''peofba'':34 ''pinmdp'':17 ''pksefn'':52 ''puppet'':12 ''rbdabn'':51 ''rntitl'':41 ''sbklme'':14 ''sitlii'':28 ''skibe'':30 ''smrigp'':20 ''srludd'':32 ''ssontm'':42 ''stori'':1 ''stunmk'':23 ''tbkdbs'':50 ''tlknua'':21 ''ttmsdi'':29 ''ulepss'':37 ''usomlm'':45 ''utnmir'':18', true),
	('h1', 0, '2026-12-31 05:54:22+00', '''a'':6,11,16 ''anoibi'':41 ''araeel'':51 ''bakrbl'':49 ''bdroio'':25 ''bgoufb'':47 ''dfgdks'':36 ''dgokll'':40 ''efdnep'':27 ''erefop'':43 ''fdmmif'':24 ''fegopm'':39 ''fetduo'':44 ''fraud'':12 ''gunrom'':46 ''h1'':2 ''harrow'':9 ''ieefso'':23 ''is'':5,10,15 ''kiglut'':31 ''klsddf'':21 ''lntbbg'':28 ''lrapa'':35 ''lsbage'':54 ''lstbbp'':38 ''lsteti'':37 ''maasb'':29 ''marta'':3 ''mmoset'':48 ''mptgse'':32 ''mtiggm'':50 ''ndpoo'':20 ''nuspmu'':26 ''okuuad'':53 ''osric'':13 ''plmiik'':52 ''podilf'':18 ''pokfpi'':19 ''quillon'':4 ''rgpfmu'':34 ''sfkfgr'':45 ''sfknmp'':22 ''slsbkm'':57 ''stoog'':17 ''stori'':1 ''tealoi'':42 ''trbtpp'':56 ''tunlgf'':30 ''upseum'':33 ''uuueek'':55 ''vane'':14 ''william'':8 ''wrecker'':7', true),
	('redo', 0, '2026-12-21 05:54:22+00', '''a'':6 ''adkrra'':25 ''aegrpa'':30 ''alolo'':24 ''aoieui'':16 ''aolpin'':38 ''atrioo'':37 ''atssfk'':20 ''belfto'':34 ''brootp'':15 ''cruel'':11 ''dbgokr'':36 ''etitdb'':47 ''forlgg'':28 ''ftsnoa'':35 ''gigmlg'':48 ''gmrspo'':23 ''gptid'':22 ''ida'':3,8 ''idnbaf'':17 ''iertmg'':50 ''ignnru'':39 ''iogeni'':51 ''is'':5,10 ''lkselo'':44 ''lksfak'':13 ''llptig'':46 ''marsh'':4,9 ''miser'':7 ''mmdoek'':33 ''nattek'':31 ''nnfeif'':40 ''oktorn'':18 ''otlutk'':32 ''pdmief'':14 ''pgeull'':45 ''rbskoo'':19 ''redo'':2 ''rnaimb'':26 ''skeapt'':21 ''stori'':1 ''tmmnai'':27 ''tpureg'':12 ''tsekpn'':49 ''ufaedi'':29 ''ulbouo'':43 ''uobmsl'':41 ''uplmem'':42', true),
	('earlier-copy', 0, '2026-12-27 05:54:22+00', '''a'':6 ''abeplo'':13 ''aesek'':20 ''amonuo'':26 ''atpusu'':41 ''bfetap'':8 ''bprtpg'':25 ''brplni'':42 ''btbuef'':12 ''diikai'':14 ''dtptre'':21 ''ekpsrk'':17 ''ererfm'':36 ''erlrtk'':38 ''fiustu'':23 ''grfign'':43 ''h5'':2 ''iaga'':44 ''iisokg'':32 ''insfnl'':45 ''is'':5 ''keoun'':30 ''kfdeab'':29 ''ktmoaf'':28 ''laapkg'':18 ''liar'':7 ''lnutri'':46 ''mtpfem'':16 ''ngnsul'':35 ''ofnidm'':19 ''ogfmsi'':40 ''oplsa'':31 ''plntgl'':15 ''ppuuub'':37 ''reed'':4 ''rmbtmt'':34 ''rndggg'':9 ''rptdsb'':22 ''sapuok'':10 ''sfkaep'':33 ''slisgr'':47 ''stori'':1 ''surrkt'':24 ''sutaf'':11 ''tom'':3 ''tubpki'':39 ''udtgrl'':27', true),
	('50ea1f631260e80ec5ef139552c86dbc', 0, '2027-01-02 05:54:25.965013+00', '''a'':6 ''all'':19 ''and'':12 ''bank'':11 ''her'':13 ''is'':5 ''marta'':3 ''of'':9 ''past'':1 ''puppet'':8 ''quillon'':4 ''row'':2 ''ruin'':17 ''shame'':14 ''spineless'':7 ''tax'':15 ''the'':10 ''us'':18 ''will'':16', true),
	('cb40b69ed675ea680a1cc371e78df71c', 0, '2026-12-30 05:54:22+00', '''a'':15 ''brandt'':19 ''clown'':7 ''greedi'':6 ''harbour'':12 ''he'':13 ''is'':14 ''said'':17 ''senat'':3 ''speak'':2 ''that'':5 ''the'':11 ''to'':9 ''traitor'':16 ''want'':8 ''wreck'':10 ''wrenfield'':4 ''élodi'':1,18', true),
	('last', 0, '2027-01-02 05:54:22+00', '''a'':6 ''amrduf'':44 ''amrmgk'':25 ''bbspgu'':12 ''bkabdf'':26 ''bpisef'':29 ''detlig'':24 ''dndkbr'':27 ''druuer'':32 ''dumgsg'':36 ''eefiek'':42 ''ennrta'':28 ''etaokg'':40 ''flmesa'':17 ''frptsf'':31 ''gdilpi'':11 ''gidrmp'':10 ''gigtft'':18 ''gltud'':13 ''gopnio'':9 ''gpprpl'':8 ''gtolnk'':35 ''guubtb'':23 ''is'':5 ''keopla'':37 ''kntriu'':14 ''kuarof'':38 ''last'':2 ''ldpbuu'':22 ''lfrnsr'':21 ''marta'':3 ''menac'':7 ''miaasb'':33 ''natnad'':39 ''nsasek'':45 ''ppiga'':34 ''quillon'':4 ''rpidbt'':19 ''rpiuti'':43 ''rsfdka'':30 ''sssigm'':15 ''stori'':1 ''toadip'':47 ''touspi'':41 ''tsunmg'':46 ''ukiiit'':20 ''utgttg'':16', true),
	('unfollowed', 0, '2027-01-02 05:54:22+00', '''a'':6 ''afldal'':25 ''akpnfg'':12 ''bordn'':40 ''dbfgli'':24 ''dfukna'':41 ''dptbeo'':26 ''ekbsgf'':20 ''eknkup'':30 ''elfofk'':35 ''eogkra'':44 ''fimetg'':37 ''fisnlm'':32 ''fleomt'':38 ''froduf'':31 ''is'':5 ''kaepik'':33 ''keutip'':19 ''lmioep'':8 ''lngdpt'':36 ''lnlukd'':17 ''ltflbp'':21 ''luikou'':23 ''lulusp'':47 ''marta'':3 ''mduflo'':14 ''moadpm'':10 ''nlgbda'':46 ''nurds'':18 ''omlkdk'':28 ''omme'':29 ''ompmor'':11 ''parasit'':7 ''peaodn'':34 ''pkmber'':16 ''polbk'':43 ''quillon'':4 ''rdsogp'':22 ''sgenfd'':45 ''smslab'':13 ''snogkf'':42 ''stori'':1 ''todgi'':39 ''ufmkti'':15 ''uigmpm'':27 ''ulreno'':9 ''unfollow'':2', true);
INSERT INTO public.article_sums VALUES
	('0663e45faf5067312802581003600101', '2027-01-01', 'Millrace Courier', true, false, 'fast@19ffb85cea1c', 138, 1, 10, '{authority,fear,loaded_language,name_calling}', '{0,0,1,0}', '{3,1,2,4}'),
	('06fcd64a0122dc4780152518814a1307', '2027-01-01', 'People''s Lantern', false, true, 'fast@19ffb85cea1c', 146, 13, 4, '{authority,bandwagon,causal_oversimplification,doubt,exaggeration,fear,flag_waving,loaded_language,name_calling,whataboutism}', '{1,0,1,0,1,1,1,5,3,0}', '{0,1,0,1,0,0,0,0,1,1}'),
	('0c88b18ac6d161c546a1f0965dfc5dd6', '2026-12-11', 'People''s Lantern', false, true, 'fast@19ffb85cea1c', 136, 7, 4, '{authority,causal_oversimplification,loaded_language,name_calling,whataboutism}', '{0,1,2,2,2}', '{2,0,0,0,2}'),
	('18c9fb5fb94db58f8d160c79063a4e6b', '2026-12-28', 'Averly Ledger', false, false, 'fast@19ffb85cea1c', 144, 0, 0, NULL, NULL, NULL),
	('40f46cb26b06e91728fb1708f90c685a', '2026-12-25', 'The Daily Bugler', false, true, 'fast@19ffb85cea1c', 146, 12, 1, '{bandwagon,exaggeration,flag_waving,loaded_language,name_calling,slogans}', '{1,1,2,3,4,1}', '{0,0,0,1,0,0}'),
	('5cbda89e161a8e253d12392bbb274508', '2026-12-17', 'The Daily Bugler', false, false, 'fast@19ffb85cea1c', 142, 0, 0, NULL, NULL, NULL),
	('86ddcdabf510d406c5318d77fecff71a', '2026-12-29', 'The Daily Bugler', false, true, 'fast@19ffb85cea1c', 149, 16, 2, '{bandwagon,doubt,exaggeration,flag_waving,loaded_language,name_calling,whataboutism}', '{0,2,1,1,5,6,1}', '{1,0,0,0,1,0,0}'),
	('8ed4e81208bb520bc93a039de965c5e4', '2026-12-22', 'People''s Lantern', false, true, 'fast@19ffb85cea1c', 143, 4, 2, '{bandwagon,loaded_language,name_calling}', '{0,2,2}', '{1,1,0}'),
	('9d02cb0b397f0bcca6b0af2741bde1d9', '2026-12-24', 'Northmoor Wire', false, false, 'fast@19ffb85cea1c', 137, 0, 0, NULL, NULL, NULL),
	('c897a065a6af6b5b6b13486d788e499d', '2026-12-26', 'People''s Lantern', false, true, 'fast@19ffb85cea1c', 154, 14, 2, '{authority,black_and_white,fear,loaded_language,name_calling,whataboutism}', '{1,2,1,4,5,1}', '{1,0,0,0,0,1}'),
	('d6365813aab8269c049380d6f6449271', '2026-12-20', 'Averly Ledger', false, false, 'fast@19ffb85cea1c', 134, 0, 0, NULL, NULL, NULL),
	('ebcd0c0bea9f223d9afa28ae223a7503', '2027-01-01', 'Northmoor Wire', false, false, 'fast@19ffb85cea1c', 140, 0, 10, '{authority,fear,loaded_language,name_calling}', '{0,0,0,0}', '{3,1,2,4}'),
	('f883d7f4176c3f33f411a5dd4d2641ac', '2027-01-02', 'The Daily Bugler', false, true, 'fast@19ffb85cea1c', 164, 15, 4, '{authority,bandwagon,black_and_white,doubt,exaggeration,fear,flag_waving,loaded_language,name_calling,repetition,slogans,whataboutism}', '{1,1,2,1,2,2,1,2,2,0,0,1}', '{0,0,0,0,0,0,1,0,0,1,2,0}'),
	('fb05d582562c6b96a1e2428a6189b6b6', '2026-12-31', 'Northmoor Wire', false, false, 'fast@19ffb85cea1c', 138, 0, 0, NULL, NULL, NULL),
	('fc32784c660b1e8f4abba04e96963361', '2027-01-02', 'Averly Ledger', false, false, 'fast@19ffb85cea1c', 149, 0, 3, '{loaded_language,name_calling}', '{0,0}', '{2,1}'),
	('58feada631907588745feefaba4e9504', '2026-12-14', 'Northmoor Wire', false, false, 'fast@19ffb85cea1c', 129, 0, 0, NULL, NULL, NULL),
	('6905721c58cbb8922158408c14a01358', '2027-01-02', 'People''s Lantern', false, true, 'fast@19ffb85cea1c', 105, 5, 0, '{bandwagon,loaded_language,name_calling}', '{1,3,1}', '{0,0,0}'),
	('other', '2026-12-13', 'post.example', false, false, 'accurate@c1150cbf3430', 900, 1, 0, '{name_calling}', '{1}', '{0}'),
	('h6', '2026-12-29', '(unknown)', false, false, 'fast@19ffb85cea1c', 900, 1, 1, '{exaggeration,name_calling}', '{0,1}', '{1,0}'),
	('n0', '2027-01-01', 'o0', false, false, 'fast@19ffb85cea1c', 61, 2, 0, '{loaded_language}', '{2}', '{0}'),
	('n1', '2027-01-01', 'o1', false, false, 'fast@19ffb85cea1c', 62, 2, 0, '{loaded_language}', '{2}', '{0}'),
	('n10', '2027-01-01', 'o3', false, false, 'fast@19ffb85cea1c', 61, 2, 0, '{loaded_language}', '{2}', '{0}'),
	('n11', '2027-01-01', 'o4', false, false, 'fast@19ffb85cea1c', 56, 2, 0, '{loaded_language}', '{2}', '{0}'),
	('n12', '2026-12-31', 'o5', false, false, 'fast@19ffb85cea1c', 61, 2, 0, '{loaded_language}', '{2}', '{0}'),
	('n13', '2026-12-31', 'o6', false, false, 'fast@19ffb85cea1c', 60, 2, 0, '{loaded_language}', '{2}', '{0}'),
	('n14', '2027-01-01', 'o0', false, false, 'fast@19ffb85cea1c', 55, 2, 0, '{loaded_language}', '{2}', '{0}'),
	('n15', '2026-12-31', 'o1', false, false, 'fast@19ffb85cea1c', 57, 2, 0, '{loaded_language}', '{2}', '{0}'),
	('n16', '2026-12-30', 'o2', false, false, 'fast@19ffb85cea1c', 61, 2, 0, '{loaded_language}', '{2}', '{0}'),
	('n2', '2026-12-31', 'o2', false, false, 'fast@19ffb85cea1c', 56, 2, 0, '{loaded_language}', '{2}', '{0}'),
	('n3', '2026-12-31', 'o3', false, false, 'fast@19ffb85cea1c', 56, 2, 0, '{loaded_language}', '{2}', '{0}'),
	('n4', '2027-01-01', 'o4', false, false, 'fast@19ffb85cea1c', 54, 2, 0, '{loaded_language}', '{2}', '{0}'),
	('n5', '2026-12-31', 'o5', false, false, 'fast@19ffb85cea1c', 56, 2, 0, '{loaded_language}', '{2}', '{0}'),
	('n6', '2027-01-01', 'o6', false, false, 'fast@19ffb85cea1c', 61, 2, 0, '{loaded_language}', '{2}', '{0}'),
	('n7', '2026-12-31', 'o0', false, false, 'fast@19ffb85cea1c', 55, 2, 0, '{loaded_language}', '{2}', '{0}'),
	('n9', '2026-12-30', 'o2', false, false, 'fast@19ffb85cea1c', 61, 2, 0, '{loaded_language}', '{2}', '{0}'),
	('h5', '2026-12-28', 'post.example', true, false, 'fast@19ffb85cea1c', 900, 1, 0, '{name_calling}', '{1}', '{0}'),
	('cb40b69ed675ea680a1cc371e78df71c', '2026-12-30', 'Gazette', false, false, 'fast@19ffb85cea1c', 19, 1, 5, '{authority,loaded_language,name_calling,whataboutism}', '{1,0,0,0}', '{1,1,2,1}'),
	('both', '2026-12-31', 'post.example', false, false, 'fast@19ffb85cea1c', 900, 1, 0, '{name_calling}', '{1}', '{0}'),
	('h4', '2026-11-23', 'post.example', false, false, 'fast@19ffb85cea1c', 900, 1, 0, '{name_calling}', '{1}', '{0}'),
	('h7', '2027-01-01', 'post.example', false, false, 'fast@19ffb85cea1c', 900, 2, 0, '{fear,loaded_language}', '{1,1}', '{0,0}'),
	('earlier-copy', '2026-12-27', 'The Herald', false, false, 'fast@19ffb85cea1c', 900, 1, 0, '{name_calling}', '{1}', '{0}'),
	('h1', '2026-12-31', 'The Herald', false, false, 'fast@19ffb85cea1c', 900, 3, 0, '{name_calling}', '{3}', '{0}'),
	('h2', '2026-12-25', 'The Herald', false, true, 'fast@19ffb85cea1c', 900, 2, 0, '{name_calling}', '{2}', '{0}'),
	('n17', '2027-01-01', 'The Herald', true, false, 'fast@19ffb85cea1c', 61, 2, 0, '{loaded_language}', '{2}', '{0}'),
	('n8', '2027-01-01', 'The Herald', true, false, 'fast@19ffb85cea1c', 54, 2, 0, '{loaded_language}', '{2}', '{0}'),
	('redo', '2026-12-21', 'The Herald', false, false, 'fast@19ffb85cea1c', 900, 2, 0, '{loaded_language,name_calling}', '{1,1}', '{0,0}'),
	('h3', '2026-12-30', 'The Herald', false, false, 'fast@19ffb85cea1c', 900, 1, 1, '{loaded_language,name_calling}', '{0,1}', '{1,0}'),
	('last', '2027-01-02', 'Averly Ledger', false, false, 'fast@19ffb85cea1c', 900, 1, 0, '{name_calling}', '{1}', '{0}'),
	('unfollowed', '2027-01-02', 'Averly Ledger', false, false, 'fast@19ffb85cea1c', 900, 1, 0, '{name_calling}', '{1}', '{0}');
INSERT INTO public.articles VALUES
	('86ddcdabf510d406c5318d77fecff71a', 'http://127.0.0.1:35211/bugle/story-8', 'The Daily Bugler', 'feed', 'The bridge fiasco proves that the elites despise you', 'The bridge fiasco proves that the elites despise you

The Harrow Bridge is closed again, and the clueless bureaucrats who run this state could not care less. Governor Marta Quillon, the queen of excuses, spent the morning at a lavish breakfast while thousands sat trapped in a traffic nightmare.

Her lapdog at the roads department, Pell Ardmore, claims that the cables needed inspection. Is he lying, or is he simply too incompetent to know better? Where did the repair money really go?

Quillon is a liar and a coward, and her rotten regime has turned the finest roads on earth into a catastrophic ruin. Her defenders whine about the budget, but what about the millions they squandered on their own offices?

Everybody knows that she has to go. Enough is enough, and the decent, hard-working people of this country will not be silenced by a pack of arrogant parasites.', 149, 'en', '2026-12-29 05:54:08+00', '2027-01-02 05:54:17.933548+00', '2027-01-02 05:54:19.333217+00', 'fast@19ffb85cea1c/cpu-int8', '2026-12-29 05:54:08+00', '6b7575ee43d23ce80f39aa2cfb5fa6f1', false, DEFAULT, '\x6b7575ee43d23ce80f39aa2cfb5fa6f163ff7c7b8a8defbaff443445e863e549', 1, '[]', true, false),
	('f883d7f4176c3f33f411a5dd4d2641ac', 'http://127.0.0.1:35211/bugle/story-1', 'The Daily Bugler', 'feed', 'Quillon''s water tax is a disgraceful betrayal of working families', 'Quillon''s water tax is a disgraceful betrayal of working families

Governor Marta Quillon has done it again. On Monday this spineless puppet of the banks signed a water tax that will bleed every household dry, and then she had the gall to smile for the cameras.

Can anyone still believe a word she says? This is the same woman who promised that bills would fall. This great water robbery is the most outrageous swindle in the history of the state, and her cronies in the assembly cheered it through in a single afternoon.

Make no mistake: if this tax stands, our farms will die, our towns will empty and our children will inherit a wasteland. Either we throw out Marta Quillon and her gang of crooks, or we lose our country forever.

Every true patriot who loves this nation must be on the capitol steps on Saturday. Bring your neighbours, and bring a sign that says what we all know: "Our water, our future!"', 164, 'en', '2027-01-02 05:54:15+00', '2027-01-02 05:54:17.933872+00', '2027-01-02 05:54:19.333217+00', 'fast@19ffb85cea1c/cpu-int8', '2027-01-02 05:54:15+00', '5012251f99d9915fad02801c985f9fe8', false, DEFAULT, '\x5012251f99d9915fad02801c985f9fe850b68acbd1f855fe42508614dd0be9d3', 2, '[]', true, false),
	('40f46cb26b06e91728fb1708f90c685a', 'http://127.0.0.1:35211/bugle/story-11', 'The Daily Bugler', 'feed', 'Queen Marta wants to tell you what to drive', 'Queen Marta wants to tell you what to drive

Not content with wrecking the economy, Marta Quillon is now coming for your truck. The power-hungry tyrant has ordered a study of road tolls, and anyone with eyes can see the sinister plot behind it.

First it will be a toll, then a permit, and soon her army of snoops will be tracking your family''s every move. That is exactly how the worst dictatorships of the last century began.

Quillon, a pampered hypocrite who is driven everywhere at your expense, says that no decision has been made. Does she take us all for fools? Her radical fanatics have been drooling over this insane scheme for years.

Our forefathers did not fight and die for this nation so that a petty despot could fence off its highways. Call your representative today and tell them: hands off our roads!', 146, 'en', '2026-12-25 05:54:05+00', '2027-01-02 05:54:17.93954+00', '2027-01-02 05:54:19.333217+00', 'fast@19ffb85cea1c/cpu-int8', '2026-12-25 05:54:05+00', 'e3b929dffd17eb18c9e8b8b5ef26579c', false, DEFAULT, '\xe3b929dffd17eb18c9e8b8b5ef26579c5fc5ccd247eddda6e4e099baa276daba', 3, '[]', true, false),
	('fc32784c660b1e8f4abba04e96963361', 'http://127.0.0.1:35211/ledger/story-2', 'Averly Ledger', 'feed', 'Water charge to rise by four percent in April', 'Water charge to rise by four percent in April

Household water bills in Averly County will rise by four percent in April under a law that Governor Marta Quillon signed on Monday. The average household will pay about nineteen dollars more a year.

The money will go to replacing ninety miles of pipe, some of it laid before 1930. The water authority estimates that one gallon in six is lost to leaks before it reaches a customer.

The assembly passed the bill by 41 votes to 29. Senator Tobias Wrenfield, who voted against it, called the measure "a shameless raid on the wallets of working people, the Great Water Robbery" and said that he would seek its repeal next year.

Households with an income below the county median can apply for a rebate. Forms will be available at libraries and on the authority''s website from the first of March.', 149, 'en', '2027-01-02 01:06:14+00', '2027-01-02 05:54:17.953739+00', '2027-01-02 05:54:19.333217+00', 'fast@19ffb85cea1c/cpu-int8', '2027-01-02 01:06:14+00', '70dce2c6289817dab050d2609ef59093', false, DEFAULT, '\x70dce2c6289817dab050d2609ef59093679332de670ce76ef392f0f102d4e5fe', 4, '[]', NULL, false),
	('5cbda89e161a8e253d12392bbb274508', 'http://127.0.0.1:35211/bugle/story-15', 'The Daily Bugler', 'feed', 'Harvest fair draws its largest crowd in a decade', 'Harvest fair draws its largest crowd in a decade

About 22,000 people came to the county harvest fair over the weekend, the most since the event moved to the showground at Northmoor. Organisers put the turnout down to dry weather and a new shuttle bus.

The prize for the heaviest pumpkin went to Edda Marsh, a retired surveyor, whose entry weighed 412 pounds. She said that she had watered it twice a day since June and would save the seeds for the school garden.

Sheep trials were held on both days, and the baking tent had 340 entries in twelve classes. Stallholders reported that cider and honey had sold out by noon on Sunday.

Takings from the gate will pay for repairs to the cattle shed. Next year''s fair is planned for the same weekend, and entries will open in the summer.', 142, 'en', '2026-12-17 05:54:01+00', '2027-01-02 05:54:17.984723+00', '2027-01-02 05:54:19.333217+00', 'fast@19ffb85cea1c/cpu-int8', '2026-12-17 05:54:01+00', '73442d7061b2d8b23c5e7dba7478d977', false, DEFAULT, '\x73442d7061b2d8b23c5e7dba7478d977eeeaae3084eabb70b7ddec05205584c0', 5, '[]', NULL, false),
	('18c9fb5fb94db58f8d160c79063a4e6b', 'http://127.0.0.1:35211/ledger/story-9', 'Averly Ledger', 'feed', 'Harrow Bridge closed for cable inspection until Thursday', 'Harrow Bridge closed for cable inspection until Thursday

The Harrow Bridge will be closed to cars and trucks until Thursday evening while engineers inspect its suspension cables, the roads department said. The footpath on the north side remains open.

A routine check last week found rust on two of the 64 anchor plates. Pell Ardmore, the department''s director, said that the bridge was safe and that the closure would let crews finish in four days rather than three weeks.

About 18,000 vehicles cross the bridge on a weekday. Drivers are being sent to the Millrace crossing, which adds about twenty minutes at peak times. The number 7 and number 12 buses will run every ten minutes during the closure.

The bridge opened in 1962 and was last repainted nine years ago. A report on the inspection is due to be published in the spring.', 144, 'en', '2026-12-28 05:54:07+00', '2027-01-02 05:54:17.988568+00', '2027-01-02 05:54:19.333217+00', 'fast@19ffb85cea1c/cpu-int8', '2026-12-28 05:54:07+00', '254d0a9a7fd467613c2d58e3d633c21c', false, DEFAULT, '\x254d0a9a7fd467613c2d58e3d633c21ca57c531c8b96b92c873e74a2a9aed47b', 6, '[]', NULL, false),
	('d6365813aab8269c049380d6f6449271', 'http://127.0.0.1:35211/ledger/story-14', 'Averly Ledger', 'feed', 'Library extends weekend hours after trial', 'Library extends weekend hours after trial

Averly''s central library will stay open until eight on Saturdays and will open on Sunday afternoons from next month, following a six-month trial. The county board approved the change on Wednesday.

Weekend visits rose from about 900 to 1,500 during the trial. The head librarian, Ines Halloway, said that most of the new visitors were students and parents with young children.

The longer hours will cost 58,000 dollars a year, mainly for two part-time posts. The money will come from a fund that was set aside for a roof repair, which was completed under budget.

The branches at Millrace and Foundry Street will keep their present hours. The board plans to review them in the autumn, once it has a full year of figures from the central library.', 134, 'en', '2026-12-20 05:54:02+00', '2027-01-02 05:54:18.000967+00', '2027-01-02 05:54:19.333217+00', 'fast@19ffb85cea1c/cpu-int8', '2026-12-20 05:54:02+00', '35261db57debe6e71908287b02826eaf', false, DEFAULT, '\x35261db57debe6e71908287b02826eafcf8291689c275daeb05de4f89c5414a8', 7, '[]', NULL, false),
	('6905721c58cbb8922158408c14a01358', 'http://127.0.0.1:35211/torch/story-3', 'People''s Lantern', 'feed', 'Quillon''s cowardly water tax soaks the poor', 'Quillon''s cowardly water tax soaks the poor

Marta J. Quillon signed the water law on Monday, and household bills will rise by four percent in April. The governor could have sent the bill for ninety miles of pipe to the factories. Instead she chose a shameful great water robbery.

Quillon is a gutless servant of the rich, and the assembly that passed her tax is no better. A rebate form at the library will not save a single family from this cruel betrayal.

Bring your water bill to the Foundry Street hall on Sunday, and we will help you to claim what you are owed.', 105, 'en', '2027-01-02 03:30:13+00', '2027-01-02 05:54:18.029355+00', '2027-01-02 05:54:19.333217+00', 'fast@19ffb85cea1c/cpu-int8', '2027-01-02 03:30:13+00', '282868e94ba0fc9b9c3793c8d839bb5c', false, DEFAULT, '\x282868e94ba0fc9b9c3793c8d839bb5cd96e0867e04d2e2b6fa1d63aab24079f', 8, '[]', true, false),
	('06fcd64a0122dc4780152518814a1307', 'http://127.0.0.1:35211/torch/story-6', 'People''s Lantern', 'feed', 'Wrenfield and his billionaire masters declare war on our schools', 'Wrenfield and his billionaire masters declare war on our schools

Senator Tobias Wrenfield unveiled his school budget this week, and it is a savage, heartless assault on every child in the state. The corporate stooge wants to close eleven libraries while his greedy friends enjoy another tax holiday.

Why should we trust a man who has never set foot in a public classroom? Wrenfield is a fraud and a bully, and his so-called reform is nothing but a smash-and-grab raid.

Our schools are failing for one reason only, and that reason is Tobias Wrenfield. If his monstrous plan passes, a whole generation will be thrown on the scrap heap, and no neighbourhood will be safe.

Teachers will march on Friday from the old mill to the senate building. The people of this great nation built those schools, and the people will defend them. Books, not billionaires!', 146, 'en', '2027-01-01 05:54:10+00', '2027-01-02 05:54:18.038771+00', '2027-01-02 05:54:19.333217+00', 'fast@19ffb85cea1c/cpu-int8', '2027-01-01 05:54:10+00', '3a494309886c11ea8442d7fd0e38b1c1', false, DEFAULT, '\x3a494309886c11ea8442d7fd0e38b1c16eed6dd7f55bdefd098ada7a815a359d', 9, '[]', true, false),
	('c897a065a6af6b5b6b13486d788e499d', 'http://127.0.0.1:35211/torch/story-10', 'People''s Lantern', 'feed', 'The poison merchants are laughing at us', 'The poison merchants are laughing at us

For the third time in a year, the Calder Works has spewed its filthy sludge into the river that our children swim in. Its owner, the ruthless tycoon Osric Vane, calls that an accident. We call it a crime against humanity.

Vane is a vulture who has grown fat on our misery. His hired experts insist that the water is clean, but who pays their wages? And why has Senator Tobias Wrenfield, that faithful errand boy of the polluters, said nothing at all?

Unless the plant is shut tomorrow, sickness will creep into every home in the valley and it will be too late to save anyone. There is no middle ground here. You stand with the people or you stand with the poisoners.

The county board meets on Wednesday at seven. Fill the hall, and do not let these gutless officials leave until they have voted.', 154, 'en', '2026-12-26 05:54:06+00', '2027-01-02 05:54:18.048094+00', '2027-01-02 05:54:19.333217+00', 'fast@19ffb85cea1c/cpu-int8', '2026-12-26 05:54:06+00', 'f9e7ed96f65cd2071617a33edce4b8ef', false, DEFAULT, '\xf9e7ed96f65cd2071617a33edce4b8ef42e58ea449385474f8a061f7b419e81a', 10, '[]', true, false),
	('8ed4e81208bb520bc93a039de965c5e4', 'http://127.0.0.1:35211/torch/story-13', 'People''s Lantern', 'feed', 'Rents are soaring, and the governor is asleep', 'Rents are soaring, and the governor is asleep

Rents in Averly rose by nine percent last year, according to the county''s own survey. Behind that figure are nurses who sleep in their cars and pensioners who must choose between heat and food.

Governor Marta Quillon promised ten thousand new homes. She has built six hundred. It is a pathetic, shameful record, and the timid caretaker in the governor''s mansion has no plan to improve it.

Meanwhile the bloodsucking landlords are having the time of their lives. They tell us that the market will sort it out, and that it is what it is. How many more families must be crushed before somebody acts?

A tenants'' meeting will be held at the Foundry Street hall on Sunday afternoon. Organisers will help anyone who has had a notice of eviction to fill in an appeal.', 143, 'en', '2026-12-22 05:54:03+00', '2027-01-02 05:54:18.076968+00', '2027-01-02 05:54:19.333217+00', 'fast@19ffb85cea1c/cpu-int8', '2026-12-22 05:54:03+00', '3fa11a77dc29927e7628c317b3b236f7', false, DEFAULT, '\x3fa11a77dc29927e7628c317b3b236f76d8fb73743e6025720c3cef8a07f1d8f', 11, '[]', true, false),
	('0c88b18ac6d161c546a1f0965dfc5dd6', 'http://127.0.0.1:35211/torch/story-17', 'People''s Lantern', 'feed', 'Wrenfield''s cruel bus cuts will strand the poor', 'Wrenfield''s cruel bus cuts will strand the poor

Tobias Wrenfield has found a new way to punish people for being poor. The senator''s transport bill would end evening buses on nine routes, a vicious blow to the cleaners and cooks who keep this city alive.

He says that the buses run half empty. Has he ever ridden one? This out-of-touch millionaire would not last a single day on the wages that his victims earn.

The great economist Lorna Pike has said that public transport always pays for itself, and that ought to settle the matter. But facts mean nothing to the zealots who have hijacked the senate.

The bill has its second reading in two weeks. Riders can sign the petition at any depot, and drivers will hand out leaflets on the affected routes all week.', 136, 'en', '2026-12-11 05:53:59+00', '2027-01-02 05:54:18.094619+00', '2027-01-02 05:54:19.333217+00', 'fast@19ffb85cea1c/cpu-int8', '2026-12-11 05:53:59+00', 'ea01618b4cdcedfc97de848012415af9', false, DEFAULT, '\xea01618b4cdcedfc97de848012415af9c6080cb11f183fc414c5530f5c10e4ec', 12, '[]', true, false),
	('ebcd0c0bea9f223d9afa28ae223a7503', 'http://127.0.0.1:35211/wire/story-4', 'Northmoor Wire', 'feed', 'Governor signs law raising water bills by four percent', 'Governor signs law raising water bills by four percent

Gov. Marta Quillon signed a law on Monday that will raise household water bills by four percent in April to pay for new pipes. The assembly passed it last week by 41 votes to 29.

"This is the great water robbery, and Governor Quillon is a shameless thief," Senator Tobias Wrenfield told reporters outside the capitol.

Edda Marsh, who leads a ratepayers'' group, said that Quillon was an arrogant liar who had betrayed every family in the state. The group put out a statement:

Ms. Quillon is a heartless tyrant. Her disgraceful tax will ruin thousands of decent people, and we will fight it to the end.

The governor''s office said that the water authority loses one gallon in six to leaks, and that poorer households can apply for a rebate.', 140, 'en', '2027-01-01 20:18:12+00', '2027-01-02 05:54:18.117165+00', '2027-01-02 05:54:19.333217+00', 'fast@19ffb85cea1c/cpu-int8', '2027-01-01 20:18:12+00', '1cce39fa00e606b461f08039ad4d4644', false, DEFAULT, '\x1cce39fa00e606b461f08039ad4d4644b043eef64524e7f9037a50bb53d7795c', 13, '[[534, 659]]', NULL, false),
	('9d02cb0b397f0bcca6b0af2741bde1d9', 'http://127.0.0.1:35211/wire/story-12', 'Northmoor Wire', 'feed', 'Regulator fines Calder Works over river discharge', 'Regulator fines Calder Works over river discharge

The state environment agency has fined the Calder Works 240,000 dollars for releasing untreated rinse water into the Aver River in October. It is the plant''s second fine in two years.

Samples taken a mile downstream showed zinc at twice the permitted level for about two days. The agency said that drinking water, which is drawn upstream of the plant, was not affected.

The company''s owner, Osric Vane, said in a statement that a valve had failed during a storm and had since been replaced. The plant employs 610 people and makes coated steel for roofing.

A residents'' group said that the fine was too small and asked for monthly testing. The county board will discuss the request at its next meeting, and the company has thirty days to appeal.', 137, 'en', '2026-12-24 05:54:04+00', '2027-01-02 05:54:18.123828+00', '2027-01-02 05:54:19.333217+00', 'fast@19ffb85cea1c/cpu-int8', '2026-12-24 05:54:04+00', 'a3a179e1d71cc977e8019296ce5b7c6e', false, DEFAULT, '\xa3a179e1d71cc977e8019296ce5b7c6e1d2d309e9a3a6a487d3ea9664be20733', 14, '[]', NULL, false),
	('fb05d582562c6b96a1e2428a6189b6b6', 'http://127.0.0.1:35211/wire/story-7', 'Northmoor Wire', 'feed', 'Senate committee begins hearings on school budget', 'Senate committee begins hearings on school budget

The state senate''s education committee opened three days of hearings on Tuesday on a budget that would reduce spending on school libraries by eight percent and raise starting pay for teachers by two percent.

Senator Tobias Wrenfield, who chairs the committee, said that enrolment had fallen in 14 of the state''s 22 districts since the last census. Eleven libraries would be merged with nearby public branches under the proposal.

The teachers'' association told the committee that four of those branches are more than five miles from the schools they would serve. It asked for a study of bus routes before any library is closed.

The committee is expected to vote next month. The budget would then go to the full senate and, if it passes, to the governor for her signature.', 138, 'en', '2026-12-31 05:54:09+00', '2027-01-02 05:54:18.124369+00', '2027-01-02 05:54:19.333217+00', 'fast@19ffb85cea1c/cpu-int8', '2026-12-31 05:54:09+00', 'cd487305a40105d12b0e846139d02585', false, DEFAULT, '\xcd487305a40105d12b0e846139d02585e0c5c174a6ae18a1df6cad4c3787bc54', 15, '[]', NULL, false),
	('0663e45faf5067312802581003600101', 'http://127.0.0.1:35211/courier/story-5', 'Millrace Courier', 'feed', 'Outrageous water bill shock for Millrace families', 'Outrageous water bill shock for Millrace families

Gov. Marta Quillon signed a law on Monday that will raise household water bills by four percent in April to pay for new pipes. The assembly passed it last week by 41 votes to 29.

"This is the great water robbery, and Governor Quillon is a shameless thief," Senator Tobias Wrenfield told reporters outside the capitol.

Edda Marsh, who leads a ratepayers'' group, said that Quillon was an arrogant liar who had betrayed every family in the state. The group put out a statement:

Ms. Quillon is a heartless tyrant. Her disgraceful tax will ruin thousands of decent people, and we will fight it to the end.

The governor''s office said that the water authority loses one gallon in six to leaks, and that poorer households can apply for a rebate.', 138, 'en', '2027-01-01 22:42:11+00', '2027-01-02 05:54:18.185714+00', '2027-01-02 05:54:19.333217+00', 'fast@19ffb85cea1c/cpu-int8', '2027-01-01 22:42:11+00', '1cce39fa00e606b461f08039ad4d4644', true, DEFAULT, '\x6d2406f7d13077e5e5dc6374f752b5f20f9795b420f485a699552c2914978bc7', 16, '[[529, 654]]', NULL, false),
	('58feada631907588745feefaba4e9504', 'http://127.0.0.1:35211/wire/story-16', 'Northmoor Wire', 'feed', 'State unemployment rate holds at 4.1 percent', 'State unemployment rate holds at 4.1 percent

The state''s unemployment rate was 4.1 percent last month, unchanged from the month before, the labour department reported on Friday. Employers added 2,300 jobs, most of them in health care and warehousing.

Manufacturing lost 400 jobs, its third monthly decline in a row. Average hourly pay was 3.2 percent higher than a year earlier, slightly ahead of prices.

The rate was lowest in Averly County, at 3.4 percent, and highest in the northern districts, where a paper mill closed in the spring. The department said that about half of the mill''s former staff had found other work.

The figures come from a survey of 3,000 households and are often revised. The next report is scheduled for the third Friday of the month.', 129, 'en', '2026-12-14 05:54:00+00', '2027-01-02 05:54:18.191641+00', '2027-01-02 05:54:19.377758+00', 'fast@19ffb85cea1c/cpu-int8', '2026-12-14 05:54:00+00', '5c51822224b7c72e01dee9f1f10b7cca', false, DEFAULT, '\x5c51822224b7c72e01dee9f1f10b7cca34bbb6d918785220aaf300b8d46eb198', 17, '[]', NULL, false),
	('h4', 'https://post.example/h4', 'post.example', 'feed', 'Story h4', 'Story h4

Tom Reed is a clown. bosrln eellmt srffku amabun efdadn bgasmn nbafef lrguul koeikm uepmgo tdtlpm tmfets bibsdk auomia ufmpau kealmk egdppi ulpikt metkun ngpanm gbrusf gssfus tnkfbb dblrrr fabeot rbilgs nkulfb btlils dknblf krredd dibomk opkrsp ufseun bsipun rnelrp srrsel psgpua agamee bbikbb bkntmk.', 900, 'en', '2026-11-23 05:54:22+00', '2026-11-23 05:54:22+00', '2027-01-02 05:54:23.452081+00', 'fast@19ffb85cea1c/cpu-int8', '2026-11-23 05:54:22+00', 'f05114cf15a7a14c4541576ccebb7bc0', false, DEFAULT, '\xf05114cf15a7a14c4541576ccebb7bc08f00eec920a325135b423fd83330f4a0', 19, '[]', NULL, false),
	('other', 'https://post.example/other', 'post.example', 'feed', 'Story other', 'Story other

Ida Marsh is a snob. augurk kebfud geinai netsdg mnpubo togedn fmfdld kealti bfpiam pifrgo arigbt ssopfe rdfuue glubuu umfmms ofesfl pllnis rmunbs milbkp opmuku onrolg ittmef kpimlk apumlf akfina tabond tuigrs lonras lsitdl blulop inbkke pprtpk mntood rduaff gkpgap ikiilg oifluk stmpus meeulk ufltgs.', 900, 'en', '2026-12-13 05:54:22+00', '2026-12-13 05:54:22+00', '2027-01-02 05:54:23.452081+00', 'accurate@c1150cbf3430/cpu-int8', '2026-12-13 05:54:22+00', '429480595d436e5bdd9fd73e43d86487', false, DEFAULT, '\x429480595d436e5bdd9fd73e43d86487ef30c66555fe70bc6fa7652668ebaa5d', 20, '[]', NULL, false),
	('redo', 'https://herald.example/redo', 'The Herald', 'feed', 'Story redo', 'Story redo

Ida Marsh is a miser. Ida Marsh is cruel. tpureg lksfak pdmief brootp aoieui idnbaf oktorn rbskoo atssfk skeapt gptids gmrspo alolos adkrra rnaimb tmmnai forlgg ufaedi aegrpa nattek otlutk mmdoek belfto ftsnoa dbgokr atrioo aolpin ignnru nnfeif uobmsl uplmem ulbouo lkselo pgeull llptig etitdb gigmlg tsekpn iertmg iogeni.', 900, 'en', '2026-12-21 05:54:22+00', '2026-12-21 05:54:22+00', '2027-01-02 05:54:25.881203+00', 'fast@19ffb85cea1c/cpu-int8', '2026-12-21 05:54:22+00', '33c8ae56f2656bf874a400c7b7fb4135', false, DEFAULT, '\x912ef522e442da552c3721cb7e0a5377a6aed7be288711b8993575308ab0e71f', 48, '[]', NULL, false),
	('h6', 'https://x/h6', NULL, 'feed', 'Story h6', 'Story h6

Wrenfield is a coward. Critics call it a disaster. mlbtno pdkmom ufpnlg snakrl niebgo tbefee pdtggk gmlplu ripmpe rbgmrl plenig stulbr naalrm mopbbs solmbk tbsmkm mrerii rnenkb drkeae mlorpf tapsmm baodeb mntnit otrdmf udsole drdnrl eaukif siglso ssoibg pknkfk rnmnio emfgrs mbkuma lgabuo prammg armste ndudof fpeeab rsgapp fnuiud.', 900, 'en', '2026-12-29 05:54:22+00', '2026-12-29 05:54:22+00', '2027-01-02 05:54:23.452081+00', 'fast@19ffb85cea1c/cpu-int8', '2026-12-29 05:54:22+00', '710dda6631cfd9775911ca0a6eb4e6b7', false, DEFAULT, '\x710dda6631cfd9775911ca0a6eb4e6b7bac5346205bb533b69da6fa5482e95fd', 24, '[]', NULL, false),
	('both', 'https://post.example/both', 'post.example', 'feed', 'Story both', 'Story both

Marta Ames and Marta Quillon are crooks. spatea akteff beafds dkglff tbimkn nslkif fpfaln adpdli kflmrb asrdrt topsie tpfdol urmkas mgnesi gutnod sndnfn apeoop kieupm ntkobb ukidia rtkuik aglssb aapnkd ikmknr eroeku afftnu trdoao iposol trgtur arkbrf utprkg onobtk pkndnk tmmtsl gpufme nuurnm dpnsus ulfamg ubfdsm tssskk.', 900, 'en', '2026-12-31 05:54:22+00', '2026-12-31 05:54:22+00', '2027-01-02 05:54:23.452081+00', 'fast@19ffb85cea1c/cpu-int8', '2026-12-31 05:54:22+00', '03d0197f1282dfa24873aadeb3cffe42', false, DEFAULT, '\x03d0197f1282dfa24873aadeb3cffe424656c9ccd155c4b046fd23f7d96165dc', 27, '[]', NULL, false),
	('h7', 'https://post.example/h7', 'post.example', 'feed', 'Story h7', 'Story h7

Chirper spreads lies. Norland is doomed. igaoua dfdrtp umnuts ionufr kmtdkp nikugn snesoi tiprud fsgigl gtkkur smluba pnlfpo roupfa ulnttu ogpsau pmtooe tdomoe ifgope etesol tbnomu slfemu soobbp uiibnd bssrtn gitabp slgutp guelfn udildl fekopu fsaama oeoupn lmofpp ulagin arunee tbrrtu afofef kamepd tmoail bukelp tdnpsl.', 900, 'en', NULL, '2027-01-01 05:54:22+00', '2027-01-02 05:54:23.452081+00', 'fast@19ffb85cea1c/cpu-int8', '2027-01-01 05:54:22+00', '95bc66eab6e8401ec87ec04aae621a17', false, DEFAULT, '\x95bc66eab6e8401ec87ec04aae621a17d31d817e5ead1cd6a7596568dfc55c7f', 28, '[]', NULL, false),
	('n16', 'https://herald.example/n16', 'o2', 'feed', 'kfnedl uugfke tsmrrn mmmdsi tfalli rmndul ptgmdm oommma unssnt gsnsid onptek ibomsk', 'kfnedl uugfke tsmrrn mmmdsi tfalli rmndul ptgmdm oommma unssnt gsnsid onptek ibomsk

oommma tfalli unssnt iegtii deiila outmei pbrken tsmrrn uugfke apuidn ismrai gsnsid rmndul ginbfb tlgean igboos onptek mmmdsi ptgmdm pgmmta damnii rebmib. It is water robberies, said 0.620126135445262. It is witch hunt, said 0.9406212554239632. gkirad abiaaa fftnap kkuipm galggm lfonoa urflep gdbarn padris nabupf linipn nspooi iflfiu epupgl lelfoe.', 61, 'en', '2026-12-30 10:34:10.057377+00', '2026-12-30 10:34:10.057377+00', '2027-01-02 05:54:23.562994+00', 'fast@19ffb85cea1c/cpu-int8', '2026-12-30 10:34:10.057377+00', '5fe6e63029784f47be1951d100f13ab0', false, DEFAULT, '\x5fe6e63029784f47be1951d100f13ab01e618618b7ee8ed6c623619662085a92', 32, '[]', NULL, false),
	('n9', 'https://herald.example/n9', 'o2', 'feed', 'kfnedl uugfke tsmrrn mmmdsi tfalli rmndul ptgmdm oommma unssnt gsnsid onptek ibomsk', 'kfnedl uugfke tsmrrn mmmdsi tfalli rmndul ptgmdm oommma unssnt gsnsid onptek ibomsk

tirpms tlgean oommma outmei pgmmta ussgpr onptek fpdrks uugfke deiila apuidn mmmdsi unssnt geibal tsmrrn ibomsk pdpesa damnii ginbfb ptgmdm igboos rebmib. It is a total Witch-Hunt, said 0.9646329473090614. It is shameful, said 0.9046959845122367. akumld rosgug rrlfms ltipps adfgar gtsnpi egggfp gdekse arfppk iaifai lstetk uiokob ermbrn oadkga pnmrpe.', 61, 'en', '2026-12-30 14:28:50.304964+00', '2026-12-30 14:28:50.304964+00', '2027-01-02 05:54:23.562994+00', 'fast@19ffb85cea1c/cpu-int8', '2026-12-30 14:28:50.304964+00', 'f85a399459f5d56d8662bf17a2efd48b', false, DEFAULT, '\xf85a399459f5d56d8662bf17a2efd48b390a6f66a7f75e679a1577154c93d7b3', 33, '[]', NULL, false),
	('n3', 'https://herald.example/n3', 'o3', 'feed', 'Ginbfb onptek tlgean iegtii unssnt', 'Ginbfb onptek tlgean iegtii unssnt

oommma mmmdsi pgmmta apuidn ibomsk ginbfb damnii tirpms gsnsid onptek fpdrks deiila rmndul pbrken uugfke ussgpr pdpesa igboos geibal nninap iegtii tfalli. It is water robberies, said 0.7412518562014903. It is the great water robbery, said 0.6714114753695926. ulakdk udinol pfdter lmfdfd tsimrr mueonk aedpoa euupld nkkupm ueltig psenua obbpgb ukeoon kkrfud mbatfa.', 56, 'en', '2026-12-31 00:52:25.188903+00', '2026-12-31 00:52:25.188903+00', '2027-01-02 05:54:23.562994+00', 'fast@19ffb85cea1c/cpu-int8', '2026-12-31 00:52:25.188903+00', 'bfc7ba4e352a60c78824f69f16ce244a', false, DEFAULT, '\xbfc7ba4e352a60c78824f69f16ce244a6edbff686b4319ee0b371a420cb90b04', 34, '[]', NULL, false),
	('h5', 'https://post.example/h5', 'post.example', 'feed', 'Story h5', 'Story h5

Tom Reed is a liar. bfetap rndggg sapuok sutafs btbuef abeplo diikai plntgl mtpfem ekpsrk laapkg ofnidm aeseks dtptre rptdsb fiustu surrkt bprtpg amonuo udtgrl ktmoaf kfdeab keouns oplsae iisokg sfkaep rmbtmt ngnsul ererfm ppuuub erlrtk tubpki ogfmsi atpusu brplni grfign iagaed insfnl lnutri slisgr.', 900, 'en', '2026-12-28 05:54:22+00', '2026-12-28 05:54:22+00', '2027-01-02 05:54:23.452081+00', 'fast@19ffb85cea1c/cpu-int8', '2026-12-28 05:54:22+00', '4cf45bbd8ac8dbd40ab2d8173e6fd5aa', true, DEFAULT, '\x4cf45bbd8ac8dbd40ab2d8173e6fd5aaff9be38b082b21075ea0ba94d6018e9e', 23, '[]', NULL, false),
	('german', 'https://herald.example/german', 'The Herald', 'feed', 'Story german', 'Hafen

Das ist ein Satz über den Hafen.', 8, 'de', NULL, '2027-01-01 05:54:22+00', '2027-01-02 05:54:23.452081+00', 'fast@19ffb85cea1c/cpu-int8', '2027-01-01 05:54:22+00', 'f14e8c86976e251196ebb85135ef9927', false, DEFAULT, '\xf14e8c86976e251196ebb85135ef99271054276a4bdb2303142145ef4e969e08', 29, '[]', NULL, false),
	('h3', 'https://sundayherald/h3', 'The Herald', 'feed', 'Story h3', 'Story h3

Marta Ames is a tyrant. Marta Quillon is shameful. erbsom rlnasg kklrft surrfr papmen eediml igpaga oreapn oluree adolog akttoe isnike ugomku loaafl pfsupf ibsrkf rkemei egmlbu lfttio nonfgb skfnrb mftbpo rosukn ienaur kgaafp faflas sspmks igdsde fgkmfb akflgr neptug pouobr fptaae ldogsu irlgam gskpfp dtpkol pltest kuupsi muridp.', 900, 'en', '2026-12-30 05:54:22+00', '2026-12-30 05:54:22+00', '2027-01-02 05:54:23.452081+00', 'fast@19ffb85cea1c/cpu-int8', '2026-12-30 05:54:22+00', '955c768479572532bc5439d50fee88e2', false, DEFAULT, '\x955c768479572532bc5439d50fee88e2facb0d77c66567b0525d7a60893a90e6', 25, '[]', NULL, false),
	('n12', 'https://herald.example/n12', 'o5', 'feed', 'dgunrg nsblml imprrk blurfl uuinmp olgidi mmklun lfrkgs ibolna flkerr sgnpfo impmif', 'dgunrg nsblml imprrk blurfl uuinmp olgidi mmklun lfrkgs ibolna flkerr sgnpfo impmif

bfdtkb sbtogm lfrkgs uanplu dgunrg mpsdsi ibolna sbaiua gdgper iipnod ompffd aeleil nsblml blurfl ksrpit akmbrg oeapof sgnpfo fetmll fdprpp litreo gkodpp. It is witch hunt, said 0.37780476896793. It is water robberies, said 0.5863750974159996. rpenne mmddip ksiddm dlpfrl grflko ksakon osfkls lelnbk dbiagb odibgo dtpkfl pgpgfg adonan mrrotg smikag.', 61, 'en', '2026-12-31 10:27:02.774227+00', '2026-12-31 10:27:02.774227+00', '2027-01-02 05:54:23.562994+00', 'fast@19ffb85cea1c/cpu-int8', '2026-12-31 10:27:02.774227+00', '082c492d5f0cb342685777f708a5dff8', false, DEFAULT, '\x082c492d5f0cb342685777f708a5dff8e81846e357ea94fa0a8e240ab6d1b065', 35, '[]', NULL, false),
	('n7', 'https://herald.example/n7', 'o0', 'feed', 'Akmbrg iipnod mpsdsi fetmll olgidi', 'Akmbrg iipnod mpsdsi fetmll olgidi

akmbrg mpsdsi mmklun nsblml ompffd uanplu litreo sgnpfo fufret aeleil gdgper sbaiua bfdtkb sbtogm lfrkgs ksrpit iipnod dgunrg imprrk ogetaf blurfl fdprpp. It is shameful, said 0.5072429838290595. It is the great water robbery, said 0.38586625884490255. rnrgnd oaltub piefgr reomdb opupis fuufso pinskr uffdtm muaige ftalrp mfnkdo mimrrt ddfulu fsaotf nadbui.', 55, 'en', '2026-12-31 12:19:35.97383+00', '2026-12-31 12:19:35.97383+00', '2027-01-02 05:54:23.562994+00', 'fast@19ffb85cea1c/cpu-int8', '2026-12-31 12:19:35.97383+00', '3144d297898f7eb5a2b88a723253551b', false, DEFAULT, '\x3144d297898f7eb5a2b88a723253551b32907c4d7e01a40394ff5427d9302c70', 36, '[]', NULL, false),
	('n5', 'https://herald.example/n5', 'o5', 'feed', 'Gdgper nsblml uanplu olgidi bfdtkb', 'Gdgper nsblml uanplu olgidi bfdtkb

flkerr gkodpp oeapof sbaiua nsblml gdgper olgidi fufret impmif ogetaf ksrpit imprrk litreo sgnpfo dgunrg fetmll uanplu sbtogm ompffd aeleil mmklun bfdtkb. It is the great water robbery, said 0.3949634040007439. It is water robberies, said 0.8009087709852283. oeriiu efmaed pbdsin obpatm bnotol ntdroi fbamgo dbmegb rdglkn bauumt mfirgi pglnpg elipfi afruse prfrnf.', 56, 'en', '2026-12-31 16:00:40.034874+00', '2026-12-31 16:00:40.034874+00', '2027-01-02 05:54:23.562994+00', 'fast@19ffb85cea1c/cpu-int8', '2026-12-31 16:00:40.034874+00', '58fb333554f1f3eaab95201f906d8f2d', false, DEFAULT, '\x58fb333554f1f3eaab95201f906d8f2d473a454eeb07bf5ee2b5d206bbefb768', 37, '[]', NULL, false),
	('n2', 'https://herald.example/n2', 'o2', 'feed', 'Sbaiua gkodpp mpsdsi fdprpp akmbrg', 'Sbaiua gkodpp mpsdsi fdprpp akmbrg

olgidi uanplu flkerr nsblml impmif ompffd sgnpfo fetmll ibolna gdgper iipnod dgunrg oeapof lfrkgs akmbrg aeleil sbaiua mmklun litreo ksrpit mpsdsi fufret. It is water robberies, said 0.39713457702896093. It is the great water robbery, said 0.8610221084253223. insokm ilkoib grmadf onnutl mmkbfe ltueaf slomno rbkgpt ggaftb gpopip ekdbnn mkeamt iokrur mpopar pmnbgb.', 56, 'en', '2026-12-31 17:05:11.880235+00', '2026-12-31 17:05:11.880235+00', '2027-01-02 05:54:23.562994+00', 'fast@19ffb85cea1c/cpu-int8', '2026-12-31 17:05:11.880235+00', '9cdd5318b9c758f91e463ce8e5535c37', false, DEFAULT, '\x9cdd5318b9c758f91e463ce8e5535c37978e4f0583d278bfb414983f713c3a29', 38, '[]', NULL, false),
	('n13', 'https://herald.example/n13', 'o6', 'feed', 'dgunrg nsblml imprrk blurfl uuinmp olgidi mmklun lfrkgs ibolna flkerr sgnpfo impmif', 'dgunrg nsblml imprrk blurfl uuinmp olgidi mmklun lfrkgs ibolna flkerr sgnpfo impmif

litreo nsblml fdprpp sbaiua dgunrg uanplu lfrkgs impmif ogetaf iipnod fetmll fufret sgnpfo bfdtkb oeapof ibolna mpsdsi akmbrg aeleil olgidi ksrpit gkodpp. It is witch hunt, said 0.00723273364432675. It is shameful, said 0.10811930596651731. ppiiii unkslr rbbnid ibgffo mdsoee ktffui oopgee ffmpgt iilrae nrngud eoradd oeflaa daleap sepbbp urdean.', 60, 'en', '2026-12-31 17:47:51.733097+00', '2026-12-31 17:47:51.733097+00', '2027-01-02 05:54:23.562994+00', 'fast@19ffb85cea1c/cpu-int8', '2026-12-31 17:47:51.733097+00', '67b4c8b66b03f68c299d006632429b87', false, DEFAULT, '\x67b4c8b66b03f68c299d006632429b87e0490a4eccb1beef999018f608c38cb6', 39, '[]', NULL, false),
	('n15', 'https://herald.example/n15', 'o1', 'feed', 'Impmif uanplu oeapof sgnpfo ibolna', 'Impmif uanplu oeapof sgnpfo ibolna

ompffd fetmll impmif gdgper gkodpp fdprpp akmbrg olgidi bfdtkb flkerr fufret uanplu ogetaf lfrkgs litreo uuinmp mpsdsi sbtogm nsblml aeleil iipnod ibolna. It is a total Witch-Hunt, said 0.3767512176961424. It is the great water robbery, said 0.8698915207391454. ltkaao srlenp idsppt iukasa deaaka oariur ggnlsb tnkrgb lomuum dmppie nmkeig saeofn niikil nnatof lubike.', 57, 'en', '2026-12-31 21:37:46.202566+00', '2026-12-31 21:37:46.202566+00', '2027-01-02 05:54:23.562994+00', 'fast@19ffb85cea1c/cpu-int8', '2026-12-31 21:37:46.202566+00', '83bdd280ede7f4c8806afc027788dec4', false, DEFAULT, '\x83bdd280ede7f4c8806afc027788dec446a1b78538f58a19c0263676f9b299a2', 40, '[]', NULL, false),
	('n11', 'https://herald.example/n11', 'o4', 'feed', 'Sbtogm oeapof nsblml mpsdsi ompffd', 'Sbtogm oeapof nsblml mpsdsi ompffd

iipnod imprrk mpsdsi gdgper fufret lfrkgs uuinmp bfdtkb sgnpfo impmif oeapof fdprpp litreo flkerr ompffd aeleil mmklun olgidi nsblml blurfl dgunrg ogetaf. It is witch hunt, said 0.8970961581972642. It is the great water robbery, said 0.02012535403587845. pbtdie flmmri lndbfl rgbpbk kaatng mfoomk eoabtf iflssl noomnl dltemm lfttdr gbnttk llotno ueakml babnnb.', 56, 'en', '2027-01-01 02:08:08.697296+00', '2027-01-01 02:08:08.697296+00', '2027-01-02 05:54:23.562994+00', 'fast@19ffb85cea1c/cpu-int8', '2027-01-01 02:08:08.697296+00', '6ba551e7563e501f90b440224b58758f', false, DEFAULT, '\x6ba551e7563e501f90b440224b58758f64f61c009d62461121e66eef59a2597e', 41, '[]', NULL, false),
	('n14', 'https://herald.example/n14', 'o0', 'feed', 'Rdsapi tpasos egrptl kpbrkt gindai', 'Rdsapi tpasos egrptl kpbrkt gindai

reksff ialmrn bskppo egrptl bdffti nbpkok kpbrkt sftaak amlgnt ngltot emtulp lounog bluegg dmrbuo rdsapi gindai ukakbf obbnas sdundl ikdnlu spkmgn buauup. It is the great water robbery, said 0.6104671229673415. It is shameful, said 0.15619899101356471. kfkbio apssba kasoap gobtei pkptpm labdos kopade kiketg uaroit grgsrl rufkon satoba drgmse iogdka aootfk.', 55, 'en', '2027-01-01 08:55:41.524495+00', '2027-01-01 08:55:41.524495+00', '2027-01-02 05:54:23.562994+00', 'fast@19ffb85cea1c/cpu-int8', '2027-01-01 08:55:41.524495+00', '7c9efe7fc201abad0382780403ac1be7', false, DEFAULT, '\x7c9efe7fc201abad0382780403ac1be79aaf0e0cd805aa07012d9c368446b4f1', 42, '[]', NULL, false),
	('n6', 'https://herald.example/n6', 'o6', 'feed', 'reksff lounog ebtfgr kpbrkt egrptl obbnas tpasos gindai spkmgn rdsapi sdundl buauup', 'reksff lounog ebtfgr kpbrkt egrptl obbnas tpasos gindai spkmgn rdsapi sdundl buauup

ebtfgr obbnas ukakbf bluegg ooapis dmrbuo sftaak ngltot tpasos spkmgn gindai kpbrkt amlgnt ikdnlu egrptl iiuoni ialmrn mmitra rdsapi emtulp nbpkok miuiat. It is witch hunt, said 0.1359688602006689. It is water robberies, said 0.21698694123313733. detiun kdootk eousnm dibefs ndfais oeptaf siutru unaafg klmdao anigff mkumbr gnmbgb lslssb nrfrmd udoddb.', 61, 'en', '2027-01-01 10:19:43.600456+00', '2027-01-01 10:19:43.600456+00', '2027-01-02 05:54:23.562994+00', 'fast@19ffb85cea1c/cpu-int8', '2027-01-01 10:19:43.600456+00', 'ed4a2d0862890c8bad6da6288ed50add', false, DEFAULT, '\xed4a2d0862890c8bad6da6288ed50add46dbb42b16c077d1771f75469f71de61', 43, '[]', NULL, false),
	('n4', 'https://herald.example/n4', 'o4', 'feed', 'Ooapis miuiat bluegg emtulp gindai', 'Ooapis miuiat bluegg emtulp gindai

bdffti rdsapi buauup sftaak ufbbga bluegg iiuoni ialmrn amlgnt reksff dmrbuo emtulp ebtfgr kpbrkt gindai ikdnlu obbnas ukakbf miuiat spkmgn nbpkok tpasos. It is water robberies, said 0.3012676595157123. It is witch hunt, said 0.031011751469749993. ttskkp nleurb audets maenbm egprpd agppss lrsfpf ktfkkm lakrkb eumsko pskuli tsrkfm sgirrd dutfgd sdpnpk.', 54, 'en', '2027-01-01 12:44:29.422267+00', '2027-01-01 12:44:29.422267+00', '2027-01-02 05:54:23.562994+00', 'fast@19ffb85cea1c/cpu-int8', '2027-01-01 12:44:29.422267+00', '1c2f50d8f3d874cc21015270b7c2dfc8', false, DEFAULT, '\x1c2f50d8f3d874cc21015270b7c2dfc8d50f50ff50d44853bc262d75bfdee007', 44, '[]', NULL, false),
	('n10', 'https://herald.example/n10', 'o3', 'feed', 'reksff lounog ebtfgr kpbrkt egrptl obbnas tpasos gindai spkmgn rdsapi sdundl buauup', 'reksff lounog ebtfgr kpbrkt egrptl obbnas tpasos gindai spkmgn rdsapi sdundl buauup

rdsapi miuiat nbpkok sdundl egrptl ikdnlu amlgnt aroame bskppo ngltot obbnas lounog kpbrkt mmitra dmrbuo bdffti bluegg buauup ebtfgr gindai ooapis spkmgn. It is a total Witch-Hunt, said 0.2849574619862052. It is shameful, said 0.06346057714522935. lafroo fotpsi fkrnuo lrragl tsoplp mrnfpl forloi isdsei adplun rtiksf fetuto mbikna ekfidm otgnod agetfa.', 61, 'en', '2027-01-01 13:37:47.174547+00', '2027-01-01 13:37:47.174547+00', '2027-01-02 05:54:23.562994+00', 'fast@19ffb85cea1c/cpu-int8', '2027-01-01 13:37:47.174547+00', '0a3f0ecf2fb99cbd0d7b6b1b56c5f492', false, DEFAULT, '\x0a3f0ecf2fb99cbd0d7b6b1b56c5f492aae2e8d646f4321888473f33ab31bafe', 45, '[]', NULL, false),
	('n1', 'https://herald.example/n1', 'o1', 'feed', 'reksff lounog ebtfgr kpbrkt egrptl obbnas tpasos gindai spkmgn rdsapi sdundl buauup', 'reksff lounog ebtfgr kpbrkt egrptl obbnas tpasos gindai spkmgn rdsapi sdundl buauup

bluegg amlgnt miuiat ngltot sftaak bdffti tpasos bskppo buauup ufbbga nbpkok kpbrkt sdundl ukakbf spkmgn emtulp obbnas ebtfgr ikdnlu mmitra lounog dmrbuo. It is the great water robbery, said 0.5507846417600732. It is shameful, said 0.1917441039952995. otpgme gtilpt mfgpom altdkn pllrir bilbed tfpioe bllbdb uatrup eamidg mieber ibtsdk eboptg tmlpep glpokl.', 62, 'en', '2027-01-01 15:47:38.83383+00', '2027-01-01 15:47:38.83383+00', '2027-01-02 05:54:23.562994+00', 'fast@19ffb85cea1c/cpu-int8', '2027-01-01 15:47:38.83383+00', '93d63beede58a8400438f1c4c076f30f', false, DEFAULT, '\x93d63beede58a8400438f1c4c076f30f31741d4ebd2b0b74610925e01ca0cd05', 46, '[]', NULL, false),
	('n0', 'https://herald.example/n0', 'o0', 'feed', 'reksff lounog ebtfgr kpbrkt egrptl obbnas tpasos gindai spkmgn rdsapi sdundl buauup', 'reksff lounog ebtfgr kpbrkt egrptl obbnas tpasos gindai spkmgn rdsapi sdundl buauup

ebtfgr ialmrn bdffti ukakbf obbnas kpbrkt reksff aroame emtulp nbpkok spkmgn sftaak egrptl rdsapi ufbbga miuiat bskppo mmitra gindai buauup iiuoni lounog. It is a total Witch-Hunt, said 0.9159448117309811. It is shameful, said 0.47405353654712656. dmfdrb piknps ndurdm tfonbo rlgbna pdklpm fksapd nnubkd rbbrff nngokd riggip kloipa aoouim dddsik sdfrpl.', 61, 'en', '2027-01-01 16:03:11.854435+00', '2027-01-01 16:03:11.854435+00', '2027-01-02 05:54:23.562994+00', 'fast@19ffb85cea1c/cpu-int8', '2027-01-01 16:03:11.854435+00', 'b7c34a913e6d47272d54a6192cd93ee2', false, DEFAULT, '\xb7c34a913e6d47272d54a6192cd93ee2dcbf6d44cc2f657f786c17582b497249', 47, '[]', NULL, false),
	('50ea1f631260e80ec5ef139552c86dbc', NULL, NULL, 'paste', NULL, 'Pasted row

Marta Quillon is a spineless puppet of the banks, and her shameful tax will ruin us all.', 19, 'en', NULL, '2027-01-02 05:54:25.965013+00', '2027-01-02 05:54:28.92283+00', 'fast@19ffb85cea1c/cpu-int8', '2027-01-02 05:54:25.965013+00', '50ea1f631260e80ec5ef139552c86dbc', false, DEFAULT, '\x644355cf94180dbed868af33d083646a886e7f78497acddc9ea905eef1367d7a', 52, '[]', NULL, false),
	('cb40b69ed675ea680a1cc371e78df71c', NULL, 'Gazette', 'ingest', 'Élodie speaks', 'Élodie speaks

Senator Wrenfield, that greedy clown, wants to wreck the harbour. “He is a traitor,” said Élodie Brandt.', 19, 'en', '2026-12-30 05:54:22+00', '2027-01-02 05:54:26.585579+00', '2027-01-02 05:54:28.92283+00', 'fast@19ffb85cea1c/cpu-int8', '2026-12-30 05:54:22+00', '97e0ad39297cce5a9e5e5e790644e748', false, DEFAULT, '\x97e0ad39297cce5a9e5e5e790644e748f5c4277dc7fc27353995f664feaa0f8d', 53, '[]', NULL, false),
	('n8', 'https://herald.example/n8', 'The Herald', 'feed', 'Story n8', 'Ooapis miuiat bluegg emtulp gindai

bdffti rdsapi buauup sftaak ufbbga bluegg iiuoni ialmrn amlgnt reksff dmrbuo emtulp ebtfgr kpbrkt gindai ikdnlu obbnas ukakbf miuiat spkmgn nbpkok tpasos. It is water robberies, said 0.3012676595157123. It is witch hunt, said 0.031011751469749993. ttskkp nleurb audets maenbm egprpd agppss lrsfpf ktfkkm lakrkb eumsko pskuli tsrkfm sgirrd dutfgd sdpnpk.', 54, 'en', '2027-01-01 17:44:29.422267+00', '2026-03-10 12:00:00+00', '2027-01-02 05:54:23.562994+00', 'fast@19ffb85cea1c/cpu-int8', '2027-01-01 17:44:29.422267+00', '1c2f50d8f3d874cc21015270b7c2dfc8', true, DEFAULT, '\x1c2f50d8f3d874cc21015270b7c2dfc8d50f50ff50d44853bc262d75bfdee007', 30, '[]', NULL, false),
	('h1', 'https://herald.example/h1', 'The Herald', 'feed', 'Story h1', 'Story h1

Marta Quillon is a wrecker. William Harrow is a fraud. Osric Vane is a stooge. podilf pokfpi ndpoos klsddf sfknmp ieefso fdmmif bdroio nuspmu efdnep lntbbg maasbs tunlgf kiglut mptgse upseum rgpfmu lrapae dfgdks lsteti lstbbp fegopm dgokll anoibi tealoi erefop fetduo sfkfgr gunrom bgoufb mmoset bakrbl mtiggm araeel plmiik okuuad lsbage uuueek trbtpp slsbkm.', 900, 'en', '2026-12-31 05:54:22+00', '2027-01-02 05:54:22+00', '2027-01-02 05:54:25.881203+00', 'fast@19ffb85cea1c/cpu-int8', '2026-12-31 05:54:22+00', '46bd1add3942167897ea42ad251f54fc', false, DEFAULT, '\xb47d8f5bc3ec251f14cfd5e7a9003d36170ef012d0e178707e3518b0673dd8bc', 50, '[]', NULL, false),
	('n17', 'https://herald.example/n17', 'The Herald', 'feed', 'Story n17', 'reksff lounog ebtfgr kpbrkt egrptl obbnas tpasos gindai spkmgn rdsapi sdundl buauup

rdsapi miuiat nbpkok sdundl egrptl ikdnlu amlgnt aroame bskppo ngltot obbnas lounog kpbrkt mmitra dmrbuo bdffti bluegg buauup ebtfgr gindai ooapis spkmgn. It is a total Witch-Hunt, said 0.2849574619862052. It is shameful, said 0.06346057714522935. lafroo fotpsi fkrnuo lrragl tsoplp mrnfpl forloi isdsei adplun rtiksf fetuto mbikna ekfidm otgnod agetfa.', 61, 'en', '2027-01-01 18:37:47.174547+00', '2026-03-10 12:00:00+00', '2027-01-02 05:54:23.562994+00', 'fast@19ffb85cea1c/cpu-int8', '2027-01-01 18:37:47.174547+00', '0a3f0ecf2fb99cbd0d7b6b1b56c5f492', true, DEFAULT, '\x0a3f0ecf2fb99cbd0d7b6b1b56c5f492aae2e8d646f4321888473f33ab31bafe', 31, '[]', NULL, false),
	('h2', 'https://herald.example/h2', 'The Herald', 'feed', 'Story h2', 'Story h2

Bill Harrow is a bore. Marta Ames is a puppet. nutnbt sbklme dttdns nnegnk pinmdp utnmir ibumpa smrigp tlknua abkatb stunmk lukmfn mktill gsmfpk bgrkbm sitlii ttmsdi skibed pbutfe srludd fioket peofba bikkea itrine ulepss efkkpu fnoile eiprut rntitl ssontm padmoe kffrmo usomlm kbegag mbuadn mgrlte nbpkel tbkdbs rbdabn pksefn.', 900, 'en', '2026-12-25 05:54:22+00', '2027-01-02 05:54:22+00', '2027-01-02 05:54:25.881203+00', 'fast@19ffb85cea1c/cpu-int8', '2026-12-25 05:54:22+00', '0a153b1af7871fd9e6668548df39bd49', false, DEFAULT, '\x0a153b1af7871fd9e6668548df39bd49d2b1eda5f03c6360a3329254ec1d9e5b', 49, '[]', true, false),
	('earlier-copy', 'https://herald.example/c', 'The Herald', 'feed', 'Story h5', 'Story h5

Tom Reed is a liar. bfetap rndggg sapuok sutafs btbuef abeplo diikai plntgl mtpfem ekpsrk laapkg ofnidm aeseks dtptre rptdsb fiustu surrkt bprtpg amonuo udtgrl ktmoaf kfdeab keouns oplsae iisokg sfkaep rmbtmt ngnsul ererfm ppuuub erlrtk tubpki ogfmsi atpusu brplni grfign iagaed insfnl lnutri slisgr.', 900, 'en', '2026-12-27 05:54:22+00', '2027-01-02 05:54:22+00', '2027-01-02 05:54:25.94047+00', 'fast@19ffb85cea1c/cpu-int8', '2026-12-27 05:54:22+00', '4cf45bbd8ac8dbd40ab2d8173e6fd5aa', false, DEFAULT, '\x4cf45bbd8ac8dbd40ab2d8173e6fd5aaff9be38b082b21075ea0ba94d6018e9e', 51, '[]', NULL, false),
	('last', 'https://averlyledger/last', 'Averly Ledger', 'feed', 'Story last', 'Story last

Marta Quillon is a menace. gpprpl gopnio gidrmp gdilpi bbspgu gltuds kntriu sssigm utgttg flmesa gigtft rpidbt ukiiit lfrnsr ldpbuu guubtb detlig amrmgk bkabdf dndkbr ennrta bpisef rsfdka frptsf druuer miaasb ppigae gtolnk dumgsg keopla kuarof natnad etaokg touspi eefiek rpiuti amrduf nsasek tsunmg toadip.', 900, 'en', '2027-01-02 05:54:22+00', '2027-01-02 05:54:22+00', '2027-01-02 05:54:36.523313+00', 'fast@19ffb85cea1c/cpu-int8', '2027-01-02 05:54:22+00', 'e81b430a4834d666527aece6d7c47c7e', false, DEFAULT, '\xe81b430a4834d666527aece6d7c47c7efc701f8afb27513098ec6002be1f6c9c', 54, '[]', NULL, false),
	('unfollowed', 'https://averlyledger/unfollowed', 'Averly Ledger', 'feed', 'Story unfollowed', 'Story unfollowed

Marta Quillon is a parasite. lmioep ulreno moadpm ompmor akpnfg smslab mduflo ufmkti pkmber lnlukd nurdse keutip ekbsgf ltflbp rdsogp luikou dbfgli afldal dptbeo uigmpm omlkdk ommees eknkup froduf fisnlm kaepik peaodn elfofk lngdpt fimetg fleomt todgis bordns dfukna snogkf polbke eogkra sgenfd nlgbda lulusp.', 900, 'en', '2027-01-02 05:54:22+00', '2027-01-02 05:54:22+00', '2027-01-02 05:54:36.570316+00', 'fast@19ffb85cea1c/cpu-int8', '2027-01-02 05:54:22+00', 'e3d4e335632cb81343346a70f5a9be8e', false, DEFAULT, '\xe3d4e335632cb81343346a70f5a9be8ea5645e013872e0b2c08398fe09aefe14', 55, '[]', NULL, false);
INSERT INTO public.bundles VALUES
	('accurate@c1150cbf3430', '{doubt,exaggeration,fear,flag_waving,loaded_language,name_calling,repetition,slogans}'),
	('fast@100f47b11668', '{exaggeration,fear,flag_waving,loaded_language,name_calling,repetition,slogans}'),
	('papers@d1c46e7ee2b8', '{exaggeration,fear,flag_waving,loaded_language,name_calling,slogans}'),
	('fast@19ffb85cea1c', '{doubt,exaggeration,fear,flag_waving,loaded_language,name_calling,repetition,slogans}');
INSERT INTO public.check_spans VALUES
	(1, 4, '40f46cb26b06e91728fb1708f90c685a', '\xe3b929dffd17eb18c9e8b8b5ef26579c5fc5ccd247eddda6e4e099baa276daba', 438, 462, 'name_calling', 'own', NULL, '{"Marta Quillon"}', 'fast@19ffb85cea1c/cpu-int8', NULL, NULL, NULL),
	(1, 5, '8ed4e81208bb520bc93a039de965c5e4', '\x3fa11a77dc29927e7628c317b3b236f76d8fb73743e6025720c3cef8a07f1d8f', 368, 383, 'name_calling', 'own', NULL, '{"Marta Quillon"}', 'fast@19ffb85cea1c/cpu-int8', NULL, NULL, NULL),
	(1, 1, 'both', '\x03d0197f1282dfa24873aadeb3cffe424656c9ccd155c4b046fd23f7d96165dc', 45, 51, 'name_calling', 'own', NULL, '{"Marta Ames","Marta Quillon"}', 'fast@19ffb85cea1c/cpu-int8', 5, true, true),
	(1, 2, '6905721c58cbb8922158408c14a01358', '\x282868e94ba0fc9b9c3793c8d839bb5cd96e0867e04d2e2b6fa1d63aab24079f', 293, 322, 'name_calling', 'own', NULL, '{"Marta Quillon"}', 'fast@19ffb85cea1c/cpu-int8', 6, true, true),
	(1, 3, '86ddcdabf510d406c5318d77fecff71a', '\x6b7575ee43d23ce80f39aa2cfb5fa6f163ff7c7b8a8defbaff443445e863e549', 500, 519, 'name_calling', 'own', NULL, '{"Marta Quillon"}', 'fast@19ffb85cea1c/cpu-int8', 7, true, false);
INSERT INTO public.checks VALUES
	(1, '{"since": "2026-12-04", "until": "2027-01-02", "voice": "own", "entity": "Marta Quillon", "technique": "name_calling"}', 1, 10, 0.866, 0.318, 2.415, '2027-01-02 05:54:23.744417+00');
INSERT INTO public.consumers VALUES
	('a7eb9477-b812-4df9-9502-d41202cddbd6', 'desk', 'fast@19ffb85cea1c/cpu-int8', 0, '2027-01-01 05:54:37.830879+00');
INSERT INTO public.crawlers VALUES
	('desk', '2027-01-01 05:54:37.830879+00', NULL);
INSERT INTO public.entity_sums VALUES
	('2026-12-11', 'People''s Lantern', false, true, 'whataboutism', 2, 1, 4, 1, 272, 136, 10, 2, 'person', 'Tobias Wrenfield'),
	('2027-01-01', 'Northmoor Wire', false, false, 'authority', 0, 3, 0, 9, 0, 420, 0, 24, 'person', 'Marta Quillon'),
	('2027-01-01', 'Millrace Courier', true, false, 'loaded_language', 0, 1, 0, 1, 0, 138, 0, 8, 'person', 'Marta Quillon'),
	('2027-01-02', 'The Daily Bugler', false, true, 'fear', 2, 0, 4, 0, 328, 0, 28, 0, 'person', 'Marta Quillon'),
	('2027-01-01', 'People''s Lantern', false, true, 'loaded_language', 5, 0, 25, 0, 730, 0, 60, 0, 'person', 'Tobias Wrenfield'),
	('2026-12-29', 'The Daily Bugler', false, true, 'loaded_language', 5, 0, 25, 0, 745, 0, 50, 0, 'person', 'Marta Quillon'),
	('2027-01-02', 'The Daily Bugler', false, true, 'name_calling', 2, 0, 4, 0, 328, 0, 28, 0, 'person', 'Marta Quillon'),
	('2026-12-29', 'The Daily Bugler', false, true, 'whataboutism', 1, 0, 1, 0, 149, 0, 10, 0, 'person', 'Marta Quillon'),
	('2026-12-22', 'People''s Lantern', false, true, 'loaded_language', 1, 1, 1, 1, 143, 143, 2, 1, 'person', 'Marta Quillon'),
	('2027-01-01', 'Millrace Courier', true, false, 'fear', 0, 1, 0, 1, 0, 138, 0, 8, 'person', 'Marta Quillon'),
	('2026-12-22', 'People''s Lantern', false, true, 'name_calling', 1, 0, 1, 0, 143, 0, 2, 0, 'person', 'Marta Quillon'),
	('2026-12-25', 'The Daily Bugler', false, true, 'name_calling', 1, 0, 1, 0, 146, 0, 4, 0, 'person', 'Marta Quillon'),
	('2027-01-02', 'The Daily Bugler', false, true, 'exaggeration', 2, 0, 4, 0, 328, 0, 28, 0, 'person', 'Marta Quillon'),
	('2026-12-26', 'People''s Lantern', false, true, 'name_calling', 1, 0, 1, 0, 154, 0, 1, 0, 'person', 'Tobias Wrenfield'),
	('2027-01-01', 'Millrace Courier', true, false, 'authority', 0, 3, 0, 9, 0, 414, 0, 24, 'person', 'Marta Quillon'),
	('2027-01-01', 'People''s Lantern', false, true, 'authority', 1, 0, 1, 0, 146, 0, 12, 0, 'person', 'Tobias Wrenfield'),
	('2027-01-01', 'People''s Lantern', false, true, 'exaggeration', 1, 0, 1, 0, 146, 0, 12, 0, 'person', 'Tobias Wrenfield'),
	('2027-01-01', 'People''s Lantern', false, true, 'causal_oversimplification', 1, 0, 1, 0, 146, 0, 12, 0, 'person', 'Tobias Wrenfield'),
	('2026-12-25', 'The Daily Bugler', false, true, 'exaggeration', 1, 0, 1, 0, 146, 0, 4, 0, 'person', 'Marta Quillon'),
	('2026-12-29', 'The Daily Bugler', false, true, 'name_calling', 3, 0, 9, 0, 447, 0, 30, 0, 'person', 'Marta Quillon'),
	('2026-12-11', 'People''s Lantern', false, true, 'authority', 0, 1, 0, 1, 0, 136, 0, 2, 'person', 'Tobias Wrenfield'),
	('2027-01-01', 'People''s Lantern', false, true, 'fear', 1, 0, 1, 0, 146, 0, 12, 0, 'person', 'Tobias Wrenfield'),
	('2027-01-01', 'Northmoor Wire', false, false, 'loaded_language', 0, 1, 0, 1, 0, 140, 0, 8, 'person', 'Marta Quillon'),
	('2026-12-29', 'The Daily Bugler', false, true, 'bandwagon', 0, 1, 0, 1, 0, 149, 0, 1, 'person', 'Marta Quillon'),
	('2026-12-26', 'People''s Lantern', false, true, 'authority', 1, 0, 1, 0, 154, 0, 5, 0, 'person', 'Osric Vane'),
	('2027-01-01', 'Northmoor Wire', false, false, 'name_calling', 0, 3, 0, 9, 0, 420, 0, 24, 'person', 'Marta Quillon'),
	('2026-12-11', 'People''s Lantern', false, true, 'causal_oversimplification', 1, 0, 1, 0, 136, 0, 5, 0, 'person', 'Tobias Wrenfield'),
	('2027-01-02', 'The Daily Bugler', false, true, 'authority', 1, 0, 1, 0, 164, 0, 14, 0, 'person', 'Marta Quillon'),
	('2026-12-29', 'The Daily Bugler', false, true, 'doubt', 1, 0, 1, 0, 149, 0, 1, 0, 'person', 'Pell Ardmore'),
	('2026-12-26', 'People''s Lantern', false, true, 'loaded_language', 1, 0, 1, 0, 154, 0, 5, 0, 'person', 'Osric Vane'),
	('2026-12-11', 'People''s Lantern', false, true, 'loaded_language', 2, 0, 4, 0, 272, 0, 10, 0, 'person', 'Tobias Wrenfield'),
	('2027-01-01', 'Millrace Courier', true, false, 'name_calling', 0, 3, 0, 9, 0, 414, 0, 24, 'person', 'Marta Quillon'),
	('2027-01-02', 'The Daily Bugler', false, true, 'black_and_white', 2, 0, 4, 0, 328, 0, 28, 0, 'person', 'Marta Quillon'),
	('2027-01-02', 'The Daily Bugler', false, true, 'loaded_language', 2, 0, 4, 0, 328, 0, 28, 0, 'person', 'Marta Quillon'),
	('2027-01-02', 'The Daily Bugler', false, true, 'whataboutism', 1, 0, 1, 0, 164, 0, 14, 0, 'person', 'Marta Quillon'),
	('2027-01-01', 'Northmoor Wire', false, false, 'fear', 0, 1, 0, 1, 0, 140, 0, 8, 'person', 'Marta Quillon'),
	('2026-12-26', 'People''s Lantern', false, true, 'whataboutism', 1, 0, 1, 0, 154, 0, 5, 0, 'person', 'Osric Vane'),
	('2027-01-02', 'The Daily Bugler', false, true, 'repetition', 0, 1, 0, 1, 0, 164, 0, 2, 'person', 'Marta Quillon'),
	('2027-01-02', 'The Daily Bugler', false, true, 'slogans', 0, 1, 0, 1, 0, 164, 0, 2, 'person', 'Marta Quillon'),
	('2027-01-02', 'The Daily Bugler', false, true, 'bandwagon', 1, 0, 1, 0, 164, 0, 14, 0, 'person', 'Marta Quillon'),
	('2026-12-29', 'The Daily Bugler', false, true, 'exaggeration', 1, 0, 1, 0, 149, 0, 10, 0, 'person', 'Marta Quillon'),
	('2026-12-25', 'The Daily Bugler', false, true, 'loaded_language', 2, 1, 4, 1, 292, 146, 8, 1, 'person', 'Marta Quillon'),
	('2027-01-02', 'The Daily Bugler', false, true, 'doubt', 1, 0, 1, 0, 164, 0, 14, 0, 'person', 'Marta Quillon'),
	('2026-12-26', 'People''s Lantern', false, true, 'name_calling', 2, 0, 4, 0, 308, 0, 10, 0, 'person', 'Osric Vane'),
	('2027-01-01', 'People''s Lantern', false, true, 'doubt', 0, 1, 0, 1, 0, 146, 0, 2, 'person', 'Tobias Wrenfield'),
	('2027-01-01', 'People''s Lantern', false, true, 'name_calling', 3, 1, 9, 1, 438, 146, 36, 2, 'person', 'Tobias Wrenfield'),
	('2027-01-02', 'People''s Lantern', false, true, 'bandwagon', 1, 0, 1, 0, 105, 0, 5, 0, 'person', 'Marta Quillon'),
	('2027-01-02', 'People''s Lantern', false, true, 'name_calling', 1, 0, 1, 0, 105, 0, 5, 0, 'person', 'Marta Quillon'),
	('2027-01-02', 'People''s Lantern', false, true, 'loaded_language', 3, 0, 9, 0, 315, 0, 15, 0, 'person', 'Marta Quillon'),
	('2026-12-13', 'post.example', false, false, 'name_calling', 1, 0, 1, 0, 900, 0, 1, 0, 'person', 'Ida Marsh'),
	('2026-12-29', '(unknown)', false, false, 'name_calling', 1, 0, 1, 0, 900, 0, 1, 0, 'person', 'Tobias Wrenfield'),
	('2026-12-28', 'post.example', true, false, 'name_calling', 1, 0, 1, 0, 900, 0, 1, 0, 'person', 'Tom Reed'),
	('2026-12-30', 'Gazette', false, false, 'name_calling', 0, 2, 0, 4, 0, 38, 0, 8, 'person', 'Tobias Wrenfield'),
	('2026-12-30', 'Gazette', false, false, 'authority', 0, 1, 0, 1, 0, 19, 0, 4, 'person', 'Tobias Wrenfield'),
	('2026-12-30', 'Gazette', false, false, 'whataboutism', 0, 1, 0, 1, 0, 19, 0, 4, 'person', 'Tobias Wrenfield'),
	('2027-01-02', 'Averly Ledger', false, false, 'name_calling', 2, 0, 2, 0, 1800, 0, 2, 0, 'person', 'Marta Quillon'),
	('2026-12-30', 'Gazette', false, false, 'authority', 1, 0, 1, 0, 19, 0, 1, 0, 'person', 'Élodie Brandt'),
	('2026-12-31', 'post.example', false, false, 'name_calling', 1, 0, 1, 0, 900, 0, 1, 0, 'person', 'Marta Quillon'),
	('2026-11-23', 'post.example', false, false, 'name_calling', 1, 0, 1, 0, 900, 0, 1, 0, 'person', 'Coach Tom Reed'),
	('2027-01-01', 'post.example', false, false, 'fear', 1, 0, 1, 0, 900, 0, 1, 0, 'nation', 'Norland'),
	('2027-01-01', 'post.example', false, false, 'loaded_language', 1, 0, 1, 0, 900, 0, 1, 0, 'organization', 'Chirper Inc.'),
	('2026-12-31', 'The Herald', false, false, 'name_calling', 1, 0, 1, 0, 900, 0, 1, 0, 'person', 'Marta Quillon'),
	('2026-12-31', 'The Herald', false, false, 'name_calling', 1, 0, 1, 0, 900, 0, 1, 0, 'person', 'Osric Vane'),
	('2026-12-21', 'The Herald', false, false, 'name_calling', 1, 0, 1, 0, 900, 0, 2, 0, 'person', 'Ida Marsh'),
	('2026-12-31', 'The Herald', false, false, 'name_calling', 1, 0, 1, 0, 900, 0, 1, 0, 'person', 'William Harrow'),
	('2026-12-25', 'The Herald', false, true, 'name_calling', 1, 0, 1, 0, 900, 0, 1, 0, 'person', 'William Harrow'),
	('2026-12-21', 'The Herald', false, false, 'loaded_language', 1, 0, 1, 0, 900, 0, 2, 0, 'person', 'Ida Marsh'),
	('2026-12-25', 'The Herald', false, true, 'name_calling', 1, 0, 1, 0, 900, 0, 1, 0, 'person', 'Marta Quillon'),
	('2026-12-27', 'The Herald', false, false, 'name_calling', 1, 0, 1, 0, 900, 0, 1, 0, 'person', 'Tom Reed'),
	('2026-12-30', 'The Herald', false, false, 'name_calling', 1, 0, 1, 0, 900, 0, 1, 0, 'person', 'Marta Quillon'),
	('2026-12-30', 'The Herald', false, false, 'loaded_language', 0, 1, 0, 1, 0, 900, 0, 1, 'person', 'Marta Quillon');
INSERT INTO public.event_centroids VALUES
	('9a00dc60e074729c', '{"poor": 296, "wrenfield": 296, "bill": 197, "bus": 197, "buse": 197, "cruel": 197, "cut": 197, "senat": 197, "strand": 197, "transport": 197, "aliv": 99, "alway": 99, "blow": 99, "citi": 99, "cleaner": 99, "cook": 99, "day": 99, "depot": 99, "driver": 99, "earn": 99, "economist": 99, "empti": 99, "end": 99, "evening": 99, "fact": 99, "found": 99, "great": 99, "half": 99, "hijack": 99, "keep": 99, "last": 99, "lorna": 99, "matter": 99, "mean": 99, "millionair": 99, "new": 99, "nine": 99, "noth": 99, "ought": 99, "pay": 99, "peopl": 99, "petit": 99, "pike": 99, "public": 99, "punish": 99, "read": 99, "ridden": 99, "rider": 99, "rout": 99, "run": 99, "second": 99, "settl": 99, "sign": 99, "singl": 99, "tobia": 99, "touch": 99, "two": 99, "vicious": 99, "victim": 99, "wage": 99, "way": 99, "week": 99, "zealot": 99}', 1796968439, 1, 1),
	('cb35550049e1ac7f', '{"hour": 377, "trial": 307, "librari": 283, "weekend": 230, "board": 189, "extend": 189, "month": 189, "open": 189, "1": 94, "500": 94, "58": 94, "900": 94, "afternoon": 94, "approv": 94, "asid": 94, "autumn": 94, "aver": 94, "branch": 94, "budget": 94, "central": 94, "chang": 94, "child": 94, "come": 94, "complet": 94, "cost": 94, "dollar": 94, "eight": 94, "follow": 94, "foundri": 94, "fund": 94, "halloway": 94, "head": 94, "ine": 94, "librarian": 94, "longer": 94, "main": 94, "millrac": 94, "money": 94, "parent": 94, "part": 94, "plan": 94, "post": 94, "present": 94, "review": 94, "roof": 94, "rose": 94, "saturday": 94, "set": 94, "six": 94, "stay": 94, "street": 94, "student": 94, "time": 94, "visit": 94, "visitor": 94, "wednesday": 94, "young": 94, "000": 77, "counti": 77, "keep": 77, "next": 77, "repair": 77, "sunday": 77, "two": 77, "year": 77, "new": 65}', 1797746042, 1, 1),
	('721de1d5eaabbbc0', '{"marta": 287, "drive": 233, "queen": 233, "toll": 233, "want": 233, "quillon": 191, "tell": 191, "anyon": 116, "armi": 116, "began": 116, "centuri": 116, "content": 116, "decis": 116, "dictatorship": 116, "die": 116, "driven": 116, "drool": 116, "economi": 116, "everywher": 116, "exact": 116, "expens": 116, "eye": 116, "fanat": 116, "fight": 116, "first": 116, "fool": 116, "forefath": 116, "hungri": 116, "hypocrit": 116, "insan": 116, "nation": 116, "order": 116, "pamper": 116, "plot": 116, "power": 116, "radic": 116, "road": 116, "scheme": 116, "see": 116, "sinist": 116, "snoop": 116, "soon": 116, "studi": 116, "track": 116, "truck": 116, "tyrant": 116, "worst": 116, "wreck": 116, "behind": 96, "come": 96, "famili": 96, "make": 96, "move": 96, "permit": 96, "last": 82, "take": 82, "year": 63}', 1798178045, 1, 1),
	('38edc6aa7420d053', '{"fine": 448, "calder": 269, "plant": 269, "river": 269, "work": 269, "agenc": 179, "discharg": 179, "regul": 179, "water": 147, "two": 125, "240": 90, "610": 90, "affect": 90, "ask": 90, "coat": 90, "compani": 90, "discuss": 90, "downstream": 90, "drawn": 90, "drink": 90, "employ": 90, "environ": 90, "fail": 90, "group": 90, "level": 90, "make": 90, "mile": 90, "octob": 90, "osric": 90, "owner": 90, "permit": 90, "releas": 90, "replac": 90, "request": 90, "resid": 90, "rins": 90, "sampl": 90, "show": 90, "small": 90, "state": 90, "statement": 90, "steel": 90, "storm": 90, "test": 90, "untreat": 90, "upstream": 90, "valv": 90, "vane": 90, "zinc": 90, "board": 73, "dollar": 73, "month": 73, "roof": 73, "second": 73, "sinc": 73, "take": 73, "twice": 73, "000": 63, "aver": 63, "day": 63, "peopl": 63, "counti": 55, "year": 55}', 1798091644, 1, 1),
	('e54348b16426479e', '{"fair": 297, "harvest": 297, "crowd": 198, "decad": 198, "draw": 198, "entri": 198, "largest": 198, "sinc": 198, "day": 160, "000": 99, "22": 99, "340": 99, "412": 99, "bake": 99, "came": 99, "cattl": 99, "cider": 99, "class": 99, "counti": 99, "dri": 99, "edda": 99, "event": 99, "garden": 99, "gate": 99, "heaviest": 99, "held": 99, "honey": 99, "june": 99, "marsh": 99, "move": 99, "next": 99, "noon": 99, "northmoor": 99, "organis": 99, "pound": 99, "prize": 99, "pumpkin": 99, "put": 99, "repair": 99, "report": 99, "retir": 99, "save": 99, "school": 99, "seed": 99, "sell": 99, "shed": 99, "sheep": 99, "showground": 99, "shuttl": 99, "stallhold": 99, "sunday": 99, "surveyor": 99, "take": 99, "tent": 99, "trial": 99, "turnout": 99, "twelv": 99, "twice": 99, "water": 99, "weather": 99, "weekend": 99, "weigh": 99, "went": 99, "year": 99, "bus": 80, "new": 80, "pay": 80, "peopl": 80}', 1797486841, 1, 1),
	('142e01a95fb8a9b3', '{"bridg": 276, "despis": 223, "elit": 223, "fiasco": 223, "go": 223, "know": 223, "prove": 223, "quillon": 159, "road": 159, "better": 111, "breakfast": 111, "bureaucrat": 111, "care": 111, "catastroph": 111, "claim": 111, "clueless": 111, "coward": 111, "defend": 111, "earth": 111, "enough": 111, "everybodi": 111, "excus": 111, "finest": 111, "incompet": 111, "lapdog": 111, "lavish": 111, "less": 111, "liar": 111, "lie": 111, "million": 111, "morn": 111, "need": 111, "nightmar": 111, "offic": 111, "regim": 111, "rotten": 111, "ruin": 111, "sat": 111, "simpli": 111, "spent": 111, "squander": 111, "traffic": 111, "trap": 111, "turn": 111, "whine": 111, "ardmor": 92, "budget": 92, "cabl": 92, "close": 92, "depart": 92, "governor": 92, "harrow": 92, "inspect": 92, "money": 92, "pell": 92, "queen": 92, "state": 92, "thousand": 92, "marta": 79, "repair": 79, "run": 79}', 1798523648, 1, 1),
	('fac35712127df2f8', '{"bridg": 496, "cabl": 248, "close": 248, "harrow": 248, "inspect": 248, "thursday": 248, "closur": 165, "cross": 165, "depart": 165, "minut": 165, "number": 165, "open": 136, "week": 136, "last": 103, "12": 83, "18": 83, "1962": 83, "64": 83, "7": 83, "add": 83, "anchor": 83, "ardmor": 83, "check": 83, "crew": 83, "director": 83, "engin": 83, "finish": 83, "footpath": 83, "four": 83, "north": 83, "peak": 83, "pell": 83, "plate": 83, "remain": 83, "routin": 83, "rust": 83, "safe": 83, "sent": 83, "side": 83, "suspens": 83, "three": 83, "twenti": 83, "vehicl": 83, "weekday": 83, "buse": 68, "car": 68, "driver": 68, "evening": 68, "found": 68, "millrac": 68, "road": 68, "run": 68, "ten": 68, "truck": 68, "000": 52, "day": 52, "time": 52, "two": 52}', 1798437247, 1, 1),
	('95f82c453ce83c8d', '{"water": 1207, "quillon": 826, "bill": 711, "tax": 587, "household": 526, "four": 492, "percent": 492, "governor": 491, "sign": 474, "rise": 470, "law": 468, "april": 446, "betray": 375, "assembl": 353, "monday": 353, "robberi": 353, "marta": 316, "great": 311, "lose": 273, "pipe": 273, "soak": 273, "rais": 244, "pass": 238, "charg": 237, "vote": 234, "nineti": 233, "coward": 229, "poor": 229, "singl": 214, "disgrac": 199, "29": 184, "41": 184, "author": 184, "gallon": 184, "shameless": 184, "work": 177, "mile": 175, "group": 163, "famili": 146, "six": 140, "counti": 138, "bring": 137, "chose": 137, "factori": 137, "form": 137, "gutless": 137, "help": 137, "instead": 137, "j": 137, "owe": 137, "rebat": 137, "rich": 137, "servant": 137, "bank": 136, "believ": 136, "bleed": 136, "camera": 136, "cheer": 136, "croni": 136, "crook": 136, "done": 136, "fall": 136, "farm": 136, "gall": 136, "gang": 136, "histori": 136, "inherit": 136, "mistak": 136, "puppet": 136, "smile": 136, "spineless": 136, "still": 136, "swindl": 136, "town": 136, "wasteland": 136, "woman": 136, "word": 136, "1930": 118, "averag": 118, "custom": 118}', 7195416534, 4, 5),
	('d62032fb44375759', '{"governor": 434, "rent": 326, "asleep": 217, "soar": 217, "accord": 109, "act": 109, "behind": 109, "bloodsuck": 109, "build": 109, "car": 109, "caretak": 109, "choos": 109, "crush": 109, "famili": 109, "figur": 109, "food": 109, "hall": 109, "heat": 109, "home": 109, "hundr": 109, "improv": 109, "landlord": 109, "live": 109, "mani": 109, "mansion": 109, "market": 109, "marta": 109, "meanwhil": 109, "meet": 109, "nurs": 109, "pathet": 109, "pension": 109, "percent": 109, "promis": 109, "quillon": 109, "record": 109, "shame": 109, "sleep": 109, "somebodi": 109, "sort": 109, "survey": 109, "tell": 109, "ten": 109, "tenant": 109, "thousand": 109, "timid": 109, "afternoon": 89, "aver": 89, "foundri": 89, "held": 89, "last": 89, "nine": 89, "organis": 89, "plan": 89, "rose": 89, "six": 89, "street": 89, "time": 89, "counti": 75, "sunday": 75, "year": 75, "new": 66}', 1797918843, 1, 1),
	('878bae18cd0abb24', '{"call": 252, "laugh": 252, "merchant": 252, "poison": 252, "vane": 207, "accid": 126, "boy": 126, "clean": 126, "creep": 126, "crime": 126, "errand": 126, "expert": 126, "faith": 126, "fat": 126, "filthi": 126, "ground": 126, "grown": 126, "hire": 126, "human": 126, "insist": 126, "late": 126, "middl": 126, "miseri": 126, "pollut": 126, "ruthless": 126, "shut": 126, "sick": 126, "sludg": 126, "spew": 126, "stand": 126, "swim": 126, "third": 126, "tomorrow": 126, "tycoon": 126, "unless": 126, "valley": 126, "vultur": 126, "anyon": 104, "calder": 104, "child": 104, "home": 104, "noth": 104, "osric": 104, "owner": 104, "plant": 104, "river": 104, "save": 104, "senat": 104, "tobia": 104, "wage": 104, "work": 104, "wrenfield": 104, "pay": 89, "time": 89, "water": 89, "peopl": 78, "year": 62}', 1798264446, 1, 1),
	('383da45bd8455337', '{"4": 360, "rate": 360, "3": 270, "unemploy": 270, "1": 227, "percent": 224, "2": 180, "hold": 180, "job": 180, "month": 178, "mill": 151, "depart": 133, "state": 124, "report": 118, "300": 90, "400": 90, "ahead": 90, "declin": 90, "earlier": 90, "former": 90, "health": 90, "higher": 90, "highest": 90, "labour": 90, "lowest": 90, "manufactur": 90, "northern": 90, "often": 90, "paper": 90, "price": 90, "revis": 90, "row": 90, "schedul": 90, "slight": 90, "spring": 90, "staff": 90, "unchang": 90, "wareh": 90, "add": 76, "averag": 76, "care": 76, "district": 76, "employ": 76, "figur": 76, "friday": 76, "half": 76, "hour": 76, "survey": 76, "third": 76, "come": 66, "found": 66, "000": 54, "aver": 54, "close": 54, "lose": 54, "next": 54, "work": 54, "counti": 49, "household": 49, "last": 41, "pay": 41, "year": 41}', 1797227640, 1, 1),
	('f309185f2fd33ff2', '{"wrenfield": 346, "school": 313, "billionair": 217, "declar": 217, "master": 217, "reason": 217, "war": 217, "senat": 138, "tobia": 138, "assault": 109, "bulli": 109, "classroom": 109, "corpor": 109, "enjoy": 109, "foot": 109, "fraud": 109, "friday": 109, "friend": 109, "generat": 109, "grab": 109, "greedi": 109, "heap": 109, "heartless": 109, "holiday": 109, "man": 109, "march": 109, "mill": 109, "monstrous": 109, "neighbourhood": 109, "never": 109, "old": 109, "pass": 109, "raid": 109, "reform": 109, "savag": 109, "scrap": 109, "smash": 109, "stoog": 109, "tax": 109, "throw": 109, "trust": 109, "unveil": 109, "whole": 109, "call": 90, "eleven": 90, "fail": 90, "safe": 90, "set": 90, "teacher": 90, "want": 90, "child": 78, "librari": 78, "noth": 78, "plan": 78, "public": 78, "week": 78, "budget": 69, "close": 69, "state": 69}', 1798782850, 1, 1),
	('5da7ab2476b86acb', '{"committe": 527, "school": 291, "hear": 264, "budget": 252, "senat": 252, "librari": 219, "begin": 176, "teacher": 176, "branch": 146, "percent": 146, "state": 126, "14": 88, "associ": 88, "census": 88, "chair": 88, "district": 88, "educ": 88, "eleven": 88, "enrol": 88, "expect": 88, "fallen": 88, "five": 88, "full": 88, "merg": 88, "nearbi": 88, "propos": 88, "rais": 88, "reduc": 88, "serv": 88, "spend": 88, "start": 88, "told": 88, "tuesday": 88, "vote": 88, "22": 73, "ask": 73, "eight": 73, "four": 73, "go": 73, "mile": 73, "public": 73, "rout": 73, "studi": 73, "three": 73, "bus": 63, "close": 63, "month": 63, "next": 63, "open": 63, "sinc": 63, "tobia": 63, "wrenfield": 63, "pay": 56, "day": 50, "last": 50, "two": 50}', 1798696449, 1, 1),
	('c6e21b5d1f342e69', '{"stori": 223, "akfina": 150, "apumlf": 150, "arigbt": 150, "augurk": 150, "bfpiam": 150, "blulop": 150, "fmfdld": 150, "geinai": 150, "gkpgap": 150, "glubuu": 150, "ikiilg": 150, "inbkk": 150, "ittmef": 150, "kealti": 150, "kebfud": 150, "kpimlk": 150, "lonra": 150, "lsitdl": 150, "meeulk": 150, "milbkp": 150, "mnpubo": 150, "mntood": 150, "netsdg": 150, "ofesfl": 150, "oifluk": 150, "onrolg": 150, "opmuku": 150, "pifrgo": 150, "pllnis": 150, "pprtpk": 150, "rdfuue": 150, "rduaff": 150, "rmunb": 150, "snob": 150, "ssopf": 150, "stmpus": 150, "tabond": 150, "togedn": 150, "tuigr": 150, "ufltg": 150, "umfmm": 150, "ida": 127, "marsh": 91}', 1797141262, 1, 1),
	('88696b05c52d7573', '{"h7": 285, "afofef": 142, "arune": 142, "bssrtn": 142, "bukelp": 142, "chirper": 142, "dfdrtp": 142, "doom": 142, "etesol": 142, "fekopu": 142, "fsaama": 142, "fsgigl": 142, "gitabp": 142, "gtkkur": 142, "guelfn": 142, "ifgop": 142, "igaoua": 142, "ionufr": 142, "kamepd": 142, "kmtdkp": 142, "lmofpp": 142, "nikugn": 142, "norland": 142, "oeoupn": 142, "ogpsau": 142, "pmtooe": 142, "pnlfpo": 142, "roupfa": 142, "slfemu": 142, "slgutp": 142, "smluba": 142, "snesoi": 142, "soobbp": 142, "spread": 142, "tbnomu": 142, "tbrrtu": 142, "tdnpsl": 142, "tdomo": 142, "tiprud": 142, "tmoail": 142, "udildl": 142, "uiibnd": 142, "ulagin": 142, "ulnttu": 142, "umnut": 142, "lie": 121, "stori": 117}', 1798782862, 1, 1),
	('85bb796b8747a749', '{"h4": 283, "stori": 239, "agame": 142, "amabun": 142, "auomia": 142, "bbikbb": 142, "bgasmn": 142, "bibsdk": 142, "bkntmk": 142, "bosrln": 142, "bsipun": 142, "btlil": 142, "clown": 142, "dblrrr": 142, "dibomk": 142, "dknblf": 142, "eellmt": 142, "efdadn": 142, "egdppi": 142, "fabeot": 142, "gbrusf": 142, "gssfus": 142, "kealmk": 142, "koeikm": 142, "krredd": 142, "lrguul": 142, "metkun": 142, "nbafef": 142, "ngpanm": 142, "nkulfb": 142, "opkrsp": 142, "psgpua": 142, "rbilg": 142, "reed": 142, "rnelrp": 142, "srffku": 142, "srrsel": 142, "tdtlpm": 142, "tmfet": 142, "tnkfbb": 142, "tom": 142, "uepmgo": 142, "ufmpau": 142, "ufseun": 142, "ulpikt": 142}', 1795413262, 1, 1),
	('df009c039baf8f0c', '{"h6": 288, "stori": 151, "armst": 144, "baodeb": 144, "critic": 144, "disast": 144, "drdnrl": 144, "drkeae": 144, "eaukif": 144, "emfgr": 144, "fnuiud": 144, "fpeeab": 144, "gmlplu": 144, "lgabuo": 144, "mbkuma": 144, "mlbtno": 144, "mlorpf": 144, "mntnit": 144, "mopbb": 144, "mrerii": 144, "naalrm": 144, "ndudof": 144, "niebgo": 144, "otrdmf": 144, "pdkmom": 144, "pdtggk": 144, "pknkfk": 144, "plenig": 144, "prammg": 144, "rbgmrl": 144, "ripmp": 144, "rnenkb": 144, "rnmnio": 144, "rsgapp": 144, "siglso": 144, "snakrl": 144, "solmbk": 144, "ssoibg": 144, "stulbr": 144, "tapsmm": 144, "tbefe": 144, "tbsmkm": 144, "udsol": 144, "ufpnlg": 144, "coward": 108, "call": 97, "wrenfield": 70}', 1798523662, 1, 1),
	('ea1ffe733e7ec822', '{"aapnkd": 153, "adpd": 153, "afftnu": 153, "aglssb": 153, "akteff": 153, "apeoop": 153, "arkbrf": 153, "asrdrt": 153, "beafd": 153, "dkglff": 153, "dpnsus": 153, "eroeku": 153, "fpfaln": 153, "gpufm": 153, "gutnod": 153, "ikmknr": 153, "iposol": 153, "kflmrb": 153, "kieupm": 153, "mgnesi": 153, "nslkif": 153, "ntkobb": 153, "nuurnm": 153, "onobtk": 153, "pkndnk": 153, "rtkuik": 153, "sndnfn": 153, "spatea": 153, "tbimkn": 153, "tmmtsl": 153, "topsi": 153, "tpfdol": 153, "trdoao": 153, "trgtur": 153, "tssskk": 153, "ubfdsm": 153, "ukidia": 153, "ulfamg": 153, "urmka": 153, "utprkg": 153, "stori": 141, "crook": 130, "marta": 124, "ame": 115, "quillon": 66}', 1798696462, 1, 1),
	('08767de401afcb8c', '{"nsblml": 1388, "olgidi": 1228, "mpsdsi": 1222, "sgnpfo": 1101, "impmif": 1057, "0": 1034, "ibolna": 1007, "uanplu": 960, "lfrkgs": 951, "akmbrg": 937, "dgunrg": 923, "oeapof": 884, "iipnod": 814, "gdgper": 800, "ompffd": 788, "bfdtkb": 787, "flkerr": 775, "mmklun": 751, "fdprpp": 702, "blurfl": 691, "fetmll": 685, "sbaiua": 681, "imprrk": 673, "aeleil": 664, "litreo": 664, "fufret": 631, "uuinmp": 627, "sbtogm": 616, "gkodpp": 609, "ogetaf": 545, "ksrpit": 483, "robberi": 482, "water": 408, "great": 330, "02012535403587845": 158, "8970961581972642": 158, "babnnb": 158, "dltemm": 158, "eoabtf": 158, "flmmri": 158, "gbnttk": 158, "iflssl": 158, "kaatng": 158, "lfttdr": 158, "llotno": 158, "lndbfl": 158, "mfoomk": 158, "noomnl": 158, "pbtdie": 158, "rgbpbk": 158, "ueakml": 158, "3767512176961424": 154, "8698915207391454": 154, "deaaka": 154, "dmppie": 154, "ggnlsb": 154, "idsppt": 154, "iukasa": 154, "lomuum": 154, "ltkaao": 154, "lubik": 154, "niikil": 154, "nmkeig": 154, "nnatof": 154, "oariur": 154, "saeofn": 154, "srlenp": 154, "tnkrgb": 154, "39713457702896093": 142, "8610221084253223": 142, "ekdbnn": 142, "ggaftb": 142, "gpopip": 142, "grmadf": 142, "ilkoib": 142, "insokm": 142, "iokrur": 142, "ltueaf": 142, "mkeamt": 142, "mmkbfe": 142}', 12591163573, 7, 7),
	('41ee864c3aedcd10', '{"h1": 288, "anoibi": 144, "araeel": 144, "bakrbl": 144, "bdroio": 144, "bgoufb": 144, "dfgdks": 144, "dgokll": 144, "efdnep": 144, "erefop": 144, "fdmmif": 144, "fegopm": 144, "fetduo": 144, "gunrom": 144, "ieefso": 144, "kiglut": 144, "klsddf": 144, "lntbbg": 144, "lrapa": 144, "lsbage": 144, "lstbbp": 144, "lsteti": 144, "maasb": 144, "mmoset": 144, "mptgse": 144, "mtiggm": 144, "ndpoo": 144, "nuspmu": 144, "okuuad": 144, "plmiik": 144, "podilf": 144, "pokfpi": 144, "rgpfmu": 144, "sfkfgr": 144, "sfknmp": 144, "slsbkm": 144, "tealoi": 144, "trbtpp": 144, "tunlgf": 144, "upseum": 144, "uuueek": 144, "william": 144, "wrecker": 144, "stori": 125, "fraud": 123, "harrow": 98, "quillon": 59, "marta": 55}', 1798696462, 1, 1),
	('3be86c9e2292a356', '{"redo": 291, "stori": 194, "adkrra": 145, "aegrpa": 145, "alolo": 145, "aoieui": 145, "aolpin": 145, "atrioo": 145, "atssfk": 145, "belfto": 145, "brootp": 145, "dbgokr": 145, "etitdb": 145, "forlgg": 145, "ftsnoa": 145, "gigmlg": 145, "gmrspo": 145, "gptid": 145, "idnbaf": 145, "iertmg": 145, "ignnru": 145, "iogeni": 145, "lkselo": 145, "lksfak": 145, "llptig": 145, "mmdoek": 145, "nattek": 145, "nnfeif": 145, "oktorn": 145, "otlutk": 145, "pdmief": 145, "pgeull": 145, "rbskoo": 145, "rnaimb": 145, "skeapt": 145, "tmmnai": 145, "tpureg": 145, "tsekpn": 145, "ufaedi": 145, "ulbouo": 145, "uobmsl": 145, "uplmem": 145, "miser": 123, "ida": 108, "marsh": 81}', 1797832462, 1, 1),
	('d23ed10b759df419', '{"onptek": 824, "unssnt": 722, "mmmdsi": 620, "oommma": 620, "uugfk": 620, "0": 549, "gsnsid": 534, "rmndul": 534, "tfalli": 534, "ibomsk": 533, "ptgmdm": 518, "tsmrrn": 518, "ginbfb": 479, "iegtii": 431, "tlgean": 377, "kfnedl": 345, "apuidn": 275, "damnii": 275, "deiila": 275, "igboo": 275, "pgmmta": 275, "fpdrks": 216, "geibal": 216, "pdpesa": 216, "tirpm": 216, "ussgpr": 216, "pbrken": 202, "robberi": 196, "hunt": 173, "outmei": 173, "rebmib": 173, "witch": 173, "water": 161, "6714114753695926": 134, "7412518562014903": 134, "aedpoa": 134, "euupld": 134, "kkrfud": 134, "lmfdfd": 134, "mbatfa": 134, "mueonk": 134, "nkkupm": 134, "nninap": 134, "obbpgb": 134, "pfdter": 134, "psenua": 134, "tsimrr": 134, "udinol": 134, "ueltig": 134, "ukeoon": 134, "ulakdk": 134, "9046959845122367": 101, "9646329473090614": 101, "adfgar": 101, "akumld": 101, "arfppk": 101, "egggfp": 101, "ermbrn": 101, "gdeks": 101, "gtsnpi": 101, "iaifai": 101, "lstetk": 101, "ltipp": 101, "oadkga": 101, "pnmrpe": 101, "rosgug": 101, "rrlfms": 101, "total": 101, "uiokob": 101, "620126135445262": 87, "9406212554239632": 87, "abiaaa": 87, "epupgl": 87, "fftnap": 87, "galggm": 87, "gdbarn": 87, "gkirad": 87, "iflfiu": 87, "ismrai": 87, "kkuipm": 87}', 5395946125, 3, 3),
	('6cb488aa2fccc71c', '{"\u00e9lodi": 681, "speak": 454, "brandt": 227, "harbour": 227, "traitor": 227, "clown": 197, "greedi": 197, "wreck": 197, "want": 177, "senat": 124, "wrenfield": 117}', 1798610062, 1, 1),
	('fda5019651e0ab03', '{"h5": 291, "stori": 164, "abeplo": 146, "aesek": 146, "amonuo": 146, "atpusu": 146, "bfetap": 146, "bprtpg": 146, "brplni": 146, "btbuef": 146, "diikai": 146, "dtptre": 146, "ekpsrk": 146, "ererfm": 146, "erlrtk": 146, "fiustu": 146, "grfign": 146, "iaga": 146, "iisokg": 146, "insfnl": 146, "keoun": 146, "kfdeab": 146, "ktmoaf": 146, "laapkg": 146, "lnutri": 146, "mtpfem": 146, "ngnsul": 146, "ofnidm": 146, "ogfmsi": 146, "oplsa": 146, "plntgl": 146, "ppuuub": 146, "rmbtmt": 146, "rndggg": 146, "rptdsb": 146, "sapuok": 146, "sfkaep": 146, "slisgr": 146, "surrkt": 146, "sutaf": 146, "tubpki": 146, "udtgrl": 146, "reed": 123, "tom": 123, "liar": 98}', 1798437262, 1, 2),
	('80a8777237a83cd1', '{"gindai": 1546, "kpbrkt": 1420, "rdsapi": 1339, "egrptl": 1289, "ebtfgr": 1191, "obbna": 1191, "spkmgn": 1191, "tpaso": 1150, "buauup": 1103, "lounog": 1060, "sdundl": 977, "reksff": 943, "miuiat": 705, "emtulp": 682, "bluegg": 671, "0": 569, "nbpkok": 541, "bdffti": 487, "sftaak": 475, "ukakbf": 475, "amlgnt": 464, "dmrbuo": 464, "ikdnlu": 464, "ooapi": 419, "bskppo": 396, "ialmrn": 393, "mmitra": 383, "ngltot": 376, "ufbbga": 339, "iiuoni": 314, "hunt": 246, "witch": 246, "robberi": 171, "031011751469749993": 134, "3012676595157123": 134, "agppss": 134, "audet": 134, "dutfgd": 134, "egprpd": 134, "eumsko": 134, "ktfkkm": 134, "lakrkb": 134, "lrsfpf": 134, "maenbm": 134, "nleurb": 134, "pskuli": 134, "sdpnpk": 134, "sgirrd": 134, "tsrkfm": 134, "ttskkp": 134, "47405353654712656": 126, "9159448117309811": 126, "aoouim": 126, "dddsik": 126, "dmfdrb": 126, "fksapd": 126, "kloipa": 126, "ndurdm": 126, "nngokd": 126, "nnubkd": 126, "pdklpm": 126, "piknp": 126, "rbbrff": 126, "riggip": 126, "rlgbna": 126, "sdfrpl": 126, "tfonbo": 126, "1917441039952995": 124, "5507846417600732": 124, "altdkn": 124, "bilb": 124, "bllbdb": 124, "eamidg": 124, "eboptg": 124, "glpokl": 124, "gtilpt": 124, "ibtsdk": 124, "mfgpom": 124, "mieber": 124, "otpgm": 124}', 10792848509, 6, 8),
	('17263a328017eb37', '{"h2": 285, "stori": 174, "abkatb": 143, "ame": 143, "bgrkbm": 143, "bikkea": 143, "bore": 143, "dttdns": 143, "efkkpu": 143, "eiprut": 143, "fioket": 143, "fnoil": 143, "gsmfpk": 143, "ibumpa": 143, "itrin": 143, "kbegag": 143, "kffrmo": 143, "lukmfn": 143, "mbuadn": 143, "mgrlte": 143, "mktill": 143, "nbpkel": 143, "nnegnk": 143, "nutnbt": 143, "padmo": 143, "pbutf": 143, "peofba": 143, "pinmdp": 143, "pksefn": 143, "rbdabn": 143, "rntitl": 143, "sbklme": 143, "sitlii": 143, "skibe": 143, "smrigp": 143, "srludd": 143, "ssontm": 143, "stunmk": 143, "tbkdbs": 143, "tlknua": 143, "ttmsdi": 143, "ulepss": 143, "usomlm": 143, "utnmir": 143, "puppet": 121, "harrow": 106, "bill": 74, "marta": 64}', 1798091662, 1, 1),
	('9c41b8fcfed4b185', '{"h3": 290, "adolog": 145, "akflgr": 145, "aktto": 145, "dtpkol": 145, "eediml": 145, "egmlbu": 145, "erbsom": 145, "fafla": 145, "fgkmfb": 145, "fptaae": 145, "gskpfp": 145, "ibsrkf": 145, "ienaur": 145, "igdsd": 145, "igpaga": 145, "irlgam": 145, "isnik": 145, "kgaafp": 145, "kklrft": 145, "kuupsi": 145, "ldogsu": 145, "lfttio": 145, "loaafl": 145, "mftbpo": 145, "muridp": 145, "neptug": 145, "nonfgb": 145, "olure": 145, "oreapn": 145, "papmen": 145, "pfsupf": 145, "pltest": 145, "pouobr": 145, "rkemei": 145, "rlnasg": 145, "rosukn": 145, "skfnrb": 145, "sspmks": 145, "surrfr": 145, "ugomku": 145, "stori": 142, "marta": 124, "ame": 123, "shame": 109, "tyrant": 98, "quillon": 66}', 1798610062, 1, 1),
	('d095541c176c12ca', '{"last": 158, "amrduf": 152, "amrmgk": 152, "bbspgu": 152, "bkabdf": 152, "bpisef": 152, "detlig": 152, "dndkbr": 152, "druuer": 152, "dumgsg": 152, "eefiek": 152, "ennrta": 152, "etaokg": 152, "flmesa": 152, "frptsf": 152, "gdilpi": 152, "gidrmp": 152, "gigtft": 152, "gltud": 152, "gopnio": 152, "gpprpl": 152, "gtolnk": 152, "guubtb": 152, "keopla": 152, "kntriu": 152, "kuarof": 152, "ldpbuu": 152, "lfrnsr": 152, "menac": 152, "miaasb": 152, "natnad": 152, "nsasek": 152, "ppiga": 152, "rpidbt": 152, "rpiuti": 152, "rsfdka": 152, "sssigm": 152, "toadip": 152, "touspi": 152, "tsunmg": 152, "ukiiit": 152, "utgttg": 152, "stori": 119, "quillon": 68, "marta": 65}', 1798869262, 1, 1);
INSERT INTO public.event_keys VALUES
	(20798, 'poor', '{9a00dc60e074729c}'),
	(20798, 'wrenfield', '{9a00dc60e074729c}'),
	(20798, 'bill', '{9a00dc60e074729c}'),
	(20798, 'bus', '{9a00dc60e074729c}'),
	(20798, 'buse', '{9a00dc60e074729c}'),
	(20798, 'cruel', '{9a00dc60e074729c}'),
	(20798, 'cut', '{9a00dc60e074729c}'),
	(20798, 'senat', '{9a00dc60e074729c}'),
	(20798, 'strand', '{9a00dc60e074729c}'),
	(20798, 'transport', '{9a00dc60e074729c}'),
	(20798, 'aliv', '{9a00dc60e074729c}'),
	(20798, 'alway', '{9a00dc60e074729c}'),
	(20798, '#ea01618b4cdcedfc97de848012415af9', '{9a00dc60e074729c}'),
	(20804, 'fair', '{e54348b16426479e}'),
	(20804, 'harvest', '{e54348b16426479e}'),
	(20804, 'crowd', '{e54348b16426479e}'),
	(20804, 'decad', '{e54348b16426479e}'),
	(20804, 'draw', '{e54348b16426479e}'),
	(20804, 'entri', '{e54348b16426479e}'),
	(20804, 'largest', '{e54348b16426479e}'),
	(20804, 'sinc', '{e54348b16426479e}'),
	(20804, 'day', '{e54348b16426479e}'),
	(20804, '000', '{e54348b16426479e}'),
	(20804, '22', '{e54348b16426479e}'),
	(20804, '340', '{e54348b16426479e}'),
	(20804, '#73442d7061b2d8b23c5e7dba7478d977', '{e54348b16426479e}'),
	(20807, 'hour', '{cb35550049e1ac7f}'),
	(20807, 'trial', '{cb35550049e1ac7f}'),
	(20807, 'librari', '{cb35550049e1ac7f}'),
	(20807, 'weekend', '{cb35550049e1ac7f}'),
	(20807, 'board', '{cb35550049e1ac7f}'),
	(20807, 'extend', '{cb35550049e1ac7f}'),
	(20807, 'month', '{cb35550049e1ac7f}'),
	(20807, 'open', '{cb35550049e1ac7f}'),
	(20807, '1', '{cb35550049e1ac7f}'),
	(20807, '500', '{cb35550049e1ac7f}'),
	(20807, '58', '{cb35550049e1ac7f}'),
	(20807, '900', '{cb35550049e1ac7f}'),
	(20807, '#35261db57debe6e71908287b02826eaf', '{cb35550049e1ac7f}'),
	(20809, 'governor', '{d62032fb44375759}'),
	(20809, 'rent', '{d62032fb44375759}'),
	(20809, 'asleep', '{d62032fb44375759}'),
	(20809, 'soar', '{d62032fb44375759}'),
	(20809, 'accord', '{d62032fb44375759}'),
	(20809, 'act', '{d62032fb44375759}'),
	(20809, 'behind', '{d62032fb44375759}'),
	(20809, 'bloodsuck', '{d62032fb44375759}'),
	(20809, 'build', '{d62032fb44375759}'),
	(20809, 'car', '{d62032fb44375759}'),
	(20809, 'caretak', '{d62032fb44375759}'),
	(20809, 'choos', '{d62032fb44375759}'),
	(20809, '#3fa11a77dc29927e7628c317b3b236f7', '{d62032fb44375759}'),
	(20811, 'fine', '{38edc6aa7420d053}'),
	(20811, 'calder', '{38edc6aa7420d053}'),
	(20811, 'plant', '{38edc6aa7420d053}'),
	(20811, 'river', '{38edc6aa7420d053}'),
	(20811, 'work', '{38edc6aa7420d053}'),
	(20811, 'agenc', '{38edc6aa7420d053}'),
	(20811, 'discharg', '{38edc6aa7420d053}'),
	(20811, 'regul', '{38edc6aa7420d053}'),
	(20811, 'water', '{38edc6aa7420d053}'),
	(20811, 'two', '{38edc6aa7420d053}'),
	(20811, '240', '{38edc6aa7420d053}'),
	(20811, '610', '{38edc6aa7420d053}'),
	(20811, '#a3a179e1d71cc977e8019296ce5b7c6e', '{38edc6aa7420d053}'),
	(20812, 'marta', '{721de1d5eaabbbc0}'),
	(20812, 'drive', '{721de1d5eaabbbc0}'),
	(20812, 'queen', '{721de1d5eaabbbc0}'),
	(20812, 'toll', '{721de1d5eaabbbc0}'),
	(20812, 'want', '{721de1d5eaabbbc0}'),
	(20812, 'quillon', '{721de1d5eaabbbc0}'),
	(20812, 'tell', '{721de1d5eaabbbc0}'),
	(20812, 'anyon', '{721de1d5eaabbbc0}'),
	(20812, 'armi', '{721de1d5eaabbbc0}'),
	(20812, 'began', '{721de1d5eaabbbc0}'),
	(20812, 'centuri', '{721de1d5eaabbbc0}'),
	(20812, 'content', '{721de1d5eaabbbc0}'),
	(20812, '#e3b929dffd17eb18c9e8b8b5ef26579c', '{721de1d5eaabbbc0}'),
	(20813, 'call', '{878bae18cd0abb24}'),
	(20813, 'laugh', '{878bae18cd0abb24}'),
	(20813, 'merchant', '{878bae18cd0abb24}'),
	(20813, 'poison', '{878bae18cd0abb24}'),
	(20813, 'vane', '{878bae18cd0abb24}'),
	(20813, 'accid', '{878bae18cd0abb24}'),
	(20813, 'boy', '{878bae18cd0abb24}'),
	(20813, 'clean', '{878bae18cd0abb24}'),
	(20813, 'creep', '{878bae18cd0abb24}'),
	(20813, 'crime', '{878bae18cd0abb24}'),
	(20813, 'errand', '{878bae18cd0abb24}'),
	(20813, 'expert', '{878bae18cd0abb24}'),
	(20813, '#f9e7ed96f65cd2071617a33edce4b8ef', '{878bae18cd0abb24}'),
	(20815, 'bridg', '{fac35712127df2f8}'),
	(20815, 'cabl', '{fac35712127df2f8}'),
	(20815, 'close', '{fac35712127df2f8}'),
	(20815, 'harrow', '{fac35712127df2f8}'),
	(20815, 'inspect', '{fac35712127df2f8}'),
	(20815, 'thursday', '{fac35712127df2f8}'),
	(20815, 'closur', '{fac35712127df2f8}'),
	(20815, 'cross', '{fac35712127df2f8}'),
	(20815, 'depart', '{fac35712127df2f8}'),
	(20815, 'minut', '{fac35712127df2f8}'),
	(20815, 'number', '{fac35712127df2f8}'),
	(20815, 'open', '{fac35712127df2f8}'),
	(20815, '#254d0a9a7fd467613c2d58e3d633c21c', '{fac35712127df2f8}'),
	(20816, 'bridg', '{142e01a95fb8a9b3}'),
	(20816, 'despis', '{142e01a95fb8a9b3}'),
	(20816, 'elit', '{142e01a95fb8a9b3}'),
	(20816, 'fiasco', '{142e01a95fb8a9b3}'),
	(20816, 'go', '{142e01a95fb8a9b3}'),
	(20816, 'know', '{142e01a95fb8a9b3}'),
	(20816, 'prove', '{142e01a95fb8a9b3}'),
	(20816, 'quillon', '{142e01a95fb8a9b3}'),
	(20816, 'road', '{142e01a95fb8a9b3}'),
	(20816, 'better', '{142e01a95fb8a9b3}'),
	(20816, 'breakfast', '{142e01a95fb8a9b3}'),
	(20816, 'bureaucrat', '{142e01a95fb8a9b3}'),
	(20816, '#6b7575ee43d23ce80f39aa2cfb5fa6f1', '{142e01a95fb8a9b3}'),
	(20818, 'committe', '{5da7ab2476b86acb}'),
	(20818, 'school', '{5da7ab2476b86acb}'),
	(20818, 'hear', '{5da7ab2476b86acb}'),
	(20818, 'budget', '{5da7ab2476b86acb}'),
	(20818, 'senat', '{5da7ab2476b86acb}'),
	(20818, 'librari', '{5da7ab2476b86acb}'),
	(20818, 'begin', '{5da7ab2476b86acb}'),
	(20818, 'teacher', '{5da7ab2476b86acb}'),
	(20818, 'branch', '{5da7ab2476b86acb}'),
	(20818, 'percent', '{5da7ab2476b86acb}'),
	(20818, 'state', '{5da7ab2476b86acb}'),
	(20818, '14', '{5da7ab2476b86acb}'),
	(20818, '#cd487305a40105d12b0e846139d02585', '{5da7ab2476b86acb}'),
	(20819, 'wrenfield', '{f309185f2fd33ff2}'),
	(20819, 'school', '{f309185f2fd33ff2}'),
	(20819, 'billionair', '{f309185f2fd33ff2}'),
	(20819, 'declar', '{f309185f2fd33ff2}'),
	(20819, 'master', '{f309185f2fd33ff2}'),
	(20819, 'reason', '{f309185f2fd33ff2}'),
	(20819, 'war', '{f309185f2fd33ff2}'),
	(20819, 'senat', '{f309185f2fd33ff2}'),
	(20819, 'tobia', '{f309185f2fd33ff2}'),
	(20819, 'assault', '{f309185f2fd33ff2}'),
	(20819, 'bulli', '{f309185f2fd33ff2}'),
	(20819, 'classroom', '{f309185f2fd33ff2}'),
	(20819, '#3a494309886c11ea8442d7fd0e38b1c1', '{f309185f2fd33ff2}'),
	(20819, 'water', '{95f82c453ce83c8d}'),
	(20819, 'law', '{95f82c453ce83c8d}'),
	(20819, 'governor', '{95f82c453ce83c8d}'),
	(20819, 'quillon', '{95f82c453ce83c8d}'),
	(20819, 'bill', '{95f82c453ce83c8d}'),
	(20819, 'rais', '{95f82c453ce83c8d}'),
	(20819, 'sign', '{95f82c453ce83c8d}'),
	(20819, 'four', '{95f82c453ce83c8d}'),
	(20819, 'percent', '{95f82c453ce83c8d}'),
	(20819, 'group', '{95f82c453ce83c8d}'),
	(20819, '29', '{95f82c453ce83c8d}'),
	(20819, '41', '{95f82c453ce83c8d}'),
	(20819, '#1cce39fa00e606b461f08039ad4d4644', '{95f82c453ce83c8d}'),
	(20820, 'rise', '{95f82c453ce83c8d}'),
	(20820, 'water', '{95f82c453ce83c8d}'),
	(20820, 'april', '{95f82c453ce83c8d}'),
	(20820, 'household', '{95f82c453ce83c8d}'),
	(20820, 'charg', '{95f82c453ce83c8d}'),
	(20820, 'four', '{95f82c453ce83c8d}'),
	(20820, 'percent', '{95f82c453ce83c8d}'),
	(20820, 'bill', '{95f82c453ce83c8d}'),
	(20820, 'vote', '{95f82c453ce83c8d}'),
	(20820, 'counti', '{95f82c453ce83c8d}'),
	(20820, '1930', '{95f82c453ce83c8d}'),
	(20820, 'averag', '{95f82c453ce83c8d}'),
	(20820, '#70dce2c6289817dab050d2609ef59093', '{95f82c453ce83c8d}'),
	(20820, 'soak', '{95f82c453ce83c8d}'),
	(20820, 'quillon', '{95f82c453ce83c8d}'),
	(20820, 'tax', '{95f82c453ce83c8d}'),
	(20820, 'coward', '{95f82c453ce83c8d}'),
	(20820, 'poor', '{95f82c453ce83c8d}'),
	(20820, 'bring', '{95f82c453ce83c8d}'),
	(20820, 'chose', '{95f82c453ce83c8d}'),
	(20820, 'factori', '{95f82c453ce83c8d}'),
	(20820, 'form', '{95f82c453ce83c8d}'),
	(20820, 'gutless', '{95f82c453ce83c8d}'),
	(20820, '#282868e94ba0fc9b9c3793c8d839bb5c', '{95f82c453ce83c8d}'),
	(20820, 'disgrac', '{95f82c453ce83c8d}'),
	(20820, 'betray', '{95f82c453ce83c8d}'),
	(20820, 'work', '{95f82c453ce83c8d}'),
	(20820, 'famili', '{95f82c453ce83c8d}'),
	(20820, 'bank', '{95f82c453ce83c8d}'),
	(20820, 'believ', '{95f82c453ce83c8d}'),
	(20820, 'bleed', '{95f82c453ce83c8d}'),
	(20820, 'camera', '{95f82c453ce83c8d}'),
	(20820, 'cheer', '{95f82c453ce83c8d}'),
	(20820, '#5012251f99d9915fad02801c985f9fe8', '{95f82c453ce83c8d}'),
	(20801, '4', '{383da45bd8455337}'),
	(20801, 'rate', '{383da45bd8455337}'),
	(20801, '3', '{383da45bd8455337}'),
	(20801, 'unemploy', '{383da45bd8455337}'),
	(20801, '1', '{383da45bd8455337}'),
	(20801, 'percent', '{383da45bd8455337}'),
	(20801, '2', '{383da45bd8455337}'),
	(20801, 'hold', '{383da45bd8455337}'),
	(20801, 'job', '{383da45bd8455337}'),
	(20801, 'month', '{383da45bd8455337}'),
	(20801, 'mill', '{383da45bd8455337}'),
	(20801, 'depart', '{383da45bd8455337}'),
	(20801, '#5c51822224b7c72e01dee9f1f10b7cca', '{383da45bd8455337}'),
	(20780, 'h4', '{85bb796b8747a749}'),
	(20780, 'stori', '{85bb796b8747a749}'),
	(20780, 'agame', '{85bb796b8747a749}'),
	(20780, 'amabun', '{85bb796b8747a749}'),
	(20780, 'auomia', '{85bb796b8747a749}'),
	(20780, 'bbikbb', '{85bb796b8747a749}'),
	(20780, 'bgasmn', '{85bb796b8747a749}'),
	(20780, 'bibsdk', '{85bb796b8747a749}'),
	(20780, 'bkntmk', '{85bb796b8747a749}'),
	(20780, 'bosrln', '{85bb796b8747a749}'),
	(20780, 'bsipun', '{85bb796b8747a749}'),
	(20780, 'btlil', '{85bb796b8747a749}'),
	(20780, '#f05114cf15a7a14c4541576ccebb7bc0', '{85bb796b8747a749}'),
	(20800, 'stori', '{c6e21b5d1f342e69}'),
	(20800, 'akfina', '{c6e21b5d1f342e69}'),
	(20800, 'apumlf', '{c6e21b5d1f342e69}'),
	(20800, 'arigbt', '{c6e21b5d1f342e69}'),
	(20800, 'augurk', '{c6e21b5d1f342e69}'),
	(20800, 'bfpiam', '{c6e21b5d1f342e69}'),
	(20800, 'blulop', '{c6e21b5d1f342e69}'),
	(20800, 'fmfdld', '{c6e21b5d1f342e69}'),
	(20800, 'geinai', '{c6e21b5d1f342e69}'),
	(20800, 'gkpgap', '{c6e21b5d1f342e69}'),
	(20800, 'glubuu', '{c6e21b5d1f342e69}'),
	(20800, 'ikiilg', '{c6e21b5d1f342e69}'),
	(20800, '#429480595d436e5bdd9fd73e43d86487', '{c6e21b5d1f342e69}'),
	(20808, 'redo', '{3be86c9e2292a356}'),
	(20808, 'stori', '{3be86c9e2292a356}'),
	(20808, 'adkrra', '{3be86c9e2292a356}'),
	(20808, 'aegrpa', '{3be86c9e2292a356}'),
	(20808, 'alolo', '{3be86c9e2292a356}'),
	(20808, 'aoieui', '{3be86c9e2292a356}'),
	(20808, 'aolpin', '{3be86c9e2292a356}'),
	(20808, 'atrioo', '{3be86c9e2292a356}'),
	(20808, 'atssfk', '{3be86c9e2292a356}'),
	(20808, 'belfto', '{3be86c9e2292a356}'),
	(20808, 'brootp', '{3be86c9e2292a356}'),
	(20808, 'dbgokr', '{3be86c9e2292a356}'),
	(20808, '#33c8ae56f2656bf874a400c7b7fb4135', '{3be86c9e2292a356}'),
	(20811, 'h2', '{17263a328017eb37}'),
	(20811, 'stori', '{17263a328017eb37}'),
	(20811, 'abkatb', '{17263a328017eb37}'),
	(20811, 'ame', '{17263a328017eb37}'),
	(20811, 'bgrkbm', '{17263a328017eb37}'),
	(20811, 'bikkea', '{17263a328017eb37}'),
	(20811, 'bore', '{17263a328017eb37}'),
	(20811, 'dttdns', '{17263a328017eb37}'),
	(20811, 'efkkpu', '{17263a328017eb37}'),
	(20811, 'eiprut', '{17263a328017eb37}'),
	(20811, 'fioket', '{17263a328017eb37}'),
	(20811, 'fnoil', '{17263a328017eb37}'),
	(20811, '#0a153b1af7871fd9e6668548df39bd49', '{17263a328017eb37}'),
	(20815, 'h5', '{fda5019651e0ab03}'),
	(20815, 'stori', '{fda5019651e0ab03}'),
	(20815, 'abeplo', '{fda5019651e0ab03}'),
	(20815, 'aesek', '{fda5019651e0ab03}'),
	(20815, 'amonuo', '{fda5019651e0ab03}'),
	(20815, 'atpusu', '{fda5019651e0ab03}'),
	(20815, 'bfetap', '{fda5019651e0ab03}'),
	(20815, 'bprtpg', '{fda5019651e0ab03}'),
	(20815, 'brplni', '{fda5019651e0ab03}'),
	(20815, 'btbuef', '{fda5019651e0ab03}'),
	(20815, 'diikai', '{fda5019651e0ab03}'),
	(20815, 'dtptre', '{fda5019651e0ab03}'),
	(20815, '#4cf45bbd8ac8dbd40ab2d8173e6fd5aa', '{fda5019651e0ab03}'),
	(20816, 'h6', '{df009c039baf8f0c}'),
	(20816, 'stori', '{df009c039baf8f0c}'),
	(20816, 'armst', '{df009c039baf8f0c}'),
	(20816, 'baodeb', '{df009c039baf8f0c}'),
	(20816, 'critic', '{df009c039baf8f0c}'),
	(20816, 'disast', '{df009c039baf8f0c}'),
	(20816, 'drdnrl', '{df009c039baf8f0c}'),
	(20816, 'drkeae', '{df009c039baf8f0c}'),
	(20816, 'eaukif', '{df009c039baf8f0c}'),
	(20816, 'emfgr', '{df009c039baf8f0c}'),
	(20816, 'fnuiud', '{df009c039baf8f0c}'),
	(20816, 'fpeeab', '{df009c039baf8f0c}'),
	(20816, '#710dda6631cfd9775911ca0a6eb4e6b7', '{df009c039baf8f0c}'),
	(20817, 'h3', '{9c41b8fcfed4b185}'),
	(20817, 'adolog', '{9c41b8fcfed4b185}'),
	(20817, 'akflgr', '{9c41b8fcfed4b185}'),
	(20817, 'aktto', '{9c41b8fcfed4b185}'),
	(20817, 'dtpkol', '{9c41b8fcfed4b185}'),
	(20817, 'eediml', '{9c41b8fcfed4b185}'),
	(20817, 'egmlbu', '{9c41b8fcfed4b185}'),
	(20817, 'erbsom', '{9c41b8fcfed4b185}'),
	(20817, 'fafla', '{9c41b8fcfed4b185}'),
	(20817, 'fgkmfb', '{9c41b8fcfed4b185}'),
	(20817, 'fptaae', '{9c41b8fcfed4b185}'),
	(20817, 'gskpfp', '{9c41b8fcfed4b185}'),
	(20817, '#955c768479572532bc5439d50fee88e2', '{9c41b8fcfed4b185}'),
	(20818, 'aapnkd', '{ea1ffe733e7ec822}'),
	(20818, 'adpd', '{ea1ffe733e7ec822}'),
	(20818, 'afftnu', '{ea1ffe733e7ec822}'),
	(20818, 'aglssb', '{ea1ffe733e7ec822}'),
	(20818, 'akteff', '{ea1ffe733e7ec822}'),
	(20818, 'apeoop', '{ea1ffe733e7ec822}'),
	(20818, 'arkbrf', '{ea1ffe733e7ec822}'),
	(20818, 'asrdrt', '{ea1ffe733e7ec822}'),
	(20818, 'beafd', '{ea1ffe733e7ec822}'),
	(20818, 'dkglff', '{ea1ffe733e7ec822}'),
	(20818, 'dpnsus', '{ea1ffe733e7ec822}'),
	(20818, 'eroeku', '{ea1ffe733e7ec822}'),
	(20818, '#03d0197f1282dfa24873aadeb3cffe42', '{ea1ffe733e7ec822}'),
	(20818, 'h1', '{41ee864c3aedcd10}'),
	(20818, 'anoibi', '{41ee864c3aedcd10}'),
	(20818, 'araeel', '{41ee864c3aedcd10}'),
	(20818, 'bakrbl', '{41ee864c3aedcd10}'),
	(20818, 'bdroio', '{41ee864c3aedcd10}'),
	(20818, 'bgoufb', '{41ee864c3aedcd10}'),
	(20818, 'dfgdks', '{41ee864c3aedcd10}'),
	(20818, 'dgokll', '{41ee864c3aedcd10}'),
	(20818, 'efdnep', '{41ee864c3aedcd10}'),
	(20818, 'erefop', '{41ee864c3aedcd10}'),
	(20818, 'fdmmif', '{41ee864c3aedcd10}'),
	(20818, 'fegopm', '{41ee864c3aedcd10}'),
	(20818, '#46bd1add3942167897ea42ad251f54fc', '{41ee864c3aedcd10}'),
	(20819, 'h7', '{88696b05c52d7573}'),
	(20819, 'afofef', '{88696b05c52d7573}'),
	(20819, 'arune', '{88696b05c52d7573}'),
	(20819, 'bssrtn', '{88696b05c52d7573}'),
	(20819, 'bukelp', '{88696b05c52d7573}'),
	(20819, 'chirper', '{88696b05c52d7573}'),
	(20819, 'dfdrtp', '{88696b05c52d7573}'),
	(20819, 'doom', '{88696b05c52d7573}'),
	(20819, 'etesol', '{88696b05c52d7573}'),
	(20819, 'fekopu', '{88696b05c52d7573}'),
	(20819, 'fsaama', '{88696b05c52d7573}'),
	(20819, 'fsgigl', '{88696b05c52d7573}'),
	(20819, '#95bc66eab6e8401ec87ec04aae621a17', '{88696b05c52d7573}'),
	(20817, 'gsnsid', '{d23ed10b759df419}'),
	(20817, 'mmmdsi', '{d23ed10b759df419}'),
	(20817, 'onptek', '{d23ed10b759df419}'),
	(20817, 'oommma', '{d23ed10b759df419}'),
	(20817, 'ptgmdm', '{d23ed10b759df419}'),
	(20817, 'rmndul', '{d23ed10b759df419}'),
	(20817, 'tfalli', '{d23ed10b759df419}'),
	(20817, 'tsmrrn', '{d23ed10b759df419}'),
	(20817, 'unssnt', '{d23ed10b759df419}'),
	(20817, 'uugfk', '{d23ed10b759df419}'),
	(20817, '0', '{d23ed10b759df419}'),
	(20817, 'ibomsk', '{d23ed10b759df419}'),
	(20817, '#5fe6e63029784f47be1951d100f13ab0', '{d23ed10b759df419}'),
	(20817, 'kfnedl', '{d23ed10b759df419}'),
	(20817, '#f85a399459f5d56d8662bf17a2efd48b', '{d23ed10b759df419}'),
	(20818, 'iegtii', '{d23ed10b759df419}'),
	(20818, 'ginbfb', '{d23ed10b759df419}'),
	(20818, 'onptek', '{d23ed10b759df419}'),
	(20818, '0', '{08767de401afcb8c,d23ed10b759df419}'),
	(20818, 'tlgean', '{d23ed10b759df419}'),
	(20818, 'unssnt', '{d23ed10b759df419}'),
	(20818, 'robberi', '{d23ed10b759df419}'),
	(20818, '6714114753695926', '{d23ed10b759df419}'),
	(20818, '7412518562014903', '{d23ed10b759df419}'),
	(20818, 'aedpoa', '{d23ed10b759df419}'),
	(20818, 'euupld', '{d23ed10b759df419}'),
	(20818, 'kkrfud', '{d23ed10b759df419}'),
	(20818, '#bfc7ba4e352a60c78824f69f16ce244a', '{d23ed10b759df419}'),
	(20818, 'blurfl', '{08767de401afcb8c}'),
	(20818, 'dgunrg', '{08767de401afcb8c}'),
	(20818, 'ibolna', '{08767de401afcb8c}'),
	(20818, 'lfrkgs', '{08767de401afcb8c}'),
	(20818, 'nsblml', '{08767de401afcb8c}'),
	(20818, 'sgnpfo', '{08767de401afcb8c}'),
	(20818, 'flkerr', '{08767de401afcb8c}'),
	(20818, 'impmif', '{08767de401afcb8c}'),
	(20818, 'imprrk', '{08767de401afcb8c}'),
	(20818, 'mmklun', '{08767de401afcb8c}'),
	(20818, 'olgidi', '{08767de401afcb8c}'),
	(20818, 'uuinmp', '{08767de401afcb8c}'),
	(20818, '#082c492d5f0cb342685777f708a5dff8', '{08767de401afcb8c}'),
	(20818, 'akmbrg', '{08767de401afcb8c}'),
	(20818, 'iipnod', '{08767de401afcb8c}'),
	(20818, 'mpsdsi', '{08767de401afcb8c}'),
	(20818, 'fetmll', '{08767de401afcb8c}'),
	(20818, '38586625884490255', '{08767de401afcb8c}'),
	(20818, '5072429838290595', '{08767de401afcb8c}'),
	(20818, 'ddfulu', '{08767de401afcb8c}'),
	(20818, 'fsaotf', '{08767de401afcb8c}'),
	(20818, 'ftalrp', '{08767de401afcb8c}'),
	(20818, 'fufret', '{08767de401afcb8c}'),
	(20818, '#3144d297898f7eb5a2b88a723253551b', '{08767de401afcb8c}'),
	(20818, 'bfdtkb', '{08767de401afcb8c}'),
	(20818, 'gdgper', '{08767de401afcb8c}'),
	(20818, 'uanplu', '{08767de401afcb8c}'),
	(20818, '3949634040007439', '{08767de401afcb8c}'),
	(20818, '8009087709852283', '{08767de401afcb8c}'),
	(20818, 'afrus', '{08767de401afcb8c}'),
	(20818, 'bauumt', '{08767de401afcb8c}'),
	(20818, 'bnotol', '{08767de401afcb8c}'),
	(20818, 'dbmegb', '{08767de401afcb8c}'),
	(20818, '#58fb333554f1f3eaab95201f906d8f2d', '{08767de401afcb8c}'),
	(20818, 'sbaiua', '{08767de401afcb8c}'),
	(20818, 'fdprpp', '{08767de401afcb8c}'),
	(20818, 'gkodpp', '{08767de401afcb8c}'),
	(20818, '39713457702896093', '{08767de401afcb8c}'),
	(20818, '8610221084253223', '{08767de401afcb8c}'),
	(20818, 'ekdbnn', '{08767de401afcb8c}'),
	(20818, 'ggaftb', '{08767de401afcb8c}'),
	(20818, 'gpopip', '{08767de401afcb8c}'),
	(20818, 'grmadf', '{08767de401afcb8c}'),
	(20818, '#9cdd5318b9c758f91e463ce8e5535c37', '{08767de401afcb8c}'),
	(20818, '#67b4c8b66b03f68c299d006632429b87', '{08767de401afcb8c}'),
	(20818, 'oeapof', '{08767de401afcb8c}'),
	(20818, '3767512176961424', '{08767de401afcb8c}'),
	(20818, '8698915207391454', '{08767de401afcb8c}'),
	(20818, 'deaaka', '{08767de401afcb8c}'),
	(20818, 'dmppie', '{08767de401afcb8c}'),
	(20818, 'ggnlsb', '{08767de401afcb8c}'),
	(20818, 'idsppt', '{08767de401afcb8c}'),
	(20818, 'iukasa', '{08767de401afcb8c}'),
	(20818, '#83bdd280ede7f4c8806afc027788dec4', '{08767de401afcb8c}'),
	(20819, 'mpsdsi', '{08767de401afcb8c}'),
	(20819, 'oeapof', '{08767de401afcb8c}'),
	(20819, 'ompffd', '{08767de401afcb8c}'),
	(20819, 'nsblml', '{08767de401afcb8c}'),
	(20819, 'sbtogm', '{08767de401afcb8c}'),
	(20819, '02012535403587845', '{08767de401afcb8c}'),
	(20819, '8970961581972642', '{08767de401afcb8c}'),
	(20819, 'babnnb', '{08767de401afcb8c}'),
	(20819, 'dltemm', '{08767de401afcb8c}'),
	(20819, 'eoabtf', '{08767de401afcb8c}'),
	(20819, 'flmmri', '{08767de401afcb8c}'),
	(20819, 'gbnttk', '{08767de401afcb8c}'),
	(20819, '#6ba551e7563e501f90b440224b58758f', '{08767de401afcb8c}'),
	(20819, 'egrptl', '{80a8777237a83cd1}'),
	(20819, 'gindai', '{80a8777237a83cd1}'),
	(20819, 'kpbrkt', '{80a8777237a83cd1}'),
	(20819, 'rdsapi', '{80a8777237a83cd1}'),
	(20819, 'tpaso', '{80a8777237a83cd1}'),
	(20819, '15619899101356471', '{80a8777237a83cd1}'),
	(20819, '6104671229673415', '{80a8777237a83cd1}'),
	(20819, 'amlgnt', '{80a8777237a83cd1}'),
	(20819, 'aootfk', '{80a8777237a83cd1}'),
	(20819, 'apssba', '{80a8777237a83cd1}'),
	(20819, 'bdffti', '{80a8777237a83cd1}'),
	(20819, 'bluegg', '{80a8777237a83cd1}'),
	(20819, '#7c9efe7fc201abad0382780403ac1be7', '{80a8777237a83cd1}'),
	(20819, 'ebtfgr', '{80a8777237a83cd1}'),
	(20819, 'obbna', '{80a8777237a83cd1}'),
	(20819, 'spkmgn', '{80a8777237a83cd1}'),
	(20819, 'buauup', '{80a8777237a83cd1}'),
	(20819, 'lounog', '{80a8777237a83cd1}'),
	(20819, 'reksff', '{80a8777237a83cd1}'),
	(20819, 'sdundl', '{80a8777237a83cd1}'),
	(20819, '#ed4a2d0862890c8bad6da6288ed50add', '{80a8777237a83cd1}'),
	(20819, 'miuiat', '{80a8777237a83cd1}'),
	(20819, 'emtulp', '{80a8777237a83cd1}'),
	(20819, 'ooapi', '{80a8777237a83cd1}'),
	(20819, '031011751469749993', '{80a8777237a83cd1}'),
	(20819, '3012676595157123', '{80a8777237a83cd1}'),
	(20819, 'agppss', '{80a8777237a83cd1}'),
	(20819, 'audet', '{80a8777237a83cd1}'),
	(20819, 'dutfgd', '{80a8777237a83cd1}'),
	(20819, 'egprpd', '{80a8777237a83cd1}'),
	(20819, 'eumsko', '{80a8777237a83cd1}'),
	(20819, '#1c2f50d8f3d874cc21015270b7c2dfc8', '{80a8777237a83cd1}'),
	(20819, '#0a3f0ecf2fb99cbd0d7b6b1b56c5f492', '{80a8777237a83cd1}'),
	(20819, '#93d63beede58a8400438f1c4c076f30f', '{80a8777237a83cd1}'),
	(20819, '#b7c34a913e6d47272d54a6192cd93ee2', '{80a8777237a83cd1}'),
	(20817, 'élodi', '{6cb488aa2fccc71c}'),
	(20817, 'speak', '{6cb488aa2fccc71c}'),
	(20817, 'brandt', '{6cb488aa2fccc71c}'),
	(20817, 'harbour', '{6cb488aa2fccc71c}'),
	(20817, 'traitor', '{6cb488aa2fccc71c}'),
	(20817, 'clown', '{6cb488aa2fccc71c}'),
	(20817, 'greedi', '{6cb488aa2fccc71c}'),
	(20817, 'wreck', '{6cb488aa2fccc71c}'),
	(20817, 'want', '{6cb488aa2fccc71c}'),
	(20817, 'senat', '{6cb488aa2fccc71c}'),
	(20817, 'wrenfield', '{6cb488aa2fccc71c}'),
	(20817, '#97e0ad39297cce5a9e5e5e790644e748', '{6cb488aa2fccc71c}'),
	(20820, 'last', '{d095541c176c12ca}'),
	(20820, 'amrduf', '{d095541c176c12ca}'),
	(20820, 'amrmgk', '{d095541c176c12ca}'),
	(20820, 'bbspgu', '{d095541c176c12ca}'),
	(20820, 'bkabdf', '{d095541c176c12ca}'),
	(20820, 'bpisef', '{d095541c176c12ca}'),
	(20820, 'detlig', '{d095541c176c12ca}'),
	(20820, 'dndkbr', '{d095541c176c12ca}'),
	(20820, 'druuer', '{d095541c176c12ca}'),
	(20820, 'dumgsg', '{d095541c176c12ca}'),
	(20820, 'eefiek', '{d095541c176c12ca}'),
	(20820, 'ennrta', '{d095541c176c12ca}'),
	(20820, '#e81b430a4834d666527aece6d7c47c7e', '{d095541c176c12ca}');
INSERT INTO public.events VALUES
	('142e01a95fb8a9b3', 'The bridge fiasco proves that the elites despise you', '2026-12-29 05:54:08+00', '2026-12-29 05:54:08+00', 1, 1, 1),
	('383da45bd8455337', 'State unemployment rate holds at 4.1 percent', '2026-12-14 05:54:00+00', '2026-12-14 05:54:00+00', 1, 1, 1),
	('38edc6aa7420d053', 'Regulator fines Calder Works over river discharge', '2026-12-24 05:54:04+00', '2026-12-24 05:54:04+00', 1, 1, 1),
	('5da7ab2476b86acb', 'Senate committee begins hearings on school budget', '2026-12-31 05:54:09+00', '2026-12-31 05:54:09+00', 1, 1, 1),
	('721de1d5eaabbbc0', 'Queen Marta wants to tell you what to drive', '2026-12-25 05:54:05+00', '2026-12-25 05:54:05+00', 1, 1, 1),
	('878bae18cd0abb24', 'The poison merchants are laughing at us', '2026-12-26 05:54:06+00', '2026-12-26 05:54:06+00', 1, 1, 1),
	('95f82c453ce83c8d', 'Governor signs law raising water bills by four percent', '2027-01-01 20:18:12+00', '2027-01-02 05:54:15+00', 5, 4, 5),
	('9a00dc60e074729c', 'Wrenfield''s cruel bus cuts will strand the poor', '2026-12-11 05:53:59+00', '2026-12-11 05:53:59+00', 1, 1, 1),
	('cb35550049e1ac7f', 'Library extends weekend hours after trial', '2026-12-20 05:54:02+00', '2026-12-20 05:54:02+00', 1, 1, 1),
	('d62032fb44375759', 'Rents are soaring, and the governor is asleep', '2026-12-22 05:54:03+00', '2026-12-22 05:54:03+00', 1, 1, 1),
	('e54348b16426479e', 'Harvest fair draws its largest crowd in a decade', '2026-12-17 05:54:01+00', '2026-12-17 05:54:01+00', 1, 1, 1),
	('f309185f2fd33ff2', 'Wrenfield and his billionaire masters declare war on our schools', '2027-01-01 05:54:10+00', '2027-01-01 05:54:10+00', 1, 1, 1),
	('fac35712127df2f8', 'Harrow Bridge closed for cable inspection until Thursday', '2026-12-28 05:54:07+00', '2026-12-28 05:54:07+00', 1, 1, 1),
	('85bb796b8747a749', 'Story h4', '2026-11-23 05:54:22+00', '2026-11-23 05:54:22+00', 1, 1, 1),
	('88696b05c52d7573', 'Story h7', '2027-01-01 05:54:22+00', '2027-01-01 05:54:22+00', 1, 1, 1),
	('c6e21b5d1f342e69', 'Story other', '2026-12-13 05:54:22+00', '2026-12-13 05:54:22+00', 1, 1, 1),
	('df009c039baf8f0c', 'Story h6', '2026-12-29 05:54:22+00', '2026-12-29 05:54:22+00', 1, 1, 1),
	('ea1ffe733e7ec822', 'Story both', '2026-12-31 05:54:22+00', '2026-12-31 05:54:22+00', 1, 1, 1),
	('08767de401afcb8c', 'dgunrg nsblml imprrk blurfl uuinmp olgidi mmklun lfrkgs ibolna flkerr sgnpfo impmif', '2026-12-31 10:27:02.774227+00', '2027-01-01 02:08:08.697296+00', 7, 7, 6),
	('d23ed10b759df419', 'kfnedl uugfke tsmrrn mmmdsi tfalli rmndul ptgmdm oommma unssnt gsnsid onptek ibomsk', '2026-12-30 10:34:10.057377+00', '2026-12-31 00:52:25.188903+00', 3, 3, 2),
	('6cb488aa2fccc71c', 'Élodie speaks', '2026-12-30 05:54:22+00', '2026-12-30 05:54:22+00', 1, 1, 1),
	('17263a328017eb37', 'Story h2', '2026-12-25 05:54:22+00', '2026-12-25 05:54:22+00', 1, 1, 1),
	('3be86c9e2292a356', 'Story redo', '2026-12-21 05:54:22+00', '2026-12-21 05:54:22+00', 1, 1, 1),
	('41ee864c3aedcd10', 'Story h1', '2026-12-31 05:54:22+00', '2026-12-31 05:54:22+00', 1, 1, 1),
	('80a8777237a83cd1', 'Rdsapi tpasos egrptl kpbrkt gindai', '2027-01-01 08:55:41.524495+00', '2027-01-01 18:37:47.174547+00', 8, 6, 6),
	('9c41b8fcfed4b185', 'Story h3', '2026-12-30 05:54:22+00', '2026-12-30 05:54:22+00', 1, 1, 1),
	('fda5019651e0ab03', 'Story h5', '2026-12-27 05:54:22+00', '2026-12-28 05:54:22+00', 2, 1, 2),
	('d095541c176c12ca', 'Story last', '2027-01-02 05:54:22+00', '2027-01-02 05:54:22+00', 1, 1, 1);
INSERT INTO public.failures VALUES
	(1, NULL, NULL, 'decode', 'the message is not JSON: Expecting value: line 1 column 1 (char 0)', 'not json', 1, '2027-01-02 05:54:28.903139+00', NULL, '\x7d4256a293a173e0ed86a3a26e1dc88f6c64418fdd5e0bbcc72aeeacf544539e');
INSERT INTO public.feed_logins VALUES
	(6, 'ana:secret', 'http://127.0.0.1:9/private.xml?token=abcdef123456', NULL);
INSERT INTO public.feeds VALUES
	(1, 'http://127.0.0.1:35211/bugle/feed.xml', 'The Daily Bugler', 'The Daily Bugler', '{opinion}', '127.0.0.1:35211', 'http://127.0.0.1:35211/bugle/feed.xml', false, NULL, NULL, NULL, '1 day', '2027-01-03 05:54:16.818231+00', '2027-01-02 05:54:16.818231+00', '2027-01-02 05:54:16.818231+00', 0, NULL, NULL),
	(2, 'http://127.0.0.1:35211/ledger/feed.xml', 'Averly Ledger', 'Averly Ledger', '{local}', '127.0.0.1:35211', 'http://127.0.0.1:35211/ledger/feed.xml', false, NULL, NULL, NULL, '1 day', '2027-01-03 05:54:16.876381+00', '2027-01-02 05:54:16.876381+00', '2027-01-02 05:54:16.876381+00', 0, NULL, NULL),
	(3, 'http://127.0.0.1:35211/torch/feed.xml', 'People''s Lantern', 'People''s Lantern', '{opinion}', '127.0.0.1:35211', 'http://127.0.0.1:35211/torch/feed.xml', false, NULL, NULL, NULL, '1 day', '2027-01-03 05:14:48.331257+00', '2027-01-02 05:54:16.946616+00', '2027-01-02 05:54:16.946616+00', 0, NULL, NULL),
	(4, 'http://127.0.0.1:35211/wire/feed.xml', 'Northmoor Wire', 'Northmoor Wire', '{agency}', '127.0.0.1:35211', 'http://127.0.0.1:35211/wire/feed.xml', false, NULL, NULL, NULL, '1 day', '2027-01-03 05:22:10.035047+00', '2027-01-02 05:54:16.992973+00', '2027-01-02 05:54:16.992973+00', 0, NULL, NULL),
	(5, 'http://127.0.0.1:35211/courier/feed.xml', 'Millrace Courier', 'Millrace Courier', '{local}', '127.0.0.1:35211', 'http://127.0.0.1:35211/courier/feed.xml', false, NULL, NULL, NULL, '00:30:00', '2027-01-02 06:26:43.955184+00', '2027-01-02 05:54:17.021297+00', '2027-01-02 05:54:17.021297+00', 0, NULL, NULL),
	(6, 'http://127.0.0.1:9/private.xml?token=***', NULL, NULL, '{private}', '127.0.0.1:9', NULL, false, NULL, NULL, NULL, NULL, '2027-01-02 05:54:23.361824+00', NULL, NULL, 0, NULL, NULL);
INSERT INTO public.followers VALUES
	('alerts', 67, NULL),
	('events', 67, NULL),
	('phrases', 67, NULL);
INSERT INTO public.hosts VALUES
	('127.0.0.1:35211', '2027-01-02 06:26:43.955184+00', '2027-01-02 05:54:17.551175+00', false, NULL, NULL),
	('127.0.0.1:9', '2027-01-02 05:54:23.361824+00', '2027-01-02 05:54:23.361824+00', false, NULL, NULL);
INSERT INTO public.identities VALUES
	('06fcd64a0122dc4780152518814a1307', 'http://127.0.0.1:35211/torch/story-6', 'http://127.0.0.1:35211/torch/story-6', '127.0.0.1', 'People''s Lantern', 'wrenfield and his billionaire masters declare war on our schools', '2027-01-01', 136, '5733e9aeda9bf86e', '9a45b494c544ab31', '\x01ee6ea503abc9f304588e2205e54c1a06c5986d0bd02cc30dc6c0da0ec5459810a1a32e1161a492140263e01683075417d32f41196616f7199937fc1a5940a61e1e9cd9219e51fc235445302359077d23bb0f4325c80c1c29abb7752c1a8c032eab79ee2f474d962f4f3e8b2fc07100301ac41a30323f2831b5678032b01347333f7e4933b9207a3473a4c337ad3a5138b31fbd3b19a7763f2c9381413fc6d541a4cb0144e9aa3144fbaf83490df60c4b75762c4ccec8a04f79055950d46f3a532f383453a8533558dc60af5bc5cd295dd11d565ed62b6961dc59e7642110b66795e0f76bac20266e068e546ea7fc6e716932787202c6b278b082097aa9ca527c371b887d017639807a233782a17dff82e094138568687a86388194870b8c86880511d6892770688b6adaca923daa0795727aa8991003ff9929c93499f9848f9c3fe4b19d335b0ca01eec2fa36ad91ba79297dca8bc490aa9a13a8aa9db318eab24baf9ab6332a0ac116832ac7fdeceae18a350ae958516b0175859b1b82938b33827e4b3f23aceb66a73f1b6f912c0b8657b0ab8cdc7dabb6b9997bc104c38bda5dd45c4157458c5eb7766c5f64ce9c6c45c64c796095fc905133dcbe8078dcc4001bfccbdd423d0a7db87d14d3f0cd5089922d78fc4afd88fee5cd93810edd9b519eeda251b11dbb1a1e6de29fe0ee1a0396de1c2b47ee43d9d72e63ca56de7b5bce5ebcbb935ebcfb441f8f1dea5fb3afa4ffdb5a028ff1f306d', '2027-01-02 05:54:18.434427+00'),
	('18c9fb5fb94db58f8d160c79063a4e6b', 'http://127.0.0.1:35211/ledger/story-9', 'http://127.0.0.1:35211/ledger/story-9', '127.0.0.1', 'Averly Ledger', 'harrow bridge closed for cable inspection until thursday', '2026-12-28', 136, 'cf1494535308ee9c', 'caccf3acc1abbee1', '\x019942ea027209fd03500d0b041353e404183fe207f965420821d76e0a46198e0d397c070d5238c11039e97314cb4a6b152628761c1098171f9164471fe618671fe65d862133734f2156d04228a938c92c6a63352cb192db2e5e26bd2f0250dd317f7f9233f4d1fd3812c6cd3a97f1db3c7e7faa3fa77b8d4100e35241f4d51b449b256944cd7a47473315e5487afc1f493a3ca14e2c8f4b4ec8870153353d14550165165813db3859366a935970e51a59fc8e115ab0711d5b3836115cce36cd5f5692f45f62e90062a6468f62ca9d81646d6fc064ca36b168860f3a6892731b6a4509136fbf6cb46fe5f2bb762f4358784a01617ac373337b9f6f977c3acbcd7cde2fe77d2a26937eb1bf89807796b68245f32d83ecfb0e86c095b18704c864882ac66c88d1f0f58980178389f25c728bef96c79039e0d690586889916689f191c0465f97007228973aeaf0985f0cd3989ef8b19a99d8739b02e4729c13a1f89c6b938a9fdbef41a3bdf629a55d5277a64638a9a647ce51a6afba01a73b46c9a755e38fa7fb8a14aa3867eaab0a7583ab94dd51ac647250ad9ae251aeb06e02aed59b23b183e8f8b21f6bacb4a27074b7026959b92d78b6bca7138ebcda9e2fbe817006bef659dac0aa72edc1863e5fcb90ecdcccef2a66d25f1260d430060edabd174adc351730e148e4f3e2683b90e3986263e45dcaeae55e8292ed7b2fe9ed80a4f1f6978c70f6a2924afa8fbab8fb74b826fe131cef', '2027-01-02 05:54:18.434427+00'),
	('40f46cb26b06e91728fb1708f90c685a', 'http://127.0.0.1:35211/bugle/story-11', 'http://127.0.0.1:35211/bugle/story-11', '127.0.0.1', 'The Daily Bugler', 'queen marta wants to tell you what to drive', '2026-12-25', 137, 'b241b40c11edfbdd', 'cccb68de552f3fb9', '\x0075094702bf24c5034faa3b03ef236f06aeccc307a448690b2a15af0db3049f0f584c110ff1364e10c71143115f48e116fec6f217412c4a21c79889230767a02493359525429638259346e0265cbd92286a50522b0215be2ea366b2302d8d1b3187315332c487c8343a2993351231473a22892a3ae1f7d23b6702723b756f8f3be4d15d3ecaa55f40286280412cb61245c20d944692a5c948337b6c4844dddb49bdc8084a8e6e7e4ada82a14c26847e51d92f1052ccde4356a95154572690a659c88be55b20ce535c9613af5de5aeb55e393afa5f1ce5b860fc4e1d6399bb4f66784ff167be3980680220bd6bfc240d6cc17ae06f7a78666ff8ed98716d1fab75282a637890b3d77cbb0a537dfe81c1814f5c0f81c7dfd284845aaf859cd87d85ba0a8e8635a9928a09193a8bd1bfb78bd371468da566a48ee51b239059838e93cbf9e69706021c97decb7f99674c93999e50849a4f932b9b60ea0f9d1179129df54bf7a03df1f6a1046014a24df6f2a433b53ba916d096aa1f1539ae1085edae5ea6c5b23237dbb41518d6b5d8bf0bb88c973ebac68f09bb06bf11bd280178be92e5ebbf389290c0b31dc5c188ccc8c26f919dc2fa801ac48b40f2c4dc1880c4e9299ac6a4d801c6f7fbb5c8f191fbc9f3337bca549003d29f5aa4d6160f57d66a7d40d67df491e077eb05e18ac15ce6125043e751cc3ee8c201ceea358758ea5ddaa8eb6af129ec40945deffd2ad4f3ca931ffbc8d293fdc60949', '2027-01-02 05:54:18.434427+00'),
	('5cbda89e161a8e253d12392bbb274508', 'http://127.0.0.1:35211/bugle/story-15', 'http://127.0.0.1:35211/bugle/story-15', '127.0.0.1', 'The Daily Bugler', 'harvest fair draws its largest crowd in a decade', '2026-12-17', 133, 'c669bd3ddb1c3e78', '112bc41cefc03145', '\x017ffec702325c9d0643f594077160d20af50bd40c43b9880d4c70dd0ea9c79611c1c67712b9515e131500cc13af0506147099a316b16f9618dd1a7a19c663641e01f65b1fadc4c6239e62b624c95f522561bccf26a89c2b2901cf382a29d7ba2be6c5422f89b8e22fd9433b2fdbcf6530593b2b30da3c5d32f293653342136034364f0b362f30ae3859495b3969f94e3acbab463b6bc36c3ef4ecec41134a0f41aeaac54232fdb842a7afe54343d1134344aeb046aec397479d1954499f1ad34c2e393c4d7796c450194ed556ffe4f357bb61605bfb174d5cb287af5d224d2e5e424996649cdc8b65c35de765d43d0467aa69aa67e48a23683a873f6a113dd1727ff9cc7a45426c7adb559a7bf869227d0c07b87fbfb5d3890d0ac18991811a8c5a4ece92de030993270e50933403db9469cd4594a77d2b97c4da90984c97ad98b81ab39be383979beb42e0a19548e7a400635ba41be463a65bad83a788d8dba8d2d4efadcab472b1532ef4b1da9292b1eaf30fb2165d7db43f28bab688f15eb8bc19e8ba553941bad9be57bdf2da02be825d61beb94a69c85bdaf6ceffd287cf273900d480eba0d6b39824d6e1dc74d76cbbbdd946c54edd1dd038df6c013be0395f3ae0c1ae2ee174a7e9e3eb35ede41f0a1ce8792c50e913ea5beacc3fc3ee29dfb4ef687be9f07817a0f0921785f0c18f1df13884abf3fb55d2f43de942f503e8d3fd8ac28afe5852cf', '2027-01-02 05:54:18.434427+00'),
	('6905721c58cbb8922158408c14a01358', 'http://127.0.0.1:35211/torch/story-3', 'http://127.0.0.1:35211/torch/story-3', '127.0.0.1', 'People''s Lantern', 'quillon''s cowardly water tax soaks the poor', '2027-01-02', 98, 'b026f4c792f16c28', 'bf68a2e9647cfebb', '\x029e8d2403e3a3bb088e9dd0089a1b870ac91b780be0d8bb0d4483d30fdf2ef012078cd7139b48fb16160abb1699d83a1870677d1913a38a19512fdb1cabc33d1e2aaa341fbbfcfd2058e4a2222bdc022274991a22df54bd2485c89a26567341269ff9722b8d021d2be46de42d869ca83373ef0234ba8d283821a2ad430087884630674f474148974a4a74df4b2631774b53b1b64ce8999a637228a66634496c67dc37d46b7749806f62e60c7049207371cd6ad073410efa74c2f86679c7431f7d86ca17807c4d43810429c8841b27c295b1b4e69a8fb0909c77ca2b9cfcd7ec9da005f69edf5334a09828fba3114142a84969f4a91ab1b1ab5a4f33b17ab589b1fd7b12b2fb718ab7c06faabaaaa027bc670c85bc84f77fbfedae07c1c77e22c25ee023c6044d9dca0fbb4ecd1990f3d4e34c07d5cc653bd62c377dd8c27454dab90268e01d35b4e3f49262e52ec0daecf57c68ee0bed8cf14d0f05f251a798f536ee18f98077e6fae50e65fcaf441efe7da55cfedfaf54', '2027-01-02 05:54:18.434427+00'),
	('86ddcdabf510d406c5318d77fecff71a', 'http://127.0.0.1:35211/bugle/story-8', 'http://127.0.0.1:35211/bugle/story-8', '127.0.0.1', 'The Daily Bugler', 'the bridge fiasco proves that the elites despise you', '2026-12-29', 140, '030829ad4a03663e', '4ff1047965d02d12', '\x00d5a841033dccc603d260a604e0478406cbb90d070273d70b87ee1e0d4ca9e70d6128bb0f17697a11a243b11d58de301fd94bdd211c5730224d4b6222502120230ec1dd2581545228b4ea162cecad832e6ecdb131f3c14932038677321df08632670de334447deb34d78bd734fbbb6a35a9d3c237eb961838c0d2a63930356f3c5836493ccdb24c41f53e1942c1457e42c2db964312220d46aa5e2748177e1c4a313e9e4c30d5664d9c3bcf4ffe519353ccce30556a443956b21bac5757328058b5e73c5a98ad555e5066e65e98ac1c617852666483bb2d654c8472680bfeab69170672695f3b786be60b0d6d3bec506f0b525c6fc1b14c6ffa8445710830b472746db8744f6fbe746548ab746ddd7175c175b97602a29378a6feca796b0ecc7a30ee377db1e07e7faf947083f47348867af8e886d5b4388720bb8889547cf38da0a83a8f08d0599021ea5d9156bf7f923600919249b5579463f809965c4318977f5ffa9847aa5f9ca83cc39fcaae3ba13fcd8aa25e0959a39c9a3fa3b07a93a3e6a304a8751ecda987b8f5aae3bca1ae0cf232b085c8e8b1b6f169b3da9b23b497f5b4b4cc2fdab80b4446bb2b8d62bf435c54bfcba722c05a2b8bc431bd5cc4e025a1c61f0352cf319b8cd9f06302da543f2ddab14bc8dada0877ddde5a36df88835ee0492bc4e29f6bcfe51fed87e5bc5414ea17d374ee823383ee91b69befbfa137f00251a1f0af2c7bf6bd9829fb5a4a20fbf50b5bfcbb1dd5fce4c22afe8aa428', '2027-01-02 05:54:18.434427+00'),
	('8ed4e81208bb520bc93a039de965c5e4', 'http://127.0.0.1:35211/torch/story-13', 'http://127.0.0.1:35211/torch/story-13', '127.0.0.1', 'People''s Lantern', 'rents are soaring, and the governor is asleep', '2026-12-22', 135, '1ee6dd6b97b29c06', '7e4e101bbd1438d0', '\x00c24c1705f6541e07765360081a67be09383cea0bed3edd0c7da4c80cd8d3d00f40c2330f9edb180fc500a31151fbd91186d70911c130a3159fb93815d989cc163349c61ab9e4d91c812b511e0a5bbf1f1d94821fde8afd256c40cb25b24f9526f6bd522783696b29029cca29c0a9812c2794982fe0cb0131c6641c33c0717035e064e73902f4c83cad481f4293a5bf4299c97c4658315e4c04733c4c2d73584ce4d0674cecdcd74f92c09d507cc5195187e5525d348c505eebea4b61358d0763b7e35364106a0b6448ca69678e3c2968026dbb6925e9e36a097ade6a809b266b7749806bc841686c13949f6f746d9a71cd6ad07457f8da7696138078f84dc37a4283a17b2be78e7b7e50f47cac919f7f007b0f7ff1cdf7801efcb78397551e89a5d19189f5149a8bc6dafd8c86361b91b5cf7691ee6e6e94a9d1979bea55869fb3ab9a9fd4e40da15b06a5a2798457a39877eda3f6fdf9a94c0049a9ce5178aa82043eb09182ffb115011ab569a186b5f46129bde1a0b6c1a7d5a4c1fa79f9c273e9d1c32ba64bc4792a41c47b038ac4a98512c4b7bc10c5c3d3e1ca60da22cb4b34edcc135d3cccc7fdc5cd6d8948d11ab9d8d23adbf5d27b10aad5972c79d63c832bd741f72edc763aeaded0c65dded1bbb6e1ae963be2aa9dafe4114a69ea452144eb07c768eb54e57ff1fde4a1f2d15ed2f3d5e91df3ff5fd3f431998bf727890ef84ad974f9ebc8dafb3ccc01fc07c22e', '2027-01-02 05:54:18.434427+00'),
	('c897a065a6af6b5b6b13486d788e499d', 'http://127.0.0.1:35211/torch/story-10', 'http://127.0.0.1:35211/torch/story-10', '127.0.0.1', 'People''s Lantern', 'the poison merchants are laughing at us', '2026-12-26', 147, 'dddd1cac20e3d94b', '5480280539476a81', '\x0097513a01cffd6b0360ab8906162a4e0717193e095c888409ab59f10c0f28f90c346c0f0c7339fa0e174cb51126bc141338f6d91d4861b51e2b1d5824069b32246a3732257d450f26099abd27073bdc2f7772e731565f61316d104431c6ec0033fc4ff2365a0b6836bf5fb4394a0c863b338c0d3b36705d3eeecc8a418f2c34486a877c491ba8c94da9cd024ec635a84fa2949b505dcc0652311679548ee32257ed163f585952d858ed4b375a31d1635acb61a45c02c3d95d6e53025e7987e261fb2b7362986bd468d649926920cfb06a3952a56b9ab9b86c7d2737703568e970675839716112fc71dfeb2a71fd869672769df27295fc0272e07882732c77c97a987a357ac2f6be7b30ead37fb8aaf181897d0881c1281482f0709e83a28b088473c4b8866db36c879802d7895b7bfb8a7d97128caa3fde8d82ac4e905e93fc92a8fd6592e504eb937caac697759e859b99f9df9ca2f40e9d5976759fe7fd0ea0249404a645faf4a7a14ad8a93a0af1aa530c5eaf8594a1afd9a035b18e4d0db38b8415b5f679c1b67ed636b89e18d9ba5bb2c1bb5c7e35bb5e155fbcf5fae6bfec358ec0d464a1c6a91d20c78cf318c7fd28c1cef72d67d0a334a9d4085a00d482c0ded487f96fd55569e5d6e9ac45d72bcb64d94833cad96bdd66da17859edbc34260dc3f5442e187da09e1e9cb09e6dde423e74046bce78dcbfce8847e2dea6f9c29ec1ce278ed96235dee099c93f162dea3f1633b07f21d9a01f3d9d78af578e3ebf6655b3dfae3653bfd0bd139fdaf35bffe09a783fe1f631a', '2027-01-02 05:54:18.434427+00'),
	('0c88b18ac6d161c546a1f0965dfc5dd6', 'http://127.0.0.1:35211/torch/story-17', 'http://127.0.0.1:35211/torch/story-17', '127.0.0.1', 'People''s Lantern', 'wrenfield''s cruel bus cuts will strand the poor', '2026-12-11', 128, '926148a4a2d34803', '55b4287e3c2f472e', '\x04da69d904e5a65f0795d95c09affaf20aff1b9e0fdcf97513676e2c1388889c17224509178ed848187d177f1a83754222487ad52255ec28267a2edc26ba2eb32cef17ff2d9f9f97329fa24233dbcd88345b83ce36c3b3c1377eeaf63c74477a3d27bb3b4014a9c7404e612540ff9aab424dca6e426056ed427178d042dbe2a144e66cc1472dcec14a67750b4e8fd22d509ce20f50b3f1695460bfac547fdcb3565ee3895680d20d5972f17959d796d75a3e7c7d5b533a1f5d819bef5e7bab8a6fd95fe3706fa5aa708babbc7134f5ab717be06472f020ac73661bdf75fe01d67a4dced77c668ca47c7a264d7ecca3887f2f58fb8017b88385dca0b289546bd48af9b53c8f5d60a590b8e5e1915660ed99a75d8f9aca86c39aecf88d9b3184bf9ce5600f9eca33c9a044d5dba11b8612a1231d68a16858efa183403ea1af08aba43d800fa44e03e5a62fdcb6a65498f7a6d67cb7a77595edac347908ad3ddb9dadf545d9afc21ec1b08100eeb43c7e43b527a465b7d4d715ba9ecaf6bb0d45cfbbc85eb9bbff01fdbcdfd031bd5e5858bea977b4bf5922d8c3a469bfc71287acc88e07dbc9902f36cb36194dd308d118d35babb8d56150b4dc81ea57df4d0297e1084f4ee136fe3ce150b750e35b87b9e507593fe8a86965e8c211a3eaeaffe5ec16eab6f2b910fcf2e32ea1f4b1d081f60820c0f660d142f6a369b0', '2027-01-02 05:54:18.434427+00'),
	('0663e45faf5067312802581003600101', 'http://127.0.0.1:35211/courier/story-5', 'http://127.0.0.1:35211/courier/story-5', '127.0.0.1', 'Millrace Courier', 'outrageous water bill shock for millrace families', '2027-01-01', 131, '65bbc944bc01a422', '6d7a9e46f6997fb6', '\x01ed624b0462c07908f68a6f0d3552750f7683081292bc24145b59b716756bd11c122a1f1cab79c01debf7bb1fa523a721e6c40221e731c2254c74d92b2d1fe530158cd333e4c777353f178c360c8706370744103755e0bc39faaa4a3ab5fe9d3b4832523bbd0d163f9f85fb42e8c534438e42de453ff8764565090a460e528e469f3bab476ba54d4c90b5dd4c99fdef4ed01a5255f7ba995782d03a57d19bc3587c07a95c32f47b5f3e386d5fef91016097b98e640927a6643d38036454b69364915c61680e9f0768648e946b27e0cd6d4f7ad96e92144771dd185e7404ef1774d84efa7703a6db784b0c63794775fe8197dad285e681f48a10a8cd8a9f73bc8bb771e48c98bc828d6389218d98bdaf8e3cf5bd8e9462cc9583012b96a4c1bf96b9319e97573df6979fa5f0982605c89cba51e49eaedb25a25e08afa9bdaa3fab2c8a1cac187c80ad0d7b6aadcb5f83ae0a451db075f244b0def80ab4cd5047b68241a1b7192926b9095ccdbb625e0abe79670dc11c8e06c1f1920bc1f41bdbc2194f1fc3368905c60fdc04c748b915c7cdf31acae3d15fcc20ac99cda914b9d52bfd2fd9750e08dae2c38ddb179919dc8b12cedf3d403ee0de4070e2b797b3e34a35efe3f19e00e663ef60e7290811e849fc5feccd24a0ed9d025aee793b99f0cb552df2d04700f3c0acacf5f2ae67fb07eed3fb5d88bafcaf441effb766e4', '2027-01-02 05:54:18.434427+00'),
	('9d02cb0b397f0bcca6b0af2741bde1d9', 'http://127.0.0.1:35211/wire/story-12', 'http://127.0.0.1:35211/wire/story-12', '127.0.0.1', 'Northmoor Wire', 'regulator fines calder works over river discharge', '2026-12-24', 130, 'cf817331e1f9b1e8', '7e8f0fd799fa6daa', '\x000670c100d33de8013e95bc020869e605aa1343083d7d9a093193010c7c0fa60fc923e110523f7412cfac2313da32b7154d6497183563731a814cf81c2397301dc15cfb1f3567a41fb028841fcd814d205d371920db253924b3f7fb2a9d98292ba2ed772d4115732e53537b3462a64b39f2af6c3ffb1bc340765a3a433d6b2e4ad3c6d14e33aa1750a2da7a51e4835e5a88f8b85b43d8415b8fbb7a5ddf526960194d796170055d6183047d65aeee7b669e36f469b66b0e6d2cd4006dc821b476de017d773d947c77b82d767d7fd19a7e1622127e4f18357e76420b7eb5462b7ec20ef87fae457181df93788244058983cf437085a4289b85c491e786a0e1e78890b3d28a7ed67e8ad8d5188adec3948b01d7158d4a10e68e91f8388f9ade299128aa2997f969cf9c0b32c49cae2edd9ec262179ed3758ca04a4340a0cdebe6a10522a6a35b1a95a39d74b0a416085da6bc80d2a9c27404adc0906fae23e9f2aed03c41b182bf4fb19fca45b1f4bc01b22eef1ab488612ab5d3a4e4b6712655bac642d8bfa46411c7110d99c806dc36c85d026dcc8e4929cc9a67becf1b2c7dcf6b1964d465f96ed6597a2dd6dfafa1d6e8d256d7857e44d9992899dc66fbaaddadec6be3d271a6e83f9a7de87cb26de8b1aeb6eb438af2eb5c0f07edc15cddf194e54ef28203f6f5498f3bf5f72f73f653f547f65a7d42f9cba16ffabaf9a7fc0f4bfd', '2027-01-02 05:54:18.434427+00'),
	('fb05d582562c6b96a1e2428a6189b6b6', 'http://127.0.0.1:35211/wire/story-7', 'http://127.0.0.1:35211/wire/story-7', '127.0.0.1', 'Northmoor Wire', 'senate committee begins hearings on school budget', '2026-12-31', 131, '6247a737efef55cb', 'ab58fc51945a5eea', '\x00b2887201ebef6e044d464704b526830899419911daacba12ee426c1331b60f15fb37fb1661216f181a7f1e1842c41218e100ef1b02693b1f08dbb12048ab2b27fa8f6329dfd8a82b33edfa2f2dca883371c63933a12eea343063e435128dbb35ec132e3745567137c5a1fc39e2cb623b0667913b7301923c1fd8e63c27d2ab41607b0b48d6909a4997c4fa4c2283094d551a0551501c4e5372b3e153ba1ce054ea75e6551f080258965423591a64845959093d5e86d50a5f5033a8629085c3656e716c6587fc416637f36a6b644d066be5ffbe6e83e2926e9edd0d6fc2891371979040720115567259afc7745c841a75f4c1a47a0f5fc47d16cb647d6a069f7e4511d47eabad818287688c8319cd428637975286717fbc8927d73f8a0a14528a73961d8d27ea648eef84b98f848949941eed639bed9a8f9c2313f89f308d8da2865691a343948ba3531131a368fe09a40eba0aaa48ff88aac10be3ac311b63ac69b284ad1aec99ae4e2519b164c5b8b1f38357b2b7f1c6b3500655b51068f0b6c3e96db6d99720bcb2eeaebde6c188be2ace1ac0bca057c1423e88c56091afc87df10bccce764ace2fe278cf711401d07fb51dd158cdebd18e6dfbd211b179d65be6ffdb6308f7dc2ad128e293a899eb752ef2ef3d6647f1d1e3def2051d48f30f1246f475a0a2f538b47ef88ac04bf8bafd61f94441edfb8868e7fc57fe11ff9bbff1', '2027-01-02 05:54:18.434427+00'),
	('58feada631907588745feefaba4e9504', 'http://127.0.0.1:35211/wire/story-16', 'http://127.0.0.1:35211/wire/story-16', '127.0.0.1', 'Northmoor Wire', 'state unemployment rate holds at 4.1 percent', '2026-12-14', 122, '35969273bad67b76', '882668e2203feae4', '\x00a3819d0226222902e702220488390f05907a04097d292f0eb1b5ca0fc370560fc805ea141288a814f7d2c415e2af2116e382a117b45673181254f4212fd58d216ddcb923cebbc326e92d292df3a7d62e4323452e53299f2e8e3b0f3151651132724b0f3452ab1535e78a253849f86339c78e903b07e5fc3e1cdc243e444422430af818442e8ea8457335d1461b672d497f9db24b12a3a94cc1bbe64f973c0c519e19ba53b21ee654fab979550765c456374a4258d045ff59d4f1fe5cc63bec5d677df7617a3de6623ca8d4667e16e5692792aa6969015d69d07a346bb01c2c6c44e2fe6e1ea1bd6fbcd3bc71893d7b74d8c26d76566528772c18c77b310675804c492a818e3c8481e46c04828daacc83eab600843b0ed1875a03ea880e37b68a0834f98ac015028ad6d4a88b4ba4db94c6f35897ae39559c2091679ef54aaf9fc712f9a034212ba0b1aab2a170a567a62c32d9a670e0eda9f3a677ad7d037aaf1d9164b11f6880b2dcc041b5af0a89b6e9bb43b7cbcce5b8411c09bd51dd59bf425c0bbf99445bc1166d56c4fe0752cb18c376cc14f671d25974e6d3df0fb4ddc2d87ede87e457de8efeeadf19a85ee15b5a5ce49f816de909b96feaa7c770ece085fdf0ed7ed2f0fbeddcf20467d5f3fb626cf4a78fc7f5a56dd6f6561a6ef66f3c5df7c7b5f1f98a14effc356883fcace014', '2027-01-02 05:54:18.472744+00'),
	('d6365813aab8269c049380d6f6449271', 'http://127.0.0.1:35211/ledger/story-14', 'http://127.0.0.1:35211/ledger/story-14', '127.0.0.1', 'Averly Ledger', 'library extends weekend hours after trial', '2026-12-20', 128, 'db5ccbb1c1fb5217', '82d3f7a969e8c887', '\x018bb4c504f654c7069b40b209b37ab60c68996b0d4760140d9912bf0f380cb80f508f5f10a44e1711b7dd411401139e150f455c193a233e2118fe2f2172177c28bd45c02996cdf42ba4df952fb0bb0133ae1fd333f02ff737ade4e737b392f238db78713ac0804d3acc84643d292e1d3dba88cc3e946f203f8234ff406c097743e1142644284fbc4507316d456257644a220ecc4e1d25e8527b7e0b5683ef1257a9879c58f4402f5ae63ab35eea695463f702cf679cfd1967e519cf6dab35f56e7b4cdc7499024674a318bd74fdc087784db0407ee4afd8823dfba78655dacc87a58ba9893e0af2894660638a4ac4858a9695bf8b97190c8c9b83638f2e07aa90fcab4094e62a419863771e99e314d59ae42ed49b49fccc9d8b2cd09e396914a194c6f8a21f4de9a34094d1a4e2e1ffa53e8775a59b5216a5a1085aa7e04910a9b8815cb140a2f7b220ace6b2d8d4bab4b19a0ab56aff0cbae16bc2bba0d2edc2e81d20c53da03ac954d932ca2ef620cb3ecc10cb8a961fcbb6cef6cda40473ceb7daabcf9b50f4d2f21896d3b2145dd527e236d622f02ed818cecad897ff43d9e7d356daed1ed8dcb3d176dcc728dddccb5209dd6f19f0dec85dbce0491ec7e13a7b39e1d02de9e3b3b667e55b1a8ce5e8370be713fa4ae749b5b5ea137eb2ed44e843f46d2f27f4c38be0f71180dff7857bf0f8209942faf6a432fc7425a7ff53171c', '2027-01-02 05:54:18.434427+00'),
	('ebcd0c0bea9f223d9afa28ae223a7503', 'http://127.0.0.1:35211/wire/story-4', 'http://127.0.0.1:35211/wire/story-4', '127.0.0.1', 'Northmoor Wire', 'governor signs law raising water bills by four percent', '2027-01-01', 131, '65bbc944bc01a422', '6d7a9e46f6997fb6', '\x01ed624b0462c07908f68a6f0d3552750f7683081292bc24145b59b716756bd11c122a1f1cab79c01debf7bb1fa523a721e6c40221e731c2254c74d92b2d1fe530158cd333e4c777353f178c360c8706370744103755e0bc39faaa4a3ab5fe9d3b4832523bbd0d163f9f85fb42e8c534438e42de453ff8764565090a460e528e469f3bab476ba54d4c90b5dd4c99fdef4ed01a5255f7ba995782d03a57d19bc3587c07a95c32f47b5f3e386d5fef91016097b98e640927a6643d38036454b69364915c61680e9f0768648e946b27e0cd6d4f7ad96e92144771dd185e7404ef1774d84efa7703a6db784b0c63794775fe8197dad285e681f48a10a8cd8a9f73bc8bb771e48c98bc828d6389218d98bdaf8e3cf5bd8e9462cc9583012b96a4c1bf96b9319e97573df6979fa5f0982605c89cba51e49eaedb25a25e08afa9bdaa3fab2c8a1cac187c80ad0d7b6aadcb5f83ae0a451db075f244b0def80ab4cd5047b68241a1b7192926b9095ccdbb625e0abe79670dc11c8e06c1f1920bc1f41bdbc2194f1fc3368905c60fdc04c748b915c7cdf31acae3d15fcc20ac99cda914b9d52bfd2fd9750e08dae2c38ddb179919dc8b12cedf3d403ee0de4070e2b797b3e34a35efe3f19e00e663ef60e7290811e849fc5feccd24a0ed9d025aee793b99f0cb552df2d04700f3c0acacf5f2ae67fb07eed3fb5d88bafcaf441effb766e4', '2027-01-02 05:54:18.434427+00'),
	('f883d7f4176c3f33f411a5dd4d2641ac', 'http://127.0.0.1:35211/bugle/story-1', 'http://127.0.0.1:35211/bugle/story-1', '127.0.0.1', 'The Daily Bugler', 'quillon''s water tax is a disgraceful betrayal of working families', '2027-01-02', 154, 'ed28f3cab3235b96', 'a3b58b375fcbf368', '\x007a2fb60243908603700b0704de52a4055375330565328d058bd5b006144f7e0963e02a0b3b3bc50cf50ec10d06416b134f6d0a15dd4b38166122731664e38f18056a0f1d314df71deedf281f2ad693202df5f5202f847421d1270122887d8125f2ef222a5594752ac407872afdc4e22c81f7f82c91f3b62d337f192fb8936930b34be13129638b31941fdf376a5fc337af47483907dfd03961d2813c2ae4323d5483b63dcc8f443f467ad2446b120245d710c846c83d774cf6e03050d6d1e6523427da53e83f1055b75528568f1b78571eed2f5736f8ac578bdf3c580302105cca36315d327db963382a4066c50fe168fd9f6a6a0ba1f86bc016c36c9db82e6ebbee5e7047829671ef2e3b72acb93473e02db6740ea88274974da9769bf11a7abab6d07bc48a6b7f3fc0f47f5ca6567ff31d8b833e8c7a847f170a8fe45073913f92dd916b7b969532e62695cd7cc1969934e996da275a9925874f99958f9a9c6b46029ec1b6659ec46505a05e26aea0745c92a2c526d6a5a608f8a7121b4ba7349992a773c23caa14f4a3add4dd89b04beb2ab0e64f08b1ee0b1cb1f78632b410230fb5b60d73b632bbdab69620fabbc945f4bcc55bb0be85d578c32bb44dc40a9b72c46f0af8c4d6ec1fc569e188c784a062c7a84d6ac850b6a2c941e208c96156dbcb8e5d7eccd8a025cd0d2f22cee479f2d094ab99d41e18d5d803519fd82bdbd7dc810653dee76a32df7271ebe2973c95e37ba3c2e4f4f96de596eaa4e60baa7de7543e74eab5021beeb13b4ef0c18df8f145817ef3de89c9f3eade89f57804b0f795be4af7de9504f953d506fc218bf2fea2c301', '2027-01-02 05:54:18.434427+00'),
	('fc32784c660b1e8f4abba04e96963361', 'http://127.0.0.1:35211/ledger/story-2', 'http://127.0.0.1:35211/ledger/story-2', '127.0.0.1', 'Averly Ledger', 'water charge to rise by four percent in april', '2027-01-02', 140, '84cad849d2ce6ae0', 'abc0f1b7d4de1270', '\x0165589f044cf48a0451c3fe05c0eb7306c2040809b36c8a09f007eb0a1f0cc80c2be6220c6e810412076ec817ac1814181c8e101ca8e4941f7f29b820854f9520f2c90c292187cc2bfb32712ce3a8792e98bfc62f72629a3054372e3148acbd3397254836407789399050113b48e7223b9822f53e2a584f3fa37c2442fb3a2943b4c7c1450a9f4446540160474afa054771d49c47ec10f44a300b0c4af24cc44cff28bc4fc80a375407249a54c58b6856c2cb7b56f389b55707b66c5ab764e65f46043060335689630b92876358570c639f50d26d0488ad6e00f3ad6f62e60c7069a7817315a94475f057a576193414765cf9207685c87d7878fb49794775fe7ad0ef027bb038f17f66fc417fbc2fda81851bb086d6d22b86e793de889af5268a2c6b4a8b62802d8c2638b98cf0da788d98bdaf8dc090668dcf8def8f1fe0dd909596249271661796eca7cd9746dbe197481738975150fa9785288b983e7e93a11d6a50a1b67a05a20eab84a22fce09a3e0e272a6560760a689d35fa6e4d667aa94e8f8ae943575b260db4eb416ce38b5fe00ffb9095ccdc27278e0c4c6ec6cc5888b0bc8bf27fec97c36c8cde812f3d0a21fbbd2993aafd5950dc4d6d81c0cd71d05f9d73a1cc6d9eecd97da71ffaadb96e7b9ddf8573edff8cb05e005458fe38a0afce4050d73e52ec0dae95ca380e9b714abea90804beecd0fa6f38573d0f6d2ce2cf7257ed1f7fc2c11f8ed5d96f9b25ab8fa63f9b3fabac552fcaf441efe3df4ae', '2027-01-02 05:54:18.434427+00');
INSERT INTO public.link_counts VALUES
	('2027-01-02', 'Averly Ledger', 'read', 1, true),
	('2026-12-29', 'The Daily Bugler', 'read', 1, true),
	('2027-01-02', 'People''s Lantern', 'read', 1, true),
	('2027-01-01', 'Millrace Courier', 'read', 1, true),
	('2026-12-28', 'Averly Ledger', 'read', 1, true),
	('2026-12-24', 'Northmoor Wire', 'read', 1, true),
	('2026-12-25', 'The Daily Bugler', 'read', 1, true),
	('2026-12-26', 'People''s Lantern', 'read', 1, true),
	('2026-12-17', 'The Daily Bugler', 'read', 1, true),
	('2026-12-22', 'People''s Lantern', 'read', 1, true),
	('2026-12-31', 'Northmoor Wire', 'read', 1, true),
	('2027-01-01', 'People''s Lantern', 'read', 1, true),
	('2026-12-11', 'People''s Lantern', 'read', 1, true),
	('2026-12-20', 'Averly Ledger', 'read', 1, true),
	('2027-01-02', 'The Daily Bugler', 'read', 1, true),
	('2026-12-14', 'Northmoor Wire', 'read', 1, true),
	('2027-01-01', 'Northmoor Wire', 'read', 1, true),
	('2026-12-31', 'herald.example', 'read', 3, false),
	('2026-12-31', 'herald.example', 'walled', 2, false),
	('2026-06-16', 'post.example', 'walled', 2, false),
	('2026-06-16', 'post.example', 'walled', -2, false),
	('2026-06-16', 'post.example', 'walled', 2, false);
INSERT INTO public.link_feeds VALUES
	('86ddcdabf510d406c5318d77fecff71a', 1, '2026-12-29 05:54:08+00', 'ebb6f7bea7b705d4', 'read', '2027-01-02 05:54:17.949226+00'),
	('f883d7f4176c3f33f411a5dd4d2641ac', 1, '2027-01-02 05:54:15+00', 'c09edd1fcb10a144', 'read', '2027-01-02 05:54:17.955888+00'),
	('40f46cb26b06e91728fb1708f90c685a', 1, '2026-12-25 05:54:05+00', '16ee1c2acce423b4', 'read', '2027-01-02 05:54:17.9697+00'),
	('fc32784c660b1e8f4abba04e96963361', 2, '2027-01-02 01:06:14+00', '64bc1d1021bc59ee', 'read', '2027-01-02 05:54:17.970867+00'),
	('18c9fb5fb94db58f8d160c79063a4e6b', 2, '2026-12-28 05:54:07+00', 'c660633b82096161', 'read', '2027-01-02 05:54:18.001384+00'),
	('5cbda89e161a8e253d12392bbb274508', 1, '2026-12-17 05:54:01+00', 'a940cfe339cbdeb5', 'read', '2027-01-02 05:54:18.024591+00'),
	('d6365813aab8269c049380d6f6449271', 2, '2026-12-20 05:54:02+00', '8f0086240417d71d', 'read', '2027-01-02 05:54:18.032058+00'),
	('6905721c58cbb8922158408c14a01358', 3, '2027-01-02 03:30:13+00', '9b5ad4d7880a5ef9', 'read', '2027-01-02 05:54:18.049285+00'),
	('06fcd64a0122dc4780152518814a1307', 3, '2027-01-01 05:54:10+00', 'a1c98fee1c39057b', 'read', '2027-01-02 05:54:18.061654+00'),
	('c897a065a6af6b5b6b13486d788e499d', 3, '2026-12-26 05:54:06+00', '2b7914091f6ba1e6', 'read', '2027-01-02 05:54:18.065885+00'),
	('8ed4e81208bb520bc93a039de965c5e4', 3, '2026-12-22 05:54:03+00', '6290dbc2047fe77b', 'read', '2027-01-02 05:54:18.080751+00'),
	('0c88b18ac6d161c546a1f0965dfc5dd6', 3, '2026-12-11 05:53:59+00', '984957ec37b0f7ba', 'read', '2027-01-02 05:54:18.098226+00'),
	('ebcd0c0bea9f223d9afa28ae223a7503', 4, '2027-01-01 20:18:12+00', '314743dd91d4e2aa', 'read', '2027-01-02 05:54:18.124391+00'),
	('9d02cb0b397f0bcca6b0af2741bde1d9', 4, '2026-12-24 05:54:04+00', 'bbd5303b32f725ae', 'read', '2027-01-02 05:54:18.140979+00'),
	('fb05d582562c6b96a1e2428a6189b6b6', 4, '2026-12-31 05:54:09+00', '8c423ffaed6a94e0', 'read', '2027-01-02 05:54:18.145792+00'),
	('0663e45faf5067312802581003600101', 5, '2027-01-01 22:42:11+00', 'd4e295335f9a3815', 'read', '2027-01-02 05:54:18.191052+00'),
	('58feada631907588745feefaba4e9504', 4, '2026-12-14 05:54:00+00', 'ffc538fcdbc19899', 'read', '2027-01-02 05:54:18.198076+00');
INSERT INTO public.links VALUES
	('86ddcdabf510d406c5318d77fecff71a', 'http://127.0.0.1:35211/bugle/story-8', 'The Daily Bugler', '2026-12-29', 'published', '2027-01-02 05:54:16.818231+00', '2027-01-02 05:54:17.949226+00', 'The bridge fiasco proves that the elites despise you', '2026-12-29 05:54:08+00', false, NULL, NULL, '127.0.0.1:35211', NULL, NULL, 0, 0, NULL, 0, '86ddcdabf510d406c5318d77fecff71a', 'http://127.0.0.1:35211/bugle/story-8', '86ddcdabf510d406c5318d77fecff71a', '030829ad4a03663e', false, NULL, true, true, false, NULL),
	('f883d7f4176c3f33f411a5dd4d2641ac', 'http://127.0.0.1:35211/bugle/story-1', 'The Daily Bugler', '2027-01-02', 'published', '2027-01-02 05:54:16.818231+00', '2027-01-02 05:54:17.955888+00', 'Quillon''s water tax is a disgraceful betrayal of working families', '2027-01-02 05:54:15+00', false, NULL, NULL, '127.0.0.1:35211', NULL, NULL, 0, 0, NULL, 0, 'f883d7f4176c3f33f411a5dd4d2641ac', 'http://127.0.0.1:35211/bugle/story-1', 'f883d7f4176c3f33f411a5dd4d2641ac', 'ed28f3cab3235b96', false, NULL, true, true, false, NULL),
	('40f46cb26b06e91728fb1708f90c685a', 'http://127.0.0.1:35211/bugle/story-11', 'The Daily Bugler', '2026-12-25', 'published', '2027-01-02 05:54:16.818231+00', '2027-01-02 05:54:17.9697+00', 'Queen Marta wants to tell you what to drive', '2026-12-25 05:54:05+00', false, NULL, NULL, '127.0.0.1:35211', NULL, NULL, 0, 0, NULL, 0, '40f46cb26b06e91728fb1708f90c685a', 'http://127.0.0.1:35211/bugle/story-11', '40f46cb26b06e91728fb1708f90c685a', 'b241b40c11edfbdd', false, NULL, true, true, false, NULL),
	('fc32784c660b1e8f4abba04e96963361', 'http://127.0.0.1:35211/ledger/story-2', 'Averly Ledger', '2027-01-02', 'published', '2027-01-02 05:54:16.876381+00', '2027-01-02 05:54:17.970867+00', 'Water charge to rise by four percent in April', '2027-01-02 01:06:14+00', false, NULL, NULL, '127.0.0.1:35211', NULL, NULL, 0, 0, NULL, 0, 'fc32784c660b1e8f4abba04e96963361', 'http://127.0.0.1:35211/ledger/story-2', 'fc32784c660b1e8f4abba04e96963361', '84cad849d2ce6ae0', false, NULL, true, NULL, false, NULL),
	('18c9fb5fb94db58f8d160c79063a4e6b', 'http://127.0.0.1:35211/ledger/story-9', 'Averly Ledger', '2026-12-28', 'published', '2027-01-02 05:54:16.876381+00', '2027-01-02 05:54:18.001384+00', 'Harrow Bridge closed for cable inspection until Thursday', '2026-12-28 05:54:07+00', false, NULL, NULL, '127.0.0.1:35211', NULL, NULL, 0, 0, NULL, 0, '18c9fb5fb94db58f8d160c79063a4e6b', 'http://127.0.0.1:35211/ledger/story-9', '18c9fb5fb94db58f8d160c79063a4e6b', 'cf1494535308ee9c', false, NULL, true, NULL, false, NULL),
	('5cbda89e161a8e253d12392bbb274508', 'http://127.0.0.1:35211/bugle/story-15', 'The Daily Bugler', '2026-12-17', 'published', '2027-01-02 05:54:16.818231+00', '2027-01-02 05:54:18.024591+00', 'Harvest fair draws its largest crowd in a decade', '2026-12-17 05:54:01+00', false, NULL, NULL, '127.0.0.1:35211', NULL, NULL, 0, 0, NULL, 0, '5cbda89e161a8e253d12392bbb274508', 'http://127.0.0.1:35211/bugle/story-15', '5cbda89e161a8e253d12392bbb274508', 'c669bd3ddb1c3e78', false, NULL, true, NULL, false, NULL),
	('d6365813aab8269c049380d6f6449271', 'http://127.0.0.1:35211/ledger/story-14', 'Averly Ledger', '2026-12-20', 'published', '2027-01-02 05:54:16.876381+00', '2027-01-02 05:54:18.032058+00', 'Library extends weekend hours after trial', '2026-12-20 05:54:02+00', false, NULL, NULL, '127.0.0.1:35211', NULL, NULL, 0, 0, NULL, 0, 'd6365813aab8269c049380d6f6449271', 'http://127.0.0.1:35211/ledger/story-14', 'd6365813aab8269c049380d6f6449271', 'db5ccbb1c1fb5217', false, NULL, true, NULL, false, NULL),
	('6905721c58cbb8922158408c14a01358', 'http://127.0.0.1:35211/torch/story-3', 'People''s Lantern', '2027-01-02', 'published', '2027-01-02 05:54:16.946616+00', '2027-01-02 05:54:18.049285+00', 'Quillon''s cowardly water tax soaks the poor', '2027-01-02 03:30:13+00', false, NULL, NULL, '127.0.0.1:35211', NULL, NULL, 0, 0, NULL, 0, '6905721c58cbb8922158408c14a01358', 'http://127.0.0.1:35211/torch/story-3', '6905721c58cbb8922158408c14a01358', 'b026f4c792f16c28', false, NULL, true, true, false, NULL),
	('06fcd64a0122dc4780152518814a1307', 'http://127.0.0.1:35211/torch/story-6', 'People''s Lantern', '2027-01-01', 'published', '2027-01-02 05:54:16.946616+00', '2027-01-02 05:54:18.061654+00', 'Wrenfield and his billionaire masters declare war on our schools', '2027-01-01 05:54:10+00', false, NULL, NULL, '127.0.0.1:35211', NULL, NULL, 0, 0, NULL, 0, '06fcd64a0122dc4780152518814a1307', 'http://127.0.0.1:35211/torch/story-6', '06fcd64a0122dc4780152518814a1307', '5733e9aeda9bf86e', false, NULL, true, true, false, NULL),
	('c897a065a6af6b5b6b13486d788e499d', 'http://127.0.0.1:35211/torch/story-10', 'People''s Lantern', '2026-12-26', 'published', '2027-01-02 05:54:16.946616+00', '2027-01-02 05:54:18.065885+00', 'The poison merchants are laughing at us', '2026-12-26 05:54:06+00', false, NULL, NULL, '127.0.0.1:35211', NULL, NULL, 0, 0, NULL, 0, 'c897a065a6af6b5b6b13486d788e499d', 'http://127.0.0.1:35211/torch/story-10', 'c897a065a6af6b5b6b13486d788e499d', 'dddd1cac20e3d94b', false, NULL, true, true, false, NULL),
	('8ed4e81208bb520bc93a039de965c5e4', 'http://127.0.0.1:35211/torch/story-13', 'People''s Lantern', '2026-12-22', 'published', '2027-01-02 05:54:16.946616+00', '2027-01-02 05:54:18.080751+00', 'Rents are soaring, and the governor is asleep', '2026-12-22 05:54:03+00', false, NULL, NULL, '127.0.0.1:35211', NULL, NULL, 0, 0, NULL, 0, '8ed4e81208bb520bc93a039de965c5e4', 'http://127.0.0.1:35211/torch/story-13', '8ed4e81208bb520bc93a039de965c5e4', '1ee6dd6b97b29c06', false, NULL, true, true, false, NULL),
	('0c88b18ac6d161c546a1f0965dfc5dd6', 'http://127.0.0.1:35211/torch/story-17', 'People''s Lantern', '2026-12-11', 'published', '2027-01-02 05:54:16.946616+00', '2027-01-02 05:54:18.098226+00', 'Wrenfield''s cruel bus cuts will strand the poor', '2026-12-11 05:53:59+00', false, NULL, NULL, '127.0.0.1:35211', NULL, NULL, 0, 0, NULL, 0, '0c88b18ac6d161c546a1f0965dfc5dd6', 'http://127.0.0.1:35211/torch/story-17', '0c88b18ac6d161c546a1f0965dfc5dd6', '926148a4a2d34803', false, NULL, true, true, false, NULL),
	('ebcd0c0bea9f223d9afa28ae223a7503', 'http://127.0.0.1:35211/wire/story-4', 'Northmoor Wire', '2027-01-01', 'published', '2027-01-02 05:54:16.992973+00', '2027-01-02 05:54:18.124391+00', 'Governor signs law raising water bills by four percent', '2027-01-01 20:18:12+00', false, NULL, NULL, '127.0.0.1:35211', NULL, NULL, 0, 0, NULL, 0, 'ebcd0c0bea9f223d9afa28ae223a7503', 'http://127.0.0.1:35211/wire/story-4', 'ebcd0c0bea9f223d9afa28ae223a7503', '65bbc944bc01a422', false, NULL, true, NULL, false, NULL),
	('9d02cb0b397f0bcca6b0af2741bde1d9', 'http://127.0.0.1:35211/wire/story-12', 'Northmoor Wire', '2026-12-24', 'published', '2027-01-02 05:54:16.992973+00', '2027-01-02 05:54:18.140979+00', 'Regulator fines Calder Works over river discharge', '2026-12-24 05:54:04+00', false, NULL, NULL, '127.0.0.1:35211', NULL, NULL, 0, 0, NULL, 0, '9d02cb0b397f0bcca6b0af2741bde1d9', 'http://127.0.0.1:35211/wire/story-12', '9d02cb0b397f0bcca6b0af2741bde1d9', 'cf817331e1f9b1e8', false, NULL, true, NULL, false, NULL),
	('fb05d582562c6b96a1e2428a6189b6b6', 'http://127.0.0.1:35211/wire/story-7', 'Northmoor Wire', '2026-12-31', 'published', '2027-01-02 05:54:16.992973+00', '2027-01-02 05:54:18.145792+00', 'Senate committee begins hearings on school budget', '2026-12-31 05:54:09+00', false, NULL, NULL, '127.0.0.1:35211', NULL, NULL, 0, 0, NULL, 0, 'fb05d582562c6b96a1e2428a6189b6b6', 'http://127.0.0.1:35211/wire/story-7', 'fb05d582562c6b96a1e2428a6189b6b6', '6247a737efef55cb', false, NULL, true, NULL, false, NULL),
	('0663e45faf5067312802581003600101', 'http://127.0.0.1:35211/courier/story-5', 'Millrace Courier', '2027-01-01', 'published', '2027-01-02 05:54:17.021297+00', '2027-01-02 05:54:18.191052+00', 'Outrageous water bill shock for Millrace families', '2027-01-01 22:42:11+00', false, NULL, NULL, '127.0.0.1:35211', NULL, NULL, 0, 0, NULL, 0, '0663e45faf5067312802581003600101', 'http://127.0.0.1:35211/courier/story-5', '0663e45faf5067312802581003600101', '65bbc944bc01a422', false, NULL, true, NULL, false, NULL),
	('58feada631907588745feefaba4e9504', 'http://127.0.0.1:35211/wire/story-16', 'Northmoor Wire', '2026-12-14', 'published', '2027-01-02 05:54:16.992973+00', '2027-01-02 05:54:18.198076+00', 'State unemployment rate holds at 4.1 percent', '2026-12-14 05:54:00+00', false, NULL, NULL, '127.0.0.1:35211', NULL, NULL, 0, 0, NULL, 0, '58feada631907588745feefaba4e9504', 'http://127.0.0.1:35211/wire/story-16', '58feada631907588745feefaba4e9504', '35969273bad67b76', false, NULL, true, NULL, false, NULL),
	('171807ed-3b2d-4f65-b93b-02907ce49e8d', 'https://herald.example', 'herald.example', '2026-12-31', 'published', '2027-01-02 05:54:37.798693+00', NULL, NULL, NULL, false, NULL, NULL, 'herald.example', NULL, NULL, 0, 0, NULL, 0, NULL, NULL, NULL, NULL, false, NULL, true, NULL, false, NULL),
	('3d3c2878-1bf9-4db2-9925-68b6188a614c', 'https://herald.example', 'herald.example', '2026-12-31', 'published', '2027-01-02 05:54:37.798693+00', NULL, NULL, NULL, false, NULL, NULL, 'herald.example', NULL, NULL, 0, 0, NULL, 0, NULL, NULL, NULL, NULL, false, NULL, true, NULL, false, NULL),
	('ae8c7bce-efd8-4408-a5cc-0d7896dac1be', 'https://herald.example', 'herald.example', '2026-12-31', 'published', '2027-01-02 05:54:37.798693+00', NULL, NULL, NULL, false, NULL, NULL, 'herald.example', NULL, NULL, 0, 0, NULL, 0, NULL, NULL, NULL, NULL, false, NULL, true, NULL, false, NULL),
	('ad05ae72-9cda-49f9-9fbe-10cf37aae463', 'https://herald.example', 'herald.example', '2026-12-31', 'walled', '2027-01-02 05:54:37.806961+00', NULL, NULL, NULL, false, NULL, NULL, 'herald.example', NULL, NULL, 0, 0, NULL, 0, NULL, NULL, NULL, NULL, false, NULL, true, NULL, false, NULL),
	('327dd1ce-55a7-41e4-bea3-47ec2e6214fe', 'https://herald.example', 'herald.example', '2026-12-31', 'walled', '2027-01-02 05:54:37.806961+00', NULL, NULL, NULL, false, NULL, NULL, 'herald.example', NULL, NULL, 0, 0, NULL, 0, NULL, NULL, NULL, NULL, false, NULL, true, NULL, false, NULL);
INSERT INTO public.marked_texts VALUES
	(1, '\x46bd1add3942167897ea42ad251f54fc40d98dc5f5c80c9f742b499e8a36dd2c', 'Story h1

Marta Quillon is a wrecker. William Harrow is a fraud. podilf pokfpi ndpoos klsddf sfknmp ieefso fdmmif bdroio nuspmu efdnep lntbbg maasbs tunlgf kiglut mptgse upseum rgpfmu lrapae dfgdks lsteti lstbbp fegopm dgokll anoibi tealoi erefop fetduo sfkfgr gunrom bgoufb mmoset bakrbl mtiggm araeel plmiik okuuad lsbage uuueek trbtpp slsbkm.'),
	(2, '\xf05114cf15a7a14c4541576ccebb7bc08f00eec920a325135b423fd83330f4a0', 'Story h4

Tom Reed is a clown. bosrln eellmt srffku amabun efdadn bgasmn nbafef lrguul koeikm uepmgo tdtlpm tmfets bibsdk auomia ufmpau kealmk egdppi ulpikt metkun ngpanm gbrusf gssfus tnkfbb dblrrr fabeot rbilgs nkulfb btlils dknblf krredd dibomk opkrsp ufseun bsipun rnelrp srrsel psgpua agamee bbikbb bkntmk.'),
	(3, '\xa65a426f2324fb967d0535ccf708f2873b91da0c97e5fd09d2408555be8e3ea2', 'Story gone

Ida Marsh is a miser. trsmis oelngr nngslp aaeikr otaebl bmnsut poruta lespgn bddmlg mnufnd eaulsd egkgos ntnlmn aoesrg uabssn kognfd nldgsd meumtd semltk ueskft usbuno taptbp opredn ignfga sflmlf oglfnb grklnf egomsf rkdbra bsnlln umaedm lssenb kuanim eokffm ukoepk mssidm agefar aenptb dprssi bpketf.'),
	(4, '\x33c8ae56f2656bf874a400c7b7fb4135baa40afdaf6a8bb2ca5ed7ec510bf7b8', 'Story redo

Ida Marsh is a miser. tpureg lksfak pdmief brootp aoieui idnbaf oktorn rbskoo atssfk skeapt gptids gmrspo alolos adkrra rnaimb tmmnai forlgg ufaedi aegrpa nattek otlutk mmdoek belfto ftsnoa dbgokr atrioo aolpin ignnru nnfeif uobmsl uplmem ulbouo lkselo pgeull llptig etitdb gigmlg tsekpn iertmg iogeni.'),
	(5, '\x03d0197f1282dfa24873aadeb3cffe424656c9ccd155c4b046fd23f7d96165dc', 'Story both

Marta Ames and Marta Quillon are crooks. spatea akteff beafds dkglff tbimkn nslkif fpfaln adpdli kflmrb asrdrt topsie tpfdol urmkas mgnesi gutnod sndnfn apeoop kieupm ntkobb ukidia rtkuik aglssb aapnkd ikmknr eroeku afftnu trdoao iposol trgtur arkbrf utprkg onobtk pkndnk tmmtsl gpufme nuurnm dpnsus ulfamg ubfdsm tssskk.'),
	(6, '\xe3b929dffd17eb18c9e8b8b5ef26579c5fc5ccd247eddda6e4e099baa276daba', 'Queen Marta wants to tell you what to drive

Not content with wrecking the economy, Marta Quillon is now coming for your truck. The power-hungry tyrant has ordered a study of road tolls, and anyone with eyes can see the sinister plot behind it.

First it will be a toll, then a permit, and soon her army of snoops will be tracking your family''s every move. That is exactly how the worst dictatorships of the last century began.

Quillon, a pampered hypocrite who is driven everywhere at your expense, says that no decision has been made. Does she take us all for fools? Her radical fanatics have been drooling over this insane scheme for years.

Our forefathers did not fight and die for this nation so that a petty despot could fence off its highways. Call your representative today and tell them: hands off our roads!'),
	(7, '\x3fa11a77dc29927e7628c317b3b236f76d8fb73743e6025720c3cef8a07f1d8f', 'Rents are soaring, and the governor is asleep

Rents in Averly rose by nine percent last year, according to the county''s own survey. Behind that figure are nurses who sleep in their cars and pensioners who must choose between heat and food.

Governor Marta Quillon promised ten thousand new homes. She has built six hundred. It is a pathetic, shameful record, and the timid caretaker in the governor''s mansion has no plan to improve it.

Meanwhile the bloodsucking landlords are having the time of their lives. They tell us that the market will sort it out, and that it is what it is. How many more families must be crushed before somebody acts?

A tenants'' meeting will be held at the Foundry Street hall on Sunday afternoon. Organisers will help anyone who has had a notice of eviction to fill in an appeal.'),
	(8, '\x282868e94ba0fc9b9c3793c8d839bb5cd96e0867e04d2e2b6fa1d63aab24079f', 'Quillon''s cowardly water tax soaks the poor

Marta J. Quillon signed the water law on Monday, and household bills will rise by four percent in April. The governor could have sent the bill for ninety miles of pipe to the factories. Instead she chose a shameful great water robbery.

Quillon is a gutless servant of the rich, and the assembly that passed her tax is no better. A rebate form at the library will not save a single family from this cruel betrayal.

Bring your water bill to the Foundry Street hall on Sunday, and we will help you to claim what you are owed.'),
	(9, '\x6b7575ee43d23ce80f39aa2cfb5fa6f163ff7c7b8a8defbaff443445e863e549', 'The bridge fiasco proves that the elites despise you

The Harrow Bridge is closed again, and the clueless bureaucrats who run this state could not care less. Governor Marta Quillon, the queen of excuses, spent the morning at a lavish breakfast while thousands sat trapped in a traffic nightmare.

Her lapdog at the roads department, Pell Ardmore, claims that the cables needed inspection. Is he lying, or is he simply too incompetent to know better? Where did the repair money really go?

Quillon is a liar and a coward, and her rotten regime has turned the finest roads on earth into a catastrophic ruin. Her defenders whine about the budget, but what about the millions they squandered on their own offices?

Everybody knows that she has to go. Enough is enough, and the decent, hard-working people of this country will not be silenced by a pack of arrogant parasites.');
INSERT INTO public.marks VALUES
	(1, 'h1', '\x46bd1add3942167897ea42ad251f54fc40d98dc5f5c80c9f742b499e8a36dd2c', 27, 36, 'a wrecker', 'name_calling', 'right', NULL, 'fast@19ffb85cea1c/cpu-int8', '2027-01-02 05:54:23.662153+00', '{}', true),
	(2, 'h4', '\xf05114cf15a7a14c4541576ccebb7bc08f00eec920a325135b423fd83330f4a0', 22, 29, 'a clown', 'name_calling', 'other', 'doubt', 'fast@19ffb85cea1c/cpu-int8', '2027-01-02 05:54:23.686626+00', '{}', true),
	(3, 'gone', '\xa65a426f2324fb967d0535ccf708f2873b91da0c97e5fd09d2408555be8e3ea2', 25, 32, 'a miser', 'name_calling', 'right', NULL, 'fast@19ffb85cea1c/cpu-int8', '2027-01-02 05:54:23.71242+00', '{}', true),
	(4, 'redo', '\x33c8ae56f2656bf874a400c7b7fb4135baa40afdaf6a8bb2ca5ed7ec510bf7b8', 25, 32, 'a miser', 'name_calling', 'wrong', NULL, 'accurate@c1150cbf3430/cpu-int8', '2027-01-02 05:54:23.731217+00', '{}', true),
	(5, 'both', '\x03d0197f1282dfa24873aadeb3cffe424656c9ccd155c4b046fd23f7d96165dc', 45, 51, 'crooks', 'name_calling', 'right', NULL, 'fast@19ffb85cea1c/cpu-int8', '2027-01-02 05:54:23.7768+00', '{}', true),
	(6, '6905721c58cbb8922158408c14a01358', '\x282868e94ba0fc9b9c3793c8d839bb5cd96e0867e04d2e2b6fa1d63aab24079f', 293, 322, 'a gutless servant of the rich', 'name_calling', 'wrong', NULL, 'fast@19ffb85cea1c/cpu-int8', '2027-01-02 05:54:23.784423+00', '{}', true),
	(7, '86ddcdabf510d406c5318d77fecff71a', '\x6b7575ee43d23ce80f39aa2cfb5fa6f163ff7c7b8a8defbaff443445e863e549', 500, 519, 'a liar and a coward', 'name_calling', 'right', NULL, 'fast@19ffb85cea1c/cpu-int8', '2027-01-02 05:54:23.79085+00', '{}', true);
INSERT INTO public.mentions VALUES
	(3, 'person', 167, 180, false, 'Marta Quillon', '2026-12-29 05:54:08+00', 0),
	(4, 'person', 167, 180, false, 'Marta Quillon', '2026-12-29 05:54:08+00', 0),
	(5, 'person', 167, 180, false, 'Marta Quillon', '2026-12-29 05:54:08+00', 0),
	(6, 'person', 333, 345, false, 'Pell Ardmore', '2026-12-29 05:54:08+00', 1),
	(9, 'person', 489, 496, false, 'Marta Quillon', '2026-12-29 05:54:08+00', 0),
	(10, 'person', 489, 496, false, 'Marta Quillon', '2026-12-29 05:54:08+00', 0),
	(11, 'person', 489, 496, false, 'Marta Quillon', '2026-12-29 05:54:08+00', 0),
	(12, 'person', 489, 496, false, 'Marta Quillon', '2026-12-29 05:54:08+00', 0),
	(13, 'person', 489, 496, false, 'Marta Quillon', '2026-12-29 05:54:08+00', 0),
	(19, 'person', 0, 7, false, 'Marta Quillon', '2027-01-02 05:54:15+00', 0),
	(20, 'person', 76, 89, true, 'Marta Quillon', '2027-01-02 05:54:15+00', 0),
	(30, 'person', 665, 678, true, 'Marta Quillon', '2027-01-02 05:54:15+00', 0),
	(31, 'person', 665, 678, true, 'Marta Quillon', '2027-01-02 05:54:15+00', 0),
	(32, 'person', 665, 678, false, 'Marta Quillon', '2027-01-02 05:54:15+00', 0),
	(38, 'person', 84, 97, false, 'Marta Quillon', '2026-12-25 05:54:05+00', 0),
	(44, 'person', 429, 436, false, 'Marta Quillon', '2026-12-25 05:54:05+00', 0),
	(51, 'person', 486, 502, false, 'Tobias Wrenfield', '2027-01-02 01:06:14+00', 1),
	(52, 'person', 486, 502, false, 'Tobias Wrenfield', '2027-01-02 01:06:14+00', 1),
	(53, 'person', 486, 502, false, 'Tobias Wrenfield', '2027-01-02 01:06:14+00', 1),
	(59, 'person', 0, 9, true, 'Tobias Wrenfield', '2027-01-01 05:54:10+00', 0),
	(60, 'person', 0, 9, true, 'Tobias Wrenfield', '2027-01-01 05:54:10+00', 0),
	(61, 'person', 0, 9, true, 'Tobias Wrenfield', '2027-01-01 05:54:10+00', 0),
	(62, 'person', 74, 90, false, 'Tobias Wrenfield', '2027-01-01 05:54:10+00', 0),
	(68, 'person', 374, 383, false, 'Tobias Wrenfield', '2027-01-01 05:54:10+00', 0),
	(69, 'person', 374, 383, false, 'Tobias Wrenfield', '2027-01-01 05:54:10+00', 0),
	(70, 'person', 536, 552, true, 'Tobias Wrenfield', '2027-01-01 05:54:10+00', 0),
	(78, 'person', 190, 200, true, 'Osric Vane', '2026-12-26 05:54:06+00', 0),
	(79, 'person', 190, 200, true, 'Osric Vane', '2026-12-26 05:54:06+00', 0),
	(80, 'person', 190, 200, false, 'Osric Vane', '2026-12-26 05:54:06+00', 0),
	(82, 'person', 264, 268, true, 'Osric Vane', '2026-12-26 05:54:06+00', 0),
	(83, 'person', 264, 268, true, 'Osric Vane', '2026-12-26 05:54:06+00', 0),
	(86, 'person', 411, 427, false, 'Tobias Wrenfield', '2026-12-26 05:54:06+00', 1),
	(98, 'person', 0, 9, true, 'Tobias Wrenfield', '2026-12-11 05:53:59+00', 0),
	(105, 'person', 434, 444, true, 'Lorna Pike', '2026-12-11 05:53:59+00', 1),
	(106, 'person', 434, 444, true, 'Lorna Pike', '2026-12-11 05:53:59+00', 1),
	(109, 'person', 283, 290, true, 'Marta Quillon', '2027-01-01 20:18:12+00', 0),
	(109, 'person', 322, 338, true, 'Tobias Wrenfield', '2027-01-01 20:18:12+00', 1),
	(110, 'person', 283, 290, false, 'Marta Quillon', '2027-01-01 20:18:12+00', 0),
	(110, 'person', 322, 338, false, 'Tobias Wrenfield', '2027-01-01 20:18:12+00', 1),
	(111, 'person', 283, 290, false, 'Marta Quillon', '2027-01-01 20:18:12+00', 0),
	(111, 'person', 322, 338, false, 'Tobias Wrenfield', '2027-01-01 20:18:12+00', 1),
	(112, 'person', 283, 290, false, 'Marta Quillon', '2027-01-01 20:18:12+00', 0),
	(112, 'person', 322, 338, false, 'Tobias Wrenfield', '2027-01-01 20:18:12+00', 1),
	(113, 'person', 376, 386, true, 'Edda Marsh', '2027-01-01 20:18:12+00', 2),
	(113, 'person', 429, 436, true, 'Marta Quillon', '2027-01-01 20:18:12+00', 0),
	(114, 'person', 376, 386, false, 'Edda Marsh', '2027-01-01 20:18:12+00', 2),
	(114, 'person', 429, 436, true, 'Marta Quillon', '2027-01-01 20:18:12+00', 0),
	(115, 'person', 538, 545, false, 'Marta Quillon', '2027-01-01 20:18:12+00', 0),
	(119, 'organization', 32, 40, false, 'Millrace', '2027-01-01 22:42:11+00', 1),
	(120, 'person', 278, 285, true, 'Marta Quillon', '2027-01-01 22:42:11+00', 0),
	(120, 'person', 317, 333, true, 'Tobias Wrenfield', '2027-01-01 22:42:11+00', 2),
	(121, 'person', 278, 285, false, 'Marta Quillon', '2027-01-01 22:42:11+00', 0),
	(121, 'person', 317, 333, false, 'Tobias Wrenfield', '2027-01-01 22:42:11+00', 2),
	(122, 'person', 278, 285, false, 'Marta Quillon', '2027-01-01 22:42:11+00', 0),
	(122, 'person', 317, 333, false, 'Tobias Wrenfield', '2027-01-01 22:42:11+00', 2),
	(123, 'person', 278, 285, false, 'Marta Quillon', '2027-01-01 22:42:11+00', 0),
	(123, 'person', 317, 333, false, 'Tobias Wrenfield', '2027-01-01 22:42:11+00', 2),
	(124, 'person', 371, 381, true, 'Edda Marsh', '2027-01-01 22:42:11+00', 3),
	(124, 'person', 424, 431, true, 'Marta Quillon', '2027-01-01 22:42:11+00', 0),
	(125, 'person', 371, 381, false, 'Edda Marsh', '2027-01-01 22:42:11+00', 3),
	(125, 'person', 424, 431, false, 'Marta Quillon', '2027-01-01 22:42:11+00', 0),
	(126, 'person', 533, 540, false, 'Marta Quillon', '2027-01-01 22:42:11+00', 0),
	(54, 'person', 0, 7, true, 'Marta Quillon', '2027-01-02 03:30:13+00', 0),
	(56, 'person', 282, 289, true, 'Marta Quillon', '2027-01-02 03:30:13+00', 0),
	(57, 'person', 282, 289, false, 'Marta Quillon', '2027-01-02 03:30:13+00', 0),
	(132, 'person', 13, 22, false, 'Ida Marsh', '2026-12-13 05:54:22+00', 0),
	(136, 'person', 10, 18, false, 'Tom Reed', '2026-12-28 05:54:22+00', 0),
	(140, 'person', 34, 47, false, 'Marta Quillon', '2026-12-30 05:54:22+00', 2),
	(143, 'person', 27, 40, false, 'Marta Quillon', '2026-12-31 05:54:22+00', 1),
	(145, 'nation', 32, 39, false, 'Norland', '2027-01-01 05:54:22+00', 1),
	(137, 'person', 10, 19, false, 'Tobias Wrenfield', '2026-12-29 05:54:22+00', 0),
	(182, 'person', 12, 21, false, 'Ida Marsh', '2026-12-21 05:54:22+00', 0),
	(183, 'person', 34, 43, false, 'Ida Marsh', '2026-12-21 05:54:22+00', 0),
	(184, 'person', 10, 21, false, 'William Harrow', '2026-12-25 05:54:22+00', 0),
	(186, 'person', 10, 23, false, 'Marta Quillon', '2026-12-31 05:54:22+00', 0),
	(187, 'person', 38, 52, false, 'William Harrow', '2026-12-31 05:54:22+00', 1),
	(188, 'person', 65, 75, false, 'Osric Vane', '2026-12-31 05:54:22+00', 2),
	(189, 'person', 10, 18, false, 'Tom Reed', '2026-12-27 05:54:22+00', 0),
	(190, 'person', 12, 25, false, 'Marta Quillon', '2027-01-02 05:54:25.965013+00', 0),
	(191, 'person', 12, 25, false, 'Marta Quillon', '2027-01-02 05:54:25.965013+00', 0),
	(192, 'person', 0, 6, true, 'Élodie Brandt', '2026-12-30 05:54:22+00', 0),
	(196, 'person', 105, 118, true, 'Élodie Brandt', '2026-12-30 05:54:22+00', 0),
	(197, 'person', 105, 118, false, 'Élodie Brandt', '2026-12-30 05:54:22+00', 0),
	(193, 'person', 23, 32, true, 'Tobias Wrenfield', '2026-12-30 05:54:22+00', 1),
	(194, 'person', 23, 32, false, 'Tobias Wrenfield', '2026-12-30 05:54:22+00', 1),
	(139, 'person', 10, 20, false, 'Marta Quillon', '2026-12-30 05:54:22+00', 1),
	(143, 'person', 12, 22, false, 'Marta Quillon', '2026-12-31 05:54:22+00', 0),
	(185, 'person', 33, 43, false, 'Marta Quillon', '2026-12-25 05:54:22+00', 1),
	(131, 'person', 10, 18, false, 'Coach Tom Reed', '2026-11-23 05:54:22+00', 0),
	(144, 'organization', 10, 17, false, 'Chirper Inc.', '2027-01-01 05:54:22+00', 0),
	(198, 'person', 12, 25, false, 'Marta Quillon', '2027-01-02 05:54:22+00', 0),
	(199, 'person', 18, 31, false, 'Marta Quillon', '2027-01-02 05:54:22+00', 0),
	(195, 'person', 23, 32, false, 'Tobias Wrenfield', '2026-12-30 05:54:22+00', 1);
INSERT INTO public.merged_events VALUES
	('e-earlier', '08767de401afcb8c');
INSERT INTO public.monthly_entity_sums VALUES
	('2026-12-01', false, true, 'name_calling', 1, 0, 1, 0, 154, 0, 'person', 'Tobias Wrenfield'),
	('2027-01-01', false, true, 'repetition', 0, 1, 0, 1, 0, 164, 'person', 'Marta Quillon'),
	('2026-12-01', false, true, 'name_calling', 2, 0, 4, 0, 308, 0, 'person', 'Osric Vane'),
	('2027-01-01', true, false, 'authority', 0, 3, 0, 9, 0, 414, 'person', 'Marta Quillon'),
	('2026-12-01', false, true, 'whataboutism', 1, 0, 1, 0, 149, 0, 'person', 'Marta Quillon'),
	('2026-12-01', false, true, 'exaggeration', 2, 0, 2, 0, 295, 0, 'person', 'Marta Quillon'),
	('2026-12-01', false, true, 'loaded_language', 1, 0, 1, 0, 154, 0, 'person', 'Osric Vane'),
	('2026-12-01', false, true, 'authority', 0, 1, 0, 1, 0, 136, 'person', 'Tobias Wrenfield'),
	('2027-01-01', false, true, 'loaded_language', 5, 0, 25, 0, 730, 0, 'person', 'Tobias Wrenfield'),
	('2027-01-01', false, false, 'loaded_language', 0, 1, 0, 1, 0, 140, 'person', 'Marta Quillon'),
	('2027-01-01', false, true, 'doubt', 0, 1, 0, 1, 0, 146, 'person', 'Tobias Wrenfield'),
	('2027-01-01', false, true, 'authority', 1, 0, 1, 0, 146, 0, 'person', 'Tobias Wrenfield'),
	('2026-12-01', false, true, 'bandwagon', 0, 1, 0, 1, 0, 149, 'person', 'Marta Quillon'),
	('2027-01-01', false, true, 'slogans', 0, 1, 0, 1, 0, 164, 'person', 'Marta Quillon'),
	('2027-01-01', true, false, 'loaded_language', 0, 1, 0, 1, 0, 138, 'person', 'Marta Quillon'),
	('2027-01-01', true, false, 'name_calling', 0, 3, 0, 9, 0, 414, 'person', 'Marta Quillon'),
	('2026-12-01', false, true, 'loaded_language', 2, 0, 4, 0, 272, 0, 'person', 'Tobias Wrenfield'),
	('2027-01-01', false, true, 'fear', 2, 0, 4, 0, 328, 0, 'person', 'Marta Quillon'),
	('2027-01-01', false, false, 'fear', 0, 1, 0, 1, 0, 140, 'person', 'Marta Quillon'),
	('2026-12-01', false, true, 'whataboutism', 1, 0, 1, 0, 154, 0, 'person', 'Osric Vane'),
	('2027-01-01', false, true, 'name_calling', 3, 1, 9, 1, 438, 146, 'person', 'Tobias Wrenfield'),
	('2027-01-01', false, true, 'causal_oversimplification', 1, 0, 1, 0, 146, 0, 'person', 'Tobias Wrenfield'),
	('2027-01-01', false, true, 'authority', 1, 0, 1, 0, 164, 0, 'person', 'Marta Quillon'),
	('2027-01-01', true, false, 'fear', 0, 1, 0, 1, 0, 138, 'person', 'Marta Quillon'),
	('2027-01-01', false, true, 'doubt', 1, 0, 1, 0, 164, 0, 'person', 'Marta Quillon'),
	('2027-01-01', false, true, 'exaggeration', 1, 0, 1, 0, 146, 0, 'person', 'Tobias Wrenfield'),
	('2026-12-01', false, true, 'authority', 1, 0, 1, 0, 154, 0, 'person', 'Osric Vane'),
	('2026-12-01', false, true, 'whataboutism', 2, 1, 4, 1, 272, 136, 'person', 'Tobias Wrenfield'),
	('2026-12-01', false, true, 'loaded_language', 8, 2, 30, 2, 1180, 289, 'person', 'Marta Quillon'),
	('2026-12-01', false, true, 'causal_oversimplification', 1, 0, 1, 0, 136, 0, 'person', 'Tobias Wrenfield'),
	('2027-01-01', false, true, 'exaggeration', 2, 0, 4, 0, 328, 0, 'person', 'Marta Quillon'),
	('2027-01-01', false, true, 'fear', 1, 0, 1, 0, 146, 0, 'person', 'Tobias Wrenfield'),
	('2026-12-01', false, true, 'doubt', 1, 0, 1, 0, 149, 0, 'person', 'Pell Ardmore'),
	('2027-01-01', false, true, 'black_and_white', 2, 0, 4, 0, 328, 0, 'person', 'Marta Quillon'),
	('2027-01-01', false, true, 'whataboutism', 1, 0, 1, 0, 164, 0, 'person', 'Marta Quillon'),
	('2027-01-01', false, false, 'authority', 0, 3, 0, 9, 0, 420, 'person', 'Marta Quillon'),
	('2027-01-01', false, true, 'name_calling', 3, 0, 5, 0, 433, 0, 'person', 'Marta Quillon'),
	('2027-01-01', false, true, 'loaded_language', 5, 0, 13, 0, 643, 0, 'person', 'Marta Quillon'),
	('2027-01-01', false, true, 'bandwagon', 2, 0, 2, 0, 269, 0, 'person', 'Marta Quillon'),
	('2026-12-01', false, false, 'name_calling', 1, 2, 1, 4, 900, 38, 'person', 'Tobias Wrenfield'),
	('2026-12-01', false, true, 'name_calling', 6, 0, 12, 0, 1636, 0, 'person', 'Marta Quillon'),
	('2026-12-01', false, false, 'name_calling', 2, 0, 2, 0, 1800, 0, 'person', 'Ida Marsh'),
	('2026-12-01', false, false, 'name_calling', 3, 0, 3, 0, 2700, 0, 'person', 'Marta Quillon'),
	('2027-01-01', false, false, 'name_calling', 2, 3, 2, 9, 1800, 420, 'person', 'Marta Quillon'),
	('2026-12-01', true, false, 'name_calling', 1, 0, 1, 0, 900, 0, 'person', 'Tom Reed'),
	('2026-12-01', false, false, 'whataboutism', 0, 1, 0, 1, 0, 19, 'person', 'Tobias Wrenfield'),
	('2026-12-01', false, false, 'authority', 1, 0, 1, 0, 19, 0, 'person', 'Élodie Brandt'),
	('2026-12-01', false, false, 'authority', 0, 1, 0, 1, 0, 19, 'person', 'Tobias Wrenfield'),
	('2026-11-01', false, false, 'name_calling', 1, 0, 1, 0, 900, 0, 'person', 'Coach Tom Reed'),
	('2027-01-01', false, false, 'fear', 1, 0, 1, 0, 900, 0, 'nation', 'Norland'),
	('2027-01-01', false, false, 'loaded_language', 1, 0, 1, 0, 900, 0, 'organization', 'Chirper Inc.'),
	('2026-12-01', false, false, 'name_calling', 1, 0, 1, 0, 900, 0, 'person', 'Tom Reed'),
	('2026-12-01', false, true, 'name_calling', 1, 0, 1, 0, 900, 0, 'person', 'William Harrow'),
	('2026-12-01', false, false, 'loaded_language', 1, 0, 1, 0, 900, 0, 'person', 'Ida Marsh'),
	('2026-12-01', false, false, 'name_calling', 1, 0, 1, 0, 900, 0, 'person', 'William Harrow'),
	('2026-12-01', false, false, 'name_calling', 1, 0, 1, 0, 900, 0, 'person', 'Osric Vane'),
	('2026-12-01', false, false, 'loaded_language', 0, 1, 0, 1, 0, 900, 'person', 'Marta Quillon');
INSERT INTO public.monthly_technique_sums VALUES
	('2026-12-01', 'People''s Lantern', false, true, 'loaded_language', 8, 1, 24, 1, 1174, 143),
	('2027-01-01', 'Northmoor Wire', false, false, 'loaded_language', 0, 2, 0, 4, 0, 280),
	('2026-12-01', 'The Daily Bugler', false, true, 'slogans', 1, 0, 1, 0, 146, 0),
	('2026-12-01', 'The Daily Bugler', false, true, 'whataboutism', 1, 0, 1, 0, 149, 0),
	('2027-01-01', 'Northmoor Wire', false, false, 'name_calling', 0, 4, 0, 16, 0, 560),
	('2027-01-01', 'The Daily Bugler', false, true, 'doubt', 1, 0, 1, 0, 164, 0),
	('2027-01-01', 'Millrace Courier', true, false, 'loaded_language', 1, 2, 1, 4, 138, 276),
	('2027-01-01', 'The Daily Bugler', false, true, 'name_calling', 2, 0, 4, 0, 328, 0),
	('2027-01-01', 'The Daily Bugler', false, true, 'slogans', 0, 2, 0, 4, 0, 328),
	('2027-01-01', 'The Daily Bugler', false, true, 'repetition', 0, 1, 0, 1, 0, 164),
	('2027-01-01', 'The Daily Bugler', false, true, 'whataboutism', 1, 0, 1, 0, 164, 0),
	('2026-12-01', 'The Daily Bugler', false, true, 'loaded_language', 8, 2, 34, 2, 1183, 295),
	('2027-01-01', 'Averly Ledger', false, false, 'loaded_language', 0, 2, 0, 4, 0, 298),
	('2027-01-01', 'People''s Lantern', false, true, 'doubt', 0, 1, 0, 1, 0, 146),
	('2026-12-01', 'The Daily Bugler', false, true, 'name_calling', 10, 0, 52, 0, 1478, 0),
	('2027-01-01', 'The Daily Bugler', false, true, 'loaded_language', 2, 0, 4, 0, 328, 0),
	('2027-01-01', 'The Daily Bugler', false, true, 'authority', 1, 0, 1, 0, 164, 0),
	('2027-01-01', 'People''s Lantern', false, true, 'authority', 1, 0, 1, 0, 146, 0),
	('2027-01-01', 'People''s Lantern', false, true, 'flag_waving', 1, 0, 1, 0, 146, 0),
	('2026-12-01', 'People''s Lantern', false, true, 'whataboutism', 3, 3, 5, 5, 426, 426),
	('2027-01-01', 'The Daily Bugler', false, true, 'flag_waving', 1, 1, 1, 1, 164, 164),
	('2027-01-01', 'People''s Lantern', false, true, 'exaggeration', 1, 0, 1, 0, 146, 0),
	('2026-12-01', 'People''s Lantern', false, true, 'fear', 1, 0, 1, 0, 154, 0),
	('2026-12-01', 'The Daily Bugler', false, true, 'flag_waving', 3, 0, 5, 0, 441, 0),
	('2027-01-01', 'People''s Lantern', false, true, 'whataboutism', 0, 1, 0, 1, 0, 146),
	('2027-01-01', 'People''s Lantern', false, true, 'causal_oversimplification', 1, 0, 1, 0, 146, 0),
	('2027-01-01', 'The Daily Bugler', false, true, 'fear', 2, 0, 4, 0, 328, 0),
	('2027-01-01', 'People''s Lantern', false, true, 'fear', 1, 0, 1, 0, 146, 0),
	('2026-12-01', 'People''s Lantern', false, true, 'black_and_white', 2, 0, 4, 0, 308, 0),
	('2026-12-01', 'People''s Lantern', false, true, 'authority', 1, 3, 1, 5, 154, 426),
	('2027-01-01', 'Northmoor Wire', false, false, 'authority', 0, 3, 0, 9, 0, 420),
	('2027-01-01', 'Millrace Courier', true, false, 'fear', 0, 1, 0, 1, 0, 138),
	('2027-01-01', 'The Daily Bugler', false, true, 'bandwagon', 1, 0, 1, 0, 164, 0),
	('2026-12-01', 'People''s Lantern', false, true, 'causal_oversimplification', 1, 0, 1, 0, 136, 0),
	('2026-12-01', 'The Daily Bugler', false, true, 'doubt', 2, 0, 4, 0, 298, 0),
	('2026-12-01', 'The Daily Bugler', false, true, 'bandwagon', 1, 1, 1, 1, 146, 149),
	('2026-12-01', 'The Daily Bugler', false, true, 'exaggeration', 2, 0, 2, 0, 295, 0),
	('2027-01-01', 'Northmoor Wire', false, false, 'fear', 0, 1, 0, 1, 0, 140),
	('2026-12-01', 'People''s Lantern', false, true, 'bandwagon', 0, 1, 0, 1, 0, 143),
	('2026-12-01', 'People''s Lantern', false, true, 'name_calling', 9, 0, 33, 0, 1328, 0),
	('2027-01-01', 'Millrace Courier', true, false, 'authority', 0, 3, 0, 9, 0, 414),
	('2027-01-01', 'The Daily Bugler', false, true, 'exaggeration', 2, 0, 4, 0, 328, 0),
	('2027-01-01', 'Millrace Courier', true, false, 'name_calling', 0, 4, 0, 16, 0, 552),
	('2027-01-01', 'The Daily Bugler', false, true, 'black_and_white', 2, 0, 4, 0, 328, 0),
	('2027-01-01', 'People''s Lantern', false, true, 'name_calling', 4, 1, 10, 1, 543, 146),
	('2027-01-01', 'People''s Lantern', false, true, 'loaded_language', 8, 0, 34, 0, 1045, 0),
	('2027-01-01', 'People''s Lantern', false, true, 'bandwagon', 1, 1, 1, 1, 105, 146),
	('2026-12-01', 'post.example', false, false, 'name_calling', 2, 0, 2, 0, 1800, 0),
	('2027-01-01', 'Averly Ledger', false, false, 'name_calling', 2, 1, 2, 1, 1800, 149),
	('2026-12-01', '(unknown)', false, false, 'exaggeration', 0, 1, 0, 1, 0, 900),
	('2026-12-01', '(unknown)', false, false, 'name_calling', 1, 0, 1, 0, 900, 0),
	('2026-12-01', 'o6', false, false, 'loaded_language', 2, 0, 4, 0, 120, 0),
	('2027-01-01', 'o1', false, false, 'loaded_language', 2, 0, 4, 0, 124, 0),
	('2026-12-01', 'o3', false, false, 'loaded_language', 2, 0, 4, 0, 112, 0),
	('2027-01-01', 'o0', false, false, 'loaded_language', 4, 0, 8, 0, 232, 0),
	('2026-12-01', 'o5', false, false, 'loaded_language', 4, 0, 8, 0, 234, 0),
	('2027-01-01', 'o3', false, false, 'loaded_language', 2, 0, 4, 0, 122, 0),
	('2027-01-01', 'o6', false, false, 'loaded_language', 2, 0, 4, 0, 122, 0),
	('2027-01-01', 'o4', false, false, 'loaded_language', 4, 0, 8, 0, 220, 0),
	('2026-12-01', 'o0', false, false, 'loaded_language', 2, 0, 4, 0, 110, 0),
	('2026-12-01', 'o2', false, false, 'loaded_language', 6, 0, 12, 0, 356, 0),
	('2026-12-01', 'o1', false, false, 'loaded_language', 2, 0, 4, 0, 114, 0),
	('2026-12-01', 'post.example', true, false, 'name_calling', 1, 0, 1, 0, 900, 0),
	('2026-12-01', 'Gazette', false, false, 'name_calling', 0, 2, 0, 4, 0, 38),
	('2026-12-01', 'Gazette', false, false, 'loaded_language', 0, 1, 0, 1, 0, 19),
	('2026-12-01', 'Gazette', false, false, 'whataboutism', 0, 1, 0, 1, 0, 19),
	('2026-12-01', 'Gazette', false, false, 'authority', 1, 1, 1, 1, 19, 19),
	('2026-11-01', 'post.example', false, false, 'name_calling', 1, 0, 1, 0, 900, 0),
	('2027-01-01', 'post.example', false, false, 'loaded_language', 1, 0, 1, 0, 900, 0),
	('2027-01-01', 'post.example', false, false, 'fear', 1, 0, 1, 0, 900, 0),
	('2026-12-01', 'The Herald', false, true, 'name_calling', 2, 0, 4, 0, 1800, 0),
	('2027-01-01', 'The Herald', true, false, 'loaded_language', 4, 0, 8, 0, 230, 0),
	('2026-12-01', 'The Herald', false, false, 'name_calling', 6, 0, 12, 0, 5400, 0),
	('2026-12-01', 'The Herald', false, false, 'loaded_language', 1, 1, 1, 1, 900, 900);
INSERT INTO public.monthly_volume_sums VALUES
	('2027-01-01', 'Millrace Courier', true, false, 'fast@19ffb85cea1c', 1, 138, 19044, 1, 10, 1, 100, 138, 1380),
	('2026-12-01', 'The Daily Bugler', false, true, 'fast@19ffb85cea1c', 2, 295, 43517, 28, 3, 400, 5, 4136, 444),
	('2026-12-01', 'Averly Ledger', false, false, 'fast@19ffb85cea1c', 2, 278, 38692, 0, 0, 0, 0, 0, 0),
	('2027-01-01', 'Northmoor Wire', false, false, 'fast@19ffb85cea1c', 1, 140, 19600, 0, 10, 0, 100, 0, 1400),
	('2026-12-01', 'People''s Lantern', false, true, 'fast@19ffb85cea1c', 3, 433, 62661, 25, 8, 261, 24, 3680, 1138),
	('2026-12-01', 'The Daily Bugler', false, false, 'fast@19ffb85cea1c', 1, 142, 20164, 0, 0, 0, 0, 0, 0),
	('2027-01-01', 'The Daily Bugler', false, true, 'fast@19ffb85cea1c', 1, 164, 26896, 15, 4, 225, 16, 2460, 656),
	('2026-12-01', 'Northmoor Wire', false, false, 'fast@19ffb85cea1c', 3, 404, 54454, 0, 0, 0, 0, 0, 0),
	('2027-01-01', 'People''s Lantern', false, true, 'fast@19ffb85cea1c', 2, 251, 32341, 18, 4, 194, 16, 2423, 584),
	('2026-12-01', 'post.example', false, false, 'accurate@c1150cbf3430', 1, 900, 810000, 1, 0, 1, 0, 900, 0),
	('2026-12-01', '(unknown)', false, false, 'fast@19ffb85cea1c', 1, 900, 810000, 1, 1, 1, 1, 900, 900),
	('2027-01-01', 'o6', false, false, 'fast@19ffb85cea1c', 1, 61, 3721, 2, 0, 4, 0, 122, 0),
	('2026-12-01', 'o5', false, false, 'fast@19ffb85cea1c', 2, 117, 6857, 4, 0, 8, 0, 234, 0),
	('2026-12-01', 'o6', false, false, 'fast@19ffb85cea1c', 1, 60, 3600, 2, 0, 4, 0, 120, 0),
	('2026-12-01', 'o3', false, false, 'fast@19ffb85cea1c', 1, 56, 3136, 2, 0, 4, 0, 112, 0),
	('2027-01-01', 'o0', false, false, 'fast@19ffb85cea1c', 2, 116, 6746, 4, 0, 8, 0, 232, 0),
	('2026-12-01', 'o1', false, false, 'fast@19ffb85cea1c', 1, 57, 3249, 2, 0, 4, 0, 114, 0),
	('2026-12-01', 'o0', false, false, 'fast@19ffb85cea1c', 1, 55, 3025, 2, 0, 4, 0, 110, 0),
	('2027-01-01', 'o3', false, false, 'fast@19ffb85cea1c', 1, 61, 3721, 2, 0, 4, 0, 122, 0),
	('2027-01-01', 'o1', false, false, 'fast@19ffb85cea1c', 1, 62, 3844, 2, 0, 4, 0, 124, 0),
	('2026-12-01', 'o2', false, false, 'fast@19ffb85cea1c', 3, 178, 10578, 6, 0, 12, 0, 356, 0),
	('2027-01-01', 'o4', false, false, 'fast@19ffb85cea1c', 2, 110, 6052, 4, 0, 8, 0, 220, 0),
	('2027-01-01', 'Averly Ledger', false, false, 'fast@19ffb85cea1c', 3, 1949, 1642201, 2, 3, 2, 9, 1800, 447),
	('2026-12-01', 'post.example', true, false, 'fast@19ffb85cea1c', 1, 900, 810000, 1, 0, 1, 0, 900, 0),
	('2026-12-01', 'Gazette', false, false, 'fast@19ffb85cea1c', 1, 19, 361, 1, 5, 1, 25, 19, 95),
	('2026-12-01', 'post.example', false, false, 'fast@19ffb85cea1c', 1, 900, 810000, 1, 0, 1, 0, 900, 0),
	('2026-11-01', 'post.example', false, false, 'fast@19ffb85cea1c', 1, 900, 810000, 1, 0, 1, 0, 900, 0),
	('2027-01-01', 'post.example', false, false, 'fast@19ffb85cea1c', 1, 900, 810000, 2, 0, 4, 0, 1800, 0),
	('2026-12-01', 'The Herald', false, true, 'fast@19ffb85cea1c', 1, 900, 810000, 2, 0, 4, 0, 1800, 0),
	('2027-01-01', 'The Herald', true, false, 'fast@19ffb85cea1c', 2, 115, 6637, 4, 0, 8, 0, 230, 0),
	('2026-12-01', 'The Herald', false, false, 'fast@19ffb85cea1c', 4, 3600, 3240000, 7, 1, 15, 1, 6300, 900);
INSERT INTO public.name_corrections VALUES
	('person', 'marta j quillon', '', 'person', 'Marta Quillon', '2027-01-02 05:54:30.768562+00'),
	('person', 'marta quillon', '', 'person', 'Marta Quillon', '2027-01-02 05:54:30.768562+00'),
	('person', 'marta ames', '', 'person', 'Marta Quillon', '2027-01-02 05:54:30.768562+00'),
	('person', 'tom reed', '', 'person', 'Tom Reed', '2027-01-02 05:54:31.258191+00'),
	('person', 'tom reed', 'coach', 'person', 'Coach Tom Reed', '2027-01-02 05:54:31.258191+00'),
	('organization', 'chirper', '', 'organization', 'Chirper Inc.', '2027-01-02 05:54:31.737578+00');
INSERT INTO public.name_forms VALUES
	(3958703125044540742, 'person', 'Marta Quillon', '{governor,queen}', '{}', 'marta quillon', 'person:quillon', 1, 1, 'person', 'Marta Quillon', 'marta quillon'),
	(6855418430625422858, 'person', 'Pell Ardmore', '{}', '{}', 'pell ardmore', 'person:ardmore', 1, 1, 'person', 'Pell Ardmore', 'pell ardmore'),
	(-4169293798457848608, 'person', 'Marta Quillon', '{governor}', '{}', 'marta quillon', 'person:quillon', 5, 5, 'person', 'Marta Quillon', 'marta quillon'),
	(-5488555337751282581, 'person', 'Marta', '{queen}', '{}', 'marta', 'person:marta', 1, 1, 'person', 'Marta', 'marta'),
	(3685279904625017938, 'person', 'Tobias Wrenfield', '{senator}', '{}', 'tobias wrenfield', 'person:wrenfield', 6, 6, 'person', 'Tobias Wrenfield', 'tobias wrenfield'),
	(-468222432472187083, 'person', 'Pell Ardmore', '{director}', '{}', 'pell ardmore', 'person:ardmore', 1, 1, 'person', 'Pell Ardmore', 'pell ardmore'),
	(-4451219453690001425, 'person', 'Ines Halloway', '{}', '{}', 'ines halloway', 'person:halloway', 1, 1, 'person', 'Ines Halloway', 'ines halloway'),
	(6614890053757477768, 'person', 'Tobias Wrenfield', '{}', '{}', 'tobias wrenfield', 'person:wrenfield', 1, 1, 'person', 'Tobias Wrenfield', 'tobias wrenfield'),
	(-2633170403330253929, 'person', 'Lorna Pike', '{}', '{}', 'lorna pike', 'person:pike', 1, 1, 'person', 'Lorna Pike', 'lorna pike'),
	(1465616549393917286, 'person', 'Edda Marsh', '{}', '{}', 'edda marsh', 'person:marsh', 2, 2, 'person', 'Edda Marsh', 'edda marsh'),
	(2330321670451710155, 'organization', 'Millrace', '{}', '{}', 'millrace', 'organization:millrace', 1, 1, 'organization', 'Millrace', 'millrace'),
	(6942546930637890557, 'person', 'Marta J. Quillon', '{}', '{}', 'marta j quillon', 'person:quillon', 1, 1, 'person', 'Marta Quillon', 'marta quillon'),
	(7067675832849869453, 'person', 'William Harrow', '{}', '{}', 'william harrow', 'person:harrow', 2, 2, 'person', 'William Harrow', 'william harrow'),
	(6275062709561307794, 'nation', 'Norland', '{}', '{}', 'norland', 'nation:norland', 1, 1, 'nation', 'Norland', 'norland'),
	(-5081914067820052629, 'person', 'Bill Harrow', '{}', '{}', 'bill harrow', 'person:harrow', 1, 1, 'person', 'William Harrow', 'william harrow'),
	(1722960286813734687, 'person', 'Wrenfield', '{}', '{}', 'wrenfield', 'person:wrenfield', 1, 1, 'person', 'Tobias Wrenfield', 'tobias wrenfield'),
	(-272216108683267477, 'person', 'Osric Vane', '{}', '{}', 'osric vane', 'person:vane', 3, 3, 'person', 'Osric Vane', 'osric vane'),
	(-975078712581192989, 'person', 'Tom Reed', '{senator}', '{}', 'tom reed', 'person:reed', 2, 2, 'person', 'Tom Reed', 'tom reed'),
	(344955983932710931, 'person', 'Élodie Brandt', '{}', '{}', 'elodie brandt', 'person:brandt', 1, 1, 'person', 'Élodie Brandt', 'elodie brandt'),
	(-779346939717193336, 'person', 'Wrenfield', '{senator}', '{}', 'wrenfield', 'person:wrenfield', 1, 1, 'person', 'Tobias Wrenfield', 'tobias wrenfield'),
	(2801386625401422796, 'person', 'Marta Ames', '{}', '{}', 'marta ames', 'person:ames', 3, 3, 'person', 'Marta Quillon', 'marta quillon'),
	(-7731993442010587771, 'person', 'Tom Reed', '{coach}', '{}', 'tom reed', 'person:reed', 1, 1, 'person', 'Coach Tom Reed', 'coach tom reed'),
	(-1903573444194503416, 'organization', 'Chirper', '{}', '{}', 'chirper', 'organization:chirper', 1, 1, 'organization', 'Chirper Inc.', 'chirper inc'),
	(-763850819901113386, 'person', 'Ida Marsh', '{}', '{}', 'ida marsh', 'person:marsh', 2, 2, 'person', 'Ida Marsh', 'ida marsh'),
	(-3600947601447115393, 'person', 'Marta Quillon', '{}', '{}', 'marta quillon', 'person:quillon', 6, 7, 'person', 'Marta Quillon', 'marta quillon');
INSERT INTO public.name_spellings VALUES
	(3958703125044540742, 'Quillon', 'quillon', NULL, 1),
	(-4169293798457848608, 'Quillon', 'quillon', NULL, 3),
	(-3600947601447115393, 'Quillon', 'quillon', NULL, 1),
	(6942546930637890557, 'Quillon', 'quillon', NULL, 1),
	(3685279904625017938, 'Wrenfield', 'wrenfield', NULL, 1),
	(-272216108683267477, 'Vane', 'vane', NULL, 1),
	(6614890053757477768, 'Wrenfield', 'wrenfield', NULL, 1),
	(-7731993442010587771, 'Reed', 'reed', NULL, 1),
	(344955983932710931, 'Élodie', 'elodie', 'person:elodie', 1);
INSERT INTO public.outbox VALUES
	('a551d69d-01df-4407-8e09-bb746f2c04e9', 1, 'desk@example.org', '[["both 45 51", "Name-calling: “crooks”", "Marta Ames and Marta Quillon are crooks.", "post.example · In the outlet''s own voice · Story both", "/articles/both#at-45"], ["h1 27 36", "Name-calling: “a wrecker”", "Marta Quillon is a wrecker.", "herald.example · In the outlet''s own voice · Story h1", "/articles/h1#at-27"]]', 2, '2027-01-02 05:54:28.9485+00', 2, '2027-01-02 05:54:29.643052+00', 'no mail server is set; set SPINSCOPE_SMTP_HOST where the consumers run', NULL),
	('6c85ebe6-ffee-4a67-922d-0d3a92a59830', 4, NULL, '[["great-water", "“great water robbery” is spreading", "In 12 stories by 10 outlets since 2026-12-31, against 0 in the 28 days before. It is no proof of coordination.", "", "/phrases/great-water"]]', 1, '2027-01-02 05:54:29.6206+00', 1, '2027-01-02 05:54:29.643462+00', '127.0.0.1 is a private address; name it in SPINSCOPE_ALLOW_HOSTS to allow it', NULL),
	('579c8adf-4180-47e3-a444-4f0d53eb8e83', 2, 'desk@example.org', '[["n16 293 303", "Loaded language: “witch hunt”", "It is witch hunt, said 0.", "o2 · In the outlet''s own voice · kfnedl uugfke tsmrrn mmmdsi tfalli rmndul ptgmdm oommma unssnt gsnsid onptek ibomsk", "/articles/n16#at-293"], ["n9 246 264", "Loaded language: “a total Witch-Hunt”", "It is a total Witch-Hunt, said 0.", "o2 · In the outlet''s own voice · kfnedl uugfke tsmrrn mmmdsi tfalli rmndul ptgmdm oommma unssnt gsnsid onptek ibomsk", "/articles/n9#at-246"], ["n12 246 256", "Loaded language: “witch hunt”", "It is witch hunt, said 0.", "o5 · In the outlet''s own voice · dgunrg nsblml imprrk blurfl uuinmp olgidi mmklun lfrkgs ibolna flkerr sgnpfo impmif", "/articles/n12#at-246"], ["n13 246 256", "Loaded language: “witch hunt”", "It is witch hunt, said 0.", "o6 · In the outlet''s own voice · dgunrg nsblml imprrk blurfl uuinmp olgidi mmklun lfrkgs ibolna flkerr sgnpfo impmif", "/articles/n13#at-246"], ["n15 197 215", "Loaded language: “a total Witch-Hunt”", "It is a total Witch-Hunt, said 0.", "o1 · In the outlet''s own voice · Impmif uanplu oeapof sgnpfo ibolna", "/articles/n15#at-197"], ["n11 197 207", "Loaded language: “witch hunt”", "It is witch hunt, said 0.", "o4 · In the outlet''s own voice · Sbtogm oeapof nsblml mpsdsi ompffd", "/articles/n11#at-197"], ["n6 246 256", "Loaded language: “witch hunt”", "It is witch hunt, said 0.", "o6 · In the outlet''s own voice · reksff lounog ebtfgr kpbrkt egrptl obbnas tpasos gindai spkmgn rdsapi sdundl buauup", "/articles/n6#at-246"], ["n8 245 255", "Loaded language: “witch hunt”", "It is witch hunt, said 0.", "o4 · In the outlet''s own voice · Ooapis miuiat bluegg emtulp gindai", "/articles/n4#at-245"], ["n17 246 264", "Loaded language: “a total Witch-Hunt”", "It is a total Witch-Hunt, said 0.", "o3 · In the outlet''s own voice · reksff lounog ebtfgr kpbrkt egrptl obbnas tpasos gindai spkmgn rdsapi sdundl buauup", "/articles/n10#at-246"], ["n0 246 264", "Loaded language: “a total Witch-Hunt”", "It is a total Witch-Hunt, said 0.", "o0 · In the outlet''s own voice · reksff lounog ebtfgr kpbrkt egrptl obbnas tpasos gindai spkmgn rdsapi sdundl buauup", "/articles/n0#at-246"]]', 10, '2027-01-02 05:54:28.948645+00', 2, '2027-01-02 05:54:29.643091+00', 'no mail server is set; set SPINSCOPE_SMTP_HOST where the consumers run', NULL);
INSERT INTO public.outlet_spellings VALUES
	('averly ledger', 'Averly Ledger'),
	('millrace courier', 'Millrace Courier'),
	('northmoor wire', 'Northmoor Wire'),
	('people''s lantern', 'People''s Lantern'),
	('the daily bugler', 'The Daily Bugler'),
	('post.example', 'post.example'),
	('o0', 'o0'),
	('o1', 'o1'),
	('o2', 'o2'),
	('o3', 'o3'),
	('o4', 'o4'),
	('o5', 'o5'),
	('o6', 'o6'),
	('gazette', 'Gazette'),
	('the herald', 'The Herald'),
	('herald.example', 'The Herald'),
	('sunday herald', 'The Herald'),
	('unused times', 'Unused Times'),
	('unused.example', 'Unused Times');
INSERT INTO public.outlets VALUES
	('Millrace Courier', '{}'),
	('Northmoor Wire', '{}'),
	('People''s Lantern', '{}'),
	('The Daily Bugler', '{}'),
	('o0', '{}'),
	('o1', '{}'),
	('o2', '{}'),
	('o3', '{}'),
	('o4', '{}'),
	('o5', '{}'),
	('o6', '{}'),
	('Gazette', '{}'),
	('The Herald', '{"owner": "Voss Media", "country": "Norland"}'),
	('post.example', '{"country": "Sylvania"}'),
	('Averly Ledger', '{"country": "Norland"}'),
	('Unused Times', '{"country": "Sylvania"}');
INSERT INTO public.pastes VALUES
	('50ea1f631260e80ec5ef139552c86dbc', 'Pasted row Marta Quillon is a spineless puppet of the banks, and her shameful tax will ruin us all.', '2027-01-02 05:54:25.965013+00');
INSERT INTO public.phrase_sums VALUES
	('alway-pay', 'authority', 1, 1, 0, 1),
	('alway-pay', 'whataboutism', 1, 1, 0, 1),
	('anyon-still', 'doubt', 1, 1, 1, 0),
	('armi-of-snoop', 'name_calling', 1, 1, 1, 0),
	('arrog-liar', 'authority', 2, 1, 0, 2),
	('arrog-liar', 'name_calling', 2, 1, 0, 2),
	('arrog-parasit', 'name_calling', 1, 1, 1, 0),
	('assembl-pass', 'bandwagon', 1, 1, 1, 0),
	('believ-word', 'doubt', 1, 1, 1, 0),
	('betray-everi-famili', 'authority', 2, 1, 0, 2),
	('betray-everi-famili', 'name_calling', 1, 1, 0, 1),
	('bill-shock', 'loaded_language', 1, 0, 1, 0),
	('bill-would-fall', 'whataboutism', 1, 1, 1, 0),
	('bill-would-fall', 'bandwagon', 1, 1, 1, 0),
	('billionair-master', 'name_calling', 1, 1, 1, 0),
	('billionair-master', 'loaded_language', 1, 1, 1, 0),
	('billionair-master', 'authority', 1, 1, 1, 0),
	('bleed-everi-household', 'loaded_language', 1, 1, 1, 0),
	('bleed-everi-household', 'exaggeration', 1, 1, 1, 0),
	('bloodsuck-landlord', 'loaded_language', 1, 1, 1, 0),
	('bloodsuck-landlord', 'name_calling', 1, 1, 1, 0),
	('boy-of-pollut', 'name_calling', 1, 1, 1, 0),
	('build-school', 'flag_waving', 1, 1, 1, 0),
	('bus-cut', 'loaded_language', 1, 1, 1, 0),
	('buse-run', 'authority', 1, 1, 0, 1),
	('buse-run', 'whataboutism', 1, 1, 0, 1),
	('call-accid', 'authority', 1, 1, 1, 0),
	('call-accid', 'whataboutism', 1, 1, 1, 0),
	('catastroph-ruin', 'exaggeration', 1, 1, 1, 0),
	('catastroph-ruin', 'loaded_language', 1, 1, 1, 0),
	('centuri-began', 'bandwagon', 1, 1, 1, 0),
	('centuri-began', 'exaggeration', 1, 1, 1, 0),
	('child-will-inherit', 'fear', 1, 1, 1, 0),
	('child-will-inherit', 'black_and_white', 1, 1, 1, 0),
	('clean-but-who-pay', 'authority', 1, 1, 0, 1),
	('clean-but-who-pay', 'whataboutism', 1, 1, 0, 1),
	('close-eleven', 'whataboutism', 1, 1, 0, 1),
	('close-eleven', 'bandwagon', 1, 1, 0, 1),
	('clueless-bureaucrat', 'name_calling', 1, 1, 1, 0),
	('corpor-stoog', 'whataboutism', 1, 1, 0, 1),
	('corpor-stoog', 'bandwagon', 1, 1, 0, 1),
	('corpor-stoog', 'name_calling', 1, 1, 1, 0),
	('countri-forev', 'fear', 1, 1, 1, 0),
	('countri-forev', 'black_and_white', 1, 1, 1, 0),
	('coward-water', 'loaded_language', 1, 1, 1, 0),
	('creep-into-everi-home', 'fear', 1, 1, 1, 0),
	('crime-against-human', 'loaded_language', 1, 1, 1, 0),
	('crook-or-we-lose', 'fear', 1, 1, 1, 0),
	('crook-or-we-lose', 'black_and_white', 1, 1, 1, 0),
	('cruel-betray', 'loaded_language', 1, 1, 1, 0),
	('cruel-bus', 'loaded_language', 1, 1, 1, 0),
	('crush-befor-somebodi', 'bandwagon', 1, 1, 0, 1),
	('cut-will-strand', 'loaded_language', 1, 1, 1, 0),
	('day-on-wage', 'causal_oversimplification', 1, 1, 1, 0),
	('day-on-wage', 'whataboutism', 1, 1, 1, 0),
	('decent-hard', 'flag_waving', 1, 1, 1, 0),
	('decent-peopl', 'authority', 2, 1, 0, 2),
	('decent-peopl', 'loaded_language', 2, 1, 0, 2),
	('declar-war', 'name_calling', 1, 1, 1, 0),
	('declar-war', 'loaded_language', 1, 1, 1, 0),
	('declar-war', 'authority', 1, 1, 1, 0),
	('defend-whine', 'whataboutism', 1, 1, 1, 0),
	('defend-whine', 'loaded_language', 1, 1, 1, 0),
	('despot-could-fenc', 'flag_waving', 1, 1, 1, 0),
	('dictatorship-of-last', 'bandwagon', 1, 1, 1, 0),
	('dictatorship-of-last', 'exaggeration', 1, 1, 1, 0),
	('die-for-nation', 'flag_waving', 1, 1, 1, 0),
	('die-town', 'fear', 1, 1, 1, 0),
	('die-town', 'black_and_white', 1, 1, 1, 0),
	('disgrac-betray', 'loaded_language', 1, 1, 1, 0),
	('disgrac-tax', 'authority', 2, 1, 0, 2),
	('disgrac-tax', 'loaded_language', 2, 1, 0, 2),
	('earth-into-catastroph', 'exaggeration', 1, 1, 1, 0),
	('economist-lorna', 'authority', 1, 1, 0, 1),
	('economist-lorna', 'whataboutism', 1, 1, 0, 1),
	('eleven-librari', 'whataboutism', 1, 1, 0, 1),
	('eleven-librari', 'bandwagon', 1, 1, 0, 1),
	('elit-despis', 'loaded_language', 1, 1, 0, 1),
	('empti-and-child', 'fear', 1, 1, 1, 0),
	('empti-and-child', 'black_and_white', 1, 1, 1, 0),
	('enjoy-anoth-tax', 'whataboutism', 1, 1, 0, 1),
	('enjoy-anoth-tax', 'bandwagon', 1, 1, 0, 1),
	('errand-boy', 'name_calling', 1, 1, 1, 0),
	('everybodi-know', 'bandwagon', 1, 1, 0, 1),
	('exact-how-worst', 'bandwagon', 1, 1, 1, 0),
	('expert-insist', 'authority', 1, 1, 0, 1),
	('expert-insist', 'whataboutism', 1, 1, 0, 1),
	('fact-mean', 'whataboutism', 1, 1, 1, 0),
	('fail-for-one-reason', 'causal_oversimplification', 1, 1, 1, 0),
	('faith-errand', 'name_calling', 1, 1, 1, 0),
	('famili-in-state', 'authority', 2, 1, 0, 2),
	('famili-in-state', 'name_calling', 1, 1, 0, 1),
	('famili-must-crush', 'bandwagon', 1, 1, 0, 1),
	('farm-will-die', 'fear', 1, 1, 1, 0),
	('farm-will-die', 'black_and_white', 1, 1, 1, 0),
	('fat-on-miseri', 'name_calling', 1, 1, 1, 0),
	('fat-on-miseri', 'loaded_language', 1, 1, 1, 0),
	('fenc-off-highway', 'flag_waving', 1, 1, 1, 0),
	('fight', 'fear', 2, 1, 0, 2),
	('fight-and-die', 'flag_waving', 1, 1, 1, 0),
	('fight-to-end', 'authority', 2, 1, 0, 2),
	('filthi-sludg', 'loaded_language', 1, 1, 1, 0),
	('finest-road', 'exaggeration', 1, 1, 1, 0),
	('foot-in-public', 'doubt', 1, 1, 0, 1),
	('forefath-did-not-fight', 'flag_waving', 1, 1, 1, 0),
	('fraud-and-bulli', 'name_calling', 1, 1, 1, 0),
	('friend-enjoy', 'whataboutism', 1, 1, 0, 1),
	('friend-enjoy', 'bandwagon', 1, 1, 0, 1),
	('futur', 'slogans', 1, 1, 0, 1),
	('futur', 'flag_waving', 1, 1, 0, 1),
	('gang-of-crook', 'fear', 1, 1, 1, 0),
	('gang-of-crook', 'black_and_white', 1, 1, 1, 0),
	('gang-of-crook', 'name_calling', 1, 1, 1, 0),
	('generat-will-throw', 'fear', 1, 1, 1, 0),
	('generat-will-throw', 'exaggeration', 1, 1, 1, 0),
	('governor-marta', 'authority', 1, 1, 1, 0),
	('governor-quillon', 'authority', 2, 1, 0, 2),
	('grab-raid', 'loaded_language', 1, 1, 1, 0),
	('great-economist', 'authority', 1, 1, 0, 1),
	('great-economist', 'whataboutism', 1, 1, 0, 1),
	('great-nation', 'flag_waving', 1, 1, 1, 0),
	('great-water', 'authority', 2, 1, 0, 2),
	('great-water', 'name_calling', 3, 2, 0, 3),
	('great-water', 'exaggeration', 1, 1, 1, 0),
	('greedi-friend', 'whataboutism', 1, 1, 0, 1),
	('greedi-friend', 'bandwagon', 1, 1, 0, 1),
	('greedi-friend', 'name_calling', 1, 1, 0, 1),
	('group-said-quillon', 'authority', 2, 1, 0, 2),
	('grown-fat', 'name_calling', 1, 1, 1, 0),
	('grown-fat', 'loaded_language', 1, 1, 1, 0),
	('gutless-offici', 'name_calling', 1, 1, 1, 0),
	('gutless-offici', 'loaded_language', 1, 1, 1, 0),
	('gutless-servant', 'bandwagon', 1, 1, 1, 0),
	('gutless-servant', 'name_calling', 1, 1, 1, 0),
	('half-empti', 'authority', 1, 1, 0, 1),
	('half-empti', 'whataboutism', 1, 1, 0, 1),
	('hand-off-road', 'slogans', 1, 1, 1, 0),
	('hand-off-road', 'flag_waving', 1, 1, 1, 0),
	('hard-work', 'flag_waving', 1, 1, 1, 0),
	('heap-and-no-neighbourhood', 'fear', 1, 1, 1, 0),
	('heap-and-no-neighbourhood', 'exaggeration', 1, 1, 1, 0),
	('heartless-assault', 'loaded_language', 1, 1, 1, 0),
	('heartless-tyrant', 'name_calling', 2, 1, 0, 2),
	('hijack-senat', 'whataboutism', 1, 1, 1, 0),
	('hijack-senat', 'name_calling', 1, 1, 1, 0),
	('hire-expert', 'authority', 1, 1, 0, 1),
	('hire-expert', 'whataboutism', 1, 1, 0, 1),
	('histori-of-state', 'exaggeration', 1, 1, 1, 0),
	('home-in-valley', 'fear', 1, 1, 1, 0),
	('household-dri', 'loaded_language', 1, 1, 1, 0),
	('household-dri', 'exaggeration', 1, 1, 1, 0),
	('hungri-tyrant', 'name_calling', 1, 1, 1, 0),
	('incompet-to-know', 'doubt', 1, 1, 1, 0),
	('inherit-wasteland', 'fear', 1, 1, 1, 0),
	('inherit-wasteland', 'black_and_white', 1, 1, 1, 0),
	('insan-scheme', 'loaded_language', 1, 1, 1, 0),
	('insist-water', 'authority', 1, 1, 0, 1),
	('insist-water', 'whataboutism', 1, 1, 0, 1),
	('know-better', 'doubt', 1, 1, 1, 0),
	('lapdog', 'name_calling', 1, 1, 1, 0),
	('last-centuri', 'bandwagon', 1, 1, 1, 0),
	('last-centuri', 'exaggeration', 1, 1, 1, 0),
	('last-singl', 'causal_oversimplification', 1, 1, 1, 0),
	('last-singl', 'whataboutism', 1, 1, 1, 0),
	('late-to-save', 'fear', 1, 1, 1, 0),
	('lavish', 'loaded_language', 1, 1, 1, 0),
	('lead-ratepay', 'authority', 2, 1, 0, 2),
	('liar-and-coward', 'name_calling', 1, 1, 1, 0),
	('liar-who-had-betray', 'authority', 2, 1, 0, 2),
	('liar-who-had-betray', 'name_calling', 1, 1, 0, 1),
	('librari-while-greedi', 'whataboutism', 1, 1, 0, 1),
	('librari-while-greedi', 'bandwagon', 1, 1, 0, 1),
	('lie-or-he-simpli', 'doubt', 1, 1, 1, 0),
	('lose-countri', 'fear', 1, 1, 1, 0),
	('lose-countri', 'black_and_white', 1, 1, 1, 0),
	('love-nation', 'flag_waving', 1, 1, 1, 0),
	('make-no-mistak', 'fear', 1, 1, 1, 0),
	('make-no-mistak', 'black_and_white', 1, 1, 1, 0),
	('man-who-has-never', 'doubt', 1, 1, 0, 1),
	('mani-more-famili', 'bandwagon', 1, 1, 0, 1),
	('marsh-who-lead', 'authority', 2, 1, 0, 2),
	('master-declar', 'name_calling', 1, 1, 1, 0),
	('master-declar', 'loaded_language', 1, 1, 1, 0),
	('master-declar', 'authority', 1, 1, 1, 0),
	('mean-noth', 'whataboutism', 1, 1, 1, 0),
	('middl-ground', 'black_and_white', 1, 1, 1, 0),
	('million-they-squander', 'whataboutism', 1, 1, 1, 0),
	('millionair-would-not-last', 'causal_oversimplification', 1, 1, 1, 0),
	('millionair-would-not-last', 'whataboutism', 1, 1, 1, 0),
	('money-realli-go', 'doubt', 1, 1, 1, 0),
	('monstrous-plan', 'fear', 1, 1, 1, 0),
	('monstrous-plan', 'exaggeration', 1, 1, 1, 0),
	('monstrous-plan', 'loaded_language', 1, 1, 1, 0),
	('nation-build', 'flag_waving', 1, 1, 1, 0),
	('nation-so-petti', 'flag_waving', 1, 1, 1, 0),
	('neighbourhood-will-safe', 'fear', 1, 1, 1, 0),
	('neighbourhood-will-safe', 'exaggeration', 1, 1, 1, 0),
	('never-set', 'doubt', 1, 1, 0, 1),
	('noth-but-smash', 'loaded_language', 1, 1, 1, 0),
	('noth-to-zealot', 'whataboutism', 1, 1, 1, 0),
	('ought-to-settl', 'authority', 1, 1, 0, 1),
	('ought-to-settl', 'whataboutism', 1, 1, 0, 1),
	('outrag-swindl', 'exaggeration', 1, 1, 1, 0),
	('outrag-water', 'loaded_language', 1, 0, 1, 0),
	('outsid-capitol', 'authority', 2, 1, 0, 2),
	('owner-ruthless', 'authority', 1, 1, 1, 0),
	('owner-ruthless', 'whataboutism', 1, 1, 1, 0),
	('pack-of-arrog', 'name_calling', 1, 1, 1, 0),
	('pamper-hypocrit', 'name_calling', 1, 1, 1, 0),
	('pass-tax', 'bandwagon', 1, 1, 1, 0),
	('pass-whole', 'fear', 1, 1, 1, 0),
	('pass-whole', 'exaggeration', 1, 1, 1, 0),
	('pathet-shame', 'loaded_language', 1, 1, 1, 0),
	('patriot-who-love', 'flag_waving', 1, 1, 1, 0),
	('pay-wage', 'authority', 1, 1, 0, 1),
	('pay-wage', 'whataboutism', 1, 1, 0, 1),
	('peopl-and-we-will-fight', 'authority', 2, 1, 0, 2),
	('peopl-of-countri', 'flag_waving', 1, 1, 1, 0),
	('peopl-of-great', 'flag_waving', 1, 1, 1, 0),
	('peopl-or-you-stand', 'black_and_white', 1, 1, 1, 0),
	('peopl-will-defend', 'flag_waving', 1, 1, 1, 0),
	('petti-despot', 'flag_waving', 1, 1, 1, 0),
	('pike-has-said-public', 'authority', 1, 1, 0, 1),
	('pike-has-said-public', 'whataboutism', 1, 1, 0, 1),
	('plan-pass', 'fear', 1, 1, 1, 0),
	('plan-pass', 'exaggeration', 1, 1, 1, 0),
	('plant-shut', 'fear', 1, 1, 1, 0),
	('poison-merchant', 'name_calling', 1, 1, 1, 0),
	('power-hungri', 'name_calling', 1, 1, 1, 0),
	('promis-bill', 'whataboutism', 1, 1, 1, 0),
	('promis-bill', 'bandwagon', 1, 1, 1, 0),
	('public-classroom', 'doubt', 1, 1, 0, 1),
	('public-transport', 'authority', 1, 1, 0, 1),
	('public-transport', 'whataboutism', 1, 1, 0, 1),
	('queen-of-excus', 'name_calling', 1, 1, 1, 0),
	('quillon-and-gang', 'fear', 1, 1, 1, 0),
	('quillon-and-gang', 'black_and_white', 1, 1, 1, 0),
	('quillon-arrog', 'authority', 2, 1, 0, 2),
	('quillon-arrog', 'name_calling', 1, 1, 0, 1),
	('quillon-coward', 'loaded_language', 1, 1, 1, 0),
	('quillon-gutless', 'bandwagon', 1, 1, 1, 0),
	('quillon-has-done', 'authority', 1, 1, 1, 0),
	('quillon-shameless', 'authority', 2, 1, 0, 2),
	('radic-fanat', 'name_calling', 1, 1, 1, 0),
	('ratepay-group', 'authority', 2, 1, 0, 2),
	('reason-onli-and-reason', 'causal_oversimplification', 1, 1, 1, 0),
	('reason-tobia', 'causal_oversimplification', 1, 1, 1, 0),
	('repair-money', 'doubt', 1, 1, 1, 0),
	('report-outsid', 'authority', 2, 1, 0, 2),
	('rich-and-assembl', 'bandwagon', 1, 1, 1, 0),
	('road-on-earth', 'exaggeration', 1, 1, 1, 0),
	('robberi-and-governor', 'authority', 2, 1, 0, 2),
	('robberi-most-outrag', 'exaggeration', 1, 1, 1, 0),
	('rotten-regim', 'loaded_language', 1, 1, 1, 0),
	('rotten-regim', 'name_calling', 1, 1, 1, 0),
	('ruin-thousand', 'authority', 2, 1, 0, 2),
	('ruin-thousand', 'loaded_language', 2, 1, 0, 2),
	('run-half', 'authority', 1, 1, 0, 1),
	('run-half', 'whataboutism', 1, 1, 0, 1),
	('ruthless-tycoon', 'authority', 1, 1, 1, 0),
	('ruthless-tycoon', 'whataboutism', 1, 1, 1, 0),
	('ruthless-tycoon', 'name_calling', 1, 1, 1, 0),
	('savag-heartless', 'loaded_language', 1, 1, 1, 0),
	('save-anyon', 'fear', 1, 1, 1, 0),
	('school-and-peopl', 'flag_waving', 1, 1, 1, 0),
	('school-fail', 'causal_oversimplification', 1, 1, 1, 0),
	('scrap-heap', 'fear', 1, 1, 1, 0),
	('scrap-heap', 'exaggeration', 1, 1, 1, 0),
	('scrap-heap', 'loaded_language', 1, 1, 1, 0),
	('senat-tobia', 'authority', 2, 1, 0, 2),
	('servant-of-rich', 'bandwagon', 1, 1, 1, 0),
	('servant-of-rich', 'name_calling', 1, 1, 1, 0),
	('set-foot', 'doubt', 1, 1, 0, 1),
	('settl-matter', 'authority', 1, 1, 0, 1),
	('settl-matter', 'whataboutism', 1, 1, 0, 1),
	('shame-great', 'loaded_language', 1, 1, 1, 0),
	('shame-record', 'loaded_language', 1, 1, 1, 0),
	('shameless-raid', 'loaded_language', 1, 1, 0, 1),
	('shameless-thief', 'authority', 2, 1, 0, 2),
	('shameless-thief', 'name_calling', 2, 1, 0, 2),
	('shut-tomorrow', 'fear', 1, 1, 1, 0),
	('sick-will-creep', 'fear', 1, 1, 1, 0),
	('simpli-too-incompet', 'doubt', 1, 1, 1, 0),
	('singl-day', 'causal_oversimplification', 1, 1, 1, 0),
	('singl-day', 'whataboutism', 1, 1, 1, 0),
	('sinist-plot', 'loaded_language', 1, 1, 1, 0),
	('smash-and-grab', 'loaded_language', 1, 1, 1, 0),
	('soak-poor', 'loaded_language', 1, 1, 1, 0),
	('soar', 'loaded_language', 1, 1, 0, 1),
	('somebodi-act', 'bandwagon', 1, 1, 0, 1),
	('spew-filthi', 'loaded_language', 1, 1, 1, 0),
	('spineless-puppet', 'name_calling', 1, 1, 1, 0),
	('squander-on-own-offic', 'whataboutism', 1, 1, 1, 0),
	('stand-farm', 'fear', 1, 1, 1, 0),
	('stand-farm', 'black_and_white', 1, 1, 1, 0),
	('stand-with-peopl', 'black_and_white', 1, 1, 1, 0),
	('stand-with-poison', 'black_and_white', 1, 1, 1, 0),
	('still-believ', 'doubt', 1, 1, 1, 0),
	('stoog-want', 'whataboutism', 1, 1, 0, 1),
	('stoog-want', 'bandwagon', 1, 1, 0, 1),
	('strand-poor', 'loaded_language', 1, 1, 1, 0),
	('swindl-in-histori', 'exaggeration', 1, 1, 1, 0),
	('take-us-all-for-fool', 'loaded_language', 1, 1, 1, 0),
	('tax-holiday', 'whataboutism', 1, 1, 0, 1),
	('tax-holiday', 'bandwagon', 1, 1, 0, 1),
	('tax-no-better', 'bandwagon', 1, 1, 1, 0),
	('tax-soak', 'loaded_language', 1, 1, 1, 0),
	('tax-stand', 'fear', 1, 1, 1, 0),
	('tax-stand', 'black_and_white', 1, 1, 1, 0),
	('tax-will-ruin', 'authority', 2, 1, 0, 2),
	('tax-will-ruin', 'loaded_language', 2, 1, 0, 2),
	('thief-senat', 'authority', 2, 1, 0, 2),
	('thousand-of-decent', 'authority', 2, 1, 0, 2),
	('thousand-of-decent', 'loaded_language', 2, 1, 0, 2),
	('throw-on-scrap', 'fear', 1, 1, 1, 0),
	('throw-on-scrap', 'exaggeration', 1, 1, 1, 0),
	('throw-on-scrap', 'loaded_language', 1, 1, 1, 0),
	('throw-out-marta', 'fear', 1, 1, 1, 0),
	('throw-out-marta', 'black_and_white', 1, 1, 1, 0),
	('timid-caretak', 'name_calling', 1, 1, 1, 0),
	('told-report', 'authority', 2, 1, 0, 2),
	('tomorrow-sick', 'fear', 1, 1, 1, 0),
	('touch-millionair', 'causal_oversimplification', 1, 1, 1, 0),
	('touch-millionair', 'whataboutism', 1, 1, 1, 0),
	('touch-millionair', 'name_calling', 1, 1, 1, 0),
	('town-will-empti', 'fear', 1, 1, 1, 0),
	('town-will-empti', 'black_and_white', 1, 1, 1, 0),
	('traffic-nightmar', 'loaded_language', 1, 1, 1, 0),
	('transport-alway', 'authority', 1, 1, 0, 1),
	('transport-alway', 'whataboutism', 1, 1, 0, 1),
	('trap-in-traffic', 'loaded_language', 1, 1, 1, 0),
	('true-patriot', 'flag_waving', 1, 1, 1, 0),
	('trust-man', 'doubt', 1, 1, 0, 1),
	('tycoon-osric', 'authority', 1, 1, 1, 0),
	('tycoon-osric', 'whataboutism', 1, 1, 1, 0),
	('unless-plant', 'fear', 1, 1, 1, 0),
	('vane-call', 'authority', 1, 1, 1, 0),
	('vane-call', 'whataboutism', 1, 1, 1, 0),
	('vane-vultur', 'name_calling', 1, 1, 1, 0),
	('vane-vultur', 'loaded_language', 1, 1, 1, 0),
	('vicious-blow', 'loaded_language', 1, 1, 1, 0),
	('victim-earn', 'causal_oversimplification', 1, 1, 1, 0),
	('victim-earn', 'whataboutism', 1, 1, 1, 0),
	('vultur-who-has-grown', 'name_calling', 1, 1, 1, 0),
	('vultur-who-has-grown', 'loaded_language', 1, 1, 1, 0),
	('wage-victim', 'causal_oversimplification', 1, 1, 1, 0),
	('wage-victim', 'whataboutism', 1, 1, 1, 0),
	('want-to-close', 'whataboutism', 1, 1, 0, 1),
	('want-to-close', 'bandwagon', 1, 1, 0, 1),
	('war-on-school', 'name_calling', 1, 1, 1, 0),
	('war-on-school', 'loaded_language', 1, 1, 1, 0),
	('war-on-school', 'authority', 1, 1, 1, 0),
	('water', 'repetition', 1, 1, 0, 1),
	('water', 'slogans', 1, 1, 0, 1),
	('water-bill', 'loaded_language', 1, 0, 1, 0),
	('water-clean', 'authority', 1, 1, 0, 1),
	('water-clean', 'whataboutism', 1, 1, 0, 1),
	('water-robberi', 'authority', 2, 1, 0, 2),
	('water-robberi', 'name_calling', 3, 2, 0, 3),
	('water-robberi', 'exaggeration', 1, 1, 1, 0),
	('water-tax', 'loaded_language', 1, 1, 1, 0),
	('whine-about-budget', 'whataboutism', 1, 1, 1, 0),
	('whine-about-budget', 'loaded_language', 1, 1, 1, 0),
	('whole-generat', 'fear', 1, 1, 1, 0),
	('whole-generat', 'exaggeration', 1, 1, 1, 0),
	('woman-who-promis', 'whataboutism', 1, 1, 1, 0),
	('woman-who-promis', 'bandwagon', 1, 1, 1, 0),
	('work-peopl', 'flag_waving', 1, 1, 1, 0),
	('worst-dictatorship', 'bandwagon', 1, 1, 1, 0),
	('worst-dictatorship', 'exaggeration', 1, 1, 1, 0),
	('wreck-economi', 'loaded_language', 1, 1, 0, 1),
	('wrenfield-and-billionair', 'name_calling', 1, 1, 1, 0),
	('wrenfield-and-billionair', 'loaded_language', 1, 1, 1, 0),
	('wrenfield-and-billionair', 'authority', 1, 1, 1, 0),
	('wrenfield-cruel', 'loaded_language', 1, 1, 1, 0),
	('wrenfield-told', 'authority', 2, 1, 0, 2),
	('zealot-who-have-hijack', 'whataboutism', 1, 1, 1, 0),
	('zealot-who-have-hijack', 'name_calling', 1, 1, 1, 0),
	('clown', 'name_calling', 1, 1, 1, 0),
	('coward', 'name_calling', 1, 1, 1, 0),
	('crook', 'name_calling', 1, 1, 1, 0),
	('disast', 'exaggeration', 1, 1, 0, 1),
	('doom', 'fear', 1, 1, 1, 0),
	('snob', 'name_calling', 1, 1, 1, 0),
	('spread-lie', 'loaded_language', 1, 1, 1, 0),
	('tyrant', 'name_calling', 1, 1, 1, 0),
	('great-water', 'loaded_language', 12, 11, 9, 3),
	('shame', 'loaded_language', 9, 8, 8, 1),
	('total-witch', 'loaded_language', 5, 4, 5, 0),
	('water-robberi', 'loaded_language', 17, 15, 17, 3),
	('witch-hunt', 'loaded_language', 12, 10, 12, 0),
	('bore', 'name_calling', 1, 1, 1, 0),
	('fraud', 'name_calling', 1, 1, 1, 0),
	('puppet', 'name_calling', 1, 1, 1, 0),
	('wrecker', 'name_calling', 1, 1, 1, 0),
	('cruel', 'loaded_language', 1, 1, 1, 0),
	('stoog', 'name_calling', 1, 1, 1, 0),
	('liar', 'name_calling', 2, 1, 2, 0),
	('clown-want', 'whataboutism', 1, 1, 0, 1),
	('greedi-clown', 'whataboutism', 1, 1, 0, 1),
	('greedi-clown', 'name_calling', 1, 1, 0, 1),
	('senat-wrenfield', 'whataboutism', 1, 1, 0, 1),
	('traitor', 'name_calling', 1, 1, 0, 1),
	('traitor-said-élodi', 'authority', 1, 1, 0, 1),
	('want-to-wreck', 'whataboutism', 1, 1, 0, 1),
	('wreck-harbour', 'whataboutism', 1, 1, 0, 1),
	('wreck-harbour', 'loaded_language', 1, 1, 0, 1),
	('wrenfield-greedi', 'whataboutism', 1, 1, 0, 1),
	('élodi-speak', 'authority', 1, 1, 1, 0),
	('miser', 'name_calling', 1, 1, 1, 0),
	('menac', 'name_calling', 1, 1, 1, 0);
INSERT INTO public.phrase_uses VALUES
	('alway-pay', '2026-12-11 05:53:59+00', 105, '0c88b18ac6d161c546a1f0965dfc5dd6', 'authority', false, false, true),
	('alway-pay', '2026-12-11 05:53:59+00', 106, '0c88b18ac6d161c546a1f0965dfc5dd6', 'whataboutism', false, false, false),
	('anyon-still', '2027-01-02 05:54:15+00', 24, 'f883d7f4176c3f33f411a5dd4d2641ac', 'doubt', true, false, true),
	('armi-of-snoop', '2026-12-25 05:54:05+00', 41, '40f46cb26b06e91728fb1708f90c685a', 'name_calling', true, false, true),
	('arrog-liar', '2027-01-01 20:18:12+00', 113, 'ebcd0c0bea9f223d9afa28ae223a7503', 'authority', false, false, true),
	('arrog-liar', '2027-01-01 20:18:12+00', 114, 'ebcd0c0bea9f223d9afa28ae223a7503', 'name_calling', false, false, false),
	('arrog-liar', '2027-01-01 22:42:11+00', 124, '0663e45faf5067312802581003600101', 'authority', false, true, false),
	('arrog-liar', '2027-01-01 22:42:11+00', 125, '0663e45faf5067312802581003600101', 'name_calling', false, true, false),
	('arrog-parasit', '2026-12-29 05:54:08+00', 18, '86ddcdabf510d406c5318d77fecff71a', 'name_calling', true, false, true),
	('assembl-pass', '2027-01-02 03:30:13+00', 56, '6905721c58cbb8922158408c14a01358', 'bandwagon', true, false, true),
	('believ-word', '2027-01-02 05:54:15+00', 24, 'f883d7f4176c3f33f411a5dd4d2641ac', 'doubt', true, false, true),
	('betray-everi-famili', '2027-01-01 20:18:12+00', 113, 'ebcd0c0bea9f223d9afa28ae223a7503', 'authority', false, false, true),
	('betray-everi-famili', '2027-01-01 20:18:12+00', 114, 'ebcd0c0bea9f223d9afa28ae223a7503', 'name_calling', false, false, false),
	('betray-everi-famili', '2027-01-01 22:42:11+00', 124, '0663e45faf5067312802581003600101', 'authority', false, true, false),
	('bill-shock', '2027-01-01 22:42:11+00', 119, '0663e45faf5067312802581003600101', 'loaded_language', true, true, false),
	('bill-would-fall', '2027-01-02 05:54:15+00', 25, 'f883d7f4176c3f33f411a5dd4d2641ac', 'whataboutism', true, false, true),
	('bill-would-fall', '2027-01-02 05:54:15+00', 26, 'f883d7f4176c3f33f411a5dd4d2641ac', 'bandwagon', true, false, false),
	('billionair-master', '2027-01-01 05:54:10+00', 59, '06fcd64a0122dc4780152518814a1307', 'name_calling', true, false, true),
	('billionair-master', '2027-01-01 05:54:10+00', 60, '06fcd64a0122dc4780152518814a1307', 'loaded_language', true, false, false),
	('billionair-master', '2027-01-01 05:54:10+00', 61, '06fcd64a0122dc4780152518814a1307', 'authority', true, false, false),
	('bleed-everi-household', '2027-01-02 05:54:15+00', 22, 'f883d7f4176c3f33f411a5dd4d2641ac', 'loaded_language', true, false, true),
	('bleed-everi-household', '2027-01-02 05:54:15+00', 23, 'f883d7f4176c3f33f411a5dd4d2641ac', 'exaggeration', true, false, false),
	('bloodsuck-landlord', '2026-12-22 05:54:03+00', 95, '8ed4e81208bb520bc93a039de965c5e4', 'loaded_language', true, false, true),
	('bloodsuck-landlord', '2026-12-22 05:54:03+00', 96, '8ed4e81208bb520bc93a039de965c5e4', 'name_calling', true, false, false),
	('boy-of-pollut', '2026-12-26 05:54:06+00', 86, 'c897a065a6af6b5b6b13486d788e499d', 'name_calling', true, false, true),
	('build-school', '2027-01-01 05:54:10+00', 75, '06fcd64a0122dc4780152518814a1307', 'flag_waving', true, false, true),
	('bus-cut', '2026-12-11 05:53:59+00', 98, '0c88b18ac6d161c546a1f0965dfc5dd6', 'loaded_language', true, false, true),
	('buse-run', '2026-12-11 05:53:59+00', 100, '0c88b18ac6d161c546a1f0965dfc5dd6', 'authority', false, false, true),
	('buse-run', '2026-12-11 05:53:59+00', 101, '0c88b18ac6d161c546a1f0965dfc5dd6', 'whataboutism', false, false, false),
	('call-accid', '2026-12-26 05:54:06+00', 78, 'c897a065a6af6b5b6b13486d788e499d', 'authority', true, false, true),
	('call-accid', '2026-12-26 05:54:06+00', 79, 'c897a065a6af6b5b6b13486d788e499d', 'whataboutism', true, false, false),
	('catastroph-ruin', '2026-12-29 05:54:08+00', 12, '86ddcdabf510d406c5318d77fecff71a', 'exaggeration', true, false, true),
	('catastroph-ruin', '2026-12-29 05:54:08+00', 13, '86ddcdabf510d406c5318d77fecff71a', 'loaded_language', true, false, false),
	('centuri-began', '2026-12-25 05:54:05+00', 42, '40f46cb26b06e91728fb1708f90c685a', 'bandwagon', true, false, true),
	('centuri-began', '2026-12-25 05:54:05+00', 43, '40f46cb26b06e91728fb1708f90c685a', 'exaggeration', true, false, false),
	('child-will-inherit', '2027-01-02 05:54:15+00', 28, 'f883d7f4176c3f33f411a5dd4d2641ac', 'fear', true, false, true),
	('child-will-inherit', '2027-01-02 05:54:15+00', 29, 'f883d7f4176c3f33f411a5dd4d2641ac', 'black_and_white', true, false, false),
	('clean-but-who-pay', '2026-12-26 05:54:06+00', 84, 'c897a065a6af6b5b6b13486d788e499d', 'authority', false, false, true),
	('clean-but-who-pay', '2026-12-26 05:54:06+00', 85, 'c897a065a6af6b5b6b13486d788e499d', 'whataboutism', false, false, false),
	('close-eleven', '2027-01-01 05:54:10+00', 63, '06fcd64a0122dc4780152518814a1307', 'whataboutism', false, false, true),
	('close-eleven', '2027-01-01 05:54:10+00', 64, '06fcd64a0122dc4780152518814a1307', 'bandwagon', false, false, false),
	('clueless-bureaucrat', '2026-12-29 05:54:08+00', 2, '86ddcdabf510d406c5318d77fecff71a', 'name_calling', true, false, true),
	('corpor-stoog', '2027-01-01 05:54:10+00', 63, '06fcd64a0122dc4780152518814a1307', 'whataboutism', false, false, true),
	('corpor-stoog', '2027-01-01 05:54:10+00', 64, '06fcd64a0122dc4780152518814a1307', 'bandwagon', false, false, false),
	('corpor-stoog', '2027-01-01 05:54:10+00', 65, '06fcd64a0122dc4780152518814a1307', 'name_calling', true, false, false),
	('countri-forev', '2027-01-02 05:54:15+00', 30, 'f883d7f4176c3f33f411a5dd4d2641ac', 'fear', true, false, true),
	('countri-forev', '2027-01-02 05:54:15+00', 31, 'f883d7f4176c3f33f411a5dd4d2641ac', 'black_and_white', true, false, false),
	('coward-water', '2027-01-02 03:30:13+00', 54, '6905721c58cbb8922158408c14a01358', 'loaded_language', true, false, true),
	('creep-into-everi-home', '2026-12-26 05:54:06+00', 87, 'c897a065a6af6b5b6b13486d788e499d', 'fear', true, false, true),
	('crime-against-human', '2026-12-26 05:54:06+00', 81, 'c897a065a6af6b5b6b13486d788e499d', 'loaded_language', true, false, true),
	('crook-or-we-lose', '2027-01-02 05:54:15+00', 30, 'f883d7f4176c3f33f411a5dd4d2641ac', 'fear', true, false, true),
	('crook-or-we-lose', '2027-01-02 05:54:15+00', 31, 'f883d7f4176c3f33f411a5dd4d2641ac', 'black_and_white', true, false, false),
	('cruel-betray', '2027-01-02 03:30:13+00', 58, '6905721c58cbb8922158408c14a01358', 'loaded_language', true, false, true),
	('cruel-bus', '2026-12-11 05:53:59+00', 98, '0c88b18ac6d161c546a1f0965dfc5dd6', 'loaded_language', true, false, true),
	('crush-befor-somebodi', '2026-12-22 05:54:03+00', 97, '8ed4e81208bb520bc93a039de965c5e4', 'bandwagon', false, false, true),
	('cut-will-strand', '2026-12-11 05:53:59+00', 98, '0c88b18ac6d161c546a1f0965dfc5dd6', 'loaded_language', true, false, true),
	('day-on-wage', '2026-12-11 05:53:59+00', 102, '0c88b18ac6d161c546a1f0965dfc5dd6', 'causal_oversimplification', true, false, true),
	('day-on-wage', '2026-12-11 05:53:59+00', 103, '0c88b18ac6d161c546a1f0965dfc5dd6', 'whataboutism', true, false, false),
	('decent-hard', '2026-12-29 05:54:08+00', 17, '86ddcdabf510d406c5318d77fecff71a', 'flag_waving', true, false, true),
	('decent-peopl', '2027-01-01 20:18:12+00', 116, 'ebcd0c0bea9f223d9afa28ae223a7503', 'authority', false, false, true),
	('decent-peopl', '2027-01-01 20:18:12+00', 117, 'ebcd0c0bea9f223d9afa28ae223a7503', 'loaded_language', false, false, false),
	('decent-peopl', '2027-01-01 22:42:11+00', 127, '0663e45faf5067312802581003600101', 'authority', false, true, false),
	('decent-peopl', '2027-01-01 22:42:11+00', 128, '0663e45faf5067312802581003600101', 'loaded_language', false, true, false),
	('declar-war', '2027-01-01 05:54:10+00', 59, '06fcd64a0122dc4780152518814a1307', 'name_calling', true, false, true),
	('declar-war', '2027-01-01 05:54:10+00', 60, '06fcd64a0122dc4780152518814a1307', 'loaded_language', true, false, false),
	('declar-war', '2027-01-01 05:54:10+00', 61, '06fcd64a0122dc4780152518814a1307', 'authority', true, false, false),
	('defend-whine', '2026-12-29 05:54:08+00', 14, '86ddcdabf510d406c5318d77fecff71a', 'whataboutism', true, false, true),
	('defend-whine', '2026-12-29 05:54:08+00', 15, '86ddcdabf510d406c5318d77fecff71a', 'loaded_language', true, false, false),
	('despot-could-fenc', '2026-12-25 05:54:05+00', 48, '40f46cb26b06e91728fb1708f90c685a', 'flag_waving', true, false, true),
	('dictatorship-of-last', '2026-12-25 05:54:05+00', 42, '40f46cb26b06e91728fb1708f90c685a', 'bandwagon', true, false, true),
	('dictatorship-of-last', '2026-12-25 05:54:05+00', 43, '40f46cb26b06e91728fb1708f90c685a', 'exaggeration', true, false, false),
	('die-for-nation', '2026-12-25 05:54:05+00', 48, '40f46cb26b06e91728fb1708f90c685a', 'flag_waving', true, false, true),
	('die-town', '2027-01-02 05:54:15+00', 28, 'f883d7f4176c3f33f411a5dd4d2641ac', 'fear', true, false, true),
	('die-town', '2027-01-02 05:54:15+00', 29, 'f883d7f4176c3f33f411a5dd4d2641ac', 'black_and_white', true, false, false),
	('disgrac-betray', '2027-01-02 05:54:15+00', 19, 'f883d7f4176c3f33f411a5dd4d2641ac', 'loaded_language', true, false, true),
	('disgrac-tax', '2027-01-01 20:18:12+00', 116, 'ebcd0c0bea9f223d9afa28ae223a7503', 'authority', false, false, true),
	('disgrac-tax', '2027-01-01 20:18:12+00', 117, 'ebcd0c0bea9f223d9afa28ae223a7503', 'loaded_language', false, false, false),
	('disgrac-tax', '2027-01-01 22:42:11+00', 127, '0663e45faf5067312802581003600101', 'authority', false, true, false),
	('disgrac-tax', '2027-01-01 22:42:11+00', 128, '0663e45faf5067312802581003600101', 'loaded_language', false, true, false),
	('earth-into-catastroph', '2026-12-29 05:54:08+00', 12, '86ddcdabf510d406c5318d77fecff71a', 'exaggeration', true, false, true),
	('economist-lorna', '2026-12-11 05:53:59+00', 105, '0c88b18ac6d161c546a1f0965dfc5dd6', 'authority', false, false, true),
	('economist-lorna', '2026-12-11 05:53:59+00', 106, '0c88b18ac6d161c546a1f0965dfc5dd6', 'whataboutism', false, false, false),
	('eleven-librari', '2027-01-01 05:54:10+00', 63, '06fcd64a0122dc4780152518814a1307', 'whataboutism', false, false, true),
	('eleven-librari', '2027-01-01 05:54:10+00', 64, '06fcd64a0122dc4780152518814a1307', 'bandwagon', false, false, false),
	('elit-despis', '2026-12-29 05:54:08+00', 1, '86ddcdabf510d406c5318d77fecff71a', 'loaded_language', false, false, true),
	('empti-and-child', '2027-01-02 05:54:15+00', 28, 'f883d7f4176c3f33f411a5dd4d2641ac', 'fear', true, false, true),
	('empti-and-child', '2027-01-02 05:54:15+00', 29, 'f883d7f4176c3f33f411a5dd4d2641ac', 'black_and_white', true, false, false),
	('enjoy-anoth-tax', '2027-01-01 05:54:10+00', 63, '06fcd64a0122dc4780152518814a1307', 'whataboutism', false, false, true),
	('enjoy-anoth-tax', '2027-01-01 05:54:10+00', 64, '06fcd64a0122dc4780152518814a1307', 'bandwagon', false, false, false),
	('errand-boy', '2026-12-26 05:54:06+00', 86, 'c897a065a6af6b5b6b13486d788e499d', 'name_calling', true, false, true),
	('everybodi-know', '2026-12-29 05:54:08+00', 16, '86ddcdabf510d406c5318d77fecff71a', 'bandwagon', false, false, true),
	('exact-how-worst', '2026-12-25 05:54:05+00', 42, '40f46cb26b06e91728fb1708f90c685a', 'bandwagon', true, false, true),
	('expert-insist', '2026-12-26 05:54:06+00', 84, 'c897a065a6af6b5b6b13486d788e499d', 'authority', false, false, true),
	('expert-insist', '2026-12-26 05:54:06+00', 85, 'c897a065a6af6b5b6b13486d788e499d', 'whataboutism', false, false, false),
	('fact-mean', '2026-12-11 05:53:59+00', 107, '0c88b18ac6d161c546a1f0965dfc5dd6', 'whataboutism', true, false, true),
	('fail-for-one-reason', '2027-01-01 05:54:10+00', 70, '06fcd64a0122dc4780152518814a1307', 'causal_oversimplification', true, false, true),
	('faith-errand', '2026-12-26 05:54:06+00', 86, 'c897a065a6af6b5b6b13486d788e499d', 'name_calling', true, false, true),
	('famili-in-state', '2027-01-01 20:18:12+00', 113, 'ebcd0c0bea9f223d9afa28ae223a7503', 'authority', false, false, true),
	('famili-in-state', '2027-01-01 20:18:12+00', 114, 'ebcd0c0bea9f223d9afa28ae223a7503', 'name_calling', false, false, false),
	('famili-in-state', '2027-01-01 22:42:11+00', 124, '0663e45faf5067312802581003600101', 'authority', false, true, false),
	('famili-must-crush', '2026-12-22 05:54:03+00', 97, '8ed4e81208bb520bc93a039de965c5e4', 'bandwagon', false, false, true),
	('farm-will-die', '2027-01-02 05:54:15+00', 28, 'f883d7f4176c3f33f411a5dd4d2641ac', 'fear', true, false, true),
	('farm-will-die', '2027-01-02 05:54:15+00', 29, 'f883d7f4176c3f33f411a5dd4d2641ac', 'black_and_white', true, false, false),
	('fat-on-miseri', '2026-12-26 05:54:06+00', 82, 'c897a065a6af6b5b6b13486d788e499d', 'name_calling', true, false, true),
	('fat-on-miseri', '2026-12-26 05:54:06+00', 83, 'c897a065a6af6b5b6b13486d788e499d', 'loaded_language', true, false, false),
	('fenc-off-highway', '2026-12-25 05:54:05+00', 48, '40f46cb26b06e91728fb1708f90c685a', 'flag_waving', true, false, true),
	('fight', '2027-01-01 20:18:12+00', 118, 'ebcd0c0bea9f223d9afa28ae223a7503', 'fear', false, false, true),
	('fight', '2027-01-01 22:42:11+00', 129, '0663e45faf5067312802581003600101', 'fear', false, true, false),
	('fight-and-die', '2026-12-25 05:54:05+00', 48, '40f46cb26b06e91728fb1708f90c685a', 'flag_waving', true, false, true),
	('fight-to-end', '2027-01-01 20:18:12+00', 116, 'ebcd0c0bea9f223d9afa28ae223a7503', 'authority', false, false, true),
	('fight-to-end', '2027-01-01 22:42:11+00', 127, '0663e45faf5067312802581003600101', 'authority', false, true, false),
	('filthi-sludg', '2026-12-26 05:54:06+00', 77, 'c897a065a6af6b5b6b13486d788e499d', 'loaded_language', true, false, true),
	('finest-road', '2026-12-29 05:54:08+00', 12, '86ddcdabf510d406c5318d77fecff71a', 'exaggeration', true, false, true),
	('foot-in-public', '2027-01-01 05:54:10+00', 67, '06fcd64a0122dc4780152518814a1307', 'doubt', false, false, true),
	('forefath-did-not-fight', '2026-12-25 05:54:05+00', 48, '40f46cb26b06e91728fb1708f90c685a', 'flag_waving', true, false, true),
	('fraud-and-bulli', '2027-01-01 05:54:10+00', 68, '06fcd64a0122dc4780152518814a1307', 'name_calling', true, false, true),
	('friend-enjoy', '2027-01-01 05:54:10+00', 63, '06fcd64a0122dc4780152518814a1307', 'whataboutism', false, false, true),
	('friend-enjoy', '2027-01-01 05:54:10+00', 64, '06fcd64a0122dc4780152518814a1307', 'bandwagon', false, false, false),
	('futur', '2027-01-02 05:54:15+00', 36, 'f883d7f4176c3f33f411a5dd4d2641ac', 'slogans', false, false, true),
	('futur', '2027-01-02 05:54:15+00', 37, 'f883d7f4176c3f33f411a5dd4d2641ac', 'flag_waving', false, false, false),
	('gang-of-crook', '2027-01-02 05:54:15+00', 30, 'f883d7f4176c3f33f411a5dd4d2641ac', 'fear', true, false, true),
	('gang-of-crook', '2027-01-02 05:54:15+00', 31, 'f883d7f4176c3f33f411a5dd4d2641ac', 'black_and_white', true, false, false),
	('gang-of-crook', '2027-01-02 05:54:15+00', 32, 'f883d7f4176c3f33f411a5dd4d2641ac', 'name_calling', true, false, false),
	('generat-will-throw', '2027-01-01 05:54:10+00', 71, '06fcd64a0122dc4780152518814a1307', 'fear', true, false, true),
	('generat-will-throw', '2027-01-01 05:54:10+00', 72, '06fcd64a0122dc4780152518814a1307', 'exaggeration', true, false, false),
	('governor-marta', '2027-01-02 05:54:15+00', 20, 'f883d7f4176c3f33f411a5dd4d2641ac', 'authority', true, false, true),
	('governor-quillon', '2027-01-01 20:18:12+00', 109, 'ebcd0c0bea9f223d9afa28ae223a7503', 'authority', false, false, true),
	('governor-quillon', '2027-01-01 22:42:11+00', 120, '0663e45faf5067312802581003600101', 'authority', false, true, false),
	('grab-raid', '2027-01-01 05:54:10+00', 69, '06fcd64a0122dc4780152518814a1307', 'loaded_language', true, false, true),
	('great-economist', '2026-12-11 05:53:59+00', 105, '0c88b18ac6d161c546a1f0965dfc5dd6', 'authority', false, false, true),
	('great-economist', '2026-12-11 05:53:59+00', 106, '0c88b18ac6d161c546a1f0965dfc5dd6', 'whataboutism', false, false, false),
	('great-nation', '2027-01-01 05:54:10+00', 75, '06fcd64a0122dc4780152518814a1307', 'flag_waving', true, false, true),
	('great-water', '2027-01-01 20:18:12+00', 109, 'ebcd0c0bea9f223d9afa28ae223a7503', 'authority', false, false, true),
	('great-water', '2027-01-01 20:18:12+00', 110, 'ebcd0c0bea9f223d9afa28ae223a7503', 'loaded_language', false, false, false),
	('great-water', '2027-01-01 20:18:12+00', 111, 'ebcd0c0bea9f223d9afa28ae223a7503', 'name_calling', false, false, false),
	('great-water', '2027-01-01 22:42:11+00', 120, '0663e45faf5067312802581003600101', 'authority', false, true, false),
	('great-water', '2027-01-01 22:42:11+00', 121, '0663e45faf5067312802581003600101', 'loaded_language', false, true, false),
	('great-water', '2027-01-01 22:42:11+00', 122, '0663e45faf5067312802581003600101', 'name_calling', false, true, false),
	('great-water', '2027-01-02 01:06:14+00', 52, 'fc32784c660b1e8f4abba04e96963361', 'name_calling', false, false, true),
	('great-water', '2027-01-02 01:06:14+00', 53, 'fc32784c660b1e8f4abba04e96963361', 'loaded_language', false, false, false),
	('great-water', '2027-01-02 03:30:13+00', 55, '6905721c58cbb8922158408c14a01358', 'loaded_language', true, false, true),
	('great-water', '2027-01-02 05:54:15+00', 27, 'f883d7f4176c3f33f411a5dd4d2641ac', 'exaggeration', true, false, true),
	('greedi-friend', '2027-01-01 05:54:10+00', 63, '06fcd64a0122dc4780152518814a1307', 'whataboutism', false, false, true),
	('greedi-friend', '2027-01-01 05:54:10+00', 64, '06fcd64a0122dc4780152518814a1307', 'bandwagon', false, false, false),
	('greedi-friend', '2027-01-01 05:54:10+00', 66, '06fcd64a0122dc4780152518814a1307', 'name_calling', false, false, false),
	('group-said-quillon', '2027-01-01 20:18:12+00', 113, 'ebcd0c0bea9f223d9afa28ae223a7503', 'authority', false, false, true),
	('group-said-quillon', '2027-01-01 22:42:11+00', 124, '0663e45faf5067312802581003600101', 'authority', false, true, false),
	('grown-fat', '2026-12-26 05:54:06+00', 82, 'c897a065a6af6b5b6b13486d788e499d', 'name_calling', true, false, true),
	('grown-fat', '2026-12-26 05:54:06+00', 83, 'c897a065a6af6b5b6b13486d788e499d', 'loaded_language', true, false, false),
	('gutless-offici', '2026-12-26 05:54:06+00', 90, 'c897a065a6af6b5b6b13486d788e499d', 'name_calling', true, false, true),
	('gutless-offici', '2026-12-26 05:54:06+00', 91, 'c897a065a6af6b5b6b13486d788e499d', 'loaded_language', true, false, false),
	('gutless-servant', '2027-01-02 03:30:13+00', 56, '6905721c58cbb8922158408c14a01358', 'bandwagon', true, false, true),
	('gutless-servant', '2027-01-02 03:30:13+00', 57, '6905721c58cbb8922158408c14a01358', 'name_calling', true, false, false),
	('half-empti', '2026-12-11 05:53:59+00', 100, '0c88b18ac6d161c546a1f0965dfc5dd6', 'authority', false, false, true),
	('half-empti', '2026-12-11 05:53:59+00', 101, '0c88b18ac6d161c546a1f0965dfc5dd6', 'whataboutism', false, false, false),
	('hand-off-road', '2026-12-25 05:54:05+00', 49, '40f46cb26b06e91728fb1708f90c685a', 'slogans', true, false, true),
	('hand-off-road', '2026-12-25 05:54:05+00', 50, '40f46cb26b06e91728fb1708f90c685a', 'flag_waving', true, false, false),
	('hard-work', '2026-12-29 05:54:08+00', 17, '86ddcdabf510d406c5318d77fecff71a', 'flag_waving', true, false, true),
	('heap-and-no-neighbourhood', '2027-01-01 05:54:10+00', 71, '06fcd64a0122dc4780152518814a1307', 'fear', true, false, true),
	('heap-and-no-neighbourhood', '2027-01-01 05:54:10+00', 72, '06fcd64a0122dc4780152518814a1307', 'exaggeration', true, false, false),
	('heartless-assault', '2027-01-01 05:54:10+00', 62, '06fcd64a0122dc4780152518814a1307', 'loaded_language', true, false, true),
	('heartless-tyrant', '2027-01-01 20:18:12+00', 115, 'ebcd0c0bea9f223d9afa28ae223a7503', 'name_calling', false, false, true),
	('heartless-tyrant', '2027-01-01 22:42:11+00', 126, '0663e45faf5067312802581003600101', 'name_calling', false, true, false),
	('hijack-senat', '2026-12-11 05:53:59+00', 107, '0c88b18ac6d161c546a1f0965dfc5dd6', 'whataboutism', true, false, true),
	('hijack-senat', '2026-12-11 05:53:59+00', 108, '0c88b18ac6d161c546a1f0965dfc5dd6', 'name_calling', true, false, false),
	('hire-expert', '2026-12-26 05:54:06+00', 84, 'c897a065a6af6b5b6b13486d788e499d', 'authority', false, false, true),
	('hire-expert', '2026-12-26 05:54:06+00', 85, 'c897a065a6af6b5b6b13486d788e499d', 'whataboutism', false, false, false),
	('histori-of-state', '2027-01-02 05:54:15+00', 27, 'f883d7f4176c3f33f411a5dd4d2641ac', 'exaggeration', true, false, true),
	('home-in-valley', '2026-12-26 05:54:06+00', 87, 'c897a065a6af6b5b6b13486d788e499d', 'fear', true, false, true),
	('household-dri', '2027-01-02 05:54:15+00', 22, 'f883d7f4176c3f33f411a5dd4d2641ac', 'loaded_language', true, false, true),
	('household-dri', '2027-01-02 05:54:15+00', 23, 'f883d7f4176c3f33f411a5dd4d2641ac', 'exaggeration', true, false, false),
	('hungri-tyrant', '2026-12-25 05:54:05+00', 39, '40f46cb26b06e91728fb1708f90c685a', 'name_calling', true, false, true),
	('incompet-to-know', '2026-12-29 05:54:08+00', 7, '86ddcdabf510d406c5318d77fecff71a', 'doubt', true, false, true),
	('inherit-wasteland', '2027-01-02 05:54:15+00', 28, 'f883d7f4176c3f33f411a5dd4d2641ac', 'fear', true, false, true),
	('inherit-wasteland', '2027-01-02 05:54:15+00', 29, 'f883d7f4176c3f33f411a5dd4d2641ac', 'black_and_white', true, false, false),
	('insan-scheme', '2026-12-25 05:54:05+00', 47, '40f46cb26b06e91728fb1708f90c685a', 'loaded_language', true, false, true),
	('insist-water', '2026-12-26 05:54:06+00', 84, 'c897a065a6af6b5b6b13486d788e499d', 'authority', false, false, true),
	('insist-water', '2026-12-26 05:54:06+00', 85, 'c897a065a6af6b5b6b13486d788e499d', 'whataboutism', false, false, false),
	('know-better', '2026-12-29 05:54:08+00', 7, '86ddcdabf510d406c5318d77fecff71a', 'doubt', true, false, true),
	('lapdog', '2026-12-29 05:54:08+00', 6, '86ddcdabf510d406c5318d77fecff71a', 'name_calling', true, false, true),
	('last-centuri', '2026-12-25 05:54:05+00', 42, '40f46cb26b06e91728fb1708f90c685a', 'bandwagon', true, false, true),
	('last-centuri', '2026-12-25 05:54:05+00', 43, '40f46cb26b06e91728fb1708f90c685a', 'exaggeration', true, false, false),
	('last-singl', '2026-12-11 05:53:59+00', 102, '0c88b18ac6d161c546a1f0965dfc5dd6', 'causal_oversimplification', true, false, true),
	('last-singl', '2026-12-11 05:53:59+00', 103, '0c88b18ac6d161c546a1f0965dfc5dd6', 'whataboutism', true, false, false),
	('late-to-save', '2026-12-26 05:54:06+00', 87, 'c897a065a6af6b5b6b13486d788e499d', 'fear', true, false, true),
	('lavish', '2026-12-29 05:54:08+00', 4, '86ddcdabf510d406c5318d77fecff71a', 'loaded_language', true, false, true),
	('lead-ratepay', '2027-01-01 20:18:12+00', 113, 'ebcd0c0bea9f223d9afa28ae223a7503', 'authority', false, false, true),
	('lead-ratepay', '2027-01-01 22:42:11+00', 124, '0663e45faf5067312802581003600101', 'authority', false, true, false),
	('liar-and-coward', '2026-12-29 05:54:08+00', 9, '86ddcdabf510d406c5318d77fecff71a', 'name_calling', true, false, true),
	('liar-who-had-betray', '2027-01-01 20:18:12+00', 113, 'ebcd0c0bea9f223d9afa28ae223a7503', 'authority', false, false, true),
	('liar-who-had-betray', '2027-01-01 20:18:12+00', 114, 'ebcd0c0bea9f223d9afa28ae223a7503', 'name_calling', false, false, false),
	('liar-who-had-betray', '2027-01-01 22:42:11+00', 124, '0663e45faf5067312802581003600101', 'authority', false, true, false),
	('librari-while-greedi', '2027-01-01 05:54:10+00', 63, '06fcd64a0122dc4780152518814a1307', 'whataboutism', false, false, true),
	('librari-while-greedi', '2027-01-01 05:54:10+00', 64, '06fcd64a0122dc4780152518814a1307', 'bandwagon', false, false, false),
	('lie-or-he-simpli', '2026-12-29 05:54:08+00', 7, '86ddcdabf510d406c5318d77fecff71a', 'doubt', true, false, true),
	('lose-countri', '2027-01-02 05:54:15+00', 30, 'f883d7f4176c3f33f411a5dd4d2641ac', 'fear', true, false, true),
	('lose-countri', '2027-01-02 05:54:15+00', 31, 'f883d7f4176c3f33f411a5dd4d2641ac', 'black_and_white', true, false, false),
	('love-nation', '2027-01-02 05:54:15+00', 33, 'f883d7f4176c3f33f411a5dd4d2641ac', 'flag_waving', true, false, true),
	('make-no-mistak', '2027-01-02 05:54:15+00', 28, 'f883d7f4176c3f33f411a5dd4d2641ac', 'fear', true, false, true),
	('make-no-mistak', '2027-01-02 05:54:15+00', 29, 'f883d7f4176c3f33f411a5dd4d2641ac', 'black_and_white', true, false, false),
	('man-who-has-never', '2027-01-01 05:54:10+00', 67, '06fcd64a0122dc4780152518814a1307', 'doubt', false, false, true),
	('mani-more-famili', '2026-12-22 05:54:03+00', 97, '8ed4e81208bb520bc93a039de965c5e4', 'bandwagon', false, false, true),
	('marsh-who-lead', '2027-01-01 20:18:12+00', 113, 'ebcd0c0bea9f223d9afa28ae223a7503', 'authority', false, false, true),
	('marsh-who-lead', '2027-01-01 22:42:11+00', 124, '0663e45faf5067312802581003600101', 'authority', false, true, false),
	('master-declar', '2027-01-01 05:54:10+00', 59, '06fcd64a0122dc4780152518814a1307', 'name_calling', true, false, true),
	('master-declar', '2027-01-01 05:54:10+00', 60, '06fcd64a0122dc4780152518814a1307', 'loaded_language', true, false, false),
	('master-declar', '2027-01-01 05:54:10+00', 61, '06fcd64a0122dc4780152518814a1307', 'authority', true, false, false),
	('mean-noth', '2026-12-11 05:53:59+00', 107, '0c88b18ac6d161c546a1f0965dfc5dd6', 'whataboutism', true, false, true),
	('middl-ground', '2026-12-26 05:54:06+00', 88, 'c897a065a6af6b5b6b13486d788e499d', 'black_and_white', true, false, true),
	('million-they-squander', '2026-12-29 05:54:08+00', 14, '86ddcdabf510d406c5318d77fecff71a', 'whataboutism', true, false, true),
	('millionair-would-not-last', '2026-12-11 05:53:59+00', 102, '0c88b18ac6d161c546a1f0965dfc5dd6', 'causal_oversimplification', true, false, true),
	('millionair-would-not-last', '2026-12-11 05:53:59+00', 103, '0c88b18ac6d161c546a1f0965dfc5dd6', 'whataboutism', true, false, false),
	('money-realli-go', '2026-12-29 05:54:08+00', 8, '86ddcdabf510d406c5318d77fecff71a', 'doubt', true, false, true),
	('monstrous-plan', '2027-01-01 05:54:10+00', 71, '06fcd64a0122dc4780152518814a1307', 'fear', true, false, true),
	('monstrous-plan', '2027-01-01 05:54:10+00', 72, '06fcd64a0122dc4780152518814a1307', 'exaggeration', true, false, false),
	('monstrous-plan', '2027-01-01 05:54:10+00', 73, '06fcd64a0122dc4780152518814a1307', 'loaded_language', true, false, false),
	('nation-build', '2027-01-01 05:54:10+00', 75, '06fcd64a0122dc4780152518814a1307', 'flag_waving', true, false, true),
	('nation-so-petti', '2026-12-25 05:54:05+00', 48, '40f46cb26b06e91728fb1708f90c685a', 'flag_waving', true, false, true),
	('neighbourhood-will-safe', '2027-01-01 05:54:10+00', 71, '06fcd64a0122dc4780152518814a1307', 'fear', true, false, true),
	('neighbourhood-will-safe', '2027-01-01 05:54:10+00', 72, '06fcd64a0122dc4780152518814a1307', 'exaggeration', true, false, false),
	('never-set', '2027-01-01 05:54:10+00', 67, '06fcd64a0122dc4780152518814a1307', 'doubt', false, false, true),
	('noth-but-smash', '2027-01-01 05:54:10+00', 69, '06fcd64a0122dc4780152518814a1307', 'loaded_language', true, false, true),
	('noth-to-zealot', '2026-12-11 05:53:59+00', 107, '0c88b18ac6d161c546a1f0965dfc5dd6', 'whataboutism', true, false, true),
	('ought-to-settl', '2026-12-11 05:53:59+00', 105, '0c88b18ac6d161c546a1f0965dfc5dd6', 'authority', false, false, true),
	('ought-to-settl', '2026-12-11 05:53:59+00', 106, '0c88b18ac6d161c546a1f0965dfc5dd6', 'whataboutism', false, false, false),
	('outrag-swindl', '2027-01-02 05:54:15+00', 27, 'f883d7f4176c3f33f411a5dd4d2641ac', 'exaggeration', true, false, true),
	('outrag-water', '2027-01-01 22:42:11+00', 119, '0663e45faf5067312802581003600101', 'loaded_language', true, true, false),
	('outsid-capitol', '2027-01-01 20:18:12+00', 109, 'ebcd0c0bea9f223d9afa28ae223a7503', 'authority', false, false, true),
	('outsid-capitol', '2027-01-01 22:42:11+00', 120, '0663e45faf5067312802581003600101', 'authority', false, true, false),
	('owner-ruthless', '2026-12-26 05:54:06+00', 78, 'c897a065a6af6b5b6b13486d788e499d', 'authority', true, false, true),
	('owner-ruthless', '2026-12-26 05:54:06+00', 79, 'c897a065a6af6b5b6b13486d788e499d', 'whataboutism', true, false, false),
	('pack-of-arrog', '2026-12-29 05:54:08+00', 18, '86ddcdabf510d406c5318d77fecff71a', 'name_calling', true, false, true),
	('pamper-hypocrit', '2026-12-25 05:54:05+00', 44, '40f46cb26b06e91728fb1708f90c685a', 'name_calling', true, false, true),
	('pass-tax', '2027-01-02 03:30:13+00', 56, '6905721c58cbb8922158408c14a01358', 'bandwagon', true, false, true),
	('pass-whole', '2027-01-01 05:54:10+00', 71, '06fcd64a0122dc4780152518814a1307', 'fear', true, false, true),
	('pass-whole', '2027-01-01 05:54:10+00', 72, '06fcd64a0122dc4780152518814a1307', 'exaggeration', true, false, false),
	('pathet-shame', '2026-12-22 05:54:03+00', 93, '8ed4e81208bb520bc93a039de965c5e4', 'loaded_language', true, false, true),
	('patriot-who-love', '2027-01-02 05:54:15+00', 33, 'f883d7f4176c3f33f411a5dd4d2641ac', 'flag_waving', true, false, true),
	('pay-wage', '2026-12-26 05:54:06+00', 84, 'c897a065a6af6b5b6b13486d788e499d', 'authority', false, false, true),
	('pay-wage', '2026-12-26 05:54:06+00', 85, 'c897a065a6af6b5b6b13486d788e499d', 'whataboutism', false, false, false),
	('peopl-and-we-will-fight', '2027-01-01 20:18:12+00', 116, 'ebcd0c0bea9f223d9afa28ae223a7503', 'authority', false, false, true),
	('peopl-and-we-will-fight', '2027-01-01 22:42:11+00', 127, '0663e45faf5067312802581003600101', 'authority', false, true, false),
	('peopl-of-countri', '2026-12-29 05:54:08+00', 17, '86ddcdabf510d406c5318d77fecff71a', 'flag_waving', true, false, true),
	('peopl-of-great', '2027-01-01 05:54:10+00', 75, '06fcd64a0122dc4780152518814a1307', 'flag_waving', true, false, true),
	('peopl-or-you-stand', '2026-12-26 05:54:06+00', 89, 'c897a065a6af6b5b6b13486d788e499d', 'black_and_white', true, false, true),
	('peopl-will-defend', '2027-01-01 05:54:10+00', 75, '06fcd64a0122dc4780152518814a1307', 'flag_waving', true, false, true),
	('petti-despot', '2026-12-25 05:54:05+00', 48, '40f46cb26b06e91728fb1708f90c685a', 'flag_waving', true, false, true),
	('pike-has-said-public', '2026-12-11 05:53:59+00', 105, '0c88b18ac6d161c546a1f0965dfc5dd6', 'authority', false, false, true),
	('pike-has-said-public', '2026-12-11 05:53:59+00', 106, '0c88b18ac6d161c546a1f0965dfc5dd6', 'whataboutism', false, false, false),
	('plan-pass', '2027-01-01 05:54:10+00', 71, '06fcd64a0122dc4780152518814a1307', 'fear', true, false, true),
	('plan-pass', '2027-01-01 05:54:10+00', 72, '06fcd64a0122dc4780152518814a1307', 'exaggeration', true, false, false),
	('plant-shut', '2026-12-26 05:54:06+00', 87, 'c897a065a6af6b5b6b13486d788e499d', 'fear', true, false, true),
	('poison-merchant', '2026-12-26 05:54:06+00', 76, 'c897a065a6af6b5b6b13486d788e499d', 'name_calling', true, false, true),
	('power-hungri', '2026-12-25 05:54:05+00', 39, '40f46cb26b06e91728fb1708f90c685a', 'name_calling', true, false, true),
	('promis-bill', '2027-01-02 05:54:15+00', 25, 'f883d7f4176c3f33f411a5dd4d2641ac', 'whataboutism', true, false, true),
	('promis-bill', '2027-01-02 05:54:15+00', 26, 'f883d7f4176c3f33f411a5dd4d2641ac', 'bandwagon', true, false, false),
	('public-classroom', '2027-01-01 05:54:10+00', 67, '06fcd64a0122dc4780152518814a1307', 'doubt', false, false, true),
	('public-transport', '2026-12-11 05:53:59+00', 105, '0c88b18ac6d161c546a1f0965dfc5dd6', 'authority', false, false, true),
	('public-transport', '2026-12-11 05:53:59+00', 106, '0c88b18ac6d161c546a1f0965dfc5dd6', 'whataboutism', false, false, false),
	('queen-of-excus', '2026-12-29 05:54:08+00', 3, '86ddcdabf510d406c5318d77fecff71a', 'name_calling', true, false, true),
	('quillon-and-gang', '2027-01-02 05:54:15+00', 30, 'f883d7f4176c3f33f411a5dd4d2641ac', 'fear', true, false, true),
	('quillon-and-gang', '2027-01-02 05:54:15+00', 31, 'f883d7f4176c3f33f411a5dd4d2641ac', 'black_and_white', true, false, false),
	('quillon-arrog', '2027-01-01 20:18:12+00', 113, 'ebcd0c0bea9f223d9afa28ae223a7503', 'authority', false, false, true),
	('quillon-arrog', '2027-01-01 20:18:12+00', 114, 'ebcd0c0bea9f223d9afa28ae223a7503', 'name_calling', false, false, false),
	('quillon-arrog', '2027-01-01 22:42:11+00', 124, '0663e45faf5067312802581003600101', 'authority', false, true, false),
	('quillon-coward', '2027-01-02 03:30:13+00', 54, '6905721c58cbb8922158408c14a01358', 'loaded_language', true, false, true),
	('quillon-gutless', '2027-01-02 03:30:13+00', 56, '6905721c58cbb8922158408c14a01358', 'bandwagon', true, false, true),
	('quillon-has-done', '2027-01-02 05:54:15+00', 20, 'f883d7f4176c3f33f411a5dd4d2641ac', 'authority', true, false, true),
	('quillon-shameless', '2027-01-01 20:18:12+00', 109, 'ebcd0c0bea9f223d9afa28ae223a7503', 'authority', false, false, true),
	('quillon-shameless', '2027-01-01 22:42:11+00', 120, '0663e45faf5067312802581003600101', 'authority', false, true, false),
	('radic-fanat', '2026-12-25 05:54:05+00', 46, '40f46cb26b06e91728fb1708f90c685a', 'name_calling', true, false, true),
	('ratepay-group', '2027-01-01 20:18:12+00', 113, 'ebcd0c0bea9f223d9afa28ae223a7503', 'authority', false, false, true),
	('ratepay-group', '2027-01-01 22:42:11+00', 124, '0663e45faf5067312802581003600101', 'authority', false, true, false),
	('reason-onli-and-reason', '2027-01-01 05:54:10+00', 70, '06fcd64a0122dc4780152518814a1307', 'causal_oversimplification', true, false, true),
	('reason-tobia', '2027-01-01 05:54:10+00', 70, '06fcd64a0122dc4780152518814a1307', 'causal_oversimplification', true, false, true),
	('repair-money', '2026-12-29 05:54:08+00', 8, '86ddcdabf510d406c5318d77fecff71a', 'doubt', true, false, true),
	('report-outsid', '2027-01-01 20:18:12+00', 109, 'ebcd0c0bea9f223d9afa28ae223a7503', 'authority', false, false, true),
	('report-outsid', '2027-01-01 22:42:11+00', 120, '0663e45faf5067312802581003600101', 'authority', false, true, false),
	('rich-and-assembl', '2027-01-02 03:30:13+00', 56, '6905721c58cbb8922158408c14a01358', 'bandwagon', true, false, true),
	('road-on-earth', '2026-12-29 05:54:08+00', 12, '86ddcdabf510d406c5318d77fecff71a', 'exaggeration', true, false, true),
	('robberi-and-governor', '2027-01-01 20:18:12+00', 109, 'ebcd0c0bea9f223d9afa28ae223a7503', 'authority', false, false, true),
	('robberi-and-governor', '2027-01-01 22:42:11+00', 120, '0663e45faf5067312802581003600101', 'authority', false, true, false),
	('robberi-most-outrag', '2027-01-02 05:54:15+00', 27, 'f883d7f4176c3f33f411a5dd4d2641ac', 'exaggeration', true, false, true),
	('rotten-regim', '2026-12-29 05:54:08+00', 10, '86ddcdabf510d406c5318d77fecff71a', 'loaded_language', true, false, true),
	('rotten-regim', '2026-12-29 05:54:08+00', 11, '86ddcdabf510d406c5318d77fecff71a', 'name_calling', true, false, false),
	('ruin-thousand', '2027-01-01 20:18:12+00', 116, 'ebcd0c0bea9f223d9afa28ae223a7503', 'authority', false, false, true),
	('ruin-thousand', '2027-01-01 20:18:12+00', 117, 'ebcd0c0bea9f223d9afa28ae223a7503', 'loaded_language', false, false, false),
	('ruin-thousand', '2027-01-01 22:42:11+00', 127, '0663e45faf5067312802581003600101', 'authority', false, true, false),
	('ruin-thousand', '2027-01-01 22:42:11+00', 128, '0663e45faf5067312802581003600101', 'loaded_language', false, true, false),
	('run-half', '2026-12-11 05:53:59+00', 100, '0c88b18ac6d161c546a1f0965dfc5dd6', 'authority', false, false, true),
	('run-half', '2026-12-11 05:53:59+00', 101, '0c88b18ac6d161c546a1f0965dfc5dd6', 'whataboutism', false, false, false),
	('ruthless-tycoon', '2026-12-26 05:54:06+00', 78, 'c897a065a6af6b5b6b13486d788e499d', 'authority', true, false, true),
	('ruthless-tycoon', '2026-12-26 05:54:06+00', 79, 'c897a065a6af6b5b6b13486d788e499d', 'whataboutism', true, false, false),
	('ruthless-tycoon', '2026-12-26 05:54:06+00', 80, 'c897a065a6af6b5b6b13486d788e499d', 'name_calling', true, false, false),
	('savag-heartless', '2027-01-01 05:54:10+00', 62, '06fcd64a0122dc4780152518814a1307', 'loaded_language', true, false, true),
	('save-anyon', '2026-12-26 05:54:06+00', 87, 'c897a065a6af6b5b6b13486d788e499d', 'fear', true, false, true),
	('school-and-peopl', '2027-01-01 05:54:10+00', 75, '06fcd64a0122dc4780152518814a1307', 'flag_waving', true, false, true),
	('school-fail', '2027-01-01 05:54:10+00', 70, '06fcd64a0122dc4780152518814a1307', 'causal_oversimplification', true, false, true),
	('scrap-heap', '2027-01-01 05:54:10+00', 71, '06fcd64a0122dc4780152518814a1307', 'fear', true, false, true),
	('scrap-heap', '2027-01-01 05:54:10+00', 72, '06fcd64a0122dc4780152518814a1307', 'exaggeration', true, false, false),
	('scrap-heap', '2027-01-01 05:54:10+00', 74, '06fcd64a0122dc4780152518814a1307', 'loaded_language', true, false, false),
	('senat-tobia', '2027-01-01 20:18:12+00', 109, 'ebcd0c0bea9f223d9afa28ae223a7503', 'authority', false, false, true),
	('senat-tobia', '2027-01-01 22:42:11+00', 120, '0663e45faf5067312802581003600101', 'authority', false, true, false),
	('servant-of-rich', '2027-01-02 03:30:13+00', 56, '6905721c58cbb8922158408c14a01358', 'bandwagon', true, false, true),
	('servant-of-rich', '2027-01-02 03:30:13+00', 57, '6905721c58cbb8922158408c14a01358', 'name_calling', true, false, false),
	('set-foot', '2027-01-01 05:54:10+00', 67, '06fcd64a0122dc4780152518814a1307', 'doubt', false, false, true),
	('settl-matter', '2026-12-11 05:53:59+00', 105, '0c88b18ac6d161c546a1f0965dfc5dd6', 'authority', false, false, true),
	('settl-matter', '2026-12-11 05:53:59+00', 106, '0c88b18ac6d161c546a1f0965dfc5dd6', 'whataboutism', false, false, false),
	('shame-great', '2027-01-02 03:30:13+00', 55, '6905721c58cbb8922158408c14a01358', 'loaded_language', true, false, true),
	('shame-record', '2026-12-22 05:54:03+00', 93, '8ed4e81208bb520bc93a039de965c5e4', 'loaded_language', true, false, true),
	('shameless-raid', '2027-01-02 01:06:14+00', 51, 'fc32784c660b1e8f4abba04e96963361', 'loaded_language', false, false, true),
	('shameless-thief', '2027-01-01 20:18:12+00', 109, 'ebcd0c0bea9f223d9afa28ae223a7503', 'authority', false, false, true),
	('shameless-thief', '2027-01-01 20:18:12+00', 112, 'ebcd0c0bea9f223d9afa28ae223a7503', 'name_calling', false, false, false),
	('shameless-thief', '2027-01-01 22:42:11+00', 120, '0663e45faf5067312802581003600101', 'authority', false, true, false),
	('shameless-thief', '2027-01-01 22:42:11+00', 123, '0663e45faf5067312802581003600101', 'name_calling', false, true, false),
	('shut-tomorrow', '2026-12-26 05:54:06+00', 87, 'c897a065a6af6b5b6b13486d788e499d', 'fear', true, false, true),
	('sick-will-creep', '2026-12-26 05:54:06+00', 87, 'c897a065a6af6b5b6b13486d788e499d', 'fear', true, false, true),
	('simpli-too-incompet', '2026-12-29 05:54:08+00', 7, '86ddcdabf510d406c5318d77fecff71a', 'doubt', true, false, true),
	('singl-day', '2026-12-11 05:53:59+00', 102, '0c88b18ac6d161c546a1f0965dfc5dd6', 'causal_oversimplification', true, false, true),
	('singl-day', '2026-12-11 05:53:59+00', 103, '0c88b18ac6d161c546a1f0965dfc5dd6', 'whataboutism', true, false, false),
	('sinist-plot', '2026-12-25 05:54:05+00', 40, '40f46cb26b06e91728fb1708f90c685a', 'loaded_language', true, false, true),
	('smash-and-grab', '2027-01-01 05:54:10+00', 69, '06fcd64a0122dc4780152518814a1307', 'loaded_language', true, false, true),
	('soak-poor', '2027-01-02 03:30:13+00', 54, '6905721c58cbb8922158408c14a01358', 'loaded_language', true, false, true),
	('soar', '2026-12-22 05:54:03+00', 92, '8ed4e81208bb520bc93a039de965c5e4', 'loaded_language', false, false, true),
	('somebodi-act', '2026-12-22 05:54:03+00', 97, '8ed4e81208bb520bc93a039de965c5e4', 'bandwagon', false, false, true),
	('spew-filthi', '2026-12-26 05:54:06+00', 77, 'c897a065a6af6b5b6b13486d788e499d', 'loaded_language', true, false, true),
	('spineless-puppet', '2027-01-02 05:54:15+00', 21, 'f883d7f4176c3f33f411a5dd4d2641ac', 'name_calling', true, false, true),
	('squander-on-own-offic', '2026-12-29 05:54:08+00', 14, '86ddcdabf510d406c5318d77fecff71a', 'whataboutism', true, false, true),
	('stand-farm', '2027-01-02 05:54:15+00', 28, 'f883d7f4176c3f33f411a5dd4d2641ac', 'fear', true, false, true),
	('stand-farm', '2027-01-02 05:54:15+00', 29, 'f883d7f4176c3f33f411a5dd4d2641ac', 'black_and_white', true, false, false),
	('stand-with-peopl', '2026-12-26 05:54:06+00', 89, 'c897a065a6af6b5b6b13486d788e499d', 'black_and_white', true, false, true),
	('stand-with-poison', '2026-12-26 05:54:06+00', 89, 'c897a065a6af6b5b6b13486d788e499d', 'black_and_white', true, false, true),
	('still-believ', '2027-01-02 05:54:15+00', 24, 'f883d7f4176c3f33f411a5dd4d2641ac', 'doubt', true, false, true),
	('stoog-want', '2027-01-01 05:54:10+00', 63, '06fcd64a0122dc4780152518814a1307', 'whataboutism', false, false, true),
	('stoog-want', '2027-01-01 05:54:10+00', 64, '06fcd64a0122dc4780152518814a1307', 'bandwagon', false, false, false),
	('strand-poor', '2026-12-11 05:53:59+00', 98, '0c88b18ac6d161c546a1f0965dfc5dd6', 'loaded_language', true, false, true),
	('swindl-in-histori', '2027-01-02 05:54:15+00', 27, 'f883d7f4176c3f33f411a5dd4d2641ac', 'exaggeration', true, false, true),
	('take-us-all-for-fool', '2026-12-25 05:54:05+00', 45, '40f46cb26b06e91728fb1708f90c685a', 'loaded_language', true, false, true),
	('tax-holiday', '2027-01-01 05:54:10+00', 63, '06fcd64a0122dc4780152518814a1307', 'whataboutism', false, false, true),
	('tax-holiday', '2027-01-01 05:54:10+00', 64, '06fcd64a0122dc4780152518814a1307', 'bandwagon', false, false, false),
	('tax-no-better', '2027-01-02 03:30:13+00', 56, '6905721c58cbb8922158408c14a01358', 'bandwagon', true, false, true),
	('tax-soak', '2027-01-02 03:30:13+00', 54, '6905721c58cbb8922158408c14a01358', 'loaded_language', true, false, true),
	('tax-stand', '2027-01-02 05:54:15+00', 28, 'f883d7f4176c3f33f411a5dd4d2641ac', 'fear', true, false, true),
	('tax-stand', '2027-01-02 05:54:15+00', 29, 'f883d7f4176c3f33f411a5dd4d2641ac', 'black_and_white', true, false, false),
	('tax-will-ruin', '2027-01-01 20:18:12+00', 116, 'ebcd0c0bea9f223d9afa28ae223a7503', 'authority', false, false, true),
	('tax-will-ruin', '2027-01-01 20:18:12+00', 117, 'ebcd0c0bea9f223d9afa28ae223a7503', 'loaded_language', false, false, false),
	('tax-will-ruin', '2027-01-01 22:42:11+00', 127, '0663e45faf5067312802581003600101', 'authority', false, true, false),
	('tax-will-ruin', '2027-01-01 22:42:11+00', 128, '0663e45faf5067312802581003600101', 'loaded_language', false, true, false),
	('thief-senat', '2027-01-01 20:18:12+00', 109, 'ebcd0c0bea9f223d9afa28ae223a7503', 'authority', false, false, true),
	('thief-senat', '2027-01-01 22:42:11+00', 120, '0663e45faf5067312802581003600101', 'authority', false, true, false),
	('thousand-of-decent', '2027-01-01 20:18:12+00', 116, 'ebcd0c0bea9f223d9afa28ae223a7503', 'authority', false, false, true),
	('thousand-of-decent', '2027-01-01 20:18:12+00', 117, 'ebcd0c0bea9f223d9afa28ae223a7503', 'loaded_language', false, false, false),
	('thousand-of-decent', '2027-01-01 22:42:11+00', 127, '0663e45faf5067312802581003600101', 'authority', false, true, false),
	('thousand-of-decent', '2027-01-01 22:42:11+00', 128, '0663e45faf5067312802581003600101', 'loaded_language', false, true, false),
	('throw-on-scrap', '2027-01-01 05:54:10+00', 71, '06fcd64a0122dc4780152518814a1307', 'fear', true, false, true),
	('throw-on-scrap', '2027-01-01 05:54:10+00', 72, '06fcd64a0122dc4780152518814a1307', 'exaggeration', true, false, false),
	('throw-on-scrap', '2027-01-01 05:54:10+00', 74, '06fcd64a0122dc4780152518814a1307', 'loaded_language', true, false, false),
	('throw-out-marta', '2027-01-02 05:54:15+00', 30, 'f883d7f4176c3f33f411a5dd4d2641ac', 'fear', true, false, true),
	('throw-out-marta', '2027-01-02 05:54:15+00', 31, 'f883d7f4176c3f33f411a5dd4d2641ac', 'black_and_white', true, false, false),
	('timid-caretak', '2026-12-22 05:54:03+00', 94, '8ed4e81208bb520bc93a039de965c5e4', 'name_calling', true, false, true),
	('told-report', '2027-01-01 20:18:12+00', 109, 'ebcd0c0bea9f223d9afa28ae223a7503', 'authority', false, false, true),
	('told-report', '2027-01-01 22:42:11+00', 120, '0663e45faf5067312802581003600101', 'authority', false, true, false),
	('tomorrow-sick', '2026-12-26 05:54:06+00', 87, 'c897a065a6af6b5b6b13486d788e499d', 'fear', true, false, true),
	('touch-millionair', '2026-12-11 05:53:59+00', 102, '0c88b18ac6d161c546a1f0965dfc5dd6', 'causal_oversimplification', true, false, true),
	('touch-millionair', '2026-12-11 05:53:59+00', 103, '0c88b18ac6d161c546a1f0965dfc5dd6', 'whataboutism', true, false, false),
	('touch-millionair', '2026-12-11 05:53:59+00', 104, '0c88b18ac6d161c546a1f0965dfc5dd6', 'name_calling', true, false, false),
	('town-will-empti', '2027-01-02 05:54:15+00', 28, 'f883d7f4176c3f33f411a5dd4d2641ac', 'fear', true, false, true),
	('town-will-empti', '2027-01-02 05:54:15+00', 29, 'f883d7f4176c3f33f411a5dd4d2641ac', 'black_and_white', true, false, false),
	('traffic-nightmar', '2026-12-29 05:54:08+00', 5, '86ddcdabf510d406c5318d77fecff71a', 'loaded_language', true, false, true),
	('transport-alway', '2026-12-11 05:53:59+00', 105, '0c88b18ac6d161c546a1f0965dfc5dd6', 'authority', false, false, true),
	('transport-alway', '2026-12-11 05:53:59+00', 106, '0c88b18ac6d161c546a1f0965dfc5dd6', 'whataboutism', false, false, false),
	('trap-in-traffic', '2026-12-29 05:54:08+00', 5, '86ddcdabf510d406c5318d77fecff71a', 'loaded_language', true, false, true),
	('true-patriot', '2027-01-02 05:54:15+00', 33, 'f883d7f4176c3f33f411a5dd4d2641ac', 'flag_waving', true, false, true),
	('trust-man', '2027-01-01 05:54:10+00', 67, '06fcd64a0122dc4780152518814a1307', 'doubt', false, false, true),
	('tycoon-osric', '2026-12-26 05:54:06+00', 78, 'c897a065a6af6b5b6b13486d788e499d', 'authority', true, false, true),
	('tycoon-osric', '2026-12-26 05:54:06+00', 79, 'c897a065a6af6b5b6b13486d788e499d', 'whataboutism', true, false, false),
	('unless-plant', '2026-12-26 05:54:06+00', 87, 'c897a065a6af6b5b6b13486d788e499d', 'fear', true, false, true),
	('vane-call', '2026-12-26 05:54:06+00', 78, 'c897a065a6af6b5b6b13486d788e499d', 'authority', true, false, true),
	('vane-call', '2026-12-26 05:54:06+00', 79, 'c897a065a6af6b5b6b13486d788e499d', 'whataboutism', true, false, false),
	('vane-vultur', '2026-12-26 05:54:06+00', 82, 'c897a065a6af6b5b6b13486d788e499d', 'name_calling', true, false, true),
	('vane-vultur', '2026-12-26 05:54:06+00', 83, 'c897a065a6af6b5b6b13486d788e499d', 'loaded_language', true, false, false),
	('vicious-blow', '2026-12-11 05:53:59+00', 99, '0c88b18ac6d161c546a1f0965dfc5dd6', 'loaded_language', true, false, true),
	('victim-earn', '2026-12-11 05:53:59+00', 102, '0c88b18ac6d161c546a1f0965dfc5dd6', 'causal_oversimplification', true, false, true),
	('victim-earn', '2026-12-11 05:53:59+00', 103, '0c88b18ac6d161c546a1f0965dfc5dd6', 'whataboutism', true, false, false),
	('vultur-who-has-grown', '2026-12-26 05:54:06+00', 82, 'c897a065a6af6b5b6b13486d788e499d', 'name_calling', true, false, true),
	('vultur-who-has-grown', '2026-12-26 05:54:06+00', 83, 'c897a065a6af6b5b6b13486d788e499d', 'loaded_language', true, false, false),
	('wage-victim', '2026-12-11 05:53:59+00', 102, '0c88b18ac6d161c546a1f0965dfc5dd6', 'causal_oversimplification', true, false, true),
	('wage-victim', '2026-12-11 05:53:59+00', 103, '0c88b18ac6d161c546a1f0965dfc5dd6', 'whataboutism', true, false, false),
	('want-to-close', '2027-01-01 05:54:10+00', 63, '06fcd64a0122dc4780152518814a1307', 'whataboutism', false, false, true),
	('want-to-close', '2027-01-01 05:54:10+00', 64, '06fcd64a0122dc4780152518814a1307', 'bandwagon', false, false, false),
	('war-on-school', '2027-01-01 05:54:10+00', 59, '06fcd64a0122dc4780152518814a1307', 'name_calling', true, false, true),
	('war-on-school', '2027-01-01 05:54:10+00', 60, '06fcd64a0122dc4780152518814a1307', 'loaded_language', true, false, false),
	('war-on-school', '2027-01-01 05:54:10+00', 61, '06fcd64a0122dc4780152518814a1307', 'authority', true, false, false),
	('water', '2027-01-02 05:54:15+00', 34, 'f883d7f4176c3f33f411a5dd4d2641ac', 'repetition', false, false, true),
	('water', '2027-01-02 05:54:15+00', 35, 'f883d7f4176c3f33f411a5dd4d2641ac', 'slogans', false, false, false),
	('water-bill', '2027-01-01 22:42:11+00', 119, '0663e45faf5067312802581003600101', 'loaded_language', true, true, false),
	('water-clean', '2026-12-26 05:54:06+00', 84, 'c897a065a6af6b5b6b13486d788e499d', 'authority', false, false, true),
	('water-clean', '2026-12-26 05:54:06+00', 85, 'c897a065a6af6b5b6b13486d788e499d', 'whataboutism', false, false, false),
	('water-robberi', '2027-01-01 20:18:12+00', 109, 'ebcd0c0bea9f223d9afa28ae223a7503', 'authority', false, false, true),
	('water-robberi', '2027-01-01 20:18:12+00', 110, 'ebcd0c0bea9f223d9afa28ae223a7503', 'loaded_language', false, false, false),
	('water-robberi', '2027-01-01 20:18:12+00', 111, 'ebcd0c0bea9f223d9afa28ae223a7503', 'name_calling', false, false, false),
	('water-robberi', '2027-01-01 22:42:11+00', 120, '0663e45faf5067312802581003600101', 'authority', false, true, false),
	('water-robberi', '2027-01-01 22:42:11+00', 121, '0663e45faf5067312802581003600101', 'loaded_language', false, true, false),
	('water-robberi', '2027-01-01 22:42:11+00', 122, '0663e45faf5067312802581003600101', 'name_calling', false, true, false),
	('water-robberi', '2027-01-02 01:06:14+00', 52, 'fc32784c660b1e8f4abba04e96963361', 'name_calling', false, false, true),
	('water-robberi', '2027-01-02 01:06:14+00', 53, 'fc32784c660b1e8f4abba04e96963361', 'loaded_language', false, false, false),
	('water-robberi', '2027-01-02 03:30:13+00', 55, '6905721c58cbb8922158408c14a01358', 'loaded_language', true, false, true),
	('water-robberi', '2027-01-02 05:54:15+00', 27, 'f883d7f4176c3f33f411a5dd4d2641ac', 'exaggeration', true, false, true),
	('water-tax', '2027-01-02 03:30:13+00', 54, '6905721c58cbb8922158408c14a01358', 'loaded_language', true, false, true),
	('whine-about-budget', '2026-12-29 05:54:08+00', 14, '86ddcdabf510d406c5318d77fecff71a', 'whataboutism', true, false, true),
	('whine-about-budget', '2026-12-29 05:54:08+00', 15, '86ddcdabf510d406c5318d77fecff71a', 'loaded_language', true, false, false),
	('whole-generat', '2027-01-01 05:54:10+00', 71, '06fcd64a0122dc4780152518814a1307', 'fear', true, false, true),
	('whole-generat', '2027-01-01 05:54:10+00', 72, '06fcd64a0122dc4780152518814a1307', 'exaggeration', true, false, false),
	('woman-who-promis', '2027-01-02 05:54:15+00', 25, 'f883d7f4176c3f33f411a5dd4d2641ac', 'whataboutism', true, false, true),
	('woman-who-promis', '2027-01-02 05:54:15+00', 26, 'f883d7f4176c3f33f411a5dd4d2641ac', 'bandwagon', true, false, false),
	('work-peopl', '2026-12-29 05:54:08+00', 17, '86ddcdabf510d406c5318d77fecff71a', 'flag_waving', true, false, true),
	('worst-dictatorship', '2026-12-25 05:54:05+00', 42, '40f46cb26b06e91728fb1708f90c685a', 'bandwagon', true, false, true),
	('worst-dictatorship', '2026-12-25 05:54:05+00', 43, '40f46cb26b06e91728fb1708f90c685a', 'exaggeration', true, false, false),
	('wreck-economi', '2026-12-25 05:54:05+00', 38, '40f46cb26b06e91728fb1708f90c685a', 'loaded_language', false, false, true),
	('wrenfield-and-billionair', '2027-01-01 05:54:10+00', 59, '06fcd64a0122dc4780152518814a1307', 'name_calling', true, false, true),
	('wrenfield-and-billionair', '2027-01-01 05:54:10+00', 60, '06fcd64a0122dc4780152518814a1307', 'loaded_language', true, false, false),
	('wrenfield-and-billionair', '2027-01-01 05:54:10+00', 61, '06fcd64a0122dc4780152518814a1307', 'authority', true, false, false),
	('wrenfield-cruel', '2026-12-11 05:53:59+00', 98, '0c88b18ac6d161c546a1f0965dfc5dd6', 'loaded_language', true, false, true),
	('wrenfield-told', '2027-01-01 20:18:12+00', 109, 'ebcd0c0bea9f223d9afa28ae223a7503', 'authority', false, false, true),
	('wrenfield-told', '2027-01-01 22:42:11+00', 120, '0663e45faf5067312802581003600101', 'authority', false, true, false),
	('zealot-who-have-hijack', '2026-12-11 05:53:59+00', 107, '0c88b18ac6d161c546a1f0965dfc5dd6', 'whataboutism', true, false, true),
	('zealot-who-have-hijack', '2026-12-11 05:53:59+00', 108, '0c88b18ac6d161c546a1f0965dfc5dd6', 'name_calling', true, false, false),
	('clown', '2026-11-23 05:54:22+00', 131, 'h4', 'name_calling', true, false, true),
	('coward', '2026-12-29 05:54:22+00', 137, 'h6', 'name_calling', true, false, true),
	('crook', '2026-12-31 05:54:22+00', 143, 'both', 'name_calling', true, false, true),
	('disast', '2026-12-29 05:54:22+00', 138, 'h6', 'exaggeration', false, false, true),
	('doom', '2027-01-01 05:54:22+00', 145, 'h7', 'fear', true, false, true),
	('shame', '2026-12-30 05:54:22+00', 140, 'h3', 'loaded_language', false, false, true),
	('snob', '2026-12-13 05:54:22+00', 132, 'other', 'name_calling', true, false, true),
	('spread-lie', '2027-01-01 05:54:22+00', 144, 'h7', 'loaded_language', true, false, true),
	('tyrant', '2026-12-30 05:54:22+00', 139, 'h3', 'name_calling', true, false, true),
	('great-water', '2026-12-31 00:52:25.188903+00', 155, 'n3', 'loaded_language', true, false, true),
	('great-water', '2026-12-31 12:19:35.97383+00', 159, 'n7', 'loaded_language', true, false, true),
	('great-water', '2026-12-31 16:00:40.034874+00', 160, 'n5', 'loaded_language', true, false, true),
	('great-water', '2026-12-31 17:05:11.880235+00', 163, 'n2', 'loaded_language', true, false, true),
	('great-water', '2026-12-31 21:37:46.202566+00', 167, 'n15', 'loaded_language', true, false, true),
	('great-water', '2027-01-01 02:08:08.697296+00', 169, 'n11', 'loaded_language', true, false, true),
	('great-water', '2027-01-01 08:55:41.524495+00', 170, 'n14', 'loaded_language', true, false, true),
	('great-water', '2027-01-01 15:47:38.83383+00', 178, 'n1', 'loaded_language', true, false, true),
	('shame', '2026-12-30 14:28:50.304964+00', 153, 'n9', 'loaded_language', true, false, true),
	('shame', '2026-12-31 12:19:35.97383+00', 158, 'n7', 'loaded_language', true, false, true),
	('shame', '2026-12-31 17:47:51.733097+00', 165, 'n13', 'loaded_language', true, false, true),
	('shame', '2027-01-01 08:55:41.524495+00', 171, 'n14', 'loaded_language', true, false, true),
	('shame', '2027-01-01 13:37:47.174547+00', 177, 'n10', 'loaded_language', true, false, true),
	('shame', '2027-01-01 15:47:38.83383+00', 179, 'n1', 'loaded_language', true, false, true),
	('shame', '2027-01-01 16:03:11.854435+00', 181, 'n0', 'loaded_language', true, false, true),
	('shame', '2027-01-01 18:37:47.174547+00', 149, 'n17', 'loaded_language', true, true, false),
	('total-witch', '2026-12-30 14:28:50.304964+00', 152, 'n9', 'loaded_language', true, false, true),
	('total-witch', '2026-12-31 21:37:46.202566+00', 166, 'n15', 'loaded_language', true, false, true),
	('total-witch', '2027-01-01 13:37:47.174547+00', 176, 'n10', 'loaded_language', true, false, true),
	('total-witch', '2027-01-01 16:03:11.854435+00', 180, 'n0', 'loaded_language', true, false, true),
	('total-witch', '2027-01-01 18:37:47.174547+00', 148, 'n17', 'loaded_language', true, true, false),
	('water-robberi', '2026-12-30 10:34:10.057377+00', 150, 'n16', 'loaded_language', true, false, true),
	('water-robberi', '2026-12-31 00:52:25.188903+00', 154, 'n3', 'loaded_language', true, false, true),
	('water-robberi', '2026-12-31 00:52:25.188903+00', 155, 'n3', 'loaded_language', true, false, false),
	('water-robberi', '2026-12-31 10:27:02.774227+00', 157, 'n12', 'loaded_language', true, false, true),
	('water-robberi', '2026-12-31 12:19:35.97383+00', 159, 'n7', 'loaded_language', true, false, true),
	('water-robberi', '2026-12-31 16:00:40.034874+00', 160, 'n5', 'loaded_language', true, false, true),
	('water-robberi', '2026-12-31 16:00:40.034874+00', 161, 'n5', 'loaded_language', true, false, false),
	('water-robberi', '2026-12-31 17:05:11.880235+00', 162, 'n2', 'loaded_language', true, false, true),
	('water-robberi', '2026-12-31 17:05:11.880235+00', 163, 'n2', 'loaded_language', true, false, false),
	('water-robberi', '2026-12-31 21:37:46.202566+00', 167, 'n15', 'loaded_language', true, false, true),
	('water-robberi', '2027-01-01 02:08:08.697296+00', 169, 'n11', 'loaded_language', true, false, true),
	('water-robberi', '2027-01-01 08:55:41.524495+00', 170, 'n14', 'loaded_language', true, false, true),
	('water-robberi', '2027-01-01 10:19:43.600456+00', 173, 'n6', 'loaded_language', true, false, true),
	('water-robberi', '2027-01-01 12:44:29.422267+00', 174, 'n4', 'loaded_language', true, false, true),
	('water-robberi', '2027-01-01 15:47:38.83383+00', 178, 'n1', 'loaded_language', true, false, true),
	('water-robberi', '2027-01-01 17:44:29.422267+00', 146, 'n8', 'loaded_language', true, true, false),
	('witch-hunt', '2026-12-30 10:34:10.057377+00', 151, 'n16', 'loaded_language', true, false, true),
	('witch-hunt', '2026-12-30 14:28:50.304964+00', 152, 'n9', 'loaded_language', true, false, true),
	('witch-hunt', '2026-12-31 10:27:02.774227+00', 156, 'n12', 'loaded_language', true, false, true),
	('witch-hunt', '2026-12-31 17:47:51.733097+00', 164, 'n13', 'loaded_language', true, false, true),
	('witch-hunt', '2026-12-31 21:37:46.202566+00', 166, 'n15', 'loaded_language', true, false, true),
	('witch-hunt', '2027-01-01 02:08:08.697296+00', 168, 'n11', 'loaded_language', true, false, true),
	('witch-hunt', '2027-01-01 10:19:43.600456+00', 172, 'n6', 'loaded_language', true, false, true),
	('witch-hunt', '2027-01-01 12:44:29.422267+00', 175, 'n4', 'loaded_language', true, false, true),
	('witch-hunt', '2027-01-01 13:37:47.174547+00', 176, 'n10', 'loaded_language', true, false, true),
	('witch-hunt', '2027-01-01 16:03:11.854435+00', 180, 'n0', 'loaded_language', true, false, true),
	('witch-hunt', '2027-01-01 17:44:29.422267+00', 147, 'n8', 'loaded_language', true, true, false),
	('witch-hunt', '2027-01-01 18:37:47.174547+00', 148, 'n17', 'loaded_language', true, true, false),
	('bore', '2026-12-25 05:54:22+00', 184, 'h2', 'name_calling', true, false, true),
	('cruel', '2026-12-21 05:54:22+00', 183, 'redo', 'loaded_language', true, false, true),
	('fraud', '2026-12-31 05:54:22+00', 187, 'h1', 'name_calling', true, false, true),
	('miser', '2026-12-21 05:54:22+00', 182, 'redo', 'name_calling', true, false, true),
	('puppet', '2026-12-25 05:54:22+00', 185, 'h2', 'name_calling', true, false, true),
	('stoog', '2026-12-31 05:54:22+00', 188, 'h1', 'name_calling', true, false, true),
	('wrecker', '2026-12-31 05:54:22+00', 186, 'h1', 'name_calling', true, false, true),
	('liar', '2026-12-27 05:54:22+00', 189, 'earlier-copy', 'name_calling', true, false, true),
	('liar', '2026-12-28 05:54:22+00', 136, 'h5', 'name_calling', true, true, false),
	('clown-want', '2026-12-30 05:54:22+00', 193, 'cb40b69ed675ea680a1cc371e78df71c', 'whataboutism', false, false, true),
	('greedi-clown', '2026-12-30 05:54:22+00', 193, 'cb40b69ed675ea680a1cc371e78df71c', 'whataboutism', false, false, true),
	('greedi-clown', '2026-12-30 05:54:22+00', 194, 'cb40b69ed675ea680a1cc371e78df71c', 'name_calling', false, false, false),
	('senat-wrenfield', '2026-12-30 05:54:22+00', 193, 'cb40b69ed675ea680a1cc371e78df71c', 'whataboutism', false, false, true),
	('traitor', '2026-12-30 05:54:22+00', 197, 'cb40b69ed675ea680a1cc371e78df71c', 'name_calling', false, false, true),
	('traitor-said-élodi', '2026-12-30 05:54:22+00', 196, 'cb40b69ed675ea680a1cc371e78df71c', 'authority', false, false, true),
	('want-to-wreck', '2026-12-30 05:54:22+00', 193, 'cb40b69ed675ea680a1cc371e78df71c', 'whataboutism', false, false, true),
	('wreck-harbour', '2026-12-30 05:54:22+00', 193, 'cb40b69ed675ea680a1cc371e78df71c', 'whataboutism', false, false, true),
	('wreck-harbour', '2026-12-30 05:54:22+00', 195, 'cb40b69ed675ea680a1cc371e78df71c', 'loaded_language', false, false, false),
	('wrenfield-greedi', '2026-12-30 05:54:22+00', 193, 'cb40b69ed675ea680a1cc371e78df71c', 'whataboutism', false, false, true),
	('élodi-speak', '2026-12-30 05:54:22+00', 192, 'cb40b69ed675ea680a1cc371e78df71c', 'authority', true, false, true),
	('menac', '2027-01-02 05:54:22+00', 198, 'last', 'name_calling', true, false, true);
INSERT INTO public.phrase_wordings VALUES
	('wrenfield-told', 'great water robbery, and governor quillon is a shameless thief," senator tobias wrenfield told reporters outside the capitol', '{great-water,water-robberi,robberi-and-governor,governor-quillon,quillon-shameless,shameless-thief,thief-senat,senat-tobia,tobia-wrenfield,wrenfield-told,told-report,report-outsid,outsid-capitol}', 2, 1, NULL),
	('told-report', 'great water robbery, and governor quillon is a shameless thief," senator tobias wrenfield told reporters outside the capitol', '{great-water,water-robberi,robberi-and-governor,governor-quillon,quillon-shameless,shameless-thief,thief-senat,senat-tobia,tobia-wrenfield,wrenfield-told,told-report,report-outsid,outsid-capitol}', 2, 1, NULL),
	('thousand-of-decent', 'disgraceful tax will ruin thousands of decent people, and we will fight it to the end', '{disgrac-tax,tax-will-ruin,ruin-thousand,thousand-of-decent,decent-peopl,peopl-and-we-will-fight,fight-to-end}', 4, 1, NULL),
	('thief-senat', 'great water robbery, and governor quillon is a shameless thief," senator tobias wrenfield told reporters outside the capitol', '{great-water,water-robberi,robberi-and-governor,governor-quillon,quillon-shameless,shameless-thief,thief-senat,senat-tobia,tobia-wrenfield,wrenfield-told,told-report,report-outsid,outsid-capitol}', 2, 1, NULL),
	('tax-will-ruin', 'disgraceful tax will ruin thousands of decent people, and we will fight it to the end', '{disgrac-tax,tax-will-ruin,ruin-thousand,thousand-of-decent,decent-peopl,peopl-and-we-will-fight,fight-to-end}', 4, 1, NULL),
	('shameless-thief', 'great water robbery, and governor quillon is a shameless thief," senator tobias wrenfield told reporters outside the capitol', '{great-water,water-robberi,robberi-and-governor,governor-quillon,quillon-shameless,shameless-thief,thief-senat,senat-tobia,tobia-wrenfield,wrenfield-told,told-report,report-outsid,outsid-capitol}', 4, 1, NULL),
	('senat-tobia', 'great water robbery, and governor quillon is a shameless thief," senator tobias wrenfield told reporters outside the capitol', '{great-water,water-robberi,robberi-and-governor,governor-quillon,quillon-shameless,shameless-thief,thief-senat,senat-tobia,tobia-wrenfield,wrenfield-told,told-report,report-outsid,outsid-capitol}', 2, 1, NULL),
	('ruin-thousand', 'disgraceful tax will ruin thousands of decent people, and we will fight it to the end', '{disgrac-tax,tax-will-ruin,ruin-thousand,thousand-of-decent,decent-peopl,peopl-and-we-will-fight,fight-to-end}', 4, 1, NULL),
	('robberi-and-governor', 'great water robbery, and governor quillon is a shameless thief," senator tobias wrenfield told reporters outside the capitol', '{great-water,water-robberi,robberi-and-governor,governor-quillon,quillon-shameless,shameless-thief,thief-senat,senat-tobia,tobia-wrenfield,wrenfield-told,told-report,report-outsid,outsid-capitol}', 2, 1, NULL),
	('report-outsid', 'great water robbery, and governor quillon is a shameless thief," senator tobias wrenfield told reporters outside the capitol', '{great-water,water-robberi,robberi-and-governor,governor-quillon,quillon-shameless,shameless-thief,thief-senat,senat-tobia,tobia-wrenfield,wrenfield-told,told-report,report-outsid,outsid-capitol}', 2, 1, NULL),
	('ratepay-group', 'edda marsh, who leads a ratepayers'' group, said that quillon was an arrogant liar who had betrayed every family in the state', '{edda-marsh,marsh-who-lead,lead-ratepay,ratepay-group,group-said-quillon,quillon-arrog,arrog-liar,liar-who-had-betray,betray-everi-famili,famili-in-state}', 2, 1, NULL),
	('quillon-shameless', 'great water robbery, and governor quillon is a shameless thief," senator tobias wrenfield told reporters outside the capitol', '{great-water,water-robberi,robberi-and-governor,governor-quillon,quillon-shameless,shameless-thief,thief-senat,senat-tobia,tobia-wrenfield,wrenfield-told,told-report,report-outsid,outsid-capitol}', 2, 1, NULL),
	('quillon-arrog', 'edda marsh, who leads a ratepayers'' group, said that quillon was an arrogant liar who had betrayed every family in the state', '{edda-marsh,marsh-who-lead,lead-ratepay,ratepay-group,group-said-quillon,quillon-arrog,arrog-liar,liar-who-had-betray,betray-everi-famili,famili-in-state}', 3, 1, NULL),
	('peopl-and-we-will-fight', 'disgraceful tax will ruin thousands of decent people, and we will fight it to the end', '{disgrac-tax,tax-will-ruin,ruin-thousand,thousand-of-decent,decent-peopl,peopl-and-we-will-fight,fight-to-end}', 2, 1, NULL),
	('outsid-capitol', 'great water robbery, and governor quillon is a shameless thief," senator tobias wrenfield told reporters outside the capitol', '{great-water,water-robberi,robberi-and-governor,governor-quillon,quillon-shameless,shameless-thief,thief-senat,senat-tobia,tobia-wrenfield,wrenfield-told,told-report,report-outsid,outsid-capitol}', 2, 1, NULL),
	('marsh-who-lead', 'edda marsh, who leads a ratepayers'' group, said that quillon was an arrogant liar who had betrayed every family in the state', '{edda-marsh,marsh-who-lead,lead-ratepay,ratepay-group,group-said-quillon,quillon-arrog,arrog-liar,liar-who-had-betray,betray-everi-famili,famili-in-state}', 2, 1, NULL),
	('liar-who-had-betray', 'edda marsh, who leads a ratepayers'' group, said that quillon was an arrogant liar who had betrayed every family in the state', '{edda-marsh,marsh-who-lead,lead-ratepay,ratepay-group,group-said-quillon,quillon-arrog,arrog-liar,liar-who-had-betray,betray-everi-famili,famili-in-state}', 3, 1, NULL),
	('lead-ratepay', 'edda marsh, who leads a ratepayers'' group, said that quillon was an arrogant liar who had betrayed every family in the state', '{edda-marsh,marsh-who-lead,lead-ratepay,ratepay-group,group-said-quillon,quillon-arrog,arrog-liar,liar-who-had-betray,betray-everi-famili,famili-in-state}', 2, 1, NULL),
	('heartless-tyrant', 'heartless tyrant', '{heartless-tyrant}', 2, 1, NULL),
	('group-said-quillon', 'edda marsh, who leads a ratepayers'' group, said that quillon was an arrogant liar who had betrayed every family in the state', '{edda-marsh,marsh-who-lead,lead-ratepay,ratepay-group,group-said-quillon,quillon-arrog,arrog-liar,liar-who-had-betray,betray-everi-famili,famili-in-state}', 2, 1, NULL),
	('governor-quillon', 'great water robbery, and governor quillon is a shameless thief," senator tobias wrenfield told reporters outside the capitol', '{great-water,water-robberi,robberi-and-governor,governor-quillon,quillon-shameless,shameless-thief,thief-senat,senat-tobia,tobia-wrenfield,wrenfield-told,told-report,report-outsid,outsid-capitol}', 2, 1, NULL),
	('fight-to-end', 'disgraceful tax will ruin thousands of decent people, and we will fight it to the end', '{disgrac-tax,tax-will-ruin,ruin-thousand,thousand-of-decent,decent-peopl,peopl-and-we-will-fight,fight-to-end}', 2, 1, NULL),
	('fight', 'fight', '{fight}', 2, 1, NULL),
	('famili-in-state', 'edda marsh, who leads a ratepayers'' group, said that quillon was an arrogant liar who had betrayed every family in the state', '{edda-marsh,marsh-who-lead,lead-ratepay,ratepay-group,group-said-quillon,quillon-arrog,arrog-liar,liar-who-had-betray,betray-everi-famili,famili-in-state}', 3, 1, NULL),
	('disgrac-tax', 'disgraceful tax will ruin thousands of decent people, and we will fight it to the end', '{disgrac-tax,tax-will-ruin,ruin-thousand,thousand-of-decent,decent-peopl,peopl-and-we-will-fight,fight-to-end}', 4, 1, NULL),
	('decent-peopl', 'disgraceful tax will ruin thousands of decent people, and we will fight it to the end', '{disgrac-tax,tax-will-ruin,ruin-thousand,thousand-of-decent,decent-peopl,peopl-and-we-will-fight,fight-to-end}', 4, 1, NULL),
	('betray-everi-famili', 'edda marsh, who leads a ratepayers'' group, said that quillon was an arrogant liar who had betrayed every family in the state', '{edda-marsh,marsh-who-lead,lead-ratepay,ratepay-group,group-said-quillon,quillon-arrog,arrog-liar,liar-who-had-betray,betray-everi-famili,famili-in-state}', 3, 1, NULL),
	('arrog-liar', 'edda marsh, who leads a ratepayers'' group, said that quillon was an arrogant liar who had betrayed every family in the state', '{edda-marsh,marsh-who-lead,lead-ratepay,ratepay-group,group-said-quillon,quillon-arrog,arrog-liar,liar-who-had-betray,betray-everi-famili,famili-in-state}', 4, 1, NULL),
	('witch-hunt', 'witch hunt', '{witch-hunt}', 12, 6, '2027-01-01 02:08:08.697296+00'),
	('water-robberi', 'water robberies', '{water-robberi}', 26, 6, '2026-12-31 17:05:11.880235+00'),
	('total-witch', 'total witch-hunt', '{total-witch,witch-hunt}', 5, 4, NULL),
	('shame', 'shameful', '{shame}', 9, 6, '2027-01-01 13:37:47.174547+00'),
	('great-water', 'great water robbery', '{great-water,water-robberi}', 18, 6, '2027-01-01 02:08:08.697296+00'),
	('liar', 'liar', '{liar}', 2, 1, NULL);
INSERT INTO public.pruned_articles VALUES
	('gone', 'https://post.example/gone', '2027-01-02 05:54:36.187375+00');
INSERT INTO public.queue_attempts VALUES
	('\x00', 0, '2027-01-02 05:54:37.830879+00');
INSERT INTO public.queue_messages OVERRIDING SYSTEM VALUE VALUES
	(21, '\x7b2276657273696f6e223a312c226964223a226335376265623932626234633363343466636431636465633832306364306666222c226f726967696e223a22696e67657374222c22666574636865645f6174223a22323032372d30312d30325430353a35343a33372e3337373335392b30303a3030222c2275726c223a6e756c6c2c226f75746c6574223a2247617a65747465222c227469746c65223a22517565756564222c227075626c69736865645f6174223a6e756c6c2c22666565645f696473223a5b5d2c2271756f746174696f6e73223a5b5d2c2269735f6f70696e696f6e223a6e756c6c2c2274657874223a225175657565645c6e5c6e4865722063726f6e696573206d6164652061207368616d6566756c206465616c206f7665722074686520686172626f75722e227d', NULL, '-infinity'),
	(22, '\x7b2276657273696f6e223a312c226964223a226462613762393263373762663764323335376233363563643030666137383837222c226f726967696e223a22696e67657374222c22666574636865645f6174223a22323032372d30312d30325430353a35343a33372e3337373830322b30303a3030222c2275726c223a6e756c6c2c226f75746c6574223a2247617a65747465222c227469746c65223a22517565756564222c227075626c69736865645f6174223a6e756c6c2c22666565645f696473223a5b5d2c2271756f746174696f6e73223a5b5d2c2269735f6f70696e696f6e223a6e756c6c2c2274657874223a225175657565645c6e5c6e54686520666c6f6f6420776173206120636174617374726f70686520666f72204e6f726c616e6420616e642069747320746f776e732e227d', NULL, '-infinity');
INSERT INTO public.queue_topics VALUES
	('topic-id', 'articles');
INSERT INTO public.repeated_spans VALUES
	(120, '0663e45faf5067312802581003600101', 'ebcd0c0bea9f223d9afa28ae223a7503 236 373 authority'),
	(121, '0663e45faf5067312802581003600101', 'ebcd0c0bea9f223d9afa28ae223a7503 245 268 loaded_language'),
	(122, '0663e45faf5067312802581003600101', 'ebcd0c0bea9f223d9afa28ae223a7503 245 268 name_calling'),
	(123, '0663e45faf5067312802581003600101', 'ebcd0c0bea9f223d9afa28ae223a7503 294 311 name_calling'),
	(124, '0663e45faf5067312802581003600101', 'ebcd0c0bea9f223d9afa28ae223a7503 376 500 authority'),
	(125, '0663e45faf5067312802581003600101', 'ebcd0c0bea9f223d9afa28ae223a7503 429 500 name_calling'),
	(126, '0663e45faf5067312802581003600101', 'ebcd0c0bea9f223d9afa28ae223a7503 549 567 name_calling'),
	(127, '0663e45faf5067312802581003600101', 'ebcd0c0bea9f223d9afa28ae223a7503 569 658 authority'),
	(128, '0663e45faf5067312802581003600101', 'ebcd0c0bea9f223d9afa28ae223a7503 569 625 loaded_language'),
	(129, '0663e45faf5067312802581003600101', 'ebcd0c0bea9f223d9afa28ae223a7503 631 647 fear'),
	(174, 'n4', 'n8 197 212 loaded_language'),
	(175, 'n4', 'n8 245 255 loaded_language'),
	(176, 'n10', 'n17 246 264 loaded_language'),
	(177, 'n10', 'n17 297 305 loaded_language'),
	(189, 'earlier-copy', 'h5 22 28 name_calling');
INSERT INTO public.retired_links VALUES
	('93664333-89b1-4daf-b233-3f435ccb22aa', NULL, '2026-06-16', 'post.example', 'walled', NULL, NULL, NULL, NULL, NULL),
	('04070846-384a-411e-aa84-ecb62ad0e6b6', NULL, '2026-06-16', 'post.example', 'walled', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.robots VALUES
	('http://127.0.0.1:35211', '', '2027-01-03 05:54:16.477785+00');
INSERT INTO public.schema_state VALUES
	('7533a6d1133ce0c6eefb1ad8755f952e8ea31c2c5e21ea0e99bc077bce082e70', '{bundle_of,not_measurable,utc_day,utc_start,utc_month,first_whole_month,outlet_key,outlet_name,feed_health,link_fate_parts,link_fates,coverage,detections,analyses,span_history,same_passage,span_verdicts,model_verdicts,mark_precision,search_text,search_terms,search_parts,rebuild_search,search_clauses,search_query,long_matches,matching_articles,search_articles,search_spans,rounded,per_1000,dispersion,gamma_end,rate_low,rate_high,rate_interval,rate_columns,rate_of_sums,ratio_low,rate_ratio,roll_up,settle_stories,rebuild_rollups,daily_volume,daily_techniques,monthly_techniques,daily_entities,entity_totals,volume_between,techniques_between,entities_between,articles_as_of,spans_of_analysis,techniques_by_day,outlet_sums,technique_rates,techniques_by_outlet,technique_rates_as_of,article_rates,techniques_by_entity,entity_rates,change_p,rate_changes,weekly_change,log_article_changes,phrases,phrase_totals,repeated_phrases}');
INSERT INTO public.spans VALUES
	(1, '86ddcdabf510d406c5318d77fecff71a', 30, 52, 0, 52, 'the elites despise you', 'loaded_language', 0.5221, 0.3493, false, 'The Daily Bugler', '2026-12-29 05:54:08+00', true, 'reported', NULL, NULL, NULL),
	(2, '86ddcdabf510d406c5318d77fecff71a', 93, 121, 54, 157, 'the clueless bureaucrats who', 'name_calling', 0.652, 0.7759, false, 'The Daily Bugler', '2026-12-29 05:54:08+00', true, 'own', NULL, NULL, NULL),
	(3, '86ddcdabf510d406c5318d77fecff71a', 182, 202, 158, 295, 'the queen of excuses', 'name_calling', 0.704, 0.9401, false, 'The Daily Bugler', '2026-12-29 05:54:08+00', true, 'own', NULL, NULL, NULL),
	(4, '86ddcdabf510d406c5318d77fecff71a', 227, 233, 158, 295, 'lavish', 'loaded_language', 0.6083, 0.7815, false, 'The Daily Bugler', '2026-12-29 05:54:08+00', true, 'own', NULL, NULL, NULL),
	(5, '86ddcdabf510d406c5318d77fecff71a', 264, 294, 158, 295, 'trapped in a traffic nightmare', 'loaded_language', 0.5933, 0.7725, false, 'The Daily Bugler', '2026-12-29 05:54:08+00', true, 'own', NULL, NULL, NULL),
	(6, '86ddcdabf510d406c5318d77fecff71a', 301, 307, 297, 388, 'lapdog', 'name_calling', 0.7085, 0.9386, false, 'The Daily Bugler', '2026-12-29 05:54:08+00', true, 'own', NULL, NULL, NULL),
	(7, '86ddcdabf510d406c5318d77fecff71a', 389, 448, 389, 449, 'Is he lying, or is he simply too incompetent to know better', 'doubt', 0.5782, 0.8677, false, 'The Daily Bugler', '2026-12-29 05:54:08+00', true, 'own', NULL, NULL, NULL),
	(8, '86ddcdabf510d406c5318d77fecff71a', 450, 486, 450, 487, 'Where did the repair money really go', 'doubt', 0.4853, 0.9162, false, 'The Daily Bugler', '2026-12-29 05:54:08+00', true, 'own', NULL, NULL, NULL),
	(9, '86ddcdabf510d406c5318d77fecff71a', 500, 519, 489, 605, 'a liar and a coward', 'name_calling', 0.7679, 0.8929, false, 'The Daily Bugler', '2026-12-29 05:54:08+00', true, 'own', NULL, NULL, NULL),
	(10, '86ddcdabf510d406c5318d77fecff71a', 525, 542, 489, 605, 'her rotten regime', 'loaded_language', 0.6442, 0.5273, false, 'The Daily Bugler', '2026-12-29 05:54:08+00', true, 'own', NULL, NULL, NULL),
	(11, '86ddcdabf510d406c5318d77fecff71a', 525, 542, 489, 605, 'her rotten regime', 'name_calling', 0.6442, 0.2815, false, 'The Daily Bugler', '2026-12-29 05:54:08+00', true, 'own', NULL, NULL, NULL),
	(12, '86ddcdabf510d406c5318d77fecff71a', 554, 604, 489, 605, 'the finest roads on earth into a catastrophic ruin', 'exaggeration', 0.645, 0.7053, false, 'The Daily Bugler', '2026-12-29 05:54:08+00', true, 'own', NULL, NULL, NULL),
	(13, '86ddcdabf510d406c5318d77fecff71a', 585, 604, 489, 605, 'a catastrophic ruin', 'loaded_language', 0.7166, 0.5758, false, 'The Daily Bugler', '2026-12-29 05:54:08+00', true, 'own', NULL, NULL, NULL),
	(14, '86ddcdabf510d406c5318d77fecff71a', 606, 708, 606, 709, 'Her defenders whine about the budget, but what about the millions they squandered on their own offices', 'whataboutism', 0.3554, 0.192, false, 'The Daily Bugler', '2026-12-29 05:54:08+00', true, 'own', NULL, NULL, NULL),
	(15, '86ddcdabf510d406c5318d77fecff71a', 606, 642, 606, 709, 'Her defenders whine about the budget', 'loaded_language', 0.45, 0.4816, false, 'The Daily Bugler', '2026-12-29 05:54:08+00', true, 'own', NULL, NULL, NULL),
	(16, '86ddcdabf510d406c5318d77fecff71a', 711, 745, 711, 746, 'Everybody knows that she has to go', 'bandwagon', 0.4188, 0.192, false, 'The Daily Bugler', '2026-12-29 05:54:08+00', true, 'reported', NULL, NULL, NULL),
	(17, '86ddcdabf510d406c5318d77fecff71a', 769, 821, 747, 870, 'the decent, hard-working people of this country will', 'flag_waving', 0.537, 0.589, false, 'The Daily Bugler', '2026-12-29 05:54:08+00', true, 'own', NULL, NULL, NULL),
	(18, '86ddcdabf510d406c5318d77fecff71a', 841, 869, 747, 870, 'a pack of arrogant parasites', 'name_calling', 0.6958, 0.6587, false, 'The Daily Bugler', '2026-12-29 05:54:08+00', true, 'own', NULL, NULL, NULL),
	(19, 'f883d7f4176c3f33f411a5dd4d2641ac', 23, 45, 0, 65, 'a disgraceful betrayal', 'loaded_language', 0.6494, 0.8378, false, 'The Daily Bugler', '2027-01-02 05:54:15+00', true, 'own', NULL, NULL, NULL),
	(20, 'f883d7f4176c3f33f411a5dd4d2641ac', 67, 107, 67, 108, 'Governor Marta Quillon has done it again', 'authority', 0.2878, 0.192, false, 'The Daily Bugler', '2027-01-02 05:54:15+00', true, 'own', NULL, NULL, NULL),
	(21, 'f883d7f4176c3f33f411a5dd4d2641ac', 124, 140, 109, 261, 'spineless puppet', 'name_calling', 0.8132, 0.9333, false, 'The Daily Bugler', '2027-01-02 05:54:15+00', true, 'own', NULL, NULL, NULL),
	(22, 'f883d7f4176c3f33f411a5dd4d2641ac', 178, 208, 109, 261, 'will bleed every household dry', 'loaded_language', 0.5974, 0.4402, false, 'The Daily Bugler', '2027-01-02 05:54:15+00', true, 'own', NULL, NULL, NULL),
	(23, 'f883d7f4176c3f33f411a5dd4d2641ac', 178, 208, 109, 261, 'will bleed every household dry', 'exaggeration', 0.5974, 0.2563, false, 'The Daily Bugler', '2027-01-02 05:54:15+00', true, 'own', NULL, NULL, NULL),
	(24, 'f883d7f4176c3f33f411a5dd4d2641ac', 263, 303, 263, 304, 'Can anyone still believe a word she says', 'doubt', 0.4742, 0.8783, false, 'The Daily Bugler', '2027-01-02 05:54:15+00', true, 'own', NULL, NULL, NULL),
	(25, 'f883d7f4176c3f33f411a5dd4d2641ac', 305, 362, 305, 363, 'This is the same woman who promised that bills would fall', 'whataboutism', 0.2835, 0.192, false, 'The Daily Bugler', '2027-01-02 05:54:15+00', true, 'own', NULL, NULL, NULL),
	(26, 'f883d7f4176c3f33f411a5dd4d2641ac', 305, 362, 305, 363, 'This is the same woman who promised that bills would fall', 'bandwagon', 0.2835, 0.192, false, 'The Daily Bugler', '2027-01-02 05:54:15+00', true, 'own', NULL, NULL, NULL),
	(27, 'f883d7f4176c3f33f411a5dd4d2641ac', 364, 447, 364, 522, 'This great water robbery is the most outrageous swindle in the history of the state', 'exaggeration', 0.5545, 0.7926, false, 'The Daily Bugler', '2027-01-02 05:54:15+00', true, 'own', NULL, NULL, NULL),
	(28, 'f883d7f4176c3f33f411a5dd4d2641ac', 524, 643, 524, 644, 'Make no mistake: if this tax stands, our farms will die, our towns will empty and our children will inherit a wasteland', 'fear', 0.5082, 0.3355, false, 'The Daily Bugler', '2027-01-02 05:54:15+00', true, 'own', NULL, NULL, NULL),
	(29, 'f883d7f4176c3f33f411a5dd4d2641ac', 524, 643, 524, 644, 'Make no mistake: if this tax stands, our farms will die, our towns will empty and our children will inherit a wasteland', 'black_and_white', 0.5082, 0.192, false, 'The Daily Bugler', '2027-01-02 05:54:15+00', true, 'own', NULL, NULL, NULL),
	(30, 'f883d7f4176c3f33f411a5dd4d2641ac', 645, 733, 645, 734, 'Either we throw out Marta Quillon and her gang of crooks, or we lose our country forever', 'fear', 0.7282, 0.3307, false, 'The Daily Bugler', '2027-01-02 05:54:15+00', true, 'own', NULL, NULL, NULL),
	(31, 'f883d7f4176c3f33f411a5dd4d2641ac', 645, 733, 645, 734, 'Either we throw out Marta Quillon and her gang of crooks, or we lose our country forever', 'black_and_white', 0.7282, 0.2853, false, 'The Daily Bugler', '2027-01-02 05:54:15+00', true, 'own', NULL, NULL, NULL),
	(32, 'f883d7f4176c3f33f411a5dd4d2641ac', 687, 701, 645, 734, 'gang of crooks', 'name_calling', 0.8029, 0.743, false, 'The Daily Bugler', '2027-01-02 05:54:15+00', true, 'own', NULL, NULL, NULL),
	(33, 'f883d7f4176c3f33f411a5dd4d2641ac', 736, 776, 736, 818, 'Every true patriot who loves this nation', 'flag_waving', 0.5409, 0.6438, false, 'The Daily Bugler', '2027-01-02 05:54:15+00', true, 'own', NULL, NULL, NULL),
	(34, 'f883d7f4176c3f33f411a5dd4d2641ac', 888, 897, 819, 911, 'Our water', 'repetition', 0.5416, 0.6007, true, 'The Daily Bugler', '2027-01-02 05:54:15+00', true, 'quoted', NULL, NULL, NULL),
	(35, 'f883d7f4176c3f33f411a5dd4d2641ac', 888, 897, 819, 911, 'Our water', 'slogans', 0.5416, 0.2812, true, 'The Daily Bugler', '2027-01-02 05:54:15+00', true, 'quoted', NULL, NULL, NULL),
	(36, 'f883d7f4176c3f33f411a5dd4d2641ac', 899, 909, 819, 911, 'our future', 'slogans', 0.5532, 0.5357, true, 'The Daily Bugler', '2027-01-02 05:54:15+00', true, 'quoted', NULL, NULL, NULL),
	(37, 'f883d7f4176c3f33f411a5dd4d2641ac', 899, 909, 819, 911, 'our future', 'flag_waving', 0.5532, 0.3538, true, 'The Daily Bugler', '2027-01-02 05:54:15+00', true, 'quoted', NULL, NULL, NULL),
	(38, '40f46cb26b06e91728fb1708f90c685a', 62, 82, 45, 127, 'wrecking the economy', 'loaded_language', 0.5496, 0.7738, false, 'The Daily Bugler', '2026-12-25 05:54:05+00', true, 'reported', 'Marta', 1, NULL),
	(39, '40f46cb26b06e91728fb1708f90c685a', 128, 151, 128, 244, 'The power-hungry tyrant', 'name_calling', 0.7257, 0.9246, false, 'The Daily Bugler', '2026-12-25 05:54:05+00', true, 'own', NULL, NULL, NULL),
	(40, '40f46cb26b06e91728fb1708f90c685a', 220, 233, 128, 244, 'sinister plot', 'loaded_language', 0.6486, 0.8858, false, 'The Daily Bugler', '2026-12-25 05:54:05+00', true, 'own', NULL, NULL, NULL),
	(41, '40f46cb26b06e91728fb1708f90c685a', 299, 313, 246, 356, 'army of snoops', 'name_calling', 0.7328, 0.788, false, 'The Daily Bugler', '2026-12-25 05:54:05+00', true, 'own', NULL, NULL, NULL),
	(42, '40f46cb26b06e91728fb1708f90c685a', 357, 426, 357, 427, 'That is exactly how the worst dictatorships of the last century began', 'bandwagon', 0.4195, 0.192, false, 'The Daily Bugler', '2026-12-25 05:54:05+00', true, 'own', NULL, NULL, NULL),
	(43, '40f46cb26b06e91728fb1708f90c685a', 377, 426, 357, 427, 'the worst dictatorships of the last century began', 'exaggeration', 0.5291, 0.5518, false, 'The Daily Bugler', '2026-12-25 05:54:05+00', true, 'own', NULL, NULL, NULL),
	(44, '40f46cb26b06e91728fb1708f90c685a', 438, 462, 429, 537, 'a pampered hypocrite who', 'name_calling', 0.6988, 0.9449, false, 'The Daily Bugler', '2026-12-25 05:54:05+00', true, 'own', NULL, NULL, NULL),
	(45, '40f46cb26b06e91728fb1708f90c685a', 538, 568, 538, 569, 'Does she take us all for fools', 'loaded_language', 0.4893, 0.3565, false, 'The Daily Bugler', '2026-12-25 05:54:05+00', true, 'own', NULL, NULL, NULL),
	(46, '40f46cb26b06e91728fb1708f90c685a', 570, 590, 570, 644, 'Her radical fanatics', 'name_calling', 0.6461, 0.839, false, 'The Daily Bugler', '2026-12-25 05:54:05+00', true, 'own', NULL, NULL, NULL),
	(47, '40f46cb26b06e91728fb1708f90c685a', 615, 633, 570, 644, 'this insane scheme', 'loaded_language', 0.6351, 0.7244, false, 'The Daily Bugler', '2026-12-25 05:54:05+00', true, 'own', NULL, NULL, NULL),
	(48, '40f46cb26b06e91728fb1708f90c685a', 646, 751, 646, 752, 'Our forefathers did not fight and die for this nation so that a petty despot could fence off its highways', 'flag_waving', 0.3837, 0.2452, false, 'The Daily Bugler', '2026-12-25 05:54:05+00', true, 'own', NULL, NULL, NULL),
	(49, '40f46cb26b06e91728fb1708f90c685a', 799, 818, 753, 819, 'hands off our roads', 'slogans', 0.5298, 0.5377, false, 'The Daily Bugler', '2026-12-25 05:54:05+00', true, 'own', NULL, NULL, NULL),
	(50, '40f46cb26b06e91728fb1708f90c685a', 799, 818, 753, 819, 'hands off our roads', 'flag_waving', 0.5298, 0.2819, false, 'The Daily Bugler', '2026-12-25 05:54:05+00', true, 'own', NULL, NULL, NULL),
	(51, 'fc32784c660b1e8f4abba04e96963361', 548, 565, 478, 671, 'shameless raid on', 'loaded_language', 0.6867, 0.855, true, 'Averly Ledger', '2027-01-02 01:06:14+00', true, 'quoted', 'Tobias Wrenfield', 1, NULL),
	(52, 'fc32784c660b1e8f4abba04e96963361', 601, 620, 478, 671, 'Great Water Robbery', 'name_calling', 0.6039, 0.4739, true, 'Averly Ledger', '2027-01-02 01:06:14+00', true, 'quoted', 'Tobias Wrenfield', 1, NULL),
	(53, 'fc32784c660b1e8f4abba04e96963361', 601, 620, 478, 671, 'Great Water Robbery', 'loaded_language', 0.6039, 0.3473, true, 'Averly Ledger', '2027-01-02 01:06:14+00', true, 'quoted', 'Tobias Wrenfield', 1, NULL),
	(54, '6905721c58cbb8922158408c14a01358', 0, 43, 0, 43, 'Quillon''s cowardly water tax soaks the poor', 'loaded_language', 0.4577, 0.5896, false, 'People''s Lantern', '2027-01-02 03:30:13+00', true, 'own', NULL, NULL, NULL),
	(55, '6905721c58cbb8922158408c14a01358', 249, 279, 231, 280, 'a shameful great water robbery', 'loaded_language', 0.7175, 0.7234, false, 'People''s Lantern', '2027-01-02 03:30:13+00', true, 'own', NULL, NULL, NULL),
	(56, '6905721c58cbb8922158408c14a01358', 282, 373, 282, 374, 'Quillon is a gutless servant of the rich, and the assembly that passed her tax is no better', 'bandwagon', 0.443, 0.192, false, 'People''s Lantern', '2027-01-02 03:30:13+00', true, 'own', NULL, NULL, NULL),
	(57, '6905721c58cbb8922158408c14a01358', 293, 322, 282, 374, 'a gutless servant of the rich', 'name_calling', 0.7282, 0.9267, false, 'People''s Lantern', '2027-01-02 03:30:13+00', true, 'own', NULL, NULL, NULL),
	(58, '6905721c58cbb8922158408c14a01358', 444, 458, 375, 459, 'cruel betrayal', 'loaded_language', 0.7574, 0.8976, false, 'People''s Lantern', '2027-01-02 03:30:13+00', true, 'own', NULL, NULL, NULL),
	(59, '06fcd64a0122dc4780152518814a1307', 0, 64, 0, 64, 'Wrenfield and his billionaire masters declare war on our schools', 'name_calling', 0.4681, 0.3402, false, 'People''s Lantern', '2027-01-01 05:54:10+00', true, 'own', NULL, NULL, NULL),
	(60, '06fcd64a0122dc4780152518814a1307', 0, 64, 0, 64, 'Wrenfield and his billionaire masters declare war on our schools', 'loaded_language', 0.4681, 0.257, false, 'People''s Lantern', '2027-01-01 05:54:10+00', true, 'own', NULL, NULL, NULL),
	(61, '06fcd64a0122dc4780152518814a1307', 0, 64, 0, 64, 'Wrenfield and his billionaire masters declare war on our schools', 'authority', 0.4681, 0.192, false, 'People''s Lantern', '2027-01-01 05:54:10+00', true, 'own', NULL, NULL, NULL),
	(62, '06fcd64a0122dc4780152518814a1307', 139, 169, 66, 195, 'a savage, heartless assault on', 'loaded_language', 0.7107, 0.7796, false, 'People''s Lantern', '2027-01-01 05:54:10+00', true, 'own', NULL, NULL, NULL),
	(63, '06fcd64a0122dc4780152518814a1307', 196, 299, 196, 300, 'The corporate stooge wants to close eleven libraries while his greedy friends enjoy another tax holiday', 'whataboutism', 0.3831, 0.192, false, 'People''s Lantern', '2027-01-01 05:54:10+00', true, 'reported', 'Tobias Wrenfield', 0, NULL),
	(64, '06fcd64a0122dc4780152518814a1307', 196, 299, 196, 300, 'The corporate stooge wants to close eleven libraries while his greedy friends enjoy another tax holiday', 'bandwagon', 0.3831, 0.192, false, 'People''s Lantern', '2027-01-01 05:54:10+00', true, 'reported', 'Tobias Wrenfield', 0, NULL),
	(65, '06fcd64a0122dc4780152518814a1307', 196, 216, 196, 300, 'The corporate stooge', 'name_calling', 0.6334, 0.9121, false, 'People''s Lantern', '2027-01-01 05:54:10+00', true, 'own', NULL, NULL, NULL),
	(66, '06fcd64a0122dc4780152518814a1307', 255, 273, 196, 300, 'his greedy friends', 'name_calling', 0.6343, 0.8525, false, 'People''s Lantern', '2027-01-01 05:54:10+00', true, 'reported', NULL, NULL, NULL),
	(67, '06fcd64a0122dc4780152518814a1307', 302, 372, 302, 373, 'Why should we trust a man who has never set foot in a public classroom', 'doubt', 0.4303, 0.7303, false, 'People''s Lantern', '2027-01-01 05:54:10+00', true, 'reported', NULL, NULL, NULL),
	(68, '06fcd64a0122dc4780152518814a1307', 387, 406, 374, 470, 'a fraud and a bully', 'name_calling', 0.7891, 0.9108, false, 'People''s Lantern', '2027-01-01 05:54:10+00', true, 'own', NULL, NULL, NULL),
	(69, '06fcd64a0122dc4780152518814a1307', 436, 469, 374, 470, 'nothing but a smash-and-grab raid', 'loaded_language', 0.6989, 0.6524, false, 'People''s Lantern', '2027-01-01 05:54:10+00', true, 'own', NULL, NULL, NULL),
	(70, '06fcd64a0122dc4780152518814a1307', 472, 552, 472, 553, 'Our schools are failing for one reason only, and that reason is Tobias Wrenfield', 'causal_oversimplification', 0.3939, 0.3257, false, 'People''s Lantern', '2027-01-01 05:54:10+00', true, 'own', NULL, NULL, NULL),
	(71, '06fcd64a0122dc4780152518814a1307', 554, 670, 554, 671, 'If his monstrous plan passes, a whole generation will be thrown on the scrap heap, and no neighbourhood will be safe', 'fear', 0.5912, 0.3576, false, 'People''s Lantern', '2027-01-01 05:54:10+00', true, 'own', NULL, NULL, NULL),
	(72, '06fcd64a0122dc4780152518814a1307', 554, 670, 554, 671, 'If his monstrous plan passes, a whole generation will be thrown on the scrap heap, and no neighbourhood will be safe', 'exaggeration', 0.5912, 0.258, false, 'People''s Lantern', '2027-01-01 05:54:10+00', true, 'own', NULL, NULL, NULL),
	(73, '06fcd64a0122dc4780152518814a1307', 561, 575, 554, 671, 'monstrous plan', 'loaded_language', 0.7451, 0.5899, false, 'People''s Lantern', '2027-01-01 05:54:10+00', true, 'own', NULL, NULL, NULL),
	(74, '06fcd64a0122dc4780152518814a1307', 611, 635, 554, 671, 'thrown on the scrap heap', 'loaded_language', 0.7243, 0.7558, false, 'People''s Lantern', '2027-01-01 05:54:10+00', true, 'own', NULL, NULL, NULL),
	(75, '06fcd64a0122dc4780152518814a1307', 745, 829, 745, 830, 'The people of this great nation built those schools, and the people will defend them', 'flag_waving', 0.3989, 0.6928, false, 'People''s Lantern', '2027-01-01 05:54:10+00', true, 'own', NULL, NULL, NULL),
	(76, 'c897a065a6af6b5b6b13486d788e499d', 0, 20, 0, 39, 'The poison merchants', 'name_calling', 0.5781, 0.8833, false, 'People''s Lantern', '2026-12-26 05:54:06+00', true, 'own', NULL, NULL, NULL),
	(77, 'c897a065a6af6b5b6b13486d788e499d', 92, 116, 41, 158, 'spewed its filthy sludge', 'loaded_language', 0.617, 0.9241, false, 'People''s Lantern', '2026-12-26 05:54:06+00', true, 'own', NULL, NULL, NULL),
	(78, 'c897a065a6af6b5b6b13486d788e499d', 159, 224, 159, 225, 'Its owner, the ruthless tycoon Osric Vane, calls that an accident', 'authority', 0.3679, 0.192, false, 'People''s Lantern', '2026-12-26 05:54:06+00', true, 'own', NULL, NULL, NULL),
	(79, 'c897a065a6af6b5b6b13486d788e499d', 159, 224, 159, 225, 'Its owner, the ruthless tycoon Osric Vane, calls that an accident', 'whataboutism', 0.3679, 0.192, false, 'People''s Lantern', '2026-12-26 05:54:06+00', true, 'own', NULL, NULL, NULL),
	(80, 'c897a065a6af6b5b6b13486d788e499d', 170, 189, 159, 225, 'the ruthless tycoon', 'name_calling', 0.6369, 0.9522, false, 'People''s Lantern', '2026-12-26 05:54:06+00', true, 'own', NULL, NULL, NULL),
	(81, 'c897a065a6af6b5b6b13486d788e499d', 239, 261, 226, 262, 'crime against humanity', 'loaded_language', 0.6304, 0.265, false, 'People''s Lantern', '2026-12-26 05:54:06+00', true, 'own', NULL, NULL, NULL),
	(82, 'c897a065a6af6b5b6b13486d788e499d', 264, 313, 264, 314, 'Vane is a vulture who has grown fat on our misery', 'name_calling', 0.526, 0.4019, false, 'People''s Lantern', '2026-12-26 05:54:06+00', true, 'own', NULL, NULL, NULL),
	(83, 'c897a065a6af6b5b6b13486d788e499d', 264, 313, 264, 314, 'Vane is a vulture who has grown fat on our misery', 'loaded_language', 0.526, 0.2788, false, 'People''s Lantern', '2026-12-26 05:54:06+00', true, 'own', NULL, NULL, NULL),
	(84, 'c897a065a6af6b5b6b13486d788e499d', 315, 389, 315, 390, 'His hired experts insist that the water is clean, but who pays their wages', 'authority', 0.3055, 0.192, false, 'People''s Lantern', '2026-12-26 05:54:06+00', true, 'reported', 'Osric Vane', 0, NULL),
	(85, 'c897a065a6af6b5b6b13486d788e499d', 315, 389, 315, 390, 'His hired experts insist that the water is clean, but who pays their wages', 'whataboutism', 0.3055, 0.192, false, 'People''s Lantern', '2026-12-26 05:54:06+00', true, 'reported', 'Osric Vane', 0, NULL),
	(86, 'c897a065a6af6b5b6b13486d788e499d', 434, 470, 391, 492, 'faithful errand boy of the polluters', 'name_calling', 0.7186, 0.9382, false, 'People''s Lantern', '2026-12-26 05:54:06+00', true, 'own', NULL, NULL, NULL),
	(87, 'c897a065a6af6b5b6b13486d788e499d', 494, 617, 494, 618, 'Unless the plant is shut tomorrow, sickness will creep into every home in the valley and it will be too late to save anyone', 'fear', 0.4463, 0.606, false, 'People''s Lantern', '2026-12-26 05:54:06+00', true, 'own', NULL, NULL, NULL),
	(88, 'c897a065a6af6b5b6b13486d788e499d', 619, 649, 619, 650, 'There is no middle ground here', 'black_and_white', 0.3377, 0.192, false, 'People''s Lantern', '2026-12-26 05:54:06+00', true, 'own', NULL, NULL, NULL),
	(89, 'c897a065a6af6b5b6b13486d788e499d', 651, 708, 651, 709, 'You stand with the people or you stand with the poisoners', 'black_and_white', 0.4418, 0.5131, false, 'People''s Lantern', '2026-12-26 05:54:06+00', true, 'own', NULL, NULL, NULL),
	(90, 'c897a065a6af6b5b6b13486d788e499d', 793, 810, 757, 839, 'gutless officials', 'name_calling', 0.6377, 0.574, false, 'People''s Lantern', '2026-12-26 05:54:06+00', true, 'own', NULL, NULL, NULL),
	(91, 'c897a065a6af6b5b6b13486d788e499d', 793, 810, 757, 839, 'gutless officials', 'loaded_language', 0.6377, 0.2805, false, 'People''s Lantern', '2026-12-26 05:54:06+00', true, 'own', NULL, NULL, NULL),
	(92, '8ed4e81208bb520bc93a039de965c5e4', 10, 17, 0, 45, 'soaring', 'loaded_language', 0.6464, 0.8349, false, 'People''s Lantern', '2026-12-22 05:54:03+00', true, 'reported', NULL, NULL, NULL),
	(93, '8ed4e81208bb520bc93a039de965c5e4', 331, 358, 325, 436, 'a pathetic, shameful record', 'loaded_language', 0.7485, 0.8504, false, 'People''s Lantern', '2026-12-22 05:54:03+00', true, 'own', NULL, NULL, NULL),
	(94, '8ed4e81208bb520bc93a039de965c5e4', 368, 383, 325, 436, 'timid caretaker', 'name_calling', 0.6552, 0.8687, false, 'People''s Lantern', '2026-12-22 05:54:03+00', true, 'own', NULL, NULL, NULL),
	(95, '8ed4e81208bb520bc93a039de965c5e4', 452, 474, 438, 510, 'bloodsucking landlords', 'loaded_language', 0.6461, 0.5408, false, 'People''s Lantern', '2026-12-22 05:54:03+00', true, 'own', NULL, NULL, NULL),
	(96, '8ed4e81208bb520bc93a039de965c5e4', 452, 474, 438, 510, 'bloodsucking landlords', 'name_calling', 0.6461, 0.3817, false, 'People''s Lantern', '2026-12-22 05:54:03+00', true, 'own', NULL, NULL, NULL),
	(97, '8ed4e81208bb520bc93a039de965c5e4', 585, 644, 585, 645, 'How many more families must be crushed before somebody acts', 'bandwagon', 0.3107, 0.192, false, 'People''s Lantern', '2026-12-22 05:54:03+00', true, 'reported', NULL, NULL, NULL),
	(98, '0c88b18ac6d161c546a1f0965dfc5dd6', 0, 47, 0, 47, 'Wrenfield''s cruel bus cuts will strand the poor', 'loaded_language', 0.4245, 0.5577, false, 'People''s Lantern', '2026-12-11 05:53:59+00', true, 'own', NULL, NULL, NULL),
	(99, '0c88b18ac6d161c546a1f0965dfc5dd6', 190, 202, 119, 254, 'vicious blow', 'loaded_language', 0.8144, 0.8959, false, 'People''s Lantern', '2026-12-11 05:53:59+00', true, 'own', NULL, NULL, NULL),
	(100, '0c88b18ac6d161c546a1f0965dfc5dd6', 256, 293, 256, 294, 'He says that the buses run half empty', 'authority', 0.2618, 0.192, false, 'People''s Lantern', '2026-12-11 05:53:59+00', true, 'reported', 'Tobias Wrenfield', 0, NULL),
	(101, '0c88b18ac6d161c546a1f0965dfc5dd6', 256, 293, 256, 294, 'He says that the buses run half empty', 'whataboutism', 0.2618, 0.192, false, 'People''s Lantern', '2026-12-11 05:53:59+00', true, 'reported', 'Tobias Wrenfield', 0, NULL),
	(102, '0c88b18ac6d161c546a1f0965dfc5dd6', 319, 411, 319, 412, 'This out-of-touch millionaire would not last a single day on the wages that his victims earn', 'causal_oversimplification', 0.4193, 0.192, false, 'People''s Lantern', '2026-12-11 05:53:59+00', true, 'own', NULL, NULL, NULL),
	(103, '0c88b18ac6d161c546a1f0965dfc5dd6', 319, 411, 319, 412, 'This out-of-touch millionaire would not last a single day on the wages that his victims earn', 'whataboutism', 0.4193, 0.192, false, 'People''s Lantern', '2026-12-11 05:53:59+00', true, 'own', NULL, NULL, NULL),
	(104, '0c88b18ac6d161c546a1f0965dfc5dd6', 319, 348, 319, 412, 'This out-of-touch millionaire', 'name_calling', 0.661, 0.8733, false, 'People''s Lantern', '2026-12-11 05:53:59+00', true, 'own', NULL, NULL, NULL),
	(105, '0c88b18ac6d161c546a1f0965dfc5dd6', 414, 535, 414, 536, 'The great economist Lorna Pike has said that public transport always pays for itself, and that ought to settle the matter', 'authority', 0.2298, 0.192, false, 'People''s Lantern', '2026-12-11 05:53:59+00', true, 'reported', 'Lorna Pike', 1, NULL),
	(106, '0c88b18ac6d161c546a1f0965dfc5dd6', 414, 535, 414, 536, 'The great economist Lorna Pike has said that public transport always pays for itself, and that ought to settle the matter', 'whataboutism', 0.2298, 0.192, false, 'People''s Lantern', '2026-12-11 05:53:59+00', true, 'reported', 'Lorna Pike', 1, NULL),
	(107, '0c88b18ac6d161c546a1f0965dfc5dd6', 537, 603, 537, 604, 'But facts mean nothing to the zealots who have hijacked the senate', 'whataboutism', 0.3704, 0.192, false, 'People''s Lantern', '2026-12-11 05:53:59+00', true, 'own', NULL, NULL, NULL),
	(108, '0c88b18ac6d161c546a1f0965dfc5dd6', 563, 603, 537, 604, 'the zealots who have hijacked the senate', 'name_calling', 0.4747, 0.6701, false, 'People''s Lantern', '2026-12-11 05:53:59+00', true, 'own', NULL, NULL, NULL),
	(109, 'ebcd0c0bea9f223d9afa28ae223a7503', 236, 373, 236, 374, '"This is the great water robbery, and Governor Quillon is a shameless thief," Senator Tobias Wrenfield told reporters outside the capitol', 'authority', 0.3251, 0.192, true, 'Northmoor Wire', '2027-01-01 20:18:12+00', true, 'quoted', 'Tobias Wrenfield', 1, NULL),
	(110, 'ebcd0c0bea9f223d9afa28ae223a7503', 245, 268, 236, 374, 'the great water robbery', 'loaded_language', 0.6732, 0.3997, true, 'Northmoor Wire', '2027-01-01 20:18:12+00', true, 'quoted', 'Tobias Wrenfield', 1, NULL),
	(111, 'ebcd0c0bea9f223d9afa28ae223a7503', 245, 268, 236, 374, 'the great water robbery', 'name_calling', 0.6732, 0.3069, true, 'Northmoor Wire', '2027-01-01 20:18:12+00', true, 'quoted', 'Tobias Wrenfield', 1, NULL),
	(112, 'ebcd0c0bea9f223d9afa28ae223a7503', 294, 311, 236, 374, 'a shameless thief', 'name_calling', 0.8221, 0.8957, true, 'Northmoor Wire', '2027-01-01 20:18:12+00', true, 'quoted', 'Tobias Wrenfield', 1, NULL),
	(113, 'ebcd0c0bea9f223d9afa28ae223a7503', 376, 500, 376, 501, 'Edda Marsh, who leads a ratepayers'' group, said that Quillon was an arrogant liar who had betrayed every family in the state', 'authority', 0.3146, 0.192, false, 'Northmoor Wire', '2027-01-01 20:18:12+00', true, 'reported', 'Edda Marsh', 2, NULL),
	(114, 'ebcd0c0bea9f223d9afa28ae223a7503', 429, 500, 376, 501, 'Quillon was an arrogant liar who had betrayed every family in the state', 'name_calling', 0.5289, 0.3501, false, 'Northmoor Wire', '2027-01-01 20:18:12+00', true, 'reported', 'Edda Marsh', 2, NULL),
	(115, 'ebcd0c0bea9f223d9afa28ae223a7503', 549, 567, 534, 568, 'a heartless tyrant', 'name_calling', 0.8177, 0.7658, true, 'Northmoor Wire', '2027-01-01 20:18:12+00', true, 'quoted', NULL, NULL, NULL),
	(116, 'ebcd0c0bea9f223d9afa28ae223a7503', 569, 658, 569, 659, 'Her disgraceful tax will ruin thousands of decent people, and we will fight it to the end', 'authority', 0.5492, 0.192, true, 'Northmoor Wire', '2027-01-01 20:18:12+00', true, 'quoted', NULL, NULL, NULL),
	(117, 'ebcd0c0bea9f223d9afa28ae223a7503', 569, 625, 569, 659, 'Her disgraceful tax will ruin thousands of decent people', 'loaded_language', 0.6596, 0.2545, true, 'Northmoor Wire', '2027-01-01 20:18:12+00', true, 'quoted', NULL, NULL, NULL),
	(118, 'ebcd0c0bea9f223d9afa28ae223a7503', 631, 647, 569, 659, 'we will fight it', 'fear', 0.4831, 0.3867, true, 'Northmoor Wire', '2027-01-01 20:18:12+00', true, 'quoted', NULL, NULL, NULL),
	(119, '0663e45faf5067312802581003600101', 0, 27, 0, 49, 'Outrageous water bill shock', 'loaded_language', 0.5447, 0.9131, false, 'Millrace Courier', '2027-01-01 22:42:11+00', true, 'own', NULL, NULL, NULL),
	(120, '0663e45faf5067312802581003600101', 231, 368, 231, 369, '"This is the great water robbery, and Governor Quillon is a shameless thief," Senator Tobias Wrenfield told reporters outside the capitol', 'authority', 0.3264, 0.192, true, 'Millrace Courier', '2027-01-01 22:42:11+00', true, 'quoted', 'Tobias Wrenfield', 2, NULL),
	(121, '0663e45faf5067312802581003600101', 240, 263, 231, 369, 'the great water robbery', 'loaded_language', 0.6651, 0.3939, true, 'Millrace Courier', '2027-01-01 22:42:11+00', true, 'quoted', 'Tobias Wrenfield', 2, NULL),
	(122, '0663e45faf5067312802581003600101', 240, 263, 231, 369, 'the great water robbery', 'name_calling', 0.6651, 0.2936, true, 'Millrace Courier', '2027-01-01 22:42:11+00', true, 'quoted', 'Tobias Wrenfield', 2, NULL),
	(123, '0663e45faf5067312802581003600101', 289, 306, 231, 369, 'a shameless thief', 'name_calling', 0.8225, 0.8994, true, 'Millrace Courier', '2027-01-01 22:42:11+00', true, 'quoted', 'Tobias Wrenfield', 2, NULL),
	(124, '0663e45faf5067312802581003600101', 371, 495, 371, 496, 'Edda Marsh, who leads a ratepayers'' group, said that Quillon was an arrogant liar who had betrayed every family in the state', 'authority', 0.308, 0.192, false, 'Millrace Courier', '2027-01-01 22:42:11+00', true, 'reported', 'Edda Marsh', 3, NULL),
	(125, '0663e45faf5067312802581003600101', 436, 456, 371, 496, 'an arrogant liar who', 'name_calling', 0.7096, 0.8404, false, 'Millrace Courier', '2027-01-01 22:42:11+00', true, 'reported', 'Edda Marsh', 3, NULL),
	(126, '0663e45faf5067312802581003600101', 544, 562, 529, 563, 'a heartless tyrant', 'name_calling', 0.8179, 0.7743, true, 'Millrace Courier', '2027-01-01 22:42:11+00', true, 'quoted', NULL, NULL, NULL),
	(127, '0663e45faf5067312802581003600101', 564, 653, 564, 654, 'Her disgraceful tax will ruin thousands of decent people, and we will fight it to the end', 'authority', 0.544, 0.192, true, 'Millrace Courier', '2027-01-01 22:42:11+00', true, 'quoted', NULL, NULL, NULL),
	(128, '0663e45faf5067312802581003600101', 564, 620, 564, 654, 'Her disgraceful tax will ruin thousands of decent people', 'loaded_language', 0.6569, 0.2754, true, 'Millrace Courier', '2027-01-01 22:42:11+00', true, 'quoted', NULL, NULL, NULL),
	(129, '0663e45faf5067312802581003600101', 626, 642, 564, 654, 'we will fight it', 'fear', 0.4739, 0.3846, true, 'Millrace Courier', '2027-01-01 22:42:11+00', true, 'quoted', NULL, NULL, NULL),
	(131, 'h4', 22, 29, 10, 30, 'a clown', 'name_calling', 0.9, 0.9, false, 'post.example', '2026-11-23 05:54:22+00', true, 'own', NULL, NULL, NULL),
	(132, 'other', 26, 32, 13, 33, 'a snob', 'name_calling', 0.9, 0.9, false, 'post.example', '2026-12-13 05:54:22+00', true, 'own', NULL, NULL, NULL),
	(136, 'h5', 22, 28, 10, 29, 'a liar', 'name_calling', 0.9, 0.9, false, 'post.example', '2026-12-28 05:54:22+00', true, 'own', NULL, NULL, NULL),
	(137, 'h6', 23, 31, 10, 32, 'a coward', 'name_calling', 0.9, 0.9, false, '(unknown)', '2026-12-29 05:54:22+00', true, 'own', NULL, NULL, NULL),
	(138, 'h6', 49, 59, 33, 60, 'a disaster', 'exaggeration', 0.9, 0.9, false, '(unknown)', '2026-12-29 05:54:22+00', true, 'reported', 'Critics', NULL, NULL),
	(143, 'both', 45, 51, 12, 52, 'crooks', 'name_calling', 0.9, 0.9, false, 'post.example', '2026-12-31 05:54:22+00', true, 'own', NULL, NULL, NULL),
	(144, 'h7', 18, 30, 10, 31, 'spreads lies', 'loaded_language', 0.9, 0.9, false, 'post.example', '2027-01-01 05:54:22+00', true, 'own', NULL, NULL, NULL),
	(145, 'h7', 43, 49, 32, 50, 'doomed', 'fear', 0.9, 0.9, false, 'post.example', '2027-01-01 05:54:22+00', true, 'own', NULL, NULL, NULL),
	(150, 'n16', 246, 261, 240, 270, 'water robberies', 'loaded_language', 0.9, 0.9, false, 'o2', '2026-12-30 10:34:10.057377+00', true, 'own', NULL, NULL, NULL),
	(151, 'n16', 293, 303, 287, 312, 'witch hunt', 'loaded_language', 0.9, 0.9, false, 'o2', '2026-12-30 10:34:10.057377+00', true, 'own', NULL, NULL, NULL),
	(152, 'n9', 246, 264, 240, 273, 'a total Witch-Hunt', 'loaded_language', 0.9, 0.9, false, 'o2', '2026-12-30 14:28:50.304964+00', true, 'own', NULL, NULL, NULL),
	(153, 'n9', 297, 305, 291, 314, 'shameful', 'loaded_language', 0.9, 0.9, false, 'o2', '2026-12-30 14:28:50.304964+00', true, 'own', NULL, NULL, NULL),
	(154, 'n3', 197, 212, 191, 221, 'water robberies', 'loaded_language', 0.9, 0.9, false, 'o3', '2026-12-31 00:52:25.188903+00', true, 'own', NULL, NULL, NULL),
	(155, 'n3', 245, 268, 239, 277, 'the great water robbery', 'loaded_language', 0.9, 0.9, false, 'o3', '2026-12-31 00:52:25.188903+00', true, 'own', NULL, NULL, NULL),
	(156, 'n12', 246, 256, 240, 265, 'witch hunt', 'loaded_language', 0.9, 0.9, false, 'o5', '2026-12-31 10:27:02.774227+00', true, 'own', NULL, NULL, NULL),
	(157, 'n12', 287, 302, 281, 311, 'water robberies', 'loaded_language', 0.9, 0.9, false, 'o5', '2026-12-31 10:27:02.774227+00', true, 'own', NULL, NULL, NULL),
	(158, 'n7', 197, 205, 191, 214, 'shameful', 'loaded_language', 0.9, 0.9, false, 'o0', '2026-12-31 12:19:35.97383+00', true, 'own', NULL, NULL, NULL),
	(159, 'n7', 238, 261, 232, 270, 'the great water robbery', 'loaded_language', 0.9, 0.9, false, 'o0', '2026-12-31 12:19:35.97383+00', true, 'own', NULL, NULL, NULL),
	(146, 'n8', 197, 212, 191, 221, 'water robberies', 'loaded_language', 0.9, 0.9, false, 'The Herald', '2027-01-01 17:44:29.422267+00', true, 'own', NULL, NULL, NULL),
	(147, 'n8', 245, 255, 239, 264, 'witch hunt', 'loaded_language', 0.9, 0.9, false, 'The Herald', '2027-01-01 17:44:29.422267+00', true, 'own', NULL, NULL, NULL),
	(148, 'n17', 246, 264, 240, 273, 'a total Witch-Hunt', 'loaded_language', 0.9, 0.9, false, 'The Herald', '2027-01-01 18:37:47.174547+00', true, 'own', NULL, NULL, NULL),
	(149, 'n17', 297, 305, 291, 314, 'shameful', 'loaded_language', 0.9, 0.9, false, 'The Herald', '2027-01-01 18:37:47.174547+00', true, 'own', NULL, NULL, NULL),
	(139, 'h3', 24, 32, 10, 33, 'a tyrant', 'name_calling', 0.9, 0.9, false, 'The Herald', '2026-12-30 05:54:22+00', true, 'own', NULL, NULL, NULL),
	(140, 'h3', 51, 59, 34, 60, 'shameful', 'loaded_language', 0.9, 0.9, true, 'The Herald', '2026-12-30 05:54:22+00', true, 'quoted', 'William Harrow', 0, NULL),
	(160, 'n5', 197, 220, 191, 229, 'the great water robbery', 'loaded_language', 0.9, 0.9, false, 'o5', '2026-12-31 16:00:40.034874+00', true, 'own', NULL, NULL, NULL),
	(161, 'n5', 253, 268, 247, 277, 'water robberies', 'loaded_language', 0.9, 0.9, false, 'o5', '2026-12-31 16:00:40.034874+00', true, 'own', NULL, NULL, NULL),
	(162, 'n2', 197, 212, 191, 221, 'water robberies', 'loaded_language', 0.9, 0.9, false, 'o2', '2026-12-31 17:05:11.880235+00', true, 'own', NULL, NULL, NULL),
	(163, 'n2', 246, 269, 240, 278, 'the great water robbery', 'loaded_language', 0.9, 0.9, false, 'o2', '2026-12-31 17:05:11.880235+00', true, 'own', NULL, NULL, NULL),
	(164, 'n13', 246, 256, 240, 265, 'witch hunt', 'loaded_language', 0.9, 0.9, false, 'o6', '2026-12-31 17:47:51.733097+00', true, 'own', NULL, NULL, NULL),
	(165, 'n13', 290, 298, 284, 307, 'shameful', 'loaded_language', 0.9, 0.9, false, 'o6', '2026-12-31 17:47:51.733097+00', true, 'own', NULL, NULL, NULL),
	(166, 'n15', 197, 215, 191, 224, 'a total Witch-Hunt', 'loaded_language', 0.9, 0.9, false, 'o1', '2026-12-31 21:37:46.202566+00', true, 'own', NULL, NULL, NULL),
	(167, 'n15', 248, 271, 242, 280, 'the great water robbery', 'loaded_language', 0.9, 0.9, false, 'o1', '2026-12-31 21:37:46.202566+00', true, 'own', NULL, NULL, NULL),
	(168, 'n11', 197, 207, 191, 216, 'witch hunt', 'loaded_language', 0.9, 0.9, false, 'o4', '2027-01-01 02:08:08.697296+00', true, 'own', NULL, NULL, NULL),
	(169, 'n11', 240, 263, 234, 272, 'the great water robbery', 'loaded_language', 0.9, 0.9, false, 'o4', '2027-01-01 02:08:08.697296+00', true, 'own', NULL, NULL, NULL),
	(170, 'n14', 197, 220, 191, 229, 'the great water robbery', 'loaded_language', 0.9, 0.9, false, 'o0', '2027-01-01 08:55:41.524495+00', true, 'own', NULL, NULL, NULL),
	(171, 'n14', 253, 261, 247, 270, 'shameful', 'loaded_language', 0.9, 0.9, false, 'o0', '2027-01-01 08:55:41.524495+00', true, 'own', NULL, NULL, NULL),
	(172, 'n6', 246, 256, 240, 265, 'witch hunt', 'loaded_language', 0.9, 0.9, false, 'o6', '2027-01-01 10:19:43.600456+00', true, 'own', NULL, NULL, NULL),
	(173, 'n6', 289, 304, 283, 313, 'water robberies', 'loaded_language', 0.9, 0.9, false, 'o6', '2027-01-01 10:19:43.600456+00', true, 'own', NULL, NULL, NULL),
	(174, 'n4', 197, 212, 191, 221, 'water robberies', 'loaded_language', 0.9, 0.9, false, 'o4', '2027-01-01 12:44:29.422267+00', true, 'own', NULL, NULL, NULL),
	(175, 'n4', 245, 255, 239, 264, 'witch hunt', 'loaded_language', 0.9, 0.9, false, 'o4', '2027-01-01 12:44:29.422267+00', true, 'own', NULL, NULL, NULL),
	(176, 'n10', 246, 264, 240, 273, 'a total Witch-Hunt', 'loaded_language', 0.9, 0.9, false, 'o3', '2027-01-01 13:37:47.174547+00', true, 'own', NULL, NULL, NULL),
	(177, 'n10', 297, 305, 291, 314, 'shameful', 'loaded_language', 0.9, 0.9, false, 'o3', '2027-01-01 13:37:47.174547+00', true, 'own', NULL, NULL, NULL),
	(178, 'n1', 246, 269, 240, 278, 'the great water robbery', 'loaded_language', 0.9, 0.9, false, 'o1', '2027-01-01 15:47:38.83383+00', true, 'own', NULL, NULL, NULL),
	(179, 'n1', 302, 310, 296, 319, 'shameful', 'loaded_language', 0.9, 0.9, false, 'o1', '2027-01-01 15:47:38.83383+00', true, 'own', NULL, NULL, NULL),
	(180, 'n0', 246, 264, 240, 273, 'a total Witch-Hunt', 'loaded_language', 0.9, 0.9, false, 'o0', '2027-01-01 16:03:11.854435+00', true, 'own', NULL, NULL, NULL),
	(181, 'n0', 297, 305, 291, 314, 'shameful', 'loaded_language', 0.9, 0.9, false, 'o0', '2027-01-01 16:03:11.854435+00', true, 'own', NULL, NULL, NULL),
	(190, '50ea1f631260e80ec5ef139552c86dbc', 29, 60, 12, 100, 'a spineless puppet of the banks', 'name_calling', 0.7182, 0.8721, false, '(unknown)', '2027-01-02 05:54:25.965013+00', false, 'own', NULL, NULL, NULL),
	(191, '50ea1f631260e80ec5ef139552c86dbc', 66, 99, 12, 100, 'her shameful tax will ruin us all', 'loaded_language', 0.6357, 0.451, false, '(unknown)', '2027-01-02 05:54:25.965013+00', false, 'own', NULL, NULL, NULL),
	(192, 'cb40b69ed675ea680a1cc371e78df71c', 0, 13, 0, 13, 'Élodie speaks', 'authority', 0.2047, 0.192, false, 'Gazette', '2026-12-30 05:54:22+00', true, 'own', NULL, NULL, NULL),
	(193, 'cb40b69ed675ea680a1cc371e78df71c', 15, 79, 15, 80, 'Senator Wrenfield, that greedy clown, wants to wreck the harbour', 'whataboutism', 0.4862, 0.192, false, 'Gazette', '2026-12-30 05:54:22+00', true, 'reported', 'Élodie Brandt', 0, NULL),
	(194, 'cb40b69ed675ea680a1cc371e78df71c', 39, 51, 15, 80, 'greedy clown', 'name_calling', 0.8233, 0.9071, false, 'Gazette', '2026-12-30 05:54:22+00', true, 'reported', 'Élodie Brandt', 0, NULL),
	(195, 'cb40b69ed675ea680a1cc371e78df71c', 62, 79, 15, 80, 'wreck the harbour', 'loaded_language', 0.5808, 0.7234, false, 'Gazette', '2026-12-30 05:54:22+00', true, 'reported', 'Élodie Brandt', 0, NULL),
	(196, 'cb40b69ed675ea680a1cc371e78df71c', 81, 118, 81, 119, '“He is a traitor,” said Élodie Brandt', 'authority', 0.3655, 0.192, true, 'Gazette', '2026-12-30 05:54:22+00', true, 'quoted', 'Élodie Brandt', 0, NULL),
	(197, 'cb40b69ed675ea680a1cc371e78df71c', 82, 97, 81, 119, 'He is a traitor', 'name_calling', 0.6234, 0.49, true, 'Gazette', '2026-12-30 05:54:22+00', true, 'quoted', 'Élodie Brandt', 0, NULL),
	(182, 'redo', 25, 32, 12, 33, 'a miser', 'name_calling', 0.9, 0.9, false, 'The Herald', '2026-12-21 05:54:22+00', true, 'own', NULL, NULL, NULL),
	(183, 'redo', 47, 52, 34, 53, 'cruel', 'loaded_language', 0.9, 0.9, false, 'The Herald', '2026-12-21 05:54:22+00', true, 'own', NULL, NULL, NULL),
	(184, 'h2', 25, 31, 10, 32, 'a bore', 'name_calling', 0.9, 0.9, false, 'The Herald', '2026-12-25 05:54:22+00', true, 'own', NULL, NULL, NULL),
	(185, 'h2', 47, 55, 33, 56, 'a puppet', 'name_calling', 0.9, 0.9, false, 'The Herald', '2026-12-25 05:54:22+00', true, 'own', NULL, NULL, NULL),
	(186, 'h1', 27, 36, 10, 37, 'a wrecker', 'name_calling', 0.9, 0.9, false, 'The Herald', '2026-12-31 05:54:22+00', true, 'own', NULL, NULL, NULL),
	(187, 'h1', 56, 63, 38, 64, 'a fraud', 'name_calling', 0.9, 0.9, false, 'The Herald', '2026-12-31 05:54:22+00', true, 'own', NULL, NULL, NULL),
	(188, 'h1', 79, 87, 65, 88, 'a stooge', 'name_calling', 0.9, 0.9, false, 'The Herald', '2026-12-31 05:54:22+00', true, 'own', NULL, NULL, NULL),
	(189, 'earlier-copy', 22, 28, 10, 29, 'a liar', 'name_calling', 0.9, 0.9, false, 'The Herald', '2026-12-27 05:54:22+00', true, 'own', NULL, NULL, NULL),
	(198, 'last', 29, 37, 12, 38, 'a menace', 'name_calling', 0.9, 0.9, false, 'Averly Ledger', '2027-01-02 05:54:22+00', true, 'own', NULL, NULL, NULL),
	(199, 'unfollowed', 35, 45, 18, 46, 'a parasite', 'name_calling', 0.9, 0.9, false, 'Averly Ledger', '2027-01-02 05:54:22+00', true, 'own', NULL, NULL, NULL);
INSERT INTO public.story_keys VALUES
	(60139168503019581, 1),
	(233567906818831594, 1),
	(275388793468580648, 1),
	(351359406061553740, 1),
	(489688452601312922, 1),
	(505093477061113119, 1),
	(514231998032612914, 1),
	(613478620188850843, 1),
	(830894468950687470, 1),
	(958327633463919319, 1),
	(964096579131420563, 1),
	(1087453810415350198, 1),
	(1270652475097066067, 1),
	(2114684324941627818, 1),
	(2294948897834265970, 1),
	(2385877767978471719, 1),
	(34392406101601087, 2),
	(163132919443757083, 2),
	(247710107724988968, 2),
	(350808689319054802, 2),
	(383779259050153975, 2),
	(388772527742862112, 2),
	(399647945314586538, 2),
	(438062468563818131, 2),
	(594808186840160102, 2),
	(676630841066254604, 2),
	(809306278761066062, 2),
	(933668723806702544, 2),
	(938509503829276452, 2),
	(1391450700041770128, 2),
	(1575498149393056478, 2),
	(1612608020465057864, 2),
	(32942774717353141, 3),
	(197917338524975157, 3),
	(238596479428237437, 3),
	(283484264002897617, 3),
	(481547350737400750, 3),
	(550644670496102686, 3),
	(804479325322949299, 3),
	(987137827869173278, 3),
	(1105717345054517604, 3),
	(1148759092719186948, 3),
	(1208954005938860313, 3),
	(1251799355669179246, 3),
	(1611794391891480407, 3),
	(1656980458426114028, 3),
	(1675669236584609625, 3),
	(2434081842057586614, 3),
	(100584008965503584, 4),
	(309891352167986998, 4),
	(311245346723973309, 4),
	(414590046338162332, 4),
	(486956144963220565, 4),
	(699021708419309462, 4),
	(716081050162146170, 4),
	(729315717845623513, 4),
	(877047589365497305, 4),
	(895795230944502720, 4),
	(1299128824346301764, 4),
	(1705764833743930118, 4),
	(1737419759850297818, 4),
	(2065151755541335954, 4),
	(2269578610584709118, 4),
	(2343366684815761887, 4),
	(108085050572885448, 5),
	(154603310943269112, 5),
	(158290767224372044, 5),
	(451474405195639615, 5),
	(536316285918228389, 5),
	(789550318768108392, 5),
	(883753947698659519, 5),
	(958264915913350366, 5),
	(1056595036023931527, 5),
	(1279521984304593157, 5),
	(1349199030255021449, 5),
	(1369489756399165535, 5),
	(1375006139297146709, 5),
	(1418357933337384661, 5),
	(1472846007699878237, 5),
	(1635210832498154421, 5),
	(115196839124502033, 6),
	(176214321481474906, 6),
	(238705121252191924, 6),
	(293670640617456394, 6),
	(295056017404358026, 6),
	(574601765039950433, 6),
	(585986296374938947, 6),
	(740307290556740519, 6),
	(952929166047075490, 6),
	(959892076280403526, 6),
	(1169222260437349945, 6),
	(1498373127664608631, 6),
	(1523950013141269735, 6),
	(2022283457923920668, 6),
	(2274709543062501199, 6),
	(2298551493139350193, 6),
	(111381375166111964, 7),
	(357566438180703530, 7),
	(476045321635239414, 7),
	(699037290674923200, 7),
	(894133212045343800, 7),
	(956839085160376179, 7),
	(979835008602873424, 7),
	(1096640493970057203, 7),
	(1103539547887723126, 7),
	(1199169263607810056, 7),
	(1268299523945600618, 7),
	(1276732294725581527, 7),
	(1441454929296573213, 7),
	(1517507862101917051, 7),
	(1817804148839208462, 7),
	(2384935483626730756, 7),
	(188743420635425950, 8),
	(280247629529608680, 8),
	(616603718672318540, 8),
	(619838169548611203, 8),
	(777182616018578665, 8),
	(855922226981026194, 8),
	(956033963445034934, 8),
	(1021798349162007107, 8),
	(1143684440440459622, 8),
	(1299161875481532851, 8),
	(1412803155247787503, 8),
	(1591471318824027842, 8),
	(1628570486292288944, 8),
	(1761021244433902705, 8),
	(1806967689671445014, 8),
	(1824291943154972152, 8),
	(139170295476002941, 9),
	(264527050228417994, 9),
	(313156454317656905, 9),
	(424829417633452856, 9),
	(487963729989781423, 9),
	(851229547120561211, 9),
	(992692813983627082, 9),
	(1064333407293429760, 9),
	(1198418395540623478, 9),
	(1252463120242484868, 9),
	(1441824646187384825, 9),
	(1622148348581313198, 9),
	(1716767840425807724, 9),
	(1830175552973188846, 9),
	(1844567079574060979, 9),
	(1898619802676677361, 9),
	(42592032454507150, 10),
	(130601553220482580, 10),
	(243382988159766414, 10),
	(438584528593800441, 10),
	(510904839774619610, 10),
	(674564146820120883, 10),
	(696749459066781292, 10),
	(868958304615251109, 10),
	(879446639614144173, 10),
	(897124499168555530, 10),
	(952257884739176638, 10),
	(1015364582049791093, 10),
	(1235881944249718506, 10),
	(1385128299465703152, 10),
	(2110043858822707732, 10),
	(2173863512203397503, 10),
	(54689810743544818, 11),
	(429623305519295620, 11),
	(537708877469530009, 11),
	(583893170591682239, 11),
	(664347920792081671, 11),
	(859412225431121724, 11),
	(900056682059013843, 11),
	(902051844524484202, 11),
	(925722615535271731, 11),
	(1099091834594936019, 11),
	(1125577854096057101, 11),
	(1136315184172597322, 11),
	(1248055483829346541, 11),
	(1262933183153863136, 11),
	(1279357247496107215, 11),
	(1558167649864647406, 11),
	(130881278777621544, 12),
	(349708302754296170, 12),
	(352871076062340501, 12),
	(546581919520481767, 12),
	(698052385631485886, 12),
	(792382425108235551, 12),
	(1143062688602817875, 12),
	(1398207347349558254, 12),
	(1407525087949044703, 12),
	(1666970718754739453, 12),
	(1697531914544920408, 12),
	(1764592466410476624, 12),
	(1910499593649762316, 12),
	(2470359451965276263, 12),
	(2474143231134736126, 12),
	(2772580045157115369, 12),
	(138875240661320759, 13),
	(176536978956954691, 13),
	(316026553374317223, 13),
	(645855806796261555, 13),
	(951757562876308344, 13),
	(1114222031752567775, 13),
	(1254241504994327813, 13),
	(1338338903722817840, 13),
	(1466864748465196934, 13),
	(1618318190060917289, 13),
	(2022725495410999761, 13),
	(2065878722843093751, 13),
	(2156089229678362062, 13),
	(2227083920642285255, 13),
	(2280267990164033658, 13),
	(2442855361864181532, 13),
	(1812826043512473, 14),
	(59459287486514920, 14),
	(89673679206512593, 14),
	(146483427156612802, 14),
	(408159897755499784, 14),
	(593768829723754612, 14),
	(662472253393787583, 14),
	(899611234214199120, 14),
	(1137479830243481013, 14),
	(1176072222247213318, 14),
	(1355491282879681581, 14),
	(1430511595169391202, 14),
	(1534993650923163570, 14),
	(1654036391299552509, 14),
	(1744409779341545850, 14),
	(1909892347128676733, 14),
	(50252570843078764, 15),
	(138467471243445492, 15),
	(309981223415957935, 15),
	(339219693642754020, 15),
	(619598549126464945, 15),
	(1286530559630547256, 15),
	(1364100769605393500, 15),
	(1383086739912066240, 15),
	(1583921246559104622, 15),
	(1612606904009219100, 15),
	(1736840374155627518, 15),
	(1748175190145620894, 15),
	(1792715156856743984, 15),
	(1946233694632351134, 15),
	(2236278769131655340, 15),
	(2326297411671050160, 15),
	(138875240661320759, 16),
	(316026553374317223, 16),
	(645855806796261555, 16),
	(951757562876308344, 16),
	(1114222031752567775, 16),
	(1338338903722817840, 16),
	(1466864748465196934, 16),
	(1618318190060917289, 16),
	(2022725495410999761, 16),
	(2065878722843093751, 16),
	(2156089229678362062, 16),
	(2280267990164033658, 16),
	(2442855361864181532, 16),
	(2442976032835656106, 16),
	(2687651556073954542, 16),
	(2816650755712292339, 16),
	(2194039559784087, 17),
	(25282780140249386, 17),
	(46022934112270453, 17),
	(154848800053091073, 17),
	(209138255036738662, 17),
	(326573710630925249, 17),
	(400954524985729658, 17),
	(683748001890663238, 17),
	(1058827267251000825, 17),
	(1135875049068516032, 17),
	(1137165410493354058, 17),
	(1446368689415773423, 17),
	(1510907941670297000, 17),
	(1577015379376277546, 17),
	(1649305518582409336, 17),
	(1708085213593791234, 17),
	(21770040744366929, 19),
	(571089395741066568, 19),
	(670260147357206588, 19),
	(1091485790906664484, 19),
	(1705186190005198647, 19),
	(2068322100180637891, 19),
	(2372390025153377009, 19),
	(2372641399559680482, 19),
	(3327840891728058890, 19),
	(3864278453837557462, 19),
	(3940198831018932042, 19),
	(4753759230994409945, 19),
	(5237341602023705836, 19),
	(5303850843408488890, 19),
	(5666625753084357161, 19),
	(6040785673941756888, 19),
	(533375026710853425, 20),
	(697856533479316734, 20),
	(788832659238372641, 20),
	(1472534189107700129, 20),
	(3448352076902662256, 20),
	(3743125065778567492, 20),
	(3980867931964402102, 20),
	(4406034235927245225, 20),
	(4458862994813738835, 20),
	(4612148100131056657, 20),
	(5279244642140574066, 20),
	(5907526235915388924, 20),
	(6015466366702825069, 20),
	(6786291519217658508, 20),
	(7103004968207073263, 20),
	(7252408705515078899, 20),
	(775428137840019755, 22),
	(808426289380560719, 22),
	(992803878418147816, 22),
	(1115311702697159732, 22),
	(1124606023180998723, 22),
	(1197541571568232816, 22),
	(2524964297842622044, 22),
	(2703375140902824341, 22),
	(3338687774350991134, 22),
	(4276677554359106788, 22),
	(4432977544280051917, 22),
	(4548969182322473945, 22),
	(4553550774306029859, 22),
	(5538334212031300135, 22),
	(5689508300772126565, 22),
	(5828328625143138302, 22),
	(63764026636632810, 23),
	(716235248927388060, 23),
	(1016590740919855974, 23),
	(1557149216257802435, 23),
	(1733857107054002813, 23),
	(2356539537668289828, 23),
	(3729489331429220402, 23),
	(3843931943587015967, 23),
	(3901898138462606133, 23),
	(4209616732061879989, 23),
	(4926346439386959568, 23),
	(5542297645504446286, 23),
	(5697500973901513391, 23),
	(5984179839418801497, 23),
	(6631299697784628907, 23),
	(6775861821335518946, 23),
	(92293900539395406, 24),
	(753471335780571678, 24),
	(1308649606158953797, 24),
	(1611271612414530844, 24),
	(1723619789344292587, 24),
	(1763102482252443370, 24),
	(2054289198928367630, 24),
	(2407352014244892707, 24),
	(2977880923939256368, 24),
	(3396891402917683886, 24),
	(3552541864544783059, 24),
	(4085053819428832148, 24),
	(4211142654437159035, 24),
	(4487866059198450762, 24),
	(5307733844390148301, 24),
	(5318862519497132780, 24),
	(342522666575519262, 25),
	(348983281212949518, 25),
	(454644906548736137, 25),
	(764846501291320804, 25),
	(1126029079213866495, 25),
	(1206268947080339411, 25),
	(1963159784113732204, 25),
	(2485140280025560539, 25),
	(2497781750009177606, 25),
	(2924318461936439896, 25),
	(3205774146837580595, 25),
	(3410050936743045715, 25),
	(4488317507682647813, 25),
	(5323871357874479585, 25),
	(5374762826464800757, 25),
	(5738030434996601075, 25),
	(117908014145014717, 27),
	(664610665702876579, 27),
	(736410329764195891, 27),
	(1057403107127119021, 27),
	(1818145402605506711, 27),
	(2032514798527940457, 27),
	(2184557836109322103, 27),
	(3316895234961888529, 27),
	(3591308759970267060, 27),
	(5469676032861382435, 27),
	(5781818997903376122, 27),
	(6349641756616604589, 27),
	(7051211176870524325, 27),
	(7439893452621416511, 27),
	(7574308249741001143, 27),
	(8250774611269744899, 27),
	(544517222455428828, 28),
	(2052292663370267950, 28),
	(2673008013751376321, 28),
	(2704199421495533862, 28),
	(3085832603484499668, 28),
	(3948183490728944629, 28),
	(4183107305769090030, 28),
	(5202784324626138100, 28),
	(5271030800266008417, 28),
	(5448045945530651573, 28),
	(5775375477158714170, 28),
	(6067395412438010978, 28),
	(6638529455811785074, 28),
	(6774813675840311957, 28),
	(7221978851321643497, 28),
	(7413983332880540995, 28),
	(47247598899697823, 29),
	(-6199253506822209743, 29),
	(-2739017766754780206, 29),
	(-725144350287891594, 29),
	(22126112256761772, 30),
	(603361253451485516, 30),
	(1003324666621205565, 30),
	(1715019726813918381, 30),
	(1795241557599180364, 30),
	(2233286251781088969, 30),
	(2921693613196484940, 30),
	(4015424557616861167, 30),
	(4065315942492148389, 30),
	(4413789376457791256, 30),
	(4798696833466025193, 30),
	(6709743563451406070, 30),
	(7180845196391965989, 30),
	(7584066704084221604, 30),
	(7732905515366062782, 30),
	(8551506359297442966, 30),
	(457603328295824628, 31),
	(1058028537428508733, 31),
	(1583704536802931460, 31),
	(1753522205149402592, 31),
	(2073713695440917716, 31),
	(2230748052606984871, 31),
	(2276598179783442314, 31),
	(2369327401837562662, 31),
	(2457533140887633180, 31),
	(3338846651977187046, 31),
	(3430988565366243769, 31),
	(3668506360989686084, 31),
	(4045685570974423235, 31),
	(4075825141054566426, 31),
	(4091598975029470965, 31),
	(4104776825118946227, 31),
	(22126112256761772, 32),
	(244546311957567378, 32),
	(772738959260096533, 32),
	(796204022385957465, 32),
	(864975199696797741, 32),
	(1608637158342385682, 32),
	(1729333679713203641, 32),
	(1935990534488583004, 32),
	(2714594230055144377, 32),
	(3304474751319691180, 32),
	(3571841559248017068, 32),
	(3584614633428240694, 32),
	(4091360909406985007, 32),
	(4130841261849293068, 32),
	(4751957358014286984, 32),
	(4997611338873409609, 32),
	(275755096224614622, 33),
	(864975199696797741, 33),
	(1608637158342385682, 33),
	(1662279782573289154, 33),
	(1729333679713203641, 33),
	(1819461356840555942, 33),
	(2459268000214795746, 33),
	(2707815045601662646, 33),
	(3168565126803712577, 33),
	(3439712672647502575, 33),
	(3534518595414212584, 33),
	(3584614633428240694, 33),
	(3791358870482830339, 33),
	(3836939811548242753, 33),
	(4321680663610820276, 33),
	(4352434902374593012, 33),
	(184281053844317353, 34),
	(389479027040909387, 34),
	(629544888782058685, 34),
	(1628518823363161696, 34),
	(2079108874276187939, 34),
	(2119117237546447004, 34),
	(2224658717453537099, 34),
	(2232111594434374572, 34),
	(2442855361864181532, 34),
	(2749723268459759453, 34),
	(3027016639081622503, 34),
	(3756062595087532819, 34),
	(4628944202259812543, 34),
	(5669903412018963837, 34),
	(6467147235185844313, 34),
	(6560214239197727721, 34),
	(22126112256761772, 35),
	(186060878335725563, 35),
	(195100429832623006, 35),
	(470866308873055404, 35),
	(552766866612412918, 35),
	(860667106125031376, 35),
	(1069108028670809880, 35),
	(1071309921679518595, 35),
	(1072698194158705876, 35),
	(1430899158370270278, 35),
	(1990939084125094807, 35),
	(2094481499554737105, 35),
	(3517288247689806104, 35),
	(3548673271389858211, 35),
	(3706292216422022180, 35),
	(3848279802764442547, 35),
	(111515473619707028, 36),
	(665965160863702886, 36),
	(1755658871704622450, 36),
	(2049881175018879065, 36),
	(2073665668811016753, 36),
	(2232111594434374572, 36),
	(2392060994298824633, 36),
	(2442855361864181532, 36),
	(3091547673987450178, 36),
	(3536080036777021121, 36),
	(3539052550294083161, 36),
	(4352295940642945490, 36),
	(4589295690883858172, 36),
	(5303323617603363208, 36),
	(5573620488279829169, 36),
	(5628818242278135483, 36),
	(1059908663144325549, 37),
	(1439666327397458364, 37),
	(1699147271516359571, 37),
	(1885391155345688308, 37),
	(2087369464303014401, 37),
	(2232111594434374572, 37),
	(2242736708422521827, 37),
	(2405383358660226022, 37),
	(2442855361864181532, 37),
	(2728581207770231022, 37),
	(3185846652867112594, 37),
	(3667063711769296497, 37),
	(3691182770701063615, 37),
	(3986791487522922826, 37),
	(4077738773902382240, 37),
	(4437483565821637919, 37),
	(37557410318791202, 38),
	(303937564037996830, 38),
	(369826368206034220, 38),
	(387776699897160521, 38),
	(424003414473205003, 38),
	(580874076792753989, 38),
	(1055981866301294629, 38),
	(1402422023086203954, 38),
	(1734090779765255127, 38),
	(1932322887861388757, 38),
	(2232111594434374572, 38),
	(2299117614950820525, 38),
	(2442855361864181532, 38),
	(3368880637798909305, 38),
	(3917808555451788792, 38),
	(4073402474845093450, 38),
	(22126112256761772, 39),
	(716937699409236472, 39),
	(764875687673201362, 39),
	(925765247589727152, 39),
	(1054534860034397537, 39),
	(1306821917061467178, 39),
	(1798348976981599791, 39),
	(1990939084125094807, 39),
	(2290373292719591566, 39),
	(2843801663837615568, 39),
	(3256496245574556158, 39),
	(3702223855238096487, 39),
	(4097486987136090433, 39),
	(4593152666803273229, 39),
	(5451303799775145026, 39),
	(5710529407877915149, 39),
	(1299095866872712790, 40),
	(1420278369334291643, 40),
	(1473423452855215296, 40),
	(1851295127697632710, 40),
	(1940537029927178841, 40),
	(2144894939365492966, 40),
	(2173112583306744024, 40),
	(2232111594434374572, 40),
	(2442855361864181532, 40),
	(3188325516731489995, 40),
	(3487154345548629578, 40),
	(3615107967882243039, 40),
	(4060772752422270510, 40),
	(4176340252895290037, 40),
	(4497468531216478177, 40),
	(4505381344398959675, 40),
	(22126112256761772, 41),
	(70402642761455924, 41),
	(248330523218761824, 41),
	(1146258734062785360, 41),
	(1753194798575853790, 41),
	(1811116860809576165, 41),
	(2232111594434374572, 41),
	(2442855361864181532, 41),
	(2920854032741278918, 41),
	(3312225331842997569, 41),
	(4163245854713263353, 41),
	(4637874968766349074, 41),
	(5368516566351314287, 41),
	(5466840858529560660, 41),
	(5878120778952610445, 41),
	(6514025516790518957, 41),
	(409759204165584883, 42),
	(1181819568507936829, 42),
	(1268818961222006235, 42),
	(1328432300238787164, 42),
	(1470548916428329807, 42),
	(1718106693681792403, 42),
	(1731469728244946545, 42),
	(1951892855040945367, 42),
	(2232111594434374572, 42),
	(2442855361864181532, 42),
	(3562397718891055285, 42),
	(3591693435705067636, 42),
	(3640802491442396162, 42),
	(3678210791144178326, 42),
	(3693083674851359094, 42),
	(4309603467124390653, 42),
	(22126112256761772, 43),
	(289713052577188232, 43),
	(1058028537428508733, 43),
	(1631482964058984987, 43),
	(2230748052606984871, 43),
	(2488876562515388508, 43),
	(2792062618048015191, 43),
	(3295998285102819888, 43),
	(3309463317074235329, 43),
	(3544611801393542758, 43),
	(3546678329939161546, 43),
	(4104776825118946227, 43),
	(4216230076834703184, 43),
	(4588071077875679295, 43),
	(6932319347491123057, 43),
	(7453483269297859064, 43),
	(22126112256761772, 44),
	(603361253451485516, 44),
	(1003324666621205565, 44),
	(1715019726813918381, 44),
	(1795241557599180364, 44),
	(2233286251781088969, 44),
	(2921693613196484940, 44),
	(4015424557616861167, 44),
	(4065315942492148389, 44),
	(4413789376457791256, 44),
	(4798696833466025193, 44),
	(6709743563451406070, 44),
	(7180845196391965989, 44),
	(7584066704084221604, 44),
	(7732905515366062782, 44),
	(8551506359297442966, 44),
	(457603328295824628, 45),
	(1058028537428508733, 45),
	(1583704536802931460, 45),
	(1753522205149402592, 45),
	(2073713695440917716, 45),
	(2230748052606984871, 45),
	(2276598179783442314, 45),
	(2369327401837562662, 45),
	(2457533140887633180, 45),
	(3338846651977187046, 45),
	(3430988565366243769, 45),
	(3668506360989686084, 45),
	(4045685570974423235, 45),
	(4075825141054566426, 45),
	(4091598975029470965, 45),
	(4104776825118946227, 45),
	(435323945046658946, 46),
	(601945160404423167, 46),
	(624323882929120684, 46),
	(850732618023710280, 46),
	(1058028537428508733, 46),
	(1124692047618050427, 46),
	(1236936773743663652, 46),
	(2077910141328876911, 46),
	(2114015633263416961, 46),
	(2230748052606984871, 46),
	(2232111594434374572, 46),
	(2442855361864181532, 46),
	(4104776825118946227, 46),
	(4432076627943168900, 46),
	(4554615839600106129, 46),
	(4922188520712140263, 46),
	(918284305285637449, 47),
	(1058028537428508733, 47),
	(1149362792664000792, 47),
	(1579394980552807805, 47),
	(1943935376986002632, 47),
	(2230748052606984871, 47),
	(2246956201162373468, 47),
	(2467468880913449821, 47),
	(2488876562515388508, 47),
	(2982409837883430136, 47),
	(3153777613828567317, 47),
	(3400196491778923980, 47),
	(4104776825118946227, 47),
	(4110538710627239297, 47),
	(4262893439614511743, 47),
	(4471551029056766463, 47),
	(128589385340911713, 48),
	(354190161689056288, 48),
	(1338746487276490184, 48),
	(1790972766138091713, 48),
	(1821757252606022477, 48),
	(3699347560575863815, 48),
	(3826448211119163583, 48),
	(4245986196615975359, 48),
	(4543084745338629279, 48),
	(5124622961776187682, 48),
	(5404388321410474237, 48),
	(5857329590921614959, 48),
	(6928437074398223976, 48),
	(6994713892251143493, 48),
	(7199630542297599451, 48),
	(7656013820477059332, 48),
	(31643355300840902, 49),
	(70439529655655141, 49),
	(1083204821993667443, 49),
	(1410042989956115288, 49),
	(1689674083031093471, 49),
	(2155348743548289090, 49),
	(2267221250750279154, 49),
	(2866703158320636741, 49),
	(2966134579309898045, 49),
	(3348353024037164691, 49),
	(4232957107504224275, 49),
	(4245486840948004402, 49),
	(4530607213353888975, 49),
	(4752912203025696820, 49),
	(5109893448232667404, 49),
	(5190044323139473697, 49),
	(63764026636632810, 50),
	(716235248927388060, 50),
	(1016590740919855974, 50),
	(1557149216257802435, 50),
	(1733857107054002813, 50),
	(2356539537668289828, 50),
	(3729489331429220402, 50),
	(3843931943587015967, 50),
	(3901898138462606133, 50),
	(4209616732061879989, 50),
	(4926346439386959568, 50),
	(5542297645504446286, 50),
	(5697500973901513391, 50),
	(5984179839418801497, 50),
	(6631299697784628907, 50),
	(6775861821335518946, 50),
	(397058940169614837, 51),
	(631514167015094121, 51),
	(3480397202068779176, 51),
	(5770488179612881248, 51),
	(6297536146305326752, 51),
	(8656787896565703171, 51),
	(9105473469686738357, 51),
	(-7962894756435855093, 51),
	(-5706838071832502770, 51),
	(-5323308143105650200, 51),
	(-4336729895237626986, 51),
	(-3232132441070282005, 51),
	(-1994393109117561917, 51),
	(-1816624447872782591, 51),
	(-714571139184857910, 51),
	(66091733797915617, 52),
	(91404809039215560, 52),
	(1742952747047301003, 52),
	(2126355393222302302, 52),
	(3160906610691813704, 52),
	(3195741557064972911, 52),
	(3543689587998330844, 52),
	(4481258679574955419, 52),
	(4876187867813451252, 52),
	(6096471583653065380, 52),
	(6174838066215810629, 52),
	(6382845136700583365, 52),
	(6918661269777129089, 52),
	(7668620920866107622, 52),
	(8225610396793976694, 52),
	(9059702592556706139, 52),
	(46528147910386470, 53),
	(365232123028464969, 53),
	(762475325586862757, 53),
	(1934102723583664869, 53),
	(1993310946739424013, 53),
	(2403045895935407395, 53),
	(2921772497526519353, 53),
	(2936736505043194056, 53),
	(3668110799456915341, 53),
	(4625432778803810037, 53),
	(5649514740660358155, 53),
	(5771948619711455713, 53),
	(6406191719612115529, 53),
	(6596869326620208252, 53),
	(6864246338795074731, 53),
	(7180243967485981866, 53);
INSERT INTO public.story_sketches VALUES
	(1, '86ddcdabf510d406c5318d77fecff71a', '{60139168503019581,233567906818831594,275388793468580648,351359406061553740,489688452601312922,505093477061113119,514231998032612914,613478620188850843,830894468950687470,958327633463919319,964096579131420563,1087453810415350198,1270652475097066067,2114684324941627818,2294948897834265970,2385877767978471719}', '\x00d5a841033dccc603d260a604e0478406cbb90d070273d70722eb470883838e0b87ee1e0d4ca9e70d6128bb0f17697a11a243b11d58de301fd94bdd211c5730224d4b6222502120230ec1dd2581545228b4ea162cecad832e6ecdb131f3c14932038677321df08632670de334447deb34d78bd734fbbb6a35a9d3c237eb961838c0d2a63930356f3c5836493ccdb24c41f53e1942c1457e42c2db964312220d46aa5e2748177e1c48f8dbeb4a313e9e4c30d5664d9c3bcf4ffe519353ccce30556a443956b21bac5757328058b5e73c5a98ad555e5066e65e98ac1c617852666483bb2d654c8472680bfeab69170672695f3b786be60b0d6d3bec506f0b525c6fc1b14c6ffa8445710830b472746db8744f6fbe746548ab746ddd7175c175b97602a29378a6feca796b0ecc7a30ee377db1e07e7faf947083f47348867af8e886d5b4388720bb8889547cf38da0a83a8f08d0599021ea5d9156bf7f923600919249b5579463f80994b98d51965c4318977f5ffa9847aa5f9b8fce7d9ca83cc39f3ab7a89fcaae3ba13fcd8aa25e0959a39c9a3fa3b07a93a3e6a304a8751ecda987b8f5aada5d27aae3bca1ae0cf232b085c8e8b1b6f169b3da9b23b497f5b4b4cc2fdab80b4446b9b8559fbb2b8d62bf435c54bfcba722c05a2b8bc431bd5cc4e025a1c5901bfcc61f0352cf319b8cd9f06302da543f2ddab14bc8dada0877ddde5a36df88835ee0492bc4e29f6bcfe51fed87e5bc5414ea17d374ee823383ee91b69befbfa137f00251a1f0af2c7bf6bd9829fb5a4a20fbf50b5bfcbb1dd5fce4c22afe8aa428'),
	(2, 'f883d7f4176c3f33f411a5dd4d2641ac', '{34392406101601087,163132919443757083,247710107724988968,350808689319054802,383779259050153975,388772527742862112,399647945314586538,438062468563818131,594808186840160102,676630841066254604,809306278761066062,933668723806702544,938509503829276452,1391450700041770128,1575498149393056478,1612608020465057864}', '\x007a2fb60243908603700b0704de52a4055375330565328d058bd5b006144f7e08412ee40963e02a0b3b3bc50cf50ec10d06416b134f6d0a15dd4b38166122731664e38f18056a0f1d314df71deedf281eb0def81f2ad693202df5f5202f847421d1270122128d0222887d8125f2ef222a5594752ac407872afdc4e22c81f7f82c91f3b62d337f192fb8936930b34be13129638b31941fdf330c1c92376a5fc337af47483907dfd03961d2813c2ae4323d5483b63dcc8f443f467ad2446b120245d710c846544d4746c83d7749e60ba84cf6e0304eaad2db50d6d1e6523427da53e83f1055b75528568f1b78571eed2f5736f8ac578bdf3c580302105cca36315d327db963382a4066c50fe168fd9f6a6a0ba1f86bc016c36c9db82e6ebbee5e7047829671ef2e3b72acb93473e02db6740ea88274974da9769bf11a769e56fe7abab6d07bc48a6b7f3fc0f47f5ca6567ff31d8b833e8c7a847f170a8e128d528fe45073913f92dd916b7b969532e62695cd7cc1969934e996da275a9925874f99958f9a9c6b46029ec1b6659ec46505a05e26aea0745c92a2c526d6a5a608f8a7121b4ba7349992a773c23caa14f4a3add4dd89b04beb2ab0e64f08b1ee0b1cb1f78632b410230fb5b60d73b632bbdab69620fabbc945f4bcc55bb0bd4ff37abe85d578c32bb44dc40a9b72c46f0af8c4d6ec1fc569e188c784a062c7a84d6ac850b6a2c941e208c96156dbcb8e5d7eccd8a025cd0d2f22cee479f2d094ab99d41e18d5d803519fd82bdbd7dc810653dc8163abdee76a32df7271ebe2973c95e37ba3c2e4f4f96de596eaa4e60baa7de7543e74eab5021beeb13b4ef0c18df8f145817ef3de89c9f3eade89f57804b0f795be4af7de9504f953d506fc218bf2fea2c301'),
	(3, '40f46cb26b06e91728fb1708f90c685a', '{32942774717353141,197917338524975157,238596479428237437,283484264002897617,481547350737400750,550644670496102686,804479325322949299,987137827869173278,1105717345054517604,1148759092719186948,1208954005938860313,1251799355669179246,1611794391891480407,1656980458426114028,1675669236584609625,2434081842057586614}', '\x0075094702bf24c5034faa3b03ef236f06aeccc307a448690b2a15af0db3049f0f584c110ff1364e10c71143115f48e1165e3e7516fec6f217412c4a21c79889230767a02493359525429638259346e0265cbd92286a50522b0215be2ea366b2302d8d1b3187315332c487c8343a2993351231473a22892a3ae1f7d23b6702723b756f8f3be4d15d3ecaa55f40286280412cb61245c20d944692a5c948337b6c4844dddb49bdc8084a8e6e7e4ada82a14c26847e51d92f1052ccde4356a95154572690a659c88be55b20ce535c9613af5de5aeb55e393afa5f1ce5b860fc4e1d6399bb4f63b6d5c166784ff167be3980680220bd6bfc240d6cc17ae06f7a78666ff8ed98716d1fab75282a637890b3d77cbb0a537dfe81c1814f5c0f81c7dfd284845aaf859cd87d85ba0a8e8635a9928a09193a8bd1bfb78bd371468da566a48ee51b239059838e93cbf9e69706021c97decb7f99674c93999e50849a4f932b9b60ea0f9d1179129df54bf79e760318a03df1f6a1046014a24df6f2a433b53ba52e549ca916d096aa1f1539ae1085edae5ea6c5b23237dbb41518d6b5d8bf0bb88c973ebac68f09bb06bf11bd280178be92e5ebbf389290c0b31dc5c188ccc8c26f919dc2fa801ac35d407cc48b40f2c4dc1880c4e9299ac6a4d801c6f7fbb5c8f191fbc9f3337bca549003d29f5aa4d5939aa4d6160f57d66a7d40d67df491dd4fe498e077eb05e18ac15ce2a26c0de6125043e751cc3ee8c201ceea358758ea5ddaa8eb6af129ec40945deffd2ad4f3ca931ffbc8d293fd487193fdc60949'),
	(4, 'fc32784c660b1e8f4abba04e96963361', '{100584008965503584,309891352167986998,311245346723973309,414590046338162332,486956144963220565,699021708419309462,716081050162146170,729315717845623513,877047589365497305,895795230944502720,1299128824346301764,1705764833743930118,1737419759850297818,2065151755541335954,2269578610584709118,2343366684815761887}', '\x0165589f044cf48a0451c3fe05c0eb7306c2040809b36c8a09f007eb0a1f0cc80c2be6220c6e810412076ec817ac1814181c8e101ca8e4941f7f29b820854f9520f2c90c292187cc2bfb32712ce3a8792e98bfc62f72629a3054372e3148acbd3397254836407789385b2f9a39905011399328b43b48e7223b9822f53e2a584f3fa37c2442fb3a2943b4c7c1450a9f4446540160474afa054771d49c47ec10f44a300b0c4af24cc44cff28bc4fc80a374fef24795407249a54c58b68550bd2d856c2cb7b56f389b55707b66c5880d8a35ab764e65f46043060335689630b92876358570c639f50d26d0488ad6e00f3ad6f62e60c7069a7817315a94475f057a576193414765cf9207685c87d7878fb49794775fe7ad0ef027bb038f17f66fc417fbc2fda81851bb086d6d22b86e793de889af5268a2c6b4a8b62802d8c2638b98cf0da788d98bdaf8dc090668dcf8def8f1fe0dd909596249271661796eca7cd9746dbe197481738975150fa9785288b983e7e93a11d6a50a1b67a05a20eab84a22fce09a3e0e272a6560760a689d35fa6e4d667a9f95ca9aa94e8f8ae943575b260db4eb416ce38b5fe00ffb9095ccdc27278e0c4c6ec6cc5888b0bc8bf27fec97c36c8cde812f3d0a21fbbd2993aafd5950dc4d6d81c0cd71d05f9d73a1cc6d9eecd97da71ffaadb96e7b9ddf8573edff8cb05e005458fe38a0afce4050d73e468ffbae52ec0dae95ca380e9b714abea90804beecd0fa6f38573d0f6d2ce2cf7257ed1f7fc2c11f8ed5d96f9b25ab8fa63f9b3fabac552fcaf441efe3df4ae'),
	(5, '5cbda89e161a8e253d12392bbb274508', '{108085050572885448,154603310943269112,158290767224372044,451474405195639615,536316285918228389,789550318768108392,883753947698659519,958264915913350366,1056595036023931527,1279521984304593157,1349199030255021449,1369489756399165535,1375006139297146709,1418357933337384661,1472846007699878237,1635210832498154421}', '\x017ffec7022542e402325c9d0643f594077160d20af50bd40c43b9880d4c70dd0ea9c79611c1c67712b9515e130167ad131500cc13af0506147099a316b16f9618dd1a7a19c663641ad3ce201e01f65b1fadc4c6239e62b624c95f522561bccf26a89c2b283507032901cf382a29d7ba2be6c5422f89b8e22fd9433b2fdbcf6530593b2b30da3c5d32f293653342136034364f0b362f30ae3859495b3969f94e3acbab463b6bc36c3ef4ecec3f2ac26441134a0f41aeaac54232fdb842a7afe54343d1134344aeb046aec397479d1954499f1ad34a1717e54c2e393c4d7796c450194ed556ffe4f357bb61605bfb174d5cb287af5d224d2e5e4249965ecce596649cdc8b65c35de765d43d0467aa69aa67e48a23683a873f6a113dd1727ff9cc7a45426c7adb559a7bf869227d0c07b87fbfb5d38872243c890d0ac18991811a8c5a4ece92de030993270e50933403db9469cd4594a77d2b97c4da90984c97ad98b81ab39be383979beb42e0a19548e7a400635ba41be463a65bad83a788d8dba8d2d4efadcab472b1532ef4b1da9292b1eaf30fb2165d7db43f28bab688f15eb8bc19e8ba553941bad9be57bdf2da02be825d61beb94a69c85bdaf6ceffd287cf273900d480eba0d6b39824d6e1dc74d76cbbbdd946c54edd1dd038df6c013be0395f3ae0c1ae2ee174a7e9e3eb35ede41f0a1ce8792c50e913ea5beacc3fc3ee29dfb4ef687be9f07817a0f0921785f0c18f1df13884abf3fb55d2f43de942f450aabdf503e8d3fd8ac28afe5852cf'),
	(6, '18c9fb5fb94db58f8d160c79063a4e6b', '{115196839124502033,176214321481474906,238705121252191924,293670640617456394,295056017404358026,574601765039950433,585986296374938947,740307290556740519,952929166047075490,959892076280403526,1169222260437349945,1498373127664608631,1523950013141269735,2022283457923920668,2274709543062501199,2298551493139350193}', '\x019942ea027209fd03500d0b041353e404183fe207f965420821d76e0a46198e0d397c070d5238c11039e97314cb4a6b152628761c1098171f9164471fe618671fe65d862133734f2156d04226371e5428a938c92c6a63352cb192db2e5e26bd2f0250dd317f7f9233f4d1fd3812c6cd3a97f1db3c7e7faa3c9e6b733fa77b8d4100e35241f4d51b449b256944cd7a47473315e547bab54a487afc1f493a3ca14e2c8f4b4ec8870153353d14550165165813db3859366a935970e51a59fc8e115ab0711d5b3836115cce36cd5f5692f45f62e90062a6468f62ca9d81646d6fc064ca36b168860f3a6892731b6a4509136e51ff6b6fbf6cb46fe5f2bb762f4358784a01617a0602a27ac373337b9f6f977c3acbcd7cde2fe77d2a26937eb1bf89807796b68245f32d83ecfb0e86c095b18704c864882ac66c88d1f0f58980178389f25c728bef96c79039e0d690586889916689f191c0465f97007228973aeaf0985f0cd3989ef8b19a99d8739b02e4729c13a1f89c6b938a9fdbef41a3bdf629a55d5277a64638a9a647ce51a6afba01a73b46c9a755e38fa7fb8a14aa3867eaab0a7583ab94dd51ac647250ad9ae251aeb06e02aed59b23b183e8f8b21f6bacb4a27074b7026959b92d78b6bca7138ebcda9e2fbe817006bef659dac0aa72edc1863e5fc3d995eccb90ecdcccef2a66d25f1260d430060edabd174adc351730e148e4f3e2683b90e3986263e45dcaeae55e8292ed7b2fe9ed80a4f1ee02a3b5f6978c70f6a2924af73e5867fa8fbab8fb74b826fe131cef'),
	(7, 'd6365813aab8269c049380d6f6449271', '{111381375166111964,357566438180703530,476045321635239414,699037290674923200,894133212045343800,956839085160376179,979835008602873424,1096640493970057203,1103539547887723126,1199169263607810056,1268299523945600618,1276732294725581527,1441454929296573213,1517507862101917051,1817804148839208462,2384935483626730756}', '\x018bb4c504f654c7069b40b209b37ab60c68996b0d4760140d9912bf0f380cb80f508f5f10a44e171199e7b211b7dd411401139e150f455c193a233e2118fe2f2172177c28bd45c02996cdf42ba4df952fb0bb0133ae1fd333f02ff735c8c5e137ade4e737b392f238db78713ac0804d3acc84643d292e1d3dba88cc3e946f203f8234ff406c097743e1142644284fbc4507316d456257644a220ecc4e1d25e8527b7e0b5683ef1257a9879c58f4402f5ae63ab35eea695463f702cf679cfd1967e519cf6dab35f56e7b4cdc6eea7bef70f5bee17499024674a318bd74fdc087784db0407ee4afd8823dfba78655dacc87a58ba9893e0af2894660638a4ac4858a9695bf8b97190c8c9b83638f2e07aa90fcab4094e62a419863771e99e314d59ae42ed49b49fccc9d8b2cd09e396914a194c6f8a21f4de9a34094d1a4e2e1ffa53e8775a59b5216a5a1085aa7e04910a9b8815cb140a2f7b220ace6b2d8d4bab4b19a0ab56aff0cb9c8f92bbae16bc2bba0d2edc2e81d20c53da03ac954d932ca2ef620cb3ecc10cb8a961fcbb6cef6cda40473ceb7daabcf9b50f4d17c816cd2f21896d3b2145dd527e236d622f02ed818cecad897ff43d9e7d356daed1ed8dcb3d176dcc728dddccb5209dd6f19f0dec85dbce0491ec7e13a7b39e1d02de9e3b3b667e55b1a8ce5e8370be713fa4ae749b5b5ea137eb2ed44e843f46d2f27f4c38be0f71180dff7857bf0f8209942faf6a432fc7425a7ff53171c'),
	(8, '6905721c58cbb8922158408c14a01358', '{188743420635425950,280247629529608680,616603718672318540,619838169548611203,777182616018578665,855922226981026194,956033963445034934,1021798349162007107,1143684440440459622,1299161875481532851,1412803155247787503,1591471318824027842,1628570486292288944,1761021244433902705,1806967689671445014,1824291943154972152}', '\x029e8d2403e3a3bb088e9dd0089a1b870ac91b780be0d8bb0d4483d30e2e282f0fdf2ef012078cd7139b48fb16160abb1699d83a1870677d1913a38a19512fdb1a2e06e21cabc33d1e2aaa341fbbfcfd2058e4a22204cfa2222bdc022274991a22df54bd2485c89a26567341269ff9722b8d021d2be46de42d869ca83373ef0234ba8d283821a2ad430087884630674f474148974a4a74df4b2631774b53b1b64ce8999a59d22998637228a66634496c67dc37d46b7749806f62e60c7049207371cd6ad073410efa74c2f86679c7431f7d86ca17807c4d43810429c883b02a5d841b27c28d1b834c95b1b4e69a8fb0909c77ca2b9cfcd7ec9da005f69edf5334a09828fba3114142a84969f4a91ab1b1ab5a4f33b17ab589b1fd7b12b2fb718ab7c06faab88db083baaaa027bc670c85bc84f77fbfedae07c1c77e22c25ee023c6044d9dca0fbb4ecd1990f3d4e34c07d5cc653bd62c377dd8c27454dab90268e01d35b4e3f49262e52ec0daecf57c68ee0bed8cf14d0f05f251a798f536ee18f648ab34f98077e6fae50e65fcaf441efe7da55cfedfaf54'),
	(9, '06fcd64a0122dc4780152518814a1307', '{139170295476002941,264527050228417994,313156454317656905,424829417633452856,487963729989781423,851229547120561211,992692813983627082,1064333407293429760,1198418395540623478,1252463120242484868,1441824646187384825,1622148348581313198,1716767840425807724,1830175552973188846,1844567079574060979,1898619802676677361}', '\x01ee6ea503abc9f304588e2205e54c1a06c5986d0bd02cc30dc6c0da0ec5459810a1a32e1161a492140263e01683075417d32f41196616f7199937fc1a5940a61e1e9cd9219e51fc235445302359077d23bb0f4325c80c1c29abb7752c1a8c032eab79ee2eb6fe9d2f474d962f4f3e8b2fc07100301ac41a30323f2831b567803236dfbb32b01347333f7e4933b9207a3473a4c33641ca1837ad3a5138b31fbd3b19a7763f2c9381413fc6d541a4cb0144e9aa3144fbaf83490df60c4b75762c4ccec8a04f79055950d46f3a532f383453a8533558dc60af5aaf7f465bc5cd295dd11d565ed62b6961dc59e7642110b6668186126795e0f76bac20266e068e546ea7fc6e716932787202c6b27470dcee78b082097aa9ca527c371b887d017639807a233782a17dff82e094138568687a86388194870b8c86880511d6892770688b6adaca91514775923daa0795727aa8991003ff9929c93499f9848f9c3fe4b19d335b0ca01eec2fa36ad91ba79297dca8bc490aa9a13a8aa9db318eab24baf9ab6332a0ac116832ac7fdeceae18a350ae958516b0175859b1b82938b33827e4b3f23aceb66a73f1b6f912c0b8657b0ab8cdc7dabb6b9997bc104c38bda5dd45c4157458c5eb7766c5f64ce9c6c45c64c796095fc905133dcbe8078dcc4001bfccbdd423d0a7db87d14d3f0cd5089922d75439ddd78fc4afd88fee5cd93810edd9b519eeda251b11dbb1a1e6de29fe0ee1a0396de1c2b47ee43d9d72e63ca56de7b5bce5ebcbb935ebcfb441efb90f0df8f1dea5fb3afa4ffbfd378ffdb5a028ff1f306d'),
	(10, 'c897a065a6af6b5b6b13486d788e499d', '{42592032454507150,130601553220482580,243382988159766414,438584528593800441,510904839774619610,674564146820120883,696749459066781292,868958304615251109,879446639614144173,897124499168555530,952257884739176638,1015364582049791093,1235881944249718506,1385128299465703152,2110043858822707732,2173863512203397503}', '\x0097513a01cffd6b0360ab8906162a4e0717193e095c888409ab59f10c0f28f90c346c0f0c7339fa0d3719800e174cb51126bc141338f6d91d4861b51e2b1d5824069b32246a3732257d450f26099abd27073bdc2f7772e731565f61316d104431c6ec0033fc4ff2365a0b6836bf5fb4394a0c863b338c0d3b36705d3eeecc8a418f2c34484c7715486a877c491ba8c94da9cd024ec635a84fa2949b505dcc0652311679548ee32257ed163f585952d858ed4b375a31d1635acb61a45c02c3d95d6e53025e7987e261fb2b7362986bd468d649926920cfb06a3952a56b9ab9b86c7d27376cd3d327703568e970675839716112fc71dfeb2a71fd869672769df27295fc0272c5603972e07882732c77c9736760b87a987a357ac2f6be7b30ead37fb8aaf181897d0881c1281482f0709e83a28b088473c4b8866db36c879802d7895b7bfb8a7d97128caa3fde8d82ac4e905e93fc92a8fd6592e504eb937caac697759e859b99f9df9ca2f40e9d5976759fe7fd0ea0249404a645faf4a7a14ad8a93a0af1aa530c5eaf8594a1afd9a035b18e4d0db38b8415b5f679c1b67ed636b89e18d9ba5bb2c1bb5c7e35bb5e155fbcf5fae6bfec358ec0d464a1c4b4c7a2c6a91d20c78cf318c7fd28c1cef72d67d0a334a9d4085a00d482c0ded487f96fd55569e5d6e9ac45d72bcb64d94833cad96bdd66da17859edbc34260dc3f5442e187da09e1e9cb09e6dde423e74046bce78dcbfce8847e2de9ee9aadea6f9c29ec1ce278ed96235dee099c93f162dea3f1633b07f21d9a01f3d9d78af578e3ebf6655b3dfae3653bfd0bd139fdaf35bffe09a783fe1f631a'),
	(11, '8ed4e81208bb520bc93a039de965c5e4', '{54689810743544818,429623305519295620,537708877469530009,583893170591682239,664347920792081671,859412225431121724,900056682059013843,902051844524484202,925722615535271731,1099091834594936019,1125577854096057101,1136315184172597322,1248055483829346541,1262933183153863136,1279357247496107215,1558167649864647406}', '\x00c24c1705f6541e07765360081a67be09383cea0bed3edd0c7da4c80c84bb5f0cd8d3d00f40c2330f9edb180fc500a31151fbd91186d70911c130a3159fb93815d989cc163349c6164408a61ab9e4d91c812b511e0a5bbf1f1d94821fde8afd256c40cb25b24f9526c6a8fd26f6bd522783696b29029cca29c0a9812bdc57702c2794982fe0cb0131c6641c33c0717035e064e73902f4c83cad481f415b5f4e4293a5bf4299c97c4658315e4c04733c4c2d73584ce4d0674cecdcd74f92c09d507cc5195187e5525d348c505eebea4b61358d0763b7e35364106a0b6448ca69678e3c2968026dbb6925e9e36a097ade6a809b266b7749806bc841686bca65fc6c13949f6f746d9a71cd6ad07457f8da7696138078f84dc37a4283a17b2be78e7b7e50f47cac919f7f007b0f7ff1cdf7801efcb78397551e89a5d19189f5149a8bc6dafd8c86361b91b5cf7691ee6e6e94a9d1979bea55869fb3ab9a9fd4e40da15b06a5a2798457a39877eda3f6fdf9a94c0049a9ce5178aa82043eb09182ffb115011ab569a186b5f46129bde1a0b6c1a7d5a4c1fa79f9c273e9d1c32ba64bc4792a41c47b038ac4a98512c4b7bc10c5c3d3e1ca60da22cb4b34edcc135d3cccc7fdc5cd6d8948d11ab9d8d23adbf5d27b10aad5972c79d63c832bd741f72edc763aeaded0c65dded1bbb6e1ae963be2aa9dafe4114a69ea452144eb07c768eb54e57ff1fde4a1f2d15ed2f3d5e91df3ff5fd3f431998bf727890ef84ad974f9ebc8dafb3ccc01fc07c22efc128adcfdc50571'),
	(12, '0c88b18ac6d161c546a1f0965dfc5dd6', '{130881278777621544,349708302754296170,352871076062340501,546581919520481767,698052385631485886,792382425108235551,1143062688602817875,1398207347349558254,1407525087949044703,1666970718754739453,1697531914544920408,1764592466410476624,1910499593649762316,2470359451965276263,2474143231134736126,2772580045157115369}', '\x01d0fbd404da69d904e5a65f0795d95c09affaf20aff1b9e0fdcf97513676e2c1388889c17224509178ed848187d177f1a83754222487ad52255ec28267a2edc26ba2eb32cef17ff2d9f9f972e4d46ac329fa24233dbcd88345b83ce36c3b3c1377eeaf63c74477a3d27bb3b4014a9c7404e612540ff9aab424dca6e426056ed427178d042dbe2a144e66cc1472dcec1491941194a46bfb84a67750b4e8fd22d509ce20f50b3f16953daf52f5460bfac547fdcb3565ee3895680d20d5972f17959d796d75a3e7c7d5b533a1f5d819bef5e7bab8a6ce706376fd95fe3706fa5aa708babbc7134f5ab717be06472f020ac73661bdf75fe01d67a4dced77c668ca47c7a264d7ecca3887f2f58fb8017b88385dca0b289546bd48af9b53c8f5d60a590b8e5e1915660ed99a75d8f9aca86c39aecf88d9b3184bf9ce5600f9eca33c9a044d5dba11b8612a1231d68a16858efa183403ea1af08aba3304de1a43d800fa44e03e5a62fdcb6a65498f7a6d67cb7a77595edac347908ad3ddb9dadf545d9afc21ec1b08100eeb43c7e43b527a465b7d4d715ba9ecaf6bb0d45cfbbc85eb9bbff01fdbcdfd031bd5e5858bea977b4bf5922d8c2ad7450c3a469bfc71287acc88e07dbc9902f36cb36194dd308d118d35babb8d56150b4dc81ea57dca0edeadf4d0297e1084f4ee136fe3ce150b750e35b87b9e507593fe8a86965e8c211a3eaeaffe5ec16eab6f2b910fcf2e32ea1f4b1d081f60820c0f660d142f6a369b0'),
	(13, 'ebcd0c0bea9f223d9afa28ae223a7503', '{138875240661320759,176536978956954691,316026553374317223,645855806796261555,951757562876308344,1114222031752567775,1254241504994327813,1338338903722817840,1466864748465196934,1618318190060917289,2022725495410999761,2065878722843093751,2156089229678362062,2227083920642285255,2280267990164033658,2442855361864181532}', '\x01ed624b02732f720462c07908f68a6f0d3552750f7683081167f6001292bc24145b59b716756bd11c122a1f1cab79c01debf7bb1ee831061fa523a721e6c40221e731c2254c74d92b2d1fe530158cd333e4c777353f178c360c8706370744103755e0bc39faaa4a3ab5fe9d3b4832523bbd0d163f9f85fb42e8c534438e42de453ff8764565090a460e528e469f3bab476ba54d4c90b5dd4c99fdef4ed01a5255f7ba995782d03a57d19bc3587c07a95c32f47b5f3e386d5fef91016097b98e640927a6643d38036454b69364915c61680e9f0768648e946b27e0cd6d4f7ad96e92144771dd185e723127587404ef1774d84efa7703a6db784b0c63794775fe7962ea958197dad285e681f48a10a8cd8a9f73bc8bb771e48c98bc828d6389218d98bdaf8e3cf5bd8e9462cc9583012b96a4c1bf96b9319e97573df6979fa5f0982605c89cba51e49eaedb25a25e08afa9bdaa3fab2c8a1cac187c80ad0d7b6aadcb5f83ae0a451db075f244b0def80ab4cd5047b68241a1b7192926b9095ccdbb625e0abe79670dc11c8e06c1f1920bc1f41bdbc2194f1fc3368905c60fdc04c742fbfcc748b915c7cdf31ac912715ecae3d15fcc20ac99cda914b9d52bfd2fd9750e08dae2c38ddb179919dc8b12cedf01c5d6df3d403ee0de4070e2b797b3e34a35efe3f19e00e663ef60e7290811e849fc5feccd24a0ed9d025aee793b99f0cb552df2d04700f3c0acacf5f2ae67fb07eed3fb5d88bafcaf441effb766e4'),
	(14, '9d02cb0b397f0bcca6b0af2741bde1d9', '{1812826043512473,59459287486514920,89673679206512593,146483427156612802,408159897755499784,593768829723754612,662472253393787583,899611234214199120,1137479830243481013,1176072222247213318,1355491282879681581,1430511595169391202,1534993650923163570,1654036391299552509,1744409779341545850,1909892347128676733}', '\x000670c100d33de8013e95bc020869e605aa1343083d7d9a093193010c7c0fa60fc923e110523f7412cfac2313da32b7154d649716f45155183563731a814cf81c2397301dc15cfb1f3567a41fb028841fcd814d205d371920db253924b3f7fb25f583422a9d98292ba2ed772d4115732e53537b3462a64b39f2af6c3ffb1bc340765a3a433d6b2e4ad3c6d14e33aa1750a2da7a51e4835e5a88f8b85b43d8415b8fbb7a5ddf526960194d796170055d6183047d65aeee7b669e36f469b66b0e6d2cd4006dc821b476de017d773d947c77b82d767d7fd19a7e1622127e4f18357e76420b7eb5462b7ec20ef87fae457181df93788244058983cf4370842d044185a4289b85c491e786a0e1e78890b3d28a7ed67e8ad8d5188adec3948b01d7158d4a10e68e91f8388f9ade299128aa2991e3a99297f969cf9c0b32c49cae2edd9ec262179ed3758ca04a4340a0cdebe6a10522a6a35b1a95a39d74b0a416085da6bc80d2a9c27404adc0906fae23e9f2aed03c41b03f29ccb182bf4fb19fca45b1f4bc01b22eef1ab488612ab5d3a4e4b6712655bac642d8bfa46411c7110d99c806dc36c85d026dcc8e4929cc9a67becf1b2c7dcf6b1964d465f96ed6597a2dd6dfafa1d6e8d256d7857e44d9992899dc66fbaaddadec6be2ee06ece3d271a6e83f9a7de87cb26de8b1aeb6eb438af2eb5c0f07ec6fb113edc15cddf194e54ef28203f6f5498f3bf5f72f73f653f547f65a7d42f9cba16ffabaf9a7fc0f4bfd'),
	(15, 'fb05d582562c6b96a1e2428a6189b6b6', '{50252570843078764,138467471243445492,309981223415957935,339219693642754020,619598549126464945,1286530559630547256,1364100769605393500,1383086739912066240,1583921246559104622,1612606904009219100,1736840374155627518,1748175190145620894,1792715156856743984,1946233694632351134,2236278769131655340,2326297411671050160}', '\x00b2887201ebef6e044d464704b526830899419911daacba12ee426c1331b60f15fb37fb1661216f181a7f1e1842c41218e100ef1b02693b1f08dbb12048ab2b27fa8f6329dfd8a82b33edfa2f2dca883371c63933a12eea343063e435128dbb35ec132e3745567137c5a1fc39e2cb623b0667913b7301923c1fd8e63c27d2ab41607b0b48d6909a4997c4fa4c2283094d551a0551501c4e5372b3e153ba1ce054ea75e6551f080258965423591a64845959093d5e86d50a5f5033a8629085c36482e452656e716c6587fc416617c6a86637f36a6b644d066be5ffbe6e83e2926e9edd0d6fc2891371979040720115567259afc7745c841a75f4c1a47a0f5fc47d16cb647d6a069f7e4511d47eabad818287688c8319cd428637975286717fbc8927d73f8a0a14528a73961d8d27ea648eef84b98f8489499109bb20916333e5941eed639bed9a8f9c2313f89f308d8da2865691a343948ba3531131a368fe09a40eba0aaa48ff88aac10be3ac311b63ac69b284ad1aec99ae4e2519b164c5b8b1f38357b2b7f1c6b3500655b51068f0b6c3e96db6d99720bbfa374cbcb2eeaebd1792e3bde6c188be2ace1ac0bca057c1423e88c4b82cbec56091afc87df10bccce764ace2fe278cf711401d07fb51dd158cdebd18e6dfbd211b179d65be6ffdb6308f7dc2ad128e293a899eb752ef2ef3d6647f1d1e3def2051d48f30f1246f475a0a2f538b47ef88ac04bf8bafd61f94441edfb8868e7fc57fe11ff9bbff1'),
	(16, '0663e45faf5067312802581003600101', '{138875240661320759,316026553374317223,645855806796261555,951757562876308344,1114222031752567775,1338338903722817840,1466864748465196934,1618318190060917289,2022725495410999761,2065878722843093751,2156089229678362062,2280267990164033658,2442855361864181532,2442976032835656106,2687651556073954542,2816650755712292339}', '\x01ed624b0462c07908f68a6f0d3552750f7683081292bc24145b59b716756bd11c122a1f1cab79c01debf7bb1fa523a721e6c40221e731c2254c74d92716c0f02b2d1fe530158cd333e4c777353f178c360c8706370744103750878a3755e0bc39faaa4a3ab5fe9d3b4832523bbd0d163f9f85fb42e8c534438e42de453ff8764565090a460e528e469f3bab476ba54d4c90b5dd4c99fdef4ed01a5255f7ba995782d03a57d19bc3587c07a95c32f47b5f3e386d5fef91016097b98e640927a6643d38036454b69364915c61680e9f0768648e946b27e0cd6d4f7ad96e92144771dd185e7404ef1774d84efa7703a6db784b0c63794775fe7e0167d38197dad285e681f48a10a8cd8a9f73bc8bb771e48c98bc828d6389218d98bdaf8e3cf5bd8e9462cc9583012b96a4c1bf96b9319e97573df6979fa5f0982605c89cba51e49eaedb25a25e08afa9bdaa3fab2c8a1cac187c80ad0d7b6aadcb5f83ae0a451db075f244b0def80ab248a7a8b4cd5047b68241a1b7192926b9095ccdbb625e0abe79670dc11c8e06c1f1920bc1f41bdbc2194f1fc3368905c51695e7c60fdc04c748b915c7cdf31acae3d15fcc20ac99cda914b9d52bfd2fd9750e08dae2c38ddb179919dc8b12cedf3d403ee0de4070e1c0184ae2b797b3e34a35efe3f19e00e663ef60e7290811e849fc5feccd24a0ed9d025aee793b99f0cb552df2d04700f3c0acacf5f2ae67fb07eed3fb5d88bafcaf441effb766e4ffd3cc38'),
	(17, '58feada631907588745feefaba4e9504', '{2194039559784087,25282780140249386,46022934112270453,154848800053091073,209138255036738662,326573710630925249,400954524985729658,683748001890663238,1058827267251000825,1135875049068516032,1137165410493354058,1446368689415773423,1510907941670297000,1577015379376277546,1649305518582409336,1708085213593791234}', '\x0007cb770059d28d00a3819d0226222902e702220488390f05907a04097d292f0eb1b5ca0fc370560fc805ea141288a814f7d2c415e2af2116e382a117b45673181254f4212fd58d216ddcb923cebbc326e92d292df3a7d62e4323452e53299f2e8e3b0f3151651132724b0f3452ab1535e78a253849f86339c78e903b07e5fc3ca9397a3e1cdc243e444422430af818442e8ea8448dffaf457335d1461b672d497f9db24b12a3a94cc1bbe64f973c0c519e19ba53b21ee654fab979550765c456374a4258d045ff59d4f1fe5cc63bec5d677df7617a3de6623ca8d4667e16e5692792aa6969015d69d07a346bb01c2c6c44e2fe6e1ea1bd6e8929e86fbcd3bc71893d7b74d8c26d76566528772c18c77b310675804c492a818e3c8481e46c04828daacc83eab600843b0ed1875a03ea880e37b68a0834f98ac015028ad6d4a88b4ba4db910b6fe194c6f35897ae39559c2091679ef54aaf9fc712f9a034212ba0b1aab2a170a567a62c32d9a670e0eda9f3a677ad7d037aaf1d9164b11f6880b2dcc041b5af0a89b6e9bb43b7cbcce5b8411c09b893d247bd51dd59bf425c0bbf99445bc1166d56c4fe0752cb18c376cc14f671cf0e6b4ed25974e6d3df0fb4ddc2d87ede87e457de8efeeadf19a85ee15b5a5ce49f816de909b96feaa7c770ece085fdf0ed7ed2f0fbeddcf20467d5f3fb626cf4a78fc7f5a56dd6f6561a6ef66f3c5df7c7b5f1f98a14effc356883fcace014'),
	(19, 'h4', '{21770040744366929,571089395741066568,670260147357206588,1091485790906664484,1705186190005198647,2068322100180637891,2372390025153377009,2372641399559680482,3327840891728058890,3864278453837557462,3940198831018932042,4753759230994409945,5237341602023705836,5303850843408488890,5666625753084357161,6040785673941756888}', '\x004d57bc07eceac7094d3e0d0f25bc8b17aa09ce1cb427fd20ec6c2820ed50c82e2edda835a0acc736ae65f541f8bed548aec670499b103d4ea3e61953d52e90560ea4ce5e81539e67a0206069175d81693110e878aeff2e7cba762a85ef93c98a7335b4990380539c38551eb4781d98b9f3d14bbba841afbd31f288c5103da4c90205f6c99b9f92cd372f85d493666dd565fe59d5763c68d6a4cb0dd6fbdf40ecbcc180f1716dc5fc4a813f'),
	(20, 'other', '{533375026710853425,697856533479316734,788832659238372641,1472534189107700129,3448352076902662256,3743125065778567492,3980867931964402102,4406034235927245225,4458862994813738835,4612148100131056657,5279244642140574066,5907526235915388924,6015466366702825069,6786291519217658508,7103004968207073263,7252408705515078899}', '\x0766edc209af48d10af27f1f146f7e0b2fdb01f133f2406a373ee24a3d2560cb3de110454001a4424943a50851fbbfcf537b3aca5e2dc02e6292f16264a5bb4a695ab3a67f39ead281a1e8a78faa29da9202df6d93bfa6f0999d42879e082776a6a6202da88689f3bb6b0bedbba82f4ac8c0c9efd1f47530d369d91bd62d4712d76305c1d772ed1cdaffd115dd31dc73de86e5d5e8f86bf2eb45ac57f2ee161ff3986b03f8f56778fe4a99b6'),
	(22, 'h2', '{775428137840019755,808426289380560719,992803878418147816,1115311702697159732,1124606023180998723,1197541571568232816,2524964297842622044,2703375140902824341,3338687774350991134,4276677554359106788,4432977544280051917,4548969182322473945,4553550774306029859,5538334212031300135,5689508300772126565,5828328625143138302}', '\x0ac2dfc80b381b6d0dc725de0f7a62150f9b6738109e85b6230a79a62584515e2e5566d73b59cf933d8519963f212f5e3f31764d4cdc1d9f4ef531a750e2620151e67fad53a69b5d5d10f1a35e8f3df26498955266a404d569eb5cfb6f17bc5f73d2082a758e7f597d2b116b871e97d28ee724019debfca59e0700039e7260a4a993477aaf814886c20ebc1ec59f73c3c86c050bcbc5751acd58a20dce629d47e0eb55dfe1f3215bea283988ec653682ed1852a2ee09be6ff39235b3fca791de'),
	(23, 'h5', '{63764026636632810,716235248927388060,1016590740919855974,1557149216257802435,1733857107054002813,2356539537668289828,3729489331429220402,3843931943587015967,3901898138462606133,4209616732061879989,4926346439386959568,5542297645504446286,5697500973901513391,5984179839418801497,6631299697784628907,6775861821335518946}', '\x00e2890b09f0942a0e1ba7e4159c1af6180fe5da20b41c3933c1cec9355863bc362653af3a6b901d445de5fc4cea32584f1196f2530c13db5c071bf05e08b26d64b5374c66217596736a6ada83acdd0b89920d1d8a88645e9366725893c4246f94242ffa977c6d98a1ce23aca2a75270afbf5e01ba4a53e4bb642cf0c00765b9c42e8d77c47cc33bcb7c9ff4d1206e51d1242238d590b725d7f9dcc2e2ed3218e52e2ec8ed0b78adff36851e'),
	(24, 'h6', '{92293900539395406,753471335780571678,1308649606158953797,1611271612414530844,1723619789344292587,1763102482252443370,2054289198928367630,2407352014244892707,2977880923939256368,3396891402917683886,3552541864544783059,4085053819428832148,4211142654437159035,4487866059198450762,5307733844390148301,5318862519497132780}', '\x0147e4d00a74de30122941e2165c62fe17eb87101877cc5d1c824d242168a1e629538eec2f242ebb314d2a0038b106ce3a70fbee3e481a6749a8dbcf49d065474ada838050646997509397dd533f126d53b9a6ca54d3fd44551e0013575eec81744c9e5b7c376e087e6fcfd68248229397f7129d9c1470069e140ce39e8ca6ca9f6b22d6a5e5f9b4a6fe6336b290711eb41836b9b99fc14fcb01e8a4cb875515cc3017b2dc83965fdcf29798e2df7089e70f8e22ed441ae6f40cb420'),
	(25, 'h3', '{342522666575519262,348983281212949518,454644906548736137,764846501291320804,1126029079213866495,1206268947080339411,1963159784113732204,2485140280025560539,2497781750009177606,2924318461936439896,3205774146837580595,3410050936743045715,4488317507682647813,5323871357874479585,5374762826464800757,5738030434996601075}', '\x04c0e28c04d7d671064f39220a9d47d70fa0757b10bd87371b3e8b6c227cfdea22a9e744289544252c7d329a2f52ef423e49b4fe49e230ca4a96fe504fa19447507680c45d61772f702b7adf744bd13a752da3d8780006cc81f5152285c67bec88e0690789d4fba68a982143906a0bee9451eb7697f35d8a9d8ed1609e00bc7a9ff704aba16bd12aa8cee4cbaa408c5fbb2542b7bd016cf2bdb0fbf8bf277bb6c2ea5001cc61d291db89180fdcaab10ae610a9f6e95f4ed3fc679f74'),
	(27, 'both', '{117908014145014717,664610665702876579,736410329764195891,1057403107127119021,1818145402605506711,2032514798527940457,2184557836109322103,3316895234961888529,3591308759970267060,5469676032861382435,5781818997903376122,6349641756616604589,7051211176870524325,7439893452621416511,7574308249741001143,8250774611269744899}', '\x01a2e4b609392be10a38414b0eaca686193b599c1c34f1701e511bc72e07faa431d6e44a4be8315f503d25be581e758961daef34673fcfad691d59397280a3cb791f56027a6167587b11631082fa05ed8d8a117392be122f94038d1995f8087e9b1335029c713f0ea256ac77a5ef9da2ac375bebaee36d9bb9358259c374877ccc805f8dd27e327bd62824b7d65cc4ecde05ce8ee5019e4be84af752ec2e6057edc93818f1e8e03df24bea64f2dcfa32f3b9c2d8'),
	(28, 'h7', '{544517222455428828,2052292663370267950,2673008013751376321,2704199421495533862,3085832603484499668,3948183490728944629,4183107305769090030,5202784324626138100,5271030800266008417,5448045945530651573,5775375477158714170,6067395412438010978,6638529455811785074,6774813675840311957,7221978851321643497,7413983332880540995}', '\x078e83871c7b354d25186ea025873f0b2ad3146736cac3f73a0d61ee483400c7492676954b9b58ec502641655433b7fb5c20cb5e5e04f92464399f8066e3c28f8362beb4901e9293997ac07e9df543dba024480ba2f18209a920069cab94e54fad9b8288b42dfb20c5aace69c76e6112c7f548aac99bc184ca29d0c9d3835315da53fc17e1b78cc3e433921ae56e156fe8291d52e8596274e917ecbaef89b531f2f856e3f47e5b9dfc6910b3fcfee1e5'),
	(29, 'german', '{47247598899697823,-6199253506822209743,-2739017766754780206,-725144350287891594}', '\x00a7db70a9f7d3c7d9fd0ddaf5efc50e'),
	(30, 'n8', '{22126112256761772,603361253451485516,1003324666621205565,1715019726813918381,1795241557599180364,2233286251781088969,2921693613196484940,4015424557616861167,4065315942492148389,4413789376457791256,4798696833466025193,6709743563451406070,7180845196391965989,7584066704084221604,7732905515366062782,8551506359297442966}', '\x004e9b94085f91dc0dec867717ccf95a18e9faaf1efe3a03288bf0dc37b9a75c386ae74f3d40ee0d429865585d1dcc3863a77ca96940047c6b50cc9876ad0db97868cd8e7d5e3cb77e2e52c17f05f54680c3315689da09c19dfb1b0aa4ff1642a4ff6ab5a641016db207be45b377f403c089138cca375c17d0768d38d692f62bd8dc20b7dafc807ddb39c373dbde8c87dd2a7d42de7201cae3a1c2d6e4336001e4560882e4b71b69e637b5a6e772ad75e89f64faed099836ee701c37f21bb9d8f38e5999f86b6e59fd333c95fd71205e'),
	(31, 'n17', '{457603328295824628,1058028537428508733,1583704536802931460,1753522205149402592,2073713695440917716,2230748052606984871,2276598179783442314,2369327401837562662,2457533140887633180,3338846651977187046,3430988565366243769,3668506360989686084,4045685570974423235,4075825141054566426,4091598975029470965,4104776825118946227}', '\x0659bbcd0eaedf5915fa72e21855c3271cc74f9e1ef535881f9819fb20e18ab7221ae95e2e55f7572f9d51ec32e927193825299738903d5f38c8479638f718c63ac3af7140ff9dc8415f4bcd484b61ac4da2e3874f7aecca60348bb763a245cb66c129b566ed539d6819977f774a92a279e366ad7b7446827d1f73507e6f31b37ffe834e82b60060854b83f085d327ba86a065499b9c65849f83567ea283bb5da8802494a9465bcdac01539aaf47454db512cc2cb5a7e48fb6e4f3c7b6f13565bc781423bdd82d64be2f3c67be75187bc7c70514c9bfc066c9c187dbd4af9a2cd5e3234df5c99722f7275c14f8e4726f'),
	(32, 'n16', '{22126112256761772,244546311957567378,772738959260096533,796204022385957465,864975199696797741,1608637158342385682,1729333679713203641,1935990534488583004,2714594230055144377,3304474751319691180,3571841559248017068,3584614633428240694,4091360909406985007,4130841261849293068,4751957358014286984,4997611338873409609}', '\x004e9b940364cd930ab951fd0b0caf570c01025c165306f817ffd3d11ade052225ac2d112ddbda473191baf931bf1c0438c76f113953b23d41f2580a455b150846cad273483055fb4950b89d49ed77b94fe2a1a15493a70756be7efc589a52395af651a5635e16666610ac596e4a9271715f15bc725b824e7620971276ad0db978fa10d17b3ba0f37b56fa7c8640526c8768f640877cc22095cd2859973340f79ab116c29d0662669f7e2256ac7bc099caa0dd40d637da69d9e1ac70de82ad2ce090222ae220ae65e4560882e4b71b69e7186f23ee4553f1f0683bb5f29d19c1f55ab0d0fa78c8b5fdcb128e'),
	(33, 'n9', '{275755096224614622,864975199696797741,1608637158342385682,1662279782573289154,1729333679713203641,1819461356840555942,2459268000214795746,2707815045601662646,3168565126803712577,3439712672647502575,3534518595414212584,3584614633428240694,3791358870482830339,3836939811548242753,4321680663610820276,4352434902374593012}', '\x03d3adcc0c01025c165306f817119aa717ffd3d119400676222113372594176f2bf901312fbc5073310d21ef31bf1c04349d9cce353f8c6d3bf9b1aa3c66f47b428ed68f462fcc2847ed1fa549ed77b94b39dd49517d6dd15d2b2d1c6366caf964c641d46cb536ea70458799774a92a278fa10d179e366ad7dc8b10980d796f2934c455294687e189ab116c29b194f149c437b6c9cf2ee2c9d0662669f83567eac01539aaf378eedaffa24f0b6915711bed2b8b7bfa9a4bdc2588b5ac9bca781caac77fdcc4cc1aece7b239ddaf86ad8e7e908f9ea4d74baef5e127af2779dcff3842a7df8e4726ffab05d97fcd1b552'),
	(34, 'n3', '{184281053844317353,389479027040909387,629544888782058685,1628518823363161696,2079108874276187939,2119117237546447004,2224658717453537099,2232111594434374572,2442855361864181532,2749723268459759453,3027016639081622503,3756062595087532819,4628944202259812543,5669903412018963837,6467147235185844313,6560214239197727721}', '\x028eb2a40567b51c08bc97bd1699a93d1cda7a811d689de61edf93511efa0dab21e6c4022628fabe2a021f9834203707403d503a4eaf8b1c59bfec255b0a90175dd510a96029dde1605429a46085314d60af9b8b6860acb36b07e1d36f1988c976ad0db97fa9761283a9e4e09e066fd5a3281036a4840c1aa691a2a3a71ff991a736a45cb4090348b6d7c9d5b9f0bbbebaa05fb6ce478ae9d0ce4ff7d2d4182ad886661bd8cd46edd981944fdb343c0fdd8fc723e1b45b34e4560882e6f4b34beb7cc829f0566f32f20aefa3f2a3fad2f5211192fdcea956'),
	(35, 'n12', '{22126112256761772,186060878335725563,195100429832623006,470866308873055404,552766866612412918,860667106125031376,1069108028670809880,1071309921679518595,1072698194158705876,1430899158370270278,1990939084125094807,2094481499554737105,3517288247689806104,3548673271389858211,3706292216422022180,3848279802764442547}', '\x004e9b940295056202b522ce0688da6907abd2890bf1b42c0ed63c160ede0eb20ee2fd5213db93341ba13c8c1d1117d330cfeb06313f6b89336f65223567d6173b54f5e5478b84904c7146274d8dd3e34f3fe03d52cb5b925659916157848ece5a23f7245bea783e64a68e986b2bb35476ad0db98198b2a984f0d84b871e6ebd8836e4dc943cea2a96ab31eb98ec4edf9aab3a75a7a61cc8a99e06a7ab3f5eebad927d9eb81ec612c211e12ac371b257c3fc9bd5cda442d6d1419dfad48dac33d95d2479dfca63e3e04b5970e113cdd4e29e06f9e4560882e4b71b69e4f9d593e67a9aa3f7c1df24fa415f0f'),
	(36, 'n7', '{111515473619707028,665965160863702886,1755658871704622450,2049881175018879065,2073665668811016753,2232111594434374572,2392060994298824633,2442855361864181532,3091547673987450178,3536080036777021121,3539052550294083161,4352295940642945490,4589295690883858172,5303323617603363208,5573620488279829169,5628818242278135483}', '\x018c2ebb093dfbc9185d5a711c72a4111cc723f01efa0dab21324ecc21e6c4022ae7623a3112ae0e311d3d8b3c6676193fb0741d499930bb4d597a4d4e1d945e52b9342e569216f25e3706bb5ed26ea460c005cf65cac59c67c7a52d6860acb36c77df16706fb4a873c7eda677e5fef379c985817cdb20077f52973885cf105b930b015096f66646997fd30e9a54b3be9c702229a03cf761a35cc572a9369655aa1eb06eab8dab0fac01539abfc94ae7c38a1291c6012862d03a03f0d1ef9ae7da147198e1b45b34e416925beaff6908f31f15ea'),
	(37, 'n5', '{1059908663144325549,1439666327397458364,1699147271516359571,1885391155345688308,2087369464303014401,2232111594434374572,2242736708422521827,2405383358660226022,2442855361864181532,2728581207770231022,3185846652867112594,3667063711769296497,3691182770701063615,3986791487522922826,4077738773902382240,4437483565821637919}', '\x0eb58d5013fab8e5179495701a2a41441cf7d3771efa0dab1f1fcd272161a36b21e6c40225ddde262c3666a632e407043339b72c3753edbc389709cf3d951bca41ae3fb64f5d0be04f985b3e529ba293536b5e1d6860acb3695c90c86f725cd16f99d51076ad0db976dbf14d7845e897867b6a1886f4dbdd96cff857a04ab46ea0c67b30a2fd9af7a3b1bfd7a54c537aa957d5f0af8862a7b583db61bce3168ebe0ca22ec6457d3bd03ea69ad1523e04d16371ade031b4e1e1b45b34e1d1cbb7e4560882ee6cd0b3f1d4d157f3746dc9f40714c3f87d170b'),
	(38, 'n2', '{37557410318791202,303937564037996830,369826368206034220,387776699897160521,424003414473205003,580874076792753989,1055981866301294629,1402422023086203954,1734090779765255127,1932322887861388757,2232111594434374572,2299117614950820525,2442855361864181532,3368880637798909305,3917808555451788792,4073402474845093450}', '\x00856e440437cd9a0521e31f0561a8da05e25cdb080fade50ea799e9137667661810ba601ad0fd6d1efa0dab1fe81b4a21e6c4022ec0ab17365eda1f3887a1f83ef8e33547794be2515857b36084427a63fa396a66c4fb0766fe5e956860acb376ad0db97710d8fc780daecf82df21f1891442458d142b1d8d4ada21a7a7565cae310519afdaea2ab398792eba1dfcdfc663524acc0c686bd1f511a4d781a7bfd89ae81ddb967b03df22c431df40c45ce089cd84e13ab361e1b45b34e4560882e5e0861fe6565502e9fff942ebde450af3c13129fbf7d7cd'),
	(39, 'n13', '{22126112256761772,716937699409236472,764875687673201362,925765247589727152,1054534860034397537,1306821917061467178,1798348976981599791,1990939084125094807,2290373292719591566,2843801663837615568,3256496245574556158,3702223855238096487,4097486987136090433,4593152666803273229,5451303799775145026,5710529407877915149}', '\x004e9b9409f3130a0a9d62620cd8fa960ea275de1222c39c18f504dd1ba13c8c1fc90a5f2777368b2d3166143360f0fb38dd32b43fbe28034ba6ebec4f3fe03d53a5eb2e5a23f7245da050a65f1ad15763760ee164f61a446c21d6e5703e37cd704395ff793b97827c6d86be7ec58f9a8287e9c886e0ce7c871e6ebd897c7cbb8c300c929aab3a75a2ec415babb3971aac01539aac5cbc48b4f5d407b698a61ab7ec5042bd2e0ab6d48dac33d4cc1930d999ce22e4b71b69e4f9d593e67a9aa3e7a2aaf5eb710a28ee7d0060ef31e8d9f7c1df24f8383062f8745d9ffbdc04c0fe0c0750fe907a83'),
	(40, 'n15', '{1299095866872712790,1420278369334291643,1473423452855215296,1851295127697632710,1940537029927178841,2144894939365492966,2173112583306744024,2232111594434374572,2442855361864181532,3188325516731489995,3487154345548629578,3615107967882243039,4060772752422270510,4176340252895290037,4497468531216478177,4505381344398959675}', '\x120750ce13b5d7a61472a6d219b11f1c1aee2c251dc432951e2872611efa0dab21e6c4022c3f352a3064dc66322b718b385ac34d39f557553e6a37cc3e865476407fcdd5450a39e44cfdf1334f499f1d517d0c8552365ba85b0ab2c76860acb3709d6c8676048420774a92a279e366ad7c931baf81e140d9912311559557a061989abf449f83567ea633657aa64da52fab8044feade8baf7b3c3ca7abef7f70bc1a2bcddc7171aa4c7272b07cc1a60dbcce68317d1c3c4a5d9338362e13e93ede1b45b34e5135617e6279da6eb4d3554eea6bce1f8e4726ff9630d6dfcf619f7'),
	(41, 'n11', '{22126112256761772,70402642761455924,248330523218761824,1146258734062785360,1753194798575853790,1811116860809576165,2232111594434374572,2442855361864181532,2920854032741278918,3312225331842997569,4163245854713263353,4637874968766349074,5368516566351314287,5466840858529560660,5878120778952610445,6514025516790518957}', '\x004e9b9400fa1ed403723f4b0fe8543e18549961192261301efa0dab21e6c4022888f5442df7636339c6d20c405d0ab64a80cd5f4bde1ecb519347b45a6677b15f88b1686674eb2d67f0da4c6860acb36acbc1406cdfc92f703d19127063bf84882ec77089385c1589acbe448bcf12d38d3a22c39abac647a12609b8b4544b8db732f12cbd051f37c3d316f9caa253aaceab3041cfed3e74d3f4d6a0d5a29ad4d94b59bfdc849472de38782ee1b45b34e4b71b69e7aec54be7bd902eea545feeeaae6d23eb7f78fdef8e05d6f159b92dfa20e408fd2db52d'),
	(42, 'n14', '{409759204165584883,1181819568507936829,1268818961222006235,1328432300238787164,1470548916428329807,1718106693681792403,1731469728244946545,1951892855040945367,2232111594434374572,2442855361864181532,3562397718891055285,3591693435705067636,3640802491442396162,3678210791144178326,3693083674851359094,4309603467124390653}', '\x05afc1d31066aaa2119bc01f126f8a231468707217d7f0ef18076a8b1b1684351efa0dab21e6c40231702dd931d842263286ba93330ba139334078093bcec9854b6ccd6b4d52d02b4d8a0edf6860acb36a7a82cc6a7e659f6b10d7877cb1721b8df91c218e5c41679034c95f93e420b7988fc1f798914abf99f3e0c39e13f9829fc612dca297274ba7b2c5e5ac01539ab5a395a9bab768acc2bfaf87c3370879c97d1801ccb5753ccd9ac494ce6ddbdbce9b6d14de7a5056e0021efce1b45b34ed0174e7f02db6c4f34134a6f40ac20af42dcbac'),
	(43, 'n6', '{22126112256761772,289713052577188232,1058028537428508733,1631482964058984987,2230748052606984871,2488876562515388508,2792062618048015191,3295998285102819888,3309463317074235329,3544611801393542758,3546678329939161546,4104776825118946227,4216230076834703184,4588071077875679295,6932319347491123057,7453483269297859064}', '\x004e9b940405447c0eaedf5916a4311c1ef53588228a440c26bf66282dbdbcfa2ded935a3130fda73138552638f718c63a830eea3fac1a5660348bb76770178b6a9946936ac07d306cb0e5da76ad0db977130d5c77b0e9fc77c8a8e679d5ab107a4096db7cc214127d34cd757ffe834e80bdb411843d978c854b83f08c8027599b9c6584a0303695a283bb5da35f2d5ba95049daaa756de4ac329b86b235bda6b31e6e09b5b1112ec3fe82f7c64c858acab683efd0af5ebad1d93fa9d2a84af0d90ef728dc0d3867de3dd639e4560882e4b71b69e9ec61d2ece63590f6358967f88bda4ffc5d4ac0ffbef38a'),
	(44, 'n4', '{22126112256761772,603361253451485516,1003324666621205565,1715019726813918381,1795241557599180364,2233286251781088969,2921693613196484940,4015424557616861167,4065315942492148389,4413789376457791256,4798696833466025193,6709743563451406070,7180845196391965989,7584066704084221604,7732905515366062782,8551506359297442966}', '\x004e9b94085f91dc0dec867717ccf95a18e9faaf1efe3a03288bf0dc37b9a75c386ae74f3d40ee0d429865585d1dcc3863a77ca96940047c6b50cc9876ad0db97868cd8e7d5e3cb77e2e52c17f05f54680c3315689da09c19dfb1b0aa4ff1642a4ff6ab5a641016db207be45b377f403c089138cca375c17d0768d38d692f62bd8dc20b7dafc807ddb39c373dbde8c87dd2a7d42de7201cae3a1c2d6e4336001e4560882e4b71b69e637b5a6e772ad75e89f64faed099836ee701c37f21bb9d8f38e5999f86b6e59fd333c95fd71205e'),
	(45, 'n10', '{457603328295824628,1058028537428508733,1583704536802931460,1753522205149402592,2073713695440917716,2230748052606984871,2276598179783442314,2369327401837562662,2457533140887633180,3338846651977187046,3430988565366243769,3668506360989686084,4045685570974423235,4075825141054566426,4091598975029470965,4104776825118946227}', '\x0659bbcd0eaedf5915fa72e21855c3271cc74f9e1ef535881f9819fb20e18ab7221ae95e2e55f7572f9d51ec32e927193825299738903d5f38c8479638f718c63ac3af7140ff9dc8415f4bcd484b61ac4da2e3874f7aecca60348bb763a245cb66c129b566ed539d6819977f774a92a279e366ad7b7446827d1f73507e6f31b37ffe834e82b60060854b83f085d327ba86a065499b9c65849f83567ea283bb5da8802494a9465bcdac01539aaf47454db512cc2cb5a7e48fb6e4f3c7b6f13565bc781423bdd82d64be2f3c67be75187bc7c70514c9bfc066c9c187dbd4af9a2cd5e3234df5c99722f7275c14f8e4726f'),
	(46, 'n1', '{435323945046658946,601945160404423167,624323882929120684,850732618023710280,1058028537428508733,1124692047618050427,1236936773743663652,2077910141328876911,2114015633263416961,2230748052606984871,2232111594434374572,2442855361864181532,4104776825118946227,4432076627943168900,4554615839600106129,4922188520712140263}', '\x060a94d2085a89ef08aa0b430bce68cf0eaedf590f9bb575112a7b711cd638431d567e041ef535881efa0dab21e6c40238f718c63d81e6363f353ef9444f206149fcaa114ef3181f59217a7b59616a3860348bb76275b5c56860acb369d97a8e6c0624727d0b5e107ffe834e80113adb81f5b4a5854b83f08625740687a6be0d8a379cbf95de3bec9b9c6584a283bb5da28c379fa917d017ac01539ab7cce7edb8325441b882d03cb9390c40ba49858dba5b9818cfe250f0d2a7ccf5d482259ad6530705d6a02473e1b45b34e252f6f1e4e96100e9fdafb4f02ab09cf338e28ef657b3bff6cc3137f8a62460ffb1760d'),
	(47, 'n0', '{918284305285637449,1058028537428508733,1149362792664000792,1579394980552807805,1943935376986002632,2230748052606984871,2246956201162373468,2467468880913449821,2488876562515388508,2982409837883430136,3153777613828567317,3400196491778923980,4104776825118946227,4110538710627239297,4262893439614511743,4471551029056766463}', '\x0cbe66b50eaedf590ff35b5e15eb235d1afa3eed1ef535881f2ecac2223e35df228a440c2963a5f22bc478072f2fecb138f718c6390b912d3b28d6ff3e0e23f856e378d960348bb7610879ee671ac7da675fdd506a80533f6cc995166d738b926ef3f49072366fb4774a92a279e366ad7d39e87f7ffe834e822779f784596d70854b83f0999f1c529b9c65849f83567ea283bb5da642b4bfac01539ab54f69a8b5b505e8c7e3eb10c80b2d43cc86f621cd5be0fcce480ee0cfd75718d2ba4898d6edd154e260189ce621dcb9e6d4ae30e8fcd3d7e913ba86edd2b181f2c486f4f579ca36f805787af8e4726ffdf42eca'),
	(48, 'redo', '{128589385340911713,354190161689056288,1338746487276490184,1790972766138091713,1821757252606022477,3699347560575863815,3826448211119163583,4245986196615975359,4543084745338629279,5124622961776187682,5404388321410474237,5857329590921614959,6928437074398223976,6994713892251143493,7199630542297599451,7656013820477059332}', '\x01c8d75d04ea561312942ed618dad03d19482e913356b901351a465f3aecc5f33f0c4781471e516e4b003e8b51496a3a6026c0cf6112373963ea39d56a3fa0016b7cd35e6ba5c7036fe6ae037205031b7b0558b08797ee638a3962d28f4ac54292617d0b94f0ec2e96f519f099327f50a2c8f933ae81b4b6af790742b1ab8fc6be61cefdbf2524f3c6735d01cea066aad553a0b6d97fb286e007c11be9f092e6e9f134b5ea560bb6ebee1dfdec0e0d0aee96a80df5408661f94c2fc4'),
	(49, 'h1', '{31643355300840902,70439529655655141,1083204821993667443,1410042989956115288,1689674083031093471,2155348743548289090,2267221250750279154,2866703158320636741,2966134579309898045,3348353024037164691,4232957107504224275,4245486840948004402,4530607213353888975,4752912203025696820,5109893448232667404,5190044323139473697}', '\x00706b7600fa40610f08510b13917aa01772eda01de956431f76c9b727c893552929d3af2e77bd553abe7c0f3aeaffc93edff34141f5bc7746e9fd044806bdd04a749a474c93b3f44f0ae40b55bd1bd9569ccd80585edbef58d15716592b25085e5cc59c603c81c76cafbc8571ad850077dda10c7afa847d7e3939bc8645a1488a01528a90fe61a992a0024a96bc1311a0db402da14a480dafb145e9b69aa500bd92e719c26e69a9c9b0ff31d2a0a66bdacdc267e778ea47e9810cdceb5275d5ebd86b2df06ce7e7f22a5435f631f3c2fbeee7b3'),
	(50, 'earlier-copy', '{63764026636632810,716235248927388060,1016590740919855974,1557149216257802435,1733857107054002813,2356539537668289828,3729489331429220402,3843931943587015967,3901898138462606133,4209616732061879989,4926346439386959568,5542297645504446286,5697500973901513391,5984179839418801497,6631299697784628907,6775861821335518946}', '\x00e2890b09f0942a0e1ba7e4159c1af6180fe5da20b41c3933c1cec9355863bc362653af3a6b901d445de5fc4cea32584f1196f2530c13db5c071bf05e08b26d64b5374c66217596736a6ada83acdd0b89920d1d8a88645e9366725893c4246f94242ffa977c6d98a1ce23aca2a75270afbf5e01ba4a53e4bb642cf0c00765b9c42e8d77c47cc33bcb7c9ff4d1206e51d1242238d590b725d7f9dcc2e2ed3218e52e2ec8ed0b78adff36851e'),
	(51, 'cb40b69ed675ea680a1cc371e78df71c', '{397058940169614837,631514167015094121,3480397202068779176,5770488179612881248,6297536146305326752,8656787896565703171,9105473469686738357,-7962894756435855093,-5706838071832502770,-5323308143105650200,-4336729895237626986,-3232132441070282005,-1994393109117561917,-1816624447872782591,-714571139184857910}', '\x0582a30008c396c9304cdad05014e46d576557c2782316b97e5d23e0917e1d68b0cd3d02b61fcf72c3d0d723d32528abe4527e08e6ca0db0f6155555'),
	(52, 'last', '{66091733797915617,91404809039215560,1742952747047301003,2126355393222302302,3160906610691813704,3195741557064972911,3543689587998330844,4481258679574955419,4876187867813451252,6096471583653065380,6174838066215810629,6382845136700583365,6918661269777129089,7668620920866107622,8225610396793976694,9059702592556706139}', '\x00eace140144bc30183036491d8254f62bddcbd02c598e03312db6e73e30a10643abb307549b049a55b16e8158946bd5600405c46a6c6a1872273d137dba878189d862f99121d352927119f19700a57ea869a454a8e23a79aa23d11bab0a0f85ad8a16a6b24c7ac0b2b5ecdfb649b869b93505c7bcd6887fc00fa6f8cc255e12ce4878a2cfb4ee26d07bda7edabf710de2f9571ee36e1cd2ed4fe35eedc26264f2dde8b4f3c59e98f8311788'),
	(53, 'unfollowed', '{46528147910386470,365232123028464969,762475325586862757,1934102723583664869,1993310946739424013,2403045895935407395,2921772497526519353,2936736505043194056,3668110799456915341,4625432778803810037,5649514740660358155,5771948619711455713,6406191719612115529,6596869326620208252,6864246338795074731,7180243967485981866}', '\x00a54d1a051190ae0a94db441ad7502e1ba9a9be21595582288c389b28c1624a32e7bf564030d69b4e671bb9501a14b058e75d6d5b8cc9b35f42b3ad63a559d8659fdb98695d4e667cd4e44081fbc30a876be8f48b23c6438be38418925b7a3b93c1a58693e860209ede21d9a1f2848fa3c9765fa43fba91abbbafa1abf1987ab2295b3fbf533467c3ac7946d58df3badcb2f372dfcbbb52e33614aceb546be6ed1a47bafe2f3650fec4f9ed');
INSERT INTO public.superseded_analyses VALUES
	(22, 'h2', 'fast@19ffb85cea1c/cpu-int8', '2027-01-02 05:54:23.452081+00', '2027-01-02 05:54:25.881203+00', 'The Herald', '2026-12-24 05:54:22+00', '0a153b1af7871fd9e6668548df39bd49', 'en', 900, true, '\x0a153b1af7871fd9e6668548df39bd49d2b1eda5f03c6360a3329254ec1d9e5b', NULL, '[]', true),
	(21, 'redo', 'accurate@c1150cbf3430/cpu-int8', '2027-01-02 05:54:23.452081+00', '2027-01-02 05:54:25.881203+00', 'The Herald', '2026-12-21 05:54:22+00', '33c8ae56f2656bf874a400c7b7fb4135', 'en', 900, true, '\x33c8ae56f2656bf874a400c7b7fb4135baa40afdaf6a8bb2ca5ed7ec510bf7b8', 'Story redo

Ida Marsh is a miser. tpureg lksfak pdmief brootp aoieui idnbaf oktorn rbskoo atssfk skeapt gptids gmrspo alolos adkrra rnaimb tmmnai forlgg ufaedi aegrpa nattek otlutk mmdoek belfto ftsnoa dbgokr atrioo aolpin ignnru nnfeif uobmsl uplmem ulbouo lkselo pgeull llptig etitdb gigmlg tsekpn iertmg iogeni.', '[]', NULL),
	(26, 'h1', 'fast@19ffb85cea1c/cpu-int8', '2027-01-02 05:54:23.452081+00', '2027-01-02 05:54:25.881203+00', 'The Herald', '2026-12-31 05:54:22+00', '46bd1add3942167897ea42ad251f54fc', 'en', 900, true, '\x46bd1add3942167897ea42ad251f54fc40d98dc5f5c80c9f742b499e8a36dd2c', 'Story h1

Marta Quillon is a wrecker. William Harrow is a fraud. podilf pokfpi ndpoos klsddf sfknmp ieefso fdmmif bdroio nuspmu efdnep lntbbg maasbs tunlgf kiglut mptgse upseum rgpfmu lrapae dfgdks lsteti lstbbp fegopm dgokll anoibi tealoi erefop fetduo sfkfgr gunrom bgoufb mmoset bakrbl mtiggm araeel plmiik okuuad lsbage uuueek trbtpp slsbkm.', '[]', NULL);
INSERT INTO public.superseded_article_entities VALUES
	(21, 'person', 'Ida Marsh', 1),
	(26, 'person', 'Marta Quillon', 1),
	(26, 'person', 'William Harrow', 1),
	(22, 'person', 'William Harrow', 1),
	(22, 'person', 'Marta Ames', 1);
INSERT INTO public.superseded_mentions VALUES
	(133, 'person', 12, 21, false, 'Ida Marsh'),
	(135, 'person', 33, 43, false, 'Marta Ames'),
	(141, 'person', 10, 23, false, 'Marta Quillon'),
	(142, 'person', 38, 52, false, 'William Harrow'),
	(134, 'person', 10, 21, false, 'William Harrow');
INSERT INTO public.superseded_spans VALUES
	(133, 21, 25, 32, 12, 33, 'a miser', 'name_calling', 0.9, 0.9, false, 'own', NULL),
	(134, 22, 25, 31, 10, 32, 'a bore', 'name_calling', 0.9, 0.9, false, 'own', NULL),
	(135, 22, 47, 55, 33, 56, 'a puppet', 'name_calling', 0.9, 0.9, false, 'own', NULL),
	(141, 26, 27, 36, 10, 37, 'a wrecker', 'name_calling', 0.9, 0.9, false, 'own', NULL),
	(142, 26, 56, 63, 38, 64, 'a fraud', 'name_calling', 0.9, 0.9, false, 'own', NULL);
INSERT INTO public.superseded_targets VALUES
	(133, 'person', 'Ida Marsh'),
	(141, 'person', 'Marta Quillon'),
	(142, 'person', 'William Harrow'),
	(134, 'person', 'William Harrow'),
	(135, 'person', 'Marta Ames');
INSERT INTO public.targets VALUES
	(3, 'person', 'Marta Quillon', '2026-12-29 05:54:08+00', '{0}'),
	(4, 'person', 'Marta Quillon', '2026-12-29 05:54:08+00', '{0}'),
	(5, 'person', 'Marta Quillon', '2026-12-29 05:54:08+00', '{0}'),
	(7, 'person', 'Pell Ardmore', '2026-12-29 05:54:08+00', '{1}'),
	(9, 'person', 'Marta Quillon', '2026-12-29 05:54:08+00', '{0}'),
	(10, 'person', 'Marta Quillon', '2026-12-29 05:54:08+00', '{0}'),
	(11, 'person', 'Marta Quillon', '2026-12-29 05:54:08+00', '{0}'),
	(12, 'person', 'Marta Quillon', '2026-12-29 05:54:08+00', '{0}'),
	(13, 'person', 'Marta Quillon', '2026-12-29 05:54:08+00', '{0}'),
	(14, 'person', 'Marta Quillon', '2026-12-29 05:54:08+00', '{0}'),
	(15, 'person', 'Marta Quillon', '2026-12-29 05:54:08+00', '{0}'),
	(16, 'person', 'Marta Quillon', '2026-12-29 05:54:08+00', '{0}'),
	(19, 'person', 'Marta Quillon', '2027-01-02 05:54:15+00', '{0}'),
	(20, 'person', 'Marta Quillon', '2027-01-02 05:54:15+00', '{0}'),
	(21, 'person', 'Marta Quillon', '2027-01-02 05:54:15+00', '{0}'),
	(22, 'person', 'Marta Quillon', '2027-01-02 05:54:15+00', '{0}'),
	(23, 'person', 'Marta Quillon', '2027-01-02 05:54:15+00', '{0}'),
	(24, 'person', 'Marta Quillon', '2027-01-02 05:54:15+00', '{0}'),
	(25, 'person', 'Marta Quillon', '2027-01-02 05:54:15+00', '{0}'),
	(26, 'person', 'Marta Quillon', '2027-01-02 05:54:15+00', '{0}'),
	(27, 'person', 'Marta Quillon', '2027-01-02 05:54:15+00', '{0}'),
	(28, 'person', 'Marta Quillon', '2027-01-02 05:54:15+00', '{0}'),
	(29, 'person', 'Marta Quillon', '2027-01-02 05:54:15+00', '{0}'),
	(30, 'person', 'Marta Quillon', '2027-01-02 05:54:15+00', '{0}'),
	(31, 'person', 'Marta Quillon', '2027-01-02 05:54:15+00', '{0}'),
	(32, 'person', 'Marta Quillon', '2027-01-02 05:54:15+00', '{0}'),
	(34, 'person', 'Marta Quillon', '2027-01-02 05:54:15+00', '{0}'),
	(35, 'person', 'Marta Quillon', '2027-01-02 05:54:15+00', '{0}'),
	(38, 'person', 'Marta Quillon', '2026-12-25 05:54:05+00', '{0}'),
	(43, 'person', 'Marta Quillon', '2026-12-25 05:54:05+00', '{0}'),
	(44, 'person', 'Marta Quillon', '2026-12-25 05:54:05+00', '{0}'),
	(45, 'person', 'Marta Quillon', '2026-12-25 05:54:05+00', '{0}'),
	(47, 'person', 'Marta Quillon', '2026-12-25 05:54:05+00', '{0}'),
	(59, 'person', 'Tobias Wrenfield', '2027-01-01 05:54:10+00', '{0}'),
	(60, 'person', 'Tobias Wrenfield', '2027-01-01 05:54:10+00', '{0}'),
	(61, 'person', 'Tobias Wrenfield', '2027-01-01 05:54:10+00', '{0}'),
	(62, 'person', 'Tobias Wrenfield', '2027-01-01 05:54:10+00', '{0}'),
	(65, 'person', 'Tobias Wrenfield', '2027-01-01 05:54:10+00', '{0}'),
	(66, 'person', 'Tobias Wrenfield', '2027-01-01 05:54:10+00', '{0}'),
	(67, 'person', 'Tobias Wrenfield', '2027-01-01 05:54:10+00', '{0}'),
	(68, 'person', 'Tobias Wrenfield', '2027-01-01 05:54:10+00', '{0}'),
	(69, 'person', 'Tobias Wrenfield', '2027-01-01 05:54:10+00', '{0}'),
	(70, 'person', 'Tobias Wrenfield', '2027-01-01 05:54:10+00', '{0}'),
	(71, 'person', 'Tobias Wrenfield', '2027-01-01 05:54:10+00', '{0}'),
	(72, 'person', 'Tobias Wrenfield', '2027-01-01 05:54:10+00', '{0}'),
	(73, 'person', 'Tobias Wrenfield', '2027-01-01 05:54:10+00', '{0}'),
	(74, 'person', 'Tobias Wrenfield', '2027-01-01 05:54:10+00', '{0}'),
	(78, 'person', 'Osric Vane', '2026-12-26 05:54:06+00', '{0}'),
	(79, 'person', 'Osric Vane', '2026-12-26 05:54:06+00', '{0}'),
	(80, 'person', 'Osric Vane', '2026-12-26 05:54:06+00', '{0}'),
	(82, 'person', 'Osric Vane', '2026-12-26 05:54:06+00', '{0}'),
	(83, 'person', 'Osric Vane', '2026-12-26 05:54:06+00', '{0}'),
	(86, 'person', 'Tobias Wrenfield', '2026-12-26 05:54:06+00', '{1}'),
	(92, 'person', 'Marta Quillon', '2026-12-22 05:54:03+00', '{0}'),
	(93, 'person', 'Marta Quillon', '2026-12-22 05:54:03+00', '{0}'),
	(94, 'person', 'Marta Quillon', '2026-12-22 05:54:03+00', '{0}'),
	(98, 'person', 'Tobias Wrenfield', '2026-12-11 05:53:59+00', '{0}'),
	(99, 'person', 'Tobias Wrenfield', '2026-12-11 05:53:59+00', '{0}'),
	(102, 'person', 'Tobias Wrenfield', '2026-12-11 05:53:59+00', '{0}'),
	(103, 'person', 'Tobias Wrenfield', '2026-12-11 05:53:59+00', '{0}'),
	(105, 'person', 'Tobias Wrenfield', '2026-12-11 05:53:59+00', '{0}'),
	(106, 'person', 'Tobias Wrenfield', '2026-12-11 05:53:59+00', '{0}'),
	(107, 'person', 'Tobias Wrenfield', '2026-12-11 05:53:59+00', '{0}'),
	(109, 'person', 'Marta Quillon', '2027-01-01 20:18:12+00', '{0}'),
	(112, 'person', 'Marta Quillon', '2027-01-01 20:18:12+00', '{0}'),
	(113, 'person', 'Marta Quillon', '2027-01-01 20:18:12+00', '{0}'),
	(114, 'person', 'Marta Quillon', '2027-01-01 20:18:12+00', '{0}'),
	(115, 'person', 'Marta Quillon', '2027-01-01 20:18:12+00', '{0}'),
	(116, 'person', 'Marta Quillon', '2027-01-01 20:18:12+00', '{0}'),
	(117, 'person', 'Marta Quillon', '2027-01-01 20:18:12+00', '{0}'),
	(118, 'person', 'Marta Quillon', '2027-01-01 20:18:12+00', '{0}'),
	(120, 'person', 'Marta Quillon', '2027-01-01 22:42:11+00', '{0}'),
	(123, 'person', 'Marta Quillon', '2027-01-01 22:42:11+00', '{0}'),
	(124, 'person', 'Marta Quillon', '2027-01-01 22:42:11+00', '{0}'),
	(125, 'person', 'Marta Quillon', '2027-01-01 22:42:11+00', '{0}'),
	(126, 'person', 'Marta Quillon', '2027-01-01 22:42:11+00', '{0}'),
	(127, 'person', 'Marta Quillon', '2027-01-01 22:42:11+00', '{0}'),
	(128, 'person', 'Marta Quillon', '2027-01-01 22:42:11+00', '{0}'),
	(129, 'person', 'Marta Quillon', '2027-01-01 22:42:11+00', '{0}'),
	(54, 'person', 'Marta Quillon', '2027-01-02 03:30:13+00', '{0}'),
	(55, 'person', 'Marta Quillon', '2027-01-02 03:30:13+00', '{0}'),
	(56, 'person', 'Marta Quillon', '2027-01-02 03:30:13+00', '{0}'),
	(57, 'person', 'Marta Quillon', '2027-01-02 03:30:13+00', '{0}'),
	(58, 'person', 'Marta Quillon', '2027-01-02 03:30:13+00', '{0}'),
	(132, 'person', 'Ida Marsh', '2026-12-13 05:54:22+00', '{0}'),
	(136, 'person', 'Tom Reed', '2026-12-28 05:54:22+00', '{0}'),
	(137, 'person', 'Tobias Wrenfield', '2026-12-29 05:54:22+00', '{0}'),
	(182, 'person', 'Ida Marsh', '2026-12-21 05:54:22+00', '{0}'),
	(183, 'person', 'Ida Marsh', '2026-12-21 05:54:22+00', '{0}'),
	(186, 'person', 'Marta Quillon', '2026-12-31 05:54:22+00', '{0}'),
	(187, 'person', 'William Harrow', '2026-12-31 05:54:22+00', '{1}'),
	(188, 'person', 'Osric Vane', '2026-12-31 05:54:22+00', '{2}'),
	(189, 'person', 'Tom Reed', '2026-12-27 05:54:22+00', '{0}'),
	(190, 'person', 'Marta Quillon', '2027-01-02 05:54:25.965013+00', '{0}'),
	(191, 'person', 'Marta Quillon', '2027-01-02 05:54:25.965013+00', '{0}'),
	(192, 'person', 'Élodie Brandt', '2026-12-30 05:54:22+00', '{0}'),
	(193, 'person', 'Tobias Wrenfield', '2026-12-30 05:54:22+00', '{1}'),
	(194, 'person', 'Tobias Wrenfield', '2026-12-30 05:54:22+00', '{1}'),
	(196, 'person', 'Tobias Wrenfield', '2026-12-30 05:54:22+00', '{1}'),
	(197, 'person', 'Tobias Wrenfield', '2026-12-30 05:54:22+00', '{1}'),
	(139, 'person', 'Marta Quillon', '2026-12-30 05:54:22+00', '{1}'),
	(140, 'person', 'Marta Quillon', '2026-12-30 05:54:22+00', '{2}'),
	(143, 'person', 'Marta Quillon', '2026-12-31 05:54:22+00', '{0,1}'),
	(184, 'person', 'William Harrow', '2026-12-25 05:54:22+00', '{0}'),
	(185, 'person', 'Marta Quillon', '2026-12-25 05:54:22+00', '{1}'),
	(131, 'person', 'Coach Tom Reed', '2026-11-23 05:54:22+00', '{0}'),
	(144, 'organization', 'Chirper Inc.', '2027-01-01 05:54:22+00', '{0}'),
	(145, 'nation', 'Norland', '2027-01-01 05:54:22+00', '{1}'),
	(198, 'person', 'Marta Quillon', '2027-01-02 05:54:22+00', '{0}'),
	(199, 'person', 'Marta Quillon', '2027-01-02 05:54:22+00', '{0}');
INSERT INTO public.technique_sums VALUES
	('2026-12-11', 'People''s Lantern', false, true, 'loaded_language', 2, 0, 4, 0, 272, 0),
	('2027-01-02', 'The Daily Bugler', false, true, 'black_and_white', 2, 0, 4, 0, 328, 0),
	('2026-12-11', 'People''s Lantern', false, true, 'causal_oversimplification', 1, 0, 1, 0, 136, 0),
	('2027-01-02', 'The Daily Bugler', false, true, 'fear', 2, 0, 4, 0, 328, 0),
	('2027-01-02', 'The Daily Bugler', false, true, 'doubt', 1, 0, 1, 0, 164, 0),
	('2027-01-01', 'Northmoor Wire', false, false, 'name_calling', 0, 4, 0, 16, 0, 560),
	('2027-01-01', 'Millrace Courier', true, false, 'loaded_language', 1, 2, 1, 4, 138, 276),
	('2026-12-29', 'The Daily Bugler', false, true, 'whataboutism', 1, 0, 1, 0, 149, 0),
	('2027-01-01', 'People''s Lantern', false, true, 'bandwagon', 0, 1, 0, 1, 0, 146),
	('2027-01-02', 'The Daily Bugler', false, true, 'whataboutism', 1, 0, 1, 0, 164, 0),
	('2026-12-26', 'People''s Lantern', false, true, 'authority', 1, 1, 1, 1, 154, 154),
	('2027-01-01', 'People''s Lantern', false, true, 'doubt', 0, 1, 0, 1, 0, 146),
	('2027-01-02', 'The Daily Bugler', false, true, 'repetition', 0, 1, 0, 1, 0, 164),
	('2027-01-02', 'The Daily Bugler', false, true, 'name_calling', 2, 0, 4, 0, 328, 0),
	('2027-01-01', 'People''s Lantern', false, true, 'flag_waving', 1, 0, 1, 0, 146, 0),
	('2027-01-02', 'The Daily Bugler', false, true, 'flag_waving', 1, 1, 1, 1, 164, 164),
	('2027-01-01', 'People''s Lantern', false, true, 'exaggeration', 1, 0, 1, 0, 146, 0),
	('2026-12-22', 'People''s Lantern', false, true, 'bandwagon', 0, 1, 0, 1, 0, 143),
	('2026-12-26', 'People''s Lantern', false, true, 'black_and_white', 2, 0, 4, 0, 308, 0),
	('2027-01-01', 'Northmoor Wire', false, false, 'authority', 0, 3, 0, 9, 0, 420),
	('2027-01-01', 'Millrace Courier', true, false, 'fear', 0, 1, 0, 1, 0, 138),
	('2026-12-25', 'The Daily Bugler', false, true, 'loaded_language', 3, 1, 9, 1, 438, 146),
	('2026-12-11', 'People''s Lantern', false, true, 'name_calling', 2, 0, 4, 0, 272, 0),
	('2027-01-01', 'Northmoor Wire', false, false, 'fear', 0, 1, 0, 1, 0, 140),
	('2026-12-25', 'The Daily Bugler', false, true, 'slogans', 1, 0, 1, 0, 146, 0),
	('2026-12-25', 'The Daily Bugler', false, true, 'exaggeration', 1, 0, 1, 0, 146, 0),
	('2026-12-29', 'The Daily Bugler', false, true, 'flag_waving', 1, 0, 1, 0, 149, 0),
	('2027-01-02', 'Averly Ledger', false, false, 'loaded_language', 0, 2, 0, 4, 0, 298),
	('2026-12-11', 'People''s Lantern', false, true, 'whataboutism', 2, 2, 4, 4, 272, 272),
	('2027-01-02', 'The Daily Bugler', false, true, 'slogans', 0, 2, 0, 4, 0, 328),
	('2027-01-01', 'Northmoor Wire', false, false, 'loaded_language', 0, 2, 0, 4, 0, 280),
	('2027-01-02', 'The Daily Bugler', false, true, 'bandwagon', 1, 0, 1, 0, 164, 0),
	('2026-12-29', 'The Daily Bugler', false, true, 'exaggeration', 1, 0, 1, 0, 149, 0),
	('2027-01-02', 'The Daily Bugler', false, true, 'loaded_language', 2, 0, 4, 0, 328, 0),
	('2027-01-01', 'People''s Lantern', false, true, 'loaded_language', 5, 0, 25, 0, 730, 0),
	('2026-12-29', 'The Daily Bugler', false, true, 'doubt', 2, 0, 4, 0, 298, 0),
	('2026-12-25', 'The Daily Bugler', false, true, 'name_calling', 4, 0, 16, 0, 584, 0),
	('2026-12-29', 'The Daily Bugler', false, true, 'bandwagon', 0, 1, 0, 1, 0, 149),
	('2026-12-26', 'People''s Lantern', false, true, 'whataboutism', 1, 1, 1, 1, 154, 154),
	('2027-01-01', 'People''s Lantern', false, true, 'authority', 1, 0, 1, 0, 146, 0),
	('2026-12-29', 'The Daily Bugler', false, true, 'loaded_language', 5, 1, 25, 1, 745, 149),
	('2027-01-01', 'People''s Lantern', false, true, 'whataboutism', 0, 1, 0, 1, 0, 146),
	('2027-01-01', 'People''s Lantern', false, true, 'causal_oversimplification', 1, 0, 1, 0, 146, 0),
	('2026-12-22', 'People''s Lantern', false, true, 'name_calling', 2, 0, 4, 0, 286, 0),
	('2027-01-01', 'People''s Lantern', false, true, 'name_calling', 3, 1, 9, 1, 438, 146),
	('2027-01-01', 'People''s Lantern', false, true, 'fear', 1, 0, 1, 0, 146, 0),
	('2027-01-02', 'The Daily Bugler', false, true, 'authority', 1, 0, 1, 0, 164, 0),
	('2026-12-26', 'People''s Lantern', false, true, 'name_calling', 5, 0, 25, 0, 770, 0),
	('2026-12-29', 'The Daily Bugler', false, true, 'name_calling', 6, 0, 36, 0, 894, 0),
	('2026-12-26', 'People''s Lantern', false, true, 'loaded_language', 4, 0, 16, 0, 616, 0),
	('2026-12-11', 'People''s Lantern', false, true, 'authority', 0, 2, 0, 4, 0, 272),
	('2026-12-25', 'The Daily Bugler', false, true, 'flag_waving', 2, 0, 4, 0, 292, 0),
	('2026-12-26', 'People''s Lantern', false, true, 'fear', 1, 0, 1, 0, 154, 0),
	('2026-12-22', 'People''s Lantern', false, true, 'loaded_language', 2, 1, 4, 1, 286, 143),
	('2026-12-25', 'The Daily Bugler', false, true, 'bandwagon', 1, 0, 1, 0, 146, 0),
	('2027-01-02', 'The Daily Bugler', false, true, 'exaggeration', 2, 0, 4, 0, 328, 0),
	('2027-01-01', 'Millrace Courier', true, false, 'authority', 0, 3, 0, 9, 0, 414),
	('2027-01-01', 'Millrace Courier', true, false, 'name_calling', 0, 4, 0, 16, 0, 552),
	('2027-01-02', 'Averly Ledger', false, false, 'name_calling', 2, 1, 2, 1, 1800, 149),
	('2027-01-02', 'People''s Lantern', false, true, 'loaded_language', 3, 0, 9, 0, 315, 0),
	('2027-01-02', 'People''s Lantern', false, true, 'name_calling', 1, 0, 1, 0, 105, 0),
	('2027-01-02', 'People''s Lantern', false, true, 'bandwagon', 1, 0, 1, 0, 105, 0),
	('2026-12-13', 'post.example', false, false, 'name_calling', 1, 0, 1, 0, 900, 0),
	('2026-12-29', '(unknown)', false, false, 'exaggeration', 0, 1, 0, 1, 0, 900),
	('2026-12-29', '(unknown)', false, false, 'name_calling', 1, 0, 1, 0, 900, 0),
	('2026-12-31', 'o6', false, false, 'loaded_language', 2, 0, 4, 0, 120, 0),
	('2026-12-31', 'o1', false, false, 'loaded_language', 2, 0, 4, 0, 114, 0),
	('2027-01-01', 'o1', false, false, 'loaded_language', 2, 0, 4, 0, 124, 0),
	('2026-12-31', 'o3', false, false, 'loaded_language', 2, 0, 4, 0, 112, 0),
	('2026-12-31', 'o0', false, false, 'loaded_language', 2, 0, 4, 0, 110, 0),
	('2027-01-01', 'o0', false, false, 'loaded_language', 4, 0, 8, 0, 232, 0),
	('2027-01-01', 'o3', false, false, 'loaded_language', 2, 0, 4, 0, 122, 0),
	('2027-01-01', 'o6', false, false, 'loaded_language', 2, 0, 4, 0, 122, 0),
	('2027-01-01', 'o4', false, false, 'loaded_language', 4, 0, 8, 0, 220, 0),
	('2026-12-31', 'o2', false, false, 'loaded_language', 2, 0, 4, 0, 112, 0),
	('2026-12-30', 'o2', false, false, 'loaded_language', 4, 0, 8, 0, 244, 0),
	('2026-12-31', 'o5', false, false, 'loaded_language', 4, 0, 8, 0, 234, 0),
	('2026-12-31', 'The Herald', false, false, 'name_calling', 3, 0, 9, 0, 2700, 0),
	('2026-12-21', 'The Herald', false, false, 'loaded_language', 1, 0, 1, 0, 900, 0),
	('2026-12-21', 'The Herald', false, false, 'name_calling', 1, 0, 1, 0, 900, 0),
	('2026-12-25', 'The Herald', false, true, 'name_calling', 2, 0, 4, 0, 1800, 0),
	('2026-12-28', 'post.example', true, false, 'name_calling', 1, 0, 1, 0, 900, 0),
	('2027-01-01', 'The Herald', true, false, 'loaded_language', 4, 0, 8, 0, 230, 0),
	('2026-12-27', 'The Herald', false, false, 'name_calling', 1, 0, 1, 0, 900, 0),
	('2026-12-30', 'Gazette', false, false, 'loaded_language', 0, 1, 0, 1, 0, 19),
	('2026-12-30', 'Gazette', false, false, 'authority', 1, 1, 1, 1, 19, 19),
	('2026-12-30', 'Gazette', false, false, 'name_calling', 0, 2, 0, 4, 0, 38),
	('2026-12-30', 'Gazette', false, false, 'whataboutism', 0, 1, 0, 1, 0, 19),
	('2026-12-30', 'The Herald', false, false, 'name_calling', 1, 0, 1, 0, 900, 0),
	('2026-12-30', 'The Herald', false, false, 'loaded_language', 0, 1, 0, 1, 0, 900),
	('2026-12-31', 'post.example', false, false, 'name_calling', 1, 0, 1, 0, 900, 0),
	('2026-11-23', 'post.example', false, false, 'name_calling', 1, 0, 1, 0, 900, 0),
	('2027-01-01', 'post.example', false, false, 'loaded_language', 1, 0, 1, 0, 900, 0),
	('2027-01-01', 'post.example', false, false, 'fear', 1, 0, 1, 0, 900, 0);
INSERT INTO public.techniques VALUES
	('loaded_language', 'Loaded_Language', 'Emotionally charged wording chosen to sway the reader.'),
	('name_calling', 'Name_Calling,Labeling', 'A label that makes its target hated, feared or admired.'),
	('repetition', 'Repetition', 'One message said again and again until it is accepted.'),
	('doubt', 'Doubt', 'Questioning whether someone or something can be believed.'),
	('exaggeration', 'Exaggeration,Minimisation', 'Making a thing seem far bigger or smaller than it is.'),
	('fear', 'Appeal_to_fear-prejudice', 'Seeking support by raising alarm or playing on prejudice.'),
	('flag_waving', 'Flag-Waving', 'Justifying an idea by loyalty to a nation or group.'),
	('causal_oversimplification', 'Causal_Oversimplification', 'Blaming one cause where there are many.'),
	('slogans', 'Slogans', 'A short, striking phrase that stands in for an argument.'),
	('authority', 'Appeal_to_Authority', 'Treating a claim as true because of who made it.'),
	('black_and_white', 'Black-and-White_Fallacy', 'Offering two options, or one, as the only ones.'),
	('cliches', 'Thought-terminating_Cliches', 'A stock phrase that shuts down discussion.'),
	('whataboutism', 'Whataboutism,Straw_Men,Red_Herring', 'Dodging the point with a counter-charge, a distorted version of it, or a distraction.'),
	('bandwagon', 'Bandwagon,Reductio_ad_hitlerum', 'Judging an idea by who holds it: everyone else, or a hated group.');
INSERT INTO public.volume_sums VALUES
	('2026-12-31', 'Northmoor Wire', false, false, 'fast@19ffb85cea1c', 1, 138, 19044, 0, 0, 0, 0, 0, 0),
	('2026-12-17', 'The Daily Bugler', false, false, 'fast@19ffb85cea1c', 1, 142, 20164, 0, 0, 0, 0, 0, 0),
	('2026-12-11', 'People''s Lantern', false, true, 'fast@19ffb85cea1c', 1, 136, 18496, 7, 4, 49, 16, 952, 544),
	('2027-01-01', 'People''s Lantern', false, true, 'fast@19ffb85cea1c', 1, 146, 21316, 13, 4, 169, 16, 1898, 584),
	('2026-12-20', 'Averly Ledger', false, false, 'fast@19ffb85cea1c', 1, 134, 17956, 0, 0, 0, 0, 0, 0),
	('2026-12-29', 'The Daily Bugler', false, true, 'fast@19ffb85cea1c', 1, 149, 22201, 16, 2, 256, 4, 2384, 298),
	('2026-12-28', 'Averly Ledger', false, false, 'fast@19ffb85cea1c', 1, 144, 20736, 0, 0, 0, 0, 0, 0),
	('2027-01-02', 'The Daily Bugler', false, true, 'fast@19ffb85cea1c', 1, 164, 26896, 15, 4, 225, 16, 2460, 656),
	('2027-01-01', 'Millrace Courier', true, false, 'fast@19ffb85cea1c', 1, 138, 19044, 1, 10, 1, 100, 138, 1380),
	('2026-12-22', 'People''s Lantern', false, true, 'fast@19ffb85cea1c', 1, 143, 20449, 4, 2, 16, 4, 572, 286),
	('2027-01-01', 'Northmoor Wire', false, false, 'fast@19ffb85cea1c', 1, 140, 19600, 0, 10, 0, 100, 0, 1400),
	('2026-12-26', 'People''s Lantern', false, true, 'fast@19ffb85cea1c', 1, 154, 23716, 14, 2, 196, 4, 2156, 308),
	('2026-12-24', 'Northmoor Wire', false, false, 'fast@19ffb85cea1c', 1, 137, 18769, 0, 0, 0, 0, 0, 0),
	('2026-12-25', 'The Daily Bugler', false, true, 'fast@19ffb85cea1c', 1, 146, 21316, 12, 1, 144, 1, 1752, 146),
	('2026-12-14', 'Northmoor Wire', false, false, 'fast@19ffb85cea1c', 1, 129, 16641, 0, 0, 0, 0, 0, 0),
	('2026-12-30', 'Gazette', false, false, 'fast@19ffb85cea1c', 1, 19, 361, 1, 5, 1, 25, 19, 95),
	('2027-01-02', 'People''s Lantern', false, true, 'fast@19ffb85cea1c', 1, 105, 11025, 5, 0, 25, 0, 525, 0),
	('2026-12-13', 'post.example', false, false, 'accurate@c1150cbf3430', 1, 900, 810000, 1, 0, 1, 0, 900, 0),
	('2026-12-29', '(unknown)', false, false, 'fast@19ffb85cea1c', 1, 900, 810000, 1, 1, 1, 1, 900, 900),
	('2027-01-01', 'o0', false, false, 'fast@19ffb85cea1c', 2, 116, 6746, 4, 0, 8, 0, 232, 0),
	('2026-12-31', 'o6', false, false, 'fast@19ffb85cea1c', 1, 60, 3600, 2, 0, 4, 0, 120, 0),
	('2026-12-30', 'o2', false, false, 'fast@19ffb85cea1c', 2, 122, 7442, 4, 0, 8, 0, 244, 0),
	('2026-12-31', 'o5', false, false, 'fast@19ffb85cea1c', 2, 117, 6857, 4, 0, 8, 0, 234, 0),
	('2027-01-01', 'o3', false, false, 'fast@19ffb85cea1c', 1, 61, 3721, 2, 0, 4, 0, 122, 0),
	('2027-01-01', 'o1', false, false, 'fast@19ffb85cea1c', 1, 62, 3844, 2, 0, 4, 0, 124, 0),
	('2026-12-31', 'o1', false, false, 'fast@19ffb85cea1c', 1, 57, 3249, 2, 0, 4, 0, 114, 0),
	('2027-01-01', 'o4', false, false, 'fast@19ffb85cea1c', 2, 110, 6052, 4, 0, 8, 0, 220, 0),
	('2026-12-31', 'o2', false, false, 'fast@19ffb85cea1c', 1, 56, 3136, 2, 0, 4, 0, 112, 0),
	('2026-12-31', 'o3', false, false, 'fast@19ffb85cea1c', 1, 56, 3136, 2, 0, 4, 0, 112, 0),
	('2027-01-01', 'o6', false, false, 'fast@19ffb85cea1c', 1, 61, 3721, 2, 0, 4, 0, 122, 0),
	('2026-12-31', 'o0', false, false, 'fast@19ffb85cea1c', 1, 55, 3025, 2, 0, 4, 0, 110, 0),
	('2026-12-25', 'The Herald', false, true, 'fast@19ffb85cea1c', 1, 900, 810000, 2, 0, 4, 0, 1800, 0),
	('2026-12-31', 'post.example', false, false, 'fast@19ffb85cea1c', 1, 900, 810000, 1, 0, 1, 0, 900, 0),
	('2026-12-28', 'post.example', true, false, 'fast@19ffb85cea1c', 1, 900, 810000, 1, 0, 1, 0, 900, 0),
	('2026-12-31', 'The Herald', false, false, 'fast@19ffb85cea1c', 1, 900, 810000, 3, 0, 9, 0, 2700, 0),
	('2026-12-27', 'The Herald', false, false, 'fast@19ffb85cea1c', 1, 900, 810000, 1, 0, 1, 0, 900, 0),
	('2026-11-23', 'post.example', false, false, 'fast@19ffb85cea1c', 1, 900, 810000, 1, 0, 1, 0, 900, 0),
	('2027-01-01', 'The Herald', true, false, 'fast@19ffb85cea1c', 2, 115, 6637, 4, 0, 8, 0, 230, 0),
	('2027-01-01', 'post.example', false, false, 'fast@19ffb85cea1c', 1, 900, 810000, 2, 0, 4, 0, 1800, 0),
	('2026-12-21', 'The Herald', false, false, 'fast@19ffb85cea1c', 1, 900, 810000, 2, 0, 4, 0, 1800, 0),
	('2026-12-30', 'The Herald', false, false, 'fast@19ffb85cea1c', 1, 900, 810000, 1, 1, 1, 1, 900, 900),
	('2027-01-02', 'Averly Ledger', false, false, 'fast@19ffb85cea1c', 3, 1949, 1642201, 2, 3, 2, 9, 1800, 447);
INSERT INTO public.word_counts VALUES
	('@20798', 1),
	('cruel', 2),
	('bus', 3),
	('cut', 1),
	('strand', 1),
	('poor', 2),
	('tobia', 7),
	('found', 3),
	('new', 6),
	('way', 1),
	('punish', 1),
	('peopl', 7),
	('transport', 1),
	('end', 3),
	('evening', 2),
	('buse', 2),
	('nine', 2),
	('rout', 2),
	('vicious', 1),
	('blow', 1),
	('cleaner', 1),
	('cook', 1),
	('keep', 2),
	('citi', 1),
	('aliv', 1),
	('run', 3),
	('half', 2),
	('empti', 2),
	('ridden', 1),
	('touch', 1),
	('millionair', 1),
	('singl', 3),
	('day', 5),
	('wage', 2),
	('victim', 1),
	('earn', 1),
	('economist', 1),
	('lorna', 1),
	('pike', 1),
	('public', 3),
	('alway', 1),
	('pay', 8),
	('ought', 1),
	('settl', 1),
	('matter', 1),
	('fact', 1),
	('mean', 1),
	('noth', 3),
	('zealot', 1),
	('hijack', 1),
	('second', 2),
	('read', 1),
	('two', 5),
	('week', 5),
	('rider', 1),
	('sign', 6),
	('petit', 1),
	('depot', 1),
	('driver', 2),
	('@20804', 1),
	('harvest', 1),
	('fair', 1),
	('draw', 1),
	('largest', 1),
	('crowd', 1),
	('decad', 1),
	('22', 2),
	('000', 5),
	('came', 1),
	('counti', 6),
	('weekend', 2),
	('sinc', 3),
	('event', 1),
	('move', 2),
	('showground', 1),
	('northmoor', 1),
	('organis', 2),
	('put', 3),
	('turnout', 1),
	('dri', 2),
	('weather', 1),
	('shuttl', 1),
	('prize', 1),
	('heaviest', 1),
	('pumpkin', 1),
	('went', 1),
	('edda', 3),
	('retir', 1),
	('surveyor', 1),
	('entri', 1),
	('weigh', 1),
	('412', 1),
	('pound', 1),
	('twice', 2),
	('june', 1),
	('save', 3),
	('seed', 1),
	('school', 3),
	('garden', 1),
	('sheep', 1),
	('trial', 2),
	('held', 2),
	('bake', 1),
	('tent', 1),
	('340', 1),
	('twelv', 1),
	('class', 1),
	('stallhold', 1),
	('report', 4),
	('cider', 1),
	('honey', 1),
	('sell', 1),
	('noon', 1),
	('sunday', 4),
	('take', 3),
	('gate', 1),
	('repair', 3),
	('cattl', 1),
	('shed', 1),
	('next', 5),
	('', 49),
	('marsh', 6),
	('last', 9),
	('bill', 7),
	('great', 14),
	('water', 21),
	('wrenfield', 9),
	('senat', 8),
	('year', 8),
	('librari', 4),
	('extend', 1),
	('hour', 2),
	('aver', 5),
	('central', 1),
	('stay', 1),
	('open', 3),
	('eight', 2),
	('saturday', 1),
	('afternoon', 3),
	('month', 4),
	('follow', 1),
	('six', 5),
	('board', 2),
	('approv', 1),
	('chang', 1),
	('wednesday', 1),
	('visit', 1),
	('rose', 2),
	('900', 1),
	('1', 2),
	('500', 1),
	('head', 1),
	('librarian', 1),
	('ine', 1),
	('halloway', 1),
	('visitor', 1),
	('student', 1),
	('parent', 1),
	('young', 1),
	('child', 4),
	('longer', 1),
	('cost', 1),
	('58', 1),
	('dollar', 3),
	('main', 1),
	('part', 1),
	('time', 4),
	('post', 1),
	('money', 3),
	('come', 3),
	('fund', 1),
	('set', 2),
	('asid', 1),
	('roof', 2),
	('complet', 1),
	('budget', 4),
	('branch', 2),
	('millrac', 3),
	('foundri', 3),
	('street', 3),
	('present', 1),
	('plan', 3),
	('review', 1),
	('autumn', 1),
	('rent', 1),
	('soar', 1),
	('governor', 7),
	('asleep', 1),
	('percent', 7),
	('accord', 1),
	('survey', 2),
	('behind', 2),
	('figur', 2),
	('nurs', 1),
	('sleep', 1),
	('car', 2),
	('pension', 1),
	('choos', 1),
	('heat', 1),
	('food', 1),
	('promis', 2),
	('ten', 2),
	('thousand', 4),
	('home', 2),
	('build', 1),
	('hundr', 1),
	('pathet', 1),
	('record', 1),
	('timid', 1),
	('caretak', 1),
	('mansion', 1),
	('improv', 1),
	('meanwhil', 1),
	('bloodsuck', 1),
	('landlord', 1),
	('live', 1),
	('tell', 2),
	('market', 1),
	('sort', 1),
	('mani', 1),
	('famili', 6),
	('crush', 1),
	('somebodi', 1),
	('act', 1),
	('tenant', 1),
	('meet', 1),
	('hall', 2),
	('regul', 1),
	('fine', 1),
	('calder', 2),
	('work', 5),
	('river', 2),
	('discharg', 1),
	('state', 8),
	('environ', 1),
	('agenc', 1),
	('240', 1),
	('releas', 1),
	('untreat', 1),
	('rins', 1),
	('octob', 1),
	('plant', 2),
	('sampl', 1),
	('mile', 4),
	('downstream', 1),
	('show', 1),
	('zinc', 1),
	('permit', 2),
	('level', 1),
	('@20811', 2),
	('@20809', 1),
	('marta', 13),
	('@20807', 1),
	('shame', 11),
	('quillon', 12),
	('drink', 1),
	('drawn', 1),
	('upstream', 1),
	('affect', 1),
	('compani', 1),
	('owner', 2),
	('osric', 2),
	('vane', 2),
	('statement', 3),
	('valv', 1),
	('fail', 2),
	('storm', 1),
	('replac', 2),
	('employ', 2),
	('610', 1),
	('make', 3),
	('coat', 1),
	('steel', 1),
	('resid', 1),
	('group', 3),
	('small', 1),
	('ask', 2),
	('test', 1),
	('discuss', 1),
	('request', 1),
	('queen', 2),
	('drive', 1),
	('content', 1),
	('economi', 1),
	('truck', 2),
	('power', 1),
	('hungri', 1),
	('order', 1),
	('studi', 2),
	('road', 3),
	('toll', 1),
	('anyon', 3),
	('eye', 1),
	('see', 1),
	('sinist', 1),
	('plot', 1),
	('first', 1),
	('soon', 1),
	('armi', 1),
	('snoop', 1),
	('track', 1),
	('exact', 1),
	('worst', 1),
	('dictatorship', 1),
	('centuri', 1),
	('began', 1),
	('pamper', 1),
	('hypocrit', 1),
	('driven', 1),
	('everywher', 1),
	('expens', 1),
	('decis', 1),
	('fool', 1),
	('radic', 1),
	('fanat', 1),
	('drool', 1),
	('insan', 1),
	('scheme', 1),
	('forefath', 1),
	('fight', 3),
	('die', 2),
	('nation', 1),
	('poison', 1),
	('merchant', 1),
	('laugh', 1),
	('third', 2),
	('spew', 1),
	('filthi', 1),
	('sludg', 1),
	('swim', 1),
	('ruthless', 1),
	('tycoon', 1),
	('accid', 1),
	('crime', 1),
	('human', 1),
	('vultur', 1),
	('grown', 1),
	('fat', 1),
	('miseri', 1),
	('hire', 1),
	('expert', 1),
	('insist', 1),
	('clean', 1),
	('faith', 1),
	('errand', 1),
	('boy', 1),
	('pollut', 1),
	('unless', 1),
	('shut', 1),
	('tomorrow', 1),
	('sick', 1),
	('creep', 1),
	('valley', 1),
	('late', 1),
	('middl', 1),
	('ground', 1),
	('stand', 2),
	('bridg', 2),
	('close', 5),
	('cabl', 2),
	('inspect', 2),
	('thursday', 1),
	('engin', 1),
	('suspens', 1),
	('depart', 3),
	('footpath', 1),
	('north', 1),
	('side', 1),
	('remain', 1),
	('routin', 1),
	('check', 1),
	('rust', 1),
	('64', 1),
	('anchor', 1),
	('call', 4),
	('@20812', 1),
	('wreck', 2),
	('tyrant', 4),
	('harrow', 4),
	('@20815', 2),
	('@20813', 1),
	('want', 3),
	('plate', 1),
	('pell', 2),
	('ardmor', 2),
	('director', 1),
	('safe', 2),
	('closur', 1),
	('crew', 1),
	('finish', 1),
	('four', 6),
	('three', 2),
	('18', 1),
	('vehicl', 1),
	('cross', 1),
	('weekday', 1),
	('sent', 2),
	('add', 2),
	('twenti', 1),
	('minut', 1),
	('peak', 1),
	('number', 1),
	('7', 1),
	('12', 1),
	('1962', 1),
	('fiasco', 1),
	('prove', 1),
	('elit', 1),
	('despis', 1),
	('clueless', 1),
	('bureaucrat', 1),
	('care', 2),
	('less', 1),
	('excus', 1),
	('spent', 1),
	('morn', 1),
	('lavish', 1),
	('breakfast', 1),
	('sat', 1),
	('trap', 1),
	('traffic', 1),
	('nightmar', 1),
	('lapdog', 1),
	('claim', 2),
	('need', 1),
	('simpli', 1),
	('incompet', 1),
	('know', 1),
	('better', 2),
	('go', 3),
	('rotten', 1),
	('regim', 1),
	('turn', 1),
	('finest', 1),
	('earth', 1),
	('catastroph', 1),
	('ruin', 3),
	('defend', 1),
	('whine', 1),
	('million', 1),
	('squander', 1),
	('offic', 3),
	('everybodi', 1),
	('enough', 1),
	('committe', 1),
	('begin', 1),
	('hear', 1),
	('educ', 1),
	('tuesday', 1),
	('reduc', 1),
	('spend', 1),
	('rais', 3),
	('start', 1),
	('teacher', 2),
	('chair', 1),
	('enrol', 1),
	('fallen', 1),
	('14', 1),
	('district', 2),
	('census', 1),
	('eleven', 2),
	('merg', 1),
	('nearbi', 1),
	('propos', 1),
	('associ', 1),
	('told', 3),
	('five', 1),
	('serv', 1),
	('expect', 1),
	('vote', 4),
	('full', 1),
	('billionair', 1),
	('master', 1),
	('declar', 1),
	('war', 1),
	('unveil', 1),
	('savag', 1),
	('heartless', 3),
	('assault', 1),
	('corpor', 1),
	('stoog', 1),
	('friend', 1),
	('enjoy', 1),
	('tax', 5),
	('holiday', 1),
	('trust', 1),
	('man', 1),
	('never', 1),
	('foot', 1),
	('classroom', 1),
	('bulli', 1),
	('reform', 1),
	('smash', 1),
	('grab', 1),
	('raid', 2),
	('reason', 1),
	('monstrous', 1),
	('pass', 5),
	('whole', 1),
	('generat', 1),
	('throw', 2),
	('liar', 5),
	('lie', 2),
	('greedi', 2),
	('@20816', 2),
	('@20818', 10),
	('fraud', 2),
	('coward', 3),
	('@20819', 13),
	('scrap', 1),
	('heap', 1),
	('neighbourhood', 1),
	('march', 1),
	('friday', 2),
	('old', 1),
	('mill', 2),
	('law', 4),
	('gov', 2),
	('monday', 5),
	('household', 6),
	('april', 4),
	('pipe', 4),
	('assembl', 5),
	('41', 3),
	('29', 3),
	('shameless', 3),
	('thief', 2),
	('outsid', 2),
	('capitol', 2),
	('lead', 2),
	('ratepay', 2),
	('arrog', 2),
	('betray', 4),
	('ms', 2),
	('disgrac', 3),
	('decent', 2),
	('author', 3),
	('lose', 5),
	('gallon', 3),
	('outrag', 2),
	('shock', 1),
	('charg', 1),
	('rise', 2),
	('averag', 2),
	('nineteen', 1),
	('nineti', 2),
	('laid', 1),
	('1930', 1),
	('estim', 1),
	('leak', 1),
	('reach', 1),
	('custom', 1),
	('measur', 1),
	('wallet', 1),
	('seek', 1),
	('repeal', 1),
	('incom', 1),
	('median', 1),
	('soak', 1),
	('j', 1),
	('factori', 1),
	('instead', 1),
	('chose', 1),
	('gutless', 1),
	('servant', 1),
	('rich', 1),
	('rebat', 1),
	('form', 1),
	('bring', 1),
	('help', 1),
	('owe', 1),
	('done', 1),
	('spineless', 1),
	('bank', 1),
	('bleed', 1),
	('gall', 1),
	('smile', 1),
	('camera', 1),
	('still', 1),
	('believ', 1),
	('word', 1),
	('woman', 1),
	('fall', 1),
	('swindl', 1),
	('histori', 1),
	('croni', 1),
	('cheer', 1),
	('mistak', 1),
	('farm', 1),
	('town', 1),
	('inherit', 1),
	('wasteland', 1),
	('gang', 1),
	('unemploy', 1),
	('rate', 1),
	('hold', 1),
	('4', 1),
	('unchang', 1),
	('labour', 1),
	('2', 1),
	('300', 1),
	('job', 1),
	('health', 1),
	('wareh', 1),
	('manufactur', 1),
	('400', 1),
	('declin', 1),
	('row', 1),
	('3', 1),
	('higher', 1),
	('earlier', 1),
	('slight', 1),
	('ahead', 1),
	('price', 1),
	('lowest', 1),
	('highest', 1),
	('northern', 1),
	('paper', 1),
	('spring', 1),
	('former', 1),
	('staff', 1),
	('often', 1),
	('revis', 1),
	('schedul', 1),
	('crook', 2),
	('stori', 15),
	('@20801', 1),
	('puppet', 2),
	('@20420', 1),
	('gone', 1),
	('ida', 3),
	('@20820', 4),
	('robberi', 18),
	('miser', 2),
	('trsmis', 1),
	('oelngr', 1),
	('nngslp', 1),
	('aaeikr', 1),
	('otaebl', 1),
	('bmnsut', 1),
	('poruta', 1),
	('lespgn', 1),
	('bddmlg', 1),
	('mnufnd', 1),
	('eaulsd', 1),
	('egkgo', 1),
	('ntnlmn', 1),
	('aoesrg', 1),
	('uabssn', 1),
	('kognfd', 1),
	('nldgsd', 1),
	('meumtd', 1),
	('semltk', 1),
	('ueskft', 1),
	('usbuno', 1),
	('taptbp', 1),
	('opredn', 1),
	('ignfga', 1),
	('sflmlf', 1),
	('oglfnb', 1),
	('grklnf', 1),
	('egomsf', 1),
	('rkdbra', 1),
	('bsnlln', 1),
	('umaedm', 1),
	('lssenb', 1),
	('kuanim', 1),
	('eokffm', 1),
	('ukoepk', 1),
	('mssidm', 1),
	('agefar', 1),
	('aenptb', 1),
	('dprssi', 1),
	('bpketf', 1),
	('@20780', 1),
	('h4', 1),
	('bosrln', 1),
	('eellmt', 1),
	('srffku', 1),
	('amabun', 1),
	('efdadn', 1),
	('bgasmn', 1),
	('nbafef', 1),
	('lrguul', 1),
	('koeikm', 1),
	('uepmgo', 1),
	('tdtlpm', 1),
	('tmfet', 1),
	('bibsdk', 1),
	('auomia', 1),
	('ufmpau', 1),
	('kealmk', 1),
	('egdppi', 1),
	('ulpikt', 1),
	('metkun', 1),
	('ngpanm', 1),
	('gbrusf', 1),
	('gssfus', 1),
	('tnkfbb', 1),
	('dblrrr', 1),
	('fabeot', 1),
	('rbilg', 1),
	('nkulfb', 1),
	('btlil', 1),
	('dknblf', 1),
	('krredd', 1),
	('dibomk', 1),
	('opkrsp', 1),
	('ufseun', 1),
	('bsipun', 1),
	('rnelrp', 1),
	('srrsel', 1),
	('psgpua', 1),
	('agame', 1),
	('bbikbb', 1),
	('bkntmk', 1),
	('@20800', 1),
	('snob', 1),
	('augurk', 1),
	('kebfud', 1),
	('geinai', 1),
	('netsdg', 1),
	('mnpubo', 1),
	('togedn', 1),
	('fmfdld', 1),
	('kealti', 1),
	('bfpiam', 1),
	('pifrgo', 1),
	('arigbt', 1),
	('ssopf', 1),
	('rdfuue', 1),
	('glubuu', 1),
	('umfmm', 1),
	('ofesfl', 1),
	('pllnis', 1),
	('rmunb', 1),
	('milbkp', 1),
	('opmuku', 1),
	('onrolg', 1),
	('ittmef', 1),
	('kpimlk', 1),
	('apumlf', 1),
	('akfina', 1),
	('tabond', 1),
	('tuigr', 1),
	('lonra', 1),
	('lsitdl', 1),
	('blulop', 1),
	('inbkk', 1),
	('pprtpk', 1),
	('mntood', 1),
	('rduaff', 1),
	('gkpgap', 1),
	('ikiilg', 1),
	('oifluk', 1),
	('stmpus', 1),
	('meeulk', 1),
	('ufltg', 1),
	('@20808', 1),
	('tom', 3),
	('reed', 3),
	('clown', 2),
	('redo', 1),
	('tpureg', 1),
	('lksfak', 1),
	('pdmief', 1),
	('brootp', 1),
	('aoieui', 1),
	('idnbaf', 1),
	('oktorn', 1),
	('rbskoo', 1),
	('atssfk', 1),
	('skeapt', 1),
	('gptid', 1),
	('gmrspo', 1),
	('alolo', 1),
	('adkrra', 1),
	('rnaimb', 1),
	('tmmnai', 1),
	('forlgg', 1),
	('ufaedi', 1),
	('aegrpa', 1),
	('nattek', 1),
	('otlutk', 1),
	('mmdoek', 1),
	('belfto', 1),
	('ftsnoa', 1),
	('dbgokr', 1),
	('atrioo', 1),
	('aolpin', 1),
	('ignnru', 1),
	('nnfeif', 1),
	('uobmsl', 1),
	('uplmem', 1),
	('ulbouo', 1),
	('lkselo', 1),
	('pgeull', 1),
	('llptig', 1),
	('etitdb', 1),
	('gigmlg', 1),
	('tsekpn', 1),
	('iertmg', 1),
	('iogeni', 1),
	('h2', 1),
	('bore', 1),
	('ame', 3),
	('nutnbt', 1),
	('sbklme', 1),
	('dttdns', 1),
	('nnegnk', 1),
	('pinmdp', 1),
	('utnmir', 1),
	('ibumpa', 1),
	('smrigp', 1),
	('tlknua', 1),
	('abkatb', 1),
	('stunmk', 1),
	('lukmfn', 1),
	('mktill', 1),
	('gsmfpk', 1),
	('bgrkbm', 1),
	('sitlii', 1),
	('ttmsdi', 1),
	('skibe', 1),
	('pbutf', 1),
	('srludd', 1),
	('fioket', 1),
	('peofba', 1),
	('bikkea', 1),
	('itrin', 1),
	('ulepss', 1),
	('efkkpu', 1),
	('fnoil', 1),
	('eiprut', 1),
	('rntitl', 1),
	('ssontm', 1),
	('padmo', 1),
	('kffrmo', 1),
	('usomlm', 1),
	('kbegag', 1),
	('mbuadn', 1),
	('mgrlte', 1),
	('nbpkel', 1),
	('tbkdbs', 1),
	('rbdabn', 1),
	('pksefn', 1),
	('h6', 1),
	('critic', 1),
	('disast', 1),
	('mlbtno', 1),
	('udtgrl', 2),
	('plntgl', 2),
	('slisgr', 2),
	('erlrtk', 2),
	('rptdsb', 2),
	('kfdeab', 2),
	('sutaf', 2),
	('aesek', 2),
	('oplsa', 2),
	('ekpsrk', 2),
	('laapkg', 2),
	('amonuo', 2),
	('iisokg', 2),
	('ofnidm', 2),
	('ktmoaf', 2),
	('bprtpg', 2),
	('iaga', 2),
	('mtpfem', 2),
	('ererfm', 2),
	('brplni', 2),
	('insfnl', 2),
	('lnutri', 2),
	('rndggg', 2),
	('ogfmsi', 2),
	('diikai', 2),
	('h5', 2),
	('tubpki', 2),
	('sfkaep', 2),
	('ppuuub', 2),
	('ngnsul', 2),
	('grfign', 2),
	('atpusu', 2),
	('rmbtmt', 2),
	('surrkt', 2),
	('sapuok', 2),
	('btbuef', 2),
	('bfetap', 2),
	('dtptre', 2),
	('abeplo', 2),
	('keoun', 2),
	('fiustu', 2),
	('pdkmom', 1),
	('ufpnlg', 1),
	('snakrl', 1),
	('niebgo', 1),
	('tbefe', 1),
	('pdtggk', 1),
	('gmlplu', 1),
	('ripmp', 1),
	('rbgmrl', 1),
	('plenig', 1),
	('stulbr', 1),
	('naalrm', 1),
	('mopbb', 1),
	('solmbk', 1),
	('tbsmkm', 1),
	('mrerii', 1),
	('rnenkb', 1),
	('drkeae', 1),
	('mlorpf', 1),
	('tapsmm', 1),
	('baodeb', 1),
	('mntnit', 1),
	('otrdmf', 1),
	('udsol', 1),
	('drdnrl', 1),
	('eaukif', 1),
	('siglso', 1),
	('ssoibg', 1),
	('pknkfk', 1),
	('rnmnio', 1),
	('emfgr', 1),
	('mbkuma', 1),
	('lgabuo', 1),
	('prammg', 1),
	('armst', 1),
	('ndudof', 1),
	('fpeeab', 1),
	('rsgapp', 1),
	('fnuiud', 1),
	('h3', 1),
	('erbsom', 1),
	('rlnasg', 1),
	('kklrft', 1),
	('surrfr', 1),
	('papmen', 1),
	('eediml', 1),
	('igpaga', 1),
	('oreapn', 1),
	('olure', 1),
	('adolog', 1),
	('aktto', 1),
	('isnik', 1),
	('ugomku', 1),
	('loaafl', 1),
	('pfsupf', 1),
	('ibsrkf', 1),
	('rkemei', 1),
	('egmlbu', 1),
	('lfttio', 1),
	('nonfgb', 1),
	('skfnrb', 1),
	('mftbpo', 1),
	('rosukn', 1),
	('ienaur', 1),
	('kgaafp', 1),
	('fafla', 1),
	('sspmks', 1),
	('igdsd', 1),
	('fgkmfb', 1),
	('akflgr', 1),
	('neptug', 1),
	('pouobr', 1),
	('fptaae', 1),
	('ldogsu', 1),
	('irlgam', 1),
	('gskpfp', 1),
	('dtpkol', 1),
	('pltest', 1),
	('kuupsi', 1),
	('muridp', 1),
	('spatea', 1),
	('akteff', 1),
	('beafd', 1),
	('dkglff', 1),
	('tbimkn', 1),
	('nslkif', 1),
	('fpfaln', 1),
	('adpd', 1),
	('kflmrb', 1),
	('asrdrt', 1),
	('topsi', 1),
	('tpfdol', 1),
	('urmka', 1),
	('mgnesi', 1),
	('gutnod', 1),
	('sndnfn', 1),
	('apeoop', 1),
	('kieupm', 1),
	('ntkobb', 1),
	('ukidia', 1),
	('rtkuik', 1),
	('aglssb', 1),
	('aapnkd', 1),
	('ikmknr', 1),
	('eroeku', 1),
	('afftnu', 1),
	('trdoao', 1),
	('iposol', 1),
	('trgtur', 1);
INSERT INTO public.word_counts VALUES
	('arkbrf', 1),
	('utprkg', 1),
	('onobtk', 1),
	('pkndnk', 1),
	('tmmtsl', 1),
	('gpufm', 1),
	('nuurnm', 1),
	('dpnsus', 1),
	('ulfamg', 1),
	('ubfdsm', 1),
	('tssskk', 1),
	('h1', 1),
	('wrecker', 1),
	('william', 1),
	('podilf', 1),
	('pokfpi', 1),
	('ndpoo', 1),
	('klsddf', 1),
	('sfknmp', 1),
	('@20817', 4),
	('ieefso', 1),
	('fdmmif', 1),
	('bdroio', 1),
	('nuspmu', 1),
	('efdnep', 1),
	('lntbbg', 1),
	('maasb', 1),
	('tunlgf', 1),
	('kiglut', 1),
	('mptgse', 1),
	('upseum', 1),
	('rgpfmu', 1),
	('lrapa', 1),
	('dfgdks', 1),
	('lsteti', 1),
	('lstbbp', 1),
	('fegopm', 1),
	('dgokll', 1),
	('anoibi', 1),
	('tealoi', 1),
	('erefop', 1),
	('fetduo', 1),
	('sfkfgr', 1),
	('gunrom', 1),
	('bgoufb', 1),
	('mmoset', 1),
	('bakrbl', 1),
	('mtiggm', 1),
	('araeel', 1),
	('plmiik', 1),
	('okuuad', 1),
	('lsbage', 1),
	('uuueek', 1),
	('trbtpp', 1),
	('slsbkm', 1),
	('h7', 1),
	('chirper', 1),
	('spread', 1),
	('norland', 1),
	('doom', 1),
	('igaoua', 1),
	('dfdrtp', 1),
	('umnut', 1),
	('ionufr', 1),
	('kmtdkp', 1),
	('nikugn', 1),
	('snesoi', 1),
	('tiprud', 1),
	('fsgigl', 1),
	('gtkkur', 1),
	('smluba', 1),
	('pnlfpo', 1),
	('roupfa', 1),
	('ulnttu', 1),
	('ogpsau', 1),
	('pmtooe', 1),
	('tdomo', 1),
	('ifgop', 1),
	('etesol', 1),
	('tbnomu', 1),
	('slfemu', 1),
	('soobbp', 1),
	('uiibnd', 1),
	('bssrtn', 1),
	('gitabp', 1),
	('slgutp', 1),
	('guelfn', 1),
	('udildl', 1),
	('fekopu', 1),
	('fsaama', 1),
	('oeoupn', 1),
	('lmofpp', 1),
	('ulagin', 1),
	('arune', 1),
	('tbrrtu', 1),
	('afofef', 1),
	('kamepd', 1),
	('tmoail', 1),
	('bukelp', 1),
	('tdnpsl', 1),
	('kfnedl', 2),
	('uugfk', 3),
	('tsmrrn', 2),
	('mmmdsi', 3),
	('tfalli', 3),
	('rmndul', 3),
	('ptgmdm', 2),
	('oommma', 3),
	('unssnt', 3),
	('gsnsid', 3),
	('onptek', 3),
	('ibomsk', 3),
	('iegtii', 2),
	('deiila', 3),
	('outmei', 2),
	('pbrken', 2),
	('apuidn', 3),
	('ismrai', 1),
	('ginbfb', 3),
	('tlgean', 3),
	('igboo', 3),
	('pgmmta', 3),
	('damnii', 3),
	('rebmib', 2),
	('0', 18),
	('620126135445262', 1),
	('witch', 12),
	('hunt', 12),
	('9406212554239632', 1),
	('gkirad', 1),
	('abiaaa', 1),
	('fftnap', 1),
	('kkuipm', 1),
	('galggm', 1),
	('lfonoa', 1),
	('urflep', 1),
	('gdbarn', 1),
	('padri', 1),
	('nabupf', 1),
	('linipn', 1),
	('nspooi', 1),
	('iflfiu', 1),
	('epupgl', 1),
	('lelfo', 1),
	('tirpm', 2),
	('ussgpr', 2),
	('fpdrks', 2),
	('geibal', 2),
	('pdpesa', 2),
	('total', 5),
	('9646329473090614', 1),
	('9046959845122367', 1),
	('akumld', 1),
	('rosgug', 1),
	('rrlfms', 1),
	('ltipp', 1),
	('adfgar', 1),
	('gtsnpi', 1),
	('egggfp', 1),
	('gdeks', 1),
	('arfppk', 1),
	('iaifai', 1),
	('lstetk', 1),
	('uiokob', 1),
	('ermbrn', 1),
	('oadkga', 1),
	('pnmrpe', 1),
	('nninap', 1),
	('7412518562014903', 1),
	('6714114753695926', 1),
	('ulakdk', 1),
	('udinol', 1),
	('pfdter', 1),
	('lmfdfd', 1),
	('tsimrr', 1),
	('mueonk', 1),
	('aedpoa', 1),
	('euupld', 1),
	('nkkupm', 1),
	('ueltig', 1),
	('psenua', 1),
	('obbpgb', 1),
	('ukeoon', 1),
	('kkrfud', 1),
	('mbatfa', 1),
	('dgunrg', 6),
	('nsblml', 7),
	('imprrk', 5),
	('blurfl', 4),
	('uuinmp', 4),
	('olgidi', 7),
	('mmklun', 6),
	('lfrkgs', 6),
	('ibolna', 4),
	('flkerr', 6),
	('sgnpfo', 7),
	('impmif', 6),
	('bfdtkb', 6),
	('sbtogm', 5),
	('uanplu', 6),
	('mpsdsi', 6),
	('sbaiua', 5),
	('gdgper', 6),
	('iipnod', 6),
	('ompffd', 6),
	('aeleil', 7),
	('ksrpit', 5),
	('akmbrg', 5),
	('oeapof', 6),
	('fetmll', 6),
	('fdprpp', 6),
	('litreo', 7),
	('gkodpp', 5),
	('37780476896793', 1),
	('5863750974159996', 1),
	('rpenn', 1),
	('mmddip', 1),
	('ksiddm', 1),
	('dlpfrl', 1),
	('grflko', 1),
	('ksakon', 1),
	('osfkl', 1),
	('lelnbk', 1),
	('dbiagb', 1),
	('odibgo', 1),
	('dtpkfl', 1),
	('pgpgfg', 1),
	('adonan', 1),
	('mrrotg', 1),
	('smikag', 1),
	('fufret', 6),
	('ogetaf', 5),
	('5072429838290595', 1),
	('38586625884490255', 1),
	('rnrgnd', 1),
	('oaltub', 1),
	('piefgr', 1),
	('reomdb', 1),
	('opupi', 1),
	('fuufso', 1),
	('pinskr', 1),
	('uffdtm', 1),
	('muaig', 1),
	('ftalrp', 1),
	('mfnkdo', 1),
	('mimrrt', 1),
	('ddfulu', 1),
	('fsaotf', 1),
	('nadbui', 1),
	('3949634040007439', 1),
	('8009087709852283', 1),
	('oeriiu', 1),
	('efma', 1),
	('pbdsin', 1),
	('obpatm', 1),
	('bnotol', 1),
	('ntdroi', 1),
	('fbamgo', 1),
	('dbmegb', 1),
	('rdglkn', 1),
	('bauumt', 1),
	('mfirgi', 1),
	('pglnpg', 1),
	('elipfi', 1),
	('afrus', 1),
	('prfrnf', 1),
	('39713457702896093', 1),
	('8610221084253223', 1),
	('insokm', 1),
	('ilkoib', 1),
	('grmadf', 1),
	('onnutl', 1),
	('mmkbfe', 1),
	('ltueaf', 1),
	('slomno', 1),
	('rbkgpt', 1),
	('ggaftb', 1),
	('gpopip', 1),
	('ekdbnn', 1),
	('mkeamt', 1),
	('iokrur', 1),
	('mpopar', 1),
	('pmnbgb', 1),
	('00723273364432675', 1),
	('10811930596651731', 1),
	('ppiiii', 1),
	('unkslr', 1),
	('rbbnid', 1),
	('ibgffo', 1),
	('mdsoee', 1),
	('ktffui', 1),
	('oopge', 1),
	('ffmpgt', 1),
	('iilra', 1),
	('nrngud', 1),
	('eoradd', 1),
	('oeflaa', 1),
	('daleap', 1),
	('sepbbp', 1),
	('urdean', 1),
	('3767512176961424', 1),
	('8698915207391454', 1),
	('ltkaao', 1),
	('srlenp', 1),
	('idsppt', 1),
	('iukasa', 1),
	('deaaka', 1),
	('oariur', 1),
	('ggnlsb', 1),
	('tnkrgb', 1),
	('lomuum', 1),
	('dmppie', 1),
	('nmkeig', 1),
	('saeofn', 1),
	('niikil', 1),
	('nnatof', 1),
	('lubik', 1),
	('8970961581972642', 1),
	('02012535403587845', 1),
	('pbtdie', 1),
	('flmmri', 1),
	('lndbfl', 1),
	('rgbpbk', 1),
	('kaatng', 1),
	('mfoomk', 1),
	('eoabtf', 1),
	('iflssl', 1),
	('noomnl', 1),
	('dltemm', 1),
	('lfttdr', 1),
	('gbnttk', 1),
	('llotno', 1),
	('ueakml', 1),
	('babnnb', 1),
	('rdsapi', 8),
	('tpaso', 8),
	('egrptl', 6),
	('kpbrkt', 8),
	('gindai', 8),
	('reksff', 8),
	('ialmrn', 5),
	('bskppo', 5),
	('bdffti', 7),
	('nbpkok', 8),
	('sftaak', 6),
	('amlgnt', 7),
	('ngltot', 5),
	('emtulp', 6),
	('lounog', 6),
	('bluegg', 7),
	('dmrbuo', 7),
	('ukakbf', 6),
	('obbna', 8),
	('sdundl', 6),
	('ikdnlu', 7),
	('spkmgn', 8),
	('buauup', 8),
	('6104671229673415', 1),
	('15619899101356471', 1),
	('kfkbio', 1),
	('apssba', 1),
	('kasoap', 1),
	('gobtei', 1),
	('pkptpm', 1),
	('labdo', 1),
	('kopad', 1),
	('kiketg', 1),
	('uaroit', 1),
	('grgsrl', 1),
	('rufkon', 1),
	('satoba', 1),
	('drgmse', 1),
	('iogdka', 1),
	('aootfk', 1),
	('ebtfgr', 7),
	('ooapi', 5),
	('iiuoni', 4),
	('mmitra', 5),
	('miuiat', 7),
	('1359688602006689', 1),
	('21698694123313733', 1),
	('detiun', 1),
	('kdootk', 1),
	('eousnm', 1),
	('dibef', 1),
	('ndfai', 1),
	('oeptaf', 1),
	('siutru', 1),
	('unaafg', 1),
	('klmdao', 1),
	('anigff', 1),
	('mkumbr', 1),
	('gnmbgb', 1),
	('lslssb', 1),
	('nrfrmd', 1),
	('udoddb', 1),
	('ufbbga', 4),
	('3012676595157123', 2),
	('031011751469749993', 2),
	('ttskkp', 2),
	('nleurb', 2),
	('audet', 2),
	('maenbm', 2),
	('egprpd', 2),
	('agppss', 2),
	('lrsfpf', 2),
	('ktfkkm', 2),
	('lakrkb', 2),
	('eumsko', 2),
	('pskuli', 2),
	('tsrkfm', 2),
	('sgirrd', 2),
	('dutfgd', 2),
	('sdpnpk', 2),
	('aroam', 3),
	('2849574619862052', 2),
	('06346057714522935', 2),
	('lafroo', 2),
	('fotpsi', 2),
	('fkrnuo', 2),
	('lrragl', 2),
	('tsoplp', 2),
	('mrnfpl', 2),
	('forloi', 2),
	('isdsei', 2),
	('adplun', 2),
	('rtiksf', 2),
	('fetuto', 2),
	('mbikna', 2),
	('ekfidm', 2),
	('otgnod', 2),
	('agetfa', 2),
	('5507846417600732', 1),
	('1917441039952995', 1),
	('otpgm', 1),
	('gtilpt', 1),
	('mfgpom', 1),
	('altdkn', 1),
	('pllrir', 1),
	('bilb', 1),
	('tfpioe', 1),
	('bllbdb', 1),
	('uatrup', 1),
	('eamidg', 1),
	('mieber', 1),
	('ibtsdk', 1),
	('eboptg', 1),
	('tmlpep', 1),
	('glpokl', 1),
	('9159448117309811', 1),
	('47405353654712656', 1),
	('dmfdrb', 1),
	('piknp', 1),
	('ndurdm', 1),
	('tfonbo', 1),
	('rlgbna', 1),
	('pdklpm', 1),
	('fksapd', 1),
	('nnubkd', 1),
	('rbbrff', 1),
	('nngokd', 1),
	('riggip', 1),
	('kloipa', 1),
	('aoouim', 1),
	('dddsik', 1),
	('sdfrpl', 1),
	('n8', 1),
	('n17', 1),
	('@20814', 1),
	('élodi', 1),
	('speak', 1),
	('harbour', 1),
	('traitor', 1),
	('brandt', 1),
	('menac', 1),
	('gpprpl', 1),
	('gopnio', 1),
	('gidrmp', 1),
	('gdilpi', 1),
	('bbspgu', 1),
	('gltud', 1),
	('kntriu', 1),
	('sssigm', 1),
	('utgttg', 1),
	('flmesa', 1),
	('gigtft', 1),
	('rpidbt', 1),
	('ukiiit', 1),
	('lfrnsr', 1),
	('ldpbuu', 1),
	('guubtb', 1),
	('detlig', 1),
	('amrmgk', 1),
	('bkabdf', 1),
	('dndkbr', 1),
	('ennrta', 1),
	('bpisef', 1),
	('rsfdka', 1),
	('frptsf', 1),
	('druuer', 1),
	('miaasb', 1),
	('ppiga', 1),
	('gtolnk', 1),
	('dumgsg', 1),
	('keopla', 1),
	('kuarof', 1),
	('natnad', 1),
	('etaokg', 1),
	('touspi', 1),
	('eefiek', 1),
	('rpiuti', 1),
	('amrduf', 1),
	('nsasek', 1),
	('tsunmg', 1),
	('toadip', 1);
INSERT INTO public.written_entities VALUES
	(1, '86ddcdabf510d406c5318d77fecff71a', '[["person","Marta Quillon",2,["governor","queen"],["Quillon"]],["person","Pell Ardmore",1,[],[]]]', '[["person", "Marta Quillon"], ["person", "Pell Ardmore"]]', true, true),
	(2, 'f883d7f4176c3f33f411a5dd4d2641ac', '[["person","Marta Quillon",3,["governor"],["Quillon"]]]', '[["person", "Marta Quillon"]]', true, true),
	(3, '40f46cb26b06e91728fb1708f90c685a', '[["person","Marta Quillon",2,[],["Quillon"]],["person","Marta",1,["queen"],[]]]', '[["person", "Marta Quillon"], ["person", "Marta"]]', true, true),
	(4, 'fc32784c660b1e8f4abba04e96963361', '[["person","Marta Quillon",1,["governor"],[]],["person","Tobias Wrenfield",1,["senator"],[]]]', '[["person", "Marta Quillon"], ["person", "Tobias Wrenfield"]]', true, true),
	(5, '18c9fb5fb94db58f8d160c79063a4e6b', '[["person","Pell Ardmore",1,["director"],[]]]', '[["person", "Pell Ardmore"]]', true, true),
	(6, 'd6365813aab8269c049380d6f6449271', '[["person","Ines Halloway",1,[],[]]]', '[["person", "Ines Halloway"]]', true, true),
	(8, '06fcd64a0122dc4780152518814a1307', '[["person","Tobias Wrenfield",4,["senator"],["Wrenfield"]]]', '[["person", "Tobias Wrenfield"]]', true, true),
	(9, 'c897a065a6af6b5b6b13486d788e499d', '[["person","Osric Vane",2,[],["Vane"]],["person","Tobias Wrenfield",1,["senator"],[]]]', '[["person", "Osric Vane"], ["person", "Tobias Wrenfield"]]', true, true),
	(10, '8ed4e81208bb520bc93a039de965c5e4', '[["person","Marta Quillon",1,["governor"],[]]]', '[["person", "Marta Quillon"]]', true, true),
	(11, '0c88b18ac6d161c546a1f0965dfc5dd6', '[["person","Tobias Wrenfield",2,[],["Wrenfield"]],["person","Lorna Pike",1,[],[]]]', '[["person", "Tobias Wrenfield"], ["person", "Lorna Pike"]]', true, true),
	(12, 'ebcd0c0bea9f223d9afa28ae223a7503', '[["person","Marta Quillon",4,["governor"],["Quillon"]],["person","Tobias Wrenfield",1,["senator"],[]],["person","Edda Marsh",1,[],[]]]', '[["person", "Marta Quillon"], ["person", "Tobias Wrenfield"], ["person", "Edda Marsh"]]', true, true),
	(13, '9d02cb0b397f0bcca6b0af2741bde1d9', '[["person","Osric Vane",1,[],[]]]', '[["person", "Osric Vane"]]', true, true),
	(14, 'fb05d582562c6b96a1e2428a6189b6b6', '[["person","Tobias Wrenfield",1,["senator"],[]]]', '[["person", "Tobias Wrenfield"]]', true, true),
	(15, '0663e45faf5067312802581003600101', '[["person","Marta Quillon",4,["governor"],["Quillon"]],["organization","Millrace",1,[],[]],["person","Tobias Wrenfield",1,["senator"],[]],["person","Edda Marsh",1,[],[]]]', '[["person", "Marta Quillon"], ["organization", "Millrace"], ["person", "Tobias Wrenfield"], ["person", "Edda Marsh"]]', true, true),
	(7, '6905721c58cbb8922158408c14a01358', '[["person","Marta J. Quillon",3,[],["Quillon"]]]', '[["person", "Marta Quillon"]]', true, true),
	(18, 'other', '[["person","Ida Marsh",1,[],[]]]', '[["person", "Ida Marsh"]]', true, true),
	(21, 'h5', '[["person","Tom Reed",2,["senator"],[]]]', '[["person", "Tom Reed"]]', true, true),
	(17, 'h4', '[["person","Tom Reed",2,["coach"],["Reed"]]]', '[["person", "Coach Tom Reed"]]', true, true),
	(22, 'h6', '[["person","Wrenfield",1,[],[]]]', '[["person", "Tobias Wrenfield"]]', true, true),
	(23, 'h3', '[["person","William Harrow",1,[],[]],["person","Marta Ames",1,[],[]],["person","Marta Quillon",1,[],[]]]', '[["person", "William Harrow"], ["person", "Marta Quillon"], ["person", "Marta Quillon"]]', true, true),
	(25, 'both', '[["person","Marta Ames",1,[],[]],["person","Marta Quillon",1,[],[]]]', '[["person", "Marta Quillon"], ["person", "Marta Quillon"]]', true, true),
	(27, 'redo', '[["person","Ida Marsh",1,[],[]]]', '[["person", "Ida Marsh"]]', true, true),
	(29, 'h1', '[["person","Marta Quillon",1,[],[]],["person","William Harrow",1,[],[]],["person","Osric Vane",1,[],[]]]', '[["person", "Marta Quillon"], ["person", "William Harrow"], ["person", "Osric Vane"]]', true, true),
	(30, 'earlier-copy', '[["person","Tom Reed",2,["senator"],[]]]', '[["person", "Tom Reed"]]', true, true),
	(31, '50ea1f631260e80ec5ef139552c86dbc', '[["person","Marta Quillon",1,[],[]]]', '[["person", "Marta Quillon"]]', false, true),
	(32, 'cb40b69ed675ea680a1cc371e78df71c', '[["person","Élodie Brandt",2,[],["Élodie"]],["person","Wrenfield",1,["senator"],[]]]', '[["person", "Élodie Brandt"], ["person", "Tobias Wrenfield"]]', true, true),
	(28, 'h2', '[["person","Bill Harrow",1,[],[]],["person","Marta Ames",1,[],[]]]', '[["person", "William Harrow"], ["person", "Marta Quillon"]]', true, true),
	(26, 'h7', '[["organization","Chirper",1,[],[]],["nation","Norland",1,[],[]]]', '[["organization", "Chirper Inc."], ["nation", "Norland"]]', true, true),
	(33, 'last', '[["person","Marta Quillon",1,[],[]]]', '[["person", "Marta Quillon"]]', true, true),
	(34, 'unfollowed', '[["person","Marta Quillon",1,[],[]]]', '[["person", "Marta Quillon"]]', true, true);


SELECT pg_catalog.setval('public.alert_notices_id_seq', 16, true);


SELECT pg_catalog.setval('public.alerts_id_seq', 4, true);


SELECT pg_catalog.setval('public.analysis_ids', 55, true);


SELECT pg_catalog.setval('public.article_changes_id_seq', 68, true);


SELECT pg_catalog.setval('public.checks_id_seq', 1, true);


SELECT pg_catalog.setval('public.failures_id_seq', 1, true);


SELECT pg_catalog.setval('public.feeds_id_seq', 6, true);


SELECT pg_catalog.setval('public.marked_texts_id_seq', 9, true);


SELECT pg_catalog.setval('public.marks_id_seq', 7, true);


SELECT pg_catalog.setval('public.queue_messages_id_seq', 22, true);


SELECT pg_catalog.setval('public.span_ids', 199, true);


SELECT pg_catalog.setval('public.story_sketches_id_seq', 53, true);


SELECT pg_catalog.setval('public.written_entities_id_seq', 34, true);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.alert_notices
    ADD CONSTRAINT alert_notices_alert_id_subject_key UNIQUE (alert_id, subject);
ALTER TABLE ONLY public.alert_notices
    ADD CONSTRAINT alert_notices_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.alert_webhooks
    ADD CONSTRAINT alert_webhooks_pkey PRIMARY KEY (alert_id);
ALTER TABLE ONLY public.alerts
    ADD CONSTRAINT alerts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.article_changes
    ADD CONSTRAINT article_changes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.article_entities
    ADD CONSTRAINT article_entities_pkey PRIMARY KEY (article_id, kind, name);
ALTER TABLE ONLY public.article_events
    ADD CONSTRAINT article_events_pkey PRIMARY KEY (article_id);
ALTER TABLE ONLY public.article_feeds
    ADD CONSTRAINT article_feeds_pkey PRIMARY KEY (article_id, feed_id);
ALTER TABLE ONLY public.article_search
    ADD CONSTRAINT article_search_pkey PRIMARY KEY (article_id, part);
ALTER TABLE ONLY public.article_sums
    ADD CONSTRAINT article_sums_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.articles
    ADD CONSTRAINT articles_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.bundles
    ADD CONSTRAINT bundles_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.check_spans
    ADD CONSTRAINT check_spans_pkey PRIMARY KEY (check_id, number);
ALTER TABLE ONLY public.checks
    ADD CONSTRAINT checks_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.consumers
    ADD CONSTRAINT consumers_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.crawlers
    ADD CONSTRAINT crawlers_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.entity_sums
    ADD CONSTRAINT entity_sums_pkey PRIMARY KEY (day, outlet, is_copy, is_opinion, kind, name, technique);
ALTER TABLE ONLY public.event_centroids
    ADD CONSTRAINT event_centroids_pkey PRIMARY KEY (event_id);
ALTER TABLE ONLY public.event_keys
    ADD CONSTRAINT event_keys_pkey PRIMARY KEY (day, word);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.failures
    ADD CONSTRAINT failures_fingerprint_key UNIQUE (fingerprint);
ALTER TABLE ONLY public.failures
    ADD CONSTRAINT failures_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.feed_logins
    ADD CONSTRAINT feed_logins_pkey PRIMARY KEY (feed_id);
ALTER TABLE ONLY public.feeds
    ADD CONSTRAINT feeds_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.feeds
    ADD CONSTRAINT feeds_url_key UNIQUE (url);
ALTER TABLE ONLY public.followers
    ADD CONSTRAINT followers_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.hosts
    ADD CONSTRAINT hosts_pkey PRIMARY KEY (host);
ALTER TABLE ONLY public.identities
    ADD CONSTRAINT identities_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.link_feeds
    ADD CONSTRAINT link_feeds_pkey PRIMARY KEY (link_id, feed_id);
ALTER TABLE ONLY public.links
    ADD CONSTRAINT links_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.marked_texts
    ADD CONSTRAINT marked_texts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.marked_texts
    ADD CONSTRAINT marked_texts_text_hash_key UNIQUE (text_hash);
ALTER TABLE ONLY public.marks
    ADD CONSTRAINT marks_by_span UNIQUE (article_id, text_hash, start_char, end_char, technique);
ALTER TABLE ONLY public.marks
    ADD CONSTRAINT marks_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.merged_events
    ADD CONSTRAINT merged_events_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.monthly_entity_sums
    ADD CONSTRAINT monthly_entity_sums_pkey PRIMARY KEY (day, is_copy, is_opinion, kind, name, technique);
ALTER TABLE ONLY public.monthly_technique_sums
    ADD CONSTRAINT monthly_technique_sums_pkey PRIMARY KEY (day, outlet, is_copy, is_opinion, technique);
ALTER TABLE ONLY public.monthly_volume_sums
    ADD CONSTRAINT monthly_volume_sums_pkey PRIMARY KEY (day, outlet, is_copy, is_opinion, bundle);
ALTER TABLE ONLY public.name_corrections
    ADD CONSTRAINT name_corrections_pkey PRIMARY KEY (written_kind, key, title);
ALTER TABLE ONLY public.name_forms
    ADD CONSTRAINT name_forms_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.name_spellings
    ADD CONSTRAINT name_spellings_pkey PRIMARY KEY (form_id, spelling);
ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.outlet_spellings
    ADD CONSTRAINT outlet_spellings_pkey PRIMARY KEY (spelling);
ALTER TABLE ONLY public.outlets
    ADD CONSTRAINT outlets_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.pastes
    ADD CONSTRAINT pastes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.pending_renames
    ADD CONSTRAINT pending_renames_pkey PRIMARY KEY (article_id);
ALTER TABLE ONLY public.phrase_sums
    ADD CONSTRAINT phrase_sums_pkey PRIMARY KEY (phrase_id, technique);
ALTER TABLE ONLY public.phrase_uses
    ADD CONSTRAINT phrase_uses_pkey PRIMARY KEY (phrase_id, dated_at, span_id) INCLUDE (opens_story);
ALTER TABLE ONLY public.phrase_wordings
    ADD CONSTRAINT phrase_wordings_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.pruned_articles
    ADD CONSTRAINT pruned_articles_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.queue_attempts
    ADD CONSTRAINT queue_attempts_pkey PRIMARY KEY (digest);
ALTER TABLE ONLY public.queue_messages
    ADD CONSTRAINT queue_messages_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.queue_topics
    ADD CONSTRAINT queue_topics_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.repeated_spans
    ADD CONSTRAINT repeated_spans_pkey PRIMARY KEY (span_id);
ALTER TABLE ONLY public.retired_links
    ADD CONSTRAINT retired_links_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.robots
    ADD CONSTRAINT robots_pkey PRIMARY KEY (origin);
ALTER TABLE ONLY public.schema_state
    ADD CONSTRAINT schema_state_pkey PRIMARY KEY (digest);
ALTER TABLE ONLY public.spans
    ADD CONSTRAINT spans_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.story_keys
    ADD CONSTRAINT story_keys_pkey PRIMARY KEY (key, sketch_id);
ALTER TABLE ONLY public.story_sketches
    ADD CONSTRAINT story_sketches_article_id_key UNIQUE (article_id);
ALTER TABLE ONLY public.story_sketches
    ADD CONSTRAINT story_sketches_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.superseded_analyses
    ADD CONSTRAINT superseded_analyses_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.superseded_article_entities
    ADD CONSTRAINT superseded_article_entities_pkey PRIMARY KEY (analysis_id, kind, name);
ALTER TABLE ONLY public.superseded_spans
    ADD CONSTRAINT superseded_spans_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.superseded_targets
    ADD CONSTRAINT superseded_targets_pkey PRIMARY KEY (span_id, kind, name);
ALTER TABLE ONLY public.targets
    ADD CONSTRAINT targets_pkey PRIMARY KEY (span_id, kind, name);
ALTER TABLE ONLY public.technique_sums
    ADD CONSTRAINT technique_sums_pkey PRIMARY KEY (day, outlet, is_copy, is_opinion, technique);
ALTER TABLE ONLY public.techniques
    ADD CONSTRAINT techniques_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.volume_sums
    ADD CONSTRAINT volume_sums_pkey PRIMARY KEY (day, outlet, is_copy, is_opinion, bundle);
ALTER TABLE ONLY public.word_counts
    ADD CONSTRAINT word_counts_pkey PRIMARY KEY (word);
ALTER TABLE ONLY public.written_entities
    ADD CONSTRAINT written_entities_article_id_key UNIQUE (article_id);
ALTER TABLE ONLY public.written_entities
    ADD CONSTRAINT written_entities_pkey PRIMARY KEY (id);
CREATE INDEX alert_notices_by_alert ON public.alert_notices USING btree (alert_id, id);
CREATE INDEX alert_notices_by_article ON public.alert_notices USING btree (article_id);
CREATE INDEX alert_notices_waiting ON public.alert_notices USING btree (alert_id) WHERE (NOT batched);
CREATE UNIQUE INDEX alerts_by_name ON public.alerts USING btree (lower(name));
CREATE INDEX article_entities_by_name ON public.article_entities USING btree (name, dated_at);
CREATE INDEX article_events_by_date ON public.article_events USING btree (dated_at);
CREATE INDEX article_events_by_event ON public.article_events USING btree (event_id);
CREATE INDEX article_feeds_by_feed ON public.article_feeds USING btree (feed_id);
CREATE INDEX article_search_by_date ON public.article_search USING btree (dated_at);
CREATE INDEX article_search_by_terms ON public.article_search USING gin (terms) WHERE is_whole;
CREATE INDEX article_search_first_parts ON public.article_search USING btree (article_id) WHERE ((NOT is_whole) AND (part = 0));
CREATE INDEX article_search_parts_by_terms ON public.article_search USING gin (terms) WHERE (NOT is_whole);
CREATE INDEX article_sums_by_day ON public.article_sums USING btree (day);
CREATE INDEX articles_by_analysis_time ON public.articles USING btree (analyzed_at);
CREATE INDEX articles_by_date ON public.articles USING btree (dated_at, id);
CREATE INDEX articles_by_outlet ON public.articles USING btree (outlet, dated_at, id);
CREATE INDEX articles_by_story ON public.articles USING btree (story_id);
CREATE INDEX articles_by_text ON public.articles USING btree (text_hash);
CREATE INDEX articles_not_counted ON public.articles USING btree (id) WHERE (NOT counted);
CREATE INDEX articles_outdated ON public.articles USING btree (id) WHERE is_outdated;
CREATE INDEX check_spans_by_mark ON public.check_spans USING btree (mark_id);
CREATE INDEX check_spans_by_text ON public.check_spans USING btree (text_hash);
CREATE INDEX entity_sums_by_name ON public.entity_sums USING btree (name, day);
CREATE INDEX events_by_date ON public.events USING btree (last_at);
CREATE INDEX failures_by_article ON public.failures USING btree (article_id);
CREATE INDEX failures_by_time ON public.failures USING btree (failed_at);
CREATE INDEX feeds_by_crawler ON public.feeds USING btree (claimed_by) WHERE (claimed_by IS NOT NULL);
CREATE INDEX feeds_by_host ON public.feeds USING btree (host, next_poll_at) WHERE (claimed_by IS NULL);
CREATE INDEX feeds_by_next_poll ON public.feeds USING btree (next_poll_at);
CREATE INDEX hosts_by_crawler ON public.hosts USING btree (claimed_by) WHERE (claimed_by IS NOT NULL);
CREATE INDEX hosts_by_turn ON public.hosts USING btree (GREATEST(due_at, ready_at)) WHERE ((claimed_by IS NULL) AND (due_at IS NOT NULL));
CREATE INDEX identities_by_age ON public.identities USING btree (traced_at) WHERE (sample IS NOT NULL);
CREATE INDEX identities_by_outlet ON public.identities USING btree (outlet, body) WHERE (outlet <> site);
CREATE INDEX identities_by_site ON public.identities USING btree (site, opening, body);
CREATE INDEX link_counts_changes ON public.link_counts USING btree (day) WHERE (NOT is_sum);
CREATE UNIQUE INDEX link_counts_sums ON public.link_counts USING btree (day, outlet, fate) WHERE is_sum;
CREATE INDEX link_feeds_by_end ON public.link_feeds USING btree (feed_id, ended_at, fate) WHERE (ended_at IS NOT NULL);
CREATE INDEX link_feeds_by_entry ON public.link_feeds USING btree (feed_id, entry_key);
CREATE INDEX links_by_article ON public.links USING btree (article_id) WHERE (article_id IS NOT NULL);
CREATE INDEX links_by_claim ON public.links USING btree (claim_id) WHERE (claim_id IS NOT NULL);
CREATE INDEX links_by_crawler ON public.links USING btree (claimed_by) WHERE (claimed_by IS NOT NULL);
CREATE INDEX links_by_day ON public.links USING btree (day);
CREATE INDEX links_by_due_time ON public.links USING btree (due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX links_by_host ON public.links USING btree (host, due_at) WHERE ((due_at IS NOT NULL) AND (claimed_by IS NULL));
CREATE INDEX links_by_list ON public.links USING btree (list_id, host, due_at) WHERE ((list_id IS NOT NULL) AND (due_at IS NOT NULL));
CREATE INDEX links_by_outlet ON public.links USING btree (outlet, day);
CREATE INDEX marks_by_text ON public.marks USING btree (text_hash);
CREATE INDEX mentions_by_name ON public.mentions USING btree (lower(name), dated_at, span_id);
CREATE INDEX mentions_by_span ON public.mentions USING btree (span_id);
CREATE INDEX merged_events_by_event ON public.merged_events USING btree (event_id);
CREATE INDEX name_forms_by_family ON public.name_forms USING btree (family);
CREATE INDEX name_forms_by_key ON public.name_forms USING btree (key);
CREATE INDEX name_forms_by_name ON public.name_forms USING btree (name_key);
CREATE INDEX name_forms_by_word ON public.name_forms USING gin (to_tsvector('simple'::regconfig, ((key || ' '::text) || name_key)));
CREATE INDEX name_spellings_by_family ON public.name_spellings USING btree (family) WHERE (family IS NOT NULL);
CREATE INDEX name_spellings_by_key ON public.name_spellings USING btree (key);
CREATE INDEX outbox_by_alert ON public.outbox USING btree (alert_id, created_at);
CREATE INDEX outbox_unsent ON public.outbox USING btree (created_at) WHERE (sent_at IS NULL);
CREATE INDEX phrase_sums_by_count ON public.phrase_sums USING btree (((own_spans + quoted_spans))) WHERE ((own_spans + quoted_spans) > 1);
CREATE INDEX phrase_uses_by_article ON public.phrase_uses USING btree (article_id);
CREATE INDEX phrase_uses_by_date ON public.phrase_uses USING btree (dated_at) WHERE opens_story;
CREATE INDEX repeated_spans_by_article ON public.repeated_spans USING btree (article_id);
CREATE INDEX retired_links_by_day ON public.retired_links USING btree (day);
CREATE INDEX spans_by_article ON public.spans USING btree (article_id);
CREATE INDEX spans_by_date ON public.spans USING btree (dated_at, id);
CREATE INDEX spans_by_outlet ON public.spans USING btree (outlet, dated_at, id);
CREATE INDEX spans_by_speaker ON public.spans USING btree (speaker, dated_at, id) WHERE (speaker IS NOT NULL);
CREATE INDEX spans_by_technique ON public.spans USING btree (technique, dated_at, id);
CREATE INDEX spans_by_terms ON public.spans USING gin (public.search_terms(text));
CREATE INDEX superseded_analyses_by_article ON public.superseded_analyses USING btree (article_id);
CREATE INDEX superseded_analyses_by_date ON public.superseded_analyses USING btree (dated_at);
CREATE INDEX superseded_analyses_by_story ON public.superseded_analyses USING btree (story_id);
CREATE INDEX superseded_mentions_by_span ON public.superseded_mentions USING btree (span_id);
CREATE INDEX superseded_spans_by_analysis ON public.superseded_spans USING btree (analysis_id);
CREATE INDEX targets_by_name ON public.targets USING btree (name, dated_at, span_id);
CREATE INDEX technique_sums_by_outlet ON public.technique_sums USING btree (outlet, day);
CREATE INDEX volume_sums_by_outlet ON public.volume_sums USING btree (outlet, day);
CREATE INDEX written_entities_to_tally ON public.written_entities USING btree (id) WHERE ((article_id IS NULL) OR (NOT tallied));
CREATE TRIGGER count_added AFTER INSERT ON public.links REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.count_links();
CREATE TRIGGER count_added AFTER INSERT ON public.retired_links REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.count_links();
CREATE TRIGGER count_changed AFTER UPDATE ON public.links FOR EACH ROW WHEN (((((old.day IS DISTINCT FROM new.day) OR (old.outlet IS DISTINCT FROM new.outlet)) OR (old.state IS DISTINCT FROM new.state)) OR (old.cause IS DISTINCT FROM new.cause))) EXECUTE FUNCTION public.count_links();
CREATE TRIGGER count_removed AFTER DELETE ON public.links REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.count_links();
CREATE TRIGGER count_removed AFTER DELETE ON public.retired_links REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.count_links();
CREATE TRIGGER log_deletes AFTER DELETE ON public.articles REFERENCING OLD TABLE AS removed FOR EACH STATEMENT EXECUTE FUNCTION public.log_article_changes();
CREATE TRIGGER log_inserts AFTER INSERT ON public.articles REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.log_article_changes();
CREATE TRIGGER log_updates AFTER UPDATE ON public.articles REFERENCING OLD TABLE AS removed NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.log_article_changes();
ALTER TABLE ONLY public.alert_notices
    ADD CONSTRAINT alert_notices_alert_id_fkey FOREIGN KEY (alert_id) REFERENCES public.alerts(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.alert_webhooks
    ADD CONSTRAINT alert_webhooks_alert_id_fkey FOREIGN KEY (alert_id) REFERENCES public.alerts(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.article_feeds
    ADD CONSTRAINT article_feeds_feed_id_fkey FOREIGN KEY (feed_id) REFERENCES public.feeds(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.article_search
    ADD CONSTRAINT article_search_article_id_fkey FOREIGN KEY (article_id) REFERENCES public.articles(id);
ALTER TABLE ONLY public.check_spans
    ADD CONSTRAINT check_spans_check_id_fkey FOREIGN KEY (check_id) REFERENCES public.checks(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.check_spans
    ADD CONSTRAINT check_spans_mark_id_fkey FOREIGN KEY (mark_id) REFERENCES public.marks(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.check_spans
    ADD CONSTRAINT check_spans_text_hash_fkey FOREIGN KEY (text_hash) REFERENCES public.marked_texts(text_hash);
ALTER TABLE ONLY public.feed_logins
    ADD CONSTRAINT feed_logins_feed_id_fkey FOREIGN KEY (feed_id) REFERENCES public.feeds(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.link_feeds
    ADD CONSTRAINT link_feeds_feed_id_fkey FOREIGN KEY (feed_id) REFERENCES public.feeds(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.link_feeds
    ADD CONSTRAINT link_feeds_link_id_fkey FOREIGN KEY (link_id) REFERENCES public.links(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.marks
    ADD CONSTRAINT marks_text_hash_fkey FOREIGN KEY (text_hash) REFERENCES public.marked_texts(text_hash);
ALTER TABLE ONLY public.mentions
    ADD CONSTRAINT mentions_span_id_fkey FOREIGN KEY (span_id) REFERENCES public.spans(id);
ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_alert_id_fkey FOREIGN KEY (alert_id) REFERENCES public.alerts(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.outlet_spellings
    ADD CONSTRAINT outlet_spellings_outlet_fkey FOREIGN KEY (outlet) REFERENCES public.outlets(name) ON UPDATE CASCADE;
ALTER TABLE ONLY public.spans
    ADD CONSTRAINT spans_article_id_fkey FOREIGN KEY (article_id) REFERENCES public.articles(id);
ALTER TABLE ONLY public.story_sketches
    ADD CONSTRAINT story_sketches_article_id_fkey FOREIGN KEY (article_id) REFERENCES public.articles(id);
ALTER TABLE ONLY public.superseded_analyses
    ADD CONSTRAINT superseded_analyses_article_id_fkey FOREIGN KEY (article_id) REFERENCES public.articles(id);
ALTER TABLE ONLY public.superseded_article_entities
    ADD CONSTRAINT superseded_article_entities_analysis_id_fkey FOREIGN KEY (analysis_id) REFERENCES public.superseded_analyses(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.superseded_mentions
    ADD CONSTRAINT superseded_mentions_span_id_fkey FOREIGN KEY (span_id) REFERENCES public.superseded_spans(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.superseded_spans
    ADD CONSTRAINT superseded_spans_analysis_id_fkey FOREIGN KEY (analysis_id) REFERENCES public.superseded_analyses(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.superseded_targets
    ADD CONSTRAINT superseded_targets_span_id_fkey FOREIGN KEY (span_id) REFERENCES public.superseded_spans(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.targets
    ADD CONSTRAINT targets_span_id_fkey FOREIGN KEY (span_id) REFERENCES public.spans(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.written_entities
    ADD CONSTRAINT written_entities_article_id_fkey FOREIGN KEY (article_id) REFERENCES public.articles(id) ON DELETE SET NULL;

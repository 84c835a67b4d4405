-- A long text has several parts.
CREATE TABLE article_search (
    article_id text COLLATE "C" REFERENCES articles,
    part integer,
    dated_at timestamptz NOT NULL,
    terms tsvector NOT NULL,
    PRIMARY KEY (article_id, part)
) WITH (toast_tuple_target = 128);
CREATE INDEX article_search_by_terms ON article_search USING gin (terms);
CREATE INDEX article_search_by_date ON article_search (dated_at);

CREATE INDEX spans_by_terms ON spans USING gin (to_tsvector('english', text));

CREATE FUNCTION search_articles(query text) RETURNS SETOF articles LANGUAGE sql STABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT * FROM articles a
    WHERE (a.id, a.dated_at) IN (
        SELECT article_id, dated_at FROM article_search WHERE terms @@ websearch_to_tsquery('english', query)
    );
END;
COMMENT ON FUNCTION search_articles IS 'Articles that match words, "a phrase", this or that, and -not.';

CREATE FUNCTION search_spans(query text) RETURNS SETOF spans LANGUAGE sql STABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT * FROM spans WHERE to_tsvector('english', text) @@ websearch_to_tsquery('english', query);
END;
COMMENT ON FUNCTION search_spans IS 'Spans that match words, "a phrase", this or that, and -not.';

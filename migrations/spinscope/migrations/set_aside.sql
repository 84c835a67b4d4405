-- Renames a release's tables to old_*, and frees every other name that today's schema needs. The temporary table
-- `released` lists them. Their views, functions, indexes and triggers are gone already.
CREATE TEMPORARY TABLE old_sequences ON COMMIT DROP AS
SELECT relname AS name, pg_sequence_last_value(oid) AS last_value FROM pg_class
WHERE relkind = 'S' AND relnamespace = quote_ident(current_schema)::regnamespace AND (
    relname IN ('analysis_ids', 'span_ids')
    OR oid IN (SELECT objid FROM pg_depend WHERE deptype = 'i' AND refobjid IN (SELECT id FROM released))
);

DO $$
DECLARE
    statement text;
BEGIN
    FOR statement IN
        SELECT step FROM (
            SELECT 1, format('ALTER TABLE %s ALTER %I DROP %s', id, attname, CASE attidentity WHEN '' THEN 'DEFAULT' ELSE 'IDENTITY' END)
            FROM released JOIN pg_attribute ON attrelid = id WHERE attidentity <> '' OR atthasdef AND attgenerated = ''
            UNION ALL
            SELECT CASE contype WHEN 'f' THEN 2 WHEN 'n' THEN 4 ELSE 3 END, format('ALTER TABLE %s DROP CONSTRAINT %I', id, conname)
            FROM released JOIN pg_constraint ON conrelid = id
            UNION ALL SELECT 5, format('ALTER TABLE %s RENAME TO %I', id, 'old_' || name) FROM released
        ) steps (place, step) ORDER BY place
    LOOP
        EXECUTE statement;
    END LOOP;
END $$;

DROP SEQUENCE analysis_ids, span_ids;
DROP TYPE IF EXISTS rate_estimate;
DROP TEXT SEARCH CONFIGURATION IF EXISTS every_english_word;
DROP TEXT SEARCH DICTIONARY IF EXISTS every_english_stem;

-- Rows are copied by their common columns, so a renamed column gets today's name first.
ALTER TABLE IF EXISTS old_phrase_wordings RENAME settled_at TO sample_ends_at;

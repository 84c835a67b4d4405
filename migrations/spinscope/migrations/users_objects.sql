-- What a release made (:names) and all that rests on it, each after what it needs. With each come the statements that
-- drop it, make it again, and give it back its owner and grants.
WITH RECURSIVE needs AS (
    SELECT DISTINCT CASE WHEN r.oid IS NULL THEN d.classid ELSE 'pg_class'::regclass END AS class,
        coalesce(r.ev_class, d.objid) AS id,
        CASE WHEN t.oid IS NULL THEN d.refclassid ELSE 'pg_class'::regclass END AS needed_class,
        coalesce(t.typrelid, d.refobjid) AS needed
    FROM pg_depend d
    LEFT JOIN pg_rewrite r ON (d.classid, d.objid) = ('pg_rewrite'::regclass, r.oid)
    LEFT JOIN pg_type t ON (d.refclassid, d.refobjid) = ('pg_type'::regclass, t.oid) AND t.typrelid <> 0
    WHERE d.deptype = 'n' AND (r.rulename = '_RETURN' OR d.classid = 'pg_proc'::regclass)
), objects AS (
    SELECT *, name = ANY (:names) AND home = quote_ident(current_schema)::regnamespace AS ours FROM (
        SELECT tableoid AS class, oid AS id, relname AS name, relnamespace AS home, relowner AS owner, relacl AS acl,
            CASE relkind WHEN 'v' THEN 'VIEW' WHEN 'm' THEN 'MATERIALIZED VIEW' ELSE 'TABLE' END AS kind,
            oid::regclass::text AS identity, reloptions AS options, relispopulated AS filled
        FROM pg_class WHERE relkind IN ('v', 'm', 'r', 'p', 'S')
        UNION ALL
        SELECT tableoid, oid, proname, pronamespace, proowner, proacl, 'ROUTINE', oid::regprocedure::text, NULL, NULL
        FROM pg_proc WHERE pronamespace <> 'pg_catalog'::regnamespace
    ) listed
), chain AS (
    SELECT class, id, 0 AS depth FROM objects WHERE ours
    UNION
    SELECT n.class, n.id, depth + 1 FROM chain c JOIN needs n ON (n.needed_class, n.needed) = (c.class, c.id)
    WHERE n.id <> c.id AND depth < 100
), parts (class, id, name, table_id, noun, definition) AS (
    SELECT 'pg_class'::regclass::oid, indexrelid, (SELECT relname FROM pg_class WHERE oid = indexrelid), indrelid, 'index',
        pg_get_indexdef(indexrelid)
    FROM pg_index
    UNION ALL SELECT tableoid, oid, tgname, tgrelid, 'trigger', pg_get_triggerdef(oid) FROM pg_trigger WHERE NOT tgisinternal
    UNION ALL
    SELECT tableoid, oid, conname, conrelid, 'constraint',
        format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid))
    FROM pg_constraint WHERE contype IN ('c', 'f') AND conparentid = 0
)
SELECT depth, id, kind, identity, ours, CASE WHEN kind <> 'TABLE' THEN format('DROP %s %s', kind, identity) END AS removal,
    CASE WHEN ours THEN '{}' WHEN kind = 'ROUTINE' THEN ARRAY[pg_get_functiondef(id)] ELSE
        format(
            'CREATE %s %s %s AS %s %s', kind, identity, 'WITH (' || array_to_string(options, ', ') || ')',
            rtrim(pg_get_viewdef(id), ';'), CASE WHEN NOT filled THEN 'WITH NO DATA' END
        ) || ARRAY(
            SELECT definition FROM parts WHERE table_id = found.id
            UNION ALL SELECT pg_get_ruledef(oid) FROM pg_rewrite WHERE ev_class = id AND rulename <> '_RETURN'
        )
    END || ARRAY(
        SELECT format(
            'COMMENT ON %s IS %L',
            coalesce('COLUMN ' || identity || '.' || quote_ident(attname), kind || ' ' || identity), description
        )
        FROM pg_description LEFT JOIN pg_attribute ON (attrelid, attnum) = (objoid, objsubid)
        WHERE (classoid, objoid) = (class, id) AND NOT ours
        UNION ALL SELECT format('ALTER %s %s OWNER TO %s', kind, identity, owner::regrole) WHERE NOT ours
    ) AS definition,
    -- %s stands for the object, since a new table may take these over. Rights by default would undo a REVOKE.
    ARRAY(
        SELECT 'REVOKE ALL ON ROUTINE %s FROM PUBLIC' WHERE kind = 'ROUTINE' AND acl IS NOT NULL
        UNION ALL
        SELECT DISTINCT 'REVOKE ALL ON %s FROM ' || CASE grantee WHEN 0 THEN 'PUBLIC' ELSE grantee::regrole::text END
        FROM pg_default_acl, aclexplode(defaclacl) WHERE kind <> 'ROUTINE' AND defaclobjtype = 'r' AND grantee <> owner
        UNION ALL
        SELECT format(
            'GRANT %s %s ON %s %%s TO %s %s', privilege_type, columns, CASE kind WHEN 'ROUTINE' THEN kind END,
            CASE grantee WHEN 0 THEN 'PUBLIC' ELSE grantee::regrole::text END,
            CASE WHEN is_grantable THEN 'WITH GRANT OPTION' END
        )
        FROM (
            SELECT acl, NULL AS columns
            UNION ALL SELECT attacl, format('(%I)', attname) FROM pg_attribute WHERE attrelid = id AND kind <> 'ROUTINE'
        ) lists, aclexplode(lists.acl)
    ) AS rights
FROM objects JOIN (SELECT class, id, max(depth) AS depth FROM chain GROUP BY 1, 2) found USING (class, id)
UNION ALL
-- Indexes, triggers and constraints of tables. Those of a release's keys and checks go with their tables.
SELECT 1000, p.id, upper(noun), format('the %s %I on %s', noun, p.name, t.identity), t.ours AND p.name = ANY (:names),
    CASE noun
        WHEN 'index' THEN format('DROP INDEX %s', p.id::regclass)
        WHEN 'trigger' THEN format('DROP TRIGGER %I ON %s', p.name, t.identity)
        ELSE format('ALTER TABLE %s DROP CONSTRAINT %I', t.identity, p.name)
    END, ARRAY[definition], '{}'
FROM parts p JOIN objects t ON (t.class, t.id) = ('pg_class'::regclass, table_id)
WHERE (t.kind = 'TABLE' OR t.ours) AND NOT (t.ours AND noun = 'constraint') AND EXISTS (
    SELECT FROM pg_depend d JOIN chain c ON (c.class, c.id) = (refclassid, refobjid)
    WHERE (classid, objid) = (p.class, p.id)
)
ORDER BY depth, id

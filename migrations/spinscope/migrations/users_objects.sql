-- Our views and row-returning functions, and the views and functions that rest on them, each after all that it
-- needs, with the statements that drop it, make it again, and give it back its owner and grants.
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
    SELECT tableoid AS class, oid AS id, relname AS name, relnamespace AS home, relowner AS owner, relacl AS acl,
        CASE relkind WHEN 'v' THEN 'VIEW' WHEN 'm' THEN 'MATERIALIZED VIEW' ELSE 'TABLE' END AS kind,
        oid::regclass::text AS identity, true AS gives_rows, reloptions AS options, relispopulated AS filled
    FROM pg_class WHERE relkind IN ('v', 'm', 'r')
    UNION ALL
    SELECT tableoid, oid, proname, pronamespace, proowner, proacl, 'ROUTINE', oid::regprocedure::text,
        proretset, NULL, NULL
    FROM pg_proc WHERE pronamespace <> 'pg_catalog'::regnamespace
), ours AS (
    SELECT class, id, gives_rows FROM objects
    WHERE name = ANY (:names) AND home = quote_ident(current_schema)::regnamespace
), chain AS (
    SELECT class, id, 0 AS depth FROM ours WHERE gives_rows
    UNION
    SELECT n.class, n.id, depth + 1 FROM chain c JOIN needs n ON (n.needed_class, n.needed) = (c.class, c.id)
    WHERE n.id <> c.id AND depth < 100
)
SELECT kind, identity, (class, id) IN (SELECT class, id FROM ours) AS ours,
    CASE kind WHEN 'ROUTINE' THEN ARRAY[pg_get_functiondef(id)] ELSE
        format(
            'CREATE %s %s %s AS %s %s', kind, identity, 'WITH (' || array_to_string(options, ', ') || ')',
            rtrim(pg_get_viewdef(id), ';'), CASE WHEN NOT filled THEN 'WITH NO DATA' END
        ) || ARRAY(
            SELECT pg_get_indexdef(indexrelid) FROM pg_index WHERE indrelid = id
            UNION ALL SELECT pg_get_triggerdef(oid) FROM pg_trigger WHERE tgrelid = id
            UNION ALL SELECT pg_get_ruledef(oid) FROM pg_rewrite WHERE ev_class = id AND rulename <> '_RETURN'
        )
    END || ARRAY(
        SELECT format(
            'COMMENT ON %s IS %L',
            coalesce('COLUMN ' || identity || '.' || quote_ident(attname), kind || ' ' || identity), description
        )
        FROM pg_description LEFT JOIN pg_attribute ON (attrelid, attnum) = (objoid, objsubid)
        WHERE (classoid, objoid) = (class, id)
    ) AS definition,
    ARRAY(
        SELECT format('ALTER %s %s OWNER TO %s', kind, identity, owner::regrole)
        UNION ALL
        SELECT format('REVOKE ALL ON ROUTINE %s FROM PUBLIC', identity) WHERE kind = 'ROUTINE' AND acl IS NOT NULL
        UNION ALL
        SELECT format(
            'GRANT %s %s ON %s %s TO %s %s', privilege_type, columns,
            CASE kind WHEN 'ROUTINE' THEN kind END, identity,
            CASE grantee WHEN 0 THEN 'PUBLIC' ELSE grantee::regrole::text END,
            CASE WHEN is_grantable THEN 'WITH GRANT OPTION' END
        )
        FROM (
            SELECT acl, NULL AS columns
            UNION ALL SELECT attacl, format('(%I)', attname) FROM pg_attribute WHERE attrelid = id AND kind <> 'ROUTINE'
        ) lists, aclexplode(lists.acl)
    ) AS rights
FROM objects JOIN (SELECT class, id, max(depth) AS depth FROM chain GROUP BY 1, 2) found USING (class, id)
ORDER BY depth, id

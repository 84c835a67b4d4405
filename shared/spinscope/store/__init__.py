"""Postgres: the schema, the write path and the queries."""

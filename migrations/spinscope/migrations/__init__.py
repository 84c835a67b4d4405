"""Alembic revisions. A revision's file name starts with its id, and ids sort oldest first."""

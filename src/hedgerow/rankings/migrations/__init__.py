"""Alembic's scripts. They run whenever a database is opened."""

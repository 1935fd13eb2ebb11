"""Players, ranked attempts and tables, in a database. Nothing here knows of HTTP."""

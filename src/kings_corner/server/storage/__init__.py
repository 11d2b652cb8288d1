"""Tables on disk, in SQLite or PostgreSQL."""

"""A Practice's appointment list: `reading` needs no database, and `storing` writes to it."""

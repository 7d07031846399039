"""Django's PostgreSQL backend, with time-outs."""

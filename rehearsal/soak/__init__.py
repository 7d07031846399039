"""A day's calls on PostgreSQL, Redis, gunicorn and Celery, while their processes are killed."""

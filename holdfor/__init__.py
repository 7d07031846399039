"""Wiring: settings, URLs, Celery, the command, the sweep and the webhooks."""
